//! Seeded random games, which must keep the invariants and the secrets.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::rulings::CLUB;
use super::*;
use crate::{Card, CardKind, DECK_SIZE, Play};

const GAMES: u64 = 2_000;
/// Most games are cut short once the decks have mostly been played, and every twentieth goes on to its end.
const STEPS: usize = 100;

pub(super) fn random_deal(random: &mut ChaCha8Rng, club: &Deck) -> Deal {
    let set = club.set().unwrap();
    let decks = BySide::from_fn(|_| {
        let cards = set.cards().sample(random, DECK_SIZE / 2).map(|card| (card.id.clone(), 2)).collect();
        Deck { cards, ..club.clone() }
    });
    Deal::new(decks, random.random()).unwrap()
}

/// Each card is as likely as all the chess moves together, however many targets it has.
pub(super) fn random_play(game: &CardGame, random: &mut ChaCha8Rng) -> (Side, Play) {
    let waiting = random.random_ratio(1, 4).then(|| (!game.turn, game.legal(!game.turn)));
    let (side, legal) =
        waiting.filter(|(_, legal)| !legal.is_empty()).unwrap_or_else(|| (game.turn, game.legal(game.turn)));
    let place = |play: &Play| if let Play::Card { place, .. } = play { Some(*place) } else { None };
    let groups: Vec<_> = legal.chunk_by(|one, other| place(one) == place(other)).collect();
    match groups.choose(random).expect("the side on turn can act").choose(random).unwrap() {
        Play::End { .. } => (
            side,
            Play::End { discards: (0..game.hand(side).count()).filter(|_| random.random_ratio(1, 12)).collect() },
        ),
        play => (side, play.clone()),
    }
}

pub(super) fn check_invariants(game: &CardGame, deal: &Deal) {
    for side in Side::BOTH {
        let player = &game.players[side];
        let is_face_up = |card: &u8| game.set[*card].kind == CardKind::Permanent;
        let face_up =
            game.lasting.iter().filter(|effect| effect.player == side).map(|effect| effect.card).filter(is_face_up);
        let mut cards = [&player.deck[..], &player.hand, &player.pile].concat();
        let mut dealt = deal.decks[side].clone();
        cards.extend(face_up);
        cards.sort_unstable();
        dealt.sort_unstable();
        assert_eq!(cards, dealt);
        assert!(player.mana <= crate::MANA);
        let royals = |board: &Board| board.select(|piece| piece.side == side && piece.royal).count_ones();
        assert_eq!(royals(&game.board), royals(&Board::of(&Position::start(deal.armies()))));
    }
    let grid = game.board.grid;
    // Only a drop puts a pawn on its first rank.
    let first = if Side::BOTH.iter().any(|&side| deal.armies().army(side).draft().drops) { 1 } else { 2 };
    let pawns = game.board.pieces().filter(|(_, piece)| game.armies.is_pawn(piece.kind));
    assert!(pawns.map(|(at, pawn)| grid.own_rank(pawn.side, at)).all(|rank| (first..grid.ranks).contains(&rank)));
    assert_eq!(game.board.numbers_on(u128::MAX).count_ones() as usize, game.position.pieces().count());
    assert!(!game.position.in_check(!game.position.turn()));
}

fn replay(game: CardGame, (side, text): &(Side, String)) -> CardGame {
    let after = game.parse(*side, text).and_then(|play| game.after(*side, &play));
    after.unwrap_or_else(|why| panic!("{text} in {:?}: {why}", game.position))
}

/// Plays, checks and replays one game, and tells whether it came to an end.
fn check_random_game(seed: u64, club: &Deck) -> bool {
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    let deal = random_deal(random, &if seed.is_multiple_of(8) { club.clone() } else { Deck::default() });
    let mut game = CardGame::new(&deal);
    let mut log = Vec::new();
    while game.outcome().is_none() && (seed % 20 == 1 || log.len() < STEPS) {
        let (side, play) = random_play(&game, random);
        let entry = (side, game.spell(side, &play));
        game = replay(game, &entry);
        log.push(entry);
        check_invariants(&game, &deal);
    }
    let ended = game.outcome().is_some();
    let stored: Deal = serde_json::from_str(&serde_json::to_string(&deal).unwrap()).unwrap();
    let again = log.iter().fold(CardGame::new(&stored), replay);
    let state =
        |game: CardGame| (game.board, game.players, game.lasting, game.trail, game.outcome, game.position.fen());
    assert_eq!(state(again), state(game), "seed {seed}");
    ended
}

#[test]
fn random_games_keep_the_invariants_and_replay_from_their_logs() {
    let club = Deck::from_toml(CLUB).unwrap();
    let endings_among = |seeds: std::ops::Range<u64>| seeds.filter(|&seed| check_random_game(seed, &club)).count();
    let endings = std::thread::scope(|scope| {
        let first_half = scope.spawn(|| endings_among(0..GAMES / 2));
        endings_among(GAMES / 2..GAMES) + first_half.join().unwrap()
    });
    assert!(endings >= 100, "only {endings} games came to an end");
}

