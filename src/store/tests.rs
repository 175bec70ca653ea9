use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, SystemTime};

use super::disk::write_atomically;
use super::named::SaveError;
use super::*;
use crate::board::{Cell, Outcome};
use crate::game::{Deal, Game, Move, Origin, Rules};
use crate::generate::Start;
use crate::testing::{layout, level};

const SAVE_V1: &str = include_str!("../../tests/fixtures/v1.save");
const SAVE_V2: &str = include_str!("../../tests/fixtures/v2.save");
const RECORDS_V1: &str = include_str!("../../tests/fixtures/v1-records.txt");

fn dealt(seed: u64) -> Game {
    let deal = Deal { seed, start: Start::Open, rules: Rules::Plain };
    let mut game = Game::dealt(level("beginner"), deal);
    game.id = seed;
    game
}

/// A save from before games had an `id`, with that of `expected`.
fn old_save(bytes: &[u8], expected: &Game) -> Game {
    let mut game = read_save(bytes).unwrap();
    assert_eq!(game.id, read_save(bytes).unwrap().id, "it is the same game at each reading");
    game.id = expected.id;
    game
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
        assert_eq!(old_save(text.as_bytes(), &expected), expected);
    }
}

#[test]
fn a_version_3_save_opens_whole_with_its_hints() {
    let mut expected = dealt(3);
    expected.play(Move::Open(Cell::new(5, 5))).unwrap();
    expected.play(Move::Flag(vec![Cell::new(1, 2)])).unwrap();
    expected.hints = vec![1, 2];
    expected.assisted = true;
    expected.clock = Duration::from_millis(4000);
    assert_eq!(old_save(include_bytes!("../../tests/fixtures/v3.save"), &expected), expected);
}

#[test]
fn a_version_4_save_opens_whole_and_its_game_is_still_fair() {
    let text = include_str!("../../tests/fixtures/v4.save");
    let mut game = read_save(text.as_bytes()).unwrap();
    assert_eq!(
        (game.id, game.moves().len(), game.board().free_left()),
        (0x420f_cf4f_0afc_40a3, 4, 10)
    );
    assert_eq!(read_save(&written(&game)[..]).unwrap(), game);
    assert_eq!((game.clock.as_millis(), game.assisted, &game.hints[..]), (5000, true, &[2][..]));
    let guess = Cell::new(9, 1);
    assert!(!game.board().layout().is_mine(guess));
    assert_eq!(game.play(Move::Open(guess)), Ok(Outcome::Lost(guess)));
}

#[test]
fn a_version_5_save_opens_whole_with_its_auto_and_its_resignation() {
    let text = include_str!("../../tests/fixtures/v5.save");
    let mut game = read_save(text.as_bytes()).unwrap();
    assert_eq!(game.moves(), [Move::Open(Cell::new(8, 8)), Move::Auto, Move::Resign]);
    assert_eq!((game.board().free_left(), game.board().position().flags.len()), (10, 36));
    assert_eq!(written(&game), text.as_bytes());
    assert!(game.is_over() && game.play(Move::Flag(vec![Cell::new(1, 1)])).is_err());
}

#[test]
fn a_version_2_result_opens_whole() {
    let data = tempfile::tempdir().unwrap();
    fs::create_dir(data.path().join("results")).unwrap();
    let result = include_str!("../../tests/fixtures/v2.result");
    fs::write(data.path().join("results/1.result"), result).unwrap();
    let mut played = Records::read(data.path()).unwrap().categories;
    played.retain(|category| category.played > 0);
    let level = level("expert");
    assert_eq!(
        played,
        [Category { level, rules: Rules::Fair, played: 1, won: 0, best: Vec::new() }]
    );
}

