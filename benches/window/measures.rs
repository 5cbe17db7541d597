//! What is measured in the window.

use std::fs;
use std::time::Instant;

use serde_json::json;

use crate::desktop::Desktop;
use crate::running::{ROW, Running, until};

const HUGE: &str = "--width 1000 --height 1000";

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// How many times to repeat a slow measurement: the `usual` number, unless `BENCH_ROUNDS` gives another.
pub fn rounds(usual: usize) -> usize {
    std::env::var("BENCH_ROUNDS").map_or(usual, |rounds| rounds.parse().expect("BENCH_ROUNDS is a number"))
}

fn compare(name: &str, first: f64, second: f64) {
    println!("| {name} | {first:.1} | {second:.1} | {:.2} |", second / first);
}

/// Makes a data folder with `games` in its history, and animations off so that only results are timed.
pub fn data(desktop: &Desktop, name: &str, games: u64, settings: &str) -> String {
    let line =
        |value: serde_json::Value| format!("{:08x} {value}\n", crc32fast::hash(value.to_string().as_bytes()));
    let game = |id: u64| {
        let record = json!({
            "about": { "id": id, "mode": "no-guess", "ranked": true }, "ended": 1_700_000_000_000 + id * 60_000, "size": [30, 16], "mines": 99,
            "won": !id.is_multiple_of(3), "time_ms": 90_000 + id * 7919 % 50_000, "bbbv": 170, "bbbv_solved": 170,
            "clicks": { "left": 120, "right": 60, "double": 70 }, "no_flags": false,
        });
        line(json!({ "finished": { "record": record, "replay": null } }))
    };
    let lines = [line(json!({ "settings": format!("version = 1\nreduced_motion = true\n{settings}") }))]
        .into_iter()
        .chain((0..games).map(game))
        .chain([line(json!("end"))]);
    fs::write(
        desktop.home.path().join("backup"),
        format!("minesweeper backup 1\n{}", lines.collect::<String>()),
    )
    .unwrap();
    assert!(desktop.game(&format!("import backup --data-dir {name}")).output().unwrap().status.success());
    format!("--data-dir {name}")
}

/// Median launch times, taking turns so that drift falls on both alike.
fn launches(desktop: &Desktop, arguments: [String; 2]) -> [f64; 2] {
    let times: Vec<_> = (0..7)
        .map(|_| arguments.each_ref().map(|arguments| Running::launch(desktop, arguments).launch_ms))
        .collect();
    [0, 1].map(|which| median(times.iter().map(|pair| pair[which])))
}

/// A flag, a reveal and a frame of panning, then the peak memory.
fn play(desktop: &Desktop, arguments: &str) -> [f64; 4] {
    let mut game = Running::launch(desktop, arguments);
    let mut flags = Vec::new();
    let mut reveals = Vec::new();
    for x in (0..9).map(|n| 200 + 48 * n) {
        game.act(&format!("mousemove {x} {ROW}"));
        flags.push(game.time("mousedown 3 mouseup 3"));
        game.act("mousedown 3 mouseup 3 mousedown 1");
        reveals.push(game.time("mouseup 1"));
        // The tile may have been a mine, and each sample starts from the same board.
        game.act("key ctrl+z");
    }
    game.act(&format!("key plus key plus mousemove 400 {ROW} keydown ctrl mousedown 1"));
    let pan = median((1..=15).map(|step| game.time(&format!("mousemove {} {ROW}", 400 + 7 * step))));
    // The zoom would be kept for the next launch.
    game.act("mouseup 1 keyup ctrl key 0");
    [median(flags), median(reveals), pan, game.peak_mb()]
}

/// From a winning click until the game is in the history, and from asking for the statistics until
/// they are drawn.
fn finish_and_look(desktop: &Desktop, folder: &str) -> [f64; 2] {
    let mut game =
        Running::launch(desktop, &format!("--data-dir {folder} --level beginner --mines 80 --mode classic"));
    let changed = || {
        fs::metadata(desktop.home.path().join(folder).join("history"))
            .and_then(|folder| folder.modified())
            .ok()
    };
    let save = median((0..9).map(|_| {
        game.act(&format!("key F2 mousemove 500 {ROW} mousedown 1"));
        let before = changed();
        let began = Instant::now();
        game.send("mouseup 1");
        let ms = until(began, || changed() != before);
        game.act("mousemove 0 0");
        ms
    }));
    // Opening the menu already starts reading the history, so the time of a fresh read is added.
    let began = Instant::now();
    assert!(desktop.game(&format!("stats --data-dir {folder}")).output().unwrap().status.success());
    let read = began.elapsed().as_secs_f64() * 1e3;
    game.act("key Escape");
    game.act("key Up Up Up Up");
    [save, read + game.time("key Return")]
}

