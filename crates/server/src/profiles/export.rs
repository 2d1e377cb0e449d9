//! Downloads of many games. They are streamed a page at a time, so their size costs no memory.

use std::io;

use axum::body::Body;
use axum::extract::{Path, Query, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use chesshall_referee::{Speaker, Viewer};
use chesshall_rules::Side;
use futures_util::{StreamExt, stream};
use serde_json::json;

use super::App;
use super::history::{Found, History, Search};
use super::profile::Profile;
use crate::caller::Caller;
use crate::games::Game;
use crate::http::{Creating, attachment};
use crate::mazes;
use crate::members::{Belonging, Blocked, Member, Session, Visitor};
use crate::problem::Problem;

/// A kind of file: what stands before, between and after its games, and how one is written.
struct Format {
    file: String,
    media_type: &'static str,
    head: String,
    between: &'static str,
    tail: &'static str,
    write: fn(&Found, &Game) -> Result<String, Problem>,
}

/// A member's games as PGN, the newest first. It takes the same search as their list, and gives every page.
#[utoipa::path(get, path = "/api/members/{name}/pgn", params(("name" = String, Path), Search),
    security((), ("session" = [])),
    responses((status = 200, description = "The games", body = String, content_type = "application/x-chess-pgn")))]
pub(super) async fn export_member_pgn(
    State(app): State<App>,
    _: Creating,
    visitor: Visitor,
    Path(name): Path<String>,
    Query(search): Query<Search>,
) -> Result<Response, Problem> {
    let member = Member::named(&app.store, &name).await?;
    let format = Format {
        file: format!("chesshall-{}.pgn", member.name),
        media_type: "application/x-chess-pgn; charset=utf-8",
        head: String::new(),
        between: "\n",
        tail: "",
        write: |_, game| game.pgn().map(|pgn| format!("{}\n", pgn.trim_end())),
    };
    download(app, History::new(&member, visitor.is(&member), search), format).await
}

/// All that the hall keeps about the account: its profile, armies, decks, daily mazes, progress, studies, blocks and mail address, and each game with its PGN, rating and own chat lines.
#[utoipa::path(get, path = "/api/account/export", security(("session" = [])),
    responses((status = 200, description = "A JSON file", body = Object)))]
pub(super) async fn export_account(
    State(app): State<App>,
    Session { member, .. }: Session,
    _: Creating,
) -> Result<Response, Problem> {
    let history = History::new(&member, true, Search::default());
    let belongings = Belonging::all_as_json(&app, &member).await?;
    let published = json!(crate::armies::published_by(&app.store, &member.id).await?);
    let mazes = Caller::current().json(&mazes::solved_by(&app.store, &member.id).await?)?;
    let progress = json!(crate::progress::all_of(&app.store, &member.id).await?);
    let studies = json!(crate::studies::listed_for(&app.store, &member.id).await?);
    let blocked = json!(Blocked::by(&app.store, &member).await?);
    let mail = json!(crate::correspondence::MailAddress::of(&app, &member.id).await?);
    let format = Format {
        file: format!("chesshall-{}.json", member.name),
        media_type: "application/json",
        head: format!(
            "{{\"belongings\":{belongings},\n\"published_armies\":{published},\n\"mazes\":{mazes},\n\"progress\":{progress},\n\"studies\":{studies},\n\"blocked\":{blocked},\n\"mail\":{mail},\n\"profile\":{},\n\"games\":[\n",
            json!(Profile::of(&app, member).await?)
        ),
        between: ",\n",
        tail: "\n]}\n",
        write: own_record,
    };
    download(app, history, format).await
}

fn own_record(found: &Found, game: &Game) -> Result<String, Problem> {
    let own_sides = Side::BOTH.into_iter().filter(|&side| found.side.is_none_or(|own| own == side));
    let speakers: Vec<Speaker> = own_sides.map(Speaker::from).collect();
    let mut chat = game.referee.chat_since(Viewer::Arbiter, 0).items;
    chat.retain(|line| speakers.contains(&line.from));
    let Found { id, side, rating, gain, .. } = found;
    let created = game.referee.terms().created;
    let pgn = game.pgn()?;
    let record = Caller::current().language().speaking(|| {
        json!({
            "id": id, "created": created, "side": side, "rating": rating, "gain": gain, "chat": chat, "pgn": pgn,
        })
    });
    Ok(record.to_string())
}

/// The games that are still to be written.
struct Pages {
    app: App,
    history: History,
    write: fn(&Found, &Game) -> Result<String, Problem>,
    between: &'static str,
    /// What stands before the next game.
    before: &'static str,
}

impl Pages {
    /// Empty after the last. The turn is given up between pages, so a slow reader holds nobody up.
    async fn next(&mut self) -> Result<String, Problem> {
        let turn = self.app.exports.turn().await?;
        let write = self.write;
        let mut text = String::new();
        for found in self.history.page(&self.app).await? {
            let game = self.app.games.hub.lock(&found.id).await?;
            let written = turn.run(move || write(&found, &game).inspect(|_| game.put_away())).await??;
            text.extend([std::mem::replace(&mut self.before, self.between), &written]);
        }
        Ok(text)
    }
}

async fn download(app: App, history: History, format: Format) -> Result<Response, Problem> {
    let Format { file, media_type, head, between, tail, write } = format;
    let mut pages = Pages { app, history, write, between, before: "" };
    let caller = Caller::current();
    // Before the reply begins, so that a refusal can still be told.
    let head = head + &pages.next().await?;
    let rest = stream::try_unfold(pages, move |mut pages| {
        caller.clone().serve(async move { pages.next().await.map(|text| (!text.is_empty()).then_some((text, pages))) })
    });
    // An error breaks the connection, so a file that was cut short is not taken for whole.
    let rest = rest.map(|page| page.map_err(|problem| io::Error::other(problem.to_string())));
    let body = stream::iter([Ok(head)]).chain(rest).chain(stream::iter([Ok(tail.to_owned())]));
    let headers = [(header::CONTENT_TYPE, media_type.to_owned()), attachment(&file)];
    Ok((headers, Body::from_stream(body)).into_response())
}
