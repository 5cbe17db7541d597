//! `minesweeper` with no subcommand: the window.

use std::path::PathBuf;
use std::process::ExitCode;

use crate::locale::Tag;
use crate::options::BoardOptions;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A layout, a level or a share code to play, a replay to watch, a position to study, or a theme's zip to install
    #[arg(value_name = "FILE or CODE", conflicts_with = "BoardOptions")]
    file: Option<PathBuf>,
    /// Play today's no-guess board, which is the same for everyone
    #[arg(long, conflicts_with_all = ["BoardOptions", "file"])]
    daily: bool,
    /// Play the level in assets/levels with this name, such as 3-07
    #[arg(long, value_name = "NAME", conflicts_with_all = ["BoardOptions", "file", "daily", "workshop", "strict"])]
    play: Option<String>,
    /// Open the workshop, which shows every part of the theme and follows your edits
    #[arg(long, conflicts_with_all = ["daily", "file"])]
    workshop: bool,
    /// A folder in assets/themes: default, dark, high-contrast, classic, teal, garden, pixel, or one of your own.
    /// Or the path of a theme's zip or folder, to use without installing it
    #[arg(long, value_name = "NAME or PATH")]
    theme: Option<String>,
    /// A language in assets/locales, such as en, de or zh-CN [default: the system's]
    #[arg(long, value_name = "LANGUAGE")]
    lang: Option<Tag>,
    /// Tiles of this many logical pixels, whatever the level, for this run
    #[arg(long, value_name = "N", value_parser = tile_size)]
    tile_size: Option<u32>,
    /// Look here for sprites, sounds, translations and levels
    #[arg(long, value_name = "DIR")]
    assets: Option<PathBuf>,
    /// In no-guess and fair modes, a needless guess always loses
    #[arg(long, conflicts_with_all = ["daily", "file"])]
    strict: bool,
    #[command(flatten)]
    data: super::DataDir,
    #[command(flatten)]
    board: BoardOptions,
}

/// Parses the option that sets the size of a tile, which must be in the range that the settings allow.
fn tile_size(text: &str) -> Result<u32, String> {
    let sizes = crate::store::Settings::TILE_SIZE;
    match text.parse() {
        Ok(size) if sizes.contains(&size) => Ok(size),
        _ => Err(format!("choose from {} to {}", sizes.start(), sizes.end())),
    }
}

#[cfg(not(feature = "game"))]
pub(super) fn run(_: Arguments) -> anyhow::Result<ExitCode> {
    Err(super::bad_options(
        "this build has no window: rebuild with the `game` feature, or see --help for the subcommands",
    ))
}

/// Checks the options, reads any file that was named, and runs the game's window until it closes.
#[cfg(feature = "game")]
pub(super) fn run(mut arguments: Arguments) -> anyhow::Result<ExitCode> {
    use super::bad_options;
    use crate::game;

    arguments.board.strict = arguments.strict;
    let data = game::PlayerData(Some(arguments.data.open().into()));
    // Bad options are refused here, before a window opens.
    arguments.board.apply_to(data.settings().board).map_err(bad_options)?;
    if let Some(folder) = &arguments.assets
        && !folder.is_dir()
    {
        return Err(bad_options(format!("--assets {} is not a folder", folder.display())));
    }
    let mut launch = game::Launch {
        theme: arguments.theme,
        language: arguments.lang,
        tile_size: arguments.tile_size,
        assets: arguments.assets,
        ..Default::default()
    };
    game::resolve_look(&mut launch, &data).map_err(bad_options)?;
    if let Some(path) = &arguments.file {
        if is_zip(path) {
            launch.theme_to_install = Some(game::open_theme(path)?);
        } else {
            launch.documents = read_file(path)?;
        }
    }
    launch.board = arguments.board;
    launch.daily = arguments.daily;
    launch.level = arguments.play.as_deref().map(crate::levels::LevelId::of_stem);
    launch.workshop = arguments.workshop;

    let play = || game::run(game::app(launch, data));
    #[cfg(windows)]
    let play = || crate::console::alerting_on_panic(play);
    Ok(if play().is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Whether `path` is a file that begins like a zip.
#[cfg(feature = "game")]
fn is_zip(path: &std::path::Path) -> bool {
    use std::io::Read;

    // A pipe is left alone, since reading its start would use that up.
    if !path.is_file() {
        return false;
    }
    let mut start = [0; 4];
    let read = std::fs::File::open(path).and_then(|mut file| file.read_exact(&mut start));
    read.is_ok() && crate::store::is_zip(&start)
}

/// Reads the file or the code to open. A single word that names no file may be a misplaced subcommand.
#[cfg(feature = "game")]
fn read_file(path: &std::path::Path) -> anyhow::Result<Vec<crate::formats::Document>> {
    let error = match crate::formats::open(path) {
        Ok(documents) => return Ok(documents),
        Err(error) => error.in_file(&path.to_string_lossy()),
    };
    let is_bare_word = path.to_str().is_some_and(|name| name.chars().all(char::is_alphabetic));
    if is_bare_word && !path.exists() {
        anyhow::bail!("{error}. If you meant a command, put it first: --help lists them");
    }
    Err(error.into())
}
