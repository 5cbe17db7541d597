//! Every colour of `theme.toml`, and a sheet on which to set one.

use bevy::prelude::*;

use super::Editor;
use super::changes::Difference;
use crate::game::assets::{Ink, Theme, own_themes};
use crate::game::runtime::Phase;
use crate::game::ui::*;
use crate::locale::phrase;

screen!(COLOUR);

// In UI pixels, chosen by eye.
const CARD_WIDTH: f32 = 124.0;
const SWATCH: f32 = 30.0;
const GAP: f32 = 2.0;

/// The highest value of red, green, blue or opacity.
const FULL: u32 = u8::MAX as u32;
const SLIDER: SliderCurve = SliderCurve { power: 1.0 };

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(adjust)
        .add_systems(Update, save.run_if(nothing_is_held).in_set(Phase::React));
    add_sheet(app, COLOUR, draw);
}

/// Opens the sheet for setting a colour.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct EditColour(Ink);

/// An index into red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Channel(usize);

/// The colour that is being set.
#[derive(Resource)]
struct Draft {
    ink: Ink,
    channels: [u8; 4],
    is_saved: bool,
}

/// The section that shows every colour, in as many columns as fit in `width`.
pub(super) fn cards(theme: &Theme, changed: &Difference, width: f32) -> Element {
    let columns = ((width + GAP) / (CARD_WIDTH + GAP)).max(1.0) as usize;
    let cards = Ink::KEYS.map(|(ink, _)| card(ink, theme, changed.colours.contains(&ink)));
    section(phrase!("workshop-colours"), [card_rows(columns, GAP, cards)])
}

/// A button that shows a patch of one colour, with its key and its value.
fn card(ink: Ink, theme: &Theme, has_changed: bool) -> Element {
    let key = ink.key();
    let colour = theme.palette.find(ink);
    let value = colour.map_or(phrase!("workshop-unset"), |colour| verbatim(hex(colour.into())));
    let mut value_line = text(value.clone(), TextStyle::Caption);
    let mut face = row(7.0, []).rounded(8.0).padded(4.0, 4.0).fill(Ink::Surface);
    if has_changed {
        value_line = value_line.ink(Ink::OnAccent);
        face = face.fill(Ink::Accent).ink(Ink::OnAccent);
    }
    let lines = column(0.0, [text(verbatim(key), TextStyle::Tag), value_line]).grow();
    face.with_children([swatch(colour.unwrap_or(Color::NONE)).size(SWATCH, SWATCH), lines])
        .style(|node| node.min_height = px(TARGET))
        .does(EditColour(ink), phrase!("named-value", what = key, value = value))
}

fn swatch(colour: Color) -> Element {
    block().tint(colour).outline(Ink::Muted, 1.0).rounded(7.0)
}

/// A colour as `theme.toml` has it, such as `#3652c9`.
fn hex(colour: Srgba) -> String {
    colour.to_hex().to_lowercase()
}

fn open(edit: On<EditColour>, mut editor: Editor) {
    if !editor.ask_to_edit() {
        return;
    }
    let EditColour(ink) = *edit;
    let colour = editor.theme.palette.find(ink).unwrap_or(Color::BLACK);
    let channels = colour.to_srgba().to_u8_array();
    editor.commands.insert_resource(Draft { ink, channels, is_saved: true });
    editor.commands.trigger(Show(COLOUR));
}

/// Sets one channel of the colour from a drag of its slider, a step, or a typed value.
fn adjust(adjust: On<Adjust<Channel>>, mut draft: If<ResMut<Draft>>) {
    let channel = &mut draft.channels[adjust.what.0];
    let wanted = match adjust.how {
        Adjustment::Drag { to, .. } => SLIDER.value_at(to.x, 0..=FULL),
        Adjustment::Step(by) => u32::from(*channel).saturating_add_signed(by),
        Adjustment::Set(typed) => typed,
    };
    *channel = wanted.min(FULL) as u8;
    draft.is_saved = false;
}

/// Writes the colour to `theme.toml`. This waits for the end of a drag, as the whole theme is then read again.
fn save(mut draft: If<ResMut<Draft>>, mut editor: Editor) {
    if draft.is_saved {
        return;
    }
    draft.is_saved = true;
    let colour = Srgba::from_u8_array(draft.channels);
    let written = own_themes::set_colour(&editor.folder, &editor.theme.name, draft.ink, colour);
    editor.finish(written);
}

/// Draws the sheet for setting a colour: a patch of it, over a field for each channel.
fn draw(draft: If<Res<Draft>>, mut sheet: Sheet) {
    let colour = Srgba::from_u8_array(draft.channels);
    let patch = swatch(colour.into()).grow().style(|node| node.height = px(TARGET));
    let value = text(verbatim(hex(colour)), TextStyle::Title).grow();
    let mut body = vec![row(14.0, [patch, column(0.0, [value]).grow()])];

    let mut labels = vec![phrase!("colour-red"), phrase!("colour-green"), phrase!("colour-blue")];
    if draft.ink.may_be_transparent() {
        labels.push(phrase!("colour-opacity"));
    }
    for (index, label) in labels.into_iter().enumerate() {
        let value = u32::from(draft.channels[index]);
        let current = RangeValue { value, range: 0..=FULL, words: verbatim(value) };
        body.push(number_field(Channel(index), label, current, SLIDER));
    }
    sheet.show(verbatim(draft.ink.key()), body, Some(button(phrase!("done"), Back).primary()));
}
