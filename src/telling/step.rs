//! One step of a proof, as pages.

use super::areas::areas;
use super::{Annotation, Count, Illustration, Letter, Outlined, Page, Ring, Ringed, Voice, sentences};
use crate::locale::{Argument, Phrase, phrase};
use crate::rules::{Cell, Position, Seen};
use crate::solver::Pattern;
use crate::solver::hint::{Clue, Conclusion, Group, HintStep, Inference, Limit, Part, Reasoning, sum};

/// With more groups than this, the caption adds them up and leaves the rest to the picture.
const MOST_TOLD_APART: usize = 2;

pub(crate) fn pages(position: &Position, step: &HintStep, voice: Voice) -> Vec<Page> {
    let mut teller = Teller { position, step, voice, lettered: Vec::new(), so_far: Illustration::default() };
    teller.so_far.mark(step.uses.iter().copied(), Annotation::Known(true));
    teller.so_far.mark(step.cleared.iter().copied(), Annotation::Known(false));
    match &step.reasoning {
        Reasoning::OneNumber => vec![teller.one_number()],
        Reasoning::Groups(inferences) => {
            inferences.iter().flat_map(|inference| teller.pages_of(inference, Annotation::Proved)).collect()
        }
        Reasoning::Twins(twins) => teller.twins(twins),
        Reasoning::Supposing(inferences) => teller.supposing(inferences),
        Reasoning::Exhaustion => vec![teller.exhaustion()],
    }
}

struct Teller<'a> {
    position: &'a Position,
    step: &'a HintStep,
    voice: Voice,
    /// The groups that have a letter, in its order.
    lettered: Vec<Vec<Cell>>,
    /// The marks that the next page starts from.
    so_far: Illustration,
}

