//! The engine's trainer. `docs/developers/training.md` has the method, and `scripts/train` the commands that made each file.

mod adam;
mod candidate;
mod check;
mod formula;
mod hearts;
mod label;
mod matchup;
mod network;
mod play;
mod progress;
mod puzzles;
mod sample;
mod store;
mod terms;
mod vary;

use std::process::ExitCode;

use clap::Parser;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// Makes labelled positions, and trains the engine's networks and weights on them
#[derive(Parser)]
#[command(name = "train")]
enum Command {
    /// Have a UCI engine play quick games and judge the positions along its lines
    Label(label::Arguments),
    /// Have a program evaluate positions that are a few random moves away from known ones
    Vary(vary::Arguments),
    /// Have our engine play itself, and label the positions by how the games went on
    Play(play::Arguments),
    /// Train a game's network
    Network(network::Arguments),
    /// Fit the formula that gives any army its weights
    Formula(formula::Arguments),
    /// Compare the chances that the engine shows in Chess War with how its games end
    Check(check::Arguments),
    /// Find and measure the fair terms of the built-in armies
    Terms(terms::Arguments),
    /// Find the puzzles that a new hall starts with, in games between bots
    Puzzles(puzzles::Arguments),
    /// Be a UCI engine with a network or a formula that is not built in yet, for `chesshall match`
    Uci(candidate::Arguments),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Label(arguments) => label::run(&arguments),
        Command::Vary(arguments) => vary::run(&arguments),
        Command::Play(arguments) => play::run(&arguments),
        Command::Network(arguments) => network::run(&arguments),
        Command::Formula(arguments) => formula::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Terms(arguments) => terms::run(&arguments),
        Command::Puzzles(arguments) => puzzles::run(&arguments),
        Command::Uci(arguments) => candidate::serve(&arguments),
    };
    outcome.inspect_err(|error| eprintln!("train: {error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
