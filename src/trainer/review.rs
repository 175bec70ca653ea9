//! Judging each move of a game by what was visible when it was made.

use std::collections::{BTreeSet, HashSet};

use super::topic::Topic;
use super::trivial_deductions::TrivialDeductions;
use crate::board::{Board, Cell, Cover, Layout, Position};
use crate::formats::FileError;
use crate::game::{Game, Move, Origin, Rules};
use crate::generate::Start;
use crate::solver::{Advice, Chance, Contradiction, FULL_BUDGET, Hint, Odds, best_guess};
use crate::transcript::{ShownGame, ShownMove};

/// The limit on a game's cells times its hard moves. A hard move is one that no single number shows
/// to be safe, and it may need an analysis of the whole board.
const MAX_WORK: usize = 20_000_000;

/// The counting steps that all the analyses of one review share.
const SHARED_STEPS: usize = 8 * FULL_BUDGET;
/// The steps that each analysis gets, however many were spent before it.
const MIN_STEPS: usize = 50_000;

/// The most hints that are analysed to find which technique they used.
const MAX_HINTS: usize = 50;

/// The most safe cells that are remembered from one analysis to the next.
const MAX_REMEMBERED: usize = 100_000;

/// The verdict on a move, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum MoveVerdict {
    First,
    Safe,
    /// A guess, with no safe cell.
    Forced,
    /// A guess, though a safe cell existed.
    Needless,
    /// The cell was provably a mine.
    Mine,
}

/// An opening or a chord, with its verdict.
#[derive(Debug, PartialEq)]
pub struct ReviewedMove {
    /// The move as a player counts them, from 1. One move may hold several chords.
    pub number: usize,
    /// The cell that was named.
    pub cell: Cell,
    /// Of the cells that the move stepped on, the likeliest to be a mine. The verdict is about it.
    pub riskiest: Cell,
    pub verdict: MoveVerdict,
    pub risk: Chance,
    pub least_risk: Chance,
    pub is_fatal: bool,
    /// For a forced guess that lost: what a hint would have advised.
    pub advised: Option<(Cell, Chance)>,
    /// For a chord that lost: the flags around it that had no mine under them.
    pub wrong_flags: Vec<Cell>,
    /// What was visible, if the move was a mistake.
    pub mistake: Option<Position>,
}

/// The verdicts on all the moves of a game.
#[derive(Debug, PartialEq)]
pub struct Review {
    pub moves: Vec<ReviewedMove>,
    /// Whether every analysis was exact.
    pub exact: bool,
    /// How many hints were asked for, and the topic of those that proved a cell safe.
    pub hints: usize,
    pub hinted: Vec<Topic>,
    /// Whether the game had help of any kind. An older save says no more than this.
    pub had_help: bool,
    /// Whether it was a fair game, in which luck has no part.
    pub is_fair: bool,
    /// The board, if all of it is known.
    pub layout: Option<Layout>,
    steps_left: usize,
    /// The cells that the last analysis proved safe, and that therefore still are.
    safe: HashSet<Cell>,
}

/// One opening or chord of a game, before it is judged.
struct ReplayedMove {
    number: usize,
    cell: Cell,
    /// The cells that it steps on, before any flood.
    opens: Vec<Cell>,
    /// Whether single numbers show all of `opens` to be safe.
    is_obvious: bool,
    is_fatal: bool,
    wrong_flags: Vec<Cell>,
}

impl ReplayedMove {
    /// A move that opened `cell`, which a single number showed to be safe.
    fn obvious(number: usize, cell: Cell) -> Self {
        let wrong_flags = Vec::new();
        Self { number, cell, opens: vec![cell], is_obvious: true, is_fatal: false, wrong_flags }
    }
}

