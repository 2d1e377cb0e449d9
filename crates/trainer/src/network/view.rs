//! A sample as the network's inputs.

use chesshall_engine::evaluation::CENTIPAWNS_PER_LOGIT;
use chesshall_engine::evaluation::network::Inputs;
use chesshall_rules::probe::Placed;
use chesshall_rules::{Kind, Variant};

use crate::hearts::Hearts;
use crate::sample::Sample;

#[derive(Default)]
pub(super) struct View {
    /// The mover's rows, and the other side's.
    pub(super) rows: [Vec<usize>; 2],
    pub(super) stage: usize,
    /// What goes past the network, in logits.
    pub(super) material: f32,
}

pub(super) struct Viewer {
    variant: Variant,
    inputs: Inputs,
    kinds: Vec<Kind>,
    hearts: Hearts,
    /// Of the latest sample.
    pieces: Vec<Placed>,
    view: View,
}

impl Viewer {
    pub(super) fn new(variant: &Variant) -> Self {
        Self {
            variant: variant.clone(),
            inputs: Inputs::new(variant),
            kinds: variant.kinds().collect(),
            hearts: Hearts::of(variant),
            pieces: Vec::new(),
            view: View::default(),
        }
    }

    pub(super) fn inputs(&self) -> &Inputs {
        &self.inputs
    }

    pub(super) fn view(&mut self, sample: &Sample, mirrored: bool) -> &View {
        let standing = sample.unpack(&self.kinds, &mut self.pieces);
        let turn = sample.turn();
        if mirrored {
            let files = self.variant.files();
            for piece in &mut self.pieces[..standing] {
                piece.spot = piece.spot + (files - 1) - 2 * (piece.spot % files);
            }
        }
        for (rows, side) in self.view.rows.iter_mut().zip([turn, !turn]) {
            let anchor = self.inputs.anchor(side, self.hearts.among(&self.pieces, side));
            rows.clear();
            for &piece in &self.pieces {
                let (first, second) = self.inputs.rows((side, anchor), piece);
                rows.push(first);
                rows.extend(second);
            }
        }
        let material: i32 = self.pieces.iter().map(|piece| self.inputs.material(turn, piece.kind)).sum();
        self.view.material = material as f32 / CENTIPAWNS_PER_LOGIT;
        self.view.stage = self.inputs.stage(standing);
        &self.view
    }
}
