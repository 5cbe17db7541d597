//! The figures that speed players watch: time, clicks, 3BV and ZiNi. While they are switched off, this
//! feature works nothing out.

use std::sync::Arc;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::board::{
    Activity, BoardChanged, Counts, GameState, PlayTime, Session, Tiles, TimerVisibility,
};
use crate::game::runtime::{Alarm, Done, Job, JobCommands, Phase, Prefs};
use crate::game::ui::*;
use crate::game::view::labels;
use crate::locale::{Phrase, decimal, phrase};
use crate::replay::{self, Clicks};
use crate::rules::tile::{TileCounts, TileState};
use crate::rules::{Figures, Layout};

slot!(
    /// Whatever has the dock shows these.
    pub(super) COUNTERS
);

/// How often the running time is redrawn. The hundredths are a blur at any rate, and with frames this
/// far apart a click seldom has to wait for one to finish.
const TICK: Duration = Duration::from_millis(170);
/// The final time is estimated only once this much 3BV is cleared, since less says little about the pace.
const FEWEST_FOR_A_PACE: u32 = 5;
/// The space between two figures, in logical pixels. Chosen by eye.
const GAP: f32 = 6.0;

/// Sets up the optional panel of live speed statistics, such as clicks per second. The systems that update
/// and offer it run only while it is switched on.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Measured>().add_systems(
        Update,
        (forget_on_rewind, (update_measurements, schedule_redraw, offer).chain().run_if(are_on))
            .chain()
            .in_set(Phase::Offer),
    );
}

fn are_on(prefs: Res<Prefs>, activity: Res<State<Activity>>) -> bool {
    prefs.speed_figures && !activity.is_exercise
}

/// The figures that are too slow to work out each frame. It is `None` until the mines are laid.
#[derive(Resource, Default)]
struct Measured(Option<Measurements>);

struct Measurements {
    /// The game and the mines that were measured.
    id: u64,
    layout: Arc<Layout>,
    /// 3BV gives away something of the hidden tiles, so a game that is being played has none.
    figures: Option<Figures>,
    /// The board's counts when `figures` was worked out.
    tile_counts: TileCounts,
    zini: Option<u32>,
    finding_zini: Option<Job>,
}

/// Drops the cached 3BV figures (how much of the board's minimum clicking is done) when the board is rewound
/// or replaced. They are otherwise refreshed only when the tile counts change. That is not enough here, since
/// a jump in a replay can leave the same number of tiles open, but different ones.
fn forget_on_rewind(mut changes: MessageReader<BoardChanged>, mut measured: ResMut<Measured>) {
    for change in changes.read() {
        if matches!(change, BoardChanged::Rewound | BoardChanged::Replaced)
            && let Some(game) = &mut measured.0
        {
            game.figures = None;
        }
    }
}

/// The game on the board.
#[derive(SystemParam)]
struct LiveGame<'w, 's> {
    session: Res<'w, Session>,
    counts: Res<'w, Counts>,
    tiles: Tiles<'w, 's>,
    state: Res<'w, State<GameState>>,
    activity: Res<'w, State<Activity>>,
}

impl LiveGame<'_, '_> {
    fn is_being_played(&self) -> bool {
        self.activity.takes_moves && !self.state.is_over()
    }

    /// No clicks are shown until the mines are laid.
    fn clicks(&self) -> Clicks {
        if self.session.layout().is_some() { self.session.clicks(&self.counts) } else { Clicks::default() }
    }

    /// Works out the board's 3BV (the fewest left clicks that clear it), and how much of that is solved, from
    /// the present tiles.
    fn figures(&self) -> Figures {
        // Each tile is needed several times, and one pass over the entities is cheaper than looking each up.
        let grid = self.tiles.grid();
        let mut states = vec![TileState::default(); grid.area()];
        for (cell, tile) in self.tiles.iter() {
            states[grid.index(cell)] = tile;
        }
        Figures::of_tiles(grid, |cell| states[grid.index(cell)])
    }
}

/// Keeps the cached statistics up to date for a game that is over or is being watched. 3BV (the fewest left
/// clicks that clear the board) is worked out again whenever the tile counts change. ZiNi (about the fewest
/// with flags and chords) is found once, in the background. A game in play gets no 3BV, since that would hint
/// at the hidden tiles.
fn update_measurements(live: LiveGame, mut measured: ResMut<Measured>, mut commands: Commands) {
    let Some(layout) = live.session.layout() else {
        measured.0 = None;
        return;
    };
    let id = live.session.id();
    let tile_counts = live.counts.0;
    // Drop statistics that belong to another game, or to mines that have since been moved.
    if measured.0.as_ref().is_some_and(|cached| cached.id != id || !Arc::ptr_eq(&cached.layout, layout)) {
        measured.0 = None;
    }
    let cached = measured.0.get_or_insert_with(|| Measurements {
        id,
        layout: layout.clone(),
        figures: None,
        tile_counts,
        zini: None,
        finding_zini: None,
    });

    if live.is_being_played() {
        cached.figures = None;
    } else if cached.figures.is_none() || cached.tile_counts != tile_counts {
        // `figures` holds the 3BV, and `tile_counts` the counts at which it was worked out.
        cached.figures = Some(live.figures());
        cached.tile_counts = tile_counts;
        if cached.finding_zini.is_none() {
            let layout = layout.clone();
            cached.finding_zini = Some(commands.job_once(move || Ok(layout.zini())).observe(receive_zini));
        }
    }
}

