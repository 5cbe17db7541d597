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
/// The space left clear on each side of a tile.
const MARGIN: f32 = 1.0;
/// A Beginner board is nine tiles square.
const WINDOW_SIDE: u32 = 9 * SIDE as u32;

const COVERED: Color = Color::srgb(0.3, 0.4, 0.75);
const OPEN: Color = Color::srgb(0.16, 0.17, 0.2);
const FLAG: Color = Color::srgb(0.8, 0.5, 0.1);
const MINE: Color = Color::srgb(0.75, 0.15, 0.2);

fn main() -> AppExit {
    let window = Window {
        title: "Minimal".into(),
        resolution: (WINDOW_SIDE, WINDOW_SIDE).into(),
        resizable: false,
        ..default()
    };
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

/// Asks for a random Beginner board that can be cleared without guessing.
fn new_game() -> Request {
    Session::deal(Level::Beginner.spec(Mode::NoGuess), rand::random()).into()
}

fn start(mut requests: MessageWriter<Request>, mut commands: Commands) {
    commands.spawn(Camera2d);
    requests.write(new_game());
}

/// Makes a system that puts `title` in the window's title bar.
fn set_title(title: &'static str) -> impl Fn(Single<&mut Window>) {
    move |mut window| window.title = title.into()
}

/// Turns clicks and keys into requests. `WindowEvent` keeps mouse moves and clicks in order, so a fast click
/// lands where it was made.
fn read_input(
    mut events: MessageReader<WindowEvent>,
    mut requests: MessageWriter<Request>,
    mut hovered: Local<Option<Cell>>,
) {
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => {
                let at = (moved.position / SIDE).as_u16vec2();
                *hovered = Some(Cell::new(at.x, at.y));
            }
            WindowEvent::MouseButtonInput(click) if click.state.is_pressed() => {
                let Some(cell) = *hovered else { continue };
                let played = match click.button {
                    MouseButton::Right => Move::Flag(cell),
                    _ => Move::OpenOrChord(cell),
                };
                requests.write(played.into());
            }
            WindowEvent::KeyboardInput(key) if key.state.is_pressed() => {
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

/// Makes each tile a UI node with a label. It redraws them all, which suits a small board. On a large
/// one, redraw only `BoardChanged::cells`.
fn draw(tiles: Query<TileParts>, state: Res<State<GameState>>, mut commands: Commands) {
    let is_lost = *state.get() == GameState::Lost;
    for parts in &tiles {
        let (label, colour) = label_and_colour(&parts, is_lost);
        let font = TextFont { font: FontSource::SansSerif, font_size: FontSize::Px(30.0), ..default() };
        commands.entity(parts.entity).despawn_children().insert((
            square_at(parts.tile.0),
            BackgroundColor(colour),
            children![(Text(label), font)],
        ));
    }
}

fn label_and_colour(tile: &TilePartsItem, is_lost: bool) -> (String, Color) {
    let Neighbours(mines_around) = *tile.neighbours;
    if tile.mine && is_lost {
        ("*".into(), MINE)
    } else if tile.flagged {
        ("F".into(), FLAG)
    } else if !tile.revealed {
        (String::new(), COVERED)
    } else if mines_around == 0 {
        (String::new(), OPEN)
    } else {
        (mines_around.to_string(), OPEN)
    }
}

/// A UI node that covers `cell`, and centres its label.
fn square_at(cell: Cell) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: px(f32::from(cell.x) * SIDE + MARGIN),
        top: px(f32::from(cell.y) * SIDE + MARGIN),
        width: px(SIDE - 2.0 * MARGIN),
        height: px(SIDE - 2.0 * MARGIN),
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Center,
        ..default()
    }
}
