//! Plays legal games of chess over WebSockets on loopback: against a bare relay, and then against the hall.
//!
//! `cargo bench -p chesshall --bench load -- --help`. It reads `/proc`, so it needs Linux.

#[path = "../common/mod.rs"]
mod common;
mod games;
mod relay;

use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use clap::Parser;
use common::percentile_ms;
use common::process::{self, Process};
use games::{Match, Phase, Target};
use tokio::time::{Instant, sleep, sleep_until};

#[derive(Parser)]
struct Arguments {
    /// Two for each game
    #[arg(long, default_value_t = 10_000)]
    connections: usize,
    /// Moves a second, in all games together
    #[arg(long, default_value_t = 2_500.0)]
    rate: f64,
    /// How long that rate is kept up
    #[arg(long, default_value_t = 30)]
    seconds: u64,
    /// The hall's database [default: a new SQLite file]
    #[arg(long)]
    database: Option<String>,
    /// How many nodes share it. The players of a game take different ones
    #[arg(long, default_value_t = 1)]
    nodes: usize,
    /// Leave the relay out, as when profiling
    #[arg(long)]
    alone: bool,
    /// Be the relay, with this journal
    #[arg(long, hide = true)]
    relay: Option<PathBuf>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

/// Each figure with its name.
type Figures = Vec<(&'static str, f64)>;

fn main() {
    let arguments = Arguments::parse();
    let _ = rlimit::increase_nofile_limit(u64::MAX);
    if let Some(journal) = &arguments.relay {
        return relay::serve(journal);
    }
    // Not the system's temporary folder, which may be in memory.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let relay = (!arguments.alone).then(|| {
        let mut command = Command::new(std::env::current_exe().unwrap());
        measure(&arguments, &[Process::start(command.arg("--relay").arg(folder.path().join("journal")))], false)
    });
    let database = arguments.database.clone().map_or(folder.path().join("hall.db"), PathBuf::from);
    let nodes: Vec<_> = (0..arguments.nodes).map(|_| Process::hall(&database)).collect();
    let hall = measure(&arguments, &nodes, true);

    println!("{:<44}{:>10}{:>10}{:>8}", format!("{} connections", arguments.connections), "hall", "relay", "ratio");
    for (index, (name, figure)) in hall.into_iter().enumerate() {
        match relay.as_ref().map(|relay| relay[index].1) {
            Some(peer) => println!("{name:<44}{figure:>10.1}{peer:>10.1}{:>8.2}", figure / peer),
            None => println!("{name:<44}{figure:>10.1}"),
        }
    }
}

fn measure(arguments: &Arguments, servers: &[Process], is_hall: bool) -> Figures {
    let kibibytes = || servers.iter().map(Process::resident_kibibytes).sum::<f64>();
    let seconds = || servers.iter().map(Process::cpu_seconds).sum::<f64>();
    let (connections, games) = (arguments.connections as f64, arguments.connections / 2);
    let target = Target { nodes: servers.iter().map(|server| server.address).collect(), is_hall };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    runtime.block_on(async {
        let (empty, all) = (kibibytes(), Match::begin(target, games));
        all.reach(Phase::Seated).await;
        sleep(Duration::from_secs(1)).await;
        let idle = (kibibytes() - empty) / connections;

        let began = Instant::now();
        all.reach(Phase::Opened).await;
        let flat_out = all.take_delays().len() as f64 / began.elapsed().as_secs_f64();

        eprintln!("Measuring process {}", servers[0].id());
        let (from, length) = (Instant::now(), Duration::from_secs(arguments.seconds));
        let before = [seconds(), process::own_cpu_seconds(), process::machine_cpu_seconds()];
        let gap = Duration::from_secs_f64(games as f64 / arguments.rate);
        let paced = tokio::spawn({
            let all = Arc::clone(&all);
            async move { all.reach(Phase::Paced { from, gap, until: from + length }).await }
        });
        sleep_until(from + length).await;
        let in_play = (kibibytes() - empty) / connections;
        paced.await.unwrap();
        let (took, mut delays) = (from.elapsed(), all.take_delays());
        let after = [seconds(), process::own_cpu_seconds(), process::machine_cpu_seconds()];
        let [server, client, machine] = [0, 1, 2].map(|part| (after[part] - before[part]) * 1e6 / delays.len() as f64);
        let rate = delays.len() as f64 / took.as_secs_f64();
        let mut ms = |share: f64| percentile_ms(&mut delays, share);
        vec![
            ("moves a second", rate),
            ("ms until the opponent sees one, median", ms(0.5)),
            ("  99th percentile", ms(0.99)),
            ("  longest", ms(1.0)),
            ("µs of the server's CPU a move", server),
            ("  of the client's", client),
            ("  of all else, such as PostgreSQL", (machine - server - client).max(0.0)),
            ("KiB an idle socket, with its half of a game", idle),
            ("  in mid-game", in_play),
            ("moves a second, flat out", flat_out),
        ]
    })
}
