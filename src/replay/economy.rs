//! What a game's clicks achieved, and where its time went.

use std::collections::BTreeMap;

use super::{Event, Input, Playback, Recording};
use crate::rules::{Cell, Cover, Grid, Move};

/// The longest that moving to a tile and clicking it is taken to last. The rest of a longer wait counts as
/// thinking. It is a round figure, and was not measured.
const MAX_MOUSE_TRAVEL_MS: u32 = 1000;

/// What a click achieved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ClickEffect {
    /// It opened at least one tile.
    Opened,
    /// It placed a flag that a chord then needed.
    UsedFlag,
    /// It placed or removed a mark that no chord needed.
    UnusedFlag,
    /// It was a press on a number, which placed the flags that follow it.
    FlaggedNeighbours,
    /// It changed nothing.
    Nothing,
}

/// One click, and what it achieved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CountedClick {
    /// Its place in the recording's events.
    pub event: usize,
    /// The cell that it was aimed at. `None` if it was off the board.
    pub cell: Option<Cell>,
    /// The game's clock.
    pub ms: u32,
    pub effect: ClickEffect,
}

/// Every click that the game's figures count, in order.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ClickEffects(pub Vec<CountedClick>);

/// Where a game's time went. The four parts add up to the whole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TimeSpent {
    pub opening_ms: u32,
    pub flagging_ms: u32,
    pub wasted_ms: u32,
    pub thinking_ms: u32,
}

/// Whether `press`, aimed at the cell `aimed`, made the game flag that number's neighbours automatically.
///
/// A recording does not say so directly. It is inferred from the `next` event, which must flag a neighbour in
/// the same millisecond.
fn is_flagging_by_number(grid: Grid, aimed: Option<Cell>, press: Event, next: Option<&Event>) -> bool {
    match (aimed, next) {
        (Some(number), Some(&Event { ms, input: Input::Move(Move::Flag(flag)) })) => {
            ms == press.ms && grid.touches(number, flag)
        }
        _ => false,
    }
}

impl ClickEffects {
    /// Replays the recording, and lists each click with what it achieved: opening tiles, placing a flag, or
    /// nothing. A flag counts as unused until a chord (opening all around a number) relies on it.
    pub fn of(Recording { layout, events }: &Recording) -> Self {
        let mut playback = Playback::new(layout);
        let mut clicks: Vec<CountedClick> = Vec::new();
        // For each marked cell, the place in `clicks` of the click that marked it last.
        let mut last_flag_click = BTreeMap::new();
        for (index, &event) in events.iter().enumerate() {
            let aimed_cell = playback.controls.preview_move(layout.grid(), event.input).map(Move::cell);
            let counts_before = playback.counter.clicks;
            let effective_move = playback.step(event);
            if playback.counter.clicks.total() == 0 {
                // Clicks before the game begins are forgotten whenever no flag is left standing.
                clicks.clear();
                last_flag_click.clear();
                continue;
            }
            let is_taken_back = playback.counter.clicks.right < counts_before.right;
            // The counter has withdrawn the last right click, because that press was the first half of a
            // chord with both buttons. So it is dropped from the list too.
            if is_taken_back {
                clicks.pop_if(|last| last.effect == ClickEffect::Nothing);
            }
            // An event that added no click, such as mouse motion, is not listed.
            if playback.counter.clicks.total() + u64::from(is_taken_back) == counts_before.total() {
                continue;
            }
            let effect = match effective_move {
                // A press on a number changes nothing itself, but a setting may have it flag the neighbours.
                None if is_flagging_by_number(layout.grid(), aimed_cell, event, events.get(index + 1)) => {
                    ClickEffect::FlaggedNeighbours
                }
                None => ClickEffect::Nothing,
                Some(Move::Flag(cell)) => {
                    last_flag_click.insert(cell, clicks.len());
                    ClickEffect::UnusedFlag
                }
                Some(Move::Chord(cell)) => {
                    // The flags around the number have now been used.
                    for near in layout.grid().neighbours(cell) {
                        if playback.game.cover(near) == Cover::Flagged
                            && let Some(&click) = last_flag_click.get(&near)
                        {
                            clicks[click].effect = ClickEffect::UsedFlag;
                        }
                    }
                    ClickEffect::Opened
                }
                Some(_) => ClickEffect::Opened,
            };
            clicks.push(CountedClick { event: index, cell: aimed_cell, ms: playback.time_ms(), effect });
        }
        Self(clicks)
    }

