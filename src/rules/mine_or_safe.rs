//! What is under a hidden tile.

use serde::{Deserialize, Serialize};

/// What a hidden tile is, or is supposed to be. `Safe` sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum MineOrSafe {
    Safe,
    Mine,
}

impl MineOrSafe {
    /// `Mine` if `is_mine`, and otherwise `Safe`.
    pub const fn mine_if(is_mine: bool) -> Self {
        if is_mine { Self::Mine } else { Self::Safe }
    }

    pub const fn is_mine(self) -> bool {
        matches!(self, Self::Mine)
    }

    pub const fn opposite(self) -> Self {
        match self {
            Self::Safe => Self::Mine,
            Self::Mine => Self::Safe,
        }
    }
}
