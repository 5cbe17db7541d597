//! Explains the solver's proofs to a person.
//!
//! An explanation is a list of [`Page`]s, each with a caption and an [`Illustration`] to draw on the board.
//! The window, the screen reader and the `analyze` command all get the same pages, each in its own
//! [`Audience`]. No caption says "left" or "above", since the board may be shown turned.

mod areas;
mod audience;
mod illustration;
mod inference;
mod step;

pub(crate) use audience::{Audience, place};
pub(crate) use illustration::{
    Annotation, Illustration, Letter, MineCount, OutlinedGroup, Ring, RingedNumber, TINTS,
    connected_components,
};

use crate::locale::{Phrase, chance, phrase};
use crate::rules::{Cell, Layout, MineOrSafe, Position, Seen};
use crate::solver::Pattern;
use crate::solver::hint::{Hint, HintStep, Reasoning};

/// How far from an undecided tile its two layouts are shown: its neighbours, the numbers beside those, and
/// the tiles that those numbers count.
const EXAMPLE_LAYOUT_RADIUS: i16 = 3;

/// One page of an explanation.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Page {
    pub title: Option<Phrase>,
    /// The pattern that the title names, if it names one.
    pub pattern: Option<Pattern>,
    pub caption: Phrase,
    pub picture: Illustration,
}

impl Page {
    pub fn untitled(caption: Phrase, picture: Illustration) -> Self {
        Self { title: None, pattern: None, caption, picture }
    }
}

/// Joins sentences into one caption. With no sentences, the caption is empty.
pub(crate) fn join_sentences(all: impl IntoIterator<Item = Phrase>) -> Phrase {
    all.into_iter()
        .reduce(|first, second| phrase!("sentences", first = first, second = second))
        .unwrap_or(phrase!("verbatim", text = ""))
}

impl HintStep {
    /// The whole step as English sentences, such as a terminal would print.
    ///
    /// `position` is the one that the hint was made for. Tiles are named `X,Y`, counted from 0 and
    /// without any margin.
    pub fn in_words(&self, position: &Position) -> String {
        let pages = step::pages(position, self, Audience::terminal(position));
        let mut sentences = Vec::new();
        // Any pattern harder than reading a single number is named first.
        if self.pattern > Some(Pattern::OneNumber)
            && let Some(name) = pages.first().and_then(|page| page.title.clone())
        {
            sentences.push(phrase!("tell-name", name = name));
        }
        sentences.extend(pages.into_iter().map(|page| page.caption));
        join_sentences(sentences).to_string()
    }
}

impl Illustration {
    /// Where each of its numbers and groups is, for a screen reader.
    pub(crate) fn places_in_words(&self, position: &Position) -> Vec<Phrase> {
        let voice = Audience::Speech;
        let numbers = self.numbers.iter().map(|&number| voice.refer_to_number(position, number));
        let groups =
            self.groups.iter().map(|group| voice.refer_to_group(position.grid(), group.letter, &group.cells));
        numbers.chain(groups).map(|name| phrase!("tell-name", name = name)).collect()
    }
}

/// The steps of `hint` that the player needs to be told, in order: the one that decides the hinted cell, and
/// those that it relies on. A step is left out if it only proves mines that the player has flagged.
fn steps_to_explain<'a>(position: &Position, hint: &'a Hint) -> Vec<&'a HintStep> {
    let mut needed = Vec::new();
    // Working back from the conclusion: the cells whose proofs are needed.
    let mut wanted = vec![hint.cell];
    for step in hint.steps.iter().rev() {
        if step.decided_cells().any(|cell| wanted.contains(&cell)) {
            wanted.extend(
                step.known_mines
                    .iter()
                    .filter(|&&mine| position.get(mine) != Seen::Flagged)
                    .chain(&step.known_safe),
            );
            needed.insert(0, step);
        }
    }
    needed
}

/// The pages that explain `hint`, each with a caption and marks to draw on the board. `audience` says whether
/// the captions are for the screen, a screen reader or a terminal.
///
/// Full numbers come first, and share one page. A number is full if its hidden neighbours must all be mines.
pub(crate) fn proof_pages(position: &Position, hint: &Hint, audience: Audience) -> Vec<Page> {
    let (full_numbers, others): (Vec<_>, Vec<_>) =
        steps_to_explain(position, hint).into_iter().partition(|step| is_full_number(step));
    let mut pages = match full_numbers[..] {
        [] => Vec::new(),
        [only] => step::pages(position, only, audience),
        _ => vec![full_numbers_page(&full_numbers, audience)],
    };
    for step in others {
        pages.extend(step::pages(position, step, audience));
    }
    pages
}

/// Whether the step is just a full number: one whose hidden neighbours must all be mines, with no need of an
/// earlier step.
fn is_full_number(step: &HintStep) -> bool {
    step.reasoning == Reasoning::OneNumber
        && step.safe.is_empty()
        && step.known_mines.is_empty()
        && step.known_safe.is_empty()
}

