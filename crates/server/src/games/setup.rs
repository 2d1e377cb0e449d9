//! How a request says what is to be played.

use chesshall_cards::{Card, Deal};
use chesshall_referee::{GameMode, TableSetup, Terms, TimeControl};
use chesshall_rules::army::{ArmyError, BuiltIn};
use chesshall_rules::{Army, BySide, RuleBook, Side, Square, Variant};
use chesshall_words::{Datum, message};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::TermsChoice;
use crate::decks::{self, DeckChoices};
use crate::problem::Problem;

/// A built-in army's name, or an army file.
#[derive(Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(untagged, expecting = "an army must be a built-in army's name, or {\"toml\": the army's file}")]
pub(crate) enum ArmyChoice {
    BuiltIn(String),
    Custom { toml: String },
}

impl ArmyChoice {
    pub(crate) fn army(&self) -> Result<Army, Problem> {
        match self {
            Self::BuiltIn(name) => Army::built_in(name).ok_or_else(|| {
                let known = Datum::series(built_in_names());
                Problem::unprocessable(message!("setup-army-unknown", name = format!("{name:.40}"), known))
            }),
            Self::Custom { toml } => Army::from_toml(&chesshall_text::decode(toml.as_bytes()))
                .and_then(told_apart)
                .map_err(|faults| Problem::unprocessable(message!("setup-army-unplayable", faults))),
        }
    }
}

/// A changed army must not reach an opponent under the title of a built-in one, in any language.
fn told_apart(army: Army) -> Result<Army, ArmyError> {
    match army.home_made_title() {
        Some(title) => chesshall_rules::army::ArmyDraft { title, ..army.draft().clone() }.try_into(),
        None => Ok(army),
    }
}

impl From<&Army> for ArmyChoice {
    fn from(army: &Army) -> Self {
        if army.goes_by_name() { Self::BuiltIn(army.name().to_owned()) } else { Self::Custom { toml: army.to_toml() } }
    }
}

fn built_in_names() -> impl Iterator<Item = &'static str> {
    Army::all_built_in().iter().map(Army::name)
}

#[derive(Clone, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ArmyChoices {
    white: Option<ArmyChoice>,
    black: Option<ArmyChoice>,
}

/// What is played, and on what clock.
#[derive(Clone, Default, Deserialize, ToSchema)]
pub(crate) struct GameSetup {
    /// A built-in army's name for its home game, such as `chess` or `shogi`; `chess960` or `crazyhouse`; `war` for Chess War; or `cards` for card chess.
    #[schema(example = "chess")]
    game: String,
    /// White's army, for `war`, and for `cards`, where it is chess by default.
    white: Option<ArmyChoice>,
    /// Black's army, likewise.
    black: Option<ArmyChoice>,
    /// The same two, written as `decks` is.
    armies: Option<ArmyChoices>,
    /// For two armies. They are `pure` by default, but a rated game is on fair terms wherever there are any.
    terms: Option<TermsChoice>,
    /// The decks, for `cards`. The club cards of both make the game's set, which everybody sees.
    pub(crate) decks: Option<DeckChoices>,
    /// For `cards` against the bot: the guided first game, with its own decks.
    #[serde(default)]
    lesson: bool,
    /// For `cards`, in place of `decks`: the game begins with a draft of both.
    #[serde(default)]
    draft: bool,
    /// For `cards` against the bot, in place of `decks`: a card that both find in their first hand.
    try_card: Option<Card>,
    /// The first position, if not the usual one.
    pub(crate) fen: Option<String>,
    /// A handicap: the squares whose pieces are taken off before the start.
    #[serde(default)]
    removed: Vec<Square>,
    /// `fide`, the default, or `mess-hall`.
    rules: Option<String>,
    /// Both sides' time, or White's if `black_clock` is given. Without it there is no clock.
    clock: Option<TimeControl>,
    /// Black's time, where it differs.
    black_clock: Option<TimeControl>,
}

impl GameSetup {
    /// A game from its usual position, on fair terms and with no clock.
    pub(crate) fn plain(game: &str, white: Option<ArmyChoice>, black: Option<ArmyChoice>) -> Self {
        let terms = white.is_some().then_some(TermsChoice::FAIR_OR_PURE);
        Self { game: game.to_owned(), white, black, terms, ..Self::default() }
    }

    fn is_war(&self) -> bool {
        self.game.trim().eq_ignore_ascii_case("war")
    }

    fn is_cards(&self) -> bool {
        self.game.trim().eq_ignore_ascii_case("cards")
    }

    fn names_an_army(&self) -> bool {
        self.white.is_some() || self.black.is_some() || self.armies.is_some()
    }

    /// Whether it is Chess War, with or without cards.
    pub(crate) fn has_armies(&self) -> bool {
        self.is_war() || self.is_cards() && self.names_an_army()
    }

    /// Lets chess stand in for an army that is left out.
    pub(crate) fn fill_armies(&mut self) {
        let ArmyChoices { white, black } = self.armies.clone().unwrap_or_default();
        for (army, _) in [(&mut self.white, white), (&mut self.black, black)].into_iter().filter(|it| it.1.is_none()) {
            army.get_or_insert_with(|| ArmyChoice::BuiltIn("chess".to_owned()));
        }
    }

