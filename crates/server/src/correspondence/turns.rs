//! The letters that tell a member of their turn, and later that their time runs low.

use chesshall_words::{Language, Message, message};

use crate::games::App;
use crate::mail::{Letter, Outbox, Setback};
use crate::members::present;
use crate::problem::Problem;
use crate::share::address_for_letters;
use crate::store::{Statement, row, sql};
use crate::token;

const TOLD_OF_TURN: i64 = 1;
const TOLD_OF_TIME: i64 = 2;
/// Whoever has the hall open sees their turn there. They get a letter only if they leave without moving.
const WHILE_PRESENT_MS: i64 = 5 * 60_000;
const HOUR_MS: i64 = 3_600_000;

row! {
    pub(super) struct Turn {
        game: String,
        ply: i64,
        attempts: i64,
        name: String,
        address: String,
        language: String,
        /// What `told` becomes with this letter.
        news: i64,
    }
}

impl Turn {
    fn about(&self, text: &'static str) -> Statement {
        sql(text).bind(self.game.as_str()).bind(self.ply)
    }
}

pub(super) struct Turns<'a>(pub(super) &'a App);

impl Outbox for Turns<'_> {
    type Waiting = Turn;

    async fn next(&self, now: i64) -> Result<Option<Turn>, Problem> {
        let store = &self.0.store;
        loop {
            let query = sql("SELECT game, ply, turns.attempts AS attempts, name, address, language,
                     CAST(CASE WHEN low <= $2 THEN 2 ELSE 1 END AS BIGINT) AS news
                 FROM turns JOIN member_addresses AS given ON given.member = turns.member
                 JOIN members ON members.id = turns.member
                 WHERE confirmed = 1 AND turns.due <= $1 AND (told = 0 OR told = 1 AND low <= $2)
                 ORDER BY turns.due LIMIT 1");
            let Some(turn) = store.row::<Turn>(query.bind(now).bind(store.now().play_ms)).await? else {
                return Ok(None);
            };
            if turn.news != TOLD_OF_TURN || !present(store).await?.contains(&turn.name) {
                return Ok(Some(turn));
            }
            store.write(vec![Self::lease(&turn, now, now + WHILE_PRESENT_MS)]).await?;
        }
    }

    async fn letter(&self, turn: &Turn) -> Result<Option<Letter>, Problem> {
        let app = self.0;
        let game = app.games.hub.lock(&turn.game).await?;
        let referee = &game.referee;
        if referee.outcome().is_some() || referee.turn_number() != turn.ply {
            return Ok(None);
        }
        let opponent = referee.terms().players[!referee.turn()].name.clone();
        let opponent = opponent.unwrap_or_else(|| message!("turn-mail-opponent"));
        let subject = match turn.news {
            TOLD_OF_TIME => message!("turn-mail-time-low", opponent),
            _ => message!("turn-mail-your-turn", opponent),
        };
        let hours = referee.flag_falls().map(|at| (at - app.store.now().play_ms).max(0) / HOUR_MS);
        let lines: [Option<Message>; 3] = [
            Some(message!("event-mail-news", news = subject.clone())),
            hours.map(|hours| message!("turn-mail-time-left", hours)),
            Some(message!("turn-mail-how-to-stop")),
        ];
        let language = Language::accepted(&turn.language);
        let letter = Letter {
            name: turn.name.clone(),
            address: turn.address.clone(),
            subject: language.say(&message!("event-headline", what = subject, event = referee.names().1)),
            body: Letter::body(language, &turn.name, lines.into_iter().flatten()),
            before_link: Some(language.say(&message!("turn-mail-play-here"))),
            language,
        };
        Ok(Some(letter.with_link(address_for_letters(app), &format!("/game/{}", turn.game))))
    }

    fn id(turn: &Turn) -> String {
        token::derive("letter", &[&turn.game, &turn.ply.to_string(), &turn.news.to_string()])
    }

    fn attempts(turn: &Turn) -> i64 {
        turn.attempts
    }

    fn lease(turn: &Turn, now: i64, until: i64) -> Statement {
        let lease = turn.about("UPDATE turns SET due = $4 WHERE game = $1 AND ply = $2 AND due <= $3 AND told < $5");
        lease.bind(now).bind(until).bind(turn.news)
    }

    fn put_off(turn: &Turn, Setback { due, refusal }: Setback) -> Statement {
        let again = turn.about("UPDATE turns SET due = $3, attempts = attempts + $4 WHERE game = $1 AND ply = $2");
        again.bind(due).bind(i64::from(refusal.is_some()))
    }

    fn strike_off(turn: &Turn) -> Statement {
        turn.about("UPDATE turns SET told = $3, attempts = 0, due = 0 WHERE game = $1 AND ply = $2").bind(turn.news)
    }

    /// A row goes with its game's next move or end, or else with its member.
    fn tidy(_: i64) -> Statement {
        sql("DELETE FROM turns WHERE member NOT IN (SELECT id FROM members)")
    }
}
