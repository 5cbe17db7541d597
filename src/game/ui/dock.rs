//! Beside or under the content: some text, and the buttons that go with it.

use std::any::TypeId;

use bevy::ecs::system::{ScheduleSystem, SystemParam};
use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::element::Landmark;
use super::notice::Notices;
use super::{Canvas, Element, Panel, Screen, Shape, TARGET, WindowLayout, column, row};
use crate::game::assets::Ink;
use crate::game::runtime::{Alarm, Phase};

/// In a broad dock, more buttons than this on one line would squeeze the text.
const MOST_BESIDE_TEXT: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DockHeight>()
        .add_systems(PostUpdate, measure.after(UiSystems::PostLayout))
        .configure_sets(
            Update,
            (
                DockRank::Urgent,
                DockRank::Explanation,
                DockRank::Tool,
                DockRank::Activity,
                DockRank::Result,
                DockRank::Idle,
            )
                .chain()
                .in_set(Phase::Draw),
        );
}

/// Of the systems that have something to show in the dock, the highest in this list gets it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum DockRank {
    Urgent,
    Explanation,
    Tool,
    Activity,
    Result,
    Idle,
}

pub(crate) fn add_dock<M>(app: &mut App, rank: DockRank, draw: impl IntoScheduleConfigs<ScheduleSystem, M>) {
    app.add_systems(Update, draw.run_if(|canvas: Res<Canvas>| canvas.is_free(Panel::Dock)).in_set(rank));
}

/// What the dock's contents need, in UI pixels. The layout gives the content what is left.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct DockHeight(pub f32);

fn measure(
    dock: Query<(&Landmark, &ComputedNode)>,
    mut height: ResMut<DockHeight>,
    mut alarm: ResMut<Alarm>,
    mut last: Local<(Option<TypeId>, f32)>,
) {
    for (landmark, node) in dock {
        if let &Landmark::Dock(owner) = landmark {
            let size = (node.size() * node.inverse_scale_factor()).round();
            let is_held =
                std::mem::replace(&mut *last, (owner, size.x)) == (owner, size.x) && owner.is_some();
            if height.set_if_neq(DockHeight(if is_held { size.y.max(height.0) } else { size.y })) {
                alarm.now();
            }
        }
    }
}

/// Quiet advice for the dock, with no card.
pub(crate) fn aside(line: Element, layout: &WindowLayout) -> Element {
    let line = if layout.shape.is_rail() || layout.is_broad { line } else { line.centred() };
    column(0.0, [line.rigid()]).ink(Ink::Muted).padded(4.0, 4.0)
}

#[derive(SystemParam)]
pub(crate) struct Dock<'w, 's> {
    steady_for: Local<'s, Option<TypeId>>,
    pub layout: Res<'w, WindowLayout>,
    screen: Res<'w, State<Screen>>,
    notices: Res<'w, Notices>,
    canvas: ResMut<'w, Canvas>,
}

impl Dock<'_, '_> {
    /// Keeps the most room that `Owner` has needed, so that the content stays put from one page to the next.
    pub fn steady<Owner: 'static>(&mut self) -> &mut Self {
        *self.steady_for = Some(TypeId::of::<Owner>());
        self
    }

    /// Whether there is room for words on every button.
    pub fn is_wide(&self) -> bool {
        self.layout.is_wide()
    }

    /// Lines of text on a card.
    pub fn card(&self, lines: impl IntoIterator<Item = Element>) -> Element {
        let (gap, down) = if self.layout.shape == Shape::Rail { (8.0, 12.0) } else { (3.0, 7.0) };
        column(gap, lines.into_iter().map(Element::rigid)).card().padded(13.0, down)
    }

    pub fn aside(&self, line: Element) -> Element {
        aside(line, &self.layout)
    }

    /// Shows `message` over `buttons`. A notice takes the message's place, and so covers no control.
    pub fn show(&mut self, message: Element, buttons: impl IntoIterator<Item = Element>) {
        self.show_with(message, None, buttons);
    }

    /// The same, with a row of `controls` between the two.
    pub fn show_with(
        &mut self,
        message: Element,
        controls: Option<Element>,
        buttons: impl IntoIterator<Item = Element>,
    ) {
        let shape = self.layout.shape;
        let notice = self.notices.element().filter(|_| *self.screen.get() == Screen::MAIN);
        let message = notice.unwrap_or(message).rigid();
        let buttons = buttons.into_iter().map(|button| match shape {
            Shape::Wide => button,
            _ => button.style(|node| node.flex_grow = 1.0),
        });
        let buttons: Vec<_> = buttons.collect();
        let controls = controls.map(Element::rigid);
        let dock = if self.layout.is_broad {
            let side = match controls {
                None if buttons.len() > MOST_BESIDE_TEXT => on_two_lines(buttons),
                _ => {
                    let line =
                        line(buttons).wrapping().style(|node| node.justify_content = JustifyContent::End);
                    column(6.0, controls.into_iter().chain([line]))
                }
            };
            // Both start at the top, so that the buttons stay put as the message changes.
            let message = column(0.0, [message]).grow().style(|node| {
                node.min_height = px(TARGET);
                node.justify_content = JustifyContent::Center;
            });
            row(16.0, [message, side.rigid().style(|node| node.max_width = percent(56))])
                .style(|node| node.align_items = AlignItems::Start)
        } else {
            let room = column(0.0, [message]).rigid().style(|node| {
                node.flex_grow = 1.0;
                node.justify_content =
                    if shape == Shape::Rail { JustifyContent::Start } else { JustifyContent::End };
            });
            let buttons = if shape.is_rail() { line(buttons).wrapping() } else { line(buttons) };
            column(6.0, [room].into_iter().chain(controls).chain([buttons]))
        };
        let dock = dock.grow().landmark(Landmark::Dock(*self.steady_for)).style(|node| {
            node.min_height = px(self.layout.usual_dock_height);
            node.padding = UiRect { top: px(0), ..UiRect::all(px(WindowLayout::MARGIN)) };
            if shape.is_rail() {
                node.padding.left = px(4);
            }
        });
        self.canvas.add(Panel::Dock, dock);
    }
}

fn line(buttons: impl IntoIterator<Item = Element>) -> Element {
    row(6.0, buttons).centred().rigid()
}

fn on_two_lines(mut buttons: Vec<Element>) -> Element {
    let lower = buttons.split_off(buttons.len() / 2);
    let fill = |button: Element| button.style(|node| node.flex_grow = 1.0);
    column(6.0, [buttons, lower].map(|half| line(half.into_iter().map(fill))))
}
