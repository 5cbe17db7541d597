//! The Train sheet: the path first, and then free practice.

use bevy::prelude::*;

use super::book::{BOOK, play_button, record_line};
use super::dealing::{PuzzleJob, Train};
use super::path::Path;
use super::picture;
use super::studying::WeakSpots;
use crate::game::board::{Activity, BoardReplaced, Counts, Leave, Session, end_suspended_activities};
use crate::game::features::{coach, menu};
use crate::game::runtime::Phase;
use crate::game::ui::*;
use crate::game::view::TilePictures;
use crate::locale::{Phrase, phrase};
use crate::solver::Pattern;
use crate::training::{Exercise, PatternRecord};

screen!(pub(super) TRAIN);

/// A tile's side in the picture of the weakest pattern, in UI pixels. Chosen by eye.
const TILE: f32 = 20.0;

/// Adds the Train sheet and its row in the menu, and has leaving a lesson or a puzzle lead back to it.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BackToTrain>()
        .add_observer(note_training_begun)
        .add_observer(end_activities_under_training)
        .add_observer(note_leave)
        .add_systems(Update, go_back.in_set(Phase::React));
    menu::add_rows(app, offer_menu_row);
    add_sheet(app, TRAIN, draw);
}

fn offer_menu_row(mut slots: Slots) {
    let row = link(Icon::Target, phrase!("train"), Some(phrase!("train-note")), Show(TRAIN));
    slots.offer_first(menu::LEARN, row);
}

/// Remembers that the player is training, so that leaving leads back to the Train sheet.
#[derive(Resource, Default)]
pub(super) struct BackToTrain {
    is_training: bool,
    /// The training was chosen from a sheet. So it replaces the activity under way, and is no detour from it.
    is_fresh_start: bool,
}

impl BackToTrain {
    /// Notes that training has been started while `screen` was showing.
    pub fn begin(&mut self, screen: Screen) {
        *self = Self { is_training: true, is_fresh_start: screen != Screen::MAIN };
    }
}

fn note_training_begun(train: On<Train>, screen: Res<State<Screen>>, mut back: ResMut<BackToTrain>) {
    let is_on_the_path = matches!(train.0, Exercise::PathTask { .. });
    back.begin(if is_on_the_path { TRAIN } else { *screen.get() });
}

/// When newly chosen training is put on the board, ends any lesson or puzzle that was under way before it.
///
/// Activities form a stack on top of the player's own game, and leaving one returns to the one below.
/// Training that is picked from a menu (`is_fresh_start`) should return straight to the game.
fn end_activities_under_training(
    _: On<BoardReplaced>,
    mut back: ResMut<BackToTrain>,
    mut commands: Commands,
) {
    if back.is_fresh_start {
        back.is_fresh_start = false;
        commands.queue(end_suspended_activities);
    }
}

/// Exists in a frame in which the player has left an activity.
#[derive(Resource)]
struct JustLeftActivity;

fn note_leave(_: On<Leave>, mut commands: Commands) {
    commands.insert_resource(JustLeftActivity);
}

/// Reopens the Train menu when the player leaves a lesson or a puzzle and is back at their own game.
///
/// `JustLeftActivity` exists for one frame after they choose to leave. Without it, the training ended some
/// other way, such as by a new game, and the menu stays shut.
fn go_back(
    activity: Res<State<Activity>>,
    has_left: Option<Res<JustLeftActivity>>,
    puzzle_job: Res<PuzzleJob>,
    mut back: ResMut<BackToTrain>,
    mut commands: Commands,
) {
    commands.remove_resource::<JustLeftActivity>();
    // The player's own game stays on the board until the first puzzle has been found.
    if activity.is_own_game && back.is_training && !puzzle_job.is_running() {
        back.is_training = false;
        if has_left.is_some() {
            commands.trigger(Show(TRAIN));
        }
    }
}

/// A card about the player's weakest pattern, with ways to practise it.
fn weak_spot(pattern: Pattern, pattern_record: PatternRecord, pictures: &mut TilePictures) -> Element {
    let lines = [
        text(phrase!("weakest"), TextStyle::Caption),
        text(pattern.name(), TextStyle::Value),
        text(record_line(pattern_record), TextStyle::Caption),
    ];
    let about = row(12.0, [picture::boxed(pattern, TILE, pictures), column(1.0, lines).grow()]);
    let mut buttons = vec![labelled_tool(Icon::Target, phrase!("drill-it"), Train(Exercise::Drill(pattern)))];
    buttons.extend(play_button(pattern));
    column(8.0, [about, button_row(buttons)]).card().padded(12.0, 10.0)
}

/// A row's `note`, followed by a named figure such as the player's rating.
fn with_figure(note: Phrase, what: Phrase, value: u32) -> Phrase {
    pair(note, phrase!("named-value", what = what, value = verbatim(value)))
}

/// Draws the Train sheet: the next step of the training path, a row for each kind of free practice, and the
/// player's weakest pattern, or a note on why that is not known yet.
fn draw(
    spots: WeakSpots,
    path: Path,
    session: Res<Session>,
    counts: Res<Counts>,
    mut pictures: TilePictures,
    mut sheet: Sheet,
) {
    let puzzles_note = with_figure(phrase!("puzzles-note"), phrase!("rating"), spots.player.rating());
    let rush_note = with_figure(phrase!("rush-note"), phrase!("best-rush"), spots.player.best_rush);
    let ways_to_train = [
        path.card(),
        link(Icon::Puzzle, phrase!("puzzles"), Some(puzzles_note), Train(Exercise::Puzzles)),
        link(Icon::Bolt, phrase!("rush"), Some(rush_note), Train(Exercise::Rush)),
        link(Icon::Grid, phrase!("pattern-book"), Some(phrase!("pattern-book-note")), Show(BOOK)),
        coach::solver_row(&session, &counts),
    ];
    let mut rows = vec![column(0.0, ways_to_train)];
    let pattern_records = spots.pattern_records();
    let weakest = pattern_records.weakest();
    if let Some(pattern) = weakest {
        rows.push(weak_spot(pattern, pattern_records.of(pattern), &mut pictures));
    }
    if spots.games_to_study() > 0 {
        rows.push(text(phrase!("studying-games", count = spots.games_to_study()), TextStyle::Caption));
    } else if weakest.is_none() {
        rows.push(text(phrase!("weakest-unknown"), TextStyle::Caption));
    }
    sheet.show(phrase!("train"), [column(6.0, rows)], None);
}
