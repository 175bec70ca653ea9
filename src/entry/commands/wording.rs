//! The sentences of the commands. The coach and the store have their own.

use crate::console::{Lang, say};

pub fn nothing_to_undo(lang: Lang) -> String {
    say!(lang, "Não há jogada para desfazer", "There is no move to undo")
}

/// The command that the classic game names for continuing a saved game, in either language.
pub const RESUME: &str = "campo-minado play --resume";

pub fn save_needs_file(lang: Lang) -> String {
    say!(
        lang,
        "Entrada inválida: diga o arquivo, como em salvar jogo.txt",
        "Invalid input: name the file, as in save game.txt"
    )
}

pub fn help(lang: Lang) -> String {
    say!(
        lang,
        "  L C             abre a posição da linha L e coluna C
  m L C           marcar: põe ou tira uma marca (aceita várias posições)
  v L C           vizinhos: abre os de um número que já tem todas as suas marcas
  pista           diz se há posição segura, e que números olhar
  dica            aponta uma jogada e explica o motivo (dica tudo: a prova toda)
  dica L C        explica uma posição: segura, mina, ou o seu risco
  prob            mostra a chance de mina em cada posição fechada
  desfazer        volta a última jogada
  salvar ARQUIVO  salva o jogo e continua
  ajuda, ?        mostra esta lista
  sair            encerra o jogo",
        "  R C        open the cell in row R and column C
  f R C      flag: put or remove a flag (several cells may follow)
  c R C      chord: open around a number that has all its flags
  nudge      say whether a cell is safe, and which numbers to look at
  hint       name a move and explain why (hint all: the whole proof)
  hint R C   explain one cell: safe, a mine, or its risk
  prob       show the chance of a mine on each closed cell
  undo       take back the last move
  save FILE  save the game and play on
  help, ?    show this list
  quit       stop"
    )
}
