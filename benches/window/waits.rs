//! Each thing that a player waits for, on a small input and on a large one.
//!
//! The game is led through its screens by keyboard. To check where the keys lead, set `BENCH_PICTURES` to a
//! folder, which then gets a picture of each result.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use image::{Rgb, RgbImage};
use minesweeper::formats::{self, Document};
use minesweeper::replay::Replay;
use minesweeper::rules::{Grid, Level, Mode};

use crate::desktop::{Desktop, Process};
use crate::games::{half_cleared, spec};
use crate::measures::{data, median, rounds};
use crate::running::{Running, Wait};

/// What the game is started with.
#[derive(Clone, Copy)]
enum Start {
    /// An untouched board, and a history of finished games.
    Board,
    /// The same with no history, since Train would go on studying a long one for minutes.
    BoardAlone,
    /// The analysis board, with its upper half cleared.
    Position,
    /// The game that cleared that half.
    Replay,
    Screenshot,
}

enum Step {
    /// An `xdotool` command that only leads to the next step.
    Go(&'static str),
    /// A row of the table, and the command that it times.
    Time(&'static str, &'static str),
    /// A row of the table, which is timed from the launch.
    Launch(&'static str),
}

use Step::{Go, Launch, Time};

/// Each is one run of the game.
const VISITS: [(Start, &[Step]); 8] = [
    (
        Start::Board,
        &[
            Time("Opening the menu", "key Escape"),
            Go("key Tab"),
            Time("Opening the map of levels", "key Return"),
            Time("Starting a level", "key Return"),
            Time("A hint in a level", "key h"),
            Go("key Escape"),
            Time("Leaving the level", "key Escape"),
        ],
    ),
    (
        Start::Board,
        &[
            Time("Opening Help", "key F1"),
            Go("key Escape"),
            Go("key Escape"),
            Go("key Tab Tab"),
            Time("Opening the calendar", "key Return"),
        ],
    ),
    (
        Start::BoardAlone,
        &[
            Go("key Escape"),
            Go("key Tab Tab Tab"),
            Time("Opening Train, with no history", "key Return"),
            Time("Starting a lesson", "key Return"),
        ],
    ),
    (
        Start::Board,
        &[
            Go("key Escape"),
            Go("key Up Up Up Up"),
            Time("Opening the statistics", "key Return"),
            Go("key Escape"),
            Go("key Tab Tab"),
            Time("Opening the settings", "key Return"),
            Go("key Tab Tab Tab"),
            Time("Switching the theme", "key Return"),
            Go("key Tab Tab Tab Tab Tab Tab Tab"),
            Time("Opening the workshop", "key Return"),
        ],
    ),
    (
        Start::Board,
        &[
            Go("key Right"),
            Time("The first move of a no-guess game", "key Return"),
            Time("Pausing", "key p"),
            Time("Going on", "key p"),
            Time("Zooming out", "key minus"),
            Time("A new game", "key F2"),
            Time("Bringing the last game back", "key ctrl+z"),
        ],
    ),
    (
        Start::Position,
        &[
            Launch("Launching with a position"),
            Time("A hint", "key h"),
            Go("key Escape"),
            Time("The odds", "key o"),
            Go("key o Right"),
            Time("Moving the cursor", "key Right"),
            Time("Typing a tile", "key f"),
            Time("Undoing it", "key ctrl+z"),
            Time("Typing 20 tiles in half a second", "type --delay 50 ffffffffffffffffffff"),
        ],
    ),
    (Start::Replay, &[Launch("Launching with a replay, until it is reviewed")]),
    (Start::Screenshot, &[Launch("Launching with a screenshot, until it is read")]),
];

/// One size of everything that the game can be started with.
struct Inputs {
    name: &'static str,
    grid: Grid,
    games_in_history: u64,
    screenshot_size: (u32, u32),
}

impl Inputs {
    /// Writes the files, whose names begin with this size's name.
    fn write(&self, desktop: &Desktop) {
        let path = |ending| desktop.home.path().join(format!("{}.{ending}", self.name));
        // A timer that ticked would look like a result.
        data(desktop, self.name, self.games_in_history, "hide_timer = true");
        let (game, mut recording) = half_cleared(self.grid, 1);
        let position = Document::Position(game.position());
        fs::write(path("txt"), formats::write("a.txt", &position).unwrap()).unwrap();
        // With no time between the moves, the replay is over at once, and only its review is left to wait for.
        for event in &mut recording.events {
            event.ms = 0;
        }
        let replay = Document::Replay(Replay::of(recording));
        fs::write(path("msr"), formats::write("a.msr", &replay).unwrap()).unwrap();

        // The screenshot is of our own window, on a desktop of this size.
        let mut game = Running::launch(desktop, "--level expert --mode opening --seed 1 --data-dir shown");
        game.act_and_wait("mousemove 400 380 click 1 mousemove 0 0");
        let (width, height) = self.screenshot_size;
        let mut picture = RgbImage::from_pixel(width, height, Rgb([40, 70, 90]));
        image::imageops::overlay(&mut picture, &desktop.screenshot(), 0, 0);
        picture.save(path("png")).unwrap();
    }

    /// The game's arguments, with a fresh copy of the data so that no run sees what another left.
    fn arguments(&self, start: Start, desktop: &Desktop) -> String {
        let Self { name, grid, .. } = self;
        _ = fs::remove_dir_all(desktop.home.path().join("visit"));
        assert!(desktop.command("cp").args(["-r", name, "visit"]).status().unwrap().success());
        if let Start::BoardAlone = start {
            _ = fs::remove_dir_all(desktop.home.path().join("visit/history"));
        }
        let given = match start {
            Start::Board | Start::BoardAlone => {
                let mines = spec(*grid, Mode::Opening).mines();
                format!("--width {} --height {} --mines {mines} --mode no-guess", grid.width(), grid.height())
            }
            Start::Position => format!("{name}.txt"),
            Start::Replay => format!("{name}.msr"),
            Start::Screenshot => format!("{name}.png"),
        };
        format!("--data-dir visit {given}")
    }

    /// Runs the game once, and gives each timed step's name and wait.
    fn visit(&self, desktop: &Desktop, start: Start, steps: &[Step]) -> Vec<(&'static str, Wait)> {
        let mut command = desktop.game(&self.arguments(start, desktop));
        // The last run's window must be gone, or its going would count as an answer.
        sleep(Duration::from_millis(300));
        let began = Instant::now();
        let process = Process(command.env("WINIT_X11_SCALE_FACTOR", "1").spawn().unwrap());
        let mut game = Running::watch(desktop, process);
        let launch = game.wait_since(began);
        let mut waits = Vec::new();
        for step in steps {
            let (name, wait) = match *step {
                Go(command) => {
                    game.act_and_wait(command);
                    continue;
                }
                Time(name, command) => (name, game.act_and_wait(command)),
                Launch(name) => (name, launch),
            };
            if let Some(folder) = std::env::var_os("BENCH_PICTURES") {
                let file = Path::new(&folder).join(format!("{} {name}.png", self.name));
                desktop.screenshot().save(file).unwrap();
            }
            waits.push((name, wait));
        }
        waits
    }
}

pub fn report(desktop: &Desktop) {
    let rounds = rounds(3);
    let sizes = [
        Inputs {
            name: "small",
            grid: Level::Expert.spec(Mode::Opening).grid(),
            games_in_history: 0,
            screenshot_size: (1000, 800),
        },
        Inputs {
            name: "large",
            grid: Grid::new(1000, 1000).unwrap(),
            games_in_history: 100_000,
            screenshot_size: (3840, 2160),
        },
    ];
    for inputs in &sizes {
        inputs.write(desktop);
    }
    println!("\n| Median of {rounds}, ms | Small: answered | done | CPU | Large: answered | done | CPU |");
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    for (start, steps) in VISITS {
        let mut waits = HashMap::<_, Vec<Wait>>::new();
        for _ in 0..rounds {
            for inputs in &sizes {
                for (name, wait) in inputs.visit(desktop, start, steps) {
                    waits.entry((name, inputs.name)).or_default().push(wait);
                }
            }
        }
        for step in steps {
            let (Time(name, _) | Launch(name)) = *step else { continue };
            print!("| {name} |");
            for inputs in &sizes {
                let waits = &waits[&(name, inputs.name)];
                let answered = median(waits.iter().map(|wait| wait.answered_ms));
                let done = median(waits.iter().map(|wait| wait.done_ms));
                let cpu = median(waits.iter().map(|wait| wait.cpu_ms));
                print!(" {answered:.0} | {done:.0} | {cpu:.0} |");
            }
            println!();
        }
    }
}
