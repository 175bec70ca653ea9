//! `play`: a player's loop, with its own view, a kept game, records and another round.

mod ending;
mod entries;
mod keeper;
mod order;
mod round;
mod view;
pub mod wording;

use std::io;

use entries::Entries;
use keeper::Keeper;
use round::{Change, Exit, Round};
use wording as text;

use crate::board::Outcome;
use crate::classic::commands::Command;
use crate::classic::verb::Verb;
use crate::classic::wording as classic;
use crate::console::text::start_of;
use crate::console::{self, Clock, Console};
use crate::game::{Deal, Game, Origin, Rules};
use crate::generate::Start;
use crate::reading::{self, Query, Reader};
use crate::screen;
use crate::store::{self, Slot};
use crate::trainer::{self, Review};

/// Where the first game comes from.
pub enum Beginning {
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
    beginning: Beginning,
) -> io::Result<()> {
    let lang = console.settings.lang;
    let terminal = console.settings.terminal;
    let mut entries = Entries::default();
    let mut notes = Vec::new();
    // Only a move may take a slot: opening a named save is none, but `--first` and undo are.
    let mut moved = false;
    let mut slot = None;
    match beginning {
        Beginning::Resumed(kept) => slot = kept,
        Beginning::New => {
            moved = !game.moves().is_empty();
            notes.extend(
                (terminal && keeper::has_unfinished_game()).then(|| text::unfinished(lang)),
            );
        }
    }
    let needed = screen::least_width(game.level().size());
    notes.extend(
        (terminal && !lang.spoken && needed > console::terminal::size().0)
            .then(|| text::too_narrow(lang, needed)),
    );
    loop {
        game.ranked &= terminal;
        if !game.is_over() {
            notes.extend(game.is_fair().then(|| text::fair_rules(lang)));
            notes.push(text::how_to(lang));
            notes.extend(lang.spoken.then(|| reading::wording::how_to_read(lang)));
        }
        let round =
            Round::new(console, &mut game, Keeper::new(slot.take()), std::mem::take(&mut notes));
        let change = if moved { Change::Game } else { Change::View };
        let next = match round.play(change, &mut entries, &mut clock)? {
            Exit::New => Next::New,
            Exit::Over if terminal => {
                entries = Entries::default();
                offer_more(console, &mut game)?
            }
            Exit::Over | Exit::Left => Next::Leave,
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
    let mut reader = Reader::default();
    loop {
        console.prompt(&text::offer(lang, lost))?;
        let Some(line) = console.read_any()? else {
            return console.input_ended().map(|()| Next::Leave);
        };
        console.echo(&line.text)?;
        let verb = Verb::alone(&line.text);
        let wants_the_board = verb == Some(Verb::Board) || line.is_blank();
        let in_its_place = (wants_the_board && lang.spoken).then_some(Query::Counts);
        if let Some(question) = Query::parse(&line.text).or(in_its_place) {
            console.print(reader.answer(lang, &game.board().position(), question))?;
            continue;
        }
        match verb {
            Some(Verb::New | Verb::Yes) => return Ok(Next::New),
            Some(Verb::Quit | Verb::No) => return console.quit().map(|()| Next::Leave),
            Some(Verb::Undo) if lost => return Ok(Next::Undo),
            Some(Verb::Review) => match Review::of_game(game) {
                Ok(review) => trainer::go_through(console, &review)?,
                Err(_) => console.print(text::too_long_to_review(lang))?,
            },
            Some(Verb::Rules) => console.print(trainer::rules(lang))?,
            Some(Verb::Help) => console.print(text::help_at_the_end(lang))?,
            _ if wants_the_board => {
                view::board(console, game.board(), game.board().covers(), 1)?;
            }
            _ => match Command::parse(&line.text) {
                Some(Command::Save(Some(name))) => {
                    let result = store::save_as(&name, game);
                    console.print(store::wording::saved(
                        lang,
                        &name,
                        &text::resume(lang),
                        result,
                    ))?;
                }
                Some(Command::Save(None)) => console.print(classic::save_needs_file(lang))?,
                _ => console.print(text::not_at_the_end(lang, &start_of(&line.text), lost))?,
            },
        }
    }
}

/// A fresh game like this one.
fn another(game: &Game) -> Game {
    let seed = fresh_seed();
    let deal = match game.origin {
        Origin::Dealt(deal) => Deal { seed, ..deal },
        _ => Deal { seed, start: Start::Open, rules: Rules::Plain },
    };
    let mut another = Game::dealt(game.level(), deal);
    another.ranked = game.level().names().is_some();
    another
}
