//! Why a student's work lost points or got no mark, in words.

use crate::check::wording::problem;
use crate::console::{Lang, say};
use crate::grade::build::TIME_LIMIT;
use crate::grade::submission::{MOST_BYTES, MOST_FILES, Obstacle};
use crate::grade::verdict::Fault;

/// What went wrong, after the size and the guess that showed it.
pub fn fault(lang: Lang, fault: &Fault) -> String {
    let problem = problem(lang, &fault.problem);
    let Some(level) = fault.level else { return problem };
    let size = level.size();
    let mines = level.mines();
    let s = if mines == 1 { "" } else { "s" };
    let board =
        say!(lang, "Tabuleiro {size} com {mines} mina{s}", "Board {size} with {mines} mine{s}");
    let guess = fault.guess.map(|guess| say!(lang, ", chute {guess}", ", guess {guess}"));
    format!("{board}{}. {problem}", guess.unwrap_or_default())
}

pub fn obstacle(lang: Lang, obstacle: &Obstacle) -> String {
    match obstacle {
        Obstacle::NoSource => say!(
            lang,
            "Não há código em C, C++, Python ou Java na entrega.",
            "The submission holds no C, C++, Python or Java source."
        ),
        Obstacle::OnlyAnArchive(name) => {
            let advice = say!(
                lang,
                "Só há um arquivo compactado. Extraia-o e avalie de novo",
                "There is only an archive. Extract it and grade again"
            );
            format!("{advice}: {}", name.display())
        }
        Obstacle::SeveralPrograms(places) => {
            let names: Vec<_> =
                places.iter().take(8).map(|place| place.to_string_lossy()).collect();
            let advice = say!(
                lang,
                "Se a pasta for da turma toda, use turma/*. Se não, avalie o arquivo certo.",
                "If the folder is the whole class's, use turma/*. If not, grade the right file."
            );
            let start = say!(lang, "Há vários programas", "There are several programs");
            format!("{start}: {}. {advice}", names.join(", "))
        }
        Obstacle::TooLarge => {
            let mebibytes = MOST_BYTES >> 20;
            say!(
                lang,
                "A entrega passa do limite de {MOST_FILES} arquivos ou {mebibytes} MiB.",
                "The submission passes the limit of {MOST_FILES} files or {mebibytes} MiB."
            )
        }
        Obstacle::Unreadable(why) => {
            say!(lang, "Não consegui ler a entrega: {why}", "The submission cannot be read: {why}")
        }
        Obstacle::SlowBuild => {
            let seconds = TIME_LIMIT.as_secs();
            say!(
                lang,
                "A compilação não terminou em {seconds} s.",
                "The build did not end within {seconds} s."
            )
        }
    }
}

pub fn not_compiled(lang: Lang) -> String {
    say!(
        lang,
        "O código não compila. Corrija o primeiro erro desta mensagem, e tente de novo.",
        "The code does not compile. Mend the first error in this message, and try again."
    )
}
