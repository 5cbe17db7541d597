//! From one game to the next: starting, pausing, opening a file, and going back from a replay or a lesson.

use std::sync::Arc;

use bevy::prelude::*;

use super::action::Action;
use super::board::{BoardChanged, Mines, Progress, Purpose, Request, Session, Shelf, WantedOptions};
use super::mailbox::Notice;
use super::ui::Screen;
use super::viewer::Watch;
use super::{Phase, Prefs};
use crate::formats::Document;
use crate::generator::{daily, utc_date};
use crate::locale::phrase;
use crate::replay::Input;
use crate::rules::Mode;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(control_game)
        .add_observer(start_daily)
        .add_observer(open)
        .add_systems(
            PreUpdate,
            pass_on_options.run_if(resource_changed::<Prefs>).after(Phase::Input).before(Phase::Play),
        )
        .add_systems(Update, report_failed_deal.in_set(Phase::React));
}

/// Puts what a file or a code held on the board.
#[derive(Event)]
pub(crate) struct Open(pub Document);

fn control_game(
    action: On<Action>,
    session: Res<Session>,
    prefs: Res<Prefs>,
    mut shelf: ResMut<Shelf>,
    mut requests: MessageWriter<Request>,
) {
    let fresh = Session::deal(prefs.board, rand::random());
    let request = match action.event() {
        Action::NewGame => fresh.into(),
        Action::BackToGame => shelf.0.take().unwrap_or(fresh).into(),
        Action::Retry => {
            let Some(mut again) = session.layout().cloned().map(Session::on) else { return };
            again.about.mode = session.about.mode;
            again.about.daily = session.about.daily;
            again.into()
        }
        Action::TogglePause if session.paused => Request::Continue,
        Action::TogglePause => Request::Pause,
        Action::Undo if session.is_playable() => Request::Input(Input::Undo),
        Action::CancelDeal => Request::CancelDeal,
        _ => return,
    };
    requests.write(request);
}

fn start_daily(
    action: On<Action>,
    session: Res<Session>,
    progress: Res<Progress>,
    prefs: Res<Prefs>,
    mut shelf: ResMut<Shelf>,
    mut commands: Commands,
) {
    if *action != Action::PlayDaily {
        return;
    }
    let today = utc_date(jiff::Timestamp::now());
    let is_todays = |session: &Session| session.about.daily == Some(today);
    if is_todays(&session) && progress.outcome().is_none() {
        commands.trigger(Action::Show(Screen::Board));
    } else if let Some(waiting) = shelf.0.take_if(|waiting| is_todays(waiting)) {
        commands.write_message(Request::from(waiting));
    } else if let Some(mut game) = daily(today).map(Session::on) {
        game.about.mode = Some(Mode::NoGuess);
        game.about.daily = Some(today);
        game.about.ranked = prefs.last_daily != Some(today);
        commands.write_message(Request::from(game));
    }
}

fn open(open: On<Open>, mut commands: Commands) {
    match open.0.clone() {
        Document::Layout(layout) => {
            commands.write_message(Request::from(Session::on(layout)));
        }
        Document::Position(position) => {
            commands.write_message(Request::from(Session::new(
                Mines::Unknown(Arc::new(position)),
                Purpose::Study,
            )));
        }
        Document::Replay(replay) => commands.trigger(Watch(replay)),
    }
}

fn pass_on_options(prefs: Res<Prefs>, mut commands: Commands) {
    commands.insert_resource(WantedOptions(prefs.play_options()));
}

fn report_failed_deal(mut changes: MessageReader<BoardChanged>, mut commands: Commands) {
    for change in changes.read() {
        if let BoardChanged::DealFailed(why) = change {
            commands.trigger(Notice::Problem(phrase!("cannot-start", cause = why.clone())));
        }
    }
}
