//! Xiangqi, shogi and makruk as their own players and programs write them.

use chesshall_rules::pgn::{Reader, Record, Score};
use chesshall_rules::{Army, Notation, Position, Side, Variant};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

fn position(name: &str, fen: &str) -> Position {
    let variant = Variant::named(name).unwrap();
    if fen.is_empty() { Position::start(&variant) } else { Position::from_fen(&variant, fen).unwrap() }
}

fn read(file: impl AsRef<[u8]>) -> Record {
    let games: Vec<_> = Reader::new(file.as_ref()).map(|game| game.unwrap_or_else(|error| panic!("{error}"))).collect();
    let [game] = <[Record; 1]>::try_from(games).unwrap();
    game
}

fn movetext(record: &Record) -> String {
    record.to_string().split_once("\n\n").unwrap().1.replace('\n', " ").trim().to_owned()
}

#[test]
fn other_programs_positions_are_read() {
    let cases = [
        ("shogi", "4k4/9/4P4/9/9/9/9/9/4K4 b G2Pr 1", "4k4/9/4P4/9/9/9/9/9/4K4[PPGr] w - - 0 1"),
        ("shogi", "sfen 4k4/9/9/9/9/9/9/9/+p3K4 w - 24", "4k4/9/9/9/9/9/9/9/+p3K4[] b - - 0 12"),
        ("shogi", "4k4/9/9/9/9/9/9/9/4K4 b 10p", "4k4/9/9/9/9/9/9/9/4K4[pppppppppp] w - - 0 1"),
        ("shogi", "4k4/9/9/9/9/9/9/9/4K4[-] b 3 7", "4k4/9/9/9/9/9/9/9/4K4[] b - - 3 7"),
        ("shogi", "4k4/9/9/9/9/9/9/9/4K4/Gp w - - 0 7", "4k4/9/9/9/9/9/9/9/4K4[Gp] w - - 0 7"),
        ("shogi", "4k4/9/9/9/9/9/9/9/4K4 b - - 0 7", "4k4/9/9/9/9/9/9/9/4K4[] b - - 0 7"),
        ("xiangqi", "2e1k2h1/9/9/9/9/9/9/9/9/1HEK5 r - - 2 2", "2b1k2n1/9/9/9/9/9/9/9/9/1NBK5 w - - 2 2"),
        ("makruk", "8/8/8/3k4/8/2K5/8/M~6R b - 16 8 60", "8/8/8/3k4/8/2K5/8/M6R b - 16 8 60"),
    ];
    for (name, theirs, ours) in cases {
        assert_eq!(position(name, theirs).fen(), ours);
    }
    let refused = [
        ("shogi", "4k4/9/9/9/9/9/9/9/4K4 b G2 1"),
        ("shogi", "4k4/9/9/9/9/9/9/9/4K4 b 999P 1"),
        ("chess", "4k3/8/8/8/8/8/8/4K3 r"),
        ("chess", "4k3/8/8/8/8/8/8/Q~3K3 w"),
    ];
    for (name, fen) in refused {
        assert!(Position::from_fen(&Variant::named(name).unwrap(), fen).is_err(), "{fen}");
    }
}

#[test]
fn a_move_is_written_as_its_players_write_it() {
    let soldiers = "3k5/9/2P3P2/2P3P2/2P6/9/9/9/9/4K4 w";
    let golds = "k8/9/9/9/9/9/9/9/3GGG2K b G 1";
    let silvers = "k8/9/9/3S1S3/9/3S1S3/9/9/8K b - 1";
    let cases = [
        ("xiangqi", "", "h3e3", "C2=5 炮二平五"),
        ("xiangqi", "", "c1e3", "E7+5 相七进五"),
        ("xiangqi", "1n1k5/9/9/9/9/9/9/9/9/4K4 b", "b10c8", "H2+3 马２进３"),
        ("xiangqi", "3k5/9/9/9/R8/9/R8/9/9/4K4 w", "a4a2", "R--2 后车退二"),
        ("xiangqi", "3k5/9/9/9/9/9/9/3A5/9/3AK4 w", "d3e2", "A6-5 仕六退五"),
        ("xiangqi", soldiers, "c7b7", "27=8 中七平八"),
        ("xiangqi", soldiers, "g8g9", "13+1 前三进一"),
        ("shogi", "", "c3c4", "P-7f ☗７六歩"),
        ("shogi", golds, "d1e2", "G6i-5h ☗５八金左"),
        ("shogi", golds, "e1e2", "G5i-5h ☗５八金直"),
        ("shogi", golds, "G@e2", "G*5h ☗５八金打"),
        ("shogi", golds, "G@e5", "G*5e ☗５五金"),
        ("shogi", silvers, "f6e5", "S4d-5e ☗５五銀右引"),
        ("shogi", silvers, "d6d7", "S-6c= ☗６三銀不成"),
        ("shogi", "k8/1r7/9/9/9/9/9/1P7/8K w - 1", "b8b2+", "Rx8h+ ☖８八飛成"),
    ];
    for (name, fen, coordinates, written) in cases {
        let position = position(name, fen);
        let own = position.own_spelling(position.parse_move(coordinates).unwrap()).unwrap();
        assert_eq!(format!("{} {}", own.letters, own.characters), written);
    }
}

