//! From one game to the next: starting, pausing, and keeping the board in step with the settings.

use std::sync::Arc;

use bevy::prelude::*;

use super::action::Action;
use super::board::{BoardChanged, Mines, Purpose, Request, Session, WantedOptions};
use super::mailbox::Notice;
use super::{Phase, Prefs};
use crate::formats::Document;
use crate::replay::Input;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_or_pause)
        .add_observer(open)
        .add_systems(
            PreUpdate,
            pass_on_options.run_if(resource_changed::<Prefs>).after(Phase::Input).before(Phase::Play),
        )
        .add_systems(Update, report_failed_deal.in_set(Phase::React));
}

/// Puts what a file held on the board.
#[derive(Event)]
pub(crate) struct Open(pub Document);

fn start_or_pause(
    action: On<Action>,
    session: Res<Session>,
    mut prefs: ResMut<Prefs>,
    mut requests: MessageWriter<Request>,
) {
    requests.write(match action.event() {
        Action::NewGame => Session::deal(prefs.board, rand::random()).into(),
        Action::TogglePause if session.paused => Request::Continue,
        Action::TogglePause => Request::Pause,
        Action::Undo if session.is_playable() => Request::Input(Input::Undo),
        Action::Retry => match session.layout() {
            Some(layout) => {
                Session { mode: session.mode, daily: session.daily, ..Session::on(layout.clone()) }.into()
            }
            None => return,
        },
        Action::CancelDeal => Request::CancelDeal,
        Action::Apply(settings) => return prefs.0 = (**settings).clone(),
        _ => return,
    });
}

fn open(open: On<Open>, mut requests: MessageWriter<Request>) {
    requests.write(Request::from(match open.0.clone() {
        Document::Layout(layout) => Session::on(layout),
        Document::Position(position) => Session::new(Mines::Unknown(Arc::new(position)), Purpose::Study),
    }));
}

fn pass_on_options(prefs: Res<Prefs>, mut commands: Commands) {
    commands.insert_resource(WantedOptions(prefs.play_options()));
}

fn report_failed_deal(mut changes: MessageReader<BoardChanged>, mut commands: Commands) {
    for change in changes.read() {
        if let BoardChanged::DealFailed(why) = change {
            commands.trigger(Notice::Problem(why.clone()));
        }
    }
}
