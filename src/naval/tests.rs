use proptest::prelude::*;

use super::computer::{Computer, Skill};
use super::dialogue::Match;
use super::file::{self, Fleets};
use super::fleet::{Draft, Fault};
use super::grid::{Square, Squares};
use super::shots::{Impact, Shots};
use super::*;
use crate::console::{Console, Lang, Settings};
use crate::random::Random;
use crate::testing::{is_thorough, noise, sample, seeded};

const PACKED: &str = include_str!("../../tests/golden/files/fleet-packed.txt");
const EDGES: &str = include_str!("../../tests/golden/files/fleet-edges.txt");
const CARRIERS: [Carrier; 2] = [Carrier::Straight, Carrier::T];

const PIECES: &[&str] = &[
    "a",
    "J",
    "k",
    "1",
    "10",
    "0",
    "-",
    " ",
    "\n",
    "\n",
    "a1",
    "c3",
    "b2-b4",
    "é",
    "remover ",
    "pronto\n",
    "ajuda\n",
    "#",
    "..........\n",
    "##.##.#.#.\n",
    "|",
];

fn square(name: &str) -> Square {
    Squares::ALL.iter().find(|square| square.to_string() == name).unwrap()
}

fn squares(names: &str) -> Squares {
    names.split(' ').map(square).collect()
}

fn read(text: &str) -> Result<Fleet, String> {
    Fleets::new(text.as_bytes(), Carrier::Straight, Lang::PT)
        .only()
        .map_err(|error| error.to_string())
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_input_ends_cleanly_at_either_prompt(input in noise(PIECES), firing: bool) {
        let fleets = [if firing { read(PACKED).ok() } else { None }; 2];
        let game = Match {
            fleets,
            computer: None,
            carrier: Carrier::Straight,
            seed: 1,
        };
        let mut source = &input[..];
        let mut out = Vec::new();
        game.run(&mut Console::new(
            &mut source,
            &mut out,
            Settings { echo: true, ..Settings::default() },
        ))
        .unwrap();
        let out = String::from_utf8(out).unwrap();
        prop_assert!(!out.contains(|c: char| c.is_control() && c != '\n' && c != '\t'));
        prop_assert!(out.ends_with("\nFim da entrada. Jogo encerrado.\n"));
    }

    #[test]
    fn noise_is_no_fleet(bytes in noise(PIECES)) {
        prop_assert!(
            Fleets::new(&bytes[..], Carrier::T, Lang::PT).only().unwrap_err().cause.is_ascii()
        );
    }
}

#[test]
fn no_ship_wraps_round_the_edge() {
    let wrapped = squares("j1 a2");
    assert_eq!(
        Draft::new(Carrier::Straight).add(wrapped),
        Err(Fault::Misshapen(wrapped, Carrier::Straight))
    );
    assert_eq!(squares("j1").with_halo(), squares("i1 j1 i2 j2"));
    let counts = [1, 2, 3, 4, 5].map(|size| ship::placements(size, Carrier::Straight).len());
    assert_eq!((counts, ship::placements(5, Carrier::T).len()), ([100, 180, 160, 140, 120], 256));
}

#[test]
fn random_fleets_match_the_exact_cell_frequencies() {
    // Each square is pooled with its mirror images, which are as likely to hold a ship.
    let classes = [
        ("a1 j1 a10 j10", 0.3290),
        ("e1 f1 e10 f10 a5 a6 j5 j6", 0.3529),
        ("b2 i2 b9 i9", 0.1360),
        ("e5 f5 e6 f6", 0.2299),
    ];
    let count = sample(600);
    // The error of a share falls with the root of the sample.
    let tolerance = 0.025 * (600.0 / f64::from(count)).sqrt();
    let fleets: Vec<Fleet> = (0..count)
        .map(|seed| Fleet::random(Carrier::Straight, &mut Random::new(seed.into())))
        .collect();
    for (names, exact) in classes {
        let class = squares(names);
        let held: usize = fleets.iter().map(|fleet| (fleet.squares() & class).len()).sum();
        let share = held as f64 / (fleets.len() * class.len()) as f64;
        assert!((share - exact).abs() < tolerance, "{names}: {share}");
    }
}

#[test]
fn seeds_give_these_fleets_for_ever() {
    for (carrier, index, rows) in [
        (
            Carrier::Straight,
            0,
            [
                "#.##..#.........#...#.###....#.........#.#####...#",
                ".........#...#.#.........#............#....###....",
            ],
        ),
        (
            Carrier::Straight,
            1,
            [
                "...#.####....#....................#.........#...##",
                "#.#.#.....#.#.....#.#...#.#...#...#.....#.#.#....#",
            ],
        ),
        (
            Carrier::T,
            0,
            [
                "#..#..###....#........###...........#..#.##.......",
                "......##.#..#.........#...###................####.",
            ],
        ),
        (
            Carrier::T,
            1,
            [
                ".#.#..#....#....#...........#......#..#.#..###..#.",
                ".....#.............#.....#....#.........#.###.####",
            ],
        ),
    ] {
        let mut written = Vec::new();
        file::write(&mut written, Fleet::random(carrier, &mut Random::nth(1, index))).unwrap();
        assert_eq!(
            String::from_utf8(written).unwrap().split_whitespace().collect::<String>(),
            rows.concat()
        );
    }
}

