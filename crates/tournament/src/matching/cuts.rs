//! The nested odd sets that a cheapest matching must leave by exactly one edge.

use super::blossoms::{Blossoms, NONE};

#[derive(Clone)]
pub(super) struct Cuts {
    /// The innermost set around each vertex. Set 0 is the whole graph.
    region: Vec<usize>,
    /// The set around each set, which has a lower number.
    around: Vec<usize>,
}

impl Cuts {
    pub(super) fn none(size: usize) -> Self {
        Self { region: vec![0; size], around: vec![0] }
    }

    /// The blossoms whose dual is positive.
    pub(super) fn of(blossoms: &Blossoms) -> Self {
        let mut around = vec![0];
        let mut region = vec![NONE; blossoms.parent.len()];
        let mut chain = vec![];
        for vertex in 0..blossoms.mate.len() {
            let mut node = vertex;
            while node != NONE && region[node] == NONE {
                chain.push(node);
                node = blossoms.parent[node];
            }
            let mut current = region.get(node).copied().unwrap_or(0);
            while let Some(node) = chain.pop() {
                if blossoms.dual[node] > 0 {
                    around.push(current);
                    current = around.len() - 1;
                }
                region[node] = current;
            }
        }
        region.truncate(blossoms.mate.len());
        Self { region, around }
    }

    /// How many of the sets an edge enters or leaves.
    pub(super) fn crossed(&self, v: usize, u: usize) -> i64 {
        let (mut a, mut b, mut count) = (self.region[v], self.region[u], 0);
        while a != b {
            (a, b) = (a.min(b), self.around[a.max(b)]);
            count += 1;
        }
        count
    }
}
