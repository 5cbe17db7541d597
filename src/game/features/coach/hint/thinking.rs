//! Working out the answer to a question, in the background.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{CloseHint, Hinting, LastMove, read_out};
use crate::game::board::{Counts, Current, Helped, Session, Tiles};
use crate::game::features::coach::answer::Answer;
use crate::game::features::coach::situation::Situation;
use crate::game::runtime::{Done, JobCommands, Notice};
use crate::game::ui::ClearNotices;
use crate::game::view::{Doubtful, FoundSafe, PlayedElsewhere, Viewport};
use crate::replay::Shown;
use crate::rules::Cell;
use crate::solver::Doubts;

/// All that a [`Situation`] is made from.
#[derive(SystemParam)]
pub(super) struct BoardInView<'w, 's> {
    tiles: Tiles<'w, 's>,
    counts: Res<'w, Counts>,
    session: Res<'w, Session>,
    last_move: Res<'w, LastMove>,
    viewport: Res<'w, Viewport>,
    found: Option<Current<'w, 's, &'static FoundSafe>>,
    doubtful: Option<Current<'w, 's, &'static Doubtful>>,
    elsewhere: Option<Current<'w, 's, &'static PlayedElsewhere>>,
}

impl BoardInView<'_, '_> {
    /// Copies from the board all that the coach needs to answer a question in the background.
    ///
    /// If the board was read from a screenshot, tiles that may have been misread are made hidden in
    /// `position`, so that no proof rests on them. `as_read` then keeps the original.
    fn situation(&self) -> Situation {
        let mut position = self.tiles.position(&self.counts);
        let mut as_read = None;
        if let Some(doubtful) = &self.doubtful
            && doubtful.doubts != Doubts::default()
        {
            as_read = Some((position.clone(), doubtful.doubts.clone()));
            position = doubtful.doubts.sure_part(&position);
        }
        Situation {
            position,
            as_read,
            ticked: self.found.as_ref().map(|found| found.0.clone()).unwrap_or_default(),
            near: self.where_the_player_is_working(),
            rule: self.session.details().rule(),
            start: self.session.layout().and_then(|layout| layout.start()),
            last_question: self.elsewhere.as_ref().map(|elsewhere| elsewhere.question.clone()),
        }
    }

    /// The tile of the player's last move if that is in view, or else the tile in the middle of the view.
    fn where_the_player_is_working(&self) -> Cell {
        match self.last_move.0 {
            Some(cell) if self.viewport.shows(cell) => cell,
            _ => self.viewport.central_cell(),
        }
    }
}

/// Starts a background job to answer the question that the player has asked the coach, if one is waiting. If
/// the game has ended meanwhile, the question is dropped.
pub(super) fn start(board: BoardInView, mut hinting: ResMut<Hinting>, mut commands: Commands) {
    let Hinting::Wanted(question) = &*hinting else { return };
    if board.counts.outcome().is_some() {
        *hinting = Hinting::Off;
        return;
    }
    commands.trigger(ClearNotices);
    let question = question.clone();
    let situation = board.situation();
    let job = commands.job_once(move || situation.answer(question)).observe(show_answer);
    *hinting = Hinting::Thinking { _job: job };
}

/// Shows the first page of the coach's answer, once its background job has finished. A game that gets this
/// help can set no best time.
///
/// If the job failed, or the answer is only a `remark` on why there is no hint, that is shown as a notice
/// instead.
fn show_answer(mut done: On<Done<Answer>>, mut hinting: ResMut<Hinting>, mut commands: Commands) {
    match done.event_mut().result() {
        Ok(Answer { remark: Some(remark), .. }) => {
            commands.trigger(CloseHint);
            commands.trigger(Notice::News(remark));
        }
        Ok(answer) => {
            commands.trigger(Helped(Shown::Hint));
            read_out(&answer.pages[0], &mut commands);
            *hinting = Hinting::Reading(answer, 0);
        }
        Err(problem) => {
            commands.trigger(CloseHint);
            commands.trigger(Notice::Problem(problem));
        }
    }
}
