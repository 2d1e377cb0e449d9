//! The demo's class, with placeholder pupils.

use chesshall_maze::Difficulty;
use chesshall_teaching::puzzle::{Theme, starter};
use chesshall_words::{Language, Message, message};
use serde_json::json;

use super::homework::{self, NewHomework, Task};
use super::{App, class, pupils};
use crate::mazes::Recipe;
use crate::members::Member;
use crate::problem::Problem;
use crate::progress::Item;
use crate::studies;

const PUPILS: [&str; 6] = ["Acorn", "Catkin", "Conker", "Pip", "Sapling", "Sprout"];
const PUZZLES: usize = 4;

pub(crate) async fn open_demo(app: &App, coach: &str) -> Result<(), Problem> {
    let language = Language::accepted(&sys_locale::get_locale().unwrap_or_default());
    let say = |message: Message| language.say(&message);
    let coach = Member::named(&app.store, coach).await?;
    let id = class::create(app, &coach, &say(message!("class-demo-name")), false).await?;
    let (_, pupils) = pupils::issue(app, &id, &PUPILS.map(str::to_owned), false).await?;

    let forks = starter::offered().filter(|starter| starter.puzzle.themes.contains(&Theme::Fork)).take(PUZZLES);
    let forks: Vec<_> = forks.map(|starter| starter.id.clone()).collect();
    let mut tasks = vec![Task::Lesson { army: "chess".to_owned(), lesson: "piece-n".to_owned() }];
    tasks.extend(forks.iter().map(|id| Task::Puzzle { id: id.clone() }));
    tasks.push(Task::Maze(Recipe { rules: "1.93".to_owned(), difficulty: Difficulty::Easy, seed: 1 }));
    homework::add(app, &id, NewHomework { title: say(message!("class-demo-homework")), tasks }).await?;
    let mut results = Vec::new();
    for (place, pupil) in pupils.iter().enumerate() {
        let exercises = (1..=4).map(|number| Item::exercise("chess", "piece-n", number));
        for (number, item) in
            exercises.chain(forks.iter().map(|id| Item::puzzle(id))).enumerate().take(9 - place * 3 / 2)
        {
            results.push(item.note(&app.store, &pupil.id, [3, 3, 1][(place * number) % 3], None)?);
        }
    }
    app.store.write(results).await?;

    let study = studies::create(&app.school.studies, &coach, &say(message!("class-demo-study"))).await?;
    let line = ["e4", "e5", "Bc4", "Nc6", "Qh5", "g6"];
    let note = |ply| match ply {
        4 => format!("[%csl Rf7] [%cal Rh5f7,Rc4f7] {}", say(message!("class-demo-threat"))),
        5 => say(message!("class-demo-defence")),
        _ => String::new(),
    };
    let nodes =
        (0..line.len()).map(|ply| json!({ "move": line[ply], "parent": ply.checked_sub(1), "comment": note(ply) }));
    let chapter = json!({
        "type": "add", "chapter": "first", "title": say(message!("class-demo-chapter")),
        "start": { "armies": { "white": "chess" } }, "tree": { "nodes": nodes.collect::<Vec<_>>() },
    });
    studies::give(&app.school.studies, &study, serde_json::from_value(chapter).map_err(Problem::internal)?).await
}
