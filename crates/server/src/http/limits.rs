//! Limits for each address. A hall's phones often share one, so they are sized for 300 people at once.

use std::collections::HashMap;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::extract::FromRequestParts;
use axum::http::Extensions;
use axum::http::request::Parts;
use chesshall_words::{Language, Message, message};
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::budget::Budget;
use super::unread::Unread;
use super::{Claim, Client, Site};
use crate::caller::Caller;
use crate::problem::Problem;

pub(crate) const LARGEST_BODY: usize = 256 << 10;
const REQUESTS: Quota = quota(600, 6_000);
const CREATIONS: Quota = quota(5, 600);
const STORED_KIBIBYTES: Quota = quota(8, 128 << 10);
/// What a route that stores a few small rows is taken to store.
const ROWS_BYTES: usize = 1 << 10;
const SOCKET_MESSAGES: Quota = quota(20, 100);
const SOCKETS_PER_ADDRESS: usize = 2_000;
/// A browser keeps up to six, besides its sockets.
const CONNECTIONS_PER_ADDRESS: usize = 4_000;

const fn quota(per_second: u32, burst: u32) -> Quota {
    Quota::per_second(NonZeroU32::new(per_second).unwrap()).allow_burst(NonZeroU32::new(burst).unwrap())
}

/// How many of something each address has open.
#[derive(Clone, Default)]
struct Tally(Arc<Mutex<HashMap<IpAddr, usize>>>);

impl Tally {
    fn counts(&self) -> MutexGuard<'_, HashMap<IpAddr, usize>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn admit(&self, address: IpAddr, most: Option<usize>) -> Option<Place> {
        let mut counts = self.counts();
        let open = counts.entry(address).or_default();
        most.is_none_or(|most| *open < most).then(|| {
            *open += 1;
            Place { tally: self.clone(), address }
        })
    }
}

/// A place in a [`Tally`], until it is dropped.
pub(super) struct Place {
    tally: Tally,
    address: IpAddr,
}

impl Drop for Place {
    fn drop(&mut self) {
        self.tally.counts().entry(self.address).and_modify(|open| *open -= 1);
    }
}

pub(crate) struct Limits {
    enforced: bool,
    requests: DefaultKeyedRateLimiter<IpAddr>,
    creations: DefaultKeyedRateLimiter<IpAddr>,
    storage: Arc<DefaultKeyedRateLimiter<IpAddr>>,
    sockets: Tally,
    connections: Tally,
    pub(super) bodies: Budget,
    /// The pages that the feed keeps for sockets.
    remembered: Budget,
    pub(super) unread: Unread,
}

impl Limits {
    pub(crate) fn new(enforced: bool) -> Self {
        let requests = RateLimiter::keyed(REQUESTS);
        let creations = RateLimiter::keyed(CREATIONS);
        Self {
            enforced,
            requests,
            creations,
            storage: Arc::new(RateLimiter::keyed(STORED_KIBIBYTES)),
            sockets: Tally::default(),
            connections: Tally::default(),
            bodies: Budget::default(),
            remembered: Budget::default(),
            unread: Unread::default(),
        }
    }

    pub(super) fn caller(&self, address: IpAddr, language: Language) -> Caller {
        Caller::new(address, language, self.enforced.then(|| self.storage.clone()))
    }

    /// Room for the caller's socket to remember so much, if there is any.
    pub(crate) fn remember(&self, bytes: usize) -> Option<Arc<Claim>> {
        let claim = self.remembered.claim(Caller::current().address()?);
        claim.grow(bytes).is_ok().then_some(claim)
    }

    pub(super) fn admit_request(&self, request: &Extensions) -> Result<(), Problem> {
        self.admit(&self.requests, request, || message!("hall-too-many-requests"))
    }

    fn admit(
        &self,
        limit: &DefaultKeyedRateLimiter<IpAddr>,
        request: &Extensions,
        why: fn() -> Message,
    ) -> Result<(), Problem> {
        match self.enforced && limit.check_key(&address(request)).is_err() {
            true => Err(Problem::too_many(why())),
            false => Ok(()),
        }
    }

    pub(super) fn admit_socket(&self, request: &Extensions) -> Result<SocketPermit, Problem> {
        let place = self.sockets.admit(address(request), self.enforced.then_some(SOCKETS_PER_ADDRESS));
        let place = place.ok_or_else(|| Problem::too_many(message!("hall-too-many-pages")))?;
        Ok(SocketPermit { _place: place, messages: self.enforced.then(|| RateLimiter::direct(SOCKET_MESSAGES)) })
    }

