//! Progress lines on stderr: who is done, and who is still running. A quick run prints none.

use std::collections::BTreeMap;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use crate::cli::exit;
use crate::console::Lang;
use crate::console::text::harmless;
use crate::grade::report::notices;
use crate::grade::submission::Student;

const INTERVAL: Duration = Duration::from_secs(10);

/// A student's grading began or ended. The number is their index in the class.
pub enum Event {
    Started(usize),
    Finished(usize),
}

/// Prints a progress line at each interval, until no more `events` can come.
pub fn tell(lang: Lang, students: &[Student], events: Receiver<Event>) {
    let mut running = BTreeMap::new();
    let mut latest = Vec::new();
    let mut done = 0;
    let mut due = Instant::now() + INTERVAL;
    loop {
        match events.recv_timeout(due.saturating_duration_since(Instant::now())) {
            Ok(Event::Started(place)) => _ = running.insert(place, harmless(&students[place].name)),
            Ok(Event::Finished(place)) => latest.extend(running.remove(&place)),
            Err(RecvTimeoutError::Disconnected) => return,
            Err(RecvTimeoutError::Timeout) => {
                done += latest.len();
                let running = Vec::from_iter(running.values().cloned());
                let line = notices::progress(lang, done, students.len(), &latest, &running);
                exit::warn(format_args!("{line}"));
                latest.clear();
                due = Instant::now() + INTERVAL;
            }
        }
    }
}
