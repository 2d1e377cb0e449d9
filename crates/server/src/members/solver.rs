//! Who solves a maze, a puzzle or an exercise: a member on any device, or else a device.

use std::ops::RangeInclusive;

use axum::extract::{FromRef, FromRequestParts};
use axum::http::request::Parts;
use chesshall_words::message;

use super::Visitor;
use crate::hall::App;
use crate::http::Bearer;
use crate::problem::{Kind, Problem};
use crate::token;

const SECRET_LENGTH: RangeInclusive<usize> = 16..=128;

/// The two ids under which a request's results may be stored.
pub(crate) struct Solver {
    pub(crate) member: Option<String>,
    /// The hash of a secret that the device made up. It gives nothing but that device's results as a guest.
    pub(crate) device: Option<String>,
}

impl Solver {
    pub(crate) fn id(&self) -> Option<String> {
        self.member.clone().or_else(|| self.device.clone())
    }

    pub(crate) fn required_id(&self) -> Result<String, Problem> {
        let needed = message!("maze-solver-needed");
        self.id().ok_or_else(|| Problem::new(Kind::Unidentified, needed))
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Solver
where
    App: FromRef<S>,
{
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &S) -> Result<Self, Problem> {
        let Bearer(secret) = Bearer::from_request_parts(parts, app).await?;
        let device = secret.as_deref().map(device_id).transpose()?;
        Ok(Self { member: Visitor::from_request_parts(parts, app).await?.id(), device })
    }
}

pub(crate) fn device_id(secret: &str) -> Result<String, Problem> {
    let (least, most) = SECRET_LENGTH.into_inner();
    let fault = || Problem::unprocessable(message!("maze-secret-length", least, most));
    SECRET_LENGTH.contains(&secret.len()).then(|| token::hash(secret)).ok_or_else(fault)
}
