//! The kinds of game, as the lobby and the ratings tell them apart.

use chesshall_referee::Terms;
use chesshall_rules::army::BuiltIn;
use chesshall_words::{Datum, message};
use serde::{Deserialize, Deserializer, de};
use utoipa::ToSchema;

use crate::caller::Caller;

/// A built-in army's name for its home game, `war` for any match-up of Chess War, or `cards`.
#[derive(Clone, Copy, ToSchema)]
#[schema(value_type = String, example = "chess")]
pub(crate) struct GameKind(Kind);

#[derive(Clone, Copy)]
enum Kind {
    Home(BuiltIn),
    War,
    Cards,
}

impl Kind {
    fn all() -> impl Iterator<Item = Self> {
        BuiltIn::ALL.into_iter().map(Self::Home).chain([Self::War, Self::Cards])
    }

    fn name(self) -> &'static str {
        match self {
            Self::Home(army) => army.name(),
            Self::War => "war",
            Self::Cards => "cards",
        }
    }
}

impl GameKind {
    pub(crate) fn of(terms: &Terms) -> Self {
        Self(match terms.table.deal() {
            Some(_) => Kind::Cards,
            None => terms.table.home_game().map_or(Kind::War, Kind::Home),
        })
    }

    pub(crate) fn as_str(&self) -> &'static str {
        self.0.name()
    }
}

impl<'de> Deserialize<'de> for GameKind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let typed = String::deserialize(deserializer)?;
        Kind::all().find(|kind| kind.name().eq_ignore_ascii_case(typed.trim())).map(Self).ok_or_else(|| {
            let known = Datum::series(Kind::all().map(Kind::name));
            let why = message!("army-game-kind-unknown", name = format!("{typed:.40}"), known);
            // Serde's errors carry nothing but words.
            de::Error::custom(Caller::current().language().say(&why))
        })
    }
}
