//! The Analyse sheet: what the analysis board starts from.

use bevy::prelude::*;

use super::kept::StoredAnalysis;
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

/// The size that is first offered for an empty board: room for a pattern and the tiles around it.
const FIRST_SIZE: Size = Size { width: 6, height: 5 };
/// Gives ordinary sizes most of a slider's length. Chosen by eye.
const CURVE: SliderCurve = SliderCurve { power: 4.0 };
const LONGEST: u32 = Grid::MAX_SIDE as u32;

slot!(
    /// Rows that fetch a position from outside the game.
    pub(crate) SOURCES
);

/// Adds Analyse to the menu, with the sheets for choosing the position that the analysis board starts from.
pub(super) fn plugin(app: &mut App) {
    app.insert_resource(FIRST_SIZE)
        .init_resource::<OtherAnalyses>()
        .add_observer(start)
        .add_observer(resize)
        .add_observer(receive_stored_analyses)
        .add_systems(OnEnter(ANALYSE), read_stored);
    menu::add_rows(app, offer_menu_row);
    add_sheet(app, ANALYSE, draw);
    add_sheet(app, EMPTY, draw_empty);
}

/// Opens the analysis board, with a position from one of these sources.
#[derive(Event, Clone, Debug, PartialEq)]
enum AnalyseFrom {
    /// The position that is on the board now.
    Board,
    /// The position that this window analysed last.
    StoredAnalysis,
    /// The position at this index among the [`OtherAnalyses`].
    Another(usize),
    /// An empty part of a board, of this size.
    Part(Grid),
    /// A whole empty board.
    Level(Level),
}

/// The positions of other windows, and those that came in a backup.
#[derive(Resource, Default)]
struct OtherAnalyses(Vec<Analysis>);

/// What storage holds: this window's own analysis, and those of all windows.
#[derive(Event)]
struct Stored {
    own: Option<Analysis>,
    all: Vec<Analysis>,
}

