//! The kinds of game, as the lobby and the ratings tell them apart.

use chesshall_referee::Terms;
use chesshall_rules::Army;
use serde::Deserialize;
use utoipa::ToSchema;

/// A built-in army's name for its home game, `war` for any match-up of Chess War, or `cards`.
#[derive(Deserialize, ToSchema)]
#[serde(try_from = "String")]
#[schema(example = "chess")]
pub(crate) struct GameKind(String);

impl GameKind {
    pub(crate) fn of(terms: &Terms) -> Self {
        Self(terms.table.kind().to_owned())
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for GameKind {
    type Error = String;

    fn try_from(typed: String) -> Result<Self, String> {
        let known: Vec<_> = Army::all_built_in().iter().map(Army::name).chain(["war", "cards"]).collect();
        match known.iter().find(|name| name.eq_ignore_ascii_case(typed.trim())) {
            Some(&name) => Ok(Self(name.to_owned())),
            None => Err(format!("there is no game called \"{typed:.40}\". Choose from: {}", known.join(", "))),
        }
    }
}
