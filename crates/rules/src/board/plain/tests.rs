//! The faster path against the general one, along random games.

use std::fmt::Write;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::lookups::Lookups;
use crate::board::{Bits, Board, Filter};
use crate::moves::Sort;
use crate::position::AnyBoard;
use crate::{Army, Move, Position, Variant};

/// Whether this processor takes the faster path at all.
fn has_lookups() -> bool {
    Lookups::shared().is_some()
}

/// It says whether the position is on the faster path.
fn compare(position: &Position, random: &mut ChaCha8Rng) -> bool {
    let AnyBoard::Narrow(Board { tables, state }) = &position.board else { return false };
    let Some(plain) = state.plain(tables) else { return false };
    let general = |filter| {
        let mut moves = Vec::<Move>::new();
        state.generate(tables, filter, &mut moves);
        moves
    };
    let some_cells = Filter { targets: random.random(), ..Filter::ALL };
    for filter in [Filter::ALL, some_cells, Filter { kinds: random.random(), ..some_cells }] {
        let (mut moves, mut count) = (Vec::new(), 0_u32);
        state.generate_plainly(tables, plain, filter, &mut moves);
        state.generate_plainly(tables, plain, filter, &mut count);
        assert_eq!((count as usize, &moves), (moves.len(), &general(filter)), "{position:?}");
    }
    let all = general(Filter::ALL);
    let origins = if random.random() { u64::ALL } else { random.random() };
    let Some(kind) = all.choose(random).map(|&legal| position.moved_by(legal)) else { return true };
    for to in 0..64 {
        let fits = |legal: &&Move| {
            legal.to == to
                && legal.sort != Sort::Castle
                && origins.has(legal.from)
                && position.moved_by(**legal) == kind
        };
        let meant: Vec<_> = all.iter().filter(fits).copied().collect();
        let may_give_up = to == state.rights.passed || position.variant().piece(kind).promotion.is_some();
        match state.only_arrival(tables, plain, kind, origins, to) {
            Some(only) => assert_eq!(meant, [only], "{position:?}"),
            None => assert!(meant.len() != 1 || may_give_up, "{position:?} {meant:?}"),
        }
    }
    true
}

/// It gives the number of positions that were on the faster path.
fn compare_along_a_game(mut position: Position, random: &mut ChaCha8Rng) -> usize {
    let mut compared = 0;
    while compared < 200 && compare(&position, random) {
        compared += 1;
        let Some(&next) = position.legal_moves().choose(random) else { return compared };
        position.play(next);
    }
    assert!(matches!(compared, 0 | 200), "{position:?} has left the faster path");
    compared
}

/// Chess with other moves for its officers, and more for its king.
fn random_army(random: &mut ChaCha8Rng) -> Option<Army> {
    let mut file: toml::Table = Army::built_in("chess").unwrap().to_toml().parse().unwrap();
    file["name"] = "random".into();
    for piece in file["pieces"].as_array_mut().unwrap() {
        let mut moves = String::new();
        match piece["letter"].as_str().unwrap() {
            "P" => continue,
            "K" => moves += "{ type = 'leap', by = [0, 1] }, { type = 'leap', by = [1, 1] },",
            _ => {
                for by in [[0, 1], [1, 1]].into_iter().filter(|_| random.random_bool(0.4)) {
                    write!(moves, "{{ type = 'slide', by = {by:?} }},").unwrap();
                }
            }
        }
        if moves.is_empty() || random.random_bool(0.3) {
            let by = [random.random_range(0..3), random.random_range(1..4)];
            let mirror = ["all", "all", "sideways", "none"].choose(random).unwrap();
            write!(moves, "{{ type = 'leap', by = {by:?}, mirror = '{mirror}' }}").unwrap();
        }
        piece["moves"] = format!("[{moves}]").parse().unwrap();
    }
    Army::from_toml(&file.to_string()).ok()
}

#[test]
fn the_faster_path_equals_the_general_one_in_chess_and_chess960() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let [chess, chess960] = ["chess", "chess960"].map(|name| Variant::named(name).unwrap());
    for _ in 0..100 {
        // With only kings and rooks behind the pawns, castling comes up at once.
        let full = Position::shuffled(&chess960, |count| random.random_range(0..count));
        let minor = full.pieces().filter(|piece| "QBN".contains(chess960.code(piece.1))).map(|piece| piece.0);
        let bare = full.without(&minor.collect::<Vec<_>>()).unwrap();
        let kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
        for start in [Position::start(&chess), Position::from_fen(&chess, kiwipete).unwrap(), full, bare] {
            assert_eq!(compare_along_a_game(start, &mut random) > 0, has_lookups());
        }
    }
}

#[test]
fn the_faster_path_equals_the_general_one_for_any_armies_that_take_it() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let mut armies = Army::all_built_in().to_vec();
    armies.extend((0..40).filter_map(|_| random_army(&mut random)));
    let mut positions = 0;
    for white in &armies {
        let rivals: Vec<_> = armies.sample(&mut random, 4).map(|black| Variant::war(white, black)).collect();
        for variant in rivals.into_iter().chain([Variant::home(white)]).flatten() {
            positions += compare_along_a_game(Position::start(&variant), &mut random);
        }
    }
    assert!(positions > 5000 || !has_lookups(), "only {positions} positions were compared");
}
