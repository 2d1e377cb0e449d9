//! The six kinds of chess piece, as cards name them.

use serde::{Deserialize, Serialize};

/// In the order of the chess army's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Role {
    #[serde(rename = "P")]
    Pawn,
    #[serde(rename = "R")]
    Rook,
    #[serde(rename = "N")]
    Knight,
    #[serde(rename = "B")]
    Bishop,
    #[serde(rename = "Q")]
    Queen,
    #[serde(rename = "K")]
    King,
}

impl Role {
    pub(crate) const ALL: [Self; 6] = [Self::Pawn, Self::Rook, Self::Knight, Self::Bishop, Self::Queen, Self::King];

    pub(crate) fn letter(self) -> &'static str {
        ["P", "R", "N", "B", "Q", "K"][self as usize]
    }

    fn name(self) -> &'static str {
        ["pawn", "rook", "knight", "bishop", "queen", "king"][self as usize]
    }
}

/// Some roles in an order, written as their letters: `"NBR"`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Roles(pub(crate) Vec<Role>);

impl Roles {
    pub(crate) fn has(&self, role: Role) -> bool {
        self.0.contains(&role)
    }

    /// As in "knight, bishop or rook".
    pub(crate) fn words(&self) -> String {
        let names: Vec<_> = self.0.iter().map(|role| role.name()).collect();
        match names.split_last() {
            Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
            _ => names.concat(),
        }
    }
}

impl TryFrom<String> for Roles {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let mut roles = Vec::new();
        for letter in text.chars().filter(|letter| !matches!(letter, ' ' | ',')) {
            let role = Role::ALL.into_iter().find(|role| role.letter().starts_with(letter.to_ascii_uppercase()));
            let role = role.ok_or("pieces are named by the letters P, N, B, R, Q and K")?;
            if !roles.contains(&role) {
                roles.push(role);
            }
        }
        if roles.is_empty() { Err("name at least one piece, as in \"NB\"") } else { Ok(Self(roles)) }
    }
}

impl From<Roles> for String {
    fn from(roles: Roles) -> Self {
        roles.0.into_iter().map(Role::letter).collect()
    }
}
