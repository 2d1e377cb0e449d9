//! One case for every built-in card. White holds the card.

use super::*;

/// A card, a position, the plays, and the pieces afterwards.
const ON_THE_BOARD: [(&str, &str, &str, &str); 22] = [
    ("vault", START, "vault:a1,a3", "rnbqkbnr/pppppppp/8/8/8/R7/PPPPPPPP/1NBQKBNR"),
    ("changing-of-the-guard", START, "changing-of-the-guard:b1,d1", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RQBNKBNR"),
    ("forced-march", "4k3/8/8/8/5n2/3n4/3PPPP1/K7 w", "forced-march:e2", "4k3/8/8/8/3PPn2/3n4/5PP1/K7"),
    ("spear-thrust", "7k/8/8/4q3/4P3/8/8/1K6 w", "spear-thrust:e4,e5", "7k/8/8/4P3/8/8/8/1K6"),
    ("secret-passage", "k3r3/8/8/8/8/8/8/4K2R w", "secret-passage:h1", "k3r3/8/8/8/8/8/8/4R2K"),
    ("blink", START, "blink:h1,h5", "rnbqkbnr/pppppppp/8/7R/8/8/PPPPPPPP/RNBQKBN1"),
    ("grappling-hook", START, "grappling-hook:f7,g6", "rnbqkbnr/ppppp1pp/6p1/8/8/8/PPPPPPPP/RNBQKBNR"),
    ("recruit", "4k3/8/8/8/8/8/8/4K3 w", "recruit:c2", "4k3/8/8/8/8/8/2P5/4K3"),
    ("volley", "4k3/8/2p5/8/4N3/8/8/4K3 w", "volley:e4,c6", "4k3/8/8/8/4N3/8/8/4K3"),
    ("wild-leap", "4k3/8/8/8/8/1q6/8/R3K3 w", "wild-leap:a1,b3", "4k3/8/8/8/8/1R6/8/4K3"),
    ("knighthood", "4k3/8/8/P7/8/8/8/4K3 w", "knighthood:a5", "4k3/8/8/N7/8/8/8/4K3"),
    ("turncoat", "4k3/8/8/p7/8/8/8/4K3 w", "turncoat:a5", "4k3/8/8/P7/8/8/8/4K3"),
    ("powder-keg", "8/2r5/2nkq3/2pPN3/8/8/8/K7 w", "powder-keg:d5", "8/2r5/3kq3/4N3/8/8/8/K7"),
    ("raise-the-fallen", "r3k3/8/8/8/N7/8/8/4K3 b", "a8a4 end raise-the-fallen:b1", "4k3/8/8/8/r7/8/8/1N2K3"),
    ("abdication", START, "abdication:d8", "rnbrkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"),
    ("thunderbolt", START, "thunderbolt:a8", "1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"),
    ("quick-step", START, "e2e4 quick-step:e4", "rnbqkbnr/pppppppp/8/4P3/8/8/PPPP1PPP/RNBQKBNR"),
    ("royal-sidestep", "4k3/8/8/8/8/8/P7/4K3 w", "royal-sidestep:d2 a2a3", "4k3/8/8/8/8/P7/3K4/8"),
    ("rally", "r6k/8/8/8/8/8/8/N3K3 b", "a8e8 !rally:a1,e2", "4r2k/8/8/8/8/8/4N3/4K3"),
    ("parry", "r3k3/8/8/8/N7/8/8/4K3 b", "a8a4 !parry", "r3k3/8/8/8/N7/8/8/4K3"),
    ("vengeance", "4k3/8/8/2n5/N7/8/8/4K3 b", "c5a4 !vengeance", "4k3/8/8/8/8/8/8/4K3"),
    ("rewind", "r3k3/8/8/8/8/8/8/4K3 b", "a8a2 end rewind", "r3k3/8/8/8/8/8/8/4K3"),
];

/// A card, a position, the plays, a move that is then legal exactly if it is not in chess, and what ends that.
const ON_THE_MOVES: [(&str, &str, &str, &str, Ended); 16] = [
    ("spur", "4k3/8/8/8/8/8/8/N3K3 w", "spur", "a1a2", Rounds(1)),
    ("barricade", "1r2k3/8/8/8/8/8/8/2K5 w", "c1c2 barricade:b4 end", "b8b4", Rounds(1)),
    ("aegis", "r3k3/8/8/8/N7/8/8/4K3 w", "e1e2 aegis:a4 end", "a8a4", Rounds(1)),
    ("frost", "r3k3/8/8/8/8/8/8/4K3 w", "e1e2 frost:a8 end", "a8a7", Rounds(1)),
    ("stone-wall", "r3k3/8/8/8/8/8/8/4K3 w", "stone-wall:a5 end", "a8a3", Rounds(5)),
    ("rampart", "r3k3/8/8/8/8/8/8/4K3 w", "rampart:b4 end", "a8a4", Rounds(6)),
    ("guardian-angel", "r3k3/8/8/8/R7/8/8/4K3 w", "guardian-angel:a4 end", "a8a4", Rounds(6)),
    ("shield-wall", "r3k3/8/8/8/P7/8/7p/4K2R w", "shield-wall end", "a8a4", By("e8e7 end h1h2 end")),
    ("fog", "q3k3/8/8/8/8/8/8/5K2 w", "fog end", "a8a5", Rounds(4)),
    ("petrify", "r3k3/8/8/8/8/8/8/4K3 w", "petrify:a8 end", "a8a7", Rounds(4)),
    ("warrior-king", "4k3/8/8/8/8/8/7P/4K3 w", "warrior-king end e8e7 end", "e1d3", Rounds(3)),
    ("crusade", "4k3/8/8/8/8/8/8/B3K3 w", "crusade end e8e7 end", "a1a5", Rounds(4)),
    ("amazon", "4k3/8/8/8/8/8/8/Q3K3 w", "amazon end e8e7 end", "a1b3", Rounds(5)),
    (
        "pikemen",
        "7k/8/8/p7/Pppp4/1PPP4/8/7K w",
        "pikemen end h8h7 end",
        "a4a5",
        By("b3b4 end h7h8 end c3c4 end h8h7 end d3d4 end h7h8 end"),
    ),
    ("cannons", "r6k/p7/8/8/8/7n/6Pp/R6K w", "cannons end h8g8 end", "a1a8", By("g2h3 end g8h8 end h1h2 end h8g8 end")),
    (
        "centaurs",
        "7k/8/8/8/8/p1p5/1P1P4/4N2K w",
        "centaurs end h8h7 end",
        "e1h4",
        By("b2a3 end h7h8 end d2c3 end h8h7 end"),
    ),
];

enum Ended {
    /// By exactly so many turns each, in which the kings step up and down.
    Rounds(usize),
    By(&'static str),
}
use Ended::{By, Rounds};

/// Takes the starting position with the card in White's hand.
type Check = fn(CardGame);

const ON_THE_PLAYERS: [(&str, Check); 10] = [
    ("insight", |game| {
        assert_eq!(game.with_deck(WHITE, "fog spur vault").then("insight").held_names(WHITE), "fog spur")
    }),
    ("pickpocket", |game| {
        assert_eq!(game.holding(BLACK, "fog spur vault").then("pickpocket").held_names(BLACK), "vault");
    }),
    ("dispel", |game| {
        let table = game.holding(BLACK, "fog amazon").then("e2e4 end fog end d2d3 end amazon !dispel").table();
        assert_eq!((&*table.active[0].card, table.active.len(), table.players.black.pile), ("card-fog", 1, 1));
    }),
    ("counterspell", |game| {
        let waiting = game.holding(BLACK, "fog thunderbolt").then("e2e4 end");
        assert!(waiting.then("fog !counterspell").table().active.is_empty());
        assert_eq!(waiting.then("thunderbolt:a1 end counterspell").placement(), waiting.placement());
    }),
    ("siphon", |game| assert_eq!(mana(&game.with_mana(WHITE, 2).then("siphon")), (1, 7))),
    ("windfall", |game| assert_eq!(mana(&game.with_mana(WHITE, 5).then("windfall")), (6, 10))),
    ("mana-well", |game| assert_eq!(mana(&game.with_mana(WHITE, 2).then("mana-well end e7e5 end")).0, 2)),
    ("library", |game| {
        let game = game.with_deck(WHITE, &"fog ".repeat(9)).then("library end e7e5 end");
        assert_eq!(
            (game.hand(WHITE).count(), game.held(WHITE, &[])[0].cost),
            (7, game.set.card("card-fog").unwrap().cost - 1)
        );
    }),
    ("toll-gate", |game| {
        let game = game.holding(BLACK, "pickpocket vault vault").holding(WHITE, "toll-gate fog").then("toll-gate end");
        assert_eq!(mana(&game.then("pickpocket")).1, 7);
        assert_eq!(game.then("pickpocket vault:a8,a6").held(BLACK, &[])[0].cost, 1);
    }),
    ("vow-of-silence", |game| {
        assert_eq!(game.holding(BLACK, "windfall").then("vow-of-silence").refusal("!windfall"), PlayError::Silenced);
    }),
];

fn mana(game: &CardGame) -> (u8, u8) {
    (game.players.white.mana, game.players.black.mana)
}

/// Both kings step to the next rank or back.
fn round(game: &CardGame) -> CardGame {
    (0..2).fold(game.clone(), |game, _| {
        let king = game.board.king(game.turn).trailing_zeros() as usize;
        game.then(&format!("{}{} end", game.board.grid.square(king), game.board.grid.square(king ^ 8)))
    })
}

#[test]
fn cards_that_change_the_board() {
    for (card, fen, plays, expected) in ON_THE_BOARD {
        assert_eq!(scene(fen).holding(WHITE, card).then(plays).placement(), expected, "{card}");
    }
}

#[test]
fn cards_that_change_the_moves_until_their_condition_is_met() {
    for (card, fen, plays, probe, ended) in ON_THE_MOVES {
        let differs = |game: &CardGame| {
            let chess = Position::from_fen(game.armies(), &game.position.fen()).unwrap();
            game.allows(probe) != chess.parse_move(probe).is_ok()
        };
        let game = scene(fen).holding(WHITE, card).with_deck(BLACK, "vault").then(plays);
        assert!(differs(&game), "{card} does nothing to {probe}");
        let after = match ended {
            By(plays) => game.then(plays),
            Rounds(count) => (0..count).fold(game, |game, _| {
                assert_eq!(game.table().active.len(), 1, "{card} ends early");
                round(&game)
            }),
        };
        assert!(!differs(&after) && after.table().active.is_empty(), "{card} goes on");
        assert_eq!(after.table().players.white.pile, 1, "{card}");
    }
}

#[test]
fn cards_that_change_mana_and_hands() {
    ON_THE_PLAYERS.into_iter().for_each(|(card, check)| check(scene(START).holding(WHITE, card)));
}

#[test]
fn every_card_has_a_case_and_a_place_in_a_ready_deck() {
    let cases =
        [&ON_THE_BOARD.map(|case| case.0)[..], &ON_THE_MOVES.map(|case| case.0), &ON_THE_PLAYERS.map(|case| case.0)];
    for card in CardSet::built_in().cards() {
        assert!(cases.concat().contains(&&card.id["card-".len()..]), "{} has no case", card.id);
        assert!(Deck::all_ready().iter().any(|deck| deck.cards.contains_key(&card.id)), "{} is in no deck", card.id);
    }
}
