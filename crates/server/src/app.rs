//! Stacks the resources' states, and joins their routes and their work.

use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::routing::get;
use axum::{Router, middleware};
use utoipa_axum::router::OpenApiRouter;

use crate::hall::Hall;
use crate::host::{self, Laptop};
use crate::http::{LARGEST_BODY, assets, cross_site, edge};
use crate::{
    about, analysis, armies, classes, club, correspondence, decks, events, explorer, games, hall, invitations, ladder,
    lessons, lobby, mazes, members, openapi, profiles, puzzles, studies,
};

#[derive(Clone)]
pub(crate) struct Resources {
    pub(crate) hall: hall::App,
    mazes: mazes::App,
    games: games::App,
    explorer: explorer::App,
    pub(crate) invitations: invitations::App,
    lobby: lobby::App,
    pub(crate) events: events::App,
    pub(crate) club: club::App,
    profiles: profiles::App,
    host: host::App,
    lessons: lessons::App,
    studies: studies::App,
    pub(crate) classes: classes::App,
}

impl Resources {
    pub(crate) fn new(hall: Hall, laptop: Option<Arc<Laptop>>) -> Self {
        let hall = hall::App(Arc::new(hall));
        let mazes = mazes::App::new(&hall, mazes::Mazes::new());
        let games = games::App::new(&hall, games::Games::new(&hall.store));
        let invitations = invitations::App::new(&games, invitations::Invitations::new(&hall.store));
        let lobby = lobby::App::new(&invitations, lobby::Lobby::new(&hall.store));
        let events = events::App::new(&games, events::Events::new(&hall.store));
        let explorer = explorer::App::new(&games, explorer::Library::new());
        let club = club::App::new(&events, club::Shelves::default());
        let profiles = profiles::App::new(&invitations, profiles::Profiles::default());
        let host = host::App::new(&events, laptop);
        let lessons = lessons::App::new(&games, lessons::Courses::default());
        let studies = studies::App::new(&games, studies::Studies::new(&hall.store));
        let classes = classes::App::new(&club, classes::School { lessons: lessons.clone(), studies: studies.clone() });
        Self {
            hall,
            mazes,
            games,
            explorer,
            invitations,
            lobby,
            events,
            club,
            profiles,
            host,
            lessons,
            studies,
            classes,
        }
    }

    pub(crate) fn routes(&self) -> OpenApiRouter {
        OpenApiRouter::new()
            .merge(about::routes().with_state(self.hall.clone()))
            .merge(members::routes().with_state(self.hall.clone()))
            .merge(decks::routes().with_state(self.hall.clone()))
            .merge(mazes::routes().with_state(self.mazes.clone()))
            .merge(games::routes().with_state(self.games.clone()))
            .merge(analysis::routes().with_state(self.games.clone()))
            .merge(explorer::routes().with_state(self.explorer.clone()))
            .merge(correspondence::routes().with_state(self.games.clone()))
            .merge(armies::routes().with_state(self.games.clone()))
            .merge(invitations::routes().with_state(self.invitations.clone()))
            .merge(lobby::routes().with_state(self.lobby.clone()))
            .merge(events::routes().with_state(self.events.clone()))
            .merge(club::routes().with_state(self.club.clone()))
            .merge(profiles::routes().with_state(self.profiles.clone()))
            .merge(ladder::routes().with_state(self.games.clone()))
            .merge(lessons::routes().with_state(self.lessons.clone()))
            .merge(puzzles::routes().with_state(self.games.clone()))
            .merge(studies::routes().with_state(self.studies.clone()))
            .merge(classes::routes().with_state(self.classes.clone()))
            .merge(host::routes().with_state(self.host.clone()))
    }

    pub(crate) fn router(&self) -> Router {
        Router::from(self.routes())
            .route("/api/openapi.json", get(openapi::serve))
            .fallback(assets::serve)
            .layer(DefaultBodyLimit::max(LARGEST_BODY))
            .layer(middleware::from_fn_with_state(self.hall.site.clone(), cross_site::refuse))
            .layer(middleware::from_fn_with_state(self.hall.site.clone(), edge::guard))
    }

    /// The work that goes on between requests. It never ends.
    pub(crate) async fn run(self, router: Router) {
        tokio::join!(
            self.hall.limits.forget(),
            members::run(&self.hall),
            mazes::run(&self.mazes),
            games::run(&self.games),
            invitations::run(&self.invitations),
            correspondence::run(&self.games),
            lobby::run(&self.lobby),
            events::run(&self.events),
            club::run(&self.club),
            profiles::run(&self.profiles),
            puzzles::run(&self.games),
            studies::run(&self.studies),
            host::run(&self.host, router),
        );
    }
}
