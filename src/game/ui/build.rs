//! Turns this frame's [`Element`]s into entities, touching only what differs from the last frame's.

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::input_focus::tab_navigation::{TabGroup, TabIndex};
use bevy::prelude::*;

use super::element::{Landmark, Look};
use super::stylist::Stylist;
use super::{Element, WindowLayout, access, block};
use crate::game::assets::{Ink, Words};
use crate::game::runtime::{Alarm, Phase};
use crate::locale::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Canvas>().add_systems(Update, build.in_set(Phase::Build));
}

/// The layers of the UI, from back to front.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Panel {
    /// What lies over the whole window, behind the rest.
    Ground,
    /// Outlines over the content, which the pointer passes through.
    Marks,
    /// Controls over the content, such as scroll bars.
    Tools,
    Header,
    Dock,
    Sidebar,
    /// What floats over the content and the panels alike. The pointer passes through it.
    Floating,
    Sheet,
}

impl Panel {
    const ALL: [Self; 8] = [
        Self::Ground,
        Self::Marks,
        Self::Tools,
        Self::Header,
        Self::Dock,
        Self::Sidebar,
        Self::Floating,
        Self::Sheet,
    ];

    /// The container for one layer of the UI, such as the header, placed over that layer's part of the
    /// window. `content_name` is what a screen reader calls the board.
    fn root(self, layout: &WindowLayout, content_name: &Option<Phrase>) -> Element {
        // Text over the board is sized to suit the tiles.
        let clipped =
            || block().at(layout.content).keeping_text_size().style(|node| node.overflow = Overflow::clip());
        match (self, content_name) {
            // `Marks` (outlines on tiles) and `Tools` (such as the minimap) lie over the board, and are
            // clipped to its area. To a screen reader, `Marks` also stands for the board itself.
            (Self::Marks, Some(name)) => clipped().landmark(Landmark::Content(name.clone())),
            (Self::Marks | Self::Tools, _) => clipped(),
            // `solid` stops clicks from passing through.
            (Self::Header, _) => block().at(layout.header).solid().keeping_text_size(),
            // The dock is the panel of text and buttons.
            (Self::Dock, _) => block().at(layout.dock).solid().style(|node| {
                node.align_items = if layout.has_tall_panels() { AlignItems::Start } else { AlignItems::End };
                node.justify_content = JustifyContent::End;
            }),
            (Self::Sidebar, _) => block().at(layout.sidebar.unwrap_or_default()),
            // The other layers fill the window.
            (Self::Ground | Self::Floating | Self::Sheet, _) => {
                block().at(Rect::from_corners(Vec2::ZERO, layout.size))
            }
        }
    }
}

/// What each panel should show this frame. Whatever is not added again disappears.
#[derive(Resource, Default)]
pub(crate) struct Canvas {
    panels: [Vec<Element>; Panel::ALL.len()],
    /// What a screen reader calls the content, which has the focus whenever no control does.
    pub content_name: Option<Phrase>,
}

impl Canvas {
    pub fn add(&mut self, panel: Panel, element: Element) {
        self.panels[panel as usize].push(element);
    }

    /// Whether nothing has been added to `panel` yet. The dock goes to the first system to ask.
    pub fn is_free(&self, panel: Panel) -> bool {
        self.panels[panel as usize].is_empty()
    }
}

/// An element as it was last built.
struct Built {
    entity: Entity,
    look: Look,
    children: Vec<Built>,
}

/// What an element takes from the elements that it is inside.
#[derive(Clone, Copy)]
struct Inherited {
    ink: Ink,
    keeps_text_size: bool,
    /// It is inside a control. A screen reader has the control's name, and should not meet its text again.
    in_control: bool,
}

#[derive(SystemParam)]
struct Builder<'w, 's> {
    commands: Commands<'w, 's>,
    stylist: Stylist<'w>,
    words: Res<'w, Words>,
    alarm: ResMut<'w, Alarm>,
}

/// Makes the UI's entities match the elements that features have added to the canvas in this frame, and
/// empties the canvas for the next frame. Nothing is built until the theme has loaded.
fn build(
    mut canvas: ResMut<Canvas>,
    layout: Res<WindowLayout>,
    mut builder: Builder,
    mut built: Local<Vec<Built>>,
) {
    let Canvas { panels, content_name } = &mut *canvas;
    // A panel is one layer of the UI, such as the header. Each gets a container, which takes its elements.
    let panels = Panel::ALL
        .map(|panel| panel.root(&layout, content_name).with_children(panels[panel as usize].drain(..)));
    if builder.stylist.is_ready() {
        // The landmark lets other systems find this root entity.
        let root = block().landmark(Landmark::Window).with_children(panels);
        // `built` is the tree of entities from the last frame, and `ink` is the default colour of text.
        let no_parent = None;
        builder.update(
            no_parent,
            &mut built,
            vec![root],
            Inherited { ink: Ink::Text, keeps_text_size: false, in_control: false },
        );
    }
}

