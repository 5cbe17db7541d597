//! The solver's judgement of each move in a game.

use super::judge::{Judge, Judgement};
use super::{Input, Playback, Recording, Replay, Shown, Verdict};
use crate::locale::{Phrase, chance, decimal, phrase};
use crate::rules::{Cell, Outcome, Position, tile};
use crate::step::Step;

/// How many of the longest hesitations are picked out: few enough that each is worth a look.
const HESITATIONS: usize = 3;

/// A risk within this of the lowest is as good. It is half a percentage point, since chances are shown in whole
/// percent.
const AS_GOOD_AS_BEST: f64 = 0.005;

/// One move that opened something.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct JudgedMove {
    /// Its place in the recording's events.
    pub event: usize,
    /// The game's clock when it was made.
    pub ms: u32,
    /// The time since the last move that changed the board.
    pub thought_ms: u32,
    /// The cell that it opened. For a chord, the riskiest.
    pub cell: Cell,
    /// The judgement.
    pub verdict: Verdict,
    /// The chance of a mine that was taken: 0 or 1 where the rule decided. For a chord, the highest.
    pub risk: f64,
    /// The lowest chance on the board.
    pub lowest_risk: f64,
    /// The help that the player had with it.
    pub shown: Option<Shown>,
    /// Whether it came after one of the game's longest hesitations.
    pub hesitated: bool,
    /// Its share of the game's [`Luck`](super::Luck).
    pub luck: f64,
}

impl JudgedMove {
    /// One sentence for the player on whether this move was safe or a guess. If they hesitated over it, the
    /// sentence also says for how long.
    pub(crate) fn describe(&self) -> Phrase {
        let risk = chance(self.risk);
        let lowest_risk = chance(self.lowest_risk);
        let verdict = match self.verdict {
            Verdict::First => phrase!("review-first"),
            Verdict::Safe => phrase!("review-safe"),
            Verdict::Unjudged => phrase!("review-unjudged"),
            // There were safe tiles elsewhere, but the guess was in a closed-off pocket that they could not
            // help with, so it had to be made at some point.
            Verdict::Forced if self.lowest_risk == 0.0 => phrase!("review-pocket", risk = risk),
            Verdict::Forced => phrase!("review-forced", risk = risk, best = lowest_risk),
            // `Forgiven` is a guess that the game's mode made safe, and `Punished` one that it made lose.
            Verdict::Forgiven => phrase!("review-forgiven"),
            Verdict::Mine => phrase!("review-certain-mine"),
            Verdict::Needless => phrase!("review-needless", risk = risk),
            Verdict::Punished => phrase!("review-punished"),
        };
        let seconds = decimal(f64::from(self.thought_ms) / 1000.0, 1);
        if self.hesitated {
            phrase!("review-hesitated", seconds = seconds, verdict = verdict)
        } else {
            verdict
        }
    }

    /// Whether no other tile was noticeably less likely to be a mine.
    pub(crate) fn took_the_lowest_risk(&self) -> bool {
        self.risk < self.lowest_risk + AS_GOOD_AS_BEST
    }

    /// Whether the move opened something that was not provably safe.
    pub(crate) fn is_guess(&self) -> bool {
        self.verdict.is_forced() || self.verdict.is_mistake()
    }
}

/// A sentence that counts the safe moves, the unavoidable guesses and the mistakes in `review`, and any moves
/// that were not judged.
pub(crate) fn review_summary(review: &[JudgedMove]) -> Phrase {
    let count = |is: fn(Verdict) -> bool| review.iter().filter(|judged| is(judged.verdict)).count();
    let judged = phrase!(
        "review-tally",
        safe = count(|verdict| verdict == Verdict::Safe),
        forced = count(Verdict::is_forced),
        needless = count(Verdict::is_mistake),
    );
    match count(|verdict| verdict == Verdict::Unjudged) {
        0 => judged,
        unjudged => phrase!("review-tally-partial", judged = judged, unjudged = unjudged),
    }
}

impl Replay {
    /// Judges every move that opened something, within a budget of work that grows with the moves.
    pub fn review(&self) -> Vec<JudgedMove> {
        let mut reviewer = Reviewer::new(self);
        Step::finish(|| reviewer.step())
    }

    /// Has the solver judge only the last move that changed the board: whether it was safe or a guess. That
    /// costs far less than reviewing the whole game. `None` if that move opened nothing.
    pub(crate) fn judge_last_move(&self) -> Option<JudgedMove> {
        let Recording { layout, events } = &self.recording;
        let mut playback = Playback::new(layout);
        let mut last = None;
        for (index, &event) in events.iter().enumerate() {
            if playback.step(event).is_some() {
                last = Some(index);
            }
        }
        let last = last?;
        let playback = Playback::after(layout, &events[..last]);
        let mut reviewer = Reviewer { next: last, playback, ..Reviewer::new(self) };
        reviewer.step();
        reviewer.judged.pop()
    }
}

