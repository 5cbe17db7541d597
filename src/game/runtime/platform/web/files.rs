//! Browser storage, uploads, downloads and the clipboard.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use bevy::prelude::*;
use wasm_bindgen::prelude::{Closure, wasm_bindgen};

use super::{host, post};
use crate::formats::FormatError;
use crate::game::runtime::{DroppedAt, FileSaved, Incoming, Mailbox, MayBeEvicted, Notice, PictureChosen};
use crate::locale::phrase;
use crate::store::{ExportFile, Guard, Settings, Storage, THEMES_FOLDER};

/// How many history page numbers each tab has to itself, so that two tabs never write the same page.
const PAGES_FOR_A_TAB: u32 = 10_000;

pub(super) struct BrowserStorage;

/// This tab's hold on a save slot, which ends when it is dropped.
struct Claim(u32);

impl Drop for Claim {
    fn drop(&mut self) {
        host::release(self.0);
    }
}

/// Whether `name` is in the themes folder. Themes are not text, so the page stores them apart from the rest.
fn is_of_a_theme(name: &str) -> bool {
    name.split('/').next() == Some(THEMES_FOLDER)
}

/// The names of the files and folders directly inside `folder`, which is in the themes folder.
fn list_of_themes(folder: &str) -> Vec<String> {
    let inside =
        |file: &String| Some(file.strip_prefix(folder)?.strip_prefix('/')?.split('/').next()?.to_owned());
    let names: BTreeSet<_> = host::kept_files().iter().filter_map(inside).collect();
    names.into_iter().collect()
}

impl Storage for BrowserStorage {
    /// Reads a stored file from the page. A theme's files are kept as bytes, and all others as text.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        if is_of_a_theme(name) {
            return Ok(host::kept_file(name));
        }
        Ok(host::read(name).map(String::into_bytes))
    }

    fn with_replays_loaded(&self, prefix: &str, then: Box<dyn FnOnce()>) {
        host::with_replays_loaded(prefix, Closure::once_into_js(then));
    }

    /// Has the page store a file. A theme's files are kept as bytes, and all others as text. If the page
    /// refuses a text, that is reported as full storage.
    fn write(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        if is_of_a_theme(name) {
            // The page writes it in the background, and tells the game if that fails.
            host::keep_file(name, Some(contents.to_vec()));
            return Ok(());
        }
        if host::write(name, contents) { Ok(()) } else { Err(ErrorKind::StorageFull.into()) }
    }

    /// Has the page delete a stored file. A theme's files are kept apart, and storing `None` deletes one.
    fn remove(&self, name: &str) -> io::Result<()> {
        if is_of_a_theme(name) {
            host::keep_file(name, None);
        } else {
            host::remove(name);
        }
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        Ok(if is_of_a_theme(folder) { list_of_themes(folder) } else { host::list(folder) })
    }

    /// A page cannot wait, so each tab adds to history pages of its own and needs no lock.
    fn lock(&self) -> io::Result<Guard> {
        Ok(Box::new(()))
    }

    fn claim(&self, slot: u32) -> Option<Guard> {
        if host::claim(slot) { Some(Box::new(Claim(slot))) } else { None }
    }

    fn assigned_slot(&self) -> Option<u32> {
        Some(host::slot())
    }

    fn own_pages(&self) -> std::ops::Range<u32> {
        let first = host::slot() * PAGES_FOR_A_TAB + 1;
        first..first + PAGES_FOR_A_TAB
    }
}

pub(crate) fn choose_file(_: &mut World) {
    host::choose_file();
}

pub(crate) fn choose_picture(_: &mut World) {
    host::choose_picture();
}

/// Hands `export` (a board, a replay or a backup) to the browser as a download called `name`, and posts how
/// that went.
pub(crate) fn save_file(mailbox: Mailbox, _: Option<PathBuf>, name: String, export: ExportFile) {
    let mut bytes = Vec::new();
    match export.write(&mut bytes) {
        Ok(packed) => {
            host::download(&name, &bytes);
            mailbox.post(FileSaved::As(name, packed));
        }
        Err(error) => mailbox.post(Notice::Problem(FormatError::from(error).in_file(&name))),
    }
}

pub(crate) use save_file as save_in_downloads;

pub(crate) fn copy(_: &mut World, text: &str) {
    host::copy(text);
}

/// Asks the page for the clipboard. The labels are for the box to paste into, which the page shows if the
/// browser refuses.
pub(crate) fn paste(_: &mut World, [title, open, close]: [String; 3]) {
    host::paste(&title, &open, &close);
}

pub(crate) fn web_address(_: &Settings) -> Option<String> {
    Some(host::address())
}

/// Hands the game a file that was chosen or dropped.
#[wasm_bindgen(js_name = openFile)]
pub fn open_file(name: String, bytes: Option<Vec<u8>>) {
    if let Some(file) = accept(name, bytes) {
        post(file);
    }
}

/// Hands the game a file that was dropped by itself, so far `across` and `down` the page, from 0 to 1.
#[wasm_bindgen(js_name = dropFile)]
pub fn drop_file(name: String, bytes: Option<Vec<u8>>, across: f32, down: f32) {
    if let Some(file) = accept(name, bytes) {
        post(DroppedAt { place: Vec2::new(across, down), file });
    }
}

/// Hands the game the file that was picked after [`choose_picture`].
#[wasm_bindgen(js_name = pictureChosen)]
pub fn picture_chosen(name: String, bytes: Option<Vec<u8>>) {
    if let Some(file) = accept(name, bytes) {
        post(PictureChosen(file));
    }
}

/// A file from the page. Without `bytes` it was too large to read, and the player is told so.
fn accept(name: String, bytes: Option<Vec<u8>>) -> Option<Incoming> {
    let Some(bytes) = bytes else {
        post(Notice::Problem(FormatError::from(phrase!("file-too-large-for-browser")).in_file(&name)));
        return None;
    };
    Some(Incoming::File { name, bytes: bytes.into() })
}

/// Hands the game text that was pasted into the page.
#[wasm_bindgen]
pub fn pasted(text: String) {
    post(Incoming::Pasted(text));
}

/// Tells the game that text has reached the clipboard.
#[wasm_bindgen]
pub fn copied() {
    post(Notice::News(phrase!("copied")));
}

/// Tells the game that the browser will not promise to keep the player's history.
#[wasm_bindgen(js_name = mayBeEvicted)]
pub fn may_be_evicted() {
    if let Some(mailbox) = super::MAILBOX.get() {
        mailbox.run(|world| world.insert_resource(MayBeEvicted));
    }
}

/// Tells the game that a theme's file could not be stored. The page stores those in the background.
#[wasm_bindgen(js_name = storageFull)]
pub fn storage_full() {
    post(Notice::Problem(phrase!("theme-not-made", cause = phrase!("file-disk-full"))));
}
