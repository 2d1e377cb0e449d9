//! Armies that use every part of the format, in combinations that nobody would design.

use std::fmt::Write;

use chesshall_rules::Army;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

pub(crate) fn army(random: &mut ChaCha8Rng) -> Army {
    std::iter::repeat_with(|| Army::from_toml(&file(random))).flatten().next().unwrap()
}

fn pick(random: &mut ChaCha8Rng, choices: &[&'static str]) -> &'static str {
    choices.choose(random).unwrap()
}

fn square(file: u8, rank: u8) -> String {
    format!("\"{}{rank}\"", char::from(b'a' + file))
}

fn file(random: &mut ChaCha8Rng) -> String {
    let (files, ranks) =
        *[(5, 6), (6, 6), (7, 9), (8, 8), (8, 8), (9, 10), (10, 8), (16, 8), (8, 16), (11, 11)].choose(random).unwrap();
    let (royal, den, lakes) = (random.random_bool(0.85), random.random_bool(0.25), random.random_bool(0.3));
    let ways = [
        (royal, "'checkmate',"),
        (den, "'den',"),
        (random.random_bool(0.08), "'far-rank',"),
        (!royal || random.random(), "'no-moves'"),
    ];
    let mut text = format!(
        "name = 'random'\ntitle = 'Random \"army\" \\ {{'\nfiles = {files}\nranks = {ranks}\nblack = '{}'\nloses_by = [{}]\npasses = {}\ndrops = {}\ncaptures = '{}'\n",
        pick(random, &["mirrored", "turned"]),
        ways.iter().filter(|way| way.0).map(|way| way.1).collect::<String>(),
        royal && random.random_bool(0.1),
        random.random_bool(0.4),
        pick(random, &["any", "any", "any", "equal-or-lower", "lower"]),
    );
    writeln!(text, "[zones]\npalace = ['b1-e3']\nriver = {}", ranks / 2).unwrap();
    text += if den { "den = ['b1']\ntraps = ['a1', 'b2', 'c3']\n" } else { "" };
    text += if lakes { "lakes = ['b4-c4', 'e3-e5']\n" } else { "" };

    let castles = royal && random.random_bool(0.4);
    let mut free: Vec<(u8, u8)> = (1..=3).flat_map(|rank| (0..files).map(move |file| (file, rank))).collect();
    free.retain(|&(file, rank)| rank > 1 || (!castles && file != 1 && file != 3));
    free.shuffle(random);
    let mut start = |count: usize| {
        free.drain(..count.min(free.len())).map(|(file, rank)| square(file, rank) + ",").collect::<String>()
    };
    let mut piece = |random: &mut ChaCha8Rng, letter: &str, start: &str, extra: &str| {
        let (rank, power) =
            (random.random_range(1..=6), pick(random, &["", "", "power = 1", "power = 2\nnever_takes = ['A']"]));
        writeln!(
            text,
            "[[pieces]]\nletter = '{letter}'\nname = '{letter}'\nrank = {rank}\nstart = [{start}]\n{power}\n{extra}"
        )
        .unwrap();
    };
    let region = |random: &mut ChaCha8Rng| {
        pick(random, &["", "", "", "", "", "stays_in = 'own-bank'", if lakes { "stays_in = 'land'" } else { "" }])
    };
    if royal {
        let extra = pick(
            random,
            &["", "", "{ type = 'slide', by = [0, 1], only = 'check' }", "{ type = 'walk', by = [1, 2] }"],
        );
        let rule = match castles {
            true => pick(
                random,
                &["castling = { with = 'X', squares = 2 }", "castling = { with = 'X', squares = 3, long = 2 }"],
            ),
            false => pick(random, &["", "", "", "stays_in = 'palace'", "stays_in = 'palace'", "wins_on = 'far-rank'"]),
        };
        let second = if !castles && !den && random.random_bool(0.2) { square(1, 1) } else { String::new() };
        let moves = format!("moves = [{{ type = 'leap', by = [0, 1] }}, {{ type = 'leap', by = [1, 1] }}, {extra}]");
        piece(random, "K", &format!("{},{second}", square(3, 1)), &format!("royal = true\n{rule}\n{moves}"));
    }
    let corners = if castles { format!("{},{}", square(0, 1), square(files - 1, 1)) } else { start(2) };
    for (letter, start) in [("X", corners), ("A", start(2)), ("B", start(1)), ("+B", String::new()), ("O", start(1))] {
        let rules: String = (0..random.random_range(1..=3)).map(|_| move_rule(random, lakes)).collect();
        let promotion = match letter {
            "B" => "promotion = { to = ['+B'], ranks = 2, optional = true }",
            "O" => pick(random, &["", "promotion = { to = ['A', 'X'], ranks = 2 }", "no_drop_mate = true"]),
            _ => "",
        };
        let spares = rules.contains("hop") && random.random_bool(0.5);
        let goal = if random.random_bool(0.02) { "wins_on = 'throne'" } else { "" };
        let extra = format!("moves = [{rules}]\n{promotion}\n{}\nspares_hoppers = {spares}\n{goal}", region(random));
        piece(random, letter, &start, &extra);
    }
    let odd_move = if random.random_bool(0.3) { move_rule(random, lakes) } else { String::new() };
    let diagonal = random.random_bool(0.25);
    let (ahead, aside) = if diagonal { ("capture", "move") } else { ("move", "capture") };
    let pawn = format!(
        "moves = [{odd_move} {{ type = 'leap', by = [0, 1], mirror = 'none', only = '{ahead}' }}, \
         {{ type = 'leap', by = [1, 1], mirror = 'sideways', only = '{aside}' }}]\n\
         double_step_diagonal = {diagonal}\nno_first_rank_drop = {diagonal}\n\
         double_step = {}\nen_passant = {}\none_per_file = {}\nno_drop_mate = true\n\
         promotion = {{ to = ['A', 'B'], from_captured = {}, optional = {} }}",
        random.random_range(2..=3),
        random.random_bool(0.8),
        random.random_bool(0.5),
        random.random_bool(0.5),
        random.random_bool(0.2),
    );
    piece(random, "P", &start(5), &pawn);
    text
}

fn move_rule(random: &mut ChaCha8Rng, lakes: bool) -> String {
    let travel = pick(
        random,
        &["leap", "leap", "walk", "slide", "slide", "hop", "short-hop", if lakes { "lake-jump" } else { "hop" }],
    );
    let longest = match travel {
        "leap" | "walk" => 3,
        "slide" if random.random_bool(0.25) => 2,
        _ => 1,
    };
    let by = [random.random_range(0..=longest), random.random_range(1..=longest)];
    let range =
        if matches!(travel, "slide" | "hop") { pick(random, &["", "", ", range = 2", ", range = 4"]) } else { "" };
    format!(
        "{{ type = '{travel}', by = {by:?}, mirror = '{}'{range}{}{} }},",
        pick(random, &["all", "all", "all", "sideways", "none"]),
        pick(random, &["", "", "", ", only = 'move'", ", only = 'capture'"]),
        pick(
            random,
            &["", "", "", "", "", "", "", ", from = 'far-bank'", ", from = 'palace'", ", palace_lines = true"]
        ),
    )
}
