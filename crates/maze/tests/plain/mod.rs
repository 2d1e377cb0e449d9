//! The rules written out again in the plainest way, sharing nothing with the crate, and breadth-first search over them.

use std::collections::{BTreeMap, HashSet};

type At = (i32, i32);

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct State {
    /// The symbols of the file, by rank and then file.
    pub(crate) cells: Vec<Vec<u8>>,
    pub(crate) pieces: BTreeMap<char, At>,
    pub(crate) played: Vec<&'static str>,
    pub(crate) solved: bool,
}

fn gap(from: At, to: At) -> (i32, i32) {
    ((to.0 - from.0).abs(), (to.1 - from.1).abs())
}

fn steps(from: At, to: At) -> i32 {
    gap(from, to).0.max(gap(from, to).1)
}

fn is_straight(from: At, to: At) -> bool {
    from != to && (from.0 == to.0 || from.1 == to.1)
}

fn is_diagonal(from: At, to: At) -> bool {
    from != to && gap(from, to).0 == gap(from, to).1
}

fn is_leap(from: At, to: At) -> bool {
    gap(from, to).0 * gap(from, to).1 == 2
}

/// The squares after `from` on a line, as far as `to` itself.
fn walk(from: At, to: At) -> Vec<At> {
    (1..=steps(from, to))
        .map(|n| (from.0 + n * (to.0 - from.0).signum(), from.1 + n * (to.1 - from.1).signum()))
        .collect()
}

fn routes(from: At, to: At) -> [Vec<At>; 2] {
    [(from.0, to.1), (to.0, from.1)].map(|corner| [walk(from, corner), walk(corner, to)].concat())
}

impl State {
    fn cell(&self, at: At) -> u8 {
        match self.cells.get(at.1 as usize).and_then(|rank| rank.get(at.0 as usize)) {
            Some(b'$') => b'.',
            other => other.copied().unwrap_or(0),
        }
    }

    fn taken(&self, at: At) -> bool {
        self.pieces.values().any(|&it| it == at)
    }

    fn vacant(&self, at: At, symbol: u8) -> bool {
        self.cell(at) == symbol && !self.taken(at)
    }

    fn free(&self, at: At) -> bool {
        self.vacant(at, b'.')
    }

    fn bridge(&self, rules: &str, at: At) -> bool {
        self.taken(at) && ((rules == "1.4" && self.cell(at) != b'.') || (rules == "1.3" && self.cell(at) == b'o'))
    }

    /// What stands in the way between two squares on a line; a piece is `P`.
    fn between(&self, rules: &str, from: At, to: At) -> Vec<u8> {
        let blocking = walk(from, to).into_iter().filter(|&it| it != to && !self.free(it) && !self.bridge(rules, it));
        blocking.map(|it| if self.taken(it) { b'P' } else { self.cell(it) }).collect()
    }

    fn travels(&self, rules: &str, piece: char, from: At, to: At) -> bool {
        let line = is_straight(from, to) || is_diagonal(from, to);
        let open = |crossing: u8| {
            let between = self.between(rules, from, to);
            between.is_empty() || (rules == "1.93" && between == [crossing])
        };
        match piece {
            'K' => steps(from, to) == 1 || (line && steps(from, to) == 2 && self.bridge(rules, walk(from, to)[0])),
            'R' => is_straight(from, to) && open(b'#'),
            'B' => is_diagonal(from, to) && open(b'~'),
            'J' => line && steps(from, to) <= 2 && open(0),
            'M' => is_straight(from, to) && steps(from, to) == 1,
            _ => {
                let walls_matter = ["1.1", "1.3", "1.91", "1.92", "1.93"].contains(&rules);
                let unwalled = |route: &Vec<At>| route[..2].iter().all(|&it| self.cell(it) != b'#');
                is_leap(from, to) && (!walls_matter || routes(from, to).iter().any(unwalled))
            }
        }
    }

    fn cleared(&self, squares: &[At]) -> Self {
        let mut next = self.clone();
        squares.iter().for_each(|at| next.cells[at.1 as usize][at.0 as usize] = b'.');
        next
    }

    fn without_walls(&self, squares: &[At]) -> Self {
        self.cleared(&squares.iter().copied().filter(|&it| self.cell(it) == b'#').collect::<Vec<_>>())
    }

    fn landed(&self, piece: char, to: At) -> Self {
        let mut next = if self.cell(to) == b'.' { self.cleared(&[to]) } else { self.clone() };
        next.pieces.insert(piece, to);
        let goal = (self.cells[0].len() as i32 - 1, self.cells.len() as i32 - 1);
        next.solved = to == goal && !next.cells.iter().any(|rank| rank.contains(&b'$'));
        next
    }

    fn squares(&self) -> impl Iterator<Item = At> {
        (0..self.cells.len() as i32).flat_map(|rank| (0..self.cells[0].len() as i32).map(move |file| (file, rank)))
    }

