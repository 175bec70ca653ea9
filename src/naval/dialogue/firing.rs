//! One person fires until the enemy fleet is sunk.

use std::io;

use super::aloud::Area;
use super::entry::{self, EarlyExit, Instruction};
use super::sea::Sea;
use super::view;
use crate::console::{Console, Line};
use crate::naval::computer::Computer;
use crate::naval::fleet::Fleet;
use crate::naval::grid::Squares;
use crate::naval::shots::Shots;
use crate::naval::wording::{self, firing as text};

/// What the person who fires may be told of their own sea.
pub enum Home {
    /// The other person has yet to fire at it, and shares the screen.
    Secret,
    /// The computer has yet to fire at it.
    Afloat(Fleet),
    /// The other person has sunk it, with so many shots.
    Sunk(usize),
}

/// What a player did in their turn.
pub struct Turn {
    pub shots: Shots,
    /// How many times the player typed `dica`.
    pub hints: usize,
}

/// One person's turn, from the first shot until the enemy fleet is sunk.
pub struct Attack {
    player: usize,
    enemy: Fleet,
    home: Home,
    shots: Shots,
}

impl Attack {
    pub fn new(player: usize, enemy: Fleet, home: Home) -> Self {
        Self { player, enemy, home, shots: Shots::new(enemy.carrier()) }
    }

    /// Plays the turn. The `adviser` answers `dica`.
    pub fn run(mut self, console: &mut Console, mut adviser: Computer) -> Result<Turn, EarlyExit> {
        let mut hints = 0;
        let lang = console.settings.lang;
        console.print(text::start_firing(lang, self.player))?;
        self.show(console, true)?;
        while !self.is_over() {
            console.prompt(&text::shot_prompt(lang, self.player, self.shots.fired().len() + 1))?;
            let line = console.read_answer()?.ok_or(EarlyExit::InputEnded)?;
            console.echo(&line.text)?;
            match (entry::command(&line), Area::parse(&line)) {
                (_, Some(part)) => {
                    console.print(part.of_the_enemy(lang, &Sea::enemy(&self.shots)))?
                }
                (Some(Instruction::Quit), _) => return Err(EarlyExit::Quit),
                (Some(Instruction::Help), _) => console.print(text::firing_help(lang))?,
                (Some(Instruction::Rules), _) => console.print(wording::rules(lang))?,
                (Some(Instruction::Board), _) if !lang.spoken => self.show(console, true)?,
                (Some(Instruction::Board | Instruction::Counts), _) => self.counts(console)?,
                (Some(Instruction::Hint), _) => {
                    let square = adviser.aim(&self.shots).expect("a ship is afloat");
                    console.print(text::hint(lang, square))?;
                    hints += 1;
                }
                (None, _) if !line.too_long => self.volley(console, &line)?,
                _ => console.print(wording::not_a_square(lang, &line.text))?,
            }
        }
        Ok(Turn { shots: self.shots, hints })
    }

    /// Fires a line's shots, and draws one grid for them all.
    fn volley(&mut self, console: &mut Console, line: &Line) -> io::Result<()> {
        let before = self.shots.clone();
        for attempt in entry::attempts(line.content()) {
            self.shoot(console, &attempt)?;
            if self.is_over() {
                break;
            }
        }
        if self.shots == before {
            return Ok(());
        }
        let has_sunk = self.shots.sunk() != before.sunk();
        self.show(console, has_sunk)?;
        let has_just_lost = self.to_beat().is_some_and(|count| {
            (before.fired().len() + 1..=self.shots.fired().len()).contains(&count)
        });
        if has_just_lost && !has_sunk { self.standing(console) } else { Ok(()) }
    }

    fn shoot(&mut self, console: &mut Console, attempt: &str) -> io::Result<()> {
        let lang = console.settings.lang;
        let Some(square) = entry::square(attempt) else {
            return console.print(wording::not_a_square(lang, attempt));
        };
        console.print(match self.shots.fire(self.enemy, square) {
            Some(impact) => text::report(lang, square, impact),
            None => text::repeated(lang, square),
        })
    }

    fn is_over(&self) -> bool {
        self.shots.afloat().is_empty()
    }

    /// How many shots the other person took, if they have had their turn.
    fn to_beat(&self) -> Option<usize> {
        if let Home::Sunk(shots) = self.home { Some(shots) } else { None }
    }

    fn show(&self, console: &mut Console, with_the_fleet: bool) -> io::Result<()> {
        if !console.settings.lang.spoken {
            view::grid(console, &Sea::enemy(&self.shots))?;
        }
        if with_the_fleet {
            console.print(text::afloat(console.settings.lang, &self.shots.afloat()))?;
            self.standing(console)?;
        }
        Ok(())
    }

    /// Tells the second player how their shots compare with the first player's.
    fn standing(&self, console: &mut Console) -> io::Result<()> {
        if self.is_over() {
            return Ok(());
        }
        let Some(count) = self.to_beat() else { return Ok(()) };
        console.print(text::to_beat(console.settings.lang, count, self.shots.fired().len()))
    }

    fn counts(&self, console: &mut Console) -> io::Result<()> {
        let lang = console.settings.lang;
        console.print(text::shots_so_far(lang, self.shots.fired().len(), self.shots.wounds()))?;
        console.print(text::afloat(lang, &self.shots.afloat()))?;
        match self.home {
            Home::Secret => console.print(text::own_sea_is_secret(lang)),
            Home::Afloat(fleet) => {
                let ships: Vec<Squares> = fleet.squares().pieces().collect();
                console.print(wording::own_ships(lang, &ships))
            }
            Home::Sunk(_) => self.standing(console),
        }
    }
}
