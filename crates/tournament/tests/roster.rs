//! Sign-up sheets as people keep them.

use chesshall_tournament::roster::{self, Error};

/// Each player as `name=rating`, and then each line that was left out as `!line`.
fn read(sheet: impl AsRef<[u8]>) -> String {
    let roster = roster::read(sheet.as_ref()).unwrap_or_default();
    let players = roster.entrants.iter().map(|entrant| match entrant.rating {
        Some(rating) => format!("{}={rating}", entrant.name),
        None => entrant.name.clone(),
    });
    players.chain(roster.problems.iter().map(|problem| format!("!{}", problem.line))).collect::<Vec<_>>().join(" / ")
}

fn all_read_as(expected: &str, sheets: &[&str]) {
    let wrong: Vec<_> = sheets.iter().map(|sheet| (sheet, read(sheet))).filter(|(_, got)| got != expected).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn any_separator_header_or_typing_gives_the_same_players() {
    all_read_as(
        "Test, Zoë=1500 / Max Sample / O'Example=2011",
        &[
            "name,rating\n\"Test, Zoë\",1500\nMax Sample,\nO'Example,2011",
            "name,rating\nTest, Zoë,1500\nMax Sample\nO'Example,2011",
            "name, rating\n \"Test, Zoë\", 1500\nMax Sample, unrated\nO'Example, 2011",
            "sep=;\nSpieler;DWZ\nTest, Zoë;1.500\nMax Sample;0\nO'Example;2011,0\n",
            "Players\n\nElo\tPlayer name\n1,500\tTest, Zoë\n-\tMax Sample\nElo\tPlayer name\n2 011\tO'Example\n",
            "Winter open, 2027;;\nPlayer list;;\n;;\nNo.;Full Name;FIDE rating\n1;Test, Zoë;1500\n2;Max Sample;n/a\n3;O'Example;2011\n4;;\n",
            "| Name | Rating |\n|---|---|\n| Test, Zoë | ~1500 |\n| Max Sample | ? |\n| O'Example | 2011P |",
            "Timestamp,Parent name,What is your name?,Team name,Your rating (if any),FIDE ID\n1/2/2027,P,\"Test, Zoë\",T,ca. 1500,7\n1/2/2027,P,Max Sample,T,,\n1/2/2027,P,O'Example,T,2011,12345678",
            "Name,Year,Rating,Notes\n\"Test, Zoë\",2011,1500,\"late\nby train\"\nMax Sample,1999,,\nO'Example,1980,2011,",
            "Name,Birth year,Blitz rating,Rating\n\"Test, Zoë\",2011,1400,1500\nMax Sample,1999,,\nO'Example,1980,2011,",
            "Name;Selo\nTest, Zoë;1500\nMax Sample;\nO'Example;2011",
            "Test, Zoë;1500\nMax Sample;\nO'Example;2011",
            "\"Test, Zoë\",1500\nMax Sample,\nO'Example,2011",
            "1\tTest, Zoë\t1500\n2\tMax Sample\n3\tO'Example\t2011",
            "Test, Zoë, 1500\nMax Sample\nO'Example, 2011",
            "Test, Zoë,1500\nMax Sample,\nO'Example,2011",
            "1. Test, Zoë (1500)\n2. Max Sample\n3) O'Example - 2011",
            "Name        Rating\nTest, Zoe\u{308}   1500\nMax\u{a0}Sample  unrated\nO'Example   2011",
        ],
    );
}

#[test]
fn names_alone_are_enough() {
    all_read_as(
        "Test, Zoë / Sample, Max / Gary Player",
        &[
            "Test, Zoë\nSample, Max\nGary Player",
            "Name\nTest, Zoë\n\nSample, Max\nGary Player\n",
            "Winter open\n\nName\n\"Test, Zoë\"\n\"Sample, Max\"\nGary Player\n",
            "Players:\n- Test, Zoë\n- Sample, Max\n- Gary Player\n",
            "Name;Born\nTest, Zoë;2011\nSample, Max;1999\nGary Player;1980",
        ],
    );
    assert_eq!(read("Winter open sign-up\n\nPlayer 1\nPlayer 2"), "Player 1 / Player 2 / !1");
    assert_eq!(read("Ann Lee, Bo Ray, Cy Fox, Di Orr"), "Ann Lee / Bo Ray / Cy Fox / Di Orr");
}

#[test]
fn two_columns_make_one_name() {
    all_read_as(
        "Zoë Test=1500 / Max Sample",
        &[
            "First name,Last name,Rating\nZoë,Test,1500\nMax,Sample,",
            "first_name,last_name,elo\nZoë,Test,1500\nMax,Sample,",
            "Prénom;Nom;Classement\nZoë;Test;1500\nMax;Sample;",
            "Nombre;Apellidos;Elo\nZoë;Test;1500\nMax;Sample;",
            "Name,Surname,Rating\nZoë,Test,1500\nMax,Sample,",
            "First and last name,Rating\nZoë Test,1500\nMax Sample,",
            "Zoë\tTest\t1500\nMax\tSample\t",
        ],
    );
    assert_eq!(read("Name;Vorname\nTest;Zoë\nSample;"), "Test, Zoë / Sample");
}

#[test]
fn a_bad_line_is_named_and_the_rest_are_kept() {
    assert_eq!(read("Pelaaja;Selo\nAnn;1500\nBo;\nCy;2011"), "Ann=1500 / Bo / Cy=2011 / !1");
    let sheet = "Name,Rating\nAnn,1500\nBo,high\n,1400\nCy,15000\n\"Di,900\nEd,-5\nTotal,4\n";
    assert_eq!(read(sheet), "Ann=1500 / Di=900 / !3 / !4 / !5 / !7 / !8");
}

#[test]
fn namesakes_are_flagged_and_kept() {
    let roster = roster::read("Name\nZoë Test\nMax\nTEST, Zoe".as_bytes()).unwrap();
    assert_eq!(roster.entrants.iter().map(|entrant| entrant.namesake).collect::<Vec<_>>(), [Some(4), None, Some(2)]);
}

#[test]
fn workbooks_and_older_encodings_are_read() {
    assert_eq!(
        read(include_bytes!("data/sheet.xlsx")),
        "Test, Zoë=1500 / Sample Müller / Sample Müller=1320 / O'Example=2011"
    );
    assert_eq!(read(b"Name;Elo\r\nM\xfcller;1500\r\n"), "Müller=1500");
}

#[test]
fn empty_rows_and_far_columns_count_for_nothing() {
    let far = ",".repeat(100);
    assert_eq!(read(format!("Name,Elo\nAnn,1500\n{}", ",\n".repeat(30_000))), "Ann=1500");
    assert_eq!(read(format!("Name,Club{far}Elo\nAnn,North{far}1500\n")), "Ann");
}

#[test]
fn what_is_no_sheet_is_refused() {
    assert_eq!(roster::read(b""), Err(Error::NoPlayers));
    assert_eq!(roster::read(b"Rating,Club\n1500,North\n1400,South"), Err(Error::NoPlayers));
    assert_eq!(roster::read(b"%PDF-1.7\n"), Err(Error::NotASheet));
    assert_eq!(roster::read("Ann\n".repeat(10_000).as_bytes()), Err(Error::TooLarge));
    assert_eq!(roster::read(format!("Name\n{}", "Total\n".repeat(20_000)).as_bytes()), Err(Error::TooLarge));
    assert_eq!(roster::read("Ann ".repeat(20_000).as_bytes()), Err(Error::NotASheet));
    assert!(matches!(roster::read(&include_bytes!("data/sheet.xlsx")[..900]), Err(Error::Workbook(_))));
}

proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config { failure_persistence: None, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]
    #[test]
    fn every_name_read_from_scrambled_text_has_a_letter_or_digit(
        pieces in proptest::collection::vec(proptest::sample::select(&["Name", "Elo", "first", "Zoë", "1500", "1.", ",", ";", "\t", "\"", "\n", " ", "("][..]), 0..40)
    ) {
        let roster = roster::read(pieces.concat().as_bytes()).unwrap_or_default();
        proptest::prop_assert!(roster.entrants.iter().all(|entrant| entrant.name.contains(char::is_alphanumeric)));
    }
}
