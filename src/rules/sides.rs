//! The four sides of a board, and sets of them.

use std::{fmt, str::FromStr};

use serde::Serialize;

/// One of the four sides of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Side {
    Left,
    Top,
    Right,
    Bottom,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::Left, Self::Top, Self::Right, Self::Bottom];

    /// The name in files and on the command line.
    pub fn id(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Top => "top",
            Self::Right => "right",
            Self::Bottom => "bottom",
        }
    }
}

/// A set of sides. In text, it is their names with commas between.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(into = "Vec<Side>")]
pub(crate) struct Sides([bool; 4]);

impl Sides {
    pub const NONE: Self = Self([false; 4]);
    pub const ALL: Self = Self([true; 4]);

    pub fn has(self, side: Side) -> bool {
        self.0[side as usize]
    }

    pub fn with(mut self, side: Side) -> Self {
        self.0[side as usize] = true;
        self
    }

    pub fn without(mut self, side: Side) -> Self {
        self.0[side as usize] = false;
        self
    }

    /// The same set, with `side` put in if `is_in`, and otherwise taken out.
    pub fn with_only_if(mut self, side: Side, is_in: bool) -> Self {
        self.0[side as usize] = is_in;
        self
    }

    pub fn iter(self) -> impl Iterator<Item = Side> {
        Side::ALL.into_iter().filter(move |&side| self.has(side))
    }
}

impl FromIterator<Side> for Sides {
    fn from_iter<I: IntoIterator<Item = Side>>(sides: I) -> Self {
        let mut set = Self::NONE;
        for side in sides {
            set = set.with(side);
        }
        set
    }
}

impl From<Sides> for Vec<Side> {
    fn from(sides: Sides) -> Self {
        sides.iter().collect()
    }
}

impl fmt::Display for Sides {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(Side::id).collect::<Vec<_>>().join(","))
    }
}

impl FromStr for Sides {
    type Err = &'static str;

    /// Parses a list of sides such as `left, top`, in any case. Empty text gives the empty set.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let side = |name: &str| Side::ALL.into_iter().find(|side| side.id().eq_ignore_ascii_case(name));
        let sides = text.split(',').map(str::trim).filter(|name| !name.is_empty()).map(side);
        sides.collect::<Option<_>>().ok_or("the sides are left, top, right and bottom, with commas between")
    }
}
