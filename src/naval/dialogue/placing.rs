//! One player places a fleet.

use super::aloud::Area;
use super::entry::{self, EarlyExit, Instruction};
use super::sea::Sea;
use super::view;
use crate::console::{Console, Lang, Line, terminal};
use crate::naval::fleet::{Draft, Fault, Fleet};
use crate::naval::ship::{self, Carrier};
use crate::naval::wording::{self, placing as text};
use crate::random::Random;

/// Like [`place`], but where the other player can neither see the fleet nor scroll back to it. If
/// the terminal cannot hide it, the players are warned.
pub fn place_unseen(
    console: &mut Console,
    welcome: &str,
    player: usize,
    carrier: Carrier,
    random: &mut Random,
) -> Result<Fleet, EarlyExit> {
    let lang = console.settings.lang;
    if lang.spoken || !terminal::has_alternate_screen() {
        console.print(text::cannot_hide(lang))?;
        return place(console, player, carrier, random);
    }
    let prompt = text::ship_prompt(lang, player);
    console.in_private(&prompt, |console| {
        console.print(welcome)?;
        place(console, player, carrier, random)
    })?
}

/// Asks for ships until the player confirms a whole fleet.
pub fn place(
    console: &mut Console,
    player: usize,
    carrier: Carrier,
    random: &mut Random,
) -> Result<Fleet, EarlyExit> {
    let lang = console.settings.lang;
    let mut draft = Draft::new(carrier);
    // Each earlier draft, and whether `aleatorio` is what changed it.
    let mut history: Vec<(Draft, bool)> = Vec::new();
    console.print(text::start_placing(lang, player, carrier))?;
    show(console, &draft)?;
    loop {
        console.prompt(&text::ship_prompt(lang, player))?;
        let line = console.read_answer()?.ok_or(EarlyExit::InputEnded)?;
        console.echo(&line.text)?;
        if let Some(part) = Area::parse(&line) {
            console.print(part.of_ones_own(lang, &sea(&draft)))?;
            continue;
        }
        let instruction = entry::command(&line);
        let before = draft.clone();
        let change = match instruction {
            Some(Instruction::Quit) => return Err(EarlyExit::Quit),
            Some(Instruction::Done) => match Fleet::new(draft.ships(), carrier) {
                Ok(fleet) => return Ok(fleet),
                Err(faults) => Err(text::fault(lang, &faults[0])),
            },
            Some(Instruction::Board) => Ok(()),
            Some(Instruction::Counts) => Err(counts(lang, &draft)),
            Some(Instruction::Rules) => Err(wording::rules(lang)),
            Some(Instruction::Help) => Err(text::placing_help(lang)),
            Some(Instruction::Random) => {
                // Asked again, it draws around the ships that were there before the first time.
                if let Some((chosen, _)) =
                    history.iter().rev().take_while(|(_, drawn)| *drawn).last()
                {
                    draft = chosen.clone();
                }
                if draft.complete(random) { Ok(()) } else { Err(text::cannot_complete(lang)) }
            }
            Some(Instruction::Clear) => {
                draft = Draft::new(carrier);
                Ok(())
            }
            Some(Instruction::Undo) => match history.pop() {
                Some((earlier, _)) => {
                    draft = earlier;
                    Ok(())
                }
                None => Err(text::nothing_to_undo(lang)),
            },
            Some(Instruction::Remove(text)) => remove(lang, &mut draft, text),
            Some(Instruction::Hint) | None => add(lang, &mut draft, &line),
        };
        if draft != before && !matches!(instruction, Some(Instruction::Undo)) {
            history.push((before, matches!(instruction, Some(Instruction::Random))));
        }
        match change {
            Ok(()) => show(console, &draft)?,
            Err(reply) => console.print(reply)?,
        }
    }
}

fn add(lang: Lang, draft: &mut Draft, line: &Line) -> Result<(), String> {
    if line.too_long {
        return Err(wording::not_a_square(lang, &line.text));
    }
    let ship = entry::ship(lang, line.content())?;
    draft.add(ship).map_err(|fault| match (&fault, ship.iter().collect::<Vec<_>>().as_slice()) {
        (Fault::Misshapen(..), &[from, to]) if entry::range(from, to).is_some() => {
            text::ends_need_a_dash(lang, from, to)
        }
        (Fault::Misshapen(..) | Fault::TooLong(_), _) if ship.pieces().count() > 1 => {
            text::one_at_a_time(lang)
        }
        _ => text::fault(lang, &fault),
    })
}

fn remove(lang: Lang, draft: &mut Draft, text: &str) -> Result<(), String> {
    let attempts: Vec<String> = entry::attempts(text).take(2).collect();
    let square = if let [only] = &attempts[..] { entry::square(only) } else { None };
    let square = square.ok_or_else(|| wording::not_a_square(lang, text))?;
    if draft.remove(square) { Ok(()) } else { Err(text::nothing_to_remove(lang, square)) }
}

fn sea(draft: &Draft) -> Sea {
    Sea::own(draft.ships().iter().copied().collect())
}

fn counts(lang: Lang, draft: &Draft) -> String {
    let missing = text::still_to_place(lang, &ship::missing(draft.ships()));
    match draft.ships() {
        [] => missing,
        ships => format!("{}\n{missing}", wording::own_ships(lang, ships)),
    }
}

fn show(console: &mut Console, draft: &Draft) -> std::io::Result<()> {
    let lang = console.settings.lang;
    if lang.spoken {
        return console.print(counts(lang, draft));
    }
    view::grid(console, &sea(draft))?;
    console.print(text::still_to_place(lang, &ship::missing(draft.ships())))
}
