//! The pages for one inference: what some groups of tiles leave for the rest of a number's tiles.

use super::areas::areas;
use super::step::Teller;
use super::{Annotation, Count, Illustration, Letter, Outlined, Page, Ring, Ringed, Voice, sentences};
use crate::locale::{Argument, Phrase, phrase};
use crate::rules::{Cell, Seen};
use crate::solver::hint::{Conclusion, Group, Inference, Limit, Part, sum};

/// With more groups than this, the caption on screen adds them up, and leaves each one's count to the
/// illustration. Two keeps a caption short.
const MOST_TOLD_APART: usize = 2;

/// Whether an inference holds outright, or only under a supposition.
#[derive(Clone, Copy)]
pub(super) enum Footing {
    Proved,
    Supposed,
}

impl Footing {
    /// The annotation for a tile on the page that decides it.
    fn on_its_page(self, is_mine: bool) -> Annotation {
        match self {
            Self::Proved => Annotation::Proved(is_mine),
            Self::Supposed => Annotation::Follows(is_mine),
        }
    }

    /// The annotation for that tile on the pages that follow.
    fn afterwards(self, is_mine: bool) -> Annotation {
        match self {
            Self::Proved => Annotation::Known(is_mine),
            Self::Supposed => Annotation::Supposed(is_mine),
        }
    }
}