/// Stores the result of the background job that found the board's ZiNi, which is about the fewest clicks that
/// clear it.
fn receive_zini(mut done: On<Done<u32>>, mut measured: ResMut<Measured>, mut commands: Commands) {
    let zini = done.event_mut().take(&mut commands);
    if let Some(game) = &mut measured.0 {
        game.zini = zini;
    }
}

/// While the game's clock runs, asks for another frame soon, so that the time on screen keeps moving.
fn schedule_redraw(live: LiveGame, time: PlayTime, timer: TimerVisibility, mut alarm: ResMut<Alarm>) {
    if timer.is_hidden() {
        return;
    }
    // Skip this while a mouse button is held. Its release could arrive in the middle of the extra frame, and
    // would then have to wait.
    let is_button_down = live.session.controls().gesture.pending().is_some();
    if *live.state.get() == GameState::Playing && time.is_running() && !is_button_down {
        alarm.within(TICK);
    }
}

/// One figure on screen.
struct Counter {
    value: Phrase,
    caption: Phrase,
}

impl Counter {
    fn new(value: Phrase, caption: Phrase) -> Self {
        Self { value, caption }
    }

    fn draw(self) -> Element {
        figure(self.value, self.caption)
    }
}

fn two_places(value: f64) -> Phrase {
    phrase!("verbatim", text = decimal(value, 2))
}

fn elapsed(ms: u32) -> Counter {
    Counter::new(two_places(f64::from(ms / 10) / 100.0), phrase!("time"))
}

/// The counter of clicks a second. The first second counts as a whole one, so that the rate does not start
/// absurdly high.
fn click_rate(clicks: Clicks, ms: u32) -> Counter {
    let rate = clicks.total() as f64 * 1000.0 / f64::from(ms.max(1000));
    Counter::new(two_places(rate), phrase!("clicks-a-second"))
}

/// The three counters of clicks: those that open, those that flag, and chords.
fn clicks_by_kind(clicks: Clicks) -> [Counter; 3] {
    [
        Counter::new(verbatim(clicks.left), phrase!("clicks-open")),
        Counter::new(verbatim(clicks.right), phrase!("clicks-flag")),
        Counter::new(verbatim(clicks.double), phrase!("clicks-chord")),
    ]
}

/// Builds the counters that depend on where the mines are: speed, 3BV (the fewest left clicks that clear the
/// board), efficiency, and ZiNi (about the fewest with flags and chords). For a partly cleared board, it adds
/// an estimate of the final time. Returns `None` while the game is being played.
fn with_mines_known(measured: &Measured, clicks: Clicks, ms: u32) -> Option<Vec<Counter>> {
    let game = measured.0.as_ref()?;
    let Figures { bbbv, bbbv_solved, .. } = game.figures?;
    let is_cleared = bbbv_solved == bbbv;
    let cleared = if is_cleared { bbbv.to_string() } else { format!("{bbbv_solved}/{bbbv}") };
    let mut counters = vec![
        Counter::new(labels::speed(replay::speed(bbbv_solved, ms)), verbatim("3BV/s")),
        Counter::new(verbatim(cleared), verbatim("3BV")),
        Counter::new(labels::percent(replay::efficiency(bbbv_solved, clicks)), phrase!("efficiency")),
        Counter::new(game.zini.map_or(verbatim("…"), verbatim), verbatim("ZiNi")),
    ];
    if !is_cleared && bbbv_solved >= FEWEST_FOR_A_PACE {
        let estimated_ms = f64::from(ms) * f64::from(bbbv) / f64::from(bbbv_solved);
        counters.push(Counter::new(labels::rough_time(estimated_ms), phrase!("result-pace")));
    }
    Some(counters)
}

/// Builds the panel of speed statistics, and offers it to whichever feature draws the dock (the panel by the
/// board). Where there is room it has all of them on cards, and otherwise fewer in one row.
fn offer(
    live: LiveGame,
    measured: Res<Measured>,
    time: PlayTime,
    timer: TimerVisibility,
    layout: Res<WindowLayout>,
    mut slots: Slots,
) {
    let ms = time.ms();
    let clicks = live.clicks();
    let mine_counters = with_mines_known(&measured, clicks, ms);
    // `mine_counters` are those that need the mines, such as 3BV/s, and are `None` during play. Without them
    // there are fewer cards, so any tall side panel has room.
    let has_room = layout.has_room_for_extras() || (layout.has_tall_panels() && mine_counters.is_none());
    let panel = if timer.is_hidden() {
        // The rate of clicks would give the time away, so only the counts are left.
        card_rows(3, GAP, clicks_by_kind(clicks).map(Counter::draw))
    } else if has_room {
        let mut main = mine_counters.unwrap_or_else(|| vec![elapsed(ms)]);
        main.push(click_rate(clicks, ms));
        let main: Vec<_> = main.into_iter().map(Counter::draw).collect();
        let by_kind = Vec::from(clicks_by_kind(clicks).map(Counter::draw));
        column(GAP, [card_rows(2, GAP, main), card_rows(3, GAP, by_kind)])
    } else {
        let counters = mine_counters.unwrap_or_else(|| {
            [elapsed(ms), click_rate(clicks, ms)].into_iter().chain(clicks_by_kind(clicks)).collect()
        });
        let cells = counters.into_iter().map(|counter| counter.draw().style(|node| node.flex_grow = 1.0));
        row(GAP, cells).wrapping().style(|node| node.align_items = AlignItems::Start)
    };
    slots.offer(COUNTERS, panel);
}
