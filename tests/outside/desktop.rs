//! A private X server with a window manager, and the game running in it.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use image::RgbImage;

/// A process that ends with the test.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Desktop {
    display: String,
    pub home: tempfile::TempDir,
    _processes: [Process; 2],
}

impl Desktop {
    pub fn start() -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut server = Command::new("Xvfb");
        // The benchmarks watch the screen through the file that this makes.
        server.arg("-fbdir").arg(home.path());
        server.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1000x800x24",
            "-nolisten",
            "tcp",
            "-noreset",
            "-nocursor",
        ]);
        let mut server = Process(
            server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("scripts/test installs Xvfb"),
        );
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let display = format!(":{number}");
        let ready = home.path().join("manager-ready");
        let mut manager = Command::new("openbox");
        manager.args(["--config-file", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/outside/openbox.xml")]);
        manager
            .args(["--startup", &format!("touch {}", ready.display())])
            .env("DISPLAY", &display)
            .stderr(Stdio::null());
        let manager = Process(manager.spawn().expect("scripts/test installs openbox"));
        eventually("the window manager starts", || ready.exists().then_some(()));
        Self { display, home, _processes: [manager, server] }
    }

    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(self.home.path()).env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command
            .env("XDG_DATA_HOME", self.home.path())
            .env("XDG_RUNTIME_DIR", self.home.path())
            .env("WINIT_X11_SCALE_FACTOR", "1.25");
        command.env_remove("CARGO_MANIFEST_DIR").env_remove("DBUS_SESSION_BUS_ADDRESS");
        command
    }

    /// Runs a copy of the game that has no assets folder near it.
    pub fn game(&self, arguments: &str) -> Command {
        let copy = self.home.path().join("minesweeper-binary");
        if !copy.exists() {
            // `cp` and not `fs::copy`: a file that this process has open for writing cannot be run.
            assert!(
                Command::new("cp")
                    .arg(env!("CARGO_BIN_EXE_minesweeper"))
                    .arg(&copy)
                    .status()
                    .unwrap()
                    .success()
            );
        }
        let mut command = self.command(copy);
        command.args(arguments.split_whitespace());
        command
    }

    pub fn xdotool(&self, script: &str) {
        assert!(self.command("xdotool").args(script.split_whitespace()).status().unwrap().success());
    }

    pub fn screenshot(&self) -> RgbImage {
        let png = self.command("import").args(["-window", "root", "png24:-"]).output().unwrap().stdout;
        image::load_from_memory(&png).unwrap().into_rgb8()
    }
}

/// Tries again until there is a result. The limit is only there to end a hang.
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    for _ in 0..300 {
        if let Some(result) = attempt() {
            return result;
        }
        std::thread::sleep(Duration::from_millis(200));
    }
    panic!("gave up waiting until {what}");
}
