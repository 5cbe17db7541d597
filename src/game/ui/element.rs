//! A description of some UI: plain data, cheap to make every frame and to compare.

use bevy::prelude::*;

use super::controls::{Control, Kind};
use super::icons::Icon;
use crate::game::action::{Action, Dial};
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
    pub control: Option<Control>,
    /// Whether the pointer stops here, short of what is behind.
    pub solid: bool,
}

impl Look {
    pub fn is_disabled(&self) -> bool {
        self.control.as_ref().is_some_and(|control| !control.enabled)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Content {
    #[default]
    Nothing,
    Text(Phrase, Type, Justify),
    Icon(Icon),
    Picture(Handle<Image>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Paint {
    Ink(Ink),
    /// A surface with a little of this ink mixed in.
    Wash(Ink),
    Exactly(Color),
}

/// A text style.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Type {
    /// The counter and the timer.
    Figure,
    Title,
    Label,
    Body,
    Caption,
}

impl Type {
    /// The size in UI pixels, and whether it is bold.
    pub(super) fn font(self) -> (f32, bool) {
        match self {
            Self::Figure => (24.0, true),
            Self::Title => (17.0, true),
            Self::Label => (14.0, true),
            Self::Body => (14.0, false),
            Self::Caption => (12.5, false),
        }
    }
}

/// An empty box.
pub(crate) fn block() -> Element {
    Element::default()
}

pub(crate) fn row(gap: f32, children: impl IntoIterator<Item = Element>) -> Element {
    block().with_children(children).style(|node| {
        node.column_gap = px(gap);
        node.row_gap = px(gap);
        node.align_items = AlignItems::Center;
    })
}

pub(crate) fn column(gap: f32, children: impl IntoIterator<Item = Element>) -> Element {
    block().with_children(children).style(|node| {
        node.row_gap = px(gap);
        node.flex_direction = FlexDirection::Column;
    })
}

pub(crate) fn text(phrase: impl Into<Phrase>, style: Type) -> Element {
    let element = Element::showing(Content::Text(phrase.into(), style, Justify::Left));
    if style == Type::Caption { element.ink(Ink::Muted) } else { element }
}

pub(crate) fn icon(icon: Icon) -> Element {
    Element::showing(Content::Icon(icon)).size(Icon::SIDE, Icon::SIDE)
}

pub(crate) fn picture(image: Handle<Image>, size: Vec2) -> Element {
    Element::showing(Content::Picture(image)).size(size.x, size.y)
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

    pub fn style(self, change: impl FnOnce(&mut Node)) -> Self {
        self.change(|look| change(&mut look.node))
    }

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

    /// Takes an equal share of the spare room.
    pub fn grow(self) -> Self {
        // A text that starts from no width is measured a letter to a line, and keeps that height.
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

    pub fn outline(self, ink: Ink, width: f32) -> Self {
        self.change(|look| {
            look.border = Some(ink);
            look.node.border = UiRect::all(px(width));
        })
    }

    pub fn fill(self, ink: Ink) -> Self {
        self.change(|look| look.fill = Some(Paint::Ink(ink)))
    }

    pub fn wash(self, ink: Ink) -> Self {
        self.change(|look| look.fill = Some(Paint::Wash(ink)))
    }

    pub fn tint(self, colour: Color) -> Self {
        self.change(|look| look.fill = Some(Paint::Exactly(colour)))
    }

    pub fn ink(self, ink: Ink) -> Self {
        self.change(|look| look.ink = Some(ink))
    }

    pub fn solid(self) -> Self {
        self.change(|look| look.solid = true)
    }

    /// Makes the element a control called `name`, which triggers `action`.
    pub fn does(self, action: Action, name: impl Into<Phrase>) -> Self {
        self.change(|look| look.control = Some(Control::new(Kind::Button(action), name.into())))
    }

    /// Makes the element a control that is dragged, stepped and typed into.
    pub fn dial(self, dial: Dial, name: impl Into<Phrase>) -> Self {
        self.change(|look| look.control = Some(Control::new(Kind::Dial(dial), name.into())))
    }

    pub(super) fn control(mut self, change: impl FnOnce(&mut Control)) -> Self {
        if let Some(control) = &mut self.look.control {
            change(control);
        }
        self
    }

    /// For a control that keys reach some other way.
    pub fn no_tab_stop(self) -> Self {
        self.control(|control| control.tab_stop = false)
    }

    pub fn enabled(self, enabled: bool) -> Self {
        self.control(|control| control.enabled = enabled)
    }
}
