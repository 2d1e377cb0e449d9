//! The move generator against known counts, and against a naive one on random armies.

mod naive;
mod random_army;

use chesshall_rules::army::Goal;
use chesshall_rules::pgn::{Node, Reader, Record};
use chesshall_rules::probe::Probe;
use chesshall_rules::{Army, ArmyTerms, BySide, Position, Variant};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

#[test]
fn known_counts() {
    for line in include_str!("../data/perft.tsv").lines().skip(1) {
        let [game, fen, depth, nodes] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let variant = Variant::named(game).unwrap();
        let position =
            if fen == "start" { Position::start(&variant) } else { Position::from_fen(&variant, fen).unwrap() };
        assert_eq!(position.perft(depth.parse().unwrap()).to_string(), nodes, "{line}");
    }
}

/// Plays a random game, comparing every route to an answer at each step. It gives the number of positions.
fn compare_along_a_game(mut position: Position, random: &mut ChaCha8Rng) -> usize {
    let variant = position.variant().clone();
    let context = |position: &Position| {
        let armies = &variant.spec().armies;
        format!("{}\n{}\n{:?}\n{position:?}", armies.white.to_toml(), armies.black.to_toml(), position.setup())
    };
    for ply in 0..120 {
        let moves = position.legal_moves();
        let mut fast: Vec<String> = moves.iter().map(|&legal| position.coordinates(legal)).collect();
        fast.sort();
        assert_eq!(fast, naive::legal_moves(&position), "{}", context(&position));
        assert_eq!(position.count_moves() as usize, moves.len());
        let mut staged = Vec::new();
        Probe(&position).add_gains(&mut staged);
        assert!(moves.iter().all(|legal| position.captured_by(*legal).is_none() || staged.contains(legal)));
        Probe(&position).add_others(&mut staged);
        assert!(
            staged.len() == moves.len() && moves.iter().all(|legal| staged.contains(legal)),
            "{}",
            context(&position)
        );
        let rebuilt = Position::from_setup(&variant, &position.setup())
            .unwrap_or_else(|error| panic!("{error}\n{}", context(&position)));
        assert_eq!(rebuilt.key(), position.key());
        // A FEN has no place for a pass, or for the marks that cards leave.
        let marks = position.setup();
        if marks.passes == 0 && [marks.frozen, marks.shielded, marks.walls].iter().all(Vec::is_empty) {
            assert_eq!(Position::from_fen(&variant, &position.fen()).map(|read| read.key()), Ok(position.key()));
        }

        // Captures and checks come up more often than chance would have them.
        let sharp: Vec<_> =
            moves.iter().copied().filter(|&legal| position.san(legal).contains(['x', '+', 'O'])).collect();
        let pool = if sharp.is_empty() || random.random_bool(0.6) { &moves } else { &sharp };
        let Some(&next) = pool.choose(random) else { return ply + 1 };
        for text in [position.san(next), position.coordinates(next)] {
            assert_eq!(position.parse_move(&text), Ok(next), "{}", context(&position));
        }
        let (before, key, undo) = (position.setup(), position.key(), position.play(next));
        position.undo(undo);
        assert_eq!((position.setup(), position.key()), (before, key));
        position.play(next);
    }
    120
}

fn random_variants(seed: u64) -> impl Iterator<Item = Variant> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    std::iter::repeat_with(move || {
        let built_in = |random: &mut ChaCha8Rng| Army::all_built_in().choose(random).unwrap().clone();
        let white = random_army::army(&mut random);
        match random.random_range(0..5) {
            0 => Variant::home(&white),
            1 => Variant::war(&white, &built_in(&mut random)),
            2 => Variant::war(&built_in(&mut random), &white),
            _ => {
                let [far_side, storms, races, guards_home] =
                    [0.4, 0.15, 0.15, 0.3].map(|chance| random.random_bool(chance));
                let wins_on = storms.then_some(Goal::Throne).or(races.then_some(Goal::FarRank));
                let terms = ArmyTerms { far_side, wins_on, guards_home, ..ArmyTerms::default() };
                Variant::on_terms(&white, &random_army::army(&mut random), BySide { white: terms, ..BySide::default() })
            }
        }
    })
    .flatten()
}

