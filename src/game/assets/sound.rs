//! A sound file.

use std::sync::Arc;

use bevy::prelude::*;

use super::Editable;
use crate::locale::{Phrase, phrase};

const LONGEST_SECONDS: u32 = 10;

/// A WAV file that is known to decode, since Bevy panics on one that does not.
#[derive(Asset, TypePath)]
pub(crate) struct Sound(pub Arc<[u8]>);

impl Editable for Sound {
    const EXTENSIONS: &[&str] = &["wav"];

    fn parse(bytes: &[u8]) -> Result<Self, Phrase> {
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
