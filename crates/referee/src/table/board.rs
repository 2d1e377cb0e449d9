//! Chess and its relatives: one move a turn, and nothing hidden.

use std::time::Duration;

use chesshall_rules::pgn::{Node, Record};
use chesshall_rules::{Claim, Description, Game, Position, Side, Square};
use chesshall_words::{Worded, message};

use super::{GameState, Played, Ply, refused_claim};
use crate::{GameOutcome, Refusal, Unplayable};

#[derive(Debug)]
pub(super) struct BoardState {
    game: Game,
    history: Vec<Played>,
}

impl BoardState {
    pub(super) fn new(game: Game) -> Self {
        Self { game, history: Vec::new() }
    }
}

fn claimed(game: &Game, side: Side, claim: Claim) -> Result<GameOutcome, Refusal> {
    game.claim(side, claim).map(GameOutcome::from).map_err(refused_claim)
}

impl GameState for BoardState {
    fn position(&self) -> &Position {
        self.game.position()
    }

    fn start(&self) -> &Position {
        self.game.start()
    }

    fn describe(&self) -> Description {
        self.game.describe()
    }

    fn turn(&self) -> Side {
        self.position().turn()
    }

    fn legal(&self, side: Side) -> Vec<String> {
        let moves = if side == self.turn() { self.position().legal_moves() } else { Vec::new() };
        moves.into_iter().map(|legal| self.position().coordinates(legal)).collect()
    }

    fn premoves(&self, side: Side) -> Vec<String> {
        self.position().premoves(side)
    }

    fn foresee(
        &self,
        side: Side,
        action: &str,
        claim: Option<Claim>,
    ) -> Result<(String, Option<GameOutcome>), Refusal> {
        if side != self.turn() {
            return Err(Refusal::TurnOf(!side));
        }
        let legal = self.position().parse_move(action).map_err(|why| Refusal::Illegal(why.message()))?;
        let mut after = self.game.clone();
        after.play(legal);
        let outcome = match (after.outcome(), claim) {
            (None, Some(claim)) => Some(claimed(&after, side, claim)?),
            (outcome, _) => outcome.map(GameOutcome::from),
        };
        Ok((self.position().coordinates(legal), outcome))
    }

    fn play(&mut self, _: Side, action: &str, seq: u32) -> Result<(), Unplayable> {
        let legal = self.position().parse_move(action).map_err(Unplayable::table)?;
        self.history.push(Played { side: self.turn(), seq, ends_turn: true, clock_ms: None });
        self.game.play(legal);
        Ok(())
    }

    fn swap(&mut self, pair: [Square; 2]) -> Result<(), Unplayable> {
        self.game = self.game.with_swap(pair).ok_or_else(|| Unplayable::table(message!("referee-no-swap")))?;
        Ok(())
    }

    fn last_played(&mut self) -> Option<&mut Played> {
        self.history.last_mut()
    }

    fn history(&self) -> &[Played] {
        &self.history
    }

    fn plies_from(&self, from: usize) -> Vec<Ply> {
        let mut position = self.game.position_after(from);
        let describe = |legal| {
            let (ply, after) = Ply::of(&position, legal);
            position = after;
            ply
        };
        self.game.moves().skip(from).map(describe).collect()
    }

    fn takeback_length(&self, side: Side) -> Option<usize> {
        Some(self.history.iter().rev().position(|played| played.side == side)? + 1)
    }

    fn take_back(&mut self, plies: usize) -> Result<(), Unplayable> {
        for _ in 0..plies {
            self.history
                .pop()
                .and(self.game.undo())
                .ok_or_else(|| Unplayable::table(message!("referee-nothing-to-take-back")))?;
        }
        Ok(())
    }

    fn outcome(&self) -> Option<GameOutcome> {
        self.game.outcome().map(GameOutcome::from)
    }

    fn claim_kinds(&self) -> Vec<Claim> {
        self.game.possible_claims().into_iter().filter(|&claim| claim != Claim::Declaration).collect()
    }

    fn claim(&self, side: Side, claim: Claim) -> Result<GameOutcome, Refusal> {
        claimed(&self.game, side, claim)
    }

    fn flag_outcome(&self, flagged: Side) -> GameOutcome {
        self.game.flag_outcome(flagged).into()
    }

    fn record(&self) -> Record {
        let mut record = Record::new(self.start().clone());
        let noted = self.game.moves().zip(&self.history).map(|(legal, played)| {
            let mut node = Node::new(legal);
            // Whole seconds are what other programs read.
            node.clock = played.clock_ms.map(|ms| Duration::from_secs(ms.unsigned_abs() / 1000));
            node
        });
        record.main.moves.extend(noted);
        record
    }

    fn board_game(&self) -> Option<&Game> {
        Some(&self.game)
    }
}
