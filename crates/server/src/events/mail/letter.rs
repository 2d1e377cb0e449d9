//! What a player is told by mail.

use chesshall_tournament::event::{Appointment, Notice, Settings, Status};
use chesshall_words::{Message, message};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::mail::Letter;

/// A moment in the hall's time zone.
pub(crate) fn local(millis: i64, format: &str) -> String {
    let moment = Timestamp::from_millisecond(millis).unwrap_or_default();
    moment.to_zoned_datetime(TimeZone::system()).strftime(format).to_string()
}

fn start_in_words(millis: i64) -> Message {
    let [weekday, day, month, time] = ["%u", "%-d", "%-m", "%H:%M %Z"].map(|format| local(millis, format));
    let weekday = Message::of_family("event-mail-weekday", weekday);
    let month = Message::of_family("event-mail-month", month);
    message!("event-mail-starts", weekday, day, month, time)
}

pub(crate) fn seat_in_words(seat: &Appointment) -> Message {
    let round = seat.round;
    match &seat.opponent {
        Some(opponent) => message!("event-seat", round, board = seat.board.number, colour = seat.colour, opponent),
        None => message!("event-seat-bye", round),
    }
}

pub(super) fn notice(settings: &Settings, notice: &Notice) -> Letter {
    let language = notice.language;
    let seat = notice.appointment.as_ref().filter(|_| notice.status == Status::Playing);
    let news = match notice.status {
        Status::Waiting => message!("event-mail-waiting"),
        Status::Cut => message!("event-mail-cut"),
        Status::Disqualified => message!("event-mail-disqualified"),
        Status::Withdrawn => message!("event-mail-withdrawn"),
        Status::Playing => seat.map_or_else(|| message!("event-mail-has-place"), seat_in_words),
    };
    let mut lines = vec![message!("event-mail-news", news)];
    if let Some(seat) = seat.filter(|seat| seat.opponent.is_some()) {
        lines.push(start_in_words(seat.board.starts));
        lines.extend(seat.late_after.map(|_| message!("event-mail-lateness", minutes = settings.late_minutes)));
    }
    lines.extend((!settings.venue.is_empty()).then(|| message!("event-mail-venue", venue = settings.venue)));
    Letter {
        name: notice.name.clone(),
        address: notice.email.clone(),
        subject: language.say(&message!("event-headline", what = news, event = settings.name)),
        body: Letter::body(language, &notice.name, lines),
        before_link: Some(language.say(&message!("event-mail-own-page"))),
        language,
    }
}

/// Anybody may have typed the address, so nothing else that they typed is in it.
pub(super) fn confirmation(settings: &Settings, notice: &Notice) -> Letter {
    let language = notice.language;
    let event = &settings.name;
    Letter {
        name: String::new(),
        address: notice.email.clone(),
        subject: language.say(&message!("event-headline", what = message!("event-mail-confirm"), event)),
        body: language.say(&message!("event-mail-confirm-why", event)) + "\n",
        before_link: Some(language.say(&message!("event-mail-confirm-here"))),
        language,
    }
}

#[cfg(test)]
mod tests {
    use chesshall_tournament::event::{PlayerNo, Preset};
    use chesshall_words::Language;

    use super::*;
    use crate::mail::Reach;

    #[test]
    fn a_letter_that_has_waited_is_in_its_readers_language_to_the_last_line() {
        let notice = Notice {
            player: PlayerNo(1),
            name: "Ana".to_owned(),
            email: "ana@example.org".to_owned(),
            language: Language::accepted("es"),
            status: Status::Withdrawn,
            appointment: None,
        };
        let stored = serde_json::json!(super::notice(&Settings::preset(Preset::Fide, "Copa"), &notice));
        let letter =
            serde_json::from_value::<Letter>(stored).unwrap().with_link(Some(("U".to_owned(), Reach::Room)), "RL");
        assert_eq!(letter.subject, "Te has retirado (Copa)");
        assert!(letter.body.starts_with("Hola, Ana:\n\nTe has retirado.\n"), "{}", letter.body);
        assert!(letter.body.ends_with("\nURL\nSolo se abre desde el wifi del lugar de juego.\n"), "{}", letter.body);
    }
}