    fn army(&self, side: Side) -> Result<Army, Problem> {
        let listed =
            self.armies.as_ref().and_then(|it| if side == Side::White { &it.white } else { &it.black }.as_ref());
        match (if side == Side::White { &self.white } else { &self.black }.as_ref(), listed) {
            (Some(_), Some(_)) => Err(Problem::unprocessable(message!("setup-army-twice", side))),
            (Some(choice), None) | (None, Some(choice)) => choice.army(),
            (None, None) if self.is_cards() => Ok(BuiltIn::Chess.army()),
            (None, None) => Err(Problem::unprocessable(message!("setup-army-missing", side))),
        }
    }

    fn match_up(&self) -> Result<Variant, Problem> {
        let armies = BySide { white: self.army(Side::White)?, black: self.army(Side::Black)? };
        self.terms.as_ref().unwrap_or(&TermsChoice::PURE).variant(&armies)
    }

    /// Refuses what would make a rating meaningless.
    pub(crate) fn make_ratable(&mut self) -> Result<(), Problem> {
        let fault = if self.has_fen() || !self.removed.is_empty() {
            message!("setup-rated-position")
        } else if self.has_armies() && !self.terms.get_or_insert(TermsChoice::FAIR_OR_PURE).is_fair() {
            message!("setup-rated-terms")
        } else if self.clock.is_none() || self.black_clock.is_some_and(|black| Some(black) != self.clock) {
            message!("setup-rated-clock")
        } else {
            return Ok(());
        };
        Err(Problem::unprocessable(fault))
    }

    pub(crate) fn terms(&self, mode: GameMode, created: i64) -> Result<Terms, Problem> {
        let name = self.rules.as_deref().unwrap_or("fide");
        let rules = RuleBook::named(name)
            .ok_or_else(|| Problem::unprocessable(message!("setup-rule-book-unknown", name = format!("{name:.40}"))))?;
        let mut terms = Terms::new(self.table(mode)?.drawn(created), rules, mode, created);
        terms.time = time_controls(self.clock, self.black_clock)?;
        Ok(terms)
    }

    fn has_fen(&self) -> bool {
        self.fen.as_ref().is_some_and(|fen| !fen.trim().is_empty())
    }

    fn table(&self, mode: GameMode) -> Result<TableSetup, Problem> {
        if self.is_cards() {
            return Ok(TableSetup::Cards(self.deal(mode)?.with_armies(&self.match_up()?)));
        }
        if self.decks.is_some() || self.lesson || self.draft || self.try_card.is_some() {
            return Err(Problem::unprocessable(message!("setup-decks-without-cards")));
        }
        let fen = self.fen.clone().filter(|fen| !fen.trim().is_empty());
        let variant = self.variant()?;
        let variant = fen.as_deref().and_then(|fen| variant.meant_by(fen)).unwrap_or(variant);
        let is_fair = self.terms.as_ref().is_some_and(TermsChoice::is_fair);
        Ok(TableSetup::board(&variant, fen, self.removed.clone()).meant_to_be_fair(is_fair))
    }

    fn deal(&self, mode: GameMode) -> Result<Deal, Problem> {
        if self.has_fen() || !self.removed.is_empty() {
            return Err(Problem::unprocessable(message!("setup-cards-position")));
        }
        let is_bots = mode == GameMode::Bot;
        match (self.lesson, self.draft, &self.try_card, &self.decks) {
            (false, false, None, decks) => decks.clone().unwrap_or_default().deal(),
            (false, true, None, None) => decks::seed().map(Deal::for_draft),
            (false, false, Some(card), None) if is_bots => decks::trying(card),
            (true, false, None, None) if is_bots && !self.names_an_army() => decks::lesson(),
            (true, ..) => Err(Problem::unprocessable(message!("setup-lesson-terms"))),
            _ => Err(Problem::unprocessable(message!("setup-cards-source"))),
        }
    }

    fn variant(&self) -> Result<Variant, Problem> {
        if self.is_war() {
            return self.match_up();
        }
        if self.names_an_army() || self.terms.is_some() {
            return Err(Problem::unprocessable(message!("setup-armies-without-war")));
        }
        Variant::named(&self.game).map_err(|_| {
            let known = Datum::series(BuiltIn::ALL.map(BuiltIn::name).into_iter().chain(["war", "cards"]));
            Problem::unprocessable(message!("setup-game-unknown", name = format!("{:.40}", self.game), known))
        })
    }
}

pub(crate) fn time_controls(
    clock: Option<TimeControl>,
    black_clock: Option<TimeControl>,
) -> Result<Option<BySide<TimeControl>>, Problem> {
    match (clock, black_clock) {
        (None, Some(_)) => Err(Problem::unprocessable(message!("setup-black-clock-alone"))),
        _ => Ok(clock.map(|white| BySide { white, black: black_clock.unwrap_or(white) })),
    }
}
