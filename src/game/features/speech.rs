//! What a screen reader says about the game: through AccessKit on a desktop, a live region in a page.

use std::time::Duration;

use accesskit::{Live, Node as AccessNode, Role};
use bevy::a11y::{AccessibilityNode, AccessibilitySystems};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::analysis;
use super::coach::OddsView;
use crate::game::assets::Words;
use crate::game::board::{Activity, BoardChanged, Counts, Current, GameState, Session, Tiles};
use crate::game::input::READ_AROUND;
use crate::game::runtime::{Alarm, Announce, Boot, Phase, WallClock, platform};
use crate::game::ui::*;
use crate::game::view::{Cursor, Doubtful, FoundSafe, HoveredCell, Supposed, Viewport, labels};
use crate::locale::{Phrase, chance, phrase};
use crate::rules::{Cell, Face};

/// The live region is emptied after this long, so that a screen reader that comes upon it later reads no
/// old news. It is a judgement, not a measurement.
const NEWS_FOR: Duration = Duration::from_secs(5);

/// Sets up speech for screen readers: describing moves and the tile at the cursor, a key that reads out the
/// neighbouring tiles, and speaking other features' announcements.
pub(super) fn plugin(app: &mut App) {
    let speak =
        speak.run_if(in_state(Boot::Running)).after(FocusSettled).before(AccessibilitySystems::Update);
    app.init_resource::<PendingAnnouncements>()
        .add_shortcut(Shortcut::new([READ_AROUND], ReadAround), phrase!("help-read"))
        .add_observer(queue_announcement)
        .add_observer(read_around)
        .add_systems(Startup, spawn_live_region)
        .add_systems(Update, announce_board_change.in_set(Phase::Arrange))
        .add_systems(PostUpdate, speak);
}

/// Says what is around the cursor.
#[derive(Event, Clone, Debug, PartialEq)]
struct ReadAround;

/// What is to be said at the end of this frame.
#[derive(Resource, Default)]
struct PendingAnnouncements(Vec<Phrase>);

/// An unseen label that a screen reader reads out whenever its text changes.
#[derive(Component)]
pub(crate) struct LiveRegion;

/// Spawns the live region: an unseen label that a screen reader reads out whenever its text changes.
fn spawn_live_region(mut commands: Commands) {
    let mut node = AccessNode::new(Role::Label);
    node.set_live(Live::Polite);
    commands.spawn((LiveRegion, AccessibilityNode(node)));
}

fn queue_announcement(announce: On<Announce>, mut pending: ResMut<PendingAnnouncements>) {
    pending.0.push(announce.0.clone());
}

/// Puts the board into words, with everything that features have drawn on it.
#[derive(SystemParam)]
struct Describer<'w, 's> {
    session: Res<'w, Session>,
    state: Res<'w, State<GameState>>,
    tiles: Tiles<'w, 's>,
    counts: Res<'w, Counts>,
    odds: Res<'w, OddsView>,
    doubtful: Option<Current<'w, 's, &'static Doubtful>>,
    supposed: Res<'w, Supposed>,
    found: Option<Current<'w, 's, &'static FoundSafe>>,
}

impl Describer<'_, '_> {
    /// Says what is on a tile, for a screen reader. It adds whether the tile may have been misread from a
    /// screenshot, and its chance of a mine if the odds are showing.
    fn content(&self, cell: Cell) -> Phrase {
        let mut content = self.face(cell);
        if self.doubtful.as_ref().is_some_and(|doubtful| doubtful.cells.contains(&cell)) {
            content = phrase!("say-doubtful", content = content);
        }
        if let Some(risk) = self.odds.chance(cell) {
            content = phrase!("say-odds", content = content, risk = chance(risk));
        }
        content
    }

    /// Names what a tile shows, for a screen reader. That is usually its number, or a word such as "flag" or
    /// "hidden", but three special cases come first.
    fn face(&self, cell: Cell) -> Phrase {
        // The tile has a tick, because the player has found it to be safe.
        if self.found.as_ref().is_some_and(|found| found.0.contains(&cell)) {
            return phrase!("say-ticked");
        }
        // Only part of a board is shown, and this tile is filler outside that part.
        if self.tiles.is_beyond(cell) {
            return phrase!("say-beyond");
        }
        // The player has marked the tile as "suppose this is a mine" or "suppose this is safe".
        if let Some(&supposed) = self.supposed.get(&cell) {
            return analysis::supposition(Some(supposed));
        }
        match self.tiles.face(cell, &self.counts) {
            Face::Number(number) => verbatim(number),
            Face::Hidden | Face::Pressed => phrase!("say-hidden"),
            Face::Flag => phrase!("say-flag"),
            Face::Question => phrase!("say-question"),
            Face::Mine => phrase!("say-mine"),
            Face::Exploded => phrase!("say-exploded"),
            Face::WrongFlag => phrase!("say-wrong_flag"),
            Face::Silent => phrase!("say-silent"),
            Face::Hole => phrase!("say-hole"),
        }
    }

