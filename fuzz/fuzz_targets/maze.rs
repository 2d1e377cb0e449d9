//! A maze that is read survives its file, and any route that the solver finds can be typed and solves it.
#![no_main]

use chesshall_maze::{Budget, Game, Maze};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = chesshall_text::decode(bytes);
    let Ok(maze) = text.parse::<Maze>() else { return };
    assert_eq!(maze.to_string().parse().as_ref(), Ok(&maze));

    let mut game = Game::new(maze);
    // Other keys are ignored in a file, so this one can carry turns as people type them.
    let typed = text.lines().filter_map(|line| line.strip_prefix("turns:"));
    typed.flat_map(str::split_whitespace).for_each(|turn| _ = game.play(turn));
    if let Some(route) = game.solve(Budget::of_steps(2_000)).route() {
        route.iter().for_each(|turn| assert_eq!(game.play(&turn.to_string()).as_ref(), Ok(turn)));
        assert!(game.is_solved());
    }
});
