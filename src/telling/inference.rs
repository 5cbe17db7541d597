//! The pages for one inference: what some groups of tiles leave for the rest of a number's tiles.

use super::areas::areas;
use super::step::Teller;
use super::{
    Annotation, Count, Illustration, Letter, MINE, Outlined, Page, Ring, Ringed, SAFE, Voice, sentences,
};
use crate::locale::{Argument, Phrase, phrase};
use crate::rules::{Cell, Seen};
use crate::solver::hint::{BoundedGroup, Conclusion, Group, Inference, Limit, total_bound};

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
    /// The mark to draw on a tile, on the page of an explanation that shows it to be a mine or safe.
    ///
    /// `self` says whether that is proved outright, or only follows from a supposition, as in a proof by
    /// contradiction.
    fn on_its_page(self, is_mine: bool) -> Annotation {
        match self {
            Self::Proved => Annotation::Proved(is_mine),
            Self::Supposed => Annotation::Follows(is_mine),
        }
    }

    /// The mark to draw on a tile that an earlier page of an explanation showed to be a mine or safe.
    ///
    /// `self` says whether that was proved outright, or only followed from a supposition, as in a proof by
    /// contradiction.
    fn afterwards(self, is_mine: bool) -> Annotation {
        match self {
            Self::Proved => Annotation::Known(is_mine),
            Self::Supposed => Annotation::Supposed(is_mine),
        }
    }
}