    /// A proxy brings everybody's connections, so it has no limit.
    pub(super) fn admit_connection(&self, peer: IpAddr, is_proxy: bool) -> Option<Place> {
        self.connections.admit(Client::network(peer), (self.enforced && !is_proxy).then_some(CONNECTIONS_PER_ADDRESS))
    }

    pub(crate) fn open_sockets(&self) -> usize {
        self.sockets.counts().values().sum()
    }

    /// Runs for ever, and forgets the addresses that have gone quiet.
    pub(crate) async fn forget(&self) {
        loop {
            tokio::time::sleep(Duration::from_secs(60)).await;
            self.requests.retain_recent();
            self.creations.retain_recent();
            self.storage.retain_recent();
            self.sockets.counts().retain(|_, open| *open > 0);
            self.connections.counts().retain(|_, open| *open > 0);
        }
    }
}

fn address(request: &Extensions) -> IpAddr {
    request.get::<Client>().map_or(IpAddr::from([0; 4]), |client| client.address)
}

/// One open socket's place in its address's count, and its own rate.
pub(super) struct SocketPermit {
    _place: Place,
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

/// An argument for each route that stores something new without a token: it applies the lower rate.
///
/// What is large counts by [`Caller::store`] as well.
pub(crate) struct Creating;

impl<S: AsRef<Site> + Send + Sync> FromRequestParts<S> for Creating {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let site = state.as_ref();
        let why = || message!("hall-too-much-created");
        site.limits.admit(&site.limits.creations, &parts.extensions, why)?;
        Caller::current().store(ROWS_BYTES).map(|()| Self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn from(address: &str) -> Extensions {
        let mut request = Extensions::new();
        request.insert(Client { address: Client::network(address.parse().unwrap()), secure: false });
        request
    }

    #[test]
    fn three_hundred_phones_arrive_at_once_behind_one_address() {
        let (limits, hall) = (Limits::new(true), from("192.0.2.1"));
        let (mut sockets, mut connections) = (Vec::new(), Vec::new());
        for _ in 0..300 {
            (0..15).for_each(|_| limits.admit_request(&hall).unwrap());
            limits.admit(&limits.creations, &hall, || message!("hall-too-much-created")).unwrap();
            sockets.extend((0..3).map(|_| limits.admit_socket(&hall).unwrap()));
            connections.extend((0..9).map(|_| limits.admit_connection(address(&hall), false).unwrap()));
        }
        assert_eq!(limits.open_sockets(), 900);
        drop(sockets);
        assert_eq!(limits.open_sockets(), 0);
    }

    #[test]
    fn connections_are_limited_for_all_but_a_proxy() {
        let (limits, peer) = (Limits::new(true), IpAddr::from([192, 0, 2, 1]));
        let mut open: Vec<_> = (0..5_000).map_while(|_| limits.admit_connection(peer, false)).collect();
        assert_eq!(open.len(), CONNECTIONS_PER_ADDRESS);
        assert!(limits.admit_connection(peer, true).is_some());
        open.pop();
        assert!(limits.admit_connection(peer, false).is_some());
    }

    #[test]
    fn an_address_that_has_stored_its_fill_is_told_how_long_to_wait() {
        let (limits, [one, other]) = (Limits::new(true), [1, 2].map(|host| IpAddr::from([192, 0, 2, host])));
        limits.caller(one, Default::default()).store(128 << 20).unwrap();
        let refusal = axum::response::IntoResponse::into_response(
            limits.caller(one, Default::default()).store(8 << 20).unwrap_err(),
        );
        let seconds: u32 = refusal.headers()["retry-after"].to_str().unwrap().parse().unwrap();
        assert!(refusal.status() == 429 && (900..=1_024).contains(&seconds), "{refusal:?}");
        assert!(limits.caller(other, Default::default()).store(8 << 20).is_ok());
        assert!(Limits::new(false).caller(one, Default::default()).store(usize::MAX).is_ok());
    }

    #[test]
    fn a_flood_is_refused_and_other_networks_are_not() {
        let limits = Limits::new(true);
        let mut flood = (0..60_000).map(|host| limits.admit_request(&from(&format!("2001:db8::{host:x}"))));
        assert_eq!(flood.find_map(Result::err).unwrap().kind(), crate::problem::Kind::TooMany);
        assert!(limits.admit_request(&from("192.0.2.1")).is_ok());
    }
}
