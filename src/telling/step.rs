//! One step of a proof, as pages.

use super::inference::Certainty;
use super::{Annotation, Audience, Illustration, Page, Ring, RingedNumber, join_sentences};
use crate::locale::{Phrase, phrase};
use crate::rules::{Cell, MineOrSafe, Position, Seen};
use crate::solver::Pattern;
use crate::solver::hint::{Clue, Conclusion, HintStep, Inference, Limit, Reasoning};

/// The pages that explain one `step` of a proof, each with a caption and marks to draw on the board. Tiles
/// that earlier steps decided are marked as known, and the kind of reasoning decides the pages.
pub(crate) fn pages(position: &Position, step: &HintStep, audience: Audience) -> Vec<Page> {
    let mut explainer = StepExplainer {
        position,
        step,
        audience,
        lettered_groups: Vec::new(),
        earlier_marks: Illustration::default(),
    };
    explainer.earlier_marks.mark(step.known_mines.iter().copied(), Annotation::Known(MineOrSafe::Mine));
    explainer.earlier_marks.mark(step.known_safe.iter().copied(), Annotation::Known(MineOrSafe::Safe));
    match &step.reasoning {
        Reasoning::OneNumber => vec![explainer.one_number_page()],
        Reasoning::Groups(inferences) => inferences
            .iter()
            .flat_map(|inference| explainer.inference_pages(inference, Certainty::Proved))
            .collect(),
        Reasoning::WallPattern(deductions) => explainer.mirrored_deduction_pages(deductions),
        Reasoning::ByContradiction(inferences) => explainer.contradiction_pages(inferences),
        Reasoning::ByExhaustion => vec![explainer.brute_force_page()],
    }
}

/// Makes the pages of one step, and remembers what earlier pages have shown.
pub(super) struct StepExplainer<'a> {
    pub position: &'a Position,
    step: &'a HintStep,
    pub audience: Audience,
    /// The groups that have been given a letter, from A on.
    pub lettered_groups: Vec<Vec<Cell>>,
    /// The annotations that the next page starts from.
    pub earlier_marks: Illustration,
}