/// The width and the height of an empty board. While they are being typed, they may not make a valid grid.
#[derive(Resource)]
struct Size {
    width: u32,
    height: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Length {
    Width,
    Height,
}

fn offer_menu_row(mut slots: Slots) {
    let row = link(Icon::Review, phrase!("analyse"), Some(phrase!("analyse-note")), Show(ANALYSE));
    slots.offer_ranked(menu::LEARN, Rank(10), row);
}

/// A row that copies the position on the board to the analysis board, and says what that would `cost`.
pub(crate) fn row_for_this_position(cost: Option<Phrase>) -> Element {
    link(Icon::Hint, phrase!("analyse-this"), cost, AnalyseFrom::Board)
}

/// Asks storage for the positions that this window and the others have analysed. They arrive later as
/// [`Stored`].
fn read_stored(storage: Res<StorageQueue>) {
    storage.read(|store, mailbox| {
        mailbox.post(Stored { own: store.analysis(), all: store.analyses() });
        Ok(())
    });
}

/// Fills [`OtherAnalyses`] with the positions that other windows of the game were analysing, once storage has
/// supplied them. Each window saves its last position. Duplicates are left out, and so is this window's own
/// (`own_analysis`).
fn receive_stored_analyses(
    stored: On<Stored>,
    mut own_analysis: ResMut<StoredAnalysis>,
    mut others: ResMut<OtherAnalyses>,
) {
    // If this window has no position in memory, take the stored one, which may have been imported since
    // startup.
    if own_analysis.0.is_none() {
        own_analysis.0.clone_from(&stored.own);
    }
    others.0.clear();
    for analysis in &stored.all {
        let is_listed =
            own_analysis.0.iter().chain(&others.0).any(|listed| listed.position == analysis.position);
        if !is_listed {
            others.0.push(analysis.clone());
        }
    }
}

/// Opens the analysis board on the starting position that the player has chosen.
fn start(
    from: On<AnalyseFrom>,
    tiles: Tiles,
    counts: Res<Counts>,
    kept: Res<StoredAnalysis>,
    others: Res<OtherAnalyses>,
    mut commands: Commands,
) {
    match *from {
        // The game that is on the board now. Analysing it is a form of help, so it can set no best time.
        AnalyseFrom::Board => {
            commands.trigger(Helped(Shown::Aid));
            commands.trigger(Analyse(tiles.position(&counts).into()));
        }
        // The position that this window analysed last.
        AnalyseFrom::StoredAnalysis => {
            if let Some(drawing) = kept.drawing() {
                commands.trigger(Analyse(drawing));
            }
        }
        // A position that another window of the game analysed.
        AnalyseFrom::Another(index) => {
            if let Some(analysis) = others.0.get(index) {
                // Any screenshot that it came from stays with that window.
                commands.trigger(Analyse(Drawing { in_picture: None, ..analysis.clone().into() }));
            }
        }
        AnalyseFrom::Part(grid) => {
            // An empty piece of a larger board. A real edge would let the solver prove more, so the board is
            // taken to go on beyond all four sides until the player says otherwise.
            let total_mines = None;
            let position = Position::from_visible_part(grid, total_mines, Sides::ALL, |_| Seen::Hidden);
            commands.trigger(Analyse(position.into()));
            commands.trigger(Show(SIDES));
        }
        // A whole, unopened board of a standard level.
        AnalyseFrom::Level(level) => {
            let (grid, mines) = level.shape();
            commands.trigger(Analyse(Position::hidden(grid, mines).into()));
        }
    }
}

/// Handles the fields for the width and the height of a new, empty analysis board.
fn resize(adjust: On<Adjust<Length>>, mut size: ResMut<Size>) {
    let value = match adjust.what {
        Length::Width => &mut size.width,
        Length::Height => &mut size.height,
    };
    *value = match adjust.how {
        Adjustment::Drag { to, .. } => CURVE.value_at(to.x, 1..=LONGEST),
        Adjustment::Step(by) => value.saturating_add_signed(by).clamp(1, LONGEST),
        Adjustment::Set(typed) => typed.min(LONGEST),
    };
}

/// Draws the Analyse sheet, with a row for each position that the analysis board can start from: the one on
/// the board, the last one, one from outside the game, an empty one, and those of other windows.
fn draw(
    cost: HelpCost,
    counts: Res<Counts>,
    activity: Res<State<Activity>>,
    kept: Res<StoredAnalysis>,
    others: Res<OtherAnalyses>,
    mut slots: Slots,
    mut sheet: Sheet,
) {
    let mut rows = Vec::new();
    if counts.started() && *activity.get() != ANALYSIS {
        rows.push(row_for_this_position(cost.get()));
    }
    if kept.0.is_some() {
        rows.push(link(Icon::History, phrase!("analyse-last"), None, AnalyseFrom::StoredAnalysis));
    }
    rows.extend(slots.take(SOURCES));
    rows.push(link(Icon::Grid, phrase!("analyse-empty"), Some(phrase!("analyse-empty-note")), Show(EMPTY)));
    for (place, analysis) in others.0.iter().enumerate() {
        let name = pair(phrase!("analyse-another"), labels::position_size(&analysis.position));
        rows.push(link(
            Icon::History,
            name,
            Some(phrase!("analyse-another-note")),
            AnalyseFrom::Another(place),
        ));
    }
    sheet.show(phrase!("analyse"), [column(0.0, rows)], None);
}

fn length_field(length: Length, label: Phrase, value: u32) -> Element {
    number_field(length, label, RangeValue { value, range: 1..=LONGEST, words: verbatim(value) }, CURVE)
}

/// Draws the dialog for starting an analysis from an empty board. The player either gives a width and a
/// height, for part of a larger board, or picks a standard level.
fn draw_empty(size: Res<Size>, mut sheet: Sheet) {
    let mut part = vec![
        length_field(Length::Width, phrase!("width"), size.width),
        length_field(Length::Height, phrase!("height"), size.height),
    ];
    if let Ok(grid) = Grid::new(size.width.into(), size.height.into()) {
        part.push(button(phrase!("start"), AnalyseFrom::Part(grid)).key(Hotkey::ENTER).primary());
    }
    let levels = [Level::Beginner, Level::Intermediate, Level::Expert];
    let levels = levels.map(|level| button(labels::level(level), AnalyseFrom::Level(level)));
    let body = [column(12.0, part), section(phrase!("analyse-whole"), [button_row(levels)])];
    sheet.show(phrase!("analyse-empty"), body, None);
}
