//! Every sentence that Campo Minado says, in Portuguese and in English, all in plain ASCII.

pub mod check;
pub mod game;
pub mod hint;
pub mod play;

use crate::console::Lang;

/// A formatted number with the language's decimal mark.
fn decimal(lang: Lang, number: String) -> String {
    if lang == Lang::Pt { number.replace('.', ",") } else { number }
}
