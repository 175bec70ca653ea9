//! Why a student's work lost points or got no mark, in words.

use super::runtime_errors::{limit, runtime_error};
use crate::board::Level;
use crate::check::Violation;
use crate::check::wording::violation;
use crate::console::lang::{list, plural};
use crate::console::text::{clipped, harmless};
use crate::console::{Lang, say};
use crate::grade::assessment::Assessment;
use crate::grade::build::TIME_LIMIT;
use crate::grade::error::{MissingDependency, SubmissionError};
use crate::grade::judge::verdict::{FaultExample, FaultKind, Scene};
use crate::grade::submission::source_file::{MAX_SOURCE_BYTES, MAX_SOURCES};
use crate::grade::submission::{MAX_BYTES, MAX_FILES, MAX_NESTING};

/// The sentence for a fault.
pub fn fault(lang: Lang, kind: &FaultKind) -> String {
    match kind {
        FaultKind::Screen(found) => violation(lang, found),
        FaultKind::Process(found) => runtime_error(lang, found),
    }
}

/// The sentence that says in which game and at which guess something showed.
pub fn scene(lang: Lang, Scene { game, level, guesses, .. }: &Scene) -> String {
    let level = described(lang, *level);
    let guess = guesses
        .last()
        .map_or(String::new(), |guess| say!(lang, ", chute {guess}", ", guess {guess}"));
    say!(lang, "Jogo {game}, tabuleiro {level}{guess}.", "Game {game}, board {level}{guess}.")
}

/// A level as a phrase, such as "4x4 with 5 mines".
fn described(lang: Lang, level: Level) -> String {
    let size = level.size();
    let mines = level.mines();
    let s = plural(mines);
    say!(lang, "{size} com {mines} mina{s}", "{size} with {mines} mine{s}")
}

/// What follows the sentence for a fault that only an unusual board showed.
pub fn only_on(lang: Lang, level: Level) -> String {
    let level = described(lang, level);
    say!(
        lang,
        " Isso aconteceu em {level}, e não nos tabuleiros comuns.",
        " This happened on {level}, and not on the usual boards."
    )
}

/// The sentence for the unusual boards whose games could not be judged.
pub fn untested_levels(lang: Lang, levels: &[Level]) -> String {
    let levels: Vec<String> = levels.iter().map(|&level| described(lang, level)).collect();
    let levels = list(lang, &levels);
    say!(
        lang,
        "Não consegui ler estes tabuleiros com certeza, e eles não foram testados: {levels}.",
        "These boards could not be read for certain, and so were not tested: {levels}."
    )
}

/// The sentence for a submission that gave no program. The names of a student's files are added
/// outside `say!`, so that they keep their accents.
pub fn submission_error(lang: Lang, error: &SubmissionError) -> String {
    use SubmissionError::*;
    match error {
        Link => say!(
            lang,
            "A entrega é um link, que poderia levar a qualquer arquivo.",
            "The submission is a link, which could lead to any file."
        ),
        Unreadable(why) => {
            say!(lang, "Não consegui ler a entrega: {why}", "The submission cannot be read: {why}")
        }
        TooLarge => {
            let mebibytes = MAX_BYTES >> 20;
            say!(
                lang,
                "A entrega passa do limite de {MAX_FILES} arquivos ou {mebibytes} MiB, já descompactada.",
                "The submission passes the limit of {MAX_FILES} files or {mebibytes} MiB, once unpacked."
            )
        }
        TooMuchCode => {
            let mebibytes = MAX_SOURCE_BYTES >> 20;
            say!(
                lang,
                "O código passa do limite de {MAX_SOURCES} arquivos ou {mebibytes} MiB.",
                "The code passes the limit of {MAX_SOURCES} files or {mebibytes} MiB."
            )
        }
        OtherArchive(name, kind) => {
            let start = say!(
                lang,
                "Só há um arquivo compactado, do tipo {kind}, e só abro zip",
                "There is only a {kind} archive, and only a zip is opened"
            );
            format!("{start}: {}.", name.display())
        }
        OtherZip(name) => {
            let start = say!(
                lang,
                "O zip usa um método de compactação que não abro",
                "The zip is packed by a method that is not opened here"
            );
            format!("{start}: {}.", name.display())
        }
        BadNotebook(name, why) => {
            let start = say!(lang, "Não consegui ler o notebook", "The notebook cannot be read");
            format!("{start}: {} ({why})", name.display())
        }
        BadZip(name, why) => {
            let start = say!(
                lang,
                "O zip está danificado ou tem senha",
                "The zip is damaged or has a password"
            );
            format!("{start}: {} ({why})", name.display())
        }
        NestedTooDeeply => say!(
            lang,
            "O código não está nos primeiros {MAX_NESTING} níveis de zip dentro de zip.",
            "The code is not within {MAX_NESTING} levels of one zip inside another."
        ),
        NoSource => say!(
            lang,
            "Não há código em C, C++, Python ou Java na entrega.",
            "The submission holds no C, C++, Python or Java source."
        ),
        NotExecutable => say!(
            lang,
            "O arquivo não é executável, nem código em C, C++, Python ou Java.",
            "The file is not executable, nor a C, C++, Python or Java source."
        ),
        SeveralPrograms(places) => {
            let names: Vec<_> =
                places.iter().take(8).map(|place| place.to_string_lossy()).collect();
            let start = say!(lang, "Há vários programas", "There are several programs");
            format!("{start}: {}.", names.join(", "))
        }
        SlowBuild => {
            let seconds = TIME_LIMIT.as_secs();
            say!(
                lang,
                "A compilação não terminou em {seconds} s.",
                "The build did not end within {seconds} s."
            )
        }
        BuildExceeded(passed) => {
            let limit = limit(lang, *passed);
            say!(
                lang,
                "A compilação passou do limite de {limit}.",
                "The build passed the limit of {limit}."
            )
        }
        NotCompiled(_, Some(found)) => missing(lang, found),
        NotCompiled(_, None) => say!(
            lang,
            "O código não compila aqui. Corrija o primeiro erro desta mensagem, e tente de novo.",
            "The code does not compile here. Mend the first error in this message, and try again."
        ),
        NotebookChanged(line) => {
            let start = say!(
                lang,
                "O programa falhou, talvez porque a correção não executa esta linha como um notebook",
                "The program failed, perhaps because the grader does not run this line as a notebook does"
            );
            format!("{start}: {}", clipped(line, 60))
        }
        NotStarted(why) => {
            let start = say!(
                lang,
                "Não consegui executar o programa ou seu interpretador",
                "The program or its interpreter could not be run"
            );
            format!("{start}: {why}")
        }
    }
}

