//! The demo: a club in mid-season.

use chesshall_club::Season;
use chesshall_words::message;

use super::{App, books};
use crate::events::Demo;
use crate::problem::Problem;

/// Stores the demo, and gives the path of the organiser's link of its tournament in progress.
///
/// A club that has people of its own gets only that tournament, which does not count.
pub(crate) async fn open_demo(app: &App) -> Result<String, Problem> {
    let mut demo = Demo::new(app);
    if let Some(open) = demo.resume().await? {
        return Ok(demo.publish(&open));
    }
    if books::read(app).await?.club.register.is_empty() {
        let name = demo.say(&message!("club-demo-season"));
        let season = Season { name, events: demo.add_season().await?, best: 3, places: vec![10, 8, 6, 5, 4, 3, 2, 1] };
        books::change(app, |club| club.set_season("demo", season.clone())).await?;
        demo.add_sessions().await?;
    }
    let open = demo.add_open().await?;
    Ok(demo.publish(&open))
}
