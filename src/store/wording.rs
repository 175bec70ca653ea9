//! What is said about saving.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use super::named::SaveError;
use super::replay::quoted;
use crate::console::lang::{plural, quoting};
use crate::console::text::{clipped, shortened};
use crate::console::{Lang, say};

/// Says how saving to the file `name` went. `resume` is the command that continues the game.
pub fn saved(lang: Lang, name: &str, resume: &str, result: Result<PathBuf, SaveError>) -> String {
    let name = clipped(name, 200);
    let cause = match result {
        Ok(path) => {
            let file = quoted(&path);
            let sentence = say!(
                lang,
                "Jogo salvo em {{}}. Para continuar: {resume} {file}",
                "Game saved to {{}}. To continue: {resume} {file}"
            );
            return quoting(&name, sentence);
        }
        Err(SaveError::AnotherGame) => say!(
            lang,
            "ele guarda outro jogo. Para substituir, repita o comando",
            "it holds another game. To replace it, repeat the command"
        ),
        Err(SaveError::OtherMoves(count)) => {
            let s = plural(count);
            say!(
                lang,
                "você perderia {count} jogada{s} que só ele tem. Para substituir, repita o comando",
                "it has {count} move{s} that would be lost. To replace it, repeat the command"
            )
        }
        Err(SaveError::WouldOverwrite) => say!(
            lang,
            "já existe e não contém um jogo salvo válido",
            "it exists and is not a valid saved game"
        ),
        Err(SaveError::ReadOnly) => {
            say!(lang, "o arquivo só permite leitura", "the file is read-only")
        }
        Err(SaveError::BadName) => {
            say!(lang, "o nome tem caracteres inválidos", "the name has invalid characters")
        }
        Err(SaveError::Io(error)) => cause(lang, &error),
    };
    let sentence =
        say!(lang, "Não foi possível salvar em {{}}: {cause}", "Could not save to {{}}: {cause}");
    quoting(&name, sentence)
}

/// Why writing a file failed.
pub fn cause(lang: Lang, error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => say!(lang, "a pasta não existe", "the folder does not exist"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            say!(lang, "sem permissão para escrever", "no permission to write")
        }
        ErrorKind::StorageFull => say!(lang, "o disco está cheio", "the disk is full"),
        _ => shortened(&error.to_string(), 200),
    }
}
