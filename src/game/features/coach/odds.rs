//! The probability view: each hidden tile's chance of a mine, worked out again after every move.

use bevy::image::ImageSampler;
use bevy::prelude::*;

use super::hint::Hinting;
use super::odds_tiles;
use crate::game::assets::Fonts;
use crate::game::board::{
    BoardChanged, BoardReplaced, Counts, Current, GameKey, GameState, Helped, Session, Tiles,
};
use crate::game::features::hud;
use crate::game::runtime::{Done, Job, JobCommands, Notice, Phase};
use crate::game::ui::*;
use crate::game::view::{ChunkStore, Doubtful, Layer, Supposed, UpdateSupposed, Viewport};
use crate::locale::{Phrase, chance, phrase};
use crate::replay::Shown;
use crate::rules::{Cell, Cover, Position};
use crate::solver::{self, Contradiction, Doubts, Odds};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OddsView>()
        .add_shortcut(Shortcut::of_game(GameKey::Odds, [Hotkey::Char('o')], ToggleOdds), phrase!("odds"))
        .add_observer(toggle)
        .add_observer(|_: On<BoardReplaced>, mut view: ResMut<OddsView>| *view = OddsView::default())
        .add_systems(Update, refresh.in_set(Phase::React).after(UpdateSupposed))
        .add_systems(Update, offer.in_set(Phase::Offer))
        .add_systems(Update, draw.in_set(Phase::Draw));
}

#[derive(Event, Clone, Debug, PartialEq)]
struct ToggleOdds;

#[derive(Resource, Default)]
pub(crate) struct OddsView {
    pub on: bool,
    /// Whether it takes what is [`Supposed`] for true.
    pub follows_marks: bool,
    /// For the board as it is now. Old odds are never shown.
    counted: Option<Result<Counted, Contradiction>>,
    counting: Option<Job>,
}

struct Counted {
    odds: Odds,
    /// The chance that every hidden tile away from the numbers shares, if there are any.
    elsewhere: Option<f64>,
}

impl OddsView {
    pub fn follow_marks(&mut self, follows_marks: bool) {
        *self = Self { on: self.on, follows_marks, ..default() };
    }

    pub fn is_impossible(&self) -> bool {
        matches!(self.counted, Some(Err(_)))
    }
    pub fn chance(&self, cell: Cell) -> Option<f64> {
        self.counted.as_ref()?.as_ref().ok()?.odds.chance(cell)
    }

    /// What the odds on show rest on.
    pub fn advice(&self, supposed: &Supposed) -> Option<Phrase> {
        self.on.then(|| match &self.counted {
            None => phrase!("thinking"),
            Some(Err(contradiction)) => contradiction.clone().without_places(),
            Some(Ok(Counted { odds, elsewhere })) => {
                let lead = match odds {
                    _ if !odds.is_checked() => phrase!("advice-estimate"),
                    _ if !odds.is_exact() => return phrase!("advice-odds-density"),
                    _ if self.follows_marks && !supposed.is_empty() => phrase!("advice-odds-pencil"),
                    _ => phrase!("advice-odds"),
                };
                elsewhere.map_or(lead.clone(), |rest| {
                    phrase!("advice-odds-others", lead = lead, chance = chance(rest))
                })
            }
        })
    }
}

fn count(position: &Position, given: &[(Cell, bool)], doubts: &Doubts) -> Result<Counted, Contradiction> {
    let odds = solver::odds_given(&doubts.sure_part(position), given)?.without(&doubts.cells(position));
    let grid = position.grid();
    let is_far = |&cell: &Cell| grid.neighbours(cell).all(|near| position.get(near).number().is_none());
    let is_free = |cell: &Cell| given.iter().all(|(supposed, _)| supposed != cell);
    let elsewhere = grid.cells().filter(is_far).filter(is_free).find_map(|cell| odds.chance(cell));
    Ok(Counted { odds, elsewhere })
}

fn toggle(
    _: On<ToggleOdds>,
    state: Res<State<GameState>>,
    counts: Res<Counts>,
    session: Res<Session>,
    mut view: ResMut<OddsView>,
    mut commands: Commands,
) {
    if !view.on && !counts.started() && !session.is_position() {
        // Every tile has the same chance, so there is nothing to show and nothing to pay.
        commands.trigger(Notice::News(phrase!("odds-not-yet")));
    } else if !state.is_over() && !state.is_paused() {
        *view = OddsView { on: !view.on, follows_marks: view.follows_marks, ..default() };
    }
}

