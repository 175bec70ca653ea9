//! Finding a position for a drill, by playing small games until one needs the topic.

use super::topic::Topic;
use crate::board::{Cell, Digit, Layout, Level, Position};
use crate::generate::Start;
use crate::random::Random;
use crate::solver::{At, Chance, Hint, Knowledge, Odds, State};

/// A position in which to find a safe cell.
pub struct Exercise {
    pub topic: Topic,
    /// The position, with its obvious mines flagged.
    pub position: Position,
    pub odds: Odds,
}

impl Exercise {
    /// A position in which the topic proves a safe cell, and nothing easier does.
    pub fn new(topic: Topic, random: &mut Random) -> Self {
        loop {
            if let Some(exercise) = Self::from_a_game(topic, random) {
                return exercise;
            }
        }
    }

    /// Plays by the easiest reasoning, as a person would, until the topic or a guess is needed.
    fn from_a_game(topic: Topic, random: &mut Random) -> Option<Self> {
        let mut game = Practice::new(random);
        if topic == Topic::AllSafe {
            game.open_obvious(random.below(4));
        } else {
            game.open_obvious(usize::MAX);
        }
        while !game.known.is_cleared() {
            // Most games never show the longer patterns, and those are passed through cheaply.
            if topic.shape().is_some_and(|shape| !game.known.shows(shape)) {
                game.open_by_a_pair(random)?;
            } else {
                let position = game.position();
                let odds = Odds::of(&position).ok()?;
                odds.cells_with(Chance::SAFE).next()?;
                let hint = Hint::new(&position, &odds);
                let exercise = Self { topic, position, odds };
                if exercise.is_fit(&hint) {
                    return Some(exercise);
                }
                game.open(game.known.at(hint.cell()?));
            }
            game.open_obvious(usize::MAX);
        }
        None
    }

    /// Whether the position needs exactly this topic, and a lucky guess is unlikely to be right.
    fn is_fit(&self, hint: &Hint) -> bool {
        let unflagged = self.odds.closed().count() - self.position.flags.len();
        let rewards_luck = 2 * self.odds.cells_with(Chance::SAFE).count() > unflagged;
        !rewards_luck
            && hint.technique() == Some(self.topic.technique())
            && Topic::of(&hint.steps) == self.topic
            && Topic::of(&hint.told) == self.topic
            && (self.topic != Topic::MineCount || self.odds.needs_total())
    }
}

/// A small game that is played to find an exercise. Only its obvious mines are ever known.
struct Practice {
    layout: Layout,
    known: Knowledge,
}

impl Practice {
    /// A board of 6 to 9 a side, about as dense as the standard levels, opened at a 0.
    fn new(random: &mut Random) -> Self {
        let rows = 6 + random.below(4);
        let cols = 6 + random.below(4);
        let mines = rows * cols * (15 + random.below(9)) / 100;
        let level = Level::of([rows, cols, mines]).expect("the mines fit");
        let first = Cell::new(1 + random.below(rows), 1 + random.below(cols));
        let layout = Layout::random(level, &Start::Open.spared(level, first), random);
        let mut game = Self { layout, known: Knowledge::closed(level) };
        game.open(game.known.at(first));
        game
    }

    /// Opens a free cell, and floods from a 0.
    fn open(&mut self, at: At) {
        if self.known.state(at) != State::Unknown {
            return;
        }
        let number = self.layout.number(self.known.cell(at)).expect("the cell is free");
        self.known.open(at, number);
        if number == 0 {
            self.known.unknown_around(at).for_each(|near| self.open(near));
        }
    }

    /// Flags the mines that single numbers show, and opens around the numbers that have all their
    /// mines. It opens for at most so many `rounds`.
    fn open_obvious(&mut self, mut rounds: usize) {
        loop {
            let filled = self.around_clues(|need, room| need == room);
            filled.into_iter().for_each(|at| self.known.settle(at, State::Mine));
            self.known.tidy();
            let safe = self.around_clues(|need, _| need == 0);
            if safe.is_empty() || rounds == 0 {
                return;
            }
            safe.into_iter().for_each(|at| self.open(at));
            rounds -= 1;
        }
    }

    /// The unknown neighbours of the clues whose need and room pass the test.
    fn around_clues(&self, test: fn(usize, usize) -> bool) -> Vec<At> {
        let known = &self.known;
        let passes = |&at: &At| test(known.site(at).need as usize, known.site(at).unknown.len());
        known.clues().filter(passes).flat_map(|at| known.unknown_around(at)).collect()
    }

    /// Opens one cell that two numbers prove safe, if there is one.
    fn open_by_a_pair(&mut self, random: &mut Random) -> Option<()> {
        let pairs = self.known.decisive_pairs();
        let safe: Vec<At> =
            pairs.iter().flat_map(|pair| self.known.members(pair.y, pair.only_y)).collect();
        self.open(random.pick(&safe)?);
        Some(())
    }

    fn position(&self) -> Position {
        let mut position = Position::closed(self.layout.level());
        for cell in self.known.cells(self.known.all_in(State::Open)) {
            position.numbers[position.size.index(cell)] = self.layout.number(cell).map(Digit::new);
        }
        position.flags = self.known.cells(self.known.all_in(State::Mine));
        position
    }
}
