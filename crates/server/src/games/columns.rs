//! A game's log as it is packed. Plain moves become columns of small numbers, and any other entry stays as it is.

use std::fmt::Write;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::hub::{Pack, Packing};
use crate::problem::Problem;

pub(super) const PACKING: Packing = Packing { pack, unpack };

/// What most logs say. It is stored with them, so it can be changed.
const USUAL_WORDS: &str = include_str!("dictionaries/log.txt");

/// It is stored, in postcard's format.
#[derive(Default, Serialize, Deserialize)]
struct Columns {
    /// Each with its place in the log.
    others: Vec<(usize, String)>,
    is_white: Vec<bool>,
    actions: Vec<String>,
    /// Since the last move.
    play_steps: Vec<i64>,
    /// How much further Unix time has gone meanwhile.
    unix_drifts: Vec<i64>,
    lags: Vec<i64>,
    requests: Vec<Vec<u8>>,
}

/// An entry that is one move and nothing else.
struct PlainMove<'a> {
    at: Time,
    is_white: bool,
    action: &'a str,
    lag_ms: i64,
    /// Empty for a bot's.
    request: Vec<u8>,
}

#[derive(Clone, Copy, Default, Deserialize)]
struct Time {
    play_ms: i64,
    unix_ms: i64,
}

impl<'a> PlainMove<'a> {
    /// `None` unless it would be written again byte for byte.
    fn read(entry: &'a str) -> Option<Self> {
        let (play_ms, rest) = entry.split_once(r#""play_ms":"#)?.1.split_once(r#","unix_ms":"#)?;
        let (unix_ms, rest) = rest.split_once(r#"},"events":[{"played":{"side":""#)?;
        let (side, rest) = rest.split_once(r#"","action":""#)?;
        let (action, rest) = rest.split_once(r#"","lag_ms":"#)?;
        let (lag_ms, rest) = rest.split_once("}}]}")?;
        let plain = Self {
            at: Time { play_ms: play_ms.parse().ok()?, unix_ms: unix_ms.parse().ok()? },
            is_white: side == "white",
            action,
            lag_ms: lag_ms.parse().ok()?,
            request: URL_SAFE_NO_PAD.decode(rest.split('"').nth(3).unwrap_or_default()).ok()?,
        };
        (plain.entry() == entry).then_some(plain)
    }

    fn entry(&self) -> String {
        let Self { at: Time { play_ms, unix_ms }, action, lag_ms, .. } = self;
        let side = if self.is_white { "white" } else { "black" };
        let mut entry = String::with_capacity(200);
        let _ = write!(entry, r#"{{"changed":{{"change":{{"at":{{"play_ms":{play_ms},"unix_ms":{unix_ms}}},"#);
        let _ = write!(entry, r#""events":[{{"played":{{"side":"{side}","action":"{action}","lag_ms":{lag_ms}}}}}]}}"#);
        if !self.request.is_empty() {
            let _ = write!(entry, r#","request":"{}""#, URL_SAFE_NO_PAD.encode(&self.request));
        }
        entry + "}}"
    }
}

fn pack(entries: &[String]) -> Result<Pack, Problem> {
    let (mut columns, mut last) = (Columns::default(), Time::default());
    for (place, entry) in entries.iter().enumerate() {
        let Some(PlainMove { at, is_white, action, lag_ms, request }) = PlainMove::read(entry) else {
            columns.others.push((place, entry.clone()));
            continue;
        };
        columns.is_white.push(is_white);
        columns.actions.push(action.to_owned());
        columns.play_steps.push(at.play_ms - last.play_ms);
        columns.unix_drifts.push(at.unix_ms - last.unix_ms - (at.play_ms - last.play_ms));
        columns.lags.push(lag_ms);
        columns.requests.push(request);
        last = at;
    }
    let first = entries.first().map_or("", String::as_str);
    Ok(Pack {
        bytes: postcard::to_stdvec(&columns).map_err(Problem::internal)?,
        dictionary: dictionary(first).map_err(Problem::internal)?,
        changed: entries.iter().rev().find_map(|entry| time_of(entry)).unwrap_or_default(),
    })
}

fn unpack(bytes: &[u8]) -> Option<Vec<String>> {
    let columns: Columns = postcard::from_bytes(bytes).ok()?;
    let (mut entries, mut at) = (Vec::new(), Time::default());
    for (index, request) in columns.requests.into_iter().enumerate() {
        let step = columns.play_steps.get(index)?;
        at = Time { play_ms: at.play_ms + step, unix_ms: at.unix_ms + step + columns.unix_drifts.get(index)? };
        let (is_white, action) = (*columns.is_white.get(index)?, columns.actions.get(index)?);
        entries.push(PlainMove { at, is_white, action, lag_ms: *columns.lags.get(index)?, request }.entry());
    }
    for (place, entry) in columns.others {
        (place <= entries.len()).then(|| entries.insert(place, entry))?;
    }
    Some(entries)
}

fn time_of(entry: &str) -> Option<i64> {
    serde_json::from_str::<serde_json::Value>(entry).ok()?.pointer("/changed/change/at/unix_ms")?.as_i64()
}

/// The usual words, and then the armies or the cards and the rule book, just as the first entry spells them.
fn dictionary(first: &str) -> serde_json::Result<String> {
    type Object<'a> = std::collections::BTreeMap<&'a str, &'a RawValue>;
    let part = |path: &[&str]| {
        path.iter().try_fold(first, |text, name| {
            Ok::<_, serde_json::Error>(serde_json::from_str::<Object>(text)?.get(name).map_or("{}", |part| part.get()))
        })
    };
    let table = |path: [&str; 2]| part(&[&["opened", "terms", "table"][..], &path].concat());
    let shared = [table(["board", "variant"])?, table(["cards", "cards"])?, part(&["opened", "terms", "rules"])?];
    Ok(shared.concat() + USUAL_WORDS)
}

#[cfg(test)]
mod tests {
    use chesshall_referee::Change;
    use serde_json::json;

    use super::*;
    use crate::games::game::Entry;

    fn played(play_ms: i64, action: &str, request: Option<&str>) -> String {
        let events = [json!({ "played": { "side": "black", "action": action, "lag_ms": 40 } })];
        let change =
            json!({ "at": { "play_ms": play_ms, "unix_ms": 1_800_000_000_000_i64 - play_ms }, "events": events });
        let change: Change = serde_json::from_value(change).unwrap();
        serde_json::to_string(&Entry::Changed { change, request: request.map(str::to_owned), rematch: None }).unwrap()
    }

    #[test]
    fn a_move_as_the_hall_writes_it_goes_into_the_columns_and_any_entry_comes_back_whole() {
        let plain =
            [played(5, "e7e5", Some("AbCdEf-_")), played(3, "P@e4", None), played(9, "x\"y", Some(&"Q".repeat(24)))];
        assert!(plain.iter().all(|entry| PlainMove::read(entry).is_some()));
        let [first, second, third] = plain;
        let odd = [played(9, "e4", Some("not base64")), first.replace(":5,", ":+5,"), format!("{first} ")];
        assert!(odd.iter().all(|entry| PlainMove::read(entry).is_none()));
        let entries =
            [vec!["{}".to_owned(), first], odd.to_vec(), vec![second, third, "\"erased\"".to_owned()]].concat();
        let pack = pack(&entries).unwrap();
        assert_eq!((unpack(&pack.bytes), pack.changed), (Some(entries), 1_800_000_000_000 - 9));
    }
}
