use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, SystemTime};

use super::disk::write_atomically;
use super::named::SaveError;
use super::*;
use crate::board::{Cell, Outcome};
use crate::game::{Deal, Game, Move, Origin};
use crate::generate::Start;
use crate::testing::{layout, level};

const SAVE_V1: &str = include_str!("../../tests/fixtures/v1.save");
const RECORDS_V1: &str = include_str!("../../tests/fixtures/v1-records.txt");

fn dealt(seed: u64) -> Game {
    Game::dealt(level("beginner"), Deal { seed, start: Start::Open, no_guess: false })
}

fn written(game: &Game) -> Vec<u8> {
    let mut bytes = Vec::new();
    save::write(&mut bytes, game).unwrap();
    bytes
}

fn stored(path: &Path) -> Game {
    read_save(File::open(path).unwrap()).unwrap()
}

#[test]
fn a_version_1_save_opens_whole() {
    let mut expected = dealt(3);
    expected.lay_mines(Cell::new(5, 5)).unwrap();
    for made in [
        Move::Open(Cell::new(5, 5)),
        Move::Flag([(1, 2), (1, 4), (2, 4), (9, 1)].map(|(r, c)| Cell::new(r, c)).to_vec()),
        Move::Flag(vec![Cell::new(9, 1)]),
        Move::Chord(Cell::new(2, 3)),
    ] {
        expected.play(made).unwrap();
    }
    expected.clock = Duration::from_millis(6250);
    expected.assisted = true;
    for text in [SAVE_V1, &SAVE_V1.replace('\n', "\r\n")] {
        assert_eq!(read_save(text.as_bytes()).as_ref(), Ok(&expected));
    }
}

#[test]
fn version_1_records_open_whole() {
    let data = tempfile::tempdir().unwrap();
    fs::write(Records::path(data.path()), RECORDS_V1).unwrap();
    let Records(categories) = Records::read(data.path()).unwrap();
    let counts: Vec<_> = categories.iter().map(|c| (c.played, c.won, c.best.len())).collect();
    assert_eq!(counts, [(12, 7, 3), (3, 1, 1), (9, 0, 0), (0, 0, 0), (0, 0, 0), (2, 2, 1)]);
    assert_eq!(categories[0].best, [8300, 9150, 14020].map(Duration::from_millis));
}

#[test]
fn a_save_reads_back_at_every_stage() {
    let mut given = Game::new(layout("*.. ..."), Origin::Given("campo-minado --board a#b".into()));
    given.play(Move::Open(Cell::new(1, 1))).unwrap();
    assert_eq!(given.board().outcome(), Outcome::Lost(Cell::new(1, 1)));
    let mut flagged = dealt(1);
    flagged.play(Move::Flag(vec![Cell::new(1, 1)])).unwrap();
    for game in [dealt(u64::MAX), flagged, given] {
        assert_eq!(read_save(&written(&game)[..]), Ok(game));
    }
}

#[test]
fn every_cut_and_every_changed_byte_is_refused() {
    let whole = SAVE_V1.trim_end().as_bytes();
    for index in 0..whole.len() {
        let mut changed = whole.to_vec();
        changed[index] ^= 4;
        assert!(read_save(&whole[..index]).is_err() && read_save(&changed[..]).is_err(), "{index}");
    }
    for (text, cause) in [
        (&SAVE_V1[..100], "cut short"),
        (&SAVE_V1.replace("open 5,5", "open 5,6"), "checksum"),
        (&SAVE_V1.replace("save 1", "save 2"), "from a newer release"),
        (RECORDS_V1, "not a campo-minado save file"),
    ] {
        assert!(read_save(text.as_bytes()).unwrap_err().cause.contains(cause), "{cause}");
    }
}

#[test]
fn saving_replaces_nothing_but_a_saved_game() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file");
    for text in ["notes", "", &SAVE_V1[..100], &SAVE_V1.replace("save 1", "save 2")] {
        fs::write(&path, text).unwrap();
        let result = save_as(path.to_str().unwrap(), &dealt(1));
        assert!(matches!(result, Err(SaveError::WouldOverwrite)));
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
    fs::write(&path, SAVE_V1).unwrap();
    save_as(path.to_str().unwrap(), &dealt(1)).unwrap();
    assert_eq!(stored(&path), dealt(1));
}

#[test]
fn a_failed_write_leaves_the_old_file_and_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file");
    fs::write(&path, SAVE_V1).unwrap();
    let fills_the_disk = |out: &mut dyn Write| {
        out.write_all(&[b'x'; 20_000])?;
        Err(io::ErrorKind::StorageFull.into())
    };
    assert!(write_atomically(&path, fills_the_disk).is_err());
    assert_eq!(fs::read_to_string(&path).unwrap(), SAVE_V1);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn the_newest_twenty_games_are_kept_and_each_is_resumed_once() {
    let data = tempfile::tempdir().unwrap();
    for seed in 0..23 {
        let slot = Slot::new(data.path()).unwrap();
        slot.write(&dealt(seed)).unwrap();
        let file = File::options().write(true).open(slot.path()).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(1000 + seed)).unwrap();
    }
    let slots: Vec<Slot> = std::iter::from_fn(|| Slot::newest(data.path()).unwrap()).collect();
    let games: Vec<Game> = slots.iter().map(|slot| stored(slot.path())).collect();
    assert_eq!(games, (3..23).rev().map(dealt).collect::<Vec<_>>());
}

#[test]
fn games_that_end_at_once_all_count() {
    let data = tempfile::tempdir().unwrap();
    let win =
        |n| Records::add(data.path(), level("expert"), true, true, Some(Duration::from_secs(n)));
    std::thread::scope(|scope| (1..=8).for_each(|n| _ = scope.spawn(move || win(n).unwrap())));
    let Records(categories) = Records::read(data.path()).unwrap();
    assert_eq!(categories.iter().map(|c| c.won).collect::<Vec<_>>(), [0, 0, 0, 0, 0, 8]);
    assert_eq!(categories[5].best, [1, 2, 3].map(Duration::from_secs));
    assert_eq!([win(1), win(0)], [Ok(false), Ok(true)]);
}

#[test]
fn damaged_records_are_reported_and_left_as_they_are() {
    let data = tempfile::tempdir().unwrap();
    let path = Records::path(data.path());
    let damaged = RECORDS_V1.replace("8300", "1300");
    fs::write(&path, &damaged).unwrap();
    let error = Records::add(data.path(), level("beginner"), false, false, None).unwrap_err();
    assert!(error.cause.contains("damaged"));
    assert_eq!(fs::read_to_string(&path).unwrap(), damaged);
}
