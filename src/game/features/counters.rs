//! The figures of speed, for those who switch them on. While they are off, nothing is worked out.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use crate::game::board::{Activity, BoardChanged, GameState, PlayTime, Session};
use crate::game::runtime::{Alarm, Done, Job, JobCommands, Phase, Prefs};
use crate::game::ui::*;
use crate::game::view::labels;
use crate::locale::{Phrase, decimal, phrase};
use crate::replay::{self, Playback};
use crate::rules::{Figures, Layout};

slot!(
    /// Whatever has the dock shows these.
    pub(super) COUNTERS
);

/// The hundredths are a blur at any rate, and a click should seldom find a frame under way.
const TICK: Duration = Duration::from_millis(130);
/// A pace needs so much 3BV behind it.
const FEWEST_FOR_A_PACE: u32 = 5;

pub(super) fn plugin(app: &mut App) {
    let are_on =
        |prefs: Res<Prefs>, activity: Res<State<Activity>>| prefs.speed_figures && !activity.is_exercise;
    app.init_resource::<Followed>().add_systems(
        Update,
        (start_again, (follow, offer).chain().run_if(are_on)).chain().in_set(Phase::Offer),
    );
}

#[derive(Clone, Copy)]
struct Zini(u32);

#[derive(Resource, Default)]
struct Followed(Option<Shadow>);

/// The game on the board, played again headlessly as its log grows.
struct Shadow {
    id: u64,
    layout: Arc<Layout>,
    playback: Playback,
    events: usize,
    /// These tell of hidden tiles, so a game that is being played has none.
    figures: Option<Figures>,
    zini: Option<Zini>,
    finding_zini: Option<Job>,
}

/// A seek brings another log, which need not begin as the old one did: fast play logs less of the pointer's motion.
fn start_again(mut changes: MessageReader<BoardChanged>, mut followed: ResMut<Followed>) {
    let rewinds =
        changes.read().filter(|change| matches!(change, BoardChanged::Rewound | BoardChanged::Replaced));
    if rewinds.count() > 0
        && let Some(game) = &mut followed.0
    {
        game.playback = Playback::new(&game.layout);
        game.events = 0;
        game.figures = None;
    }
}

fn follow(
    session: Res<Session>,
    state: Res<State<GameState>>,
    activity: Res<State<Activity>>,
    mut followed: ResMut<Followed>,
    mut commands: Commands,
) {
    let Some(layout) = session.layout() else { return followed.0 = None };
    followed.0.take_if(|game| game.id != session.id() || !Arc::ptr_eq(&game.layout, layout));
    let game = followed.0.get_or_insert_with(|| Shadow {
        id: session.id(),
        layout: layout.clone(),
        playback: Playback::new(layout),
        events: 0,
        figures: None,
        zini: None,
        finding_zini: None,
    });
    let before = game.playback.game.tally();
    if game.events > session.events().len() {
        (game.playback, game.events) = (Playback::new(layout), 0);
    }
    session.events()[game.events..].iter().for_each(|&event| _ = game.playback.step(event));
    game.events = session.events().len();

    if activity.takes_moves && !state.is_over() {
        game.figures = None;
    } else if game.figures.is_none() || game.playback.game.tally() != before {
        game.figures = Some(Figures::of(&game.playback.game));
        let layout = layout.clone();
        game.finding_zini
            .get_or_insert_with(|| commands.job_once(move || Ok(Zini(layout.zini()))).observe(receive_zini));
    }
}

fn receive_zini(mut done: On<Done<Zini>>, mut followed: ResMut<Followed>, mut commands: Commands) {
    let zini = done.event_mut().take(&mut commands);
    if let Some(game) = &mut followed.0 {
        game.zini = zini;
    }
}

fn two_places(value: f64) -> Phrase {
    phrase!("verbatim", text = decimal(value, 2))
}

fn while_playing(game: Option<&Shadow>, ms: u32) -> Vec<(Phrase, Phrase)> {
    let clicks = game.map(|game| game.playback.clicks).unwrap_or_default();
    vec![
        (two_places(f64::from(ms / 10) / 100.0), phrase!("time")),
        (two_places(clicks.total() as f64 * 1000.0 / f64::from(ms.max(1000))), phrase!("clicks-a-second")),
        (verbatim(clicks.left), phrase!("clicks-open")),
        (verbatim(clicks.right), phrase!("clicks-flag")),
        (verbatim(clicks.double), phrase!("clicks-chord")),
    ]
}

fn with_mines_known(
    game: &Shadow,
    Figures { bbbv, bbbv_solved, .. }: Figures,
    ms: u32,
) -> Vec<(Phrase, Phrase)> {
    let is_whole = bbbv_solved == bbbv;
    let pace = (!is_whole && bbbv_solved >= FEWEST_FOR_A_PACE).then(|| {
        (labels::rough_time(f64::from(ms) * f64::from(bbbv) / f64::from(bbbv_solved)), phrase!("result-pace"))
    });
    let figures = [
        (labels::speed(replay::speed(bbbv_solved, ms)), verbatim("3BV/s")),
        (
            verbatim(if is_whole { bbbv.to_string() } else { format!("{bbbv_solved}/{bbbv}") }),
            verbatim("3BV"),
        ),
        (labels::percent(replay::efficiency(bbbv_solved, game.playback.clicks)), phrase!("efficiency")),
        (game.zini.map_or(verbatim("…"), |zini| verbatim(zini.0)), verbatim("ZiNi")),
    ];
    figures.into_iter().chain(pace).collect()
}

fn offer(
    followed: Res<Followed>,
    session: Res<Session>,
    state: Res<State<GameState>>,
    time: PlayTime,
    layout: Res<WindowLayout>,
    mut alarm: ResMut<Alarm>,
    mut slots: Slots,
) {
    // A button that is down is about to come up.
    if *state.get() == GameState::Playing
        && time.is_running()
        && session.controls().gesture.pending().is_none()
    {
        alarm.within(TICK);
    }
    let game = followed.0.as_ref();
    let playing = while_playing(game, time.ms());
    let known = game.and_then(|game| Some(with_mines_known(game, game.figures?, time.ms())));
    let counters = if layout.has_roomy_rail() || (layout.shape == Shape::Rail && known.is_none()) {
        let mut cells: Vec<_> = known
            .iter()
            .flatten()
            .chain(&playing[known.is_some().into()..])
            .map(|(value, caption)| figure(value.clone(), caption.clone()))
            .collect();
        let by_kind = cells.split_off(cells.len() - 3);
        column(6.0, [card_rows(2, 6.0, cells), card_rows(3, 6.0, by_kind)])
    } else {
        let cells = known
            .unwrap_or(playing)
            .into_iter()
            .map(|(value, caption)| figure(value, caption).style(|node| node.flex_grow = 1.0));
        row(6.0, cells).wrapping().style(|node| node.align_items = AlignItems::Start)
    };
    slots.offer(COUNTERS, counters);
}
