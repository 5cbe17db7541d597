//! Times every subcommand of the release binary, on a small input and on a large one. `scripts/bench commands`
//! runs it. It needs GNU `time`.
//!
//! Its arguments are a seed for the inputs, and words that pick the only rows to run.

mod inputs;
mod rows;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

const PROGRAM: &str = env!("CARGO_BIN_EXE_minesweeper");
const USUAL_SEED: u64 = 2027;
/// A small input's time is the shortest of this many runs.
const SMALL_RUNS: usize = 5;

/// What one run on a large input took.
struct Cost {
    elapsed_seconds: f64,
    cpu_seconds: f64,
    megabytes: f64,
    is_refused: bool,
}

fn main() {
    // Cargo adds `--bench`.
    let arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    let (seeds, words): (Vec<_>, Vec<_>) = arguments.partition(|argument| argument.parse::<u64>().is_ok());
    let seed = seeds.first().and_then(|seed| seed.parse().ok()).unwrap_or(USUAL_SEED);

    // The inputs are left there, so that a slow row can be run again under a profiler.
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("commands");
    _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    std::env::set_current_dir(&folder).unwrap();
    inputs::write_all(seed);

    println!("| Command | Small, ms | Large input | Elapsed, s | CPU, s | Memory, MB |");
    println!("| --- | --- | --- | --- | --- | --- |");
    for row in rows::all(seed) {
        if !words.iter().all(|word| row.name.contains(word)) {
            continue;
        }
        let small = (0..SMALL_RUNS).map(|_| elapsed_ms(&row.small)).fold(f64::INFINITY, f64::min);
        let Cost { elapsed_seconds, cpu_seconds, megabytes, is_refused } = cost(&row.large);
        let refusal = if is_refused { ", refused" } else { "" };
        println!(
            "| `{}` | {small:.0} | {}{refusal} | {elapsed_seconds:.2} | {cpu_seconds:.2} | {megabytes:.0} |",
            row.name, row.large_input
        );
    }
}

/// Runs the program, which must succeed, and gives the time that it took.
fn elapsed_ms(arguments: &str) -> f64 {
    inputs::clear_outputs();
    let began = Instant::now();
    let output = Command::new(PROGRAM).args(arguments.split(' ')).stdout(Stdio::null()).output().unwrap();
    assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    began.elapsed().as_secs_f64() * 1e3
}

fn cost(arguments: &str) -> Cost {
    inputs::clear_outputs();
    let mut command = Command::new("time");
    command.args(["--format", "%e %U %S %M", PROGRAM]).args(arguments.split(' ')).stdout(Stdio::null());
    let output = command.output().expect("GNU time is installed");
    let report = String::from_utf8_lossy(&output.stderr);
    assert!(matches!(output.status.code(), Some(0 | 1)), "{arguments}: {report}");
    let figures: Vec<f64> =
        report.lines().last().unwrap().split(' ').map(|word| word.parse().unwrap()).collect();
    let [elapsed_seconds, user, system, kibibytes] = figures[..] else { panic!("{arguments}: {report}") };
    Cost {
        elapsed_seconds,
        cpu_seconds: user + system,
        megabytes: kibibytes * 1024.0 / 1e6,
        is_refused: !output.status.success(),
    }
}