    /// How many clicks had this effect.
    pub fn count(&self, effect: ClickEffect) -> usize {
        self.0.iter().filter(|click| click.effect == effect).count()
    }

    /// Divides the game's time into opening, flagging, wasted clicks and thinking.
    ///
    /// Up to [`MAX_MOUSE_TRAVEL_MS`] of the wait before each click is taken as moving the mouse, and is
    /// charged to what that click did. The rest of the wait is thinking.
    pub fn time(&self) -> TimeSpent {
        let mut spent = TimeSpent::default();
        let mut last_ms = 0;
        // A press on a number that flags its neighbours is skipped, so the wait before it goes to the first
        // of those flags.
        for click in self.0.iter().filter(|click| click.effect != ClickEffect::FlaggedNeighbours) {
            let wait_ms = click.ms.saturating_sub(last_ms);
            last_ms = click.ms;
            spent.thinking_ms += wait_ms.saturating_sub(MAX_MOUSE_TRAVEL_MS);
            let travel_ms = wait_ms.min(MAX_MOUSE_TRAVEL_MS);
            match click.effect {
                ClickEffect::Opened => spent.opening_ms += travel_ms,
                ClickEffect::UsedFlag | ClickEffect::FlaggedNeighbours => spent.flagging_ms += travel_ms,
                ClickEffect::UnusedFlag | ClickEffect::Nothing => spent.wasted_ms += travel_ms,
            }
        }
        spent
    }
}

impl Recording {
    /// A recording of the same board being cleared in few clicks, one every `pace_ms`. The clicks come from
    /// ZiNi, a greedy algorithm that knows the mines and uses flags and chords.
    pub(crate) fn solved_by_zini(&self, pace_ms: u32) -> Self {
        let timed = |(click, number): (Move, u32)| Event {
            ms: number.saturating_mul(pace_ms),
            input: Input::Move(click),
        };
        Self {
            layout: (*self.layout).clone().with_start(None).into(),
            events: self.layout.zini_route().into_iter().zip(0..).map(timed).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_input, any_kind_of_layout, layout, seeded};

    #[test]
    fn only_a_flag_that_a_chord_needed_was_used() {
        let at = Cell::new;
        let moves = [
            (0, Move::Open(at(1, 1))),
            (300, Move::Chord(at(1, 1))),
            (700, Move::Flag(at(0, 0))),
            (3700, Move::Flag(at(4, 0))),
            (3900, Move::Chord(at(1, 1))),
        ];
        let events = moves.map(|(ms, played)| Event { ms, input: Input::Move(played) }).to_vec();
        let economy = ClickEffects::of(&Recording { layout: layout("*...*/.....").into(), events });
        let uses: Vec<_> = economy.0.iter().map(|click| click.effect).collect();
        assert_eq!(
            uses,
            [
                ClickEffect::Opened,
                ClickEffect::Nothing,
                ClickEffect::UsedFlag,
                ClickEffect::UnusedFlag,
                ClickEffect::Opened
            ]
        );
        assert_eq!(
            economy.time(),
            TimeSpent { opening_ms: 200, flagging_ms: 400, wasted_ms: 1300, thinking_ms: 2000 }
        );
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn the_parts_add_up_to_the_time_of_a_finished_game(layout in any_kind_of_layout(8), inputs in prop::collection::vec(any_input(), 0..100)) {
            let events = inputs.into_iter().zip(0..).map(|(input, n)| Event { ms: n * 400, input }).collect();
            let recording = Recording { layout: layout.into(), events };
            let (summary, spent) = (recording.summary(), ClickEffects::of(&recording).time());
            if summary.outcome.is_some() {
                prop_assert_eq!(spent.opening_ms + spent.flagging_ms + spent.wasted_ms + spent.thinking_ms, summary.time_ms);
            }
        }
    }
}
