//! One person fires until the enemy fleet is sunk.

use std::io;

use super::entry::{self, Instruction, Unanswered};
use super::view;
use crate::console::{Console, Line};
use crate::naval::computer::Computer;
use crate::naval::fleet::Fleet;
use crate::naval::shots::Shots;
use crate::naval::wording;

/// `to_beat` is the other player's count, if they have fired. The `adviser` answers `dica`.
pub fn fire(
    console: &mut Console,
    player: usize,
    enemy: Fleet,
    to_beat: Option<usize>,
    mut adviser: Computer,
) -> Result<Shots, Unanswered> {
    let lang = console.settings.lang;
    let mut turn = Attack { player, enemy, to_beat, shots: Shots::new(enemy.carrier()) };
    console.print(wording::start_firing(lang, player))?;
    turn.show(console)?;
    while !turn.is_over() {
        turn.prompt(console)?;
        let line = console.read()?.ok_or(Unanswered::InputEnded)?;
        console.echo(&line.text)?;
        match entry::command(&line) {
            None if !line.too_long => turn.volley(console, &line)?,
            Some(Instruction::Quit) => return Err(Unanswered::Quit),
            Some(Instruction::Help) => console.print(wording::firing_help(lang))?,
            Some(Instruction::Hint) => {
                let square = adviser.aim(&turn.shots).expect("a ship is afloat");
                console.print(wording::hint(lang, square))?;
            }
            _ => console.print(wording::not_a_square(lang, &line.text))?,
        }
    }
    Ok(turn.shots)
}

struct Attack {
    player: usize,
    enemy: Fleet,
    to_beat: Option<usize>,
    shots: Shots,
}

impl Attack {
    /// Fires a line's shots, and draws one grid for them all.
    fn volley(&mut self, console: &mut Console, line: &Line) -> io::Result<()> {
        let mut has_fired = false;
        for attempt in entry::attempts(line.content()) {
            has_fired |= self.shoot(console, &attempt)?;
            if self.is_over() {
                break;
            }
        }
        if has_fired { self.show(console) } else { Ok(()) }
    }

    /// Says whether the shot counted.
    fn shoot(&mut self, console: &mut Console, attempt: &str) -> io::Result<bool> {
        let lang = console.settings.lang;
        let Some(square) = entry::square(attempt) else {
            console.print(wording::not_a_square(lang, attempt))?;
            return Ok(false);
        };
        let impact = self.shots.fire(self.enemy, square);
        console.print(match impact {
            Some(impact) => wording::report(lang, square, impact),
            None => wording::repeated(lang, square),
        })?;
        Ok(impact.is_some())
    }

    fn is_over(&self) -> bool {
        self.shots.afloat().is_empty()
    }

    fn prompt(&self, console: &mut Console) -> io::Result<()> {
        let shot = self.shots.fired().len() + 1;
        console.prompt(&wording::shot_prompt(console.settings.lang, self.player, shot))
    }

    fn show(&self, console: &mut Console) -> io::Result<()> {
        let lang = console.settings.lang;
        view::shots(console, &self.shots)?;
        console.print(wording::afloat(lang, &self.shots.afloat()))?;
        match self.to_beat.filter(|_| !self.is_over()) {
            Some(count) => console.print(wording::to_beat(lang, count, self.shots.fired().len())),
            None => Ok(()),
        }
    }
}
