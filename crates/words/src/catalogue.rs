//! One language's Fluent files, and how a message becomes words with them.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::iter;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::message::Form;
use crate::texts::TEXTS;
use crate::{Datum, Message, message};

fn resource(tag: &str) -> Option<FluentResource> {
    // A test reports a faulty entry. The others still serve.
    Some(FluentResource::try_new(TEXTS.get(tag)?.clone()).unwrap_or_else(|(readable, _)| readable))
}

pub(crate) struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// The attributes that this language's messages have, such as `the` and `gender`.
    inflections: BTreeSet<String>,
}

impl Catalogue {
    /// What `tag` lacks comes from `fallback`.
    pub(crate) fn load(tag: &str, fallback: &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        // The marks would end up in PGN, mail and terminals, and no language of ours runs from right to left.
        bundle.set_use_isolating(false);
        for (name, change) in [("CAPITAL", capital as fn(&str) -> String), ("ENDING", ending)] {
            let function = move |given: &[FluentValue<'_>]| match given {
                [FluentValue::String(text)] => Some(change(text)),
                [FluentValue::Number(number)] => Some(change(&number.as_string())),
                _ => None,
            };
            let _ = bundle.add_function(name, move |given, _| function(given).map_or(FluentValue::Error, Into::into));
        }
        let mut inflections = BTreeSet::new();
        for resource in iter::once(tag).chain((tag != fallback).then_some(fallback)).filter_map(resource) {
            for entry in resource.entries() {
                if let fluent_syntax::ast::Entry::Message(message) = entry {
                    inflections.extend(message.attributes.iter().map(|attribute| attribute.id.name.to_owned()));
                }
            }
            // It keeps the first of two messages with one code.
            let _ = bundle.add_resource(resource);
        }
        Self { bundle, inflections }
    }

    /// As the pseudo-language. The app's `words/catalogue.ts` does the same.
    pub(crate) fn disguised(mut self) -> Self {
        self.bundle.set_transform(Some(disguise));
        self
    }

    pub(crate) fn has(&self, code: &str) -> bool {
        self.bundle.has_message(code)
    }

    pub(crate) fn say(&self, message: &Message) -> String {
        self.inflected(message, None).unwrap_or_else(|| message.code().unwrap_or_default().to_owned())
    }

    /// The message's words, or those of one of its attributes.
    fn inflected(&self, message: &Message, attribute: Option<&str>) -> Option<String> {
        let (code, data) = match &message.0 {
            Form::Verbatim(text) => return attribute.is_none().then(|| text.clone()),
            Form::Coded { code, data } => (code, data),
        };
        let entry = self.bundle.get_message(code)?;
        let pattern = match attribute {
            Some(name) => entry.get_attribute(name)?.value(),
            None => entry.value()?,
        };
        let mut arguments = FluentArgs::new();
        for (name, datum) in data {
            self.supply(name, datum, &mut arguments);
        }
        Some(self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
    }

    /// Beside `$piece` a pattern gets `$piece_the` for the attribute `the`, and `$piece_code` to choose by.
    fn supply<'a>(&self, name: &'a str, datum: &Datum, arguments: &mut FluentArgs<'a>) {
        if let Datum::Number(number) = datum {
            return arguments.set(name, *number);
        }
        let plain = self.words(datum, None);
        for inflection in &self.inflections {
            // Wording it again for each would multiply the work at every level of nesting.
            let words =
                if self.inflects(datum, inflection) { self.words(datum, Some(inflection)) } else { plain.clone() };
            arguments.set(format!("{name}_{inflection}"), words);
        }
        arguments.set(name, plain);
        if let [Datum::Message(message)] = datum.items().unwrap_or(std::slice::from_ref(datum)) {
            arguments.set(format!("{name}_code"), message.code().unwrap_or_default().to_owned());
        }
        if let Some(items) = datum.items() {
            arguments.set(format!("{name}_count"), items.len());
        }
    }

    fn inflects(&self, datum: &Datum, attribute: &str) -> bool {
        let Datum::Message(message) = datum else {
            return datum.items().unwrap_or_default().iter().any(|item| self.inflects(item, attribute));
        };
        let entry = message.code().and_then(|code| self.bundle.get_message(code));
        entry.is_some_and(|entry| entry.get_attribute(attribute).is_some())
    }

    /// What has no such attribute, as users' own words never do, stands as it is.
    fn words(&self, datum: &Datum, attribute: Option<&str>) -> String {
        type Joint = fn(String, String) -> Message;
        let comma: Joint = |first, last| message!("list-comma", first, last);
        let semicolon: Joint = |first, last| message!("list-semicolon", first, last);
        let space: Joint = |first, last| message!("list-sentences", first, last);
        let (items, between, before_last): (_, Joint, Joint) = match datum {
            Datum::Number(number) => return number.to_string(),
            Datum::Message(message) => {
                return attribute.and_then(|_| self.inflected(message, attribute)).unwrap_or_else(|| self.say(message));
            }
            Datum::And { and } => (and, comma, |first, last| message!("list-and", first, last)),
            Datum::Or { or } => (or, comma, |first, last| message!("list-or", first, last)),
            Datum::Series(items) => (items, comma, comma),
            Datum::Semicolons { semicolons } => (semicolons, semicolon, semicolon),
            Datum::Sentences { sentences } => (sentences, space, space),
        };
        let mut items = items.iter().map(|item| self.words(item, attribute));
        let Some(last) = items.next_back() else { return String::new() };
        match items.reduce(|first, next| self.say(&between(first, next))) {
            Some(first) => self.say(&before_last(first, last)),
            None => last,
        }
    }
}

/// With a capital, unless the first word is notation such as `e2e5` or `clock.initial:`.
fn capital(text: &str) -> String {
    let first_word = text.split([' ', '\u{a0}', ',', '\'', '’']).next().unwrap_or_default();
    let mut letters = text.chars();
    match letters.next() {
        Some(first) if first_word.chars().all(char::is_lowercase) => first.to_uppercase().chain(letters).collect(),
        _ => text.to_owned(),
    }
}

/// `closed` if the text has its full stop or the like, and else `open`.
fn ending(text: &str) -> String {
    if text.ends_with(['.', '?', '!', '。', '？', '！']) { "closed" } else { "open" }.to_owned()
}

fn disguise(text: &str) -> Cow<'_, str> {
    let disguised = |letter: char| match letter {
        'a' => "áá".to_owned(),
        'e' => "éé".to_owned(),
        'i' => "í".to_owned(),
        'o' => "óó".to_owned(),
        'u' => "úú".to_owned(),
        'y' => "ý".to_owned(),
        other => other.to_string(),
    };
    text.chars().map(disguised).collect::<String>().into()
}
