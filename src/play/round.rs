//! One game of `play`, from its first screen until it ends or the player leaves it.

use std::io;

use super::entries::Entries;
use super::keeper::Keeper;
use super::order::Order;
use super::wording::{self as text, Untimed};
use super::{ending, view};
use crate::board::{Cell, Cover, Refusal};
use crate::classic::commands::{self, Command};
use crate::classic::wording as classic;
use crate::console::{Clock, Console};
use crate::game::{Game, Hitch, Move};
use crate::reading::{self, Query, Reader};
use crate::{store, trainer};

/// The most notes shown under one board. A line of many slips needs no answer to each.
const MOST_NOTES: usize = 3;

pub enum Exit {
    Over,
    /// The player asked for another game.
    New,
    Left,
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
    keeper: Keeper,
    untimed: Option<Untimed>,
    /// The covers when the board was last drawn.
    shown: Vec<Cover>,
    /// What is said under the next board.
    notes: Vec<String>,
    /// What the ending says of the records.
    record: Option<String>,
    reader: Reader,
}

impl<'a, 'b> Round<'a, 'b> {
    /// `notes` go under the first board. A game that has a slot is being resumed.
    pub fn new(
        console: &'a mut Console<'b>,
        game: &'a mut Game,
        keeper: Keeper,
        notes: Vec<String>,
    ) -> Self {
        let untimed = keeper.has_slot().then_some(Untimed::Resumed);
        let shown = game.board().covers().to_vec();
        Self {
            console,
            game,
            keeper,
            untimed,
            shown,
            notes,
            record: None,
            reader: Reader::default(),
        }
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
            // A game leaves the shelf only once it is counted, so that a kill cannot lose its result.
            if self.game.is_over() {
                self.record = ending::record(lang, self.game, self.untimed);
            }
            self.keep(change)?;
            self.draw(change)?;
            if self.game.is_over() {
                return Ok(Exit::Over);
            }
            match stop {
                None => {}
                Some(Interruption::Asked(command)) => self.answer(command)?,
                Some(Interruption::Read(question)) => {
                    let position = self.game.board().position();
                    self.console.print(self.reader.answer(lang, &position, question))?;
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
                self.console.prompt(&classic::guess_prompt(lang))?;
            }
            (change, stop) = self.take_orders(entries, clock)?;
        }
    }

    /// Obeys a whole line of orders, or up to one that needs the screen to be up to date.
    fn take_orders(
        &mut self,
        entries: &mut Entries,
        clock: &mut Clock,
    ) -> io::Result<(Change, Option<Interruption>)> {
        let mut change = Change::Nothing;
        loop {
            let order = entries.read(self.console);
            self.game.spend(clock.lap());
            let stop = match order {
                Err(error) => Interruption::Failed(error),
                Ok(None) => Interruption::InputEnded,
                Ok(Some(Order::Read(question))) => Interruption::Read(question),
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
            Order::ChordEverywhere if self.game.chord_everywhere() => {
                if self.untimed.is_none() && self.game.ranked && !self.game.assisted {
                    self.notes.push(text::bare_chord_costs_the_time(lang));
                }
                self.untimed.get_or_insert(Untimed::ChordedEverywhere);
            }
            Order::ChordEverywhere => self.notes.push(text::nothing_to_chord(lang)),
            Order::Command(undo) => _ = commands::carry_out(self.console, self.game, undo)?,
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
            Command::Save(None) => self.notes.push(self.keeper.save(lang, self.game)),
            Command::Save(Some(name)) => {
                let result = store::save_as(&name, self.game);
                if result.is_ok() {
                    self.untimed.get_or_insert(Untimed::Saved);
                }
                self.notes.push(store::wording::saved(lang, &name, &text::resume(lang), result));
            }
            Command::Help => self.notes.push(text::help(lang)),
            command => {
                commands::carry_out(self.console, self.game, command)?;
                // A kept game must remember that it had help.
                if self.keeper.has_slot() {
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
            match self.game.lay_mines(cell) {
                Ok(false) => {}
                Ok(true) => self.console.print(text::only_safe_start(lang))?,
                Err(hitch) => {
                    self.refuse(hitch);
                    return Ok(());
                }
            }
            refusals.extend(self.game.play(Move::Open(cell)).err());
        }
        if refusals.len() == cells.len() {
            self.refuse(refusals[0]);
        }
        Ok(())
    }

    fn refuse(&mut self, hitch: impl Into<Hitch>) {
        let lang = self.console.settings.lang;
        let note = match hitch.into() {
            Hitch::Refused(refusal) => text::refusal(lang, refusal, self.game.board()),
            Hitch::NoBoard(cause) => text::no_board(lang, cause),
            Hitch::Unsettled(_) => text::unsettled(lang),
        };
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
            let notes = self.keeper.keep(self.console.settings.lang, self.game);
            self.notes.extend(notes);
        } else if self.game.is_over() {
            self.keeper.spoil()?;
        }
        Ok(())
    }

    /// Draws the board if it changed, and says what there is to say.
    fn draw(&mut self, change: Change) -> io::Result<()> {
        let lang = self.console.settings.lang;
        let settings = self.console.settings;
        let mut lines = std::mem::take(&mut self.notes);
        let mut replay = None;
        if change != Change::Nothing {
            let mut status = String::new();
            if self.game.is_over() {
                lines.extend(ending::lines(settings, self.game));
                lines.extend(self.record.take());
                replay = ending::replay(lang, self.game);
            } else if lang.spoken {
                let stepped = self.game.moves().last().and_then(|made| made.cells().last());
                let news = reading::news(lang, &self.shown, self.game.board(), stepped.copied());
                self.console.print(news)?;
            } else {
                status = text::status(lang, self.game.board());
                self.console.print(&status)?;
            }
            let texts = lines.iter().chain(&replay).chain([&status]);
            let written: usize = texts.map(|text| settings.fitted(text).lines().count()).sum();
            if !lang.spoken {
                view::board(self.console, self.game.board(), &self.shown, written + 1)?;
            }
            self.shown.copy_from_slice(self.game.board().covers());
        }
        lines.iter().try_for_each(|line| self.console.print(line))?;
        // A command that was broken to fit could not be pasted.
        replay.map_or(Ok(()), |command| self.console.draw(command))
    }

    /// Keeps the game with its clock, and says so. A script keeps a game only with `salvar`.
    fn leave(&mut self) -> io::Result<()> {
        if self.console.settings.terminal && self.keeper.has_slot() {
            self.notes.push(self.keeper.save(self.console.settings.lang, self.game));
        }
        self.draw(Change::Nothing)
    }
}
