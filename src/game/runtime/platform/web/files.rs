//! Browser storage, uploads, downloads and the clipboard.

use std::io::{self, ErrorKind, Write};

use bevy::prelude::*;
use wasm_bindgen::prelude::{Closure, wasm_bindgen};

use super::{host, post};
use crate::formats::FormatError;
use crate::game::runtime::{Incoming, Mailbox, Notice};
use crate::locale::phrase;
use crate::store::{Guard, Settings, Storage};

pub(super) struct BrowserStorage;

impl Storage for BrowserStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(host::read(name).map(String::into_bytes))
    }

    fn lend_replays(&self, prefix: &str, then: Box<dyn FnOnce()>) {
        host::lend_replays(prefix, Closure::once_into_js(then));
    }

    fn write(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        if host::write(name, &String::from_utf8_lossy(contents)) {
            Ok(())
        } else {
            Err(ErrorKind::StorageFull.into())
        }
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        host::remove(name);
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        Ok(host::list(folder))
    }

    /// A page cannot wait, so each tab adds to history pages of its own and needs no lock.
    fn lock(&self) -> io::Result<Guard> {
        Ok(Box::new(()))
    }

    fn claim(&self, slot: u32) -> Option<Guard> {
        (slot == host::slot()).then(|| Box::new(()) as Guard)
    }

    fn own_pages(&self) -> std::ops::Range<u32> {
        let first = host::slot() * 10_000 + 1;
        first..first + 10_000
    }
}

pub(crate) fn choose_file(_: &mut World) {
    host::choose_file();
}

pub(crate) fn save_file(
    mailbox: Mailbox,
    _: Option<std::sync::Arc<crate::store::Store>>,
    name: String,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) {
    let mut bytes = Vec::new();
    match write(&mut bytes) {
        Ok(()) => host::download(&name, &bytes),
        Err(error) => mailbox.post(Notice::Problem(FormatError::from(error).in_file(&name))),
    }
}

pub(crate) fn copy(_: &mut World, text: &str) {
    host::copy(text);
}

/// A prompt works on every browser, and brings up a phone's keyboard.
pub(crate) fn paste(world: &mut World, prompt: &str) {
    if let Some(text) = host::prompt(prompt) {
        world.trigger(Incoming::Pasted(text));
    }
}

pub(crate) fn web_address(_: &Settings) -> Option<String> {
    Some(host::address())
}

/// Hands the game a file that was chosen or dropped. Without `bytes`, it was too large for a page.
#[wasm_bindgen(js_name = openFile)]
pub fn open_file(name: String, bytes: Option<Vec<u8>>) {
    match bytes {
        Some(bytes) => post(Incoming::File { name, bytes: bytes.into() }),
        None => {
            post(Notice::Problem(FormatError::from(phrase!("file-too-large-for-browser")).in_file(&name)))
        }
    }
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

/// Tells the game that a replay, which is stored in the background, could not be.
#[wasm_bindgen(js_name = storageFull)]
pub fn storage_full() {
    post(Notice::Problem(phrase!("store-not-saved", cause = phrase!("file-disk-full"))));
}
