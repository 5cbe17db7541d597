//! One step of a proof, as pages.

use super::inference::Footing;
use super::{Annotation, Illustration, Page, Ring, Ringed, Voice, sentences};
use crate::locale::{Phrase, phrase};
use crate::rules::{Cell, Position, Seen};
use crate::solver::Pattern;
use crate::solver::hint::{Clue, Conclusion, HintStep, Inference, Limit, Reasoning};

/// The pages that explain `step`.
pub(crate) fn pages(position: &Position, step: &HintStep, voice: Voice) -> Vec<Page> {
    let mut teller = Teller { position, step, voice, lettered: Vec::new(), so_far: Illustration::default() };
    teller.so_far.mark(step.uses.iter().copied(), Annotation::Known(true));
    teller.so_far.mark(step.cleared.iter().copied(), Annotation::Known(false));
    match &step.reasoning {
        Reasoning::OneNumber => vec![teller.one_number()],
        Reasoning::Groups(inferences) => {
            inferences.iter().flat_map(|inference| teller.pages_of(inference, Footing::Proved)).collect()
        }
        Reasoning::Twins(twins) => teller.twins(twins),
        Reasoning::Supposing(inferences) => teller.supposing(inferences),
        Reasoning::Exhaustion => vec![teller.exhaustion()],
    }
}

/// Makes the pages of one step, and remembers what earlier pages have shown.
pub(super) struct Teller<'a> {
    pub position: &'a Position,
    step: &'a HintStep,
    pub voice: Voice,
    /// The groups that have been given a letter, from A on.
    pub lettered: Vec<Vec<Cell>>,
    /// The annotations that the next page starts from.
    pub so_far: Illustration,
}

