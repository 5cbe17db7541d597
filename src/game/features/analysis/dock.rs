//! The analysis board's palette and buttons.

use bevy::prelude::*;

use super::check::Check;
use super::painting::{self, Brush, Choose, Step, Type};
use super::sides::SIDES;
use super::sketch::{Drawing, Sketch};
use crate::game::assets::Ink;
use crate::game::board::{Current, Leave};
use crate::game::features::coach::OddsView;
use crate::game::features::hud;
use crate::game::input::Hand;
use crate::game::runtime::{Device, InputKind};
use crate::game::ui::*;
use crate::game::view::{Supposed, TilePictures};
use crate::locale::{Phrase, phrase};
use crate::rules::{Face, Position, Seen, Sides};

/// A tile's side on a button.
const SAMPLE: f32 = 30.0;

slot!(
    /// Rows to show in place of the usual advice.
    pub(super) NOTES
);

#[derive(Event, Clone, Debug, PartialEq)]
struct ShowSides;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<ShowSides>, mut commands: Commands| commands.trigger(Show(SIDES)));
    app.describe_keys(&[Hotkey::Ctrl('y')], phrase!("redo"));
    add_dock(app, DockRank::Activity, draw);
}

pub(super) fn sample(seen: Seen, pictures: &mut TilePictures) -> Element {
    let face = match seen {
        Seen::Hidden => Face::Hidden,
        Seen::Flagged => Face::Flag,
        Seen::Open(number) => Face::Number(number),
    };
    // A blank tile would look like an empty button.
    let zero = (seen == Seen::Open(0)).then(|| text(verbatim(0), TextStyle::Caption).rigid());
    let zero = zero.map(|zero| row(0.0, [zero]).centred().at(Rect::new(0.0, 0.0, SAMPLE, SAMPLE)));
    button_face([row(0.0, [pictures.tile(face, SAMPLE)]).with_children(zero)])
}

/// As many to a row as a finger can tell apart.
pub(super) fn palette(
    buttons: impl IntoIterator<Item = Element>,
    most: u16,
    layout: &WindowLayout,
) -> Element {
    let width = layout.dock.width() * if layout.has_text_beside_buttons() { 0.5 } else { 1.0 }
        - 2.0 * WindowLayout::MARGIN;
    let rows = most.div_ceil((((width + 3.0) / (TARGET + 3.0)) as u16).max(1));
    grid(most.div_ceil(rows), 3.0, buttons)
}

fn how_to_paint(sketch: &Sketch, device: &Device) -> Phrase {
    let how =
        if device.in_use == InputKind::Touch { phrase!("analysis-tap") } else { phrase!("analysis-click") };
    with_word_on_cuts(how, sketch.position())
}

pub(super) fn with_word_on_cuts(how: Phrase, position: &Position) -> Phrase {
    if position.cut() == Sides::NONE { how } else { phrase!("analysis-cut", how = how) }
}

/// Text seldom says whether it is the whole board, and a false edge would prove false things.
fn ask_if_whole(Drawing { position, in_picture, .. }: &Drawing) -> Option<Element> {
    let row = link(
        Icon::Info,
        phrase!("analysis-taken-whole"),
        Some(phrase!("analysis-taken-whole-note")),
        ShowSides,
    );
    (position.cut() == Sides::NONE && position.mines().is_none() && in_picture.is_none())
        .then(|| row.quiet(Ink::Background).style(|node| node.margin = UiRect::ZERO))
}

fn draw(
    current: Current<(&Sketch, &Check)>,
    brush: Res<Brush>,
    odds: Res<OddsView>,
    supposed: Res<Supposed>,
    device: Res<Device>,
    mut hand: ResMut<Hand>,
    mut pictures: TilePictures,
    mut slots: Slots,
    mut dock: Dock,
) {
    let (sketch, check) = *current;
    hand.hold::<Brush>();
    hand.has_wheel = true;

    let warnings = sketch.drawing().doubt.iter().chain(&check.finding.fault);
    let warnings: Vec<_> =
        warnings.map(|warning| text(warning.clone(), TextStyle::Body).ink(Ink::Bad)).collect();
    let mut notes = slots.take(NOTES);
    let advice = odds.advice(&supposed).or_else(|| notes.is_empty().then(|| how_to_paint(sketch, &device)));
    let first = if warnings.is_empty() {
        advice.map(|advice| dock.aside(text(advice, TextStyle::Body)))
    } else {
        Some(dock.card(warnings))
    };
    notes.extend(ask_if_whole(sketch.drawing()));
    let message = column(4.0, first.into_iter().chain(notes).map(Element::rigid));

    let button = |seen| {
        let button =
            sample(seen, &mut pictures).does(Choose(seen), painting::name(seen)).on(brush.0 == Some(seen));
        painting::keys(seen).into_iter().fold(button, |button, key| button.key_does(key, Type(seen)))
    };
    let brushes = [Seen::Hidden, Seen::Flagged].into_iter().chain((0..=8).map(Seen::Open)).map(button);
    let sides = tool(Icon::Settings, phrase!("analysis-sides"), Show(SIDES), false).padded(0.0, 0.0);
    let palette = palette(brushes.chain([sides]), 12, &dock.layout);

    let buttons = [
        tool(Icon::Undo, phrase!("undo"), Step::Undo, false)
            .key(Hotkey::Ctrl('z'))
            .enabled(sketch.can_undo()),
        tool(Icon::Redo, phrase!("redo"), Step::Redo, false)
            .key(Hotkey::Ctrl('y'))
            .enabled(sketch.can_redo()),
        dock.tool(Icon::Close, phrase!("close"), Leave).key(Hotkey::ESCAPE),
    ];
    dock.steady::<Brush>().show_with(
        message,
        Some(palette),
        slots.take(hud::TOOLS).into_iter().chain(buttons),
    );
}
