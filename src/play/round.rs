//! One game of `play`, from its first screen until it ends or the player leaves it.

use std::io;

use super::action::Action;
use super::autosave::Autosave;
use super::entries::Entries;
use super::next::{self, Next};
use super::wording::ending::Untimed;
use super::{flags, record, view, wording as text};
use crate::board::{Cell, Cover, Level, Refusal};
use crate::classic::wording::guess_prompt;
use crate::console::{Clock, Console};
use crate::entry::Command;
use crate::entry::commands::Commands;
use crate::game::{Game, Move, MoveError};
use crate::screen::scene::Scene;
use crate::spoken::{self, Query, Reader};
use crate::store;
use crate::trainer::{self, Loss};

/// The most refusals that are shown under one board.
const MAX_NOTES: usize = 3;

/// How a round ended.
pub enum Exit {
    /// The game was won, lost or resigned. The `notes`, about the records and the disk, are still
    /// to be printed.
    Over { loss: Option<Box<Loss>>, notes: Vec<String> },
    /// The player left the game unfinished.
    Left(Next),
}

/// The state that lasts while one game is open, even past a loss that is taken back.
pub struct Session {
    autosave: Autosave,
    pub commands: Commands,
    untimed: Option<Untimed>,
}

impl Session {
    /// Starts a session. If the game already has a slot it is being resumed, and so can set no best
    /// time.
    pub fn new(autosave: Autosave) -> Self {
        let untimed = autosave.has_slot().then_some(Untimed::Resumed);
        Self { autosave, commands: Commands::default(), untimed }
    }
}

/// What some actions changed, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    Nothing,
    /// The board must be drawn.
    View,
    /// The game must be saved, and the board drawn.
    Game,
}

/// An action or an event that is handled only once the screen is up to date.
enum Interruption {
    Asked(Command),
    Read(Query),
    New(Option<Level>),
    Retry,
    Quit,
    InputEnded,
    Failed(io::Error),
}

/// Plays one game until it ends or the player leaves.
pub struct Round<'a, 'b> {
    console: &'a mut Console<'b>,
    game: &'a mut Game,
    session: &'a mut Session,
    /// The covers when the board was last drawn.
    shown: Vec<Cover>,
    /// What is said under the next board.
    notes: Vec<String>,
    reader: Reader,
}

impl<'a, 'b> Round<'a, 'b> {
    /// Starts a round. The `notes` are printed under the first board.
    pub fn new(
        console: &'a mut Console<'b>,
        game: &'a mut Game,
        session: &'a mut Session,
        notes: Vec<String>,
    ) -> Self {
        let shown = game.board().covers().to_vec();
        Self { console, game, session, shown, notes, reader: Reader::default() }
    }

