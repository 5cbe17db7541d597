//! Getting a sprite's frames from its file: an animated PNG, a GIF, or a strip.

use std::io::Cursor;
use std::time::Duration;

use bevy::prelude::*;
use image::codecs::gif::GifDecoder;
use image::codecs::png::PngDecoder;
use image::metadata::LoopCount;
use image::{AnimationDecoder, ImageDecoder, ImageError, ImageFormat, Limits};

use super::super::gather::Gathered;
use super::super::manifest::Manifest;
use super::super::parts::sprite_name;
use super::playback::{FPS, MOST_FRAMES};
use super::{Animation, Frame, Playback};
use crate::game::assets::Picture;
use crate::game::assets::bitmap::{Bitmap, decodable, picture_size};
use crate::locale::{Phrase, phrase};

/// The most pixels along a frame's side. This keeps an animation as quick to decode as one picture of 4096
/// pixels a side.
const LARGEST_FRAME: u32 = 512;
/// How long a frame lasts if nothing says. Browsers give this time to a GIF's frame that has none.
const USUAL_DURATION: Duration = Duration::from_millis(100);
/// Browsers take a frame that is no longer than this for one with no duration.
const NO_DURATION: Duration = Duration::from_millis(10);

/// A file that holds one sprite.
#[derive(Clone)]
pub(in crate::game::assets::theme) struct SpriteFile {
    /// The theme whose folder has it.
    pub theme: String,
    /// Such as `flag.gif`.
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Finds which of the `gathered` sprites are animated, and replaces each of those with its still frame. A
/// sprite whose frames cannot be read stays a still picture, and is listed as a problem.
///
/// `chain` names the theme and each that it extends, and `manifests` has their `theme.toml`s in that order.
pub(in crate::game::assets::theme) async fn animate_sprites(
    gathered: &mut Gathered,
    chain: &[String],
    manifests: &[Manifest],
) {
    for (&face, file) in &gathered.sprite_files {
        let owner = chain.iter().position(|theme| *theme == file.theme).unwrap_or_default();
        let (own, inherited) = manifests.split_at(owner + 1);
        let playback = playback_for(face, file, own, inherited);
        let decoded = match playback {
            // Only a picture with a `playback` may be a strip, which may be a JPEG.
            Some(_) => decode(&decodable(file.bytes.clone()).await, playback),
            None => decode(&file.bytes, playback),
        };
        match decoded {
            Ok(None) if playback.is_none() => gathered.theme.notes.extend(undeclared_strip_note(face, file)),
            Ok(None) => {}
            Ok(Some(animation)) => {
                let still = &animation.frames[animation.still_frame()];
                gathered.sprites.insert(face, Picture::clone(&still.picture));
                gathered.animations.insert(face, animation);
                if let Some(playback) = playback {
                    gathered.manifest.animations.insert(face, playback);
                }
            }
            Err(cause) => {
                let path = format!("themes/{}/{}", file.theme, file.name);
                gathered.theme.problems.push(phrase!("animation-broken", file = path, cause = cause));
            }
        }
    }
    for face in manifests[0].animations.keys() {
        if !gathered.sprite_files.contains_key(face) {
            gathered.theme.notes.push(phrase!("animation-in-sheet", sprite = sprite_name(*face)));
        }
    }
}

/// The note that says how to animate `file`, the still picture of the sprite `face`, if it is shaped like a strip.
fn undeclared_strip_note(face: usize, file: &SpriteFile) -> Option<Phrase> {
    let frames = strip_length(picture_size(&file.bytes)?)?;
    if frames == 1 {
        return None;
    }
    Some(phrase!(
        "animation-undeclared",
        file = file.name.as_str(),
        frames = frames,
        sprite = sprite_name(face)
    ))
}

/// The settings for the sprite `face`, whose picture is `file`, or `None` if it has none.
///
/// `own` are the manifests of the theme in use, and of each that it extends as far as the one with the file.
/// The rest, `inherited`, describe another picture. They count only if `file` is a strip of as many frames,
/// as a repainted copy of that picture would be.
fn playback_for(
    face: usize,
    file: &SpriteFile,
    own: &[Manifest],
    inherited: &[Manifest],
) -> Option<Playback> {
    let merged = |manifests: &[Manifest]| {
        manifests.iter().filter_map(|manifest| manifest.animations.get(&face)).copied().reduce(Playback::or)
    };
    let own = merged(own);
    match merged(inherited) {
        Some(inherited)
            if inherited.frames.is_some()
                && inherited.frames == picture_size(&file.bytes).and_then(strip_length) =>
        {
            Some(own.unwrap_or_default().or(inherited))
        }
        _ => own,
    }
}

/// How many squares in a row or a column make a picture of this `size`, if that is a whole number.
pub(in crate::game::assets::theme) fn strip_length(size: UVec2) -> Option<u32> {
    let side = size.min_element();
    if side > 0 && size.max_element().is_multiple_of(side) { Some(size.max_element() / side) } else { None }
}

/// Decodes a sprite's file as an animation, or gives `None` for a still picture. A picture with no frames of
/// its own is cut up as a strip only if it has a `playback`.
pub(super) fn decode(bytes: &[u8], playback: Option<Playback>) -> Result<Option<Animation>, Phrase> {
    let mut animation = match (own_frames(bytes)?, playback) {
        (Some(animation), _) if animation.frames.len() > 1 => animation,
        (_, Some(playback)) => cut_strip(&Bitmap::decode(bytes)?, playback.frames)?,
        (_, None) => return Ok(None),
    };
    if animation.frames.len() < 2 {
        return Ok(None);
    }
    let playback = playback.unwrap_or_default();
    if let Some(fps) = playback.fps {
        for frame in &mut animation.frames {
            frame.duration = Duration::from_secs_f64(1.0 / fps);
        }
    }
    if let Some(repeat) = playback.repeat {
        animation.repeats = repeat;
    }
    Ok(Some(animation))
}

/// Cuts a strip into its square frames, which repeat. It fails unless there are `declared` of them, if a
/// number is given.
fn cut_strip(strip: &Bitmap, declared: Option<u32>) -> Result<Animation, Phrase> {
    let UVec2 { x: width, y: height } = strip.size;
    let count = match (strip_length(strip.size), declared) {
        (Some(count), _) if declared.is_none_or(|declared| declared == count) => count,
        (_, Some(declared)) => {
            return Err(phrase!("animation-bad-strip", width = width, height = height, frames = declared));
        }
        (_, None) => return Err(phrase!("animation-no-strip", width = width, height = height)),
    };
    let side = strip.size.min_element();
    if count > 1 {
        check_limits(count, side)?;
    }
    let step = if width > height { UVec2::X } else { UVec2::Y } * side;
    let frames = (0..count).map(|index| Frame {
        picture: Picture::fitting(strip.cut(step * index, UVec2::splat(side))).into(),
        duration: USUAL_DURATION,
    });
    Ok(Animation { frames: frames.collect(), repeats: true })
}

/// Checks that `count` frames, whose longer side is `side` pixels, are not too many or too large.
fn check_limits(count: u32, side: u32) -> Result<(), Phrase> {
    if count > MOST_FRAMES {
        return Err(phrase!("animation-too-long", max = MOST_FRAMES));
    }
    if side > LARGEST_FRAME {
        return Err(phrase!("sprite-too-large", max = LARGEST_FRAME));
    }
    Ok(())
}

/// The frames of a GIF or an animated PNG, or `None` for any other kind of picture.
fn own_frames(bytes: &[u8]) -> Result<Option<Animation>, Phrase> {
    match image::guess_format(bytes) {
        Ok(ImageFormat::Gif) => {
            let mut decoder = GifDecoder::new(Cursor::new(bytes)).map_err(unreadable)?;
            decoder.set_limits(Limits::default()).map_err(unreadable)?;
            let mut animation = read_frames(decoder)?;
            // Only a GIF with this block loops, but `image` says that one without it does too.
            const LOOP_BLOCK: &[u8] = b"NETSCAPE2.0";
            animation.repeats &= bytes.windows(LOOP_BLOCK.len()).any(|window| window == LOOP_BLOCK);
            Ok(Some(animation))
        }
        Ok(ImageFormat::Png) => {
            let decoder = PngDecoder::new(Cursor::new(bytes)).map_err(unreadable)?;
            if !decoder.is_apng().map_err(unreadable)? {
                return Ok(None);
            }
            check_limits(1, UVec2::from(decoder.dimensions()).max_element())?;
            read_frames(decoder.apng().map_err(unreadable)?).map(Some)
        }
        _ => Ok(None),
    }
}

/// Reads every frame from `decoder`, and stops as soon as they pass a limit.
fn read_frames<'a>(decoder: impl AnimationDecoder<'a>) -> Result<Animation, Phrase> {
    let repeats = matches!(decoder.loop_count(), LoopCount::Infinite);
    let shortest = Duration::from_secs_f64(1.0 / FPS.end());
    let mut frames = Vec::new();
    for (count, frame) in (1..).zip(decoder.into_frames()) {
        let frame = frame.map_err(unreadable)?;
        let size = UVec2::from(frame.buffer().dimensions());
        // A single frame is a still picture, which may be larger.
        if count > 1 {
            check_limits(count, size.max_element())?;
        }
        let delay = Duration::from(frame.delay());
        frames.push(Frame {
            picture: Picture::fitting(Bitmap { size, pixels: frame.into_buffer().into_raw() }).into(),
            duration: if delay <= NO_DURATION { USUAL_DURATION } else { delay.max(shortest) },
        });
    }
    Ok(Animation { frames, repeats })
}

fn unreadable(error: ImageError) -> Phrase {
    match error {
        // This is the one kind of animated PNG that `image` does not decode.
        ImageError::Unsupported(_) => phrase!("animation-16-bit"),
        _ => phrase!("picture-broken"),
    }
}
