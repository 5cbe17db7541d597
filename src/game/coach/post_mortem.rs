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
use crate::rules::{Move, Outcome};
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
    let Playback { mut game, last_move, .. } = Playback::after(&recording.layout, &recording.events);
    let fatal = game.last_changed().find(|&cell| recording.layout.is_mine(cell))?;
    game.undo();
    if !game.tally().started() && recording.layout.start().is_some() {
        return Some(Finding { verdict: phrase!("loss-missed-start"), proof: None });
    }
    let position = game.position();
    let analysis = solver::analyze(&position, Some(fatal)).ok()?;
    let taken = analysis.odds.chance(fatal)?;
    let lowest = analysis.odds.lowest()?;
    let verdict = match lowest {
        0.0 if matches!(last_move, Some(Move::Chord(_))) => phrase!("loss-wrong-flag"),
        0.0 if taken == 1.0 => phrase!("loss-proved-mine"),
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
    session: Res<Session>,
    progress: Res<Progress>,
    mut post_mortem: ResMut<PostMortem>,
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
) {
    if changes.read().count() > 0 {
        *post_mortem = PostMortem::default();
        if progress.outcome() == Some(Outcome::Lost) && session.is_playable() {
            post_mortem.job = session.recording().map(|recording| Job::once(move || judge(&recording)));
        }
    }
    let Some(job) = &mut post_mortem.job else { return };
    let Some(finding) = job.poll() else { return alarm.now() };
    if let Some(finding) = &finding {
        commands.trigger(Announce(finding.verdict.clone()));
    }
    *post_mortem = PostMortem { job: None, finding };
}

fn show_safe_cell(action: On<Action>, post_mortem: Res<PostMortem>, mut commands: Commands) {
    if *action == Action::ExplainLoss
        && let Some(proof) = post_mortem.finding.as_ref().and_then(|finding| finding.proof.clone())
    {
        commands.trigger(Explain(proof));
    }
}