/// Prints every table, or only those that are named on the command line.
pub fn report() {
    let desktop = Desktop::start();
    let parts: [(&str, fn(&Desktop)); 6] = [
        ("boards", report_boards),
        ("clock", report_clock),
        ("animation", crate::animation::report),
        ("peers", crate::peers::report),
        ("history", report_history),
        ("waits", crate::waits::report),
    ];
    // Cargo adds the argument `--bench`.
    let wanted: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    for (name, report) in parts {
        if wanted.is_empty() || wanted.iter().any(|part| part == name) {
            report(&desktop);
        }
    }
}

/// Compares a small board with one of a million tiles.
fn report_boards(desktop: &Desktop) {
    let plain = data(desktop, "plain", 0, "");
    let beginner = format!("{plain} --level beginner");
    let huge = format!("{plain} {HUGE} --mines 150000 --mode opening --seed 1");

    println!("| In a window | Small | 1000x1000 | Ratio |\n| --- | --- | --- | --- |");
    let [small_launch, huge_launch] = launches(desktop, [beginner.clone(), huge.clone()]);
    compare("Launch to a visible board, ms (9x9)", small_launch, huge_launch);
    let [small, large] = [format!("{plain} --level expert --mode opening --seed 1"), huge]
        .map(|arguments| play(desktop, &arguments));
    for (index, name) in [
        "A flag, until drawn, ms (Expert)",
        "Opening a tile, until drawn, ms (Expert)",
        "A frame of panning, ms (Expert)",
    ]
    .iter()
    .enumerate()
    {
        compare(name, small[index], large[index]);
    }
    // These runs and the 9x9 one get new data folders, since a game that was kept would add to their memory.
    let cleared = ["first", "second", "third"].map(|name| {
        let fresh = data(desktop, name, 0, "");
        let mut game = Running::launch(desktop, &format!("{fresh} {HUGE} --mines 1 --mode opening"));
        game.act(&format!("mousemove 500 {ROW} mousedown 1"));
        (game.time("mouseup 1"), game.peak_mb())
    });
    compare(
        "A click that opens a million tiles, ms (launching 9x9)",
        small_launch,
        median(cleared.map(|(ms, _)| ms)),
    );

    let fresh = data(desktop, "fresh", 0, "");
    let base_mb = Running::launch(desktop, &format!("{fresh} --level beginner")).peak_mb();
    println!(
        "\nPeak memory above 9x9's {base_mb:.0} MB: {:.0} MB in play, {:.0} MB after opening a million tiles.",
        large[3] - base_mb,
        median(cleared.map(|(_, mb)| mb)) - base_mb
    );
}

/// What it costs to keep the clock running.
fn report_clock(desktop: &Desktop) {
    let plain = data(desktop, "timing", 0, "");
    let mut game = Running::launch(desktop, &format!("{plain} --level expert --mode opening"));
    let waiting = game.cpu_percent();
    game.act(&format!("mousemove 500 {ROW} click 1 mousemove 0 0"));
    let timing = game.cpu_percent();
    drop(game);
    println!("CPU on Expert: {waiting:.1}% of a core while waiting, {timing:.1}% with the clock running.");

    let counting = data(desktop, "counting", 0, "speed_figures = true");
    let mut game = Running::launch(desktop, &format!("{counting} --level expert --mode opening"));
    game.act(&format!("mousemove 500 {ROW} click 1 mousemove 0 0"));
    let cpu = game.cpu_percent();
    drop(game);
    let [_, reveal, ..] = play(desktop, &format!("{counting} --level expert --mode opening --seed 1"));
    println!(
        "With the counters on: {cpu:.1}% with the clock running, and a reveal is drawn in {reveal:.1} ms."
    );
}

fn report_history(desktop: &Desktop) {
    println!("\n| History | None | 100,000 games | Ratio |\n| --- | --- | --- | --- |");
    let folders = [("empty", 0), ("long", 100_000)];
    let [none, long] = launches(desktop, folders.map(|(name, games)| data(desktop, name, games, "")));
    compare("Launch to a visible board, ms", none, long);
    let [none, long] = folders.map(|(name, _)| finish_and_look(desktop, name));
    compare("A winning click, until it is in the history, ms", none[0], long[0]);
    compare("Reading the history and drawing the statistics, ms", none[1], long[1]);
}
