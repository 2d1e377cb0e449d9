//! What a game stores of its armies, and what they are called.

use chesshall_rules::army::{ArmyDraft, BuiltIn};
use chesshall_rules::pgn::{Reader, Record};
use chesshall_rules::{Army, Position, Side, Variant};
use chesshall_words::Language;
use serde_json::{Value, json};

/// The built-in armies as the logs of format 1 hold them.
fn format_1(built_in: BuiltIn) -> Value {
    let mut armies = include_str!("data/format-1-armies.jsonl").lines().map(|line| serde_json::from_str(line).unwrap());
    armies.find(|army: &Value| army["name"] == built_in.name()).unwrap()
}

fn of_format_1() -> impl Iterator<Item = BuiltIn> {
    let armies =
        include_str!("data/format-1-armies.jsonl").lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    armies.map(|army| BuiltIn::named(army["name"].as_str().unwrap()).unwrap())
}

fn stored(entry: Value) -> Army {
    serde_json::from_value(entry).unwrap()
}

fn checked(draft: Value) -> Army {
    serde_json::from_value::<ArmyDraft>(draft).unwrap().try_into().unwrap()
}

/// Whether White's piece of one letter may capture Black's of another.
fn takes(white: &Army, hunter: &str, black: &Army, victim: &str) -> bool {
    let variant = Variant::war(white, black).unwrap();
    variant.may_capture(variant.kind(Side::White, hunter).unwrap(), variant.kind(Side::Black, victim).unwrap())
}

#[test]
fn a_built_in_army_is_stored_by_name_and_found_in_old_logs_and_files() {
    for built_in in of_format_1() {
        let entry = json!({"built_in": built_in.name(), "revision": 1});
        assert_eq!(json!(stored(format_1(built_in))), entry);
        assert_eq!(stored(entry).identity(), Some(built_in));
        assert_eq!(checked(format_1(built_in)).identity(), Some(built_in));
    }
    assert!(serde_json::from_value::<Army>(json!({"built_in": "chess", "revision": 999})).is_err());
}

#[test]
fn a_released_revision_never_changes_how_it_plays() {
    let without_words = |mut army: Value| {
        for key in ["title", "about", "origin", "surface"] {
            army[key].take();
        }
        for piece in army["pieces"].as_array_mut().unwrap() {
            piece["name"].take();
            piece["art"].take();
        }
        army.to_string().replace("[\"elephant\"]", "[\"E\"]").replace("[\"rat\"]", "[\"R\"]")
    };
    for built_in in of_format_1() {
        let first = stored(json!({"built_in": built_in.name(), "revision": 1}));
        assert_eq!(without_words(json!(first.draft())), without_words(format_1(built_in)));
    }
}

#[test]
fn a_changed_army_is_a_players_own_and_is_not_checked_again() {
    for army in Army::all_built_in() {
        let own = Army::try_from(ArmyDraft { about: "Mine.".to_owned(), ..army.draft().clone() }).unwrap();
        assert_eq!(own.identity(), None);
        assert_eq!(stored(json!(own)), own);
    }
    let mut untitled = format_1(BuiltIn::Chess);
    untitled["title"] = json!("");
    assert!(Army::try_from(serde_json::from_value::<ArmyDraft>(untitled.clone()).unwrap()).is_err());
    assert_eq!(stored(json!(stored(untitled))).draft().title, "");
}

#[test]
fn exceptions_go_by_letter_whatever_the_animals_are_called() {
    let jungle = BuiltIn::Jungle.army();
    let spanish = Army::try_from(jungle.draft_in(Language::accepted("es"))).unwrap();
    for (one, other) in [(&jungle, &spanish), (&spanish, &jungle), (&spanish, &spanish)] {
        assert!(takes(one, "R", other, "E") && !takes(one, "E", other, "R"));
    }
}

#[test]
fn exceptions_by_name_play_as_they_did() {
    let jungle = BuiltIn::Jungle.army();
    let mut relettered = format_1(BuiltIn::Jungle);
    relettered["pieces"][7]["letter"] = json!("X");
    for old in [stored(relettered.clone()), checked(relettered)] {
        assert!(takes(&jungle, "R", &old, "X") && takes(&old, "R", &old, "X") && takes(&old, "R", &jungle, "E"));
        assert!(!takes(&old, "X", &jungle, "R"));
    }
    // In format 1 a letter there meant nothing, and a mammoth was no elephant.
    let mut mammoths = format_1(BuiltIn::Jungle);
    mammoths["pieces"][7]["name"] = json!("mammoth");
    mammoths["pieces"][7]["never_takes"] = json!(["R"]);
    mammoths["pieces"][0]["also_takes"] = json!([]);
    let old = stored(json!(stored(mammoths)));
    assert!(!takes(&jungle, "R", &old, "E") && takes(&old, "E", &jungle, "R"));
}

#[test]
fn the_english_of_the_built_in_armies_is_that_of_their_files() {
    for army in Army::all_built_in() {
        assert_eq!(&army.draft_in(Language::english()), army.draft());
    }
}

#[test]
fn pieces_have_their_games_names_and_a_players_stay_as_typed() {
    let [spanish, chinese] = ["es", "zh-Hans"].map(Language::accepted);
    let xiangqi = Variant::named("xiangqi").unwrap();
    let generals = Side::BOTH.map(|side| chinese.say(&xiangqi.piece_name(xiangqi.kind(side, "K").unwrap())));
    assert_eq!(generals, ["帅", "将"]);
    let rules: Vec<_> = xiangqi.describe().rules.iter().map(|rule| spanish.say(rule)).collect();
    assert!(
        rules.contains(&"Cada bando mantiene al consejero y al general dentro de su palacio.".to_owned()),
        "{rules:?}"
    );

    let own = Army::try_from(BuiltIn::Chess.army().draft_in(spanish)).unwrap();
    assert_eq!(own.draft_in(chinese), *own.draft());
    assert_eq!(own.home_made_title().as_deref(), Some("Ajedrez (casero)"));
    assert_eq!(BuiltIn::Chess.army().home_made_title(), None);
}

#[test]
fn every_match_up_is_described_in_every_language() {
    for white in Army::all_built_in() {
        let description = Variant::war(white, &BuiltIn::Shogi.army()).unwrap().describe();
        for language in Language::all() {
            let words = language.speaking(|| json!(description)).to_string();
            assert!(!words.contains("{$") && !words.contains("army-"), "{words}");
        }
    }
}

#[test]
fn a_game_of_an_earlier_revision_keeps_its_rules_through_pgn() {
    let first = stored(json!({"built_in": "makruk", "revision": 1}));
    for variant in [Variant::home(&first), Variant::war(&BuiltIn::Makruk.army(), &first)].map(Result::unwrap) {
        let written = Record::new(Position::start(&variant)).to_string();
        assert!(written.contains("makruk\"]"), "other programs know the game by its name: {written}");
        let read = Reader::new(written.as_bytes()).next().unwrap().unwrap();
        assert_eq!(read.start.variant().spec(), variant.spec());
    }
}
