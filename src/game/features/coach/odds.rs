//! The probability view: each hidden tile's chance of a mine, worked out again after every move.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::odds_overlay;
use crate::game::board::{
    BoardChanged, BoardReplaced, Counts, Current, GameKey, GameState, Helped, Session, Tiles,
};
use crate::game::features::hud;
use crate::game::runtime::{Done, Job, JobCommands, Notice, Phase};
use crate::game::ui::*;
use crate::game::view::{Doubtful, Supposed, UpdateSupposed};
use crate::locale::{Phrase, chance, phrase};
use crate::replay::Shown;
use crate::rules::{Cell, MineOrSafe, Position};
use crate::solver::{self, Contradiction, Doubts, Odds};

/// Sets up the display of each tile's chance of a mine, with the O key to switch it on and off.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OddsView>()
        .add_shortcut(Shortcut::of_game(GameKey::Odds, [Hotkey::Char('o')], ToggleOdds), phrase!("odds"))
        .add_observer(toggle)
        .add_observer(turn_off_for_new_board)
        .add_systems(Update, recompute_outdated_odds.in_set(Phase::React).after(UpdateSupposed))
        .add_systems(Update, offer.in_set(Phase::Offer))
        .add_systems(Update, odds_overlay::draw.in_set(Phase::Draw));
}

#[derive(Event, Clone, Debug, PartialEq)]
struct ToggleOdds;

#[derive(Resource, Default)]
pub(crate) struct OddsView {
    pub on: bool,
    /// Whether the odds assume that the pencil marks in [`Supposed`] are right.
    pub follows_marks: bool,
    /// The odds for the board as it is now. They are dropped at each move, so old odds are never shown.
    counted: Option<Result<ComputedOdds, Contradiction>>,
    counting: Option<Job>,
}

struct ComputedOdds {
    odds: Odds,
    /// The chance that every hidden tile away from the numbers shares, if there are any such tiles.
    elsewhere: Option<f64>,
}

impl OddsView {
    /// Sets whether the odds follow the pencil marks, and has them counted again.
    pub fn follow_marks(&mut self, follows_marks: bool) {
        *self = Self { on: self.on, follows_marks, ..default() };
    }

    /// Whether the count found that no layout of mines fits.
    pub fn is_impossible(&self) -> bool {
        matches!(self.counted, Some(Err(_)))
    }

    pub(super) fn odds(&self) -> Option<&Odds> {
        let Some(Ok(counted)) = &self.counted else { return None };
        Some(&counted.odds)
    }

    pub fn chance(&self, cell: Cell) -> Option<f64> {
        self.odds()?.chance(cell)
    }

    /// A line for the player about the mine odds, or `None` if they are switched off. It says that they are
    /// being worked out, or that the position is impossible, or how far they can be trusted. `supposed` holds
    /// the tiles that the player has pencilled in as mines or safe.
    pub fn advice(&self, supposed: &Supposed) -> Option<Phrase> {
        if !self.on {
            return None;
        }
        Some(match &self.counted {
            None => phrase!("thinking"),
            Some(Err(contradiction)) => contradiction.clone().without_places(),
            Some(Ok(counted)) => counted.describe(self.follows_marks && !supposed.is_empty()),
        })
    }
}

impl ComputedOdds {
    /// Tells the player how far the mine odds can be trusted: whether they are exact or estimates, and
    /// whether they assume that the player's pencil marks are right.
    ///
    /// Tiles that touch no number all share one chance (`elsewhere`). They have no label on the board, so
    /// that chance is given here too.
    fn describe(&self, assumes_marks: bool) -> Phrase {
        let was_counted_in_full = self.odds.is_checked();
        // Every layout was counted, yet the odds are not exact. That happens with no mine total, or only part
        // of a board, where a density of mines has to be assumed.
        if was_counted_in_full && !self.odds.is_exact() {
            return phrase!("advice-odds-density");
        }
        let first_sentence = if !was_counted_in_full {
            phrase!("advice-estimate")
        } else if assumes_marks {
            phrase!("advice-odds-pencil")
        } else {
            phrase!("advice-odds")
        };
        match self.elsewhere {
            Some(risk) => phrase!("advice-odds-others", lead = first_sentence, chance = chance(risk)),
            None => first_sentence,
        }
    }
}

/// Works out each hidden tile's chance of a mine, and the one chance that the tiles away from every number
/// share.
///
/// Each tile in `given` is assumed to be a mine or safe. Tiles in `doubts`, which may have been misread from
/// a screenshot, are treated as hidden and get no chance.
fn count(
    position: &Position,
    given: &[(Cell, MineOrSafe)],
    doubts: &Doubts,
) -> Result<ComputedOdds, Contradiction> {
    let odds = solver::odds_given(&doubts.sure_part(position), given)?.without(&doubts.cells(position));
    let grid = position.grid();
    let is_away_from_numbers =
        |&cell: &Cell| grid.neighbours(cell).all(|near| position.get(near).number().is_none());
    let is_unmarked = |cell: &Cell| given.iter().all(|(supposed, _)| supposed != cell);
    let elsewhere =
        grid.cells().filter(is_away_from_numbers).filter(is_unmarked).find_map(|cell| odds.chance(cell));
    Ok(ComputedOdds { odds, elsewhere })
}