#[test]
fn the_fast_generator_equals_the_naive_one_on_random_armies() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let positions: usize =
        random_variants(2).take(150).map(|variant| compare_along_a_game(Position::start(&variant), &mut random)).sum();
    assert!(positions > 8000, "only {positions} positions were compared");
}

#[test]
fn the_fast_generator_equals_the_naive_one_on_every_built_in_pair() {
    let mut random = ChaCha8Rng::seed_from_u64(3);
    for (row, white) in Army::all_built_in().iter().enumerate() {
        for (column, black) in Army::all_built_in().iter().enumerate() {
            let variant = if row <= column { Variant::war(white, black) } else { Variant::fair(white, black) };
            assert!(compare_along_a_game(Position::start(&variant.unwrap()), &mut random) > 1);
        }
    }
}

#[test]
fn the_fast_generator_equals_the_naive_one_in_chess960_crazyhouse_and_janggi() {
    let mut random = ChaCha8Rng::seed_from_u64(8);
    let [chess960, crazyhouse, janggi] = ["chess960", "crazyhouse", "janggi"].map(|name| Variant::named(name).unwrap());
    for _ in 0..12 {
        // With only kings and rooks behind the pawns, castling comes up at once.
        let full = Position::shuffled(&chess960, |count| random.random_range(0..count));
        let minor = full.pieces().filter(|piece| "QBN".contains(chess960.code(piece.1))).map(|piece| piece.0);
        compare_along_a_game(full.without(&minor.collect::<Vec<_>>()).unwrap(), &mut random);
    }
    for _ in 0..4 {
        compare_along_a_game(
            Position::from_fen(&crazyhouse, "r3k3/1PP5/8/8/8/8/5pp1/4K2R[Pp] w Kq").unwrap(),
            &mut random,
        );
        compare_along_a_game(
            Position::from_fen(&janggi, "3ac4/5k3/1c2c4/9/2n6/6N2/9/1C1C5/3K5/4CA3 w").unwrap(),
            &mut random,
        );
    }
}

#[test]
fn hands_full_of_pieces_that_may_not_mate_by_a_drop_are_no_trouble() {
    let xiangqi = format!("drops = true\n{}", Army::built_in("xiangqi").unwrap().to_toml());
    let army = Army::from_toml(&xiangqi.replace("letter = \"C\"", "letter = \"C\"\nno_drop_mate = true")).unwrap();
    let fen = "5k3/9/9/9/9/9/9/9/9/3K5[CCCCCCCCCCcccccccccc] w";
    let position = Position::from_fen(&Variant::home(&army).unwrap(), fen).unwrap();
    assert_eq!(position.count_moves() as usize, naive::legal_moves(&position).len());
}

#[test]
fn frozen_pieces_shields_and_walls_agree_with_the_naive_generator() {
    let mut random = ChaCha8Rng::seed_from_u64(4);
    let mut positions = 0;
    for variant in random_variants(5).take(20).chain(std::iter::repeat_n(Variant::named("chess").unwrap(), 20)) {
        let mut setup = Position::start(&variant).setup();
        for square in variant.squares() {
            match (setup.pieces.contains_key(&square), random.random_range(0..14)) {
                (true, 0) => setup.frozen.push(square),
                (true, 1) => setup.shielded.push(square),
                (false, 0) => setup.walls.push(square),
                _ => {}
            }
        }
        positions +=
            Position::from_setup(&variant, &setup).map_or(0, |position| compare_along_a_game(position, &mut random));
    }
    assert!(positions > 2000, "only {positions} positions were compared");
}

#[test]
fn random_armies_and_their_games_survive_their_files() {
    let mut random = ChaCha8Rng::seed_from_u64(6);
    for variant in random_variants(7).take(40) {
        let army = &variant.spec().armies.white;
        assert_eq!(Army::from_toml(&army.to_toml()).as_ref(), Ok(army));
        assert!(!variant.describe().rules.is_empty());
        let mut record = Record::new(Position::start(&variant));
        for _ in 0..80 {
            record.main.moves.extend(record.end().legal_moves().choose(&mut random).copied().map(Node::new));
        }
        let text = record.to_string();
        let read = Reader::new(text.as_bytes()).next().unwrap().unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!((read.start.variant(), &read.main), (&variant, &record.main), "{text}");
    }
}
