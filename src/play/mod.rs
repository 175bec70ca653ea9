//! `play`: the classic loop with a player's view, a kept game, records and another round.

mod summary;
mod view;

use std::io;

use crate::board::{Cover, Outcome};
use crate::console::Console;
use crate::console::text::words;
use crate::game::command::Command;
use crate::game::{Deal, Game, Mode, Origin, Session};
use crate::generate::Start;
use crate::random::fresh_seed;
use crate::store::{self, Records, Slot};
use crate::wording::{game as classic, play as text};

pub struct Play {
    on_terminal: bool,
    /// Where this game is kept, once it has been.
    slot: Option<Slot>,
    /// Keeping the game failed, and the player was told.
    warned: bool,
    /// The covers when the board was last shown.
    shown: Vec<Cover>,
}

impl Play {
    pub fn new(on_terminal: bool, slot: Option<Slot>) -> Self {
        Self { on_terminal, slot, warned: false, shown: Vec::new() }
    }

    /// A seed that is short enough to type again.
    pub fn fresh_seed() -> u64 {
        fresh_seed() % 10_000_000_000
    }

    fn write_slot(&mut self, game: &Game) -> io::Result<()> {
        let slot = match self.slot.take() {
            Some(slot) => slot,
            None => Slot::new(&store::data_folder()?)?,
        };

        self.slot.insert(slot).write(game)
    }
}

impl Mode for Play {
    fn begin(&mut self, console: &mut Console, game: &Game) -> io::Result<()> {
        self.shown = game.board().covers().to_vec();
        self.show(console, game)?;
        if game.is_over() { Ok(()) } else { console.print(text::how_to(console.settings.lang)) }
    }

    fn show(&mut self, console: &mut Console, game: &Game) -> io::Result<()> {
        let (lang, board) = (console.settings.lang, game.board());
        if !game.is_over() {
            let flags = board.covers().iter().filter(|&&cover| cover == Cover::Flagged).count();
            console.print(text::status(
                lang,
                board.free_left(),
                game.level().mines() as isize - flags as isize,
            ))?;
        }
        view::board(console, board, &self.shown)?;
        self.shown.copy_from_slice(board.covers());
        match board.outcome() {
            Outcome::Playing => return Ok(()),
            Outcome::Won => console.print(classic::won(lang))?,
            Outcome::Lost(_) => console.print(classic::lost(lang))?,
        }
        summary::write(console, game)
    }

    fn keep(&mut self, console: &mut Console, game: &Game) -> io::Result<()> {
        if !self.on_terminal || (self.slot.is_none() && game.moves().is_empty()) {
            return Ok(());
        }
        let kept = if game.is_over() {
            self.slot.take().map_or(Ok(()), Slot::remove)
        } else {
            self.write_slot(game)
        };
        match (std::mem::replace(&mut self.warned, kept.is_err()), kept) {
            (false, Err(error)) => console.print(text::not_kept(console.settings.lang, &error)),
            _ => Ok(()),
        }
    }

    fn save_unnamed(&mut self, console: &mut Console, game: &Game) -> io::Result<()> {
        let lang = console.settings.lang;
        console.print(match self.write_slot(game) {
            Ok(()) => text::kept(lang),
            Err(error) => text::not_kept(lang, &error),
        })
    }
}

impl Session<'_, Play> {
    /// Plays `game` and, on a terminal, as many more as the player wants.
    pub fn play(&mut self, mut game: Game) -> io::Result<()> {
        game.ranked &= self.mode.on_terminal;
        loop {
            self.mode.keep(&mut self.console, &game)?;
            self.run(&mut game)?;
            if !game.is_over() || !self.mode.on_terminal {
                return Ok(());
            }
            self.answers.drop_line();
            self.record(&mut game)?;
            if !self.offer_more(&mut game)? {
                return Ok(());
            }
        }
    }

    /// A game counts once, at its first ending: taking back a loss does not erase it.
    fn record(&mut self, game: &mut Game) -> io::Result<()> {
        let (true, Origin::Dealt(deal)) = (std::mem::take(&mut game.ranked), &game.origin) else {
            return Ok(());
        };
        let (lang, won) = (self.console.settings.lang, game.board().outcome() == Outcome::Won);
        let time = (won && !game.assisted).then_some(game.clock);
        let data = store::data_folder();
        let file = data.as_deref().map(Records::path).unwrap_or_default();
        match data
            .map_err(Into::into)
            .and_then(|data| Records::add(&data, game.level(), deal.no_guess, won, time))
        {
            Ok(true) => self.console.print(text::best_time(lang)),
            Ok(false) => Ok(()),
            Err(error) => self.console.print(text::not_recorded(lang, &file, &error)),
        }
    }

    /// Starts a new game or takes back a loss, as the player chooses. False if they leave.
    fn offer_more(&mut self, game: &mut Game) -> io::Result<bool> {
        let (lang, lost) = (self.console.settings.lang, game.board().outcome() != Outcome::Won);
        loop {
            self.console.prompt(&text::offer(lang, lost))?;
            let Some(line) = self.console.read_any()? else {
                return self.console.input_ended().map(|()| false);
            };
            self.console.echo(&line.text)?;
            match Command::parse(&line.text) {
                Some(Command::Quit) => return self.console.quit().map(|()| false),
                Some(Command::Undo) if lost => return Ok(game.undo()),
                _ if matches!(
                    words(line.content()).collect::<String>().to_lowercase().as_str(),
                    "novo" | "new"
                ) =>
                {
                    break;
                }
                _ => {}
            }
        }
        let deal = match game.origin {
            Origin::Dealt(deal) => deal,
            Origin::Given(_) => Deal { seed: 0, start: Start::Open, no_guess: false },
        };
        *game = Game::dealt(game.level(), Deal { seed: Play::fresh_seed(), ..deal });
        game.ranked = game.level().names().is_some();
        Ok(true)
    }
}
