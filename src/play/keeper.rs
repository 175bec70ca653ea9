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

    /// Whether `play --resume` would find this game.
    pub fn has_game(&self) -> bool {
        self.slot.is_some() && !self.failed
    }

    pub fn has_slot(&self) -> bool {
        self.slot.is_some()
    }

    /// Writes the game, or once it is over, puts it where a bare `review` finds it. Gives what the player must be told.
    pub fn keep(&mut self, lang: Lang, game: &Game) -> Vec<String> {
        let mut notes = Vec::new();
        let kept = if game.is_over() {
            let removed = self.slot.take().map_or(Ok(()), Slot::remove);
            store::data_folder().and_then(|data| store::save_last(&data, game)).and(removed)
        } else {
            self.write(lang, game, &mut notes)
        };
        if let Err(error) = &kept
            && !self.failed
        {
            notes.push(text::not_kept(lang, error));
        }
        self.failed = kept.is_err();
        notes
    }

    /// Writes the game because the player asked, and always says how that went.
    pub fn save(&mut self, lang: Lang, game: &Game) -> Vec<String> {
        self.failed = false;
        let mut notes = self.keep(lang, game);
        notes.extend(self.has_game().then(|| text::kept(lang)));
        notes
    }

    /// The kept game's mines are about to be shown, by moves that are not being kept.
    pub fn spoil(&mut self) -> io::Result<()> {
        self.slot.as_mut().map_or(Ok(()), Slot::unrank).map_err(io::Error::other)
    }

    fn write(&mut self, lang: Lang, game: &Game, notes: &mut Vec<String>) -> io::Result<()> {
        if let Some(slot) = &mut self.slot {
            return slot.write(game);
        }
        let mut shelf = Shelf::open(&store::data_folder()?);
        let slot = shelf.new_slot();
        notes.extend(
            shelf.unreadable.iter().map(|(file, cause)| text::left_alone(lang, file, cause)),
        );
        self.slot.insert(slot?).write(game)
    }
}

/// Whether some other game waits on the shelf.
pub fn has_unfinished_game() -> bool {
    store::data_folder()
        .and_then(|data| Shelf::open(&data).newest())
        .is_ok_and(|game| game.is_some())
}
