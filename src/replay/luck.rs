//! How much of a game was luck.

use super::{JudgedMove, Verdict};
use crate::locale::{Phrase, decimal, phrase};

/// From this luck on, which is one in a million, the odds are said as a power of ten.
const POWER_OF_TEN_FROM: f64 = 6.0;
/// Shorter odds than this would be rounded to "1 in 1".
const SLIGHT_ODDS: f64 = 1.05;

/// The odds that a player survived.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Luck {
    /// The sum, over the guesses survived, of −log10 of each one's chance of being safe. A luck of 1
    /// is odds of 1 in 10.
    pub value: f64,
    /// False if some moves were left unjudged, so that the true figure may be higher.
    pub is_complete: bool,
    /// The forced guesses that the rule made safe. They add no luck.
    pub forgiven: usize,
}

impl Luck {
    /// Adds up the player's luck over all the judged moves of a game. Surviving a guess that had a 1 in 10
    /// chance of being safe adds 1, and 1 in 100 adds 2.
    ///
    /// It also notes whether every move could be judged, and counts the guesses that fair mode made safe
    /// (`forgiven`).
    pub fn of(review: &[JudgedMove]) -> Self {
        Self {
            value: review.iter().fold(0.0, |sum, judged| sum + judged.luck),
            is_complete: review.iter().all(|judged| judged.verdict != Verdict::Unjudged),
            forgiven: review.iter().filter(|judged| judged.verdict == Verdict::Forgiven).count(),
        }
    }

    /// The luck as a sentence, such as "You survived odds of 1 in 12". `value` is log10 of those odds.
    ///
    /// The sentence also says if some moves were not judged, and how many guesses the game forgave by moving
    /// the mines. Of a game that `was_lost`, it speaks only of the moves before the last.
    pub(crate) fn describe(self, was_lost: bool) -> Phrase {
        let odds = 10_f64.powf(self.value);
        let survived = |odds: Phrase| {
            if was_lost { phrase!("luck-odds-lost", odds = odds) } else { phrase!("luck-odds", odds = odds) }
        };
        let sentence = if self.value == 0.0 {
            if was_lost { phrase!("luck-none-lost") } else { phrase!("luck-none") }
        } else if self.value >= POWER_OF_TEN_FROM {
            survived(phrase!("verbatim", text = format!("10^{:.0}", self.value)))
        } else if odds < SLIGHT_ODDS {
            if was_lost { phrase!("luck-slight-lost") } else { phrase!("luck-slight") }
        } else {
            survived(phrase!("verbatim", text = decimal(odds, decimal_places(odds))))
        };
        let sentence = if self.is_complete { sentence } else { phrase!("luck-partial", luck = sentence) };
        match self.forgiven {
            0 => sentence,
            count => phrase!("luck-and-rule", luck = sentence, rule = phrase!("rule-forgave", count = count)),
        }
    }
}

/// How many decimal places to show `odds` with: one for odds under 10, unless that digit would be 0, and
/// otherwise none.
fn decimal_places(odds: f64) -> usize {
    let rounds_to_under_ten = odds < 9.95;
    let has_tenths = (odds - odds.round()).abs() >= 0.05;
    if rounds_to_under_ten && has_tenths { 1 } else { 0 }
}

#[test]
fn luck_is_said_as_odds() {
    let say = |value, is_complete| Luck { value, is_complete, forgiven: 0 }.describe(false).to_string();
    for (odds, sentence) in
        [(1.5, "1.5"), (2.0, "2"), (9.99, "10"), (12.3, "12"), (1005.0, "1005"), (2e40, "10^40")]
    {
        assert_eq!(say(f64::log10(odds), true), format!("You survived odds of 1 in {sentence}"));
    }
    assert_eq!(say(0.0, true), "You needed no luck");
    assert_eq!(say(0.001, false), "You needed almost no luck, in the moves that were judged");
}

#[test]
fn luck_in_a_lost_game_is_said_of_the_moves_before_the_last() {
    for value in [0.0, 0.001, 1.0, 40.0] {
        let sentence = Luck { value, is_complete: true, forgiven: 0 }.describe(true).to_string();
        assert!(sentence.contains("last move"), "{sentence}");
    }
}
