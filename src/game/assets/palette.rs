//! The colours around the board, from a theme's `theme.toml`.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::Deserialize;

use super::files::Editable;
use crate::formats::decode_text;
use crate::locale::{Phrase, phrase};

/// A colour, by the part that it plays. These are the keys of `theme.toml`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ink {
    Background,
    Board,
    Surface,
    Line,
    Text,
    Muted,
    Accent,
    OnAccent,
    Good,
    Bad,
}

#[derive(Asset, TypePath, Clone, Debug, Default, PartialEq)]
pub(crate) struct Palette(BTreeMap<Ink, Color>);

impl Palette {
    pub fn get(&self, ink: Ink) -> Color {
        self.0.get(&ink).copied().unwrap_or(Color::BLACK)
    }

    /// These colours, except where `top` has its own.
    pub(super) fn under(mut self, top: &Self) -> Self {
        // A theme that sets only the background means it to show between the tiles as well.
        self.0.extend(top.0.get(&Ink::Background).map(|&colour| (Ink::Board, colour)));
        self.0.extend(&top.0);
        self
    }
}

impl Editable for Palette {
    const EXTENSIONS: &[&str] = &["toml"];

    fn parse(bytes: &[u8]) -> Result<Self, Phrase> {
        let entries: BTreeMap<Ink, String> = super::files::from_toml(&decode_text(bytes))?;
        let colour = |(ink, hex): (Ink, String)| match Srgba::hex(hex.trim()) {
            Ok(colour) => Ok((ink, colour.with_alpha(1.0).into())),
            Err(_) => Err(phrase!("palette-bad-colour", value = hex)),
        };
        entries.into_iter().map(colour).collect::<Result<_, _>>().map(Self)
    }
}
