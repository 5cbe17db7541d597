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
use crate::rules::{Cell, Face, Grid};

/// The region is emptied after this, so that a reader who comes upon it later hears no old news.
const NEWS_FOR: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    let speak =
        speak.run_if(in_state(Boot::Running)).after(FocusSettled).before(AccessibilitySystems::Update);
    app.init_resource::<Unsaid>()
        .add_shortcut(Shortcut::new([READ_AROUND], ReadAround), phrase!("help-read"))
        .add_observer(|announce: On<Announce>, mut unsaid: ResMut<Unsaid>| unsaid.0.push(announce.0.clone()))
        .add_observer(read_around)
        .add_systems(Startup, spawn_live_region)
        .add_systems(Update, narrate.in_set(Phase::Arrange))
        .add_systems(PostUpdate, speak);
}

/// Says what is around the cursor.
#[derive(Event, Clone, Debug, PartialEq)]
struct ReadAround;

#[derive(Resource, Default)]
struct Unsaid(Vec<Phrase>);

#[derive(Component)]
pub(crate) struct LiveRegion;

fn spawn_live_region(mut commands: Commands) {
    let mut node = AccessNode::new(Role::Label);
    node.set_live(Live::Polite);
    commands.spawn((LiveRegion, AccessibilityNode(node)));
}

#[derive(SystemParam)]
struct Describer<'w, 's> {
    tiles: Tiles<'w, 's>,
    counts: Res<'w, Counts>,
    odds: Res<'w, OddsView>,
    doubtful: Option<Current<'w, 's, &'static Doubtful>>,
    supposed: Res<'w, Supposed>,
    found: Option<Current<'w, 's, &'static FoundSafe>>,
}

impl Describer<'_, '_> {
    fn content(&self, cell: Cell) -> Phrase {
        let content = match self.tiles.face(cell, &self.counts) {
            _ if self.found.as_ref().is_some_and(|found| found.0.contains(&cell)) => phrase!("say-ticked"),
            _ if self.tiles.is_beyond(cell) => phrase!("say-beyond"),
            _ if self.supposed.contains_key(&cell) => {
                analysis::supposition(self.supposed.get(&cell).copied())
            }
            Face::Number(number) => verbatim(number),
            Face::Hidden | Face::Pressed => phrase!("say-hidden"),
            Face::Flag => phrase!("say-flag"),
            Face::Question => phrase!("say-question"),
            Face::Mine => phrase!("say-mine"),
            Face::Exploded => phrase!("say-exploded"),
            Face::WrongFlag => phrase!("say-wrong_flag"),
        };
        let is_doubtful = self.doubtful.as_ref().is_some_and(|doubtful| doubtful.cells.contains(&cell));
        let content = if is_doubtful { phrase!("say-doubtful", content = content) } else { content };
        self.odds
            .chance(cell)
            .map_or(content.clone(), |risk| phrase!("say-odds", content = content, risk = chance(risk)))
    }

    fn cell(&self, cell: Cell) -> Phrase {
        phrase!("say-cell", place = labels::place(cell), content = self.content(cell))
    }

    fn mines_left(&self) -> Phrase {
        phrase!("say-mines-left", count = self.counts.mines_left())
    }
}

fn narrate(
    mut changes: MessageReader<BoardChanged>,
    describer: Describer,
    state: Res<State<GameState>>,
    activity: Res<State<Activity>>,
    session: Res<Session>,
    cursor: Res<Cursor>,
    mut unsaid: ResMut<Unsaid>,
    mut last_cursor: Local<Option<Cell>>,
) {
    let (grid, mines) = session.shape();
    let board = || labels::shape(grid, mines);
    let mut news = Vec::new();
    let moved = std::mem::replace(&mut *last_cursor, cursor.0) != cursor.0;
    for change in changes.read().filter(|_| activity.takes_moves) {
        news = match change {
            BoardChanged::Replaced if session.has_started() => vec![board()],
            BoardChanged::Replaced => vec![phrase!("say-new-board", board = board())],
            BoardChanged::Undone(_) => vec![phrase!("say-undone")],
            BoardChanged::Marked(cell) => vec![describer.cell(*cell), describer.mines_left()],
            BoardChanged::Opened { by, cells } => {
                let count = (cells[..] != [by.cell()]).then(|| phrase!("say-opened", count = cells.len()));
                count.into_iter().chain([describer.cell(by.cell())]).collect()
            }
            _ => continue,
        };
    }
    if news.is_empty() && moved && !state.is_paused() {
        news.extend(cursor.0.filter(|&cell| grid.contains(cell)).map(|cell| describer.cell(cell)));
    }
    // What happened comes before what any feature has to say about it.
    unsaid.0.splice(0..0, news);
}

fn read_around(
    _: On<ReadAround>,
    describer: Describer,
    state: Res<State<GameState>>,
    cursor: Res<Cursor>,
    hovered: Res<HoveredCell>,
    session: Res<Session>,
    viewport: Res<Viewport>,
    mut unsaid: ResMut<Unsaid>,
) {
    if state.is_paused() {
        return;
    }
    // In the order of `Grid::AROUND`.
    let directions = [
        phrase!("say-up-left"),
        phrase!("say-up"),
        phrase!("say-up-right"),
        phrase!("say-left"),
        phrase!("say-right"),
        phrase!("say-down-left"),
        phrase!("say-down"),
        phrase!("say-down-right"),
    ];
    let cell = cursor.place(&hovered, &session, &viewport);
    // The directions are the screen's, as the arrow keys are.
    let around = Grid::AROUND.iter().zip(directions).filter_map(|(&(right, down), place)| {
        let neighbour = viewport.step(cell, right, down)?;
        Some(phrase!("say-cell", place = place, content = describer.content(neighbour)))
    });
    let mines_left = (!session.is_part()).then(|| describer.mines_left());
    unsaid.0.extend([describer.cell(cell)].into_iter().chain(around).chain(mines_left));
}

fn speak(
    words: Res<Words>,
    clock: Res<WallClock>,
    mut alarm: ResMut<Alarm>,
    mut unsaid: ResMut<Unsaid>,
    mut region: Single<&mut AccessibilityNode, With<LiveRegion>>,
    mut spoken_at: Local<Option<Duration>>,
) {
    if unsaid.0.is_empty() {
        if spoken_at.take_if(|at| alarm.has_passed(*at + NEWS_FOR, &clock)).is_some() {
            region.clear_value();
            platform::announce("");
        }
        return;
    }
    unsaid.0.dedup();
    let mut speech = unsaid.0.drain(..).map(|phrase| words.say(&phrase)).collect::<Vec<_>>().join("\n");
    // A reader says nothing unless the text changes.
    if region.value() == Some(&speech) {
        speech.push('\u{a0}');
    }
    platform::announce(&speech);
    region.set_value(speech);
    *spoken_at = Some(clock.now);
    alarm.within(NEWS_FOR);
}
