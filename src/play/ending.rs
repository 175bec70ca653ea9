//! The last screen of a game of `play`, and the prompt that follows it.

use std::io;

use super::next::{self, Next};
use super::wording::{self, ending as text};
use super::{action, record, view};
use crate::board::{Outcome, Position};
use crate::classic::wording as classic;
use crate::coach::Request;
use crate::console::text::{first_word, is_separator, start_of, uncommented};
use crate::console::{Console, Settings, terminal};
use crate::entry::commands::wording::save_needs_file;
use crate::entry::{Command, Verb};
use crate::game::Game;
use crate::screen::scene::{Scene, Sight};
use crate::spoken::{Query, Reader};
use crate::store::{self, Records, Saver, replay};
use crate::trainer::{self, Drill, Loss, Review};

/// A game that was won, lost or resigned.
pub struct Ending<'a> {
    game: &'a Game,
    /// Why the game was lost, if a mine exploded.
    loss: Option<Loss>,
    position: Position,
}

impl<'a> Ending<'a> {
    pub fn new(game: &'a Game, loss: Option<Loss>) -> Self {
        let position =
            loss.as_ref().map_or_else(|| game.board().position(), |loss| loss.seen.clone());
        Self { game, loss, position }
    }

    fn is_won(&self) -> bool {
        self.game.board().outcome() == Outcome::Won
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
        result.iter().try_for_each(|line| console.print(line))?;
        reason.iter().try_for_each(|reason| console.draw(reason))?;
        notes.iter().try_for_each(|line| console.print(line))?;
        // A command that was broken to fit could not be pasted.
        replay.map_or(Ok(()), |command| console.draw(command))
    }

    fn draw(&self, console: &mut Console, other_lines: usize) -> io::Result<()> {
        if console.settings.lang.spoken {
            Ok(())
        } else if self.is_won() {
            view::won(console, self.game.board(), other_lines)
        } else {
            view::lost(console, self.scene(), other_lines)
        }
    }

    /// The line that says how the game ended, and the line of its time and moves.
    fn result(&self, settings: Settings) -> [String; 2] {
        let lang = settings.lang;
        let headline = match &self.loss {
            None if self.is_won() => classic::won(lang),
            None => text::resigned(lang),
            Some(loss) if lang.spoken => text::boom_at(lang, loss.fatal),
            Some(_) => classic::boom(lang),
        };
        let figures = text::figures(lang, self.game.clock, self.game.moves_counted());
        if self.is_won() || lang.spoken {
            return [headline, figures];
        }
        let mut flags = self.position.flags.iter();
        let has_wrong_flag = flags.any(|&cell| self.scene().at(cell) == Sight::WrongFlag);
        let legend = text::legend(lang, self.loss.is_some(), has_wrong_flag);
        [headline, format!("{figures}  ({legend})")]
    }

    /// Why the game was lost. A proof that would push the board off the screen is left for `dica`.
    fn reason(&self, settings: Settings, loss: &Loss, other_lines: usize) -> String {
        const BORDERS_AND_COLUMN_NUMBERS: usize = 3;
        let lang = settings.lang;
        let whole = loss.explanation(settings, Request::WholeHint);
        let board = self.position.size.rows() + BORDERS_AND_COLUMN_NUMBERS;
        let has_a_screen = settings.terminal && !lang.spoken;
        let overflows = || board + other_lines + whole.lines().count() > terminal::size().1;
        if has_a_screen && loss.has_a_proof() && overflows() {
            return settings.wrapped(&text::ask_for_the_proof(lang, &loss.headline(lang)));
        }
        whole
    }

    /// Answers questions about the game until the player wants something else.
    pub fn offer_more(&self, console: &mut Console, saver: &mut Saver) -> io::Result<Next> {
        let lang = console.settings.lang;
        let mut reader = Reader::default();
        loop {
            console.prompt(&text::offer(lang, !self.is_won()))?;
            let Some(line) = console.read_any()? else {
                return console.input_ended().map(|()| Next::Leave);
            };
            console.echo(&line.text)?;
            // A review ends with a whole command, which the player may paste.
            let mut typed = line.text.trim_start().trim_start_matches("campo-minado ");
            if line.is_blank() {
                typed = "board";
            }
            if lang.spoken && Verb::alone(typed) == Some(Verb::Board) {
                typed = "status";
            }
            if let Some(question) = Query::parse(typed) {
                console.print(reader.answer(lang, self.scene(), question))?;
            } else if let Some(next) = self.answer(console, saver, typed)? {
                return Ok(next);
            }
        }
    }

