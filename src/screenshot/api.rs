//! What other programs and the command line use to read a screenshot.

use std::sync::Arc;

use image::RgbImage;

use super::{Reading, decode, read};
use crate::locale::Phrase;
use crate::rules::{Cell, Position, Sides};
use crate::solver::{Analysis, Contradiction, Doubts};

/// Why a screenshot gave no position. Each case holds a sentence that says more.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ScreenshotError {
    /// The bytes are damaged, too large, or not a PNG, JPEG, WebP, GIF or BMP image.
    #[error("{0}")]
    BadImage(Phrase),
    /// The image shows no Minesweeper board whose numbers fit together.
    #[error("{0}")]
    NoBoard(Phrase),
}

impl From<ScreenshotError> for Phrase {
    fn from(error: ScreenshotError) -> Self {
        match error {
            ScreenshotError::BadImage(cause) | ScreenshotError::NoBoard(cause) => cause,
        }
    }
}

/// The board that was read from a screenshot.
///
/// A tile that may have been misread is *doubtful*. Nothing here gives out what such a tile seemed to
/// show, so no proof can rest on it.
///
/// ```no_run
/// use minesweeper::screenshot::Screenshot;
///
/// let screenshot = Screenshot::from_bytes(&std::fs::read("board.png")?)?;
/// println!("Not sure of: {:?}", screenshot.doubtful_cells());
/// println!("Safe: {:?}", screenshot.analyze()?.odds.safe());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Screenshot {
    reading: Reading,
}

impl Screenshot {
    /// Reads the board in an image file's bytes.
    ///
    /// ```
    /// use minesweeper::screenshot::{Screenshot, ScreenshotError};
    ///
    /// let result = Screenshot::from_bytes(b"not an image");
    /// assert!(matches!(result, Err(ScreenshotError::BadImage(_))));
    /// ```
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ScreenshotError> {
        let image = decode(bytes).map_err(ScreenshotError::BadImage)?;
        Self::from_image(&Arc::new(image))
    }

    /// Reads the board in an image that is already decoded, such as a
    /// [`Document::Picture`](crate::formats::Document::Picture).
    pub fn from_image(image: &Arc<RgbImage>) -> Result<Self, ScreenshotError> {
        let reading = read(image).map_err(ScreenshotError::NoBoard)?;
        Ok(Self { reading })
    }

    /// Gives the board this many mines in all, unless the screenshot itself shows the total.
    pub fn supply_total(&mut self, mines: u32) {
        let position = &mut self.reading.position;
        if position.mines().is_none() {
            // Copy the position with the new total. The sides at which it is cropped (`cut`) stay the same.
            *position = position.with_total_and_cropped_sides(Some(mines), position.cropped_sides());
        }
    }

    /// The position, with every doubtful tile hidden.
    ///
    /// Whatever the solver proves of it is true. A doubtful tile may be open already, though, so use
    /// [`Self::analyze`] to choose a move.
    pub fn position(&self) -> Position {
        self.reading.doubts.sure_part(&self.reading.position)
    }

    /// The cells of [`Self::position`] that may have been misread.
    pub fn doubtful_cells(&self) -> Vec<Cell> {
        self.reading.doubts.cells(&self.reading.position)
    }

    /// The odds, a hint and the best move for [`Self::position`]. A doubtful tile has no chance, and
    /// is never the move.
    pub fn analyze(&self) -> Result<Analysis, Contradiction> {
        self.reading.doubts.analyze(&self.reading.position)
    }

    /// Whether the image shows a second board in play, which was not read.
    pub fn has_another_board(&self) -> bool {
        self.reading.other_board.is_some()
    }

    /// The pixel at the board's top left corner, as `[x, y]`.
    pub fn top_left(&self) -> [u32; 2] {
        self.reading.area.corner.map(|pixel| pixel.round() as u32)
    }

    /// Takes the player's word that the board goes on beyond the sides in `cut` and ends at the others, so
    /// that no side is in doubt any more.
    pub(crate) fn set_cut(&mut self, cut: Sides) {
        let position = &mut self.reading.position;
        *position = position.with_total_and_cropped_sides(position.mines(), cut);
        self.reading.doubts.sides = Sides::NONE;
    }

    /// The position with each doubtful tile as it seemed to be. It is for showing, and never for proving.
    pub(crate) fn as_read(&self) -> &Position {
        &self.reading.position
    }

    pub(crate) fn doubts(&self) -> &Doubts {
        &self.reading.doubts
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Grid, InnerCell, Seen};
    use crate::screenshot::Area;

    /// The 0 in the corner would prove its three neighbours safe, if it were surely a 0.
    fn with_a_doubtful_zero() -> Screenshot {
        let mut position = Position::without_total(Grid::new(4, 4).unwrap());
        position.set(Cell::new(0, 0), Seen::Open(0));
        let doubts = Doubts { tiles: vec![InnerCell::new(0, 0)], sides: Sides::NONE };
        let area = Area { corner: [0.0; 2], size: [64.0; 2] };
        Screenshot { reading: Reading { position, doubts, clusters: vec![0; 16], area, other_board: None } }
    }

    #[test]
    fn a_doubtful_tile_proves_nothing_and_is_never_the_move() {
        let mut screenshot = with_a_doubtful_zero();
        screenshot.supply_total(3);
        let doubtful = Cell::new(0, 0);
        assert_eq!(screenshot.doubtful_cells(), [doubtful]);
        assert_eq!(screenshot.position().get(doubtful), Seen::Hidden);
        assert_eq!(screenshot.position().mines(), Some(3));

        let analysis = screenshot.analyze().unwrap();
        assert!(analysis.odds.safe().is_empty() && analysis.hint.is_none());
        assert_eq!(analysis.odds.chance(doubtful), None);
        assert_ne!(analysis.best, Some(doubtful));
    }

    #[test]
    fn an_image_with_no_board_says_so() {
        let blank = Arc::new(RgbImage::new(100, 100));
        assert!(matches!(Screenshot::from_image(&blank), Err(ScreenshotError::NoBoard(_))));
    }
}
