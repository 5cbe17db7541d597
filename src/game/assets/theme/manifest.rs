//! A theme's `theme.toml`.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::animation::{self, Playback};
use super::parts::nearest;
use super::toml_text;
use crate::formats::decode_text;
use crate::game::assets::{Ink, Palette, readable};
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
const OTHER_KEYS: [&str; 8] =
    ["name", "author", "extends", "corners", "digits", "background_fit", "animations", COPIED_COLOURS];
/// The key that records which colours a copy of a theme started with.
pub(super) const COPIED_COLOURS: &str = "copied_colours";
/// A theme's name and its author are cut to this many characters. It is an arbitrary limit.
const LONGEST_CREDIT: usize = 100;

impl Corners {
    pub(super) fn name(self) -> &'static str {
        CORNERS[self as usize].1
    }
}

impl Digits {
    pub(super) fn name(self) -> &'static str {
        DIGITS[self as usize].1
    }
}

impl Fit {
    pub(super) fn name(self) -> &'static str {
        FITS[self as usize].1
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Manifest {
    pub name: Option<String>,
    pub author: Option<String>,
    pub extends: Option<String>,
    pub palette: Palette,
    /// The colours that the theme started with, if it is a copy of another.
    pub copied_colours: Palette,
    pub corners: Option<Corners>,
    pub digits: Option<Digits>,
    pub background_fit: Option<Fit>,
    /// By [`Face::index`](crate::rules::Face::index).
    pub animations: BTreeMap<usize, Playback>,
}

impl Manifest {
    /// Parses a `theme.toml`. An entry with an unknown key or a bad value is skipped, and adds a message to
    /// `notes`. Only a file that is not TOML fails.
    pub fn parse(bytes: &[u8], notes: &mut Vec<Phrase>) -> Result<Self, Phrase> {
        let mut manifest = Self::default();
        for (key, value) in toml_text::read(&decode_text(bytes))? {
            if key.eq_ignore_ascii_case("animations") {
                manifest.animations = animation::parse_table(&value, notes);
                continue;
            }
            if key == COPIED_COLOURS {
                manifest.copied_colours = parse_copied_colours(&value);
                continue;
            }
            let text = value.as_str().map_or_else(|| value.to_string(), |text| text.trim().to_owned());
            if let Err(note) = manifest.set(&key, &text) {
                notes.push(note);
            }
        }
        Ok(manifest)
    }

    /// Applies the entry `key = text` from a `theme.toml`. If it cannot be used in full, the error says why, for the
    /// player.
    fn set(&mut self, key: &str, text: &str) -> Result<(), Phrase> {
        let name = phrase!("theme-key", key = key);
        let refused = |cause: Phrase| phrase!("asset-broken", file = name.clone(), cause = cause);
        match key.to_lowercase().as_str() {
            "name" => self.name = one_line(text),
            "author" => self.author = one_line(text),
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
                if !colour.is_fully_opaque() && !ink.may_be_transparent() {
                    self.palette.0.insert(ink, colour.with_alpha(1.0).into());
                    return Err(phrase!("theme-colour-opaque", key = key));
                }
                self.palette.0.insert(ink, colour.into());
            }
        }
        Ok(())
    }

    /// Merges the settings of a theme and of those that it extends. `layers` starts with the base and ends
    /// with the theme, and each overrides those before it. A name and an author are never inherited.
    pub fn merge(layers: &[&Self]) -> Self {
        let newest_first = || layers.iter().rev();
        let palettes: Vec<_> = layers.iter().flat_map(|layer| layer.copied_and_chosen_colours()).collect();
        Self {
            name: layers.last().and_then(|own| own.name.clone()),
            author: layers.last().and_then(|own| own.author.clone()),
            extends: None,
            palette: readable::merge(&palettes),
            copied_colours: Palette::default(),
            corners: newest_first().find_map(|layer| layer.corners),
            digits: newest_first().find_map(|layer| layer.digits),
            background_fit: newest_first().find_map(|layer| layer.background_fit),
            // Which of these apply depends on each sprite's file, so `animate_sprites` fills them in.
            animations: BTreeMap::new(),
        }
    }

    /// Splits the colours into those that are still as they were copied, and those that the artist chose. The
    /// first kind count as inherited, so they give way to the second.
    fn copied_and_chosen_colours(&self) -> [Palette; 2] {
        let mut copied = Palette::default();
        let mut chosen = Palette::default();
        for (&ink, &colour) in &self.palette.0 {
            // An inherited board takes the colour of a new background, which suits only one that matched the old.
            let is_distinct_board =
                ink == Ink::Board && self.copied_colours.find(Ink::Background) != Some(colour);
            if self.copied_colours.find(ink) == Some(colour) && !is_distinct_board {
                copied.0.insert(ink, colour);
            } else {
                chosen.0.insert(ink, colour);
            }
        }
        [copied, chosen]
    }

    /// A message for each colour of text that is hard to read on the colour behind it.
    pub fn contrast_notes(&self) -> Vec<Phrase> {
        let clashes = readable::clashes(&self.palette).into_iter();
        clashes
            .map(|(ink, ground)| phrase!("theme-low-contrast", colour = ink.key(), ground = ground.key()))
            .collect()
    }
}

/// The colours in the table under [`COPIED_COLOURS`]. The game writes it, so anything else there is skipped.
fn parse_copied_colours(table: &toml::Value) -> Palette {
    let mut palette = Palette::default();
    for (ink, key) in Ink::KEYS {
        if let Some(text) = table.get(key).and_then(toml::Value::as_str)
            && let Ok(colour) = Srgba::hex(text)
        {
            palette.0.insert(ink, colour.into());
        }
    }
    palette
}

/// The line of a `theme.toml` that sets `key` to the string `value`.
pub(super) fn entry(key: &str, value: &str) -> String {
    format!("{key} = {}\n", toml::Value::from(value))
}

/// A theme's name or its author, as one line of limited length. It is `None` if that leaves nothing.
fn one_line(text: &str) -> Option<String> {
    let words: Vec<_> =
        text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { None } else { Some(words.join(" ").chars().take(LONGEST_CREDIT).collect()) }
}

/// The choice that is called `text`, in any letter case, or else a message that lists them all.
fn one_of<T: Copy>(choices: &[(T, &str)], text: &str) -> Result<T, Phrase> {
    let found = choices.iter().find(|(_, name)| name.eq_ignore_ascii_case(text));
    found.map(|&(choice, _)| choice).ok_or_else(|| {
        let known: Vec<_> = choices.iter().map(|(_, name)| *name).collect();
        phrase!("theme-bad-value", value = text, known = known.join(", "))
    })
}
