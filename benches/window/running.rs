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

    fn row_at(&self, y: u64) -> Vec<u8> {
        let field = |offset| {
            let mut bytes = [0; 4];
            self.screen.read_exact_at(&mut bytes, offset).unwrap();
            u64::from(u32::from_be_bytes(bytes))
        };
        // The file is an X window dump: a header, a colour map, then the rows.
        let pixels = field(0) + 12 * field(76);
        let stride = field(48);
        let mut row = vec![0; stride as usize];
        self.screen.read_exact_at(&mut row, pixels + y * stride).unwrap();
        row
    }

    /// Two rows, since one may fall in the gap between tiles.
    pub fn row(&self) -> Vec<u8> {
        [self.row_at(ROW), self.row_at(ROW + 12)].concat()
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

    /// The percent of a core used over ten seconds. The kernel counts in hundredths of a second.
    pub fn cpu_percent(&self) -> f64 {
        let ticks = || {
            self.about("stat")
                .rsplit(')')
                .next()
                .unwrap()
                .split_whitespace()
                .skip(11)
                .take(2)
                .map(|field| field.parse::<f64>().unwrap())
                .sum::<f64>()
        };
        let before = ticks();
        sleep(Duration::from_secs(10));
        (ticks() - before) / 10.0
    }
}

/// Milliseconds from `began` until `done`.
pub fn until(began: Instant, mut done: impl FnMut() -> bool) -> f64 {
    while !done() {
        assert!(began.elapsed() < Duration::from_secs(20), "nothing happened");
        sleep(Duration::from_micros(400));
    }
    began.elapsed().as_secs_f64() * 1e3
}
