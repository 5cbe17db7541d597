//! The pages for one inference: what some groups of tiles leave for the rest of a number's tiles.

use super::areas::split_into_areas;
use super::step::StepExplainer;
use super::{
    Annotation, Audience, Illustration, Letter, MineCount, OutlinedGroup, Page, Ring, RingedNumber,
    join_sentences,
};
use crate::locale::{Argument, Phrase, phrase};
use crate::rules::{Cell, MineOrSafe, Seen};
use crate::solver::hint::{BoundedGroup, Conclusion, Group, Inference, Limit, total_bound};

/// With more groups than this, the caption on screen adds them up, and leaves each one's count to the
/// illustration. Two keeps a caption short.
const MAX_GROUPS_DESCRIBED_SINGLY: usize = 2;

/// Whether an inference holds outright, or only under the assumption of a proof by contradiction.
#[derive(Clone, Copy)]
pub(super) enum Certainty {
    Proved,
    Hypothetical,
}

impl Certainty {
    /// The mark to draw on a tile, on the page of an explanation that shows it to be a mine or safe.
    fn new_mark(self, content: MineOrSafe) -> Annotation {
        match self {
            Self::Proved => Annotation::Proved(content),
            Self::Hypothetical => Annotation::Follows(content),
        }
    }

    /// The mark to draw on a tile that an earlier page of an explanation showed to be a mine or safe.
    fn mark_on_later_pages(self, content: MineOrSafe) -> Annotation {
        match self {
            Self::Proved => Annotation::Known(content),
            Self::Hypothetical => Annotation::Supposed(content),
        }
    }
}

