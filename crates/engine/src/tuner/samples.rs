//! Labelled positions, as the terms that they hold.

use chesshall_rules::{Position, Side};

use crate::evaluation::Evaluation;
use crate::evaluation::endgame::FULL;
use crate::evaluation::model::{Model, OPENING};
use crate::evaluation::survey::{Reaches, Tally};
use crate::evaluation::terms::ROW;

pub(super) struct Sample {
    /// Each weight's place in White's rows, laid end to end, and how much more often White has its term than Black.
    pub(super) terms: Box<[(u16, i16)]>,
    /// How much the opening's weights count, and how much the ending's.
    pub(super) blend: [f32; 2],
    pub(super) label: f32,
}

/// For a game in which both sides have the same kinds.
pub(super) struct Samples {
    pub(super) all: Vec<Sample>,
    /// How often each term occurred for either side, in the opening and in the ending.
    pub(super) usage: Vec<[f64; 2]>,
    counts: Counts,
}

struct Counts {
    kinds: usize,
    listed: Vec<(usize, i32)>,
    sums: Vec<i16>,
}

impl Tally for Counts {
    fn add(&mut self, kind: usize, place_in_row: usize, times: i32) {
        if times != 0 {
            let place = kind % self.kinds * ROW + place_in_row;
            self.listed.push((place, times));
            self.sums[place] += if kind < self.kinds { times } else { -times } as i16;
        }
    }
}

/// How much the opening's weights count and how much the ending's, unless the endgame's rules outweigh them all.
pub(super) fn blend(model: &Model, position: &Position, label: f32) -> Option<[f32; 2]> {
    let (scale, closing_in) = model.prospects(position, if label > 0.5 { Side::White } else { Side::Black });
    let opening = model.phase(position) as f32 / OPENING as f32;
    (closing_in == 0 && scale >= FULL / 2)
        .then(|| [opening, 1.0 - opening].map(|share| share * scale as f32 / FULL as f32))
}

impl Samples {
    pub(super) fn new(kinds: usize) -> Self {
        let counts = Counts { kinds, listed: Vec::new(), sums: vec![0; kinds * ROW] };
        Self { all: Vec::new(), usage: vec![[0.0; 2]; kinds * ROW], counts }
    }

    pub(super) fn add(&mut self, evaluation: &Evaluation, position: &Position, label: f32) {
        let model = &evaluation.model;
        let Some(blend) = blend(model, position, label) else { return };
        model.survey(position, &mut Reaches::default(), &mut self.counts);
        let mut terms = Vec::with_capacity(self.counts.listed.len());
        for (place, times) in self.counts.listed.drain(..) {
            (0..2).for_each(|phase| self.usage[place][phase] += f64::from(blend[phase]) * f64::from(times));
            let sum = std::mem::take(&mut self.counts.sums[place]);
            terms.extend((sum != 0).then_some((place as u16, sum)));
        }
        self.all.push(Sample { terms: terms.into(), blend, label });
    }
}
