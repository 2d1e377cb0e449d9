//! The register, which only admins see and change.

use std::collections::HashSet;

use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use chesshall_club::{Club, Details, Finder, List};
use chesshall_referee::Rating;
use chesshall_tournament::event::Person;
use chesshall_tournament::export::Table;
use chesshall_words::{Datum, Message, message};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::overview::shown;
use super::{App, books};
use crate::events::BYTE_ORDER_MARK;
use crate::http::{Json, attachment};
use crate::members::{Admin, Member};
use crate::problem::Problem;
use crate::token;

/// How many names a refusal lists.
const MOST_NAMED: usize = 5;

#[derive(Serialize, ToSchema)]
pub(super) struct RegisterLine {
    id: String,
    details: Details,
    ratings: Vec<ListRating>,
    /// The ids of those who may be the same person.
    resembles: Vec<String>,
}

#[derive(Serialize, ToSchema)]
struct ListRating {
    list: List,
    rating: Rating,
    games: usize,
}

/// Those who are in one event together are two people.
fn have_met(club: &Club, one: &str, other: &str) -> bool {
    club.events.values().any(|record| [one, other].iter().all(|id| record.entries_of(id).any(|it| it.rank.is_some())))
}

/// Everybody in the register.
#[utoipa::path(get, path = "/api/club/people", security(("session" = [])),
    responses((status = 200, description = "The people", body = Vec<RegisterLine>)))]
pub(super) async fn list_people(State(app): State<App>, _: Admin) -> Result<Json<Vec<RegisterLine>>, Problem> {
    let (books, now) = (books::read(&app).await?, app.store.now().unix_ms);
    let list = move || {
        let finder = Finder::new(&books.club);
        let mut lines = vec![];
        for (id, listed) in books.club.people() {
            let careers = books.ratings.0.iter().filter_map(|(list, all)| Some((list.clone(), all.get(id)?)));
            let ratings = careers.map(|(list, it)| ListRating { list, rating: shown(it, now), games: it.steps.len() });
            let others = finder.resembling(&listed.details.person).into_iter().take(MOST_NAMED);
            lines.push(RegisterLine {
                id: id.to_owned(),
                details: listed.details.clone(),
                ratings: ratings.collect(),
                resembles: others
                    .filter(|other| *other != id && !have_met(&books.club, id, other))
                    .map(Into::into)
                    .collect(),
            });
        }
        Json(lines)
    };
    app.reports.run(list).await
}

/// The register as a sheet that can be imported again.
#[utoipa::path(get, path = "/api/club/people.csv", security(("session" = [])),
    responses((status = 200, description = "The file", body = String, content_type = "text/csv")))]
pub(super) async fn export_people(State(app): State<App>, _: Admin) -> Result<Response, Problem> {
    let mut table = Table::new(
        "name,rating,rapid rating,blitz rating,title,federation,FIDE id,national id,born,sex,club,email".split(','),
    );
    for (_, listed) in books::read(&app).await?.club.people() {
        let Details { person, rapid, blitz } = listed.details.clone();
        let ratings = [person.rating, rapid, blitz].map(|rating| rating.map(|it| it.to_string()).unwrap_or_default());
        let born = person.born.map(String::from).unwrap_or_default();
        let sex = person.sex.map_or("", |sex| sex.code()).to_owned();
        let rest =
            [person.title, person.federation, person.fide_id, person.national_id, born, sex, person.club, person.email];
        table.rows.push([person.name].into_iter().chain(ratings).chain(rest).collect());
    }
    table.rows.sort();
    let headers = [(header::CONTENT_TYPE, "text/csv; charset=utf-8".to_owned()), attachment("register.csv")];
    Ok((headers, format!("{BYTE_ORDER_MARK}{}", table.to_csv())).into_response())
}

/// Who these people are in the register. Nothing is changed.
#[utoipa::path(post, path = "/api/club/matches", security(("session" = [])), request_body = Vec<Person>,
    responses((status = 200, description = "An id or null for each", body = Vec<Option<String>>)))]
pub(super) async fn match_people(
    State(app): State<App>,
    _: Admin,
    Json(people): Json<Vec<Person>>,
) -> Result<Json<Vec<Option<String>>>, Problem> {
    let books = books::read(&app).await?;
    let find = move || {
        let (finder, mut taken) = (Finder::new(&books.club), HashSet::new());
        Json(people.iter().map(|person| finder.find(person).filter(|&id| taken.insert(id)).map(Into::into)).collect())
    };
    app.reports.run(find).await
}

