//! A game as a timed log of input, and what can be worked out from one.

mod economy;
mod judge;
mod luck;
mod playback;
mod recording;
mod review;
mod verdict;

pub(crate) use economy::{ClickEffect, ClickEffects};
pub use luck::Luck;
pub(crate) use playback::{ClickCounter, Playback, efficiency, speed};
pub use playback::{Clicks, Summary};
pub(crate) use recording::{Controls, Origin};
pub use recording::{Event, Input, Recording, Replay, Shown};
pub use review::JudgedMove;
pub(crate) use review::{Reviewer, review_summary};
pub use verdict::Verdict;
