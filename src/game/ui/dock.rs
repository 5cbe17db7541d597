//! Under the board: a few lines of text over a row of buttons. Its size never changes.

use bevy::ecs::system::{ScheduleSystem, SystemParam};
use bevy::prelude::*;

use super::{Canvas, Element, Panel, column, row};
use crate::game::Phase;
use crate::game::view::{Frame, Shape};

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (DockRank::Urgent, DockRank::Hint, DockRank::Activity, DockRank::Result, DockRank::Idle)
            .chain()
            .in_set(Phase::Draw),
    );
}

/// Of the systems that have something to show in the dock, the highest in this list gets it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum DockRank {
    Urgent,
    Hint,
    /// A replay, a lesson, or the solver playing.
    Activity,
    Result,
    Idle,
}

pub(crate) fn add_dock<M>(app: &mut App, rank: DockRank, draw: impl IntoScheduleConfigs<ScheduleSystem, M>) {
    app.add_systems(Update, draw.run_if(|canvas: Res<Canvas>| canvas.is_free(Panel::Dock)).in_set(rank));
}

#[derive(SystemParam)]
pub(crate) struct Dock<'w> {
    frame: Res<'w, Frame>,
    canvas: ResMut<'w, Canvas>,
}

impl Dock<'_> {
    /// Whether there is room for words on every button.
    pub fn is_wide(&self) -> bool {
        self.frame.is_wide()
    }

    pub fn show(
        &mut self,
        lines: impl IntoIterator<Item = Element>,
        buttons: impl IntoIterator<Item = Element>,
    ) {
        let lines = column(2.0, lines.into_iter().map(|line| line.centred().rigid())).grow();
        let lines = lines.style(|node| {
            node.justify_content = JustifyContent::Center;
            node.min_height = px(0);
        });
        let buttons = row(6.0, buttons).centred().rigid();
        let buttons = if self.frame.shape == Shape::Side { buttons.wrapping() } else { buttons };
        let content = measured(column(4.0, [lines, buttons]), &self.frame);
        self.canvas.add(
            Panel::Dock,
            content.style(|node| {
                node.padding.bottom = px(12);
                node.max_width = px(760);
            }),
        );
    }
}

/// Fills a panel's width, up to that of an Expert board.
pub(super) fn measured(content: Element, frame: &Frame) -> Element {
    let side = match frame.shape {
        Shape::Wide => 16.0,
        Shape::Narrow => 12.0,
        Shape::Side => 8.0,
    };
    content.style(|node| {
        node.width = percent(100);
        node.max_width = px(1048);
        node.margin = UiRect::horizontal(auto());
        node.padding.left = px(side);
        node.padding.right = px(side);
    })
}
