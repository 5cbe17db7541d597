//! Reading a screenshot onto the analysis board.

mod compare;
mod doubts;
mod framing;
mod kept;

use std::sync::Arc;

use bevy::prelude::*;
use image::{DynamicImage, RgbImage, imageops};

pub(super) use doubts::MarkDoubts;

use super::{Analyse, Drawing};
use crate::game::assets::{Picture, own_themes};
use crate::game::features::persistence::StorageQueue;
use crate::game::runtime::{Announce, Done, Incoming, Job, JobCommands, Notice};
use crate::game::ui::*;
use crate::game::view::labels;
use crate::locale::{Phrase, phrase};
use crate::screenshot::{self, Area, Placed, Reader, Reading};
use crate::step::Step;
use crate::store::InPicture;

/// Every graphics card takes a texture this large.
const LARGEST_TEXTURE: u32 = 2048;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((compare::plugin, doubts::plugin, framing::plugin, kept::plugin))
        .init_resource::<Underway>()
        .add_observer(begin)
        .add_observer(begin_on_grid)
        .add_observer(|_: On<StopReading>, mut underway: ResMut<Underway>| underway.0 = None);
    add_dock(app, DockRank::Urgent, draw_progress);
}

#[derive(Event, Clone)]
pub(crate) enum ReadPicture {
    /// A file that may be a sprite instead.
    File(Incoming),
    /// With the part of it to look in.
    Pixels(Arc<RgbImage>, Option<Area>),
}

/// Reads a picture on the grid that the player has placed.
#[derive(Event)]
struct ReadGrid(Arc<RgbImage>, Placed);

/// A picture had no board in it, and may be meant for a theme.
#[derive(Event)]
pub(crate) struct NotABoard(pub Incoming);

#[derive(Event, Clone, Debug, PartialEq)]
struct StopReading;

#[derive(Resource, Default)]
struct Underway(Option<Job>);

/// The picture that was read last.
#[derive(Resource)]
struct Shot {
    pixels: Arc<RgbImage>,
    texture: Handle<Image>,
    reading: Result<Reading, Phrase>,
    /// It was made from the player's picture, by a grid that they placed.
    is_straightened: bool,
}

impl Shot {
    fn size(&self) -> Vec2 {
        UVec2::from(self.pixels.dimensions()).as_vec2()
    }
}

enum Outcome {
    Read(Arc<RgbImage>, Box<Image>, Result<Reading, Phrase>),
    Straightened(Arc<RgbImage>, Box<Image>, Reading),
    ForATheme(Incoming),
}

fn texture(pixels: &RgbImage) -> Image {
    let times = pixels.width().max(pixels.height()).div_ceil(LARGEST_TEXTURE);
    let (width, height) = (pixels.width().div_ceil(times), pixels.height().div_ceil(times));
    let fitted = if times > 1 { imageops::thumbnail(pixels, width, height) } else { pixels.clone() };
    Picture::texture(UVec2::new(width, height), DynamicImage::from(fitted).into_rgba8().into_raw())
}

fn begin(source: On<ReadPicture>, mut underway: ResMut<Underway>, mut commands: Commands) {
    let (source, mut reading) = (source.event().clone(), None);
    let step = move || {
        let sprite = |size| match &source {
            ReadPicture::File(file) if own_themes::may_be_sprite(file, size) => {
                Some(Outcome::ForATheme(file.clone()))
            }
            _ => None,
        };
        let Some((pixels, reader)) = &mut reading else {
            let (pixels, part) = match &source {
                ReadPicture::Pixels(pixels, part) => (pixels.clone(), *part),
                ReadPicture::File(file) => {
                    match own_themes::contents(file.clone()).and_then(|bytes| screenshot::decode(&bytes)) {
                        Ok(pixels) => (Arc::new(pixels), None),
                        Err(cause) => {
                            return Step::Done(
                                sprite(UVec2::ONE).ok_or(phrase!("screenshot-refused", cause = cause)),
                            );
                        }
                    }
                }
            };
            reading = Some((pixels.clone(), Reader::new(&pixels, part)));
            return Step::Working(0.0);
        };
        Reader::step(reader).map(|read| {
            // A theme's backdrop may have a pattern of squares, but has no numbers.
            let is_played = |read: &Reading| read.position.cells().iter().any(|seen| seen.number().is_some());
            let sprite = sprite(pixels.dimensions().into()).filter(|_| !read.as_ref().is_ok_and(is_played));
            Ok(sprite.unwrap_or_else(|| Outcome::Read(pixels.clone(), texture(pixels).into(), read)))
        })
    };
    underway.0 = Some(commands.job_in_steps(step).observe(finish));
}

fn begin_on_grid(wanted: On<ReadGrid>, mut underway: ResMut<Underway>, mut commands: Commands) {
    let pixels = wanted.0.clone();
    let placed = wanted.1;
    underway.0 = Some(
        commands
            .job_once(move || {
                let (straight, reading) = placed.read(&pixels);
                let texture = texture(&straight).into();
                Ok(Outcome::Straightened(straight, texture, reading))
            })
            .observe(finish),
    );
}

fn finish(
    mut done: On<Done<Outcome>>,
    mut underway: ResMut<Underway>,
    mut images: ResMut<Assets<Image>>,
    storage: Res<StorageQueue>,
    mut commands: Commands,
) {
    underway.0 = None;
    let (pixels, texture, reading, is_straightened) = match done.event_mut().take(&mut commands) {
        None => return,
        Some(Outcome::ForATheme(file)) => return commands.trigger(NotABoard(file)),
        Some(Outcome::Read(pixels, texture, reading)) => (pixels, texture, reading, false),
        Some(Outcome::Straightened(pixels, texture, reading)) => (pixels, texture, Ok(reading), true),
    };
    let texture = images.add(*texture);
    commands.insert_resource(Shot {
        pixels: pixels.clone(),
        texture,
        reading: reading.clone(),
        is_straightened,
    });
    match reading {
        Ok(reading) => {
            let id = kept::keep(pixels, reading.clone(), &storage);
            let Reading { position, doubts, has_another_board, .. } = reading;
            let in_picture = Some(InPicture { id, first_tile: [0, 0] });
            let news = phrase!("screenshot-read", size = labels::position_size(&position));
            commands.trigger(Analyse(Drawing { doubts, in_picture, ..position.into() }));
            commands.trigger(Announce(news));
            if has_another_board {
                commands.trigger(Notice::Lasting(phrase!("screenshot-another-board")));
            }
        }
        Err(_) => commands.trigger(Show(framing::FRAMING)),
    }
}

fn draw_progress(underway: Res<Underway>, mut dock: Dock) {
    let Some(job) = &underway.0 else { return };
    let card = dock.card([text(phrase!("screenshot-reading"), TextStyle::Body), meter(job.progress())]);
    dock.show(card, [button(phrase!("cancel"), StopReading).key(Hotkey::ESCAPE)]);
}
