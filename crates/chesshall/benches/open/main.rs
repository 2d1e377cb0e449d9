//! A big tournament on loopback: the morning of an online round at several sizes, and one result before many onlookers.
//!
//! `cargo bench -p chesshall --bench open -- --help`. It reads `/proc`, so it needs Linux.

#[path = "../common/mod.rs"]
mod common;
mod event;
mod morning;
mod onlookers;

use clap::Parser;
use common::process::Process;

#[derive(Parser)]
struct Arguments {
    /// The sizes of the field
    #[arg(long, value_delimiter = ',', default_value = "12,120,1200")]
    players: Vec<usize>,
    /// How many watch the public page of the largest
    #[arg(long, default_value_t = 300)]
    onlookers: usize,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let Arguments { players, onlookers, .. } = Arguments::parse();
    let _ = rlimit::increase_nofile_limit(u64::MAX);
    // Not the system's temporary folder, which may be in memory.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let hall = |name: String| Process::hall(folder.path().join(name));

    let mut mornings = Vec::new();
    for &players in &players {
        mornings.push(morning::measure(&hall(format!("{players}.db")), players).await);
    }
    println!("{:<52}{}", "players", String::from_iter(players.iter().map(|players| format!("{players:>10}"))));
    for (index, (name, _)) in mornings[0].iter().enumerate() {
        println!("{name:<52}{}", String::from_iter(mornings.iter().map(|all| format!("{:>10.1}", all[index].1))));
    }

    let most = players.into_iter().max().unwrap();
    println!("\none result among {most} players, median ms {:>20}{:>20}", "until it is answered", "until all see it");
    for (onlookers, [answered, seen]) in onlookers::measure(&hall("results.db".into()), most, [1, onlookers]).await {
        println!("{:<42}{answered:>20.1}{seen:>20.1}", format!("{onlookers} watching"));
    }
}
