//! One game of `play`, from its first screen until it ends or the player leaves it.

use std::io;

use super::entries::Entries;
use super::keeper::Keeper;
use super::order::Order;
use super::wording::{self as text, Untimed};
use super::{ranking, summary, view};
use crate::board::{Cell, Cover, Refusal};
use crate::classic::commands::{self, Command, Obeyed};
use crate::classic::wording as classic;
use crate::console::text::wrapped;
use crate::console::{Clock, Console};
use crate::game::{Game, Move};

/// The most notes shown under one board. A line of many slips needs no answer to each.
const MOST_NOTES: usize = 3;

pub enum Ending {
    Over,
    /// The player asked for another game.
    New,
    Left,
}

pub struct Round<'a, 'b> {
    console: &'a mut Console<'b>,
    game: &'a mut Game,
    keeper: Keeper,
    untimed: Option<Untimed>,
    /// The covers when the board was last drawn.
    shown: Vec<Cover>,
    /// The board is due to be drawn, and the game to be kept.
    redraw: bool,
    unkept: bool,
    /// What is said under the next board.
    notes: Vec<String>,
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
        Self { console, game, keeper, untimed, shown, redraw: true, unkept: false, notes }
    }

    /// Says that a move was made before the round began, so that the game is kept at once.
    pub fn moved(&mut self) {
        self.redraw = true;
        self.unkept = true;
    }

    /// On a terminal, a whole line is obeyed before one board is drawn. Elsewhere each order gets
    /// its own, as in the classic game.
    pub fn play(mut self, entries: &mut Entries, clock: &mut Clock) -> io::Result<Ending> {
        let lang = self.console.settings.lang;
        clock.lap();
        loop {
            let batching = self.console.settings.terminal && entries.is_mid_line();
            if !batching || self.game.is_over() {
                self.show()?;
            }
            if self.game.is_over() {
                return Ok(Ending::Over);
            }
            if !batching && !entries.is_echoed() {
                self.console.prompt(&classic::guess_prompt(lang))?;
            }
            let order = entries.read(self.console);
            self.game.spend(clock.lap());
            match order {
                Ok(Some(Order::New)) => return self.leave(true).map(|()| Ending::New),
                Ok(Some(Order::Command(Command::Quit))) => {
                    self.leave(false)?;
                    return self.console.quit().map(|()| Ending::Left);
                }
                Ok(Some(order)) => self.obey(order)?,
                Ok(None) => {
                    self.leave(false)?;
                    return self.console.input_ended().map(|()| Ending::Left);
                }
                Err(error) => return self.leave(false).and(Err(error)),
            }
        }
    }

    fn obey(&mut self, order: Order) -> io::Result<()> {
        let lang = self.console.settings.lang;
        let moves = self.game.moves().len();
        match order {
            Order::Open(cells) => self.open(&cells)?,
            Order::Chord(cells) => {
                let refusals = self.game.chord_each(&cells);
                refusals.into_iter().for_each(|refusal| self.refuse(refusal));
            }
            Order::ChordEverywhere if self.game.chord_everywhere() => {
                self.untimed.get_or_insert(Untimed::ChordedEverywhere);
            }
            Order::ChordEverywhere => self.notes.push(text::nothing_to_chord(lang)),
            Order::Command(Command::Save(None)) => {
                self.notes.extend(self.keeper.save(lang, self.game))
            }
            Order::Command(Command::Help) => {
                self.show()?;
                self.console.print(classic::help(lang))?;
                self.console.print(text::more_help(lang))?;
            }
            Order::Command(command) => self.obey_classic(command)?,
            Order::Board => self.redraw = true,
            Order::Blank => self.redraw = self.console.settings.terminal,
            Order::LoneNumber => self.notes.push(text::column_wanted(lang)),
            Order::Invalid(typed) => self.notes.push(classic::invalid_entry(lang, &typed)),
            Order::New => unreachable!("it ends the round"),
        }
        if self.game.moves().len() != moves {
            self.moved();
        }
        if self.game.is_over() {
            // The slips earlier on the line no longer matter, and the ending needs their room.
            self.notes.clear();
        }
        Ok(())
    }

    fn obey_classic(&mut self, command: Command) -> io::Result<()> {
        if !matches!(command, Command::Move(_) | Command::Undo) {
            // Its answer speaks of the board as it is now.
            self.show()?;
        }
        match commands::carry_out(self.console, self.game, command)? {
            Obeyed::Moved(Err(refusal)) => self.refuse(refusal),
            Obeyed::Saved => _ = self.untimed.get_or_insert(Untimed::Saved),
            _ => self.unkept |= self.keeper.has_slot(),
        }
        Ok(())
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
                Err(cause) => return self.console.print(text::no_board(lang, cause)),
            }
            refusals.extend(self.game.play(Move::Open(cell)).err());
        }
        if refusals.len() == cells.len() {
            self.refuse(refusals[0]);
        }
        Ok(())
    }

    fn refuse(&mut self, refusal: Refusal) {
        let note = classic::refusal(self.console.settings.lang, refusal, self.game.board().size());
        if self.notes.len() < MOST_NOTES && !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Only a terminal keeps its games. Elsewhere, the most that changes on disk is that a kept
    /// game whose mines are shown stops counting.
    fn keep(&mut self) -> io::Result<()> {
        if !std::mem::take(&mut self.unkept) {
            return Ok(());
        }
        if self.console.settings.terminal {
            let notes = self.keeper.keep(self.console.settings.lang, self.game);
            self.notes.extend(notes.iter().map(|note| wrapped(note)));
        } else if self.game.is_over() {
            self.keeper.spoil()?;
        }
        Ok(())
    }

    /// Keeps the game, draws the board if that is due, and says what there is to say.
    fn show(&mut self) -> io::Result<()> {
        let lang = self.console.settings.lang;
        self.keep()?;
        let mut lines = std::mem::take(&mut self.notes);
        if std::mem::take(&mut self.redraw) {
            if self.game.is_over() {
                lines.extend(summary::lines(lang, self.game));
                if self.console.settings.terminal {
                    lines.extend(ranking::record(lang, self.game, self.untimed));
                }
            } else {
                self.console.print(text::status(lang, self.game.board()))?;
            }
            let written: usize = lines.iter().map(|line| line.lines().count()).sum();
            let status_and_prompt = if self.game.is_over() { 1 } else { 2 };
            view::board(self.console, self.game.board(), &self.shown, written + status_and_prompt)?;
            self.shown.copy_from_slice(self.game.board().covers());
        }
        lines.iter().try_for_each(|line| self.console.print(line))
    }

    /// Keeps the game with its clock, and says so. Off a terminal, only if it is `replaced`.
    fn leave(&mut self, replaced: bool) -> io::Result<()> {
        let lang = self.console.settings.lang;
        let terminal = self.console.settings.terminal;
        if self.redraw {
            self.show()?;
        }
        let has_moves = !self.game.moves().is_empty();
        if (terminal && self.keeper.has_slot()) || (!terminal && replaced && has_moves) {
            self.notes.extend(self.keeper.save(lang, self.game));
        }
        self.show()
    }
}
