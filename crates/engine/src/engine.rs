//! A search that keeps what it has learnt from one position to the next.

use std::sync::Arc;
use std::thread;

use chesshall_rules::{Game, Move};

use crate::control::Control;
use crate::evaluation::Evaluation;
use crate::search::{Searcher, TranspositionTable};
use crate::time_manager::TimeManager;
use crate::{Limits, Score};

pub(crate) const MOST_MEGABYTES: usize = 4096;
pub(crate) const MOST_THREADS: usize = 64;

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// The last depth that was searched whole, or 0 if the limits allowed none.
    pub depth: u8,
    /// How many positions were visited.
    pub nodes: u64,
    /// The best first. There are none when there is no legal move.
    pub lines: Vec<Line>,
}

/// Best play for both sides, after one first move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// For the side that makes the first move.
    pub score: Score,
    /// At least that move.
    pub moves: Vec<Move>,
}

/// Searches positions of any variant. It starts afresh whenever the variant changes.
pub struct Engine {
    table_bytes: usize,
    threads: usize,
    memory: Option<Memory>,
}

struct Memory {
    evaluation: Arc<Evaluation>,
    table: Arc<TranspositionTable>,
    searchers: Vec<Searcher>,
}

impl Engine {
    /// An engine on one thread, whose table takes so many megabytes, 4,096 at most.
    pub fn new(megabytes: usize) -> Self {
        Self::with_table(megabytes.clamp(1, MOST_MEGABYTES).saturating_mul(1 << 20))
    }

    pub(crate) fn with_table(bytes: usize) -> Self {
        Self { table_bytes: bytes, threads: 1, memory: None }
    }

    /// The same on so many threads, 64 at most. They search the same position and share the table.
    #[must_use]
    pub fn threads(self, count: usize) -> Self {
        Self { threads: count.clamp(1, MOST_THREADS), memory: None, ..self }
    }

    /// Searches the game's present position, with its past in mind for repetitions.
    pub fn analyse(&mut self, game: &Game, limits: &Limits) -> Analysis {
        self.search(game, &Arc::new(Control::running(limits.clone())), |_| ())
    }

    /// Forgets everything, and takes up an evaluation.
    fn start_afresh(&mut self, evaluation: Arc<Evaluation>) {
        self.memory = None;
        let table = Arc::new(TranspositionTable::new(self.table_bytes));
        let idle = Arc::new(Control::pondering(Limits::default()));
        let searcher = |_| Searcher::new(evaluation.clone(), table.clone(), self.table_bytes, idle.clone());
        self.memory = Some(Memory { searchers: (0..self.threads).map(searcher).collect(), evaluation, table });
    }

    pub(crate) fn prepare(&mut self, game: &Game) {
        let variant = game.position().variant();
        if self.memory.as_ref().is_none_or(|memory| memory.evaluation.variant() != variant) {
            self.start_afresh(Evaluation::of(variant));
        }
    }

    /// `report` hears of each depth.
    pub(crate) fn search(
        &mut self,
        game: &Game,
        control: &Arc<Control>,
        mut report: impl FnMut(&Analysis),
    ) -> Analysis {
        self.prepare(game);
        let Memory { table, searchers, .. } = self.memory.as_mut().expect("it is prepared");
        let (main, helpers) = searchers.split_first_mut().expect("there is a thread");
        table.begin_search();
        let mut time_manager = TimeManager::new(game.position().count_moves());
        thread::scope(|scope| {
            for helper in helpers {
                scope.spawn(|| helper.think(game, control, |_| true));
            }
            let analysis = main.think(game, control, |analysis| {
                report(analysis);
                time_manager.goes_on(analysis, control)
            });
            control.stop();
            analysis
        })
    }
}