/// A card made of random words of the vocabulary. Most such cards do not pass the checks.
fn random_card(random: &mut ChaCha8Rng, number: usize) -> Option<Card> {
    let mut any = |words: &str| words.split('|').collect::<Vec<_>>().choose(random).unwrap().to_string();
    let mut target = || {
        let pick = any("own|enemy|empty|empty-or-enemy|last-mover");
        let all = any("true|false|false");
        let more =
            any("|,pieces='PK'|,ranks=[1,2]|,ranks=[7,8]|,way='around',range=1|,way='vault'|,way='knight',of='king'");
        format!("{{pick='{pick}',all={all}{more}}},")
    };
    let targets: String = (0..number % 3).map(|_| target()).collect();
    let effects: String = (0..=number % 2).map(|_| format!("{{do={}}},", any(EFFECTS))).collect();
    let kind = any("action|instant|permanent");
    let cost = any("0|1|3");
    let until = any("||until={own-turns=1}|until={opponent-turns=2,piece-moves=1}|until={own-captures=1,king-moves=1}");
    let answers = any("|||answers='move'|answers='card'");
    let file = format!(
        "[[card]]\nid='card-{number}'\nname='X'\nkind='{kind}'\ncost={cost}\n{answers}\n{until}\n\
         targets=[{targets}]\neffects=[{effects}]"
    );
    Deck::from_toml(&file).unwrap().club.pop().filter(|card| card.check().is_ok())
}

const EFFECTS: &str = "'move'|'move',on='king',to='first'|'swap'|'swap',with='king'|'shift',by=[1,-1]|'shift',by=[0,3]\
    |'shift',on='king',by=[0,1]|'remove'|'remove',on='second'|'convert'|'summon',piece='P'|'summon',piece='Q',on='second'\
    |'revive',pieces='PQ'|'change',into='P'|'undo'|'dispel',count=2|'draw',count=10|'discard',count=10|'freeze'|'shield'\
    |'wall'|'wall',on='second'|'income',amount=-3|'hand-size',whose='opponent',amount=-9|'price',amount=-10\
    |'moves',pieces='KR',moves=[{type='hop',by=[1,1],range=3},{type='walk',by=[1,3]}]\
    |'moves',whose='opponent',pieces='P',instead=true,moves=[{type='slide',by=[0,1],mirror='none'}]\
    |'moves',pieces='P',moves=[{type='leap',by=[1,0],mirror='sideways'},{type='leap',by=[1,1],mirror='sideways'}]";

#[test]
fn no_card_that_passes_the_checks_can_break_a_game() {
    for seed in 0..30 {
        let random = &mut ChaCha8Rng::seed_from_u64(seed);
        let club: Vec<_> = (0..).filter_map(|number| random_card(random, number)).take(DECK_SIZE).collect();
        let deck = Deck { cards: club.iter().map(|card| (card.id.clone(), 1)).collect(), club, ..Deck::default() };
        let armies = ["chess", "war-jungle-shogi", "war-xiangqi-orda"][seed as usize % 3];
        let deal = Deal::new(BySide::from_fn(|_| deck.clone()), random.random()).unwrap();
        let deal = deal.with_armies(&Variant::named(armies).unwrap());
        assert!(deal.faces().all(|face| !face.text.to_string().contains(['{', '$'])));
        let mut game = CardGame::new(&deal);
        for _ in 0..STEPS {
            if game.outcome().is_none() {
                let (side, play) = random_play(&game, random);
                game = replay(game.clone(), &(side, game.spell(side, &play)));
                check_invariants(&game, &deal);
            }
        }
    }
}

#[test]
fn what_a_side_sees_and_may_do_does_not_depend_on_what_is_hidden_from_it() {
    for seed in 0..60 {
        let random = &mut ChaCha8Rng::seed_from_u64(seed);
        let armies = Variant::named(["chess", "chess", "war-shogi-jungle"][seed as usize % 3]).unwrap();
        let mut game = CardGame::new(&random_deal(random, &Deck::default()).with_armies(&armies));
        for _ in 0..STEPS {
            let side = *Side::BOTH.choose(random).unwrap();
            let mut twin = game.clone();
            twin.players[side].deck.shuffle(random);
            let other = &mut twin.players[!side];
            for card in other.hand.iter_mut().chain(&mut other.deck).chain(&mut other.pile) {
                *card = random.random_range(0..game.set.cards().len() as u8);
            }
            let seen = |game: &CardGame| {
                let legal = game.legal(side);
                let imagined = game.sight(side).imagine(seed);
                (game.table(), game.held(side, &legal), legal, imagined.players, game.prospects(!side))
            };
            assert_eq!(seen(&twin), seen(&game), "seed {seed}");
            if game.outcome().is_none() {
                let (side, play) = random_play(&game, random);
                game = game.after(side, &play).unwrap();
            }
        }
    }
}
