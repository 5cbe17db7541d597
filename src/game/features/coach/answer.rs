//! What the coach says to a question about a position, as pages to turn.

use bevy::prelude::Event;

use crate::locale::{Phrase, chance, phrase};
use crate::replay::Verdict;
use crate::rules::{Cell, InnerCell, Position, Rule, Seen, Side, Sides};
use crate::solver::hint::right_flags;
use crate::solver::{self, Contradiction, Decision, Doubt, Doubts, Hint, Odds, Pattern};
use crate::telling::{self, Annotation, Illustration, Page, Voice};

#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) enum Question {
    /// Which tile is safe?
    Hint,
    /// What is this tile, and why?
    Why(Cell),
    /// The same for a move that got this verdict, in these words, and then what was safe.
    Move(Cell, Verdict, Phrase),
    /// The same for a guess that was made while the board's marked start was still to be opened.
    MissedStart { guess: Cell, start: Cell },
}

/// All that an answer depends on.
pub(super) struct Situation {
    /// The part of the position that is sure. Every proof is made from this.
    pub position: Position,
    /// If it is from a picture: the position as it was read, and what may be wrong with that.
    pub as_read: Option<(Position, Doubts)>,
    /// Safe tiles that the player has found, though they stay covered.
    pub ticked: Vec<Cell>,
    /// Where the player is working.
    pub near: Cell,
    pub rule: Option<Rule>,
    /// The tile that is marked as the place to begin.
    pub start: Option<Cell>,
    /// What to ask about the tile to open.
    pub last_question: Option<Phrase>,
}

pub(super) struct Told {
    pub page: Page,
    /// The same, with places.
    pub speech: Phrase,
}

#[derive(Default)]
pub(crate) struct Answer {
    pub(super) pages: Vec<Told>,
    /// The tile that the last page offers to open.
    pub open: Option<Cell>,
    /// The pattern of the last proof that it tells.
    pub pattern: Option<Pattern>,
    /// If the tile is to be opened in a game elsewhere, the numbers that it can show.
    pub can_show: Vec<u8>,
    /// What it asks the player to confirm, in place of a hint.
    pub doubt: Option<Doubt>,
    /// What to say in place of pages, if there is nothing to show.
    pub(super) remark: Option<Phrase>,
}

impl Answer {
    /// The tile to open, and then every other that the last page ticks.
    pub(super) fn tiles_to_open(&self) -> Vec<Cell> {
        let (Some(first), Some(last)) = (self.open, self.pages.last()) else { return Vec::new() };
        let mut tiles = vec![first];
        for &(cell, mark) in &last.page.picture.tiles {
            if mark == Annotation::Proved(false) && cell != first {
                tiles.push(cell);
            }
        }
        tiles
    }

    /// Whether the tile to open is only the best guess.
    pub fn is_a_guess(&self) -> bool {
        let (Some(cell), Some(last)) = (self.open, self.pages.last()) else { return false };
        last.page.picture.tiles.contains(&(cell, Annotation::Guess))
    }

    fn add(&mut self, pages: impl Fn(Voice) -> Vec<Page>) {
        for (page, spoken) in pages(Voice::Screen).into_iter().zip(pages(Voice::Speech)) {
            self.pages.push(Told { page, speech: spoken.caption });
        }
    }

    /// A page about one tile.
    fn add_one(&mut self, title: Option<Phrase>, caption: Phrase, cell: Cell, mark: Annotation) {
        let speech = telling::sentences([caption.clone(), telling::place(cell)]);
        let page = Page { title, ..Page::untitled(caption, Illustration::marking(cell, mark)) };
        self.pages.push(Told { page, speech });
    }

    /// A page that asks the player to confirm one thing about the position as it was `read`.
    fn ask(&mut self, read: &Position, doubt: Doubt) {
        self.doubt = Some(doubt);
        let title = Some(phrase!("hint-one-question"));
        match doubt {
            Doubt::Shows(tile) => {
                let cell = read.with_margin(tile);
                let caption = phrase!("hint-is-this", number = read.get(cell).number().unwrap_or(0));
                self.add_one(title, caption, cell, Annotation::Asked);
            }
            Doubt::Ends(side) => {
                let grid = read.inner();
                let is_last = |tile: &InnerCell| match side {
                    Side::Left => tile.cropped().x == 0,
                    Side::Top => tile.cropped().y == 0,
                    Side::Right => tile.cropped().x + 1 == grid.width(),
                    Side::Bottom => tile.cropped().y + 1 == grid.height(),
                };
                let line = grid.cells().filter(is_last).map(|tile| read.with_margin(tile)).collect();
                let caption = phrase!("hint-does-it-end", side = side.id());
                let page = Page {
                    title,
                    ..Page::untitled(
                        caption.clone(),
                        Illustration { context: line, ..Illustration::default() },
                    )
                };
                self.pages.push(Told { page, speech: caption });
            }
        }
    }

