//! Enough of a theme to show it as a small board.

use bevy::prelude::*;

use super::Themes;
use super::gather::{Extent, gather};
use crate::game::assets::source::all;
use crate::game::assets::{Ink, Picture};
use crate::rules::Face::{self, Flag, Hidden, Mine, Number};

#[rustfmt::skip]
const BOARD: &[Face] = &[
    Number(0), Number(1), Flag,      Hidden,
    Number(0), Number(1), Number(3), Hidden,
    Number(0), Number(0), Number(2), Mine,
];

pub(crate) struct Preview {
    pub name: String,
    /// The `name` and `author` in its `theme.toml`.
    pub title: Option<String>,
    pub author: Option<String>,
    pub background: Color,
    /// Opaque, in reading order.
    pub tiles: Vec<Picture>,
}

impl Preview {
    pub const COLUMNS: usize = 4;
    pub const ROWS: usize = BOARD.len() / Self::COLUMNS;

    /// A preview of every theme, with tiles that are `side` pixels wide.
    pub async fn of_each(themes: Themes, side: u32) -> Vec<Self> {
        let read = async |name: &String| {
            let gathered = gather(&themes, name, Extent::Faces(BOARD)).await;
            let palette = &gathered.manifest.palette;
            let tiles = BOARD.iter().filter_map(|face| gathered.whole_tile(face.index()));
            let tiles = tiles.map(|tile| tile.resized(side).over(palette.opaque(Ink::Board))).collect();
            Self {
                name: name.clone(),
                title: gathered.manifest.name.clone(),
                author: gathered.manifest.author.clone(),
                background: palette.get(Ink::Background),
                tiles,
            }
        };
        all(themes.iter().map(read).collect()).await
    }
}
