//! After a loss: could it have been avoided?

use bevy::prelude::*;

use super::hint::{Explain, Reading};
use crate::game::Phase;
use crate::game::action::Action;
use crate::game::board::{BoardChanged, Progress, Session};
use crate::game::job::Job;
use crate::game::mailbox::Announce;
use crate::game::window::Alarm;
use crate::locale::{Phrase, chance, phrase};
use crate::replay::{Playback, Recording};
use crate::rules::Outcome;
use crate::solver;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PostMortem>()
        .add_observer(show_safe_cell)
        .add_systems(Update, examine.in_set(Phase::React));
}

#[derive(Resource, Default)]
pub(crate) struct PostMortem {
    job: Option<Job<Option<Finding>>>,
    finding: Option<Finding>,
}

struct Finding {
    verdict: Phrase,
    /// The proof that was missed.
    proof: Option<Reading>,
}

impl PostMortem {
    pub fn verdict(&self) -> Option<Phrase> {
        self.finding.as_ref().map(|finding| finding.verdict.clone())
    }

    pub fn was_avoidable(&self) -> bool {
        self.finding.as_ref().is_some_and(|finding| finding.proof.is_some())
    }
}

fn judge(recording: &Recording) -> Option<Finding> {
    let mut game = Playback::after(&recording.layout, &recording.events).game;
    let fatal = game.last_changed().find(|&cell| recording.layout.is_mine(cell))?;
    game.undo();
    let position = game.position();
    let analysis = solver::analyze(&position, Some(fatal)).ok()?;
    let (taken, lowest) = (analysis.odds.chance(fatal)?, analysis.odds.lowest()?);
    let verdict = match lowest {
        0.0 => phrase!("loss-avoidable"),
        _ if taken == 1.0 => phrase!("loss-certain-mine"),
        _ if !analysis.odds.is_exact() => phrase!("loss-estimate", taken = chance(taken)),
        _ if taken < lowest + 0.005 => phrase!("loss-unlucky", taken = chance(taken)),
        _ => phrase!("loss-risky", taken = chance(taken), best = chance(lowest)),
    };
    Some(Finding { verdict, proof: (lowest == 0.0).then(|| Reading::new(&position, &analysis)) })
}

fn examine(
    mut changes: MessageReader<BoardChanged>,
    (session, progress): (Res<Session>, Res<Progress>),
    mut post_mortem: ResMut<PostMortem>,
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
) {
    if changes.read().count() > 0 {
        let lost = (progress.outcome() == Some(Outcome::Lost) && session.is_playable())
            .then(|| session.recording())
            .flatten();
        *post_mortem =
            PostMortem { job: lost.map(|recording| Job::once(move || judge(&recording))), finding: None };
    }
    match post_mortem.job.as_mut().map(Job::poll) {
        Some(Some(finding)) => {
            *post_mortem = PostMortem { job: None, finding };
            post_mortem.verdict().into_iter().for_each(|verdict| commands.trigger(Announce(verdict)));
        }
        Some(None) => alarm.now(),
        None => {}
    }
}

fn show_safe_cell(action: On<Action>, post_mortem: Res<PostMortem>, mut commands: Commands) {
    if *action == Action::ExplainLoss
        && let Some(proof) = post_mortem.finding.as_ref().and_then(|finding| finding.proof.clone())
    {
        commands.trigger(Explain(proof));
    }
}
