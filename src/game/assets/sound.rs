//! The sound for each kind of move: the theme's, or else the one in `sounds`.

use std::ops::RangeInclusive;
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

use super::Theme;
use super::files::Editable;
use crate::locale::{Phrase, phrase};

/// A longer sound is refused.
const LONGEST_SECONDS: u32 = 10;
/// In Hz: from telephone quality up to the highest rate in common use.
const SAMPLE_RATES: RangeInclusive<u32> = 8000..=192_000;
/// A WAV file begins with `RIFF`, its length, and `WAVE`.
const FILE_HEADER: usize = 12;
/// Each chunk begins with its name and its length. So does the file, which is one large chunk.
const CHUNK_HEADER: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(super::files::plugin::<Sound>)
        .add_systems(Last, load_defaults.run_if(theme_is_ready.and_then(run_once)));
}

fn theme_is_ready(theme: Res<Theme>) -> bool {
    theme.is_ready()
}

fn load_defaults(world: &mut World) {
    world.init_collection::<DefaultSounds>();
}

/// An occasion for a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Cue {
    Open,
    Cascade,
    Flag,
    Unflag,
    Win,
    Lose,
}

/// Plays the sound for a cue, if the player has sound on.
#[derive(Event)]
pub(crate) struct PlaySound(pub Cue);

impl Cue {
    pub const ALL: [Self; 6] = [Self::Open, Self::Cascade, Self::Flag, Self::Unflag, Self::Win, Self::Lose];

    /// The name of its file.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// The sounds in `assets/sounds`. They load after the first theme, so that the first board does not wait for
/// them.
#[derive(AssetCollection, Resource)]
struct DefaultSounds {
    #[asset(path = "sounds/open.wav")]
    open: Handle<Sound>,
    #[asset(path = "sounds/cascade.wav")]
    cascade: Handle<Sound>,
    #[asset(path = "sounds/flag.wav")]
    flag: Handle<Sound>,
    #[asset(path = "sounds/unflag.wav")]
    unflag: Handle<Sound>,
    #[asset(path = "sounds/win.wav")]
    win: Handle<Sound>,
    #[asset(path = "sounds/lose.wav")]
    lose: Handle<Sound>,
}

#[derive(SystemParam)]
pub(crate) struct Sounds<'w> {
    theme: Res<'w, Theme>,
    defaults: Option<Res<'w, DefaultSounds>>,
    files: Res<'w, Assets<Sound>>,
}

impl Sounds<'_> {
    /// The sound for `cue`, an event such as opening a tile: the theme's own, or else the default one. It is
    /// `None` until that has loaded.
    pub fn get(&self, cue: Cue) -> Option<&Sound> {
        if let Some(themed) = self.theme.sounds.get(&cue) {
            return Some(themed);
        }
        let defaults = self.defaults.as_ref()?;
        self.files.get(match cue {
            Cue::Open => &defaults.open,
            Cue::Cascade => &defaults.cascade,
            Cue::Flag => &defaults.flag,
            Cue::Unflag => &defaults.unflag,
            Cue::Win => &defaults.win,
            Cue::Lose => &defaults.lose,
        })
    }
}

/// A WAV file that is known to decode, since Bevy panics on one that does not.
#[derive(Asset, TypePath, Clone)]
pub(crate) struct Sound(pub Arc<[u8]>);

/// A copy of a WAV `file` without the optional chunks, such as metadata, that come before its samples. It is
/// `None` if the file is malformed.
///
/// A chunk of odd length is followed by a padding byte. Decoders forget to skip that byte, and then fail.
fn without_other_chunks(file: &[u8]) -> Option<Vec<u8>> {
    let (head, mut rest) = file.split_at_checked(FILE_HEADER)?;
    let mut kept = head.to_vec();
    while !rest.starts_with(b"data") {
        let length = u32::from_le_bytes(*rest.get(4..)?.first_chunk()?) as usize;
        let (chunk, after) = rest.split_at_checked(length.checked_add(CHUNK_HEADER + length % 2)?)?;
        if chunk.starts_with(b"fmt ") {
            kept.extend(chunk);
        }
        rest = after;
    }
    kept.extend(rest);
    // Correct the total length in the file's header.
    let length = u32::try_from(kept.len() - CHUNK_HEADER).ok()?;
    kept[4..8].copy_from_slice(&length.to_le_bytes());
    Some(kept)
}

impl Editable for Sound {
    const EXTENSIONS: &[&str] = &["wav"];

    /// Accepts a WAV file only if it is short, mono or stereo, at an ordinary sample rate, and every sample
    /// decodes.
    fn parse(file: &[u8]) -> Result<Self, Phrase> {
        let plain = without_other_chunks(file);
        let bytes = plain.as_deref().unwrap_or(file);
        let mut reader = hound::WavReader::new(bytes).map_err(|_| phrase!("sound-not-wav"))?;
        let spec = reader.spec();
        let is_ordinary = SAMPLE_RATES.contains(&spec.sample_rate)
            && (1..=2).contains(&spec.channels)
            && reader.duration() <= LONGEST_SECONDS * spec.sample_rate;
        let all_samples_decode = match (spec.sample_format, spec.bits_per_sample) {
            (hound::SampleFormat::Float, 32) => reader.samples::<f32>().all(|sample| sample.is_ok()),
            (hound::SampleFormat::Int, 8 | 16 | 24 | 32) => {
                reader.samples::<i32>().all(|sample| sample.is_ok())
            }
            _ => false,
        };
        if is_ordinary && all_samples_decode { Ok(Self(bytes.into())) } else { Err(phrase!("sound-not-wav")) }
    }
}

#[test]
fn a_chunk_of_odd_length_before_the_samples_changes_nothing() {
    let file = include_bytes!("../../../assets/sounds/flag.wav");
    let tagged = [&file[..36], b"LIST\x05\0\0\0INFOx\0", &file[36..]].concat();
    assert_eq!(&Sound::parse(&tagged).unwrap().0[..], file);
    assert!((0..tagged.len().min(100)).all(|length| Sound::parse(&tagged[..length]).is_err()));
}
