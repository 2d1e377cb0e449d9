//! A matching, and the nested odd cycles that are shrunk in it.
//!
//! Nodes below the number of vertices are the vertices themselves. The others are blossoms.

pub(super) const NONE: usize = usize::MAX;

/// An edge between two vertices, with a direction.
pub(super) type Edge = (usize, usize);

#[derive(Clone, Default)]
struct Cycle {
    /// The first holds the base.
    children: Vec<usize>,
    /// `edges[i]` leads from child `i` to the next. Those at odd places are matched.
    edges: Vec<Edge>,
}

pub(super) struct Blossoms {
    pub(super) mate: Vec<usize>,
    /// The outermost node around each vertex.
    pub(super) top: Vec<usize>,
    pub(super) parent: Vec<usize>,
    /// The one vertex of a node that is not matched inside it.
    pub(super) base: Vec<usize>,
    /// The dual variable of the cut around a blossom.
    pub(super) dual: Vec<i64>,
    cycles: Vec<Cycle>,
    unused: Vec<usize>,
}

impl Blossoms {
    pub(super) fn new(mate: Vec<usize>) -> Self {
        let size = mate.len();
        let nodes = size + size / 2;
        Self {
            mate,
            top: (0..size).collect(),
            parent: vec![NONE; nodes],
            base: (0..nodes).collect(),
            dual: vec![0; nodes],
            cycles: vec![Cycle::default(); nodes - size],
            unused: (size..nodes).collect(),
        }
    }

    pub(super) fn is_blossom(&self, node: usize) -> bool {
        node >= self.mate.len()
    }

    fn cycle(&mut self, blossom: usize) -> &mut Cycle {
        &mut self.cycles[blossom - self.mate.len()]
    }

    pub(super) fn vertices(&self, node: usize) -> Vec<usize> {
        let (mut found, mut waiting) = (vec![], vec![node]);
        while let Some(node) = waiting.pop() {
            match node.checked_sub(self.mate.len()) {
                Some(cycle) => waiting.extend(&self.cycles[cycle].children),
                None => found.push(node),
            }
        }
        found
    }

    pub(super) fn shrink(&mut self, children: Vec<usize>, edges: Vec<Edge>) -> usize {
        let blossom = self.unused.pop().expect("each blossom takes up at least two more vertices");
        children.iter().for_each(|&child| self.parent[child] = blossom);
        self.base[blossom] = self.base[children[0]];
        *self.cycle(blossom) = Cycle { children, edges };
        self.put_on_top(blossom);
        blossom
    }

    fn put_on_top(&mut self, node: usize) {
        self.parent[node] = NONE;
        self.vertices(node).into_iter().for_each(|vertex| self.top[vertex] = node);
    }

    /// Opens the blossoms around a vertex, from the outside in, for as long as their duals are zero.
    pub(super) fn open_around(&mut self, vertex: usize) {
        let spent = |this: &Self, node: usize| this.is_blossom(node) && this.dual[node] == 0;
        if !spent(self, self.top[vertex]) {
            return;
        }
        let mut waiting = vec![self.top[vertex]];
        while let Some(node) = waiting.pop() {
            if spent(self, node) {
                waiting.append(&mut self.cycle(node).children);
                self.unused.push(node);
            } else {
                self.put_on_top(node);
            }
        }
    }

    /// Matches two vertices of different outermost nodes, and rearranges the matching inside each to suit.
    pub(super) fn join(&mut self, (a, b): Edge) {
        (self.mate[a], self.mate[b]) = (b, a);
        if !self.is_blossom(self.top[a]) && !self.is_blossom(self.top[b]) {
            return;
        }
        let mut waiting = vec![(self.top[a], a), (self.top[b], b)];
        while let Some((node, vertex)) = waiting.pop() {
            let mut child = vertex;
            while child != node {
                let blossom = self.parent[child];
                self.turn(blossom, child, &mut waiting);
                self.base[blossom] = vertex;
                child = blossom;
            }
        }
    }

    /// Makes `child` the first of its cycle, by flipping the even path from it to the old first.
    fn turn(&mut self, blossom: usize, child: usize, waiting: &mut Vec<(usize, usize)>) {
        let Cycle { children, edges } = &mut self.cycles[blossom - self.mate.len()];
        let length = children.len();
        let place = children.iter().position(|&other| other == child).expect("a parent lists its children");
        let flipped = if place % 2 == 0 { 0..place } else { place + 1..length };
        for index in flipped.step_by(2) {
            let (a, b) = edges[index];
            (self.mate[a], self.mate[b]) = (b, a);
            waiting.extend([(children[index], a), (children[(index + 1) % length], b)]);
        }
        children.rotate_left(place);
        edges.rotate_left(place);
    }
}
