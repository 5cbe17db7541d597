//! A theme's `theme.toml`.

use bevy::prelude::*;

use super::parts::nearest;
use crate::formats::{decode_text, from_toml};
use crate::game::assets::{Ink, Palette};
use crate::locale::{Phrase, phrase};

/// The shape of buttons and panels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Corners {
    #[default]
    Round,
    Square,
}

/// How a background picture fills the window.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Fit {
    #[default]
    Cover,
    Tile,
}

/// How the counter and the timer are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Digits {
    #[default]
    Plain,
    Segments,
}

// Each value with its name in the file, in the order of its enum.
const DIGITS: [(Digits, &str); 2] = [(Digits::Plain, "plain"), (Digits::Segments, "segments")];
const CORNERS: [(Corners, &str); 2] = [(Corners::Round, "round"), (Corners::Square, "square")];
const FITS: [(Fit, &str); 2] = [(Fit::Cover, "cover"), (Fit::Tile, "tile")];
/// The keys that are not colours.
const OTHER_KEYS: [&str; 4] = ["extends", "corners", "digits", "background_fit"];

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Manifest {
    pub extends: Option<String>,
    pub palette: Palette,
    pub corners: Option<Corners>,
    pub digits: Option<Digits>,
    pub background_fit: Option<Fit>,
}

impl Manifest {
    /// Parses a `theme.toml`. An entry with an unknown key or a bad value is skipped, and adds a message to
    /// `notes`. Only a file that is not TOML fails.
    pub fn parse(bytes: &[u8], notes: &mut Vec<Phrase>) -> Result<Self, Phrase> {
        let mut manifest = Self::default();
        for (key, value) in from_toml::<toml::Table>(&decode_text(bytes))? {
            let text = value.as_str().map_or_else(|| value.to_string(), |text| text.trim().to_owned());
            if let Err(note) = manifest.set(&key, &text) {
                notes.push(note);
            }
        }
        Ok(manifest)
    }

    /// Applies the entry `key = text` from a `theme.toml`. If it cannot be used, the error says why, for the
    /// player.
    fn set(&mut self, key: &str, text: &str) -> Result<(), Phrase> {
        let name = phrase!("theme-key", key = key);
        let refused = |cause: Phrase| phrase!("asset-broken", file = name.clone(), cause = cause);
        match key {
            "extends" => self.extends = Some(text.to_owned()),
            "corners" => self.corners = Some(one_of(&CORNERS, text).map_err(refused)?),
            "digits" => self.digits = Some(one_of(&DIGITS, text).map_err(refused)?),
            "background_fit" => self.background_fit = Some(one_of(&FITS, text).map_err(refused)?),
            _ => {
                // Any other key must name a colour (an `Ink`). If it does not, suggest the closest valid key.
                let keys = Ink::KEYS.iter().map(|(_, key)| *key).chain(OTHER_KEYS);
                let ink = one_of(&Ink::KEYS, key).map_err(|_| match nearest(key, keys) {
                    Some(nearest) => phrase!("theme-unused-nearest", name = name.clone(), nearest = nearest),
                    None => phrase!("theme-unused", name = name.clone()),
                })?;
                let colour =
                    Srgba::hex(text).map_err(|_| refused(phrase!("palette-bad-colour", value = text)))?;
                self.palette.0.insert(ink, colour.with_alpha(1.0).into());
            }
        }
        Ok(())
    }

    /// Merges two themes' settings: the result has each that `top` sets, and this one's for the rest.
    pub fn under(self, top: &Self) -> Self {
        Self {
            extends: None,
            palette: self.palette.under(&top.palette),
            corners: top.corners.or(self.corners),
            digits: top.digits.or(self.digits),
            background_fit: top.background_fit.or(self.background_fit),
        }
    }

    /// These settings as the text of a `theme.toml`.
    pub fn write(&self) -> String {
        let line = |key: &str, value: &str| format!("{key} = {}\n", toml::Value::from(value));
        let mut text = String::new();
        if let Some(parent) = &self.extends {
            text += &line("extends", parent);
        }
        for (ink, key) in Ink::KEYS {
            if let Some(colour) = self.palette.find(ink) {
                text += &line(key, &colour.to_srgba().to_hex().to_lowercase());
            }
        }
        if let Some(corners) = self.corners {
            text += &line("corners", CORNERS[corners as usize].1);
        }
        if let Some(digits) = self.digits {
            text += &line("digits", DIGITS[digits as usize].1);
        }
        if let Some(fit) = self.background_fit {
            text += &line("background_fit", FITS[fit as usize].1);
        }
        text
    }
}

/// The choice that is called `text`, in any letter case, or else a message that lists them all.
fn one_of<T: Copy>(choices: &[(T, &str)], text: &str) -> Result<T, Phrase> {
    let found = choices.iter().find(|(_, name)| name.eq_ignore_ascii_case(text));
    found.map(|&(choice, _)| choice).ok_or_else(|| {
        let known: Vec<_> = choices.iter().map(|(_, name)| *name).collect();
        phrase!("theme-bad-value", value = text, known = known.join(", "))
    })
}
