//! A game's PGN.

use chesshall_rules::pgn::{Record, Score};
use chesshall_rules::{Ending, Side};
use chesshall_words::Language;

use super::Referee;
use crate::{GameOutcome, GameResult, Reason, TimeControl, Viewer};

impl Referee {
    /// The game so far, with the clock after each move. `date` is the day of [`Terms::created`](crate::Terms) in the
    /// hall's time zone, as in `2026.12.25`. It holds nothing that spectators may not read.
    /// It is in English, as other programs expect PGN to be.
    pub fn record(&self, date: &str) -> Record {
        self.record_in(Language::english(), date)
    }

    /// The same with the bot's name and the ending in a reader's language.
    pub fn record_in(&self, language: Language, date: &str) -> Record {
        let mut record = self.table.record();
        let event = if self.terms.rated { "Rated game" } else { "Casual game" };
        for (name, value) in [("Event", event), ("Site", "chesshall"), ("Date", date), ("Round", "-")] {
            record.set_tag(name, value);
        }
        for side in Side::BOTH {
            let name = self.terms.players[side].name.as_ref().map(|name| language.say(name));
            record.set_tag(&side.to_string(), name.as_deref().unwrap_or("?"));
            if let Some(rating) = self.terms.players[side].rating {
                record.set_tag(&format!("{side}Elo"), rating.points.to_string());
            }
        }
        match self.terms.time {
            None => record.set_tag("TimeControl", "-"),
            Some(time) if time.white == time.black => record.set_tag("TimeControl", time_control(time.white)),
            Some(time) => {
                record.set_tag("WhiteTimeControl", time_control(time.white));
                record.set_tag("BlackTimeControl", time_control(time.black));
            }
        }
        record.set_tag("Termination", termination(self.outcome()));
        for (name, value) in &self.terms.tags {
            record.set_tag(name, value);
        }
        if let Some(outcome) = self.outcome_for(Viewer::Spectator) {
            if outcome.result != GameResult::None {
                record.score = Score::finished(outcome.winner);
            }
            let last_comment = record.main.moves.last_mut().map_or(&mut record.main.comment, |last| &mut last.comment);
            *last_comment = format!("{last_comment} {}", language.say(&outcome.text));
        }
        record
    }
}

/// The PGN standard has no form for a delay, which is written here as in `300d5`.
fn time_control(control: TimeControl) -> String {
    if control.per_move {
        return format!("1/{}", control.initial);
    }
    let part = |sign: char, seconds: f64| if seconds > 0.0 { format!("{sign}{seconds}") } else { String::new() };
    let extra = part('+', control.increment) + &part('d', control.delay);
    let (mut text, mut seconds, mut begun) = (String::new(), control.initial, 0);
    for period in control.periods() {
        text += &format!("{}/{seconds}{extra}:", period.after - begun);
        (seconds, begun) = (period.seconds, period.after);
    }
    format!("{text}{seconds}{extra}")
}

/// One of the values that the PGN standard lists.
fn termination(outcome: Option<&GameOutcome>) -> &'static str {
    match outcome.map(|outcome| outcome.reason) {
        None => "unterminated",
        Some(Reason::Rules(Ending::Time) | Reason::BothFlags) => "time forfeit",
        Some(Reason::Aborted | Reason::Annulled | Reason::Forfeit) => "abandoned",
        Some(Reason::Ruling) => "adjudication",
        Some(Reason::Rules(_) | Reason::Resignation | Reason::Agreement) => "normal",
    }
}
