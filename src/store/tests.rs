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
const SAVE_V2: &str = include_str!("../../tests/fixtures/v2.save");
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
        Move::Chord(vec![Cell::new(2, 3)]),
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
fn a_version_3_save_opens_whole_with_its_hints() {
    let mut expected = dealt(3);
    expected.lay_mines(Cell::new(5, 5)).unwrap();
    expected.play(Move::Open(Cell::new(5, 5))).unwrap();
    expected.play(Move::Flag(vec![Cell::new(1, 2)])).unwrap();
    expected.hints = vec![1, 2];
    expected.assisted = true;
    expected.clock = Duration::from_millis(4000);
    assert_eq!(read_save(&include_bytes!("../../tests/fixtures/v3.save")[..]), Ok(expected));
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
    let mut given = Game::new(layout("*.. ..."), Origin::File { path: "a#b".into(), first: None });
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
        (&SAVE_V1.replace("save 1", "save 4"), "from a newer release"),
        (RECORDS_V1, "not a campo-minado save file"),
    ] {
        assert!(read_save(text.as_bytes()).unwrap_err().cause.contains(cause), "{cause}");
    }
}

#[test]
fn saving_replaces_nothing_but_a_saved_game() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file");
    for text in ["notes", "", &SAVE_V1[..100], &SAVE_V1.replace("save 1", "save 4")] {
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

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name());
    let mut names: Vec<String> = entries.map(|name| name.into_string().unwrap()).collect();
    names.sort();
    names
}

/// Puts `bytes` on the shelf, as if written this many seconds into 1970.
fn shelve(data: &Path, name: &str, bytes: &[u8], second: u64) {
    fs::create_dir_all(data.join("games")).unwrap();
    let mut file = File::create(data.join("games").join(name)).unwrap();
    file.write_all(bytes).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(second)).unwrap();
}

#[test]
fn twenty_games_are_kept_and_bad_files_are_named_and_left_alone() {
    let data = tempfile::tempdir().unwrap();
    let data = data.path();
    for seed in 0..22 {
        shelve(data, &format!("{seed}.save"), &written(&dealt(seed)), 1000 + seed);
    }
    shelve(data, "cut.save", &SAVE_V1.as_bytes()[..100], 4_000_000_000);
    shelve(data, "newer.save", SAVE_V1.replace("save 1", "save 9").as_bytes(), 1);
    fs::create_dir(data.join("games/folder.save")).unwrap();

    let mut shelf = Shelf::open(data);
    shelf.new_slot().unwrap().write(&dealt(22)).unwrap();
    assert_eq!(shelf.unreadable.len(), 3);
    let (slots, games): (Vec<Slot>, Vec<Game>) =
        std::iter::from_fn(|| shelf.newest().unwrap()).unzip();
    assert_eq!(games, (3..23).rev().map(dealt).collect::<Vec<_>>());
    drop(slots);
    assert_eq!(names(&data.join("games")).len(), 20 + 3);
}

#[test]
fn a_deleted_folder_is_made_again() {
    let data = tempfile::tempdir().unwrap();
    let mut slot = Shelf::open(data.path()).new_slot().unwrap();
    fs::remove_dir_all(data.path()).unwrap();
    slot.write(&dealt(1)).unwrap();
    assert!(Shelf::open(data.path()).newest().unwrap().is_none(), "it is locked again");
    drop(slot);
    assert_eq!(Shelf::open(data.path()).newest().unwrap().unwrap().1, dealt(1));
}

#[test]
fn only_our_files_that_no_process_holds_are_cleared() {
    let data = tempfile::tempdir().unwrap();
    let data = data.path();
    for name in ["dead.lock", ".tmpAbC123", ".campo-minado-1.tmp", "notes.txt"] {
        shelve(data, name, b"", 1);
    }
    for (name, text) in
        [("records.lock", ""), (".tmpOURS00", "campo-minado rec"), (".tmpTHEIRS", "x")]
    {
        fs::write(data.join(name), text).unwrap();
    }
    let _held = lock::Lock::wait(&data.join("games/held.lock")).unwrap();
    Shelf::open(data);
    assert_eq!(names(&data.join("games")), ["held.lock", "notes.txt"]);
    assert_eq!(names(data), [".tmpTHEIRS", "games"]);
}

#[cfg(unix)]
#[test]
fn linked_records_are_written_through() {
    let data = tempfile::tempdir().unwrap();
    let link = Records::path(data.path());
    std::os::unix::fs::symlink("elsewhere.txt", &link).unwrap();
    for _ in 0..2 {
        Records::add(data.path(), level("beginner"), false, false, None).unwrap();
    }
    assert!(link.is_symlink());
    assert_eq!(Records::read(data.path()).unwrap().0[0].played, 2);
    assert_eq!(names(data.path()), ["elsewhere.txt", "records.txt"]);
}

#[test]
#[ignore = "a large sample, which .ci/run takes in an optimised build"]
fn an_endless_save_is_refused_by_its_limit() {
    let endless = "campo-minado save 1\n".to_owned() + &"y\n".repeat(1_000_001);
    assert!(read_save(endless.as_bytes()).unwrap_err().cause.contains("limit of 64 MiB"));
}

#[test]
fn a_version_2_save_opens_whole_and_only_a_long_chord_needs_it() {
    let mut game = Game::new(layout("..*..*.. ........ ........ *......*"), Origin::Listed);
    game.play(Move::Open(Cell::new(1, 1))).unwrap();
    game.play(Move::Flag(vec![Cell::new(1, 3)])).unwrap();
    assert!(written(&game).starts_with(b"campo-minado save 1\n"));
    assert!(game.chord_everywhere());
    assert_eq!(read_save(SAVE_V2.as_bytes()), Ok(game));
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
