//! Photographs the tour for `scripts/gallery`. It draws off screen, so it needs no display.

use std::path::{Path, PathBuf};
use std::sync::mpsc;

use bevy::camera::{ImageRenderTarget, RenderTarget};
use bevy::input_focus::InputFocusVisible;
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};

use super::driver::Driver;
use super::tour::Tour;
use crate::game::runtime::{Device, InputKind, Launch};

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
    game.settle();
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

#[test]
#[ignore = "scripts/gallery runs it"]
fn photograph_every_screen() {
    let given = |name| std::env::var(name).unwrap_or_else(|_| panic!("{name} is not set"));
    let (pictures, wanted_sizes) = (PathBuf::from(given("GALLERY_FOLDER")), given("GALLERY_SIZES"));
    let launch = Launch {
        theme: Some(given("GALLERY_THEME")),
        language: Some(given("GALLERY_LANGUAGE").parse().unwrap()),
        draws_off_screen: true,
        ..default()
    };
    let data = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(data.path(), launch);
    let mut count = 0;
    let mut visit = |game: &mut Driver, stop: &str| {
        count += 1;
        game.insert_resource(InputFocusVisible(false));
        for (name, width, height, scale, touched) in SIZES {
            if wanted_sizes.split(',').any(|wanted| wanted == name) {
                let in_use = if touched { InputKind::Touch } else { InputKind::Mouse };
                game.insert_resource(Device {
                    prefers_touch: touched,
                    has_touch: touched,
                    in_use,
                    ..default()
                });
                let file = pictures.join(name).join(format!("{count:02} {stop}.png"));
                photograph(game, (width, height, scale), &file);
            }
        }
    };
    Tour::new(&mut game, &mut visit).everything();
}
