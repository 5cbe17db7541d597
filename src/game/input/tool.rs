//! An active tool takes the presses on tiles, so that they make no move.

use bevy::prelude::*;

use crate::game::runtime::Phase;
use crate::replay::Input;
use crate::rules::{Button, Cell, Grid, Move, PointerAction};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ActiveTool>().add_systems(Update, deselect_tool.in_set(Phase::Offer));
}

/// Deselects the tool in every frame, just before the features that want a tool select it again.
fn deselect_tool(mut active_tool: ResMut<ActiveTool>) {
    active_tool.tool = None;
    active_tool.has_wheel = false;
}

/// A press on a tile, for the tool `T`.
#[derive(Event, Deref)]
pub(crate) struct Pressed<T: Send + Sync + 'static>(#[deref] pub Press, std::marker::PhantomData<T>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Press {
    pub cell: Cell,
    /// A right click, a long press, or the key that flags.
    pub is_secondary: bool,
    /// It was dragged here from another tile.
    pub is_drag: bool,
}

/// The wheel turned by so many notches over a tile, for a tool that has it.
#[derive(Event)]
pub(crate) struct Wheeled(pub Cell, pub i32);

/// The tool, such as the pencil, that gets presses on tiles in place of the board.
#[derive(Resource, Default)]
pub(crate) struct ActiveTool {
    /// Whether the tool takes the wheel too.
    pub has_wheel: bool,
    /// Triggers [`Pressed`] for the tool's type.
    tool: Option<fn(&mut Commands, Press)>,
    /// The last press of a mouse button that is still down. The tool keeps the button until it comes up.
    held: Option<Press>,
}

impl ActiveTool {
    /// Makes `T` the active tool for one frame, so that presses on tiles trigger `Pressed<T>` and make no
    /// move. Only the feature that is showing in the dock (the panel of text and buttons) calls this, so two
    /// tools never compete.
    pub fn select<T: Send + Sync + 'static>(&mut self) {
        self.tool = Some(|commands, press| commands.trigger(Pressed::<T>(press, default())));
    }

    /// Ends a drag.
    pub(super) fn end_drag(&mut self) {
        self.held = None;
    }

    /// Whether there is an active tool.
    pub(super) fn is_selected(&self) -> bool {
        self.tool.is_some()
    }

    /// Turns `input` into presses on tiles for the active tool, such as the pencil. A move or a mouse button
    /// presses one tile, and dragging presses each tile that is crossed.
    ///
    /// Returns `true` if the input belongs to a tool, so that the board must not get it.
    pub(super) fn handle_input(&mut self, input: Input, grid: Grid, commands: &mut Commands) -> bool {
        // `held` is the tool's latest press, for as long as a button stays down. A secondary press is one
        // made with the right button, or by a move that would flag.
        let was_held = self.held.is_some();
        // The board may have become smaller since the button went down.
        if self.held.is_some_and(|held| !grid.contains(held.cell)) {
            self.held = None;
        }
        match input {
            Input::Move(played) => {
                let is_secondary = matches!(played, Move::Flag(_));
                self.use_tool(Press { cell: played.cell(), is_secondary, is_drag: false }, commands);
            }
            Input::Pointer(PointerAction::Release(_) | PointerAction::Cancel, _) => self.end_drag(),
            Input::Pointer(PointerAction::Motion, point) => {
                if let Some(cell) = grid.cell_at(point) {
                    self.drag_to(cell, grid, commands);
                }
            }
            // A button has gone down while a tool is selected.
            Input::Pointer(action, point) if self.is_selected() => {
                let is_secondary = action == PointerAction::Press(Button::Right);
                self.held = grid.cell_at(point).map(|cell| Press { cell, is_secondary, is_drag: false });
                if let Some(press) = self.held {
                    self.use_tool(press, commands);
                }
            }
            _ => {}
        }
        // A drag that began with a tool stays away from the board, even if the tool has been put down since.
        was_held || self.is_selected()
    }

    /// While a mouse button is held, gives the tool a press on each tile from the last one pressed to
    /// `target`. A fast pointer skips tiles, and this fills them in.
    fn drag_to(&mut self, target: Cell, grid: Grid, commands: &mut Commands) {
        while let Some(held) = self.held
            && held.cell != target
        {
            let cell = step_toward(held.cell, target, grid);
            let press = Press { cell, is_drag: true, ..held };
            self.held = Some(press);
            self.use_tool(press, commands);
        }
    }

    fn use_tool(&self, press: Press, commands: &mut Commands) {
        if let Some(tool) = self.tool {
            tool(commands, press);
        }
    }
}

/// The neighbour of `from` that is nearest to `target`. Of several that are as many steps from it, this is the
/// one that has the fewest columns and rows left to go.
fn step_toward(from: Cell, target: Cell, grid: Grid) -> Cell {
    let way_left = |&cell: &Cell| {
        let (columns, rows) = grid.displacement(cell, target);
        (grid.distance(cell, target), columns.abs() + rows.abs())
    };
    grid.neighbours(from).min_by_key(way_left).unwrap_or(target)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::BoardKind;

    #[test]
    fn a_drag_is_filled_in_along_a_shortest_chain_of_neighbours() {
        for kind in BoardKind::ALL {
            let grid = Grid::new(7, 6).unwrap().with_kind(kind).unwrap();
            for from in grid.cells() {
                for target in grid.cells().filter(|&target| target != from) {
                    let next = step_toward(from, target, grid);
                    assert!(grid.touches(from, next));
                    assert_eq!(grid.distance(next, target) + 1, grid.distance(from, target));
                }
            }
        }
    }
}
