//! The rules by name, as reports and `--cost` give them.

/// What a finding is about. The first eleven are the rules of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    Frame,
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
    Answer,
    Crash,
    Hang,
    Wording,
    Input,
    Limit,
    NoGame,
    Run,
    MinesShown,
    Build,
}

impl Rule {
    pub const OF_THE_GAME: [Self; 11] = [
        Self::Frame,
        Self::Restam,
        Self::Numbers,
        Self::MineCount,
        Self::Opening,
        Self::Cascade,
        Self::OpenCells,
        Self::Repeat,
        Self::OffBoard,
        Self::Boom,
        Self::Ending,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Frame => "frame",
            Self::Restam => "restam",
            Self::Numbers => "numbers",
            Self::MineCount => "mine-count",
            Self::Opening => "opening",
            Self::Cascade => "cascade",
            Self::OpenCells => "open-cells",
            Self::Repeat => "repeat",
            Self::OffBoard => "off-board",
            Self::Boom => "boom",
            Self::Ending => "ending",
            Self::Random => "random",
            Self::MinesShown => "mines-shown",
            Self::Build => "build",
            Self::Hang => "hang",
            Self::Run => "run",
            Self::Answer => "answer",
            Self::Crash => "crash",
            Self::Wording => "wording",
            Self::Input => "input",
            Self::Limit => "limit",
            Self::NoGame => "no-game",
        }
    }
}
