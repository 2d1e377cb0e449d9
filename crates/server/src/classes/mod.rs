//! Classes: a coach, pupils with accounts, and homework. Only the coach sees what the pupils have played and solved.

mod class;
mod demo;
mod games;
mod homework;
mod pupils;

use utoipa_axum::router::OpenApiRouter;

pub(crate) use self::demo::open_demo;
use crate::hall::layer;
use crate::http::routes;
use crate::{club, lessons, studies};

layer!(school: School, above club::App);

/// What a class draws on, beside the club.
pub(crate) struct School {
    pub(crate) lessons: lessons::App,
    pub(crate) studies: studies::App,
}

pub(crate) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(class::list_classes, class::create_class))
        .routes(routes!(class::get_class, class::set_up_class, class::delete_class))
        .routes(routes!(pupils::issue_sign_ins))
        .routes(routes!(pupils::join_class, pupils::leave_class))
        .routes(routes!(games::list_class_games))
        .routes(routes!(homework::set_homework))
        .routes(routes!(homework::get_homework, homework::delete_homework))
        .routes(routes!(homework::get_homework_answers))
}
