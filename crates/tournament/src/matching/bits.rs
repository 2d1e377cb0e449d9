//! Sets of vertices, and a graph as a set for each vertex.

/// A set of small numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bits(Vec<u64>);

impl Bits {
    pub(crate) fn empty(size: usize) -> Self {
        Self(vec![0; size.div_ceil(64)])
    }

    pub(crate) fn of(size: usize, members: impl IntoIterator<Item = usize>) -> Self {
        let mut set = Self::empty(size);
        members.into_iter().for_each(|member| set.insert(member));
        set
    }

    pub(crate) fn contains(&self, member: usize) -> bool {
        self.0[member / 64] >> (member % 64) & 1 == 1
    }

    pub(crate) fn insert(&mut self, member: usize) {
        self.0[member / 64] |= 1 << (member % 64);
    }

    pub(crate) fn remove(&mut self, member: usize) {
        self.0[member / 64] &= !(1 << (member % 64));
    }

    pub(crate) fn keep(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, kept)| *word &= kept);
    }

    pub(crate) fn discard(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, gone)| *word &= !gone);
    }

    pub(crate) fn retain(&mut self, mut wanted: impl FnMut(usize) -> bool) {
        for (index, word) in self.0.iter_mut().enumerate() {
            for member in members(std::iter::once(*word)) {
                *word &= !(u64::from(!wanted(64 * index + member)) << member);
            }
        }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = usize> {
        members(self.0.iter().copied())
    }

    /// The members of both sets, in rising order.
    pub(crate) fn and<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = usize> {
        members(self.0.iter().zip(&other.0).map(|(a, b)| a & b))
    }
}

fn members(words: impl Iterator<Item = u64>) -> impl Iterator<Item = usize> {
    words.enumerate().flat_map(|(index, mut word)| {
        std::iter::from_fn(move || {
            let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
            word &= word - 1;
            Some(64 * index + bit)
        })
    })
}

/// Each vertex's neighbours.
pub(crate) type Graph = Vec<Bits>;

/// The graph in which `joined(low, high)` says whether there is an edge.
pub(crate) fn graph(size: usize, joined: impl Fn(usize, usize) -> bool) -> Graph {
    let neighbours = |v: usize| (0..size).filter(|&u| u != v && joined(u.min(v), u.max(v))).collect::<Vec<_>>();
    (0..size).map(|v| Bits::of(size, neighbours(v))).collect()
}
