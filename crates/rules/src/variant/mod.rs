//! A game's rules: two armies, compiled for the board that they share.

mod error;

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use chesshall_words::{Message, message};
use serde::{Deserialize, Serialize};

pub use self::error::VariantError;
use crate::army::{BuiltIn, CountingRule, PieceDraft, Travel, is_default};
use crate::board::{Tables, routes};
use crate::lineup::Lineup;
use crate::{Army, ArmyTerms, BySide, Kind, Side, Square};

/// How many compiled variants are kept. A large one takes about a megabyte and a few milliseconds to compile.
const REMEMBERED: usize = 32;

/// The variants in use, the latest last.
static COMPILED: Mutex<Vec<Variant>> = Mutex::new(Vec::new());

/// What a variant is made from, to store with a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct VariantSpec {
    /// Each side's army.
    pub armies: BySide<Army>,
    /// Whether this is Chess War, in which pawns promote only to captured pieces.
    pub war: bool,
    /// What each army gives up or gets.
    #[serde(default, skip_serializing_if = "is_default")]
    pub terms: BySide<ArmyTerms>,
}

impl VariantSpec {
    /// The built-in army whose home game this is.
    pub fn home_game(&self) -> Option<BuiltIn> {
        self.armies.white.identity().filter(|_| !self.war)
    }

    /// The same match-up with the colours exchanged.
    #[must_use]
    pub fn swapped(self) -> Self {
        Self { armies: self.armies.swapped(), war: self.war, terms: self.terms.swapped() }
    }
}

pub(crate) enum AnyTables {
    Narrow(Arc<Tables<u64>>),
    Wide(Arc<Tables<u128>>),
}

impl AnyTables {
    fn new(lineup: &Lineup) -> Self {
        if lineup.grid.len() <= 64 {
            Self::Narrow(Arc::new(Tables::new(lineup)))
        } else {
            Self::Wide(Arc::new(Tables::new(lineup)))
        }
    }
}

struct Compiled {
    spec: VariantSpec,
    lineup: Lineup,
    tables: AnyTables,
    standard_pieces: bool,
    counting: Option<CountingRule>,
}

/// The rules of one game, such as chess, or shogi against Jungle. Cloning is cheap.
#[derive(Clone)]
pub struct Variant(Arc<Compiled>);

impl Variant {
    /// An army's home game.
    ///
    /// # Errors
    /// When the army gives check to itself at the start, or cannot move.
    pub fn home(army: &Army) -> Result<Self, VariantError> {
        Self::new(&VariantSpec { armies: BySide::from_fn(|_| army.clone()), war: false, terms: BySide::default() })
    }

    /// Chess War between two armies, on the pure terms.
    ///
    /// # Errors
    /// When they do not fit on one board, or one is in check or cannot move at the start.
    pub fn war(white: &Army, black: &Army) -> Result<Self, VariantError> {
        Self::on_terms(white, black, BySide::default())
    }

    /// The same on the terms that were measured to make an even game.
    ///
    /// # Errors
    /// Also when there are none.
    pub fn fair(white: &Army, black: &Army) -> Result<Self, VariantError> {
        match white.fair_terms(black) {
            Some(terms) => Self::on_terms(white, black, terms),
            None => {
                Self::war(white, black).and(Err(VariantError::NoFairTerms(BySide { white, black }.map(Army::title))))
            }
        }
    }

    /// The same on any terms.
    ///
    /// # Errors
    /// Also when those do not fit the armies.
    pub fn on_terms(white: &Army, black: &Army, terms: BySide<ArmyTerms>) -> Result<Self, VariantError> {
        if let Some(game) = [white, black].iter().find(|army| army.identity().is_some_and(|it| !it.goes_to_war())) {
            return Err(VariantError::NoArmy(game.title()));
        }
        Self::new(&VariantSpec { armies: BySide { white: white.clone(), black: black.clone() }, war: true, terms })
    }

