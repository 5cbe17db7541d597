//! Random input through the real systems. `SOAK_INPUTS` lengthens the run.

use bevy::input::keyboard::Key;
use bevy::prelude::MouseButton::{Left, Middle, Right};
use bevy::prelude::*;

use super::driver::{BoardApp, Driver};
use super::mouse::drawn;
use crate::formats::saved::SavedGame;
use crate::game::assets::{Essentials, Picture};
use crate::game::coach::OddsView;
use crate::game::ui::Screen;
use crate::game::{GameState, Launch, Prefs, Session};
use crate::generator::Dice;
use crate::locale::Language;
use crate::replay::Playback;
use crate::rules::{BoardSpec, Cell, Cover, Face, Grid, Layout, Mode};

const WINDOWS: [(f32, f32, f32); 3] = [(560.0, 656.0, 1.0), (360.0, 640.0, 2.0), (640.0, 360.0, 1.25)];

fn random_game(dice: &mut Dice) -> Session {
    let grid = Grid::new(5 + dice.below(8) as u64, 5 + dice.below(6) as u64).unwrap();
    Session::deal(
        BoardSpec::new(grid, 2 + dice.below(5) as u64, Mode::ALL[dice.below(3)]).unwrap(),
        dice.below(1 << 30) as u64,
    )
}

/// Gives one input, and says whether it began a game.
fn poke(game: &mut Driver, dice: &mut Dice) -> bool {
    let cell = game.session().grid().cell(dice.below(game.session().grid().area()));
    // Zoomed in, a cell may lie under a button, and the soak stays out of the menus.
    let cell = if game.viewport().area.contains(game.centre(cell.x, cell.y)) {
        cell
    } else {
        game.viewport().central_cell()
    };
    let button = [Left, Left, Right, Middle][dice.below(4)];
    let over = matches!(game.state(), GameState::Won | GameState::Lost);
    match dice.below(1000) {
        roll if roll < 5 || (over && roll < 150) => {
            game.world_mut().write_message(crate::game::Request::from(random_game(dice)));
            return true;
        }
        ..200 if game.session().paused => _ = game.strike(Key::Character("p".into())),
        ..560 => _ = game.over(cell.x, cell.y).click(button),
        560..640 => _ = game.over(cell.x, cell.y).down(button),
        640..800 => _ = game.up(button),
        800..900 => {
            _ = game.strike(
                [Key::ArrowLeft, Key::ArrowDown, Key::ArrowUp, Key::ArrowRight, Key::Space][dice.below(5)]
                    .clone(),
            )
        }
        900..940 => _ = game.strike(Key::Character(["f", "p", "o", "+", "0", "j"][dice.below(6)].into())),
        940..975 => {
            _ = game
                .modifier(KeyCode::ControlLeft, true)
                .strike(Key::Character("z".into()))
                .modifier(KeyCode::ControlLeft, false)
        }
        975..980 => _ = game.lose_focus(),
        980..990 if game.state() != GameState::Dealing => {
            let (before, ms) = (game.tiles(), game.clock_ms());
            let (saved, whole) =
                SavedGame::read(game.session().saved(ms).unwrap().write().as_bytes()).unwrap();
            game.request([random_game(dice).into(), Session::resumed(saved).into()]);
            assert_eq!((whole, game.clock_ms(), game.tiles()), (true, ms, before));
        }
        990..993 => {
            let (width, height, scale) = WINDOWS[dice.below(3)];
            game.resize(width, height, scale);
        }
        993 => {
            game.world_mut().resource_mut::<Prefs>().theme =
                Some(["dark", "teal", "classic"][dice.below(3)].into())
        }
        994..996 => game.world_mut().resource_mut::<Prefs>().language = Some(Language::ALL[dice.below(2)]),
        996..998 => game.world_mut().resource_mut::<Prefs>().question_marks ^= true,
        _ => game.world_mut().resource_mut::<Prefs>().left_click_chords ^= true,
    }
    false
}