    /// The loop of `play`. `change` is what happened to the game before it, and is still to be
    /// saved or drawn.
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
                Some(Interruption::Read(question)) => self.read_aloud(question)?,
                Some(Interruption::New(level)) => match next::another(self.game, level) {
                    Some(game) => return self.leave().map(|()| Exit::Left(Next::Play(game))),
                    None => self.console.print(text::too_large_to_be_fair(lang))?,
                },
                Some(Interruption::Retry) => return self.retry(),
                Some(Interruption::Quit) => {
                    self.leave()?;
                    return self.console.quit().map(|()| Exit::Left(Next::Leave));
                }
                Some(Interruption::InputEnded) => {
                    self.leave()?;
                    return self.console.input_ended().map(|()| Exit::Left(Next::Leave));
                }
                Some(Interruption::Failed(error)) => return self.leave().and(Err(error)),
            }
            if !entries.is_mid_line() {
                self.console.prompt(&guess_prompt(lang))?;
            }
            (change, stop) = self.take_actions(entries, clock)?;
        }
    }

    /// Leaves the game for another on the same mines. That one may show them, so the game that is
    /// left stops counting in the records.
    fn retry(mut self) -> io::Result<Exit> {
        self.game.ranked = false;
        if !self.console.settings.terminal {
            self.session.autosave.unrank()?;
        }
        self.leave()?;
        Ok(Exit::Left(Next::Play(Box::new(self.game.retry()))))
    }

    fn read_aloud(&mut self, question: Query) -> io::Result<()> {
        let settings = self.console.settings;
        let position = self.game.board().position();
        self.console.print(self.reader.answer(
            settings.lang,
            Scene::in_play(&position),
            question,
        ))?;
        if question == Query::Counts && settings.terminal {
            self.console.print(text::time(settings.lang, self.game.clock) + ".")?;
        }
        Ok(())
    }

    fn finish(mut self, change: Change, loss: Option<Loss>) -> io::Result<Exit> {
        // Counted first, so that a kill between the two cannot lose the result.
        self.notes.extend(record::count(self.console.settings, self.game, self.session.untimed));
        self.keep(change)?;
        Ok(Exit::Over { loss: loss.map(Box::new), notes: self.notes })
    }

    /// Applies a whole line of actions, or up to one that needs the screen to be up to date.
    fn take_actions(
        &mut self,
        entries: &mut Entries,
        clock: &mut Clock,
    ) -> io::Result<(Change, Option<Interruption>)> {
        let enter_is_next = self.console.settings.lang.spoken && self.console.settings.terminal;
        let mut change = Change::Nothing;
        loop {
            let action = entries.read(self.console);
            self.game.spend(clock.lap());
            let stop = match action {
                Err(error) => Interruption::Failed(error),
                Ok(None) => Interruption::InputEnded,
                Ok(Some(Action::Read(question))) => Interruption::Read(question),
                Ok(Some(Action::Blank)) if enter_is_next => Interruption::Read(Query::Next),
                Ok(Some(Action::New(level))) => Interruption::New(level),
                Ok(Some(Action::Retry)) => Interruption::Retry,
                Ok(Some(Action::Command(Command::Quit))) => Interruption::Quit,
                Ok(Some(Action::Command(command))) if command != Command::Undo => {
                    Interruption::Asked(command)
                }
                Ok(Some(action)) => {
                    change = change.max(self.apply(action)?);
                    if entries.is_mid_line() && !self.game.is_over() {
                        continue;
                    }
                    return Ok((change, None));
                }
            };
            return Ok((change, Some(stop)));
        }
    }

    fn apply(&mut self, action: Action) -> io::Result<Change> {
        let lang = self.console.settings.lang;
        let moves = self.game.moves().len();
        match action {
            Action::Open(cells) => self.open(&cells)?,
            Action::Flag { named, ranges } => self.flag(&named, &ranges),
            Action::Unflag(cells) => self.unflag(cells),
            Action::Auto => self.auto()?,
            Action::Resign => self.make(Move::Resign),
            Action::Chord(cells) => {
                let refusals = self.game.chord_each(&cells);
                refusals.into_iter().for_each(|refusal| self.refuse(refusal));
            }
            Action::ChordEverywhere if self.game.chord_everywhere() => {}
            Action::ChordEverywhere => self.notes.push(text::nothing_to_chord(lang)),
            Action::Command(undo) => {
                _ = self.session.commands.run(self.console, self.game, undo)?
            }
            Action::Rules => {
                self.notes.push(self.console.settings.wrapped(&trainer::rules(lang)));
                if self.game.is_fair() {
                    self.notes.push(text::fair_rules(lang));
                }
            }
            Action::Board => return Ok(Change::View),
            Action::Blank if self.console.settings.terminal => return Ok(Change::View),
            Action::Blank | Action::New(_) | Action::Retry | Action::Read(_) => {}
            Action::LoneNumber => self.notes.push(text::column_wanted(lang)),
            Action::Refused(line_error, typed) => {
                self.notes.push(text::line_error(lang, &line_error, &typed))
            }
        }
        if self.game.is_over() {
            // The refusals earlier on the line no longer matter, and the ending needs their room.
            self.notes.clear();
        }
        Ok(if self.game.moves().len() == moves { Change::Nothing } else { Change::Game })
    }

    /// Answers a command that makes no move.
    fn answer(&mut self, command: Command) -> io::Result<()> {
        let lang = self.console.settings.lang;
        match command {
            Command::Save(None) => self.notes.push(self.session.autosave.save(lang, self.game)),
            Command::Save(Some(name)) => {
                let result = self.session.commands.saver.save_as(&name, self.game);
                if result.is_ok() {
                    self.session.untimed.get_or_insert(Untimed::Saved);
                }
                self.notes.push(store::wording::saved(lang, &name, &text::resume(lang), result));
            }
            Command::Help => self.notes.push(text::help(lang)),
            command => {
                self.session.commands.run(self.console, self.game, command)?;
                self.keep_the_help()?;
            }
        }
        self.draw(Change::Nothing)
    }

    /// Writes the game again if it is saved, so that it remembers that it had help.
    fn keep_the_help(&mut self) -> io::Result<()> {
        if self.session.autosave.has_slot() { self.keep(Change::Game) } else { Ok(()) }
    }

    fn auto(&mut self) -> io::Result<()> {
        match self.game.auto() {
            Ok(true) => {}
            Ok(false) => {
                self.notes.push(text::nothing_settled(self.console.settings.lang));
                self.keep_the_help()?;
            }
            Err(unsettled) => self.refuse(unsettled),
        }
        Ok(())
    }

    fn flag(&mut self, named: &[Cell], ranges: &[Cell]) {
        let board = self.game.board();
        match flags::to_flag(board, named, ranges) {
            Ok(cells) => self.make(Move::Flag(cells)),
            Err(error) => self.note(text::flag_error(self.console.settings.lang, error, board)),
        }
    }

    fn unflag(&mut self, cells: Vec<Cell>) {
        let flagged = flags::to_unflag(self.game.board(), cells);
        if flagged.is_empty() {
            self.note(text::nothing_to_unflag(self.console.settings.lang));
        } else {
            self.make(Move::Flag(flagged));
        }
    }

    fn make(&mut self, next: Move) {
        if let Err(move_error) = self.game.play(next) {
            self.refuse(move_error);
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
                Err(MoveError::Refused(refusal)) => refusals.push(refusal),
                Err(move_error) => {
                    self.refuse(move_error);
                    return Ok(());
                }
            }
        }
        if refusals.len() == cells.len() {
            self.refuse(refusals[0]);
        }
        Ok(())
    }

    fn refuse(&mut self, move_error: impl Into<MoveError>) {
        let lang = self.console.settings.lang;
        self.note(text::move_error(lang, move_error.into(), self.game.board()));
    }

    /// Adds a refusal to what is said under the next board, unless that has enough already.
    fn note(&mut self, note: String) {
        if self.notes.len() < MAX_NOTES && !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Saves the game if it changed. A script's game is not saved, but if it ends, the saved copy
    /// stops counting in the records.
    fn keep(&mut self, change: Change) -> io::Result<()> {
        if change != Change::Game {
            return Ok(());
        }
        if self.console.settings.terminal {
            let notes = self.session.autosave.keep(self.console.settings.lang, self.game);
            self.notes.extend(notes);
        } else if self.game.is_over() {
            self.session.autosave.unrank()?;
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
                let mut status = text::status(settings.lang, board);
                if settings.terminal {
                    status += &format!("  {}", text::time(settings.lang, self.game.clock));
                }
                let written = settings.height(notes.iter().chain([&status]));
                self.console.print(&status)?;
                view::board(self.console, board, &self.shown, written + 1)?;
            }
            self.shown.copy_from_slice(board.covers());
        }
        notes.iter().try_for_each(|note| self.console.print(note))
    }

    /// Saves the game with its clock, and says so. A script saves a game only with `salvar`.
    fn leave(&mut self) -> io::Result<()> {
        if self.console.settings.terminal && self.session.autosave.has_slot() {
            self.notes.push(self.session.autosave.save(self.console.settings.lang, self.game));
        }
        self.draw(Change::Nothing)
    }
}
