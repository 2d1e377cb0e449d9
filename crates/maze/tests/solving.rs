//! Known pars, budgets that run out, and generated puzzles.

use chesshall_maze::{Action, Budget, Difficulty, Game, Maze, Piece, Solution, Turn, Version, generate};

fn game(rules: &str, board: &str) -> Game {
    Game::new(format!("rules: {rules}\n{}", board.replace('/', "\n")).parse().unwrap())
}

fn solves(game: &Game, route: &[Turn]) -> bool {
    let mut game = game.clone();
    route.iter().all(|turn| game.play(&turn.to_string()).is_ok()) && game.is_solved()
}

fn check_pars(table: &str, budget: Budget) {
    for line in table.lines().skip(1) {
        let [rules, par, board] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let game = game(rules, board);
        match game.solve(budget) {
            Solution::Proven(route) => assert!(route.len().to_string() == par && solves(&game, &route), "{line}"),
            other => assert_eq!((other, par), (Solution::NoWay, "none"), "{line}"),
        }
    }
}

#[test]
fn known_pars() {
    check_pars(include_str!("data/pars.tsv"), Budget::DEFAULT);
}

#[test]
fn mazes_of_millions_of_positions_take_a_sliver_of_the_budget() {
    check_pars(include_str!("data/hard.tsv"), Budget::of_steps(500_000));
}

#[test]
fn a_spent_budget_gives_a_route_and_a_bound_on_either_side_of_par() {
    let game = game("1.8", "..$#.~../#.#.~.~$/....^.../.#~....$/....~..#/..~.#..#/......../..~#.#..");
    let Solution::Unproven { at_least, best: Some(route) } = game.solve(Budget::of_steps(100)) else { panic!() };
    assert!(at_least <= 12 && route.len() >= 12 && solves(&game, &route));
}

#[test]
fn thirty_two_gold_get_a_route_and_progress_is_reported() {
    let game = game("1.9", "$.$#$.$./.$.$.$~$/$.$.$.$./.$^$.$.$/$.$.$#$./.$.$.$.$/$.$o$.$./.$.$.$.$");
    let mut reports = Vec::new();
    let solution = game.solve_with_progress(Budget::of_steps(3_000_000), |progress| reports.push(progress.steps));
    assert!(solves(&game, solution.route().unwrap()));
    assert!(!reports.is_empty() && reports.is_sorted());
}

#[test]
fn a_miner_digs_through_the_largest_board() {
    let solid = format!("{0}./{1}.{0}", "#".repeat(15), format!("{}/", "#".repeat(16)).repeat(14));
    assert_eq!(game("1.1", &solid).solve(Budget::of_steps(100_000)).route().unwrap().len(), 2 * 30 - 1);
}

#[test]
fn a_piece_that_waits_on_the_goal_must_land_again() {
    let mut game = game("1.6", "..../..../..../.$..");
    for turn in ["B@", "Bd4", "K@", "Kb1"] {
        game.play(turn).unwrap();
    }
    assert!(!game.is_solved());
    assert_eq!(game.solve(Budget::DEFAULT).route().unwrap().len(), 2);
}

#[test]
fn generated_puzzles_survive_their_file_and_have_the_par_that_they_claim() {
    for &version in Version::ALL {
        let pars = Difficulty::ALL.iter().map(|&difficulty| {
            let puzzle = generate(version, difficulty, 1);
            assert_eq!(puzzle.maze.to_string().parse::<Maze>().unwrap(), puzzle.maze);
            let game = Game::new(puzzle.maze);
            assert!(solves(&game, &puzzle.route));
            assert!(
                matches!(game.solve(Budget::DEFAULT), Solution::Proven(route) if route.len() == puzzle.route.len())
            );
            puzzle.route.len()
        });
        assert!([3].into_iter().chain(pars).is_sorted_by(|easier, harder| easier < harder), "{version}");
    }
}

#[test]
fn harder_puzzles_use_the_feature_of_their_version() {
    for (&version, seed) in Version::ALL.iter().flat_map(|version| [(version, 1), (version, 2)]) {
        let puzzle = generate(version, Difficulty::Medium, seed);
        let uses = |test: &dyn Fn(&Turn) -> bool| puzzle.route.iter().any(test);
        let used = match version.name() {
            "1.1" => uses(&|turn| matches!(turn.landing(), Some((Piece::Bard | Piece::Miner, _)))),
            "1.4" => uses(&|turn| turn.action() == Action::Place),
            "1.5" => puzzle.maze.to_string().contains('$'),
            "1.6" => puzzle.route.iter().filter(|turn| turn.action() == Action::Place).count() > 1,
            "1.91" | "1.92" | "1.93" => uses(&|turn| turn.action() == Action::Switch),
            _ => uses(&|turn| matches!(turn.action(), Action::Combo(_))),
        };
        assert!(used, "{}", puzzle.maze);
    }
}

/// People share seeds, so a change that moves this belongs in the release notes.
#[test]
fn a_seed_gives_the_same_maze_everywhere() {
    let maze = generate("1.9".parse().unwrap(), Difficulty::Medium, 7).maze;
    assert_eq!(maze.to_string(), include_str!("data/seed-7.maze"));
}
