//! The sound for each kind of move: the theme's, or else the one in `sounds`.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

use super::Theme;
use super::files::Editable;
use crate::locale::{Phrase, phrase};

const LONGEST_SECONDS: u32 = 10;

pub(super) fn plugin(app: &mut App) {
    let board_is_up = |theme: Res<Theme>| theme.is_ready();
    let load = |world: &mut World| world.init_collection::<Usual>();
    app.add_plugins(super::files::plugin::<Sound>)
        .add_systems(Last, load.run_if(board_is_up.and_then(run_once)));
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
    pub(super) const ALL: [Self; 6] =
        [Self::Open, Self::Cascade, Self::Flag, Self::Unflag, Self::Win, Self::Lose];

    /// The name of its file.
    pub(super) fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// The first board does not wait for these.
#[derive(AssetCollection, Resource)]
struct Usual {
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
    usual: Option<Res<'w, Usual>>,
    files: Res<'w, Assets<Sound>>,
}

impl Sounds<'_> {
    pub fn get(&self, cue: Cue) -> Option<&Sound> {
        let usual = self.usual.as_ref().map(|usual| match cue {
            Cue::Open => &usual.open,
            Cue::Cascade => &usual.cascade,
            Cue::Flag => &usual.flag,
            Cue::Unflag => &usual.unflag,
            Cue::Win => &usual.win,
            Cue::Lose => &usual.lose,
        });
        self.theme.sounds.get(&cue).or_else(|| self.files.get(usual?))
    }
}

/// A WAV file that is known to decode, since Bevy panics on one that does not.
#[derive(Asset, TypePath, Clone)]
pub(crate) struct Sound(pub Arc<[u8]>);

/// Only the format and the samples. Decoders forget the byte that pads any other chunk of odd length.
fn without_other_chunks(file: &[u8]) -> Option<Vec<u8>> {
    let (head, mut rest) = file.split_at_checked(12)?;
    let mut kept = head.to_vec();
    while !rest.starts_with(b"data") {
        let length = u32::from_le_bytes(*rest.get(4..)?.first_chunk()?) as usize;
        let (chunk, after) = rest.split_at_checked(length.checked_add(8 + length % 2)?)?;
        kept.extend(chunk.iter().filter(|_| chunk.starts_with(b"fmt ")));
        rest = after;
    }
    kept.extend(rest);
    let length = u32::try_from(kept.len() - 8).ok()?;
    kept[4..8].copy_from_slice(&length.to_le_bytes());
    Some(kept)
}

impl Editable for Sound {
    const EXTENSIONS: &[&str] = &["wav"];

    fn parse(file: &[u8]) -> Result<Self, Phrase> {
        let plain = without_other_chunks(file);
        let bytes = plain.as_deref().unwrap_or(file);
        let mut reader = hound::WavReader::new(bytes).map_err(|_| phrase!("sound-not-wav"))?;
        let spec = reader.spec();
        let ordinary = (8000..=192_000).contains(&spec.sample_rate)
            && (1..=2).contains(&spec.channels)
            && reader.duration() <= LONGEST_SECONDS * spec.sample_rate;
        let whole = match (spec.sample_format, spec.bits_per_sample) {
            (hound::SampleFormat::Float, 32) => reader.samples::<f32>().all(|sample| sample.is_ok()),
            (hound::SampleFormat::Int, 8 | 16 | 24 | 32) => {
                reader.samples::<i32>().all(|sample| sample.is_ok())
            }
            _ => false,
        };
        if ordinary && whole { Ok(Self(bytes.into())) } else { Err(phrase!("sound-not-wav")) }
    }
}

#[test]
fn a_chunk_of_odd_length_before_the_samples_changes_nothing() {
    let file = include_bytes!("../../../assets/sounds/flag.wav");
    let tagged = [&file[..36], b"LIST\x05\0\0\0INFOx\0", &file[36..]].concat();
    assert_eq!(&Sound::parse(&tagged).unwrap().0[..], file);
    assert!((0..tagged.len().min(100)).all(|length| Sound::parse(&tagged[..length]).is_err()));
}
