//! Reads `--config`, a TOML file. Its names are the flags of `serve`, and its values become their defaults.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use chesshall_text::toml::{SyntaxError, line_at};
use clap::{Arg, ArgMatches, Command, Parser};
use toml::de::DeValue;

use crate::failure::Failure;
use crate::input;

/// These are relative to the file, since a service has no folder of its own choosing. The flags expand `~`.
const PATHS: [&str; 3] = ["database", "backups", "engine"];

/// The values of each flag, by its long name.
type Settings = BTreeMap<String, Vec<String>>;

#[derive(Debug, thiserror::Error)]
enum FileError {
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    #[error("line {line}: {fault}")]
    Setting { line: usize, fault: Fault },
}

/// None of these repeats a value, which may hold a password.
#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("there is no setting {name:.40}: choose from {}", known.join(", "))]
    Unknown { name: String, known: Vec<String> },
    #[error("{0} is set twice")]
    Twice(String),
    #[error("{0} takes one value: write {0} = \"text\"")]
    Shape(String),
    #[error(
        "{0} has a backslash that TOML reads as a control character: write {0} = 'text', with single quotation marks"
    )]
    Escape(String),
    #[error("{name} is one of {}", choices.join(", "))]
    Choice { name: String, choices: Vec<String> },
    #[error("{name}: {}", std::error::Error::source(refusal).unwrap_or(refusal))]
    Refused { name: String, refusal: clap::Error },
}

/// The command line, with the settings file that it names. With no arguments it is `serve`.
pub(crate) fn parse<Arguments: Parser>() -> Result<Arguments, Failure> {
    let mut words: Vec<OsString> = std::env::args_os().collect();
    words.extend((words.len() == 1).then(|| "serve".into()));
    let command = Arguments::command();
    let mut matches = command.clone().get_matches_from(&words);
    if let Some((path, serve)) = named_file(&matches).zip(command.find_subcommand("serve")) {
        let folder = path.parent().unwrap_or(Path::new(""));
        let settings = read(&input::text(&path)?, serve, folder).map_err(|fault| input::fault(&path, fault))?;
        matches = with_defaults(command, &settings).get_matches_from(&words);
    }
    Arguments::from_arg_matches(&matches).map_err(Failure::unusable)
}

fn named_file(matches: &ArgMatches) -> Option<PathBuf> {
    match matches.subcommand() {
        Some((_, inner)) => named_file(inner),
        None => matches.try_get_one("config").ok()?.cloned(),
    }
}

fn with_defaults(command: Command, settings: &Settings) -> Command {
    let with_default = |flag: Arg| match flag.get_long().and_then(|name| settings.get(name)) {
        Some(values) => flag.default_values(values),
        None => flag,
    };
    command.mut_args(with_default).mut_subcommands(|inner| with_defaults(inner, settings))
}

fn read(text: &str, serve: &Command, folder: &Path) -> Result<Settings, FileError> {
    let mut settings = Settings::new();
    for (key, value) in chesshall_text::toml::parse(text)?.into_inner() {
        let on_its_line = |fault| FileError::Setting { line: line_at(text, key.span().start), fault };
        let flag = flag(key.get_ref(), serve).map_err(on_its_line)?;
        let values = values(flag, value.get_ref(), folder).map_err(on_its_line)?;
        if !values.is_empty() && settings.insert(name(flag), values).is_some() {
            return Err(on_its_line(Fault::Twice(name(flag))));
        }
    }
    Ok(settings)
}

fn name(flag: &Arg) -> String {
    flag.get_long().unwrap_or_default().to_owned()
}

/// A setting goes by the name of its flag or of its environment variable.
fn flag<'a>(key: &str, serve: &'a Command) -> Result<&'a Arg, Fault> {
    let key = key.to_lowercase().replace('_', "-");
    let wanted = key.trim_start_matches("--").trim_start_matches("chesshall-");
    let flags = || serve.get_arguments().filter(|flag| flag.get_long().is_some_and(|long| long != "config"));
    let unknown = || Fault::Unknown { name: wanted.to_owned(), known: flags().map(name).collect() };
    flags().find(|flag| flag.get_long() == Some(wanted)).ok_or_else(unknown)
}

