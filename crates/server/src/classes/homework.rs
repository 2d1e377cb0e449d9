//! Homework: lessons, puzzles and mazes, and who has solved which.

use axum::extract::{Path, State};
use axum::http::StatusCode;
use chesshall_referee::Ply;
use chesshall_words::{Message, message};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::App;
use super::class::Class;
use super::pupils::{Pupil, of_class};
use crate::caller::Caller;
use crate::http::Json;
use crate::lessons;
use crate::mazes::Recipe;
use crate::members::{Session, Visitor, checked_title};
use crate::problem::Problem;
use crate::progress::{Item, Progress};
use crate::puzzles::Kept;
use crate::store::{row, sql};
use crate::token;

const MOST_TASKS: usize = 48;
const MOST_OF_A_CLASS: i64 = 200;

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[schema(as = HomeworkTask)]
pub(super) enum Task {
    Lesson { army: String, lesson: String },
    Puzzle { id: String },
    Maze(Recipe),
}

/// A task as it is stored and shown.
#[derive(Serialize, Deserialize, ToSchema)]
pub(super) struct SetTask {
    task: Task,
    /// A lesson's name, with its army's.
    #[schema(required)]
    title: Option<Message>,
    /// How many things it has to solve.
    parts: usize,
}

impl SetTask {
    async fn of(app: &App, task: Task) -> Result<Self, Problem> {
        let (title, parts) = match &task {
            Task::Lesson { army, lesson } => {
                let course = lessons::course(&app.school.lessons, army).await?;
                let lesson = lessons::lesson(&course, lesson)?;
                (
                    Some(message!("class-lesson-title", army = course.variant.title(), lesson = lesson.title)),
                    lesson.exercises.len(),
                )
            }
            Task::Puzzle { id } => Kept::find(app, id).await.map(|_| (None, 1))?,
            Task::Maze(recipe) => recipe.version().map(|_| (None, 1))?,
        };
        Ok(Self { task, title, parts })
    }

    fn items(&self) -> Vec<Item> {
        match &self.task {
            Task::Lesson { army, lesson } => {
                (1..=self.parts).map(|number| Item::exercise(army, lesson, number)).collect()
            }
            Task::Puzzle { id } => vec![Item::puzzle(id)],
            Task::Maze(recipe) => recipe.item().into_iter().collect(),
        }
    }

    /// That of its weakest part, which is 0 while one is open. None if nothing of it has been tried.
    fn score(&self, progress: &Progress) -> Option<i64> {
        let scores: Vec<_> = self.items().iter().map(|item| progress.score(item)).collect();
        scores.iter().map(|score| score.unwrap_or(0)).min().filter(|_| scores.iter().any(Option::is_some))
    }
}

row! { struct Stored { id: String, class: String, title: String, created: i64, tasks: String } }

impl Stored {
    async fn find(app: &App, id: &str) -> Result<Self, Problem> {
        let query = sql("SELECT id, class, title, created, tasks FROM homework WHERE id = $1").bind(id);
        app.store.row(query).await?.ok_or_else(|| Problem::not_found(message!("class-no-homework")))
    }

    fn tasks(&self) -> Result<Vec<SetTask>, Problem> {
        serde_json::from_str(&self.tasks).map_err(Problem::internal)
    }
}

#[derive(Serialize, ToSchema)]
pub(super) struct ListedHomework {
    id: String,
    title: String,
    /// Unix milliseconds.
    created: i64,
    tasks: usize,
    /// How many of the pupils whom the asker sees have solved all of it.
    finished: usize,
}

pub(super) async fn listed(app: &App, class: &str, pupils: &[Pupil]) -> Result<Vec<ListedHomework>, Problem> {
    let query = sql("SELECT id, class, title, created, tasks FROM homework WHERE class = $1 ORDER BY created DESC");
    let stored: Vec<Stored> = app.store.rows(query.bind(class)).await?;
    let tasks = stored.iter().map(Stored::tasks).collect::<Result<Vec<_>, _>>()?;
    let line = |(Stored { id, title, created, .. }, tasks): (Stored, &Vec<_>)| ListedHomework {
        id,
        title,
        created,
        tasks: tasks.len(),
        finished: 0,
    };
    let mut all: Vec<_> = stored.into_iter().zip(&tasks).map(line).collect();
    for pupil in pupils {
        let progress = Progress::of(&app.store, Some(&pupil.id)).await?;
        for (line, tasks) in all.iter_mut().zip(&tasks) {
            line.finished += usize::from(tasks.iter().all(|task| task.score(&progress) > Some(0)));
        }
    }
    Ok(all)
}

#[derive(Deserialize, ToSchema)]
pub(super) struct NewHomework {
    pub(super) title: String,
    /// From 1 to 48.
    pub(super) tasks: Vec<Task>,
}

