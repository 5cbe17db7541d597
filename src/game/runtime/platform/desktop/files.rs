//! File dialogs and the clipboard.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy::tasks::IoTaskPool;
use image::ExtendedColorType;
use image::codecs::bmp::BmpEncoder;
use rfd::AsyncFileDialog;

use crate::game::runtime::{FileSaved, Incoming, Mailbox, Notice};
use crate::locale::{Phrase, phrase};
use crate::store::{Parcel, Settings};

pub(crate) fn choose_file(world: &mut World) {
    let mailbox = world.resource::<Mailbox>().clone();
    if !mailbox.has_window() {
        return;
    }
    let dialog = AsyncFileDialog::new().pick_file();
    let answer = async move {
        match dialog.await {
            Some(file) => mailbox.post(Incoming::Path(file.path().into())),
            // `rfd` reports a dialog that failed as one that was cancelled.
            None => mailbox.post(Notice::Lasting(phrase!("no-file-chosen"))),
        }
    };
    IoTaskPool::get().spawn(answer).detach();
}

/// Asks where, and saves there unless that is inside `data`.
pub(crate) fn save_file(mailbox: Mailbox, data: Option<PathBuf>, name: String, parcel: Parcel) {
    let dialog = mailbox.has_window().then(|| AsyncFileDialog::new().set_file_name(&name).save_file());
    let Some(dialog) = dialog else { return mailbox.post(FileSaved::Nowhere(name, parcel)) };
    let answer = async move {
        match dialog.await {
            Some(file) => save_at(file.path(), data.as_deref(), &parcel, &mailbox),
            None => mailbox.post(FileSaved::Nowhere(name, parcel)),
        }
    };
    IoTaskPool::get().spawn(answer).detach();
}

/// For a desktop whose dialogs do not work. One with no downloads folder gets it in the home folder.
pub(crate) fn save_in_downloads(mailbox: Mailbox, data: Option<PathBuf>, name: String, parcel: Parcel) {
    let folders = directories::UserDirs::new();
    let usual = folders.as_ref().map(|folders| folders.download_dir().unwrap_or(folders.home_dir()));
    let folder = if mailbox.has_window() { usual } else { data.as_deref() };
    let path = folder.map_or_else(std::env::temp_dir, Path::to_owned).join(name);
    IoTaskPool::get().spawn(async move { save_at(&path, data.as_deref(), &parcel, &mailbox) }).detach();
}

fn save_at(path: &Path, data: Option<&Path>, parcel: &Parcel, mailbox: &Mailbox) {
    match parcel.save(path, data.as_slice()) {
        Ok((path, packed)) => mailbox.post(FileSaved::As(path.to_string_lossy().into(), packed)),
        Err(problem) => mailbox.post(Notice::Problem(problem)),
    }
}

/// It is kept, because on X11 what was copied lasts only as long as this does.
#[derive(Resource)]
struct SystemClipboard(Option<arboard::Clipboard>);

fn clipboard(world: &mut World) -> Option<&mut arboard::Clipboard> {
    world
        .get_resource_or_insert_with(|| SystemClipboard(arboard::Clipboard::new().ok()))
        .into_inner()
        .0
        .as_mut()
}

/// A run with no window leaves the desktop's clipboard alone.
#[derive(Resource, Default)]
pub(crate) struct PrivateClipboard(pub String);

pub(crate) fn copy(world: &mut World, text: &str) {
    let copied = if world.resource::<Mailbox>().has_window() {
        clipboard(world).is_some_and(|clipboard| clipboard.set_text(text).is_ok())
    } else {
        world.insert_resource(PrivateClipboard(text.into()));
        true
    };
    world.trigger(if copied {
        Notice::News(phrase!("copied"))
    } else {
        Notice::Problem(phrase!("not-copied", text = text))
    });
}

pub(crate) fn paste(world: &mut World, _labels: [String; 3]) {
    let pasted = if world.resource::<Mailbox>().has_window() {
        clipboard(world).map_or(Ok(vec![Incoming::Pasted(String::new())]), contents)
    } else {
        let text = world.get_resource::<PrivateClipboard>().map(|clipboard| clipboard.0.clone());
        Ok(vec![Incoming::Pasted(text.unwrap_or_default())])
    };
    match pasted {
        Ok(all) => {
            for incoming in all {
                world.trigger(incoming);
            }
        }
        Err(problem) => world.trigger(Notice::Problem(problem)),
    }
}

/// Copied files come with their names as text, and a browser's picture with its address.
fn contents(clipboard: &mut arboard::Clipboard) -> Result<Vec<Incoming>, Phrase> {
    let files = clipboard.get().file_list().unwrap_or_default();
    if !files.is_empty() {
        return Ok(files.into_iter().map(Incoming::Path).collect());
    }
    let text = clipboard.get_text().unwrap_or_default();
    // A spreadsheet copies a picture of the cells along with their lines of text.
    if text.trim().contains('\n') {
        return Ok(vec![Incoming::Pasted(text)]);
    }
    match clipboard.get_image() {
        Err(arboard::Error::ConversionFailure) if text.is_empty() => Err(phrase!("paste-bad-picture")),
        picture => Ok(vec![picture.ok().and_then(as_file).unwrap_or(Incoming::Pasted(text))]),
    }
}

/// A pasted picture goes the way of a dropped one. BMP takes no time to write.
fn as_file(picture: arboard::ImageData) -> Option<Incoming> {
    let (width, height, mut bytes) = (picture.width as u32, picture.height as u32, Vec::new());
    BmpEncoder::new(&mut bytes).encode(&picture.bytes, width, height, ExtendedColorType::Rgba8).ok()?;
    Some(Incoming::File { name: "clipboard.bmp".into(), bytes: bytes.into() })
}

/// Where links point: the player's setting, else where this build's web version was published.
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
