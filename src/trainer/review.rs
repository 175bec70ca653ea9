//! Judging each move of a game by what was visible when it was made.

use std::collections::HashSet;

use crate::board::{Board, Cell, Cover, Outcome, Position};
use crate::formats::FileError;
use crate::game::{Game, Move, Origin};
use crate::generate::Start;
use crate::solver::{Chance, Contradiction, Odds};
use crate::transcript::{ShownGame, ShownMove};

/// The most moves times cells in a game under review, since any move may need a whole analysis.
const MOST_WORK: usize = 500_000_000;

const MOST_REMEMBERED: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    First,
    Safe,
    /// A guess, with no safe cell.
    Forced,
    /// A guess, though a safe cell existed.
    Needless,
    /// The cell was provably a mine.
    Mine,
}

/// An opening or a chord.
#[derive(Debug, PartialEq)]
pub struct Judged {
    /// The cell that was named.
    pub cell: Cell,
    /// Of the cells that the move stepped on, the likeliest to be a mine. The verdict is about it.
    pub riskiest: Cell,
    pub verdict: Verdict,
    pub risk: Chance,
    pub least_risk: Chance,
    pub is_fatal: bool,
    /// What was visible, if the move was a mistake.
    pub mistake: Option<Position>,
}

#[derive(Debug, PartialEq)]
pub struct Review {
    pub moves: Vec<Judged>,
    /// Whether every analysis was.
    pub exact: bool,
    /// The cells that the last analysis proved safe, and that therefore still are.
    safe: HashSet<Cell>,
}

impl Review {
    pub fn of_game(game: &Game) -> Result<Self, FileError> {
        let openings = game.moves().iter().filter(|made| !matches!(made, Move::Flag(_)));
        let mut review =
            Self::new(openings.map(|made| made.cells().len()).sum(), game.level().size().area())?;
        let mut board = Board::new(game.board().layout().clone());
        for made in game.moves() {
            for &cell in made.cells() {
                let (opens, step): (_, fn(&mut Board, Cell) -> _) = match made {
                    Move::Open(_) => (vec![cell], Board::open),
                    Move::Chord(_) => (board.around(cell, Cover::Closed), Board::chord),
                    Move::Flag(_) => (Vec::new(), Board::toggle_flag),
                };
                review.add(cell, &opens, || board.position()).map_err(FileError::whole)?;
                step(&mut board, cell).map_err(FileError::whole)?;
            }
        }
        if let Some(last) = review.moves.last_mut() {
            last.is_fatal = matches!(board.outcome(), Outcome::Lost(_));
        }
        if let Some(first) = review.moves.first_mut()
            && was_promised_safe(first, &game.origin)
        {
            first.risk = Chance::SAFE;
            first.least_risk = Chance::SAFE;
        }
        Ok(review)
    }

    pub fn of_transcript(ShownGame { moves, .. }: ShownGame) -> Result<Self, FileError> {
        let area = moves.first().map_or(0, |first| first.before.size.area());
        let mut review = Self::new(moves.len(), area)?;
        for ShownMove { line, before, cell, opens, is_fatal } in moves {
            review.add(cell, &opens, || before).map_err(|error| FileError::at(line, error))?;
            if let Some(last) = review.moves.last_mut() {
                last.is_fatal = is_fatal;
            }
        }
        Ok(review)
    }

    fn new(moves: usize, area: usize) -> Result<Self, FileError> {
        if moves.saturating_mul(area) > MOST_WORK {
            let most = MOST_WORK / area;
            let cause = format!(
                "the game has {moves} moves, and a review of this board takes at most {most}"
            );
            return Err(FileError::whole(cause));
        }
        Ok(Self { moves: Vec::new(), exact: true, safe: HashSet::new() })
    }

    /// Judges a move, unless it `opens` nothing. Most moves need no look at the position `before`.
    fn add(
        &mut self,
        cell: Cell,
        opens: &[Cell],
        before: impl FnOnce() -> Position,
    ) -> Result<(), Contradiction> {
        let Some(&riskiest) = opens.first() else { return Ok(()) };
        let mut judged = Judged {
            cell,
            riskiest,
            verdict: Verdict::Safe,
            risk: Chance::SAFE,
            least_risk: Chance::SAFE,
            is_fatal: false,
            mistake: None,
        };
        if !opens.iter().all(|cell| self.safe.contains(cell)) {
            self.analyse(&mut judged, opens, before())?;
        }
        self.moves.push(judged);
        Ok(())
    }

    fn analyse(
        &mut self,
        judged: &mut Judged,
        opens: &[Cell],
        before: Position,
    ) -> Result<(), Contradiction> {
        let odds = Odds::of(&before)?;
        self.exact &= odds.is_exact();
        self.safe = odds.cells_with(Chance::SAFE).take(MOST_REMEMBERED).collect();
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
            _ if before.is_untouched() => Verdict::First,
            (Chance::SAFE, _) => Verdict::Safe,
            (Chance::MINE, _) => Verdict::Mine,
            (_, Chance::SAFE) => Verdict::Needless,
            _ => Verdict::Forced,
        };
        if matches!(judged.verdict, Verdict::Mine | Verdict::Needless) {
            judged.mistake = Some(before);
        }
        Ok(())
    }

    pub fn count(&self, verdict: Verdict) -> usize {
        self.moves.iter().filter(|judged| judged.verdict == verdict).count()
    }
}

/// Whether the `first` move owed nothing to luck: the mines were laid around it, or the board came
/// with that start.
fn was_promised_safe(first: &Judged, origin: &Origin) -> bool {
    match origin {
        Origin::Dealt(deal) => deal.start != Start::Any,
        Origin::File { first: given, .. } => *given == Some(first.cell) && !first.is_fatal,
        Origin::Listed => false,
    }
}
