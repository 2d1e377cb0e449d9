//! Challenges to one member by name: who may be sent one, how they hear of it, and how they decline.

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::Response;
use chesshall_words::{Message, message};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::invitation::{Entry, Invitation, InvitationStatus};
use super::{App, challenges, commands, current, own};
use crate::caller::Caller;
use crate::http::{Conversation, Socket};
use crate::hub::Held;
use crate::members::{Attendance, Member, Session, Visitor, must_be_willing};
use crate::problem::{Kind, Problem};
use crate::token;

/// The only member who may accept an invitation.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Addressee {
    pub(super) member: String,
    pub(super) name: String,
}

impl Addressee {
    pub(super) async fn named(app: &App, visitor: &Visitor, name: &str) -> Result<Self, Problem> {
        let host = visitor.must_sign_in(message!("member-sign-in-to-challenge"))?;
        let Member { id, name, .. } = Member::named(&app.store, name).await?;
        if id == host.id {
            return Err(Problem::unprocessable(message!("member-is-yourself")));
        }
        must_be_willing(&app.store, &host.id, &id).await?;
        if waiting_for(app, &id).await?.iter().any(|challenge| challenge.host.as_ref() == Some(&host.id)) {
            return Err(Problem::conflict(message!("invitation-already-challenged", name)));
        }
        Ok(Self { member: id, name })
    }

    pub(super) fn must_be(&self, visitor: &Visitor) -> Result<(), Problem> {
        let refusal = || message!("invitation-for-another", name = self.name.clone());
        if visitor.must_sign_in(refusal())?.id == self.member { Ok(()) } else { Err(Problem::forbidden(refusal())) }
    }
}

/// A challenge that waits for one's answer. Accept it by joining the invitation with its id.
#[derive(Serialize, ToSchema)]
pub(super) struct IncomingChallenge {
    id: String,
    #[serde(skip)]
    host: Option<String>,
    /// The challenger's name.
    #[schema(required)]
    from: Option<Message>,
    title: Message,
}

/// The newest first.
async fn waiting_for(app: &App, member: &str) -> Result<Vec<IncomingChallenge>, Problem> {
    let mut challenges = Vec::new();
    for id in own::pending_ids(app, member).await? {
        let invitation = match current(app, &id).await {
            // The other player has deleted their account.
            Err(problem) if problem.kind() == Kind::NotFound => continue,
            invitation => invitation?,
        };
        let is_open = invitation.status(app.store.now().unix_ms) == InvitationStatus::Open;
        if is_open && invitation.to.as_ref().is_some_and(|to| to.member == member) {
            challenges.push(IncomingChallenge {
                id,
                host: invitation.seats.members[invitation.host].clone(),
                from: invitation.terms.players[invitation.host].name.clone(),
                title: challenges::title(&invitation.terms, &invitation.info),
            });
        }
    }
    Ok(challenges)
}

/// For a member whom the hall itself plays: accepts the challenges that need no army or deck, and declines the rest.
pub(crate) async fn answer_challenges(app: &App, member: &Member) -> Result<(), Problem> {
    for IncomingChallenge { id, .. } in waiting_for(app, &member.id).await? {
        let invitation = current(app, &id).await?;
        let entry = match invitation.picks_armies || invitation.terms.table.deal().is_some() {
            true => Entry::Declined,
            false => Entry::Joined {
                seat: token::hash(&token::new_token()),
                name: Some(Message::verbatim(&member.name)),
                terms: None,
                member: Some(member.id.clone()),
            },
        };
        commands::commit(app, invitation, entry, Vec::new()).await?;
    }
    Ok(())
}

/// Decline a challenge to oneself.
#[utoipa::path(post, path = "/api/invitations/{id}/refusal", params(("id" = String, Path)), security(("session" = [])),
    responses((status = 204, description = "It is declined, or was over already")))]
pub(super) async fn decline_invitation(
    State(app): State<App>,
    Path(id): Path<String>,
    visitor: Visitor,
) -> Result<StatusCode, Problem> {
    let (app, visitor) = (&app, &visitor);
    let decline = |invitation: Held<Invitation>| async move {
        let to = invitation.to.as_ref().ok_or_else(|| Problem::forbidden(message!("invitation-not-addressed")))?;
        to.must_be(visitor)?;
        match invitation.status(app.store.now().unix_ms) {
            InvitationStatus::Open | InvitationStatus::Choosing => {
                commands::commit(app, invitation, Entry::Declined, Vec::new()).await.map(drop)
            }
            InvitationStatus::Started => Err(Problem::conflict(message!("invitation-already-begun"))),
            InvitationStatus::Cancelled | InvitationStatus::Expired => Ok(()),
        }
    };
    current(app, &id).await?.until_unraced(decline).await.map(|()| StatusCode::NO_CONTENT)
}

/// What a member's own socket sends, besides a `SocketReply`.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum AccountMessage {
    Challenges { challenges: Vec<IncomingChallenge> },
}

struct Listener {
    app: App,
    session: Session,
    _attendance: Attendance,
}

impl Conversation for Listener {
    async fn news(&mut self) -> Result<Option<String>, Problem> {
        self.session.must_last(&self.app.store).await?;
        let challenges = waiting_for(&self.app, &self.session.member.id).await?;
        Caller::current().json(&AccountMessage::Challenges { challenges }).map(Some)
    }
}

/// A WebSocket that sends an `AccountMessage` at once and after every change. While it is open, other members see that one is here.
#[utoipa::path(get, path = "/api/account/live", security(("session" = [])),
    responses((status = 101, description = "The socket is open")))]
pub(super) async fn watch_account(State(app): State<App>, session: Session, mut socket: Socket) -> Response {
    // Like a seat's, this link is given up soon when it falls silent.
    socket.token = Some(session.token.clone());
    let attendance = Attendance::begin(&app.store, &session.member.name);
    socket.serve(attendance.watch(), Listener { app, session, _attendance: attendance })
}
