//! The move that mattered, and the better one that could have been made instead.

use bevy::prelude::*;

use super::Viewer;
use super::controls::Viewing;
use crate::game::assets::Ink;
use crate::game::board::Current;
use crate::game::features::coach::Hinting;
use crate::game::runtime::{Announce, Done, Job, JobCommands, Phase};
use crate::game::ui::block;
use crate::game::view::{Badge, Diagram, Spotlight, Symbol, Viewport, labels};
use crate::locale::{Phrase, phrase};
use crate::replay::{JudgedMove, Recording};
use crate::rules::{Cell, MineOrSafe, Position};
use crate::solver::{self, Odds, hint};
use crate::telling::join_sentences;

/// Around a mistake and the better move, tiles this near stay bright: those that the numbers beside them count.
const BRIGHT_REACH: i16 = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (go_to_worst_mistake, look_for_better_move).chain().in_set(Phase::React))
        .add_systems(Update, dim_the_rest.run_if(has_no_hint).in_set(Phase::Offer))
        .add_systems(Update, mark_moves.run_if(has_no_hint).in_set(Phase::Draw));
}

/// A hint draws its own marks.
fn has_no_hint(hinting: Res<Hinting>) -> bool {
    hinting.answer().is_none()
}

/// The search for a better move than one guess.
pub(super) struct BetterMove {
    /// The guess's place in the recording's events.
    event: usize,
    _job: Job,
    /// `None` until the job ends, and if the guess was as good as any move.
    found: Option<BetterTile>,
}

#[derive(Clone, Copy)]
enum BetterTile {
    Safe(Cell),
    LessRisky(Cell),
}

impl BetterTile {
    fn cell(self) -> Cell {
        match self {
            Self::Safe(cell) | Self::LessRisky(cell) => cell,
        }
    }

    fn describe(self) -> Phrase {
        match self {
            Self::Safe(_) => phrase!("review-better-safe"),
            Self::LessRisky(_) => phrase!("review-better-odds"),
        }
    }

    fn badge(self) -> Badge {
        match self {
            Self::Safe(_) => Badge::mine_or_safe(MineOrSafe::Safe),
            Self::LessRisky(_) => Badge::new(Symbol::BestGuess),
        }
    }
}

impl Viewer {
    /// The next move, if playback has stopped before it and it is a guess.
    pub(super) fn upcoming_guess(&self) -> Option<&JudgedMove> {
        self.upcoming().filter(|judged| judged.is_guess())
    }

    /// The tile that would have been better to open than the [upcoming guess](Self::upcoming_guess).
    fn better_tile(&self) -> Option<BetterTile> {
        let guess = self.upcoming_guess()?;
        self.better_move.as_ref().filter(|better| better.event == guess.event)?.found
    }

    /// The verdict on the upcoming move `judged`, and what would have been better.
    pub(super) fn verdict_and_better_move(&self, judged: &JudgedMove) -> Phrase {
        join_sentences([judged.describe()].into_iter().chain(self.better_tile().map(BetterTile::describe)))
    }
}

/// Once the review is ready, goes to the riskiest move that need not have been made. A game with none plays from
/// the start.
fn go_to_worst_mistake(mut viewer: Current<&mut Viewer>, mut commands: Commands) {
    if !viewer.awaits_mistake {
        return;
    }
    let Some(review) = &viewer.review else { return };
    let mistakes = review.iter().enumerate().filter(|(_, judged)| judged.verdict.is_mistake());
    // Of equal risks, `max_by` gives the last.
    let worst = mistakes.rev().max_by(|(_, a), (_, b)| a.risk.total_cmp(&b.risk));
    commands.trigger(worst.map_or(Viewing::PlayOrPause, |(index, _)| Viewing::Examine(index)));
    viewer.awaits_mistake = false;
}

