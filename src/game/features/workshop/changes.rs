//! Works out what the artist's last edit changed, so that it can be pointed out.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::sprites::ThemeSprite;
use crate::game::assets::{Ink, Palette, Picture, SourceFile, Theme};
use crate::game::board::Current;
use crate::game::runtime::{Announce, Phase};
use crate::game::ui::MovedOn;
use crate::locale::{Phrase, phrase};
use crate::rules::Tiling;

/// Tiles are compared at this many pixels a side, which is large enough for one changed pixel to show.
const COMPARED_SIDE: u32 = 64;
/// No more changed files than this are named, so that they fit the dock's card. Chosen by eye.
const MOST_NAMED: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, compare.in_set(Phase::Arrange));
}

/// The state of the workshop: the theme as it was last seen, and what differed from the time before.
#[derive(Component, Default)]
pub(super) struct Changes {
    seen: Option<Snapshot>,
    pub latest: Difference,
}

/// What is kept of a theme, to compare it with after an edit.
struct Snapshot {
    name: String,
    files: Vec<SourceFile>,
    /// In the order of [`ThemeSprite::ALL`]. A mark that the theme has no sprite for is `None`.
    sprites: Vec<Option<Picture>>,
    palette: Palette,
    remarks: Vec<Phrase>,
}

impl Snapshot {
    fn of(theme: &Theme) -> Self {
        Self {
            name: theme.name.clone(),
            files: theme.files.clone(),
            sprites: ThemeSprite::ALL.map(|sprite| still_picture(sprite, theme)).into(),
            palette: theme.palette.clone(),
            remarks: theme.remarks().cloned().collect(),
        }
    }
}

/// The picture of `sprite` in `theme`, without the board's colour, which is no part of it. It is `None` for a
/// mark that the theme has no picture of.
fn still_picture(sprite: ThemeSprite, theme: &Theme) -> Option<Picture> {
    let picture = match sprite {
        ThemeSprite::Tile(face) => theme.bare_sprite(face, Tiling::Square),
        ThemeSprite::Mark(mark) => theme.marks.get(&mark)?,
        ThemeSprite::Hex(ground) => theme.bare_sprite(ground.face(), Tiling::Hex),
    };
    Some(picture.resized(COMPARED_SIDE))
}

/// What one edit changed.
#[derive(Default)]
pub(super) struct Difference {
    /// The names of the files that were saved, added or deleted.
    pub files: BTreeSet<String>,
    pub sprites: Vec<ThemeSprite>,
    pub colours: Vec<Ink>,
}

impl Difference {
    fn between(old: &Snapshot, new: &Snapshot) -> Self {
        let gone = old.files.iter().filter(|file| !new.files.contains(file));
        let arrived = new.files.iter().filter(|file| !old.files.contains(file));
        let files: Vec<_> = gone.chain(arrived).collect();

        let mut sprites = Vec::new();
        for (index, sprite) in ThemeSprite::ALL.into_iter().enumerate() {
            // The file matters too, since an edit to a later frame leaves the first as it was.
            let has_new_file = files.iter().any(|file| file.has_stem(sprite.name()));
            if has_new_file || old.sprites.get(index) != new.sprites.get(index) {
                sprites.push(sprite);
            }
        }
        let mut names: BTreeSet<_> = files.iter().map(|file| file.name.clone()).collect();
        // The default theme's tiles are not among a theme's files, so an edit to one is known by its picture.
        if names.is_empty() {
            names.extend(sprites.iter().map(|sprite| format!("{}.png", sprite.name())));
        }
        let inks = Ink::KEYS.into_iter().map(|(ink, _)| ink);
        let colours = inks.filter(|&ink| old.palette.find(ink) != new.palette.find(ink)).collect();
        Self { files: names, sprites, colours }
    }

    /// A line that names the changed files, or `None` if there are none.
    pub fn summary(&self) -> Option<Phrase> {
        if self.files.is_empty() {
            return None;
        }
        let mut names: Vec<_> = self.files.iter().take(MOST_NAMED).map(String::as_str).collect();
        if self.files.len() > MOST_NAMED {
            names.push("…");
        }
        Some(phrase!("workshop-changed", files = names.join(", ")))
    }
}

/// Compares the theme with how it last was, whenever it has been read again. A screen reader is told what
/// changed, and of the first new problem.
fn compare(mut changes: Current<&mut Changes>, theme: Res<Theme>, mut commands: Commands) {
    let is_up_to_date = changes.seen.is_some() && !theme.is_changed();
    if is_up_to_date || !theme.is_ready() {
        return;
    }
    let new = Snapshot::of(&theme);
    let old = changes.seen.take().filter(|old| old.name == new.name);
    match &old {
        None => changes.latest = Difference::default(),
        Some(old) => {
            let difference = Difference::between(old, &new);
            // One save may have the theme read twice. The second reading must not erase the first's news.
            if let Some(summary) = difference.summary() {
                // This takes down old notices, which would hide the news in the dock.
                commands.trigger(MovedOn);
                commands.trigger(Announce(summary));
                changes.latest = difference;
            }
        }
    }
    let known = old.map(|old| old.remarks).unwrap_or_default();
    if let Some(remark) = new.remarks.iter().find(|remark| !known.contains(remark)) {
        commands.trigger(Announce(remark.clone()));
    }
    changes.seen = Some(new);
}
