//! `cozy-perft FEN DEPTH`: cozy-chess's count of move sequences, with leaves in bulk.

use cozy_chess::Board;

fn leaves(board: &Board) -> u64 {
    let mut count = 0;
    board.generate_moves(|set| {
        count += set.len() as u64;
        false
    });
    count
}

fn perft(board: &Board, depth: u8) -> u64 {
    if depth == 1 {
        return leaves(board);
    }
    let mut count = 0;
    board.generate_moves(|set| {
        for next in set {
            let mut after = board.clone();
            after.play_unchecked(next);
            count += if depth == 2 { leaves(&after) } else { perft(&after, depth - 1) };
        }
        false
    });
    count
}

fn main() {
    let [_, fen, depth] = &std::env::args().collect::<Vec<_>>()[..] else { panic!("usage: cozy-perft FEN DEPTH") };
    let depth = depth.parse().ok().filter(|&depth| depth > 0).expect("a depth from 1");
    println!("{}", perft(&fen.parse().expect("a FEN"), depth));
}
