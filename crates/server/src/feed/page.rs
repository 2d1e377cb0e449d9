//! An edition that is one JSON document, with the patches that led to it.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::{Edition, patch};
use crate::caller::Caller;
use crate::http::{Claim, Limits};
use crate::problem::Problem;

/// A socket that is further behind gets the whole page.
const MOST_PATCHES: usize = 32;

static LAST_NUMBER: AtomicU64 = AtomicU64::new(0);

/// A page that keeps itself up to date. `now` is the hall's time in Unix milliseconds.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[allow(dead_code, reason = "it is written from texts that are JSON already")]
pub(crate) enum PageMessage {
    /// The whole page: at first, and again when that is shorter, for a socket that is far behind, or in a hall short of memory.
    Page { page: Value, now: i64 },
    /// A JSON Patch (RFC 6902) of `add`, `remove` and `replace` for that page.
    Patch { patch: Vec<Value>, now: i64 },
}

pub(crate) struct Page {
    text: Box<str>,
    /// It stays while the text does.
    number: u64,
    /// The oldest first. Each leads from the page with its number to the next, and the last to this one.
    patches: Vec<(u64, Arc<str>)>,
    /// For the text, and as much again for the patches.
    room: Option<Arc<Claim>>,
}

impl Page {
    /// In the caller's language.
    pub(crate) fn of(limits: &Limits, content: &impl Serialize) -> Result<Self, Problem> {
        let text = Caller::current().json(content)?.into_boxed_str();
        let number = LAST_NUMBER.fetch_add(1, Ordering::Relaxed);
        Ok(Self { room: limits.remember(2 * text.len()), text, number, patches: Vec::new() })
    }
}

impl Edition for Page {
    fn after(self, last: &Self) -> Self {
        let mut patches = last.patches.clone();
        if self.text == last.text {
            return Self { number: last.number, patches, ..self };
        }
        let Ok(operations) = patch::between(&last.text, &self.text) else { return self };
        patches.push((last.number, operations.into()));
        let mut bytes = 0;
        let worth_sending = patches.iter().rev().take(MOST_PATCHES).take_while(|(_, operations)| {
            bytes += operations.len();
            bytes <= self.text.len()
        });
        patches.drain(..patches.len() - worth_sending.count());
        Self { patches, ..self }
    }

    fn has_room(&self) -> bool {
        self.room.is_some()
    }
}

/// Which page a socket's client has.
#[derive(Default)]
pub(crate) struct Reader(Option<u64>);

impl Reader {
    /// The [`PageMessage`] that brings the client to this page, unless it is there.
    pub(crate) fn patch_to(&mut self, page: &Page, now: i64) -> Option<String> {
        let had = self.0.replace(page.number);
        if had == Some(page.number) {
            return None;
        }
        Some(match page.patches.iter().position(|(from, _)| had == Some(*from)) {
            Some(first) => {
                let patches = page.patches[first..].iter().map(|(_, operations)| &**operations);
                let operations: Vec<&str> = patches.filter(|operations| !operations.is_empty()).collect();
                format!(r#"{{"type":"patch","patch":[{}],"now":{now}}}"#, operations.join(","))
            }
            None => format!(r#"{{"type":"page","page":{},"now":{now}}}"#, page.text),
        })
    }

    /// The page as it is, unless the client has it.
    pub(crate) fn whole(&mut self, page: &Page) -> Option<String> {
        (self.0.replace(page.number) != Some(page.number)).then(|| page.text.to_string())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn one_address_cannot_have_pages_remembered_without_end() {
        let (limits, content) = (Limits::new(true), json!("x".repeat(1 << 20)));
        let page_for = |address: [u8; 4]| {
            let caller = Caller::new(address.into(), Default::default(), None);
            caller.serve_blocking(|| Page::of(&limits, &content).unwrap())
        };
        let kept: Vec<_> = (0..50).map(|_| page_for([10, 0, 0, 1])).take_while(Page::has_room).collect();
        assert_eq!(kept.len(), 40);
        assert!(page_for([10, 0, 0, 2]).has_room());
    }

    #[test]
    fn a_reader_gets_what_it_has_missed_as_one_patch_or_else_the_whole_page() {
        let content = |count: usize| json!({ "count": count, "padding": "x".repeat(5_000) });
        let page = |count| Page::of(&Limits::new(true), &content(count)).unwrap();
        let news = |reader: &mut Reader, page: &Page| Some(reader.patch_to(page, 7)?.parse::<Value>().unwrap());
        let (mut quick, mut slow, mut latest) = (Reader::default(), Reader::default(), page(0));
        for reader in [&mut quick, &mut slow] {
            assert_eq!(news(reader, &latest), Some(json!({ "type": "page", "page": content(0), "now": 7 })));
        }
        latest = page(0).after(&latest);
        assert_eq!(news(&mut quick, &latest), None);
        latest = page(2).after(&page(1).after(&latest));
        let patch = [1, 2].map(|count| json!({ "op": "replace", "path": "/count", "value": count }));
        assert_eq!(news(&mut quick, &latest), Some(json!({ "type": "patch", "patch": patch, "now": 7 })));
        latest = (3..=MOST_PATCHES + 1).fold(latest, |last, count| page(count).after(&last));
        assert_eq!(news(&mut quick, &latest).unwrap()["type"], "patch");
        assert_eq!(news(&mut slow, &latest).unwrap()["page"], content(MOST_PATCHES + 1));
    }
}
