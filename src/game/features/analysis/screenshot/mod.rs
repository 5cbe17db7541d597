//! Reading a screenshot onto the analysis board.

mod compare;
mod doubts;
mod framing;
mod kept;
mod other_board;

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

pub(super) use doubts::MarkDoubts;

use super::{Analyse, Drawing};
use crate::errand::{OpenPicture, OpenedPicture, PictureTask};
use crate::game::assets::{Picture, own_themes};
use crate::game::features::persistence::StorageQueue;
use crate::game::runtime::{Alarm, Announce, Done, Incoming, Job, JobCommands, Progress, platform};
use crate::game::ui::*;
use crate::game::view::labels;
use crate::locale::{Phrase, phrase};
use crate::screenshot::{Area, Placed, Reading};
use crate::store::InPicture;

/// How often the progress bar is redrawn.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);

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
    /// The bytes of a picture file that is no sprite, with the part of the picture to look in.
    Screenshot(Arc<[u8]>, Option<Area>),
}

/// Reads a picture on the grid that the player has placed.
#[derive(Event)]
struct ReadGrid(Arc<[u8]>, Placed);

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
    /// The bytes of its file, which is decoded again whenever another board is looked for in it.
    file: Arc<[u8]>,
    /// In pixels.
    size: UVec2,
    texture: Handle<Image>,
    /// The board that was found in it, or why none was.
    reading: Result<Reading, Phrase>,
    /// Whether this is a straightened copy of the player's picture, made to fit a grid that they placed.
    is_straightened: bool,
}

impl Screenshot {
    fn size(&self) -> Vec2 {
        self.size.as_vec2()
    }
}

/// What a job has made of a picture.
enum Outcome {
    ScreenshotWithoutTexture(Box<ScreenshotWithoutTexture>),
    ForATheme(Incoming),
}

/// A [`Screenshot`] whose texture is yet to be added to the assets, which a job cannot do.
struct ScreenshotWithoutTexture {
    file: Arc<[u8]>,
    size: UVec2,
    texture: Image,
    reading: Result<Reading, Phrase>,
    is_straightened: bool,
}

impl ScreenshotWithoutTexture {
    /// Decodes the picture in `file`, and does `task` on it. It fails if the file cannot be decoded.
    async fn open(file: Arc<[u8]>, task: PictureTask, progress: Progress) -> Result<Self, Phrase> {
        let errand = OpenPicture::new(task, &file);
        let OpenedPicture { size, texture_size, texture, png, reading } =
            platform::run_errand(errand, &file, move |share| progress.set(share)).await?;
        Ok(Self {
            file: png.map_or(file, Arc::from),
            size: size.into(),
            texture: Picture::texture(texture_size.into(), texture),
            reading: reading.unwrap_or(Err(phrase!("screenshot-no-grid"))),
            is_straightened: matches!(task, PictureTask::ReadGrid(_)),
        })
    }

    fn with_texture_added(self, images: &mut Assets<Image>) -> Screenshot {
        let Self { file, size, texture, reading, is_straightened } = self;
        Screenshot { file, size, texture: images.add(texture), reading, is_straightened }
    }

    /// Finding a grid is not enough, since a theme's background may have a pattern of squares. Numbers are
    /// what mark a real board.
    fn has_numbers(&self) -> bool {
        let Ok(reading) = &self.reading else { return false };
        reading.position.cells().iter().any(|seen| seen.number().is_some())
    }
}

/// The work of a job that does `task` on the screenshot in `file`.
async fn read_screenshot(file: Arc<[u8]>, task: PictureTask, progress: Progress) -> Result<Outcome, Phrase> {
    let screenshot = ScreenshotWithoutTexture::open(file, task, progress).await?;
    Ok(Outcome::ScreenshotWithoutTexture(Box::new(screenshot)))
}

/// The work of a job that searches a dropped picture for a board. The picture is for a theme instead if no
/// numbered tile is found, and its name or size suits a theme.
async fn read_dropped(dropped: Incoming, progress: Progress) -> Result<Outcome, Phrase> {
    let searched = match own_themes::contents(dropped.clone()) {
        Ok(bytes) => ScreenshotWithoutTexture::open(bytes.into(), PictureTask::Search(None), progress).await,
        Err(cause) => Err(phrase!("screenshot-refused", cause = cause)),
    };
    let is_for_a_theme = match &searched {
        Ok(picture) => !picture.has_numbers() && own_themes::may_be_sprite(&dropped, picture.size),
        // Its size is unknown. At one pixel, only its name can make it a sprite.
        Err(_) => own_themes::may_be_sprite(&dropped, UVec2::ONE),
    };
    if is_for_a_theme {
        return Ok(Outcome::ForATheme(dropped));
    }
    Ok(Outcome::ScreenshotWithoutTexture(Box::new(searched?)))
}

/// Starts a background job that searches a picture for a board.
fn begin(source: On<ReadPicture>, mut underway: ResMut<ReadingJob>, mut commands: Commands) {
    let job = match source.event().clone() {
        ReadPicture::File(dropped) => commands.job(move |progress| read_dropped(dropped, progress)),
        ReadPicture::Screenshot(file, part) => {
            commands.job(move |progress| read_screenshot(file, PictureTask::Search(part), progress))
        }
    };
    underway.0 = Some(job.observe(finish));
}

/// Starts a background job that reads a screenshot's tiles on the grid that the player has placed by hand,
/// straightening the picture to fit it.
fn begin_on_grid(wanted: On<ReadGrid>, mut underway: ResMut<ReadingJob>, mut commands: Commands) {
    let file = wanted.0.clone();
    let task = PictureTask::ReadGrid(wanted.1);
    underway.0 = Some(commands.job(move |progress| read_screenshot(file, task, progress)).observe(finish));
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
            let screenshot = searched.with_texture_added(&mut images);
            let file = screenshot.file.clone();
            let reading = screenshot.reading.clone();
            commands.insert_resource(screenshot);
            match reading {
                Ok(reading) => analyse(file, reading, &storage, &mut commands),
                Err(_) => commands.trigger(Show(framing::FRAMING)),
            }
        }
    }
}

/// Opens the analysis board on `reading`, the board that was read from a screenshot, and saves the
/// screenshot's `file`. The screen reader is told the board's size, and whether the picture has a second
/// board.
fn analyse(file: Arc<[u8]>, reading: Reading, storage: &StorageQueue, commands: &mut Commands) {
    let id = kept::keep(file, reading.clone(), storage);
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
fn draw_progress(underway: Res<ReadingJob>, mut alarm: ResMut<Alarm>, mut dock: Dock) {
    let Some(job) = &underway.0 else { return };
    alarm.within(PROGRESS_INTERVAL);
    let card = dock.card([text(phrase!("screenshot-reading"), TextStyle::Body), meter(job.progress())]);
    dock.show(card, [button(phrase!("cancel"), StopReading).key(Hotkey::ESCAPE)]);
}
