//! The puzzles that every hall has. `train puzzles` found them in games between this project's bots.
//!
//! A puzzle's id is its line's number, and people's progress is stored by that. So lines are only ever appended,
//! and one that another engine has faulted stays, with a `#` before it.

use std::sync::LazyLock;

use super::{Puzzle, Theme};

const FILES: [(&str, &str); 3] = [
    ("chess", include_str!("../../puzzles/chess.tsv")),
    ("xiangqi", include_str!("../../puzzles/xiangqi.tsv")),
    ("shogi", include_str!("../../puzzles/shogi.tsv")),
];
/// The end of Morphy's game at the Paris opera in 1858, which is the home page's picture.
const OPERA: &str =
    "4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 16\tf6d7\tb3b8 d7b8 d1d8\t1200\tmate-in2 sacrifice";

/// One of them.
#[derive(Clone, Debug)]
pub struct Starter {
    /// Such as `shogi-12`.
    pub id: String,
    /// The built-in game's name.
    pub game: &'static str,
    /// Whether bots played it.
    pub is_by_bots: bool,
    /// The puzzle.
    pub puzzle: Puzzle,
    is_withdrawn: bool,
}

/// Those that a solver may be given.
pub fn offered() -> impl Iterator<Item = &'static Starter> {
    all().iter().filter(|starter| !starter.is_withdrawn)
}

/// The one with an id. Homework may still name one that is no longer offered.
pub fn named(id: &str) -> Option<&'static Starter> {
    all().iter().find(|starter| starter.id == id)
}

fn all() -> &'static [Starter] {
    static ALL: LazyLock<Vec<Starter>> = LazyLock::new(|| {
        let starter = |id, game, is_by_bots, line: &str| Starter {
            id,
            game,
            is_by_bots,
            puzzle: read(line.trim_start_matches('#')).expect("the tests read every line"),
            is_withdrawn: line.starts_with('#'),
        };
        let of_file = |(game, text): (&'static str, &'static str)| {
            (1..)
                .zip(text.lines())
                .map(move |(number, line): (u32, _)| starter(format!("{game}-{number}"), game, true, line))
        };
        FILES.into_iter().flat_map(of_file).chain([starter("opera".to_owned(), "chess", false, OPERA)]).collect()
    });
    &ALL
}

/// A puzzle as a line of their files.
pub fn write(Puzzle { fen, last, solution, rating, themes }: &Puzzle) -> String {
    let themes: Vec<_> = themes.iter().map(|theme| theme.name()).collect();
    format!("{fen}\t{last}\t{}\t{rating}\t{}", solution.join(" "), themes.join(" "))
}

/// The puzzle of such a line.
pub fn read(line: &str) -> Option<Puzzle> {
    let [fen, last, solution, rating, themes] = line.split('\t').collect::<Vec<_>>()[..] else { return None };
    Some(Puzzle {
        fen: fen.to_owned(),
        last: last.to_owned(),
        solution: solution.split(' ').map(str::to_owned).collect(),
        rating: rating.parse().ok()?,
        themes: themes.split(' ').map(Theme::named).collect::<Option<_>>()?,
    })
}
