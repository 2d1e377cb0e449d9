//! How each player gets a seat: the host by inviting, and the other by joining.

use axum::extract::{Path, State};
use axum::http::StatusCode;
use chesshall_referee::{GameMode, TableSetup, Terms};
use chesshall_rules::Side;
use chesshall_words::{Message, Worded, message};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::commands::{commit, with_army};
use super::direct::Addressee;
use super::invitation::{Entry, Invitation, link_code};
use super::view::InvitationView;
use super::{App, challenges, current, own};
use crate::decks::{DeckChoice, club_faces};
use crate::games::{ArmyChoice, GameSetup};
use crate::http::{Creating, Json};
use crate::hub::Held;
use crate::members::{Member, Policy, Starting, Visitor, call_on, guest_name, must_be_willing};
use crate::problem::Problem;
use crate::share::Origin;
use crate::token;

const SHORTEST_SECRET: usize = 16;

#[derive(Deserialize, ToSchema)]
pub(super) struct NewInvitation {
    /// In Chess War, and in card chess if it names an army, one that is left out is chess until its player picks one.
    setup: GameSetup,
    /// The host's colour.
    side: Side,
    /// The host's name. A member plays under their own.
    name: Option<String>,
    /// Lists it in the lobby, where anybody may accept it.
    #[serde(default)]
    open: bool,
    /// The name of the one member who may accept it, and who is told of it at once. The host must be a member.
    to: Option<String>,
    /// Both must be members, and the game is public.
    #[serde(default)]
    rated: bool,
}

#[derive(Clone, Deserialize, ToSchema)]
pub(super) struct Join {
    /// What follows `#` in the link. A challenge needs none.
    #[serde(default)]
    code: String,
    /// At least 16 random characters of the friend's own making. Joining again with them gives the same token.
    secret: String,
    name: Option<String>,
    /// The friend's army, in Chess War.
    army: Option<ArmyChoice>,
    /// The friend's deck, in card chess. It is made from the host's set. Without it they get a ready deck.
    deck: Option<DeckChoice>,
}

/// A seat's token, which is shown only to its holder.
#[derive(Serialize, ToSchema)]
pub(super) struct Seated {
    token: String,
    /// Whether the seat is that of the member who is signed in.
    owned: bool,
    invitation: InvitationView,
}

impl Seated {
    async fn at(app: &App, held: Held<Invitation>, token: String, origin: &Origin) -> Result<Json<Self>, Problem> {
        let owned = held.seats.members[held.side_of(app, &token).await?].is_some();
        Ok(Json(Self { invitation: InvitationView::of(app, &held, Some(&token), origin).await?, token, owned }))
    }
}

/// Invite a friend, challenge a member, or post an open challenge.
#[utoipa::path(post, path = "/api/invitations", security((), ("session" = [])), request_body = NewInvitation,
    responses((status = 201, description = "The host's seat, and the link to send", body = Seated)))]
pub(super) async fn create_invitation(
    State(app): State<App>,
    _: Creating,
    Starting(visitor): Starting,
    origin: Origin,
    Json(NewInvitation { mut setup, side, name, open, to, rated }): Json<NewInvitation>,
) -> Result<(StatusCode, Json<Seated>), Problem> {
    let to = match to {
        Some(_) if open => return Err(Problem::unprocessable(message!("invitation-open-and-addressed"))),
        Some(name) => Some(Addressee::named(&app, &visitor, &name).await?),
        None => None,
    };
    if rated {
        visitor.must_sign_in(message!("member-sign-in-for-rated"))?;
        setup.make_ratable()?;
    }
    if setup.decks.as_ref().is_some_and(|decks| if side == Side::White { &decks.black } else { &decks.white }.is_some())
    {
        return Err(Problem::unprocessable(message!("invitation-friends-deck")));
    }
    // A position of the host's making fits only the armies that it was made for.
    let picks_armies = setup.has_armies() && setup.fen.is_none();
    if picks_armies {
        setup.fill_armies();
    }
    let created = app.store.now().unix_ms;
    let mode = if open { GameMode::Lobby } else { GameMode::Friend };
    let mut terms = Box::new(app.seating.run(move || setup.terms(mode, created)).await??);
    if rated && terms.table.deal().is_some_and(|deal| !club_faces(deal.set()).is_empty()) {
        return Err(Problem::unprocessable(message!("setup-rated-club-cards")));
    }
    let member = visitor.id();
    terms.rated = rated;
    terms.players[side].name = name_of(&app, &visitor, name).await?;
    terms.players[side].member = member.is_some();
    let id = token::new_id();
    let token = token::new_token();
    let seat = token::hash(&token);
    let code = token::hash(&link_code(&token));
    let hub = &app.invitations.hub;
    let opened = Entry::Opened { terms, host: side, seat, code, picks_armies, member, to: to.clone() };
    let mut statements = hub.opening(&id, &opened)?;
    statements.extend(visitor.hold(&token));
    app.store.write(statements).await?;
    to.iter().for_each(|to| call_on(&app.store, &to.name));
    Ok((StatusCode::CREATED, Seated::at(&app, hub.lock(&id).await?, token, &origin).await?))
}

