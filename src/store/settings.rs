//! The player's choices.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Store, newer_version_error};
use crate::formats::{decode_text, from_toml};
use crate::locale::{Phrase, Tag, phrase};
use crate::rules::{BoardSpec, Grade, Level, Mode, PlayOptions};

pub(super) const FILE: &str = "settings.toml";
/// Version 2 also holds a choice of hexagons, or of a board that wraps.
const VERSION: i64 = 2;
/// The version that settings with no such choice are written in.
const PLAIN_VERSION: i64 = 1;

/// The choices that are remembered between games. `None` means "follow the system".
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub theme: Option<String>,
    pub language: Option<Tag>,
    pub reduced_motion: Option<bool>,
    pub sound: bool,
    pub volume_percent: u32,
    /// The size of text. Controls and panels follow it as far as the window has room.
    pub ui_scale_percent: u32,
    pub question_marks: bool,
    pub left_click_chords: bool,
    pub long_press_ms: u32,
    pub auto_flag: bool,
    /// The player's own games take no flags.
    pub no_flags: bool,
    /// A press on a number flags its hidden neighbours, if they must all be mines.
    pub flags_by_number: bool,
    pub dim_finished: bool,
    /// A wide board is shown turned on an upright screen.
    pub turn_boards: bool,
    /// In logical pixels, if the player set it. Otherwise the board fits the window.
    pub tile_size: Option<u32>,
    /// A tap flags, and a long press opens.
    pub tap_flags: bool,
    /// Whether a replay shows where the pointer went.
    pub replay_trail: bool,
    /// A needless guess loses, in the modes that allow it.
    pub strict: bool,
    /// The grade of logic that was chosen. It is remembered here even while `board` is of a kind that has no
    /// grade.
    #[serde(rename = "logic")]
    pub grade: Option<Grade>,
    /// In logical pixels, if the player set it. Otherwise the window follows the board.
    pub window_size: Option<[u32; 2]>,
    pub window_maximised: bool,
    /// Whether the lessons have yet to be tried or waved away.
    pub offer_lessons: bool,
    /// How many more wins a new player needs before the tips stop, and before Beginner may ask for more than
    /// one number at a time. It is 0 if a settings file lacks it, since that player is not new.
    #[serde(default)]
    pub first_wins_left: u32,
    /// Whether the counters show, while playing and on a result's card.
    pub speed_figures: bool,
    /// The time of the player's own game is shown only once the game is over.
    pub hide_timer: bool,
    /// Whether the player has been told that this browser may drop their data.
    pub told_of_eviction: bool,
    /// Where the web build is hosted, for the links that the desktop game shares.
    pub web_address: Option<String>,
    pub keys: Keys,
    /// The kind of board that was chosen last.
    pub board: BoardSpec,
    /// The board that was last started from Custom size.
    pub custom_board: Option<BoardSpec>,
}

/// The keys that can be changed, each by the name that Help gives it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Keys {
    pub open: String,
    pub flag: String,
    pub chord: String,
    pub new_game: String,
    pub left: String,
    pub up: String,
    pub right: String,
    pub down: String,
    pub first_column: String,
    pub last_column: String,
    pub first_row: String,
    pub last_row: String,
}

impl Default for Keys {
    fn default() -> Self {
        Self {
            open: "Space".into(),
            flag: "F".into(),
            chord: "C".into(),
            new_game: "N".into(),
            left: "←".into(),
            up: "↑".into(),
            right: "→".into(),
            down: "↓".into(),
            first_column: "Home".into(),
            last_column: "End".into(),
            first_row: "PageUp".into(),
            last_row: "PageDown".into(),
        }
    }
}

impl Settings {
    pub const VOLUME_PERCENT: RangeInclusive<u32> = 0..=100;
    pub const UI_SCALE_PERCENT: RangeInclusive<u32> = 80..=200;
    pub const LONG_PRESS_MS: RangeInclusive<u32> = 150..=1000;
    pub const TILE_SIZE: RangeInclusive<u32> = 12..=128;
    const WINDOW_SIDE: RangeInclusive<u32> = 100..=8192;

    /// Whether every board that is remembered is of squares that do not wrap.
    pub(super) fn has_only_plain_boards(&self) -> bool {
        self.board.grid().is_plain() && self.custom_board.is_none_or(|board| board.grid().is_plain())
    }

    pub(super) fn write(&self) -> String {
        let version = if self.has_only_plain_boards() { PLAIN_VERSION } else { VERSION };
        format!("version = {version}\n{}", toml::to_string(self).expect("settings hold only what TOML can"))
    }