fn values(flag: &Arg, value: &DeValue<'_>, folder: &Path) -> Result<Vec<String>, Fault> {
    let text = match value {
        DeValue::String(text) if text.is_empty() => return Ok(Vec::new()),
        // In "C:\temp\new.db" nobody means a tab and a line end.
        DeValue::String(text) if text.contains(char::is_control) => return Err(Fault::Escape(name(flag))),
        DeValue::String(text) => text.to_string(),
        DeValue::Integer(number) => number.to_string(),
        DeValue::Boolean(holds) => holds.to_string(),
        DeValue::Array(items) if flag.get_value_delimiter().is_some() => {
            let lists = items.iter().map(|item| values(flag, item.get_ref(), folder));
            return Ok(lists.collect::<Result<Vec<_>, _>>()?.concat());
        }
        DeValue::Array(_) | DeValue::Table(_) | DeValue::Float(_) | DeValue::Datetime(_) => {
            return Err(Fault::Shape(name(flag)));
        }
    };
    let text = checked(flag, &text)?;
    let is_relative = PATHS.contains(&name(flag).as_str()) && !text.contains("://") && !text.starts_with('~');
    Ok(vec![if is_relative { folder.join(text).to_string_lossy().into_owned() } else { text }])
}

/// The value as its flag takes it.
fn checked(flag: &Arg, value: &str) -> Result<String, Fault> {
    let name = name(flag);
    let choices: Vec<String> = match flag.get_action().takes_values() {
        true => flag.get_possible_values().iter().map(|choice| choice.get_name().to_owned()).collect(),
        false => vec!["true".to_owned(), "false".to_owned()],
    };
    if choices.is_empty() {
        let alone = Arg::new("value").long(name.clone()).value_parser(flag.get_value_parser().clone());
        let tried = Command::new("").arg(alone.value_delimiter(flag.get_value_delimiter()));
        return match tried.try_get_matches_from(["", &format!("--{name}={value}")]) {
            Ok(_) => Ok(value.to_owned()),
            Err(refusal) => Err(Fault::Refused { name, refusal }),
        };
    }
    let typed = value.to_lowercase();
    let alike =
        [["true", "on", "yes", "1"], ["false", "off", "no", "0"]].into_iter().find(|all| all.contains(&&*typed));
    let is_meant = |choice: &&String| **choice == typed || alike.is_some_and(|all| all.contains(&choice.as_str()));
    choices.iter().find(is_meant).cloned().ok_or(Fault::Choice { name, choices })
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    fn settings(text: &str) -> Result<Settings, FileError> {
        read(text, crate::Arguments::command().find_subcommand("serve").unwrap(), Path::new("etc"))
    }

    #[test]
    fn a_setting_has_the_name_of_its_flag_or_of_its_variable() {
        let clean = "listen = \"80\"\nlan = true\nrate-limit = \"off\"\ndatabase = \"Zürich #1.db\"\n\
                     trusted-proxy = [\"::1\", \"10.0.0.0/8\"]\n";
        let typed = "  Listen = 80 # here\nCHESSHALL_LAN=\"Yes\"\n\nrate_limit = false\ndatabase = 'Zürich #1.db'\n\
                     trusted-proxy = [ # ours\n '::1',\n '10.0.0.0/8',\n]\nbackups = ''\n";
        let wanted = settings(clean).unwrap();
        assert_eq!((wanted.len(), Path::new(&wanted["database"][0])), (5, Path::new("etc/Zürich #1.db")));
        assert_eq!(settings(typed).unwrap(), wanted);
    }

    #[test]
    fn a_password_keeps_its_quotation_mark() {
        assert_eq!(settings(r#"smtp = "smtps://a:b\"c#d\\e@host""#).unwrap()["smtp"], [r#"smtps://a:b"c#d\e@host"#]);
    }

    #[test]
    fn a_fault_is_named_with_its_line_and_without_a_secret() {
        for (line, words) in [
            ("databse = 'postgres://a:secret@db'", "there is no setting databse: choose from listen,"),
            ("smtp = \"smtps://a:secret@host", "Write name = \"text\""),
            ("smtp = smtps://a:secret@host", "Write name = \"text\""),
            ("export CHESSHALL_SMTP=secret", "Write name = \"text\""),
            ("smtp = ['secret']", "write smtp = \"text\""),
            (r#"database = "C:\secret\hall.db""#, "single quotation marks"),
            (r#"database = "C:\temp\new.db""#, "single quotation marks"),
            ("public-url = 'chess.example.org'", "public-url: expected an address that starts with https://"),
            ("rate-limit = 'some'", "rate-limit is one of on, off"),
            ("LAN = false", "lan is set twice"),
        ] {
            let fault = settings(&format!("lan = true\n{line}")).unwrap_err().to_string();
            assert!(fault.starts_with("line 2: ") && fault.contains(words) && !fault.contains("secret"), "{fault}");
        }
    }
}
