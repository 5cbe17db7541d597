//! The colours around the board.

use std::collections::BTreeMap;

use bevy::prelude::*;

/// A colour, by the part that it plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
    /// A theme that has this and [`Ink::Shadow`] gets bevelled buttons and panels.
    Highlight,
    Shadow,
    /// A theme that has this gets its mine counter and timer in a box.
    Counter,
    OnCounter,
    /// The colour of a group of tiles in an explanation, by its tint.
    Group(u8),
    /// For text that only a screen reader should find.
    Invisible,
}

/// The colours of groups on a light surface. They can be told apart by eyes that confuse red and green.
const GROUPS_ON_LIGHT: [Color; 4] = [
    Color::srgb_u8(0xa6, 0x1e, 0xa0),
    Color::srgb_u8(0xa8, 0x4a, 0x00),
    Color::srgb_u8(0x00, 0x6b, 0x7d),
    Color::srgb_u8(0x54, 0x34, 0xd0),
];
/// The same hues, for a dark surface.
const GROUPS_ON_DARK: [Color; 4] = [
    Color::srgb_u8(0xff, 0x9c, 0xf2),
    Color::srgb_u8(0xff, 0xb8, 0x4d),
    Color::srgb_u8(0x4f, 0xe0, 0xe8),
    Color::srgb_u8(0xc0, 0xb0, 0xff),
];
/// A surface with less luminance than this is dark. Near it, black and white have the same contrast.
const DARK_SURFACE: f32 = 0.2;

impl Ink {
    /// Each with its key in `theme.toml`.
    pub const KEYS: [(Self, &str); 14] = [
        (Self::Background, "background"),
        (Self::Board, "board"),
        (Self::Surface, "surface"),
        (Self::Line, "line"),
        (Self::Text, "text"),
        (Self::Muted, "muted"),
        (Self::Accent, "accent"),
        (Self::OnAccent, "on_accent"),
        (Self::Good, "good"),
        (Self::Bad, "bad"),
        (Self::Highlight, "highlight"),
        (Self::Shadow, "shadow"),
        (Self::Counter, "counter"),
        (Self::OnCounter, "on_counter"),
    ];

    /// Its key in `theme.toml`. One that themes cannot set gives an empty string.
    pub fn key(self) -> &'static str {
        Self::KEYS.iter().find(|(ink, _)| *ink == self).map_or("", |(_, key)| key)
    }

    /// Whether a theme may make it transparent. Text must be legible, and a dialog must hide the board.
    pub fn may_be_transparent(self) -> bool {
        matches!(self, Self::Board | Self::Line | Self::Highlight | Self::Shadow | Self::Counter)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Palette(pub(super) BTreeMap<Ink, Color>);

impl Palette {
    /// The theme's colour for `ink`, which is a role such as text or background.
    ///
    /// A role that the theme leaves out gets the colour of text. The exception is `Counter`, the box behind
    /// the counters, which is then transparent.
    pub fn get(&self, ink: Ink) -> Color {
        // A hint outlines groups of tiles in different colours. Themes do not set these: there is one fixed
        // set for dark themes and one for light.
        if let Ink::Group(tint) = ink {
            let is_dark = self.get(Ink::Surface).luminance() < DARK_SURFACE;
            let colours = if is_dark { GROUPS_ON_DARK } else { GROUPS_ON_LIGHT };
            return colours.get(usize::from(tint)).copied().unwrap_or(self.get(Ink::Text));
        }
        if ink == Ink::Invisible {
            return Color::NONE;
        }
        let fallback = if ink == Ink::Counter { Some(Color::NONE) } else { self.find(Ink::Text) };
        self.find(ink).or(fallback).unwrap_or(Color::BLACK)
    }

    /// The colour for `ink` as it looks on the plain background, which shows through if it is transparent.
    pub fn opaque(&self, ink: Ink) -> Color {
        let colour = self.get(ink);
        if colour.is_fully_opaque() {
            return colour;
        }
        self.get(Ink::Background).to_srgba().mix(&colour.to_srgba(), colour.alpha()).with_alpha(1.0).into()
    }

    /// The colour for `ink`, only if the theme sets it.
    pub fn find(&self, ink: Ink) -> Option<Color> {
        self.0.get(&ink).copied()
    }

    /// The lit and the shaded edge of anything raised, if the theme has them.
    pub fn bevel(&self) -> Option<(Color, Color)> {
        self.find(Ink::Highlight).zip(self.find(Ink::Shadow))
    }
}
