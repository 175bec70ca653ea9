//! The one table of the rules, as reports and `--cost` give them.

use crate::console::Lang;

/// A rule that a program is held to. `docs/grading.md` says what each requires.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    Frame,
    Wording,
    Restam,
    Numbers,
    MineCount,
    Opening,
    Cascade,
    OpenCells,
    Repeat,
    OffBoard,
    Boom,
    Ending,
    Random,
    Crash,
    Hang,
    Index,
    Unset,
    MinesShown,
    Sizes,
    Input,
    Answer,
    Build,
    Limit,
    NoGame,
    Run,
}

/// How much the grader can do with a rule. Each scope includes all that is said of the later ones.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Scope {
    /// One recorded game can put it to the test.
    Game,
    /// `grade` puts it to the test, and says so if it could not.
    Tested,
    /// Breaking it has a cost, which the teacher may set.
    Costed,
    /// The rule only names what happened. Any cost is another rule's.
    Named,
}

/// Each rule with its scope, its name, and its title in Portuguese and in English.
#[rustfmt::skip]
const TABLE: [(Rule, Scope, &str, &str, &str); 25] = {
    use {Scope::*, Rule::*};
    [
        (Frame,      Game,   "frame",       "desenho do tabuleiro",        "the board's frame"),
        (Wording,    Tested, "wording",     "texto das mensagens",         "the messages' wording"),
        (Restam,     Game,   "restam",      "contagem de posições livres", "the count of free cells"),
        (Numbers,    Game,   "numbers",     "números errados",             "wrong numbers"),
        (MineCount,  Game,   "mine-count",  "quantidade de minas",         "the number of mines"),
        (Opening,    Game,   "opening",     "abertura da posição",         "opening a cell"),
        (Cascade,    Game,   "cascade",     "abertura em cascata",         "the cascade"),
        (OpenCells,  Game,   "open-cells",  "posição aberta que muda",     "an open cell that changes"),
        (Repeat,     Game,   "repeat",      "chute repetido",              "a repeated guess"),
        (OffBoard,   Game,   "off-board",   "limites do tabuleiro",        "the board's bounds"),
        (Boom,       Game,   "boom",        "explosão da mina",            "the mine's explosion"),
        (Ending,     Game,   "ending",      "fim do jogo",                 "the end of the game"),
        (Random,     Tested, "random",      "sorteio das minas",           "the draw of the mines"),
        (Crash,      Tested, "crash",       "programa quebra",             "the program crashes"),
        (Hang,       Tested, "hang",        "programa trava",              "the program hangs"),
        (Index,      Costed, "index",       "índice fora do vetor",        "an index out of bounds"),
        (Unset,      Costed, "unset",       "variável sem valor inicial",  "a variable that was never set"),
        (MinesShown, Costed, "mines-shown", "minas à mostra",              "mines on view"),
        (Sizes,      Costed, "sizes",       "outros tamanhos de tabuleiro", "other sizes of board"),
        (Input,      Costed, "input",       "recusa dados válidos",        "valid answers refused"),
        (Answer,     Costed, "answer",      "jogo incompleto",             "an unfinished game"),
        (Build,      Costed, "build",       "não compila",                 "it does not compile"),
        (Limit,      Named,  "limit",       "passa de um limite",          "it passes a limit"),
        (NoGame,     Costed, "no-game",     "não mostra um jogo",          "it shows no game"),
        (Run,        Named,  "run",         "não pôde ser executado",      "it could not be run"),
    ]
};

impl Rule {
    /// The rules whose scope includes this one, in the order of a report.
    pub fn all(scope: Scope) -> impl Iterator<Item = Self> + Clone {
        TABLE.iter().filter(move |row| row.1 <= scope).map(|row| row.0)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all(Scope::Named).find(|rule| rule.name().eq_ignore_ascii_case(name))
    }

    /// Whether this rule's scope includes the given one.
    pub fn has(self, scope: Scope) -> bool {
        TABLE[self as usize].1 <= scope
    }

    /// The name in reports and in `--cost`.
    pub fn name(self) -> &'static str {
        TABLE[self as usize].2
    }

    /// What the rule is about, as a phrase for a student.
    pub fn title(self, lang: Lang) -> &'static str {
        let (.., portuguese, english) = TABLE[self as usize];
        if lang.is_english() { english } else { portuguese }
    }
}

#[test]
fn the_table_is_in_order_and_the_manual_has_every_rule() {
    for (index, rule) in Rule::all(Scope::Named).enumerate() {
        assert_eq!(rule as usize, index);
        let row = format!("\n| `{}` |", rule.name());
        assert!(include_str!("../../docs/grading.md").contains(&row), "{rule:?}");
    }
}
