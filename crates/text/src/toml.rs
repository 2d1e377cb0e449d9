//! TOML as people type and paste it.

/// What opens a string, and what may close it. Word processors curl the marks.
const QUOTES: [(&str, &[&str]); 7] = [
    ("\"\"\"", &["\"\"\""]),
    ("'''", &["'''"]),
    ("\"", &["\""]),
    ("'", &["'"]),
    ("“", &["”", "\""]),
    ("„", &["“", "”"]),
    ("‘", &["’", "'"]),
];

/// Mends what an editor, a chat or a habit does to TOML, and keeps every line where it was.
///
/// Keys and words become lower case, quoted numbers become numbers, curled quotation marks, no-break spaces and
/// full-width letters become plain, and a Markdown fence goes. The values of the keys in `prose` stay as typed; those in
/// `capitals` become upper case.
///
/// ```
/// let typed = "Title = “My Army”\nSURFACE = 'Grid'\nfiles = \"8\"";
/// assert_eq!(chesshall_text::tidy_toml(typed, &["title"], &[]), "title = \"My Army\"\nsurface = 'grid'\nfiles = 8");
/// ```
pub fn tidy_toml(text: &str, prose: &[&str], capitals: &[&str]) -> String {
    let (mut tidy, mut key, mut rest) = (String::with_capacity(text.len()), String::new(), text);
    let mut list_goes_on = false;
    while let Some(sign) = rest.chars().next() {
        let taken = if let Some((quote, value, length)) = string(rest) {
            let word: String = value.chars().filter_map(plain).collect();
            tidy += &match word.trim().parse::<i64>().ok() {
                _ if prose.contains(&key.as_str()) => [quote, value, quote].concat(),
                _ if capitals.contains(&key.as_str()) => [quote, &word.to_ascii_uppercase(), quote].concat(),
                Some(number) => number.to_string(),
                None => [quote, &word.to_ascii_lowercase(), quote].concat(),
            };
            length
        } else if QUOTES.iter().any(|(open, _)| rest.starts_with(open)) {
            // A string that never closes is the parser's to report.
            return tidy + rest;
        } else if sign == '#' || rest.starts_with("```") {
            rest.find('\n').unwrap_or(rest.len())
        } else {
            if sign == '=' {
                let word = tidy.trim_end().rsplit(|sign: char| !sign.is_alphanumeric() && sign != '_').next();
                key = word.unwrap_or_default().to_owned();
            }
            tidy.extend(plain(sign).map(|sign| sign.to_ascii_lowercase()));
            sign.len_utf8()
        };
        // A key's value ends with its line, unless a list goes on.
        if !sign.is_whitespace() && sign != '#' {
            list_goes_on = tidy.ends_with(['[', ',']);
        } else if sign == '\n' && !list_goes_on {
            key.clear();
        }
        rest = &rest[taken..];
    }
    tidy
}

/// What a sign outside prose stands for, or none if it is invisible.
fn plain(sign: char) -> Option<char> {
    match sign {
        '\u{200b}' | '\u{feff}' => None,
        // Chinese and Japanese keyboards type these.
        'Ａ'..='Ｚ' | 'ａ'..='ｚ' | '０'..='９' | '＝' | '，' => {
            char::from_u32(sign as u32 - ('Ａ' as u32 - 'A' as u32))
        }
        _ if sign.is_whitespace() && !sign.is_ascii() => Some(' '),
        _ => Some(sign),
    }
}

/// The string at the start of the text: its plain mark, its contents, and its whole length.
fn string(text: &str) -> Option<(&'static str, &str, usize)> {
    let (open, closes) = QUOTES.into_iter().find(|(open, _)| text.starts_with(open))?;
    let (inside, mut escaped) = (&text[open.len()..], false);
    for (index, sign) in inside.char_indices() {
        if let Some(close) = closes.iter().find(|close| !escaped && inside[index..].starts_with(**close)) {
            return Some((
                if open.is_ascii() { open } else { "\"" },
                &inside[..index],
                open.len() + index + close.len(),
            ));
        }
        if sign == '\n' && !(open.is_ascii() && open.len() == 3) {
            break;
        }
        escaped = sign == '\\' && !escaped && !open.starts_with('\'');
    }
    None
}
