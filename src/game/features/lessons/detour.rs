//! From a pattern's name to its lesson, and back to where the player was.

use bevy::prelude::*;

use super::list::LESSONS;
use super::{Lessons, StartLesson};
use crate::game::assets::Ink;
use crate::game::board::{BoardReplaced, Purpose, Session};
use crate::game::features::new_game::BackToGame;
use crate::game::ui::{Element, Icon, Show, TARGET, TextStyle, icon, row, text};
use crate::locale::phrase;
use crate::solver::Pattern;

const LINK_HEIGHT: f32 = 27.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(set_out).add_observer(forget_the_way).add_observer(
        |_: On<Leave>, mut commands: Commands| {
            commands.queue(|world: &mut World| match world.remove_resource() {
                Some(WayBack(go)) => go(&mut world.commands()),
                None => world.trigger(BackToGame),
            })
        },
    );
}

/// Starts the pattern's lesson.
#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) struct LearnPattern(pub Pattern);

/// A link is about to put a lesson on the board. A feature that has the board now may leave a [`WayBack`].
#[derive(Event)]
pub(crate) struct Detour;

#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct Leave;

/// What leaving the lesson does. There is one only in a lesson that a link led to.
#[derive(Resource)]
pub(crate) struct WayBack(Box<dyn FnOnce(&mut Commands) + Send + Sync>);

impl WayBack {
    pub fn new(go: impl FnOnce(&mut Commands) + Send + Sync + 'static) -> Self {
        Self(Box::new(go))
    }
}

/// A line for the end of a card, which names a pattern and leads to its lesson.
pub(crate) fn lesson_link(pattern: Pattern) -> Element {
    let label = phrase!("lesson-link", name = pattern.name());
    let line = row(6.0, [icon(Icon::Book), text(label.clone(), TextStyle::Label)]).ink(Ink::Accent);
    let line = line.rounded(8.0).style(|node| {
        node.position_type = PositionType::Absolute;
        node.height = px(TARGET);
    });
    // It takes a line's room, and a finger's worth of the space around that.
    row(0.0, [line.does(LearnPattern(pattern), label)]).style(|node| node.height = px(LINK_HEIGHT))
}

fn set_out(wanted: On<LearnPattern>, lessons: Lessons, session: Res<Session>, mut commands: Commands) {
    let Some((index, _)) = lessons.iter().find(|(_, lesson)| lesson.pattern == Some(wanted.0)) else {
        return commands.trigger(Show(LESSONS));
    };
    if session.purpose() != Purpose::Lesson {
        commands.insert_resource(WayBack::new(|commands| commands.trigger(BackToGame)));
        commands.trigger(Detour);
    }
    commands.trigger(StartLesson(index));
}

fn forget_the_way(_: On<BoardReplaced>, session: Res<Session>, mut commands: Commands) {
    if session.purpose() != Purpose::Lesson {
        commands.remove_resource::<WayBack>();
    }
}
