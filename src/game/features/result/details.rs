//! Every figure of the game just played.

use bevy::prelude::*;

use crate::game::board::Session;
use crate::game::features::persistence::Records;
use crate::game::runtime::{Alarm, Job, Notice};
use crate::game::ui::{
    Element, ReadSheet, Screen, Sheet, TextStyle, add_sheet, column, figure_strip, text, verbatim,
};
use crate::game::view::labels;
use crate::locale::{Phrase, phrase};
use crate::replay::{JudgedMove, Luck, Reviewer};
use crate::store::Record;

pub(super) const DETAILS: Screen = Screen::sheet("result details");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(DETAILS), work_out)
        .add_systems(OnExit(DETAILS), |mut commands: Commands| commands.remove_resource::<SlowFigures>());
    add_sheet(app, DETAILS, (receive, draw).chain());
}

/// The figures that are too slow to work out for every game.
#[derive(Resource)]
struct SlowFigures {
    job: Option<Job<(u32, Vec<JudgedMove>)>>,
    zini: Option<u32>,
    luck: Option<Phrase>,
}

fn work_out(session: Res<Session>, mut commands: Commands) {
    let job = session.replay().map(|replay| {
        let (mut reviewer, layout) = (Reviewer::new(&replay), replay.recording.layout);
        Job::start(move || reviewer.step().map(|review| (layout.zini(), review)))
    });
    commands.insert_resource(SlowFigures { job, zini: None, luck: None });
}

fn receive(mut slow: ResMut<SlowFigures>, mut alarm: ResMut<Alarm>, mut commands: Commands) {
    let Some(job) = &mut slow.job else { return };
    match job.poll() {
        None => return alarm.now(),
        Some(Ok((zini, review))) => (slow.zini, slow.luck) = (Some(zini), Some(Luck::of(&review).describe())),
        Some(Err(problem)) => commands.trigger(Notice::Problem(problem)),
    }
    slow.job = None;
    commands.trigger(ReadSheet);
}

/// A game's figures, in three strips. `zini` is `None` while it is being worked out.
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

fn draw(session: Res<Session>, records: Res<Records>, slow: Res<SlowFigures>, mut sheet: Sheet) {
    let lines = [
        Some(text(labels::game(session.shape(), session.about()), TextStyle::Label)),
        records.of(&session).map(|record| figure_rows(&record, slow.zini)),
        Some(text(slow.luck.clone().unwrap_or(phrase!("thinking")), TextStyle::Prose)),
        (!session.about().ranked).then(|| text(phrase!("help-ranked"), TextStyle::Caption)),
    ];
    sheet.show(phrase!("result-details"), [column(12.0, lines.into_iter().flatten())], None);
}
