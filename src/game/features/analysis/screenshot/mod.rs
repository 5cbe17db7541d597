//! Reading a screenshot onto the analysis board.

mod compare;
mod doubts;
mod framing;
mod kept;
mod other_board;

use std::sync::Arc;

use bevy::prelude::*;
use image::{DynamicImage, RgbImage, imageops};

pub(super) use doubts::MarkDoubts;

use super::{Analyse, Drawing};
use crate::game::assets::{Picture, own_themes};
use crate::game::features::persistence::StorageQueue;
use crate::game::runtime::{Announce, Done, Incoming, Job, JobCommands};
use crate::game::ui::*;
use crate::game::view::labels;
use crate::locale::{Phrase, phrase};
use crate::screenshot::{self, Area, Placed, Reader, Reading};
use crate::step::Step;
use crate::store::InPicture;

/// Every graphics card takes a texture this large.
const LARGEST_TEXTURE: u32 = 2048;

/// Sets up reading a board from a screenshot, and the tools with which the player checks and corrects the
/// result.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((compare::plugin, doubts::plugin, framing::plugin, kept::plugin, other_board::plugin))
        .init_resource::<ReadingJob>()
        .add_observer(begin)
        .add_observer(begin_on_grid)
        .add_observer(stop);
    add_dock(app, DockRank::Urgent, draw_progress);
}

/// Looks for a board in a picture, and puts it on the analysis board.
#[derive(Event, Clone)]
pub(crate) enum ReadPicture {
    /// A file, which may turn out to be a theme's sprite.
    File(Incoming),
    /// Decoded pixels, with the part of them to look in.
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

/// The job that is reading a picture, if there is one.
#[derive(Resource, Default)]
struct ReadingJob(Option<Job>);

/// The picture that was read last.
#[derive(Resource)]
struct Screenshot {
    pixels: Arc<RgbImage>,
    texture: Handle<Image>,
    /// The board that was found in it, or why none was.
    reading: Result<Reading, Phrase>,
    /// Whether these pixels are a straightened copy of the player's picture, made to fit a grid that they placed.
    is_straightened: bool,
}

impl Screenshot {
    fn size(&self) -> Vec2 {
        UVec2::from(self.pixels.dimensions()).as_vec2()
    }
}

/// What a job has made of a picture.
enum Outcome {
    ScreenshotWithoutTexture(Box<ScreenshotWithoutTexture>),
    ForATheme(Incoming),
}

/// A [`Screenshot`] whose texture is yet to be added to the assets, which a job cannot do.
struct ScreenshotWithoutTexture {
    pixels: Arc<RgbImage>,
    texture: Image,
    reading: Result<Reading, Phrase>,
    is_straightened: bool,
}

impl Outcome {
    fn searched(pixels: Arc<RgbImage>, reading: Result<Reading, Phrase>, is_straightened: bool) -> Self {
        let texture = texture(&pixels);
        Self::ScreenshotWithoutTexture(Box::new(ScreenshotWithoutTexture {
            pixels,
            texture,
            reading,
            is_straightened,
        }))
    }
}

/// A texture of the picture, shrunk by a whole factor if it is too large.
fn texture(pixels: &RgbImage) -> Image {
    let factor = pixels.width().max(pixels.height()).div_ceil(LARGEST_TEXTURE);
    let width = pixels.width().div_ceil(factor);
    let height = pixels.height().div_ceil(factor);
    let fitted = if factor > 1 { imageops::thumbnail(pixels, width, height) } else { pixels.clone() };
    Picture::texture(UVec2::new(width, height), DynamicImage::from(fitted).into_rgba8().into_raw())
}

/// The work of a job that decodes a picture, and then searches it for a board.
struct Search {
    source: ReadPicture,
    /// The pixels and their reader, once the first step has decoded them.
    decoded: Option<(Arc<RgbImage>, Reader)>,
}

impl Search {
    /// Does the next slice of the job. The first decodes the picture, and each later one goes on searching it
    /// for a board.
    fn step(&mut self) -> Step<Result<Outcome, Phrase>> {
        let Some((pixels, reader)) = &mut self.decoded else { return self.decode() };
        let pixels = pixels.clone();
        reader.step().map(|reading| Ok(self.outcome(pixels, reading)))
    }

    /// The job's first step: decodes the picture if it is a file, and sets up the reader that will search it
    /// for a board. It ends the job if the file cannot be decoded.
    fn decode(&mut self) -> Step<Result<Outcome, Phrase>> {
        let (pixels, part) = match &self.source {
            ReadPicture::Pixels(pixels, part) => (pixels.clone(), *part),
            ReadPicture::File(file) => {
                match own_themes::contents(file.clone()).and_then(|bytes| screenshot::decode(&bytes)) {
                    Ok(pixels) => (Arc::new(pixels), None),
                    Err(cause) => return Step::Done(self.undecodable(cause)),
                }
            }
        };
        let reader = Reader::new(&pixels, part);
        self.decoded = Some((pixels, reader));
        Step::Working(0.0)
    }

