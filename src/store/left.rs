//! Unfinished games that left the board: the last one of each kind, a file each.
//!
//! A file's name gives its order, its game and its kind, so that leaving a game reads no other.

use std::collections::HashSet;

use super::Store;
use crate::formats::lines::Heading;
use crate::formats::saved::{self, GameKind, SavedGame};
use crate::locale::Phrase;

/// The most games that are kept.
pub(crate) const MOST_LEFT: usize = 20;
pub(super) const FOLDER: &str = "left";

/// What a file's name says. Later games sort after earlier ones.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Label {
    order: u64,
    id: u64,
    kind: String,
}

impl Label {
    fn new(order: u64, game: &SavedGame) -> Self {
        let kind = match game.kind() {
            GameKind::Dealt { size, mines, mode } => format!("{size}x{mines}-{mode}"),
            GameKind::Daily => "daily".into(),
            GameKind::Given => "given".into(),
        };
        Self { order, id: game.about.id, kind }
    }

    fn parse(name: &str) -> Option<Self> {
        let (order, rest) = name.strip_suffix(".msr")?.split_once('-')?;
        let (id, kind) = rest.split_once('-')?;
        let label =
            Self { order: order.parse().ok()?, id: u64::from_str_radix(id, 16).ok()?, kind: kind.into() };
        (label.file_name() == format!("{FOLDER}/{name}")).then_some(label)
    }

    fn file_name(&self) -> String {
        format!("{FOLDER}/{:06}-{:016x}-{}.msr", self.order, self.id, self.kind)
    }
}

/// Splits labels, latest first, into those that count and those that a later game has displaced.
fn sort_out(labels: Vec<Label>) -> (Vec<Label>, Vec<Label>) {
    let (mut kinds, mut ids) = (HashSet::new(), HashSet::new());
    labels.into_iter().partition(|label| {
        kinds.len() < MOST_LEFT && ids.insert(label.id) && kinds.insert(label.kind.clone())
    })
}

impl Store {
    /// Keeps a game that has left the board, in place of the last one of its kind.
    pub fn leave(&self, game: &SavedGame) -> Result<(), Phrase> {
        self.leave_sparing(game, &[])
    }

    /// The same, but the files of the games with these ids stay, since they are yet to be saved elsewhere.
    pub fn leave_sparing(&self, game: &SavedGame, spared: &[u64]) -> Result<(), Phrase> {
        let _alone = self.lock()?;
        let mut labels = self.labels()?;
        let label = Label::new(labels.first().map_or(1, |latest| latest.order.saturating_add(1)), game);
        self.write(&label.file_name(), game.write())?;
        labels.retain(|other| *other != label);
        labels.insert(0, label);
        // The game is safe now. A displaced one that cannot be removed is never listed.
        let displaced = sort_out(labels).1.into_iter().filter(|label| !spared.contains(&label.id));
        displaced.for_each(|label| _ = self.remove_left(&label));
        Ok(())
    }

    /// The games that were left, latest first. One that cannot be read is passed over, with a warning.
    pub fn left_games(&self) -> Vec<SavedGame> {
        let labels = self.labels().map_err(|warning| self.warn(warning)).unwrap_or_default();
        let load =
            |label: &Label| self.load_game(&label.file_name()).map_err(|warning| self.warn(warning)).ok()?;
        sort_out(labels).0.iter().filter_map(load).collect()
    }

    /// Drops a game from those that were left, once it is safe elsewhere or no longer wanted.
    pub fn forget_left(&self, id: u64) -> Result<(), Phrase> {
        let _alone = self.lock()?;
        // Oldest first, so that a crash cannot bring back an earlier state of the game.
        self.labels()?
            .iter()
            .rev()
            .filter(|label| label.id == id)
            .try_for_each(|label| self.remove_left(label))
    }

    /// Latest first.
    fn labels(&self) -> Result<Vec<Label>, Phrase> {
        let mut labels: Vec<_> = self.list(FOLDER)?.iter().filter_map(|name| Label::parse(name)).collect();
        labels.sort_by(|a, b| b.cmp(a));
        Ok(labels)
    }

    fn remove_left(&self, label: &Label) -> Result<(), Phrase> {
        let name = label.file_name();
        match self.read(&name)? {
            Some(file) if saved::KIND.check(&file) != Heading::Newer => self.remove(&name),
            _ => Ok(()),
        }
    }
}
