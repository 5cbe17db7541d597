//! What a lesson says: the game's own lessons are in the translations, and others in their files.

use serde::Deserialize;

use crate::locale::{Argument, Phrase, phrase};
use crate::telling::Letter;

/// What a move is made with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Means {
    Mouse,
    /// A chord, when a left click does not make one.
    BothButtons,
    Touch,
    /// The flag switch is on, so a tap flags and a long press opens.
    SwappedTouch,
    Keyboard,
}

impl Means {
    /// The value of `$device` in a translated message.
    pub fn id(self) -> &'static str {
        match self {
            Self::Mouse => "mouse",
            Self::BothButtons => "both-buttons",
            Self::Touch => "touch",
            Self::SwappedTouch => "swapped-touch",
            Self::Keyboard => "keyboard",
        }
    }
}

/// The control that makes one kind of move.
#[derive(Clone, Debug)]
pub(crate) struct Binding {
    pub means: Means,
    /// The key's name, which is used only if the means is the keyboard.
    pub key: Phrase,
}

/// The player's control for each kind of move, so that a lesson can name it.
#[derive(Clone, Debug)]
pub(crate) struct Bindings {
    pub open: Binding,
    pub flag: Binding,
    pub chord: Binding,
}

/// All that one lesson says.
#[derive(Clone, Debug)]
pub(crate) struct Wording {
    pub title: Phrase,
    pub task: Phrase,
    /// Said when the lesson is finished.
    pub done: Phrase,
    /// Follows the explanation of a wrong move.
    pub advice: Phrase,
    /// The second part of the task, if it has two. It is given once the flags are placed.
    pub then: Option<Phrase>,
}

impl Wording {
    fn new(title: Phrase, task: Phrase, done: Phrase, advice: Phrase) -> Self {
        Self { title, task, done, advice, then: None }
    }

    /// For a lesson whose task is a piece of reasoning. That is its advice too, so that the player can go
    /// through it again after a wrong move.
    fn reasoned(title: Phrase, task: Phrase, done: Phrase) -> Self {
        Self::new(title, task.clone(), done, task)
    }

    fn then(self, second_part: Phrase) -> Self {
        Self { then: Some(second_part), ..self }
    }

    /// What the lesson says once the flags that it asks for are placed.
    pub fn after_flags(self) -> Self {
        match self.then {
            Some(second_part) => Self::reasoned(self.title, second_part, self.done),
            None => self,
        }
    }
}

/// The letter of a lesson's group, in the colour of its outline.
fn letter(index: usize) -> Argument {
    let letter = Letter(index);
    Argument::Tinted(letter.tint(), phrase!("verbatim", text = letter.to_string()))
}

/// One language's table in a lesson's file.
#[derive(Clone, Debug, Deserialize)]
pub(super) struct Written {
    title: String,
    task: String,
    done: String,
    advice: String,
}

impl Written {
    /// The four texts that a lesson's file gives, as phrases that are shown as they are, with no translation.
    pub fn wording(&self) -> Wording {
        let [title, task, done, advice] = [&self.title, &self.task, &self.done, &self.advice]
            .map(|text| phrase!("verbatim", text = text.as_str()));
        Wording::new(title, task, done, advice)
    }
}

/// One of the game's own lessons, as a file's `words` key names it. Its sentences are in the translations.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum BuiltIn {
    Numbers,
    Flags,
    Chording,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    Subtracting,
    Counting,
    Guessing,
    Hole,
    OneThreeOne,
    TwoTwoTwo,
    Pincer,
    Chain,
    Triangle,
    TPattern,
    FiftyFifty,
    FlagAndChord,
    NoFlags,
    FewerClicks,
}