impl Teller<'_> {
    /// The name of the step's pattern. For a reduction, it also gives the numbers before and after subtracting.
    fn title(&self) -> Phrase {
        let Some(pattern) = self.step.pattern else { return phrase!("tell-two-numbers") };
        if pattern == Pattern::Reduction
            && let Some(pictured) = self.step.pictured
        {
            let numbers = self.step.clues.iter().filter_map(|&clue| self.position.get(clue).number());
            let shown = numbers.map(|number| number.to_string()).collect::<Vec<_>>().join("-");
            return phrase!("tell-reduction", name = pattern.name(), shown = shown, reduced = pictured.id());
        }
        pattern.name()
    }

    /// A page that speaks of the numbers and groups in `picture`.
    pub fn page(&self, picture: Illustration, caption: Phrase) -> Page {
        let around_numbers =
            picture.numbers.iter().flat_map(|number| self.position.hidden_around(number.cell));
        let in_groups = picture.groups.iter().flat_map(|group| group.cells.iter().copied());
        let unproved = self.unproved_flags(around_numbers.chain(in_groups));
        let earlier = self.earlier_annotations(|cell| self.touches_a_number(&picture, cell));
        self.finish_page(picture, unproved, earlier, caption)
    }

    /// A page that speaks of the mine total, and so of the whole board.
    pub fn page_about_the_total(&self, picture: Illustration, caption: Phrase) -> Page {
        let unproved = self.unproved_flags(self.position.grid().cells());
        let earlier = self.earlier_annotations(|cell| {
            self.position.get(cell) != Seen::Flagged || self.touches_a_number(&picture, cell)
        });
        self.finish_page(picture, unproved, earlier, caption)
    }

    fn touches_a_number(&self, picture: &Illustration, cell: Cell) -> bool {
        picture.numbers.iter().any(|number| self.position.grid().touches(number.cell, cell))
    }

    /// Those of `cells` that the player has flagged, but that the step does not take to be mines.
    fn unproved_flags(&self, cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
        let is_unproved = |cell: &Cell| {
            self.position.get(*cell) == Seen::Flagged && self.step.uses.binary_search(cell).is_err()
        };
        cells.filter(is_unproved).collect()
    }

    /// The annotations to carry over from earlier pages. A tile that was already known is shown only if it
    /// `matters` to this page, or if this step proves it safe.
    fn earlier_annotations(&self, matters: impl Fn(Cell) -> bool) -> Vec<(Cell, Annotation)> {
        let is_shown = |&(cell, annotation): &(Cell, Annotation)| {
            matters(cell) || !matches!(annotation, Annotation::Known(_)) || self.step.safe.contains(&cell)
        };
        self.so_far.tiles.iter().copied().filter(is_shown).collect()
    }

    /// Puts the `unproved` flags and the `earlier` annotations under those of `picture`, and adds the title.
    fn finish_page(
        &self,
        mut picture: Illustration,
        unproved: Vec<Cell>,
        earlier: Vec<(Cell, Annotation)>,
        caption: Phrase,
    ) -> Page {
        let mut told = Vec::new();
        // The caption says why flags are ignored, unless this very step goes on to prove them all.
        if self.voice.is_in_the_window() && unproved.iter().any(|cell| !self.step.mines.contains(cell)) {
            told.push(phrase!("tell-unflagged"));
        }
        told.push(caption);
        let unflagged = unproved.into_iter().map(|cell| (cell, Annotation::Unflagged));
        picture.tiles = unflagged.chain(earlier).chain(picture.tiles).collect();
        picture.context.clone_from(&self.step.clues);
        Page { title: Some(self.title()), pattern: self.step.pattern, caption: sentences(told), picture }
    }

    /// The number of `clue` with a ring round it. `None` if the clue is the mine total.
    pub fn ringed(&self, clue: &Clue, ring: Ring) -> Option<Ringed> {
        let cell = clue.cell?;
        let shown = self.position.get(cell).number()?;
        let left = if clue.needs == i64::from(shown) { None } else { Some(clue.needs) };
        Some(Ringed { cell, ring, left })
    }

    /// A number that is full or satisfied, told as an inference with no groups.
    fn one_number(&mut self) -> Page {
        let are_mines = self.step.safe.is_empty();
        let tiles: Vec<_> = self.step.decides().collect();
        let needs = if are_mines { tiles.len() as i64 } else { 0 };
        let clue = Clue { cell: Some(self.step.clues[0]), needs, tiles };
        let conclusion = Conclusion::Tiles { mines: self.step.mines.clone(), safe: self.step.safe.clone() };
        let limit = if are_mines { Limit::Most } else { Limit::Least };
        self.inference_page(&Inference { clue, parts: Vec::new(), limit, conclusion }, Footing::Proved)
    }

    /// A 1-2-1 or a 1-2-2-1: a page for the mine at each end, and then one for the tiles that those clear.
    fn twins(&mut self, twins: &[Inference; 2]) -> Vec<Page> {
        let before = self.so_far.clone();
        let mut pages = Vec::new();
        for twin in twins {
            let conclusion = Conclusion::Tiles { mines: twin.mines().to_vec(), safe: Vec::new() };
            pages.push(self.inference_page(&Inference { conclusion, ..twin.clone() }, Footing::Proved));
            // Neither end rests on the other.
            self.so_far.clone_from(&before);
        }
        if self.step.safe.is_empty() {
            return pages;
        }
        let mut picture = Illustration::default();
        let ends = twins.iter().flat_map(|twin| &twin.parts).filter_map(|part| part.from.clone());
        picture.numbers.extend(ends.filter_map(|end| self.ringed(&Clue { needs: 0, ..end }, Ring::Box)));
        picture.mark(self.step.mines.iter().copied(), Annotation::Known(true));
        picture.mark(self.step.safe.iter().copied(), Annotation::Proved(false));
        let cleared = phrase!("tell-twins-full", verdict = self.voice.verdict(&self.step.safe, false));
        pages.push(self.page(picture, cleared));
        pages
    }

    /// The one cell that a supposition or an exhaustive search decides, and whether it is a mine.
    fn subject(&self) -> (Cell, bool) {
        (self.step.decides().next().unwrap_or_default(), self.step.safe.is_empty())
    }

    /// A proof by contradiction: a page that supposes the opposite, pages for what would follow, and the conclusion.
    fn supposing(&mut self, inferences: &[Inference]) -> Vec<Page> {
        let (cell, is_mine) = self.subject();
        let suppose = phrase!("tell-suppose", verdict = self.voice.verdict(&[cell], !is_mine));
        let mut pages = vec![self.page(Illustration::marking(cell, Annotation::Follows(!is_mine)), suppose)];
        self.so_far.mark([cell], Annotation::Supposed(!is_mine));
        for inference in inferences {
            for page in self.pages_of(inference, Footing::Supposed) {
                pages.push(Page { caption: phrase!("tell-if-so", follows = page.caption), ..page });
            }
        }
        self.so_far = Illustration::default();
        let refuted = phrase!("tell-refuted", verdict = self.voice.verdict(&[cell], is_mine));
        pages.push(self.page(Illustration::marking(cell, Annotation::Proved(is_mine)), refuted));
        pages
    }

    /// A step with no shorter reason than that its numbers could not all be right otherwise.
    fn exhaustion(&mut self) -> Page {
        let (cell, is_mine) = self.subject();
        let mut picture = Illustration::marking(cell, Annotation::Proved(is_mine));
        for &number in &self.step.clues {
            let group = self.step.own_group(self.position, number);
            let clue = Clue { cell: Some(number), needs: group.least as i64, tiles: group.cells };
            picture.numbers.extend(self.ringed(&clue, Ring::Box));
        }
        let verdict = self.voice.verdict(&[cell], is_mine);
        if self.step.mine_count {
            let left = self.position.mines().unwrap_or(0) as usize - self.step.uses.len();
            self.page_about_the_total(
                picture,
                phrase!("tell-exhaustion-total", verdict = verdict, left = left),
            )
        } else {
            self.page(picture, phrase!("tell-exhaustion", verdict = verdict))
        }
    }
}
