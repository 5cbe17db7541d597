//! One level on the map: its picture, its number and its mark.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::GAP;
use super::problem::{self, ShowProblem};
use super::thumbnail::Thumbnails;
use crate::game::assets::{Ink, LevelFiles};
use crate::game::features::levels::{PlayLevel, names};
use crate::game::features::persistence::LevelProgress;
use crate::game::ui::*;
use crate::levels::{LevelId, LevelProblem, LogicLevel};
use crate::locale::{Phrase, phrase};
use crate::store::LevelMark;

// Sizes are in UI pixels. All of these were chosen by eye.
/// A thumbnail's side as a share of its card's width, and the most that it may be.
const THUMBNAIL_SHARE: f32 = 0.8;
const LARGEST_THUMBNAIL: f32 = 96.0;
const MARK_SIDE: f32 = 14.0;

/// What a level is called on the map, where there is little room: "3-07", or the name of its file.
pub(super) fn label(id: &LevelId) -> Phrase {
    match id {
        LevelId::Own(stem) => verbatim(stem),
        _ => verbatim(id),
    }
}

#[derive(SystemParam)]
pub(super) struct Cards<'w, 's> {
    files: Res<'w, LevelFiles>,
    progress: Res<'w, LevelProgress>,
    thumbnails: Thumbnails<'w, 's>,
}

impl Cards<'_, '_> {
    /// The cards of `levels`, `columns` to a row that is `width` UI pixels wide. That of `next` is outlined.
    pub fn rows(
        &mut self,
        levels: &[LevelId],
        next: Option<&LevelId>,
        columns: usize,
        width: f32,
    ) -> Element {
        let card_width = (width + GAP) / columns as f32 - GAP;
        let side = (card_width * THUMBNAIL_SHARE).min(LARGEST_THUMBNAIL).floor();
        let mut cards = Vec::new();
        for id in levels {
            let card = match self.files.get(id) {
                Some(Ok(level)) => playable(id, level, side, &self.progress, &mut self.thumbnails),
                Some(Err(problem)) => faulty(id, problem, side, &mut self.thumbnails),
                None => continue,
            };
            let card = if Some(id) == next { card.outline(Ink::Accent, 2.0) } else { card };
            cards.push(card.in_grid());
        }
        card_rows(columns, GAP, cards)
    }
}

/// The card of a level that can be played. Its mark is told by an icon as well as by colour.
fn playable(
    id: &LevelId,
    level: &LogicLevel,
    side: f32,
    progress: &LevelProgress,
    thumbnails: &mut Thumbnails,
) -> Element {
    let mark = progress.result(id).map(|result| result.mark);
    let is_half_done = progress.in_progress(id).is_some();

    let mut name = names::name(id);
    let mut icons = Vec::new();
    if let Some(mark) = mark {
        name = pair(name, names::mark_name(mark));
        icons.push(if mark == LevelMark::Perfect { Icon::Trophy } else { Icon::Check });
    }
    if is_half_done {
        name = pair(name, phrase!("level-map-half-done"));
        icons.push(Icon::Pencil);
    }

    let ink = match mark {
        Some(LevelMark::Perfect) => Ink::Surface,
        Some(LevelMark::Cleared) => Ink::Good,
        None => Ink::Accent,
    };
    let picture = thumbnails.of(id, level, side, ink);
    let caption_ink = if icons.is_empty() { Ink::Muted } else { ink };
    let card = frame(id, picture, side, &icons, caption_ink).does(PlayLevel(id.clone()), name);
    match mark {
        Some(LevelMark::Perfect) => card.fill(Ink::Good),
        Some(LevelMark::Cleared) => card.wash(Ink::Good),
        None if is_half_done => card.wash(Ink::Accent),
        None => card,
    }
}

/// The card of a level whose file has a `problem`. Pressing it shows what that is.
fn faulty(id: &LevelId, problem: &LevelProblem, side: f32, thumbnails: &mut Thumbnails) -> Element {
    let picture = match problem {
        LevelProblem::NeedsGuess { level, .. } => thumbnails.of(id, level, side, Ink::Bad),
        LevelProblem::Unreadable(_) => icon(Icon::Close).ink(Ink::Bad),
    };
    let name = pair(names::name(id), problem::summary(problem));
    let card = frame(id, picture, side, &[Icon::Info], Ink::Bad);
    card.wash(Ink::Bad).does(ShowProblem::InFile(id.clone()), name)
}

/// A card with `picture` in a square of `side` UI pixels, over the level's label and some `icons`, which are in
/// the theme's colour `ink`.
fn frame(id: &LevelId, picture: Element, side: f32, icons: &[Icon], ink: Ink) -> Element {
    let square = block().centred().style(|node| node.height = px(side)).with_children([picture]);
    let label = text(label(id), TextStyle::Caption).ink(ink).grow();
    let marks = icons.iter().map(|&symbol| icon(symbol).size(MARK_SIDE, MARK_SIDE));
    let caption = row(1.0, [label]).with_children(marks).ink(ink);
    column(1.0, [square, caption]).card().padded(5.0, 3.0).style(|node| node.padding.top = px(5))
}
