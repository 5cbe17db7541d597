//! What it costs to have 99 flags waving on an Expert board.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use crate::desktop::Desktop;
use crate::running::Running;

/// The flags make a block of this many columns and rows.
const COLUMNS: usize = 11;
const ROWS: usize = 9;

/// Makes a data folder with a theme that is the default one with the garden's waving flag.
fn data(desktop: &Desktop, name: &str, reduced_motion: bool) -> String {
    let folder = desktop.home.path().join(name);
    let theme = folder.join("themes/waving");
    fs::create_dir_all(&theme).unwrap();
    fs::write(theme.join("flag.png"), include_bytes!("../../assets/themes/garden/flag.png")).unwrap();
    fs::write(folder.join("settings.toml"), format!("version = 1\nreduced_motion = {reduced_motion}\n"))
        .unwrap();
    format!("--data-dir {name} --level expert --mode opening")
}

/// Plants the flags by keyboard, from the middle of the board. No tile is opened, so the timer does not run.
fn plant_flags(game: &mut Running) {
    game.act("key Left Left Left Left Left Up Up Up Up");
    for row in 0..ROWS {
        let step = if row % 2 == 0 { "Right" } else { "Left" };
        game.act(&format!("key {}f Down", format!("f {step} ").repeat(COLUMNS - 1)));
    }
}

pub fn report(desktop: &Desktop) {
    let moving = data(desktop, "moving", false);
    let reduced = data(desktop, "reduced", true);
    println!("\n| Expert | CPU, % of a core |\n| --- | --- |");
    for (name, data, theme, has_flags) in [
        ("99 flags, in a theme with no animation", &moving, "default", true),
        ("A theme with a waving flag, and no flag planted", &moving, "waving", false),
        ("99 waving flags", &moving, "waving", true),
        ("99 waving flags, with Reduce motion on", &reduced, "waving", true),
    ] {
        let mut game = Running::launch(desktop, &format!("{data} --theme {theme}"));
        if has_flags {
            plant_flags(&mut game);
        }
        // Let the rings around the new flags fade.
        sleep(Duration::from_secs(2));
        println!("| {name} | {:.1} |", game.cpu_percent());
    }
}
