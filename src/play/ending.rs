//! The last screen of a game of `play`, and the prompt that follows it.

use std::io;

use super::view;
use super::wording::{self, ending as text};
use crate::board::Position;
use crate::classic::wording as classic;
use crate::console::text::start_of;
use crate::console::{Console, Settings, terminal};
use crate::entry::commands::wording::save_needs_file;
use crate::entry::{Command, Verb};
use crate::game::Game;
use crate::screen::scene::{Scene, Sight};
use crate::spoken::{Query, Reader};
use crate::store::{self, Saver, replay};
use crate::trainer::{self, Loss, Review};

/// What the player wants after a game.
#[derive(Clone, Copy, PartialEq)]
pub enum Next {
    New,
    Undo,
    Leave,
}

/// A finished game, and why it was lost if it was.
pub struct Ending<'a> {
    game: &'a Game,
    loss: Option<Loss>,
    position: Position,
}

impl<'a> Ending<'a> {
    pub fn new(game: &'a Game, loss: Option<Loss>) -> Self {
        let position =
            loss.as_ref().map_or_else(|| game.board().position(), |loss| loss.seen.clone());
        Self { game, loss, position }
    }

    fn scene(&self) -> Scene<'_> {
        Scene {
            position: &self.position,
            mines: Some(self.game.board().layout()),
            exploded: self.loss.as_ref().map(|loss| loss.fatal),
        }
    }

    /// Prints the board, the result, why the game was lost, the `notes`, and how to play it again.
    pub fn show(&self, console: &mut Console, notes: &[String]) -> io::Result<()> {
        let settings = console.settings;
        let lang = settings.lang;
        let result = self.result(settings);
        let replay = replay::command(lang, self.game).map(|command| text::replay(lang, &command));
        let with_the_prompt = settings.height(result.iter().chain(notes).chain(&replay)) + 1;
        let reason = self.loss.as_ref().map(|loss| self.reason(settings, loss, with_the_prompt));
        self.draw(console, with_the_prompt + settings.height(&reason))?;
        result.iter().chain(&reason).chain(notes).try_for_each(|line| console.print(line))?;
        // A command that was broken to fit could not be pasted.
        replay.map_or(Ok(()), |command| console.draw(command))
    }

    fn draw(&self, console: &mut Console, other_lines: usize) -> io::Result<()> {
        match &self.loss {
            _ if console.settings.lang.spoken => Ok(()),
            Some(loss) => view::lost(console, self.scene(), loss, other_lines),
            None => view::won(console, self.game.board(), other_lines),
        }
    }

    fn result(&self, settings: Settings) -> [String; 2] {
        let lang = settings.lang;
        let figures = text::figures(lang, self.game.clock, self.game.moves_counted());
        match &self.loss {
            None => [classic::won(lang), figures],
            Some(loss) if lang.spoken => [text::boom_at(lang, loss.fatal), figures],
            Some(loss) => {
                let mut flags = self.position.flags.iter();
                let has_wrong_flag = flags.any(|&cell| self.scene().at(cell) == Sight::WrongFlag);
                let legend = text::legend(lang, !loss.proof_cells().is_empty(), has_wrong_flag);
                [classic::boom(lang), format!("{figures}  ({legend})")]
            }
        }
    }

    /// A proof is whole or, where it would push the board off the screen, left for the asking.
    fn reason(&self, settings: Settings, loss: &Loss, other_lines: usize) -> String {
        const BORDERS_AND_COLUMN_NUMBERS: usize = 3;
        let lang = settings.lang;
        let whole = explanation(settings, loss);
        let board = self.position.size.rows() + BORDERS_AND_COLUMN_NUMBERS;
        let has_a_screen = settings.terminal && !lang.spoken;
        let overflows = || board + other_lines + whole.lines().count() > terminal::size().1;
        if has_a_screen && loss.has_a_proof() && overflows() {
            return text::ask_for_the_proof(lang, &loss.headline(lang));
        }
        whole
    }

    /// Answers questions about the game until the player wants something else.
    pub fn offer_more(&self, console: &mut Console, saver: &mut Saver) -> io::Result<Next> {
        let lang = console.settings.lang;
        let lost = self.loss.is_some();
        let mut reader = Reader::default();
        loop {
            console.prompt(&text::offer(lang, lost))?;
            let Some(line) = console.read_any()? else {
                return console.input_ended().map(|()| Next::Leave);
            };
            console.echo(&line.text)?;
            let verb = if line.is_blank() { Some(Verb::Board) } else { Verb::alone(&line.text) };
            let in_words = (verb == Some(Verb::Board) && lang.spoken).then_some(Query::Counts);
            if let Some(question) = Query::parse(&line.text).or(in_words) {
                console.print(reader.answer(lang, self.scene(), question))?;
                continue;
            }
            match (verb, Command::parse(&line.text), &self.loss) {
                (Some(Verb::New | Verb::Yes), ..) => return Ok(Next::New),
                (Some(Verb::Quit | Verb::No), ..) => return console.quit().map(|()| Next::Leave),
                (Some(Verb::Undo), _, Some(_)) => return Ok(Next::Undo),
                (Some(Verb::Hint), _, Some(loss)) => {
                    console.print(explanation(console.settings, loss))?;
                }
                (Some(Verb::Review), ..) => match Review::of_game(self.game) {
                    Ok(review) => trainer::go_through(console, &review)?,
                    Err(_) => console.print(text::too_long_to_review(lang))?,
                },
                (Some(Verb::Rules), ..) => console.print(trainer::rules(lang))?,
                (Some(Verb::Help), ..) => console.print(text::help(lang, lost))?,
                (Some(Verb::Board), ..) => self.draw(console, 1)?,
                (_, Some(Command::Save(Some(name))), _) => {
                    let result = saver.save_as(&name, self.game);
                    let resume = wording::resume(lang);
                    console.print(store::wording::saved(lang, &name, &resume, result))?;
                }
                (_, Some(Command::Save(None)), _) => console.print(save_needs_file(lang))?,
                _ => console.print(text::not_at_the_end(lang, &start_of(&line.text), lost))?,
            }
        }
    }
}

/// The cause of a loss, with all of its proof.
fn explanation(settings: Settings, loss: &Loss) -> String {
    let mut sentences = vec![loss.headline(settings.lang)];
    sentences.extend(loss.proof(settings.lang));
    settings.wrapped(&sentences.join("\n  "))
}
