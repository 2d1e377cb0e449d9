//! An invitation's state. The game that it leads to gets the same id and the same tokens.

use chesshall_referee::{GameInfo, GameMode, Referee, Terms};
use chesshall_rules::{BySide, Side};
use chesshall_words::{Message, message};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::direct::Addressee;
use super::{App, challenges};
use crate::games::Seats;
use crate::hub::{Logged, Misfit, Pot, Share};
use crate::problem::{Kind, Problem};
use crate::store::{Statement, sql};
use crate::token;

pub(super) const LIFETIME_MS: i64 = 7 * 24 * 3_600_000;
const TERMS: Pot = Pot { purpose: "terms", sure: 16 << 10, common: 16 << 20 };

#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub(super) enum InvitationStatus {
    /// Waiting for the friend.
    Open,
    /// The friend has joined, and the two are settling armies and handicap.
    Choosing,
    /// The game has begun.
    Started,
    Cancelled,
    Expired,
}

impl InvitationStatus {
    pub(super) fn is_pending(self) -> bool {
        matches!(self, Self::Open | Self::Choosing)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Entry {
    Opened {
        terms: Box<Terms>,
        host: Side,
        seat: String,
        code: String,
        picks_armies: bool,
        member: Option<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        to: Option<Addressee>,
    },
    Joined {
        seat: String,
        name: Option<Message>,
        terms: Option<Box<Terms>>,
        member: Option<String>,
    },
    Seated {
        side: Side,
        seat: String,
        code: String,
    },
    Proposed {
        terms: Box<Terms>,
    },
    Accepted {
        side: Side,
    },
    Cancelled,
    Declined,
}

#[derive(Clone)]
pub(super) struct Invitation {
    pub(super) seq: u32,
    pub(super) terms: Terms,
    /// The terms as players see them.
    pub(super) info: GameInfo,
    /// Counts the proposals, so that nobody accepts terms that they have not seen.
    pub(super) revision: u32,
    pub(super) host: Side,
    pub(super) seats: Seats,
    pub(super) picks_armies: bool,
    pub(super) accepted: BySide<bool>,
    pub(super) to: Option<Addressee>,
    /// Whether it was they who cancelled it.
    pub(super) declined: bool,
    /// The hashes of the link's codes. Each device of the host's has its own.
    codes: Vec<String>,
    cancelled: bool,
}

/// The secret in the link. It comes from the host's token, so it can be shown again though neither is stored.
pub(super) fn link_code(host_token: &str) -> String {
    token::derive("invitation", &[host_token])
}

impl Invitation {
    /// The side that the token may act for now.
    pub(super) async fn side_of(&self, app: &App, token: &str) -> Result<Side, Problem> {
        self.seats.admit(app, self.terms.mode, token).await
    }

    pub(super) fn has_started(&self) -> bool {
        self.has_guest() && (!self.picks_armies || (self.accepted.white && self.accepted.black))
    }

    /// Whether it is a challenge in the lobby, which takes no code to accept.
    pub(super) fn is_for_anyone(&self) -> bool {
        self.terms.mode == GameMode::Lobby
    }

    pub(super) fn has_guest(&self) -> bool {
        self.seats.first[!self.host].is_some()
    }

    pub(super) fn status(&self, unix_ms: i64) -> InvitationStatus {
        match self {
            _ if self.has_started() => InvitationStatus::Started,
            _ if self.cancelled => InvitationStatus::Cancelled,
            _ if unix_ms > self.terms.created + LIFETIME_MS => InvitationStatus::Expired,
            _ if self.has_guest() => InvitationStatus::Choosing,
            _ => InvitationStatus::Open,
        }
    }

    pub(super) fn must_be_pending(&self, unix_ms: i64) -> Result<(), Problem> {
        match self.status(unix_ms) {
            InvitationStatus::Open | InvitationStatus::Choosing => Ok(()),
            InvitationStatus::Started => Err(Problem::conflict(message!("invitation-already-begun"))),
            InvitationStatus::Cancelled => Err(Problem::new(Kind::Gone, message!("invitation-was-cancelled"))),
            InvitationStatus::Expired => Err(Problem::new(Kind::Gone, message!("invitation-too-old"))),
        }
    }

    pub(super) fn must_have_code(&self, code: &str) -> Result<(), Problem> {
        match self.is_for_anyone() || self.to.is_some() || self.codes.contains(&token::hash(code)) {
            true => Ok(()),
            false => Err(Problem::forbidden(message!("invitation-wrong-code"))),
        }
    }

    fn propose(&mut self, terms: &Terms) -> Result<(), Misfit> {
        (self.info, self.terms) = (describe(terms)?, terms.clone());
        self.revision += 1;
        self.accepted = BySide::default();
        Ok(())
    }
}

fn describe(terms: &Terms) -> Result<GameInfo, Misfit> {
    Referee::open(terms.clone()).map(|referee| referee.info()).map_err(Misfit::refused)
}

impl Logged for Invitation {
    const KIND: &'static str = "invitation";
    type Entry = Entry;

    fn open(first: &Entry) -> Result<Self, Misfit> {
        let Entry::Opened { terms, host, seat, code, picks_armies, member, to } = first else {
            return Err(Misfit::NeverOpened);
        };
        let mut seats = Seats::default();
        (seats.first[*host], seats.members[*host]) = (Some(seat.clone()), member.clone());
        Ok(Self {
            seq: 1,
            terms: Terms::clone(terms),
            info: describe(terms)?,
            revision: 1,
            host: *host,
            seats,
            picks_armies: *picks_armies,
            accepted: BySide::default(),
            to: to.clone(),
            declined: false,
            codes: vec![code.clone()],
            cancelled: false,
        })
    }

    fn apply(&mut self, entry: &Entry) -> Result<(), Misfit> {
        self.seq += 1;
        match entry {
            Entry::Opened { .. } => return Err(Misfit::OpenedTwice),
            Entry::Joined { seat, name, terms, member } => {
                terms.iter().try_for_each(|terms| self.propose(terms))?;
                self.seats.first[!self.host] = Some(seat.clone());
                self.seats.members[!self.host].clone_from(member);
                self.terms.players[!self.host].member = member.is_some();
                self.terms.players[!self.host].name.clone_from(name);
            }
            Entry::Seated { side, seat, code } => {
                self.seats.add(*side, seat);
                self.codes.extend((*side == self.host).then(|| code.clone()));
            }
            Entry::Proposed { terms } => self.propose(terms)?,
            Entry::Accepted { side } => self.accepted[*side] = true,
            Entry::Cancelled => self.cancelled = true,
            Entry::Declined => (self.cancelled, self.declined) = (true, true),
        }
        Ok(())
    }

    fn share(entry: &Entry) -> Option<Share> {
        matches!(entry, Entry::Proposed { .. } | Entry::Joined { .. }).then_some(Share { pot: TERMS, author: 0 })
    }

    fn listing(&self, id: &str) -> Vec<Statement> {
        let guest = self.seats.members[!self.host].as_deref().or(self.to.as_ref().map(|to| to.member.as_str()));
        let members = self.seats.members[self.host].as_deref().into_iter().chain(guest);
        let row = "INSERT INTO member_invitations (member, invitation, pending_until) VALUES ($1, $2, $3)
                   ON CONFLICT (member, invitation) DO UPDATE SET pending_until = $3";
        let pending_until = if self.is_finished() { 0 } else { self.terms.created + LIFETIME_MS };
        let mut rows: Vec<_> = members.map(|member| sql(row).bind(member).bind(id).bind(pending_until)).collect();
        if self.is_for_anyone() {
            let posted = challenges::Posted { id, terms: &self.terms, info: &self.info, host: self.host };
            match self.seq {
                1 => rows.extend(posted.rows(&self.seats)),
                _ if self.cancelled || self.has_guest() => rows.push(challenges::unlist(id)),
                _ => rows.push(posted.update()),
            }
        }
        rows
    }

    fn is_finished(&self) -> bool {
        self.cancelled || self.has_started()
    }
}
