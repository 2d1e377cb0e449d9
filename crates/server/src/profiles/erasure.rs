//! Deletes an account. The account goes at once. Its name and words then go from each log, in work that a restart or
//! another node takes up where it stopped.

use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::ToSchema;

use super::{App, history};
use crate::http::Json;
use crate::members::{Asker, Password, Session, SetCookies, call_on, end_sessions};
use crate::problem::Problem;
use crate::store::{Statement, row, sql};
use crate::{games, invitations, mazes};

/// A request that began before the deletion can still store a game for this long.
const STRAGGLERS_MS: i64 = 3 * 60_000;

#[derive(Deserialize, ToSchema)]
pub(super) struct Deletion {
    #[schema(value_type = String)]
    password: Password,
}

/// Delete the account, for good.
///
/// Its running games are given up. The moves of its games stay, for the opponents, without its name and chat lines.
#[utoipa::path(post, path = "/api/account/deletion", security(("session" = [])), request_body = Deletion,
    responses((status = 204, description = "The account is gone, and its name is being taken out of its games")))]
pub(super) async fn delete_account(
    State(app): State<App>,
    Session { member, .. }: Session,
    asker: Asker,
    Json(Deletion { password }): Json<Deletion>,
) -> Result<(StatusCode, SetCookies), Problem> {
    asker.must_know_password(&app, &member, password).await?;
    // While there still is a rating to lose, so that the opponents get their points.
    history::give_up_public_games(&app, &member).await?;
    let note = sql("INSERT INTO erasures (member, asked) VALUES ($1, $2) ON CONFLICT DO NOTHING");
    let mut statements = own_rows(&member.id);
    statements.push(note.bind(member.id.as_str()).bind(app.store.now().unix_ms));
    app.store.write(statements).await?;
    call_on(&app.store, &member.name);
    app.profiles.erasure_asked.notify_one();
    Ok((StatusCode::NO_CONTENT, asker.browser.sign_out(&app).await?))
}

fn own_rows(member: &str) -> Vec<Statement> {
    let deletions = [
        "DELETE FROM members WHERE id = $1",
        "DELETE FROM belongings WHERE member = $1",
        "DELETE FROM blocks WHERE member = $1 OR blocked = $1",
        "DELETE FROM member_addresses WHERE member = $1",
        "DELETE FROM turns WHERE member = $1",
        "DELETE FROM gallery WHERE member = $1",
        "DELETE FROM progress WHERE learner = $1",
        "DELETE FROM puzzle_ratings WHERE learner = $1",
        "DELETE FROM pupils WHERE member = $1 OR class IN (SELECT id FROM classes WHERE coach = $1)",
        "DELETE FROM homework WHERE class IN (SELECT id FROM classes WHERE coach = $1)",
        "DELETE FROM classes WHERE coach = $1",
        "DELETE FROM log WHERE id IN (SELECT 'study:' || id FROM studies WHERE owner = $1)",
        "DELETE FROM study_editors WHERE member = $1 OR study IN (SELECT id FROM studies WHERE owner = $1)",
        "DELETE FROM studies WHERE owner = $1",
        "DELETE FROM rating_changes WHERE member = $1",
        "DELETE FROM ratings WHERE member = $1",
    ];
    let deletions = deletions.into_iter().map(|text| sql(text).bind(member));
    deletions
        .chain(end_sessions(member))
        .chain(mazes::forget_solver(member))
        .chain([mazes::forget_racer(member)])
        .collect()
}

/// Does what is left of each deletion. One log's fault keeps no other waiting.
pub(super) async fn carry_out(app: &App) -> Result<(), Problem> {
    let mut fault = None;
    row! { struct Erasure { member: String, asked: i64 } }
    for Erasure { member, asked } in app.store.rows(sql("SELECT member, asked FROM erasures")).await? {
        let ids = async |text| app.store.rows::<(String,)>(sql(text).bind(member.as_str())).await;
        for (id,) in ids("SELECT invitation FROM member_invitations WHERE member = $1").await? {
            let done = sql("DELETE FROM member_invitations WHERE member = $1 AND invitation = $2");
            let done = done.bind(member.as_str()).bind(id.as_str());
            fault = invitations::erase(app, &id, done).await.err().or(fault);
        }
        for (id,) in ids("SELECT game FROM member_games WHERE member = $1").await? {
            let done = games::drop_from_history(&id, &member);
            // A game that was played as a guest began with an invitation that knew of no account.
            fault = games::forget(app, &id, &member, vec![invitations::drop_log(&id), done]).await.err().or(fault);
        }
        if fault.is_none() && asked + STRAGGLERS_MS < app.store.now().unix_ms {
            let mut statements = own_rows(&member);
            statements.push(sql("DELETE FROM erasures WHERE member = $1").bind(member.as_str()));
            app.store.write(statements).await?;
        }
    }
    fault.map_or(Ok(()), Err)
}
