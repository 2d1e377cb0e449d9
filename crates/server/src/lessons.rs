//! The course of any army. An attempt keeps nothing on the server until it is solved.

use std::sync::Arc;

use axum::extract::{Path, State};
use chesshall_referee::Ply;
use chesshall_rules::{Army, Description, Game, RuleBook};
use chesshall_teaching::Verdict;
use chesshall_teaching::lesson::{Course, Exercise, Lesson, Stage};
use chesshall_words::{Message, message};
use serde::{Deserialize, Serialize};
use tokio::sync::Mutex;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;

use crate::analysis::fair_play;
use crate::armies::saved_army;
use crate::games;
use crate::hall::layer;
use crate::http::{Json, routes};
use crate::members::Solver;
use crate::problem::Problem;
use crate::progress::{AttemptView, Item, Progress};

const MOST_COURSES: usize = 24;

layer!(courses: Courses, above games::App);

/// Those that were made last, by their armies' ids.
#[derive(Default)]
pub(crate) struct Courses {
    made: Mutex<Vec<(String, Arc<Course>)>>,
    /// Held while one is made, so that a whole class that opens it has it made once.
    making: Mutex<()>,
}

pub(crate) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(get_course)).routes(routes!(attempt_exercise))
}

pub(crate) async fn course(app: &App, id: &str) -> Result<Arc<Course>, Problem> {
    let known =
        async || app.courses.made.lock().await.iter().find(|(own, _)| own == id).map(|(_, course)| course.clone());
    if let Some(course) = known().await {
        return Ok(course);
    }
    let army = match Army::all_built_in().iter().find(|army| army.name() == id) {
        Some(army) => army.clone(),
        None => saved_army(app, id).await?,
    };
    let _making = app.courses.making.lock().await;
    if let Some(course) = known().await {
        return Ok(course);
    }
    let course = Arc::new(app.analysts.run(move || Course::of(&army)).await?.map_err(Problem::unprocessable)?);
    let mut made = app.courses.made.lock().await;
    made.insert(0, (id.to_owned(), course.clone()));
    made.truncate(MOST_COURSES);
    Ok(course)
}

pub(crate) fn lesson<'a>(course: &'a Course, id: &str) -> Result<&'a Lesson, Problem> {
    course.lesson(id).ok_or_else(|| Problem::not_found(message!("lesson-unknown")))
}

#[derive(Serialize, ToSchema)]
#[schema(as = Course)]
struct CourseView {
    board: Description,
    lessons: Vec<LessonView>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Lesson)]
struct LessonView {
    id: String,
    stage: Stage,
    title: Message,
    /// The code of the piece that it teaches.
    #[schema(required)]
    piece: Option<String>,
    exercises: Vec<ExerciseView>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Exercise)]
struct ExerciseView {
    task: Message,
    /// The learner is White. It may lack royal pieces.
    fen: String,
    /// The opponent's last move, where that matters.
    #[schema(required)]
    last: Option<String>,
    /// The proven fewest moves. A game has none.
    #[schema(required)]
    par: Option<usize>,
    /// The asker's best, from 1 to 3.
    #[schema(required)]
    score: Option<i64>,
    /// Before any move.
    start: AttemptView,
}

/// An army's lessons, with the asker's progress. `army` is a built-in name, or a saved army's id.
#[utoipa::path(get, path = "/api/lessons/{army}", params(("army" = String, Path)),
    security((), ("token" = []), ("session" = [])), responses((status = 200, description = "The course", body = CourseView)))]
async fn get_course(
    State(app): State<App>,
    solver: Solver,
    Path(army): Path<String>,
) -> Result<Json<CourseView>, Problem> {
    let (course, progress) = (course(&app, &army).await?, Progress::of(&app.store, solver.id().as_deref()).await?);
    let describe = move || {
        let lesson = |lesson: &Lesson| {
            let exercise = |(exercise, number): (&Exercise, usize)| {
                Ok(ExerciseView {
                    task: exercise.task.clone(),
                    fen: exercise.start.fen(),
                    last: exercise.last.clone(),
                    par: exercise.par(),
                    score: progress.score(&Item::exercise(&army, &lesson.id, number)),
                    start: exercise.attempt(&[]).map_err(Problem::internal)?.into(),
                })
            };
            let exercises = lesson.exercises.iter().zip(1..).map(exercise).collect::<Result<_, Problem>>()?;
            let piece = lesson.piece.map(|kind| course.variant.code(kind).to_owned());
            Ok(LessonView { id: lesson.id.clone(), stage: lesson.stage, title: lesson.title.clone(), piece, exercises })
        };
        let lessons = course.lessons.iter().map(lesson).collect::<Result<_, Problem>>()?;
        Ok(Json(CourseView { board: course.variant.describe(), lessons }))
    };
    app.chores.run(describe).await?
}

/// A shortest solution of each exercise. A game has none.
pub(crate) fn answers(lesson: &Lesson) -> Vec<Vec<Ply>> {
    let answer = |exercise: &Exercise| {
        let line = exercise.attempt(&exercise.solution).map(|attempt| attempt.line).unwrap_or_default();
        line.iter().map(|(position, played)| Ply::of(position, *played).0).collect()
    };
    lesson.exercises.iter().map(answer).collect()
}

#[derive(Deserialize, ToSchema)]
struct ExerciseMoves {
    /// The last answer's `line`, and then the learner's move.
    moves: Vec<String>,
}

#[derive(Serialize, ToSchema)]
struct ExerciseAnswer {
    attempt: AttemptView,
    /// From 1 to 3, once it is solved.
    #[schema(required)]
    score: Option<u8>,
}

/// Judge a move in an exercise, numbered from 1. A solution is noted for the member, or for a guest's secret.
#[utoipa::path(post, path = "/api/lessons/{army}/{lesson}/{number}", request_body = ExerciseMoves,
    params(("army" = String, Path), ("lesson" = String, Path), ("number" = usize, Path)),
    security((), ("token" = []), ("session" = [])), responses((status = 200, description = "How it stands", body = ExerciseAnswer)))]
async fn attempt_exercise(
    State(app): State<App>,
    solver: Solver,
    Path((army, id, number)): Path<(String, String, usize)>,
    Json(ExerciseMoves { moves }): Json<ExerciseMoves>,
) -> Result<Json<ExerciseAnswer>, Problem> {
    let course = course(&app, &army).await?;
    let exercise = lesson(&course, &id)?.exercises.get(number.wrapping_sub(1)).cloned();
    let exercise = exercise.ok_or_else(|| Problem::not_found(message!("lesson-unknown")))?;
    let (score, is_game) = (exercise.score(moves.len()), exercise.par().is_none());
    let pool = if is_game { &app.analysts } else { &app.chores };
    let attempt = pool.run(move || exercise.attempt(&moves)).await?.map_err(Problem::unprocessable)?;
    if is_game {
        fair_play::check(&app, &Game::new(attempt.position.clone(), RuleBook::fide()), 1).await?;
    }
    let score = (attempt.verdict == Verdict::Solved).then_some(score);
    if let Some((learner, score)) = solver.id().zip(score) {
        app.store.write(vec![Item::exercise(&army, &id, number).note(&app.store, &learner, score, None)?]).await?;
    }
    Ok(Json(ExerciseAnswer { attempt: attempt.into(), score }))
}
