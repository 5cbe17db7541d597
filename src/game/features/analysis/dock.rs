//! The analysis board's palette and buttons.

use bevy::prelude::*;

use super::check::Check;
use super::painting::{self, Brush, Choose, Showed, Step, Type};
use super::sides::SIDES;
use super::sketch::Sketch;
use crate::game::assets::Ink;
use crate::game::board::{Current, Leave};
use crate::game::features::coach::{Hinting, OVER_LAST_PAGE_BUTTONS, OddsView, Supposed};
use crate::game::features::hud;
use crate::game::input::Hand;
use crate::game::runtime::{Device, InputKind, Phase};
use crate::game::ui::*;
use crate::game::view::TilePictures;
use crate::locale::phrase;
use crate::rules::{Face, Seen, Sides};

/// A tile's side on a button.
const SAMPLE: f32 = 30.0;

#[derive(Event, Clone, Debug, PartialEq)]
struct ShowSides;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<ShowSides>, mut commands: Commands| commands.trigger(Show(SIDES)));
    app.describe_keys(&[Hotkey::Ctrl('y')], phrase!("redo"))
        .add_systems(Update, offer_numbers.in_set(Phase::Offer));
    add_dock(app, DockRank::Activity, draw);
}

fn sample(seen: Seen, pictures: &mut TilePictures) -> Element {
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
fn palette(buttons: impl IntoIterator<Item = Element>, most: u16, layout: &WindowLayout) -> Element {
    let width = layout.dock.width() * if layout.is_broad { 0.5 } else { 1.0 } - 2.0 * WindowLayout::MARGIN;
    let rows = most.div_ceil((((width + 3.0) / (TARGET + 3.0)) as u16).max(1));
    grid(most.div_ceil(rows), 3.0, buttons)
}

/// After a hint, one press enters what the other game then showed.
fn offer_numbers(
    sketch: Current<&Sketch>,
    hinting: Res<Hinting>,
    layout: Res<WindowLayout>,
    mut pictures: TilePictures,
    mut slots: Slots,
) {
    if let Some(cell) = hinting.tile_to_open().filter(|&cell| sketch.position().grid().contains(cell)) {
        let most = sketch.position().hidden_around(cell).count();
        let button = |seen| {
            let button = sample(seen, &mut pictures).does(Showed(seen), painting::name(seen));
            let is_possible = seen.number().is_some_and(|number| usize::from(number) <= most);
            painting::keys(seen).into_iter().fold(button.enabled(is_possible), Element::key)
        };
        let numbers = palette((0..=8).map(Seen::Open).map(button), 9, &layout);
        slots.offer(
            OVER_LAST_PAGE_BUTTONS,
            column(3.0, [text(phrase!("analysis-showed"), TextStyle::Caption), numbers]),
        );
    }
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

    let warnings = sketch.doubt.iter().chain(&check.finding.fault);
    let warnings: Vec<_> =
        warnings.map(|warning| text(warning.clone(), TextStyle::Body).ink(Ink::Bad)).collect();
    let usual = odds.advice(&supposed).unwrap_or_else(|| {
        let how = if device.in_use == InputKind::Touch {
            phrase!("analysis-tap")
        } else {
            phrase!("analysis-click")
        };
        match sketch.position() {
            position if position.cut() != Sides::NONE => phrase!("analysis-cut", how = how),
            _ => how,
        }
    });
    let message =
        if warnings.is_empty() { dock.aside(text(usual, TextStyle::Body)) } else { dock.card(warnings) };

    // Text seldom says whether it is the whole board, and a false edge would prove false things.
    let is_bare = sketch.position().cut() == Sides::NONE && sketch.position().mines().is_none();
    let ask = is_bare.then(|| {
        link(
            Icon::Info,
            phrase!("analysis-taken-whole"),
            Some(phrase!("analysis-taken-whole-note")),
            ShowSides,
        )
    });
    let message = column(2.0, [message.rigid()])
        .with_children(ask.map(|ask| ask.quiet(Ink::Background).style(|node| node.margin = UiRect::ZERO)));

    let button = |seen| {
        let button = sample(seen, &mut pictures).does(Choose(seen), painting::name(seen)).on(brush.0 == seen);
        painting::keys(seen).into_iter().fold(button, |button, key| button.key_does(key, Type(seen)))
    };
    let brushes = [Seen::Hidden, Seen::Flagged].into_iter().chain((0..=8).map(Seen::Open)).map(button);
    let sides = tool(Icon::Fullscreen, phrase!("analysis-sides"), Show(SIDES), false).padded(0.0, 0.0);
    let palette = palette(brushes.chain([sides]), 12, &dock.layout);

    let buttons = [
        tool(Icon::Undo, phrase!("undo"), Step::Undo, false)
            .key(Hotkey::Ctrl('z'))
            .enabled(sketch.can_undo()),
        tool(Icon::Redo, phrase!("redo"), Step::Redo, false)
            .key(Hotkey::Ctrl('y'))
            .enabled(sketch.can_redo()),
        tool(Icon::Close, phrase!("close"), Leave, dock.is_wide()).key(Hotkey::ESCAPE),
    ];
    dock.steady().show_with(message, Some(palette), slots.take(hud::TOOLS).into_iter().chain(buttons));
}
