//! Two armies placed on one board: the kinds of piece in play, and where their zones lie.

use std::sync::Arc;

use chesshall_words::{Message, message};

use crate::army::{Area, ArmyDraft, BlackLayout, Goal, PieceDraft, Region, WayToLose};
use crate::board::Bits;
use crate::square::{Cell, Grid, MOST_SQUARES, set_of};
use crate::{Army, ArmyTerms, BySide, Side, Square, VariantError, VariantSpec};

/// The most kinds in one game, both sides' together: one bit each in a `u64`, and the last for an empty square.
pub(crate) const MOST_KINDS: usize = 63;

/// A kind of piece together with its owner, such as Black's knight. It has a meaning only within its variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind(pub(crate) u8);

impl Kind {
    /// Its place in [`Variant::kinds`](crate::Variant::kinds), below 64.
    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0 & 63)
    }

    #[inline(always)]
    pub(crate) fn bit(self) -> u64 {
        1 << self.index()
    }
}

/// An army as it stands when it plays one colour on one board.
#[derive(Clone, Debug)]
pub(crate) struct Camp {
    army: Army,
    side: Side,
    grid: Grid,
    /// How many files lie to its left.
    shift: u8,
    /// The points of the diagonals in its own palace, and in any other on the board.
    pub(crate) palace_lines: u128,
}

impl Camp {
    /// The army on the board that it shares with `other`: the larger number of files, and of ranks.
    pub(crate) fn new(army: &Army, side: Side, other: &Army, far_side: bool) -> Self {
        let [one, two] = [army, other].map(Army::draft);
        let grid = Grid { files: one.files.max(two.files), ranks: one.ranks.max(two.ranks) };
        let shift = match grid.files - one.files {
            spare if far_side => spare,
            spare if spare.is_multiple_of(2) => spare / 2,
            _ => 0,
        };
        Self { army: army.clone(), side, grid, shift, palace_lines: 0 }
    }

    /// The points of the two diagonals through the middle of its palace.
    fn own_palace_lines(&self) -> u128 {
        let palace: Vec<Square> = Area::squares(&self.army().zones.palace).collect();
        let off_centre = |of: fn(Square) -> u8, square: Square| {
            let ends = [palace.iter().copied().map(of).min(), palace.iter().copied().map(of).max()];
            (2 * of(square)).abs_diff(ends.into_iter().flatten().sum())
        };
        let on_a_line = |&&square: &&Square| off_centre(Square::file, square) == off_centre(Square::rank, square);
        set_of(palace.iter().filter(on_a_line).map(|&square| self.place(square)))
    }

    pub(crate) fn army(&self) -> &ArmyDraft {
        self.army.draft()
    }

    fn turned(&self) -> bool {
        self.side == Side::Black && self.army().black == BlackLayout::Turned
    }

    /// Where a square of White's home board lies.
    pub(crate) fn place(&self, home: Square) -> Cell {
        let file = if self.turned() { self.army().files - 1 - home.file() } else { home.file() };
        self.own_rank(home.rank()) * self.grid.files + self.shift + file
    }

    pub(crate) fn square(&self, home: Square) -> Square {
        self.grid.square(self.place(home))
    }

    /// Converts between the board's ranks and those counted from this camp's back rank.
    pub(crate) fn own_rank(&self, rank: u8) -> u8 {
        if self.side == Side::White { rank } else { self.grid.ranks - 1 - rank }
    }

    pub(crate) fn direction(&self, (right, up): (i8, i8)) -> (i8, i8) {
        (if self.turned() { -right } else { right }, up * self.side.forward())
    }

    pub(crate) fn cells(&self, areas: &[Area]) -> u128 {
        set_of(Area::squares(areas).map(|square| self.place(square)))
    }

    /// The whole ranks that pass a test, counted from 0 at this camp's back rank.
    pub(crate) fn ranks(&self, test: impl Fn(u8) -> bool) -> u128 {
        self.grid.select(|square| test(self.own_rank(square.rank())))
    }

    pub(crate) fn far_ranks(&self, depth: u8) -> u128 {
        self.ranks(|rank| self.grid.ranks - rank <= depth)
    }

    /// A region's squares; no region is the whole board.
    pub(crate) fn region(&self, region: Option<Region>) -> u128 {
        let zones = &self.army().zones;
        let river = zones.river.unwrap_or(self.grid.ranks);
        match region {
            None => self.ranks(|_| true),
            Some(Region::Palace) => self.cells(&zones.palace),
            Some(Region::OwnBank) => self.ranks(|rank| rank < river),
            Some(Region::FarBank) => self.ranks(|rank| rank >= river),
            Some(Region::Land) => self.region(None) & !self.cells(&zones.lakes),
        }
    }
}

