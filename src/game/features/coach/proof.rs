//! A hint as pages to turn: what each says, and what it marks on the board.

use crate::game::assets::Ink;
use crate::game::ui::{Element, Icon, block, icon};
use crate::game::view::Marker;
use crate::locale::{Phrase, chance, phrase};
use crate::replay::Verdict;
use crate::rules::{Cell, Position, Rule, Seen};
use crate::solver::{Analysis, Consequence, HintStep};

/// More steps than this before the last are told as one.
const MOST_LEMMAS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    Clue,
    /// The number that a supposed mine would make wrong.
    BrokenClue,
    /// Hidden, and touching both numbers of a pair.
    Shared,
    Mine,
    Safe,
    SupposedMine,
    SupposedSafe,
    Guess,
    WrongFlag,
    /// The cell that the player went on to open.
    Played,
}

impl Role {
    fn element(self, marker: &Marker) -> Element {
        let side = (marker.side() * 0.62).max(Icon::SIDE + 2.0);
        let disc = |symbol| block().size(side, side).rounded(side).centred().with_children([icon(symbol)]);
        let badge = |ink, symbol| disc(symbol).fill(ink).ink(Ink::Background);
        // Hollow, so that what is only supposed is not taken for what is proved.
        let hollow = |ink, symbol| disc(symbol).fill(Ink::Surface).outline(ink, 1.5).ink(ink);
        let centred = match self {
            Self::Clue => return marker.ring(Ink::Accent),
            Self::BrokenClue => return marker.ring(Ink::Bad),
            Self::Played => return marker.ring(Ink::Text),
            Self::Shared => block().size(8.0, 8.0).rounded(4.0).fill(Ink::Text).outline(Ink::Background, 1.0),
            Self::Mine => badge(Ink::Bad, Icon::Flag),
            Self::Safe => badge(Ink::Good, Icon::Check),
            Self::SupposedMine => hollow(Ink::Bad, Icon::Flag),
            Self::SupposedSafe => hollow(Ink::Muted, Icon::Minus),
            Self::Guess => badge(Ink::Accent, Icon::Odds),
            Self::WrongFlag => badge(Ink::Bad, Icon::Close),
        };
        block().centred().with_children([centred])
    }
}

#[derive(Clone, Debug)]
pub(super) struct Page {
    pub text: Phrase,
    /// The first is the page's subject, which is brought into sight and read out.
    pub marks: Vec<(Cell, Role)>,
}

impl Page {
    pub fn draw(&self, marker: &mut Marker) {
        for &(cell, role) in &self.marks {
            marker.mark(cell, role.element(marker));
        }
    }
}

fn marked(cells: &[Cell], role: Role) -> impl Iterator<Item = (Cell, Role)> {
    cells.iter().map(move |&cell| (cell, role))
}

pub(super) fn pages(position: &Position, analysis: &Analysis, rule: Option<Rule>) -> Vec<Page> {
    let Some((last, lemmas)) = analysis.hint.as_ref().and_then(|hint| hint.steps.split_last()) else {
        return analysis
            .best
            .map(|cell| guess_page(analysis, cell, Verdict::foreseen(position, cell, rule)))
            .into_iter()
            .collect();
    };
    let is_flagged = |cell: &Cell| position.get(*cell) == Seen::Flagged;
    let lemmas: Vec<_> = lemmas.iter().filter(|step| !step.mines.iter().all(is_flagged)).collect();
    let wrong_flags: Vec<_> = analysis.odds.safe().into_iter().filter(is_flagged).collect();
    let mut pages = Vec::new();
    if lemmas.len() > MOST_LEMMAS {
        pages.push(pointing_page(last, &[], &wrong_flags));
        pages.push(Page {
            text: phrase!("hint-known-mines", count = last.uses.len()),
            marks: marked(&last.uses, Role::Mine).collect(),
        });
    } else {
        pages.push(pointing_page(last, &lemmas, &wrong_flags));
        pages.extend(lemmas.into_iter().map(|step| step_page(position, step)));
    }
    match last.if_mine.split_last() {
        Some((broken, chain)) => pages.extend(supposing_pages(position, last, chain, broken)),
        None => pages.push(step_page(position, last)),
    }
    pages
}

/// The first page only points at the numbers, so that the player can still work it out.
fn pointing_page(last: &HintStep, lemmas: &[&HintStep], wrong_flags: &[Cell]) -> Page {
    let mut clues: Vec<_> = [last].iter().chain(lemmas).flat_map(|step| step.clues.iter().copied()).collect();
    clues.sort_by_key(|cell| (Some(cell) != last.clues.first(), *cell));
    clues.dedup();
    let mut text =
        if last.mine_count { phrase!("hint-look-count") } else { phrase!("hint-look", count = clues.len()) };
    if !wrong_flags.is_empty() {
        text = phrase!("hint-wrong-flags", look = text, count = wrong_flags.len());
    }
    Page { text, marks: marked(&clues, Role::Clue).chain(marked(wrong_flags, Role::WrongFlag)).collect() }
}

/// Marks for those of `mines` that the player has not flagged already.
fn unflagged(position: &Position, mines: &[Cell]) -> impl Iterator<Item = (Cell, Role)> {
    marked(mines, Role::Mine).filter(|&(cell, _)| position.get(cell) != Seen::Flagged)
}

/// A page for the supposed mine, one for each thing that it would force, and one for the number that breaks.
fn supposing_pages(
    position: &Position,
    step: &HintStep,
    chain: &[Consequence],
    broken: &Consequence,
) -> Vec<Page> {
    let mut marks: Vec<_> =
        marked(&step.safe, Role::SupposedMine).chain(unflagged(position, &step.uses)).collect();
    let mut pages = vec![Page { text: phrase!("suppose-mine"), marks: marks.clone() }];
    for Consequence { clues, mines, safe, text } in chain {
        marks.extend(marked(mines, Role::SupposedMine).chain(marked(safe, Role::SupposedSafe)));
        pages.push(Page {
            text: text.clone(),
            marks: marked(clues, Role::Clue).chain(marks.clone()).collect(),
        });
    }
    // The tile that was supposed a mine is now proved safe.
    marks[0].1 = Role::Safe;
    marks.extend(marked(&broken.clues, Role::BrokenClue));
    pages.push(Page { text: broken.text.clone(), marks });
    pages
}

fn step_page(position: &Position, step: &HintStep) -> Page {
    let mut marks: Vec<_> = marked(&step.safe, Role::Safe).chain(marked(&step.clues, Role::Clue)).collect();
    marks.extend(unflagged(position, &step.mines).chain(unflagged(position, &step.uses)));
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

fn guess_page(analysis: &Analysis, cell: Cell, verdict: Verdict) -> Page {
    let risk = analysis.odds.chance(cell).unwrap_or(1.0);
    let (text, role) = match verdict {
        Verdict::Safe => (phrase!("hint-safe-long-proof"), Role::Safe),
        Verdict::Forgiven => (phrase!("hint-forced-fair"), Role::Guess),
        _ if analysis.odds.is_exact() => (phrase!("hint-guess", chance = chance(risk)), Role::Guess),
        _ => (phrase!("hint-guess-estimate", chance = chance(risk)), Role::Guess),
    };
    Page { text, marks: vec![(cell, role)] }
}
