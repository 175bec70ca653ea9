//! What a run tells the teacher on stderr: its progress, and at the end what is left to do.

use crate::console::lang::plural;
use crate::console::text::wrapped;
use crate::console::{Lang, say};

/// A reason for the teacher to look at a student. They are listed in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Notice {
    NoMark,
    /// The student has only a suggested mark, which was not given.
    Suggested,
    /// The student was given a suggested mark.
    Provisional,
    NoSubmission,
    NoRow,
    /// The student has a grade, and handed in again after it was given.
    FollowUp,
    Graded,
    Locked,
    /// The submission has other code than the program that was graded.
    SetAside,
    Late,
    Draft,
    /// A row that we filled had a comment of the teacher's.
    Commented,
    /// No feedback file was written, because Moodle drops one whose name has no number.
    NoNumber,
    /// A group that gets no feedback file, because only some of its members got our mark.
    HeldBack,
    /// A group whose number is also that of a participant outside it.
    SharedNumber,
    /// The run stopped before this student.
    Unfinished,
}

impl Notice {
    /// Whether it matters only in a run that writes feedback files.
    pub fn is_about_feedback(self) -> bool {
        matches!(self, Self::NoNumber | Self::HeldBack | Self::SharedNumber)
    }

    fn heading(self, lang: Lang) -> String {
        match self {
            Self::NoMark => say!(
                lang,
                "Sem nota, para corrigir manualmente",
                "With no mark, to be marked by hand"
            ),
            Self::Suggested => say!(
                lang,
                "Só com nota sugerida. Confira, ou aceite todas com --take-suggested",
                "With only a suggested mark. Check each, or take all with --take-suggested"
            ),
            Self::Provisional => say!(
                lang,
                "Receberam a nota sugerida, como provisória",
                "Given the suggested mark, as a provisional one"
            ),
            Self::NoSubmission => {
                say!(lang, "Na planilha, mas sem envio", "In the worksheet, with no submission")
            }
            Self::NoRow => say!(
                lang,
                "Envios sem linha de mesmo número e nome na planilha",
                "Submissions with no row of the same number and name"
            ),
            Self::FollowUp => say!(
                lang,
                "Reenviaram depois da nota. Para corrigir de novo, apague-a na planilha",
                "Handed in again after their grade. To regrade, empty its cell"
            ),
            Self::SetAside => say!(
                lang,
                "Enviaram outro código, que não foi avaliado",
                "Handed in other code, which was not graded"
            ),
            Self::HeldBack => say!(
                lang,
                "Grupos sem devolutiva, pois um membro tem outra nota ou nota bloqueada",
                "Groups with no feedback file, as a member has another grade or is locked"
            ),
            Self::Graded => say!(
                lang,
                "Já tinham nota, que foi mantida",
                "Already graded, and left as they were"
            ),
            Self::Locked => {
                say!(lang, "Com a nota bloqueada no Moodle", "With a grade that Moodle has locked")
            }
            Self::Late => say!(
                lang,
                "Enviaram com atraso, e nada foi descontado por isso",
                "Handed in late, with nothing taken off for that"
            ),
            Self::Draft => {
                say!(lang, "Deixaram o envio como rascunho", "Left as a draft, and never submitted")
            }
            Self::Commented => say!(
                lang,
                "Tinham um comentário seu, que vai perder links e formatação",
                "Had a comment of yours, which will lose its links and formatting"
            ),
            Self::NoNumber => say!(
                lang,
                "Sem arquivo de devolutiva, pois o Moodle ignora o de quem não tem número",
                "With no feedback file, since Moodle drops one that has no number"
            ),
            Self::SharedNumber => say!(
                lang,
                "Grupos cuja devolutiva o Moodle 4.1 pode entregar a outro aluno: confira",
                "Groups whose feedback Moodle 4.1 may give to another student: check them"
            ),
            Self::Unfinished => say!(lang, "Não foram corrigidos", "Not graded"),
        }
    }
}

/// The notices as lines: a heading for each kind, with its students below it.
pub fn lines(lang: Lang, mut notices: Vec<(Notice, String)>) -> Vec<String> {
    notices.sort_by_key(|(kind, _)| *kind);
    let mut lines = Vec::new();
    for students in notices.chunk_by(|a, b| a.0 == b.0) {
        lines.push(format!("{} ({}):", students[0].0.heading(lang), students.len()));
        lines.extend(students.iter().map(|(_, who)| wrapped(&format!("  {who}"))));
    }
    lines
}

/// Tells the teacher to upload the worksheet first. A feedback file makes a record that is newer
/// than the worksheet, and the import skips those rows.
pub fn order_of_uploads(lang: Lang) -> String {
    wrapped(&say!(
        lang,
        "No Moodle, use primeiro \"Carregar planilha de notas\", e só depois \"Fazer upload de múltiplos \
         arquivos de feedback em um arquivo compactado\". Na ordem inversa, ele ignora as notas.",
        "In Moodle, use \"Upload grading worksheet\" first, and only then \"Upload multiple feedback \
         files in a zip\". In the other order, it skips the marks."
    ))
}

/// Tells the teacher how to see that Moodle took all the `marks` that we filled in.
pub fn marks_to_expect(lang: Lang, marks: usize) -> String {
    let s = plural(marks);
    wrapped(&say!(
        lang,
        "Depois de \"Confirmar\", o Moodle deve dizer que atualizou {marks} nota{s}.",
        "After \"Confirm\", Moodle should say that it updated {marks} grade{s}."
    ))
}

/// The progress line: how many students are `done`, who finished `latest`, and who is still
/// `running`.
pub fn progress(
    lang: Lang,
    done: usize,
    all: usize,
    latest: &[String],
    running: &[String],
) -> String {
    let mut text = say!(lang, "Corrigidos: {done} de {all}.", "Done: {done} of {all}.");
    for (label, names) in [
        (say!(lang, "Terminaram agora", "Just finished"), latest),
        (say!(lang, "Em andamento", "Still running"), running),
    ] {
        if !names.is_empty() {
            text += &format!(" {label}: {}.", names.join(", "));
        }
    }
    text
}