impl Builder<'_, '_> {
    /// Makes the children of `parent` match the `wanted` elements. `built` lists the children as they were
    /// last built, and is updated. Each wanted element reuses a matching child's entity or gets a new one,
    /// and children that are left over are despawned. `outer` is what they inherit, such as the text colour.
    fn update(
        &mut self,
        parent: Option<Entity>,
        built: &mut Vec<Built>,
        wanted: Vec<Element>,
        outer: Inherited,
    ) {
        let mut unused = VecDeque::from(std::mem::take(built));
        let mut is_reordered = false;
        for element in wanted {
            let place = unused.iter().position(|old| old.look.has_same_key(&element.look));
            if place != Some(0) {
                is_reordered = true;
            }
            let old = place.and_then(|place| unused.remove(place));
            built.push(self.build_element(element, old, outer));
        }
        for old in unused {
            self.commands.entity(old.entity).despawn();
        }
        if is_reordered && let Some(parent) = parent {
            let in_order: Vec<_> = built.iter().map(|child| child.entity).collect();
            self.commands.entity(parent).replace_children(&in_order);
        }
    }

    /// Builds one element and its children. It reuses the entity of `old`, which is the same element from the
    /// last frame, or else spawns one. The components are written only if the element's look (all but its
    /// children), the theme or the language has changed. An `ink` is one of the theme's colours.
    fn build_element(&mut self, element: Element, old: Option<Built>, outer: Inherited) -> Built {
        let Element { mut look, children } = element;
        let ink = if look.is_disabled() { Ink::Muted } else { look.ink.unwrap_or(outer.ink) };
        look.ink = Some(ink);
        look.keeps_text_size |= outer.keeps_text_size;
        if look.is_disabled() {
            look.fill = None;
        }

        let is_up_to_date = !self.stylist.is_changed() && old.as_ref().is_some_and(|old| old.look == look);
        let (entity, mut built_children) = match old {
            Some(old) => (old.entity, old.children),
            None => (self.commands.spawn(Node::default()).id(), Vec::new()),
        };
        if !is_up_to_date {
            self.apply_look(entity, &look, ink, outer.in_control);
        }
        let inner = Inherited {
            ink,
            keeps_text_size: look.keeps_text_size,
            in_control: outer.in_control || look.control.is_some(),
        };
        self.update(Some(entity), &mut built_children, children, inner);
        Built { entity, look, children: built_children }
    }

    /// Gives `entity` the components for `look`, which describes one element: its style, its node for screen
    /// readers, and its place in the order of the Tab key. `ink` is the colour of its text, and `in_control`
    /// says whether it is inside a control.
    fn apply_look(&mut self, entity: Entity, look: &Look, ink: Ink, in_control: bool) {
        // Hovering and scrolling depend on a control's layout, which is a frame behind, so ask for another frame.
        if look.control.is_some() {
            self.alarm.now();
        }
        self.stylist.apply(self.commands.entity(entity), look, ink);
        let mut entity = self.commands.entity(entity);
        access::describe(&mut entity, look, in_control, &self.words);
        let is_tab_stop = look.control.as_ref().is_some_and(|control| control.tab_stop && control.enabled);
        // Tab also stops on the board (`Content`).
        if is_tab_stop || matches!(look.landmark, Some(Landmark::Content(_))) {
            entity.insert(TabIndex(0));
        } else if look.control.is_some() {
            entity.remove::<TabIndex>();
        }
        // A landmark is one of the window's main parts. Tab goes round the whole window, but stays inside a
        // dialog (`Sheet`) while one is open.
        if let Some(landmark) = &look.landmark {
            entity.insert(landmark.clone());
            match landmark {
                Landmark::Window => {
                    entity.insert(TabGroup::new(0));
                }
                Landmark::Sheet(..) => {
                    entity.insert(TabGroup::modal());
                }
                Landmark::Content(_) | Landmark::Dock(_) | Landmark::Message => {}
            }
        }
    }
}
