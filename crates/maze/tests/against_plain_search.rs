//! On random small mazes under every version, the crate agrees with the plain rules and with plain search.

mod plain;

use std::collections::BTreeSet;

use chesshall_maze::{Budget, Game, Solution, Terrain, Version};
use plain::State;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestCaseResult, TestRunner};

/// A maze of 4×4 to 6×6, and some random turns into it.
fn games(version: Version, most_turns: usize) -> impl Strategy<Value = Game> {
    let symbols = select(b"..........####~~~^oo*".to_vec());
    let gold = prop::collection::vec(any::<Index>(), 0..=if version.has_gold() { 3 } else { 0 });
    let turns = prop::collection::vec(any::<Index>(), 0..=most_turns);
    (4..=6usize, 4..=6usize, prop::collection::vec(symbols, 36), gold, turns).prop_map(
        move |(files, ranks, mut cells, gold, turns)| {
            cells.truncate(files * ranks);
            gold.iter().for_each(|index| *index.get_mut(&mut cells) = b'$');
            (cells[files - 1], cells[files * (ranks - 1)]) = (b'.', b'.');
            let board = String::from_utf8(cells.chunks(files).collect::<Vec<_>>().join(&b'\n')).unwrap();
            let mut game = Game::new(format!("rules: {version}\n{board}").parse().unwrap());
            for index in turns {
                let legal = game.legal_turns();
                if !legal.is_empty() {
                    game.play(&index.get(&legal).to_string()).unwrap();
                }
            }
            game
        },
    )
}

fn state(game: &Game) -> State {
    let symbol =
        |at| if game.gold().any(|gold| gold == at) { '$' } else { game.terrain(at).map_or('?', Terrain::symbol) };
    let mut cells: Vec<Vec<u8>> = game.maze().rows().map(|row| row.map(|at| symbol(at) as u8).collect()).collect();
    cells.reverse();
    let combos = game.maze().version().combos().iter().filter(|combo| game.has_played(combo));
    let pairs = ["KN", "KR", "KB", "NR", "NB", "RB"].into_iter();
    let played = |pair: &&str| combos.clone().any(|combo| combo.pieces().iter().all(|it| pair.contains(it.letter())));
    State {
        cells,
        pieces: game.pieces().map(|(piece, at)| (piece.letter(), (at.file().into(), at.rank().into()))).collect(),
        played: pairs.filter(played).collect::<BTreeSet<_>>().into_iter().collect(),
        solved: game.is_solved(),
    }
}

fn under_every_version(cases: u32, most_turns: usize, check: impl Fn(Game) -> TestCaseResult) {
    let scale = std::env::var("MAZE_TEST_SCALE").map_or(1, |scale| scale.parse().unwrap());
    for (seed, &version) in (0..).zip(Version::ALL) {
        let config = Config {
            cases: cases * scale,
            rng_seed: RngSeed::Fixed(seed),
            failure_persistence: None,
            ..Config::default()
        };
        TestRunner::new(config).run(&games(version, most_turns), &check).unwrap();
    }
}

#[test]
fn the_legal_turns_are_those_of_the_plain_rules() {
    under_every_version(400, 16, |game| {
        let after = |turn: &chesshall_maze::Turn| {
            let mut game = game.clone();
            assert_eq!(game.play(&turn.to_string()), Ok(*turn));
            state(&game)
        };
        let (now, ours) = (state(&game), game.legal_turns().iter().map(after).collect::<BTreeSet<_>>());
        let all: BTreeSet<State> = now.successors(game.maze().version().name()).into_iter().collect();
        let wastes_a_combo =
            |it: &State| it.played != now.played && all.contains(&State { played: now.played.clone(), ..it.clone() });
        let wastes_the_free_piece = |it: &State| {
            now.pieces.is_empty() && game.maze().version().name() > "1.9" && it.pieces.values().eq([&(0, 0)])
        };
        prop_assert_eq!(
            ours,
            all.iter().filter(|it| !wastes_a_combo(it) && !wastes_the_free_piece(it)).cloned().collect()
        );
        Ok(())
    });
}

fn agrees_with_plain_search(mut game: Game) -> TestCaseResult {
    let par = state(&game).par(game.maze().version().name(), 4000);
    prop_assume!(par.is_some());
    match game.solve(Budget::DEFAULT) {
        Solution::Proven(route) => {
            prop_assert_eq!(Some(Some(route.len())), par);
            route.iter().for_each(|turn| _ = game.play(&turn.to_string()).unwrap());
            prop_assert!(game.is_solved());
        }
        other => prop_assert_eq!((other, par), (Solution::NoWay, Some(None))),
    }
    Ok(())
}

#[test]
fn par_is_that_of_plain_search() {
    under_every_version(25, 0, agrees_with_plain_search);
}

#[test]
fn so_is_the_way_from_the_middle_of_a_game() {
    under_every_version(25, 12, agrees_with_plain_search);
}