    /// A game of built-in armies by its name: `shogi`, `war-chess-shogi`, or on fair terms `war-chess-shogi-fair`.
    ///
    /// # Errors
    /// When no game has that name.
    pub fn named(name: &str) -> Result<Self, VariantError> {
        let army = |part| Army::built_in(part).ok_or_else(|| VariantError::Unknown(name.chars().take(60).collect()));
        match name.splitn(4, '-').collect::<Vec<_>>()[..] {
            [war, white, black, "fair"] if war.eq_ignore_ascii_case("war") => Self::fair(&army(white)?, &army(black)?),
            [war, white, black] if war.eq_ignore_ascii_case("war") => Self::war(&army(white)?, &army(black)?),
            _ => Self::home(&army(name)?),
        }
    }

    /// The variant for a new game.
    ///
    /// # Errors
    /// As [`Variant::war`].
    pub fn new(spec: &VariantSpec) -> Result<Self, VariantError> {
        let variant = Self::from_spec(spec)?;
        crate::Position::start(&variant).check_opening()?;
        Ok(variant)
    }

    /// The variant that [`Variant::spec`] was taken from. It was checked then, and is not checked again.
    ///
    /// # Errors
    /// When the armies do not fit the move generator's tables.
    pub fn from_spec(spec: &VariantSpec) -> Result<Self, VariantError> {
        let compiled = || COMPILED.lock().unwrap_or_else(PoisonError::into_inner);
        let known = compiled().iter().find(|variant| variant.spec() == spec).cloned();
        let variant = known.map_or_else(|| Self::compile(spec), Ok)?;
        let mut compiled = compiled();
        compiled.retain(|other| !Arc::ptr_eq(&other.0, &variant.0));
        if compiled.len() == REMEMBERED {
            compiled.remove(0);
        }
        compiled.push(variant.clone());
        Ok(variant)
    }

    fn compile(spec: &VariantSpec) -> Result<Self, VariantError> {
        let lineup = Lineup::new(spec)?;
        let tables = AnyTables::new(&lineup);
        let has_goals = lineup.recruits.iter().any(|recruit| lineup.goal(recruit) != 0);
        let standard_pieces = lineup.one_army() && plays_like_chess(&spec.armies.white) && !has_goals;
        let counting = spec.armies.white.draft().home.counting.clone().filter(|_| lineup.one_army());
        Ok(Self(Arc::new(Compiled { spec: spec.clone(), lineup, tables, standard_pieces, counting })))
    }

    /// The same kinds on the same board, some of them with other moves, as a card grants them. A kind for which `alter`
    /// gives nothing stays as it is. The caller answers for the moves being ones that an army file could have.
    #[must_use]
    pub fn altered(&self, alter: impl Fn(Kind) -> Option<PieceDraft>) -> Self {
        let mut lineup = self.lineup().clone();
        for (kind, recruit) in self.kinds().zip(&mut lineup.recruits) {
            recruit.altered = alter(kind).map(Arc::new).or(recruit.altered.take());
        }
        let (spec, tables, counting) = (self.spec().clone(), AnyTables::new(&lineup), self.0.counting.clone());
        Self(Arc::new(Compiled { spec, lineup, tables, standard_pieces: false, counting }))
    }

    /// Everything that the variant is made from, but for what was [altered](Self::altered).
    pub fn spec(&self) -> &VariantSpec {
        &self.0.spec
    }

    /// One side's army.
    pub fn army(&self, side: Side) -> &Army {
        &self.0.spec.armies[side]
    }

    /// `shogi`, or `war-chess-shogi`.
    pub fn name(&self) -> String {
        let BySide { white, black } = &self.0.spec.armies;
        if self.0.spec.war { format!("war-{}-{}", white.name(), black.name()) } else { white.name().to_owned() }
    }

    /// `Shogi`, or `Chess against Shogi`.
    pub fn title(&self) -> Message {
        let BySide { white, black } = &self.0.spec.armies;
        if self.0.spec.war {
            message!("army-against", white = white.title(), black = black.title())
        } else {
            white.title()
        }
    }

    /// The built-in army whose home game this is.
    pub fn home_game(&self) -> Option<BuiltIn> {
        self.spec().home_game()
    }

    /// The board's width.
    pub fn files(&self) -> u8 {
        self.lineup().grid.files
    }

    /// The board's height.
    pub fn ranks(&self) -> u8 {
        self.lineup().grid.ranks
    }