impl Recording {
    /// What the player saw just before an event.
    pub(crate) fn position_before(&self, event: usize) -> Position {
        Playback::after(&self.layout, &self.events[..event]).game.position()
    }
}

/// [`Replay::review`], an event at a time.
pub(crate) struct Reviewer {
    recording: Recording,
    /// The index of the next event to play.
    next: usize,
    playback: Playback,
    judge: Judge,
    /// The game's clock at the latest move that changed the board.
    last_change_ms: u32,
    /// The help given since the last tile was opened.
    shown: Option<Shown>,
    judged: Vec<JudgedMove>,
}

impl Reviewer {
    /// A reviewer at the start of `replay`, with no move judged yet.
    pub fn new(replay: &Replay) -> Self {
        let recording = replay.recording.clone();
        Self {
            judge: Judge::new(replay.rule(), recording.layout.start()),
            shown: None,
            playback: Playback::new(&recording.layout),
            recording,
            next: 0,
            last_change_ms: 0,
            judged: Vec::new(),
        }
    }

    /// Plays the recording's next event. If that opens tiles, it notes whether the move was safe or a guess,
    /// and what help the player had been `shown`.
    ///
    /// Returns the fraction of the events played so far, or all the judged moves once no event is left.
    pub fn step(&mut self) -> Step<Vec<JudgedMove>> {
        let Some(&event) = self.recording.events.get(self.next) else {
            self.mark_hesitations();
            return Step::Done(std::mem::take(&mut self.judged));
        };
        // The move is judged before it is made.
        let judgement = self.judge_input(event.input);
        let opened_before = self.playback.game.tile_counts().opened;
        let changed = self.playback.step(event).is_some();

        if let Some(judgement) = judgement {
            self.record(judgement);
            self.judge.observe_last_move(&self.playback.game);
            // A hint or an aid helps with one move, but the mines stay known for the rest of the game.
            if self.shown != Some(Shown::Mines) {
                self.shown = None;
            }
        } else if self.playback.game.tile_counts().opened < opened_before {
            // Fewer tiles are open, so this was an undo.
            self.judge.forget();
        } else if let Input::Shown(shown) = event.input {
            self.shown = self.shown.max(Some(shown));
        }
        if changed {
            self.last_change_ms = self.playback.time_ms();
        }
        self.next += 1;
        Step::Working(self.next as f32 / self.recording.events.len() as f32)
    }

    /// Judges whether the move that `input` is about to make is safe or a guess. `None` if it will open
    /// nothing.
    fn judge_input(&mut self, input: Input) -> Option<Judgement> {
        let game = &self.playback.game;
        if game.outcome().is_some() {
            return None;
        }
        let played = self.playback.controls.preview_move(game.grid(), input)?;
        let targets = tile::cells_opened_by(game.grid(), played, |cell| game.tile(cell));
        if targets.is_empty() {
            return None;
        }
        Some(self.judge.judge(game, &targets))
    }

    /// Adds the move that has just been made to the review, with the solver's `judgement` of it, its timing
    /// and its luck.
    fn record(&mut self, judgement: Judgement) {
        let has_lost = self.playback.game.outcome() == Some(Outcome::Lost);
        let verdict = judgement.verdict.corrected_by_outcome(has_lost);
        // Fair and strict modes can move mines to make a guess safe (`Forgiven`) or fatal (`Punished`). Such
        // a result was certain, so the solver's chances are replaced.
        let Judgement { cell, risk, lowest_risk, chance_all_safe, .. } = match verdict {
            Verdict::Forgiven => Judgement { risk: 0.0, lowest_risk: 0.0, chance_all_safe: 1.0, ..judgement },
            Verdict::Punished => Judgement { risk: 1.0, lowest_risk: 0.0, chance_all_safe: 0.0, ..judgement },
            _ => judgement,
        };
        let survived_risk = chance_all_safe > 0.0 && chance_all_safe < 1.0 && !has_lost;
        let ms = self.playback.time_ms();
        self.judged.push(JudgedMove {
            event: self.next,
            ms,
            thought_ms: ms - self.last_change_ms,
            cell,
            verdict,
            risk,
            lowest_risk,
            shown: self.shown,
            hesitated: false,
            luck: if survived_risk { -chance_all_safe.log10() } else { 0.0 },
        });
    }

    /// Marks the moves that the player thought about for longest.
    fn mark_hesitations(&mut self) {
        let mut by_thought: Vec<_> = self.judged.iter_mut().filter(|judged| judged.thought_ms > 0).collect();
        by_thought.sort_by_key(|judged| std::cmp::Reverse(judged.thought_ms));
        for judged in by_thought.into_iter().take(HESITATIONS) {
            judged.hesitated = true;
        }
    }
}

#[cfg(test)]
mod tests;
