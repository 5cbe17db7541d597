//! Every figure of the game just played.

use bevy::prelude::*;

use crate::game::board::Session;
use crate::game::features::new_game::Retry;
use crate::game::features::persistence::Records;
use crate::game::runtime::{Done, Job, JobCommands, Prefs};
use crate::game::ui::*;
use crate::game::view::labels;
use crate::locale::{Phrase, phrase};
use crate::replay::{Luck, Reviewer};
use crate::store::Record;

screen!(pub(super) DETAILS);

/// Sets up the sheet of details for a finished game. Its slow statistics are worked out when it opens, and
/// dropped when it closes.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SlowFigures>()
        .add_observer(toggle_figures)
        .add_systems(OnEnter(DETAILS), start_computing_figures)
        .add_systems(OnExit(DETAILS), clear_figures);
    add_sheet(app, DETAILS, draw);
}

#[derive(Event, Clone, Debug, PartialEq)]
struct ToggleFigures;

/// The figures that are too slow to work out for every game.
#[derive(Resource, Default)]
struct SlowFigures {
    job: Option<Job>,
    found: Option<ZiniAndLuck>,
}

struct ZiniAndLuck {
    zini: u32,
    luck: Phrase,
}

fn toggle_figures(_: On<ToggleFigures>, mut prefs: ResMut<Prefs>) {
    prefs.speed_figures = !prefs.speed_figures;
}

/// Starts a background job that finds the finished game's two slow statistics: ZiNi (about the fewest clicks
/// that clear the board), and how lucky the player's guesses were.
fn start_computing_figures(session: Res<Session>, mut slow: ResMut<SlowFigures>, mut commands: Commands) {
    let Some(replay) = session.replay() else {
        slow.job = None;
        return;
    };
    let mut reviewer = Reviewer::new(&replay);
    let layout = replay.recording.layout;
    let step = move || {
        reviewer
            .step()
            .map(|review| Ok(ZiniAndLuck { zini: layout.zini(), luck: Luck::of(&review).describe() }))
    };
    slow.job = Some(commands.job_in_steps(step).observe(receive));
}

/// Drops the figures, which also cancels the job if it is still running.
fn clear_figures(mut slow: ResMut<SlowFigures>) {
    *slow = default();
}

fn receive(mut done: On<Done<ZiniAndLuck>>, mut slow: ResMut<SlowFigures>, mut commands: Commands) {
    slow.found = done.event_mut().take(&mut commands);
    commands.trigger(ReadSheet);
}

/// Lays out a game's statistics in three rows of three: time and rates, the board's difficulty and total
/// clicks, and clicks by kind. `bbbv` is 3BV, the fewest left clicks that clear the board, shown as
/// solved/total after a loss. `zini` is about the fewest with flags and chords, and is `None` while it is
/// being worked out.
pub(crate) fn figure_rows(record: &Record, zini: Option<u32>) -> Element {
    let bbbv =
        if record.won { record.bbbv.to_string() } else { format!("{}/{}", record.bbbv_solved, record.bbbv) };
    let strips = [
        [
            (labels::time(record.time_ms), phrase!("time")),
            (labels::speed(record.speed()), verbatim("3BV/s")),
            (labels::percent(record.efficiency()), phrase!("efficiency")),
        ],
        [
            (verbatim(bbbv), verbatim("3BV")),
            (verbatim(zini.map_or("…".into(), |zini| zini.to_string())), verbatim("ZiNi")),
            (verbatim(record.clicks.total()), phrase!("clicks-all")),
        ],
        [
            (verbatim(record.clicks.left), phrase!("clicks-open")),
            (verbatim(record.clicks.right), phrase!("clicks-flag")),
            (verbatim(record.clicks.double), phrase!("clicks-chord")),
        ],
    ];
    column(6.0, strips.map(figure_strip))
}

/// Draws the sheet of details for the game just finished: its statistics, the player's luck, a switch for
/// live statistics, notes on how it was played, and buttons that include Retry.
fn draw(
    session: Res<Session>,
    records: Res<Records>,
    slow: Res<SlowFigures>,
    prefs: Res<Prefs>,
    mut slots: Slots,
    mut sheet: Sheet,
) {
    let mut lines = vec![text(labels::game(session.shape(), session.details()), TextStyle::Label)];
    if let Some(record) = records.of(&session) {
        lines.push(figure_rows(&record, slow.found.as_ref().map(|found| found.zini)));
    }
    let luck = match &slow.found {
        Some(found) => found.luck.clone(),
        None => phrase!("thinking"),
    };
    lines.push(text(luck, TextStyle::Prose));
    lines.push(text(phrase!("result-terms"), TextStyle::Caption));
    lines.push(switch(phrase!("counters"), prefs.speed_figures, ToggleFigures));
    if session.details().flags_by_number {
        lines.push(text(phrase!("flagged-by-number"), TextStyle::Caption));
    }
    if !session.details().ranked {
        lines.push(text(phrase!("help-ranked"), TextStyle::Caption));
    }

    let mut buttons = slots.take(super::MORE);
    buttons.push(labelled_tool(Icon::History, phrase!("retry"), Retry));
    sheet.show(phrase!("result-details"), [column(12.0, lines)], Some(button_row(buttons)));
}
