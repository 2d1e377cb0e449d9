//! The skimmer against the full reader, on good games and damaged ones.

use std::io::{self, Read};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Skimmer;
use crate::pgn::{Error, Line, Node, Reader, Record, Score};
use crate::{Position, Side, Variant};

/// What gets into a file: bits of PGN, and what the full reader takes in a way of its own. `|` parts them.
const DEBRIS: &str = " |\n|\n\n|\r|\r\n|\t|(|)|()|{|}|[|]|\"|\\|;|%|$|$1 |!|?|+|#|=|=Q|x|-|.|...|*|0|1|8|a|b|e|h|B|K|N|O|P|Q|R\
    |1.|1. |\n\n1. e4 |1... |1-0|0-1|1/2-1/2|0-0|O-O|--| N | x | - |(Q)|(1-0)|e4 |Nf3 |resigns|\u{feff}|\u{a0}|é\
    |\n[Event \"?\"]\n|[Site \"?\"]\n|[Variant \"Standard\"]\n|[Variant \"shogi\"]\n|[Red \"?\"]\n|[Format \"ICCS\"]\n\
    |[FEN \"4k3/8/8/8/8/8/4P3/4K3 w\"]\n|\n4k3/8/8/8/8/8/4P3/4K3 w - -\n";

fn line(mut position: Position, plies: usize, random: &mut ChaCha8Rng) -> Line {
    let mut line = Line::default();
    for _ in 0..plies {
        let Some(&played) = position.legal_moves().choose(random) else { break };
        let mut node = Node::new(played);
        match random.random_range(0..24) {
            0 => node.nags.push(random.random_range(1..20)),
            1 => node.comment = "a remark that is long enough to be wrapped, now and then".to_owned(),
            2 | 3 => node.variations.push(self::line(position.clone(), random.random_range(1..5), random)),
            _ => {}
        }
        position.play(played);
        line.moves.push(node);
    }
    line
}

fn game(most_plies: usize, random: &mut ChaCha8Rng) -> String {
    let mut record = Record::new(Position::start(&Variant::named("chess").unwrap()));
    record.main = line(record.start.clone(), random.random_range(0..most_plies), random);
    record.score =
        *[Score::Unfinished, Score::Drawn, Score::Won(Side::White), Score::Won(Side::Black)].choose(random).unwrap();
    let text = format!("{record}\n");
    match random.random_range(0..4) {
        0 => text.replace('\n', "\r\n"),
        1 => text.replace(" $1 ", "! ").replace(" $6 ", "?! ").replace(" 2. ", " 2.").replace(" 12. ", " 12."),
        _ => text,
    }
}

fn assert_agreement<R: Read>(open: impl Fn() -> R, shown: &[u8]) {
    let told = |error: Error| error.to_string();
    let whole =
        Reader::new(open()).map(|game| game.map(|game| (game.main.moves.len(), game.end().fen())).map_err(told));
    let checked =
        Reader::new(open()).check().map(|game| game.map(|game| (game.plies(), game.end().fen())).map_err(told));
    assert_eq!(checked.collect::<Vec<_>>(), whole.collect::<Vec<_>>(), "{:?}", String::from_utf8_lossy(shown));
}

#[test]
fn every_game_that_we_write_is_skimmed() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let games: Vec<_> = (0..400).map(|_| game(400, &mut random)).collect();
    let mut skimmer = Skimmer::new();
    for game in &games {
        assert!(skimmer.game(format!("{game}[Event \"?\"]").as_bytes()).is_some(), "{game}");
    }
    let file = games.concat().repeat(2);
    assert!(file.len() > 1 << 20, "the file must be longer than the buffer");
    assert_agreement(|| file.as_bytes(), b"");
}

#[test]
fn damaged_files_give_the_same_games_and_errors() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let debris: Vec<_> = DEBRIS.split('|').collect();
    let games: Vec<_> = [4, 30, 250].repeat(100).into_iter().map(|plies| game(plies, &mut random)).collect();
    for _ in 0..20_000 {
        let mut bytes: Vec<_> = games.sample(&mut random, 2).flat_map(|game| game.bytes()).collect();
        let mut at = random.random_range(0..bytes.len());
        for _ in 0..random.random_range(1..4) {
            at = (at + random.random_range(0..4)).min(bytes.len());
            let end = (at + [0, 0, 1, 1, 2, 5].choose(&mut random).unwrap()).min(bytes.len());
            bytes
                .splice(at..end, debris.choose(&mut random).filter(|_| random.random_bool(0.8)).unwrap_or(&"").bytes());
        }
        // Its error shows whether the games and lines before it were counted alike.
        bytes.extend(b"[Event \"?\"]\n\n1. e5 *\n");
        assert_agreement(|| &bytes[..], &bytes);
    }
}

#[test]
fn a_stream_that_fails_gives_the_same_error() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::BrokenPipe.into())
        }
    }
    let file = game(30, &mut ChaCha8Rng::seed_from_u64(3)).repeat(200);
    for length in file.len() - 40..=file.len() {
        assert_agreement(|| file.as_bytes()[..length].chain(Broken), b"");
    }
}
