//! File dialogs and the clipboard.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy::tasks::IoTaskPool;
use image::ExtendedColorType;
use image::codecs::bmp::BmpEncoder;
use rfd::AsyncFileDialog;

use crate::game::runtime::{FileSaved, Incoming, Mailbox, Notice, PictureChosen};
use crate::locale::{Phrase, phrase};
use crate::store::{ExportFile, Settings};

/// Opens a file dialog. The file that the player picks arrives later as [`Incoming`].
pub(crate) fn choose_file(world: &mut World) {
    pick_file(world, |mailbox, file| mailbox.post(file), phrase!("no-file-chosen"));
}

/// Opens a file dialog. The file that the player picks arrives later as [`PictureChosen`].
pub(crate) fn choose_picture(world: &mut World) {
    pick_file(world, |mailbox, file| mailbox.post(PictureChosen(file)), phrase!("no-picture-chosen"));
}

/// Opens a file dialog, and has `deliver` post the file that the player picks. If there is none, the player
/// is told `other_ways`.
fn pick_file(world: &mut World, deliver: fn(&Mailbox, Incoming), other_ways: Phrase) {
    // The mailbox carries events from another thread into the game.
    let mailbox = world.resource::<Mailbox>().clone();
    // A run with no window, such as a test, opens no dialogs.
    if !mailbox.has_window() {
        return;
    }
    let dialog = AsyncFileDialog::new().pick_file();
    let answer = async move {
        match dialog.await {
            Some(file) => deliver(&mailbox, Incoming::Path(file.path().into())),
            // `rfd` reports a dialog that failed as one that was cancelled.
            None => mailbox.post(Notice::Lasting(other_ways)),
        }
    };
    IoTaskPool::get().spawn(answer).detach();
}

/// Asks the player where to save `export` (a board, a replay or a backup), suggesting `name`, and saves it
/// there unless that is inside the game's `data` folder. If no place is chosen, it posts
/// [`FileSaved::Nowhere`].
pub(crate) fn save_file(mailbox: Mailbox, data: Option<PathBuf>, name: String, export: ExportFile) {
    // A run with no window, such as a test, opens no dialogs.
    if !mailbox.has_window() {
        mailbox.post(FileSaved::Nowhere(name, export));
        return;
    }
    let dialog = AsyncFileDialog::new().set_file_name(&name).save_file();
    // The dialog is awaited in the background, and `mailbox` carries the outcome to the game as an event.
    let answer = async move {
        match dialog.await {
            Some(file) => save_at(file.path(), data.as_deref(), &export, &mailbox),
            None => mailbox.post(FileSaved::Nowhere(name, export)),
        }
    };
    IoTaskPool::get().spawn(answer).detach();
}

/// Saves `export` (a board, a replay or a backup) without asking where, for a desktop whose file dialogs do
/// not work. It goes in the downloads folder, or else the home folder, or else the temporary folder.
pub(crate) fn save_in_downloads(mailbox: Mailbox, data: Option<PathBuf>, name: String, export: ExportFile) {
    let folders = directories::UserDirs::new();
    let usual = folders.as_ref().map(|folders| folders.download_dir().unwrap_or(folders.home_dir()));
    // A run with no window, such as a test, stays out of the user's folders and uses the game's `data` one.
    let folder = if mailbox.has_window() { usual } else { data.as_deref() };
    let path = folder.map_or_else(std::env::temp_dir, Path::to_owned).join(name);
    IoTaskPool::get().spawn(async move { save_at(&path, data.as_deref(), &export, &mailbox) }).detach();
}

/// Writes `export` (a board, a replay or a backup) to `path`, unless that is inside the game's `data` folder,
/// and posts how that went.
fn save_at(path: &Path, data: Option<&Path>, export: &ExportFile, mailbox: &Mailbox) {
    match export.save(path, data.as_slice()) {
        Ok((path, packed)) => mailbox.post(FileSaved::As(path.to_string_lossy().into(), packed)),
        Err(problem) => mailbox.post(Notice::Problem(problem)),
    }
}

/// The desktop's clipboard, if it could be opened. It is kept open, because on X11 what was copied lasts only
/// as long as this does.
#[derive(Resource)]
struct SystemClipboard(Option<arboard::Clipboard>);

