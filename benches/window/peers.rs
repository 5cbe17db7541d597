//! The time from a release to its pixels on Expert, beside two other Minesweepers.

use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use crate::desktop::{Desktop, Process, eventually};
use crate::measures::{data, median, rounds};
use crate::running::{ROW, Running};

/// The first click of a game always opens something, and includes dealing the board.
fn first_click(desktop: &Desktop, mut command: Command) -> f64 {
    command.env("WINIT_X11_SCALE_FACTOR", "1").env("GSETTINGS_BACKEND", "memory").env("NO_AT_BRIDGE", "1");
    let mut game = Running::watch(
        desktop,
        Process(command.stderr(Stdio::null()).spawn().expect("scripts/bench installs it")),
    );
    eventually("its window opens", || {
        desktop.command("xdotool").arg("getactivewindow").output().ok()?.status.success().then_some(())
    });
    sleep(Duration::from_millis(1500));
    game.act(&format!("mousemove 440 {ROW}"));
    game.act("mousedown 1");
    sleep(Duration::from_millis(500));
    game.time("mouseup 1")
}

pub fn report(desktop: &Desktop) {
    let data = data(desktop, "beside-peers", 0, "");
    let peer = |program: &str, argument: &str| {
        let mut command = desktop.command(format!("/usr/games/{program}"));
        command.arg(argument);
        command
    };
    let games = || {
        [
            ("Ours", desktop.game(&format!("{data} --level expert --mode no-guess"))),
            ("`sgt-mines`", peer("sgt-mines", "30x16n99")),
            ("GNOME Mines", peer("gnome-mines", "--big")),
        ]
    };
    let count = rounds(9);
    let rounds: Vec<_> =
        (0..count).map(|_| games().map(|(_, command)| first_click(desktop, command))).collect();
    println!(
        "\n| Expert's first click, from the release to its pixels | Median of {count}, ms |\n| --- | --- |"
    );
    for (index, (name, _)) in games().iter().enumerate() {
        println!("| {name} | {:.1} |", median(rounds.iter().map(|round| round[index])));
    }
}
