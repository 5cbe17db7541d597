//! A board of any size.

use bevy::prelude::*;

use super::Rules;
use crate::game::assets::Ink;
use crate::game::features::new_game::StartBoard;
use crate::game::runtime::Prefs;
use crate::game::ui::*;
use crate::game::view::labels;
use crate::locale::{Phrase, decimal, phrase};
use crate::rules::{Grid, SpecError};

screen!(pub(super) CUSTOM);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Draft>()
        .add_observer(adjust)
        .add_observer(start)
        .add_systems(OnExit(Screen::MAIN), take_up_last);
    add_sheet(app, CUSTOM, draw);
}

/// The size being chosen, which need not be possible yet.
#[derive(Resource, Default)]
struct Draft {
    width: u32,
    height: u32,
    mines: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Field {
    Width,
    Height,
    Mines,
}

impl Field {
    /// Sliders are curved by this power, so that ordinary values get most of their length.
    fn curve(self) -> f32 {
        if self == Self::Mines { 2.0 } else { 4.0 }
    }
}

#[derive(Event, Clone, Debug, PartialEq)]
struct Start;

impl Draft {
    fn grid(&self) -> Result<Grid, SpecError> {
        Grid::new(self.width.into(), self.height.into())
    }

    fn board(&self, rules: &Rules) -> Result<StartBoard, SpecError> {
        rules.start(self.grid()?, self.mines)
    }

    fn most(&self, field: Field, rules: &Rules) -> u32 {
        match field {
            Field::Mines => self.grid().map_or(1, |grid| rules.mode.max_mines(grid).max(1)),
            Field::Width | Field::Height => Grid::MAX_SIDE.into(),
        }
    }
}

fn take_up_last(prefs: Res<Prefs>, mut draft: ResMut<Draft>) {
    let grid = prefs.board.grid();
    *draft = Draft { width: grid.width().into(), height: grid.height().into(), mines: prefs.board.mines() };
}

fn adjust(adjust: On<Adjust<Field>>, rules: Res<Rules>, mut draft: ResMut<Draft>) {
    let most = draft.most(adjust.what, &rules);
    let value = match adjust.what {
        Field::Width => &mut draft.width,
        Field::Height => &mut draft.height,
        Field::Mines => &mut draft.mines,
    };
    *value = match adjust.how {
        Adjustment::Drag { to, .. } => {
            1 + (to.x.powf(adjust.what.curve()) * (most - 1) as f32).round() as u32
        }
        Adjustment::Step(by) => value.saturating_add_signed(by).clamp(1, most),
        Adjustment::Set(typed) => typed,
    };
}

fn start(_: On<Start>, draft: Res<Draft>, rules: Res<Rules>, mut commands: Commands) {
    if let Ok(board) = draft.board(&rules) {
        commands.trigger(board);
    }
}

fn draw(draft: Res<Draft>, rules: Res<Rules>, mut sheet: Sheet) {
    let field = |field: Field, label, value: u32| {
        let most = draft.most(field, &rules);
        let share = value.saturating_sub(1) as f32 / (most - 1).max(1) as f32;
        let reading = Reading { value, range: 1..=most, words: verbatim(value) };
        number_field(field, label, reading, share.powf(1.0 / field.curve()))
    };
    let fields = [
        field(Field::Width, phrase!("width"), draft.width),
        field(Field::Height, phrase!("height"), draft.height),
        field(Field::Mines, phrase!("mines"), draft.mines),
    ];
    sheet.show(phrase!("custom"), [column(12.0, fields)], Some(footer(draft.board(&rules))));
}

/// The board in words and the Start button, or why there can be no such board.
fn footer(board: Result<StartBoard, SpecError>) -> Element {
    let start = button(phrase!("start"), Start).key(Hotkey::ENTER).padded(28.0, 0.0).rigid();
    let (summary, start) = match board {
        Ok(StartBoard { spec, .. }) => {
            let density = decimal(f64::from(spec.mines()) * 100.0 / spec.grid().area() as f64, 1);
            let summary = pair(labels::shape(spec.grid(), spec.mines()), phrase!("percent", value = density));
            (text(pair(summary, labels::mode(Some(spec.mode()))), TextStyle::Caption), start.primary())
        }
        Err(error) => {
            let why = phrase!("cannot-start", cause = Phrase::from(error));
            (text(why, TextStyle::Caption).ink(Ink::Bad), start.enabled(false))
        }
    };
    row(12.0, [summary.grow(), start]).style(|node| node.min_height = px(56))
}