#[test]
fn whatever_is_written_is_read_as_the_same_move() {
    let mut random = ChaCha8Rng::seed_from_u64(14);
    let starts = [("xiangqi", ""), ("xiangqi", "3k5/9/2P3P2/2P3P2/2P6/4p4/4p4/4p4/4p4/5K3 w"), ("shogi", "")];
    for (name, fen) in starts.into_iter().chain([("shogi", "k8/9/9/9/9/9/9/9/8K b 2R2B4G4S4N 1")]) {
        let mut record = Record::new(position(name, fen));
        let mut position = record.start.clone();
        let mut texts = [String::new(), String::new()];
        while let Some(&next) = position.legal_moves().choose(&mut random).filter(|_| record.main.moves.len() < 100) {
            for legal in position.legal_moves() {
                let own = position.own_spelling(legal).unwrap();
                for text in
                    [own.letters, own.characters].into_iter().chain((name == "shogi").then(|| position.usi(legal)))
                {
                    assert_eq!(position.parse_move(&text), Ok(legal), "{text} in {position:?}");
                }
            }
            let own = position.own_spelling(next).unwrap();
            texts[0] += &format!("{}. {} ", position.move_number(), own.letters);
            texts[1] += &format!("{}.{}\n", position.move_number(), own.characters);
            record.main.moves.push(chesshall_rules::pgn::Node::new(next));
            position.play(next);
        }
        for text in texts {
            let file = format!("[Variant \"{name}\"]\n[FEN \"{}\"]\n\n{text}*", record.start.fen());
            assert_eq!(read(&file).main, record.main, "{file}");
        }
        if let Ok(kif) = record.kif() {
            assert_eq!(read(kif.to_string()).to_string(), record.to_string());
        }
    }
}

#[test]
fn a_game_is_read_in_any_of_its_notations() {
    let xiangqi = [
        "[Variant \"Chinese Chess\"]\n\n1. Che3 Hg8 2. Hg3 Rh10",
        "[Game \"Chinese Chess\"]\n[Format \"ICCS\"]\n\n1. H2-E2 H9-G7 2. H0-G2 I9-H9",
        "[Variant \"xiangqi\"]\n\n1. h2e2 h9g7 2. h0g2 i9h9",
        "[Variant \"xiangqi\"]\n\n1. H3-E3 H10-G8 2. H1-G3 I10-H10",
        "[Red \"A\"]\n\n1. C2.5 N8+7 2. N2+3 R9.8",
        "1. C2=5 h8+7\n2. H2+3 r9=8",
        "1. 炮二平五 马８进７\n2. 馬二進三 車9平8",
    ];
    for file in xiangqi {
        assert_eq!(movetext(&read(file)), "1. Che3 Ng8 2. Ng3 Rh10 *", "{file}");
    }
    for (encoding, file) in
        [(encoding_rs::GBK, xiangqi[6]), (encoding_rs::BIG5, "1. 炮二平五 馬８進７\n2. 傌二進三 車９平８")]
    {
        assert_eq!(movetext(&read(encoding.encode(file).0)), "1. Che3 Ng8 2. Ng3 Rh10 *");
    }
    assert_eq!(read(xiangqi[4]).tag("White"), Some("A"));
    assert_eq!(movetext(&read("[Variant \"xiangqi\"]\n\n1. h2e2 b7e7")), "1. Che3 Cbe8 *");
    let shogi = [
        "1. P-7f P-3d 2. Bx2b+ Sx2b 3. B*4e",
        "[Sente \"A\"]\n\n1. P76 P34 2. Bx22+ Sx22 3. B'45",
        "[Variant \"shogi\"]\n\n1.7g7f 3c3d 2. 8h2b+ 3a2b 3. B*4e",
        "[Variant \"shogi\"]\n\n1. Pc4 Pg6 2. Bxh8=H Sxh8 3. B@f5",
        "[Variant \"shogi\"]\n\n1. ７六歩(77) ３四歩 2. ☗２二角成 同　銀 3. ４五角打",
        "▲７六歩 △３四歩 ▲２二角成 △同　銀\n▲４五角",
    ];
    for file in shogi {
        assert_eq!(movetext(&read(file)), "1. Pc4 Pg6 2. Bxh8=+B Sxh8 3. B@f5 *", "{file}");
    }
}

