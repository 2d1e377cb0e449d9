//! Joins two editors' changes to one comment, so that neither is lost.

use std::collections::BTreeSet;

/// A comment as PGN has it: words, and the arrows and rings of `[%cal]` and `[%csl]`.
#[derive(Default)]
struct Note {
    words: String,
    /// Such as `Ge2e4` and `Rd5`, each with its command.
    shapes: BTreeSet<(&'static str, String)>,
}

const COMMANDS: [&str; 2] = ["[%csl", "[%cal"];

impl Note {
    fn read(comment: &str) -> Self {
        let mut note = Self { words: comment.to_owned(), ..Self::default() };
        for command in COMMANDS {
            while let Some((before, (list, after))) =
                note.words.split_once(command).and_then(|(before, rest)| Some((before, rest.split_once(']')?)))
            {
                note.shapes.extend(
                    list.split([',', ' ']).filter(|shape| !shape.is_empty()).map(|shape| (command, shape.to_owned())),
                );
                note.words = format!("{} {}", before.trim_end(), after.trim_start());
            }
        }
        Self { words: note.words.trim().to_owned(), ..note }
    }

    fn write(&self) -> String {
        let list = |command: &str| {
            let shapes: Vec<_> =
                self.shapes.iter().filter(|shape| shape.0 == command).map(|shape| shape.1.as_str()).collect();
            (!shapes.is_empty()).then(|| format!("{command} {}]", shapes.join(",")))
        };
        let parts: Vec<_> = COMMANDS.into_iter().filter_map(list).chain([self.words.clone()]).collect();
        parts.join(" ").trim().to_owned()
    }
}

/// The comment `present` after an editor who saw `was` has made it `now`. Doing that twice changes nothing more.
pub(super) fn merged(present: &str, was: &str, now: &str) -> String {
    if present == was {
        return now.to_owned();
    }
    let [mut present, was, now] = [present, was, now].map(Note::read);
    present.shapes.retain(|shape| now.shapes.contains(shape) || !was.shapes.contains(shape));
    present.shapes.extend(now.shapes.difference(&was.shapes).cloned());
    if present.words == was.words {
        present.words = now.words;
    } else if now.words != was.words && !present.words.contains(&now.words) {
        present.words = match present.words.contains(&was.words) && !was.words.is_empty() {
            true => present.words.replacen(&was.words, &now.words, 1),
            false => format!("{} {}", present.words, now.words),
        };
    }
    present.write()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neither_editors_words_or_arrows_are_lost() {
        let cases = [
            ("Old", "Old", "New", "New"),
            ("Ann's", "", "Bo's", "Ann's Bo's"),
            ("Ann's", "Old", "", "Ann's"),
            ("Ann's Bo", "Bo", "Bo goes on", "Ann's Bo goes on"),
            ("[%cal Ge2e4] Old", "Old", "New", "[%cal Ge2e4] New"),
            ("[%cal Ge2e4,Rd2d4] Ann's", "[%cal Ge2e4]", "[%csl Yd5]", "[%csl Yd5] [%cal Rd2d4] Ann's"),
        ];
        for (present, was, now, expected) in cases {
            assert_eq!(merged(present, was, now), expected);
            assert_eq!(merged(expected, was, now), expected);
        }
    }
}
