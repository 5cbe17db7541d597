//! The `[animations.NAME]` tables of a `theme.toml`.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use toml::Value;

use super::super::parts::nearest;
use super::super::parts::{sprite_name, sprite_named, sprite_names};
use crate::locale::{Phrase, phrase};

/// The most frames in one animation. At the largest size that tiles are drawn, they take 9 MB.
pub(super) const MOST_FRAMES: u32 = 64;
/// Frames a second: from one in 100 seconds to as many as a common screen shows.
pub(super) const FPS: RangeInclusive<f64> = 0.01..=60.0;
const KEYS: [&str; 3] = ["frames", "fps", "repeat"];

/// What a `theme.toml` says about how one sprite is animated.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::game::assets::theme) struct Playback {
    /// How many frames the sprite's picture is a strip of.
    pub frames: Option<u32>,
    pub fps: Option<f64>,
    pub repeat: Option<bool>,
}

impl Playback {
    /// These settings, with those of `other` for any that are not set.
    pub(super) fn or(self, other: Self) -> Self {
        Self {
            frames: self.frames.or(other.frames),
            fps: self.fps.or(other.fps),
            repeat: self.repeat.or(other.repeat),
        }
    }

    /// Applies the entry `key = value` from the table called `table`. If it cannot be used, the error says
    /// why.
    fn set(&mut self, table: &str, key: &str, value: &Value) -> Result<(), Phrase> {
        let path = format!("{table}.{key}");
        let refused = |cause| refused(&path, cause);
        match key {
            "frames" => self.frames = Some(frame_count(value).map_err(refused)?),
            "fps" => self.fps = Some(frame_rate(value).map_err(refused)?),
            "repeat" => self.repeat = Some(true_or_false(value).map_err(refused)?),
            _ => return Err(unused(&path, nearest(key, KEYS))),
        }
        Ok(())
    }
}

fn frame_count(value: &Value) -> Result<u32, Phrase> {
    match value.as_integer().and_then(|count| u32::try_from(count).ok()) {
        Some(count @ 1..=MOST_FRAMES) => Ok(count),
        _ => Err(phrase!("animation-bad-frames", value = value.to_string(), max = MOST_FRAMES)),
    }
}

fn frame_rate(value: &Value) -> Result<f64, Phrase> {
    match value.as_float().or(value.as_integer().map(|whole| whole as f64)) {
        Some(fps) if FPS.contains(&fps) => Ok(fps),
        _ => Err(phrase!(
            "animation-bad-fps",
            value = value.to_string(),
            min = FPS.start().to_string(),
            max = FPS.end().to_string()
        )),
    }
}

fn true_or_false(value: &Value) -> Result<bool, Phrase> {
    value
        .as_bool()
        .ok_or_else(|| phrase!("theme-bad-value", value = value.to_string(), known = "true, false"))
}

/// The note for a key, such as `animations.flag.fps`, whose value cannot be used.
fn refused(key: &str, cause: Phrase) -> Phrase {
    phrase!("asset-broken", file = phrase!("theme-key", key = key), cause = cause)
}

/// The note for a key that means nothing, with the `nearest` that does.
fn unused(key: &str, nearest: Option<&str>) -> Phrase {
    let name = phrase!("theme-key", key = key);
    match nearest {
        Some(nearest) => phrase!("theme-unused-nearest", name = name, nearest = nearest),
        None => phrase!("theme-unused", name = name),
    }
}

/// Reads the value of the key `animations`, into settings by the sprites' numbers. An entry that cannot be used
/// is skipped, and adds a message to `notes`.
pub(in crate::game::assets::theme) fn parse_table(
    value: &Value,
    notes: &mut Vec<Phrase>,
) -> BTreeMap<usize, Playback> {
    let mut playbacks = BTreeMap::new();
    let Some(sprites) = value.as_table() else {
        notes.push(unused("animations", Some("[animations.flag]")));
        return playbacks;
    };
    for (sprite, entries) in sprites {
        let table = format!("animations.{sprite}");
        let Some(face) = sprite_named(&sprite.to_lowercase()) else {
            notes.push(unused(&table, nearest(sprite, sprite_names())));
            continue;
        };
        let Some(entries) = entries.as_table() else {
            notes.push(unused(&table, Some(&format!("[{table}]"))));
            continue;
        };
        let mut playback = Playback::default();
        for (key, value) in entries {
            if let Err(note) = playback.set(&table, key, value) {
                notes.push(note);
            }
        }
        playbacks.insert(face, playback);
    }
    playbacks
}

/// Writes settings, which are by the sprites' numbers, as tables for the end of a `theme.toml`.
pub(in crate::game::assets::theme) fn write_tables(playbacks: &BTreeMap<usize, Playback>) -> String {
    let mut text = String::new();
    for (&face, playback) in playbacks {
        text += &format!("\n[animations.{}]\n", sprite_name(face));
        if let Some(frames) = playback.frames {
            text += &format!("frames = {frames}\n");
        }
        if let Some(fps) = playback.fps {
            text += &format!("fps = {fps}\n");
        }
        if let Some(repeat) = playback.repeat {
            text += &format!("repeat = {repeat}\n");
        }
    }
    text
}
