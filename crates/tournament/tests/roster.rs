//! Sign-up sheets as people keep them.

use chesshall_tournament::roster::{self, Error, Roster};

fn parse(sheet: &[u8]) -> Result<Roster, Error> {
    roster::read(sheet, &[])
}

/// Each player as `name=rating`, and then each line that was left out as `!line`.
fn read(sheet: impl AsRef<[u8]>) -> String {
    let roster = parse(sheet.as_ref()).unwrap_or_default();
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
            "Name,Birth year,Blitz rating,Rating\n\"Test, Zoë\",2011,1400,1500\nMax Sample,1999,,\nO'Example,1980,1900,2011",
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
    all_read_as(
        "Ann Lee / Bo Chan / Cy Dee",
        &[
            "Ann Lee, Bo Chan, Cy Dee",
            "\nAnn Lee,Bo Chan,Cy Dee,\n",
            "Ann Lee; Bo Chan; Cy Dee",
            "Ann Lee, Bo Chan and Cy Dee.",
            "Ann Lee <ann@example.org>, \"Bo Chan\" <bo@example.org>, Cy Dee",
            "Ann Lee\nBo Chan (bo@example.org)\nCy Dee <cy@example.org>",
            "Name,Club\nAnn Lee,North\nBo Chan bo@example.org,\nCy Dee <cy@example.org>,South",
        ],
    );
    assert_eq!(read("Ann, Bo, Cy"), "Ann / Bo / Cy");
    assert_eq!(read("Lee, Ann; Chan, Bo"), "Lee, Ann / Chan, Bo");
    assert_eq!(read("Ann Lee 1500, Bo Chan 1400"), "Ann Lee=1500 / Bo Chan=1400");
    assert_eq!(read("Lee, Ann"), "Lee, Ann");
    assert_eq!(read("Ann Lee, 1500"), "Ann Lee=1500");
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
fn the_player_s_name_and_rating_are_told_from_their_like() {
    all_read_as(
        "Ann Lee=1850 / Bo Chan=1420",
        &[
            "Tournament name,Full name,Rating\nOpen,Ann Lee,1850\nOpen,Bo Chan,1420",
            "Ticket name,Class name,Name,Rating\nAdult,5a,Ann Lee,1850\nChild,5b,Bo Chan,1420",
            "Name,Child's name,Rating\nPat Lee,Ann Lee,1850\nSam Chan,Bo Chan,1420",
            "ID,Email,Name,Last modified time,Name2,Rating\n1,anonymous,,1/5/26,Ann Lee,1850\n2,anonymous,,1/5/26,Bo Chan,1420",
            "Buyer first name,Buyer last name,Attendee first name,Attendee last name,Elo\nP,Q,Ann,Lee,1850\nR,S,Bo,Chan,1420",
            "Preferred name,First name,Last name,Lichess name,Rating\nAnnie,Ann,Lee,al,1850\nB,Bo,Chan,bc,1420",
            "Name,Surname,Rating\nAnn Lee,Lee,1850\nBo Chan,Chan,1420",
            "Member,Name,Last round,Rating\nyes,Ann Lee,in,1850\nno,Bo Chan,out,1420",
            "Name,ECF code,ECF rating\nAnn Lee,123456A,1850K\nBo Chan,123457B,1420A",
            "Name,USCF #,USCF expires,USCF\nAnn Lee,12345678,2027-01-31,1850/24\nBo Chan,12345679,2027-02-28,1420P12",
            "Ranking,Name,Peak rating,Rating change,Current rating\n1,Ann Lee,1900,+5,1850\n2,Bo Chan,1500,-3,1420",
            "Name,Rapid,Standard\nAnn Lee,1700,1850\nBo Chan,1300,1420",
            "Name;EloNat;EloInt\nAnn Lee;1800;1850\nBo Chan;1420;0",
            "Name;DWZ\nAnn Lee;1850-45\nBo Chan;1420 - 112",
            "Name,Rating (leave blank if you have no number)\nAnn Lee,1850\nBo Chan,1420",
            "1001,Ann Lee,2011,1850\n1002,Bo Chan,2013,1420",
            "No  Player name    Elo\n 1  Ann Lee       1850\n 2  Bo Chan       1420",
            "Pelaaja;Rating;Club\nAnn Lee;1850;North\nBo Chan;1420;South",
        ],
    );
    all_read_as(
        "Ann Lee / Bo Chan",
        &[
            "Order #,Name\n1001,Ann Lee\n1002,Bo Chan",
            "Name,Postcode\nAnn Lee,2000\nBo Chan,1432",
            "Name,Grade,Level\nAnn Lee,5,3\nBo Chan,11,beginner",
            "Name,FIDE\nAnn Lee,99000001\nBo Chan,99000002",
            "Name;DWZ\nAnn Lee;Restp.\nBo Chan;-----",
            "Ann Lee,2011\nBo Chan,2013",
        ],
    );
    assert_eq!(read("Name,Rating\nAnn,1400-1600\nBo,U1600\nCy,5k"), "!2 / !3 / !4");
    assert_eq!(read("Name,Rating\nAnn Player,no rating\nCy,1500"), "Ann Player / Cy=1500");
    assert_eq!(read("Name,Club\nAnn Player,North School\nCy,South"), "Ann Player / Cy");
    assert_eq!(read("Ann Player,no rating\nCy,1500"), "Ann Player / Cy=1500");
}

#[test]
fn no_part_of_a_name_is_lost() {
    for (sheet, name) in [
        ("First name,Middle name,Last name,Suffix\nAnn,Xena,Lee,Jr.", "Ann Xena Lee Jr."),
        ("Voornaam;Tussenvoegsel;Achternaam\nAnn;van der;Els", "Ann van der Els"),
        ("Achternaam;Tussenvoegsel;Voornaam\nEls;van der;Ann", "Els, Ann van der"),
        ("Nombre;Primer apellido;Segundo apellido\nAna;Sol;Mar", "Ana Sol Mar"),
        ("Vorname;Zweiter Vorname;Nachname\nAnn;Xena;Lee", "Ann Xena Lee"),
        ("Nombre;Apellido 1;Apellido 2\nAna;Sol;Mar", "Ana Sol Mar"),
        ("Фамилия;Имя;Отчество\nЛес;Анна;Ивановна", "Лес, Анна Ивановна"),
        ("Prefix,Name (First),Name (Last)\nMs,Ann,Lee", "Ann Lee"),
    ] {
        assert_eq!(read(sheet), name);
    }
}

#[test]
fn lists_of_fide_and_of_other_programs_are_read_with_codes_for_their_words() {
    for sheet in [
        "ID Number      Name                 Fed Sex Tit  WTit OTit  FOA SRtng SGm SK RRtng RGm Rk B-day Flag\n\
         99000001       Lee, Ann             AUT F   FM                  2310  0   20 2280  0   20 1990\n",
        "ID Number      Name                 Fed Sex Tit  WTit OTit  FOA JAN27 Gms K  B-day Flag\n\
         99000001       Lee, Ann             AUT F   FM   WIM            2310  0   20 1990  w\n",
        "Nr;Name;Titel;EloInt;Fed;KlubNr;FideIdent\n1;Lee, Ann;FM;2310;AUT;7;99000001",
        "No.\t\tName\tFideID\tFED\tRtgI\n1\tFM\tLee, Ann\t99000001\tAUT\t2310",
        "Name;Title;Country;Rating;FIDE no.\nLee, Ann;FIDE Master;Österreich;2310;99000001",
        "Name;Title;Country code;Rating;ID FIDE\nLee, Ann;f;at;2310;99000001",
    ] {
        let ann = parse(sheet.as_bytes()).unwrap().entrants.remove(0);
        let read = (&*ann.name, ann.rating, &*ann.title, &*ann.federation, &*ann.fide_id);
        assert_eq!(read, ("Lee, Ann", Some(2310), "FM", "AUT", "99000001"), "{sheet}");
    }
}

#[test]
fn each_column_is_accounted_for_and_can_be_chosen() {
    let sheet =
        b"Name,Strongest,Mentor,Mail\nAnn Lee,1850,Pat Orr,ann@example..org\nBo Chan,1420,Sam Fox,Bo <bo@example.org>";
    let with =
        |choices: &[&str]| roster::read(sheet, &choices.iter().map(|text| text.parse().unwrap()).collect::<Vec<_>>());
    let roles = |roster: &Roster| {
        let role = |column: &roster::Column| format!("{}{}", column.role, if column.unsure { "?" } else { "" });
        roster.columns.iter().map(role).collect::<Vec<_>>().join(" ")
    };
    let guessed = with(&[]).unwrap();
    assert_eq!(roles(&guessed), "name unused? unused email");
    let [ann, bo] = &guessed.entrants[..] else { panic!("{guessed:?}") };
    assert_eq!((&*ann.email, ann.bad_email.is_some(), &*bo.email), ("", true, "bo@example.org"));
    let chosen = with(&["strongest=rating", "3=name"]).unwrap();
    assert_eq!(roles(&chosen), "unused rating name email");
    assert_eq!((&*chosen.entrants[0].name, chosen.entrants[0].rating), ("Pat Orr", Some(1850)));
    assert_eq!(with(&["9=name"]), Err(Error::NoSuchColumn("9".to_owned())));
    assert_eq!(roles(&parse(b"Ann Lee;North End;1850\nBo Chan;South End;1420").unwrap()), "name? unused rating?");
}

/// A workbook whose sheets all name one part.
fn workbook(sheets: usize, cells: &str, string: &str, styles: &str) -> Vec<u8> {
    const KIND: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let relation = |kind, to| {
        format!(r#"<Relationships><Relationship Id="r" Type="{KIND}/{kind}" Target="{to}"/></Relationships>"#)
    };
    let sheets: String = (1..=sheets).map(|no| format!(r#"<sheet name="S{no}" r:id="r"/>"#)).collect();
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(vec![]));
    for (name, part) in [
        ("_rels/.rels", relation("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", relation("worksheet", "worksheets/one.xml")),
        ("xl/workbook.xml", format!("<workbook><sheets>{sheets}</sheets></workbook>")),
        ("xl/worksheets/one.xml", format!("<worksheet><sheetData>{cells}</sheetData></worksheet>")),
        ("xl/sharedStrings.xml", format!("<sst><si><t>{string}</t></si></sst>")),
        ("xl/styles.xml", format!("<styleSheet>{styles}</styleSheet>")),
    ] {
        let stored = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
        archive.start_file(name, stored).unwrap();
        std::io::Write::write_all(&mut archive, part.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn a_workbook_is_bounded_as_a_whole() {
    let row = r#"<row><c t="s"><v>0</v></c></row>"#;
    let padded = format!("A{}nn", " ".repeat(100_000));
    assert_eq!(parse(&workbook(3, row, "Ann", "")).unwrap().sheet.as_deref(), Some("S1"));
    assert!(parse(&workbook(1, &row.repeat(3), &padded, "")).is_ok());
    assert_eq!(parse(&workbook(40, &row.repeat(3), &padded, "")), Err(Error::TooLarge));
    assert_eq!(parse(&workbook(1, &row.repeat(100), &padded, "")), Err(Error::TooLarge));
    let font = format!(r#"<fonts><font><name val="{padded}"/></font></fonts>"#);
    let styles = format!("{font}<cellXfs>{}</cellXfs>", r#"<xf fontId="0"/>"#.repeat(1000));
    assert!(parse(&workbook(1, row, "Ann", &styles)).unwrap_err().to_string().contains("too many styles"));
}

#[test]
fn a_bad_line_is_named_and_the_rest_are_kept() {
    assert_eq!(read("Pelaaja;Vahvuus\nAnn;1500\nBo;\nCy;2011"), "Ann=1500 / Bo / Cy=2011 / !1");
    let sheet = "Name,Rating\nAnn,1500\nBo,high\n,1400\nCy,15000\n\"Di,900\nEd,-5\nTotal,4\n";
    assert_eq!(read(sheet), "Ann=1500 / Di=900 / !3 / !4 / !5 / !7 / !8");
}

#[test]
fn namesakes_are_flagged_and_kept() {
    let roster = parse("Name\nZoë Test\nMax\nTEST, Zoe".as_bytes()).unwrap();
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
    assert_eq!(parse(b""), Err(Error::NoPlayers));
    assert_eq!(parse(b"Rating,Club\n1500,North\n1400,South").unwrap().entrants, []);
    assert_eq!(parse(b"%PDF-1.7\n"), Err(Error::NotASheet));
    assert_eq!(parse("Ann\n".repeat(10_000).as_bytes()), Err(Error::TooLarge));
    assert_eq!(parse(format!("Name\n{}", "Total\n".repeat(20_000)).as_bytes()), Err(Error::TooLarge));
    assert_eq!(parse("Ann ".repeat(20_000).as_bytes()), Err(Error::NotASheet));
    assert!(matches!(parse(&include_bytes!("data/sheet.xlsx")[..900]), Err(Error::Workbook(_))));
}

proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config { failure_persistence: None, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]
    #[test]
    fn every_name_read_from_scrambled_text_has_a_letter_or_digit(
        pieces in proptest::collection::vec(proptest::sample::select(&["Name", "Elo", "first", "Zoë", "1500", "1.", ",", ";", "\t", "\"", "\n", " ", "("][..]), 0..40)
    ) {
        let roster = parse(pieces.concat().as_bytes()).unwrap_or_default();
        proptest::prop_assert!(roster.entrants.iter().all(|entrant| entrant.name.contains(char::is_alphanumeric)));
    }
}

#[test]
fn private_data_is_taken_out_of_a_name_or_flagged() {
    for private in ["07700 900123", "+44 20 7946 0958", "tel: 555-0123", "12/03/2014", "(2014-03-12)", "12 March 2014"]
    {
        all_read_as(
            "Al Bee / Di Fox / Cy Dee",
            &[&format!("Al Bee\nDi Fox {private}\nCy Dee"), &format!("Name;Elo\nAl Bee;\nDi Fox {private};\nCy Dee;")],
        );
    }
    all_read_as("Di Fox=1500", &["Di Fox 07700 900123 1500", "Di Fox 1500 07700 900123", "Di Fox 12/03/2014 1500"]);
    let list = "Year 7\nAnn Lee 7B\nCy Dee (Year 9)\nYear 8:\nPlayer 12\nPlayer 1000 1500";
    assert_eq!(read(list), "Ann Lee 7B / Cy Dee (Year 9) / Player 12 / Player 1000=1500 / !1 / !4");
    let flags: Vec<_> = parse(list.as_bytes()).unwrap().entrants.iter().map(|entrant| entrant.doubtful_name).collect();
    assert_eq!(flags, [true, true, false, false]);
}

/// The date of birth of each player under this heading, and the date that the column asks about.
fn births(heading: &str, dates: &[&str], choices: &[&str]) -> (String, Option<String>) {
    let rows: String = dates.iter().map(|date| format!("Ann Lee;{date}\n")).collect();
    let choices: Vec<_> = choices.iter().map(|text| text.parse().unwrap()).collect();
    let roster = roster::read(format!("Name;{heading}\n{rows}").as_bytes(), &choices).unwrap();
    let born = |entrant: &roster::Entrant| match (entrant.born, &entrant.bad_born) {
        (Some(born), _) => born.to_string(),
        (None, bad) => if bad.is_some() { "!" } else { "-" }.to_owned(),
    };
    (roster.entrants.iter().map(born).collect::<Vec<_>>().join(" "), roster.columns[1].ambiguous_date.clone())
}

#[test]
fn dates_of_birth_are_read_as_people_type_them() {
    for date in [
        "2015-03-24",
        "2015/3/24",
        "24.03.2015",
        "3/24/15",
        "24 March 2015",
        "Mar 24th, 2015",
        "24-Mar-15",
        "24 de marzo de 2015",
        "2015年3月24日",
        "20150324",
        "24032015",
        "2015-03-24T00:00:00",
        "3/24/2015 0:00",
    ] {
        assert_eq!(births("Date of birth", &[date], &[]), ("2015-03-24".to_owned(), None), "{date}");
    }
    for heading in ["D.O.B.", "B-day", "Born", "Fecha de nacimiento", "Geburtsjahr", "出生日期"] {
        let dates = ["1958", "2015/00/00", "03/2015", "n/a", "0000", "31/02/2015", "eleven", "24/12/58"];
        assert_eq!(births(heading, &dates, &[]).0, "1958 2015 2015 - - ! ! 1958-12-24", "{heading}");
    }
    assert_eq!(births("Born", &["1.990", "2 015", "3.500"], &[]).0, "1990 2015 !");
    assert_eq!(births("Parent's date of birth", &["1980"], &[]).0, "-");
}

#[test]
fn an_ambiguous_date_is_settled_by_its_column_or_asked_about() {
    let settled = |dates: &str| (dates.to_owned(), None);
    let asked = |dates: &str| (dates.to_owned(), Some("03/04/2015".to_owned()));
    assert_eq!(births("DOB", &["03/04/2015", "25/12/2014"], &[]), settled("2015-04-03 2014-12-25"));
    assert_eq!(births("DOB", &["03/04/2015", "12/25/2014"], &[]), settled("2015-03-04 2014-12-25"));
    assert_eq!(births("DOB (mm/dd/yyyy)", &["03/04/2015"], &[]), settled("2015-03-04"));
    assert_eq!(births("DOB", &["03/04/2015", "05/05/2014"], &[]), asked("2015 2014-05-05"));
    assert_eq!(births("DOB", &["03/04/2015", "25/12/2014", "12/26/2014"], &[]), asked("2015 2014-12-25 2014-12-26"));
    assert_eq!(births("DOB (mm/dd/yyyy)", &["03/04/2015", "25/12/2014"], &[]), asked("2015 2014-12-25"));
    assert_eq!(births("DOB", &["03/04/2015"], &["2=born-day-first"]), settled("2015-04-03"));
    assert_eq!(births("Party", &["03/04/2015"], &["2=born-month-first"]), settled("2015-03-04"));
}

#[test]
fn sex_national_id_and_section_are_read() {
    for sheet in [
        "Name,Gender,ECF code,Section,Age group\nAnn Lee,F,123456A,Open,U12\nBo Chan,M,123457B,Minor,U10",
        "Name,Boy/Girl,Group,National ID,Section\nAnn Lee,girl,x,123456A,Open\nBo Chan,B,y,123457B,Minor",
        "Nombre;Sexo;Licencia;Categoría\nAnn Lee;M;123456A;Open\nBo Chan;H;123457B;Minor",
        "Naam;Geslacht;Relatienummer;Groep\nAnn Lee;V;123456A;Open\nBo Chan;M;123457B;Minor",
        "姓名,性别,会员号,组别\nAnn Lee,女,123456A,Open\nBo Chan,男,123457B,Minor",
    ] {
        let entrants = parse(sheet.as_bytes()).unwrap().entrants;
        let line = |one: &roster::Entrant| format!("{:?} {} {}", one.sex, one.national_id, one.section);
        let read: Vec<_> = entrants.iter().map(line).collect();
        assert_eq!(read, ["Some(Female) 123456A Open", "Some(Male) 123457B Minor"], "{sheet}");
    }
    let bare = parse(b"Ann Lee;f;24/03/2015\nBo Chan;m;01/02/2014").unwrap();
    assert_eq!(bare.entrants[1].born, "2014-02-01".parse().ok());
    assert!(bare.entrants[1].sex.is_some() && bare.columns[1].unsure && bare.columns[2].unsure);
}
