//! How the two settle the terms: armies, handicap, acceptance.

use axum::extract::{Path, State};
use chesshall_referee::{Terms, TimeControl};
use chesshall_rules::{Army, BySide, Side, Square};
use chesshall_words::message;
use serde::Deserialize;
use utoipa::ToSchema;

use super::invitation::{Entry, Invitation, InvitationStatus};
use super::view::InvitationView;
use super::{App, challenges, current};
use crate::games::{ArmyChoice, TermsChoice, introduce, time_controls};
use crate::http::{Bearer, Json};
use crate::hub::{Held, Logged};
use crate::members::call_on;
use crate::problem::Problem;
use crate::share::Origin;
use crate::store::Statement;

const MOST_PROPOSALS: u32 = 100;

#[derive(Clone, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum InvitationCommand {
    /// Picks one's own army, and puts removed pieces back.
    Army {
        army: ArmyChoice,
    },
    /// Chooses the terms of Chess War, and puts removed pieces back. Fair ones follow a later change of armies.
    Terms {
        terms: TermsChoice,
    },
    /// Replaces the removed pieces and both clocks.
    Handicap {
        removed: Vec<Square>,
        clock: Option<TimeControl>,
        black_clock: Option<TimeControl>,
    },
    /// Agrees to the match-up with this number. The game starts when both have.
    Accept {
        terms: u32,
    },
    /// Keeps an open challenge in the lobby for 90 seconds more.
    Wait,
    Cancel,
}

/// Pick an army, choose the terms, set a handicap, accept the match-up, or cancel.
///
/// A change of army, terms or handicap clears both players' acceptance. 409 for accepting terms that have since changed.
#[utoipa::path(post, path = "/api/invitations/{id}/commands", params(("id" = String, Path)), security(("token" = [])),
    request_body = InvitationCommand, responses((status = 200, description = "The invitation", body = InvitationView)))]
pub(super) async fn command_invitation(
    State(app): State<App>,
    Path(id): Path<String>,
    bearer: Bearer,
    origin: Origin,
    Json(command): Json<InvitationCommand>,
) -> Result<Json<InvitationView>, Problem> {
    let app = &app;
    let token = bearer.required()?;
    let command = &command;
    let attempt = |invitation: Held<Invitation>| async move {
        let side = invitation.side_of(app, token).await?;
        let Some(entry) = decide(app, &invitation, side, command.clone()).await? else { return Ok(invitation) };
        invitation.must_be_pending(app.store.now().unix_ms)?;
        commit(app, invitation, entry, Vec::new()).await
    };
    let invitation = current(app, &id).await?.until_unraced(attempt).await?;
    InvitationView::of(app, &invitation, Some(token), &origin).await.map(Json)
}

/// `None` where things are as the command asks, so that sending it again does no harm.
async fn decide(
    app: &App,
    invitation: &Held<Invitation>,
    side: Side,
    command: InvitationCommand,
) -> Result<Option<Entry>, Problem> {
    let terms = match command {
        InvitationCommand::Wait => {
            app.store.write(vec![challenges::keep_listed(invitation.room().id(), app.store.now().unix_ms)]).await?;
            return Ok(None);
        }
        InvitationCommand::Handicap { .. } if invitation.terms.rated => {
            return Err(Problem::unprocessable(message!("setup-rated-handicap")));
        }
        InvitationCommand::Handicap { removed, .. }
            if !removed.is_empty() && invitation.terms.table.deal().is_some() =>
        {
            return Err(Problem::unprocessable(message!("setup-cards-position")));
        }
        InvitationCommand::Terms { terms } if invitation.terms.rated && !terms.is_fair() => {
            return Err(Problem::unprocessable(message!("setup-rated-terms")));
        }
        InvitationCommand::Cancel => {
            let is_cancelled = invitation.status(app.store.now().unix_ms) == InvitationStatus::Cancelled;
            return Ok((!is_cancelled).then_some(Entry::Cancelled));
        }
        InvitationCommand::Accept { terms } if terms != invitation.revision => {
            return Err(Problem::conflict(message!("invitation-terms-changed")));
        }
        InvitationCommand::Accept { .. } => return Ok((!invitation.accepted[side]).then_some(Entry::Accepted { side })),
        InvitationCommand::Army { army } => with_army(app, invitation, side, army).await?,
        InvitationCommand::Terms { terms: choice } => {
            let mut terms = proposal(invitation)?;
            let choose =
                move || armies_of(&terms).and_then(|armies| line_up(&mut terms, &armies, &choice)).and(Ok(terms));
            app.seating.run(choose).await??
        }
        InvitationCommand::Handicap { removed, clock, black_clock } => {
            let mut terms = proposal(invitation)?;
            terms.table = terms.table.without(removed);
            terms.time = time_controls(clock, black_clock)?;
            terms
        }
    };
    let is_new = terms.table != invitation.terms.table || terms.time != invitation.terms.time;
    Ok(is_new.then_some(Entry::Proposed { terms }))
}

/// A copy of the terms to change.
fn proposal(invitation: &Invitation) -> Result<Box<Terms>, Problem> {
    match invitation {
        Invitation { picks_armies: false, .. } => Err(Problem::unprocessable(message!("invitation-terms-fixed"))),
        Invitation { revision: MOST_PROPOSALS.., .. } => {
            Err(Problem::unprocessable(message!("invitation-too-many-proposals")))
        }
        _ => Ok(Box::new(invitation.terms.clone())),
    }
}

pub(super) async fn with_army(
    app: &App,
    invitation: &Invitation,
    side: Side,
    choice: ArmyChoice,
) -> Result<Box<Terms>, Problem> {
    let mut terms = proposal(invitation)?;
    let pick = move || {
        let mut armies = armies_of(&terms)?;
        let army = choice.army()?;
        if army != armies[side] {
            armies[side] = army;
            let is_fair = terms.rated || terms.table.is_meant_to_be_fair();
            line_up(&mut terms, &armies, if is_fair { &TermsChoice::FAIR_OR_PURE } else { &TermsChoice::PURE })?;
        }
        Ok(terms)
    };
    app.seating.run(pick).await?
}

fn armies_of(terms: &Terms) -> Result<BySide<Army>, Problem> {
    terms.table.armies().ok_or_else(|| Problem::unprocessable(message!("invitation-has-no-armies")))
}

fn line_up(terms: &mut Terms, armies: &BySide<Army>, choice: &TermsChoice) -> Result<(), Problem> {
    terms.table = terms.table.clone().between(&choice.variant(armies)?).meant_to_be_fair(choice.is_fair());
    Ok(())
}

/// Stores the entry and `also`, and with them the game if it is the one that settles everything.
pub(super) async fn commit(
    app: &App,
    invitation: Held<Invitation>,
    entry: Entry,
    mut also: Vec<Statement>,
) -> Result<Held<Invitation>, Problem> {
    let mut after = Invitation::clone(&invitation);
    after.apply(&entry)?;
    if after.has_started() {
        after.terms.created = app.store.now().unix_ms;
        // The host has had time to study the position that the invitation showed.
        after.terms.table = after.terms.table.drawn(after.terms.created);
        introduce(app, &mut after.terms, &after.seats).await?;
        also.extend(app.games.hub.new_game(invitation.room().id(), after.terms, after.seats)?);
    }
    let invitation = invitation.commit(entry, also).await?;
    invitation.to.iter().for_each(|to| call_on(&app.store, &to.name));
    Ok(invitation)
}