impl Teller<'_> {
    fn title(&self) -> Option<Phrase> {
        let Some(name) = self.step.pattern.map(Pattern::name) else {
            return Some(phrase!("tell-two-numbers"));
        };
        let shown =
            self.step.clues.iter().filter_map(|&clue| Some(self.position.get(clue).number()?.to_string()));
        let shown = shown.collect::<Vec<_>>().join("-");
        Some(match (self.step.pattern?, self.step.pictured) {
            (Pattern::Reduction, Some(pictured)) => {
                phrase!("tell-reduction", name = name, shown = shown, reduced = pictured.id())
            }
            _ => name,
        })
    }

    /// Adds what is known around the numbers in `picture`, or everywhere if it is `about_the_total`.
    fn page(&self, mut picture: Illustration, about_the_total: bool, caption: Phrase) -> Page {
        let is_near = |cell: Cell| {
            (about_the_total && self.position.get(cell) != Seen::Flagged)
                || picture.numbers.iter().any(|number| self.position.grid().touches(number.cell, cell))
        };
        let is_shown = |&&(cell, mark): &&(Cell, Annotation)| {
            is_near(cell) || !matches!(mark, Annotation::Known(_)) || self.step.safe.contains(&cell)
        };
        let earlier: Vec<_> = self.so_far.tiles.iter().filter(is_shown).copied().collect();
        let in_play: Vec<_> = match about_the_total {
            true => self.position.grid().cells().collect(),
            false => picture
                .numbers
                .iter()
                .flat_map(|number| self.position.hidden_around(number.cell))
                .chain(picture.groups.iter().flat_map(|group| group.cells.clone()))
                .collect(),
        };
        let is_unproved = |cell: &Cell| {
            self.position.get(*cell) == Seen::Flagged && self.step.uses.binary_search(cell).is_err()
        };
        let unproved: Vec<_> =
            in_play.into_iter().filter(is_unproved).map(|cell| (cell, Annotation::Unflagged)).collect();
        // A flag that this very step proves needs no excuse.
        let is_left_out = unproved.iter().any(|(cell, _)| !self.step.mines.contains(cell));
        let aside = (is_left_out && self.voice.is_in_the_window()).then(|| phrase!("tell-unflagged"));
        let caption = sentences(aside.into_iter().chain([caption]));
        picture.tiles.splice(..0, unproved.into_iter().chain(earlier));
        picture.context.clone_from(&self.step.clues);
        Page { title: self.title(), pattern: self.step.pattern, caption, picture }
    }

    fn ringed(&self, clue: &Clue, ring: Ring) -> Option<Ringed> {
        let shown = self.position.get(clue.cell?).number()?;
        Some(Ringed {
            cell: clue.cell?,
            ring,
            left: Some(clue.needs).filter(|&left| left != i64::from(shown)),
        })
    }

    fn name(&self, number: Ringed) -> Argument {
        self.voice.number(self.position, number)
    }

    fn outline(&mut self, group: &Group, limit: Limit) -> Outlined {
        let place = self.lettered.iter().position(|cells| *cells == group.cells).unwrap_or_else(|| {
            self.lettered.push(group.cells.clone());
            self.lettered.len() - 1
        });
        let count = match limit {
            _ if group.least == group.most => Count::Exactly(group.most),
            Limit::Least => Count::AtLeast(group.least),
            Limit::Most => Count::AtMost(group.most),
        };
        Outlined { cells: group.cells.clone(), letter: Letter(place), count }
    }

    /// Draws `parts`, and gives a sentence for each.
    fn draw_parts(&mut self, parts: &[Part], limit: Limit, picture: &mut Illustration) -> Vec<Phrase> {
        let mut told = Vec::new();
        for Part { group, from } in parts {
            let outlined = self.outline(group, limit);
            let number = from.as_ref().and_then(|clue| self.ringed(clue, Ring::Circle(outlined.letter)));
            told.push(match number.zip(from.as_ref()) {
                Some((number, clue)) => self.bound(number, &outlined, clue.tiles.len() - group.cells.len()),
                None => holds(
                    self.voice.group(self.position.grid(), outlined.letter, &outlined.cells),
                    outlined.count,
                ),
            });
            picture.numbers.extend(number);
            picture.groups.push(outlined);
        }
        told
    }

    /// What a number says of a group, when it has so many tiles `outside` every group.
    fn bound(&self, number: Ringed, outlined: &Outlined, outside: usize) -> Phrase {
        let (name, group) =
            (self.name(number), self.voice.group(self.position.grid(), outlined.letter, &outlined.cells));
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

    fn one_number(&mut self) -> Page {
        let (cell, are_mines) = (self.step.clues[0], self.step.safe.is_empty());
        let tiles: Vec<_> = self.step.decides().collect();
        let clue = Clue { cell: Some(cell), needs: if are_mines { tiles.len() as i64 } else { 0 }, tiles };
        let conclusion = Conclusion::Tiles { mines: self.step.mines.clone(), safe: self.step.safe.clone() };
        let limit = if are_mines { Limit::Most } else { Limit::Least };
        self.inference(&Inference { clue, parts: Vec::new(), limit, conclusion }, Annotation::Proved)
    }

    /// The groups of a count may lie too far apart for one screen. Each area of them then gets a page first.
    fn pages_of(&mut self, inference: &Inference, mark: fn(bool) -> Annotation) -> Vec<Page> {
        let (areas, mut pages) = (self.areas(inference), Vec::new());
        for (parts, number) in areas.iter().zip(1usize..).filter(|_| areas.len() > 1) {
            let mut picture = Illustration::default();
            let mut told = self.draw_parts(parts, inference.limit, &mut picture);
            told.retain(|_| self.voice != Voice::Screen || parts.len() <= MOST_TOLD_APART);
            told.insert(0, phrase!("tell-area", area = number, areas = areas.len()));
            told.extend((parts.len() > 1).then(|| added_up(parts.chunks(1), inference.limit)));
            pages.push(self.page(picture, false, sentences(told)));
        }
        pages.push(self.inference(inference, mark));
        pages
    }

    fn areas(&self, Inference { clue, parts, .. }: &Inference) -> Vec<Vec<Part>> {
        if clue.cell.is_none() && self.voice.is_in_the_window() {
            areas(self.position.grid(), parts)
        } else {
            Vec::new()
        }
    }

    /// `mark` is for the tiles that it decides.
    fn inference(&mut self, inference: &Inference, mark: fn(bool) -> Annotation) -> Page {
        let Inference { clue, parts, limit, conclusion } = inference;
        let mut picture = Illustration::default();
        let mut told = self.draw_parts(parts, *limit, &mut picture);
        let number =
            self.ringed(clue, if *conclusion == Conclusion::Broken { Ring::Broken } else { Ring::Box });
        let areas = self.areas(inference);
        if areas.len() > 1 {
            told = vec![phrase!("tell-areas"), added_up(areas.iter().map(Vec::as_slice), *limit)];
        } else if !parts.is_empty()
            && (parts.len() > MOST_TOLD_APART || number.is_none())
            && (self.voice == Voice::Screen || parts.len() > 1)
        {
            told.retain(|_| self.voice != Voice::Screen);
            told.push(added_up(parts.chunks(1), *limit));
        }
        if number.is_none() {
            told.insert(0, self.total(clue.needs.max(0)));
        }
        picture.numbers.extend(number);
        match (conclusion, number) {
            (Conclusion::Group(group), Some(number)) => {
                let outlined = self.outline(group, limit.opposite());
                let (name, letter) = (
                    self.name(number),
                    self.voice.group(self.position.grid(), outlined.letter, &group.cells),
                );
                told.push(match (outlined.count, clue.outside(parts).len() - group.cells.len()) {
                    (Count::Exactly(count), 0) => {
                        phrase!("tell-leaves", name = name, group = letter, count = count)
                    }
                    (Count::AtMost(count), _) => {
                        phrase!("tell-leaves-most", name = name, group = letter, count = count)
                    }
                    (_, outside) => self.bound(number, &outlined, outside),
                });
                picture.groups.push(outlined);
            }
            (Conclusion::Tiles { mines, safe }, _) => {
                told.extend(self.conclusion(inference, number, mines, safe));
                picture.mark(safe.iter().copied(), mark(false));
                picture.mark(mines.iter().copied(), mark(true));
            }
            _ => told.push(self.breach(number, *limit)),
        }
        let page = self.page(picture, number.is_none(), sentences(told));
        for (cells, are_mines) in [(inference.mines(), true), (inference.safe(), false)] {
            let later =
                if mark(true) == Annotation::Proved(true) { Annotation::Known } else { Annotation::Supposed };
            self.so_far.mark(cells.iter().copied(), later(are_mines));
        }
        page
    }

    /// The counter knows only of flags, so the mines that the proof has marked are taken from it in the open.
    fn total(&self, left: i64) -> Phrase {
        let is_marked = |&&(cell, mark): &&(Cell, Annotation)| match mark {
            Annotation::Known(is_mine) => is_mine && self.position.get(cell) != Seen::Flagged,
            other => other == Annotation::Supposed(true),
        };
        match self.so_far.tiles.iter().filter(is_marked).count() as i64 {
            marked @ 1.. if self.voice.is_in_the_window() => {
                phrase!("tell-total-less", unflagged = left + marked, marked = marked, left = left)
            }
            _ => phrase!("tell-total", left = left, total = self.position.mines().unwrap_or(0)),
        }
    }

    fn conclusion(
        &self,
        Inference { clue, parts, limit, .. }: &Inference,
        number: Option<Ringed>,
        mines: &[Cell],
        safe: &[Cell],
    ) -> Vec<Phrase> {
        let (are_mines, more) = (self.voice.verdict(mines, true), clue.needs - sum(parts, *limit));
        let are_safe = self.voice.verdict(safe, false);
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
        let other_side = match limit {
            Limit::Most => (!safe.is_empty())
                .then(|| phrase!("tell-groups-full", count = parts.len(), verdict = are_safe)),
            Limit::Least => (!mines.is_empty())
                .then(|| phrase!("tell-groups-no-more", count = parts.len(), verdict = are_mines)),
        };
        [first].into_iter().chain(other_side).collect()
    }

    fn breach(&self, number: Option<Ringed>, limit: Limit) -> Phrase {
        match (number, limit) {
            (Some(number), Limit::Least) => phrase!("tell-too-many", name = self.name(number)),
            (Some(number), Limit::Most) => phrase!("tell-too-few", name = self.name(number)),
            (None, Limit::Least) => phrase!("tell-total-too-many"),
            (None, Limit::Most) => phrase!("tell-total-too-few"),
        }
    }

    /// One end at a time, and then what the two mines clear.
    fn twins(&mut self, twins: &[Inference; 2]) -> Vec<Page> {
        let before = self.so_far.clone();
        let mut pages = Vec::new();
        for twin in twins {
            let conclusion = Conclusion::Tiles { mines: twin.mines().to_vec(), safe: Vec::new() };
            pages.push(self.inference(&Inference { conclusion, ..twin.clone() }, Annotation::Proved));
            self.so_far.clone_from(&before);
        }
        let mut picture = Illustration::default();
        let ends = twins.iter().flat_map(|twin| &twin.parts).filter_map(|part| part.from.clone());
        picture.numbers.extend(ends.filter_map(|end| self.ringed(&Clue { needs: 0, ..end }, Ring::Box)));
        picture.mark(self.step.mines.iter().copied(), Annotation::Known(true));
        picture.mark(self.step.safe.iter().copied(), Annotation::Proved(false));
        let cleared = phrase!("tell-twins-full", verdict = self.voice.verdict(&self.step.safe, false));
        pages.extend((!self.step.safe.is_empty()).then(|| self.page(picture, false, cleared)));
        pages
    }

    /// The one cell that a supposition decides, and whether it is a mine.
    fn subject(&self) -> (Cell, bool) {
        (self.step.decides().next().unwrap_or_default(), self.step.safe.is_empty())
    }

    fn supposing(&mut self, inferences: &[Inference]) -> Vec<Page> {
        let (cell, is_mine) = self.subject();
        let suppose = phrase!("tell-suppose", verdict = self.voice.verdict(&[cell], !is_mine));
        let mut pages =
            vec![self.page(Illustration::marking(cell, Annotation::Follows(!is_mine)), false, suppose)];
        self.so_far.mark([cell], Annotation::Supposed(!is_mine));
        for inference in inferences {
            for page in self.pages_of(inference, Annotation::Follows) {
                pages.push(Page { caption: phrase!("tell-if-so", follows = page.caption), ..page });
            }
        }
        self.so_far = Illustration::default();
        let refuted = phrase!("tell-refuted", verdict = self.voice.verdict(&[cell], is_mine));
        pages.push(self.page(Illustration::marking(cell, Annotation::Proved(is_mine)), false, refuted));
        pages
    }

    fn exhaustion(&mut self) -> Page {
        let (cell, is_mine) = self.subject();
        let mut picture = Illustration::marking(cell, Annotation::Proved(is_mine));
        for (group, &clue) in
            self.step.clues.iter().map(|&clue| self.step.own_group(self.position, clue)).zip(&self.step.clues)
        {
            picture.numbers.extend(self.ringed(
                &Clue { cell: Some(clue), needs: group.least as i64, tiles: group.cells },
                Ring::Box,
            ));
        }
        let verdict = self.voice.verdict(&[cell], is_mine);
        let caption = match self.step.mine_count {
            true => phrase!(
                "tell-exhaustion-total",
                verdict = verdict,
                left = self.position.mines().unwrap_or(0) as usize - self.step.uses.len()
            ),
            false => phrase!("tell-exhaustion", verdict = verdict),
        };
        self.page(picture, self.step.mine_count, caption)
    }
}

fn holds(group: Argument, count: Count) -> Phrase {
    match count {
        Count::Exactly(count) => phrase!("tell-holds", group = group, count = count),
        Count::AtLeast(count) => phrase!("tell-holds-least", group = group, count = count),
        Count::AtMost(count) => phrase!("tell-holds-most", group = group, count = count),
    }
}

/// Each of the `terms` is some groups.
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
