//! Looks for a contradiction after each change, and marks the numbers that make it.

use bevy::prelude::*;

use super::sketch::Sketch;
use crate::game::board::Current;
use crate::game::runtime::{Announce, Done, Job, JobCommands, Phase};
use crate::game::view::{Diagram, labels};
use crate::locale::{Phrase, phrase};
use crate::rules::{Cell, Position};
use crate::solver::{self, Contradiction};
use crate::telling::{Illustration, Ring, Ringed};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, look.in_set(Phase::React)).add_systems(Update, mark.in_set(Phase::Draw));
}

#[derive(Component, Default)]
pub(super) struct Check {
    job: Option<Job>,
    pub finding: Finding,
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Finding {
    pub fault: Option<Phrase>,
    marked: Vec<Cell>,
}

fn examine(position: &Position) -> Finding {
    match solver::odds(position) {
        Ok(odds) => {
            Finding { fault: (!odds.is_checked()).then(|| phrase!("analysis-unchecked")), marked: Vec::new() }
        }
        Err(contradiction) => Finding {
            marked: if let Contradiction::Numbers(cells) = &contradiction {
                cells.clone()
            } else {
                Vec::new()
            },
            fault: Some(contradiction.without_places()),
        },
    }
}

fn look(current: Current<(Ref<Sketch>, &mut Check)>, mut commands: Commands) {
    let (sketch, mut check) = current.into_inner();
    if sketch.is_changed() {
        let position = sketch.position().clone();
        check
            .finding
            .marked
            .retain(|&cell| position.grid().contains(cell) && position.get(cell).number().is_some());
        check.job = Some(commands.job_once(move || Ok(examine(&position))).observe(receive));
    }
}

fn receive(mut done: On<Done<Finding>>, mut check: Single<&mut Check>, mut commands: Commands) {
    let finding =
        done.event_mut().result().unwrap_or_else(|failure| Finding { fault: Some(failure), ..default() });
    if finding != check.finding {
        let places = finding.marked.iter().take(8).map(|&cell| labels::place(cell));
        finding.fault.iter().cloned().chain(places).for_each(|words| commands.trigger(Announce(words)));
    }
    **check = Check { job: None, finding };
}

fn mark(check: Current<&Check>, mut diagram: Diagram) {
    let numbers = check.finding.marked.iter().map(|&cell| Ringed { cell, ring: Ring::Broken, left: None });
    diagram.draw(&Illustration { numbers: numbers.collect(), ..default() });
}
