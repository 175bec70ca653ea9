//! Telling someone who gave the wrong kind of file which command takes it.

use std::io::Read;
use std::path::Path;

use crate::console::{Lang, Lines};
use crate::formats::{Boards, FileError, FileErrorKind, Positions};
use crate::naval::Carrier;
use crate::naval::file::Fleets;
use crate::store;

/// The kinds of file that a user may pass to a command.
#[derive(Clone, Copy, PartialEq)]
pub enum FileKind {
    Save,
    Records,
    Fleet,
    Board,
    /// Several boards, which no game takes.
    Boards,
    Position,
    /// Rows with no total of mines. They may be a position, or a board with a typing error.
    Rows,
    Transcript,
    /// A student's source, or a class's download.
    Program,
    /// Another program's replay, which no command takes.
    Replay,
    /// A link to another program's analysis, which no command takes.
    AnalysisLink,
}

impl FileKind {
    /// The kind of a file that starts with these bytes, if any reader takes them.
    pub fn of(start: &[u8]) -> Option<Self> {
        if let Some(kind) = Self::stored(start).or_else(|| Self::foreign(start)) {
            return Some(kind);
        }
        let is_fleet = |carrier| Fleets::new(start, carrier, Lang::EN).read().is_ok();
        let boards = count_boards(start);
        let is_position = Positions::new(start, None).read().is_ok();
        if [Carrier::Straight, Carrier::T].into_iter().any(is_fleet) {
            Some(Self::Fleet)
        } else if boards > 1 && !is_position {
            Some(Self::Boards)
        } else if boards > 0 {
            Some(Self::Board)
        } else if is_position {
            Some(Self::Position)
        } else {
            Positions::new(start, Some(0)).read().is_ok().then_some(Self::Rows)
        }
    }

    /// The kind of a file that is known by its extension alone.
    pub fn by_name(path: &Path) -> Option<Self> {
        let ending = path.extension()?.to_str()?.to_lowercase();
        let endings = ["c", "cc", "cpp", "cxx", "py", "ipynb", "java", "zip"];
        endings.contains(&ending.as_str()).then_some(Self::Program)
    }

    /// The kind of a saved game or a file of records, which is known by its first line.
    pub fn stored(start: impl Read) -> Option<Self> {
        match store::kind_of(start)?.as_str() {
            "save" => Some(Self::Save),
            "records" => Some(Self::Records),
            _ => None,
        }
    }

    /// The kind of a file that another Minesweeper program wrote.
    fn foreign(start: &[u8]) -> Option<Self> {
        let mut lines = Lines::new(start);
        std::iter::from_fn(|| lines.read().ok().flatten()).find_map(|line| {
            if line.text.trim_start().starts_with("RawVF_Version") {
                Some(Self::Replay)
            } else {
                let is_link =
                    ["?analysis=", "&analysis="].iter().any(|key| line.text.contains(key));
                is_link.then_some(Self::AnalysisLink)
            }
        })
    }

    /// The message to show in place of `refusal`, when a file of this kind was given where a
    /// `wanted` one is needed. `None` if `refusal` says it best.
    pub fn instead_of(self, wanted: Self, refusal: &FileError) -> Option<String> {
        let advice = self.advice();
        match (self, wanted) {
            (Self::Rows, Self::Position) | (Self::Save, Self::Board | Self::Position) => None,
            // The screens of a transcript are positions too.
            (Self::Board | Self::Position, Self::Transcript)
                if refusal.kind == FileErrorKind::NoMoves || refusal.line.is_some() =>
            {
                None
            }
            (Self::Save, Self::Transcript) | (Self::Boards, Self::Board) => None,
            _ if self == wanted => None,
            (Self::Rows, _) => Some(format!("{refusal}. If this is a position, {advice}")),
            // The reader names both readings, or has a position and finds fault with it.
            (Self::Board, Self::Position)
                if refusal.line.is_some() && refusal.kind != FileErrorKind::NoTotal =>
            {
                Some(format!("{refusal}. If this is a board, {advice}"))
            }
            _ => Some(format!("this is {}, not {}: {advice}", self.name(), wanted.name())),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Save => "a saved game",
            Self::Records => "the file of records",
            Self::Fleet => "a fleet",
            Self::Board => "a whole board",
            Self::Boards => "a list of boards",
            Self::Position | Self::Rows => "a position",
            Self::Transcript => "a game's transcript",
            Self::Program => "a program",
            Self::Replay => "a RAWVF replay",
            Self::AnalysisLink => "a JSMinesweeper analysis link",
        }
    }

    /// What to do with a file of this kind.
    pub fn advice(self) -> &'static str {
        match self {
            Self::Save => "use campo-minado play --resume FILE, or review FILE",
            Self::Records => "use campo-minado records",
            Self::Fleet => "use batalha-naval --fleet1 FILE",
            Self::Board => "use campo-minado play --board FILE, or solve --board FILE",
            Self::Boards => "use campo-minado simulate --boards FILE",
            Self::Position => "use campo-minado analyze FILE",
            Self::Rows => "use campo-minado analyze --mines N FILE",
            Self::Transcript => "use campo-minado check FILE, or review FILE",
            Self::Program => "use campo-minado grade FILE (avaliar)",
            Self::Replay => "replays are not read, so save its board as MBF or as rows of * and .",
            Self::AnalysisLink => "open it, save the position as a .mine file, and analyze that",
        }
    }
}

/// How many boards the file starts with, counting no further than two.
fn count_boards(start: &[u8]) -> usize {
    let Ok(mut boards) = Boards::new(start) else { return 0 };
    std::iter::from_fn(|| boards.read().ok().flatten()).take(2).count()
}
