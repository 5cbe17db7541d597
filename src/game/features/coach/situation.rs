//! Answers a question about a position. It needs nothing from the running game, so it can be a job.

use super::answer::{Answer, Question};
use crate::locale::{Phrase, chance, phrase};
use crate::replay::Verdict;
use crate::rules::{Cell, MineOrSafe, Position, Rule, Seen, Sides};
use crate::solver::hint::flags_on_proved_mines;
use crate::solver::{self, Contradiction, Decision, Doubts, Hint, Odds, Pattern};
use crate::telling::{self, Annotation, Page};

/// How far from a move its wrong flags are pointed out: as far as the numbers beside it can see.
const WRONG_FLAG_REACH: u16 = 2;

/// All that an answer depends on.
pub(super) struct Situation {
    /// The part of the position that is sure. Every proof is made from this.
    pub position: Position,
    /// For a screenshot: the position as it was read, and what may be wrong with that.
    pub as_read: Option<(Position, Doubts)>,
    /// Safe tiles that the player has found, though they stay covered.
    pub ticked: Vec<Cell>,
    /// Where the player is working.
    pub near: Cell,
    pub rule: Option<Rule>,
    /// The tile that is marked as the place to begin.
    pub start: Option<Cell>,
    /// For a game that is played elsewhere, what to ask at the end about the tile to open.
    pub last_question: Option<Phrase>,
}

impl Situation {
    /// Answers the player's `question` about this position, as pages to turn. It fails, with a sentence for
    /// the player, if the position contradicts itself.
    pub fn answer(&self, question: Question) -> Result<Answer, Phrase> {
        let odds = solver::odds(&self.position).map_err(Contradiction::without_places)?;
        let mut answer = Answer::default();
        match question {
            Question::Hint => self.add_hint(&odds, &mut answer),
            Question::Why(cell) => {
                self.explain_tile(&odds, cell, &mut answer);
            }
            Question::Move(cell, verdict) => self.explain_move(&odds, cell, verdict, &mut answer),
            Question::MissedStart { guess, start } => {
                self.explain_missed_start(&odds, guess, start, &mut answer)
            }
        }
        // `last_question` is set when the position copies a game played outside this program. The answer then
        // ends by asking which number the tile showed there, and lists the numbers that are possible.
        answer.end_on_the_tile_to_open(self.last_question.clone());
        if self.last_question.is_some()
            && let Some(cell) = answer.open
        {
            answer.can_show = solver::possible_numbers(&self.position, cell);
        }
        if let Some(cell) = question.tile() {
            answer.outline_throughout(cell);
        }
        if answer.pages.is_empty() {
            answer.remark = Some(self.why_nothing_is_left());
        }
        Ok(answer)
    }

    /// Tells the player why there is no hint to give.
    fn why_nothing_is_left(&self) -> Phrase {
        if self.as_read.as_ref().is_some_and(|(_, doubts)| !doubts.tiles.is_empty()) {
            // The board came from a screenshot, and some tiles may be misread.
            phrase!("hint-check-tiles")
        } else if !self.ticked.is_empty() {
            // This is a puzzle, and the player has found (ticked) every safe tile.
            phrase!("hint-all-found")
        } else if self.position.cropped_sides() == Sides::NONE {
            // This is a whole board, and only mines are left.
            phrase!("hint-only-mines")
        } else {
            // This is part of a larger board, and has nothing left to open.
            phrase!("hint-part-done")
        }
    }

    /// Adds pages to `answer` that explain the move on `cell`. The player has just read its `verdict`, so they
    /// begin with a proof: of what that tile was, and then that another was safe.
    fn explain_move(&self, odds: &Odds, cell: Cell, verdict: Verdict, answer: &mut Answer) {
        let risk = odds.chance(cell);
        // A needless guess has no proof of its own. What matters is the tile that could have been opened.
        let is_needless_guess = verdict.is_mistake() && risk.is_some_and(|risk| 0.0 < risk && risk < 1.0);
        let proof = if is_needless_guess { None } else { self.explain_tile(odds, cell, answer) };
        if risk == Some(1.0) {
            answer.introduce(0, phrase!("why-was-mine"));
        }
        if risk != Some(0.0)
            && let Some(hint) = self.find_hint(odds, cell, answer)
        {
            let last_step = proof.as_ref().and_then(|proof| proof.steps.last());
            let is_told_already = last_step.is_some_and(|step| step.safe.contains(&hint.cell));
            if !is_told_already {
                let first_page = answer.pages.len();
                answer.pattern = hint.pattern();
                answer.add_pages(|voice| telling::proof_pages(&self.position, &hint, voice));
                let lead =
                    if verdict.is_forced() { phrase!("why-safe-elsewhere") } else { phrase!("why-was-safe") };
                answer.introduce(first_page, lead);
            }
        }
        self.cross_wrong_flags(odds, cell, answer);
    }