    /// A proof may end on a mine, and "open it" must never seem to mean that.
    fn end_on_the_tile_to_open(&mut self, question: Option<Phrase>) {
        let (Some(cell), Some(last)) = (self.open, self.pages.last()) else { return };
        let is_shown = |mark: &Annotation| last.page.picture.tiles.contains(&(cell, *mark));
        let shown = [Annotation::Proved(false), Annotation::Guess].into_iter().find(is_shown);
        let is_safe = || phrase!("tell-so", verdict = Voice::Screen.verdict(&[cell], false));
        if let Some(caption) = question.or_else(|| shown.is_none().then(is_safe)) {
            self.add_one(None, caption, cell, shown.unwrap_or(Annotation::Proved(false)));
        }
    }
}

impl Situation {
    pub fn answer(&self, question: Question) -> Result<Answer, Phrase> {
        let mut answer = Answer::default();
        let odds = solver::odds(&self.position).map_err(Contradiction::without_places)?;
        match question {
            Question::Hint => self.hint(&odds, self.near, None, None, &mut answer),
            Question::Why(cell) => {
                self.why(&odds, cell, &mut answer);
                // A proof may begin far from the tile that it comes to.
                answer.pages.iter_mut().for_each(|told| told.page.picture.mark([cell], Annotation::Asked));
            }
            Question::Move(cell, verdict, words) => {
                answer.add_one(Some(phrase!("why-your-move")), words, cell, Annotation::Asked);
                let is_wrong = |&near: &Cell| {
                    self.position.grid().distance(near, cell) <= 2 && self.position.get(near) == Seen::Flagged
                };
                answer.pages[0]
                    .page
                    .picture
                    .mark(odds.safe().into_iter().filter(is_wrong), Annotation::WrongFlag);
                let proof = self.why(&odds, cell, &mut answer);
                if odds.chance(cell) != Some(0.0) {
                    let title = match verdict {
                        Verdict::Forced | Verdict::Forgiven => phrase!("why-safe-elsewhere"),
                        _ => phrase!("why-was-safe"),
                    };
                    self.hint(&odds, cell, Some(title), proof.as_ref(), &mut answer);
                }
            }
            Question::MissedStart { guess, start } => {
                answer.add_one(
                    Some(phrase!("why-your-move")),
                    phrase!("loss-avoidable-short"),
                    guess,
                    Annotation::Asked,
                );
                self.why(&odds, guess, &mut answer);
                answer.add_one(
                    Some(phrase!("why-was-safe")),
                    phrase!("loss-missed-start"),
                    start,
                    Annotation::Proved(false),
                );
            }
        }
        answer.end_on_the_tile_to_open(self.last_question.clone());
        if let (Some(cell), Some(_)) = (answer.open, &self.last_question) {
            answer.can_show = solver::possible_numbers(&self.position, cell);
        }
        answer.remark = answer.pages.is_empty().then(|| self.why_nothing_is_left());
        Ok(answer)
    }

    fn why_nothing_is_left(&self) -> Phrase {
        if self.as_read.as_ref().is_some_and(|(_, doubts)| !doubts.tiles.is_empty()) {
            phrase!("hint-check-tiles")
        } else if !self.ticked.is_empty() {
            phrase!("hint-all-found")
        } else if self.position.cut() == Sides::NONE {
            phrase!("hint-only-mines")
        } else {
            phrase!("hint-part-done")
        }
    }

