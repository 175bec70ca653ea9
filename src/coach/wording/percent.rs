//! A chance, as every sentence gives it.

use crate::console::Lang;
use crate::console::lang::decimal;
use crate::solver::Chance;

/// A chance to a tenth of a percent, never rounded to certainty.
pub fn percent(lang: Lang, chance: Chance) -> String {
    let text = match 100.0 * chance.get() {
        percent if chance.is_certain() => format!("{percent}%"),
        ..0.05 => "<0.1%".into(),
        99.95.. => ">99.9%".into(),
        percent => format!("{percent:.1}%"),
    };
    decimal(lang, text)
}