    /// Crosses out the wrong flags near `cell` on the first page, since they may be what misled the player.
    fn cross_wrong_flags(&self, odds: &Odds, cell: Cell, answer: &mut Answer) {
        let Some(first) = answer.pages.first_mut() else { return };
        let marks = &first.page.picture.tiles;
        let has_symbol =
            |tile| marks.iter().any(|&(other, mark)| other == tile && mark != Annotation::IgnoredFlag);
        let is_near = |tile| self.position.grid().distance(tile, cell) <= WRONG_FLAG_REACH;
        let mut wrong = self.wrong_flags(odds);
        wrong.retain(|&flag| is_near(flag) && !has_symbol(flag));
        let count = wrong.len();
        first.page.picture.mark(wrong, Annotation::WrongFlag);
        if count > 0 {
            answer.introduce(0, phrase!("hint-wrong-flags", count = count));
        }
    }

    /// The player's flags that are on tiles which can be proved safe.
    fn wrong_flags(&self, odds: &Odds) -> Vec<Cell> {
        let (_, mut safe) = self.passed_over_and_safe(odds);
        safe.retain(|&cell| self.position.get(cell) == Seen::Flagged);
        safe
    }

    /// Splits the safe tiles into those that a hint passes over, and the rest. It passes over those that the
    /// player has already found (ticked) in a puzzle, and a screenshot's doubtful ones, which may be open already.
    fn passed_over_and_safe(&self, odds: &Odds) -> (Vec<Cell>, Vec<Cell>) {
        let doubtful = self.as_read.as_ref().map_or(Vec::new(), |(read, doubts)| doubts.cells(read));
        odds.safe().into_iter().partition(|cell| self.ticked.contains(cell) || doubtful.contains(cell))
    }

    /// Adds the pages that explain a losing `guess` which was made while `start`, the tile that the board
    /// marks as a safe place to begin, was still unopened.
    fn explain_missed_start(&self, odds: &Odds, guess: Cell, start: Cell, answer: &mut Answer) {
        self.explain_tile(odds, guess, answer);
        let title = None;
        answer.add_tile_page(
            title,
            phrase!("loss-missed-start"),
            start,
            Annotation::Proved(MineOrSafe::Safe),
        );
    }

    /// Adds pages that say whether `cell` is safe, a mine or could be either, and why. Returns the proof
    /// that they tell, if there is one.
    fn explain_tile(&self, odds: &Odds, cell: Cell, answer: &mut Answer) -> Option<Hint> {
        let risk = odds.chance(cell)?;
        let is_safe = match solver::decide(&self.position, odds, cell) {
            Decision::Safe => true,
            Decision::Mine => false,
            // Show two layouts that fit the numbers: one with a mine on the tile, and one without.
            Decision::Either { with_mine, without } => {
                answer.add_pages(|voice| {
                    telling::two_layouts_pages(&self.position, cell, risk, [&with_mine, &without], voice)
                });
                return None;
            }
            Decision::Unknown => {
                answer.add_pages(|_| vec![telling::unknown_tile_page(cell, risk)]);
                return None;
            }
        };
        answer.open = if is_safe { Some(cell) } else { None };
        // The proof may take correct flags for granted, unless the tile is itself flagged: to explain one
        // flag by the others could go round in a circle.
        let flags = if self.position.get(cell) == Seen::Flagged {
            Vec::new()
        } else {
            flags_on_proved_mines(&self.position, odds)
        };
        let proof = solver::hint::proof_of(&self.position, &flags, cell);
        answer.pattern = proof.as_ref().and_then(Hint::pattern);
        // Pages are worded once for each `voice`: the screen and the screen reader. With no proof to show,
        // one page just states the result. The flag in `Proved` says whether the tile is a mine.
        if let Some(proof) = &proof {
            answer.add_pages(|voice| telling::proof_pages(&self.position, proof, voice));
        } else if is_safe {
            answer.add_tile_page(
                None,
                phrase!("hint-safe-long-proof"),
                cell,
                Annotation::Proved(MineOrSafe::Safe),
            );
        } else {
            answer.add_tile_page(
                None,
                phrase!("why-mine-long-proof"),
                cell,
                Annotation::Proved(MineOrSafe::Mine),
            );
        }
        proof
    }

