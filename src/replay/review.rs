//! The solver's judgement of each move in a game.

use super::judge::{Judge, Judgement};
use super::{Input, Playback, Recording, Replay, Shown, Verdict};
use crate::locale::{Phrase, chance, decimal, phrase};
use crate::rules::{Cell, Move, Outcome, Position, tile};
use crate::step::Step;

/// How many of the longest hesitations are picked out.
const HESITATIONS: usize = 3;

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
    pub best: f64,
    /// The help that the player had with it.
    pub shown: Option<Shown>,
    /// Whether it came after one of the game's longest hesitations.
    pub hesitated: bool,
    /// Its share of the game's [`Luck`](super::Luck).
    pub luck: f64,
}

impl JudgedMove {
    /// The verdict in words, with the hesitation if there was one.
    pub(crate) fn describe(&self) -> Phrase {
        let (risk, best) = (chance(self.risk), chance(self.best));
        let verdict = match self.verdict {
            Verdict::First => phrase!("review-first"),
            Verdict::Safe => phrase!("review-safe"),
            Verdict::Unjudged => phrase!("review-unjudged"),
            Verdict::Forced if self.best == 0.0 => phrase!("review-pocket", risk = risk),
            Verdict::Forced => phrase!("review-forced", risk = risk, best = best),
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

    pub(crate) fn is_guess(&self) -> bool {
        self.verdict.is_forced() || self.verdict.is_mistake()
    }
}

/// How many moves got each verdict, in words.
pub(crate) fn tally(review: &[JudgedMove]) -> Phrase {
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

    /// The last entry that the review would have, at the cost of that one alone.
    pub(crate) fn judge_last_move(&self) -> Option<JudgedMove> {
        let Recording { layout, events } = &self.recording;
        let mut playback = Playback::new(layout);
        let moves = events.iter().enumerate().filter(|&(_, &event)| playback.step(event).is_some());
        let (last, _) = moves.last()?;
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
    next: usize,
    playback: Playback,
    judge: Judge,
    last_change_ms: u32,
    /// The help given since the last tile was opened.
    shown: Option<Shown>,
    judged: Vec<JudgedMove>,
}

impl Reviewer {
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

    pub fn step(&mut self) -> Step<Vec<JudgedMove>> {
        let Some(&event) = self.recording.events.get(self.next) else {
            let mut by_thought: Vec<_> =
                self.judged.iter_mut().filter(|judged| judged.thought_ms > 0).collect();
            by_thought.sort_by_key(|judged| std::cmp::Reverse(judged.thought_ms));
            for judged in by_thought.into_iter().take(HESITATIONS) {
                judged.hesitated = true;
            }
            return Step::Done(std::mem::take(&mut self.judged));
        };
        let game = &self.playback.game;
        // The move is judged before it is made.
        let played = self.playback.controls.foresee(game.grid(), event.input);
        let judgement = played.filter(|_| game.outcome().is_none()).and_then(|played| self.judge(played));

        let opened = self.playback.game.tally().opened;
        let changed = self.playback.step(event).is_some();
        let ms = self.playback.time_ms();
        let game = &self.playback.game;
        if let Some(Judgement { cell, verdict, risk, best, safety }) = judgement {
            let has_lost = game.outcome() == Some(Outcome::Lost);
            let verdict = verdict.given_that(has_lost);
            let (risk, best, safety) = match verdict {
                Verdict::Forgiven => (0.0, 0.0, 1.0),
                Verdict::Punished => (1.0, 0.0, 0.0),
                _ => (risk, best, safety),
            };
            let survived_risk = safety > 0.0 && safety < 1.0 && !has_lost;
            self.judged.push(JudgedMove {
                event: self.next,
                ms,
                thought_ms: ms - self.last_change_ms,
                cell,
                verdict,
                risk,
                best,
                shown: self.shown,
                hesitated: false,
                luck: if survived_risk { -safety.log10() } else { 0.0 },
            });
            self.judge.see(game);
            self.shown.take_if(|shown| *shown != Shown::Mines);
        } else if game.tally().opened < opened {
            self.judge.forget();
        } else if let Input::Shown(shown) = event.input {
            self.shown = self.shown.max(Some(shown));
        }
        if changed {
            self.last_change_ms = ms;
        }
        self.next += 1;
        Step::Working(self.next as f32 / self.recording.events.len() as f32)
    }

    /// `None` for a move that opens nothing.
    fn judge(&mut self, played: Move) -> Option<Judgement> {
        let game = &self.playback.game;
        let targets = tile::targets(game.grid(), played, |cell| game.tile(cell));
        (!targets.is_empty()).then(|| self.judge.judge(game, &targets))
    }
}

#[cfg(test)]
mod tests;
