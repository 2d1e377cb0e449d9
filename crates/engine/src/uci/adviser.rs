//! Somebody else's engine, asked for what ours would give: an analysis or a review, within the same limits.

use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use chesshall_rules::Game;

use super::{Answer, Client, Silence, Unfit};
use crate::review::{self, MoveReview};
use crate::{Analysis, Limits};

/// For limits that have no time.
const LONGEST_THOUGHT: Duration = Duration::from_secs(60);
/// How long an engine may take to stop.
const GRACE: Duration = Duration::from_secs(2);
/// How often it is looked at whether the answer is still wanted.
const POLL: Duration = Duration::from_millis(25);

/// Why an engine's opinion cannot be had. It should not be asked again.
#[derive(Debug, thiserror::Error)]
pub enum NoAdvice {
    /// It cannot be set up.
    #[error(transparent)]
    Unfit(#[from] Unfit),
    /// It died or hung.
    #[error(transparent)]
    Silence(#[from] Silence),
    /// It reads the position or the rules otherwise than we do.
    #[error("the engine gave no legal line")]
    NoLine,
}

impl Client {
    /// Its best lines in a game that is not over.
    ///
    /// # Errors
    /// When it fails, overstays its time, or plays what is not legal.
    pub fn analyse(&mut self, game: &Game, limits: &Limits) -> Result<Analysis, NoAdvice> {
        if self.offers("MultiPV") {
            self.set("MultiPV", &limits.lines.to_string())?;
        }
        let time = limits.time.unwrap_or(LONGEST_THOUGHT);
        let nodes = if limits.nodes < u64::MAX { format!(" nodes {}", limits.nodes) } else { String::new() };
        self.ask(game, &format!("go movetime {} depth {}{nodes}", time.as_millis().max(1), limits.depth));
        let answer = self.answer_within(time, limits)?;
        let best = answer.lines.first().filter(|best| best.line(game.position()).is_some()).ok_or(NoAdvice::NoLine)?;
        let mut analysis = Analysis { depth: best.depth, nodes: best.nodes, lines: Vec::new() };
        for line in answer.lines.iter().take(limits.lines).filter_map(|info| info.line(game.position())) {
            // A search that was stopped between two lines may have given one move twice.
            if analysis.lines.iter().all(|better| better.moves[0] != line.moves[0]) {
                analysis.lines.push(line);
            }
        }
        Ok(analysis)
    }

    /// As [`Engine::review`](crate::Engine::review).
    ///
    /// # Errors
    /// When any position gets no analysis.
    pub fn review(&mut self, game: Game, count: usize, limits: &Limits) -> Result<Vec<MoveReview>, NoAdvice> {
        review::judge(game, count, limits, |game, limits| self.analyse(game, limits))
    }

    fn answer_within(&mut self, time: Duration, limits: &Limits) -> Result<Answer, Silence> {
        let end = Instant::now() + time;
        while Instant::now() < end && !limits.until.as_ref().is_some_and(|flag| flag.load(Relaxed)) {
            match self.answer(Instant::now() + POLL) {
                Err(Silence::Late) => {}
                answer => return answer,
            }
        }
        self.tell("stop");
        self.answer(Instant::now() + GRACE)
    }
}
