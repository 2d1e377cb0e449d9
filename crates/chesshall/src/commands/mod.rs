//! The subcommands, a module each.

mod army;
mod backup;
mod bench;
mod cards;
mod engine_match;
mod event;
mod help_files;
mod judge;
mod maze;
mod member;
mod perft;
mod pgn;
mod puzzles;
mod serve;
mod swiss;
mod uci;

use crate::failure::Failure;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Start the hall: the web app and its API
    Serve(serve::Arguments),
    /// Copy the hall's database to a file, even while the hall runs
    Backup(backup::Backup),
    /// Make a backup the hall's database
    Restore(backup::Restore),
    /// Move a hall from its SQLite file to PostgreSQL
    Move(backup::Move),
    /// List the tournaments, and replace a lost organiser's link
    Event(event::Arguments),
    /// Make an admin, add a member, or reset a password
    Member(member::Arguments),
    /// Give a position's legal moves, result and claims
    Judge(judge::Arguments),
    /// Count the legal move sequences of a given length
    Perft(perft::Arguments),
    /// Check, tidy and convert PGN and KIF files
    Pgn(pgn::Arguments),
    /// Find puzzles in the games of a PGN file
    Puzzles(puzzles::Arguments),
    /// List, show and check the armies of Chess War
    Army(army::Arguments),
    /// List the cards of card chess, check decks and measure their balance
    Cards(cards::Arguments),
    /// Solve, verify, generate and play Mazechess puzzles
    Maze(maze::Arguments),
    /// Pair rounds, rank players and read tournament files
    Swiss(swiss::Arguments),
    /// Be an engine for a chess program over UCI, or for a shogi program over USI
    #[command(visible_alias = "usi")]
    Uci(uci::Arguments),
    /// Play two UCI engines against each other
    Match(Box<engine_match::Arguments>),
    /// Search fixed positions, and print the node count that fingerprints the search
    Bench(bench::Arguments),
    /// Print a script with which a shell completes commands and flags
    Completions(help_files::Completions),
    /// Write a manual page for each command into a folder
    ManPages(help_files::ManPages),
}

pub(crate) fn run(command: Option<Command>) -> Result<(), Failure> {
    match command.ok_or_else(|| Failure::unusable("name a command, as `chesshall --help` lists them"))? {
        Command::Serve(arguments) => serve::run(arguments),
        Command::Backup(arguments) => backup::backup(arguments),
        Command::Restore(arguments) => backup::restore(arguments),
        Command::Move(arguments) => backup::move_hall(arguments),
        Command::Event(arguments) => event::run(arguments),
        Command::Member(arguments) => member::run(arguments),
        Command::Judge(arguments) => judge::run(arguments),
        Command::Perft(arguments) => perft::run(arguments),
        Command::Pgn(arguments) => pgn::run(arguments),
        Command::Puzzles(arguments) => puzzles::run(&arguments),
        Command::Army(arguments) => army::run(arguments),
        Command::Cards(arguments) => cards::run(arguments),
        Command::Maze(arguments) => maze::run(arguments),
        Command::Swiss(arguments) => swiss::run(arguments),
        Command::Uci(arguments) => uci::run(&arguments),
        Command::Match(arguments) => engine_match::run(&arguments),
        Command::Bench(arguments) => bench::run(&arguments),
        Command::Completions(arguments) => help_files::completions(arguments),
        Command::ManPages(arguments) => help_files::man_pages(arguments),
    }
}