/// Turns the display of each tile's chance of a mine on or off, unless the game is over or paused. Before the
/// first move, it shows a notice instead of turning on.
fn toggle(
    _: On<ToggleOdds>,
    state: Res<State<GameState>>,
    counts: Res<Counts>,
    session: Res<Session>,
    mut view: ResMut<OddsView>,
    mut commands: Commands,
) {
    if !view.on && !counts.started() && !session.has_unknown_mines() {
        // Before the first move every tile has the same chance. Leave the odds off, since using them would
        // stop this game from setting a best time. A set position, such as a puzzle, needs no first move.
        commands.trigger(Notice::News(phrase!("odds-not-yet")));
    } else if !state.is_over() && !state.is_paused() {
        *view = OddsView { on: !view.on, follows_marks: view.follows_marks, ..default() };
    }
}

fn turn_off_for_new_board(_: On<BoardReplaced>, mut view: ResMut<OddsView>) {
    *view = OddsView::default();
}

/// The button that turns the odds on and off.
pub(crate) fn odds_button(view: &OddsView, with_label: bool) -> Element {
    tool(Icon::Odds, phrase!("odds"), ToggleOdds, with_label).on(view.on)
}

/// The button that turns the odds on and off, with no label beside its icon.
pub(crate) fn odds_icon_button(view: &OddsView) -> Element {
    icon_tool(Icon::Odds, phrase!("odds"), ToggleOdds).on(view.on)
}

/// What the odds are counted from.
#[derive(SystemParam)]
struct OddsInputs<'w, 's> {
    tiles: Tiles<'w, 's>,
    counts: Res<'w, Counts>,
    supposed: Res<'w, Supposed>,
    doubtful: Option<Current<'w, 's, &'static Doubtful>>,
}

/// Drops the odds (each tile's chance of a mine) when a move has made them stale. Then, if they are switched
/// on and missing, starts a background job that works them out again. `view.counted` holds the finished odds,
/// and `view.counting` the job under way.
fn recompute_outdated_odds(
    mut changes: MessageReader<BoardChanged>,
    inputs: OddsInputs,
    state: Res<State<GameState>>,
    mut view: ResMut<OddsView>,
    mut commands: Commands,
) {
    for change in changes.read() {
        // A flag proves nothing, so it leaves the odds as they are.
        if !matches!(change, BoardChanged::Marked(_)) {
            view.counted = None;
            view.counting = None;
        }
    }
    if !view.on || view.counted.is_some() || view.counting.is_some() || state.is_over() {
        return;
    }
    let position = inputs.tiles.position(&inputs.counts);
    // The odds may take the player's pencil marks (supposed mines and safe tiles) as facts.
    let mut given = Vec::new();
    if view.follows_marks {
        let marks = inputs.supposed.iter().map(|(&cell, &content)| (cell, content));
        given.extend(marks.filter(|&(cell, _)| position.get(cell).is_hidden()));
    }
    // On a board read from a screenshot, these say what may have been misread.
    let doubts = inputs.doubtful.map(|doubtful| doubtful.doubts.clone()).unwrap_or_default();
    let job = commands.job_once(move || Ok(count(&position, &given, &doubts)));
    view.counting = Some(job.observe(receive_odds));
}

/// Keeps the mine odds that the background job has worked out. A game in which they are shown can set no best
/// time. If the job failed, the odds are switched off.
fn receive_odds(
    mut done: On<Done<Result<ComputedOdds, Contradiction>>>,
    mut view: ResMut<OddsView>,
    mut commands: Commands,
) {
    view.counting = None;
    view.counted = done.event_mut().take(&mut commands);
    view.on = view.counted.is_some();
    if view.on {
        commands.trigger(Helped(Shown::Aid));
    }
}

/// Adds the Odds button to the game's tools and, while the odds are on, a line of advice about them.
fn offer(
    state: Res<State<GameState>>,
    view: Res<OddsView>,
    session: Res<Session>,
    counts: Res<Counts>,
    layout: Res<WindowLayout>,
    supposed: Res<Supposed>,
    mut slots: Slots,
) {
    let with_label = !layout.is_cramped();
    // A screen reader warns if turning the odds on would stop this game from setting a best time.
    let button = odds_button(&view, with_label).costing(session.ranking_at_stake(&counts));
    slots.offer_ranked(hud::TOOLS, Rank(20), button.enabled(!state.is_paused()));
    if !state.is_paused()
        && !session.awaits_mines()
        && let Some(advice) = view.advice(&supposed)
    {
        slots.offer(hud::ADVICE, aside(text(advice, TextStyle::Body), &layout));
    }
}