#[derive(Deserialize, ToSchema)]
pub(super) struct NewPeople {
    /// One with a `register_id` is that person, and what is given here replaces what was known.
    people: Vec<Details>,
    /// Whether to add those who seem to be there already.
    #[serde(default)]
    anyway: bool,
}

fn must_be_new(club: &Club, people: &[Details]) -> Result<(), Message> {
    let finder = Finder::new(club);
    let new = people.iter().map(|details| &details.person).filter(|person| person.register_id.is_none());
    let known: Vec<_> =
        new.filter(|it| !finder.resembling(it).is_empty()).map(|it| &it.name).take(MOST_NAMED).collect();
    if known.is_empty() { Ok(()) } else { Err(message!("club-person-known", names = Datum::series(known))) }
}

/// Add people, or bring their details up to date: all of them, or none.
#[utoipa::path(post, path = "/api/club/people", security(("session" = [])), request_body = NewPeople,
    responses((status = 200, description = "Their ids", body = Vec<String>)))]
pub(super) async fn add_people(
    State(app): State<App>,
    _: Admin,
    Json(NewPeople { people, anyway }): Json<NewPeople>,
) -> Result<Json<Vec<String>>, Problem> {
    let ids: Vec<String> =
        people.iter().map(|it| it.person.register_id.clone().unwrap_or_else(token::new_id)).collect();
    let add = |club: &mut Club| {
        if !anyway {
            must_be_new(club, &people)?;
        }
        people.iter().zip(&ids).try_for_each(|(details, id)| match details.person.register_id {
            Some(_) => club.keep(id, &details.or(&club.person(id)?.1.details)),
            None => club.keep(id, details),
        })
    };
    books::change(&app, add).await?;
    Ok(Json(ids))
}

/// Gives each member a person: the one of that name who has no account yet, or else a new one.
pub(crate) async fn enter_members(app: &App, members: &[Member]) -> Result<(), Problem> {
    let enter = |club: &mut Club| {
        members.iter().try_for_each(|member| {
            let person = Person::named(member.name.clone());
            let is_free = |id: &&str| club.listed(id).is_some_and(|(_, listed)| listed.member.is_none());
            let known = Finder::new(club).find(&person).filter(is_free).map(str::to_owned);
            let id = known.clone().unwrap_or_else(token::new_id);
            if known.is_none() {
                club.keep(&id, &Details::from(&person))?;
            }
            club.link(&id, Some(&member.id))
        })
    };
    books::change(app, enter).await.map(drop)
}

#[derive(Deserialize, ToSchema)]
pub(super) struct PersonEdit {
    details: Details,
    /// The name of their account.
    member: Option<String>,
}

/// Replace what is known of a person. Their entries keep their own copies.
#[utoipa::path(put, path = "/api/club/people/{id}", params(("id" = String, Path)), security(("session" = [])),
    request_body = PersonEdit, responses((status = 204, description = "It is so")))]
pub(super) async fn edit_person(
    State(app): State<App>,
    Path(id): Path<String>,
    _: Admin,
    Json(PersonEdit { details, member }): Json<PersonEdit>,
) -> Result<StatusCode, Problem> {
    let member = match member.filter(|name| !name.trim().is_empty()) {
        Some(name) => Some(Member::named(&app.store, &name).await?.id),
        None => None,
    };
    books::change(&app, |club| club.link(&id, member.as_deref()).and_then(|()| club.keep(&id, &details))).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
pub(super) struct Merger {
    /// The id of the one that goes.
    duplicate: String,
}

/// Give a person the games of a duplicate, and whatever is known only of that one.
#[utoipa::path(post, path = "/api/club/people/{id}/merge", params(("id" = String, Path)), security(("session" = [])),
    request_body = Merger, responses((status = 204, description = "They are one")))]
pub(super) async fn merge_people(
    State(app): State<App>,
    Path(id): Path<String>,
    _: Admin,
    Json(Merger { duplicate }): Json<Merger>,
) -> Result<StatusCode, Problem> {
    books::change(&app, |club| club.merge(&id, &duplicate)).await?;
    Ok(StatusCode::NO_CONTENT)
}
