//! The link that invites a new player on to the path.

use bevy::prelude::*;

use super::home::TRAIN;
use super::path::{Path, TakeUp};
use crate::game::assets::Ink;
use crate::game::board::{Activity, GameState, Session};
use crate::game::features::hud;
use crate::game::features::lessons::StartLesson;
use crate::game::runtime::{Phase, Prefs};
use crate::game::ui::*;
use crate::locale::phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(follow_path)
        .add_observer(stop_offering::<Decline>)
        .add_observer(stop_offering::<FollowPath>)
        .add_observer(stop_offering::<StartLesson>)
        .add_systems(OnEnter(GameState::Won), withdraw_offer)
        .add_systems(Update, offer_to_newcomer.in_set(Phase::Offer));
}

/// Starts the next thing to do on the path.
#[derive(Event, Clone, Debug, PartialEq)]
struct FollowPath;

/// Turns down the invitation.
#[derive(Event, Clone, Debug, PartialEq)]
struct Decline;

fn follow_path(_: On<FollowPath>, path: Path, mut commands: Commands) {
    match path.next() {
        Some(task) => commands.trigger(TakeUp(task)),
        None => commands.trigger(Show(TRAIN)),
    }
}

/// Stops offering lessons to a new player, who has taken one or turned them down.
fn stop_offering<E: Event>(_: On<E>, mut prefs: ResMut<Prefs>) {
    prefs.offer_lessons = false;
}

/// Stops offering lessons to someone who has won a ranked game, and so is no longer new.
fn withdraw_offer(session: Res<Session>, mut prefs: ResMut<Prefs>) {
    if prefs.offer_lessons && session.details().ranked {
        prefs.offer_lessons = false;
    }
}

/// Shows a new player, during their own game, a button that starts the path and one that declines.
fn offer_to_newcomer(prefs: Res<Prefs>, activity: Res<State<Activity>>, mut slots: Slots) {
    if prefs.offer_lessons && activity.is_own_game {
        let accept = button(phrase!("lessons-offer"), FollowPath).ink(Ink::Accent);
        let decline = icon_tool(Icon::Close, phrase!("lessons-decline"), Decline).ink(Ink::Muted);
        let offer = row(0.0, [accept, decline].map(|part| part.quiet(Ink::Background))).centred();
        slots.offer(hud::INVITATION, offer);
    }
}
