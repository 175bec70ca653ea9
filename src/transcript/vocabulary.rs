//! What the words of a student's program are taken to mean, in Portuguese or in English.
//!
//! These are guesses. They may choose what to type or how to name a fault, and never cost a point.
//! Each test looks for fragments of words, in any letter case and with or without accents.

use crate::console::text::folded;

fn mentions(text: &str, fragments: &[&str]) -> bool {
    let text = folded(text);
    fragments.iter().any(|fragment| text.contains(fragment))
}

fn first_word(text: &str) -> &str {
    text.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty()).unwrap_or_default()
}

/// A number that a question of the set-up asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Asked {
    Rows,
    Columns,
    Mines,
    /// Not in the assignment, but many programs ask for one.
    Seed,
}

/// The numbers that a prompt asks for, in order. It may ask for rows, columns and mines at once.
pub fn asked(prompt: &str) -> Vec<Asked> {
    let prompt = folded(prompt);
    let words = prompt.split(|c: char| !c.is_alphabetic());
    let mut named: Vec<Asked> = words.clone().filter_map(subject).collect();
    // The n of "(s/n)" is not the columns.
    if named.is_empty() && !prompt.contains("/n") {
        named = words.filter_map(letter_of_the_assignment).collect();
    }
    if named.is_empty() && prompt.contains("dimensoes") {
        named = vec![Asked::Rows, Asked::Columns];
    }
    named.dedup();
    // Any other mention only explains the first, as in "mines (fewer than rows x columns)".
    let in_order = named.iter().zip([Asked::Rows, Asked::Columns, Asked::Mines]);
    named.truncate(in_order.take_while(|(named, next)| *named == next).count().max(1));
    named
}

fn subject(word: &str) -> Option<Asked> {
    match word.strip_suffix('s').unwrap_or(word) {
        "linha" | "row" | "altura" | "height" => Some(Asked::Rows),
        "coluna" | "column" | "col" | "largura" | "width" => Some(Asked::Columns),
        "mina" | "bomba" | "mine" | "bomb" => Some(Asked::Mines),
        "semente" | "seed" => Some(Asked::Seed),
        _ => None,
    }
}

fn letter_of_the_assignment(word: &str) -> Option<Asked> {
    match word {
        "m" => Some(Asked::Rows),
        "n" => Some(Asked::Columns),
        "z" => Some(Asked::Mines),
        _ => None,
    }
}

/// Whether a phrase could be some program's wording of the question for `subject`.
pub fn is_about(subject: Asked, text: &str) -> bool {
    match subject {
        Asked::Rows => mentions(text, &["linha", "row"]),
        Asked::Columns => mentions(text, &["col"]),
        Asked::Mines => mentions(text, &["de minas", "mines", "minas:", "minas?"]),
        Asked::Seed => mentions(text, &["semente", "seed"]),
    }
}

/// Whether a prompt asks for a row and a column, and offers no letter to type.
pub fn asks_for_a_guess(prompt: &str) -> bool {
    let mut words = prompt.split(|c: char| !c.is_alphabetic());
    let has_a_letter = words.any(|word| word.len() == 1 && !["a", "e", "o"].contains(&word));
    (is_the_usual_prompt(prompt) || asked(prompt).first() == Some(&Asked::Rows)) && !has_a_letter
}

pub fn asks_for_the_size(text: &str) -> bool {
    mentions(text, &["linha", "coluna", "rows"])
}

/// Whether `text` is the first of the three questions. No guess prompt can be taken for it.
pub fn opens_the_set_up(text: &str) -> bool {
    mentions(text, &["linhas", "number of rows", "rows:", "rows?"])
}

pub fn welcomes(text: &str) -> bool {
    mentions(text, &["vind", "welcome"])
}

pub fn asks_again(text: &str) -> bool {
    mentions(text, &["de novo", "novamente", "outr", "again", "another"])
}

fn asks_for_a_name(text: &str) -> bool {
    mentions(text, &["nome", "name"])
}

/// Whether a line with no punctuation still tells the player to type something.
pub fn asks_to_type(text: &str) -> bool {
    let verbs =
        ["digit", "inform", "insira", "entre com", "de o ", "qual", "quant", "enter", "tecl"];
    mentions(text, &verbs) || is_the_usual_prompt(text)
}

/// Whether the program wants only Enter.
pub fn is_a_pause(text: &str) -> bool {
    mentions(text, &["pression", "aperte", "tecl", "press ", "enter para", "enter to"])
        && !mentions(text, &["chute", "jogada", "guess", "linha", "numero"])
}

