//! Limits for each address. A hall's phones often share one, so they are sized for 300 people at once.

use std::collections::HashMap;
use std::net::{IpAddr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::request::Parts;
use axum::http::{Extensions, StatusCode};
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::Problem;
use crate::app::App;

pub(crate) const LARGEST_BODY: usize = 256 << 10;
const REQUESTS: Quota = quota(600, 6_000);
const CREATIONS: Quota = quota(5, 600);
const SOCKET_MESSAGES: Quota = quota(20, 100);
const SOCKETS_PER_ADDRESS: usize = 2_000;

const fn quota(per_second: u32, burst: u32) -> Quota {
    Quota::per_second(NonZeroU32::new(per_second).unwrap()).allow_burst(NonZeroU32::new(burst).unwrap())
}

type OpenSockets = Arc<Mutex<HashMap<IpAddr, usize>>>;

pub(crate) struct Limits {
    enforced: bool,
    requests: DefaultKeyedRateLimiter<IpAddr>,
    creations: DefaultKeyedRateLimiter<IpAddr>,
    sockets: OpenSockets,
}

impl Limits {
    pub(crate) fn new(enforced: bool) -> Self {
        let (requests, creations) = (RateLimiter::keyed(REQUESTS), RateLimiter::keyed(CREATIONS));
        Self { enforced, requests, creations, sockets: Arc::default() }
    }

    pub(super) fn admit_request(&self, request: &Extensions) -> Result<(), Problem> {
        self.admit(&self.requests, request, "Too many requests come from your network. Wait a moment.")
    }

    fn admit(&self, limit: &DefaultKeyedRateLimiter<IpAddr>, request: &Extensions, why: &str) -> Result<(), Problem> {
        match self.enforced && limit.check_key(&address(request)).is_err() {
            true => Err(too_many(why)),
            false => Ok(()),
        }
    }

    pub(super) fn admit_socket(&self, request: &Extensions) -> Result<SocketPermit, Problem> {
        let address = address(request);
        let mut sockets = lock(&self.sockets);
        let open = sockets.entry(address).or_default();
        if self.enforced && *open >= SOCKETS_PER_ADDRESS {
            return Err(too_many("Too many pages of this hall are open on your network."));
        }
        *open += 1;
        let messages = self.enforced.then(|| RateLimiter::direct(SOCKET_MESSAGES));
        Ok(SocketPermit { sockets: self.sockets.clone(), address, messages })
    }

    pub(crate) fn open_sockets(&self) -> usize {
        lock(&self.sockets).values().sum()
    }

    /// Runs for ever, and forgets the addresses that have gone quiet.
    pub(crate) async fn forget(&self) {
        loop {
            tokio::time::sleep(Duration::from_secs(60)).await;
            self.requests.retain_recent();
            self.creations.retain_recent();
            lock(&self.sockets).retain(|_, open| *open > 0);
        }
    }
}

fn lock(sockets: &OpenSockets) -> MutexGuard<'_, HashMap<IpAddr, usize>> {
    sockets.lock().unwrap_or_else(PoisonError::into_inner)
}

fn too_many(detail: &str) -> Problem {
    Problem::new(StatusCode::TOO_MANY_REQUESTS, detail)
}

/// One machine can use any address of an IPv6 /64, so those count as one.
pub(crate) fn address(request: &Extensions) -> IpAddr {
    match request.get::<ConnectInfo<SocketAddr>>().map(|peer| peer.ip().to_canonical()) {
        Some(IpAddr::V6(address)) => IpAddr::V6((address.to_bits() >> 64 << 64).into()),
        Some(address) => address,
        None => IpAddr::from([0; 4]),
    }
}

/// One open socket's place in its address's count, and its own rate.
pub(super) struct SocketPermit {
    sockets: OpenSockets,
    address: IpAddr,
    messages: Option<DefaultDirectRateLimiter>,
}

impl SocketPermit {
    /// Waits until the socket may be read again.
    pub(super) async fn pace(&self) {
        if let Some(messages) = &self.messages {
            messages.until_ready().await;
        }
    }
}

impl Drop for SocketPermit {
    fn drop(&mut self) {
        lock(&self.sockets).entry(self.address).and_modify(|open| *open -= 1);
    }
}

/// An argument for each route that stores something new without a token: it applies the lower rate.
pub(crate) struct Creating;

impl FromRequestParts<App> for Creating {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        let why = "Too much has been created from your network. Wait a moment.";
        app.limits.admit(&app.limits.creations, &parts.extensions, why).map(|()| Self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn from(address: &str) -> Extensions {
        let mut request = Extensions::new();
        request.insert(ConnectInfo(address.parse::<SocketAddr>().unwrap()));
        request
    }

    #[test]
    fn three_hundred_phones_arrive_at_once_behind_one_address() {
        let (limits, hall) = (Limits::new(true), from("192.0.2.1:1"));
        let mut sockets = Vec::new();
        for _ in 0..300 {
            (0..15).for_each(|_| limits.admit_request(&hall).unwrap());
            limits.admit(&limits.creations, &hall, "").unwrap();
            sockets.extend((0..3).map(|_| limits.admit_socket(&hall).unwrap()));
        }
        assert_eq!(limits.open_sockets(), 900);
        drop(sockets);
        assert_eq!(limits.open_sockets(), 0);
    }

    #[test]
    fn a_flood_is_refused_and_other_networks_are_not() {
        let limits = Limits::new(true);
        let mut flood = (0..60_000).map(|host| limits.admit_request(&from(&format!("[2001:db8::{host:x}]:1"))));
        assert_eq!(flood.find_map(Result::err).unwrap().status(), 429);
        assert!(limits.admit_request(&from("192.0.2.1:1")).is_ok());
    }
}
