//! Scrolling a sheet or a sidebar that is taller than the window.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::pointer::bounds;
use super::{Element, block};
use crate::game::assets::Ink;
use crate::game::runtime::Alarm;

/// The room, in UI pixels, left beyond something that is scrolled into view. Chosen by eye.
const MARGIN: f32 = 40.0;

/// The part of the open sheet, or else of the sidebar, that scrolls.
#[derive(SystemParam)]
pub(super) struct Scroller<'w, 's> {
    boxes: Query<'w, 's, (Entity, &'static Node, &'static Children)>,
    layouts: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform)>,
    positions: Query<'w, 's, &'static mut ScrollPosition>,
    alarm: ResMut<'w, Alarm>,
}

/// The scrolling part as it was last laid out, in physical pixels.
struct View {
    entity: Entity,
    rect: Rect,
    content_height: f32,
    /// UI pixels in a physical one.
    to_ui: f32,
}

impl Scroller<'_, '_> {
    /// Finds the UI node that scrolls vertically, and measures it and its content as they were last laid
    /// out. Returns `None` if there is no such node.
    fn view(&self) -> Option<View> {
        let (entity, _, children) =
            self.boxes.iter().find(|(_, node, _)| node.overflow.y == OverflowAxis::Scroll)?;
        let (node, place) = self.layouts.get(entity).ok()?;
        let (content, _) = self.layouts.get(*children.first()?).ok()?;
        Some(View {
            entity,
            rect: bounds(node, place),
            content_height: content.size().y,
            to_ui: node.inverse_scale_factor(),
        })
    }

    /// The share of the content that is above the view, and the share that is in it. `None` if it all fits.
    fn shares(&self) -> Option<(f32, f32)> {
        let view = self.view().filter(|view| view.content_height > view.rect.height() + 1.0)?;
        let above = self.positions.get(view.entity).ok()?.y / view.to_ui;
        Some((above / view.content_height, view.rect.height() / view.content_height))
    }

    /// The thin bar at the right that shows how far the content is scrolled, going by the last frame's
    /// layout. Returns `None` if it all fits.
    pub fn thumb(&self) -> Option<Element> {
        let (above, shown) = self.shares()?;
        Some(block().fill(Ink::Muted).rounded(2.0).style(|node| {
            node.position_type = PositionType::Absolute;
            node.right = px(4);
            node.width = px(4);
            node.top = percent(above * 100.0);
            node.height = percent(shown * 100.0);
        }))
    }

    /// How far down the content the bottom of the view is, in UI pixels.
    pub fn bottom_of_view(&self) -> Option<f32> {
        let view = self.view()?;
        Some(self.positions.get(view.entity).ok()?.y + view.rect.height() * view.to_ui)
    }

    /// How far the content is scrolled, in UI pixels.
    pub fn position(&self) -> f32 {
        let position = self.view().and_then(|view| self.positions.get(view.entity).ok());
        position.map_or(0.0, |position| position.y)
    }

    /// Goes back to an earlier [`position`](Self::position). The content need not have been laid out yet.
    pub fn set_position(&mut self, wanted: f32) {
        if let Some(view) = self.view()
            && let Ok(mut position) = self.positions.get_mut(view.entity)
        {
            position.y = wanted;
            self.alarm.now();
        }
    }

    /// Scrolls down by `distance` UI pixels, as far as there is content.
    pub fn scroll_by(&mut self, distance: f32) {
        let Some(view) = self.view() else { return };
        let Ok(mut position) = self.positions.get_mut(view.entity) else { return };
        let furthest = (view.content_height - view.rect.height()) * view.to_ui;
        let wanted = (position.y + distance).min(furthest).max(0.0);
        if wanted != position.y {
            position.y = wanted;
            self.alarm.now();
        }
    }

    /// Scrolls as little as it takes to show `rect`, which is in physical pixels.
    pub fn bring_into_view(&mut self, rect: Rect) {
        let Some(view) = self.view() else { return };
        let rect = rect.inflate(MARGIN / view.to_ui);
        let below = (rect.max.y - view.rect.max.y).max(0.0);
        let above = (view.rect.min.y - rect.min.y).max(0.0);
        self.scroll_by((below - above) * view.to_ui);
    }
}
