//! Lessons for every army, the reasons of a review, and puzzles.

#[path = "../../rules/tests/generator/random_army.rs"]
mod random_army;

use chesshall_engine::{Engine, Limits};
use chesshall_rules::{Army, Game, Position, RuleBook, Variant};
use chesshall_teaching::lesson::{Course, Stage};
use chesshall_teaching::puzzle::{Finder, Theme, lichess, starter};
use chesshall_teaching::{Explanation, Opening, Verdict, explain, threat};
use rand::SeedableRng;

const FORK: &str = "6k1/pp3ppp/8/3N4/2q5/7P/PP3PP1/R5K1 b";

fn game(name: &str, fen: &str, moves: &str) -> Game {
    let variant = Variant::named(name).unwrap();
    let start = if fen.is_empty() { Position::start(&variant) } else { Position::from_fen(&variant, fen).unwrap() };
    let mut game = Game::new(start, RuleBook::fide());
    moves.split_whitespace().for_each(|text| game.play(game.position().parse_move(text).unwrap()));
    game
}

fn words(text: &str) -> Vec<String> {
    text.split_whitespace().map(str::to_owned).collect()
}

fn must_be_solvable(course: &Course) {
    for (lesson, exercise) in
        course.lessons.iter().flat_map(|lesson| lesson.exercises.iter().map(move |one| (lesson, one)))
    {
        let (first, place) = (exercise.attempt(&[]).unwrap(), format!("{}: {:?}", lesson.id, exercise.start));
        assert!(first.verdict == Verdict::Playing && !first.offered.is_empty(), "{place}");
        assert_eq!(exercise.par().is_none(), lesson.stage == Stage::Games);
        if lesson.stage != Stage::Games {
            assert_eq!(exercise.attempt(&exercise.solution).unwrap().verdict, Verdict::Solved, "{place}");
        }
        for offered in first.offered.iter().take(3) {
            let is_solved = exercise.attempt(std::slice::from_ref(offered)).unwrap().verdict == Verdict::Solved;
            assert!(!is_solved || exercise.par() == Some(1), "{place}");
        }
    }
}

