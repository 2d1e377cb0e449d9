//! Turns events into the next state.

use chesshall_rules::Side;
use chesshall_words::Message;

use super::Referee;
use super::notices::public_notice;
use crate::chat::{Posted, said};
use crate::clock::Clock;
use crate::event::Event;
use crate::{ArbiterCall, Change, ChatLine, Now, Offer, Offers, RematchOffer, Speaker, Unplayable};

/// What the player on turn gets for each instant of the opponent's, to take it in.
const INTERRUPTION_MS: i64 = 5_000;

impl Referee {
    /// Takes in a change that this referee decided, now or in an earlier life.
    ///
    /// # Errors
    /// If the change belongs to another game. The referee is then of no further use.
    pub fn apply(&mut self, change: &Change) -> Result<(), Unplayable> {
        self.seq += 1;
        for event in &change.events {
            if let Some(notice) = self.notice(event) {
                self.post(Speaker::Hall, notice, public_notice(event), change.at);
            }
            self.apply_event(event, change.at)?;
        }
        Ok(())
    }

    fn apply_event(&mut self, event: &Event, at: Now) -> Result<(), Unplayable> {
        let now = at.play_ms;
        let turn = self.turn();
        match *event {
            Event::Started => {
                self.awaited_start = None;
                self.running_since = Some(now);
                self.with_clock(|clock| clock.switch_on(turn, now));
            }
            Event::Played { side, ref action, lag_ms } => self.played(side, action, lag_ms, now)?,
            Event::Swapped { side, pair } => {
                self.seats[side].requests += 1;
                self.swap_seq = self.seq;
                self.table.swap(pair)?;
            }
            Event::Pressed { side } => self.with_clock(|clock| clock.press(side, now, 0)),
            Event::Flagged { side } => {
                self.offers.takeback = None;
                self.with_clock(|clock| clock.flag(side));
            }
            Event::Ended(ref outcome) => {
                self.outcome = Some(outcome.clone().in_terms_of(self.table.start().variant()));
                if !outcome.is_ruled() {
                    self.played_outcome = self.outcome.clone();
                }
                self.offers = Offers::default();
                self.with_clock(|clock| clock.pause(now));
            }
            Event::Offered { side, offer, swap_armies } => {
                self.seats[side].requests += 1;
                self.set_offer(offer, Some(side), swap_armies);
            }
            Event::Declined { side, offer } => {
                if self.offerer(offer) == Some(!side) {
                    self.seats[!side].turned_down.push(offer);
                }
                self.set_offer(offer, None, false);
            }
            Event::TookBack { plies } => self.took_back(plies, now)?,
            Event::RematchAgreed { .. } => {
                self.rematch_agreed = true;
                self.offers.rematch = None;
            }
            Event::Said { from, ref text } => self.post(from, said(text), None, at),
            Event::Muted { side, on } => {
                self.seats[side].requests += 1;
                self.seats[side].muted = on;
            }
            Event::AutoClaimSet { side, on } => {
                self.seats[side].requests += 1;
                self.seats[side].claims_by_hand = !on;
            }
            Event::Called { side, ref reason } => {
                self.seats[side].requests += 1;
                self.call = Some(ArbiterCall { by: side, reason: reason.clone(), at: at.unix_ms });
            }
            Event::CallClosed => self.call = None,
            Event::Paused { .. } => {
                self.paused = true;
                self.with_clock(|clock| clock.pause(now));
            }
            Event::Resumed => {
                self.paused = false;
                self.go_on(now);
            }
            Event::Reinstated => {
                self.outcome = self.played_outcome.clone();
                if self.outcome.is_none() && !self.paused {
                    self.go_on(now);
                }
            }
            Event::Rescheduled { starts } => self.awaited_start = Some(starts),
            Event::TimeAdjusted { side, seconds, .. } => {
                self.with_clock(|clock| {
                    clock.set(side, (clock.left(side, now) + i64::from(seconds) * 1000).max(0), now)
                });
            }
        }
        Ok(())
    }

    fn go_on(&mut self, now: i64) {
        self.running_since = self.running_since.and(Some(now));
        self.was_stopped = true;
        self.with_clock(|clock| clock.resume(now));
    }

    fn with_clock(&mut self, change: impl FnOnce(&mut Clock)) {
        self.clock.as_mut().map(change);
    }

    fn played(&mut self, side: Side, action: &str, lag_ms: i64, now: i64) -> Result<(), Unplayable> {
        if let Some(round) = self.table.draft_round() {
            self.table.play(side, action, self.seq)?;
            // Both pick at once, so only new packs put a pick out of date.
            if self.table.draft_round() != Some(round) {
                self.position_changed();
            }
            return Ok(());
        }
        let was_opening = self.terms.starts.is_none() && !self.both_have_played();
        let on_turn = self.turn();
        self.table.play(side, action, self.seq)?;
        let turn = self.turn();
        let ends_turn = turn != on_turn;
        self.seats[side].has_played |= ends_turn;
        if was_opening && self.both_have_played() {
            self.with_clock(|clock| clock.switch_on(turn, now));
        } else if ends_turn && !self.terms.manual_press {
            self.with_clock(|clock| clock.press(side, now, lag_ms));
        } else if side != on_turn && !self.has_flagged(on_turn) {
            self.with_clock(|clock| clock.set(on_turn, clock.left(on_turn, now) + INTERRUPTION_MS, now));
        }
        if ends_turn && self.terms.time.is_some_and(|time| time[side].periods().next().is_some()) {
            let moves = self.plies().div_ceil(2);
            self.with_clock(|clock| clock.pass_control(side, moves));
        }
        if let Some(played) = self.table.last_played() {
            played.clock_ms = self.clock.as_ref().map(|clock| clock.left(side, now));
        }
        self.offers.draw = self.offers.draw.filter(|&by| by == side);
        self.position_changed();
        Ok(())
    }

    /// Each clock goes back to what it showed after that side's last remaining move.
    fn took_back(&mut self, plies: usize, now: i64) -> Result<(), Unplayable> {
        self.table.take_back(plies)?;
        if let (Some(clock), Some(time)) = (&mut self.clock, self.terms.time) {
            for side in Side::BOTH {
                let last = self.table.history().iter().rfind(|played| played.side == side);
                clock.set(side, last.and_then(|played| played.clock_ms).unwrap_or(time[side].starting_ms()), now);
            }
            if clock.running().is_some() {
                clock.switch_on(self.table.turn(), now);
            }
        }
        self.offers.draw = None;
        self.position_changed();
        Ok(())
    }

    fn position_changed(&mut self) {
        self.position_seq = self.seq;
        self.offers.takeback = None;
        Side::BOTH.into_iter().for_each(|side| self.seats[side].turned_down.clear());
    }

    fn set_offer(&mut self, offer: Offer, by: Option<Side>, swap_armies: bool) {
        match offer {
            Offer::Draw => self.offers.draw = by,
            Offer::Takeback => self.offers.takeback = by,
            Offer::Rematch => self.offers.rematch = by.map(|by| RematchOffer { by, swap_armies }),
        }
    }

    fn post(&mut self, from: Speaker, text: Message, public: Option<Message>, at: Now) {
        let writer = Side::BOTH.into_iter().find(|&side| from == side.into());
        if let Some(side) = writer {
            self.seats[side].requests += 1;
        }
        let hidden_from = writer.map(|side| !side).filter(|&reader| self.seats[reader].muted);
        self.chat.push(Posted { line: ChatLine { from, text, at: at.unix_ms }, seq: self.seq, hidden_from, public });
    }
}
