//! A description of some UI: plain data, cheap to make every frame and to compare.

use std::mem::discriminant;

use bevy::prelude::*;

use super::control::{Control, ControlKind, Effect, Signal};
use super::{Hotkey, Icon, Screen};
use crate::game::assets::Ink;
use crate::locale::Phrase;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Element {
    pub(super) look: Look,
    pub(super) children: Vec<Element>,
}

/// Everything about an element but its children.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Look {
    pub node: Node,
    pub content: Content,
    pub fill: Option<Paint>,
    pub border: Option<Ink>,
    /// The colour of text and icons, here and below.
    pub ink: Option<Ink>,
    /// Whether text ignores the [`TextScale`](super::TextScale), here and below.
    pub keeps_text_size: bool,
    /// How much of what is behind shows through, from 0 to 1.
    pub transparency: f32,
    pub control: Option<Control>,
    /// Whether the pointer stops here, short of what is behind.
    pub solid: bool,
    pub landmark: Option<Landmark>,
}

impl Look {
    pub fn is_disabled(&self) -> bool {
        self.control.as_ref().is_some_and(|control| !control.enabled)
    }

    /// Whether the entity that was built for this element can be reused for `other`. All of these must match:
    ///
    /// - The kind of content: text, icon, picture or nothing.
    /// - The landmark, which says if it is a main part of the window, such as the board or a certain dialog.
    /// - The event that it triggers (`effect`), if it is a control.
    ///
    /// Otherwise one control or dialog could inherit the focus, the press or the scrolling of another.
    pub fn has_same_key(&self, other: &Self) -> bool {
        let same_landmark = match (&self.landmark, &other.landmark) {
            (Some(Landmark::Sheet(own, _)), Some(Landmark::Sheet(theirs, _))) => own == theirs,
            (own, theirs) => own.as_ref().map(discriminant) == theirs.as_ref().map(discriminant),
        };
        let same_kind_of_content = discriminant(&self.content) == discriminant(&other.content);
        same_landmark && self.effect() == other.effect() && same_kind_of_content
    }

    /// `colour`, made as transparent as the element is.
    pub fn fade(&self, colour: Color) -> Color {
        colour.with_alpha(colour.alpha() * (1.0 - self.transparency))
    }

    fn effect(&self) -> Option<&Effect> {
        self.control.as_ref().map(|control| &control.effect)
    }
}

