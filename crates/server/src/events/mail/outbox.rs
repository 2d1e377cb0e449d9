//! Puts letters in the outbox.

use chesshall_tournament::event::{Change, Notice};
use serde_json::json;

use super::letter;
use crate::events::{App, Hosted};
use crate::hub::Held;
use crate::mail::{Letter, mailbox};
use crate::store::{Statement, sql};

pub(super) const NOTICE: &str = "notice";
pub(super) const CONFIRMATION: &str = "confirmation";

/// The statements that store a change's notices. Who typed an address is noted even where the hall sends no mail yet.
pub(crate) fn queue(app: &App, event: &Held<Hosted>, change: &Change, notices: &[Notice]) -> Vec<Statement> {
    let mut statements = Vec::new();
    for notice in notices {
        let about =
            |text| sql(text).bind(event.room().id()).bind(i64::from(notice.player.0)).bind(mailbox(&notice.email));
        let row = |text, kind: &str, letter: Letter| {
            let head = about(text).bind(kind).bind(i64::from(event.seq()));
            head.bind(json!(letter).to_string()).bind(app.store.now().unix_ms)
        };
        let is_new = event.participant(notice.player).is_none_or(|known| known.person.email != notice.email);
        if is_new && !change.by.is_staff() {
            // However many names are registered with an address, its owner is asked once.
            let ask = "INSERT INTO letters (event, player, mailbox, kind, seq, letter, written, attempts, due)
                       SELECT $1, $2, $3, $4, $5, $6, $7, 0, $7 WHERE NOT EXISTS (
                           SELECT 1 FROM typed_addresses WHERE event = $1 AND mailbox = $3 AND confirmed = 0)
                       ON CONFLICT DO NOTHING";
            let note = "INSERT INTO typed_addresses (event, player, mailbox, confirmed) VALUES ($1, $2, $3, 0)
                        ON CONFLICT (event, player) DO UPDATE SET mailbox = excluded.mailbox, confirmed = 0";
            statements.push(row(ask, CONFIRMATION, letter::confirmation(event.settings(), notice)));
            statements.push(about(note));
        }
        if app.mail.has_account() {
            let tell = "INSERT INTO letters (event, player, mailbox, kind, seq, letter, written, attempts, due)
                        VALUES ($1, $2, $3, $4, $5, $6, $7, 0, $7)
                        ON CONFLICT (event, player, kind) DO UPDATE SET mailbox = excluded.mailbox, seq = excluded.seq,
                        letter = excluded.letter, written = excluded.written, attempts = 0, due = excluded.due, refusal = NULL";
            statements.push(row(tell, NOTICE, letter::notice(event.settings(), notice)));
        }
    }
    statements
}
