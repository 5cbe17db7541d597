//! The symbols that a hint lays on a tile, and the style in which anything is drawn over tiles.

use super::Corners;
use crate::game::assets::Picture;

/// Tiles of up to this many pixels a side are pixel art. The usual sizes are 8, 16, 24 and 32.
const LARGEST_PIXEL_ART: u32 = 32;

/// What a hint says that a hidden tile is. A theme may have a sprite for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    Safe,
    Mine,
}

impl Mark {
    /// In the order of their squares in a sheet.
    pub const ALL: [Self; 2] = [Self::Safe, Self::Mine];

    /// The name of its file, without the extension.
    pub fn name(self) -> &'static str {
        match self {
            Self::Safe => "safe_mark",
            Self::Mine => "mine_mark",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mark| mark.name() == name)
    }
}

/// How marks, odds and effects are drawn, so that they match the tiles under them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum TileStyle {
    #[default]
    Round,
    Square,
    /// Square, and made of large pixels.
    PixelArt,
}

impl TileStyle {
    /// The style of a theme that has this sprite for a `hidden` tile, and these `corners`.
    pub(super) fn of(hidden: Option<&Picture>, corners: Corners) -> Self {
        if hidden.is_some_and(|tile| tile.side <= LARGEST_PIXEL_ART) {
            Self::PixelArt
        } else if corners == Corners::Square {
            Self::Square
        } else {
            Self::Round
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use image::{ImageFormat, Rgba, RgbaImage};

    use super::super::tests::{BLUE, Desk, GREEN, RED};
    use super::*;

    const CLEAR: [u8; 4] = [0; 4];

    /// A sheet of 16-pixel tiles, `height` pixels high. Each tile is `ground`, with a dot of `dot`.
    fn sheet(height: u32, ground: [u8; 4], dot: [u8; 4]) -> Vec<u8> {
        let pixel = |x, y| Rgba(if x % 16 == 8 && y % 16 == 8 { dot } else { ground });
        let mut file = Cursor::new(Vec::new());
        RgbaImage::from_fn(144, height, pixel).write_to(&mut file, ImageFormat::Png).unwrap();
        file.into_inner()
    }

    fn has(picture: &Picture, colour: [u8; 4]) -> bool {
        picture.pixels.as_chunks().0.contains(&colour)
    }

    #[test]
    fn a_marks_own_file_comes_before_the_sheet_and_the_sheet_before_what_is_inherited() {
        let desk = Desk::new();
        desk.save("a/theme.toml", "extends = \"pixel\"");
        desk.save("a/tiles.png", sheet(32, CLEAR, RED));
        desk.save("a/Mine_Mark.png", sheet(144, BLUE, BLUE));
        let theme = desk.read("a");
        assert!(has(&theme.marks[&Mark::Safe], RED));
        assert!(has(&theme.marks[&Mark::Mine], BLUE));
        assert_eq!([theme.notes, theme.problems].concat(), []);
    }

    #[test]
    fn squares_that_are_blank_or_painted_over_or_in_a_skin_hold_no_marks() {
        let desk = Desk::new();
        let inherited = desk.read("pixel").marks;
        assert_eq!(inherited.len(), 2);
        desk.save("a/theme.toml", "extends = \"pixel\"");
        for sheet in [sheet(32, CLEAR, CLEAR), sheet(32, GREEN, RED), sheet(122, CLEAR, RED)] {
            assert_eq!(desk.save("a/tiles.png", sheet).read("a").marks, inherited);
        }
    }

    #[test]
    fn a_misnamed_mark_gets_the_right_name_and_a_broken_one_is_a_problem() {
        let desk = Desk::new();
        let theme = desk.save("a/mine-mark.png", "").save("a/safe_mark.png", "").read("a");
        let notes = super::super::tests::said(&theme.notes).join("\n");
        assert!(notes.contains("mine-mark.png is not used. Did you mean mine_mark.png?"), "{notes}");
        assert!(theme.marks.is_empty());
        assert_eq!(theme.problems.len(), 1);
    }

    #[test]
    fn small_tiles_are_pixel_art_whatever_the_corners() {
        let desk = Desk::new();
        desk.save("skin/tiles.png", sheet(122, GREEN, RED));
        let styles = ["default", "classic", "pixel", "skin"].map(|name| desk.read(name).tile_style);
        assert_eq!(styles, [TileStyle::Round, TileStyle::Square, TileStyle::PixelArt, TileStyle::PixelArt]);
    }
}
