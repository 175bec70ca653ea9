//! Keeping the game in progress on disk, so that no way of leaving loses it.

use std::io;

use super::wording as text;
use crate::console::Lang;
use crate::game::Game;
use crate::store::{self, Shelf, Slot};

#[derive(Default)]
pub struct Keeper {
    /// Where this game is kept, once it has been.
    slot: Option<Slot>,
    /// The latest write failed, and the player was told.
    failed: bool,
}

impl Keeper {
    pub fn new(slot: Option<Slot>) -> Self {
        Self { slot, failed: false }
    }

    pub fn has_slot(&self) -> bool {
        self.slot.is_some()
    }

    /// Writes the game, or once it is over, puts it where a bare `review` finds it. Gives what the
    /// player must be told.
    pub fn keep(&mut self, lang: Lang, game: &Game) -> Option<String> {
        let kept = self.write(game);
        let had_failed = std::mem::replace(&mut self.failed, kept.is_err());
        kept.err().filter(|_| !had_failed).map(|error| text::not_kept(lang, &error))
    }

    /// Writes the game because the player asked, and says how that went.
    pub fn save(&mut self, lang: Lang, game: &Game) -> String {
        self.failed = false;
        self.keep(lang, game).unwrap_or_else(|| text::kept(lang))
    }

    /// The kept game's mines are about to be shown, by moves that are not being kept.
    pub fn spoil(&mut self) -> io::Result<()> {
        self.slot.as_mut().map_or(Ok(()), Slot::unrank).map_err(io::Error::other)
    }

    fn write(&mut self, game: &Game) -> io::Result<()> {
        let data = store::data_folder()?;
        if game.is_over() {
            store::save_last(&data, game)?;
        }
        // A game leaves the shelf only once all that it leaves behind is written.
        if game.is_over() && !game.ranked {
            return self.slot.take().map_or(Ok(()), Slot::remove);
        }
        self.slot.get_or_insert_with(|| Shelf::new(&data).new_slot()).write(game)
    }
}

/// How many games besides this one wait on the shelf.
pub fn other_games(game: &Game) -> usize {
    let kept = store::data_folder().and_then(|data| Shelf::new(&data).games());
    kept.map_or(0, |games| games.filter(|other| other.id != game.id).count())
}