    /// Reads the settings in the TOML `text`. One that is invalid gets its default, and a number out of range
    /// is clamped or dropped. The `bool` is true if the file is undamaged and every entry could be read.
    /// `None` if a newer version of the game wrote it.
    pub(super) fn read(text: &str) -> Option<(Self, bool)> {
        let (mut table, mut is_whole) = read_table(text)?;
        let entries = table.len();
        // Each entry is tried by itself, so that one bad value does not lose the others.
        table.retain(|key, value| {
            toml::Table::from_iter([(key.to_owned(), value.clone())]).try_into::<Self>().is_ok()
        });
        is_whole &= table.len() == entries;
        let mut settings: Self = table.try_into().unwrap_or_default();
        for (value, range) in [
            (&mut settings.volume_percent, Self::VOLUME_PERCENT),
            (&mut settings.ui_scale_percent, Self::UI_SCALE_PERCENT),
            (&mut settings.long_press_ms, Self::LONG_PRESS_MS),
        ] {
            *value = (*value).clamp(*range.start(), *range.end());
        }
        settings.tile_size.take_if(|size| !Self::TILE_SIZE.contains(size));
        settings.window_size.take_if(|size| !size.iter().all(|side| Self::WINDOW_SIDE.contains(side)));
        Some((settings, is_whole))
    }

    /// Takes another machine's choices, except for its window and tile size.
    pub fn adopt(&mut self, theirs: Self) {
        let Self { window_size, window_maximised, tile_size, told_of_eviction, .. } = *self;
        *self = Self { window_size, window_maximised, tile_size, told_of_eviction, ..theirs };
    }

    pub fn play_options(&self) -> PlayOptions {
        PlayOptions { question_marks: self.question_marks, left_click_chords: self.left_click_chords }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: None,
            language: None,
            reduced_motion: None,
            sound: true,
            volume_percent: 50,
            ui_scale_percent: 100,
            question_marks: false,
            left_click_chords: true,
            long_press_ms: 350,
            auto_flag: false,
            no_flags: false,
            flags_by_number: false,
            dim_finished: false,
            turn_boards: true,
            tile_size: None,
            tap_flags: false,
            replay_trail: true,
            strict: false,
            grade: None,
            window_size: None,
            window_maximised: false,
            offer_lessons: true,
            first_wins_left: 3,
            speed_figures: false,
            hide_timer: false,
            told_of_eviction: false,
            web_address: None,
            keys: Keys::default(),
            board: Level::Beginner.spec(Mode::NoGuess),
            custom_board: None,
        }
    }
}

/// The entries of a settings file, and whether it is undamaged. `None` if a newer game wrote it.
pub(super) fn read_table(text: &str) -> Option<(toml::Table, bool)> {
    let parsed = text.parse::<toml::Table>();
    let is_toml = parsed.is_ok();
    let mut table = parsed.unwrap_or_else(|_| salvage(text));
    let version = table.remove("version").and_then(|version| version.as_integer());
    if version > Some(VERSION) {
        return None;
    }
    Some((table, is_toml && version.is_some()))
}

/// Recovers what it can from `text` that is not valid TOML. It keeps each line that is valid by itself, under
/// the `[section]` that it stands in.
fn salvage(text: &str) -> toml::Table {
    let mut sections = text.split("\n[");
    let mut table = valid_lines(sections.next().unwrap_or_default());
    for section in sections {
        if let Some((name, lines)) = section.split_once(']') {
            table.insert(name.into(), valid_lines(lines).into());
        }
    }
    table
}

fn valid_lines(text: &str) -> toml::Table {
    text.split(['\r', '\n']).filter_map(|line| line.parse::<toml::Table>().ok()).flatten().collect()
}

impl Store {
    /// The stored settings. Any that cannot be read are their defaults, with a warning.
    pub fn settings(&self) -> Settings {
        // Legacy data that cannot be moved is still read where it is, and the next write tries again.
        _ = self.migrate();
        self.or_warn(self.stored_settings())
    }

    /// Replaces the stored settings with `settings`, unless a newer version of the game wrote the file.
    pub fn save_settings(&self, settings: &Settings) -> Result<(), Phrase> {
        // Reading first refuses a newer file, and sets a damaged one aside.
        self.stored_settings()?;
        self.write_settings(settings)
    }

    /// Replaces the file. An old one may hold legacy data, which is stored elsewhere first.
    fn write_settings(&self, settings: &Settings) -> Result<(), Phrase> {
        self.store_legacy_data(self.legacy_data())?;
        self.write(FILE, settings.write())
    }

    /// The settings in the settings file, or the defaults if there is none. A damaged file is copied to
    /// `damaged/` and written again with what could be read, and the player is warned.
    pub(super) fn stored_settings(&self) -> Result<Settings, Phrase> {
        let Some(file) = self.read(FILE)? else { return Ok(Settings::default()) };
        let text = decode_text(&file);
        let (settings, is_whole) = Settings::read(&text).ok_or_else(|| newer_version_error(FILE))?;
        if !is_whole {
            // People edit this file by hand, so the warning says where the mistake is, if the parser can
            // tell. That warning names the copy on disk, so it does not suit an overlay (a store whose writes
            // stay in memory). The `else` branch gives a general warning of damage.
            if !self.is_overlay
                && let Err(cause) = from_toml::<Settings>(&text)
            {
                let kept = self.copy_to_damaged_folder(FILE, &file)?;
                self.warn(phrase!("store-bad-setting", file = FILE, cause = cause, kept = kept));
            } else {
                self.quarantine_and_warn(FILE, &file)?;
            }
            self.write_settings(&settings)?;
        }
        Ok(settings)
    }
}