    /// The job's result for a file that cannot be decoded: it goes to the themes if it is named like a part
    /// of one, and is otherwise refused because of `cause`.
    fn undecodable(&self, cause: Phrase) -> Result<Outcome, Phrase> {
        // Its size is unknown. At one pixel, only its name can make it a sprite.
        self.as_sprite(UVec2::ONE).ok_or(phrase!("screenshot-refused", cause = cause))
    }

    /// Decides whether a picture that has been searched for a board is a screenshot, or an image for a theme.
    /// `reading` is the board that was found, or why none was.
    ///
    /// It is for a theme only if no numbered tile was found, and its name or size suits a theme.
    fn outcome(&self, pixels: Arc<RgbImage>, reading: Result<Reading, Phrase>) -> Outcome {
        // Finding a grid is not enough, since a theme's background may have a pattern of squares. Numbers are
        // what mark a real board.
        let has_numbers = reading
            .as_ref()
            .is_ok_and(|read| read.position.cells().iter().any(|seen| seen.number().is_some()));
        if !has_numbers && let Some(sprite) = self.as_sprite(pixels.dimensions().into()) {
            return sprite;
        }
        let is_straightened = false;
        Outcome::searched(pixels, reading, is_straightened)
    }

    /// The outcome that hands the picture on to the themes, if it is a file whose name and `size` in pixels
    /// suit a theme's sprite. Otherwise it is `None`.
    fn as_sprite(&self, size: UVec2) -> Option<Outcome> {
        match &self.source {
            ReadPicture::File(file) if own_themes::may_be_sprite(file, size) => {
                Some(Outcome::ForATheme(file.clone()))
            }
            _ => None,
        }
    }
}

/// Starts a background job that searches a picture for a board.
fn begin(source: On<ReadPicture>, mut underway: ResMut<ReadingJob>, mut commands: Commands) {
    let mut search = Search { source: source.event().clone(), decoded: None };
    underway.0 = Some(commands.job_in_steps(move || search.step()).observe(finish));
}

/// Starts a background job that reads a screenshot's tiles on the grid that the player has placed by hand,
/// straightening the picture to fit it.
fn begin_on_grid(wanted: On<ReadGrid>, mut underway: ResMut<ReadingJob>, mut commands: Commands) {
    let pixels = wanted.0.clone();
    let placed = wanted.1;
    let read = move || {
        let (straightened, reading) = placed.read(&pixels);
        let is_straightened = true;
        Ok(Outcome::searched(straightened, Ok(reading), is_straightened))
    };
    underway.0 = Some(commands.job_once(read).observe(finish));
}

fn stop(_: On<StopReading>, mut underway: ResMut<ReadingJob>) {
    underway.0 = None;
}

/// Takes the result of the background job that searched a picture for a board. A board that was found goes on
/// the analysis board. If none was, the player is asked to outline it. A picture that is meant as one of a
/// theme's images is passed on as [`NotABoard`].
fn finish(
    mut done: On<Done<Outcome>>,
    mut underway: ResMut<ReadingJob>,
    mut images: ResMut<Assets<Image>>,
    storage: Res<StorageQueue>,
    mut commands: Commands,
) {
    underway.0 = None;
    let Some(outcome) = done.event_mut().take(&mut commands) else { return };
    match outcome {
        Outcome::ForATheme(file) => commands.trigger(NotABoard(file)),
        Outcome::ScreenshotWithoutTexture(searched) => {
            let ScreenshotWithoutTexture { pixels, texture, reading, is_straightened } = *searched;
            let texture = images.add(texture);
            // Keep the screenshot and its `reading`, which is the board found in it or why none was.
            commands.insert_resource(Screenshot {
                pixels: pixels.clone(),
                texture,
                reading: reading.clone(),
                is_straightened,
            });
            match reading {
                Ok(reading) => analyse(pixels, reading, &storage, &mut commands),
                Err(_) => commands.trigger(Show(framing::FRAMING)),
            }
        }
    }
}

/// Opens the analysis board on `reading`, the board that was read from a screenshot, and saves the
/// screenshot's `pixels`. The screen reader is told the board's size, and whether the picture has a second
/// board.
fn analyse(pixels: Arc<RgbImage>, reading: Reading, storage: &StorageQueue, commands: &mut Commands) {
    let id = kept::keep(pixels, reading.clone(), storage);
    let Reading { position, doubts, other_board, .. } = reading;
    let in_picture = Some(InPicture { id, first_tile: [0, 0] });
    let mut news = phrase!("screenshot-read", size = labels::position_size(&position));
    if other_board.is_some() {
        news = pair(news, phrase!("screenshot-has-another"));
    }
    commands.trigger(Analyse(Drawing { doubts, in_picture, ..position.into() }));
    commands.trigger(Announce(news));
}

/// While a picture is being read, shows a progress bar and a Cancel button beside the board.
fn draw_progress(underway: Res<ReadingJob>, mut dock: Dock) {
    let Some(job) = &underway.0 else { return };
    let card = dock.card([text(phrase!("screenshot-reading"), TextStyle::Body), meter(job.progress())]);
    dock.show(card, [button(phrase!("cancel"), StopReading).key(Hotkey::ESCAPE)]);
}
