//! The rules, the drills and their questions, in words.

pub mod loss;
pub mod review;

use super::topic::Topic;
use crate::board::Position;
use crate::coach::proof::brief;
use crate::coach::wording::{about, example};
use crate::console::{Lang, say};
use crate::solver::{Advice, CellHint, Chance, Hint, Odds};
use crate::spoken;

/// The whole game on one screen, even a narrow one.
pub fn rules(lang: Lang) -> String {
    let goal = say!(
        lang,
        "Para ganhar, abra todas as posições sem mina. Quem abre uma mina perde.
Cada número conta as minas nas 8 posições ao redor.",
        "To win, open every cell that has no mine. If you open a mine, you lose.
Each number counts the mines in the 8 cells around it."
    );
    if lang.spoken {
        return say!(
            lang,
            "{goal}
Se o número um só tem uma vizinha fechada, ela tem mina. Para marcar: m 2 2
A marca serve de lembrete, e não deixa você abrir a posição sem querer.
Se um número já tem todas as minas dele, as outras vizinhas estão livres. Para abrir: 2 3
O zero não tem mina por perto, e abre as vizinhas sozinho.
Aperte Enter para ir de número em número. Se travar, digite pista ou dica.",
            "{goal}
If a one has only one closed neighbour, that is a mine. To flag it: f 2 2
A flag is a reminder, and stops you from opening the cell by mistake.
If a number has all its mines, its other neighbours are safe. To open one: 2 3
A zero has no mine beside it, and opens its neighbours by itself.
Press Enter to go from number to number. If you are stuck, type nudge or hint."
        );
    }
    say!(
        lang,
        "{goal} Ponto: posição fechada.
      1 2 3
  1 | 1 1 1
  2 | 1 . .
O 1 na linha 1, coluna 1, só tem uma vizinha fechada, então há mina em (2, 2). Para marcar: m 2 2
A marca aparece como F, e não deixa você abrir sem querer.
O 1 em (1, 2) toca essa mesma mina, então (2, 3) está livre. Para abrir: 2 3
Uma posição em branco não tem mina por perto, e abre as vizinhas sozinha.
Se travar, digite pista ou dica.",
        "{goal} A dot is a closed cell.
      1 2 3
  1 | 1 1 1
  2 | 1 . .
The 1 in row 1, column 1 has only one closed neighbour, so (2, 2) is a mine. To flag it: f 2 2
A flag shows as F, and stops you from opening it by mistake.
The 1 at (1, 2) touches that same mine, so (2, 3) is safe. To open it: 2 3
A blank cell has no mine beside it, and opens its neighbours by itself.
If you are stuck, type nudge or hint."
    )
}

pub fn question(lang: Lang, has_safe_cell: bool) -> String {
    if has_safe_cell {
        say!(
            lang,
            "Qual posição está livre? (linha e coluna, ou ajuda) ",
            "Which cell is safe? (row and column, or help) "
        )
    } else {
        say!(
            lang,
            "Qual posição tem o menor risco? (linha e coluna, ou ajuda) ",
            "Which cell has the lowest risk? (row and column, or help) "
        )
    }
}

pub fn help(lang: Lang, enter_gives_up: bool) -> String {
    let too = say!(lang, " (Enter também)", " (so does Enter)");
    let mut more = spoken::wording::help(lang);
    let (mut hint, mut board) = ("", "");
    match (enter_gives_up, lang.spoken) {
        (true, _) => hint = &too,
        (false, false) => board = &too,
        (false, true) => more += &format!("\n{}", spoken::wording::enter_is_next(lang)),
    }
    if !lang.spoken {
        more += &say!(
            lang,
            "\nF marca uma mina já conhecida.",
            "\nF flags a mine that is known already."
        );
    }
    say!(
        lang,
        "  3 5        responde: linha 3, coluna 5
  pista      diz quais números olhar
  dica       mostra a resposta e o motivo{hint}
  tabuleiro  mostra a questão de novo{board}
  regras     explica o jogo
  sair       encerra
{more}",
        "  3 5    answer: row 3, column 5
  nudge  say which numbers to look at
  hint   give the answer and the reason{hint}
  board  show the question again{board}
  rules  explain the game
  quit   stop
{more}"
    )
}

pub fn try_again(lang: Lang) -> String {
    say!(
        lang,
        "Tente mais uma vez, ou digite dica para ver a resposta.",
        "Try once more, or type hint for the answer."
    )
}

pub fn drill_heading(lang: Lang, number: u64, count: u64, topic: Topic) -> String {
    let topic = topic.name(lang);
    say!(
        lang,
        "Treino {number} de {count}. Técnica: {topic}",
        "Drill {number} of {count}. Technique: {topic}"
    )
}

