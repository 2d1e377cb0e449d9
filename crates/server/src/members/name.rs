//! The names that members and guests can have, and when one could pass for another (Unicode's UTS 39).

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use chesshall_rules::Side;
use chesshall_text::{is_invisible, one_line, visible};
use chesshall_words::{Language, Message, Worded, message};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_security::skeleton;

use super::{Member, Visitor};
use crate::hall::App;
use crate::problem::Problem;

const LENGTHS: RangeInclusive<usize> = 2..=24;
const LONGEST_OF_A_GUEST: usize = 60;
/// As in Ann Lee, O'Neill, J. Polgár and 马格努斯·卡尔森.
const PUNCTUATION: &str = " -_.'’·・";

/// The hall uses these for those who have no account.
static RESERVED: LazyLock<Vec<Skeletons>> = LazyLock::new(|| {
    let roles =
        ["anonymous", "guest", "bot", "arbiter", "hall"].map(|role| Message::of_family("member-reserved", role));
    let names: Vec<_> = roles.into_iter().chain(Side::BOTH.map(|side| side.message())).collect();
    Language::all().flat_map(|language| names.iter().map(move |name| Skeletons::of(&language.say(name)))).collect()
});

/// Keyboards differ in how they encode an accent, and in how wide their letters are.
fn normalised(typed: &str) -> String {
    one_line(&typed.nfkc().collect::<String>()).nfc().collect()
}

/// The same, but Spanish shortens María to Mª.
fn as_shown(typed: &str) -> String {
    let decomposed = typed.chars().flat_map(|sign| match sign {
        'ª' | 'º' => vec![sign],
        _ => std::iter::once(sign).nfkd().collect(),
    });
    one_line(&decomposed.nfc().collect::<String>()).nfc().collect()
}

/// What a member is looked up and sorted by.
pub(crate) fn handle(name: &str) -> String {
    // Phones type the curly apostrophe, and laptops the straight one.
    visible(&normalised(name)).to_lowercase().replace('’', "'")
}

/// The pattern for `LIKE … ESCAPE '!'` that finds the typed text anywhere in a handle.
pub(crate) fn containing(typed: &str) -> String {
    format!("%{}%", handle(typed).replace('!', "!!").replace('%', "!%").replace('_', "!_"))
}

/// Two names that share either are confusable. It takes both, since `I` looks like `l` and is the capital of `i`.
pub(super) struct Skeletons {
    pub(super) exact: String,
    /// Whatever the letter case.
    pub(super) folded: String,
}

impl Skeletons {
    pub(super) fn of(name: &str) -> Self {
        let folded = skeleton(&handle(name)).collect::<String>().to_lowercase();
        Self { exact: skeleton(&normalised(name)).collect(), folded }
    }
}

/// What a member calls a study, a class or the like.
pub(crate) fn checked_title(typed: &str) -> Result<String, Problem> {
    const LONGEST: usize = 100;
    let title = Some(as_shown(typed)).filter(|title| (1..=LONGEST).contains(&title.chars().count()));
    title.ok_or_else(|| Problem::unprocessable(message!("class-title-length", most = LONGEST)))
}

/// A name that a new member may have, unless it is taken.
pub(super) struct Name(String);

impl Name {
    pub(super) fn checked(typed: &str) -> Result<Self, Problem> {
        let name = as_shown(typed);
        // The invisible ones that are left are joiners, which Persian and Indic names need.
        let fits =
            |&it: &char| it.is_alphanumeric() || is_combining_mark(it) || is_invisible(it) || PUNCTUATION.contains(it);
        let own = Skeletons::of(&name);
        let fault = if let Some(character) = name.chars().find(|character| !fits(character)) {
            message!("member-name-character", character)
        } else if !LENGTHS.contains(&name.chars().count()) {
            message!("member-name-length", fewest = LENGTHS.start(), most = LENGTHS.end())
        } else if !name.starts_with(|first: char| first.is_alphanumeric() && !is_combining_mark(first)) {
            message!("member-name-start")
        } else if RESERVED.iter().any(|reserved| reserved.exact == own.exact || reserved.folded == own.folded) {
            message!("member-name-reserved", name)
        } else {
            return Ok(Self(name));
        };
        Err(Problem::unprocessable(fault))
    }

    pub(super) fn as_str(&self) -> &str {
        &self.0
    }
}

/// A name that somebody has typed for one game or one table.
pub(crate) struct GuestName {
    pub(crate) name: String,
    /// Whether it could pass for that of a member, who is not the one who typed it.
    pub(crate) is_namesake: bool,
}

impl Worded for GuestName {
    fn message(&self) -> Message {
        if self.is_namesake { message!("member-namesake", name = self.name) } else { Message::verbatim(&self.name) }
    }
}

/// On one line with single spaces and no mail address, or `None` if nothing is left of it.
pub(crate) async fn guest_name(
    app: &App,
    visitor: &Visitor,
    typed: Option<&str>,
) -> Result<Option<GuestName>, Problem> {
    let name = one_line(&chesshall_tournament::contact::part(typed.unwrap_or_default()).0);
    if name.chars().count() > LONGEST_OF_A_GUEST {
        return Err(Problem::unprocessable(message!("hall-name-too-long", most = LONGEST_OF_A_GUEST)));
    }
    if name.is_empty() {
        return Ok(None);
    }
    let members = Member::resembling(&app.store, &name).await?;
    let is_namesake = !members.is_empty() && !members.iter().any(|member| visitor.is(member));
    Ok(Some(GuestName { name, is_namesake }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ordinal_sign_is_kept_and_need_not_be_typed_again() {
        let name = Name::checked("Ｊose\u{301} Mª").unwrap();
        assert_eq!((name.as_str(), handle(name.as_str())), ("José Mª", handle("josé ma")));
    }

    #[test]
    fn the_migration_gives_ascii_names_the_skeletons_of_the_library() {
        let name: String = ('0'..='9').chain('A'..='Z').chain('a'..='z').chain(['-', '_']).collect();
        let Skeletons { exact, folded } = Skeletons::of(&name);
        assert_eq!(exact, name.replace('0', "O").replace(['1', 'I'], "l").replace('m', "rn"));
        assert_eq!(folded, name.to_lowercase().replace('0', "o").replace('1', "l").replace('m', "rn"));
    }
}
