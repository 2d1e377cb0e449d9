//! Names the players who keep a round from being paired.

use super::PairingError;
use super::field::Field;
use super::reasons::list;
use crate::matching::{Bits, Graph, Stuck};

/// By Tutte's theorem there are groups of odd size, each of which must send somebody out, and too few to take them.
pub(super) fn explain(field: &Field, graph: &Graph, stuck: &Stuck) -> PairingError {
    let mut groups = components(graph, &stuck.needy);
    groups.sort_by_key(Vec::len);
    // One group more than there are takers is proof enough, and the smallest make the shortest list.
    groups.truncate(stuck.scarce.len() + 1);
    let bye = field.seats.len();
    let needy: Vec<usize> = groups.concat();
    let takers: Vec<usize> =
        stuck.scarce.iter().copied().filter(|&taker| needy.iter().any(|&v| graph[v].contains(taker))).collect();
    let players =
        |places: &[usize]| places.iter().filter_map(|&v| Some(field.seats.get(v)?.player)).collect::<Vec<_>>();
    let names = |places: &[usize]| players(places).iter().map(|player| player.name.clone()).collect::<Vec<_>>();

    let mut options = names(&takers);
    if groups.iter().any(|group| group.len() > 1) {
        options.insert(0, "one another".to_owned());
    }
    let mut text = match (&names(&needy)[..], &options[..]) {
        ([], _) => "the field is odd, and everybody has already had a bye or another win without a game".to_owned(),
        (blocked, []) => format!("{} has no opponent left", list(blocked)),
        (blocked, options) => format!("{} can meet only {}", list(blocked), list(options)),
    };
    if takers.contains(&bye) {
        text += ", or take the one bye";
    } else if needy.contains(&bye) && needy.len() > 1 {
        text += ", and nobody else may have the bye";
    }
    if needy.len() > 1 {
        text += ", which leaves somebody over";
    }
    let numbers = |places: &[usize]| players(places).iter().map(|player| player.no).collect();
    PairingError::Blocked { round: field.round, players: numbers(&needy), opponents: numbers(&takers), text }
}

fn components(graph: &Graph, vertices: &[usize]) -> Vec<Vec<usize>> {
    let mut left = Bits::of(graph.len(), vertices.iter().copied());
    let mut groups = vec![];
    for &start in vertices {
        let mut group: Vec<usize> = left.contains(start).then_some(start).into_iter().collect();
        left.remove(start);
        let mut done = 0;
        while let Some(&v) = group.get(done) {
            group.extend(graph[v].and(&left));
            left.discard(&graph[v]);
            done += 1;
        }
        group.sort_unstable();
        groups.extend((!group.is_empty()).then_some(group));
    }
    groups
}
