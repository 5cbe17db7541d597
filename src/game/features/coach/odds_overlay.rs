//! Draws the odds over the tiles, as one more tilemap layer.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::hint::Hinting;
use super::odds::OddsView;
use super::odds_tiles::{self, LabelLook};
use crate::game::assets::{Fonts, Theme};
use crate::game::board::{BoardChanged, GameState, Session, Tiles};
use crate::game::ui::{TextScale, WindowLayout};
use crate::game::view::{ChunkStore, Layer, Supposed, TileShape, Viewport};
use crate::rules::{Cell, Cover};
use crate::solver::Odds;

/// The layer's depth: over the tiles, and under the spotlight's dimming.
const DEPTH: f32 = 1.0;

/// What a label has to suit.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct LabelledTile {
    shape: TileShape,
    is_small: bool,
}

/// The layer, and what is needed to draw its tileset.
#[derive(SystemParam)]
pub(super) struct Overlay<'w, 's> {
    layer: Local<'s, Layer>,
    /// The tiles that the layer's present tileset is for, or `None` if that is out of date.
    drawn_for: Local<'s, Option<LabelledTile>>,
    store: ChunkStore<'w, 's>,
    theme: Res<'w, Theme>,
    fonts: Res<'w, Fonts>,
    font_files: Res<'w, Assets<Font>>,
}

/// What decides whether the odds can be shown, and which tiles get a label.
#[derive(SystemParam)]
pub(super) struct BoardInView<'w, 's> {
    tiles: Tiles<'w, 's>,
    supposed: Res<'w, Supposed>,
    state: Res<'w, State<GameState>>,
    session: Res<'w, Session>,
    hinting: Res<'w, Hinting>,
    viewport: Res<'w, Viewport>,
    layout: Res<'w, WindowLayout>,
    text_scale: Res<'w, TextScale>,
}

impl BoardInView<'_, '_> {
    /// Whether the percentages may be drawn now. They are not during a hint or a pause, before the mines are
    /// laid, or while zoomed out so far that tiles are plain colours.
    fn can_show_odds(&self) -> bool {
        // A hint puts marks of its own on the tiles.
        self.hinting.answer().is_none()
            && !self.state.is_paused()
            && !self.session.awaits_mines()
            && !self.viewport.is_overview()
    }

    /// The tile that the labels are drawn for. It has the shape of the board's own, up to a size.
    fn labelled_tile(&self) -> LabelledTile {
        let on_board = self.viewport.tile_shape();
        let shape = TileShape::new(self.viewport.grid.tiling(), on_board.side().min(odds_tiles::LARGEST));
        let room = on_board.inner_square().width() as f32 / self.layout.scale;
        LabelledTile {
            shape: if on_board.is_turned() { shape.turned() } else { shape },
            is_small: room < odds_tiles::SMALL_BELOW * self.text_scale.0,
        }
    }

    /// Which label shows `cell`'s chance of a mine, as an index into the tileset of percentages, or `None`
    /// for no label.
    fn label(&self, cell: Cell, odds: &Odds) -> Option<usize> {
        let risk = odds.chance(cell)?;
        let is_flagged = self.tiles.state(cell).cover == Cover::Flagged;
        let is_labelled = if is_flagged {
            // A flag that is certainly right needs no label. One that may be wrong has one wherever it is.
            risk < 1.0
        } else {
            // An unflagged tile is labelled if it is beside a number, unless the player has a pencil mark on
            // it.
            let is_number = |near| self.tiles.state(near).seen().number().is_some();
            self.tiles.grid().neighbours(cell).any(is_number) && !self.supposed.contains_key(&cell)
        };
        if is_labelled { Some(odds_tiles::index(risk, is_flagged)) } else { None }
    }
}

/// Shows each tile's chance of a mine as a tilemap layer over the board, or hides that layer if there are no
/// odds to show. The tileset of percentage labels is drawn afresh whenever the tile size or the theme
/// changes.
pub(super) fn draw(
    view: Res<OddsView>,
    board: BoardInView,
    mut changes: MessageReader<BoardChanged>,
    overlay: Overlay,
) {
    let Overlay { mut layer, mut drawn_for, mut store, theme, fonts, font_files } = overlay;
    if theme.is_changed() {
        *drawn_for = None;
    }
    let has_board_changed = changes.read().count() > 0;
    if board.can_show_odds()
        && let Some(odds) = view.odds()
        && let Some(inter) = font_files.get(&fonts.latin)
    {
        let tile = board.labelled_tile();
        if *drawn_for != Some(tile) {
            *drawn_for = Some(tile);
            let look = LabelLook {
                tile_style: theme.tile_style,
                is_small: tile.is_small,
                theme_font: fonts.theme_file_for(odds_tiles::DIGITS),
                inter: inter.data.as_ref(),
            };
            layer.set_tileset(odds_tiles::tileset(look, tile.shape), &mut store);
        }
        if view.is_changed() || has_board_changed {
            layer.repaint_all();
        }
        layer.show(&board.viewport, DEPTH, &mut store, |cell| board.label(cell, odds));
    } else {
        layer.hide(&mut store);
    }
}
