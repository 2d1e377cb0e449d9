//! The two armies that carry the decks, and what a card needs to know of their kinds.

use std::sync::{Arc, LazyLock};

use chesshall_rules::{Footing, Kind, Side, Variant};

use crate::grid::Grid;
use crate::rank::Rank;

static CHESS: LazyLock<Armies> = LazyLock::new(|| Armies::compile(Variant::named("chess").expect("chess is built in")));

#[derive(Debug)]
struct Shared {
    variant: Variant,
    /// By kind.
    footings: Vec<Footing>,
}

/// Cloning is cheap.
#[derive(Clone, Debug)]
pub(crate) struct Armies(Arc<Shared>);

impl Armies {
    pub(crate) fn chess() -> &'static Self {
        &CHESS
    }

    /// Chess against chess is chess itself, in which a pawn promotes freely.
    pub(crate) fn of(variant: &Variant) -> Self {
        let (spec, chess) = (variant.spec(), CHESS.variant().spec());
        let is_chess = spec.armies == chess.armies && spec.terms == chess.terms;
        if is_chess { CHESS.clone() } else { Self::compile(variant.clone()) }
    }

    fn compile(variant: Variant) -> Self {
        Self(Arc::new(Shared { footings: variant.kinds().map(|kind| variant.footing(kind)).collect(), variant }))
    }

    pub(crate) fn is_chess(&self) -> bool {
        Arc::ptr_eq(&self.0, &CHESS.0)
    }

    pub(crate) fn variant(&self) -> &Variant {
        &self.0.variant
    }

    pub(crate) fn grid(&self) -> Grid {
        Grid { files: self.variant().files(), ranks: self.variant().ranks() }
    }

    pub(crate) fn footing(&self, kind: Kind) -> &Footing {
        &self.0.footings[kind.index()]
    }

    /// A side's kinds of a rank, in the order of its army's file, and turncoats last. None is royal.
    pub(crate) fn kinds(&self, side: Side, rank: Rank) -> impl Iterator<Item = Kind> {
        let variant = self.variant();
        variant.kinds().filter(move |&kind| {
            let piece = variant.piece(kind);
            variant.owner(kind) == side && !piece.royal && Rank::of(piece) == rank
        })
    }

    /// What a piece is once it has changed sides: the same, if the other army can have it, or else the first of its rank.
    pub(crate) fn converted(&self, kind: Kind) -> Option<Kind> {
        let variant = self.variant();
        let (side, code) = (!variant.owner(kind), variant.code(kind));
        let code = match code.strip_suffix('~') {
            _ if variant.army(side) == variant.army(!side) => code.to_owned(),
            Some(home) => home.to_owned(),
            None => format!("{code}~"),
        };
        variant.kind(side, &code).or_else(|| self.kinds(side, Rank::of(variant.piece(kind))).next())
    }

    /// What a kind was before shogi's promotion, which a capture undoes.
    pub(crate) fn unpromoted(&self, kind: Kind) -> Kind {
        let variant = self.variant();
        variant.code(kind).strip_prefix('+').and_then(|code| variant.kind(variant.owner(kind), code)).unwrap_or(kind)
    }

    /// Whether it is a pawn as chess has them, which never stands on its first rank.
    pub(crate) fn is_pawn(&self, kind: Kind) -> bool {
        let piece = self.variant().piece(kind);
        Rank::of(piece) == Rank::SOLDIER && piece.promotion.as_ref().is_some_and(|rule| !rule.optional)
    }
}

impl PartialEq for Armies {
    fn eq(&self, other: &Self) -> bool {
        self.variant() == other.variant()
    }
}

impl Eq for Armies {}
