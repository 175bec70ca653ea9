//! The one game loop: prompt, read an entry, apply the rules, report.

mod answers;
mod classic;
mod clock;
pub mod command;
pub mod help;
mod setup;
mod state;

use std::io;

use crate::console::Console;
use crate::console::text::excerpt;
use crate::store;
use crate::wording::game as text;
use command::Command;

pub use answers::{Answers, Entry};
pub use classic::Classic;
pub use clock::Clock;
pub use setup::ask_level;
pub use state::{Deal, Game, Move, Origin, Rejected};

/// What differs between the classic game and `play`.
pub trait Mode {
    /// Shows a game for the first time.
    fn begin(&mut self, console: &mut Console, game: &Game) -> io::Result<()>;

    /// Shows the game after a move, or after one is taken back.
    fn show(&mut self, console: &mut Console, game: &Game) -> io::Result<()>;

    /// Hears that the game changed, before that is shown, and that the player is leaving it.
    fn keep(&mut self, _console: &mut Console, _game: &Game) -> io::Result<()> {
        Ok(())
    }

    /// Answers `salvar` without a file.
    fn save_unnamed(&mut self, console: &mut Console, _game: &Game) -> io::Result<()> {
        console.print(text::save_needs_file(console.settings.lang))
    }
}

/// A player at the guess prompt.
pub struct Session<'a, M> {
    pub console: Console<'a>,
    pub answers: Answers,
    pub clock: Clock,
    pub mode: M,
}

impl<'a, M: Mode> Session<'a, M> {
    /// Shows the game, then plays until it is over or the player leaves.
    pub fn run(&mut self, game: &mut Game) -> io::Result<()> {
        self.mode.begin(&mut self.console, game)?;
        self.clock.lap();
        let lang = self.console.settings.lang;
        while !game.is_over() {
            self.console.prompt(&text::guess_prompt(lang))?;
            let entry = self.answers.entry(&mut self.console)?;
            game.spend(self.clock.lap());
            match entry {
                Some(Entry::Guess(cell)) => self.make(game, Move::Open(cell))?,
                Some(Entry::Words(line)) => match Command::parse(&line) {
                    Some(Command::Quit) => return self.leave(game, Console::quit),
                    Some(command) => self.obey(game, command)?,
                    None => self.console.print(text::invalid_entry(lang, &excerpt(&line)))?,
                },
                Some(Entry::Invalid(typed)) => {
                    self.console.print(text::invalid_entry(lang, &typed))?
                }
                Some(Entry::LoneNumber) => self.console.print(text::column_wanted(lang))?,
                Some(Entry::Blank) => {}
                None => return self.leave(game, Console::input_ended),
            }
        }
        Ok(())
    }

    fn obey(&mut self, game: &mut Game, command: Command) -> io::Result<()> {
        let (lang, console) = (self.console.settings.lang, &mut self.console);
        if matches!(command, Command::Hint | Command::Probabilities) {
            game.assisted = true;
            self.mode.keep(console, game)?;
        }
        match command {
            Command::Move(next) => self.make(game, next),
            Command::Undo if game.undo() => self.report(game),
            Command::Undo => console.print(text::nothing_to_undo(lang)),
            Command::Hint => help::hint(console, game),
            Command::Probabilities => help::probabilities(console, game),
            Command::Save(Some(name)) => {
                console.print(text::saved(lang, &name, store::save_as(&name, game)))
            }
            Command::Save(None) => self.mode.save_unnamed(console, game),
            Command::Help | Command::Quit => console.print(text::help(lang)),
        }
    }

    fn make(&mut self, game: &mut Game, next: Move) -> io::Result<()> {
        let lang = self.console.settings.lang;
        let falls_back = matches!(next, Move::Open(first) if game.falls_back(first));
        match game.play(next) {
            Ok(()) if falls_back => {
                self.console.print(text::only_safe_start(lang))?;
                self.report(game)
            }
            Ok(()) => self.report(game),
            Err(Rejected::Illegal(refusal)) => {
                self.console.print(text::refusal(lang, refusal, game.board().size()))
            }
            Err(Rejected::NoBoard(unmet)) => self.console.print(text::no_board(lang, unmet)),
        }
    }

    fn report(&mut self, game: &Game) -> io::Result<()> {
        self.mode.keep(&mut self.console, game)?;
        self.mode.show(&mut self.console, game)
    }

    fn leave(
        &mut self,
        game: &Game,
        farewell: fn(&mut Console<'a>) -> io::Result<()>,
    ) -> io::Result<()> {
        self.mode.keep(&mut self.console, game)?;
        farewell(&mut self.console)
    }
}

#[cfg(test)]
mod tests;
