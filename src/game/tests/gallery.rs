//! Photographs the tour for `scripts/gallery`. It draws off screen, so it needs no display.

use std::path::Path;
use std::sync::mpsc;

use bevy::camera::{ImageRenderTarget, RenderTarget};
use bevy::input_focus::InputFocusVisible;
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};

use super::driver::Driver;
use super::tour::Tour;
use crate::formats::Document;
use crate::game::features::for_tests::Open;
use crate::game::runtime::{Device, InputKind, Launch};
use crate::rules::Seen;
use crate::solver::{self, Pattern};

/// Each size's name, its width and height in logical pixels, its scale, and whether it is touched.
const SIZES: [(&str, f32, f32, f32, bool); 4] = [
    ("wide", 1280.0, 800.0, 1.0, false),
    ("upright", 560.0, 780.0, 1.0, false),
    ("phone", 360.0, 640.0, 1.5, true),
    ("sideways", 740.0, 360.0, 1.0, true),
];

fn camera(game: &mut Driver) -> EntityWorldMut<'_> {
    let camera = game.world_mut().query_filtered::<Entity, With<Camera>>().single(game.world()).unwrap();
    game.world_mut().entity_mut(camera)
}

/// Drawing is slow without a GPU, so the camera rests between pictures.
fn set_drawing(game: &mut Driver, drawing: bool) {
    camera(game).get_mut::<Camera>().unwrap().is_active = drawing;
}

fn photograph(game: &mut Driver, (width, height, scale_factor): (f32, f32, f32), file: &Path) {
    let [across, down] = [width, height].map(|side| (side * scale_factor) as u32);
    let film = Image::new_target_texture(across, down, TextureFormat::Rgba8UnormSrgb, None);
    let handle = game.world_mut().resource_mut::<Assets<Image>>().add(film);
    let target = RenderTarget::Image(ImageRenderTarget { handle, scale_factor });
    camera(game).insert((target.clone(), IsDefaultUiCamera));
    game.resize(width, height, scale_factor);
    set_drawing(game, true);
    (0..2).for_each(|_| game.settle());
    let (send, taken) = mpsc::channel();
    let keep = move |shot: On<ScreenshotCaptured>| _ = send.send(shot.image.clone());
    game.world_mut().spawn(Screenshot(target)).observe(keep);
    game.update();
    set_drawing(game, false);
    let picture = (0..1000).find_map(|_| {
        game.update();
        taken.try_recv().ok()
    });
    let picture = picture.expect("no picture came back").try_into_dynamic().unwrap().into_rgb8();
    assert!(picture.pixels().any(|pixel| pixel != picture.get_pixel(0, 0)), "{} is blank", file.display());
    std::fs::create_dir_all(file.parent().unwrap()).unwrap();
    picture.save(file).unwrap();
}

fn given(name: &str) -> String {
    std::env::var(name).unwrap_or_else(|_| panic!("{name} is not set"))
}

fn launch() -> Launch {
    let language = Some(given("GALLERY_LANGUAGE").parse().unwrap());
    Launch { theme: Some(given("GALLERY_THEME")), language, draws_off_screen: true, ..default() }
}

fn photograph_each_size(game: &mut Driver, file: &str) {
    game.insert_resource(InputFocusVisible(false));
    for (name, width, height, scale, touched) in SIZES {
        if given("GALLERY_SIZES").split(',').any(|wanted| wanted == name) {
            let in_use = if touched { InputKind::Touch } else { InputKind::Mouse };
            game.insert_resource(Device { prefers_touch: touched, has_touch: touched, in_use, ..default() });
            photograph(
                game,
                (width, height, scale),
                &Path::new(&given("GALLERY_FOLDER")).join(name).join(file),
            );
        }
    }
}

/// Forty hints from Hard boards, some of each kind, from the step's first page to its last.
#[test]
#[ignore = "scripts/gallery runs it"]
fn photograph_proofs() {
    let (mut game, mut kinds, mut shown) = (Driver::launch(launch()), Vec::new(), Vec::new());
    let first_seed = std::env::var("GALLERY_SEED").map_or(0, |seed| seed.parse().unwrap());
    for mut position in crate::testing::hard_positions(first_seed..first_seed + 2000) {
        let mut known: Vec<_> =
            solver::odds(&position).unwrap().certain().filter(|&(_, content)| content.is_mine()).collect();
        let next = solver::hint::hint(&position, &[], None).unwrap().steps.pop().unwrap();
        // The player has flagged all that could be known before this step.
        known.retain(|(cell, _)| !next.mines.contains(cell));
        known.iter().for_each(|&(cell, _)| position.set(cell, Seen::Flagged));
        let step = solver::hint::hint(&position, &known, Some(position.grid().centre()))
            .unwrap()
            .steps
            .pop()
            .unwrap();
        let kind = (step.pattern, std::mem::discriminant(&step.reasoning));
        let is_varied =
            matches!(step.pattern, None | Some(Pattern::Reduction | Pattern::MineCount | Pattern::Chain));
        let most = if is_varied { 3 } else { 2 };
        if kinds.len() == 40 {
            break;
        } else if kinds.iter().filter(|&&other| other == kind).count() < most && !shown.contains(&step.clues)
        {
            kinds.push(kind);
            shown.push(step.clues);
            game.world_mut().trigger(Open(vec![Document::Position(position)]));
            game.finish_work().type_in("h").finish_work();
            for page in 1.. {
                let is_last = !game.type_in("h").effects().iter().any(|effect| effect.contains("AskForHint"));
                photograph_each_size(&mut game, &format!("{:02}-{page:02}.png", kinds.len()));
                if is_last {
                    break;
                }
            }
        }
    }
}

#[test]
#[ignore = "scripts/gallery runs it"]
fn photograph_every_screen() {
    let data = tempfile::tempdir().unwrap();
    let (mut game, mut count) = (Driver::keeping(data.path(), launch()), 0);
    let mut visit = |game: &mut Driver, stop: &str| {
        count += 1;
        photograph_each_size(game, &format!("{count:02} {stop}.png"));
    };
    Tour::new(&mut game, &mut visit).everything();
}