/// Returns the desktop's clipboard, opening it at the first use. Returns `None` if it could not be opened.
fn clipboard(world: &mut World) -> Option<&mut arboard::Clipboard> {
    world
        .get_resource_or_insert_with(|| SystemClipboard(arboard::Clipboard::new().ok()))
        .into_inner()
        .0
        .as_mut()
}

/// Stands in for the desktop's clipboard in a run with no window.
#[derive(Resource, Default)]
pub(crate) struct PrivateClipboard(pub String);

/// Puts `text` on the clipboard, and tells the player whether that worked.
pub(crate) fn copy(world: &mut World, text: &str) {
    let copied = if world.resource::<Mailbox>().has_window() {
        clipboard(world).is_some_and(|clipboard| clipboard.set_text(text).is_ok())
    } else {
        // A run with no window, such as a test, must leave the system's clipboard alone.
        world.insert_resource(PrivateClipboard(text.into()));
        true
    };
    if copied {
        world.trigger(Notice::News(phrase!("copied")));
    } else {
        world.trigger(Notice::Problem(phrase!("not-copied", text = text)));
    }
}

/// Pastes from the clipboard: triggers [`Incoming`] for each file, picture or text on it, or tells the player
/// why it could not be read. `_labels` is unused here, and is taken only to match the web version of this
/// function.
pub(crate) fn paste(world: &mut World, _labels: [String; 3]) {
    match read_clipboard(world) {
        Ok(all) => {
            for incoming in all {
                world.trigger(incoming);
            }
        }
        Err(problem) => world.trigger(Notice::Problem(problem)),
    }
}

/// Returns what is on the clipboard, or empty text if it cannot be opened. A run with no window, such as a
/// test, must leave the system's clipboard alone, so it reads the `PrivateClipboard` resource instead.
fn read_clipboard(world: &mut World) -> Result<Vec<Incoming>, Phrase> {
    if !world.resource::<Mailbox>().has_window() {
        let text = world.get_resource::<PrivateClipboard>().map(|clipboard| clipboard.0.clone());
        return Ok(vec![Incoming::Pasted(text.unwrap_or_default())]);
    }
    match clipboard(world) {
        Some(clipboard) => contents(clipboard),
        None => Ok(vec![Incoming::Pasted(String::new())]),
    }
}

/// Reads the clipboard, which can hold the same thing in several forms. It prefers files, then text of
/// several lines, then a picture, and then one line of text. One line comes last because a picture copied
/// from a browser also comes with its address as text.
fn contents(clipboard: &mut arboard::Clipboard) -> Result<Vec<Incoming>, Phrase> {
    let files = clipboard.get().file_list().unwrap_or_default();
    if !files.is_empty() {
        return Ok(files.into_iter().map(Incoming::Path).collect());
    }
    let text = clipboard.get_text().unwrap_or_default();
    // Several lines win over a picture, because cells copied from a spreadsheet come as both.
    if text.trim().contains('\n') {
        return Ok(vec![Incoming::Pasted(text)]);
    }
    match clipboard.get_image() {
        Err(arboard::Error::ConversionFailure) if text.is_empty() => Err(phrase!("paste-bad-picture")),
        picture => Ok(vec![picture.ok().and_then(as_file).unwrap_or(Incoming::Pasted(text))]),
    }
}

/// Makes a pasted picture into a file, so that it is handled like a dropped one. BMP is the quickest to
/// write.
fn as_file(picture: arboard::ImageData) -> Option<Incoming> {
    let width = picture.width as u32;
    let height = picture.height as u32;
    let mut bytes = Vec::new();
    BmpEncoder::new(&mut bytes).encode(&picture.bytes, width, height, ExtendedColorType::Rgba8).ok()?;
    Some(Incoming::File { name: "clipboard.bmp".into(), bytes: bytes.into() })
}

/// The address that shared links point to: the player's setting, or else where this build's web version was
/// published.
pub(crate) fn web_address(settings: &Settings) -> Option<String> {
    let addresses = [settings.web_address.as_deref(), option_env!("MINESWEEPER_WEB_ADDRESS")];
    addresses.into_iter().flatten().map(str::trim).find(|address| !address.is_empty()).map(str::to_owned)
}

#[test]
fn an_empty_address_is_none() {
    let given = |address: &str| web_address(&Settings { web_address: Some(address.into()), ..default() });
    assert_eq!(given(" "), web_address(&Settings::default()));
    assert_eq!(given("https://example.org/").as_deref(), Some("https://example.org/"));
}
