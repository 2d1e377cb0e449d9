//! How long one result takes, by how many watch the public page.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;
use tokio::time::{Instant, sleep};

use crate::common::client::{open, until};
use crate::common::percentile_ms;
use crate::common::process::Process;
use crate::event::Event;

const RESULTS: usize = 21;
const BETWEEN_RESULTS: Duration = Duration::from_millis(150);

/// For each crowd, the median milliseconds until the desk has its answer and until every onlooker has the patch.
pub(crate) async fn measure(hall: &Process, players: usize, crowds: [usize; 2]) -> Vec<(usize, [f64; 2])> {
    let event = Event::new(hall.address, players, false).await;
    event.pair().await;
    let (mut boards, mut sockets, mut figures) = (1..=players / 2, Vec::new(), Vec::new());
    for crowd in crowds {
        while sockets.len() < crowd {
            sockets.push(open(event.node, &event.path("/live"), None).await);
            until(sockets.last_mut().unwrap(), r#""type":"page""#).await;
        }
        let (mut answered, mut seen) = (Vec::new(), Vec::new());
        for board in boards.by_ref().take(RESULTS.min(players / 4)) {
            sleep(BETWEEN_RESULTS).await;
            let began = Instant::now();
            let desk = async {
                event.command(json!({ "command": "result", "round": 1, "board": board, "result": "1-0" })).await;
                answered.push(began.elapsed());
            };
            let crowd = async {
                join_all(sockets.iter_mut().map(|socket| until(socket, r#""1-0""#))).await;
                seen.push(began.elapsed());
            };
            tokio::join!(desk, crowd);
        }
        figures.push((crowd, [answered, seen].map(|mut times| percentile_ms(&mut times, 0.5))));
    }
    figures
}
