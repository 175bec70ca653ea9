//! `play`: a player's loop, with its own view, a kept game, records and another round.

mod entries;
mod summary;
mod view;
pub mod wording;

use std::io;

use entries::{Entries, Typed};
use wording as text;

use crate::board::{Cell, Cover, Outcome, Refusal};
use crate::classic::answers::Entry;
use crate::classic::commands::{self, Command, Obeyed};
use crate::classic::wording as classic;
use crate::console::text::words;
use crate::console::{Clock, Console};
use crate::game::{Deal, Game, Move, Origin};
use crate::generate::Start;
use crate::random::fresh_seed;
use crate::store::{self, Records, Slot};

pub struct Play {
    entries: Entries,
    clock: Clock,
    on_terminal: bool,
    /// Where this game is kept, once it has been.
    slot: Option<Slot>,
    /// Keeping the game failed, and the player was told.
    warned: bool,
    /// The covers when the board was last shown.
    shown: Vec<Cover>,
}

impl Play {
    pub fn new(on_terminal: bool, clock: Clock, slot: Option<Slot>) -> Self {
        Self {
            entries: Entries::default(),
            clock,
            on_terminal,
            slot,
            warned: false,
            shown: Vec::new(),
        }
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

    /// Plays until the game is over or the player leaves.
    fn run(&mut self, console: &mut Console, game: &mut Game) -> io::Result<()> {
        let lang = console.settings.lang;
        self.begin(console, game)?;
        self.clock.lap();
        while !game.is_over() {
            console.prompt(&classic::guess_prompt(lang))?;
            let typed = self.entries.read(console)?;
            game.spend(self.clock.lap());
            match typed {
                Some(Typed::Entry(Entry::Guess(cell))) => self.open(console, game, cell)?,
                Some(Typed::Entry(Entry::Words(line)))
                    if Command::parse(&line) == Some(Command::Save(None)) =>
                {
                    self.save_unnamed(console, game)?
                }
                Some(Typed::Entry(Entry::Words(line))) => {
                    match commands::obey(console, game, &line)? {
                        Obeyed::Moved(result) => self.report(console, game, result)?,
                        Obeyed::Answered => self.keep(console, game)?,
                        Obeyed::Quit => {
                            self.keep(console, game)?;
                            return console.quit();
                        }
                    }
                }
                Some(Typed::Entry(Entry::Invalid(typed))) => {
                    console.print(classic::invalid_entry(lang, &typed))?
                }
                Some(Typed::LoneNumber) => console.print(text::column_wanted(lang))?,
                Some(Typed::Blank) => {}
                None => {
                    self.keep(console, game)?;
                    return console.input_ended();
                }
            }
        }
        Ok(())
    }

    fn open(&mut self, console: &mut Console, game: &mut Game, cell: Cell) -> io::Result<()> {
        let lang = console.settings.lang;
        match game.lay_mines(cell) {
            Ok(false) => {}
            Ok(true) => console.print(text::only_safe_start(lang))?,
            Err(cause) => return console.print(text::no_board(lang, cause)),
        }
        let result = game.play(Move::Open(cell));
        self.report(console, game, result)
    }

    fn report(
        &mut self,
        console: &mut Console,
        game: &Game,
        result: Result<Outcome, Refusal>,
    ) -> io::Result<()> {
        if let Err(refusal) = result {
            return console.print(classic::refusal(
                console.settings.lang,
                refusal,
                game.board().size(),
            ));
        }
        self.keep(console, game)?;
        self.show(console, game)
    }

    fn begin(&mut self, console: &mut Console, game: &Game) -> io::Result<()> {
        self.shown = game.board().covers().to_vec();
        self.show(console, game)?;
        if game.is_over() { Ok(()) } else { console.print(text::how_to(console.settings.lang)) }
    }

    fn show(&mut self, console: &mut Console, game: &Game) -> io::Result<()> {
        let lang = console.settings.lang;
        let board = game.board();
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
            Outcome::Lost(_) => console.print(classic::boom(lang))?,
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

    /// Plays `game` and, on a terminal, as many more as the player wants.
    pub fn play(&mut self, console: &mut Console, mut game: Game) -> io::Result<()> {
        game.ranked &= self.on_terminal;
        loop {
            self.keep(console, &game)?;
            self.run(console, &mut game)?;
            if !game.is_over() || !self.on_terminal {
                return Ok(());
            }
            self.entries = Entries::default();
            self.record(console, &mut game)?;
            if !self.offer_more(console, &mut game)? {
                return Ok(());
            }
        }
    }

    /// A game counts once, at its first ending: taking back a loss does not erase it.
    fn record(&mut self, console: &mut Console, game: &mut Game) -> io::Result<()> {
        let (true, Origin::Dealt(deal)) = (std::mem::take(&mut game.ranked), &game.origin) else {
            return Ok(());
        };
        let lang = console.settings.lang;
        let won = game.board().outcome() == Outcome::Won;
        let time = (won && !game.assisted).then_some(game.clock);
        let data = store::data_folder();
        let file = data.as_deref().map(Records::path).unwrap_or_default();
        match data
            .map_err(Into::into)
            .and_then(|data| Records::add(&data, game.level(), deal.no_guess, won, time))
        {
            Ok(true) => console.print(text::best_time(lang)),
            Ok(false) => Ok(()),
            Err(error) => console.print(text::not_recorded(lang, &file, &error)),
        }
    }

    /// Starts a new game or takes back a loss, as the player chooses. False if they leave.
    fn offer_more(&mut self, console: &mut Console, game: &mut Game) -> io::Result<bool> {
        let lang = console.settings.lang;
        let lost = game.board().outcome() != Outcome::Won;
        loop {
            console.prompt(&text::offer(lang, lost))?;
            let Some(line) = console.read_any()? else {
                return console.input_ended().map(|()| false);
            };
            console.echo(&line.text)?;
            match Command::parse(&line.text) {
                Some(Command::Quit) => return console.quit().map(|()| false),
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
