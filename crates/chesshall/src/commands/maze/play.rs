//! `chesshall maze play`: a maze in the terminal, a line at a time.

use std::io::{self, BufRead, Write};
use std::path::{Path, PathBuf};

use chesshall_maze::{Budget, Game, Solution, Turn, Version};

use super::{MazeFile, Recipe, count_turns, diagram, solve, split_turns};
use crate::failure::Failure;

/// A few seconds at most, since somebody is waiting.
const BUDGET: Budget = Budget::of_steps(40_000_000);

const HELP: &str = "Type a turn: Nb3 moves, N@ places or switches to the knight, Mxa2 digs, watch:Nf6 plays a combo.
Or a command: moves, undo, redo, restart, hint, route, rules, help, quit.";

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The maze file [default: a new maze]
    #[arg(conflicts_with_all = ["seed", "difficulty"])]
    file: Option<PathBuf>,
    /// The version of the rules [default: the file's own, or 1.93]
    #[arg(long, value_name = "VERSION")]
    rules: Option<Version>,
    #[command(flatten)]
    recipe: Recipe,
}

struct Session {
    game: Game,
    undone: Vec<Turn>,
    helped: bool,
}

pub(super) fn run(arguments: Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let game = match arguments.file {
        Some(file) if file == Path::new("-") => {
            return Err(Failure::unusable("`play` reads your turns from standard input, so the maze must be a file"));
        }
        Some(file) => MazeFile { file, rules: arguments.rules }.read()?,
        None => {
            let (maze, seed) = arguments.recipe.generate(arguments.rules.unwrap_or_default());
            writeln!(out, "Seed {seed}, {}", arguments.recipe.difficulty)?;
            Game::new(maze)
        }
    };
    diagram::rules(game.maze().version(), out)?;
    writeln!(out, "\n{HELP}")?;
    let mut session = Session { game, undone: Vec::new(), helped: false };
    session.show(out)?;
    let mut lines = io::stdin().lock().split(b'\n');
    loop {
        write!(out, "> ")?;
        out.flush()?;
        let Some(Ok(line)) = lines.next() else { return Ok(writeln!(out)?) };
        match &*String::from_utf8_lossy(&line).trim().to_lowercase() {
            "quit" | "exit" | "q" => return Ok(()),
            line => session.obey(line, out)?,
        }
    }
}

impl Session {
    fn obey(&mut self, line: &str, out: &mut impl Write) -> io::Result<()> {
        match line {
            "help" | "?" => writeln!(out, "{HELP}"),
            "rules" => diagram::rules(self.game.maze().version(), out),
            "moves" => {
                writeln!(out, "{}", self.game.legal_turns().iter().map(Turn::to_string).collect::<Vec<_>>().join(" "))
            }
            "hint" | "route" => self.help(line == "route", out),
            "undo" => {
                self.undone.extend(self.game.undo());
                self.show(out)
            }
            "restart" => {
                self.undone.extend(std::iter::from_fn(|| self.game.undo()));
                self.show(out)
            }
            "redo" => match self.undone.pop().map(|turn| self.game.play(&turn.to_string())) {
                Some(_) => self.show(out),
                None => writeln!(out, "There is nothing to redo."),
            },
            turns => self.play(turns, out),
        }
    }

    fn play(&mut self, turns: &str, out: &mut impl Write) -> io::Result<()> {
        let before = self.game.history().len();
        let refused = split_turns(turns).find_map(|turn| Some((turn, self.game.play(turn).err()?)));
        if self.game.history().len() > before {
            self.undone.clear();
            self.show(out)?;
        }
        refused.map_or(Ok(()), |(turn, refusal)| writeln!(out, "Not {turn}: {refusal}."))
    }

    fn help(&mut self, whole_route: bool, out: &mut impl Write) -> io::Result<()> {
        self.helped |= !self.game.is_solved();
        let game = if self.game.is_solved() { Game::new(self.game.maze().clone()) } else { self.game.clone() };
        let solution = solve::with_progress(&game, BUDGET);
        let doubt =
            if matches!(solution, Solution::Proven(_)) { "" } else { " This is not proven to be the shortest way." };
        match solution.route() {
            Some(route) if whole_route => {
                solve::draw(&game, &solution, out)?;
                writeln!(out, "That takes {}.{doubt}", count_turns(route.len()))
            }
            Some([next, ..]) => writeln!(out, "Try {next}: {}.{doubt}", next.describe()),
            _ if solution == Solution::NoWay => writeln!(out, "There is no way from here."),
            _ => writeln!(out, "No way was found from here, though there may be one."),
        }
    }

    fn show(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out)?;
        diagram::board(&self.game, |_| None, out)?;
        let turns = count_turns(self.game.history().len());
        if !self.game.is_solved() {
            let gold = self.game.gold().count();
            return writeln!(
                out,
                "{turns} used{}.",
                if gold > 0 { format!(", {gold} gold left") } else { String::new() }
            );
        }
        let par = match solve::with_progress(&Game::new(self.game.maze().clone()), BUDGET) {
            Solution::Proven(route) => format!("Par is {}", route.len()),
            solution => {
                let best = solution.route().map_or(usize::MAX, <[Turn]>::len).min(self.game.history().len());
                format!("The best known is {best}, which is not proven")
            }
        };
        let help = if self.helped { ", with help" } else { "" };
        writeln!(out, "Solved in {turns}{help}. {par}. Type restart, route or quit.")
    }
}
