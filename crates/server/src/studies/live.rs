//! A study's WebSocket.

use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::response::Response;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::App;
use super::owning::cover;
use super::study::Study;
use super::view::{StudyView, view};
use crate::feed::{Edition, Page, Reader, Subscription};
use crate::http::{Conversation, Socket};
use crate::hub::Room;
use crate::members::Visitor;
use crate::problem::Problem;

/// What a study's socket sends, besides a `SocketReply`.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum StudyMessage {
    Study(StudyView),
}

/// Both at once, since a member can become an editor while their socket is open.
pub(super) struct Pages {
    for_readers: Page,
    for_editors: Page,
    editors: Vec<String>,
}

impl Edition for Pages {
    fn after(self, last: &Self) -> Self {
        Self {
            for_readers: self.for_readers.after(&last.for_readers),
            for_editors: self.for_editors.after(&last.for_editors),
            editors: self.editors,
        }
    }

    fn has_room(&self) -> bool {
        self.for_readers.has_room() && self.for_editors.has_room()
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Following {
    /// Whether to send `PageMessage`s of the `StudyMessage`, which after the first hold only what has changed.
    #[serde(default)]
    patches: bool,
}

struct Watcher {
    app: App,
    room: Arc<Room<Study>>,
    member: Option<String>,
    patches: bool,
    pages: Subscription<String, Pages>,
    reader: Reader,
}

/// A WebSocket that sends a `StudyMessage` at once and after every change.
#[utoipa::path(get, path = "/api/studies/{id}/live", params(("id" = String, Path), Following),
    responses((status = 101, description = "The socket is open")))]
pub(super) async fn watch_study(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<String>,
    Query(Following { patches }): Query<Following>,
    socket: Socket,
) -> Result<Response, Problem> {
    cover(&app, &id).await?;
    let room = app.studies.hub.lock(&id).await?.room().clone();
    let changes = room.watch();
    let pages = app.studies.feed.subscribe(id, &changes);
    Ok(socket.serve(changes, Watcher { app, room, member: visitor.id(), patches, pages, reader: Reader::default() }))
}

impl Watcher {
    async fn pages(&self) -> Result<Pages, Problem> {
        let (view, editors) = view(&self.app, &self.room).await?;
        let page = |may_edit| {
            let mut view = view.clone();
            view.may_edit = may_edit;
            Page::of(&self.app.limits, &StudyMessage::Study(view))
        };
        Ok(Pages { for_readers: page(false)?, for_editors: page(true)?, editors })
    }
}

impl Conversation for Watcher {
    async fn news(&mut self) -> Result<Option<String>, Problem> {
        let pages = self.pages.latest(self.pages()).await?;
        let may_edit = self.member.as_ref().is_some_and(|member| pages.editors.contains(member));
        let page = if may_edit { &pages.for_editors } else { &pages.for_readers };
        Ok(if self.patches {
            self.reader.patch_to(page, self.app.store.now().unix_ms)
        } else {
            self.reader.whole(page)
        })
    }
}