impl BuiltIn {
    /// The translated texts of this built-in lesson: its title, its task, what it says when done, and its
    /// advice after a mistake. Some name the player's control for a move, which comes from `bindings`.
    pub fn wording(self, bindings: &Bindings) -> Wording {
        let Bindings { open, flag, chord } = bindings;
        let [a, b, c] = [0, 1, 2].map(letter);
        match self {
            Self::Numbers => Wording::new(
                phrase!("lesson-numbers-title"),
                phrase!("lesson-numbers-task", device = open.means.id(), key = open.key.clone()),
                phrase!("lesson-numbers-done"),
                phrase!("lesson-numbers-advice"),
            ),
            Self::Flags => Wording::new(
                phrase!("lesson-flags-title"),
                phrase!("lesson-flags-task", device = flag.means.id(), key = flag.key.clone()),
                phrase!("lesson-flags-done"),
                phrase!("lesson-flags-advice", device = flag.means.id(), key = flag.key.clone()),
            ),
            Self::Chording => Wording::new(
                phrase!("lesson-chording-title"),
                phrase!("lesson-chording-task", device = chord.means.id(), key = chord.key.clone()),
                phrase!("lesson-chording-done"),
                phrase!("lesson-chording-advice", device = chord.means.id(), key = chord.key.clone()),
            ),
            Self::OneOne => Wording::reasoned(
                phrase!("lesson-one-one-title"),
                phrase!("lesson-one-one-task", a = a),
                phrase!("lesson-one-one-done"),
            ),
            Self::OneTwo => Wording::reasoned(
                phrase!("lesson-one-two-title"),
                phrase!("lesson-one-two-task", a = a.clone()),
                phrase!("lesson-one-two-done"),
            )
            .then(phrase!("lesson-one-two-then", a = a)),
            Self::OneTwoOne => Wording::reasoned(
                phrase!("lesson-one-two-one-title"),
                phrase!("lesson-one-two-one-task", a = a, b = b),
                phrase!("lesson-one-two-one-done"),
            )
            .then(phrase!("lesson-wall-then")),
            Self::OneTwoTwoOne => Wording::reasoned(
                phrase!("lesson-one-two-two-one-title"),
                phrase!("lesson-one-two-two-one-task", a = a, b = b),
                phrase!("lesson-one-two-two-one-done"),
            )
            .then(phrase!("lesson-wall-then")),
            Self::Subtracting => Wording::reasoned(
                phrase!("lesson-subtracting-title"),
                phrase!("lesson-subtracting-task", a = a),
                phrase!("lesson-subtracting-done"),
            ),
            Self::Counting => Wording::reasoned(
                phrase!("lesson-counting-title"),
                phrase!("lesson-counting-task", a = a, b = b),
                phrase!("lesson-counting-done"),
            ),
            Self::Guessing => Wording::reasoned(
                phrase!("lesson-guessing-title"),
                phrase!("lesson-guessing-task", a = a, b = b),
                phrase!("lesson-guessing-done"),
            ),
            Self::Hole => Wording::reasoned(
                phrase!("lesson-hole-title"),
                phrase!("lesson-hole-task", a = a),
                phrase!("lesson-hole-done"),
            ),
            Self::OneThreeOne => Wording::reasoned(
                phrase!("lesson-one-three-one-title"),
                phrase!("lesson-one-three-one-task", a = a.clone(), b = b.clone()),
                phrase!("lesson-one-three-one-done"),
            )
            .then(phrase!("lesson-one-three-one-then", a = a, b = b)),
            Self::TwoTwoTwo => Wording::reasoned(
                phrase!("lesson-two-two-two-title"),
                phrase!("lesson-two-two-two-task", a = a.clone(), b = b.clone()),
                phrase!("lesson-two-two-two-done"),
            )
            .then(phrase!("lesson-two-two-two-then", a = a, b = b)),
            Self::Pincer => Wording::reasoned(
                phrase!("lesson-pincer-title"),
                phrase!("lesson-pincer-task", a = a, b = b),
                phrase!("lesson-pincer-done"),
            ),
            Self::Triangle => Wording::reasoned(
                phrase!("lesson-triangle-title"),
                phrase!("lesson-triangle-task", a = a),
                phrase!("lesson-triangle-done"),
            ),
            Self::TPattern => Wording::reasoned(
                phrase!("lesson-t-title"),
                phrase!("lesson-t-task", a = a.clone(), b = b.clone(), c = c.clone()),
                phrase!("lesson-t-done"),
            )
            .then(phrase!("lesson-t-then", a = a, b = b, c = c)),
            Self::FiftyFifty => Wording::reasoned(
                phrase!("lesson-toss-title"),
                phrase!("lesson-toss-task", a = a),
                phrase!("lesson-toss-done"),
            ),
            Self::FlagAndChord => Wording::new(
                phrase!("lesson-quick-title"),
                phrase!("lesson-quick-task", device = flag.means.id()),
                phrase!("lesson-quick-done"),
                phrase!("lesson-quick-advice"),
            ),
            Self::NoFlags => Wording::new(
                phrase!("lesson-nf-title"),
                phrase!("lesson-nf-task"),
                phrase!("lesson-nf-done"),
                phrase!("lesson-nf-advice"),
            ),
            Self::FewerClicks => Wording::new(
                phrase!("lesson-fewer-title"),
                phrase!("lesson-fewer-task"),
                phrase!("lesson-fewer-done"),
                phrase!("lesson-fewer-advice"),
            ),
            Self::Chain => Wording::reasoned(
                phrase!("lesson-chain-title"),
                phrase!("lesson-chain-task", a = a, b = b),
                phrase!("lesson-chain-done"),
            ),
        }
    }
}
