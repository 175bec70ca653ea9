//! What a game offers beyond the assignment: flags, hints, undo, saving and help.

pub mod wording;

use std::io;

use crate::board::Outcome;
use crate::coach::{Lessons, Request};
use crate::console::Console;
use crate::console::text::excerpt;
use crate::entry::Command;
use crate::entry::wording::{invalid_entry, off_board};
use crate::game::{Game, Hitch};
use crate::store::{self, Saver};

/// What came of a line of words.
pub enum Obeyed {
    /// A move was tried or taken back, and the caller shows the result.
    Moved(Result<Outcome, Hitch>),
    Answered,
    Quit,
}

/// What the commands remember of one sitting at one game.
#[derive(Default)]
pub struct Extras {
    lessons: Lessons,
    pub saver: Saver,
}

impl Extras {
    /// Carries out the command on a line, or says that it is none.
    pub fn obey(
        &mut self,
        console: &mut Console,
        game: &mut Game,
        line: &str,
    ) -> io::Result<Obeyed> {
        let Some(command) = Command::parse(line) else {
            console.print(invalid_entry(console.settings.lang, &excerpt(line)))?;
            return Ok(Obeyed::Answered);
        };
        self.carry_out(console, game, command)
    }

    pub fn carry_out(
        &mut self,
        console: &mut Console,
        game: &mut Game,
        command: Command,
    ) -> io::Result<Obeyed> {
        let lang = console.settings.lang;
        let size = game.board().size();
        match command {
            Command::Move(next) => return Ok(Obeyed::Moved(game.play(next))),
            Command::Undo if self.undo(game) => {
                return Ok(Obeyed::Moved(Ok(game.board().outcome())));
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
            Command::Quit => return Ok(Obeyed::Quit),
        }
        Ok(Obeyed::Answered)
    }

    /// Takes back the last move, and says whether there was one.
    pub fn undo(&mut self, game: &mut Game) -> bool {
        self.saver.give_up_the_last_move(game);
        game.undo()
    }
}
