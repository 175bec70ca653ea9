//! One person fires until the enemy fleet is sunk.

use std::io;

use super::entry::{self, Order};
use super::stop::Stop;
use super::view;
use crate::console::Console;
use crate::console::text::excerpt;
use crate::naval::computer::Computer;
use crate::naval::fleet::Fleet;
use crate::naval::shots::Shots;
use crate::naval::wording;

/// Gives the number of shots that it took. The `adviser` answers `dica`.
pub fn fire(
    console: &mut Console,
    player: usize,
    enemy: Fleet,
    mut adviser: Computer,
) -> Result<usize, Stop> {
    let lang = console.settings.lang;
    let mut shots = Shots::new(enemy.carrier());
    let prompt = |shots: &Shots| wording::shot_prompt(lang, player, shots.fired().len() + 1);
    console.print(wording::start_firing(lang, player))?;
    show(console, &shots)?;
    loop {
        console.prompt(&prompt(&shots))?;
        let line = console.read()?.ok_or(Stop::InputEnded)?;
        let command = entry::command(&line);
        let several =
            command.is_none() && !line.too_long && entry::attempts(line.content()).nth(1).is_some();
        if !several {
            console.echo(&line.text)?;
        }
        match command {
            Some(Order::Quit) => return Err(Stop::Quit),
            Some(Order::Help) => console.print(wording::firing_help(lang))?,
            Some(Order::Hint) => {
                let square = adviser.aim(&shots).expect("a ship is afloat");
                console.print(wording::hint(lang, square))?;
            }
            None if !line.too_long => {
                for (index, attempt) in entry::attempts(line.content()).enumerate() {
                    if index > 0 {
                        console.prompt(&prompt(&shots))?;
                    }
                    if several {
                        console.echo(&attempt)?;
                    }
                    shoot(console, &mut shots, enemy, &attempt)?;
                    if shots.afloat().is_empty() {
                        return Ok(shots.fired().len());
                    }
                }
            }
            _ => console.print(wording::not_a_square(lang, &excerpt(&line.text)))?,
        }
    }
}

fn shoot(console: &mut Console, shots: &mut Shots, enemy: Fleet, attempt: &str) -> io::Result<()> {
    let lang = console.settings.lang;
    let Some(square) = entry::square(attempt) else {
        return console.print(wording::not_a_square(lang, &excerpt(attempt)));
    };
    let Some(report) = shots.fire(enemy, square) else {
        return console.print(wording::repeated(lang, square));
    };
    console.print(wording::report(lang, square, report))?;
    show(console, shots)
}

fn show(console: &mut Console, shots: &Shots) -> io::Result<()> {
    view::shots(console, shots)?;
    console.print(wording::afloat(console.settings.lang, &shots.afloat()))
}
