//! The moves that a player may queue while the opponent thinks.

use super::bits::Bits;
use super::state::State;
use super::tables::Tables;
use crate::moves::Sort;
use crate::{Move, Side};

impl<B: Bits> State<B> {
    pub(crate) fn premoves(&self, tables: &Tables<B>, side: Side) -> Vec<Move> {
        let mut moves = Vec::new();
        for from in self.by_side[side].cells() {
            let kind = self.kinds[from];
            let promotion = &tables.kind(kind).promotion;
            for to in tables.horizon(kind, from).cells() {
                if !promotion.forced.has(to) {
                    moves.push(Move { from, to, lands: kind, sort: Sort::Plain });
                }
                if promotion.zone.has(to) || promotion.leaving.has(from) {
                    moves.extend(promotion.choices.iter().map(|&(lands, _)| Move {
                        from,
                        to,
                        lands,
                        sort: Sort::Promotion,
                    }));
                }
            }
        }
        for castle in self.castles(side) {
            let (from, to) = castle.royal;
            moves.push(Move { from, to, lands: self.kinds[from], sort: Sort::Castle });
        }
        for kind in (self.held & tables.sides[side].commoners).cells().map(crate::Kind) {
            let open = tables.kind(kind).drop.cells & !self.by_side[side];
            moves.extend(open.cells().map(|to| Move { from: to, to, lands: kind, sort: Sort::Drop }));
        }
        moves
    }
}
