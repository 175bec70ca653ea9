//! One player places a fleet.

use super::entry::{self, Order};
use super::stop::Stop;
use super::view;
use crate::console::text::excerpt;
use crate::console::{Console, Lang, Line};
use crate::naval::fleet::{Draft, Fleet};
use crate::naval::ship::{self, Carrier};
use crate::naval::wording;
use crate::random::Random;

pub fn place(
    console: &mut Console,
    player: usize,
    carrier: Carrier,
    random: &mut Random,
) -> Result<Fleet, Stop> {
    let lang = console.settings.lang;
    let mut draft = Draft::new(carrier);
    console.print(wording::start_placing(lang, player, carrier))?;
    show(console, &draft)?;
    loop {
        console.prompt(&wording::ship_prompt(lang, player))?;
        let line = console.read()?.ok_or(Stop::InputEnded)?;
        console.echo(&line.text)?;
        let change = match entry::command(&line) {
            Some(Order::Quit) => return Err(Stop::Quit),
            Some(Order::Done) => match Fleet::new(draft.ships(), carrier) {
                Ok(fleet) => return Ok(fleet),
                Err(faults) => Err(wording::fault(lang, &faults[0])),
            },
            Some(Order::Help) => Err(wording::placing_help(lang)),
            Some(Order::Random) if draft.complete(random) => Ok(()),
            Some(Order::Random) => Err(wording::cannot_complete(lang)),
            Some(Order::Remove(text)) => remove(lang, &mut draft, text),
            Some(Order::Hint) | None => add(lang, &mut draft, &line),
        };
        match change {
            Ok(()) => show(console, &draft)?,
            Err(reply) => console.print(reply)?,
        }
    }
}

fn add(lang: Lang, draft: &mut Draft, line: &Line) -> Result<(), String> {
    if line.too_long {
        return Err(wording::not_a_square(lang, &excerpt(&line.text)));
    }
    draft.add(entry::ship(lang, line.content())?).map_err(|fault| wording::fault(lang, &fault))
}

fn remove(lang: Lang, draft: &mut Draft, text: &str) -> Result<(), String> {
    let attempts: Vec<String> = entry::attempts(text).take(2).collect();
    let square = if let [only] = &attempts[..] { entry::square(only) } else { None };
    let square = square.ok_or_else(|| wording::not_a_square(lang, &excerpt(text)))?;
    draft.remove(square).then_some(()).ok_or_else(|| wording::nothing_to_remove(lang, square))
}

fn show(console: &mut Console, draft: &Draft) -> std::io::Result<()> {
    view::fleet(console, draft.ships().iter().copied().collect())?;
    console.print(wording::still_to_place(console.settings.lang, &ship::missing(draft.ships())))
}
