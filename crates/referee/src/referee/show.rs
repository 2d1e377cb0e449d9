//! Makes each viewer's view.

use chesshall_rules::{Claim, Side};
use chesshall_words::Message;

use super::Referee;
use crate::{
    Ability, ChatLine, Command, GameInfo, GameOutcome, GameStatus, News, Now, Offer, Ply, SeatView, Standing, Viewer,
};

impl Referee {
    /// What never changes.
    pub fn info(&self) -> GameInfo {
        GameInfo {
            board: self.table.describe(),
            start_fen: self.table.start().fen(),
            start_check: self.table.start().checked_royal(),
            rules: self.terms.rules.name.clone(),
            mode: self.terms.mode,
            rated: self.terms.rated,
            players: self.terms.players.clone(),
            time: self.terms.time,
            manual_press: self.terms.manual_press,
            created: self.terms.created,
        }
    }

    /// Whether that has changed after all since `seen`, by an exchange of pieces before the first move.
    pub fn has_new_info(&self, seen: u32) -> bool {
        seen < self.swap_seq
    }

    /// The game's short name and its title.
    pub fn names(&self) -> (String, Message) {
        self.table.names()
    }

    /// How many turns of either side stand.
    pub fn plies(&self) -> usize {
        self.table.history().iter().filter(|played| played.ends_turn).count()
    }

    /// How the game stands.
    pub fn standing(&self, viewer: Viewer, now: Now) -> Standing {
        let status = self.status();
        let active = viewer.side().filter(|_| status == GameStatus::Playing);
        let cards = self.table.cards().map(|cards| cards.view(viewer));
        let seat_cards = cards.as_ref().filter(|_| viewer.side().is_some());
        Standing {
            seq: self.seq,
            fen: self.table.position().fen(),
            turn: self.turn(),
            check: self.table.position().checked_royal(),
            result: self.result(),
            status,
            starts: self.awaited_start.filter(|_| status != GameStatus::Over),
            outcome: self.outcome_for(viewer),
            legal: active.map(|side| self.table.legal(side)).unwrap_or_default(),
            clock: self.clock.as_ref().map(|clock| clock.view(now.play_ms)),
            points: self.table.position().half_points().map(|both| both.map(|halves| f64::from(halves) / 2.0)),
            count: self.table.position().counting(),
            offers: self.offers,
            arbiter_called: self.call.is_some(),
            you: viewer.side().map(|side| self.seat_view(side)),
            hand: seat_cards.map(|cards| cards.held.iter().map(|held| held.card.clone()).collect()),
            cards,
        }
    }

    /// The plays that a viewer lacks who has seen the game at `seen`. With 0, all of them.
    pub fn moves_since(&self, seen: u32) -> News<Ply> {
        let history = self.table.history();
        let from = history.partition_point(|played| played.seq <= seen);
        let mut items = self.table.plies_from(from);
        items.iter_mut().zip(&history[from..]).for_each(|(ply, played)| ply.clock_ms = played.clock_ms);
        News { from, items }
    }

    /// The same for the chat.
    pub fn chat_since(&self, viewer: Viewer, seen: u32) -> News<ChatLine> {
        let (old, new) = self.chat.split_at(self.chat.partition_point(|posted| posted.seq <= seen));
        News {
            from: old.iter().filter(|posted| posted.is_for(viewer)).count(),
            items: new.iter().filter(|posted| posted.is_for(viewer)).map(|posted| posted.line_for(viewer)).collect(),
        }
    }

    pub(super) fn outcome_for(&self, viewer: Viewer) -> Option<GameOutcome> {
        let outcome = self.outcome()?;
        Some(match viewer {
            Viewer::Seat(_) | Viewer::Arbiter => outcome.clone(),
            Viewer::Spectator => outcome.for_spectators().in_terms_of(self.table.start().variant()),
        })
    }

    fn seat_view(&self, side: Side) -> SeatView {
        let claim_kinds = if self.may_claim(side).is_ok() { self.table.claim_kinds() } else { Vec::new() };
        let shown = |claim: &Claim| self.terms.rules.shows_claims && self.claim(side, *claim).is_ok();
        let waits = self.status() == GameStatus::Playing && self.turn() != side;
        SeatView {
            side,
            can: self.abilities(side),
            claims: claim_kinds.iter().copied().filter(shown).collect(),
            claim_kinds,
            premoves: if waits { self.table.premoves(side) } else { Vec::new() },
            swaps: self.swaps(side),
            muted: self.seats[side].muted,
            auto_claim: !self.seats[side].claims_by_hand,
        }
    }

    /// Found by trying each command, so that a button and its rule cannot disagree.
    fn abilities(&self, side: Side) -> Vec<Ability> {
        let works = |command| self.command(side, &command).is_ok_and(|events| !events.is_empty());
        let offers = |offer| self.offerer(offer).is_none() && works(Command::Offer { offer, swap_armies: false });
        let abilities = [
            // Trying this one would search the position for every view.
            (Ability::Resign, self.must_be_unfinished().is_ok()),
            (Ability::Abort, works(Command::Abort)),
            (Ability::OfferDraw, offers(Offer::Draw)),
            (Ability::OfferTakeback, offers(Offer::Takeback)),
            (Ability::OfferRematch, offers(Offer::Rematch)),
            (Ability::SwapArmies, offers(Offer::Rematch) && self.terms.table.has_two_armies()),
            (Ability::ClaimFlag, works(Command::ClaimFlag)),
            (Ability::AutoClaim, self.outcome.is_none() && self.flags_are_claimed()),
            (Ability::Press, works(Command::Press)),
            (Ability::Declare, works(Command::Declare)),
            (Ability::Chat, self.may_chat(side).is_ok()),
            (Ability::CallArbiter, self.call.is_none() && works(Command::CallArbiter { reason: None })),
        ];
        abilities.into_iter().filter_map(|(ability, open)| open.then_some(ability)).collect()
    }
}