/// What to type at a `screen` that ends in a pause, a menu, a yes or no, or a question for the
/// player's name.
pub fn word_for(screen: &[&str]) -> Option<String> {
    let line = screen.last()?;
    let plain = match consent(line) {
        Some(yes) => Some(yes),
        None if is_a_pause(line) => Some(""),
        None => asks_for_a_name(line).then_some("Aluno"),
    };
    key_to_play(line)
        .or(plain.map(String::from))
        .or_else(|| screen.iter().find_map(|line| key_to_play(line)))
}

/// The word for yes that a question such as "Deseja continuar? (s/n)" takes. `None` for an offer of
/// another game, which is never wanted.
fn consent(text: &str) -> Option<&'static str> {
    let text = folded(text).replace(' ', "");
    if !mentions(&text, &["continu", "comec", "inici", "jogar", "pront", "start", "ready"])
        || asks_again(&text)
        || text.contains("novo")
    {
        return None;
    }
    [("s/n", "s"), ("sim/nao", "sim"), ("y/n", "y")]
        .into_iter()
        .find_map(|(choice, yes)| text.contains(choice).then_some(yes))
}

/// The key that a line of a menu gives for starting a game or a move, as in "1 - Jogar" or "(j)
/// para jogar".
fn key_to_play(line: &str) -> Option<String> {
    const STARTS: [&str; 12] = [
        "jogar",
        "inici",
        "novo",
        "nova",
        "comec",
        "personaliz",
        "abrir",
        "revel",
        "play",
        "start",
        "new",
        "open",
    ];
    let words: Vec<&str> = line
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !["", "para", "to"].contains(&folded(word).as_str()))
        .collect();
    let starts_a_game = |word: &str| {
        let word = folded(word);
        word != "iniciante" && STARTS.iter().any(|start| word.starts_with(start))
    };
    let option = words.windows(2).find(|two| two[0].len() == 1 && starts_a_game(two[1]))?;
    Some(option[0].to_owned())
}

pub fn is_the_usual_prompt(text: &str) -> bool {
    mentions(text, &["ximo chute", "next guess"])
}

pub fn is_a_legend(text: &str) -> bool {
    mentions(text, &["legend"])
}

/// Whether text starts as the usual replies to a guess do.
pub fn starts_a_reply(text: &str) -> bool {
    let start = folded(&text.chars().take(6).collect::<String>());
    ["situa", "boo", "parab", "restam"].iter().any(|word| start.starts_with(word))
}

/// Whether a line starts with an explosion, or speaks of stepping on a mine.
pub fn is_a_boom(text: &str) -> bool {
    mentions(first_word(text), &["oom", "bum", "uum"]) || mentions(text, &["acaba de pisar"])
}

pub fn claims_a_win(text: &str) -> bool {
    mentions(text, &["parab", "ganhou", "venceu", "congrat", "you win", "you won"])
        || mentions(first_word(text), &["vitoria"])
}

pub fn complains(text: &str) -> bool {
    mentions(text, &["inval", "erro"])
}

/// Whether a shell or a runtime reports the program's death.
pub fn reports_a_crash(text: &str) -> bool {
    mentions(text, &["segmenta", "core dump", "traceback", "exception", "panicked", "abort"])
        || text.contains("Error")
}

/// Whether a line is a shell's own, which a copy from a terminal may start with.
pub fn is_the_shell(text: &str) -> bool {
    mentions(text, &["$", "./", "campo-minado"])
}

/// Whether the last number of a line is no answer, but part of a date, a fraction or a complaint.
pub fn holds_no_answer(text: &str) -> bool {
    mentions(text, &["/", "inval"])
}

/// Whether a line is the status line of our own `play`.
pub fn counts_flags(text: &str) -> bool {
    mentions(text, &["minas restantes", "minas por marcar", "mines to flag"])
}

#[test]
fn menus_and_questions_are_understood() {
    for (line, key) in [
        ("1 - Jogar", Some("1")),
        ("[0] Sair   [2] Novo jogo", Some("2")),
        ("Digite J para começar", Some("J")),
        ("1) Iniciante", None),
        ("Vamos jogar!", None),
    ] {
        assert_eq!(key_to_play(line).as_deref(), key, "{line}");
    }
    assert_eq!(asked("Digite m, n e z:"), [Asked::Rows, Asked::Columns, Asked::Mines]);
    assert_eq!(asked("Minas (menos que linhas x colunas):"), [Asked::Mines]);
    assert_eq!(asked("Jogar? (s/n)"), []);
    assert_eq!([consent("Jogar? (S/N)"), consent("Jogar de novo? (s/n)")], [Some("s"), None]);
}
