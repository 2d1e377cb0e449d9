//! Plain breadth-first search over the solver's own move generator and compact positions, for the benchmark.

use super::tree::{NodeId, Tree};
use crate::maze::Maze;
use crate::position::Position;

/// Par, if there is a route, and the number of positions stored. Its memory has no bound.
pub fn breadth_first(maze: &Maze) -> (Option<usize>, usize) {
    let mut tree = Tree::new(maze, &Position::start(maze));
    let mut children = Vec::new();
    let mut node: NodeId = Tree::ROOT;
    while (node as usize) < tree.len() {
        let depth = tree.depth(node) + 1;
        if tree.expand(node, &mut children).is_some() {
            return (Some(depth.into()), tree.len());
        }
        for child in &children {
            let key = tree.key(child);
            if tree.find(key).is_none() {
                tree.add(key, node, depth);
            }
        }
        node += 1;
    }
    (None, tree.len())
}