fn check(game: &mut Driver) {
    let session = game.session().clone();
    if game.state() == GameState::Dealing {
        return;
    }
    let Some(layout) = session.layout() else {
        let marks = Playback::after(&Layout::empty(session.grid()), &session.events).game;
        return assert_eq!(
            game.tiles(),
            session.grid().cells().map(|cell| marks.tile(cell)).collect::<Vec<_>>()
        );
    };
    let headless = Playback::after(layout, &session.events).game;
    game.assert_matches(&headless);
    assert!(
        game.text().lines().any(|line| line == headless.mines_left().to_string()),
        "the counter is on screen"
    );
    let drawn = drawn(game).concat();
    assert_eq!(drawn.len(), if session.paused { 0 } else { layout.grid().area() });
    for (name, cell) in drawn.into_iter().zip(layout.grid().cells()).filter(|&(name, _)| name != "pressed") {
        assert_eq!(name, Face::NAMES[Face::of(headless.tile(cell), headless.outcome()).index()]);
    }
}

/// Entities, assets and resident kilobytes, with the game brought to one fixed state.
fn holdings(game: &mut Driver) -> ([usize; 4], u64) {
    game.insert_resource(Prefs(crate::store::Settings { language: Some(Language::English), ..default() }))
        .insert_resource(Screen::Board);
    game.request([Session::deal(crate::rules::Level::Beginner.spec(Mode::Classic), 0).into()]);
    game.lose_focus().point(Vec2::ZERO).click(Right).type_in("0").resize(560.0, 656.0, 1.0);
    let essentials = game.world().resource::<Essentials>();
    let pictures = Face::NAMES.len() + essentials.icons.len();
    game.until("the last theme is let go", |game| {
        game.world().resource::<Assets<Picture>>().len() == pictures
    });
    (0..10).for_each(|_| game.wait(1000));
    let world = game.world();
    // Glyph atlases are kept for each size and script seen, which is a fixed set.
    let atlases: usize = world.resource::<bevy::text::FontAtlasSet>().values().map(Vec::len).sum();
    assert!(atlases <= 5 * WINDOWS.len() * Language::ALL.len(), "{atlases} atlases for five text styles");
    let chunk_materials = world.resource::<Assets<bevy::sprite_render::TilemapChunkMaterial>>().len();
    let counts = [
        world.entities().count_spawned() as usize,
        world.resource::<Assets<Image>>().len() - atlases,
        world.resource::<Assets<Mesh>>().len(),
        chunk_materials,
    ];
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    (
        counts,
        status
            .lines()
            .find_map(|line| line.strip_prefix("VmRSS:")?.split_whitespace().next()?.parse().ok())
            .unwrap_or(0),
    )
}

#[test]
fn random_input_keeps_the_game_consistent_and_nothing_grows() {
    let inputs = std::env::var("SOAK_INPUTS").map_or(1200, |inputs| inputs.parse().unwrap());
    let (mut game, mut dice, mut games) = (Driver::launch(Launch::default()), Dice::new(7), 0);
    // These make their images once, at first use.
    game.type_in("o").key(Key::Space).until("the odds are drawn", |game| {
        game.world().resource::<OddsView>().chance(Cell::new(0, 0)).is_some()
            || game.cover(0, 0) == Cover::Open
    });
    game.press("Menu").press("Settings").key(Key::F2);
    let mut seen = Vec::new();
    for _ in 0..10 {
        for _ in 0..inputs / 10 {
            games += u32::from(poke(&mut game, &mut dice));
            game.wait(dice.below(400) as u64);
            check(&mut game);
        }
        let (counts, resident_kb) = holdings(&mut game);
        println!(
            "after {games} games: entities, images, meshes and materials {counts:?}; {resident_kb} kB resident"
        );
        seen.push(counts);
    }
    // A few things are still made once: the minimap, and Bevy's entity for a one-off system.
    assert!(
        seen.iter().all(|counts| counts[0] <= seen[0][0] + 4
            && counts[1] <= seen[0][1] + 1
            && counts[2..] == seen[0][2..]),
        "{seen:?}"
    );
}
