//! Which rows a piece adds to a side's view. Their number follows from the game's tables.

use chesshall_rules::army::BlackLayout;
use chesshall_rules::probe::Placed;
use chesshall_rules::{BySide, Kind, Position, Side, Variant};

use crate::evaluation::model::Model;

/// How many sets of output weights a network has, from the emptiest board to the fullest.
pub const STAGES: usize = 8;
/// How many pieces of a kind in hand are told apart. Each further one counts as the last.
const HELD: usize = 5;
/// Where there are drops, a piece so many steps from a view's royal piece has a second row, for where it stands from that.
const AROUND: usize = 3;
const ACROSS: usize = 2 * AROUND + 1;
/// In [`Outlook`], a spot with no second row.
const FAR: u8 = u8::MAX;

/// For each spot, its rows among those of a kind.
type Outlook = [[u8; 2]; Placed::HAND as usize + HELD];

/// A view has its own side at the bottom, and is mirrored so that its royal piece is on the left.
pub struct Inputs {
    kinds: usize,
    /// How many rows each kind has for its spots, and how many in all.
    spots: usize,
    rows: usize,
    count: usize,
    first_rows: BySide<[u16; 64]>,
    /// For each square of the royal piece.
    outlooks: BySide<Vec<Outlook>>,
    /// For each of those, the first square that has the same outlook.
    anchors: BySide<[u8; 128]>,
    material: BySide<[i32; 64]>,
    stages: [u8; 129],
}

impl Inputs {
    /// Those of a game.
    pub fn new(variant: &Variant) -> Self {
        Self::of(&Model::new(variant))
    }

    pub(in crate::evaluation) fn of(model: &Model) -> Self {
        let variant = &model.variant;
        let (squares, kinds) = (variant.squares().count(), model.pieces.len());
        let spots = squares + if model.has_drops { HELD } else { 0 };
        let rows = spots + if model.has_drops { ACROSS * ACROSS } else { 0 };
        // An army that plays itself looks the same from both sides, so the views share their rows.
        let is_shared = variant.army(Side::White) == variant.army(Side::Black);
        let first_row = |side, kind: usize| match side {
            Side::White => kind * rows,
            Side::Black if is_shared => (kind + kinds / 2) % kinds * rows,
            Side::Black => (kinds + kind) * rows,
        };
        let outlooks = BySide::from_fn(|side| {
            (0..squares).map(|heart| outlook(model, side, heart, (rows > spots).then_some(spots))).collect::<Vec<_>>()
        });
        let anchor =
            |side: Side, heart| outlooks[side].iter().position(|other| Some(other) == outlooks[side].get(heart));
        // Half of the material goes past the units, which cannot tell a huge lead from a larger one.
        let material = |side, kind: usize| {
            model
                .pieces
                .get(kind)
                .map_or(0, |piece| if piece.side == side { piece.value / 2 } else { -piece.value / 2 })
        };
        let at_start = Position::start(variant).pieces().count();
        Self {
            kinds,
            spots,
            rows,
            count: kinds * rows * if is_shared { 1 } else { 2 },
            first_rows: BySide::from_fn(|side| std::array::from_fn(|kind| first_row(side, kind) as u16)),
            anchors: BySide::from_fn(|side| std::array::from_fn(|heart| anchor(side, heart).unwrap_or(0) as u8)),
            outlooks,
            material: BySide::from_fn(|side| std::array::from_fn(|kind| material(side, kind))),
            stages: std::array::from_fn(|pieces| (pieces.saturating_sub(1) * STAGES / at_start).min(STAGES - 1) as u8),
        }
    }

    /// How many kinds the game has.
    pub fn kinds(&self) -> usize {
        self.kinds
    }

    /// How many rows there are.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The lengths of the runs of rows that mean nearly the same: a kind's spots, then its places around the royal piece.
    pub fn runs(&self) -> impl Iterator<Item = usize> + use<> {
        let of_kind = [self.spots, self.rows - self.spots];
        std::iter::repeat_n(of_kind, self.count / self.rows).flatten().filter(|&length| length > 0)
    }

    /// All that a view depends on of where its royal piece or den is.
    #[inline(always)]
    pub fn anchor(&self, side: Side, heart: Option<usize>) -> usize {
        self.anchors[side][heart.unwrap_or(0) & 127].into()
    }

    /// A piece's row in a side's view, and its second if it has one.
    #[inline(always)]
    pub fn rows(&self, (side, anchor): (Side, usize), piece: Placed) -> (usize, Option<usize>) {
        let outlook = &self.outlooks[side][anchor];
        let [spot, around] = outlook[usize::from(piece.spot).min(outlook.len() - 1)];
        let first = usize::from(self.first_rows[side][piece.kind.index()]);
        (first + usize::from(spot), (around != FAR).then(|| first + usize::from(around)))
    }

    /// What a kind adds to a side's lead besides the network's output.
    #[inline(always)]
    pub fn material(&self, side: Side, kind: Kind) -> i32 {
        self.material[side][kind.index()]
    }

    /// Which output weights judge a board with so many pieces.
    #[inline(always)]
    pub fn stage(&self, pieces: usize) -> usize {
        self.stages[pieces].into()
    }
}

/// `first_around` is the first of a kind's second rows, if it has any.
fn outlook(model: &Model, side: Side, heart: usize, first_around: Option<usize>) -> Outlook {
    let (variant, places) = (&model.variant, &model.places[side]);
    let (files, squares) = (usize::from(variant.files()), variant.squares().count());
    let is_turned = side == Side::Black && variant.army(side).draft().black == BlackLayout::Turned;
    let is_mirrored = 2 * (heart % files) + 1 + usize::from(is_turned) > files;
    let file = |square: usize| if is_mirrored { files - 1 - square % files } else { square % files };
    let rank = |square: usize| places[square].rank as usize;
    std::array::from_fn(|spot| match spot.checked_sub(Placed::HAND.into()) {
        Some(before) => [(squares + before) as u8, FAR],
        None if spot >= squares => [0, FAR],
        None => {
            let is_near = usize::from(places[spot].distance(places[heart])) <= AROUND && spot != heart;
            let around =
                |first| first + (AROUND + rank(spot) - rank(heart)) * ACROSS + AROUND + file(spot) - file(heart);
            [
                (rank(spot) * files + file(spot)) as u8,
                first_around.filter(|_| is_near).map_or(FAR, |first| around(first) as u8),
            ]
        }
    })
}
