//! A server in a process of its own, and what the system says about it.

use std::ffi::OsStr;
use std::fs::read_to_string;
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};

/// Linux counts processor time in these for every program, whatever its own tick.
const TICKS_A_SECOND: f64 = 100.0;

pub(crate) struct Process {
    child: Child,
    pub(crate) address: SocketAddr,
}

impl Process {
    /// The first line that the program prints must end in its URL.
    pub(crate) fn start(command: &mut Command) -> Self {
        let (mut child, mut line) = (command.stdout(Stdio::piped()).spawn().unwrap(), String::new());
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let address = line.trim().rsplit("://").next().and_then(|address| address.parse().ok());
        Self { child, address: address.expect("the server did not start") }
    }

    /// The hall that Cargo has built, or the one that `CHESSHALL_BIN` names.
    pub(crate) fn hall(database: impl AsRef<OsStr>) -> Self {
        let program = std::env::var_os("CHESSHALL_BIN").unwrap_or(env!("CARGO_BIN_EXE_chesshall").into());
        let options = ["serve", "--listen", "0", "--rate-limit", "off", "--database"];
        Self::start(Command::new(program).args(options).arg(database))
    }

    pub(crate) fn id(&self) -> u32 {
        self.child.id()
    }

    pub(crate) fn cpu_seconds(&self) -> f64 {
        cpu_seconds(self.id())
    }

    pub(crate) fn resident_kibibytes(&self) -> f64 {
        let status = read_to_string(format!("/proc/{}/status", self.id())).unwrap();
        numbers(status.lines().find(|line| line.starts_with("VmRSS")).unwrap())[1]
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

fn numbers(line: &str) -> Vec<f64> {
    line.split_whitespace().map(|word| word.parse().unwrap_or(0.0)).collect()
}

fn cpu_seconds(process: u32) -> f64 {
    let after_name = numbers(read_to_string(format!("/proc/{process}/stat")).unwrap().rsplit(')').next().unwrap());
    (after_name[11] + after_name[12]) / TICKS_A_SECOND
}

pub(crate) fn own_cpu_seconds() -> f64 {
    cpu_seconds(std::process::id())
}

/// All time that is not spent idle or waiting for a disk.
pub(crate) fn machine_cpu_seconds() -> f64 {
    let all = numbers(read_to_string("/proc/stat").unwrap().lines().next().unwrap());
    [1, 2, 3, 6, 7].map(|column| all[column]).iter().sum::<f64>() / TICKS_A_SECOND
}
