//! A tool in hand takes the presses on tiles, so that they make no move.

use bevy::prelude::*;

use crate::game::runtime::Phase;
use crate::replay::Input;
use crate::rules::{Button, Cell, Grid, Move, PointerAction};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hand>().add_systems(
        Update,
        (|mut hand: ResMut<Hand>| (hand.tool, hand.has_wheel) = (None, false)).in_set(Phase::Offer),
    );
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

#[derive(Resource, Default)]
pub(crate) struct Hand {
    /// Whether the tool takes the wheel too.
    pub has_wheel: bool,
    tool: Option<fn(&mut Commands, Press)>,
    /// A mouse button went down for the tool, which has it until it comes up.
    held: Option<Press>,
}

impl Hand {
    /// Takes up `T` until the next frame is drawn. Whatever has the dock does this, so only one thing does.
    pub fn hold<T: Send + Sync + 'static>(&mut self) {
        self.tool = Some(|commands, press| commands.trigger(Pressed::<T>(press, default())));
    }

    pub(super) fn let_go(&mut self) {
        self.held = None;
    }

    pub(super) fn is_full(&self) -> bool {
        self.tool.is_some()
    }

    /// Says whether `input` was for the tool.
    pub(super) fn take(&mut self, input: Input, grid: Grid, commands: &mut Commands) -> bool {
        let press = |cell, is_secondary| Press { cell, is_secondary, is_drag: false };
        let was_held = self.held.is_some();
        self.held.take_if(|held| !grid.contains(held.cell));
        let press = match input {
            Input::Move(played) => Some(press(played.cell(), matches!(played, Move::Flag(_)))),
            Input::Pointer(PointerAction::Release(_) | PointerAction::Cancel, _) => {
                self.held = None;
                None
            }
            Input::Pointer(PointerAction::Motion, point) => {
                // A fast pointer skips tiles, and the tool should not.
                while let Some((held, to)) =
                    self.held.zip(grid.cell_at(point)).filter(|(held, to)| held.cell != *to)
                {
                    let toward = |from: u16, to: u16| from.saturating_add_signed(to.cmp(&from) as i16);
                    let cell = Cell::new(toward(held.cell.x, to.x), toward(held.cell.y, to.y));
                    self.held = Some(Press { cell, is_drag: true, ..held });
                    self.tool.zip(self.held).into_iter().for_each(|(tool, press)| tool(commands, press));
                }
                None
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