pub(crate) fn odds_button(view: &OddsView, room: bool) -> Element {
    tool(Icon::Odds, phrase!("odds"), ToggleOdds, room).on(view.on)
}

fn refresh(
    mut changes: MessageReader<BoardChanged>,
    tiles: Tiles,
    state: Res<State<GameState>>,
    counts: Res<Counts>,
    supposed: Res<Supposed>,
    doubtful: Option<Current<&Doubtful>>,
    mut view: ResMut<OddsView>,
    mut commands: Commands,
) {
    if changes.read().filter(|change| !matches!(change, BoardChanged::Marked(_))).count() > 0 {
        (view.counted, view.counting) = (None, None);
    }
    if view.on && view.counted.is_none() && view.counting.is_none() && !state.is_over() {
        let position = tiles.position(&counts);
        let given = supposed.iter().filter(|_| view.follows_marks).map(|(&cell, &is_mine)| (cell, is_mine));
        let given: Vec<_> = given.filter(|&(cell, _)| position.get(cell).number().is_none()).collect();
        let doubts = doubtful.map(|doubtful| doubtful.doubts.clone()).unwrap_or_default();
        view.counting =
            Some(commands.job_once(move || Ok(count(&position, &given, &doubts))).observe(receive));
    }
}

fn receive(
    mut done: On<Done<Result<Counted, Contradiction>>>,
    mut view: ResMut<OddsView>,
    mut commands: Commands,
) {
    let counted = done.event_mut().take(&mut commands);
    *view = OddsView { on: counted.is_some(), counted, counting: None, ..*view };
    if view.on {
        commands.trigger(Helped(Shown::Aid));
    }
}

fn offer(
    state: Res<State<GameState>>,
    view: Res<OddsView>,
    session: Res<Session>,
    counts: Res<Counts>,
    layout: Res<WindowLayout>,
    supposed: Res<Supposed>,
    mut slots: Slots,
) {
    let is_crowded = layout.is_cramped() && (counts.started() || session.is_position());
    let button = odds_button(&view, !is_crowded).costing(session.ranking_at_stake(&counts));
    slots.offer_ranked(hud::TOOLS, Rank(20), button.enabled(!state.is_paused()));
    if let Some(advice) = view.advice(&supposed).filter(|_| !state.is_paused() && !session.awaits_mines()) {
        slots.offer(hud::ADVICE, aside(text(advice, TextStyle::Body), &layout));
    }
}

fn draw(
    state: Res<State<GameState>>,
    view: Res<OddsView>,
    tiles: Tiles,
    session: Res<Session>,
    viewport: Res<Viewport>,
    hinting: Res<Hinting>,
    supposed: Res<Supposed>,
    fonts: Res<Fonts>,
    font_files: Res<Assets<Font>>,
    mut changes: MessageReader<BoardChanged>,
    mut store: ChunkStore,
    mut layer: Local<Layer>,
    mut tileset_side: Local<u32>,
) {
    let marked = changes.read().count() > 0;
    // A hint puts marks of its own on the tiles.
    let hinted = matches!(*hinting, Hinting::Reading(..));
    let hidden = hinted || state.is_paused() || session.awaits_mines() || viewport.is_overview();
    let shown = view.counted.as_ref().filter(|_| !hidden);
    let (Some(Ok(Counted { odds, .. })), Some(font)) = (shown, font_files.get(&fonts.latin)) else {
        return layer.hide(&mut store);
    };
    let side = (viewport.tile() as u32).min(odds_tiles::LARGEST);
    if std::mem::replace(&mut *tileset_side, side) != side {
        layer.set_tileset(
            Image { sampler: ImageSampler::linear(), ..odds_tiles::tileset(font.data.as_ref(), side) },
            &mut store,
        );
    }
    if view.is_changed() || marked {
        layer.repaint_all();
    }
    layer.show(&viewport, 1.0, &mut store, |cell| {
        let (risk, flagged) = (odds.chance(cell)?, tiles.state(cell).cover == Cover::Flagged);
        let on_frontier = tiles.grid().neighbours(cell).any(|near| tiles.state(near).cover == Cover::Open);
        // A flag that is certainly right needs no number, and one that may be wrong has it anywhere.
        (if flagged { risk < 1.0 } else { on_frontier && !supposed.contains_key(&cell) })
            .then(|| odds_tiles::index(risk, flagged))
    });
}
