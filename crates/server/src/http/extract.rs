//! Reads the parts of a request, and says what is wrong with them.

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Problem;

const LONGEST_NAME: usize = 60;

/// A request's body as it came. A route that takes large files raises its limit with `DefaultBodyLimit`.
pub(crate) struct Upload(pub(crate) Bytes);

impl<S: Send + Sync> FromRequest<S> for Upload {
    type Rejection = Problem;

    async fn from_request(request: Request, state: &S) -> Result<Self, Problem> {
        Bytes::from_request(request, state).await.map(Self).map_err(|rejection| match rejection.status() {
            status @ StatusCode::PAYLOAD_TOO_LARGE => Problem::new(status, "This is larger than the hall accepts."),
            status => Problem::new(status, "The request did not arrive whole, or came too slowly."),
        })
    }
}

/// A JSON body, of a request or a reply.
pub(crate) struct Json<T>(pub(crate) T);

impl<T: DeserializeOwned> Json<T> {
    pub(crate) fn parse(bytes: &[u8]) -> Result<T, Problem> {
        let malformed = |error| Problem::new(StatusCode::BAD_REQUEST, format!("This is not valid JSON: {error}"));
        let mut reader = serde_json::Deserializer::from_slice(bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes));
        let value = serde_path_to_error::deserialize(&mut reader).map_err(|error| match error.inner().is_data() {
            true => Problem::unprocessable(format!("The request cannot be used: {error}")),
            false => malformed(error.into_inner()),
        })?;
        reader.end().map_err(malformed)?;
        Ok(value)
    }
}

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Json<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, state: &S) -> Result<Self, Problem> {
        let Upload(bytes) = Upload::from_request(request, state).await?;
        Self::parse(&bytes).map(Self)
    }
}

impl<T: Serialize> IntoResponse for Json<T> {
    fn into_response(self) -> Response {
        axum::Json(self.0).into_response()
    }
}

/// The token of `Authorization: Bearer`, if the request has that header.
pub(crate) struct Bearer(pub(crate) Option<String>);

impl Bearer {
    pub(crate) fn required(&self) -> Result<&str, Problem> {
        self.0.as_deref().ok_or_else(token_needed)
    }
}

fn token_needed() -> Problem {
    Problem::new(StatusCode::UNAUTHORIZED, "This needs a token, sent as `Authorization: Bearer TOKEN`.")
}

impl<S: Send + Sync> FromRequestParts<S> for Bearer {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        let value = parts.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
        // Another scheme belongs to somebody else, such as a proxy that asks for a password.
        let bearer =
            value.and_then(|value| value.split_once(' ')).filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        Ok(Self(bearer.map(|(_, token)| token.trim().to_owned())))
    }
}

/// A name on one line with single spaces, or `None` if nothing is left of it.
pub(crate) fn person_name(typed: Option<&str>) -> Result<Option<String>, Problem> {
    let name = chesshall_referee::one_line(typed.unwrap_or_default());
    if name.chars().count() > LONGEST_NAME {
        return Err(Problem::unprocessable(format!("A name can have at most {LONGEST_NAME} characters.")));
    }
    Ok(Some(name).filter(|name| !name.is_empty()))
}
