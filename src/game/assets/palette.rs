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
}

impl Ink {
    /// Each with its key in `theme.toml`.
    pub(super) const KEYS: [(Self, &str); 14] = [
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
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Palette(pub(super) BTreeMap<Ink, Color>);

impl Palette {
    /// Where a theme leaves a colour out, its counters have no box, and all else is like its text.
    pub fn get(&self, ink: Ink) -> Color {
        let spare = if ink == Ink::Counter { Some(Color::NONE) } else { self.find(Ink::Text) };
        self.find(ink).or(spare).unwrap_or(Color::BLACK)
    }

    pub fn find(&self, ink: Ink) -> Option<Color> {
        self.0.get(&ink).copied()
    }

    /// The lit and the shaded edge of anything raised, if the theme has them.
    pub fn bevel(&self) -> Option<(Color, Color)> {
        self.find(Ink::Highlight).zip(self.find(Ink::Shadow))
    }

    /// These colours, except where `top` has its own.
    pub(super) fn under(mut self, top: &Self) -> Self {
        // A theme that sets only the background means it to show between the tiles as well.
        self.0.extend(top.find(Ink::Background).map(|colour| (Ink::Board, colour)));
        self.0.extend(&top.0);
        self
    }
}
