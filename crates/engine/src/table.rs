//! The transposition table: what earlier searches found about a position.

use chesshall_rules::Move;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub(crate) key: u64,
    pub(crate) best: Move,
    pub(crate) score: i32,
    pub(crate) depth: i8,
    pub(crate) bound: Bound,
}

pub(crate) struct Table(Vec<Option<Entry>>);

impl Table {
    /// Sized for a search of so many nodes, up to 6 MiB.
    pub(crate) fn for_nodes(nodes: u64) -> Self {
        Self(vec![None; (nodes / 2).clamp(1, 1 << 18).next_power_of_two() as usize])
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }

    pub(crate) fn find(&self, key: u64) -> Option<Entry> {
        self.0[self.slot(key)].filter(|entry| entry.key == key)
    }

    pub(crate) fn store(&mut self, entry: Entry) {
        let slot = self.slot(entry.key);
        self.0[slot] = Some(entry);
    }
}