/// What a [`Kind`] stands for.
#[derive(Clone, Debug)]
pub(crate) struct Recruit {
    /// Its home army, placed as if that played the owner's colour.
    pub(crate) camp: Camp,
    pub(crate) side: Side,
    pub(crate) turncoat: bool,
    /// As White's FEN writes it: `P`, `+P` or `Q~`.
    pub(crate) code: String,
    /// Whether SAN leaves its letter out.
    pub(crate) unlettered: bool,
    piece: usize,
    /// What stands in for its home army's definition, in a [`Variant::altered`](crate::Variant::altered).
    pub(crate) altered: Option<Arc<PieceDraft>>,
}

impl Recruit {
    pub(crate) fn piece(&self) -> &PieceDraft {
        self.altered.as_deref().unwrap_or_else(|| &self.camp.army().pieces[self.piece])
    }

    /// Its home army.
    pub(crate) fn army(&self) -> &Army {
        &self.camp.army
    }

    /// What its home army calls it.
    pub(crate) fn home_name(&self) -> Message {
        self.army().piece_name(self.piece(), self.side)
    }

    /// The name in a sentence, such as "turncoat queen".
    pub(crate) fn name(&self) -> Message {
        if self.turncoat { message!("army-turncoat", piece = self.home_name()) } else { self.home_name() }
    }

    /// Whether it may capture `victim`, traps aside.
    pub(crate) fn may_capture(&self, victim: &Self) -> bool {
        self.army().may_capture(self.piece(), victim.army(), victim.piece())
    }
}

/// The two armies on their board.
#[derive(Clone, Debug)]
pub(crate) struct Lineup {
    pub(crate) grid: Grid,
    pub(crate) camps: BySide<Camp>,
    pub(crate) war: bool,
    pub(crate) terms: BySide<ArmyTerms>,
    /// White's kinds, then Black's.
    pub(crate) recruits: Vec<Recruit>,
    /// The kinds by whether they are promoted, whether they are turncoats, and their letter.
    codes: BySide<[[[Option<Kind>; 26]; 2]; 2]>,
}

impl Lineup {
    pub(crate) fn new(VariantSpec { armies, war, terms }: &VariantSpec) -> Result<Self, VariantError> {
        let camp = |owner: Side, side| Camp::new(&armies[owner], side, &armies[!owner], terms[owner].far_side);
        let camps = BySide::from_fn(|side| camp(side, side));
        let grid = camps.white.grid;
        if grid.len() > MOST_SQUARES {
            return Err(VariantError::BoardTooLarge { files: grid.files, ranks: grid.ranks });
        }
        let drawn_lines = camps.white.own_palace_lines() | camps.black.own_palace_lines();
        let mut recruits = Vec::new();
        for side in Side::BOTH {
            if let Some(fault) = terms[side].fault(armies[side].draft()) {
                return Err(VariantError::Terms(side, fault));
            }
            let takes_turncoats = armies[side].draft().drops && armies.white != armies.black;
            for (owner, turncoat) in [(side, false), (!side, true)] {
                let camp = camp(owner, side);
                let camp = Camp { palace_lines: drawn_lines | camp.own_palace_lines(), ..camp };
                for (index, piece) in armies[owner].draft().pieces.iter().enumerate() {
                    if !turncoat || (takes_turncoats && !piece.royal) {
                        let code = format!("{}{}", piece.letter, if turncoat { "~" } else { "" });
                        let unlettered = code == "P" && piece.promotion.as_ref().is_some_and(|rule| !rule.optional);
                        let camp = camp.clone();
                        recruits.push(Recruit { camp, side, turncoat, code, unlettered, piece: index, altered: None });
                    }
                }
            }
        }
        if recruits.len() > MOST_KINDS {
            return Err(VariantError::TooManyKinds(recruits.len()));
        }
        let mut codes = BySide::<[[[Option<Kind>; 26]; 2]; 2]>::default();
        for (index, recruit) in recruits.iter().enumerate() {
            let letter = recruit.piece().letter.as_bytes();
            let letters = &mut codes[recruit.side][letter.len() - 1][usize::from(recruit.turncoat)];
            letters[usize::from(letter[letter.len() - 1] - b'A')] = Some(Kind(index as u8));
        }
        Ok(Self { grid, camps, war: *war, terms: terms.clone(), recruits, codes })
    }

    pub(crate) fn army(&self, side: Side) -> &Army {
        &self.camps[side].army
    }

    pub(crate) fn one_army(&self) -> bool {
        self.army(Side::White) == self.army(Side::Black)
    }

