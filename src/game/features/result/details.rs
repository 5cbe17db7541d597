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

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SlowFigures>()
        .add_observer(|_: On<ToggleFigures>, mut prefs: ResMut<Prefs>| prefs.speed_figures ^= true)
        .add_systems(OnEnter(DETAILS), work_out)
        .add_systems(OnExit(DETAILS), |mut slow: ResMut<SlowFigures>| *slow = default());
    add_sheet(app, DETAILS, draw);
}

#[derive(Event, Clone, Debug, PartialEq)]
struct ToggleFigures;

/// The figures that are too slow to work out for every game.
#[derive(Resource, Default)]
struct SlowFigures {
    job: Option<Job>,
    found: Option<Found>,
}

struct Found {
    zini: u32,
    luck: Phrase,
}

fn work_out(session: Res<Session>, mut slow: ResMut<SlowFigures>, mut commands: Commands) {
    slow.job = session.replay().map(|replay| {
        let (mut reviewer, layout) = (Reviewer::new(&replay), replay.recording.layout);
        commands
            .job_in_steps(move || {
                reviewer
                    .step()
                    .map(|review| Ok(Found { zini: layout.zini(), luck: Luck::of(&review).describe() }))
            })
            .observe(receive)
    });
}

fn receive(mut done: On<Done<Found>>, mut slow: ResMut<SlowFigures>, mut commands: Commands) {
    slow.found = done.event_mut().take(&mut commands);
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

fn draw(
    session: Res<Session>,
    records: Res<Records>,
    slow: Res<SlowFigures>,
    prefs: Res<Prefs>,
    mut slots: Slots,
    mut sheet: Sheet,
) {
    let buttons =
        slots.take(super::MORE).into_iter().chain([tool(Icon::History, phrase!("retry"), Retry, true)]);
    let lines = [
        Some(text(labels::game(session.shape(), session.about()), TextStyle::Label)),
        records.of(&session).map(|record| figure_rows(&record, slow.found.as_ref().map(|found| found.zini))),
        Some(text(
            slow.found.as_ref().map_or(phrase!("thinking"), |found| found.luck.clone()),
            TextStyle::Prose,
        )),
        Some(text(phrase!("result-terms"), TextStyle::Caption)),
        Some(switch(phrase!("counters"), prefs.speed_figures, ToggleFigures)),
        session.about().flags_by_number.then(|| text(phrase!("flagged-by-number"), TextStyle::Caption)),
        (!session.about().ranked).then(|| text(phrase!("help-ranked"), TextStyle::Caption)),
    ];
    sheet.show(
        phrase!("result-details"),
        [column(12.0, lines.into_iter().flatten())],
        Some(button_row(buttons)),
    );
}
