//! Keeping the colours that a theme inherits readable with those that it sets.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::picture::FLARE;
use super::{Ink, Palette};

/// An inherited colour with less contrast than this is changed. It is WCAG's least contrast for large text.
const LEAST_CONTRAST: f32 = 3.0;
/// A changed colour gets at least this contrast, if it can. It is WCAG's least for ordinary text.
const GOOD_CONTRAST: f32 = 4.5;
/// The same for muted text, which is small. It is WCAG's enhanced contrast.
const MUTED_TEXT_CONTRAST: f32 = 7.0;
/// The same for the main text, which should stand out more than muted text does. Chosen by eye.
const MAIN_TEXT_CONTRAST: f32 = 12.0;
/// An inherited background is changed only if text on it has less contrast than this, because that alters
/// the whole look of a theme. Chosen by eye, so that orange text (2.1) keeps a pale background.
const BARELY_VISIBLE: f32 = 2.0;
/// How much white is mixed into the background to make a surface that goes with it. Chosen by eye.
const SURFACE_LIGHTENING: f32 = 0.08;
/// How much of the text's colour is mixed into the surface to make a line that goes with both. Chosen by eye.
const LINE_STRENGTH: f32 = 0.2;
/// How many shades are tried between a colour and white, and between it and black.
const SHADES: u8 = 50;

/// The colours that most text is drawn on.
const GROUNDS: [Ink; 2] = [Ink::Background, Ink::Surface];

/// Merges the palettes of a theme and of those that it extends. `layers` starts with the base, and each
/// overrides those before it.
///
/// Where two colours from different layers cannot be read together, the one from the earlier layer changes.
pub(super) fn merge<'a>(layers: impl IntoIterator<Item = &'a Palette>) -> Palette {
    let mut merged = Merged::default();
    for (layer, palette) in layers.into_iter().enumerate() {
        merged.add(layer, palette);
    }
    let as_written = merged.palette.clone();
    for ground in GROUNDS {
        merged.adapt(ground, &[Ink::Text], BARELY_VISIBLE, MAIN_TEXT_CONTRAST);
    }
    merged.match_grounds();
    merged.adapt(Ink::Text, &GROUNDS, LEAST_CONTRAST, MAIN_TEXT_CONTRAST);
    if [Ink::Surface, Ink::Text].iter().any(|&ink| merged.palette.find(ink) != as_written.find(ink)) {
        merged.match_line();
    }
    merged.adapt(Ink::Muted, &GROUNDS, LEAST_CONTRAST, MUTED_TEXT_CONTRAST);
    for ink in [Ink::Accent, Ink::Good, Ink::Bad] {
        merged.adapt(ink, &GROUNDS, LEAST_CONTRAST, GOOD_CONTRAST);
    }
    merged.adapt(Ink::OnAccent, &[Ink::Accent], LEAST_CONTRAST, MAIN_TEXT_CONTRAST);
    merged.adapt(Ink::OnCounter, &[Ink::Counter], LEAST_CONTRAST, GOOD_CONTRAST);
    merged.palette
}

/// Each colour of text that is hard to read, paired with the colour that it is drawn on. After [`merge`],
/// these are colours that the theme chose itself.
pub(super) fn clashes(palette: &Palette) -> Vec<(Ink, Ink)> {
    let mut pairs = vec![(Ink::OnAccent, Ink::Accent)];
    for ground in GROUNDS {
        pairs.extend([(Ink::Text, ground), (Ink::Muted, ground)]);
    }
    if palette.find(Ink::OnCounter).is_some() {
        let has_box = palette.find(Ink::Counter).is_some();
        pairs.push((Ink::OnCounter, if has_box { Ink::Counter } else { Ink::Background }));
    }
    pairs.retain(|&(ink, ground)| contrast(palette.get(ink), palette.opaque(ground)) < LEAST_CONTRAST);
    pairs
}

/// WCAG's contrast between two opaque colours, from 1 to 21.
pub(super) fn contrast(one: Color, other: Color) -> f32 {
    let ratio = (one.luminance() + FLARE) / (other.luminance() + FLARE);
    ratio.max(1.0 / ratio)
}

#[derive(Default)]
struct Merged {
    palette: Palette,
    /// The layer that set each colour. A colour that was changed to suit another counts as set with it.
    layers: BTreeMap<Ink, usize>,
}