    /// Adds a hint to `answer`: a page that points to a safe tile near the player's work, and then pages that
    /// prove it safe.
    fn add_hint(&self, odds: &Odds, answer: &mut Answer) {
        let Some(hint) = self.find_hint(odds, self.near, answer) else { return };
        let pattern = hint.pattern();
        answer.pattern = pattern;
        let wrong_flags = self.wrong_flags(odds);
        // Pages are worded once for each `voice`: the screen and the screen reader.
        answer.add_pages(|voice| {
            let where_to_look = telling::where_to_look_page(&self.position, &hint, &wrong_flags, voice);
            vec![Page { title: pattern.map(Pattern::name), pattern, ..where_to_look }]
        });
        answer.add_pages(|voice| telling::proof_pages(&self.position, &hint, voice));
    }

    /// Chooses the tile that `answer` offers to open, close to `near`, and returns the proof that it is safe.
    ///
    /// If there is no proof, it adds a page that offers a tile without one, such as a guess. On a board from a
    /// screenshot, that page may instead ask the player to confirm something that could be misread.
    fn find_hint(&self, odds: &Odds, near: Cell, answer: &mut Answer) -> Option<Hint> {
        let position = &self.position;
        let (passed_over, safe) = self.passed_over_and_safe(odds);
        if safe.is_empty() {
            if let Some((read, doubts)) = &self.as_read
                && let Some(doubt) = doubts.worth_asking(read)
            {
                answer.ask_to_confirm(read, doubt);
            } else {
                self.add_unproved_tile(odds, None, answer);
            }
            return None;
        }

        // The proof may take for granted the flags that are right, and the safe tiles that were passed over.
        let mut given = flags_on_proved_mines(position, odds);
        // Each entry is a tile and whether it is a mine.
        given.extend(passed_over.into_iter().map(|cell| (cell, MineOrSafe::Safe)));
        let Some(hint) = solver::hint::hint(position, &given, Some(near)) else {
            self.add_unproved_tile(odds, Some(safe[0]), answer);
            return None;
        };
        answer.open = Some(hint.cell);
        Some(hint)
    }

    /// Adds a page that suggests a tile to open, for when no proof can be shown. It picks the first of these
    /// that exists:
    ///
    /// - the tile that the board marks as the place to begin, if it is unopened
    /// - `safe`, a tile that is known to be safe
    /// - the solver's best guess
    fn add_unproved_tile(&self, odds: &Odds, safe: Option<Cell>, answer: &mut Answer) {
        // A no-guess board is sure to be solvable only from the tile marked as its start.
        if let Some(start) = self.start
            && self.position.get(start).is_hidden()
        {
            answer.open = Some(start);
            answer.add_tile_page(
                None,
                phrase!("advice-marked-start"),
                start,
                Annotation::Proved(MineOrSafe::Safe),
            );
            return;
        }
        let Some(cell) = safe.or_else(|| self.best_guess()) else { return };
        let risk = chance(odds.chance(cell).unwrap_or(1.0));
        // The wording depends on how opening the tile would be judged, and on how far the odds can be
        // trusted.
        let (caption, annotation) = match Verdict::if_opened(&self.position, cell, self.rule) {
            Verdict::Safe => (phrase!("hint-safe-long-proof"), Annotation::Proved(MineOrSafe::Safe)),
            // A guess that cannot be avoided, which this game's rule will make safe.
            Verdict::Forgiven => (phrase!("hint-forced-fair"), Annotation::Guess),
            _ if odds.is_exact() => (phrase!("hint-guess", chance = risk), Annotation::Guess),
            // The odds were counted in full, but had to assume a density of mines.
            _ if odds.is_checked() => (phrase!("hint-guess-supposed", chance = risk), Annotation::Guess),
            _ => (phrase!("hint-guess-estimate", chance = risk), Annotation::Guess),
        };
        answer.open = Some(cell);
        answer.add_tile_page(None, caption, cell, annotation);
    }

    /// The tile that the solver would guess. It is `None` in a puzzle where the player has found (ticked)
    /// safe tiles, since a puzzle needs no guess.
    fn best_guess(&self) -> Option<Cell> {
        if !self.ticked.is_empty() {
            return None;
        }
        let analysis = match &self.as_read {
            Some((read, doubts)) => doubts.analyze(read),
            None => solver::analyze(&self.position, None),
        };
        analysis.ok()?.best
    }
}