impl Review {
    pub fn of_game(game: &Game) -> Result<Self, FileError> {
        let mut hard = 0;
        replay(game, |_, _, made| {
            hard += usize::from(made.is_some_and(|made| !made.is_obvious));
            Ok(())
        })?;
        let mut review = Self::new(hard, game.level().size().area(), game.hints.len())?;
        review.had_help = game.assisted;
        review.is_fair = game.is_fair();
        review.layout = game.is_over().then(|| game.board().layout().clone());
        let mut hinted_at: BTreeSet<usize> = game.hints.iter().copied().take(MAX_HINTS).collect();
        replay(game, |index, board, made| {
            if hinted_at.remove(&index) {
                review.note_hint(&board.position())?;
            }
            made.map_or(Ok(()), |made| review.add(made, || board.position()))
        })?;
        if let Some(first) = review.moves.first_mut()
            && was_promised_safe(first, &game.origin)
        {
            first.risk = Chance::SAFE;
            first.least_risk = Chance::SAFE;
        }
        Ok(review)
    }

    /// Reviews a game from a transcript. That holds a frame for each move, so its own size limit
    /// bounds the work.
    pub fn of_transcript(game: ShownGame) -> Result<Self, FileError> {
        let ShownGame { moves, hints, layout } = game;
        let mut review = Self { layout, ..Self::new(0, 1, hints.len())? };
        for (index, shown) in moves.into_iter().enumerate() {
            let ShownMove { line, before, cell, opens, is_fatal, wrong_flags } = shown;
            if hints.iter().take(MAX_HINTS).any(|&made| made == index) {
                review.note_hint(&before).map_err(|error| FileError::at(line, error))?;
            }
            let made = ReplayedMove {
                number: index + 1,
                cell,
                opens,
                is_obvious: false,
                is_fatal,
                wrong_flags,
            };
            review.add(made, || before).map_err(|error| FileError::at(line, error))?;
        }
        Ok(review)
    }

    fn new(hard_moves: usize, area: usize, hints: usize) -> Result<Self, FileError> {
        let most = MAX_WORK.div_ceil(area);
        if hard_moves > most {
            return Err(FileError::whole(format!(
                "the game has {hard_moves} moves that no single number shows to be safe, and a \
                 review of this board takes at most {most}"
            )));
        }
        Ok(Self {
            moves: Vec::new(),
            exact: true,
            hints,
            hinted: Vec::new(),
            had_help: false,
            is_fair: false,
            layout: None,
            steps_left: SHARED_STEPS,
            safe: HashSet::new(),
        })
    }

    fn odds(&mut self, position: &Position) -> Result<Odds, Contradiction> {
        let odds = Odds::within(position, (self.steps_left / 8).max(MIN_STEPS))?;
        self.steps_left = self.steps_left.saturating_sub(odds.steps);
        Ok(odds)
    }

    fn note_hint(&mut self, position: &Position) -> Result<(), Contradiction> {
        let hint = Hint::new(position, &self.odds(position)?);
        if matches!(hint.advice, Advice::Safe(_)) && !position.is_untouched() {
            self.hinted.push(Topic::of(&hint.told));
        }
        Ok(())
    }

    /// Judges a move. `before` gives the position in which it was made, and is called only if the
    /// move needs an analysis.
    fn add(
        &mut self,
        made: ReplayedMove,
        before: impl FnOnce() -> Position,
    ) -> Result<(), Contradiction> {
        let ReplayedMove { number, cell, opens, is_obvious, is_fatal, wrong_flags } = made;
        let mut judged = ReviewedMove {
            number,
            cell,
            riskiest: opens[0],
            verdict: MoveVerdict::Safe,
            risk: Chance::SAFE,
            least_risk: Chance::SAFE,
            is_fatal,
            advised: None,
            wrong_flags,
            mistake: None,
        };
        if !is_obvious && !opens.iter().all(|cell| self.safe.contains(cell)) {
            self.analyse(&mut judged, &opens, before())?;
        }
        self.moves.push(judged);
        Ok(())
    }

