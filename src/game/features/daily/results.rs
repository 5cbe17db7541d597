//! Each day's results, gathered from the history of games and from the levels' progress.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use jiff::civil::Date;

use super::board::{PlayDaily, UnfinishedDaily};
use super::day::ShowResultOf;
use super::wording;
use crate::game::features::levels::PlayLevel;
use crate::game::features::persistence::{LevelProgress, Records};
use crate::game::runtime::WallClock;
use crate::game::ui::*;
use crate::levels::LevelId;
use crate::locale::{Phrase, phrase};
use crate::store::{DayResults, daily_streak};

/// One of a day's two challenges.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Challenge {
    Board,
    Level,
}

impl Challenge {
    pub const BOTH: [Self; 2] = [Self::Board, Self::Level];

    pub fn name(self) -> Phrase {
        match self {
            Self::Board => phrase!("daily"),
            Self::Level => phrase!("daily-level"),
        }
    }

    pub fn icon(self) -> Icon {
        match self {
            Self::Board => Icon::Mine,
            Self::Level => Icon::Puzzle,
        }
    }

    pub fn is_done(self, day: &DayResults) -> bool {
        match self {
            Self::Board => day.board.is_some(),
            Self::Level => day.level.is_some(),
        }
    }
}

/// How each day went. The boards' results come from the history, so run `refresh_history` before showing them.
#[derive(SystemParam)]
pub(crate) struct DailyResults<'w> {
    pub(super) records: Res<'w, Records>,
    levels: Res<'w, LevelProgress>,
    unfinished: UnfinishedDaily<'w>,
    clock: Res<'w, WallClock>,
}

impl DailyResults<'_> {
    pub fn today(&self) -> Date {
        super::today(&self.clock)
    }

    pub fn of(&self, date: Date) -> DayResults {
        let level = self.levels.result(&LevelId::Daily(date)).copied();
        DayResults { date, board: self.records.daily_outcomes.get(date), level }
    }

    /// Says how many days long the streak is. Returns `None` if there is none.
    pub fn streak(&self) -> Option<Phrase> {
        let days = daily_streak(self.today(), |date| self.of(date));
        if days == 0 { None } else { Some(phrase!("daily-streak", days = days)) }
    }

    /// Whether the player has an unfinished attempt at `challenge` to go back to.
    pub(super) fn is_under_way(&self, date: Date, challenge: Challenge) -> bool {
        match challenge {
            Challenge::Board => self.unfinished.has_begun(date),
            Challenge::Level => self.levels.in_progress(&LevelId::Daily(date)).is_some(),
        }
    }

    /// Whether `challenge` is done, with no new attempt under way.
    pub fn is_settled(&self, date: Date, challenge: Challenge) -> bool {
        challenge.is_done(&self.of(date)) && !self.is_under_way(date, challenge)
    }

    /// The result of `challenge` in a few words, or else whether it has been begun.
    pub fn status(&self, date: Date, challenge: Challenge) -> Phrase {
        match wording::result(&self.of(date), challenge) {
            Some(result) => result,
            None if self.is_under_way(date, challenge) => phrase!("daily-begun"),
            None => phrase!("daily-not-played"),
        }
    }

    /// A row for today's board, and one for today's level. Each plays its challenge, or shows its result if it
    /// is done and no new attempt is under way.
    pub fn todays_links(&self) -> [Element; 2] {
        let today = self.today();
        Challenge::BOTH.map(|challenge| {
            let symbol = challenge.icon();
            let name = challenge.name();
            let note = Some(self.status(today, challenge));
            if self.is_settled(today, challenge) {
                return link(symbol, name, note, ShowResultOf(challenge));
            }
            match challenge {
                Challenge::Board => link(symbol, name, note, PlayDaily(today)),
                Challenge::Level => link(symbol, name, note, PlayLevel(LevelId::Daily(today))),
            }
        })
    }
}