/// One page of explanation for several `steps` that are each a full number: one whose hidden neighbours must
/// all be mines. It boxes the numbers and marks the mines. Off screen, the caption lists their places.
fn full_numbers_page(steps: &[&HintStep], audience: Audience) -> Page {
    let clues: Vec<_> = steps.iter().map(|step| step.clues[0]).collect();
    let mut mines: Vec<_> = steps.iter().flat_map(|step| step.decided_cells()).collect();
    mines.sort_unstable();
    mines.dedup();
    let mut picture = with_boxes_round(&clues);
    picture.mark(mines.iter().copied(), Annotation::Proved(MineOrSafe::Mine));
    let verdict = audience.mines_or_safe_clause(&mines, MineOrSafe::Mine);
    let caption = match audience {
        Audience::Screen => phrase!("tell-each-full", verdict = verdict),
        _ => phrase!("tell-each-full-at", places = audience.list_coordinates(&clues), verdict = verdict),
    };
    Page { title: Some(Pattern::OneNumber.name()), pattern: Some(Pattern::OneNumber), caption, picture }
}

/// An illustration with a box round each of `numbers`.
fn with_boxes_round(numbers: &[Cell]) -> Illustration {
    let numbers =
        numbers.iter().map(|&cell| RingedNumber { cell, ring: Ring::Box, mines_needed: None }).collect();
    Illustration { numbers, ..Illustration::default() }
}

/// A gentle hint: one page that shows the player where to look, without giving the answer. It draws boxes
/// round the numbers that the proof in `hint` uses, and marks any `wrong_flags`.
///
/// `audience` says who the caption is for. For a screen reader or a terminal, it lists coordinates too.
pub(crate) fn where_to_look_page(
    position: &Position,
    hint: &Hint,
    wrong_flags: &[Cell],
    audience: Audience,
) -> Page {
    let mut steps = steps_to_explain(position, hint);
    let counts_mines_left = steps.last().is_some_and(|last| last.uses_mine_total);
    if counts_mines_left {
        // The proof ends by counting the mines left. Its earlier steps may cover the whole board, so only the
        // last step's numbers are boxed.
        steps.drain(..steps.len() - 1);
    }
    let mut clues: Vec<_> = steps.iter().rev().flat_map(|step| step.clues.iter().copied()).collect();
    clues.sort_by_key(|&cell| (position.grid().distance(cell, hint.cell), cell));
    clues.dedup();
    let look = match audience {
        _ if counts_mines_left => phrase!("hint-look-count"),
        Audience::Screen => phrase!("hint-look", count = clues.len()),
        _ => phrase!("hint-look-at", count = clues.len(), places = audience.list_coordinates(&clues)),
    };
    let mut sentences = vec![look];
    if !wrong_flags.is_empty() {
        sentences.push(match audience {
            Audience::Screen => phrase!("hint-wrong-flags", count = wrong_flags.len()),
            _ => phrase!("hint-wrong-flags-at", places = audience.list_coordinates(wrong_flags)),
        });
    }
    let mut picture = with_boxes_round(&clues);
    picture.mark(wrong_flags.iter().copied(), Annotation::WrongFlag);
    Page::untitled(join_sentences(sentences), picture)
}

/// The page of explanation for a tile that the solver could neither decide nor show to be a true guess. It
/// marks the tile, and gives `risk` as its chance of a mine.
pub(crate) fn unknown_tile_page(cell: Cell, risk: f64) -> Page {
    Page::untitled(
        phrase!("why-unknown", chance = chance(risk)),
        Illustration::marking(cell, Annotation::Asked),
    )
}

/// Two pages that show why nobody can know whether `cell` is a mine. Each draws one of `layouts` on the
/// hidden tiles nearby. Both layouts fit the numbers, and only the first has a mine on `cell`.
///
/// `risk` is the cell's chance of a mine. An `audience` other than the screen's also lists the mines in
/// words.
pub(crate) fn two_layouts_pages(
    position: &Position,
    cell: Cell,
    risk: f64,
    layouts: [&Layout; 2],
    audience: Audience,
) -> Vec<Page> {
    let title = Some(phrase!("why-undecided"));
    let numbers = frontier_numbers_near(position, cell);
    let is_shown = |&tile: &Cell| {
        let is_hidden = position.get(tile).is_hidden();
        is_hidden && (tile == cell || numbers.iter().any(|&number| position.grid().touches(number, tile)))
    };
    let tiles: Vec<_> = position.grid().within(cell, EXAMPLE_LAYOUT_RADIUS).filter(is_shown).collect();
    let captions = [phrase!("why-could-be-mine"), phrase!("why-could-be-clear", chance = chance(risk))];
    let mut pages = Vec::new();
    for (layout, caption) in layouts.into_iter().zip(captions) {
        let mut picture = Illustration { context: numbers.clone(), ..Illustration::default() };
        picture.tiles.extend(
            tiles
                .iter()
                .map(|&tile| (tile, Annotation::InExampleLayout(MineOrSafe::mine_if(layout.is_mine(tile))))),
        );
        picture.mark([cell], Annotation::Asked);
        let mines: Vec<_> = tiles.iter().copied().filter(|&tile| layout.is_mine(tile)).collect();
        let mut sentences = vec![caption];
        if audience != Audience::Screen && !mines.is_empty() {
            sentences.push(phrase!("say-layout", places = audience.list_coordinates(&mines)));
        }
        pages.push(Page { title: title.clone(), pattern: None, caption: join_sentences(sentences), picture });
    }
    pages
}

/// The open numbers near `cell` that still touch a hidden tile.
fn frontier_numbers_near(position: &Position, cell: Cell) -> Vec<Cell> {
    let is_frontier_number =
        |&near: &Cell| position.get(near).number().is_some() && position.hidden_around(near).next().is_some();
    position.grid().within(cell, EXAMPLE_LAYOUT_RADIUS - 1).filter(is_frontier_number).collect()
}

#[cfg(test)]
mod tests;
