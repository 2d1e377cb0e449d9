//! What a player is told by mail.

use chesshall_tournament::event::{Appointment, Notice, Settings, Status};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

/// It waits in the database until it is sent.
#[derive(Serialize, Deserialize)]
pub(super) struct Letter {
    pub(super) name: String,
    pub(super) address: String,
    pub(super) subject: String,
    pub(super) body: String,
}

/// A moment in the hall's time zone.
pub(super) fn local(millis: i64, format: &str) -> String {
    let moment = Timestamp::from_millisecond(millis).unwrap_or_default();
    moment.to_zoned_datetime(TimeZone::system()).strftime(format).to_string()
}

pub(super) fn seat_in_words(seat: &Appointment) -> String {
    match &seat.opponent {
        Some(opponent) => {
            format!("Round {}: board {}, {} against {opponent}", seat.round, seat.table.board, seat.colour)
        }
        None => format!("Round {}: you have the bye", seat.round),
    }
}

impl Letter {
    pub(super) fn new(settings: &Settings, notice: &Notice, link: &str) -> Self {
        let seat = notice.appointment.as_ref().filter(|_| notice.status == Status::Playing);
        let news = match notice.status {
            Status::Waiting => "You are on the waiting list".to_owned(),
            Status::Cut => "You missed the cut-off, and stay in the standings".to_owned(),
            Status::Disqualified => "You have been disqualified".to_owned(),
            Status::Withdrawn => "You have withdrawn".to_owned(),
            _ => seat.map_or_else(|| "You have a place".to_owned(), seat_in_words),
        };
        let mut lines = vec![format!("{},\n\n{news}.", notice.name)];
        if let Some(seat) = seat.filter(|seat| seat.opponent.is_some()) {
            lines.push(format!("It starts on {}.", local(seat.table.starts, "%A, %-d %B at %H:%M %Z")));
            let minutes = settings.late_minutes;
            lines.extend(seat.late_after.map(|_| format!("Anybody more than {minutes} minutes late is disqualified.")));
        }
        lines.extend((!settings.venue.is_empty()).then(|| format!("Venue: {}", settings.venue)));
        lines.push(format!("\nYour own page is always up to date. Keep its link to yourself:\n{link}\n"));
        let subject = format!("{news} ({})", settings.name);
        Self { name: notice.name.clone(), address: notice.email.clone(), subject, body: lines.join("\n") }
    }
}
