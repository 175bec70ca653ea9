//! The commands that a game offers beyond the assignment: flags, hints, undo, saving and help.

pub mod wording;

use std::io;

use super::Command;
use super::wording::{invalid_entry, off_board};
use crate::board::Outcome;
use crate::coach::{Lessons, Request};
use crate::console::Console;
use crate::console::text::excerpt;
use crate::game::{Game, MoveError};
use crate::store::{self, Saver};

/// The result of a command.
pub enum CommandResult {
    /// A move was tried or taken back, and the caller shows the result.
    Moved(Result<Outcome, MoveError>),
    /// The command has printed its own answer, and the board is unchanged.
    Answered,
    Quit,
}

/// Carries out commands, and holds what they remember while one game is open.
#[derive(Default)]
pub struct Commands {
    lessons: Lessons,
    pub saver: Saver,
}

impl Commands {
    /// Carries out the command on `line`, or tells the player that it is no command.
    pub fn run_line(
        &mut self,
        console: &mut Console,
        game: &mut Game,
        line: &str,
    ) -> io::Result<CommandResult> {
        let Some(command) = Command::parse(line) else {
            console.print(invalid_entry(console.settings.lang, &excerpt(line)))?;
            return Ok(CommandResult::Answered);
        };
        self.run(console, game, command)
    }

    pub fn run(
        &mut self,
        console: &mut Console,
        game: &mut Game,
        command: Command,
    ) -> io::Result<CommandResult> {
        let lang = console.settings.lang;
        let size = game.board().size();
        match command {
            Command::Move(next) => return Ok(CommandResult::Moved(game.play(next))),
            Command::Undo if self.undo(game) => {
                return Ok(CommandResult::Moved(Ok(game.board().outcome())));
            }
            Command::Undo => console.print(wording::nothing_to_undo(lang))?,
            Command::Ask(Request::Cell(cell)) if !size.contains(cell) => {
                console.print(off_board(lang, size))?;
            }
            Command::Ask(request) => self.lessons.answer(console, game, request)?,
            Command::Save(Some(name)) => {
                let result = self.saver.save_as(&name, game);
                console.print(store::wording::saved(lang, &name, wording::RESUME, result))?;
            }
            Command::Save(None) => console.print(wording::save_needs_file(lang))?,
            Command::Help => console.print(wording::help(lang))?,
            Command::Quit => return Ok(CommandResult::Quit),
        }
        Ok(CommandResult::Answered)
    }

    /// Takes back the last move, and says whether there was one.
    pub fn undo(&mut self, game: &mut Game) -> bool {
        self.saver.give_up_the_last_move(game);
        game.undo()
    }
}
