//! What a screen reader says about the game: through AccessKit on a desktop, a live region in a page.

use accesskit::{Live, Node as AccessNode, Role};
use bevy::a11y::{AccessibilityNode, AccessibilitySystems};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::action::Action;
use super::assets::Words;
use super::board::{BoardChanged, PlayTime, Progress, Session, Tiles};
use super::coach::OddsView;
use super::input::Cursor;
use super::mailbox::Announce;
use super::ui::labels;
use super::view::Viewport;
use super::{GameState, Phase, platform};
use crate::locale::{Phrase, chance, phrase};
use crate::rules::{Cell, Face, Grid, Outcome};

/// In the order of [`Grid::AROUND`].
const DIRECTIONS: [&str; 8] =
    ["up-left", "up", "up-right", "left", "right", "down-left", "down", "down-right"];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Unsaid>()
        .add_observer(|announce: On<Announce>, mut unsaid: ResMut<Unsaid>| unsaid.0.push(announce.0.clone()))
        .add_observer(read_around)
        .add_systems(Startup, spawn_live_region)
        .add_systems(OnEnter(GameState::Paused), |mut commands: Commands| {
            commands.trigger(Announce(phrase!("paused")))
        })
        .add_systems(Update, narrate.in_set(Phase::Arrange))
        .add_systems(PostUpdate, speak.after(super::ui::FocusSettled).before(AccessibilitySystems::Update));
}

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
struct Reader<'w, 's> {
    tiles: Tiles<'w, 's>,
    progress: Res<'w, Progress>,
    odds: Res<'w, OddsView>,
}

impl Reader<'_, '_> {
    fn content(&self, cell: Cell) -> Phrase {
        let content = match self.tiles.face(cell, &self.progress) {
            Face::Number(number) => labels::verbatim(number),
            face => phrase!(format!("say-{}", Face::NAMES[face.index()])),
        };
        self.odds
            .chance(cell)
            .map_or(content.clone(), |risk| phrase!("say-odds", content = content, risk = chance(risk)))
    }

    fn cell(&self, cell: Cell) -> Phrase {
        phrase!("say-cell", place = labels::place(cell), content = self.content(cell))
    }

    fn mines_left(&self) -> Phrase {
        phrase!("say-mines-left", count = self.progress.mines_left())
    }
}

fn narrate(
    mut changes: MessageReader<BoardChanged>,
    reader: Reader,
    session: Res<Session>,
    cursor: Res<Cursor>,
    time: PlayTime,
    mut unsaid: ResMut<Unsaid>,
    mut last_cursor: Local<Option<Cell>>,
) {
    let (grid, mines) = session.shape();
    let mut news = Vec::new();
    let moved = std::mem::replace(&mut *last_cursor, cursor.0) != cursor.0;
    for change in changes.read().filter(|_| session.is_playable()) {
        match change {
            BoardChanged::Replaced => {
                news = vec![phrase!("say-new-board", board = labels::shape(grid, mines))]
            }
            BoardChanged::Rewound => news = vec![phrase!("say-undone")],
            BoardChanged::Marked(cell) => news = vec![reader.cell(*cell), reader.mines_left()],
            BoardChanged::Opened { by, cells } => {
                let chorded = cells.first() != Some(&by.cell());
                news.clear();
                if chorded || cells.len() > 1 {
                    news.push(phrase!("say-opened", count = cells.len()));
                }
                news.push(reader.cell(by.cell()));
            }
            BoardChanged::Ended(outcome) => {
                news.extend([
                    if *outcome == Outcome::Won { phrase!("won") } else { phrase!("lost") },
                    labels::time(time.ms()),
                ]);
            }
            _ => {}
        }
    }
    if news.is_empty() && moved && !session.paused {
        news.extend(cursor.0.filter(|&cell| grid.contains(cell)).map(|cell| reader.cell(cell)));
    }
    // What happened comes before what any feature has to say about it.
    unsaid.0.splice(0..0, news);
}

fn read_around(
    action: On<Action>,
    reader: Reader,
    cursor: Res<Cursor>,
    session: Res<Session>,
    viewport: Res<Viewport>,
    mut unsaid: ResMut<Unsaid>,
) {
    if *action != Action::ReadAround || session.paused {
        return;
    }
    let grid = session.grid();
    let cell = cursor.place(&session, &viewport);
    let around = Grid::AROUND.iter().zip(DIRECTIONS).filter_map(|(&(dx, dy), direction)| {
        Some(phrase!(
            "say-cell",
            place = phrase!(format!("say-{direction}")),
            content = reader.content(grid.offset(cell, dx, dy)?)
        ))
    });
    unsaid.0.extend([reader.cell(cell)].into_iter().chain(around).chain([reader.mines_left()]));
}

fn speak(
    words: Res<Words>,
    mut unsaid: ResMut<Unsaid>,
    mut region: Single<&mut AccessibilityNode, With<LiveRegion>>,
) {
    if unsaid.0.is_empty() {
        return;
    }
    let mut speech = unsaid.0.drain(..).map(|phrase| words.say(&phrase)).collect::<Vec<_>>().join("\n");
    // A reader says nothing unless the text changes.
    if region.value() == Some(&speech) {
        speech.push('\u{a0}');
    }
    platform::announce(&speech);
    region.set_value(speech);
}
