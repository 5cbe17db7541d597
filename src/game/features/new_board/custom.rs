//! The sheet for a custom board: any size, any number of mines, and for practice a chosen range of 3BV.

use bevy::prelude::*;

use crate::game::assets::Ink;
use crate::game::features::new_game::{Rules, StartBoard};
use crate::game::runtime::Prefs;
use crate::game::ui::*;
use crate::game::view::labels;
use crate::locale::{Phrase, decimal, phrase};
use crate::rules::{BbbvRange, BoardKind, BoardSpec, Grid, Level, SpecError};

screen!(pub(super) CUSTOM);

/// Sets up the form on which the player enters a custom board's size and mines.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Draft>()
        .add_observer(adjust)
        .add_observer(start)
        .add_observer(toggle_range)
        .add_systems(OnExit(Screen::MAIN), reset_draft);
    add_sheet(app, CUSTOM, draw);
}

/// The size being chosen, which need not be possible yet.
#[derive(Resource, Default)]
pub(super) struct Draft {
    width: u32,
    height: u32,
    mines: u32,
    has_range: bool,
    least_bbbv: u32,
    most_bbbv: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Field {
    Width,
    Height,
    Mines,
    LeastBbbv,
    MostBbbv,
}

impl Field {
    /// Gives ordinary values most of the slider's length. The powers were chosen by eye.
    fn curve(self) -> SliderCurve {
        let power = if matches!(self, Self::Width | Self::Height) { 4.0 } else { 2.0 };
        SliderCurve { power }
    }

    /// How far one step changes the field, on this `kind` of board.
    fn stride(self, kind: BoardKind) -> u32 {
        if self == Self::Height { kind.rows_at_a_time().into() } else { 1 }
    }

    /// The smallest value that the field can take, on this `kind` of board.
    fn least(self, kind: BoardKind) -> u32 {
        if kind.wrap && matches!(self, Self::Width | Self::Height) {
            u32::from(Grid::MIN_WRAPPING_SIDE).next_multiple_of(self.stride(kind))
        } else {
            1
        }
    }
}

#[derive(Event, Clone, Debug, PartialEq)]
struct Start;

#[derive(Event, Clone, Debug, PartialEq)]
struct ToggleRange;

impl Draft {
    fn grid(&self, kind: BoardKind) -> Result<Grid, SpecError> {
        Grid::new(self.width.into(), self.height.into())?.with_kind(kind)
    }

    /// Turns the numbers being entered into a kind of board under `rules`, with its range of 3BV (the fewest
    /// left clicks that clear it) if that is switched on. It fails if there can be no such board.
    fn board(&self, rules: Rules) -> Result<BoardSpec, SpecError> {
        let board = rules.board((self.grid(rules.kind)?, self.mines))?;
        let range = BbbvRange { least: self.least_bbbv, most: self.most_bbbv };
        board.with_bbbv_range(if self.has_range { Some(range) } else { None })
    }

