//! The sidebar: a scrolling card down the left of a wide window, for an activity that has much to show.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::scroll::Scroller;
use super::{Canvas, Element, Panel, Screen, WindowLayout, column};

/// The room between the sidebar's edge and its contents, in UI pixels. Chosen by eye.
const PADDING: f32 = 16.0;
/// The room between one part of the contents and the next. Chosen by eye.
const GAP: f32 = 14.0;

/// What a system needs to fill the sidebar.
#[derive(SystemParam)]
pub(crate) struct Sidebar<'w, 's> {
    screen: Res<'w, State<Screen>>,
    canvas: ResMut<'w, Canvas>,
    scroller: Scroller<'w, 's>,
}

impl Sidebar<'_, '_> {
    /// The width that the sidebar's contents have, in UI pixels, or `None` if there is no sidebar.
    pub fn width(layout: &WindowLayout) -> Option<f32> {
        let border = 1.0;
        Some(layout.sidebar?.width() - WindowLayout::MARGIN - 2.0 * (PADDING + border))
    }

    /// Fills the sidebar for this frame with `parts`, one above another.
    pub fn show(&mut self, parts: impl IntoIterator<Item = Element>) {
        // Only one thing scrolls at a time, and an open sheet (a dialog) comes first.
        let scrolls = *self.screen.get() == Screen::MAIN;
        let content = column(GAP, parts.into_iter().map(Element::rigid)).rigid().padded(PADDING, 4.0);
        let view = column(0.0, [content]).style(|node| {
            node.overflow = if scrolls { Overflow::scroll_y() } else { Overflow::clip_y() };
            node.min_height = px(0);
        });
        let thumb = if scrolls { self.scroller.thumb() } else { None };
        let body = column(0.0, [view]).with_children(thumb).style(|node| node.min_height = px(0));
        let card = column(0.0, [body]).grow().card().rounded(16.0).solid().padded(0.0, 10.0);
        let margin = UiRect { right: px(0), ..UiRect::all(px(WindowLayout::MARGIN)) };
        self.canvas.add(Panel::Sidebar, card.style(|node| node.margin = margin));
    }
}
