//! How much of a game was luck.

use super::{JudgedMove, Verdict};
use crate::locale::{Phrase, decimal, phrase};

/// From this luck on, the odds are said as a power of ten.
const TOO_LONG_TO_SPELL: f64 = 6.0;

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
    /// The luck in a reviewed game.
    pub fn of(review: &[JudgedMove]) -> Self {
        Self {
            value: review.iter().fold(0.0, |sum, judged| sum + judged.luck),
            is_complete: review.iter().all(|judged| judged.verdict != Verdict::Unjudged),
            forgiven: review.iter().filter(|judged| judged.verdict == Verdict::Forgiven).count(),
        }
    }

    /// Such as "You survived odds of 1 in 12".
    pub(crate) fn describe(self) -> Phrase {
        let odds = 10_f64.powf(self.value);
        let said = match self.value {
            0.0 => phrase!("luck-none"),
            TOO_LONG_TO_SPELL.. => phrase!("luck-odds", odds = format!("10^{:.0}", self.value)),
            _ if odds < 1.05 => phrase!("luck-slight"),
            _ => {
                phrase!(
                    "luck-odds",
                    odds = decimal(odds, usize::from(odds < 9.95 && (odds - odds.round()).abs() >= 0.05))
                )
            }
        };
        let said = if self.is_complete { said } else { phrase!("luck-partial", luck = said) };
        match self.forgiven {
            0 => said,
            count => phrase!("luck-and-rule", luck = said, rule = phrase!("rule-forgave", count = count)),
        }
    }
}

#[test]
fn luck_is_said_as_odds() {
    let say = |value, is_complete| Luck { value, is_complete, forgiven: 0 }.describe().to_string();
    for (odds, said) in
        [(1.5, "1.5"), (2.0, "2"), (9.99, "10"), (12.3, "12"), (1005.0, "1005"), (2e40, "10^40")]
    {
        assert_eq!(say(f64::log10(odds), true), format!("You survived odds of 1 in {said}"));
    }
    assert_eq!(say(0.0, true), "You needed no luck");
    assert_eq!(say(0.001, false), "You needed almost no luck, in the moves that were judged");
}