    /// The largest value that `field` can take, given the other fields. A board's 3BV (`Bbbv`, the fewest
    /// left clicks that clear it) cannot exceed its number of safe tiles.
    fn most(&self, field: Field, rules: Rules) -> u32 {
        match field {
            Field::Mines => self.grid(rules.kind).map_or(1, |grid| rules.mode.max_mines(grid).max(1)),
            Field::Width | Field::Height => Grid::MAX_SIDE.into(),
            Field::LeastBbbv | Field::MostBbbv => {
                self.grid(rules.kind).map_or(1, |grid| (grid.area() as u32).saturating_sub(self.mines).max(1))
            }
        }
    }
}

/// Returns the last custom board that the player started. If none is stored, the board chosen in the settings
/// stands in for it, provided that is not a standard level such as Expert. Otherwise it returns `None`.
pub(super) fn last_board(prefs: &Prefs) -> Option<BoardSpec> {
    if prefs.custom_board.is_some() {
        return prefs.custom_board;
    }
    let is_level = Level::of(prefs.board.grid(), prefs.board.mines()).is_some();
    if is_level { None } else { Some(prefs.board) }
}

/// Fills the custom board's form with the last custom board, or else with the board in the settings. Its size
/// is made one that the chosen kind of board can have.
pub(super) fn reset_draft(prefs: Res<Prefs>, mut draft: ResMut<Draft>) {
    let board = last_board(&prefs).unwrap_or(prefs.board);
    let grid = board.grid().grown_to_suit(Rules::of(&prefs).kind);
    let range = board.bbbv();
    *draft = Draft {
        width: grid.width().into(),
        height: grid.height().into(),
        mines: board.mines(),
        has_range: range.is_some(),
        least_bbbv: range.map_or(0, |range| range.least),
        most_bbbv: range.map_or(0, |range| range.most),
    };
}

/// Switches on or off the limits on a custom board's 3BV, the fewest left clicks that clear it. They start at
/// one to two for each mine, which most boards have at the usual densities.
fn toggle_range(_: On<ToggleRange>, mut draft: ResMut<Draft>) {
    draft.has_range = !draft.has_range;
    draft.least_bbbv = draft.mines;
    draft.most_bbbv = 2 * draft.mines;
}

/// Sets one number of the custom board from a drag of its slider, a step, or a typed value. A typed value is
/// kept even if it is out of range, and the sheet then says why the board cannot start.
fn adjust(adjust: On<Adjust<Field>>, prefs: Res<Prefs>, mut draft: ResMut<Draft>) {
    let rules = Rules::of(&prefs);
    let least = adjust.what.least(rules.kind);
    let most = draft.most(adjust.what, rules);
    let stride = adjust.what.stride(rules.kind);
    let value = match adjust.what {
        Field::Width => &mut draft.width,
        Field::Height => &mut draft.height,
        Field::Mines => &mut draft.mines,
        Field::LeastBbbv => &mut draft.least_bbbv,
        Field::MostBbbv => &mut draft.most_bbbv,
    };
    *value = match adjust.how {
        Adjustment::Drag { to, .. } => {
            adjust.what.curve().value_at(to.x, least..=most).next_multiple_of(stride)
        }
        Adjustment::Step(by) => {
            value.saturating_add_signed(by * stride as i32).clamp(least, most).next_multiple_of(stride)
        }
        Adjustment::Set(typed) => typed,
    };
}

/// Starts a game on the custom board that has been entered, and remembers it, if it is a possible board.
fn start(_: On<Start>, draft: Res<Draft>, mut prefs: ResMut<Prefs>, mut commands: Commands) {
    if let Ok(board) = draft.board(Rules::of(&prefs)) {
        prefs.custom_board = Some(board);
        commands.trigger(StartBoard(board));
    }
}

/// Draws the form for a custom board: width, height, mines, and optional limits on its 3BV (the fewest left
/// clicks that clear it), over a summary and the Start button.
fn draw(draft: Res<Draft>, prefs: Res<Prefs>, mut sheet: Sheet) {
    let rules = Rules::of(&prefs);
    let field = |field: Field, label, value: u32| {
        let most = draft.most(field, rules);
        let range_value = RangeValue { value, range: field.least(rules.kind)..=most, words: verbatim(value) };
        number_field(field, label, range_value, field.curve())
    };
    let mut fields = vec![
        field(Field::Width, phrase!("width"), draft.width),
        field(Field::Height, phrase!("height"), draft.height),
        field(Field::Mines, phrase!("mines"), draft.mines),
        switch(phrase!("bbbv-range"), draft.has_range, ToggleRange),
    ];
    if draft.has_range {
        fields.push(field(Field::LeastBbbv, phrase!("bbbv-least"), draft.least_bbbv));
        fields.push(field(Field::MostBbbv, phrase!("bbbv-most"), draft.most_bbbv));
    }
    sheet.show(phrase!("custom"), [column(12.0, fields)], Some(footer(draft.board(rules))));
}

/// Builds the bottom row of the custom board's form: its size, mine density, kind and mode, beside the Start
/// button. If `board` is an error, the row says why and the button is disabled.
fn footer(board: Result<BoardSpec, SpecError>) -> Element {
    let start = button(phrase!("start"), Start).key(Hotkey::ENTER).padded(28.0, 0.0).rigid();
    let (summary, start) = match board {
        Ok(spec) => {
            let density = decimal(f64::from(spec.mines()) * 100.0 / spec.grid().area() as f64, 1);
            let summary = pair(labels::shape(spec.grid(), spec.mines()), phrase!("percent", value = density));
            let summary = labels::with_kind(summary, spec.grid().kind());
            (text(pair(summary, labels::mode(Some(spec.mode()))), TextStyle::Caption), start.primary())
        }
        Err(error) => {
            let why = phrase!("cannot-start", cause = Phrase::from(error));
            (text(why, TextStyle::Caption).ink(Ink::Bad), start.enabled(false))
        }
    };
    row(12.0, [summary.grow(), start]).style(|node| node.min_height = px(56))
}
