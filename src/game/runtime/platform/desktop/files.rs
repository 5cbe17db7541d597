//! File dialogs and the clipboard.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use bevy::clipboard::Clipboard;
use bevy::prelude::*;
use bevy::tasks::IoTaskPool;
use rfd::AsyncFileDialog;

use crate::formats::FormatError;
use crate::game::runtime::{Incoming, Mailbox, Notice};
use crate::locale::phrase;
use crate::store::{Settings, Store, is_in_data_folder, write_atomically};

/// `rfd` reports a desktop that has no dialogs as a dialog cancelled, sooner than anyone could.
const FASTER_THAN_A_PERSON: Duration = Duration::from_millis(400);

pub(crate) fn choose_file(world: &mut World) {
    let mailbox = world.resource::<Mailbox>().clone();
    if !mailbox.has_window() {
        return;
    }
    let began = Instant::now();
    let dialog = AsyncFileDialog::new().pick_file();
    let answer = async move {
        match dialog.await {
            Some(file) => mailbox.post(Incoming::Path(file.path().into())),
            None if began.elapsed() < FASTER_THAN_A_PERSON => {
                mailbox.post(Notice::Problem(phrase!("no-file-dialog")))
            }
            None => {}
        }
    };
    IoTaskPool::get().spawn(answer).detach();
}

/// With no dialog to ask where, the file goes to the downloads folder, or else the home folder.
pub(crate) fn save_file(
    mailbox: Mailbox,
    store: Option<Arc<Store>>,
    name: String,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()> + Send + 'static,
) {
    if !mailbox.has_window() {
        return;
    }
    let began = Instant::now();
    let dialog = AsyncFileDialog::new().set_file_name(&name).save_file();
    let answer = async move {
        let folders = directories::UserDirs::new();
        let usual = folders
            .as_ref()
            .map_or(Path::new("."), |folders| folders.download_dir().unwrap_or(folders.home_dir()));
        let path = match dialog.await {
            Some(file) => file.path().to_owned(),
            None if began.elapsed() < FASTER_THAN_A_PERSON => usual.join(name),
            None => return,
        };
        let shown = path.to_string_lossy();
        if store.as_ref().and_then(|store| store.folder()).is_some_and(|data| is_in_data_folder(&path, data))
        {
            return mailbox
                .post(Notice::Problem(FormatError::from(phrase!("write-inside-data")).in_file(&shown)));
        }
        mailbox.post(match write_atomically(&path, write) {
            Ok(()) => Notice::Lasting(phrase!("saved-as", file = &*shown)),
            Err(error) => Notice::Problem(FormatError::from(error).in_file(&shown)),
        });
    };
    IoTaskPool::get().spawn(answer).detach();
}

/// A run with no window leaves the desktop's clipboard alone.
#[derive(Resource, Default)]
pub(crate) struct PrivateClipboard(pub String);

pub(crate) fn copy(world: &mut World, text: &str) {
    let copied = if world.resource::<Mailbox>().has_window() {
        world.resource_mut::<Clipboard>().set_text(text).is_ok()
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

pub(crate) fn paste(world: &mut World, _prompt: &str) {
    let text = if world.resource::<Mailbox>().has_window() {
        world.resource_mut::<Clipboard>().fetch_text().poll_result().and_then(Result::ok)
    } else {
        world.get_resource::<PrivateClipboard>().map(|clipboard| clipboard.0.clone())
    };
    world.trigger(Incoming::Pasted(text.unwrap_or_default()));
}

/// Where links point: the player's setting, else where this build's web version was published.
pub(crate) fn web_address(settings: &Settings) -> Option<String> {
    settings.web_address.as_deref().or(option_env!("MINESWEEPER_WEB_ADDRESS")).map(str::to_owned)
}