    /// Where a tile is, and what is on it.
    fn cell(&self, cell: Cell) -> Phrase {
        phrase!("say-cell", place = labels::place(cell), content = self.content(cell))
    }

    fn mines_left(&self) -> Phrase {
        phrase!("say-mines-left", count = self.counts.mines_left())
    }

    /// Returns the sentences that a screen reader should say about a change to the board, or `None` if it
    /// needs none.
    fn change(&self, change: &BoardChanged) -> Option<Vec<Phrase>> {
        let (grid, mines) = self.session.shape();
        let board = labels::with_kind(labels::shape(grid, mines), grid.kind());
        let news = match change {
            BoardChanged::Replaced if self.session.has_started() => vec![board],
            BoardChanged::Replaced => vec![phrase!("say-new-board", board = board)],
            BoardChanged::Undone(_) => vec![phrase!("say-undone")],
            BoardChanged::Marked(cell) => vec![self.cell(*cell), self.mines_left()],
            BoardChanged::Opened { by, cells } if cells[..] == [by.cell()] => vec![self.cell(by.cell())],
            BoardChanged::Opened { by, cells } => {
                vec![phrase!("say-opened", count = cells.len()), self.cell(by.cell())]
            }
            _ => return None,
        };
        Some(news)
    }
}

/// Queues for the screen reader the last change to the board in this frame, if the player is making the
/// moves. If there was none and the keyboard's cursor has moved, it describes the tile at the cursor.
fn announce_board_change(
    mut changes: MessageReader<BoardChanged>,
    describer: Describer,
    activity: Res<State<Activity>>,
    cursor: Res<Cursor>,
    mut pending: ResMut<PendingAnnouncements>,
    mut last_cursor: Local<Option<Cell>>,
) {
    let mut news = Vec::new();
    for change in changes.read() {
        if activity.takes_moves
            && let Some(latest) = describer.change(change)
        {
            news = latest;
        }
    }
    let cursor_moved = *last_cursor != cursor.0;
    *last_cursor = cursor.0;
    if news.is_empty()
        && cursor_moved
        && !describer.state.is_paused()
        && let Some(cell) = cursor.0
        && describer.session.grid().contains(cell)
    {
        news.push(describer.cell(cell));
    }
    // Put this at the front of the queue, so that the move is spoken before other features' remarks on it.
    pending.0.splice(0..0, news);
}

/// Says the tile at the cursor, each of its neighbours, and the mines that are left.
fn read_around(
    _: On<ReadAround>,
    describer: Describer,
    cursor: Res<Cursor>,
    hovered: Res<HoveredCell>,
    viewport: Res<Viewport>,
    mut pending: ResMut<PendingAnnouncements>,
) {
    if describer.state.is_paused() {
        return;
    }
    let cell = cursor.place(&hovered, &describer.session, &viewport);
    pending.0.push(describer.cell(cell));
    // The directions are the screen's, as the arrow keys are.
    for (way, neighbour) in viewport.geometry().neighbours_by_direction(cell) {
        pending.0.push(phrase!("say-cell", place = direction(way), content = describer.content(neighbour)));
    }
    // If only part of a board is shown, the number of mines left is unknown.
    if !describer.session.is_partial_board() {
        pending.0.push(describer.mines_left());
    }
}

/// Names a step on the screen, where `x` is to the right and `y` is down.
fn direction(way: IVec2) -> Phrase {
    match (way.x, way.y) {
        (..0, ..0) => phrase!("say-up-left"),
        (0, ..0) => phrase!("say-up"),
        (1.., ..0) => phrase!("say-up-right"),
        (..0, 0) => phrase!("say-left"),
        (0.., 0) => phrase!("say-right"),
        (..0, 1..) => phrase!("say-down-left"),
        (0, 1..) => phrase!("say-down"),
        (1.., 1..) => phrase!("say-down-right"),
    }
}

/// Has the screen reader say this frame's queued sentences, by writing them to the live region, an unseen
/// label that it watches. With nothing to say, it empties the region once its text is old.
fn speak(
    words: Res<Words>,
    clock: Res<WallClock>,
    mut alarm: ResMut<Alarm>,
    mut pending: ResMut<PendingAnnouncements>,
    mut region: Single<&mut AccessibilityNode, With<LiveRegion>>,
    mut spoken_at: Local<Option<Duration>>,
) {
    if pending.0.is_empty() {
        if let Some(at) = *spoken_at
            && alarm.has_passed(at + NEWS_FOR, &clock)
        {
            *spoken_at = None;
            region.clear_value();
            platform::announce("");
        }
        return;
    }
    pending.0.dedup();
    let mut speech = pending.0.drain(..).map(|phrase| words.say(&phrase)).collect::<Vec<_>>().join("\n");
    // A screen reader says nothing unless the text changes, so a repeat gets a no-break space.
    if region.value() == Some(&speech) {
        speech.push('\u{a0}');
    }
    platform::announce(&speech);
    region.set_value(speech);
    *spoken_at = Some(clock.now);
    alarm.within(NEWS_FOR);
}
