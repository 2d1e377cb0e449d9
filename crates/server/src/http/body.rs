//! Bounds what slow senders can make the hall hold.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, HttpBody};
use futures_util::{StreamExt, stream};
use tokio::sync::Semaphore;

use super::LARGEST_BODY;

/// What all unfinished uploads may hold together.
const MOST_BYTES: usize = 256 << 20;
/// What each request gets whatever the others hold, so that uploads cannot keep a move out.
const FREE_BYTES: usize = LARGEST_BODY / 8;

pub(super) struct BodyBudget(Arc<Semaphore>);

impl Default for BodyBudget {
    fn default() -> Self {
        Self(Arc::new(Semaphore::new(MOST_BYTES)))
    }
}

impl BodyBudget {
    /// The same body, which fails when it stalls for `patience`, or when the budget is spent.
    pub(super) fn meter(&self, body: Body, patience: Duration) -> Body {
        if body.is_end_stream() {
            return body;
        }
        let start = (body.into_data_stream(), self.0.clone(), 0, Vec::new());
        Body::from_stream(stream::try_unfold(start, move |(mut parts, budget, length, mut held)| async move {
            let Some(part) = tokio::time::timeout(patience, parts.next()).await?.transpose()? else { return Ok(None) };
            let length = length + part.len();
            if length > FREE_BYTES {
                held.push(budget.clone().try_acquire_many_owned(u32::try_from(part.len())?)?);
            }
            Ok::<_, axum::BoxError>(Some((part, (parts, budget, length, held))))
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn unfinished(length: usize) -> Body {
        Body::from_stream(stream::iter([Ok::<_, std::io::Error>(vec![0; length])]).chain(stream::pending()))
    }

    #[tokio::test]
    async fn a_stalled_upload_gives_its_share_back_and_never_keeps_a_small_request_out() {
        let (budget, patience) = (BodyBudget(Arc::new(Semaphore::new(100_000))), Duration::from_millis(50));
        let read = |length| axum::body::to_bytes(budget.meter(vec![0; length].into(), patience), usize::MAX);
        let mut stalled = budget.meter(unfinished(100_000), patience).into_data_stream();
        stalled.next().await.unwrap().unwrap();
        assert!(read(50_000).await.is_err() && read(500).await.is_ok());
        assert!(stalled.next().await.unwrap().is_err());
        assert!(read(50_000).await.is_ok());
    }
}