impl Teller<'_> {
    /// The pages of a hint that explain one deduction, `inference`. `footing` says whether the deduction is
    /// proved outright, or only follows from a supposition.
    ///
    /// Most deductions take one page. A deduction from the board's mine total may use tiles too far apart for
    /// one screen. Then each screen-sized area gets a page of its own first.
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

    /// Splits the tiles that the deduction `inference` uses into areas that each fit on a screen. An area is
    /// a list of `BoundedGroup`s, and a `BoundedGroup` is a group of hidden tiles with limits on its mines.
    ///
    /// Only a deduction from the mine total (a clue with no cell) can spread over the whole board. Any other
    /// deduction gives no areas. Nor are there any in a terminal, which draws no board.
    fn areas(&self, inference: &Inference) -> Vec<Vec<BoundedGroup>> {
        if inference.clue.cell.is_none() && self.voice.is_in_the_window() {
            areas(self.position.grid(), &inference.parts)
        } else {
            Vec::new()
        }
    }

    /// A page that outlines the groups of hidden tiles (`parts`) in one area of the board, and adds up their
    /// mines. `limit` says whether it counts the fewest mines that they can hold, or the most.
    fn area_page(&mut self, heading: Phrase, parts: &[BoundedGroup], limit: Limit) -> Page {
        let mut picture = Illustration::default();
        let each_group = self.draw_parts(parts, limit, &mut picture);
        let mut told = vec![heading];
        // On screen, too many groups get no sentence each, since the picture shows their counts.
        if self.voice != Voice::Screen || parts.len() <= MOST_TOLD_APART {
            told.extend(each_group);
        }
        if parts.len() > 1 {
            told.push(added_up(parts.chunks(1), limit));
        }
        self.page(picture, sentences(told))
    }

    /// The page that explains one deduction. It starts from a clue (an open number, or the mine total), and
    /// subtracts the mines in some groups of the clue's hidden tiles (`parts`).
    ///
    /// The conclusion is a bound on the mines in another group, or some decided tiles, or a contradiction.
    /// Decided tiles are remembered for later pages. `footing` says whether all this rests on a supposition.
    pub(super) fn inference_page(&mut self, inference: &Inference, footing: Footing) -> Page {
        let Inference { clue, parts, limit, conclusion } = inference;
        // The number is drawn in a box, or marked as broken if the deduction ends in a contradiction.
        let ring = if *conclusion == Conclusion::Contradiction { Ring::Broken } else { Ring::Box };
        // There is no number when the clue is the mine total.
        let number = self.ringed(clue, ring);
        let mut picture = Illustration::default();
        let mut caption_parts = Vec::new();
        let is_from_mine_total = number.is_none();
        if is_from_mine_total {
            caption_parts.push(self.mines_left_sentence(clue.needs.max(0)));
        }
        // First the groups are outlined and their mines are told, and then the conclusion is.
        caption_parts.extend(self.premises(inference, is_from_mine_total, &mut picture));
        picture.numbers.extend(number);
        match (conclusion, number) {
            (Conclusion::Group(group), Some(number)) => {
                // `limit` is whether the groups' fewest mines or their most were subtracted. Subtracting the
                // fewest gives the most that the remaining group can hold, and the other way round.
                let outlined = self.outline(group, limit.opposite());
                let outside = clue.outside(parts).len() - group.cells.len();
                caption_parts.push(self.remainder_sentence(number, &outlined, outside));
                picture.groups.push(outlined);
            }
            (Conclusion::Tiles { mines, safe }, _) => {
                caption_parts.extend(self.conclusion_sentences(inference, number, mines, safe));
                picture.mark(safe.iter().copied(), footing.on_its_page(SAFE));
                picture.mark(mines.iter().copied(), footing.on_its_page(MINE));
            }
            _ => caption_parts.push(self.contradiction_sentence(number, *limit)),
        }
        let caption = sentences(caption_parts);
        let page = if number.is_some() {
            self.page(picture, caption)
        } else {
            self.page_about_the_total(picture, caption)
        };
        // Later pages start from these marks.
        self.so_far.mark(inference.mines().iter().copied(), footing.afterwards(MINE));
        self.so_far.mark(inference.safe().iter().copied(), footing.afterwards(SAFE));
        page
    }

    /// The opening sentences for the deduction `inference`, which say how many mines are in each group of
    /// hidden tiles that it uses. Those groups (`parts`) are also outlined in `picture`.
    ///
    /// One or two groups get a sentence each. More groups are added up, as in "1 + 1 + 2 = 4". So are the
    /// groups in a deduction from the board's mine total.
    fn premises(
        &mut self,
        inference: &Inference,
        is_from_mine_total: bool,
        picture: &mut Illustration,
    ) -> Vec<Phrase> {
        let Inference { parts, limit, .. } = inference;
        let mut each_group = self.draw_parts(parts, *limit, picture);
        let areas = self.areas(inference);
        if areas.len() > 1 {
            // The groups span several screens. Each area has had its own page, so add up the areas.
            return vec![phrase!("tell-areas"), added_up(areas.iter().map(Vec::as_slice), *limit)];
        }
        let needs_a_sum = parts.len() > MOST_TOLD_APART || (is_from_mine_total && !parts.is_empty());
        // On screen the sum is enough, since the picture shows each group's count.
        if needs_a_sum && self.voice == Voice::Screen {
            return vec![added_up(parts.chunks(1), *limit)];
        }
        if needs_a_sum && parts.len() > 1 {
            each_group.push(added_up(parts.chunks(1), *limit));
        }
        each_group
    }

    /// A sentence for a hint, which says how many mines a number has left for one group of tiles. For
    /// example, a 3 with 2 mines in group A has 1 left for group B.
    ///
    /// `number` is an open number that the hint draws a ring round. `outlined` is a group of hidden tiles
    /// beside that number, drawn with an outline and a letter. `outside` counts the number's undecided tiles
    /// that are in no outlined group.
    fn remainder_sentence(&self, number: Ringed, outlined: &Outlined, outside: usize) -> Phrase {
        let name = self.number_name(number);
        let group = self.group_name(outlined);
        match outlined.count {
            Count::Exactly(count) if outside == 0 => {
                phrase!("tell-leaves", name = name, group = group, count = count)
            }
            Count::AtMost(count) => phrase!("tell-leaves-most", name = name, group = group, count = count),
            // Any other count uses the general wording, which does not speak of what is left.
            _ => self.bound_sentence(number, outlined, outside),
        }
    }

    fn number_name(&self, number: Ringed) -> Argument {
        self.voice.number(self.position, number)
    }

    fn group_name(&self, outlined: &Outlined) -> Argument {
        self.voice.group(self.position.grid(), outlined.letter, &outlined.cells)
    }

    /// Describes how a hint draws a `group` of hidden tiles: an outline, labelled with a letter and a count
    /// of mines. The same tiles keep the same letter on every page.
    ///
    /// If the count is not exact, `limit` says whether to show "at least" or "at most".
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
            Limit::AtLeast => Count::AtLeast(group.least),
            Limit::AtMost => Count::AtMost(group.most),
        };
        Outlined { cells: group.cells.clone(), letter: Letter(index), count }
    }

    /// Outlines groups of hidden tiles in a hint's `picture`. Returns one sentence for each group, which says
    /// how many mines the group holds. `limit` chooses between "at least" and "at most".
    ///
    /// Each `BoundedGroup` is a group and the source of its count (`from`). If that source is an open number, the
    /// number is circled. With no source, the count was worked out on an earlier page.
    fn draw_parts(
        &mut self,
        parts: &[BoundedGroup],
        limit: Limit,
        picture: &mut Illustration,
    ) -> Vec<Phrase> {
        let mut told = Vec::new();
        for BoundedGroup { group, source_clue: from } in parts {
            let outlined = self.outline(group, limit);
            let number = from.as_ref().and_then(|clue| self.ringed(clue, Ring::Circle(outlined.letter)));
            told.push(match number.zip(from.as_ref()) {
                Some((number, clue)) => {
                    self.bound_sentence(number, &outlined, clue.tiles.len() - group.cells.len())
                }
                None => known_group_sentence(self.group_name(&outlined), outlined.count),
            });
            picture.numbers.extend(number);
            picture.groups.push(outlined);
        }
        told
    }

    /// A sentence for a hint that says how many mines a number puts in one group of tiles, such as "The
    /// circled 1 lets A hold 1 mine at most".
    ///
    /// `number` is an open number that the hint draws a ring round. `outlined` is a group of hidden tiles
    /// beside that number, drawn with an outline and a letter. `outside` counts the number's undecided tiles
    /// that are in no outlined group.
    fn bound_sentence(&self, number: Ringed, outlined: &Outlined, outside: usize) -> Phrase {
        let name = self.number_name(number);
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

    /// The sentence in a hint that says that `left` mines are still to be found.
    ///
    /// The hint may have marked mines that the player has not flagged. The window's mine counter then shows
    /// more than `left`, so the sentence spells out the subtraction: 5 unflagged, less 2 marked, leaves 3.
    fn mines_left_sentence(&self, left: i64) -> Phrase {
        // `so_far` has the marks from earlier steps and pages, on mines that are known or only supposed.
        let is_unflagged_mine = |&&(cell, mark): &&(Cell, Annotation)| match mark {
            Annotation::Known(is_mine) => is_mine && self.position.get(cell) != Seen::Flagged,
            other => other == Annotation::Supposed(MINE),
        };
        let marked = self.so_far.tiles.iter().filter(is_unflagged_mine).count() as i64;
        if marked > 0 && self.voice.is_in_the_window() {
            phrase!("tell-total-less", unflagged = left + marked, marked = marked, left = left)
        } else {
            phrase!("tell-total", left = left, total = self.position.mines().unwrap_or(0))
        }
    }

    /// The sentences that end the explanation of a deduction. They say why the tiles in `mines` are mines,
    /// and why those in `safe` are safe.
    ///
    /// The deduction starts from a clue, which is the open `number`, or the mine total if that is `None`.
    /// `parts` are groups of the clue's hidden tiles, and `limit` says how they are used:
    ///
    /// - `Least`: the groups hold at least all the mines that the clue needs, so its other tiles are safe.
    /// - `Most`: the groups hold so few mines that the clue's other tiles must all be mines.
    fn conclusion_sentences(
        &self,
        inference: &Inference,
        number: Option<Ringed>,
        mines: &[Cell],
        safe: &[Cell],
    ) -> Vec<Phrase> {
        let Inference { clue, parts, limit, .. } = inference;
        // These are the wordings of "these tiles are mines" and "these tiles are safe".
        let are_mines = self.voice.verdict(mines, MINE);
        let are_safe = self.voice.verdict(safe, SAFE);
        // The mines that the clue needs beyond those in the groups.
        let more = clue.needs - total_bound(parts, *limit);
        // With no groups (`parts` is empty), the clue decides its tiles by itself.
        let first = match (number, limit) {
            (None, Limit::AtLeast) if parts.is_empty() => phrase!("tell-so", verdict = are_safe.clone()),
            (None, Limit::AtLeast) => phrase!("tell-all-of-them", verdict = are_safe.clone()),
            (None, Limit::AtMost) => phrase!("tell-total-short", more = more, verdict = are_mines.clone()),
            (Some(number), Limit::AtLeast) if parts.is_empty() => {
                let count = self.position.get(number.cell).number().unwrap_or(0);
                phrase!(
                    "tell-satisfied",
                    name = self.number_name(Ringed { left: None, ..number }),
                    count = count,
                    verdict = are_safe.clone()
                )
            }
            (Some(number), Limit::AtLeast) => {
                phrase!("tell-all-it-needs", name = self.number_name(number), verdict = are_safe.clone())
            }
            (Some(number), Limit::AtMost) if parts.is_empty() => {
                phrase!(
                    "tell-full",
                    name = self.number_name(number),
                    count = more,
                    verdict = are_mines.clone()
                )
            }
            (Some(number), Limit::AtMost) => {
                phrase!(
                    "tell-short",
                    name = self.number_name(number),
                    more = more,
                    verdict = are_mines.clone()
                )
            }
        };
        let mut told = vec![first];
        // A second sentence covers tiles beside the numbers that limit the groups. In a 1-2, the shared tiles
        // must hold the 1's mine, so the 1's other tiles are safe.
        match limit {
            Limit::AtMost if !safe.is_empty() => {
                told.push(phrase!("tell-groups-full", count = parts.len(), verdict = are_safe))
            }
            Limit::AtLeast if !mines.is_empty() => {
                told.push(phrase!("tell-groups-no-more", count = parts.len(), verdict = are_mines))
            }
            _ => {}
        }
        told
    }

    /// The sentence that ends a proof by contradiction, by saying which clue cannot be met. That is the open
    /// `number`, or the board's mine total if `number` is `None`.
    ///
    /// With `Limit::AtLeast`, the fewest possible mines are already too many. With `Limit::AtMost`, the most
    /// possible are still too few.
    fn contradiction_sentence(&self, number: Option<Ringed>, limit: Limit) -> Phrase {
        match (number, limit) {
            (Some(number), Limit::AtLeast) => phrase!("tell-too-many", name = self.number_name(number)),
            (Some(number), Limit::AtMost) => phrase!("tell-too-few", name = self.number_name(number)),
            (None, Limit::AtLeast) => phrase!("tell-total-too-many"),
            (None, Limit::AtMost) => phrase!("tell-total-too-few"),
        }
    }
}

