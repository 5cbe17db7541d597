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
    /// The same data, to which anything can be done without reaching the disk.
    pub(super) fn overlay(&self) -> Self {
        let overlay = Self::new(Overlay { under: self.storage.clone(), changes: Mutex::default() });
        Self { is_overlay: true, slot: Mutex::new(self.borrowed_slot()), ..overlay }
    }
}

impl Storage for Overlay {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        if let Some(changed) = self.changes.lock().get(name) {
            return Ok(changed.clone());
        }
        self.under.read(name)
    }

    fn folder(&self) -> Option<&Path> {
        self.under.folder()
    }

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
