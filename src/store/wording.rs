//! What is said about saving.

use std::io::{self, ErrorKind};

use super::named::SaveError;
use crate::console::text::{clipped, shortened};
use crate::console::{Lang, say};

/// `resume` is the command that continues the game.
pub fn saved(lang: Lang, name: &str, resume: &str, result: Result<(), SaveError>) -> String {
    let name = lang.quote(&clipped(name, 200));
    let cause = match result {
        Ok(()) => {
            return say!(
                lang,
                "Jogo salvo em {name}. Para continuar: {resume} ARQUIVO",
                "Game saved to {name}. To continue: {resume} FILE"
            );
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
    say!(lang, "Não foi possível salvar em {name}: {cause}", "Could not save to {name}: {cause}")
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
