//! The transposition table: what earlier searches found about a position.

use chesshall_rules::{Move, Variant};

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

pub(crate) struct Table {
    entries: Vec<Option<Entry>>,
    /// What the entries are about, for a search that meets more than one.
    pub(crate) variant: Option<Variant>,
}

impl Table {
    /// Sized for a search of so many nodes, up to 6 MiB.
    pub(crate) fn for_nodes(nodes: u64) -> Self {
        Self { entries: vec![None; (nodes / 2).clamp(1, 1 << 18).next_power_of_two() as usize], variant: None }
    }

    pub(crate) fn start_over(&mut self, variant: &Variant) {
        self.entries.fill(None);
        self.variant = Some(variant.clone());
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.entries.len() - 1)
    }

    pub(crate) fn find(&self, key: u64) -> Option<Entry> {
        self.entries[self.slot(key)].filter(|entry| entry.key == key)
    }

    pub(crate) fn store(&mut self, entry: Entry) {
        let slot = self.slot(entry.key);
        self.entries[slot] = Some(entry);
    }
}