#[test]
fn every_army_has_a_course_that_can_be_solved() {
    let mut faults = Vec::new();
    for army in Army::all_built_in() {
        let course = Course::of(army).unwrap();
        must_be_solvable(&course);
        let count = |id| course.lesson(id).map_or(0, |lesson| lesson.exercises.len());
        let counts =
            ["capture", "defend", "check", "escape", "mate", "arrive", "special", "pawns", "finish"].map(count);
        let expected = match army.name() {
            "chess" => [5, 4, 4, 3, 5, 0, 4, 1, 2],
            "jungle" => [3, 4, 0, 0, 0, 2, 2, 0, 2],
            _ => [counts[0].max(3), 4, 4, 3, 5, counts[5], counts[6], counts[7], counts[8].max(1)],
        };
        faults.extend((counts != expected).then(|| format!("{}: {counts:?}", army.name())));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn so_has_an_army_that_nobody_has_seen() {
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(19);
    let courses: Vec<_> = (0..12).filter_map(|_| Course::of(&random_army::army(&mut random)).ok()).collect();
    assert!(courses.len() > 5);
    courses.iter().for_each(must_be_solvable);
}

#[test]
fn a_wrong_move_in_a_lesson_is_shown_to_be_wrong() {
    let course = Course::of(&Army::built_in("chess").unwrap()).unwrap();
    let reasons = |id| -> Vec<String> {
        let exercises = course.lesson(id).unwrap().exercises.iter();
        let attempts = exercises
            .flat_map(|it| it.attempt(&[]).unwrap().offered.into_iter().map(|one| it.attempt(&[one]).unwrap()));
        attempts.filter_map(|attempt| attempt.why?.code().map(str::to_owned)).collect()
    };
    assert!(reasons("escape").contains(&"lesson-into-check".to_owned()));
    assert!(reasons("defend").iter().all(|code| code == "lesson-piece-lost") && !reasons("defend").is_empty());
    let stars = &course.lesson("piece-r").unwrap().exercises[2];
    assert_eq!([0, 2, 3].map(|more| stars.score(stars.par().unwrap() + more)), [3, 2, 1]);
    assert!(stars.attempt(&words("a1a1")).is_err());
    let pawns = course.lesson("pawns").unwrap().exercises[0].attempt(&words("e2e4")).unwrap();
    assert_eq!((pawns.line.len(), pawns.position.pieces().count()), (2, 16));
}

#[test]
fn a_review_names_what_its_lines_show() {
    let cases = [
        ("chess", "", "f3 e5 g4", "allows Qh4#: is checkmate"),
        ("chess", "", "e4 e5 Nf3 Qh4", "allows Nxh4: takes the unprotected queen"),
        ("chess", "6k1/5ppp/8/8/8/8/r4PPP/3R2K1 w", "h3", "misses Rd8#: is checkmate"),
        ("chess", FORK, "Qc8", "allows Ne7+: forks the king and the queen"),
        ("chess", "3q2k1/pp3p1p/6p1/8/8/6P1/PP3P1P/3Q2K1 w", "Qc2", "misses Qxd8+: takes the unprotected queen"),
        (
            "chess",
            "4k3/pp1q1pp1/7p/8/8/5N1P/PP3PP1/R5K1 b",
            "Qe7",
            "allows Re1: wins the queen, which is pinned to the king",
        ),
        (
            "chess",
            "3r4/pp3pp1/4k2p/8/8/7P/PP3PP1/R5K1 b",
            "Kd5",
            "allows Rd1+: attacks the king, and wins the rook behind it",
        ),
        ("chess", "", "e4 e5 Nf3 Nf6 Nxe5 Nxe4 Qe2 Nf6", "allows Nc6+: uncovers a check, and wins the queen"),
        (
            "chess",
            "r3k2r/1bq2ppp/p1p2n2/1p1P4/3NN3/1P4PP/P1Qb1P2/R3KB1R w",
            "Nxd2",
            "allows Qe5+: forks the king and the knight",
        ),
        (
            "chess",
            "r3kb1r/2qn1p1p/2p1pnp1/3p1b2/p2P4/4PN1P/1P1N1PP1/R1BQKB1R w",
            "b3",
            "misses Rxa4: wins material in the engine’s line: pawn",
        ),
        ("chess", "", "e4 e5 Nf3 Nc6 Bb5", ""),
    ];
    let mut faults = Vec::new();
    for (name, fen, moves, expected) in cases {
        let game = game(name, fen, moves);
        let review = Engine::new(4).review(game.clone(), 1, &Limits::default().nodes(10_000)).remove(0);
        let said = match explain(&review) {
            Some(Explanation::Allows(it)) => format!("allows {}: {}", game.position().san(it.key), it.deed),
            Some(Explanation::Misses(it)) => format!("misses {}: {}", review.position.san(it.key), it.deed),
            None => String::new(),
        };
        faults.extend((said != expected).then(|| format!("{fen} {moves}: {said}")));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_threat_is_named_and_a_calm_position_has_none() {
    let said = |moves| {
        let found = threat(game("chess", "", moves).position(), &mut Engine::new(1), &Limits::default().nodes(10_000));
        found.map(|(position, tactic)| position.san(tactic.key))
    };
    assert_eq!([said("e4 e5 Bc4 Nc6 Qh5"), said("Nf3")], [Some("Qxf7#".to_owned()), None]);
}

#[test]
fn an_opening_is_named_by_its_position_and_only_in_chess() {
    let name = |name, moves| Opening::of(&game(name, "", moves)).map(|opening| (opening.eco, opening.name));
    assert_eq!(name("chess", "Nf3 Nc6 e4 e5 Bb5 h5 a3"), Some(("C60", "Ruy Lopez")));
    assert_eq!(name("chess", "e4 c5"), Some(("B20", "Sicilian Defense")));
    assert_eq!([name("chess", ""), name("crazyhouse", "e4 c5")], [None, None]);
}

#[test]
fn a_blunder_with_one_answer_is_a_puzzle_and_any_mate_solves_it() {
    let find = |fen, played| {
        let game = game("chess", fen, "");
        Finder::default().after(game.position(), game.position().parse_move(played).unwrap())
    };
    let fork = find(FORK, "Qc8").unwrap();
    assert_eq!((&fork.solution[0][..], &fork.solution[2][..], fork.themes[0]), ("d5e7", "e7c8", Theme::Fork));
    assert_eq!(find("", "e4"), None);

    let mate = find("r5k1/5ppp/8/8/8/r7/5PPP/3RR1K1 b", "R8a4").unwrap();
    let verdict = |moves| mate.attempt(game("chess", &mate.fen, "").position().clone(), &words(moves)).unwrap().verdict;
    assert_eq!(
        ["", "d1d8", "e1e8", "h2h3"].map(verdict),
        [Verdict::Playing, Verdict::Solved, Verdict::Solved, Verdict::Failed]
    );
}

#[test]
fn every_starter_puzzle_can_be_solved() {
    for (name, count) in [("chess", 1_000), ("xiangqi", 200), ("shogi", 200)] {
        let own: Vec<_> = starter::offered().filter(|one| one.game == name).collect();
        let numbered = (1..=count).map(|number| starter::named(&format!("{name}-{number}")).unwrap());
        let withdrawn = numbered.filter(|one| own.iter().all(|offered| offered.id != one.id)).count();
        assert!((1..count / 4).contains(&withdrawn), "{name} has {withdrawn} that are not offered");
        let variant = Variant::named(name).unwrap();
        for starter::Starter { id, puzzle, .. } in own {
            let attempt = puzzle.attempt(Position::from_fen(&variant, &puzzle.fen).unwrap(), &puzzle.solution).unwrap();
            assert!(
                attempt.verdict == Verdict::Solved
                    && attempt.line.len() == puzzle.solution.len()
                    && attempt.line.len() % 2 == 1,
                "{id}"
            );
        }
    }
}

#[test]
fn lichess_rows_are_read_with_or_without_a_heading_and_a_bad_one_is_named() {
    let row = "a,6k1/r4ppp/8/8/8/8/5PPP/3R2K1 b - - 0 1,a7a2 d1d8,620,80,90,100,endgame mateIn1 short,,";
    let heading = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags";
    for text in
        [row.to_owned(), format!("{heading}\n\n{row}\n,,,\n"), format!("sep=;\n{heading}\n{row}").replace(',', ";")]
    {
        let [puzzle] = &lichess::read(&text).collect::<Result<Vec<_>, _>>().unwrap()[..] else { panic!("{text}") };
        assert_eq!((&puzzle.last[..], &puzzle.solution, puzzle.rating), ("a7a2", &words("d1d8"), 620));
        assert_eq!(puzzle.themes, [Theme::MateIn1, Theme::Endgame]);
    }
    for rating in ["1660.0", "\"1,660\"", "1.660", "1 660", "1.66E+03"] {
        assert_eq!(lichess::read(&row.replace("620", rating)).next().unwrap().unwrap().rating, 1_660, "{rating}");
    }
    let text = format!("{row}\n{}\n{row}", row.replace("d1d8", "d1e8"));
    let read: Vec<_> = lichess::read(&text).collect();
    assert!(read[0].is_ok() && read[2].is_ok() && read[1].as_ref().unwrap_err().to_string().starts_with("Line 2: "));
}