impl Teller<'_> {
    /// The pages for `inference`. That is one page, unless it is a mine count whose groups lie too far apart
    /// for one screen. Then each area of groups gets a page first.
    pub(super) fn pages_of(&mut self, inference: &Inference, footing: Footing) -> Vec<Page> {
        let mut pages = Vec::new();
        let areas = self.areas(inference);
        if areas.len() > 1 {
            for (index, parts) in areas.iter().enumerate() {
                let heading = phrase!("tell-area", area = index + 1, areas = areas.len());
                pages.push(self.area_page(heading, parts, inference.limit));
            }
        }
        pages.push(self.inference_page(inference, footing));
        pages
    }

    /// The groups of a mine count, sorted into areas. Empty for any other inference, and in a terminal.
    fn areas(&self, inference: &Inference) -> Vec<Vec<Part>> {
        if inference.clue.cell.is_none() && self.voice.is_in_the_window() {
            areas(self.position.grid(), &inference.parts)
        } else {
            Vec::new()
        }
    }

    /// A page that adds up the groups in one area.
    fn area_page(&mut self, heading: Phrase, parts: &[Part], limit: Limit) -> Page {
        let mut picture = Illustration::default();
        let each_group = self.draw_parts(parts, limit, &mut picture);
        let mut told = vec![heading];
        if self.voice != Voice::Screen || parts.len() <= MOST_TOLD_APART {
            told.extend(each_group);
        }
        if parts.len() > 1 {
            told.push(added_up(parts.chunks(1), limit));
        }
        self.page(picture, sentences(told))
    }

    /// The page that states an inference's groups, and draws its conclusion.
    pub(super) fn inference_page(&mut self, inference: &Inference, footing: Footing) -> Page {
        let Inference { clue, parts, limit, conclusion } = inference;
        let ring = if *conclusion == Conclusion::Broken { Ring::Broken } else { Ring::Box };
        // There is no number when the clue is the mine total.
        let number = self.ringed(clue, ring);
        let mut picture = Illustration::default();
        let mut told = Vec::new();
        if number.is_none() {
            told.push(self.total(clue.needs.max(0)));
        }
        told.extend(self.premises(inference, number.is_none(), &mut picture));
        picture.numbers.extend(number);
        match (conclusion, number) {
            (Conclusion::Group(group), Some(number)) => {
                let outlined = self.outline(group, limit.opposite());
                told.push(self.leaves(number, &outlined, clue.outside(parts).len() - group.cells.len()));
                picture.groups.push(outlined);
            }
            (Conclusion::Tiles { mines, safe }, _) => {
                told.extend(self.conclusion(inference, number, mines, safe));
                picture.mark(safe.iter().copied(), footing.on_its_page(false));
                picture.mark(mines.iter().copied(), footing.on_its_page(true));
            }
            _ => told.push(self.contradiction(number, *limit)),
        }
        let caption = sentences(told);
        let page = if number.is_some() {
            self.page(picture, caption)
        } else {
            self.page_about_the_total(picture, caption)
        };
        self.so_far.mark(inference.mines().iter().copied(), footing.afterwards(true));
        self.so_far.mark(inference.safe().iter().copied(), footing.afterwards(false));
        page
    }

    /// Draws the inference's groups, and says what they hold: one by one, or added up, or both.
    fn premises(
        &mut self,
        inference: &Inference,
        is_a_count: bool,
        picture: &mut Illustration,
    ) -> Vec<Phrase> {
        let Inference { parts, limit, .. } = inference;
        let mut each_group = self.draw_parts(parts, *limit, picture);
        let areas = self.areas(inference);
        if areas.len() > 1 {
            return vec![phrase!("tell-areas"), added_up(areas.iter().map(Vec::as_slice), *limit)];
        }
        let needs_a_sum = parts.len() > MOST_TOLD_APART || (is_a_count && !parts.is_empty());
        if needs_a_sum && self.voice == Voice::Screen {
            return vec![added_up(parts.chunks(1), *limit)];
        }
        if needs_a_sum && parts.len() > 1 {
            each_group.push(added_up(parts.chunks(1), *limit));
        }
        each_group
    }

    /// What is left of a number for a new group, when it has so many other tiles `outside` every group.
    fn leaves(&self, number: Ringed, outlined: &Outlined, outside: usize) -> Phrase {
        let name = self.name(number);
        let group = self.group_name(outlined);
        match outlined.count {
            Count::Exactly(count) if outside == 0 => {
                phrase!("tell-leaves", name = name, group = group, count = count)
            }
            Count::AtMost(count) => phrase!("tell-leaves-most", name = name, group = group, count = count),
            _ => self.bound(number, outlined, outside),
        }
    }

    fn name(&self, number: Ringed) -> Argument {
        self.voice.number(self.position, number)
    }

    fn group_name(&self, outlined: &Outlined) -> Argument {
        self.voice.group(self.position.grid(), outlined.letter, &outlined.cells)
    }

    /// The outline for `group`, showing the bound that `limit` names. A group keeps its letter from page to
    /// page.
    fn outline(&mut self, group: &Group, limit: Limit) -> Outlined {
        let index = match self.lettered.iter().position(|cells| *cells == group.cells) {
            Some(index) => index,
            None => {
                self.lettered.push(group.cells.clone());
                self.lettered.len() - 1
            }
        };
        let count = match limit {
            _ if group.least == group.most => Count::Exactly(group.most),
            Limit::Least => Count::AtLeast(group.least),
            Limit::Most => Count::AtMost(group.most),
        };
        Outlined { cells: group.cells.clone(), letter: Letter(index), count }
    }

    /// Draws `parts`, and gives a sentence for each.
    fn draw_parts(&mut self, parts: &[Part], limit: Limit, picture: &mut Illustration) -> Vec<Phrase> {
        let mut told = Vec::new();
        for Part { group, from } in parts {
            let outlined = self.outline(group, limit);
            let number = from.as_ref().and_then(|clue| self.ringed(clue, Ring::Circle(outlined.letter)));
            told.push(match number.zip(from.as_ref()) {
                Some((number, clue)) => self.bound(number, &outlined, clue.tiles.len() - group.cells.len()),
                None => holds(self.group_name(&outlined), outlined.count),
            });
            picture.numbers.extend(number);
            picture.groups.push(outlined);
        }
        told
    }

    /// What a number says of a group, when it has so many tiles `outside` every group.
    fn bound(&self, number: Ringed, outlined: &Outlined, outside: usize) -> Phrase {
        let name = self.name(number);
        let group = self.group_name(outlined);
        match outlined.count {
            Count::Exactly(count) if outside == 0 => {
                phrase!("tell-puts", name = name, group = group, count = count)
            }
            Count::AtMost(count) => phrase!("tell-allows", name = name, group = group, count = count),
            Count::AtLeast(count) if outside == 0 => {
                phrase!("tell-must-put", name = name, group = group, count = count)
            }
            Count::AtLeast(count) | Count::Exactly(count) => {
                phrase!("tell-forces", name = name, group = group, count = count, outside = outside)
            }
        }
    }

    /// Says that `left` mines are left. The window's counter subtracts only flags, so if the proof has
    /// found mines that are not flagged, the sentence spells out their subtraction.
    fn total(&self, left: i64) -> Phrase {
        let is_marked = |&&(cell, mark): &&(Cell, Annotation)| match mark {
            Annotation::Known(is_mine) => is_mine && self.position.get(cell) != Seen::Flagged,
            other => other == Annotation::Supposed(true),
        };
        let marked = self.so_far.tiles.iter().filter(is_marked).count() as i64;
        if marked > 0 && self.voice.is_in_the_window() {
            phrase!("tell-total-less", unflagged = left + marked, marked = marked, left = left)
        } else {
            phrase!("tell-total", left = left, total = self.position.mines().unwrap_or(0))
        }
    }

    /// The sentences that say which tiles are mines or safe, and why. `number` is `None` for the mine total.
    fn conclusion(
        &self,
        inference: &Inference,
        number: Option<Ringed>,
        mines: &[Cell],
        safe: &[Cell],
    ) -> Vec<Phrase> {
        let Inference { clue, parts, limit, .. } = inference;
        let are_mines = self.voice.verdict(mines, true);
        let are_safe = self.voice.verdict(safe, false);
        // The mines that the clue needs beyond those in the groups.
        let more = clue.needs - sum(parts, *limit);
        let first = match (number, limit) {
            (None, Limit::Least) if parts.is_empty() => phrase!("tell-so", verdict = are_safe.clone()),
            (None, Limit::Least) => phrase!("tell-all-of-them", verdict = are_safe.clone()),
            (None, Limit::Most) => phrase!("tell-total-short", more = more, verdict = are_mines.clone()),
            (Some(number), Limit::Least) if parts.is_empty() => {
                let count = self.position.get(number.cell).number().unwrap_or(0);
                phrase!(
                    "tell-satisfied",
                    name = self.name(Ringed { left: None, ..number }),
                    count = count,
                    verdict = are_safe.clone()
                )
            }
            (Some(number), Limit::Least) => {
                phrase!("tell-all-it-needs", name = self.name(number), verdict = are_safe.clone())
            }
            (Some(number), Limit::Most) if parts.is_empty() => {
                phrase!("tell-full", name = self.name(number), count = more, verdict = are_mines.clone())
            }
            (Some(number), Limit::Most) => {
                phrase!("tell-short", name = self.name(number), more = more, verdict = are_mines.clone())
            }
        };
        let mut told = vec![first];
        // The groups must then be at their limit, which may decide tiles of the other kind.
        match limit {
            Limit::Most if !safe.is_empty() => {
                told.push(phrase!("tell-groups-full", count = parts.len(), verdict = are_safe))
            }
            Limit::Least if !mines.is_empty() => {
                told.push(phrase!("tell-groups-no-more", count = parts.len(), verdict = are_mines))
            }
            _ => {}
        }
        told
    }

    /// Says that `number`, or the mine total if there is none, would have too many mines or too few.
    fn contradiction(&self, number: Option<Ringed>, limit: Limit) -> Phrase {
        match (number, limit) {
            (Some(number), Limit::Least) => phrase!("tell-too-many", name = self.name(number)),
            (Some(number), Limit::Most) => phrase!("tell-too-few", name = self.name(number)),
            (None, Limit::Least) => phrase!("tell-total-too-many"),
            (None, Limit::Most) => phrase!("tell-total-too-few"),
        }
    }
}

