//! A whole game: both players place, both fire, and the result is shown.

mod aloud;
mod entry;
mod firing;
mod placing;
mod sea;
mod view;

use std::io;

use entry::EarlyExit;
use firing::{Attack, Home, Turn};
use sea::Sea;

use super::computer::{Computer, Skill};
use super::fleet::Fleet;
use super::ship::Carrier;
use super::shots::Shots;
use super::wording::{self, ending as text};
use crate::console::Console;
use crate::random::Random;

/// The settings of one game.
pub struct Match {
    /// Each player's fleet, if a file gave it. That player then skips placing.
    pub fleets: [Option<Fleet>; 2],
    /// The skill of player 2, if that is the computer.
    pub computer: Option<Skill>,
    pub carrier: Carrier,
    pub seed: u64,
}

impl Match {
    pub fn run(&self, console: &mut Console) -> io::Result<()> {
        match self.play(console) {
            Ok(()) => Ok(()),
            Err(EarlyExit::Quit) => console.quit(),
            Err(EarlyExit::InputEnded) => console.input_ended(),
            Err(EarlyExit::Failed(error)) => Err(error),
        }
    }

    fn play(&self, console: &mut Console) -> Result<(), EarlyExit> {
        let lang = console.settings.lang;
        let welcome = wording::welcome(lang, self.computer.is_some());
        console.print(&welcome)?;
        let fleets = [self.fleet(console, 1, &welcome)?, self.fleet(console, 2, &welcome)?];
        let home = if self.computer.is_some() { Home::Afloat(fleets[0]) } else { Home::Secret };
        let first = Attack::new(1, fleets[1], home).run(console, self.brain(1, Skill::Hard))?;
        let second = match self.computer {
            Some(skill) => {
                Turn { shots: self.computers_turn(console, skill, fleets[0])?, hints: 0 }
            }
            None => Attack::new(2, fleets[0], Home::Sunk(first.shots.fired().len()))
                .run(console, self.brain(2, Skill::Hard))?,
        };
        let names = [1, 2].map(|player| self.name(console, player));
        let shots = [first.shots.fired().len(), second.shots.fired().len()];
        console.print(text::result(lang, &names, shots))?;
        console.print(text::hints_taken(lang, &names, [first.hints, second.hints]))?;
        if lang.spoken {
            for (name, fleet) in names.iter().zip(fleets) {
                console.print(text::fleet_aloud(lang, name, fleet.squares()))?;
            }
        } else {
            view::ending(console, &names, [&second.shots, &first.shots])?;
        }
        Ok(())
    }

    fn name(&self, console: &Console, player: usize) -> String {
        let is_the_computer = player == 2 && self.computer.is_some();
        wording::name(console.settings.lang, player, is_the_computer)
    }

    /// Gets a player's fleet: from a file, at random, or by asking. A private screen covers the
    /// `welcome`, so it is printed there again.
    fn fleet(
        &self,
        console: &mut Console,
        player: usize,
        welcome: &str,
    ) -> Result<Fleet, EarlyExit> {
        // Each fleet has its own generator, so none shifts another.
        let mut random = Random::nth(self.seed, player as u64);
        let fleet = match (self.fleets[player - 1], self.computer) {
            (Some(fleet), _) => fleet,
            (None, Some(_)) if player == 2 => Fleet::random(self.carrier, &mut random),
            (None, None) if console.settings.terminal => {
                placing::place_unseen(console, welcome, player, self.carrier, &mut random)?
            }
            (None, _) => placing::place(console, player, self.carrier, &mut random)?,
        };
        console
            .print(wording::fleet_accepted(console.settings.lang, &self.name(console, player)))?;
        Ok(fleet)
    }

    /// The computer that fires or gives hints in a player's turn. Each turn has its own random
    /// generator.
    fn brain(&self, player: usize, skill: Skill) -> Computer {
        Computer::new(skill, Random::nth(self.seed, 2 + player as u64))
    }

    fn computers_turn(
        &self,
        console: &mut Console,
        skill: Skill,
        enemy: Fleet,
    ) -> io::Result<Shots> {
        let turn = self.brain(2, skill).sink(enemy);
        let mut shots = Shots::new(self.carrier);
        for &(square, _) in &turn {
            shots.fire(enemy, square);
        }
        if console.settings.lang.spoken {
            console.print(text::turn_aloud(console.settings.lang, &turn))?;
        } else {
            console.print(text::computer_fires(console.settings.lang))?;
            view::turn(console, &turn)?;
            view::grid(console, &Sea::enemy(&shots))?;
        }
        Ok(shots)
    }
}