    /// Carries out a line typed after the game. Returns what comes next if that ends the prompt.
    fn answer(
        &self,
        console: &mut Console,
        saver: &mut Saver,
        line: &str,
    ) -> io::Result<Option<Next>> {
        let lang = console.settings.lang;
        let is_lost = !self.is_won();
        let (word, rest) = first_word(uncommented(line)).unwrap_or_default();
        let rest = rest.trim_matches(is_separator);
        match (Verb::of(word), rest, Command::parse(line)) {
            (Some(Verb::New), size, _) | (Some(Verb::Yes), size @ "", _) => {
                return self.new_game(console, size);
            }
            (Some(Verb::Retry), "", _) => return Ok(Some(Next::Play(Box::new(self.game.retry())))),
            (Some(Verb::Quit | Verb::No), "", _) => {
                return console.quit().map(|()| Some(Next::Leave));
            }
            (Some(Verb::Undo), "", _) if is_lost => return Ok(Some(Next::Undo)),
            (Some(Verb::Review), "", _) => match Review::of_game(self.game) {
                Ok(review) => trainer::go_through(console, &review)?,
                Err(_) => console.print(text::too_long_to_review(lang))?,
            },
            (Some(Verb::Drill), topic, _) => drill(console, topic)?,
            (Some(Verb::Records), "", _) => show_records(console)?,
            (Some(Verb::Rules), "", _) => console.print(trainer::rules(lang))?,
            (Some(Verb::Help), "", _) => console.print(text::help(lang, is_lost))?,
            (Some(Verb::Board), "", _) => self.draw(console, 1)?,
            (.., Some(Command::Ask(request @ (Request::Hint | Request::WholeHint)))) if is_lost => {
                match &self.loss {
                    Some(loss) => console.draw(loss.explanation(console.settings, request))?,
                    None => console.print(text::resigned(lang))?,
                }
            }
            (.., Some(Command::Save(Some(name)))) => {
                let result = saver.save_as(&name, self.game);
                let resume = wording::resume(lang);
                console.print(store::wording::saved(lang, &name, &resume, result))?;
            }
            (.., Some(Command::Save(None))) => console.print(save_needs_file(lang))?,
            _ => console.print(text::not_at_the_end(lang, &start_of(line), is_lost))?,
        }
        Ok(None)
    }

    /// Deals the game that `novo SIZE` asks for, or says why it cannot.
    fn new_game(&self, console: &mut Console, size: &str) -> io::Result<Option<Next>> {
        let lang = console.settings.lang;
        let refusal = match action::size(size).map(|level| next::another(self.game, level)) {
            Ok(Some(game)) => return Ok(Some(Next::Play(game))),
            Ok(None) => wording::too_large_to_be_fair(lang),
            Err(error) => wording::line_error(lang, &error, &start_of(size)),
        };
        console.print(refusal).map(|()| None)
    }
}

/// Runs the drill that the words after `treinar` ask for.
fn drill(console: &mut Console, words: &str) -> io::Result<()> {
    match Drill::from_words(words, next::fresh_seed()) {
        Some(drill) => drill.run(console),
        None => console.print(text::no_such_topic(console.settings.lang)),
    }
}

fn show_records(console: &mut Console) -> io::Result<()> {
    let settings = console.settings;
    let listing = store::data_folder().and_then(|data| {
        let records = Records::read(&data)?;
        let mut lines = record::listing(settings, &records, &data)?;
        if !records.unreadable.is_empty() {
            lines.push(settings.fitted(&text::records_left_out(settings.lang)));
        }
        Ok(lines)
    });
    match listing {
        Ok(lines) => console.draw(lines.join("\n")),
        Err(error) => console.print(text::records_unread(settings.lang, &error)),
    }
}
