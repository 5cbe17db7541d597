//! What a lesson says: the game's own lessons are in the translations, and others in their files.

use serde::Deserialize;

use crate::locale::{Phrase, phrase};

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
        Wording { title, task, done, advice }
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
        let [title, task, done, advice] = match self {
            Self::Numbers => [
                phrase!("lesson-numbers-title"),
                phrase!("lesson-numbers-task", device = open.means.id(), key = open.key.clone()),
                phrase!("lesson-numbers-done"),
                phrase!("lesson-numbers-advice"),
            ],
            Self::Flags => [
                phrase!("lesson-flags-title"),
                phrase!("lesson-flags-task", device = flag.means.id(), key = flag.key.clone()),
                phrase!("lesson-flags-done"),
                phrase!("lesson-flags-advice", device = flag.means.id(), key = flag.key.clone()),
            ],
            Self::Chording => [
                phrase!("lesson-chording-title"),
                phrase!("lesson-chording-task", device = chord.means.id(), key = chord.key.clone()),
                phrase!("lesson-chording-done"),
                phrase!("lesson-chording-advice", device = chord.means.id(), key = chord.key.clone()),
            ],
            Self::OneOne => [
                phrase!("lesson-one-one-title"),
                phrase!("lesson-one-one-task"),
                phrase!("lesson-one-one-done"),
                phrase!("lesson-one-one-advice"),
            ],
            Self::OneTwo => [
                phrase!("lesson-one-two-title"),
                phrase!("lesson-one-two-task"),
                phrase!("lesson-one-two-done"),
                phrase!("lesson-one-two-advice"),
            ],
            Self::OneTwoOne => [
                phrase!("lesson-one-two-one-title"),
                phrase!("lesson-one-two-one-task"),
                phrase!("lesson-one-two-one-done"),
                phrase!("lesson-one-two-one-advice"),
            ],
            Self::OneTwoTwoOne => [
                phrase!("lesson-one-two-two-one-title"),
                phrase!("lesson-one-two-two-one-task"),
                phrase!("lesson-one-two-two-one-done"),
                phrase!("lesson-one-two-two-one-advice"),
            ],
            Self::Subtracting => [
                phrase!("lesson-subtracting-title"),
                phrase!("lesson-subtracting-task"),
                phrase!("lesson-subtracting-done"),
                phrase!("lesson-subtracting-advice"),
            ],
            Self::Counting => [
                phrase!("lesson-counting-title"),
                phrase!("lesson-counting-task"),
                phrase!("lesson-counting-done"),
                phrase!("lesson-counting-advice"),
            ],
            Self::Guessing => [
                phrase!("lesson-guessing-title"),
                phrase!("lesson-guessing-task"),
                phrase!("lesson-guessing-done"),
                phrase!("lesson-guessing-advice"),
            ],
            Self::Hole => [
                phrase!("lesson-hole-title"),
                phrase!("lesson-hole-task"),
                phrase!("lesson-hole-done"),
                phrase!("lesson-hole-advice"),
            ],
            Self::OneThreeOne => [
                phrase!("lesson-one-three-one-title"),
                phrase!("lesson-one-three-one-task"),
                phrase!("lesson-one-three-one-done"),
                phrase!("lesson-one-three-one-advice"),
            ],
            Self::TwoTwoTwo => [
                phrase!("lesson-two-two-two-title"),
                phrase!("lesson-two-two-two-task"),
                phrase!("lesson-two-two-two-done"),
                phrase!("lesson-two-two-two-advice"),
            ],
            Self::Pincer => [
                phrase!("lesson-pincer-title"),
                phrase!("lesson-pincer-task"),
                phrase!("lesson-pincer-done"),
                phrase!("lesson-pincer-advice"),
            ],
            Self::Triangle => [
                phrase!("lesson-triangle-title"),
                phrase!("lesson-triangle-task"),
                phrase!("lesson-triangle-done"),
                phrase!("lesson-triangle-advice"),
            ],
            Self::TPattern => [
                phrase!("lesson-t-title"),
                phrase!("lesson-t-task"),
                phrase!("lesson-t-done"),
                phrase!("lesson-t-advice"),
            ],
            Self::FiftyFifty => [
                phrase!("lesson-toss-title"),
                phrase!("lesson-toss-task"),
                phrase!("lesson-toss-done"),
                phrase!("lesson-toss-advice"),
            ],
            Self::FlagAndChord => [
                phrase!("lesson-quick-title"),
                phrase!("lesson-quick-task", device = flag.means.id()),
                phrase!("lesson-quick-done"),
                phrase!("lesson-quick-advice"),
            ],
            Self::NoFlags => [
                phrase!("lesson-nf-title"),
                phrase!("lesson-nf-task"),
                phrase!("lesson-nf-done"),
                phrase!("lesson-nf-advice"),
            ],
            Self::FewerClicks => [
                phrase!("lesson-fewer-title"),
                phrase!("lesson-fewer-task"),
                phrase!("lesson-fewer-done"),
                phrase!("lesson-fewer-advice"),
            ],
            Self::Chain => [
                phrase!("lesson-chain-title"),
                phrase!("lesson-chain-task"),
                phrase!("lesson-chain-done"),
                phrase!("lesson-chain-advice"),
            ],
        };
        Wording { title, task, done, advice }
    }
}