fn holds(group: Argument, count: Count) -> Phrase {
    match count {
        Count::Exactly(count) => phrase!("tell-holds", group = group, count = count),
        Count::AtLeast(count) => phrase!("tell-holds-least", group = group, count = count),
        Count::AtMost(count) => phrase!("tell-holds-most", group = group, count = count),
    }
}

/// A sentence that adds up the mines in some groups, as in "1 + 2 = 3". Each of the `terms` is one group,
/// or all the groups of one area.
fn added_up<'a>(terms: impl Iterator<Item = &'a [Part]> + Clone, limit: Limit) -> Phrase {
    let parts = &terms.clone().flatten().cloned().collect::<Vec<_>>();
    let terms: Vec<_> = terms.map(|term| sum(term, limit).to_string()).collect();
    let total = if terms.len() > 1 {
        format!("{} = {}", terms.join(" + "), sum(parts, limit))
    } else {
        terms.concat()
    };
    match limit {
        _ if sum(parts, Limit::Least) == sum(parts, Limit::Most) => {
            phrase!("tell-sum", count = parts.len(), sum = total)
        }
        Limit::Least => phrase!("tell-sum-least", count = parts.len(), sum = total),
        Limit::Most => phrase!("tell-sum-most", count = parts.len(), sum = total),
    }
}