/// The sentence that recalls how many mines a `group` of tiles was shown to hold on an earlier page.
fn known_group_sentence(group: Argument, count: Count) -> Phrase {
    match count {
        Count::Exactly(count) => phrase!("tell-holds", group = group, count = count),
        Count::AtLeast(count) => phrase!("tell-holds-least", group = group, count = count),
        Count::AtMost(count) => phrase!("tell-holds-most", group = group, count = count),
    }
}

/// A sentence for a hint that adds up the mines in groups of hidden tiles, as in "The groups hold at least 1
/// + 2 = 3".
///
/// A `BoundedGroup` is one such group, with the fewest and the most mines that it can hold. `limit` chooses which of
/// those two counts to add. Each slice in `terms` is totalled and printed as one number, such as the 1 or the
/// 2 above.
fn added_up<'a>(terms: impl Iterator<Item = &'a [BoundedGroup]> + Clone, limit: Limit) -> Phrase {
    let parts = &terms.clone().flatten().cloned().collect::<Vec<_>>();
    let terms: Vec<_> = terms.map(|term| total_bound(term, limit).to_string()).collect();
    let total = if terms.len() > 1 {
        format!("{} = {}", terms.join(" + "), total_bound(parts, limit))
    } else {
        terms.concat()
    };
    match limit {
        // The sum is exact, so the sentence needs no "at least" or "at most".
        _ if total_bound(parts, Limit::AtLeast) == total_bound(parts, Limit::AtMost) => {
            phrase!("tell-sum", count = parts.len(), sum = total)
        }
        Limit::AtLeast => phrase!("tell-sum-least", count = parts.len(), sum = total),
        Limit::AtMost => phrase!("tell-sum-most", count = parts.len(), sum = total),
    }
}