#[test]
fn results_are_added_to_version_1_records_which_never_change() {
    let data = tempfile::tempdir().unwrap();
    let data = data.path();
    fs::write(data.join("records.txt"), RECORDS_V1).unwrap();
    let categories = Records::read(data).unwrap().categories;
    let counts: Vec<_> = categories.iter().map(|c| (c.played, c.won, c.best.len())).collect();
    assert_eq!(counts[..6], [(12, 7, 3), (3, 1, 1), (9, 0, 0), (0, 0, 0), (0, 0, 0), (2, 2, 1)]);
    assert_eq!(categories[0].best, [8300, 9150, 14020].map(Duration::from_millis));

    win(9).store(data, 1).unwrap();
    let beginner = &Records::read(data).unwrap().categories[0];
    assert_eq!((beginner.played, beginner.won), (13, 8));
    assert_eq!(beginner.best, [8300, 9000, 9150].map(Duration::from_millis));
    assert_eq!(fs::read_to_string(data.join("records.txt")).unwrap(), RECORDS_V1);
}

fn win(seconds: u64) -> Category {
    let best = vec![Duration::from_secs(seconds)];
    Category { level: level("beginner"), rules: Rules::Plain, played: 1, won: 1, best }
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
        (&SAVE_V1.replace("save 1", "save 6"), "from a newer release"),
        (RECORDS_V1, "not a campo-minado save file"),
    ] {
        assert!(read_save(text.as_bytes()).unwrap_err().cause.contains(cause), "{cause}");
    }
}

#[test]
fn saving_replaces_nothing_but_a_saved_game() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file");
    for text in ["notes", "", &SAVE_V1[..100], &SAVE_V1.replace("save 1", "save 5")] {
        fs::write(&path, text).unwrap();
        let result = Saver::default().save_as(path.to_str().unwrap(), &dealt(1));
        assert!(matches!(result, Err(SaveError::WouldOverwrite)));
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn another_games_save_is_replaced_only_when_asked_twice() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file");
    let name = path.to_str().unwrap();
    fs::write(&path, SAVE_V1).unwrap();
    let mut other = dealt(1);
    let mut saver = Saver::default();
    assert!(matches!(saver.save_as(name, &other), Err(SaveError::AnotherGame)));
    other.play(Move::Flag(vec![Cell::new(1, 1)])).unwrap();
    assert!(matches!(saver.save_as(name, &other), Err(SaveError::AnotherGame)));
    assert_eq!(fs::read_to_string(&path).unwrap(), SAVE_V1);
    saver.save_as(name, &other).unwrap();
    assert_eq!(stored(&path), other);

    fs::write(&path, SAVE_V1).unwrap();
    let mut resumed = stored(&path);
    while !resumed.moves().is_empty() {
        saver.give_up_the_last_move(&resumed);
        resumed.undo();
        saver.save_as(name, &resumed).unwrap();
    }
    resumed.play(Move::Open(Cell::new(1, 2))).unwrap();
    saver.save_as(name, &resumed).unwrap();
}

#[test]
fn an_early_save_replaces_a_later_one_only_when_asked_twice() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file");
    let name = path.to_str().unwrap();
    fs::write(&path, SAVE_V1).unwrap();
    let mut early = stored(&path);
    early.undo();
    early.undo();
    early.play(Move::Flag(vec![Cell::new(1, 9)])).unwrap();
    let mut saver = Saver::default();
    assert!(matches!(saver.save_as(name, &early), Err(SaveError::OtherMoves(2))));
    assert_eq!(fs::read_to_string(&path).unwrap(), SAVE_V1);
    saver.save_as(name, &early).unwrap();
    assert_eq!(stored(&path), early);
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

/// Puts `bytes` among the unfinished games, as if written this many seconds into 1970.
fn shelve(data: &Path, name: &str, bytes: &[u8], second: u64) {
    fs::create_dir_all(data.join("games")).unwrap();
    let mut file = File::create(data.join("games").join(name)).unwrap();
    file.write_all(bytes).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(second)).unwrap();
}

