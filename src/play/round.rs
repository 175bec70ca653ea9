//! One game of `play`, from its first screen until it ends or the player leaves it.

use std::io;

use super::entries::Entries;
use super::keeper::Keeper;
use super::order::Order;
use super::wording::ending::Untimed;
use super::{record, view, wording as text};
use crate::board::{Cell, Cover, Refusal};
use crate::classic::wording::guess_prompt;
use crate::console::{Clock, Console};
use crate::entry::Command;
use crate::extras::Extras;
use crate::game::{Game, Hitch, Move};
use crate::scene::Scene;
use crate::spoken::{self, Query, Reader};
use crate::store;
use crate::trainer::{self, Loss};

/// The most notes shown under one board. A line of many slips needs no answer to each.
const MOST_NOTES: usize = 3;

pub enum Exit {
    /// The `notes` are on the records and the disk, and have yet to be said.
    Over {
        loss: Option<Box<Loss>>,
        notes: Vec<String>,
    },
    /// The player asked for another game.
    New,
    Left,
}

/// What lasts through one sitting at one game, even past a loss that is taken back.
pub struct Sitting {
    keeper: Keeper,
    pub extras: Extras,
    untimed: Option<Untimed>,
}

impl Sitting {
    /// A game that has a slot is being resumed.
    pub fn new(keeper: Keeper) -> Self {
        let untimed = keeper.has_slot().then_some(Untimed::Resumed);
        Self { keeper, extras: Extras::default(), untimed }
    }
}

/// What some orders changed. Each calls for all that the one before it does, and more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    Nothing,
    /// The board must be drawn.
    View,
    /// The game must be kept too.
    Game,
}

/// What ends a run of orders, besides the end of their line.
enum Interruption {
    Asked(Command),
    Read(Query),
    New,
    Quit,
    InputEnded,
    Failed(io::Error),
}

pub struct Round<'a, 'b> {
    console: &'a mut Console<'b>,
    game: &'a mut Game,
    sitting: &'a mut Sitting,
    /// The covers when the board was last drawn.
    shown: Vec<Cover>,
    /// What is said under the next board.
    notes: Vec<String>,
    reader: Reader,
}

impl<'a, 'b> Round<'a, 'b> {
    /// `notes` go under the first board.
    pub fn new(
        console: &'a mut Console<'b>,
        game: &'a mut Game,
        sitting: &'a mut Sitting,
        notes: Vec<String>,
    ) -> Self {
        let shown = game.board().covers().to_vec();
        Self { console, game, sitting, shown, notes, reader: Reader::default() }
    }

    /// Plays on from a `change` that is not yet kept or drawn.
    pub fn play(
        mut self,
        mut change: Change,
        entries: &mut Entries,
        clock: &mut Clock,
    ) -> io::Result<Exit> {
        let lang = self.console.settings.lang;
        let mut stop = None;
        clock.lap();
        loop {
            match Loss::of(self.game, &self.shown) {
                // A fair game is lost only on what its player was shown.
                Some(loss) if self.game.is_fair() && loss.was_hasty() => {
                    self.game.withdraw_the_last_step();
                    entries.drop_the_line();
                    self.notes.push(text::line_stopped(lang, loss.fatal));
                }
                loss if self.game.is_over() => return self.finish(change, loss),
                _ => {}
            }
            self.keep(change)?;
            self.draw(change)?;
            match stop {
                None => {}
                Some(Interruption::Asked(command)) => self.answer(command)?,
                Some(Interruption::Read(question)) => {
                    let position = self.game.board().position();
                    self.console.print(self.reader.answer(
                        lang,
                        Scene::in_play(&position),
                        question,
                    ))?;
                }
                Some(Interruption::New) => return self.leave().map(|()| Exit::New),
                Some(Interruption::Quit) => {
                    self.leave()?;
                    return self.console.quit().map(|()| Exit::Left);
                }
                Some(Interruption::InputEnded) => {
                    self.leave()?;
                    return self.console.input_ended().map(|()| Exit::Left);
                }
                Some(Interruption::Failed(error)) => return self.leave().and(Err(error)),
            }
            if !entries.is_mid_line() {
                self.console.prompt(&guess_prompt(lang))?;
            }
            (change, stop) = self.take_orders(entries, clock)?;
        }
    }

