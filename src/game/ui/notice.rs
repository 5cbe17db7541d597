//! Short messages. The dock shows the latest in place of its text, and a sheet under its body.

use std::time::Duration;

use bevy::prelude::*;

use super::widgets::RADIUS;
use super::{Element, Icon, Screen, TextStyle, column, icon, row, text};
use crate::game::assets::Ink;
use crate::game::runtime::{Alarm, Announce, Notice, Phase, WallClock, Withdraw, platform};
use crate::locale::phrase;

// These were chosen by trial.
const NEWS_SHOWN_FOR: Duration = Duration::from_secs(3);
/// Moving on takes down any other notice, once there has been this long to read it.
const TIME_TO_READ: Duration = Duration::from_secs(4);
/// With more notices than this, the oldest is dropped.
const MOST_WAITING: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_observer(receive)
        .add_observer(suggest)
        .add_observer(move_on)
        .add_observer(clear)
        .add_observer(dismiss)
        .add_observer(withdraw)
        .add_systems(OnEnter(Screen::MAIN), move_on_from_sheet)
        .add_systems(Update, expire.in_set(Phase::Arrange));
}

/// The player has gone on to something else.
#[derive(Event)]
pub(crate) struct MovedOn;

/// The player has asked to be shown something, which an earlier notice must not hide.
#[derive(Event)]
pub(crate) struct ClearNotices;

/// A notice with a button in it.
#[derive(Event)]
pub(crate) struct Suggest(pub Notice, pub Element);

#[derive(Event, Clone, Debug, PartialEq)]
struct Dismiss;

struct Posted {
    notice: Notice,
    button: Option<Element>,
    since: Duration,
    /// When it is taken down. With `None` it stays until it is dismissed, or the player moves on.
    until: Option<Duration>,
}

/// The notices that are up, oldest first. Only the last is shown.
#[derive(Resource, Default)]
pub(super) struct Notices(Vec<Posted>);

impl Notices {
    /// The card that shows the latest notice, or `None` if there is no notice. Pressing the card dismisses
    /// it, unless the notice has a button of its own. In that case a Dismiss button goes beside that one.
    pub fn element(&self) -> Option<Element> {
        let Posted { notice, button, .. } = self.0.last()?;
        let ink = if matches!(notice, Notice::Problem(_)) { Ink::Bad } else { Ink::Accent };
        let words = text(notice.phrase().clone(), TextStyle::Body).grow();
        let card = |parts: Element| parts.wash(ink).outline(ink, 1.5).rounded(RADIUS).padded(13.0, 8.0);
        Some(match button {
            None => card(row(10.0, [words, icon(Icon::Close).ink(Ink::Muted)]))
                .style(|node| node.min_height = px(super::TARGET))
                .does(Dismiss, notice.phrase().clone()),
            Some(button) => {
                let buttons = row(6.0, [button.clone().grow(), super::button(phrase!("dismiss"), Dismiss)]);
                card(column(6.0, [row(0.0, [words]).rigid(), buttons.rigid()]))
            }
        })
    }
}

/// Posts a notice that comes with a button. It is posted like any other, and a queued command then attaches
/// the button to it.
fn suggest(suggestion: On<Suggest>, mut commands: Commands) {
    let Suggest(notice, button) = suggestion.event();
    let button = button.clone();
    commands.trigger(notice.clone());
    commands.queue(|world: &mut World| {
        if let Some(posted) = world.resource_mut::<Notices>().0.last_mut() {
            posted.button = Some(button);
        }
    });
}

/// Posts a notice (a short message to the player), and announces it to screen readers. An equal notice that
/// is already up is replaced.
///
/// `News` disappears after a few seconds. Any other notice stays until it is dismissed or the player moves
/// on. A `Problem` is also logged, unless it was already up.
fn receive(notice: On<Notice>, clock: Res<WallClock>, mut notices: ResMut<Notices>, mut commands: Commands) {
    let notice = notice.event().clone();
    let is_new = notices.0.extract_if(.., |posted| posted.notice == notice).count() == 0;
    if is_new && let Notice::Problem(problem) = &notice {
        platform::log(&problem.to_string());
    }
    if notices.0.len() == MOST_WAITING {
        notices.0.remove(0);
    }
    commands.trigger(Announce(notice.phrase().clone()));
    let until = if matches!(notice, Notice::News(_)) { Some(clock.now + NEWS_SHOWN_FOR) } else { None };
    notices.0.push(Posted { notice, button: None, since: clock.now, until });
}

fn clear(_: On<ClearNotices>, mut notices: ResMut<Notices>) {
    notices.0.clear();
}

fn dismiss(_: On<Dismiss>, mut notices: ResMut<Notices>) {
    notices.0.pop();
}

/// Takes down a notice that is no longer true.
fn withdraw(untrue: On<Withdraw>, mut notices: ResMut<Notices>) {
    notices.0.retain(|posted| *posted.notice.phrase() != untrue.0);
}

fn move_on_from_sheet(mut commands: Commands) {
    commands.trigger(MovedOn);
}

/// Schedules the notices (short messages to the player) to disappear, now that the player has gone on to
/// something else. Plain `News` goes at once. Any other, such as a problem, stays until it has been up for
/// `TIME_TO_READ`.
fn move_on(_: On<MovedOn>, clock: Res<WallClock>, mut notices: ResMut<Notices>) {
    // A notice that was posted in this frame is about what the player has moved on to, so it stays.
    for posted in notices.0.iter_mut().filter(|posted| posted.since < clock.now) {
        let time_to_read =
            if matches!(posted.notice, Notice::News(_)) { Duration::ZERO } else { TIME_TO_READ };
        posted.until = Some(posted.since + time_to_read);
    }
}

fn expire(clock: Res<WallClock>, mut notices: ResMut<Notices>, mut alarm: ResMut<Alarm>) {
    notices.0.retain(|posted| posted.until.is_none_or(|until| !alarm.has_passed(until, &clock)));
}
