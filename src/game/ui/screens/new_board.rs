//! Choosing a level or a custom size, and a mode.

use bevy::prelude::*;

use super::{Screen, Sheet, add_screen};
use crate::game::Prefs;
use crate::game::action::{Action, Adjustment, Dial};
use crate::game::assets::Ink;
use crate::game::ui::widgets::{button, choices, number_field, section};
use crate::game::ui::{Element, Type, column, labels, row, text};
use crate::locale::{Phrase, phrase};
use crate::rules::{BoardSpec, Grid, Level, Logic, Mode, SpecError};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Draft::of(Prefs::default().board)).add_observer(edit);
    add_screen(app, Screen::NewBoard, draw);
}

/// The board being chosen, which need not be possible yet.
#[derive(Resource)]
struct Draft {
    width: u32,
    height: u32,
    mines: u32,
    mode: Mode,
    logic: Option<Logic>,
    /// The field that the last digit went into. The first digit in a field replaces its value.
    typing: Option<Dial>,
}

impl Draft {
    fn of(spec: BoardSpec) -> Self {
        let width = spec.grid().width().into();
        let height = spec.grid().height().into();
        Self { width, height, mines: spec.mines(), mode: spec.mode(), logic: spec.logic(), typing: None }
    }

    fn grid(&self) -> Result<Grid, SpecError> {
        Grid::new(self.width.into(), self.height.into())
    }

    fn spec(&self) -> Result<BoardSpec, SpecError> {
        BoardSpec::new(self.grid()?, self.mines.into(), self.mode)?
            .with_logic(self.logic.filter(|_| self.mode == Mode::NoGuess))
    }

    fn most(&self, dial: Dial) -> u32 {
        match dial {
            Dial::Mines => self.grid().map_or(1, |grid| self.mode.max_mines(grid).max(1)),
            _ => Grid::MAX_SIDE.into(),
        }
    }

    fn adjust(&mut self, dial: Dial, adjustment: Adjustment) {
        let most = self.most(dial);
        let value = match dial {
            Dial::Width => &mut self.width,
            Dial::Height => &mut self.height,
            Dial::Mines => &mut self.mines,
            _ => return,
        };
        let continuing = self.typing == Some(dial);
        *value = match adjustment {
            Adjustment::Drag { to, .. } => 1 + (to.x.powf(curve(dial)) * (most - 1) as f32).round() as u32,
            Adjustment::Step(by) => value.saturating_add_signed(by).clamp(1, most),
            Adjustment::Digit(digit) if continuing => {
                (*value * 10 + digit).min(if dial == Dial::Mines { 999_999 } else { 9999 })
            }
            Adjustment::Digit(digit) => digit,
            Adjustment::Erase => *value / 10,
        };
        self.typing = matches!(adjustment, Adjustment::Digit(_) | Adjustment::Erase).then_some(dial);
    }
}

/// Sliders are curved by this power, so that ordinary values get most of their length.
fn curve(dial: Dial) -> f32 {
    if dial == Dial::Mines { 2.0 } else { 4.0 }
}

fn edit(action: On<Action>, mut draft: ResMut<Draft>, mut prefs: ResMut<Prefs>, mut commands: Commands) {
    match *action.event() {
        Action::Show(Screen::NewBoard) => *draft = Draft::of(prefs.board),
        Action::ChooseLevel(level) => {
            *draft = Draft { logic: draft.logic, ..Draft::of(level.spec(draft.mode)) }
        }
        Action::ChooseMode(mode) => draft.mode = mode,
        Action::ChooseLogic(logic) => draft.logic = logic,
        Action::Adjust(dial, adjustment) => draft.adjust(dial, adjustment),
        Action::StartChosenBoard => {
            if let Ok(spec) = draft.spec() {
                prefs.board = spec;
                commands.trigger(Action::NewGame);
            }
        }
        _ => {}
    }
}

fn draw(draft: Res<Draft>, mut sheet: Sheet) {
    let mut body = vec![size_section(&draft), mode_section(draft.mode)];
    if draft.mode == Mode::NoGuess {
        body.push(logic_section(draft.logic));
    }
    sheet.show("choose-board", body, Some(footer(&draft)));
}

fn size_section(draft: &Draft) -> Element {
    let chosen = draft.grid().ok().and_then(|grid| Level::of(grid, draft.mines));
    let option = |&level| (labels::level(level), chosen == Some(level), Action::ChooseLevel(level));
    let field = |dial, label, value: u32| {
        let share = value.saturating_sub(1) as f32 / (draft.most(dial) - 1).max(1) as f32;
        number_field(dial, label, labels::verbatim(value), share.powf(1.0 / curve(dial)))
    };
    let fields = [
        field(Dial::Width, "width", draft.width),
        field(Dial::Height, "height", draft.height),
        field(Dial::Mines, "mines", draft.mines),
    ];
    let custom = column(4.0, [text("custom-note", Type::Caption)]).with_children(fields);
    column(8.0, [choices(Level::ALL.iter().map(option)), custom])
}

fn mode_section(chosen: Mode) -> Element {
    let option = |&mode| (labels::mode(Some(mode)), chosen == mode, Action::ChooseMode(mode));
    let note = text(phrase!(format!("mode-{chosen}-note")), Type::Caption);
    section("mode", [choices(Mode::ALL.iter().map(option)), note])
}

fn logic_section(chosen: Option<Logic>) -> Element {
    let key = |logic: Option<Logic>| format!("logic-{}", logic.map_or("any", Logic::name));
    let grades = [None].into_iter().chain(Logic::ALL.iter().copied().map(Some));
    let options = grades.map(|logic| (phrase!(key(logic)), chosen == logic, Action::ChooseLogic(logic)));
    section("logic", [choices(options), text(phrase!(key(chosen) + "-note"), Type::Caption)])
}

/// The board in words and the Start button, or why there can be no such board.
fn footer(draft: &Draft) -> Element {
    let start = button("start", Action::StartChosenBoard).padded(28.0, 0.0);
    match draft.spec() {
        Ok(spec) => {
            let density = format!("{:.1}", f64::from(spec.mines()) * 100.0 / spec.grid().area() as f64);
            let summary =
                labels::pair(labels::shape(spec.grid(), spec.mines()), phrase!("percent", value = density));
            row(12.0, [text(summary, Type::Caption).grow(), start.primary()])
        }
        Err(error) => row(
            12.0,
            [
                text(phrase!("cannot-start", cause = Phrase::from(error)), Type::Caption)
                    .ink(Ink::Bad)
                    .grow(),
                start.enabled(false),
            ],
        ),
    }
}
