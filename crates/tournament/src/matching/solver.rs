//! Edmonds' primal-dual method for the cheapest perfect matching, arranged for dense graphs with many ties.
//!
//! The edges with no slack are kept as bit sets, so trees grow without looking at a cost. Costs are read only when
//! every tree is stuck and the duals must move, which with small whole costs happens a few times in all.

use super::bits::{Bits, Graph};
use super::blossoms::{Blossoms, Edge, NONE};

/// A cheapest perfect matching, with the proof that it is one.
pub(super) struct Solved {
    pub(super) blossoms: Blossoms,
    /// The edges with no slack.
    pub(super) tight: Graph,
}

/// Why there is no perfect matching.
#[derive(Debug)]
pub(crate) struct Stuck {
    /// The vertices that some largest matching leaves out.
    pub(crate) needy: Vec<usize>,
    /// Their only other neighbours, who are too few.
    pub(crate) scarce: Vec<usize>,
    /// How many vertices a largest matching leaves out.
    pub(crate) unmatched: usize,
}

/// It does not hold the costs, so that it is not compiled again for each criterion.
struct Solver<'a> {
    edges: &'a Graph,
    open: &'a Bits,
    tight: Graph,
    /// A vertex's own dual, plus those of the blossoms around it.
    potential: Vec<i64>,
    blossoms: Blossoms,
    unmatched: Bits,
    outer: Bits,
    unreached: Bits,
    /// For a node in a tree, the edge from its parent. A root has `NONE`.
    entry: Vec<Edge>,
    /// The vertices of the tree that is growing.
    tree: Vec<usize>,
}

/// Matches the `open` vertices, starting from `mate`. No cost may be negative, and `tight` has the edges that cost nothing.
pub(super) fn solve(
    edges: &Graph,
    open: &Bits,
    tight: Graph,
    mate: Vec<usize>,
    cost: impl Fn(usize, usize) -> i64,
) -> Result<Solved, Stuck> {
    // Costs are doubled, so that half the slack between two outer vertices is whole.
    Solver::new(edges, open, tight, mate).run(&|solver, most| solver.tightest(most, |v, u| 2 * cost(v, u)))
}

/// How far the duals can move, and the edges that then have no slack.
type Tightest = (i64, Vec<(u32, u32)>);

impl<'a> Solver<'a> {
    fn new(edges: &'a Graph, open: &'a Bits, tight: Graph, mut mate: Vec<usize>) -> Self {
        let size = edges.len();
        for v in open.iter() {
            if mate[v] != NONE && !tight[v].contains(mate[v]) {
                mate[v] = NONE;
            }
        }
        let blossoms = Blossoms::new(mate);
        Self {
            edges,
            open,
            tight,
            potential: vec![0; size],
            unmatched: Bits::of(size, open.iter().filter(|&v| blossoms.mate[v] == NONE)),
            outer: Bits::empty(size),
            unreached: open.clone(),
            entry: vec![(NONE, NONE); blossoms.parent.len()],
            blossoms,
            tree: vec![],
        }
    }

    fn run(mut self, tightest: &dyn Fn(&Self, i64) -> Tightest) -> Result<Solved, Stuck> {
        loop {
            for root in self.unmatched.clone().iter() {
                // A tree that is stuck stays as it is: no later path can pass through it.
                if self.unmatched.contains(root) && self.grow(root) {
                    self.fell_tree();
                }
            }
            if self.unmatched.iter().next().is_none() {
                return Ok(Solved { blossoms: self.blossoms, tight: self.tight });
            }
            let mut inner = self.open.clone();
            inner.discard(&self.outer);
            inner.discard(&self.unreached);
            if !self.move_duals(&inner, tightest) {
                let unmatched = self.unmatched.iter().count();
                return Err(Stuck { needy: self.outer.iter().collect(), scarce: inner.iter().collect(), unmatched });
            }
            self.tree = self.open.iter().collect();
            self.fell_tree();
        }
    }

    fn fell_tree(&mut self) {
        for &vertex in &self.tree {
            self.outer.remove(vertex);
            self.unreached.insert(vertex);
            self.blossoms.open_around(vertex);
        }
    }

    /// Grows an alternating tree, and says whether it found a path that matched the root.
    fn grow(&mut self, root: usize) -> bool {
        self.tree.clear();
        let mut waiting = vec![];
        self.reach(self.blossoms.top[root], (NONE, NONE), Some(&mut waiting));
        let (mut checked, mut scanned, mut closed) = (0, 0, 0);
        // The cheap steps come first: in a dense graph a path is nearly always found before any cycle is shrunk.
        loop {
            if let Some(&v) = waiting.get(checked) {
                checked += 1;
                let end = self.tight[v].and(&self.unmatched).find(|&u| self.unreached.contains(u));
                if let Some(u) = end {
                    self.augment((v, u), u);
                    return true;
                }
            } else if let Some(&v) = waiting.get(scanned) {
                let Some(u) = self.tight[v].and(&self.unreached).next() else {
                    scanned += 1;
                    continue;
                };
                let node = self.blossoms.top[u];
                let base = self.blossoms.base[node];
                let mate = self.blossoms.mate[base];
                if mate == NONE {
                    self.augment((v, u), base);
                    return true;
                }
                self.reach(node, (v, u), None);
                self.reach(self.blossoms.top[mate], (base, mate), Some(&mut waiting));
            } else if let Some(&v) = waiting.get(closed) {
                let top = &self.blossoms.top;
                let across = self.tight[v].and(&self.outer).find(|&u| top[u] != top[v]);
                match across {
                    Some(u) => self.shrink((v, u), &mut waiting),
                    None => closed += 1,
                }
            } else {
                return false;
            }
        }
    }