/// What the teacher can do about such a submission, if anything.
pub fn advice(lang: Lang, error: &SubmissionError) -> Option<String> {
    use SubmissionError::*;
    Some(match error {
        Link => say!(lang, "Indique o arquivo em si.", "Name the file itself."),
        OtherArchive(..) | OtherZip(_) => {
            say!(lang, "Extraia e avalie de novo.", "Extract it and grade again.")
        }
        NotExecutable => {
            say!(lang, "Para outra linguagem, use --with.", "For another language, use --with.")
        }
        SeveralPrograms(_) => say!(
            lang,
            "Avalie o arquivo certo. Se forem de vários alunos, use turma/*: o único zip de turma que leio é o do Moodle.",
            "Grade the right file. If they are several students', use turma/*: the only class zip that is read is Moodle's."
        ),
        _ => return None,
    })
}

fn missing(lang: Lang, missing: &MissingDependency) -> String {
    match missing {
        MissingDependency::Python2 => say!(
            lang,
            "O código foi escrito em Python 2, e a correção usa Python 3.",
            "The code is in Python 2, and the grader uses Python 3."
        ),
        MissingDependency::Library(name) => {
            let start = say!(
                lang,
                "O código precisa de uma biblioteca ou de um arquivo que falta aqui",
                "The code needs a library or a file that is missing here"
            );
            format!("{start}: {name}.")
        }
        MissingDependency::Function(name) => {
            let start = say!(
                lang,
                "O código usa uma função ou variável que não está definida nele, nem existe aqui",
                "The code uses a function or a variable that it does not define, and that is missing here"
            );
            format!("{start}: {name}.")
        }
        MissingDependency::Toolkit(name) => say!(
            lang,
            "O código importa uma biblioteca de janelas que falta aqui ({name}). A correção só joga no terminal.",
            "The code imports a window toolkit that is missing here ({name}). The grader plays only in a terminal."
        ),
    }
}

/// One sentence for all the fixed lines that a program words in its own way.
pub fn other_wording(lang: Lang, faults: &[FaultExample]) -> String {
    let lines = faults.iter().filter_map(|fault| match fault.kind.violation()? {
        Violation::Wording { expected, .. } => Some(format!("\"{}\"", harmless(expected.trim()))),
        _ => None,
    });
    let start = say!(
        lang,
        "O enunciado pede estas mensagens, e as do programa são outras:",
        "The assignment asks for these messages, and the program's differ:"
    );
    format!("{start} {}.", lines.collect::<Vec<_>>().join(", "))
}

/// Says which file of a submission was graded, and which other code was not.
pub fn set_aside(lang: Lang, assessment: &Assessment) -> Option<String> {
    if assessment.set_aside.is_empty() {
        return None;
    }
    let graded = assessment.main_file.display();
    let others: Vec<_> = assessment.set_aside.iter().map(|place| place.display()).collect();
    let label = say!(lang, "Ficaram de fora:", "Set aside:");
    Some(harmless(&format!("{} {graded}. {label} {}.", file_graded(lang), list(lang, &others))))
}

/// The label before the name of the file that was graded.
pub fn file_graded(lang: Lang) -> String {
    say!(lang, "Arquivo avaliado:", "File graded:")
}
