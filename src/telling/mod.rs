//! Tells a proof: each page is a picture for the board, and a caption. The window, the speech and
//! `analyze` all tell the same pages. No caption gives a direction, since the board may be shown turned.

mod areas;
mod illustration;
mod step;
mod voice;

pub(crate) use illustration::{
    Annotation, Count, Illustration, Letter, Outlined, Ring, Ringed, TINTS, pieces,
};
pub(crate) use voice::{Voice, place};

use crate::locale::{Phrase, chance, phrase};
use crate::rules::{Cell, Layout, Position, Seen};
use crate::solver::Pattern;
use crate::solver::hint::{Hint, HintStep, Reasoning};

/// How far from an undecided tile its two layouts are shown.
const LAYOUT_REACH: i16 = 3;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Page {
    pub title: Option<Phrase>,
    /// What the title names.
    pub pattern: Option<Pattern>,
    pub caption: Phrase,
    pub picture: Illustration,
}

impl Page {
    pub fn untitled(caption: Phrase, picture: Illustration) -> Self {
        Self { title: None, pattern: None, caption, picture }
    }
}

pub(crate) fn sentences(all: impl IntoIterator<Item = Phrase>) -> Phrase {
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
        let pages = step::pages(position, self, Voice::terminal(position));
        let mut told = Vec::new();
        if self.pattern > Some(Pattern::OneNumber)
            && let Some(name) = pages.first().and_then(|page| page.title.clone())
        {
            told.push(phrase!("tell-name", name = name));
        }
        told.extend(pages.into_iter().map(|page| page.caption));
        sentences(told).to_string()
    }
}

/// The steps that need telling: a mine that the player has flagged needs no proof.
fn steps_to_tell<'a>(position: &Position, hint: &'a Hint) -> Vec<&'a HintStep> {
    let (mut told, mut wanted) = (Vec::new(), vec![hint.cell]);
    for step in hint.steps.iter().rev() {
        if step.decides().any(|cell| wanted.contains(&cell)) {
            wanted.extend(
                step.uses.iter().filter(|&&mine| position.get(mine) != Seen::Flagged).chain(&step.cleared),
            );
            told.insert(0, step);
        }
    }
    told
}

pub(crate) fn proof(position: &Position, hint: &Hint, voice: Voice) -> Vec<Page> {
    let is_plain = |step: &&HintStep| {
        step.reasoning == Reasoning::OneNumber
            && step.safe.is_empty()
            && step.uses.is_empty()
            && step.cleared.is_empty()
    };
    let (plain, others): (Vec<_>, Vec<_>) = steps_to_tell(position, hint).into_iter().partition(is_plain);
    // These rest on nothing, and are all seen in the same way.
    let together = (plain.len() > 1).then(|| {
        let mut picture = Illustration::default();
        picture.numbers.extend(plain.iter().map(|step| Ringed {
            cell: step.clues[0],
            ring: Ring::Box,
            left: None,
        }));
        let mut mines: Vec<_> = plain.iter().flat_map(|step| step.decides()).collect();
        mines.sort_unstable();
        mines.dedup();
        picture.mark(mines.iter().copied(), Annotation::Proved(true));
        let caption = match voice {
            Voice::Screen => phrase!("tell-each-full", verdict = voice.verdict(&mines, true)),
            _ => phrase!(
                "tell-each-full-at",
                places = voice.places(&plain.iter().map(|step| step.clues[0]).collect::<Vec<_>>()),
                verdict = voice.verdict(&mines, true)
            ),
        };
        Page { title: Some(Pattern::OneNumber.name()), pattern: Some(Pattern::OneNumber), caption, picture }
    });
    let apart = plain.iter().filter(|_| together.is_none()).chain(&others);
    let apart: Vec<_> = apart.flat_map(|step| step::pages(position, step, voice)).collect();
    together.into_iter().chain(apart).collect()
}

/// Only points at the numbers, so that the player can still work it out.
pub(crate) fn pointer(position: &Position, hint: &Hint, wrong_flags: &[Cell], voice: Voice) -> Page {
    let mut steps = steps_to_tell(position, hint);
    let is_a_count = steps.last().is_some_and(|last| last.mine_count);
    // A count may rest on every mine on the board.
    steps.drain(..if is_a_count { steps.len() - 1 } else { 0 });
    let mut clues: Vec<_> = steps.iter().rev().flat_map(|step| step.clues.iter().copied()).collect();
    clues.sort_by_key(|&cell| (position.grid().distance(cell, hint.cell), cell));
    clues.dedup();
    let look = match voice {
        _ if is_a_count => phrase!("hint-look-count"),
        Voice::Screen => phrase!("hint-look", count = clues.len()),
        _ => phrase!("hint-look-at", count = clues.len(), places = voice.places(&clues)),
    };
    let wrong = (!wrong_flags.is_empty()).then(|| match voice {
        Voice::Screen => phrase!("hint-wrong-flags", count = wrong_flags.len()),
        _ => phrase!("hint-wrong-flags-at", places = voice.places(wrong_flags)),
    });
    let numbers = clues.into_iter().map(|cell| Ringed { cell, ring: Ring::Box, left: None }).collect();
    let mut picture = Illustration { numbers, ..Illustration::default() };
    picture.mark(wrong_flags.iter().copied(), Annotation::WrongFlag);
    Page::untitled(sentences([look].into_iter().chain(wrong)), picture)
}

/// For a tile that could be neither proved nor shown to be either.
pub(crate) fn unknown(cell: Cell, risk: f64) -> Page {
    Page::untitled(
        phrase!("why-unknown", chance = chance(risk)),
        Illustration::marking(cell, Annotation::Asked),
    )
}

/// Why nobody can know what `cell` is: two layouts that both fit, the first with a mine there.
pub(crate) fn undecided(
    position: &Position,
    cell: Cell,
    risk: f64,
    layouts: [&Layout; 2],
    voice: Voice,
) -> Vec<Page> {
    let grid = position.grid();
    let title = Some(phrase!("why-undecided"));
    let is_number = |near: &Cell| {
        position.get(*near).number().is_some() && position.hidden_around(*near).next().is_some()
    };
    let numbers: Vec<_> = grid.within(cell, LAYOUT_REACH - 1).filter(is_number).collect();
    let is_shown = |tile: &Cell| {
        position.get(*tile).number().is_none()
            && (*tile == cell || numbers.iter().any(|&number| grid.touches(number, *tile)))
    };
    let tiles: Vec<_> = grid.within(cell, LAYOUT_REACH).filter(is_shown).collect();
    let captions = [phrase!("why-could-be-mine"), phrase!("why-could-be-clear", chance = chance(risk))];
    let page = |(layout, caption): (&Layout, Phrase)| {
        let mut picture = Illustration { context: numbers.clone(), ..Illustration::default() };
        picture.tiles.extend(tiles.iter().map(|&tile| (tile, Annotation::Example(layout.is_mine(tile)))));
        picture.mark([cell], Annotation::Asked);
        let mines: Vec<_> = tiles.iter().copied().filter(|&tile| layout.is_mine(tile)).collect();
        let places = (voice != Voice::Screen && !mines.is_empty())
            .then(|| phrase!("say-layout", places = voice.places(&mines)));
        Page {
            title: title.clone(),
            pattern: None,
            caption: sentences([caption].into_iter().chain(places)),
            picture,
        }
    };
    layouts.into_iter().zip(captions).map(page).collect()
}

#[cfg(test)]
mod tests;