impl StepExplainer<'_> {
    /// The pages of a hint that explain one deduction, `inference`. `certainty` says whether the deduction is
    /// proved outright, or only follows from a supposition.
    ///
    /// Most deductions take one page. A deduction from the board's mine total may use tiles too far apart for
    /// one screen. Then each screen-sized area gets a page of its own first. A deduction that also decides
    /// the tiles of the numbers that helped, as a 1-2 does, gets a second page for those.
    pub(super) fn inference_pages(&mut self, inference: &Inference, certainty: Certainty) -> Vec<Page> {
        let mut pages = Vec::new();
        let areas = self.screen_sized_areas(inference);
        if areas.len() > 1 {
            for (index, parts) in areas.iter().enumerate() {
                let heading = phrase!("tell-area", area = index + 1, areas = areas.len());
                pages.push(self.area_page(heading, parts, inference.limit));
            }
        }
        pages.push(self.inference_page(inference, certainty));
        pages.extend(self.helpers_page(inference, certainty));
        // Later pages start from these marks.
        self.earlier_marks
            .mark(inference.mines().iter().copied(), certainty.mark_on_later_pages(MineOrSafe::Mine));
        self.earlier_marks
            .mark(inference.safe().iter().copied(), certainty.mark_on_later_pages(MineOrSafe::Safe));
        pages
    }

    /// Splits the tiles that the deduction `inference` uses into areas that each fit on a screen. An area is
    /// a list of `BoundedGroup`s, and a `BoundedGroup` is a group of hidden tiles with limits on its mines.
    ///
    /// Only a deduction from the mine total (a clue with no cell) can spread over the whole board. Any other
    /// deduction gives no areas. Nor are there any in a terminal, which draws no board.
    fn screen_sized_areas(&self, inference: &Inference) -> Vec<Vec<BoundedGroup>> {
        if inference.clue.cell.is_none() && self.audience.is_in_the_window() {
            split_into_areas(self.position.grid(), &inference.parts)
        } else {
            Vec::new()
        }
    }

    /// A page that outlines the groups of hidden tiles (`parts`) in one area of the board, and adds up their
    /// mines. `limit` says whether it counts the fewest mines that they can hold, or the most.
    fn area_page(&mut self, heading: Phrase, parts: &[BoundedGroup], limit: Limit) -> Page {
        let mut picture = Illustration::default();
        let group_sentences = self.outline_and_describe_groups(parts, limit, &mut picture);
        let mut sentences = vec![heading];
        // On screen, too many groups get no sentence each, since the picture shows their counts.
        if self.audience != Audience::Screen || parts.len() <= MAX_GROUPS_DESCRIBED_SINGLY {
            sentences.extend(group_sentences);
        }
        if parts.len() > 1 {
            sentences.push(sum_sentence(parts.chunks(1), limit));
        }
        self.page_with_nearby_marks(picture, join_sentences(sentences))
    }

    /// The page that explains one deduction. It starts from a clue (an open number, or the mine total), and
    /// subtracts the mines in some groups of the clue's hidden tiles (`parts`).
    ///
    /// The conclusion is a bound on the mines in another group, or the clue's other tiles, or a
    /// contradiction. `certainty` says whether all this rests on a supposition.
    pub(super) fn inference_page(&mut self, inference: &Inference, certainty: Certainty) -> Page {
        let Inference { clue, parts, limit, conclusion } = inference;
        // The number is drawn in a box, or marked as broken if the deduction ends in a contradiction.
        let ring = if *conclusion == Conclusion::Contradiction { Ring::Contradicted } else { Ring::Box };
        // There is no number when the clue is the mine total.
        let number = self.ringed_number(clue, ring);
        let mut picture = Illustration::default();
        let mut caption_parts = Vec::new();
        let is_from_mine_total = number.is_none();
        if is_from_mine_total {
            caption_parts.push(self.mines_left_sentence(clue.needs.max(0)));
        }
        // First the groups are outlined and their mines are told, and then the conclusion is.
        caption_parts.extend(self.premise_sentences(inference, is_from_mine_total, &mut picture));
        picture.numbers.extend(number);
        match (conclusion, number) {
            (Conclusion::Group(group), Some(number)) => {
                // `limit` is whether the groups' fewest mines or their most were subtracted. Subtracting the
                // fewest gives the most that the remaining group can hold, and the other way round.
                let outlined = self.outline_with_letter(group, limit.opposite());
                let outside = clue.tiles_outside(parts).len() - group.cells.len();
                caption_parts.push(self.remainder_sentence(number, &outlined, outside));
                picture.groups.push(outlined);
            }
            (Conclusion::Tiles { safe, .. }, _) if *limit == Limit::AtLeast => {
                caption_parts.push(self.why_safe_sentence(inference, number));
                picture.mark(safe.iter().copied(), certainty.new_mark(MineOrSafe::Safe));
            }
            (Conclusion::Tiles { mines, .. }, _) => {
                caption_parts.push(self.why_mines_sentence(inference, number));
                picture.mark(mines.iter().copied(), certainty.new_mark(MineOrSafe::Mine));
            }
            _ => caption_parts.push(self.contradiction_sentence(number, *limit)),
        }
        let caption = join_sentences(caption_parts);
        if number.is_some() {
            self.page_with_nearby_marks(picture, caption)
        } else {
            self.page_with_all_marks(picture, caption)
        }
    }

    /// The second page of a deduction, about the tiles of the circled numbers that helped to make it. `None`
    /// if it decides none of those.
    ///
    /// In a 1-2, the first page shows that the 2's third tile is a mine. This one shows that the 2's other
    /// mine is in the tiles that they share, so the 1's third tile is safe. It keeps the first page's marks,
    /// and so draws the whole pattern.
    fn helpers_page(&mut self, inference: &Inference, certainty: Certainty) -> Option<Page> {
        let Inference { clue, parts, limit, .. } = inference;
        let (decided, content) = match limit {
            Limit::AtMost => (inference.safe(), MineOrSafe::Safe),
            Limit::AtLeast => (inference.mines(), MineOrSafe::Mine),
        };
        if decided.is_empty() {
            return None;
        }
        let boxed = self.ringed_number(clue, Ring::Box)?;
        let mut picture = Illustration::default();
        self.outline_and_describe_groups(parts, *limit, &mut picture);
        // The first page has used up all the slack, so the helpers' counts are now exact.
        for (outlined, part) in picture.groups.iter_mut().zip(parts) {
            if part.source_clue.is_some() {
                outlined.count = MineCount::Exactly(part.group.bound(*limit));
            }
        }
        let verdict = self.audience.mines_or_safe_clause(decided, content);
        let caption = self.helpers_caption(inference, boxed, &picture, verdict);
        picture.numbers.push(boxed);
        picture.mark(inference.safe().iter().copied(), certainty.new_mark(MineOrSafe::Safe));
        picture.mark(inference.mines().iter().copied(), certainty.new_mark(MineOrSafe::Mine));
        Some(self.page_with_nearby_marks(picture, caption))
    }

    /// The caption of a [`Self::helpers_page`]. `helpers` holds the circled numbers and their groups, and
    /// `verdict` says what their other tiles are.
    fn helpers_caption(
        &self,
        inference: &Inference,
        boxed: RingedNumber,
        helpers: &Illustration,
        verdict: Phrase,
    ) -> Phrase {
        let in_groups = total_bound(&inference.parts, inference.limit);
        let need = self.need_clause(RingedNumber { mines_needed: Some(in_groups), ..boxed });
        match (inference.limit, &helpers.numbers[..], &helpers.groups[..]) {
            (Limit::AtMost, &[circled], [group]) => join_sentences([
                phrase!("tell-puts-rest", need = need, group = self.group_name(group)),
                self.satisfied_by_groups_sentence(circled, verdict),
            ]),
            (Limit::AtLeast, &[circled], [group]) => join_sentences([
                self.at_most_sentence(boxed, group, in_groups as usize),
                phrase!(
                    "tell-short",
                    need = self.need_clause(circled),
                    more = inference.mines().len(),
                    verdict = verdict
                ),
            ]),
            (Limit::AtMost, circled, _) => {
                let each = self.audience.refer_to_each_circled(circled);
                phrase!("tell-groups-at-most", need = need, each = each, verdict = verdict)
            }
            (Limit::AtLeast, circled, _) => {
                let each = self.audience.refer_to_each_circled(circled);
                phrase!(
                    "tell-groups-at-least",
                    name = self.number_name(boxed),
                    each = each,
                    verdict = verdict
                )
            }
        }
    }

    /// The opening sentences for the deduction `inference`, which say how many mines are in each group of
    /// hidden tiles that it uses. Those groups (`parts`) are also outlined in `picture`.
    ///
    /// One or two groups get a sentence each. More groups are added up, as in "1 + 1 + 2 = 4". So are the
    /// groups in a deduction from the board's mine total.
    fn premise_sentences(
        &mut self,
        inference: &Inference,
        is_from_mine_total: bool,
        picture: &mut Illustration,
    ) -> Vec<Phrase> {
        let Inference { parts, limit, .. } = inference;
        let mut group_sentences = self.outline_and_describe_groups(parts, *limit, picture);
        let areas = self.screen_sized_areas(inference);
        if areas.len() > 1 {
            // The groups span several screens. Each area has had its own page, so add up the areas.
            return vec![phrase!("tell-areas"), sum_sentence(areas.iter().map(Vec::as_slice), *limit)];
        }
        let needs_a_sum =
            parts.len() > MAX_GROUPS_DESCRIBED_SINGLY || (is_from_mine_total && !parts.is_empty());
        // On screen the sum is enough, since the picture shows each group's count.
        if needs_a_sum && self.audience == Audience::Screen {
            return vec![sum_sentence(parts.chunks(1), *limit)];
        }
        if needs_a_sum && parts.len() > 1 {
            group_sentences.push(sum_sentence(parts.chunks(1), *limit));
        }
        group_sentences
    }

    /// A sentence for a hint, which says how many mines a number has left for one group of tiles. For
    /// example, a 3 with 2 mines in group A has 1 left for group B.
    ///
    /// `outside` counts the number's undecided tiles that are in no outlined group.
    fn remainder_sentence(&self, number: RingedNumber, outlined: &OutlinedGroup, outside: usize) -> Phrase {
        let need = self.need_clause(number);
        let group = self.group_name(outlined);
        match outlined.count {
            MineCount::Exactly(count) if outside == 0 => {
                phrase!("tell-leaves", need = need, group = group, count = count)
            }
            MineCount::AtMost(count) => {
                phrase!("tell-allows-rest", need = need, group = group, count = count)
            }
            _ => self.bound_sentence(number, outlined, outside),
        }
    }

    /// How a sentence about a number begins: "The boxed 2 needs 2 mines", or "The boxed 2 needs 1 more mine"
    /// if some have been found.
    fn need_clause(&self, number: RingedNumber) -> Phrase {
        let name = self.number_name(number);
        match number.mines_needed {
            Some(count) => phrase!("tell-needs-more", name = name, count = count),
            None => phrase!("tell-needs", name = name, count = self.shown_on(number)),
        }
    }

    fn shown_on(&self, number: RingedNumber) -> u8 {
        self.position.get(number.cell).number().unwrap_or(0)
    }

    fn number_name(&self, number: RingedNumber) -> Argument {
        self.audience.refer_to_number(self.position, number)
    }

    fn group_name(&self, outlined: &OutlinedGroup) -> Argument {
        self.audience.refer_to_group(self.position.grid(), outlined.letter, &outlined.cells)
    }

    /// Describes how a hint draws a `group` of hidden tiles: an outline, labelled with a letter and a count
    /// of mines. The same tiles keep the same letter on every page.
    ///
    /// If the count is not exact, `limit` says whether to show "at least" or "at most".
    fn outline_with_letter(&mut self, group: &Group, limit: Limit) -> OutlinedGroup {
        let index = match self.lettered_groups.iter().position(|cells| group.is_made_of(cells)) {
            Some(index) => index,
            None => {
                self.lettered_groups.push(group.cells.clone());
                self.lettered_groups.len() - 1
            }
        };
        let count = match limit {
            _ if group.least == group.most => MineCount::Exactly(group.most),
            Limit::AtLeast => MineCount::AtLeast(group.least),
            Limit::AtMost => MineCount::AtMost(group.most),
        };
        OutlinedGroup { cells: group.cells.clone(), letter: Letter(index), count }
    }

    /// Outlines groups of hidden tiles in a hint's `picture`. Returns one sentence for each group, which says
    /// how many mines the group holds. `limit` chooses between "at least" and "at most".
    ///
    /// Each `BoundedGroup` is a group and the source of its count (`from`). If that source is an open number, the
    /// number is circled. With no source, the count was worked out on an earlier page.
    fn outline_and_describe_groups(
        &mut self,
        parts: &[BoundedGroup],
        limit: Limit,
        picture: &mut Illustration,
    ) -> Vec<Phrase> {
        let mut sentences = Vec::new();
        for BoundedGroup { group, source_clue: from } in parts {
            let outlined = self.outline_with_letter(group, limit);
            let number =
                from.as_ref().and_then(|clue| self.ringed_number(clue, Ring::Circle(outlined.letter)));
            if let Some(number) = number
                && let Some(clue) = from
            {
                let outside = clue.tiles.len() - group.cells.len();
                sentences.push(self.bound_sentence(number, &outlined, outside));
            } else {
                sentences.push(known_group_sentence(self.group_name(&outlined), outlined.count));
            }
            picture.numbers.extend(number);
            picture.groups.push(outlined);
        }
        sentences
    }

    /// A sentence for a hint that says how many mines a number puts in one group of tiles, such as "The
    /// circled 1 has its mine in A". If some of its mines have been found, it first says how many it needs.
    ///
    /// `outside` counts the number's undecided tiles that are in no outlined group.
    fn bound_sentence(&self, number: RingedNumber, outlined: &OutlinedGroup, outside: usize) -> Phrase {
        let need = self.need_clause(number);
        let group = self.group_name(outlined);
        match outlined.count {
            MineCount::AtMost(count) | MineCount::Exactly(count @ 0) => {
                self.at_most_sentence(number, outlined, count)
            }
            MineCount::Exactly(count) if outside == 0 && number.mines_needed.is_none() => {
                phrase!("tell-puts", name = self.number_name(number), group = group, count = count)
            }
            MineCount::Exactly(_) if outside == 0 => phrase!("tell-puts-rest", need = need, group = group),
            MineCount::AtLeast(count) | MineCount::Exactly(count) => {
                let needed = number.mines_needed.unwrap_or(self.shown_on(number).into());
                let elsewhere = needed - count as i64;
                phrase!("tell-forces", need = need, group = group, count = count, elsewhere = elsewhere)
            }
        }
    }

    /// The sentence that says that `number` allows at most `count` mines in a group.
    fn at_most_sentence(&self, number: RingedNumber, outlined: &OutlinedGroup, count: usize) -> Phrase {
        let group = self.group_name(outlined);
        if number.mines_needed.is_some() {
            phrase!("tell-allows-rest", need = self.need_clause(number), group = group, count = count)
        } else {
            phrase!("tell-allows", name = self.number_name(number), group = group, count = count)
        }
    }

    /// The sentence in a hint that says that `left` mines are still to be found.
    ///
    /// The hint may have marked mines that the player has not flagged. The window's mine counter then shows
    /// more than `left`, so the sentence spells out the subtraction: 5 unflagged, less 2 marked, leaves 3.
    fn mines_left_sentence(&self, left: i64) -> Phrase {
        let is_unflagged_mine = |&&(cell, mark): &&(Cell, Annotation)| match mark {
            Annotation::Known(content) => content.is_mine() && self.position.get(cell) != Seen::Flagged,
            other => other == Annotation::Supposed(MineOrSafe::Mine),
        };
        let marked = self.earlier_marks.tiles.iter().filter(is_unflagged_mine).count() as i64;
        if marked > 0 && self.audience.is_in_the_window() {
            phrase!("tell-total-less", unflagged = left + marked, marked = marked, left = left)
        } else {
            phrase!("tell-total", left = left, total = self.position.mines().unwrap_or(0))
        }
    }

    /// The sentence that says that a clue already has all its mines, so that its other tiles are safe. The
    /// clue is the open `number`, or the board's mine total if that is `None`.
    fn why_safe_sentence(&self, inference: &Inference, number: Option<RingedNumber>) -> Phrase {
        let are_safe = self.audience.mines_or_safe_clause(inference.safe(), MineOrSafe::Safe);
        let uses_groups = !inference.parts.is_empty();
        match number {
            None if uses_groups => phrase!("tell-all-of-them", verdict = are_safe),
            None => phrase!("tell-so", verdict = are_safe),
            Some(number) if uses_groups => self.satisfied_by_groups_sentence(number, are_safe),
            Some(number) => {
                let name = self.number_name(number);
                phrase!("tell-satisfied", name = name, count = self.shown_on(number), verdict = are_safe)
            }
        }
    }

    /// The sentence that says that the mines just counted are all that `number` needs.
    fn satisfied_by_groups_sentence(&self, number: RingedNumber, are_safe: Phrase) -> Phrase {
        let name = self.number_name(number);
        phrase!("tell-all-it-needs", name = name, count = self.shown_on(number), verdict = are_safe)
    }

    /// The sentence that says how many more mines a clue needs, so that its remaining tiles must all be
    /// mines. The clue is the open `number`, or the board's mine total if that is `None`.
    fn why_mines_sentence(&self, inference: &Inference, number: Option<RingedNumber>) -> Phrase {
        let are_mines = self.audience.mines_or_safe_clause(inference.mines(), MineOrSafe::Mine);
        let most_mines_in_groups = total_bound(&inference.parts, Limit::AtMost);
        let still_needed = inference.clue.needs - most_mines_in_groups;
        let Some(number) = number else {
            return phrase!("tell-total-short", more = still_needed, verdict = are_mines);
        };
        let need = self.need_clause(number);
        let uses_groups = !inference.parts.is_empty();
        if uses_groups {
            phrase!("tell-short", need = need, more = still_needed, verdict = are_mines)
        } else {
            phrase!("tell-full", need = need, count = still_needed, verdict = are_mines)
        }
    }

    /// The sentence that ends a proof by contradiction, by saying which clue cannot be met. That is the open
    /// `number`, or the board's mine total if `number` is `None`.
    ///
    /// With `Limit::AtLeast`, the fewest possible mines are already too many. With `Limit::AtMost`, the most
    /// possible are still too few.
    fn contradiction_sentence(&self, number: Option<RingedNumber>, limit: Limit) -> Phrase {
        match (number, limit) {
            (Some(number), Limit::AtLeast) => phrase!("tell-too-many", name = self.number_name(number)),
            (Some(number), Limit::AtMost) => phrase!("tell-too-few", name = self.number_name(number)),
            (None, Limit::AtLeast) => phrase!("tell-total-too-many"),
            (None, Limit::AtMost) => phrase!("tell-total-too-few"),
        }
    }
}

/// The sentence that recalls how many mines a `group` of tiles was shown to hold on an earlier page.
fn known_group_sentence(group: Argument, count: MineCount) -> Phrase {
    match count {
        MineCount::Exactly(count) => phrase!("tell-holds", group = group, count = count),
        MineCount::AtLeast(count) => phrase!("tell-holds-least", group = group, count = count),
        MineCount::AtMost(count) => phrase!("tell-holds-most", group = group, count = count),
    }
}

/// A sentence for a hint that adds up the mines in groups of hidden tiles, as in "The groups hold at least 1
/// + 2 = 3".
///
/// A `BoundedGroup` is one such group, with the fewest and the most mines that it can hold. `limit` chooses which of
/// those two counts to add. Each slice in `terms` is totalled and printed as one number, such as the 1 or the
/// 2 above.
fn sum_sentence<'a>(terms: impl Iterator<Item = &'a [BoundedGroup]> + Clone, limit: Limit) -> Phrase {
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