#[test]
fn every_game_is_kept_and_other_files_are_left_alone() {
    let data = tempfile::tempdir().unwrap();
    let data = data.path();
    for seed in 0..22 {
        shelve(data, &format!("{seed}.save"), &written(&dealt(seed)), 1000 + seed);
    }
    shelve(data, "cut.save", &SAVE_V1.as_bytes()[..100], 4_000_000_000);
    shelve(data, "newer.save", SAVE_V1.replace("save 1", "save 9").as_bytes(), 1);
    shelve(data, ".tmpQwE789", b"", 1);
    shelve(data, "empty.lock", b"", 1);
    fs::create_dir(data.join("games/folder.save")).unwrap();

    Saves::new(data).new_slot().write(&dealt(22)).unwrap();
    for seed in (0..23).rev() {
        assert!(Saves::new(data).games().unwrap().next().unwrap().game == dealt(seed));
        let (slot, game) = Saves::new(data).take_nth(0).unwrap().unwrap();
        assert_eq!(game, dealt(seed));
        slot.remove().unwrap();
    }
    let mut saves = Saves::new(data);
    assert!(saves.games().unwrap().count() == 0 && saves.take_nth(0).unwrap().is_none());
    assert_eq!(saves.unreadable.len(), 3);
    let others = [".tmpQwE789", "cut.save", "empty.lock", "folder.save", "newer.save"];
    assert_eq!(names(&data.join("games")), others);
}

#[test]
fn a_deleted_folder_is_made_again() {
    let data = tempfile::tempdir().unwrap();
    let mut slot = Saves::new(data.path()).new_slot();
    slot.write(&dealt(1)).unwrap();
    fs::remove_dir_all(data.path()).unwrap();
    slot.write(&dealt(2)).unwrap();
    drop(slot);
    assert_eq!(Saves::new(data.path()).take_nth(0).unwrap().unwrap().1, dealt(2));
}

#[cfg(unix)]
#[test]
fn a_link_is_written_through() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("link");
    std::os::unix::fs::symlink("elsewhere", &link).unwrap();
    write_atomically(&link, |out| save::write(out, &dealt(1))).unwrap();
    assert!(link.is_symlink());
    assert_eq!(stored(&folder.path().join("elsewhere")), dealt(1));
}

#[test]
#[ignore = "a large sample, which .ci/run takes in an optimised build"]
fn an_endless_save_is_refused_by_its_limit() {
    let endless = "campo-minado save 1\n".to_owned() + &"y\n".repeat(1_000_001);
    assert!(read_save(endless.as_bytes()).unwrap_err().cause.contains("limit of 64 MiB"));
}

#[test]
fn a_version_2_save_opens_whole_with_its_long_chord() {
    let mut game = Game::new(layout("..*..*.. ........ ........ *......*"), Origin::Listed);
    game.play(Move::Open(Cell::new(1, 1))).unwrap();
    game.play(Move::Flag(vec![Cell::new(1, 3)])).unwrap();
    assert!(game.chord_everywhere());
    assert_eq!(old_save(SAVE_V2.as_bytes(), &game), game);
}

#[test]
fn games_that_end_at_once_all_count_and_none_twice() {
    let data = tempfile::tempdir().unwrap();
    let data = data.path();
    std::thread::scope(|scope| {
        for game in (1..=8).chain(1..=8) {
            scope.spawn(move || win(game).store(data, game).unwrap());
        }
    });
    let best = [1, 2, 3].map(Duration::from_secs).to_vec();
    let all = Category { played: 8, won: 8, best, ..win(0) };
    assert_eq!(Records::read(data).unwrap().categories[0], all);
}

#[test]
fn damaged_records_are_named_and_left_as_they_are_and_new_results_still_count() {
    let data = tempfile::tempdir().unwrap();
    let path = data.path().join("records.txt");
    let damaged = RECORDS_V1.replace("8300", "1300");
    fs::write(&path, &damaged).unwrap();
    win(5).store(data.path(), 1).unwrap();
    let records = Records::read(data.path()).unwrap();
    assert_eq!(records.categories[0], win(5));
    assert!(records.unreadable[0].0 == path && records.unreadable[0].1.cause.contains("damaged"));
    assert_eq!(fs::read_to_string(&path).unwrap(), damaged);
}
