//! One run of the game, and a stopwatch on its pixels.

use std::fs::{self, File};
use std::io::Write;
use std::os::unix::fs::FileExt;
use std::process::Stdio;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::desktop::{Desktop, Process};

/// A row of the screen that crosses the board in every window used here.
pub const ROW: u64 = 380;

/// A change anywhere on the screen is looked for in one row of this many, which no line of text falls between.
const ROWS_APART: usize = 8;
/// The game has finished once the screen has been still for this long, and none of its threads is working.
/// It is longer than the pause after which a large analysis board is checked.
const STILLNESS: Duration = Duration::from_millis(500);

/// The time until the screen first changed and until it last did, and the processor time that the game used.
#[derive(Clone, Copy)]
pub struct Wait {
    pub answered_ms: f64,
    pub done_ms: f64,
    pub cpu_ms: f64,
}

/// The default theme's hidden tile, as the framebuffer has it.
fn hidden_colour() -> [u8; 3] {
    let tile = image::load_from_memory(include_bytes!("../../assets/themes/default/hidden.png"))
        .unwrap()
        .into_rgb8();
    let [red, green, blue] = tile.get_pixel(tile.width() / 2, tile.height() / 2).0;
    [blue, green, red]
}

pub struct Running {
    game: Process,
    hands: Process,
    screen: File,
    pub launch_ms: f64,
}

impl Running {
    pub fn watch(desktop: &Desktop, game: Process) -> Self {
        let hands = Process(desktop.command("xdotool").arg("-").stdin(Stdio::piped()).spawn().unwrap());
        Self {
            game,
            hands,
            screen: File::open(desktop.home.path().join("Xvfb_screen0")).unwrap(),
            launch_ms: 0.0,
        }
    }

    pub fn launch(desktop: &Desktop, arguments: &str) -> Self {
        let mut command = desktop.game(arguments);
        let hidden = hidden_colour();
        sleep(Duration::from_millis(300));
        let began = Instant::now();
        let mut running =
            Self::watch(desktop, Process(command.env("WINIT_X11_SCALE_FACTOR", "1").spawn().unwrap()));
        running.launch_ms =
            until(began, || running.row().chunks(4).filter(|pixel| pixel[..3] == hidden).count() > 50);
        sleep(Duration::from_millis(600));
        running
    }

    /// A number from the header of the screen's file, which is an X window dump.
    fn header_field(&self, offset: u64) -> u64 {
        let mut bytes = [0; 4];
        self.screen.read_exact_at(&mut bytes, offset).unwrap();
        u32::from_be_bytes(bytes).into()
    }

    fn rows_at(&self, rows: impl IntoIterator<Item = u64>) -> Vec<u8> {
        // The file has a header, a colour map, and then the rows.
        let start = self.header_field(0) + 12 * self.header_field(76);
        let stride = self.header_field(48);
        let mut pixels = Vec::new();
        for y in rows {
            let end = pixels.len();
            pixels.resize(end + stride as usize, 0);
            self.screen.read_exact_at(&mut pixels[end..], start + y * stride).unwrap();
        }
        pixels
    }

    /// Two rows, since one may fall in the gap between tiles.
    pub fn row(&self) -> Vec<u8> {
        self.rows_at([ROW, ROW + 12])
    }

    /// Enough rows to notice a change anywhere.
    fn rows_all_over(&self) -> Vec<u8> {
        let height = self.header_field(20);
        self.rows_at((0..height).step_by(ROWS_APART))
    }

    /// Whether any of the game's threads is running, or waiting for a core or the disk.
    fn is_working(&self) -> bool {
        self.about_threads("stat").any(|status| status.contains(") R ") || status.contains(") D "))
    }

    /// The processor time that the game's threads have used since it began.
    fn cpu_ms(&self) -> f64 {
        let nanoseconds = |line: String| line.split_whitespace().next()?.parse::<f64>().ok();
        self.about_threads("schedstat").filter_map(nanoseconds).sum::<f64>() / 1e6
    }

    fn about_threads(&self, file: &str) -> impl Iterator<Item = String> {
        let threads = fs::read_dir(format!("/proc/{}/task", self.game.0.id())).unwrap();
        threads.flatten().filter_map(move |thread| fs::read_to_string(thread.path().join(file)).ok())
    }

    /// Gives `xdotool` a command, and watches the whole screen until the game has finished with it.
    pub fn act_and_wait(&mut self, command: &str) -> Wait {
        let before = self.rows_all_over();
        let cpu_before = self.cpu_ms();
        let began = Instant::now();
        self.send(command);
        let wait = self.watch_screen(began, before);
        Wait { cpu_ms: wait.cpu_ms - cpu_before, ..wait }
    }

    /// Watches the whole screen until the game has finished with what it was given at `began`.
    pub fn wait_since(&self, began: Instant) -> Wait {
        self.watch_screen(began, self.rows_all_over())
    }

    fn watch_screen(&self, began: Instant, mut shown: Vec<u8>) -> Wait {
        let answered_ms = until(began, || self.rows_all_over() != shown);
        let mut last_change = Instant::now();
        let mut last_work = last_change;
        until(began, || {
            let latest = self.rows_all_over();
            if latest != shown {
                shown = latest;
                last_change = Instant::now();
            }
            // Asking after the threads is slow, so it is done only when the screen is still.
            if last_change.elapsed() < STILLNESS / 2 || self.is_working() {
                last_work = Instant::now();
            }
            sleep(Duration::from_millis(1));
            last_work.elapsed() > STILLNESS / 2
        });
        Wait { answered_ms, done_ms: (last_change - began).as_secs_f64() * 1e3, cpu_ms: self.cpu_ms() }
    }

    /// Gives `xdotool` a command, and leaves the game time to fall asleep again.
    pub fn act(&mut self, command: &str) {
        self.send(command);
        sleep(Duration::from_millis(250));
    }

    pub fn send(&mut self, command: &str) {
        writeln!(self.hands.0.stdin.as_ref().unwrap(), "{command}").unwrap();
    }

    /// Milliseconds from `command` until the screen changes.
    pub fn time(&mut self, command: &str) -> f64 {
        let before = self.row();
        let began = Instant::now();
        self.send(command);
        let ms = until(began, || self.row() != before);
        sleep(Duration::from_millis(250));
        ms
    }

    fn about(&self, file: &str) -> String {
        fs::read_to_string(format!("/proc/{}/{file}", self.game.0.id())).unwrap()
    }

    pub fn peak_mb(&self) -> f64 {
        let kilobytes =
            |line: &str| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse::<f64>().ok();
        self.about("status").lines().find_map(kilobytes).unwrap() / 1000.0
    }

    /// The percent of a core used over ten seconds.
    pub fn cpu_percent(&self) -> f64 {
        let period = Duration::from_secs(10);
        let before = self.cpu_ms();
        sleep(period);
        100.0 * (self.cpu_ms() - before) / period.as_millis() as f64
    }
}

/// Milliseconds from `began` until `done`.
pub fn until(began: Instant, mut done: impl FnMut() -> bool) -> f64 {
    while !done() {
        assert!(began.elapsed() < Duration::from_secs(120), "nothing happened");
        sleep(Duration::from_micros(400));
    }
    began.elapsed().as_secs_f64() * 1e3
}