#[test]
fn a_wrong_move_in_those_notations_says_why() {
    let cases = [
        ("xiangqi", "C3=5", "C3=5: Red has no cannon that can make this move"),
        ("xiangqi", "H3-E3", "H3-E3: there is no piece on h4"),
        ("xiangqi", "h2e2", "h2e2: there is no piece on h2"),
        ("shogi", "7g7e", "7g7e: the pawn on c3 cannot go to c5"),
        ("shogi", "P-7f+", "P-7f+: the pawn does not promote on this move"),
        ("shogi", "G-5h", "G-5h: this could be Gde2 or Gfe2"),
        ("shogi", "同歩", "同歩: there is no move before it whose square 同 could stand for"),
    ];
    for (name, text, reason) in cases {
        assert_eq!(position(name, "").parse_move(text).unwrap_err().to_string(), reason);
    }
}

#[test]
fn a_clubs_copy_of_an_army_keeps_its_notation_but_not_in_war() {
    let copy =
        Army::from_toml(&include_str!("../armies/shogi.toml").replace("name = \"shogi\"", "name = \"ours\"")).unwrap();
    assert_eq!(Variant::home(&copy).unwrap().notation(), Notation::Shogi);
    assert_eq!(Variant::war(&copy, &copy).unwrap().notation(), Notation::Algebraic);
}

const KIF: &str = "# A comment of the program's
開始日時：2026/03/01(日) 10:05
手合割：平手　　
先手：山田
後手：佐藤
手数----指手---------消費時間--
*序
   1 ７六歩(77)   ( 0:03/00:00:03)
   2 ３四歩(33)   ( 0:01/00:00:01)+
   3 ２二角不成(88) ( 0:10/00:00:13)+
*珍しい：不成
   4 同　銀(31)( 0:02/00:00:03)
   5 ４五角打
   6 投了
まで5手で先手の勝ち

変化：3手
   3 ２二角成(88)
   4 同　飛(82)+

変化：4手
   4 同　銀(31)

変化：2手
   2 ８四歩(83)
   3 中断
";

#[test]
fn kif_is_read_and_written_with_its_comments_and_variations() {
    let record = read(KIF);
    assert_eq!(
        movetext(&record),
        "{ 序 } 1. Pc4 Pg6 (1... Pb6) 2. Bxh8 { 珍しい：不成 } (2. Bxh8=+B Rxh8 (2... Sxh8)) 2... Sxh8 3. B@f5 1-0"
    );
    assert_eq!(["White", "Date", "Time"].map(|tag| record.tag(tag).unwrap()), ["山田", "2026.03.01", "10:05:00"]);
    let written = record.kif().unwrap().to_string();
    assert!(written.contains("   4 同　銀(31)\n   5 ４五角打\n   6 投了\nまで5手で先手の勝ち\n"), "{written}");
    let wide: Vec<u8> = format!("\u{feff}{KIF}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [written.into_bytes(), record.kif().unwrap().in_shift_jis(), wide] {
        let again = read(file);
        assert_eq!((again.main, again.score), (record.main.clone(), record.score));
    }
    assert!(Record::new(position("chess", "")).kif().is_err());
}

#[test]
fn kif_has_handicaps_and_endings() {
    let record = read("手合割：二枚落ち\n上手：師\n1 ６二銀(71)\n2 切れ負け");
    assert_eq!(record.start.fen(), "lnsgkgsnl/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL[] b - - 0 1");
    assert_eq!((record.score, record.tag("Termination")), (Score::Won(Side::Black), Some("time forfeit")));
    let written = record.kif().unwrap().to_string();
    assert!(
        written.contains("手合割：二枚落ち\n上手：師\n") && written.ends_with("切れ負け\nまで1手で上手の勝ち\n"),
        "{written}"
    );
    let foul = read("1 ７六歩(77)\n2 ３五歩(33)\n3 反則勝ち");
    assert_eq!(movetext(&foul), "1. Pc4 { 3五歩(33) } 1-0");
    assert_eq!(read("1 ７六歩(77)\n2 持将棋").score, Score::Drawn);
}

#[test]
fn a_bad_game_of_kif_names_its_line_and_the_next_is_read() {
    let file = "先手：甲\n1 ７六歩(77)\n2 ３五歩(33)\n手合割：その他\n1 ３四歩(33)\n先手：乙\n1 ２六歩(27)\n変化：9手\n先手：丙\n1 ２六歩(27)";
    let games: Vec<_> =
        Reader::new(file.as_bytes()).map(|game| game.map_or_else(|it| it.to_string(), |it| movetext(&it))).collect();
    let expected = [
        "game 1, line 3: move 2, 3五歩(33): the pawn on g7 cannot go to g5",
        "game 2, line 4: the handicap その他 is not known, and no diagram shows it",
        "game 3, line 8: this variation has no move before it to replace",
        "1. Ph4 *",
    ];
    assert_eq!(games, expected);
}