/// Starts a job to find a better move, whenever playback stops before another guess.
fn look_for_better_move(mut viewer: Current<&mut Viewer>, mut commands: Commands) {
    let Some(&guess) = viewer.upcoming_guess() else { return };
    if viewer.better_move.as_ref().is_some_and(|better| better.event == guess.event) {
        return;
    }
    let recording = viewer.replay.recording.clone();
    let job = commands.job_once(move || Ok(better_than(&guess, &recording))).observe(receive_better_move);
    viewer.better_move = Some(BetterMove { event: guess.event, _job: job, found: None });
}

fn better_than(guess: &JudgedMove, recording: &Recording) -> Option<BetterTile> {
    let position = recording.position_before(guess.event);
    let odds = solver::odds(&position).ok()?;
    if guess.verdict.is_mistake() {
        let start = recording.layout.start().filter(|&start| position.get(start).is_hidden());
        if let Some(safe) = safe_tile_near(guess.cell, &position, &odds).or(start) {
            return Some(BetterTile::Safe(safe));
        }
    }
    // If a tile was safe and the guess was still forced, opening that tile would not have helped.
    let lowest = odds.lowest().filter(|&lowest| lowest > 0.0 && !guess.took_the_lowest_risk())?;
    let grid = position.grid();
    let least_risky = grid.cells().filter(|&cell| odds.chance(cell) == Some(lowest));
    least_risky.min_by_key(|&cell| grid.distance(cell, guess.cell)).map(BetterTile::LessRisky)
}

/// The safe tile that Why goes on to prove.
fn safe_tile_near(cell: Cell, position: &Position, odds: &Odds) -> Option<Cell> {
    let first = *odds.safe().first()?;
    let proof = hint::hint(position, &hint::flags_on_proved_mines(position, odds), Some(cell));
    Some(proof.map_or(first, |proof| proof.cell))
}

fn receive_better_move(
    mut done: On<Done<Option<BetterTile>>>,
    mut viewer: Single<&mut Viewer>,
    mut commands: Commands,
) {
    let found = done.event_mut().take(&mut commands).flatten();
    if let Some(better) = &mut viewer.better_move {
        better.found = found;
    }
    commands.run_system_cached(present_better_move);
}

/// Brings the better move into view, and has a screen reader say where it is.
fn present_better_move(
    viewer: Option<Current<&Viewer>>,
    mut viewport: ResMut<Viewport>,
    mut commands: Commands,
) {
    // Something else may have taken the board meanwhile.
    let Some(viewer) = viewer else { return };
    let (Some(guess), Some(better)) = (viewer.upcoming_guess(), viewer.better_tile()) else { return };
    commands.trigger(Announce(join_sentences([better.describe(), labels::place(better.cell())])));
    if !viewport.is_overview() {
        // If they do not both fit, the guess stays in view.
        viewport.reveal(better.cell());
        viewport.reveal(guess.cell);
    }
}

/// Dims the board, except around a guess that had a better move, and around that move.
fn dim_the_rest(viewer: Current<&Viewer>, mut spotlight: ResMut<Spotlight>) {
    let (Some(guess), Some(better)) = (viewer.upcoming_guess(), viewer.better_tile()) else { return };
    let grid = viewer.replay.recording.layout.grid();
    for cell in [guess.cell, better.cell()] {
        spotlight.0.extend(grid.within(cell, BRIGHT_REACH));
    }
}

/// Outlines the tile of the move that the replay has stopped before, and marks a better one.
fn mark_moves(viewer: Current<&Viewer>, mut diagram: Diagram) {
    let Some(judged) = viewer.upcoming() else { return };
    if judged.verdict.is_mistake() {
        diagram.marker.mark(judged.cell, block().veil(Ink::Bad));
        diagram.marker.ring(judged.cell, Ink::Bad);
    } else {
        diagram.marker.cursor(judged.cell);
    }
    if let Some(better) = viewer.better_tile() {
        diagram.badge(better.cell(), better.badge());
    }
}
