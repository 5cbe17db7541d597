//! Turns this frame's [`Element`]s into entities, touching only what differs from the last frame's.

use std::mem::discriminant;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::controls::Control;
use super::element::{Content, Look};
use super::focus::TabOrder;
use super::stylist::Stylist;
use super::{Element, Screen, block};
use crate::game::Phase;
use crate::game::assets::Ink;
use crate::game::mailbox::Announce;
use crate::game::view::Frame;
use crate::game::window::Alarm;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Canvas>().add_systems(Update, build.in_set(Phase::Build));
}

/// The layers of the UI, from back to front.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Panel {
    /// Outlines over cells.
    Marks,
    /// Scroll bars, the minimap, and the pause card.
    BoardTools,
    Header,
    Dock,
    Sheet,
    Notice,
}

impl Panel {
    const ALL: [Self; 6] =
        [Self::Marks, Self::BoardTools, Self::Header, Self::Dock, Self::Sheet, Self::Notice];

    fn root(self, frame: &Frame) -> Element {
        let clipped = |rect| block().at(rect).style(|node| node.overflow = Overflow::clip());
        match self {
            Self::Marks | Self::BoardTools => clipped(frame.board),
            // These two hide the part of a large board that runs under them.
            Self::Header => block().at(frame.header).fill(Ink::Background).solid(),
            Self::Dock => block().at(frame.dock).fill(Ink::Background).solid(),
            Self::Sheet | Self::Notice => block().at(Rect::from_corners(Vec2::ZERO, frame.size)),
        }
    }
}

/// What each panel should show this frame. Whatever is not added again disappears.
#[derive(Resource, Default)]
pub(crate) struct Canvas([Vec<Element>; Panel::ALL.len()]);

impl Canvas {
    pub fn add(&mut self, panel: Panel, element: Element) {
        self.0[panel as usize].push(element);
    }

    /// Whether nothing has been added to `panel` yet. The dock goes to the first system to ask.
    pub fn is_free(&self, panel: Panel) -> bool {
        self.0[panel as usize].is_empty()
    }
}

/// An element as it was last built.
struct Built {
    entity: Entity,
    look: Option<Look>,
    children: Vec<Built>,
}

impl Built {
    /// Reads out the text that belongs to no control.
    fn announce(&self, commands: &mut Commands) {
        match &self.look {
            Some(Look { content: Content::Text(phrase, ..), .. }) => {
                commands.trigger(Announce(phrase.clone()))
            }
            Some(Look { control: Some(Control { tab_stop: true, .. }), .. }) => {}
            _ => self.children.iter().for_each(|child| child.announce(commands)),
        }
    }

    fn tab_stops(&self, stops: &mut Vec<Entity>) {
        let control = self.look.as_ref().and_then(|look| look.control.as_ref());
        stops.extend(control.filter(|control| control.tab_stop).map(|_| self.entity));
        self.children.iter().for_each(|child| child.tab_stops(stops));
    }
}

#[derive(SystemParam)]
struct Builder<'w, 's> {
    commands: Commands<'w, 's>,
    stylist: Stylist<'w>,
    alarm: ResMut<'w, Alarm>,
}

fn build(
    mut canvas: ResMut<Canvas>,
    frame: Res<Frame>,
    screen: Res<Screen>,
    mut order: ResMut<TabOrder>,
    mut builder: Builder,
    mut root: Local<Vec<Built>>,
) {
    let panels = Panel::ALL.map(|panel| panel.root(&frame).with_children(canvas.0[panel as usize].drain(..)));
    if !builder.stylist.is_ready() {
        return;
    }
    builder.update(None, &mut root, vec![block().with_children(panels)], Ink::Text);

    if screen.is_changed() {
        root[0].children[Panel::Sheet as usize].announce(&mut builder.commands);
    }

    // An open sheet keeps the keyboard to itself.
    order.0.clear();
    root[0].children[Panel::Sheet as usize].tab_stops(&mut order.0);
    if order.0.is_empty() {
        root[0].tab_stops(&mut order.0);
    }
}

impl Builder<'_, '_> {
    fn update(
        &mut self,
        parent: Option<Entity>,
        built: &mut Vec<Built>,
        wanted: Vec<Element>,
        inherited: Ink,
    ) {
        let restyle = self.stylist.is_changed();
        // An entity can change its look, but a box does not become a text.
        let same_kind = |(old, new): &(&Built, &Element)| {
            old.look.as_ref().is_some_and(|old| discriminant(&old.content) == discriminant(&new.look.content))
        };
        let kept = built.iter().zip(&wanted).take_while(same_kind).count();
        for old in built.drain(kept..) {
            self.commands.entity(old.entity).despawn();
        }
        for (index, Element { mut look, children }) in wanted.into_iter().enumerate() {
            if index == built.len() {
                let mut entity = self.commands.spawn(Node::default());
                if let Some(parent) = parent {
                    entity.insert(ChildOf(parent));
                }
                built.push(Built { entity: entity.id(), look: None, children: Vec::new() });
            }
            let disabled = look.is_disabled();
            let ink = if disabled { Ink::Muted } else { look.ink.unwrap_or(inherited) };
            look.ink = Some(ink);
            if disabled {
                look.fill = None;
            }
            let own = &mut built[index];
            if restyle || own.look.as_ref() != Some(&look) {
                // A control's hover and scroll position rest on its layout, which is a frame behind.
                if look.control.is_some() {
                    self.alarm.now();
                }
                self.stylist.dress(self.commands.entity(own.entity), &look, ink);
                own.look = Some(look);
            }
            self.update(Some(own.entity), &mut own.children, children, ink);
        }
    }
}