/// Marks a part of the window that other systems need to find, such as to rest the focus on it.
#[derive(Component, Clone, Debug, PartialEq)]
pub(crate) enum Landmark {
    Window,
    /// With its name for a screen reader.
    Content(Phrase),
    /// With its title.
    Sheet(Screen, Phrase),
    /// With the owner for which it must not shrink, if any. See `Dock::steady`.
    Dock(Option<std::any::TypeId>),
    /// The dock's text. A control in here moves with the words around it.
    Message,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Content {
    #[default]
    Nothing,
    Text(Phrase, TextStyle, Justify),
    Icon(Icon),
    Picture(Handle<Image>),
    /// A white shape on a clear ground. The element's fill goes on the shape, and not on its whole box.
    Stencil(Handle<Image>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Paint {
    Ink(Ink),
    /// A surface with a little of this ink mixed in.
    Wash(Ink),
    /// A surface with more of this ink than a wash has, through which what is behind shows.
    Veil(Ink),
    Exactly(Color),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TextStyle {
    /// The counter and the timer.
    Figure,
    /// The one figure that a card is about.
    Hero,
    Title,
    /// A number among others.
    Value,
    Label,
    /// Text to be read through, such as an explanation.
    Prose,
    Body,
    Caption,
    /// A label on a tile.
    Tag,
}

impl TextStyle {
    /// The font size of this style of text, in UI pixels, and whether it is bold. The sizes were chosen by
    /// eye.
    pub(super) fn font(self) -> (f32, bool) {
        match self {
            Self::Figure => (24.0, true),
            Self::Hero => (30.0, true),
            Self::Title => (18.0, true),
            Self::Value => (15.0, true),
            Self::Prose => (15.0, false),
            Self::Label => (14.0, true),
            Self::Body => (14.0, false),
            Self::Caption => (12.5, false),
            Self::Tag => (12.0, true),
        }
    }
}

/// An empty box.
pub(crate) fn block() -> Element {
    Element::default()
}

/// A box that lays `children` out from left to right, `gap` UI pixels apart, and centres them vertically.
pub(crate) fn row(gap: f32, children: impl IntoIterator<Item = Element>) -> Element {
    block().with_children(children).style(|node| {
        node.column_gap = px(gap);
        node.row_gap = px(gap);
        node.align_items = AlignItems::Center;
    })
}

/// A box that lays `children` out from top to bottom, `gap` UI pixels apart.
pub(crate) fn column(gap: f32, children: impl IntoIterator<Item = Element>) -> Element {
    block().with_children(children).style(|node| {
        node.row_gap = px(gap);
        node.flex_direction = FlexDirection::Column;
    })
}

pub(crate) fn text(phrase: Phrase, style: TextStyle) -> Element {
    let element = Element::showing(Content::Text(phrase, style, Justify::Left));
    if style == TextStyle::Caption { element.ink(Ink::Muted) } else { element }
}

pub(crate) fn icon(icon: Icon) -> Element {
    Element::showing(Content::Icon(icon)).size(Icon::SIDE, Icon::SIDE)
}

pub(crate) fn picture(image: Handle<Image>, size: Vec2) -> Element {
    Element::showing(Content::Picture(image)).size(size.x, size.y)
}

/// The white shape in `image`, stretched over the element's parent, in whatever colour it is then filled with.
pub(crate) fn stencil(image: Handle<Image>) -> Element {
    Element::showing(Content::Stencil(image)).style(|node| {
        node.position_type = PositionType::Absolute;
        node.width = percent(100);
        node.height = percent(100);
    })
}

impl Element {
    fn showing(content: Content) -> Self {
        Self { look: Look { content, ..default() }, children: Vec::new() }
    }

    fn change(mut self, change: impl FnOnce(&mut Look)) -> Self {
        change(&mut self.look);
        self
    }

    pub fn with_children(mut self, children: impl IntoIterator<Item = Element>) -> Self {
        self.children.extend(children);
        self
    }

    /// Changes Bevy's layout `Node` directly.
    pub fn style(self, change: impl FnOnce(&mut Node)) -> Self {
        self.change(|look| change(&mut look.node))
    }

    /// Gives it a fixed size, in UI pixels.
    pub fn size(self, width: f32, height: f32) -> Self {
        self.style(|node| {
            node.width = px(width);
            node.height = px(height);
        })
        .rigid()
    }

    /// Places the element at `rect` within its parent.
    pub fn at(self, rect: Rect) -> Self {
        self.size(rect.width(), rect.height()).style(|node| {
            node.position_type = PositionType::Absolute;
            node.left = px(rect.min.x);
            node.top = px(rect.min.y);
        })
    }

    /// Has the element stretch to take an equal share of the spare room in its parent's row or column.
    pub fn grow(self) -> Self {
        // Text must start from its natural width. From a width of zero it would be measured with one letter
        // to a line, and would keep that height.
        let basis = if matches!(self.look.content, Content::Text(..)) { auto() } else { px(0) };
        self.style(|node| {
            node.flex_grow = 1.0;
            node.flex_shrink = 1.0;
            node.flex_basis = basis;
            node.min_width = px(0);
        })
    }

    /// Never shrinks.
    pub fn rigid(self) -> Self {
        self.style(|node| node.flex_shrink = 0.0)
    }

    pub fn padded(self, across: f32, down: f32) -> Self {
        self.style(|node| node.padding = UiRect::axes(px(across), px(down)))
    }

    /// Lets its children run on to further lines.
    pub fn wrapping(self) -> Self {
        self.style(|node| node.flex_wrap = FlexWrap::Wrap)
    }

    /// Centres a text's lines, or a box's children.
    pub fn centred(self) -> Self {
        self.change(|look| match &mut look.content {
            Content::Text(_, _, justify) => *justify = Justify::Center,
            _ => {
                look.node.align_items = AlignItems::Center;
                look.node.justify_content = JustifyContent::Center;
            }
        })
    }

    pub fn rounded(self, radius: f32) -> Self {
        self.style(|node| node.border_radius = BorderRadius::all(px(radius.max(0.0))))
    }

    /// Gives the element a border in the theme's colour `ink`, `width` UI pixels wide.
    pub fn outline(self, ink: Ink, width: f32) -> Self {
        self.change(|look| {
            look.border = Some(ink);
            look.node.border = UiRect::all(px(width));
        })
    }

    pub fn fill(self, ink: Ink) -> Self {
        self.change(|look| look.fill = Some(Paint::Ink(ink)))
    }

    /// Fills it with the surface colour, lightly tinted with `ink`.
    pub fn wash(self, ink: Ink) -> Self {
        self.change(|look| look.fill = Some(Paint::Wash(ink)))
    }

    /// Fills it with a translucent tint of `ink`.
    pub fn veil(self, ink: Ink) -> Self {
        self.change(|look| look.fill = Some(Paint::Veil(ink)))
    }

    /// Fills it with an exact colour, which need not be one of the theme's.
    pub fn tint(self, colour: Color) -> Self {
        self.change(|look| look.fill = Some(Paint::Exactly(colour)))
    }

    /// Sets the colour of the text and the icons in it.
    pub fn ink(self, ink: Ink) -> Self {
        self.change(|look| look.ink = Some(ink))
    }

    /// Keeps the text in it at its usual size when the player asks for larger text, for a place with no room to
    /// spare.
    pub fn keeping_text_size(self) -> Self {
        self.change(|look| look.keeps_text_size = true)
    }

    /// Multiplies the opacity of the element, and of all that is in it, by `opacity`.
    pub fn faded(mut self, opacity: f32) -> Self {
        self.children = self.children.into_iter().map(|child| child.faded(opacity)).collect();
        self.change(|look| look.transparency = 1.0 - (1.0 - look.transparency) * opacity)
    }

    /// Stops the pointer from reaching what is behind it.
    pub fn solid(self) -> Self {
        self.change(|look| look.solid = true)
    }

    pub(super) fn landmark(self, landmark: Landmark) -> Self {
        self.change(|look| look.landmark = Some(landmark))
    }

    /// Makes the element a button called `name`, which triggers `event`.
    pub fn does(self, event: impl Signal, name: Phrase) -> Self {
        self.into_control(ControlKind::Button, Effect::of(event), name)
    }

    pub(super) fn into_control(self, kind: ControlKind, effect: Effect, name: Phrase) -> Self {
        self.change(|look| look.control = Some(Control::new(kind, effect, name)))
    }

    /// Has `key` press this button, while it is showing and no sheet covers it.
    pub fn key(self, key: Hotkey) -> Self {
        self.control(|control| control.keys.push((key, None)))
    }

    /// Like [`Self::key`], but the key triggers `event` in place of the button's own.
    pub fn key_does(self, key: Hotkey, event: impl Signal) -> Self {
        self.control(|control| control.keys.push((key, Some(Effect::of(event)))))
    }

    /// Every text in this element and its descendants, in reading order, except those inside a control.
    pub(super) fn plain_text(&self) -> Vec<Phrase> {
        match &self.look {
            Look { control: Some(_), .. } => Vec::new(),
            Look { content: Content::Text(phrase, ..), .. } => vec![phrase.clone()],
            _ => self.children.iter().flat_map(Self::plain_text).collect(),
        }
    }

    /// Changes the element's control, if it is one.
    pub(super) fn control(mut self, change: impl FnOnce(&mut Control)) -> Self {
        if let Some(control) = &mut self.look.control {
            change(control);
        }
        self
    }

    /// Has Tab pass over a control that keys can reach some other way.
    pub fn no_tab_stop(self) -> Self {
        self.control(|control| control.tab_stop = false)
    }

    /// Marks one of many buttons that lie in rows in a sheet, so that Up and Down move the focus by a row.
    pub fn in_grid(self) -> Self {
        self.control(|control| control.in_grid = true)
    }

    /// Hides a control from both Tab and screen readers.
    pub(super) fn pointer_only(self) -> Self {
        self.no_tab_stop().control(|control| control.pointer_only = true)
    }

    /// Enables or disables every control in the element.
    pub fn all_enabled(mut self, enabled: bool) -> Self {
        self.children = self.children.into_iter().map(|child| child.all_enabled(enabled)).collect();
        self.enabled(enabled)
    }

    pub fn enabled(self, enabled: bool) -> Self {
        self.control(|control| control.enabled = enabled)
    }
}