/// What is said above a topic's worked example.
pub fn introduction(lang: Lang, topic: Topic) -> String {
    let idea = match topic {
        Topic::AllSafe => say!(
            lang,
            "Quando um número já tem todas as suas minas, as outras vizinhas dele estão livres.",
            "When a number already has all its mines, its other neighbours are safe."
        ),
        Topic::OneOne => say!(
            lang,
            "Quando um 1 toca todas as vizinhas fechadas de outro 1, os dois dividem a mesma mina.",
            "When a 1 touches all the closed neighbours of another 1, the two share one mine."
        ),
        Topic::SharedMines => say!(
            lang,
            "Quando um número toca um grupo inteiro, desconte dele as minas desse grupo.",
            "When a number touches a whole group of cells, take the group's mines off it."
        ),
        Topic::OneTwo => say!(
            lang,
            "Um 1 só deixa uma mina nas vizinhas que divide com um 2. A outra mina do 2 fica fora delas.",
            "A 1 allows only one mine in the cells that it shares with a 2. The 2's other mine is outside them."
        ),
        Topic::OneTwoOne => say!(
            lang,
            "Em um 1-2-1 ao longo de posições fechadas, as minas ficam na frente das pontas.",
            "In a 1-2-1 along closed cells, the mines face the two ends."
        ),
        Topic::OneTwoTwoOne => say!(
            lang,
            "Em um 1-2-2-1 ao longo de posições fechadas, as minas ficam na frente dos dois do meio.",
            "In a 1-2-2-1 along closed cells, the mines face the middle two."
        ),
        Topic::Pair => say!(
            lang,
            "Quando dois números têm vizinhas em comum, a diferença entre eles tem que caber nas que só o maior toca.",
            "When two numbers share neighbours, their difference must fit in the cells that only the larger touches."
        ),
        Topic::Cases => say!(
            lang,
            "Suponha uma mina em uma posição. Se algum número ficar errado, ela está livre.",
            "Suppose that a cell has a mine. If some number then goes wrong, the cell is safe."
        ),
        Topic::MineCount => say!(
            lang,
            "Quando os números já usam todas as minas que sobram, as outras posições estão livres.",
            "When the numbers account for all the mines that are left, every other cell is safe."
        ),
    };
    let flags = match topic {
        Topic::AllSafe | Topic::MineCount => String::new(),
        _ => say!(
            lang,
            " Antes, desconte as marcas: um 3 ao lado de duas marcas vale 1.",
            " First take off the flags: a 3 beside two flags acts as a 1."
        ),
    };
    let topic = topic.name(lang);
    say!(lang, "Nova técnica: {topic}\n{idea}{flags}", "New technique: {topic}\n{idea}{flags}")
}

pub fn worked_example(lang: Lang, hint: &Hint) -> Option<String> {
    let cell = hint.cell()?;
    Some(say!(lang, "Neste exemplo, {cell} está livre:", "In this example, {cell} is safe:"))
}

pub fn score(lang: Lang, right: u64, answered: u64) -> String {
    match answered {
        0 => say!(lang, "Nenhuma questão respondida.", "No question was answered."),
        _ => say!(lang, "Acertos: {right} de {answered}.", "Right: {right} of {answered}."),
    }
}

/// The command for another round like this one, from the topic `next`.
pub fn go_on(lang: Lang, next: Topic, advances: bool) -> String {
    let next = next.name(lang);
    let mut sentence = say!(
        lang,
        "Para continuar: campo-minado treinar {next}",
        "To go on: campo-minado drill {next} --lang en"
    );
    if advances {
        sentence += &say!(lang, " --avancar", " --advance");
    }
    if lang.spoken {
        sentence += &say!(lang, " --falado", " --spoken");
    }
    sentence
}

pub fn mines(lang: Lang, position: &Position) -> String {
    let all = position.mines;
    let left = spoken::wording::mines_left(lang, position);
    say!(lang, "Minas: {all}  {left}", "Mines: {all}  {left}")
}

pub fn pause(lang: Lang) -> String {
    say!(
        lang,
        "Aperte Enter para continuar, ou digite sair: ",
        "Press Enter to go on, or type quit: "
    )
}

pub fn right(lang: Lang, verdict: &str) -> String {
    say!(lang, "Certo! {verdict}", "Right! {verdict}")
}

/// Why an answer was not the best cell.
pub fn why_not(lang: Lang, hint: &CellHint, odds: &Odds) -> String {
    let cell = hint.cell;
    if hint.chance == Chance::MINE {
        let why = brief(lang, hint.steps.last());
        return say!(lang, "Não, {cell} tem mina: {why}.", "No, {cell} is a mine: {why}.");
    }
    let verdict = about(lang, hint, odds.is_exact());
    let example = example(lang, hint, odds).unwrap_or_default();
    say!(lang, "Não. {verdict} {example}", "No. {verdict} {example}").trim_end().to_owned()
}

/// The headline over the proof of a safe cell.
pub fn answer(lang: Lang, hint: &Hint) -> Option<String> {
    let Advice::Safe(cell) = hint.advice else { return None };
    Some(say!(lang, "Resposta: {cell} está livre.", "Answer: {cell} is safe."))
}
