use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

fn every_matching(edges: &Graph, left: &[usize], mate: &mut Vec<usize>, found: &mut Vec<Vec<usize>>) {
    let Some((&v, rest)) = left.split_first() else { return found.push(mate.clone()) };
    for &u in rest.iter().filter(|&&u| edges[v].contains(u)) {
        (mate[v], mate[u]) = (u, v);
        every_matching(edges, &rest.iter().copied().filter(|&x| x != u).collect::<Vec<_>>(), mate, found);
    }
}

fn keep_least(all: &mut Vec<Vec<usize>>, cost: impl Fn(&[usize]) -> u32) {
    let least = all.iter().map(|mate| cost(mate)).min().unwrap();
    all.retain(|mate| cost(mate) == least);
}

#[test]
fn criteria_in_turn_agree_with_listing_every_matching() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut impossible = 0;
    for _ in 0..3000 {
        let size = 2 * random.random_range(1..=6usize);
        let density = random.random_range(2..9);
        let mut table = |most: u32| -> Vec<u32> { (0..size * size).map(|_| random.random_range(0..=most)).collect() };
        let joined = table(9);
        let edges = graph(size, |v, u| joined[v * size + u] < density);
        let mut all = vec![];
        every_matching(&edges, &(0..size).collect::<Vec<_>>(), &mut vec![0; size], &mut all);
        let Ok(mut matchings) = Matchings::of(edges) else {
            assert!(all.is_empty());
            impossible += 1;
            continue;
        };
        for most in [1, 2, 1, 30].into_iter().take(density as usize % 5) {
            let costs = table(most);
            matchings.minimise(|v, u| costs[v * size + u]);
            keep_least(&mut all, |mate| (0..size).filter(|&v| v < mate[v]).map(|v| costs[v * size + mate[v]]).sum());
            assert!(all.contains(&matchings.mate));
        }
        matchings.prefer(size - 1, |u| u as u32 % 2);
        keep_least(&mut all, |mate| mate[size - 1] as u32 % 2);
        for v in 0..size {
            matchings.choose(v, |u| u as u32);
            keep_least(&mut all, |mate| mate[v] as u32);
        }
        assert_eq!(all, [matchings.mate]);
    }
    assert!((100..2000).contains(&impossible));
}

#[test]
fn a_graph_with_no_matching_names_its_bottleneck() {
    let stuck = Matchings::of(graph(6, |v, u| (v, u) == (4, 5) || (v == 0 && u < 4))).err().unwrap();
    assert_eq!((stuck.needy, stuck.scarce), (vec![1, 2, 3], vec![0]));
}
