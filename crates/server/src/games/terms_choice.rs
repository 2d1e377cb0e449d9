//! How a request says on which terms two armies meet.

use chesshall_rules::{Army, ArmyTerms, BySide, Variant};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::problem::Problem;

/// The terms of Chess War, by name or spelled out for each side.
#[derive(Clone, Deserialize, ToSchema)]
#[serde(untagged, expecting = "terms must be \"pure\", \"fair\", \"fair-or-pure\", or each side's part")]
pub(crate) enum TermsChoice {
    Named(NamedTerms),
    Own(#[schema(inline)] BySide<ArmyTerms>),
}

/// `fair` is refused where nobody has measured the two armies, and `fair-or-pure` then gives the pure ones.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum NamedTerms {
    Pure,
    Fair,
    FairOrPure,
}

impl TermsChoice {
    pub(crate) const PURE: Self = Self::Named(NamedTerms::Pure);
    pub(crate) const FAIR_OR_PURE: Self = Self::Named(NamedTerms::FairOrPure);

    pub(crate) fn is_fair(&self) -> bool {
        matches!(self, Self::Named(NamedTerms::Fair | NamedTerms::FairOrPure))
    }

    pub(crate) fn variant(&self, BySide { white, black }: &BySide<Army>) -> Result<Variant, Problem> {
        match self {
            Self::Named(NamedTerms::Pure) => Variant::war(white, black),
            Self::Named(NamedTerms::Fair) => Variant::fair(white, black),
            Self::Named(NamedTerms::FairOrPure) => {
                Variant::on_terms(white, black, white.fair_terms(black).unwrap_or_default())
            }
            Self::Own(terms) => Variant::on_terms(white, black, terms.clone()),
        }
        .map_err(Problem::unprocessable)
    }
}