impl StepExplainer<'_> {
    /// The title for the pages that explain this step of a proof, which is the name of its pattern.
    fn title(&self) -> Phrase {
        let Some(pattern) = self.step.pattern else { return phrase!("tell-two-numbers") };
        // A reduction is a simpler pattern (`pictured`) that appears once known mines are subtracted. Its
        // title gives the numbers before and after, as in "2-3-2 becomes 1-2-1".
        if pattern == Pattern::Reduction
            && let Some(pictured) = self.step.matched_diagram
        {
            let numbers = self.step.clues.iter().filter_map(|&clue| self.position.get(clue).number());
            let shown = numbers.map(|number| number.to_string()).collect::<Vec<_>>().join("-");
            return phrase!("tell-reduction", name = pattern.name(), shown = shown, reduced = pictured.id());
        }
        pattern.name()
    }

    /// Makes one page of a hint from a `caption` and a `picture`, which lists what to draw on the board.
    ///
    /// Two kinds of mark are added. Marks from earlier pages are repeated, though most tiles decided earlier
    /// are marked only beside the picture's numbers. Nearby flags that the proof has not confirmed are marked
    /// as ignored.
    pub fn page_with_nearby_marks(&self, picture: Illustration, caption: Phrase) -> Page {
        let around_numbers =
            picture.numbers.iter().flat_map(|number| self.position.hidden_around(number.cell));
        let in_groups = picture.groups.iter().flat_map(|group| group.cells.iter().copied());
        let unproved_flags = self.unproved_flags(around_numbers.chain(in_groups));
        let carried_over = self.earlier_annotations(|cell| self.touches_a_number(&picture, cell));
        self.finish_page(picture, unproved_flags, carried_over, caption)
    }

    /// Makes a page of explanation from `picture` and `caption`, for a deduction that counts all the mines
    /// left.
    ///
    /// Such a count concerns the whole board. So the page points out every unproved flag, and repeats the
    /// marks from earlier pages everywhere.
    pub fn page_with_all_marks(&self, picture: Illustration, caption: Phrase) -> Page {
        let unproved_flags = self.unproved_flags(self.position.grid().cells());
        // A known mine that has a flag needs no mark, unless it is beside one of the page's numbers.
        let carried_over = self.earlier_annotations(|cell| {
            self.position.get(cell) != Seen::Flagged || self.touches_a_number(&picture, cell)
        });
        self.finish_page(picture, unproved_flags, carried_over, caption)
    }

    fn touches_a_number(&self, picture: &Illustration, cell: Cell) -> bool {
        picture.numbers.iter().any(|number| self.position.grid().touches(number.cell, cell))
    }

    /// Those of `cells` that the player has flagged, but that are not among the proved mines that this step
    /// of the proof uses.
    fn unproved_flags(&self, cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
        let is_unproved = |cell: &Cell| {
            self.position.get(*cell) == Seen::Flagged && self.step.known_mines.binary_search(cell).is_err()
        };
        cells.filter(is_unproved).collect()
    }

    /// The marks on tiles that a new page of a hint repeats from earlier pages.
    ///
    /// A `Known` mark is on a tile that is already decided, and too many of those would clutter the page. So
    /// a `Known` mark is repeated only if `matters` accepts its tile, or if this step of the proof shows the
    /// tile to be safe. Every other mark is always repeated.
    fn earlier_annotations(&self, matters: impl Fn(Cell) -> bool) -> Vec<(Cell, Annotation)> {
        let is_shown = |&(cell, annotation): &(Cell, Annotation)| {
            matters(cell) || !matches!(annotation, Annotation::Known(_)) || self.step.safe.contains(&cell)
        };
        self.earlier_marks.tiles.iter().copied().filter(is_shown).collect()
    }

    /// Assembles one page of a hint from its `picture` and `caption`, and gives the page a title.
    ///
    /// Two lists of marks go in front of the picture's own. `unproved_flags` are the player's flags that the
    /// proof does not rely on. `carried_over` are marks repeated from earlier pages.
    fn finish_page(
        &self,
        mut picture: Illustration,
        unproved_flags: Vec<Cell>,
        carried_over: Vec<(Cell, Annotation)>,
        caption: Phrase,
    ) -> Page {
        let mut sentences = Vec::new();
        // Tell the player that the proof ignores these flags. There is no need if this step proves every one
        // of them a mine, or in a terminal, which shows no flags.
        if self.audience.is_in_the_window()
            && unproved_flags.iter().any(|cell| !self.step.mines.contains(cell))
        {
            sentences.push(phrase!("tell-unflagged"));
        }
        sentences.push(caption);
        let ignored_flags = unproved_flags.into_iter().map(|cell| (cell, Annotation::IgnoredFlag));
        picture.tiles = ignored_flags.chain(carried_over).chain(picture.tiles).collect();
        picture.context.clone_from(&self.step.clues);
        Page {
            title: Some(self.title()),
            pattern: self.step.pattern,
            caption: join_sentences(sentences),
            picture,
        }
    }

    /// Describes how to draw the open number of `clue`: with `ring` round it, and with the mines that it
    /// still needs if that differs from what it shows. `None` if the clue is the board's mine total, which
    /// has no cell.
    pub fn ringed_number(&self, clue: &Clue, ring: Ring) -> Option<RingedNumber> {
        let cell = clue.cell?;
        let shown = self.position.get(cell).number()?;
        let mines_needed = if clue.needs == i64::from(shown) { None } else { Some(clue.needs) };
        Some(RingedNumber { cell, ring, mines_needed })
    }

    /// The page of a hint for a step that reads a single number. A number that has all its mines makes its
    /// other tiles safe. A number with just enough hidden tiles makes them all mines.
    fn one_number_page(&mut self) -> Page {
        let are_mines = self.step.safe.is_empty();
        let tiles: Vec<_> = self.step.decided_cells().collect();
        let needs = if are_mines { tiles.len() as i64 } else { 0 };
        let clue = Clue { cell: Some(self.step.clues[0]), needs, tiles };
        let conclusion = Conclusion::Tiles { mines: self.step.mines.clone(), safe: self.step.safe.clone() };
        // Reuse the page for a general deduction (`Inference`), with no groups of tiles (`parts`) to
        // subtract. There, `AtMost` picks the wording for mines, and `AtLeast` that for safe tiles.
        let limit = if are_mines { Limit::AtMost } else { Limit::AtLeast };
        self.inference_page(&Inference { clue, parts: Vec::new(), limit, conclusion }, Certainty::Proved)
    }

    /// The pages that explain a 1-2-1 or a 1-2-2-1 pattern. `deductions` are its two mirror-image deductions,
    /// each of which proves one mine and gets a page. Those mines satisfy the 1s at the ends, so a last page
    /// shows the tiles that are then safe, if there are any.
    fn mirrored_deduction_pages(&mut self, deductions: &[Inference; 2]) -> Vec<Page> {
        // Neither deduction rests on the other, so the first one's marks are not carried over.
        let mut pages = Vec::new();
        for deduction in deductions {
            pages.push(self.inference_page(deduction, Certainty::Proved));
        }
        if self.step.safe.is_empty() {
            return pages;
        }
        let mut picture = Illustration::default();
        // The numbers at the two ends, which are boxed as needing no more mines.
        let ends = deductions
            .iter()
            .flat_map(|deduction| &deduction.parts)
            .filter_map(|part| part.source_clue.clone());
        picture
            .numbers
            .extend(ends.filter_map(|end| self.ringed_number(&Clue { needs: 0, ..end }, Ring::Box)));
        picture.mark(self.step.mines.iter().copied(), Annotation::Known(MineOrSafe::Mine));
        picture.mark(self.step.safe.iter().copied(), Annotation::Proved(MineOrSafe::Safe));
        let caption = phrase!(
            "tell-twins-full",
            verdict = self.audience.mines_or_safe_clause(&self.step.safe, MineOrSafe::Safe)
        );
        pages.push(self.page_with_nearby_marks(picture, caption));
        pages
    }

    /// The cell that this step decides, and whether it is a mine. It is for steps that decide only one cell.
    fn decided_cell(&self) -> (Cell, MineOrSafe) {
        (self.step.decided_cells().next().unwrap_or_default(), MineOrSafe::mine_if(self.step.safe.is_empty()))
    }

    /// The pages of a proof by contradiction about one cell. The first supposes the opposite of the truth,
    /// the next ones follow `inferences` until something is impossible, and the last draws the conclusion.
    fn contradiction_pages(&mut self, inferences: &[Inference]) -> Vec<Page> {
        let (cell, content) = self.decided_cell();
        let suppose = phrase!(
            "tell-suppose",
            verdict = self.audience.mines_or_safe_clause(&[cell], content.opposite())
        );
        let mut pages = vec![self.page_with_nearby_marks(
            Illustration::marking(cell, Annotation::Follows(content.opposite())),
            suppose,
        )];
        self.earlier_marks.mark([cell], Annotation::Supposed(content.opposite()));
        for inference in inferences {
            for page in self.inference_pages(inference, Certainty::Hypothetical) {
                pages.push(Page { caption: phrase!("tell-if-so", follows = page.caption), ..page });
            }
        }
        // The supposition has failed, so the last page shows none of those marks.
        self.earlier_marks = Illustration::default();
        let refuted = phrase!("tell-refuted", verdict = self.audience.mines_or_safe_clause(&[cell], content));
        pages.push(
            self.page_with_nearby_marks(Illustration::marking(cell, Annotation::Proved(content)), refuted),
        );
        pages
    }

    /// The page for a step that has no short argument, and was proved by trying every arrangement of mines.
    /// It boxes the numbers involved, and says that the cell comes out the same in every arrangement that
    /// fits them.
    fn brute_force_page(&mut self) -> Page {
        let (cell, content) = self.decided_cell();
        let mut picture = Illustration::marking(cell, Annotation::Proved(content));
        for &number in &self.step.clues {
            // The number's undecided tiles, and the mines that it still needs among them.
            let group = self.step.undecided_group_around(self.position, number);
            let clue = Clue { cell: Some(number), needs: group.least as i64, tiles: group.cells };
            picture.numbers.extend(self.ringed_number(&clue, Ring::Box));
        }
        let verdict = self.audience.mines_or_safe_clause(&[cell], content);
        if self.step.uses_mine_total {
            // The proof also counts the mines left: the total, less the known mines.
            let left = self.position.mines().unwrap_or(0) as usize - self.step.known_mines.len();
            self.page_with_all_marks(
                picture,
                phrase!("tell-exhaustion-total", verdict = verdict, left = left),
            )
        } else {
            self.page_with_nearby_marks(picture, phrase!("tell-exhaustion", verdict = verdict))
        }
    }
}
