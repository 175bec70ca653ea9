//! `play`: a player's loop, with its own view, a kept game, records and another round.

mod entries;
mod keeper;
mod order;
mod ranking;
mod round;
mod summary;
mod view;
pub mod wording;

use std::io;

use entries::Entries;
use keeper::Keeper;
use round::{Ending, Round};
use wording as text;

use crate::board::Outcome;
use crate::classic::commands::{self, Command};
use crate::console::text::{excerpt, folded, words};
use crate::console::{Clock, Console};
use crate::game::{Deal, Game, Origin};
use crate::generate::Start;
use crate::store::Slot;
use crate::trainer::{self, Review};

/// Where the first game comes from.
pub enum Source {
    New,
    /// A file that the player named, or else the shelf.
    Resumed(Option<Slot>),
}

/// A seed that is short enough to type again.
pub fn fresh_seed() -> u64 {
    crate::random::fresh_seed() % 10_000_000_000
}

/// Plays `game` and, on a terminal, as many more as the player wants.
pub fn play(
    console: &mut Console,
    mut clock: Clock,
    mut game: Game,
    source: Source,
) -> io::Result<()> {
    let lang = console.settings.lang;
    let terminal = console.settings.terminal;
    let mut entries = Entries::default();
    let mut notes = Vec::new();
    // Only a move may take a slot: opening a named save is none, but `--first` and undo are.
    let mut moved = false;
    let mut slot = None;
    match source {
        Source::Resumed(kept) => slot = kept,
        Source::New => {
            moved = !game.moves().is_empty();
            notes.extend(
                (terminal && keeper::has_unfinished_game()).then(|| text::unfinished(lang)),
            );
        }
    }
    loop {
        game.ranked &= terminal;
        notes.extend((!game.is_over()).then(|| text::how_to(lang)));
        let mut round =
            Round::new(console, &mut game, Keeper::new(slot.take()), std::mem::take(&mut notes));
        if moved {
            round.moved();
        }
        let next = match round.play(&mut entries, &mut clock)? {
            Ending::New => Next::New,
            Ending::Over if terminal => {
                entries = Entries::default();
                offer_more(console, &mut game)?
            }
            Ending::Over | Ending::Left => Next::Leave,
        };
        match next {
            Next::New => game = another(&game),
            Next::Undo => _ = game.undo(),
            Next::Leave => return Ok(()),
        }
        moved = next == Next::Undo;
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Next {
    New,
    Undo,
    Leave,
}

/// The prompt after a game.
fn offer_more(console: &mut Console, game: &mut Game) -> io::Result<Next> {
    let lang = console.settings.lang;
    let lost = game.board().outcome() != Outcome::Won;
    loop {
        console.prompt(&text::offer(lang, lost))?;
        let Some(line) = console.read_any()? else {
            return console.input_ended().map(|()| Next::Leave);
        };
        console.echo(&line.text)?;
        let answer = folded(&words(line.content()).collect::<Vec<_>>().join(" "));
        match (answer.as_str(), Command::parse(&line.text)) {
            ("novo" | "new" | "s" | "sim" | "y" | "yes", _) => return Ok(Next::New),
            ("n" | "nao" | "no", _) | (_, Some(Command::Quit)) => {
                return console.quit().map(|()| Next::Leave);
            }
            ("" | "tabuleiro" | "board", _) => {
                view::board(console, game.board(), game.board().covers(), 1)?;
            }
            ("revisar" | "review", _) => match Review::of_game(game) {
                Ok(review) => trainer::go_through(console, &review)?,
                Err(_) => console.print(text::too_long_to_review(lang))?,
            },
            (_, Some(Command::Undo)) if lost => return Ok(Next::Undo),
            (_, Some(save @ Command::Save(_))) => _ = commands::carry_out(console, game, save)?,
            (_, Some(Command::Help)) => console.print(text::help_at_the_end(lang))?,
            _ => console.print(text::not_at_the_end(lang, &excerpt(&line.text)))?,
        }
    }
}

/// A fresh game like this one.
fn another(game: &Game) -> Game {
    let seed = fresh_seed();
    let deal = match game.origin {
        Origin::Dealt(deal) => Deal { seed, ..deal },
        _ => Deal { seed, start: Start::Open, no_guess: false },
    };
    let mut another = Game::dealt(game.level(), deal);
    another.ranked = game.level().names().is_some();
    another
}
