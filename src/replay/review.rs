//! The solver's judgement of each move in a game.

use super::judge::{Judge, Judgement};
use super::{Playback, Recording};
use crate::locale::{Phrase, chance, phrase};
use crate::rules::{Cell, Move, Outcome, Position, tile};
use crate::step::Step;

/// How many of the longest hesitations are picked out.
const HESITATIONS: usize = 3;

/// Whether a move could be known to be safe.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Verdict {
    /// The first click, when there is nothing to go on.
    First,
    /// Everything that it opened was provably safe.
    Safe,
    /// No cell was provably safe, or the guess was in a pocket that nothing elsewhere could help with.
    ForcedGuess {
        /// The chance of a mine that was taken. For a chord, the highest among its cells.
        risk: f64,
        /// The lowest chance on the board.
        best: f64,
    },
    /// It took a risk while another cell was provably safe.
    NeedlessGuess {
        /// The chance of a mine that was taken.
        risk: f64,
    },
    /// Telling would have been too much work.
    Unjudged,
}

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
    /// Whether it came after one of the game's longest hesitations.
    pub hesitated: bool,
    /// Its share of the game's [`Luck`](super::Luck).
    pub luck: f64,
}

impl JudgedMove {
    /// The verdict in words, with the hesitation if there was one.
    pub(crate) fn describe(&self) -> Phrase {
        let verdict = match self.verdict {
            Verdict::First => phrase!("review-first"),
            Verdict::Safe => phrase!("review-safe"),
            Verdict::Unjudged => phrase!("review-unjudged"),
            Verdict::ForcedGuess { risk, best: 0.0 } => phrase!("review-pocket", risk = chance(risk)),
            Verdict::ForcedGuess { risk, best } => {
                phrase!("review-forced", risk = chance(risk), best = chance(best))
            }
            Verdict::NeedlessGuess { risk: 1.0 } => phrase!("review-certain-mine"),
            Verdict::NeedlessGuess { risk } => phrase!("review-needless", risk = chance(risk)),
        };
        let seconds = format!("{:.1}", f64::from(self.thought_ms) / 1000.0);
        if self.hesitated {
            phrase!("review-hesitated", seconds = seconds, verdict = verdict)
        } else {
            verdict
        }
    }

    pub(crate) fn is_guess(&self) -> bool {
        matches!(self.verdict, Verdict::ForcedGuess { .. } | Verdict::NeedlessGuess { .. })
    }
}

/// How many moves got each verdict, in words.
pub(crate) fn tally(review: &[JudgedMove]) -> Phrase {
    let count = |is: fn(Verdict) -> bool| review.iter().filter(|judged| is(judged.verdict)).count();
    let judged = phrase!(
        "review-tally",
        safe = count(|verdict| verdict == Verdict::Safe),
        forced = count(|verdict| matches!(verdict, Verdict::ForcedGuess { .. })),
        needless = count(|verdict| matches!(verdict, Verdict::NeedlessGuess { .. })),
    );
    match count(|verdict| verdict == Verdict::Unjudged) {
        0 => judged,
        unjudged => phrase!("review-tally-partial", judged = judged, unjudged = unjudged),
    }
}

impl Recording {
    /// Judges every move that opened something, within a budget of work that grows with the moves.
    pub fn review(&self) -> Vec<JudgedMove> {
        let mut reviewer = Reviewer::new(self.clone());
        Step::finish(|| reviewer.step())
    }

    /// What the player saw just before an event.
    pub(crate) fn position_before(&self, event: usize) -> Position {
        Playback::after(&self.layout, &self.events[..event]).game.position()
    }
}

/// [`Recording::review`], an event at a time.
pub(crate) struct Reviewer {
    recording: Recording,
    next: usize,
    playback: Playback,
    judge: Judge,
    last_change_ms: u32,
    judged: Vec<JudgedMove>,
}

impl Reviewer {
    pub fn new(recording: Recording) -> Self {
        Self {
            judge: Judge::default(),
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
        if let Some(Judgement { cell, verdict, safety }) = judgement {
            let survived_risk = safety > 0.0 && safety < 1.0 && game.outcome() != Some(Outcome::Lost);
            self.judged.push(JudgedMove {
                event: self.next,
                ms,
                thought_ms: ms - self.last_change_ms,
                cell,
                verdict,
                hesitated: false,
                luck: if survived_risk { -safety.log10() } else { 0.0 },
            });
            self.judge.see(game);
        } else if game.tally().opened < opened {
            self.judge.forget();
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
        let first = *targets.first()?;
        if self.playback.started_ms.is_none() {
            return Some(Judgement::without_risk(first, Verdict::First));
        }
        Some(self.judge.weigh(game, &targets).unwrap_or(Judgement::without_risk(first, Verdict::Unjudged)))
    }
}

#[cfg(test)]
mod tests;
