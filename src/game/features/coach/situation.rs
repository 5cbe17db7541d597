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
            Question::Hint => {
                let title = None;
                let already_told = None;
                self.add_hint(&odds, self.near, title, already_told, &mut answer);
            }
            Question::Why(cell) => {
                self.explain_tile(&odds, cell, &mut answer);
                // A proof may begin far from the tile that was asked about, so every page marks that.
                for spoken in &mut answer.pages {
                    spoken.page.picture.mark([cell], Annotation::Asked);
                }
            }
            Question::Move(cell, verdict, words) => {
                self.explain_move(&odds, cell, verdict, words, &mut answer)
            }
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

    /// Adds pages to `answer` that explain the player's move on `cell`:
    ///
    /// - the `verdict` on the move, as phrased in `words`, with any wrong flags nearby marked
    /// - whether that tile was safe, and why
    /// - a better tile to open, unless this one was provably safe
    fn explain_move(&self, odds: &Odds, cell: Cell, verdict: Verdict, words: Phrase, answer: &mut Answer) {
        answer.add_tile_page(Some(phrase!("why-your-move")), words, cell, Annotation::Asked);
        let grid = self.position.grid();
        let wrong_flags = odds.safe().into_iter().filter(|&safe| {
            grid.distance(safe, cell) <= WRONG_FLAG_REACH && self.position.get(safe) == Seen::Flagged
        });
        answer.pages[0].page.picture.mark(wrong_flags, Annotation::WrongFlag);

        let proof = self.explain_tile(odds, cell, answer);
        if odds.chance(cell) != Some(0.0) {
            let title = match verdict {
                Verdict::Forced | Verdict::Forgiven => phrase!("why-safe-elsewhere"),
                _ => phrase!("why-was-safe"),
            };
            self.add_hint(odds, cell, Some(title), proof.as_ref(), answer);
        }
    }

    /// Adds the pages that explain a losing `guess` which was made while `start`, the tile that the board
    /// marks as a safe place to begin, was still unopened.
    fn explain_missed_start(&self, odds: &Odds, guess: Cell, start: Cell, answer: &mut Answer) {
        let title = Some(phrase!("why-your-move"));
        answer.add_tile_page(title, phrase!("loss-avoidable-short"), guess, Annotation::Asked);
        self.explain_tile(odds, guess, answer);
        let title = Some(phrase!("why-was-safe"));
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

    /// Adds a hint to `answer`: a page that points to a safe tile close to `near`, and then pages that prove
    /// it safe. `title`, if given, heads the first page.
    ///
    /// If no tile is safe, it offers a guess. On a board from a screenshot, it may first ask the player to
    /// confirm something that could be misread.
    ///
    /// `already_told` is a proof that is in `answer` already, so that it is not repeated.
    fn add_hint(
        &self,
        odds: &Odds,
        near: Cell,
        title: Option<Phrase>,
        already_told: Option<&Hint>,
        answer: &mut Answer,
    ) {
        let position = &self.position;
        // `as_read` is set only for a screenshot: the position as it was read, and what may be misread in it.
        let doubtful = self.as_read.as_ref().map_or(Vec::new(), |(read, doubts)| doubts.cells(read));
        // Pass over safe tiles that the player has already found (ticked) in a puzzle, and doubtful ones,
        // which may be open already.
        let (passed_over, safe): (Vec<_>, Vec<_>) =
            odds.safe().into_iter().partition(|cell| self.ticked.contains(cell) || doubtful.contains(cell));
        if safe.is_empty() {
            if let Some((read, doubts)) = &self.as_read
                && let Some(doubt) = doubts.worth_asking(read)
            {
                answer.ask_to_confirm(read, doubt);
            } else {
                self.add_unproved_tile(odds, None, answer);
            }
            return;
        }

        // The proof may take for granted the flags that are right, and the safe tiles that were passed over.
        let mut given = flags_on_proved_mines(position, odds);
        // Each entry is a tile and whether it is a mine.
        given.extend(passed_over.into_iter().map(|cell| (cell, MineOrSafe::Safe)));
        let Some(hint) = solver::hint::hint(position, &given, Some(near)) else {
            self.add_unproved_tile(odds, Some(safe[0]), answer);
            return;
        };
        answer.open = Some(hint.cell);
        // If the earlier proof ends by proving this very tile safe, there is nothing to add.
        if let Some(told) = already_told
            && let Some(last_step) = told.steps.last()
            && last_step.safe.contains(&hint.cell)
        {
            return;
        }
        let pattern = hint.pattern();
        answer.pattern = pattern;
        let wrong_flags: Vec<_> =
            safe.into_iter().filter(|&cell| position.get(cell) == Seen::Flagged).collect();
        let title = title.or(pattern.map(Pattern::name));
        // Pages are worded once for each `voice`: the screen and the screen reader.
        answer.add_pages(|voice| {
            let where_to_look = telling::where_to_look_page(position, &hint, &wrong_flags, voice);
            vec![Page { title: title.clone(), pattern, ..where_to_look }]
        });
        answer.add_pages(|voice| telling::proof_pages(position, &hint, voice));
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
