//! A hint as pages to turn: what each says, and what it marks on the board.

use bevy::prelude::*;

use crate::game::assets::Ink;
use crate::game::ui::{Icon, block, icon};
use crate::game::view::Marker;
use crate::locale::{Phrase, chance, phrase};
use crate::rules::{Cell, Position, Seen};
use crate::solver::{Analysis, HintStep};

/// More steps than this before the last are told as one.
const MOST_LEMMAS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    Clue,
    /// Hidden, and touching both numbers of a pair.
    Shared,
    Mine,
    Safe,
    Guess,
    WrongFlag,
    /// The cell that the player went on to open.
    Played,
}

#[derive(Clone, Debug)]
pub(super) struct Page {
    pub text: Phrase,
    pub marks: Vec<(Cell, Role)>,
}

impl Page {
    pub fn draw(&self, marker: &mut Marker) {
        for &(cell, role) in &self.marks {
            let badge = |ink, symbol| {
                let side = (marker.side() * 0.62).max(Icon::SIDE + 2.0);
                block().centred().with_children([block()
                    .size(side, side)
                    .rounded(side)
                    .fill(ink)
                    .centred()
                    .ink(Ink::Background)
                    .with_children([icon(symbol)])])
            };
            let element = match role {
                Role::Clue => marker.ring(Ink::Accent),
                Role::Shared => block().centred().with_children([block()
                    .size(8.0, 8.0)
                    .rounded(4.0)
                    .fill(Ink::Text)
                    .outline(Ink::Background, 1.0)]),
                Role::Played => marker.ring(Ink::Text),
                Role::Mine => badge(Ink::Bad, Icon::Flag),
                Role::Safe => badge(Ink::Good, Icon::Check),
                Role::Guess => badge(Ink::Accent, Icon::Odds),
                Role::WrongFlag => badge(Ink::Bad, Icon::Close),
            };
            marker.mark(cell, element);
        }
    }
}

fn marked(cells: &[Cell], role: Role) -> impl Iterator<Item = (Cell, Role)> {
    cells.iter().map(move |&cell| (cell, role))
}

/// The first page only points at the numbers, so that the player can still work it out.
pub(super) fn pages(position: &Position, analysis: &Analysis) -> Vec<Page> {
    let Some((last, lemmas)) = analysis.hint.as_ref().and_then(|hint| hint.steps.split_last()) else {
        return analysis.best.map(|cell| guess_page(analysis, cell)).into_iter().collect();
    };
    let is_flagged = |cell: &Cell| position.get(*cell) == Seen::Flagged;
    let lemmas: Vec<_> = lemmas.iter().filter(|step| !step.mines.iter().all(is_flagged)).collect();
    let mut pages = Vec::new();

    let wrong: Vec<_> = analysis.odds.safe().into_iter().filter(is_flagged).collect();
    let mut clues: Vec<_> = last
        .clues
        .iter()
        .chain(lemmas.iter().filter(|_| lemmas.len() <= MOST_LEMMAS).flat_map(|step| &step.clues))
        .copied()
        .collect();
    let first_clue = clues.first().copied();
    clues.sort_by_key(|&cell| (Some(cell) != first_clue, cell));
    clues.dedup();
    let look =
        if last.mine_count { phrase!("hint-look-count") } else { phrase!("hint-look", count = clues.len()) };
    let text =
        if wrong.is_empty() { look } else { phrase!("hint-wrong-flags", look = look, count = wrong.len()) };
    pages.push(Page {
        text,
        marks: marked(&clues, Role::Clue).chain(marked(&wrong, Role::WrongFlag)).collect(),
    });

    if lemmas.len() > MOST_LEMMAS {
        pages.push(Page {
            text: phrase!("hint-known-mines", count = last.uses.len()),
            marks: marked(&last.uses, Role::Mine).collect(),
        });
    } else {
        pages.extend(lemmas.into_iter().map(|step| step_page(position, step)));
    }
    pages.push(step_page(position, last));
    pages
}

fn step_page(position: &Position, step: &HintStep) -> Page {
    let mut marks: Vec<_> = marked(&step.safe, Role::Safe).chain(marked(&step.clues, Role::Clue)).collect();
    let mines = marked(&step.mines, Role::Mine).chain(marked(&step.uses, Role::Mine));
    marks.extend(mines.filter(|&(cell, _)| position.get(cell) != Seen::Flagged));
    if let ([first, second], false) = (&step.clues[..], step.mine_count) {
        marks.extend(
            position
                .hidden_around(*first)
                .filter(|cell| cell.distance(*second) == 1)
                .map(|cell| (cell, Role::Shared)),
        );
    }
    Page { text: step.text.clone(), marks }
}

fn guess_page(analysis: &Analysis, cell: Cell) -> Page {
    let risk = analysis.odds.chance(cell).unwrap_or(1.0);
    let (text, role) = match analysis.odds.is_exact() {
        _ if risk == 0.0 => (phrase!("hint-safe-long-proof"), Role::Safe),
        true => (phrase!("hint-guess", chance = chance(risk)), Role::Guess),
        false => (phrase!("hint-guess-estimate", chance = chance(risk)), Role::Guess),
    };
    Page { text, marks: vec![(cell, role)] }
}
