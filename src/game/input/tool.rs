//! A tool in hand takes the presses on tiles, so that they make no move.

use bevy::prelude::*;

use crate::game::runtime::Phase;
use crate::replay::Input;
use crate::rules::{Button, Cell, Grid, Move, PointerAction};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hand>()
        .add_systems(Update, (|mut hand: ResMut<Hand>| hand.tool = None).in_set(Phase::Offer));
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

#[derive(Resource, Default)]
pub(crate) struct Hand {
    tool: Option<fn(&mut Commands, Press)>,
    /// A mouse button went down for the tool, which has it until it comes up.
    held: Option<Press>,
}

impl Hand {
    /// Takes up `T` until the next frame is drawn. Whatever has the dock does this, so only one thing does.
    pub fn hold<T: Send + Sync + 'static>(&mut self) {
        self.tool = Some(|commands, press| commands.trigger(Pressed::<T>(press, default())));
    }

    pub(super) fn is_full(&self) -> bool {
        self.tool.is_some()
    }

    /// Says whether `input` was for the tool.
    pub(super) fn take(&mut self, input: Input, grid: Grid, commands: &mut Commands) -> bool {
        let press = |cell, is_secondary| Press { cell, is_secondary, is_drag: false };
        let was_held = self.held.is_some();
        let press = match input {
            Input::Move(played) => Some(press(played.cell(), matches!(played, Move::Flag(_)))),
            Input::Pointer(PointerAction::Release(_) | PointerAction::Cancel, _) => {
                self.held = None;
                None
            }
            Input::Pointer(PointerAction::Motion, point) => {
                let moved = self.held.zip(grid.cell_at(point)).filter(|(held, cell)| held.cell != *cell);
                let dragged = moved.map(|(held, cell)| Press { cell, is_drag: true, ..held });
                self.held = dragged.or(self.held);
                dragged
            }
            Input::Pointer(action, point) if self.is_full() => {
                self.held = grid
                    .cell_at(point)
                    .map(|cell| press(cell, action == PointerAction::Press(Button::Right)));
                self.held
            }
            _ => None,
        };
        self.tool.zip(press).into_iter().for_each(|(tool, press)| tool(commands, press));
        was_held || self.is_full()
    }
}