    fn analyse(
        &mut self,
        judged: &mut ReviewedMove,
        opens: &[Cell],
        before: Position,
    ) -> Result<(), Contradiction> {
        // A loss gets the analysis that a hint would have had, so that the two agree.
        let odds = if judged.is_fatal { Odds::of(&before)? } else { self.odds(&before)? };
        self.exact &= odds.is_exact();
        self.safe = odds.cells_with(Chance::SAFE).take(MAX_REMEMBERED).collect();
        for &cell in opens {
            if let Some(risk) = odds.chance(cell).filter(|&risk| risk > judged.risk) {
                judged.riskiest = cell;
                judged.risk = risk;
            }
        }
        let least = odds.safest().map(|(_, least)| least);
        judged.least_risk =
            least.filter(|&least| !least.is_about(judged.risk)).unwrap_or(judged.risk);
        judged.verdict = match (judged.risk, judged.least_risk) {
            _ if before.is_untouched() => MoveVerdict::First,
            (Chance::SAFE, _) => MoveVerdict::Safe,
            (Chance::MINE, _) => MoveVerdict::Mine,
            (_, Chance::SAFE) => MoveVerdict::Needless,
            _ => MoveVerdict::Forced,
        };
        if judged.is_fatal && judged.verdict == MoveVerdict::Forced {
            judged.advised = best_guess(&odds).map(|(cell, chance, _)| (cell, chance));
        }
        if matches!(judged.verdict, MoveVerdict::Mine | MoveVerdict::Needless) {
            judged.mistake = Some(before);
        }
        Ok(())
    }

    /// The verdict on each move as a player counts them, which is that of its worst chord.
    pub fn verdicts(&self) -> Vec<MoveVerdict> {
        let moves = self.moves.chunk_by(|a, b| a.number == b.number);
        moves.filter_map(|chords| chords.iter().map(|judged| judged.verdict).max()).collect()
    }
}

/// Plays the game again. Before each cell of each move, `visit` gets the move's index, the board,
/// and what the move does unless it is a flag.
fn replay(
    game: &Game,
    mut visit: impl FnMut(usize, &Board, Option<ReplayedMove>) -> Result<(), Contradiction>,
) -> Result<(), FileError> {
    let mut board = Board::new(game.board().layout().clone());
    let mut deductions = TrivialDeductions::new(&board);
    let mut number = 0;
    for (index, made) in game.moves().iter().enumerate() {
        number += usize::from(made.opens_cells());
        if *made == Move::Auto {
            let before = board.clone();
            made.apply(&mut board).map_err(FileError::whole)?;
            let opened = newly_open(&before, &board);
            let opening = opened.first().map(|&cell| ReplayedMove::obvious(number, cell));
            visit(index, &before, opening).map_err(FileError::whole)?;
            deductions.look(&board, &opened);
        }
        for &cell in made.cells() {
            let (opens, step): (_, fn(&mut Board, Cell) -> _) = match made {
                Move::Open(_) => (vec![cell], Board::open),
                Move::Chord(_) => (board.around(cell, Cover::Closed), Board::chord),
                _ => (Vec::new(), Board::toggle_flag),
            };
            let is_fatal = opens.iter().any(|&cell| board.layout().is_mine(cell));
            let is_by_a_flag = is_fatal && matches!(made, Move::Chord(_));
            let opening = (!opens.is_empty()).then(|| ReplayedMove {
                number,
                cell,
                opens: opens.clone(),
                is_obvious: opens.iter().all(|&cell| deductions.is_safe(cell)),
                is_fatal,
                wrong_flags: if is_by_a_flag { wrong_flags(&board, cell) } else { Vec::new() },
            });
            visit(index, &board, opening).map_err(FileError::whole)?;
            step(&mut board, cell).map_err(FileError::whole)?;
            deductions.look(&board, &opens);
        }
    }
    Ok(())
}

fn newly_open(before: &Board, after: &Board) -> Vec<Cell> {
    let is_new =
        |&cell: &Cell| after.cover(cell) == Cover::Open && before.cover(cell) != Cover::Open;
    after.size().cells().filter(is_new).collect()
}

/// The flags around `cell` that have no mine under them.
pub fn wrong_flags(board: &Board, cell: Cell) -> Vec<Cell> {
    let mut flags = board.around(cell, Cover::Flagged);
    flags.retain(|&flag| !board.layout().is_mine(flag));
    flags
}

/// Whether the `first` move owed nothing to luck: the mines were laid around it, or the board came
/// with that start.
fn was_promised_safe(first: &ReviewedMove, origin: &Origin) -> bool {
    match origin {
        Origin::Dealt(deal) => deal.start != Start::Any || deal.rules == Rules::Fair,
        Origin::File { first: given, .. } => *given == Some(first.cell) && !first.is_fatal,
        Origin::Listed => false,
    }
}
