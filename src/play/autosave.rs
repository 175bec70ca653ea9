//! Keeping the game in progress on disk, so that no way of leaving loses it.

use std::io;

use super::wording as text;
use crate::console::Lang;
use crate::game::Game;
use crate::store::{self, Saves, Slot};

/// Saves a game after each move.
#[derive(Default)]
pub struct Autosave {
    /// The game's file among the unfinished games, once it has one.
    slot: Option<Slot>,
    /// Whether the latest write failed. The player has then been told, and is not told again.
    failed: bool,
}

impl Autosave {
    pub fn new(slot: Option<Slot>) -> Self {
        Self { slot, failed: false }
    }

    pub fn has_slot(&self) -> bool {
        self.slot.is_some()
    }

    /// Saves the game. A finished game goes where `review` finds it by default. Returns a message
    /// if the player must be told of a failure.
    pub fn keep(&mut self, lang: Lang, game: &Game) -> Option<String> {
        let kept = self.write(game);
        let had_failed = std::mem::replace(&mut self.failed, kept.is_err());
        match kept {
            Err(error) if !had_failed => Some(text::not_kept(lang, &error)),
            _ => None,
        }
    }

    /// Writes the game because the player asked, and says how that went.
    pub fn save(&mut self, lang: Lang, game: &Game) -> String {
        self.failed = false;
        self.keep(lang, game).unwrap_or_else(|| text::kept(lang))
    }

    /// Stops the saved game from counting in the records. Call it before a script, whose moves are
    /// not saved, sees the mines.
    pub fn unrank(&mut self) -> io::Result<()> {
        self.slot.as_mut().map_or(Ok(()), Slot::unrank).map_err(io::Error::other)
    }

    fn write(&mut self, game: &Game) -> io::Result<()> {
        let data = store::data_folder()?;
        if game.is_over() {
            store::save_last(&data, game)?;
        }
        // A game leaves the unfinished ones only once all that it leaves behind is written.
        if game.is_over() && !game.ranked {
            return self.slot.take().map_or(Ok(()), Slot::remove);
        }
        self.slot.get_or_insert_with(|| Saves::new(&data).new_slot()).write(game)
    }
}

/// How many unfinished games there are besides this one, or 0 if the player has just been told.
pub fn games_to_announce(game: &Game) -> usize {
    let Ok(data) = store::data_folder() else { return 0 };
    let saves = Saves::new(&data);
    let Ok(games) = saves.games() else { return 0 };
    let ids: Vec<u64> = games.map(|other| other.game.id).filter(|&id| id != game.id).collect();
    if !ids.is_empty() && saves.is_news(&ids) { ids.len() } else { 0 }
}
