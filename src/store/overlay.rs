//! A store that reads another's files, and keeps its own changes in memory.

use std::collections::BTreeMap;
use std::io;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use parking_lot::Mutex;

use super::{Guard, Storage, Store};

struct Overlay {
    under: Arc<dyn Storage>,
    /// `None` for a file that has been removed.
    changes: Mutex<BTreeMap<String, Option<Vec<u8>>>>,
}

impl Store {
    /// A store that reads this one's files, but keeps its own writes and removals in memory, so that nothing
    /// done to it reaches the disk.
    pub(super) fn overlay(&self) -> Self {
        let overlay = Self::new(Overlay { under: self.storage.clone(), changes: Mutex::default() });
        Self { is_overlay: true, slot: Mutex::new(self.slot_for_overlay()), ..overlay }
    }
}

impl Storage for Overlay {
    /// The file as it was last written or removed in memory, or else as the underlying storage has it.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        if let Some(changed) = self.changes.lock().get(name) {
            return Ok(changed.clone());
        }
        self.under.read(name)
    }

    fn folder(&self) -> Option<&Path> {
        self.under.folder()
    }

    /// Whether the file exists, going first by the changes in memory, and then by the underlying storage.
    fn contains(&self, name: &str) -> bool {
        if let Some(changed) = self.changes.lock().get(name) {
            return changed.is_some();
        }
        self.under.contains(name)
    }

    fn write(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        self.changes.lock().insert(name.into(), Some(contents.into()));
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.changes.lock().insert(name.into(), None);
        Ok(())
    }

    /// The names that the underlying storage has in `folder`, with the files written in memory added, and
    /// those removed in memory taken out.
    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let mut names = self.under.list(folder)?;
        let prefix = format!("{folder}/");
        for (name, contents) in self.changes.lock().iter() {
            if let Some(name) = name.strip_prefix(&prefix) {
                names.retain(|listed| listed != name);
                if contents.is_some() {
                    names.push(name.to_owned());
                }
            }
        }
        Ok(names)
    }

    fn lock(&self) -> io::Result<Guard> {
        Ok(Box::new(()))
    }

    fn claim(&self, _: u32) -> Option<Guard> {
        None
    }

    fn own_pages(&self) -> Range<u32> {
        self.under.own_pages()
    }
}
