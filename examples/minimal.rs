//! A whole Minesweeper on [`BoardPlugin`], with a view of its own: `cargo run --example minimal`.
//!
//! The plugin owns the tiles and the rules. This file only writes [`Request`]s to it, and draws what
//! [`BoardChanged`] says has changed. Left click opens, right click flags, and any key starts again.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use minesweeper::game::{
    BoardChanged, BoardPlugin, Flagged, GameState, Mine, Neighbours, Request, Revealed, Session, Tile,
};
use minesweeper::rules::{Cell, Level, Mode, Move};

/// A tile's side, in logical pixels.
const SIDE: f32 = 56.0;

fn main() -> AppExit {
    let window =
        Window { title: "Minimal".into(), resolution: (504, 504).into(), resizable: false, ..default() };
    App::new()
        .add_plugins((
            DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }),
            BoardPlugin,
        ))
        .insert_resource(ClearColor(Color::BLACK))
        .add_systems(Startup, start)
        .add_systems(Update, (read_input, draw.run_if(on_message::<BoardChanged>)))
        .add_systems(OnEnter(GameState::Ready), set_title("Open any tile"))
        .add_systems(OnEnter(GameState::Won), set_title("Cleared! Press a key"))
        .add_systems(OnEnter(GameState::Lost), set_title("That was a mine. Press a key"))
        .run()
}

fn new_game() -> Request {
    Session::deal(Level::Beginner.spec(Mode::NoGuess), rand::random()).into()
}

fn start(mut requests: MessageWriter<Request>, mut commands: Commands) {
    commands.spawn(Camera2d);
    requests.write(new_game());
}

fn set_title(title: &'static str) -> impl Fn(Single<&mut Window>) {
    move |mut window| window.title = title.into()
}

/// `WindowEvent` keeps moves and clicks in order, so a fast click lands where it was made.
fn read_input(
    mut events: MessageReader<WindowEvent>,
    mut requests: MessageWriter<Request>,
    mut cell: Local<Option<Cell>>,
) {
    for event in events.read() {
        match (event, *cell) {
            (WindowEvent::CursorMoved(moved), _) => {
                let at = (moved.position / SIDE).as_u16vec2();
                *cell = Some(Cell::new(at.x, at.y));
            }
            (WindowEvent::MouseButtonInput(click), Some(cell)) if click.state.is_pressed() => {
                let played = if click.button == MouseButton::Right {
                    Move::Flag(cell)
                } else {
                    Move::OpenOrChord(cell)
                };
                requests.write(played.into());
            }
            (WindowEvent::KeyboardInput(key), _) if key.state.is_pressed() => {
                requests.write(new_game());
            }
            _ => {}
        }
    }
}

/// Everything about a tile is a component on its entity.
#[derive(QueryData)]
struct TileParts {
    entity: Entity,
    tile: &'static Tile,
    neighbours: &'static Neighbours,
    mine: Has<Mine>,
    revealed: Has<Revealed>,
    flagged: Has<Flagged>,
}

/// Makes each tile a UI node. On a large board, redraw only `BoardChanged::cells`.
fn draw(tiles: Query<TileParts>, state: Res<State<GameState>>, mut commands: Commands) {
    let lost = *state.get() == GameState::Lost;
    for parts in &tiles {
        let (label, colour) = match (parts.revealed, parts.neighbours.0) {
            _ if parts.mine && lost => ("*".into(), Color::srgb(0.75, 0.15, 0.2)),
            _ if parts.flagged => ("F".into(), Color::srgb(0.8, 0.5, 0.1)),
            (false, _) => (String::new(), Color::srgb(0.3, 0.4, 0.75)),
            (true, 0) => (String::new(), Color::srgb(0.16, 0.17, 0.2)),
            (true, number) => (number.to_string(), Color::srgb(0.16, 0.17, 0.2)),
        };
        let Tile(cell) = parts.tile;
        let node = Node {
            position_type: PositionType::Absolute,
            left: px(f32::from(cell.x) * SIDE + 1.0),
            top: px(f32::from(cell.y) * SIDE + 1.0),
            width: px(SIDE - 2.0),
            height: px(SIDE - 2.0),
            justify_content: JustifyContent::Center,
            align_items: AlignItems::Center,
            ..default()
        };
        let font = TextFont { font: FontSource::SansSerif, font_size: FontSize::Px(30.0), ..default() };
        let mut tile = commands.entity(parts.entity);
        tile.despawn_children().insert((node, BackgroundColor(colour), children![(Text(label), font)]));
    }
}