    fn finish(mut self, change: Change, loss: Option<Loss>) -> io::Result<Exit> {
        // Counted first, so that a kill between the two cannot lose the result.
        self.notes.extend(record::count(self.console.settings, self.game, self.sitting.untimed));
        self.keep(change)?;
        Ok(Exit::Over { loss: loss.map(Box::new), notes: self.notes })
    }

    /// Obeys a whole line of orders, or up to one that needs the screen to be up to date.
    fn take_orders(
        &mut self,
        entries: &mut Entries,
        clock: &mut Clock,
    ) -> io::Result<(Change, Option<Interruption>)> {
        let enter_is_next = self.console.settings.lang.spoken && self.console.settings.terminal;
        let mut change = Change::Nothing;
        loop {
            let order = entries.read(self.console);
            self.game.spend(clock.lap());
            let stop = match order {
                Err(error) => Interruption::Failed(error),
                Ok(None) => Interruption::InputEnded,
                Ok(Some(Order::Read(question))) => Interruption::Read(question),
                Ok(Some(Order::Blank)) if enter_is_next => Interruption::Read(Query::Next),
                Ok(Some(Order::New)) => Interruption::New,
                Ok(Some(Order::Command(Command::Quit))) => Interruption::Quit,
                Ok(Some(Order::Command(command))) if command != Command::Undo => {
                    Interruption::Asked(command)
                }
                Ok(Some(order)) => {
                    change = change.max(self.obey(order)?);
                    if entries.is_mid_line() && !self.game.is_over() {
                        continue;
                    }
                    return Ok((change, None));
                }
            };
            return Ok((change, Some(stop)));
        }
    }

    fn obey(&mut self, order: Order) -> io::Result<Change> {
        let lang = self.console.settings.lang;
        let moves = self.game.moves().len();
        match order {
            Order::Open(cells) => self.open(&cells)?,
            Order::Flag { toggled, added } => self.flag(toggled, added),
            Order::Unflag(cells) => self.unflag(cells),
            Order::Chord(cells) => {
                let refusals = self.game.chord_each(&cells);
                refusals.into_iter().for_each(|refusal| self.refuse(refusal));
            }
            Order::ChordEverywhere if self.game.chord_everywhere() => {}
            Order::ChordEverywhere => self.notes.push(text::nothing_to_chord(lang)),
            Order::Command(undo) => {
                _ = self.sitting.extras.carry_out(self.console, self.game, undo)?
            }
            Order::Rules => {
                self.notes.push(self.console.settings.wrapped(&trainer::rules(lang)));
                self.notes.extend(self.game.is_fair().then(|| text::fair_rules(lang)));
            }
            Order::Board => return Ok(Change::View),
            Order::Blank if self.console.settings.terminal => return Ok(Change::View),
            Order::Blank | Order::New | Order::Read(_) => {}
            Order::LoneNumber => self.notes.push(text::column_wanted(lang)),
            Order::Refused(slip, typed) => self.notes.push(text::slip(lang, slip, &typed)),
        }
        if self.game.is_over() {
            // The slips earlier on the line no longer matter, and the ending needs their room.
            self.notes.clear();
        }
        Ok(if self.game.moves().len() == moves { Change::Nothing } else { Change::Game })
    }

    /// Answers a command that makes no move.
    fn answer(&mut self, command: Command) -> io::Result<()> {
        let lang = self.console.settings.lang;
        match command {
            Command::Save(None) => self.notes.push(self.sitting.keeper.save(lang, self.game)),
            Command::Save(Some(name)) => {
                let result = self.sitting.extras.saver.save_as(&name, self.game);
                if result.is_ok() {
                    self.sitting.untimed.get_or_insert(Untimed::Saved);
                }
                self.notes.push(store::wording::saved(lang, &name, &text::resume(lang), result));
            }
            Command::Help => self.notes.push(text::help(lang)),
            command => {
                self.sitting.extras.carry_out(self.console, self.game, command)?;
                // A kept game must remember that it had help.
                if self.sitting.keeper.has_slot() {
                    self.keep(Change::Game)?;
                }
            }
        }
        self.draw(Change::Nothing)
    }