/// For a member whom the hall itself plays: lists a challenge in the lobby, in which they have Black.
pub(crate) async fn post_challenge(app: &App, member: &Member, mut terms: Box<Terms>) -> Result<(), Problem> {
    let host = Side::Black;
    (terms.players[host].name, terms.players[host].member) = (Some(Message::verbatim(&member.name)), true);
    let [seat, code] = [(); 2].map(|()| token::hash(&token::new_token()));
    let member = Some(member.id.clone());
    let opened = Entry::Opened { terms, host, seat, code, picks_armies: false, member, to: None };
    app.store.write(app.invitations.hub.opening(&token::new_id(), &opened)?).await?;
    Ok(())
}

async fn name_of(app: &App, visitor: &Visitor, typed: Option<String>) -> Result<Option<Message>, Problem> {
    match visitor.member() {
        Some(member) => Ok(Some(Message::verbatim(&member.name))),
        None => Ok(guest_name(app, visitor, typed.as_deref()).await?.map(|name| name.message())),
    }
}

async fn must_admit(app: &App, invitation: &Invitation, visitor: &Visitor) -> Result<(), Problem> {
    if invitation.terms.rated {
        visitor.must_sign_in(message!("member-sign-in-for-rated"))?;
    }
    if invitation.is_for_anyone() {
        Policy::of(app).await?.admit_to_lobby(visitor)?;
    }
    invitation.to.iter().try_for_each(|to| to.must_be(visitor))?;
    if let (Some(host), Some(guest)) = (&invitation.seats.members[invitation.host], visitor.member()) {
        must_be_willing(&app.store, host, &guest.id).await?;
    }
    let is_host = visitor.member().is_some() && visitor.id() == invitation.seats.members[invitation.host];
    match is_host && (invitation.terms.rated || invitation.is_for_anyone()) {
        true => Err(Problem::unprocessable(message!("invitation-own-challenge"))),
        false => Ok(()),
    }
}

/// Take the friend's seat. Unless armies are to be picked, this starts the game.
///
/// It withdraws a member's own challenges, unless either game takes days.
///
/// 403 for a wrong code, 409 if somebody else has the seat, and 410 if the invitation is cancelled or expired.
#[utoipa::path(post, path = "/api/invitations/{id}/join", params(("id" = String, Path)), request_body = Join,
    security((), ("session" = [])), responses((status = 200, description = "The friend's seat", body = Seated)))]
pub(super) async fn join_invitation(
    State(app): State<App>,
    Path(id): Path<String>,
    visitor: Visitor,
    origin: Origin,
    Json(join): Json<Join>,
) -> Result<Json<Seated>, Problem> {
    if join.secret.len() < SHORTEST_SECRET {
        return Err(Problem::unprocessable(message!("invitation-secret-too-short", fewest = SHORTEST_SECRET)));
    }
    let token = token::derive("guest", &[&id, &join.secret]);
    let attempt = |invitation| seat_guest(&app, invitation, &visitor, join.clone(), &token);
    let Some(member) = visitor.member() else {
        return Seated::at(&app, current(&app, &id).await?.until_unraced(attempt).await?, token.clone(), &origin).await;
    };
    let turn = app.invitations.joining.lock().await;
    let invitation = current(&app, &id).await?.until_unraced(attempt).await?;
    drop(turn);
    let seated = Seated::at(&app, invitation, token, &origin).await?;
    // Looking at the withdrawn challenges calls them off, which tells the devices that wait for them.
    own::pending(&app, &member.id).await?;
    Ok(seated)
}

async fn seat_guest(
    app: &App,
    invitation: Held<Invitation>,
    visitor: &Visitor,
    join: Join,
    token: &str,
) -> Result<Held<Invitation>, Problem> {
    invitation.must_have_code(&join.code)?;
    if invitation.seats.knows(token) {
        return Ok(invitation);
    }
    if invitation.has_guest() {
        return Err(Problem::conflict(message!("invitation-already-accepted")));
    }
    invitation.must_be_pending(app.store.now().unix_ms)?;
    must_admit(app, &invitation, visitor).await?;
    let mut terms = match join.army {
        Some(army) => Some(with_army(app, &invitation, !invitation.host, army).await?),
        None => None,
    };
    if let Some(deck) = &join.deck {
        let terms = terms.get_or_insert_with(|| Box::new(invitation.terms.clone()));
        give_deck(terms, !invitation.host, deck)?;
    }
    let seat = token::hash(token);
    let name = name_of(app, visitor, join.name).await?;
    let member = visitor.id();
    let seated = member.iter().chain(&invitation.seats.members[invitation.host]);
    let withdrawals = seated.filter_map(|member| challenges::withdraw_for(member, &invitation.terms));
    let also = visitor.hold(token).into_iter().chain(withdrawals).collect();
    commit(app, invitation, Entry::Joined { seat, name, terms, member }, also).await
}

fn give_deck(terms: &mut Terms, side: Side, choice: &DeckChoice) -> Result<(), Problem> {
    let deal = terms.table.deal().ok_or_else(|| Problem::unprocessable(message!("invitation-has-no-decks")))?;
    terms.table = TableSetup::Cards(deal.with_deck(side, &choice.deck()?).map_err(Problem::unprocessable)?);
    Ok(())
}
