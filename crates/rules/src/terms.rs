//! What two armies agree on to make an even game of it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use chesshall_words::{Message, message};
use serde::{Deserialize, Deserializer, Serialize};
use utoipa::ToSchema;

use crate::army::{Area, ArmyDraft, BuiltIn, Goal, is_default};
use crate::{Army, BySide, Side, Square, Variant};

/// What one army gives up or gets in Chess War. Squares are White's on its home board, so they hold for either colour.
///
/// The default is the pure terms.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields, default)]
pub struct ArmyTerms {
    /// The squares whose pieces it leaves off.
    #[serde(skip_serializing_if = "is_default")]
    pub without: BTreeSet<Square>,
    /// Its reinforcements: a letter for each square.
    #[serde(skip_serializing_if = "is_default", deserialize_with = "in_capitals")]
    #[schema(value_type = BTreeMap<String, String>)]
    pub with: BTreeMap<Square, String>,
    /// Whether it stands against the last file of a board that is wider than its own.
    #[serde(skip_serializing_if = "is_default")]
    pub far_side: bool,
    /// What any of its pieces wins by reaching.
    #[serde(skip_serializing_if = "is_default")]
    pub wins_on: Option<Goal>,
    /// Whether on its own half it captures pieces of any rank.
    #[serde(skip_serializing_if = "is_default")]
    pub guards_home: bool,
}

fn in_capitals<'de, D: Deserializer<'de>>(from: D) -> Result<BTreeMap<Square, String>, D::Error> {
    let typed = BTreeMap::<Square, String>::deserialize(from)?;
    Ok(typed.into_iter().map(|(square, letter)| (square, letter.to_ascii_uppercase())).collect())
}

/// The terms that give an army an even game against a built-in one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct FairTerms {
    /// The enemy.
    #[schema(value_type = String, example = "chess")]
    pub against: BuiltIn,
    /// This army's part.
    #[serde(default, skip_serializing_if = "is_default")]
    pub own: ArmyTerms,
    /// The enemy's part.
    #[serde(default, skip_serializing_if = "is_default")]
    pub enemy: ArmyTerms,
    /// How this army fared on the pure terms.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pure: Vec<Measurement>,
    /// How it fared on these.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fair: Vec<Measurement>,
}

/// The results of some games between bots, with the colours alternating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Measurement {
    /// How many positions they searched for each move.
    pub nodes: u32,
    /// How many games the army won.
    pub wins: u16,
    /// How many were drawn.
    pub draws: u16,
    /// How many it lost.
    pub losses: u16,
}

impl FairTerms {
    /// As an entry of the list with this name in a file.
    pub fn to_toml(&self, list: &str) -> String {
        let entries = toml::Table::try_from(self).expect("terms are a table");
        entries.iter().fold(format!("[[{list}]]"), |text, (key, value)| format!("{text}\n{key} = {value}"))
    }

    /// The same as the enemy sees them, given that this army is `army`.
    fn turned(&self, army: BuiltIn) -> Self {
        let turn = |all: &[Measurement]| all.iter().map(Measurement::turned).collect();
        Self {
            against: army,
            own: self.enemy.clone(),
            enemy: self.own.clone(),
            pure: turn(&self.pure),
            fair: turn(&self.fair),
        }
    }
}

impl Measurement {
    fn turned(&self) -> Self {
        Self { wins: self.losses, losses: self.wins, ..*self }
    }
}

/// Each pair stands once, under either army.
static BUILT_IN: LazyLock<BTreeMap<String, Vec<FairTerms>>> =
    LazyLock::new(|| toml::from_str(include_str!("../armies/fair-terms.toml")).expect("the tests read every pair"));

impl Army {
    /// What has been measured of it against a built-in army.
    pub fn measured_against(&self, enemy: BuiltIn) -> Option<FairTerms> {
        let among = |all: &'_ [FairTerms], against| all.iter().find(|terms| terms.against == against).cloned();
        let Some(own) = self.identity() else { return among(&self.draft().fair_terms, enemy) };
        let listed = |army: BuiltIn, against| among(BUILT_IN.get(army.name())?, against);
        listed(own, enemy).or_else(|| Some(listed(enemy, own)?.turned(enemy)))
    }

    /// The same for any enemy, with this army as White. Its `against` means nothing.
    fn measured(&self, black: &Self) -> Option<FairTerms> {
        match (self.identity(), black.identity()) {
            (_, Some(enemy)) => self.measured_against(enemy),
            (Some(own), None) => Some(black.measured_against(own)?.turned(own)),
            (None, None) => None,
        }
    }

    /// The fair terms with this army as White, if any have been measured. An army is even with itself.
    pub fn fair_terms(&self, black: &Self) -> Option<BySide<ArmyTerms>> {
        let measured = || self.measured(black).map(|terms| BySide { white: terms.own, black: terms.enemy });
        (self == black).then(BySide::default).or_else(measured)
    }
}

impl Variant {
    /// How White's army has fared against Black's on this game's terms, as far as that has been measured.
    pub fn measurements(&self) -> Vec<Measurement> {
        let BySide { white, black } = &self.spec().terms;
        match self.army(Side::White).measured(self.army(Side::Black)) {
            Some(known) if (&known.own, &known.enemy) == (white, black) => known.fair,
            Some(known) if white.is_pure() && black.is_pure() => known.pure,
            _ => Vec::new(),
        }
    }
}

impl ArmyTerms {
    /// Whether they change no more than the side of the board that the army stands on.
    pub fn is_pure(&self) -> bool {
        *self == Self { far_side: self.far_side, ..Self::default() }
    }

    /// The army's set-up under them: a letter for each square.
    pub fn set_up<'a>(&'a self, army: &'a ArmyDraft) -> BTreeMap<Square, &'a str> {
        let usual =
            army.pieces.iter().flat_map(|piece| Area::squares(&piece.start).map(|square| (square, &piece.letter)));
        let kept = usual.filter(|(square, _)| !self.without.contains(square));
        kept.chain(self.with.iter().map(|(&square, letter)| (square, letter)))
            .map(|(square, letter)| (square, letter.as_str()))
            .collect()
    }

    /// Whether they leave the army at least half of its own pieces, as fair terms must.
    pub fn leave_half_of(&self, army: &ArmyDraft) -> bool {
        2 * self.without.len() <= Self::default().set_up(army).len()
    }

    /// The first thing in them that the army cannot do.
    pub fn fault(&self, army: &ArmyDraft) -> Option<Message> {
        let pure = Self::default();
        let usual = pure.set_up(army);
        let commoner = |letter: &str| army.piece(letter).filter(|piece| !piece.royal);
        if let Some(square) = self.without.iter().find(|square| usual.get(square).and_then(|it| commoner(it)).is_none())
        {
            return Some(message!("terms-nothing-to-leave-off", square));
        }
        self.with.iter().find_map(|(&square, letter)| {
            let Some(piece) = commoner(letter) else {
                return Some(message!("terms-unknown-reinforcement", square));
            };
            let is_free = !usual.contains_key(&square) || self.without.contains(&square);
            (!is_free || !army.may_start_on(piece, square)).then(|| message!("terms-reinforcement-misplaced", square))
        })
    }
}
