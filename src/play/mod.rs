//! `play`: a player's loop, with its own view, an autosave, records and another round.

mod action;
mod autosave;
mod ending;
mod entries;
mod flags;
mod next;
mod record;
mod round;
mod view;
pub mod wording;

use std::io;

use autosave::Autosave;
use ending::Ending;
use entries::Entries;
use next::Next;
pub use next::fresh_seed;
pub use record::listing;
use round::{Change, Exit, Round, Session};
use wording as text;

use crate::console::{self, Clock, Console, Settings};
use crate::game::Game;
use crate::store::Slot;
use crate::{screen, spoken};

/// Where the first game comes from.
pub enum Beginning {
    New,
    /// A saved game. Holds its slot if it was one of the unfinished games, and `None` if the player
    /// named its file.
    Resumed(Option<Slot>),
}

/// Plays `game` and, on a terminal, as many more as the player wants.
pub fn play(
    console: &mut Console,
    mut clock: Clock,
    mut game: Game,
    beginning: Beginning,
) -> io::Result<()> {
    let settings = console.settings;
    let mut entries = Entries::default();
    let mut notes = notices(settings, &game, &beginning);
    // Only a move may take a slot: opening a named save is none, but `--first` and undo are.
    let (mut moved, slot) = match beginning {
        Beginning::New => (!game.moves().is_empty(), None),
        // A finished game is among the saves only if its result has yet to be written.
        Beginning::Resumed(slot) => (slot.is_some() && game.is_over(), slot),
    };
    let mut session = Session::new(Autosave::new(slot));
    loop {
        game.ranked &= settings.terminal;
        if !game.is_over() {
            notes.extend(how_to(settings));
        }
        let round = Round::new(console, &mut game, &mut session, std::mem::take(&mut notes));
        let change = if moved { Change::Game } else { Change::View };
        let next = match round.play(change, &mut entries, &mut clock)? {
            Exit::Left(next) => next,
            Exit::Over { loss, notes } => {
                let ending = Ending::new(&game, loss.map(|loss| *loss));
                ending.show(console, &notes)?;
                entries.drop_the_line();
                if !settings.terminal {
                    return Ok(());
                }
                ending.offer_more(console, &mut session.commands.saver)?
            }
        };
        match next {
            Next::Play(another) => {
                game = *another;
                moved = false;
                session = Session::new(Autosave::default());
            }
            Next::Undo => {
                session.commands.undo(&mut game);
                // Its mines were shown.
                game.ranked = false;
                moved = true;
            }
            Next::Leave => return Ok(()),
        }
    }
}

/// The notes that are printed once, under the first board.
fn notices(settings: Settings, game: &Game, beginning: &Beginning) -> Vec<String> {
    let lang = settings.lang;
    let is_new = matches!(beginning, Beginning::New);
    let mut notices = Vec::new();
    if settings.terminal {
        notices.extend(text::unfinished(lang, autosave::games_to_announce(game), is_new));
        let needed = screen::least_width(game.level().size());
        if !lang.spoken && needed > console::terminal::size().0 {
            notices.push(text::too_narrow(lang, needed));
        }
    }
    if is_new && game.is_fair() {
        notices.push(text::fair_in_short(lang));
    }
    notices
}

fn how_to(settings: Settings) -> Vec<String> {
    let lang = settings.lang;
    let mut lines = vec![text::how_to(lang)];
    if lang.spoken {
        lines.push(spoken::wording::how_to_read(lang));
        if settings.terminal {
            lines.push(spoken::wording::enter_is_next(lang));
        }
    }
    lines
}

#[cfg(test)]
mod tests;