    pub(crate) fn successors(&self, rules: &str) -> Vec<Self> {
        let several = !["1.1", "1.5", "1.91", "1.92", "1.93"].contains(&rules);
        if self.solved {
            return Vec::new();
        }
        if self.pieces.is_empty() && (!several || rules == "1.3" || rules == "1.4") {
            let kinds = if rules == "1.1" { "KNRBJM" } else { "KNRB" };
            return kinds.chars().flat_map(|piece| self.landed(piece, (0, 0)).successors(rules)).collect();
        }
        let mut all = Vec::new();
        for to in self.squares() {
            for (&piece, &from) in &self.pieces {
                let wades =
                    [('K', b'^'), ('B', b'~'), ('R', b'o')].iter().any(|it| it.0 == piece && self.vacant(to, it.1));
                if (self.free(to) || (rules == "1.4" && wades)) && self.travels(rules, piece, from, to) {
                    all.push(self.landed(piece, to));
                }
                if piece == 'M' && self.cell(to) == b'#' && self.travels(rules, piece, from, to) {
                    all.push(self.cleared(&[to]));
                }
                let switches = ["1.91", "1.92", "1.93"].contains(&rules) && to == from;
                if switches || (rules == "1.92" && self.free(to) && steps(from, to) <= 2) {
                    let empty = Self { pieces: BTreeMap::new(), ..self.clone() };
                    all.extend("KNRB".chars().filter(|&other| other != piece).map(|other| empty.landed(other, to)));
                }
            }
            self.combos(rules, to, &mut all);
        }
        if several && self.free((0, 0)) {
            all.extend(
                "KNRB".chars().filter(|it| !self.pieces.contains_key(it)).map(|piece| self.landed(piece, (0, 0))),
            );
        }
        all
    }

    fn combos(&self, rules: &str, to: At, all: &mut Vec<Self>) {
        let [k, n, r, b] = ['K', 'N', 'R', 'B'].map(|piece| self.pieces.get(&piece).copied().unwrap_or((-99, -50)));
        let mut offer = |pair: &'static str, allowed: bool, outcome: &dyn Fn() -> Self| {
            if allowed && pair.chars().all(|it| self.pieces.contains_key(&it)) && !self.played.contains(&pair) {
                let mut next = outcome();
                next.played.push(pair);
                next.played.sort();
                all.push(next);
            }
        };
        let (free, wall) = (self.free(to), self.cell(to) == b'#');
        let goes = |piece, from| self.travels(rules, piece, from, to);
        let [king, knight, rook, bishop] = ['K', 'N', 'R', 'B'].map(|piece| move || self.landed(piece, to));
        match rules {
            "1.3" => {
                offer("KN", free && steps(n, to) == 1, &knight);
                offer("KN", free && goes('N', k), &king);
                offer("KB", free && is_diagonal(b, to) && self.between(rules, b, to) == b"~", &bishop);
                offer("NB", self.vacant(to, b'~') && goes('N', n), &knight);
                offer("NB", self.vacant(to, b'~') && goes('B', b), &bishop);
                let only_walls = is_straight(r, to) && self.between(rules, r, to).iter().all(|&it| it == b'#');
                offer("RB", (free || wall) && only_walls, &|| self.without_walls(&walk(r, to)).landed('R', to));
                let banked = |x: i32, y: i32| [1, -1].iter().all(|s| self.cell((to.0 + s * x, to.1 + s * y)) == b'.');
                offer("KR", self.vacant(to, b'o') && goes('R', r) && (banked(1, 0) || banked(0, 1)), &rook);
                for route in 0..2 {
                    let charged = || self.without_walls(&routes(n, to)[route]).landed('N', to);
                    offer("NR", (free || wall) && is_leap(n, to), &charged);
                }
            }
            "1.7" | "1.71" => {
                offer("KR", free && goes('R', k), &king);
                offer("NR", free && steps(n, to) == 3 && goes('R', n), &knight);
                offer("NB", free && is_diagonal(b, to) && (rules == "1.7" || goes('B', b)), &knight);
                offer("KB", free && steps(k, to) <= 2, &bishop);
            }
            "1.8" | "1.9" => {
                let opened = self.cleared(&[to]);
                if rules == "1.8" {
                    offer("KR", steps(k, to) == 1 && self.cell(to) != b'.', &|| opened.landed('K', to));
                } else if steps(k, to) == 1 && (wall || self.cell(to) == b'~') {
                    offer("KR", true, &|| opened.clone());
                    self.pieces.keys().for_each(|&piece| offer("KR", true, &|| opened.landed(piece, to)));
                }
                offer("KN", free && steps(k, to) == 1, &knight);
                offer("NB", free && is_leap(n, to), &bishop);
                if wall && goes('B', b) {
                    offer("RB", true, &|| opened.clone());
                    for end in self.squares().filter(|&end| opened.free(end) && opened.travels(rules, 'B', b, end)) {
                        offer("RB", walk(b, end)[0] == walk(b, to)[0], &|| opened.landed('R', end));
                    }
                }
            }
            _ => {}
        }
    }

    /// The fewest turns that solve it. The outer `None` means that it gave up after `most` states.
    pub(crate) fn par(&self, rules: &str, most: usize) -> Option<Option<usize>> {
        let (mut seen, mut layer, mut turns) = (HashSet::from([self.clone()]), vec![self.clone()], 0);
        while !layer.is_empty() {
            if layer.iter().any(|state| state.solved) {
                return Some(Some(turns));
            }
            if seen.len() > most {
                return None;
            }
            layer =
                layer.iter().flat_map(|state| state.successors(rules)).filter(|it| seen.insert(it.clone())).collect();
            turns += 1;
        }
        Some(None)
    }
}
