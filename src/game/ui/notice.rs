//! Short messages, shown over the dock's text.

use std::time::Duration;

use bevy::prelude::*;

use super::icons::Icon;
use super::{Canvas, Panel, Type, icon, row, text};
use crate::game::action::Action;
use crate::game::assets::Ink;
use crate::game::board::{BoardChanged, WallClock};
use crate::game::mailbox::{Announce, Notice};
use crate::game::view::Frame;
use crate::game::window::Alarm;
use crate::game::{Phase, platform};

const NEWS_SHOWN_FOR: Duration = Duration::from_secs(3);
/// A problem outlasts the next move only if it has been up for less than this.
const PROBLEM_SHOWN_FOR: Duration = Duration::from_secs(6);
const MOST_WAITING: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_observer(receive)
        .add_observer(dismiss)
        .add_systems(Update, show.in_set(Phase::Draw));
}

/// Messages with the time that each arrived. The last is the one on show.
#[derive(Resource, Default)]
struct Notices(Vec<(Notice, Duration)>);

fn receive(notice: On<Notice>, clock: Res<WallClock>, mut notices: ResMut<Notices>, mut commands: Commands) {
    let (Notice::News(message) | Notice::Lasting(message) | Notice::Problem(message)) = notice.event();
    commands.trigger(Announce(message.clone()));
    if notices.0.iter().all(|(waiting, _)| waiting != notice.event()) {
        if let Notice::Problem(problem) = notice.event() {
            platform::log(&problem.to_string());
        }
        if notices.0.len() == MOST_WAITING {
            notices.0.remove(0);
        }
        notices.0.push((notice.event().clone(), clock.now));
    }
}

fn dismiss(action: On<Action>, mut notices: ResMut<Notices>) {
    if *action == Action::DismissNotice {
        notices.0.pop();
    }
}

fn show(
    clock: Res<WallClock>,
    frame: Res<Frame>,
    mut changes: MessageReader<BoardChanged>,
    mut notices: ResMut<Notices>,
    mut alarm: ResMut<Alarm>,
    mut canvas: ResMut<Canvas>,
) {
    let played_on = changes.read().filter(|change| matches!(change, BoardChanged::Opened { .. })).count() > 0;
    notices.0.retain(|(notice, since)| match notice {
        Notice::News(_) => clock.now < *since + NEWS_SHOWN_FOR,
        Notice::Lasting(_) | Notice::Problem(_) => !played_on || clock.now < *since + PROBLEM_SHOWN_FOR,
    });
    let (message, ink) = match notices.0.last() {
        None => return,
        Some((Notice::Problem(problem), _)) => (problem, Ink::Bad),
        Some((Notice::Lasting(news), _)) => (news, Ink::Accent),
        Some((Notice::News(news), since)) => {
            alarm.within(*since + NEWS_SHOWN_FOR - clock.now);
            (news, Ink::Accent)
        }
    };
    let card = row(10.0, [text(message.clone(), Type::Body).grow(), icon(Icon::Close).ink(Ink::Muted)]);
    let card = card
        .wash(ink)
        .outline(ink, 1.5)
        .rounded(11.0)
        .padded(14.0, 10.0)
        .does(Action::DismissNotice, message.clone());
    let width = (frame.dock.width() - 24.0).min(560.0);
    let placed = card.style(|node| {
        node.position_type = PositionType::Absolute;
        node.width = px(width);
        node.bottom = px(66);
        node.left = px(frame.dock.center().x - width / 2.0);
    });
    canvas.add(Panel::Notice, placed);
}