#[test]
fn completion_keeps_the_placed_ships_and_adds_exactly_the_others() {
    for carrier in CARRIERS {
        for keep in 0..=11 {
            let mut random = Random::new(keep as u64);
            let mut draft = Draft::new(carrier);
            Fleet::random(carrier, &mut random)
                .squares()
                .pieces()
                .take(keep)
                .for_each(|ship| draft.add(ship).unwrap());
            let placed = draft.ships().to_vec();
            assert!(draft.complete(&mut random) && draft.ships().starts_with(&placed));
            assert_eq!(Fleet::new(draft.ships(), carrier).unwrap().squares().len(), 25);
        }
    }
}

#[test]
fn completion_says_when_there_is_no_room() {
    // Every row and column is cut into stretches shorter than the carrier.
    let mut draft = Draft::new(Carrier::Straight);
    for ship in ["e2", "b5", "i6", "f9", "e5 f5", "h2 h3", "c8 c9"] {
        draft.add(squares(ship)).unwrap();
    }
    let before = draft.clone();
    assert!(!draft.complete(&mut Random::new(0)));
    assert_eq!(draft, before);
}

#[test]
fn a_repeated_shot_counts_for_nothing() {
    let fleet = read(PACKED).unwrap();
    let mut shots = Shots::new(Carrier::Straight);
    let reports = ["a5", "a5", "j10", "j10", "b5"].map(|name| shots.fire(fleet, square(name)));
    assert_eq!(
        reports,
        [Some(Impact::Hit), None, Some(Impact::Water), None, Some(Impact::Sunk(2))]
    );
    assert_eq!(shots.fired().len(), 3);
}

#[test]
fn the_computer_sinks_every_fleet_and_never_fires_beside_a_sunk_ship() {
    let random =
        (0..8).map(|seed| Fleet::random(CARRIERS[seed % 2], &mut Random::new(seed as u64)));
    let fleets: Vec<Fleet> =
        random.chain([PACKED, EDGES].map(|text| read(text).unwrap())).collect();
    let totals = [Skill::Easy, Skill::Normal, Skill::Hard].map(|skill| {
        let play = |(seed, &fleet): (u64, &Fleet)| {
            let mut shots = Shots::new(fleet.carrier());
            for (square, report) in Computer::new(skill, Random::new(seed)).sink(fleet) {
                assert!(!shots.sunk().with_halo().contains(square));
                assert_eq!(shots.fire(fleet, square), Some(report));
            }
            assert_eq!(shots.sunk(), fleet.squares());
            shots.fired().len()
        };
        (0..)
            .zip(fleets.iter().cycle().take(if is_thorough() { 40 } else { 6 }))
            .map(play)
            .sum::<usize>()
    });
    assert!(totals[0] > totals[1] && totals[1] > totals[2], "{totals:?}");
}

#[test]
fn fleet_files_are_read_in_every_form() {
    let fleet = read(EDGES).unwrap();
    let mut written = Vec::new();
    file::write(&mut written, fleet).unwrap();
    assert_eq!(written, EDGES.as_bytes());
    let spaced = EDGES.replace('#', " #").replace('.', " .");
    let pasted: String =
        (1..).zip(spaced.lines()).map(|(row, cells)| format!("{row:3} |{cells} |\n")).collect();
    for text in [
        EDGES.replace('#', "x"),
        format!("# Frota n. 1\n\n{spaced}"),
        format!("Frota do Jogador 1\n      a b c d e f g h i j\n{pasted}"),
    ] {
        assert_eq!(read(&text), Ok(fleet), "{text}");
    }
}

#[test]
fn a_malformed_fleet_file_gets_its_line_and_cause() {
    for (text, message) in [
        (EDGES.replacen('.', "o", 1), "line 1: 'o'"),
        (EDGES.replacen('.', "", 1), "line 1: the row has 9 cells"),
        (EDGES[11..].to_owned(), "line 1: the fleet that starts here has 9 rows"),
        (format!("{EDGES}{EDGES}"), "line 11: the fleet has more than 10 rows"),
        (format!("{EDGES}\n{EDGES}"), "line 12: a second fleet"),
    ] {
        assert!(read(&text).unwrap_err().starts_with(message), "{message}");
    }
}