    /// A range passes over the cells that are open or have a flag already.
    fn flag(&mut self, mut toggled: Vec<Cell>, mut added: Vec<Cell>) {
        let board = self.game.board();
        added.sort_unstable();
        added.dedup();
        added.retain(|&cell| !matches!(board.playable(cell), Ok(Cover::Open | Cover::Flagged)));
        toggled.retain(|cell| added.binary_search(cell).is_err());
        toggled.extend(added);
        if toggled.is_empty() {
            self.notes.push(text::nothing_to_flag(self.console.settings.lang));
        } else if let Err(refusal) = self.game.play(Move::Flag(toggled)) {
            self.refuse(refusal);
        }
    }

    fn unflag(&mut self, mut cells: Vec<Cell>) {
        cells.sort_unstable();
        cells.dedup();
        cells.retain(|&cell| self.game.board().playable(cell) == Ok(Cover::Flagged));
        if cells.is_empty() {
            self.notes.push(text::nothing_to_unflag(self.console.settings.lang));
        } else {
            self.flag(cells, Vec::new());
        }
    }

    /// Opens the closed cells of a range. It is refused only if it has none, or leaves the board.
    fn open(&mut self, cells: &[Cell]) -> io::Result<()> {
        let lang = self.console.settings.lang;
        if cells.iter().any(|&cell| !self.game.board().size().contains(cell)) {
            self.refuse(Refusal::OffBoard);
            return Ok(());
        }
        let mut refusals = Vec::new();
        for &cell in cells {
            let is_cramped = self.game.is_cramped_at(cell);
            match self.game.play(Move::Open(cell)) {
                Ok(_) if is_cramped => self.console.print(text::only_safe_start(lang))?,
                Ok(_) => {}
                Err(Hitch::Refused(refusal)) => refusals.push(refusal),
                Err(hitch) => {
                    self.refuse(hitch);
                    return Ok(());
                }
            }
        }
        if refusals.len() == cells.len() {
            self.refuse(refusals[0]);
        }
        Ok(())
    }

    fn refuse(&mut self, hitch: impl Into<Hitch>) {
        let lang = self.console.settings.lang;
        let note = text::hitch(lang, hitch.into(), self.game.board());
        if self.notes.len() < MOST_NOTES && !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Only a terminal keeps its games. Elsewhere, the most that changes on disk is that a kept
    /// game whose mines are shown stops counting.
    fn keep(&mut self, change: Change) -> io::Result<()> {
        if change != Change::Game {
            return Ok(());
        }
        if self.console.settings.terminal {
            let notes = self.sitting.keeper.keep(self.console.settings.lang, self.game);
            self.notes.extend(notes);
        } else if self.game.is_over() {
            self.sitting.keeper.spoil()?;
        }
        Ok(())
    }

    /// Draws the board if it changed, and says what there is to say.
    fn draw(&mut self, change: Change) -> io::Result<()> {
        let settings = self.console.settings;
        let board = self.game.board();
        let notes = std::mem::take(&mut self.notes);
        if change != Change::Nothing {
            if settings.lang.spoken {
                let stepped = self.game.moves().last().and_then(|made| made.cells().last());
                self.console.print(spoken::news(
                    settings.lang,
                    &self.shown,
                    board,
                    stepped.copied(),
                ))?;
            } else {
                let status = text::status(settings.lang, board);
                let written = settings.height(notes.iter().chain([&status]));
                self.console.print(&status)?;
                view::board(self.console, board, &self.shown, written + 1)?;
            }
            self.shown.copy_from_slice(board.covers());
        }
        notes.iter().try_for_each(|note| self.console.print(note))
    }

    /// Keeps the game with its clock, and says so. A script keeps a game only with `salvar`.
    fn leave(&mut self) -> io::Result<()> {
        if self.console.settings.terminal && self.sitting.keeper.has_slot() {
            self.notes.push(self.sitting.keeper.save(self.console.settings.lang, self.game));
        }
        self.draw(Change::Nothing)
    }
}