    fn why(&self, odds: &Odds, cell: Cell, answer: &mut Answer) -> Option<Hint> {
        let risk = odds.chance(cell)?;
        let is_safe = match solver::decide(&self.position, odds, cell) {
            Decision::Safe => true,
            Decision::Mine => false,
            Decision::Either { with_mine, without } => {
                answer.add(|voice| {
                    telling::undecided(&self.position, cell, risk, [&with_mine, &without], voice)
                });
                return None;
            }
            Decision::Unknown => {
                answer.add(|_| vec![telling::unknown(cell, risk)]);
                return None;
            }
        };
        answer.open = is_safe.then_some(cell);
        // To explain one flag by the others could go round in a circle.
        let flags = if self.position.get(cell) == Seen::Flagged {
            Vec::new()
        } else {
            right_flags(&self.position, odds)
        };
        let proof = solver::hint::proof_of(&self.position, &flags, cell);
        answer.pattern = proof.as_ref().and_then(Hint::pattern);
        match &proof {
            Some(proof) => answer.add(|voice| telling::proof(&self.position, proof, voice)),
            None if is_safe => {
                answer.add_one(None, phrase!("hint-safe-long-proof"), cell, Annotation::Proved(false))
            }
            None => answer.add_one(None, phrase!("why-mine-long-proof"), cell, Annotation::Proved(true)),
        }
        proof
    }

    /// Adds nothing that the proof `already` told has shown.
    fn hint(
        &self,
        odds: &Odds,
        near: Cell,
        title: Option<Phrase>,
        already: Option<&Hint>,
        answer: &mut Answer,
    ) {
        let position = &self.position;
        let doubtful = self.as_read.as_ref().map_or(Vec::new(), |(read, doubts)| doubts.cells(read));
        // A doubtful tile may be open already.
        let (passed_over, mut safe): (Vec<_>, Vec<_>) =
            odds.safe().into_iter().partition(|cell| self.ticked.contains(cell) || doubtful.contains(cell));
        if safe.is_empty()
            && let Some((read, doubts)) = &self.as_read
            && let Some(doubt) = doubts.worth_asking(read)
        {
            answer.ask(read, doubt);
            return;
        }
        let mut given = right_flags(position, odds);
        given.extend(passed_over.into_iter().map(|cell| (cell, false)));
        let Some(hint) =
            (!safe.is_empty()).then(|| solver::hint::hint(position, &given, Some(near))).flatten()
        else {
            return self.guess(odds, safe.first().copied(), answer);
        };
        answer.open = Some(hint.cell);
        if already.is_some_and(|told| told.steps.last().is_some_and(|last| last.safe.contains(&hint.cell))) {
            return;
        }
        answer.pattern = hint.pattern();
        safe.retain(|&cell| position.get(cell) == Seen::Flagged);
        let title = title.or(hint.pattern().map(Pattern::name));
        answer.add(|voice| {
            vec![Page {
                title: title.clone(),
                pattern: hint.pattern(),
                ..telling::pointer(position, &hint, &safe, voice)
            }]
        });
        answer.add(|voice| telling::proof(position, &hint, voice));
    }

    /// Where no proof can be shown: a tile that is `safe` anyway, or else the best guess.
    fn guess(&self, odds: &Odds, safe: Option<Cell>, answer: &mut Answer) {
        // A no-guess board keeps its promise only from its marked tile.
        if let Some(start) = self.start.filter(|&start| self.position.get(start).number().is_none()) {
            answer.open = Some(start);
            return answer.add_one(None, phrase!("advice-marked-start"), start, Annotation::Proved(false));
        }
        let analysis = || match &self.as_read {
            Some((read, doubts)) => doubts.analyze(read),
            None => solver::analyze(&self.position, None),
        };
        let best = || analysis().ok()?.best.filter(|_| self.ticked.is_empty());
        let Some(cell) = safe.or_else(best) else { return };
        let risk = chance(odds.chance(cell).unwrap_or(1.0));
        let (caption, mark) = match Verdict::foreseen(&self.position, cell, self.rule) {
            Verdict::Safe => (phrase!("hint-safe-long-proof"), Annotation::Proved(false)),
            Verdict::Forgiven => (phrase!("hint-forced-fair"), Annotation::Guess),
            _ if odds.is_exact() => (phrase!("hint-guess", chance = risk), Annotation::Guess),
            _ if odds.is_checked() => (phrase!("hint-guess-supposed", chance = risk), Annotation::Guess),
            _ => (phrase!("hint-guess-estimate", chance = risk), Annotation::Guess),
        };
        answer.open = Some(cell);
        answer.add_one(None, caption, cell, mark);
    }
}
