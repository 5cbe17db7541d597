//! The Analyse sheet: what the analysis board starts from.

use bevy::prelude::*;

use super::kept::Kept;
use super::sides::SIDES;
use super::{ANALYSIS, Analyse, Drawing};
use crate::game::board::{Activity, Counts, HelpCost, Helped, Tiles};
use crate::game::features::menu;
use crate::game::features::persistence::StorageQueue;
use crate::game::ui::*;
use crate::game::view::labels;
use crate::locale::{Phrase, phrase};
use crate::replay::Shown;
use crate::rules::{Grid, Level, Position, Seen, Sides};
use crate::store::Analysis;

screen!(ANALYSE);
screen!(EMPTY);

slot!(
    /// Rows that fetch a position from outside the game.
    pub(crate) SOURCES
);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Size([6, 5]))
        .init_resource::<Others>()
        .add_observer(start)
        .add_observer(resize)
        .add_observer(take_in)
        .add_systems(OnEnter(ANALYSE), read_stored);
    menu::add_rows(app, |mut slots: Slots| {
        slots.offer_ranked(
            menu::LEARN,
            Rank(10),
            link(Icon::Review, phrase!("analyse"), Some(phrase!("analyse-note")), Show(ANALYSE)),
        )
    });
    add_sheet(app, ANALYSE, draw);
    add_sheet(app, EMPTY, draw_empty);
}

#[derive(Event, Clone, Debug, PartialEq)]
enum AnalyseFrom {
    Board,
    Kept,
    /// By its place among the [`Others`].
    Another(usize),
    Part(Grid),
    Level(Level),
}

/// The positions of other windows, and those that came in a backup.
#[derive(Resource, Default)]
struct Others(Vec<Analysis>);

#[derive(Event)]
struct Stored {
    own: Option<Analysis>,
    all: Vec<Analysis>,
}

/// The width and the height of an empty board, which need not be possible yet.
#[derive(Resource)]
struct Size([u32; 2]);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Length {
    Width,
    Height,
}

/// Gives ordinary sizes most of a slider's length. Chosen by eye.
const CURVE: SliderCurve = SliderCurve { power: 4.0 };
const LONGEST: u32 = Grid::MAX_SIDE as u32;

pub(crate) fn row_for_this_position(cost: Option<Phrase>) -> Element {
    link(Icon::Hint, phrase!("analyse-this"), cost, AnalyseFrom::Board)
}

fn read_stored(storage: Res<StorageQueue>) {
    storage.read(|store, mailbox| {
        mailbox.post(Stored { own: store.analysis(), all: store.analyses() });
        Ok(())
    });
}

fn take_in(stored: On<Stored>, mut kept: ResMut<Kept>, mut others: ResMut<Others>) {
    // An import may have given this window its first position.
    if kept.0.is_none() {
        kept.0.clone_from(&stored.own);
    }
    others.0.clear();
    for analysis in &stored.all {
        let is_listed = kept.0.iter().chain(&others.0).any(|listed| listed.position == analysis.position);
        if !is_listed {
            others.0.push(analysis.clone());
        }
    }
}

fn start(
    from: On<AnalyseFrom>,
    tiles: Tiles,
    counts: Res<Counts>,
    kept: Res<Kept>,
    others: Res<Others>,
    mut commands: Commands,
) {
    let position = match *from {
        AnalyseFrom::Board => {
            commands.trigger(Helped(Shown::Aid));
            tiles.position(&counts)
        }
        AnalyseFrom::Kept => {
            if let Some(drawing) = kept.drawing() {
                commands.trigger(Analyse(drawing));
            }
            return;
        }
        AnalyseFrom::Another(place) => {
            if let Some(analysis) = others.0.get(place) {
                // Its picture stays with the window that read it.
                commands.trigger(Analyse(Drawing { in_picture: None, ..analysis.clone().into() }));
            }
            return;
        }
        // An edge proves things, so no side is one until the player says so.
        AnalyseFrom::Part(grid) => Position::part(grid, None, Sides::ALL, |_| Seen::Hidden),
        AnalyseFrom::Level(level) => Position::hidden(level.shape().0, level.shape().1),
    };
    commands.trigger(Analyse(position.into()));
    if matches!(*from, AnalyseFrom::Part(_)) {
        commands.trigger(Show(SIDES));
    }
}

fn resize(adjust: On<Adjust<Length>>, mut size: ResMut<Size>) {
    let value = &mut size.0[adjust.what as usize];
    *value = match adjust.how {
        Adjustment::Drag { to, .. } => CURVE.value_at(to.x, 1..=LONGEST),
        Adjustment::Step(by) => value.saturating_add_signed(by).clamp(1, LONGEST),
        Adjustment::Set(typed) => typed.min(LONGEST),
    };
}

fn draw(
    cost: HelpCost,
    counts: Res<Counts>,
    activity: Res<State<Activity>>,
    kept: Res<Kept>,
    others: Res<Others>,
    mut slots: Slots,
    mut sheet: Sheet,
) {
    let this = (counts.started() && *activity.get() != ANALYSIS).then(|| row_for_this_position(cost.get()));
    let last =
        kept.0.is_some().then(|| link(Icon::History, phrase!("analyse-last"), None, AnalyseFrom::Kept));
    let empty = link(Icon::Grid, phrase!("analyse-empty"), Some(phrase!("analyse-empty-note")), Show(EMPTY));
    let others = others.0.iter().enumerate().map(|(place, analysis)| {
        let name = pair(phrase!("analyse-another"), labels::position_size(&analysis.position));
        link(Icon::History, name, Some(phrase!("analyse-another-note")), AnalyseFrom::Another(place))
    });
    let rows = this.into_iter().chain(last).chain(slots.take(SOURCES)).chain([empty]).chain(others);
    sheet.show(phrase!("analyse"), [column(0.0, rows)], None);
}

fn draw_empty(size: Res<Size>, mut sheet: Sheet) {
    let field = |length: Length, label| {
        let value = size.0[length as usize];
        number_field(length, label, RangeValue { value, range: 1..=LONGEST, words: verbatim(value) }, CURVE)
    };
    let grid = Grid::new(size.0[0].into(), size.0[1].into()).ok();
    let start =
        grid.map(|grid| button(phrase!("start"), AnalyseFrom::Part(grid)).key(Hotkey::ENTER).primary());
    let part = [field(Length::Width, phrase!("width")), field(Length::Height, phrase!("height"))];
    let levels = [Level::Beginner, Level::Intermediate, Level::Expert];
    let levels = levels.map(|level| button(labels::level(level), AnalyseFrom::Level(level)));
    let body =
        [column(12.0, part).with_children(start), section(phrase!("analyse-whole"), [button_row(levels)])];
    sheet.show(phrase!("analyse-empty"), body, None);
}
