//! After a loss: could it have been avoided?

use bevy::prelude::*;

use super::hint::{CloseHint, Examine};
use crate::game::board::{BoardCommands, GameState, Purpose, Session, ended_by_a_move};
use crate::game::features::new_game::BackToGame;
use crate::game::features::result;
use crate::game::runtime::{Alarm, Announce, Job, Notice, Phase};
use crate::game::ui::{Hotkey, Icon, Slots, TextStyle, WindowLayout, text, tool};
use crate::locale::{Phrase, chance, phrase};
use crate::replay::{Playback, Recording};
use crate::rules::{Cell, Move, Position};
use crate::solver;

pub(super) fn plugin(app: &mut App) {
    let is_own_game = |session: Res<Session>| session.purpose() == Purpose::Play;
    app.init_resource::<PostMortem>()
        .add_observer(rewind)
        .add_observer(|_: On<CloseHint>, _: If<Res<Rewound>>, mut commands: Commands| {
            commands.trigger(BackToGame)
        })
        .add_systems(OnEnter(GameState::Lost), begin.run_if(is_own_game))
        .add_systems(OnExit(GameState::Lost), |mut post_mortem: ResMut<PostMortem>| *post_mortem = default())
        .add_systems(OnExit(Purpose::Study), |mut commands: Commands| commands.remove_resource::<Rewound>())
        .add_systems(
            Update,
            ended_by_a_move.pipe(receive).run_if(in_state(GameState::Lost)).in_set(Phase::React),
        )
        .add_systems(Update, offer.run_if(result::is_showing).in_set(Phase::Offer));
}

#[derive(Resource, Default)]
struct PostMortem {
    job: Option<Job<Option<Finding>>>,
    finding: Option<Finding>,
}

struct Finding {
    verdict: Phrase,
    /// The position before the last move and the mine that it opened, if a safe tile was on offer.
    mistake: Option<(Position, Cell)>,
}

/// Goes back to the position before the last move, and explains it.
#[derive(Event, Clone, Debug, PartialEq)]
struct ShowMe;

/// That position is on the board, until its explanation is closed.
#[derive(Resource)]
struct Rewound;

fn judge(recording: &Recording) -> Option<Finding> {
    let Playback { mut game, last_move, .. } = Playback::after(&recording.layout, &recording.events);
    let fatal = game.last_changed().find(|&cell| recording.layout.is_mine(cell))?;
    game.undo();
    if !game.tally().started() && recording.layout.start().is_some() {
        return Some(Finding { verdict: phrase!("loss-missed-start"), mistake: None });
    }
    let position = game.position();
    let odds = solver::odds(&position).ok()?;
    let (taken, lowest) = (odds.chance(fatal)?, odds.lowest()?);
    let verdict = match lowest {
        0.0 if matches!(last_move, Some(Move::Chord(_))) => phrase!("loss-wrong-flag"),
        0.0 if taken == 1.0 => phrase!("loss-proved-mine"),
        0.0 => phrase!("loss-avoidable"),
        _ if taken == 1.0 => phrase!("loss-certain-mine"),
        _ if !odds.is_exact() => phrase!("loss-estimate", taken = chance(taken)),
        _ if taken < lowest + 0.005 => phrase!("loss-unlucky", taken = chance(taken)),
        _ => phrase!("loss-risky", taken = chance(taken), best = chance(lowest)),
    };
    Some(Finding { verdict, mistake: (lowest == 0.0).then_some((position, fatal)) })
}

fn begin(session: Res<Session>, mut post_mortem: ResMut<PostMortem>) {
    post_mortem.job = session.recording().map(|recording| Job::once(move || judge(&recording)));
}

fn receive(
    In(is_news): In<bool>,
    mut post_mortem: ResMut<PostMortem>,
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
) {
    let Some(job) = &mut post_mortem.job else { return };
    let Some(result) = job.poll() else { return alarm.now() };
    let finding = result.unwrap_or_else(|problem| {
        commands.trigger(Notice::Problem(problem));
        None
    });
    if let Some(finding) = finding.as_ref().filter(|_| is_news) {
        commands.trigger(Announce(finding.verdict.clone()));
    }
    *post_mortem = PostMortem { job: None, finding };
}

fn offer(post_mortem: Res<PostMortem>, layout: Res<WindowLayout>, mut slots: ResMut<Slots>) {
    let Some(finding) = &post_mortem.finding else { return };
    slots.offer(result::REMARKS, 0, text(finding.verdict.clone(), TextStyle::Body));
    if finding.mistake.is_some() {
        let button = tool(Icon::Hint, phrase!("show-me"), ShowMe, layout.is_wide()).key(Hotkey::Char('h'));
        slots.offer(result::BUTTONS, 0, button);
    }
}

fn rewind(_: On<ShowMe>, post_mortem: Res<PostMortem>, session: Res<Session>, mut commands: Commands) {
    if let Some(Finding { verdict, mistake: Some((position, cell)) }) = &post_mortem.finding {
        commands
            .request(Session::study(position.clone()).described(|about| about.mode = session.about().mode));
        commands.insert_resource(Rewound);
        commands.trigger(Examine { cell: *cell, verdict: verdict.clone() });
    }
}
