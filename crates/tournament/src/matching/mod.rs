//! Perfect matchings that are best by one criterion after another.
//!
//! By linear programming duality, the cheapest perfect matchings are exactly those that use only edges with no slack
//! and cross certain odd sets as seldom as possible. So after each criterion the graph loses edges, and the next
//! criterion is solved on what is left. Weights never have to hold more than one criterion, and fit in 64 bits.

mod bits;
mod blossoms;
mod cuts;
mod solver;

pub(crate) use self::bits::{Bits, Graph, graph};
use self::blossoms::NONE;
use self::cuts::Cuts;
pub(crate) use self::solver::Stuck;

/// The cost of crossing an odd set: more than any matching can cost otherwise.
const CROSSING: i64 = 1 << 44;

/// The cost of an edge, given its lower and its higher vertex.
pub(crate) trait Cost: Fn(usize, usize) -> u32 {}
impl<Function: Fn(usize, usize) -> u32> Cost for Function {}

/// All the perfect matchings that are still in the running, and one of them.
#[derive(Clone)]
pub(crate) struct Matchings {
    edges: Graph,
    cuts: Cuts,
    /// The vertices whose mate is not settled.
    open: Bits,
    mate: Vec<usize>,
}

impl Matchings {
    /// Every perfect matching of a graph.
    pub(crate) fn of(edges: Graph) -> Result<Self, Stuck> {
        let size = edges.len();
        Self::among(edges, Bits::of(size, 0..size))
    }

    /// Every perfect matching of some of a graph's vertices.
    pub(crate) fn among(edges: Graph, open: Bits) -> Result<Self, Stuck> {
        let size = edges.len();
        let solved = solver::solve(&edges, &open, edges.clone(), vec![NONE; size], |_, _| 0)?;
        Ok(Self { edges, cuts: Cuts::none(size), open, mate: solved.blossoms.mate })
    }

    pub(crate) fn mate(&self, vertex: usize) -> usize {
        self.mate[vertex]
    }

    pub(crate) fn is_open(&self, vertex: usize) -> bool {
        self.open.contains(vertex)
    }

    /// The present matching, each pair with its lower vertex first.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        self.mate.iter().copied().enumerate().filter(|&(v, u)| v < u && u != NONE)
    }

    /// What the present matching costs.
    pub(crate) fn total(&self, cost: impl Cost) -> u64 {
        self.pairs().map(|(low, high)| u64::from(cost(low, high))).sum()
    }

    /// Keeps the matchings that cost least.
    pub(crate) fn minimise(&mut self, cost: impl Cost) {
        let cost = |v: usize, u: usize| i64::from(cost(v.min(u), v.max(u)));
        if self.open.iter().all(|v| cost(v, self.mate[v]) == 0) {
            self.open.iter().for_each(|v| self.edges[v].retain(|u| cost(v, u) == 0));
            return;
        }
        let weight = |v: usize, u: usize| CROSSING * self.cuts.crossed(v, u) + cost(v, u);
        let mut tight = self.edges.clone();
        for v in self.open.iter() {
            tight[v].keep(&self.open);
            tight[v].retain(|u| weight(v, u) == 0);
        }
        let solved = solver::solve(&self.edges, &self.open, tight, self.mate.clone(), weight);
        let solved = solved.expect("the present matching is perfect");
        self.cuts = Cuts::of(&solved.blossoms);
        self.edges = solved.tight;
        self.mate = solved.blossoms.mate;
    }

    /// Keeps the matchings that give a vertex the mate it ranks lowest, or any of several that it ranks the same.
    pub(crate) fn prefer(&mut self, vertex: usize, rank: impl Fn(usize) -> u32) {
        let best = self.edges[vertex].and(&self.open).map(&rank).min();
        let Some(best) = best.filter(|_| self.is_open(vertex)) else { return };
        let wanted: Vec<usize> = self.edges[vertex].and(&self.open).filter(|&u| rank(u) == best).collect();
        if rank(self.mate[vertex]) == best || wanted.iter().rev().take(4).any(|&u| self.swap_to(vertex, u)) {
            if wanted.len() == 1 {
                return self.settle(vertex);
            }
            let unwanted: Vec<usize> = self.edges[vertex].and(&self.open).filter(|&u| rank(u) != best).collect();
            for u in unwanted {
                self.edges[vertex].remove(u);
                self.edges[u].remove(vertex);
            }
        } else {
            let at_vertex = |other: usize| rank(other) - best;
            self.minimise(|v, u| if v == vertex || u == vertex { at_vertex(v + u - vertex) } else { 0 });
        }
    }

    /// Gives a vertex the best mate it can have, for good. No two mates may rank the same.
    pub(crate) fn choose(&mut self, vertex: usize, rank: impl Fn(usize) -> u32) {
        self.prefer(vertex, rank);
        self.settle(vertex);
    }

    /// Keeps the matchings in which a vertex has its present mate.
    pub(crate) fn settle(&mut self, vertex: usize) {
        self.open.remove(vertex);
        self.open.remove(self.mate[vertex]);
    }

    /// Tries to match `v` with `u` by changing two or three pairs, which in a large field nearly always works.
    fn swap_to(&mut self, v: usize, u: usize) -> bool {
        let (a, b) = (self.mate[v], self.mate[u]);
        let crossed = |v, u| self.cuts.crossed(v, u);
        let allowance = crossed(v, a) + crossed(u, b) - crossed(v, u);
        let changes = if self.edges[a].contains(b) && crossed(a, b) == allowance {
            [(v, u), (a, b), (a, b)]
        } else {
            let fits = |&(x, y): &(usize, usize)| {
                ![v, u, b].contains(&x)
                    && self.edges[b].contains(y)
                    && crossed(a, x) + crossed(y, b) - crossed(x, y) == allowance
            };
            let Some((x, y)) = self.edges[a].and(&self.open).map(|x| (x, self.mate[x])).find(fits) else {
                return false;
            };
            [(v, u), (a, x), (y, b)]
        };
        for (v, u) in changes {
            (self.mate[v], self.mate[u]) = (u, v);
        }
        true
    }
}

#[cfg(test)]
mod tests;
