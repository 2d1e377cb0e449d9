//! TRF files as other programs keep them during an event.

use chesshall_tournament::event::{Event, Opening};
use chesshall_tournament::{Player, System, Tournament, trf};

/// A file with a player for each card, which starts at the points.
fn file(head: &str, cards: &[&str]) -> String {
    let line =
        |(card, no): (&&str, u32)| format!("001 {no:4}      {:33} {:4}{:29}{card}\n", format!("P{no}"), 2000 - no, "");
    format!("{head}\n{}", cards.iter().zip(1..).map(line).collect::<String>())
}

fn read(head: &str, cards: &[&str]) -> trf::Report {
    trf::read(file(head, cards).as_bytes()).unwrap()
}

fn points(tournament: &Tournament) -> Vec<f64> {
    tournament.players.iter().map(|player| tournament.points(player, 1).into()).collect()
}

const PLAYED: [&str; 5] =
    ["1.0    1     3 w 1", "0.5    2     4 b =", "0.0    3     1 b 0", "0.5    4     2 w =", "1.0    5  0000 - U"];

#[test]
fn a_bye_given_ahead_does_not_make_its_round_paired() {
    for bye in ["U", "+", "F"] {
        let (mut cards, card) = (PLAYED, format!("1.5    4     2 w =  0000 - {bye}"));
        cards[3] = &card;
        let tournament = read("142 5", &cards).tournament;
        assert_eq!(tournament.rounds_paired(), 1);
        assert_eq!(tournament.pair(2).unwrap().to_string(), "2\n5 1\n2 3\n");
    }
}

#[test]
fn an_adjourned_game_has_its_provisional_score_and_an_open_one_has_none() {
    let adjourned = ["0.5    1     2 w ?", "0.5    2     1 b ?", "1.0    3  0000 - U"];
    let report = read("", &adjourned);
    assert_eq!((points(&report.tournament), report.warnings), (vec![0.5, 0.5, 1.0], vec![]));
    let stated = read("162  X 0.0", &adjourned).tournament;
    assert_eq!(points(&stated), [0.0, 0.0, 1.0]);
    for edition in [trf::Edition::Trf16, trf::Edition::Trf26] {
        assert_eq!(trf::read(trf::write(&stated, edition).as_bytes()).unwrap().tournament, stated);
    }
    let report = read("", &["0.0    1     2 w", "0.0    2     1 b", "0.0    3  0000 - U"]);
    assert_eq!((points(&report.tournament), report.warnings), (vec![0.0, 0.0, 1.0], vec![]));
}

#[test]
fn the_next_opponent_counts_in_no_tiebreak() {
    let order = |cards: &[&str], after| {
        let lines = read("202 BH,ARO,BPG", cards).tournament.standings(after);
        lines.iter().map(|line| (line.no, line.tiebreaks.iter().map(|it| it.value.to_string()).collect())).collect()
    };
    let first = ["1.0    1     3 w 1", "1.0    2     4 b 1", "0.0    3     1 b 0", "0.0    4     2 w 0"];
    let paired = first.iter().zip(["2 b", "1 w", "4 w", "3 b"]).map(|(card, next)| format!("{card}     {next}"));
    let paired: Vec<_> = paired.collect();
    let before: Vec<(u32, Vec<String>)> = order(&first, 1);
    assert_eq!(order(&Vec::from_iter(paired.iter().map(String::as_str)), 2), before);
}

#[test]
fn a_system_that_we_do_not_have_is_named() {
    let other = |head: &str| read(head, &PLAYED).other_system;
    for code in ["FIDE_DUBOV", "FIDE_BURSTEIN_BAKU", "FIDE_DUTCH_2017", "CUSTOM_SWISS", "BERGER_ROUNDROBIN_G3", "NEW"] {
        assert_eq!(other(&format!("192 {code}\n092 Swiss")).as_deref(), Some(code));
    }
    assert!(other("092 Individual: Swiss-System (Dubov)").is_some());
    for head in ["192 FIDE_DUTCH_2026_BAKU", "092 Monrad\n192 FIDE_DUTCH", "092 Swiss", "192 BERGER_ROUNDROBIN_G2", ""]
    {
        assert_eq!(other(head), None, "{head}");
    }
}

#[test]
fn the_points_have_their_place_in_the_order_of_the_standings() {
    let order = |head: &str| {
        let tournament = read(head, &PLAYED).tournament;
        assert_eq!(trf::read(trf::write(&tournament, trf::Edition::Trf26).as_bytes()).unwrap().tournament, tournament);
        tournament.standings(1).iter().map(|line| line.no).collect::<Vec<_>>()
    };
    assert_eq!(order("212 PTS,BPG"), [1, 5, 2, 4, 3]);
    assert_eq!(order("202 BPG"), [1, 5, 2, 4, 3]);
    assert_eq!(order("212 BPG,PTS,WON\n202 WIN"), [2, 3, 1, 5, 4]);
}

#[test]
fn a_record_that_would_change_the_result_is_refused_and_not_ignored() {
    let refusal = |text: String| trf::read(text.as_bytes()).err().map(|error| error.to_string());
    assert!(refusal(file("299         -1.0      002 0001", &PLAYED)).unwrap().contains("(299)"));
    let in_order = file("XXC rank", &PLAYED);
    assert!(refusal(in_order.lines().rev().collect::<Vec<_>>().join("\n")).unwrap().contains("XXC rank"));
    assert_eq!(refusal(in_order), None);
}

#[test]
fn what_a_file_can_unfold_to_is_bounded() {
    let warnings = read(&format!("XXC {}\n{}", "x".repeat(9000), "XXC x\n".repeat(1000)), &PLAYED).warnings;
    assert!(
        warnings.len() == 21 && warnings.iter().map(|warning| warning.to_string().len()).sum::<usize>() < 2000,
        "{warnings:?}"
    );
    for lines in [format!("XXP{}\n", " 1".repeat(1000)), "XXZ 1 2 3 4\n".repeat(50_000), "\t".repeat(70_000)] {
        assert!(trf::read(file(&lines, &PLAYED).as_bytes()).is_err());
    }
}

#[test]
fn a_word_is_written_as_its_code_or_not_at_all() {
    let mut tournament = Tournament::new(System::Dutch, 3);
    for (no, title, federation) in [(1, "Woman Grandmaster", "Slovakia"), (2, "Mrs", "Atlantis")] {
        let mut player = Player::new(no, "P", None);
        (player.title, player.federation) = (title.to_owned(), federation.to_owned());
        tournament.players.push(player);
    }
    let players = trf::read(trf::write(&tournament, trf::Edition::Trf26).as_bytes()).unwrap().tournament.players;
    let codes: Vec<_> = players.iter().map(|player| (&*player.title, &*player.federation)).collect();
    assert_eq!(codes, [("WGM", "SVK"), ("", "")]);
}

#[test]
fn an_import_checks_names_as_registration_does() {
    let import = |name: &str| {
        let text = file("142 5", &PLAYED).replace(&format!("{:33}", "P2"), &format!("{name:33}"));
        let opening = Opening::import(&trf::read(text.as_bytes()).unwrap().tournament, Default::default(), 0);
        opening.map(|opening| Event::open(&opening).tournament().players[1].name.clone()).map_err(|why| why.to_string())
    };
    assert_eq!(import("Cy\u{7}\u{202e} Dee <cy@example.org>").as_deref(), Ok("Cy Dee"));
    assert_eq!(import(""), Err("player 2: the name is missing".to_owned()));
}