    /// Every square, in the order of their indices: a1, b1, and so on.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let grid = self.lineup().grid;
        grid.cells().map(move |cell| grid.square(cell))
    }

    /// Every kind of piece that can come into play, White's first.
    pub fn kinds(&self) -> impl Iterator<Item = Kind> {
        self.lineup().kinds().map(|(kind, _)| kind)
    }

    /// A side's kind by its code, in capitals for both sides: `P`, `+P` or `Q~`.
    pub fn kind(&self, side: Side, code: &str) -> Option<Kind> {
        self.lineup().kinds_of(side).find(|(_, recruit)| recruit.code == code).map(|(kind, _)| kind)
    }

    /// A kind's code, in capitals for both sides.
    pub fn code(&self, kind: Kind) -> &str {
        &self.lineup().recruit(kind).code
    }

    /// The side that a kind plays for.
    pub fn owner(&self, kind: Kind) -> Side {
        self.lineup().recruit(kind).side
    }

    /// A kind's definition in its home army.
    pub fn piece(&self, kind: Kind) -> &PieceDraft {
        self.lineup().recruit(kind).piece()
    }

    /// What players call a kind, such as "turncoat queen".
    pub fn piece_name(&self, kind: Kind) -> Message {
        self.lineup().recruit(kind).name()
    }

    /// The squares that a side loses by letting an enemy onto.
    pub fn den(&self, side: Side) -> Vec<Square> {
        self.lineup().squares(self.lineup().den(side))
    }

    /// The squares on which a kind wins, the enemy's den among them: a bit for each square's index.
    pub fn goal(&self, kind: Kind) -> u128 {
        self.lineup().goal(self.lineup().recruit(kind)) | self.lineup().den(!self.owner(kind))
    }

    /// For each square's index, how many moves a kind can expect there when a share `crowding` of the board is occupied.
    ///
    /// A route that only moves, or only captures, counts as half. An evaluation can rate an unknown piece by this.
    pub fn mobility(&self, kind: Kind, crowding: f32) -> Vec<f32> {
        let lineup = self.lineup();
        let mut expected = vec![0.0; lineup.grid.len()];
        for route in routes(lineup.recruit(kind), lineup.grid) {
            let passed = route.path.count_ones() as i32;
            let open = match route.travel {
                Travel::Hop => passed as f32 * crowding * (1.0 - crowding).powi(passed - 1),
                Travel::ShortHop => crowding * (1.0 - crowding).powi(passed - 1),
                Travel::Leap | Travel::Walk | Travel::Slide | Travel::LakeJump => (1.0 - crowding).powi(passed),
            };
            expected[usize::from(route.from)] +=
                open * f32::from(u8::from(route.moves) + u8::from(route.captures)) / 2.0;
        }
        expected
    }

    /// Whether one kind may capture another, traps aside.
    pub fn may_capture(&self, hunter: Kind, victim: Kind) -> bool {
        self.lineup().recruit(hunter).may_capture(self.lineup().recruit(victim))
    }

    pub(crate) fn lineup(&self) -> &Lineup {
        &self.0.lineup
    }

    pub(crate) fn tables(&self) -> &AnyTables {
        &self.0.tables
    }

    #[inline]
    pub(crate) fn counting_rule(&self) -> Option<&CountingRule> {
        self.0.counting.as_ref()
    }

    /// Whether what is known about mating material in chess holds here.
    pub(crate) fn has_standard_pieces(&self) -> bool {
        self.0.standard_pieces
    }
}

/// Compares all but the words, the art and the set-up, so that a stored game does not depend on those.
fn plays_like_chess(army: &Army) -> bool {
    let essence = |army: &Army| {
        let mut draft = army.draft().clone();
        (draft.name, draft.title, draft.about, draft.origin, draft.surface) = Default::default();
        (draft.home.shuffled, draft.swaps, draft.fair_terms) = Default::default();
        for piece in &mut draft.pieces {
            (piece.name, piece.art, piece.start) = Default::default();
        }
        draft
    };
    army.identity() == Some(BuiltIn::Chess) || essence(&BuiltIn::Chess.army()) == essence(army)
}

impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        let recruits = || self.lineup().recruits.iter().zip(&other.lineup().recruits);
        Arc::ptr_eq(&self.0, &other.0)
            || self.spec() == other.spec() && recruits().all(|(one, other)| one.altered == other.altered)
    }
}

impl Eq for Variant {}

impl fmt::Debug for Variant {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Variant({})", self.name())
    }
}