    /// Adds a node to the tree: as an outer one if its vertices are to wait for a scan.
    fn reach(&mut self, node: usize, entry: Edge, waiting: Option<&mut Vec<usize>>) {
        self.entry[node] = entry;
        let start = self.tree.len();
        if self.blossoms.is_blossom(node) {
            self.tree.extend(self.blossoms.vertices(node));
        } else {
            self.tree.push(node);
        }
        let added = &self.tree[start..];
        added.iter().for_each(|&vertex| self.unreached.remove(vertex));
        if let Some(waiting) = waiting {
            added.iter().for_each(|&vertex| self.outer.insert(vertex));
            waiting.extend(added);
        }
    }

    /// The nodes from the one around a vertex up to the root.
    fn path_up(&self, vertex: usize) -> Vec<usize> {
        let top = &self.blossoms.top;
        std::iter::successors(Some(top[vertex]), |&node| top.get(self.entry[node].0).copied()).collect()
    }

    /// Shrinks the odd cycle that an edge between two outer nodes closes.
    fn shrink(&mut self, (v, u): Edge, waiting: &mut Vec<usize>) {
        let (mut down, mut up) = (self.path_up(v), self.path_up(u));
        let mut fork = NONE;
        while !down.is_empty() && down.last() == up.last() {
            up.pop();
            fork = down.pop().unwrap_or(fork);
        }
        down.reverse();
        for &node in down.iter().chain(&up) {
            if !self.outer.contains(self.blossoms.base[node]) {
                for vertex in self.blossoms.vertices(node) {
                    self.outer.insert(vertex);
                    waiting.push(vertex);
                }
            }
        }
        let backwards = up.iter().map(|&node| (self.entry[node].1, self.entry[node].0));
        let edges = down.iter().map(|&node| self.entry[node]).chain([(v, u)]).chain(backwards).collect();
        let blossom = self.blossoms.shrink([vec![fork], down, up].concat(), edges);
        self.entry[blossom] = self.entry[fork];
    }

    /// Flips the path from the root, over `last`, to the unmatched vertex `end`.
    fn augment(&mut self, last: Edge, end: usize) {
        let path = self.path_up(last.0);
        self.unmatched.remove(self.blossoms.base[path[path.len() - 1]]);
        self.unmatched.remove(end);
        self.blossoms.join(last);
        for &inner in path.iter().skip(1).step_by(2) {
            self.blossoms.join(self.entry[inner]);
        }
    }

    /// The only place that reads costs. No step is longer than `step`.
    fn tightest(&self, mut step: i64, cost: impl Fn(usize, usize) -> i64) -> Tightest {
        let top = &self.blossoms.top;
        let mut tightened = vec![];
        let mut later = self.outer.clone();
        for v in self.outer.iter() {
            later.remove(v);
            let slack = |u: usize| cost(v, u) - self.potential[v] - self.potential[u];
            let mut consider = |u: usize, room: i64| {
                if room < step {
                    step = room;
                    tightened.clear();
                }
                if room == step {
                    tightened.push((v as u32, u as u32));
                }
            };
            self.edges[v].and(&self.unreached).for_each(|u| consider(u, slack(u)));
            self.edges[v].and(&later).filter(|&u| top[u] != top[v]).for_each(|u| consider(u, slack(u) / 2));
        }
        (step, tightened)
    }

    /// Raises the outer nodes and lowers the inner ones as far as they can go. False if nothing stops them.
    fn move_duals(&mut self, inner: &Bits, tightest: &dyn Fn(&Self, i64) -> Tightest) -> bool {
        let Blossoms { top, base, .. } = &self.blossoms;
        let blossoms_in = |set: &Bits| -> Vec<usize> {
            set.iter().filter(|&v| top[v] != v && base[top[v]] == v).map(|v| top[v]).collect()
        };
        let (rising, falling) = (blossoms_in(&self.outer), blossoms_in(inner));
        let most = falling.iter().map(|&blossom| self.blossoms.dual[blossom]).min().unwrap_or(i64::MAX);
        let (step, tightened) = tightest(self, most);
        if step == i64::MAX {
            return false;
        }
        for (v, u) in tightened {
            self.tight[v as usize].insert(u as usize);
            self.tight[u as usize].insert(v as usize);
        }
        for v in inner.iter() {
            self.potential[v] -= step;
            if top[v] == v {
                self.tight[v].keep(&self.outer);
            } else {
                self.tight[v].retain(|u| top[u] == top[v] || self.outer.contains(u));
            }
        }
        self.unreached.iter().for_each(|v| self.tight[v].discard(inner));
        self.outer.iter().for_each(|v| self.potential[v] += step);
        rising.into_iter().for_each(|blossom| self.blossoms.dual[blossom] += step);
        falling.into_iter().for_each(|blossom| self.blossoms.dual[blossom] -= step);
        true
    }
}