    pub(crate) fn has_hands(&self) -> bool {
        Side::BOTH.iter().any(|&side| self.camps[side].army().drops)
    }

    pub(crate) fn kinds(&self) -> impl Iterator<Item = (Kind, &Recruit)> + Clone {
        self.recruits.iter().enumerate().map(|(index, recruit)| (Kind(index as u8), recruit))
    }

    pub(crate) fn kinds_of(&self, side: Side) -> impl Iterator<Item = (Kind, &Recruit)> + Clone {
        self.kinds().filter(move |(_, recruit)| recruit.side == side)
    }

    pub(crate) fn recruit(&self, kind: Kind) -> &Recruit {
        &self.recruits[kind.index()]
    }

    /// `letter` is as an army file has it: `P` or `+P`.
    pub(crate) fn find(&self, side: Side, letter: &str, turncoat: bool) -> Option<Kind> {
        self.by_code(side, letter.starts_with('+'), letter.bytes().last()?, turncoat)
    }

    pub(crate) fn by_code(&self, side: Side, promoted: bool, capital: u8, turncoat: bool) -> Option<Kind> {
        *self.codes[side][usize::from(promoted)][usize::from(turncoat)].get(usize::from(capital.checked_sub(b'A')?))?
    }

    pub(crate) fn royal(&self, side: Side) -> Option<Kind> {
        self.kinds_of(side).find(|(_, recruit)| recruit.piece().royal).map(|(kind, _)| kind)
    }

    /// What the other side gets in hand for capturing this kind.
    pub(crate) fn captive(&self, recruit: &Recruit) -> Option<Kind> {
        let turncoat = !recruit.turncoat && !self.one_army();
        let letter = recruit.piece().letter.trim_start_matches('+');
        let is_kept = self.camps[!recruit.side].army().drops && !recruit.piece().royal;
        self.find(!recruit.side, letter, turncoat).filter(|_| is_kept)
    }

    /// The kind whose promotion is marked, since what it became goes to a hand as what it was.
    pub(crate) fn reverting(&self, side: Side) -> Option<Kind> {
        self.find(side, self.camps[side].army().home.reverts_to.as_ref()?, false).filter(|_| self.one_army())
    }

    /// Where a side's royal piece starts.
    pub(crate) fn throne(&self, side: Side) -> u128 {
        self.royal(side).map_or(0, |royal| self.camps[side].cells(&self.recruit(royal).piece().start))
    }

    /// The ways in which a kind wins by arriving somewhere. A turncoat has none.
    pub(crate) fn goals(&self, recruit: &Recruit) -> Vec<Goal> {
        let piece = recruit.piece();
        let holds = |goal: &Goal| match goal {
            _ if recruit.turncoat || (*goal == Goal::Throne && self.royal(!recruit.side).is_none()) => false,
            _ if [piece.wins_on, self.terms[recruit.side].wins_on].contains(&Some(*goal)) => true,
            Goal::FarRank => piece.royal && self.camps[!recruit.side].army().loses(WayToLose::FarRank),
            Goal::Throne => false,
        };
        [Goal::FarRank, Goal::Throne].into_iter().filter(holds).collect()
    }

    /// The cells of those.
    pub(crate) fn goal(&self, recruit: &Recruit) -> u128 {
        let cells = |goal| match goal {
            Goal::FarRank => recruit.camp.far_ranks(1),
            Goal::Throne => self.throne(!recruit.side),
        };
        self.goals(recruit).into_iter().map(cells).fold(0, |all, cells| all | cells)
    }

    /// Where a side's own pieces capture whatever the rank.
    pub(crate) fn guarded_ground(&self, side: Side) -> u128 {
        self.traps(side) | self.camps[side].ranks(|rank| self.terms[side].guards_home && rank < self.grid.ranks / 2)
    }

    pub(crate) fn den(&self, side: Side) -> u128 {
        self.camps[side].cells(&self.camps[side].army().zones.den)
    }

    pub(crate) fn traps(&self, side: Side) -> u128 {
        self.camps[side].cells(&self.camps[side].army().zones.traps)
    }

    pub(crate) fn squares(&self, set: u128) -> Vec<Square> {
        set.cells().map(|cell| self.grid.square(cell)).collect()
    }

    /// Both set-ups.
    pub(crate) fn start<'a>(&'a self, terms: &'a BySide<ArmyTerms>) -> impl Iterator<Item = (Cell, Kind)> {
        Side::BOTH.into_iter().flat_map(move |side| {
            let camp = &self.camps[side];
            let set_up = terms[side].set_up(camp.army()).into_iter();
            set_up.filter_map(move |(square, letter)| Some((camp.place(square), self.find(side, letter, false)?)))
        })
    }
}
