//! A square or a rectangle of squares, as army files write them.

use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{BadSquare, Square};

/// One square (`e1`), or a rectangle by two opposite corners (`d1-f3`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(try_from = "String", into = "String")]
#[schema(value_type = String, example = "d1-f3")]
pub struct Area([Square; 2]);

impl Area {
    /// Every square of the areas, in order.
    pub fn squares(areas: &[Self]) -> impl Iterator<Item = Square> + '_ {
        let span = |one: u8, other: u8| one.min(other)..=one.max(other);
        areas.iter().flat_map(move |&Self([from, to])| {
            span(from.rank(), to.rank())
                .flat_map(move |rank| span(from.file(), to.file()).filter_map(move |file| Square::new(file, rank)))
        })
    }
}

impl From<Square> for Area {
    fn from(square: Square) -> Self {
        Self([square; 2])
    }
}

impl TryFrom<String> for Area {
    type Error = BadSquare;

    fn try_from(text: String) -> Result<Self, BadSquare> {
        let (from, to) = text.split_once(['-', '–']).unwrap_or((&text, &text));
        Ok(Self([from.parse()?, to.parse()?]))
    }
}

impl From<Area> for String {
    fn from(area: Area) -> Self {
        area.to_string()
    }
}

impl fmt::Display for Area {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self([from, to]) = self;
        if from == to { write!(out, "{from}") } else { write!(out, "{from}-{to}") }
    }
}