/// Gives its id.
pub(super) async fn add(app: &App, class: &str, NewHomework { title, tasks }: NewHomework) -> Result<String, Problem> {
    let limits =
        || Problem::unprocessable(message!("class-homework-limits", tasks = MOST_TASKS, sheets = MOST_OF_A_CLASS));
    if !(1..=MOST_TASKS).contains(&tasks.len()) {
        return Err(limits());
    }
    let (id, title, mut set) = (token::new_id(), checked_title(&title)?, Vec::new());
    for task in tasks {
        set.push(SetTask::of(app, task).await?);
    }
    let tasks = serde_json::json!(set).to_string();
    Caller::current().store(tasks.len())?;
    let row = sql("INSERT INTO homework (id, class, title, created, tasks) SELECT $1, $2, $3, $4, $5
                   WHERE (SELECT COUNT(*) FROM homework WHERE class = $2) < $6");
    let row =
        row.bind(id.as_str()).bind(class).bind(title).bind(app.store.now().unix_ms).bind(tasks).bind(MOST_OF_A_CLASS);
    if app.store.write(vec![row]).await? == 0 { Err(limits()) } else { Ok(id) }
}

/// Set homework for one's class.
#[utoipa::path(post, path = "/api/classes/{id}/homework", params(("id" = String, Path)), security(("session" = [])),
    request_body = NewHomework, responses((status = 201, description = "Its id", body = String, content_type = "application/json")))]
pub(super) async fn set_homework(
    State(app): State<App>,
    Session { member, .. }: Session,
    Path(id): Path<String>,
    Json(homework): Json<NewHomework>,
) -> Result<(StatusCode, Json<String>), Problem> {
    Class::coached_by(&app, &id, &member).await?;
    Ok((StatusCode::CREATED, Json(add(&app, &id, homework).await?)))
}

#[derive(Serialize, ToSchema)]
#[schema(as = Homework)]
pub(super) struct HomeworkView {
    title: String,
    /// The id of its class.
    class: String,
    class_name: String,
    is_coach: bool,
    tasks: Vec<SetTask>,
    /// The coach gets every pupil's, a pupil their own, and anybody else none.
    results: Vec<PupilResults>,
}

#[derive(Serialize, ToSchema)]
struct PupilResults {
    name: String,
    /// For each task: null if it is untried, 0 if it is begun or failed, and from 1 to 3 once it is solved.
    scores: Vec<Option<i64>>,
}

/// Homework. Anybody with its link gets the tasks.
#[utoipa::path(get, path = "/api/homework/{id}", params(("id" = String, Path)), security((), ("session" = [])),
    responses((status = 200, description = "The homework", body = HomeworkView)))]
pub(super) async fn get_homework(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<String>,
) -> Result<Json<HomeworkView>, Problem> {
    let stored = Stored::find(&app, &id).await?;
    let (tasks, class, asker) = (stored.tasks()?, Class::find(&app, &stored.class).await?, visitor.id());
    let (is_coach, mut results) = (asker.as_ref() == Some(&class.coach), Vec::new());
    for pupil in of_class(&app, &stored.class).await? {
        if is_coach || asker.as_ref() == Some(&pupil.id) {
            let progress = Progress::of(&app.store, Some(&pupil.id)).await?;
            results.push(PupilResults {
                name: pupil.name,
                scores: tasks.iter().map(|task| task.score(&progress)).collect(),
            });
        }
    }
    Ok(Json(HomeworkView {
        title: stored.title,
        class: stored.class,
        class_name: class.name,
        is_coach,
        tasks,
        results,
    }))
}

/// For the coach: for each task, the solution of each of its parts. A maze's is asked of `/api/mazes/solve`.
#[utoipa::path(get, path = "/api/homework/{id}/answers", params(("id" = String, Path)), security(("session" = [])),
    responses((status = 200, description = "The solutions", body = Vec<Vec<Vec<Ply>>>)))]
pub(super) async fn get_homework_answers(
    State(app): State<App>,
    Session { member, .. }: Session,
    Path(id): Path<String>,
) -> Result<Json<Vec<Vec<Vec<Ply>>>>, Problem> {
    let (stored, mut answers) = (Stored::find(&app, &id).await?, Vec::new());
    Class::coached_by(&app, &stored.class, &member).await?;
    for SetTask { task, .. } in stored.tasks()? {
        answers.push(match task {
            Task::Lesson { army, lesson } => {
                lessons::answers(lessons::lesson(&*lessons::course(&app.school.lessons, &army).await?, &lesson)?)
            }
            Task::Puzzle { id } => vec![Kept::find(&app, &id).await?.answer()?],
            Task::Maze(_) => Vec::new(),
        });
    }
    Ok(Json(answers))
}

/// Delete homework of one's class.
#[utoipa::path(delete, path = "/api/homework/{id}", params(("id" = String, Path)), security(("session" = [])),
    responses((status = 204, description = "It is gone")))]
pub(super) async fn delete_homework(
    State(app): State<App>,
    Session { member, .. }: Session,
    Path(id): Path<String>,
) -> Result<StatusCode, Problem> {
    Class::coached_by(&app, &Stored::find(&app, &id).await?.class, &member).await?;
    app.store.write(vec![sql("DELETE FROM homework WHERE id = $1").bind(id)]).await?;
    Ok(StatusCode::NO_CONTENT)
}
