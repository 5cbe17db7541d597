//! How Minesweeper plays, with no window and no clock.
//!
//! A [`Layout`] says where the mines are. A [`Game`] plays [`Move`]s on a layout, and a [`Position`] is
//! what its player can see. All three lie on a [`Grid`] of [`Cell`]s.
//!
//! Each rule is a plain function in `tile.rs`. The Bevy systems call those functions on entities,
//! and the headless [`Game`] calls them on a vector.

mod face;
mod figures;
mod game;
mod gesture;
mod grid;
mod inner;
mod kind;
mod layout;
mod logic_level;
mod mine_or_safe;
mod pattern;
mod position;
mod sides;
mod spec;
pub(crate) mod tile;
mod zini;

pub(crate) use face::Face;
pub use figures::Figures;
pub use game::Game;
pub use gesture::{Button, PointerAction};
pub(crate) use gesture::{Click, Gesture};
pub use grid::{Cell, Grid, Point};
pub use inner::{InnerCell, InnerGrid};
pub use kind::{BoardKind, TileKind, Tiling};
pub use layout::Layout;
pub use logic_level::LogicLevel;
pub(crate) use mine_or_safe::MineOrSafe;
pub use pattern::Pattern;
pub use position::{Position, Seen};
pub(crate) use sides::{Side, Sides};
pub(crate) use spec::BbbvRange;
pub use spec::{BoardSpec, Grade, Level, Mode, Rule, SpecError};
pub use tile::{Cover, Move, Outcome, PlayOptions};

#[cfg(test)]
mod grid_tests;
#[cfg(test)]
mod tests;
