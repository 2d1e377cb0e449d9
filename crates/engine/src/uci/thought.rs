//! A search on a thread of its own, which reports as it goes.

use std::sync::{Arc, mpsc};
use std::thread::{Scope, ScopedJoinHandle};
use std::time::Instant;

use chesshall_rules::{Game, Move, Position};

use super::Say;
use super::command::Go;
use crate::control::Control;
use crate::{Analysis, Engine, Score};

pub(super) struct Thought<'scope> {
    control: Arc<Control>,
    is_infinite: bool,
    /// While it is held, the best move is held back, as the protocol asks when pondering or searching without end.
    gag: Option<mpsc::Sender<()>>,
    thread: ScopedJoinHandle<'scope, Engine>,
}

impl<'scope> Thought<'scope> {
    pub(super) fn start(
        scope: &'scope Scope<'scope, '_>,
        mut engine: Engine,
        game: Game,
        go: Go,
        say: Say<'scope>,
    ) -> Self {
        let control = Arc::new(if go.ponders { Control::pondering(go.limits) } else { Control::running(go.limits) });
        let ((gag, gagged), shared, started) = (mpsc::channel(), control.clone(), Instant::now());
        let thread = scope.spawn(move || {
            let position = game.position();
            let analysis = engine.search(&game, &shared, |analysis| report(analysis, position, started, say));
            report(&analysis, position, started, say);
            let _ = gagged.recv();
            say(&match analysis.lines.first().map(|line| spell(position, &line.moves)).as_deref() {
                Some([best, reply, ..]) => format!("bestmove {best} ponder {reply}"),
                Some([best]) => format!("bestmove {best}"),
                _ => "bestmove (none)".to_owned(),
            });
            engine
        });
        Self { control, is_infinite: go.is_infinite, gag: (go.ponders || go.is_infinite).then_some(gag), thread }
    }

    pub(super) fn stop(&mut self) {
        self.control.stop();
        self.gag = None;
    }

    /// The opponent has played the expected move.
    pub(super) fn start_clock(&mut self) {
        self.control.start_clock();
        self.gag.take_if(|_| !self.is_infinite);
    }

    /// Lets a search that has an end reach it, and stops any other.
    pub(super) fn finish(mut self) -> Engine {
        if self.gag.is_some() {
            self.stop();
        }
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

fn spell(position: &Position, moves: &[Move]) -> Vec<String> {
    // Coordinates do not depend on where the pieces stand.
    moves.iter().map(|&next| position.coordinates(next)).collect()
}

fn report(Analysis { depth, nodes, lines }: &Analysis, position: &Position, started: Instant, say: Say<'_>) {
    let time = started.elapsed();
    let speed = u128::from(*nodes) * 1_000_000 / time.as_micros().max(1);
    for (rank, line) in (1..).zip(lines) {
        let score = match line.score {
            Score::Centipawns(lead) => format!("cp {lead}"),
            Score::WinIn(moves) => format!("mate {moves}"),
            Score::LossIn(moves) => format!("mate -{moves}"),
        };
        let (millis, moves) = (time.as_millis(), spell(position, &line.moves).join(" "));
        say(&format!(
            "info depth {depth} multipv {rank} score {score} nodes {nodes} nps {speed} time {millis} pv {moves}"
        ));
    }
    if lines.is_empty() {
        say(if position.outcome_without_moves().winner.is_some() {
            "info depth 0 score mate 0"
        } else {
            "info depth 0 score cp 0"
        });
    }
}
