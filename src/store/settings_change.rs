//! Saves only the settings that changed, so that an import or another running copy keeps its own.

use super::{Settings, Store};
use crate::locale::Phrase;

fn table(settings: &Settings) -> toml::Table {
    toml::Table::try_from(settings).expect("settings hold only what TOML can")
}

impl Store {
    /// Writes the keys that differ between `before` and `after` over what is stored now. Every other stored
    /// setting stays as it is, since another running copy of the game may have changed it.
    pub fn save_settings_change(&self, before: &Settings, after: &Settings) -> Result<(), Phrase> {
        let _lock = self.lock()?;
        let before = table(before);
        let after = table(after);
        let mut stored = table(&self.stored_settings()?);
        for key in before.keys().chain(after.keys()).filter(|&key| before.get(key) != after.get(key)) {
            match after.get(key) {
                Some(value) => stored.insert(key.clone(), value.clone()),
                None => stored.remove(key),
            };
        }
        self.save_settings(&stored.try_into().expect("every value came from valid settings"))
    }
}