impl Merged {
    fn add(&mut self, layer: usize, palette: &Palette) {
        // A theme that sets a background gets it behind the tiles too, unless it sets `Board` as well.
        if let Some(background) = palette.find(Ink::Background) {
            self.set(Ink::Board, background, layer);
        }
        for (&ink, &colour) in &palette.0 {
            self.set(ink, colour, layer);
        }
    }

    fn set(&mut self, ink: Ink, colour: Color, layer: usize) {
        // A board that has the background's colour keeps to it.
        if ink == Ink::Background && self.palette.find(Ink::Board) == self.palette.find(Ink::Background) {
            self.palette.0.insert(Ink::Board, colour);
        }
        self.palette.0.insert(ink, colour);
        self.layers.insert(ink, layer);
    }

    /// The layer that decided the colour of `ink`.
    fn layer(&self, ink: Ink) -> usize {
        match self.layers.get(&ink) {
            Some(&layer) => layer,
            // With no box of their own, the counters are ordinary text on the background.
            None if ink == Ink::Counter => self.layer(Ink::Background),
            None if ink == Ink::OnCounter && !self.layers.contains_key(&Ink::Counter) => {
                self.layer(Ink::Text)
            }
            None => 0,
        }
    }

    /// If a later layer set one of the background and the surface so that text cannot be read on it, makes
    /// the other one like it. Text is drawn on both, and no colour stands out from both dark and light.
    fn match_grounds(&mut self) {
        for (ground, other, lightening) in
            [(Ink::Background, Ink::Surface, SURFACE_LIGHTENING), (Ink::Surface, Ink::Background, 0.0)]
        {
            let layer = self.layer(ground);
            let colour = self.palette.get(ground);
            let is_newest = layer > self.layer(other) && layer > self.layer(Ink::Text);
            if is_newest && contrast(colour, self.palette.get(Ink::Text)) < LEAST_CONTRAST {
                self.set(other, rounded(colour.to_srgba().mix(&Srgba::WHITE, lightening)), layer);
            }
        }
    }

    /// Makes a line that was chosen for an earlier surface suit the present surface and text.
    fn match_line(&mut self) {
        let layer = self.layer(Ink::Surface);
        if layer > self.layer(Ink::Line) {
            let [surface, text, old] = [Ink::Surface, Ink::Text, Ink::Line].map(|ink| self.palette.get(ink));
            let line = surface.to_srgba().mix(&text.to_srgba(), LINE_STRENGTH).with_alpha(old.alpha());
            self.set(Ink::Line, rounded(line), layer);
        }
    }

    /// Lightens or darkens `ink` until it has the contrast `wanted` with all of `others`. It does so only if
    /// a later layer set one of them, and the contrast with that one is under `least`.
    fn adapt(&mut self, ink: Ink, others: &[Ink], least: f32, wanted: f32) {
        let colour = self.palette.get(ink);
        let clashes = |other: &&Ink| {
            self.layer(**other) > self.layer(ink) && contrast(colour, self.palette.opaque(**other)) < least
        };
        let Some(&cause) = others.iter().find(clashes) else { return };
        let others: Vec<_> = others.iter().map(|&other| self.palette.opaque(other)).collect();
        self.set(ink, contrasting_shade(colour, &others, wanted), self.layer(cause));
    }
}

/// `colour` rounded as it would be in a file, so that a copy of the theme has the same colour.
fn rounded(colour: Srgba) -> Color {
    Srgba::from_u8_array(colour.to_u8_array()).into()
}

/// The nearest lighter or darker shade of `colour` that has the contrast `wanted` with all of `others`, or
/// else the shade that comes closest to that.
fn contrasting_shade(colour: Color, others: &[Color], wanted: f32) -> Color {
    let least_contrast = |shade| others.iter().map(|&other| contrast(shade, other)).fold(f32::MAX, f32::min);
    // Only the lightness changes. Mixing in white would turn a strong colour grey.
    let original = Hsla::from(colour);
    let mut best = colour;
    for step in 1..=SHADES {
        for end in [1.0, 0.0] {
            let lightness = original.lightness.lerp(end, f32::from(step) / f32::from(SHADES));
            let shade = rounded(original.with_lightness(lightness).into());
            if least_contrast(shade) >= wanted {
                return shade;
            }
            if least_contrast(shade) > least_contrast(best) {
                best = shade;
            }
        }
    }
    best
}
