//! Rating lists as federations publish them.

use std::io::{Cursor, Write};

use chesshall_club::rating_list::RatingList;
use serde_json::{Value, json};

const FIDE: &str = "\
ID Number      Name                Fed Sex Tit  WTit OTit  FOA SRtng SGm SK RRtng RGm Rk BRtng BGm BK B-day Flag\r
1000002        Leeds, Zoe          ENG F                       0     0   0                            0000\r
1000001        Lee, Zoë            AUT F   WFM  WFM            2105  3   20 2050  0   20 0     0   0  2004  w\r
";
const XML: &str = "<?xml version=\"1.0\"?>\n<playerslist>
<player><fideid>1000002</fideid><name>Leeds, Zoe</name><country>ENG</country><title/></player>
<player>\n<fideid>1000001</fideid>\n<name>Lee, Zo&#235;</name><country>AUT</country><sex>F</sex><title>WFM</title><rating>2105</rating>
<games>3</games><rapid_rating>2050</rapid_rating><blitz_rating></blitz_rating><birthday>2004</birthday></player></playerslist>";
const SHEET: &str = "List of January\nFIDE id;Surname;First name;Federation;Sex;Title;Rating;Rapid;Born
1000002;Leeds;Zoe;ENG;F;;;;\n1000001;Lee;\"Zoë\";AUT;F;WFM;2.105;2050P;03/04/2004\n";

fn read(bytes: impl AsRef<[u8]>) -> Result<RatingList, String> {
    RatingList::read(Cursor::new(bytes)).map_err(|why| why.to_string())
}

fn zipped(name: &str, text: &str) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(vec![]));
    archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
    archive.write_all(text.as_bytes()).unwrap();
    archive.finish().unwrap().into_inner()
}

fn savings(text: &str) -> [Vec<u8>; 5] {
    let marked = format!("\u{feff}{text}");
    let wide = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    [text.into(), marked.into(), wide, text.chars().map(|letter| letter as u8).collect(), zipped("list.txt", text)]
}

#[test]
fn every_form_and_saving_reads_the_same() {
    let wanted = json!({ "name": "Lee, Zoë", "fide_id": "1000001", "federation": "AUT", "sex": "female", "title": "WFM",
        "rating": 2105, "rapid": 2050, "born": "2004" });
    for (place, file) in [FIDE, XML, SHEET, &SHEET.replace(';', ",")].into_iter().flat_map(savings).enumerate() {
        let list = RatingList::stored(read(file).unwrap().as_stored().to_owned());
        let found = |asked: &str| serde_json::to_value(list.search(asked)).unwrap();
        assert_eq!((list.rows(), &found("ZOE lee")[0], &found("1000001")), (2, &wanted, &json!([wanted])), "{place}");
        assert_eq!((&found("lee")[1]["name"], &found("lee")[1]["rating"]), (&json!("Leeds, Zoe"), &Value::Null));
        assert_eq!([found("eeds"), found("aut"), found(" ,")], [(); 3].map(|()| json!([])));
    }
}

#[test]
fn a_long_list_loses_nobody_between_its_blocks() {
    let rows: String = (1..=70_000).map(|no| format!("{no},\"Player, No {no}\",1500\n")).collect();
    let list = read(format!("Code,Name,Elo\n{rows}")).unwrap();
    assert_eq!((list.rows(), list.search("player").len()), (70_000, 30));
    assert_eq!(list.search("69999")[0].person.national_id, "69999");
}

#[test]
fn a_name_keeps_no_control_character() {
    let list = read("Name,Rating,Club\n\"Lee,\u{8f} Ann\",1500,North\nBo Chan,1400,South\n").unwrap();
    assert_eq!(list.search("ann")[0].person.name, "Lee, Ann");
}

#[test]
fn what_is_no_list_is_refused_with_the_reason() {
    let mut cut = zipped("list.txt", FIDE);
    cut.truncate(cut.len() / 2);
    for (file, words) in [
        (vec![], "No players"),
        (vec![0, 159, 146, 150], "No players"),
        (b"<html><p>Not found</p></html>".into(), "No players"),
        (zipped("[Content_Types].xml", ""), "Save it as CSV"),
        (cut, "Download it again"),
    ] {
        assert!(read(&file).unwrap_err().contains(words), "{words}");
    }
}
