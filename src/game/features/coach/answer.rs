//! A question to the coach, and its answer as pages to turn.

use bevy::prelude::Event;

use crate::locale::{Phrase, phrase};
use crate::replay::Verdict;
use crate::rules::{Cell, InnerCell, MineOrSafe, Position, Side};
use crate::solver::{Doubt, Pattern};
use crate::telling::{self, Annotation, Audience, Illustration, Page};

/// Asks the coach something about the position on the board.
#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) enum Question {
    /// Which tile is safe?
    Hint,
    /// What is this tile, and why?
    Why(Cell),
    /// Why did the move on this tile get this verdict, and what was safe?
    Move(Cell, Verdict),
    /// What was wrong with a guess that was made while the board's marked start was still to be opened?
    MissedStart { guess: Cell, start: Cell },
}

impl Question {
    /// The tile that it is about, unless it asks for any safe one.
    pub(super) fn tile(&self) -> Option<Cell> {
        match *self {
            Self::Hint => None,
            Self::Why(cell) | Self::Move(cell, _) | Self::MissedStart { guess: cell, .. } => Some(cell),
        }
    }
}

/// A page, and what a screen reader says for it.
pub(super) struct SpokenPage {
    pub page: Page,
    /// The page's caption, with each tile named by its place.
    pub speech: Phrase,
}

#[derive(Default)]
pub(crate) struct Answer {
    pub(super) pages: Vec<SpokenPage>,
    /// The tile that the last page offers to open.
    pub open: Option<Cell>,
    /// The pattern of the last proof that it tells.
    pub pattern: Option<Pattern>,
    /// If the tile is to be opened in a game elsewhere, the numbers that it can show.
    pub can_show: Vec<u8>,
    /// What the player is asked to confirm about a screenshot, in place of a hint.
    pub doubt: Option<Doubt>,
    /// What to say in place of pages, if there is nothing to show.
    pub(super) remark: Option<Phrase>,
}

impl Answer {
    /// The tile that the answer offers to open, and then every other tile that its last page marks as proved
    /// safe. It is empty if the answer offers none.
    pub(super) fn tiles_to_open(&self) -> Vec<Cell> {
        let Some(first) = self.open else { return Vec::new() };
        let Some(last) = self.pages.last() else { return Vec::new() };
        let mut tiles = vec![first];
        for &(cell, annotation) in &last.page.picture.tiles {
            let is_proved_safe = annotation == Annotation::Proved(MineOrSafe::Safe);
            if is_proved_safe && cell != first {
                tiles.push(cell);
            }
        }
        tiles
    }

    /// Whether the tile to open is only the best guess.
    pub fn is_a_guess(&self) -> bool {
        self.open.is_some_and(|cell| self.last_page_shows(cell, Annotation::Guess))
    }

    fn last_page_shows(&self, cell: Cell, annotation: Annotation) -> bool {
        self.pages.last().is_some_and(|last| last.page.picture.tiles.contains(&(cell, annotation)))
    }

    /// Adds the pages that `write` makes. It is called twice, once for the screen and once for a screen
    /// reader, and each page keeps the second caption as its speech.
    pub(super) fn add_pages(&mut self, write: impl Fn(Audience) -> Vec<Page>) {
        for (page, spoken) in write(Audience::Screen).into_iter().zip(write(Audience::Speech)) {
            self.pages.push(SpokenPage { page, speech: spoken.caption });
        }
    }

    /// Adds a page that shows `caption` and marks one tile with `annotation`. A screen reader also hears
    /// where that tile is.
    pub(super) fn add_tile_page(
        &mut self,
        title: Option<Phrase>,
        caption: Phrase,
        cell: Cell,
        annotation: Annotation,
    ) {
        let speech = telling::join_sentences([caption.clone(), telling::place(cell)]);
        let page = Page { title, ..Page::untitled(caption, Illustration::marking(cell, annotation)) };
        self.pages.push(SpokenPage { page, speech });
    }

    /// Puts `sentence` before the caption of the page at `index`, if there is such a page.
    pub(super) fn introduce(&mut self, index: usize, sentence: Phrase) {
        let Some(SpokenPage { page, speech }) = self.pages.get_mut(index) else { return };
        for words in [&mut page.caption, speech] {
            *words = telling::join_sentences([sentence.clone(), words.clone()]);
        }
    }

    /// Outlines `cell` on every page, since a proof may begin far from the tile that it is about.
    pub(super) fn outline_throughout(&mut self, cell: Cell) {
        for spoken in &mut self.pages {
            let picture = &mut spoken.page.picture;
            if !picture.tiles.contains(&(cell, Annotation::Asked)) {
                picture.mark([cell], Annotation::Asked);
            }
        }
    }

    /// Adds a page that asks the player to confirm one thing that may have been misread from a screenshot:
    /// the number on a tile, or whether the board ends at one side. `read` is the position as it was read.
    pub(super) fn ask_to_confirm(&mut self, read: &Position, doubt: Doubt) {
        self.doubt = Some(doubt);
        let title = Some(phrase!("hint-one-question"));
        match doubt {
            Doubt::Shows(tile) => {
                let cell = read.with_margin(tile);
                let caption = phrase!("hint-is-this", number = read.get(cell).number().unwrap_or(0));
                self.add_tile_page(title, caption, cell, Annotation::Asked);
            }
            Doubt::Ends(side) => {
                let caption = phrase!("hint-does-it-end", side = side.id());
                let illustration =
                    Illustration { context: outermost_line(read, side), ..Illustration::default() };
                let page = Page { title, ..Page::untitled(caption.clone(), illustration) };
                self.pages.push(SpokenPage { page, speech: caption });
            }
        }
    }

    /// Makes sure that a hint's last page marks the tile that it offers to open, by adding a page if need be.
    /// A proof may end by marking a mine, and "open it" must never seem to mean that mine.
    ///
    /// If there is a `question` for the player, such as "Which number did it show?", a page is always added
    /// to ask it.
    pub(super) fn end_on_the_tile_to_open(&mut self, question: Option<Phrase>) {
        let Some(cell) = self.open else { return };
        if self.pages.is_empty() {
            return;
        }
        // The flag in `Proved` says whether the tile is a mine.
        let safe = Annotation::Proved(MineOrSafe::Safe);
        let mark_on_last_page =
            [safe, Annotation::Guess].into_iter().find(|&annotation| self.last_page_shows(cell, annotation));
        if let Some(question) = question {
            self.add_tile_page(None, question, cell, mark_on_last_page.unwrap_or(safe));
        } else if mark_on_last_page.is_none() {
            // The added page concludes that the tile is safe.
            let caption = phrase!(
                "tell-so",
                verdict = Audience::Screen.mines_or_safe_clause(&[cell], MineOrSafe::Safe)
            );
            self.add_tile_page(None, caption, cell, safe);
        }
    }
}

/// The cells of a position's outermost row or column at `side`. It ignores the margin, a border of
/// placeholder tiles that stand for the rest of a larger board.
fn outermost_line(position: &Position, side: Side) -> Vec<Cell> {
    let grid = position.inner();
    let is_outermost = |tile: &InnerCell| match side {
        Side::Left => tile.cropped().x == 0,
        Side::Top => tile.cropped().y == 0,
        Side::Right => tile.cropped().x + 1 == grid.width(),
        Side::Bottom => tile.cropped().y + 1 == grid.height(),
    };
    grid.cells().filter(is_outermost).map(|tile| position.with_margin(tile)).collect()
}
