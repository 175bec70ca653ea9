//! Playing many games on all cores, in constant memory.

use std::time::Instant;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use rayon_core::{ThreadPool, ThreadPoolBuilder};

/// The most games that are held in memory at once.
const CHUNK: usize = 8192;
/// The most memory that those games may hold.
const CHUNK_BYTES: usize = 32 << 20;
const GAMES_A_TASK: usize = 8;

#[derive(clap::Args)]
#[command(next_help_heading = "The run")]
pub struct BatchArgs {
    /// How many threads, at most one a core. The result is the same for any [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print the result as one JSON object
    #[arg(long)]
    pub json: bool,
}

/// Sums over the games' scores. They are whole numbers, so the order in which threads add them
/// makes no difference.
pub struct Totals {
    pub games: u64,
    pub sum: u64,
    pub sum_of_squares: u64,
    pub seconds: f64,
}

impl BatchArgs {
    /// Scores each game with `play`, which also gets the game's index to seed itself from.
    /// `bytes` is the memory that a waiting game holds. Progress shows if stderr is a terminal.
    pub fn run<G: Sync>(
        &self,
        games: impl Iterator<Item = Result<G>>,
        bytes: impl Fn(&G) -> usize,
        play: impl Fn(u64, &G) -> u64 + Sync,
    ) -> Result<Totals> {
        let started = Instant::now();
        let pool = ThreadPoolBuilder::new()
            .num_threads(self.threads.map_or(cores(), usize::from).min(cores()))
            .build()?;
        let progress = progress_bar(games.size_hint().1)?;
        let mut totals = Totals { games: 0, sum: 0, sum_of_squares: 0, seconds: 0.0 };
        let mut games = games.fuse();
        loop {
            let mut chunk = Vec::new();
            let mut held = 0;
            while chunk.len() < CHUNK
                && held < CHUNK_BYTES
                && let Some(game) = games.next().transpose()?
            {
                held += bytes(&game);
                chunk.push((totals.games, game));
                totals.games += 1;
            }
            if chunk.is_empty() {
                return Ok(Totals { seconds: started.elapsed().as_secs_f64(), ..totals });
            }
            let scores = map(&pool, &chunk, GAMES_A_TASK, |(index, game)| {
                let score = play(*index, game);
                progress.inc(1);
                score
            });
            for score in scores {
                totals.sum += score;
                totals.sum_of_squares += score * score;
            }
        }
    }
}

/// Calls `work` on each item in parallel, and returns the results in order. Each task of the `pool`
/// takes `step` items.
pub fn map<T: Sync, R: Send>(
    pool: &ThreadPool,
    items: &[T],
    step: usize,
    work: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    let mut results: Vec<Vec<R>> = items.chunks(step).map(|_| Vec::new()).collect();
    pool.scope_fifo(|scope| {
        for (items, results) in items.chunks(step).zip(&mut results) {
            scope.spawn_fifo(|_| results.extend(items.iter().map(&work)));
        }
    });
    results.into_iter().flatten().collect()
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// A progress bar that clears itself when dropped.
fn progress_bar(total: Option<usize>) -> Result<ProgressBar> {
    let (bar, template) = match total {
        Some(total) => (ProgressBar::new(total as u64), "{wide_bar} {pos}/{len} games, {eta} left"),
        None => (ProgressBar::no_length(), "{pos} games"),
    };
    Ok(bar.with_style(ProgressStyle::with_template(template)?))
}
