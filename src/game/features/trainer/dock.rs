//! A puzzle's card and buttons, and the figure that takes the timer's place.

use bevy::prelude::*;

use super::record::PlayerProgress;
use super::solving::{NextPuzzle, Scored, Sitting, Solving, Train, TryAgain, TryMisses};
use crate::game::assets::Ink;
use crate::game::board::{Current, HelpCost, Leave, PlayTime};
use crate::game::features::coach::{AskForHint, OddsView, odds_button};
use crate::game::features::hud;
use crate::game::features::lessons::lesson_link;
use crate::game::runtime::{Device, Phase, Prefs};
use crate::game::ui::*;
use crate::game::view::labels;
use crate::locale::{Phrase, phrase};
use crate::training::Exercise;

/// A rush's clock changes colour for this last stretch.
const HURRY_MS: u32 = 20_000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, offer_readout.in_set(Phase::Offer));
    add_dock(app, DockRank::Activity, draw);
}

fn offer_readout(
    solving: Current<&Solving>,
    player: Res<PlayerProgress>,
    time: PlayTime,
    layout: Res<WindowLayout>,
    mut slots: Slots,
) {
    let Some(sitting) = &solving.sitting else { return };
    let readout = |symbol, figure, caption| hud::readout(symbol, figure, caption, &layout);
    let readout = match (sitting.run.exercise, sitting.ms_left(&time)) {
        (_, Some(ms)) => readout(Icon::Bolt, labels::timer(ms.next_multiple_of(1000)), phrase!("time-left"))
            .ink(if ms <= HURRY_MS { Ink::Bad } else { Ink::Text }),
        (Exercise::Puzzles, _) => readout(Icon::Trophy, verbatim(player.rating()), phrase!("rating")),
        _ => readout(Icon::Clock, labels::timer(sitting.puzzle_ms(&time)), phrase!("time")),
    };
    slots.offer(hud::IN_PLACE_OF_TIMER, readout);
}

/// The sitting's name, and how it stands.
fn heading(sitting: &Sitting) -> (Phrase, Phrase) {
    let tally = sitting.run.tally;
    match sitting.run.exercise {
        Exercise::Puzzles => (phrase!("puzzles"), phrase!("puzzle-rated", rating = sitting.puzzle.rating)),
        Exercise::Drill(_) | Exercise::Misses(_) => {
            let solved = phrase!(
                "drill-progress",
                done = tally.seen,
                count = sitting.run.length().unwrap_or(0),
                solved = tally.found()
            );
            (sitting.puzzle.pattern.name(), solved)
        }
        Exercise::Rush => {
            let left = sitting.run.mistakes_left().unwrap_or(0);
            (phrase!("rush"), phrase!("rush-standing", score = tally.found(), left = left))
        }
    }
}

/// The latest answer, which stays in sight through the next puzzle.
fn latest_answer(Scored { answer, rating_change }: Scored) -> Element {
    let (symbol, ink) = if answer.solved { (Icon::Check, Ink::Good) } else { (Icon::Close, Ink::Bad) };
    let outcome = if answer.solved { labels::rough_time(answer.ms.into()) } else { phrase!("puzzle-missed") };
    let change = answer.rated.map(|_| verbatim(format!("{rating_change:+}").replace('-', "−")));
    let line = change.into_iter().fold(pair(answer.pattern.name(), outcome), pair);
    let line = text(phrase!("puzzle-latest", answer = line), TextStyle::Caption);
    row(4.0, [icon(symbol).size(16.0, 16.0).ink(ink), line.grow()])
}

fn card(solving: &Solving, dock: &Dock) -> Element {
    let ink = match solving.attempt.left() {
        _ if solving.refutation.is_some() => Ink::Bad,
        0 => Ink::Good,
        _ => Ink::Accent,
    };
    let titled = |title, ink, standing: Option<Phrase>| {
        let standing = standing.map(|standing| text(standing, TextStyle::Caption).rigid());
        let line = row(8.0, [text(title, TextStyle::Label).ink(ink)]).with_children(standing).wrapping();
        line.style(|node| (node.justify_content, node.row_gap) = (JustifyContent::SpaceBetween, px(0)))
    };
    let mut message = solving.message();
    let title = match &solving.sitting {
        None => titled(phrase!("puzzle-own"), ink, None),
        Some(sitting) if sitting.is_over => {
            let is_best = sitting.is_best_rush();
            let score = sitting.final_score();
            let beside = solving.refutation.is_some().then(|| score.clone());
            message = if beside.is_some() { message } else { score };
            titled(sitting.ending(), if is_best { Ink::Good } else { Ink::Text }, beside)
        }
        Some(sitting) => {
            let (name, standing) = heading(sitting);
            titled(name, ink, Some(standing))
        }
    };
    // The pattern is half of the answer, so it is named only once that has been given.
    let is_named = solving.is_missed || (solving.sitting.is_none() && solving.attempt.left() == 0);
    let misses = solving
        .sitting
        .iter()
        .filter(|sitting| sitting.is_over && sitting.is_rush())
        .flat_map(|sitting| &sitting.misses);
    let misses = misses.map(|puzzle| puzzle.pattern.name()).reduce(pair);
    let last = match solving.pattern.filter(|_| is_named) {
        _ if misses.is_some() => {
            misses.map(|names| text(phrase!("rush-misses", names = names), TextStyle::Caption))
        }
        Some(pattern) => Some(lesson_link(pattern)),
        None => solving.sitting.as_ref().and_then(|sitting| sitting.latest).map(latest_answer),
    };
    let warning = solving.unscored().map(|sitting| {
        if sitting.is_rated() { phrase!("help-costs-rating") } else { phrase!("help-is-a-miss") }
    });
    let last = last.into_iter().chain(warning.map(|warning| text(warning, TextStyle::Caption)));
    dock.card([title, text(message, TextStyle::Prose)].into_iter().chain(last))
}

fn draw(
    solving: Current<&Solving>,
    device: Res<Device>,
    prefs: Res<Prefs>,
    odds: Res<OddsView>,
    cost: HelpCost,
    mut slots: Slots,
    mut dock: Dock,
) {
    let (is_refuted, is_solved) = (solving.refutation.is_some(), solving.attempt.left() == 0);
    let is_over = solving.sitting.as_ref().is_some_and(|sitting| sitting.is_over);
    let is_rush = solving.sitting.as_ref().is_some_and(Sitting::is_rush);
    let stressed = |button: Element, is_stressed| if is_stressed { button.primary() } else { button };

    let hint = tool(Icon::Hint, phrase!("hint"), AskForHint, true).costing(cost.get()).enabled(!is_solved);
    let try_again =
        (is_refuted && !is_over).then(|| tool(Icon::Undo, phrase!("try-again"), TryAgain, dock.is_wide()));
    let next = button(phrase!("puzzle-next"), NextPuzzle);
    // A rush goes on by itself from a solved puzzle. Elsewhere, a wrong click is followed by another try.
    let is_done_with = if is_rush { is_refuted } else { is_solved };
    let onward = match &solving.sitting {
        Some(sitting) if is_over => match sitting.run.exercise {
            Exercise::Misses(_) => None,
            exercise => Some(stressed(button(phrase!("play-again"), Train(exercise)), is_rush)),
        },
        Some(_) if is_done_with => Some(next.primary().key(Hotkey::SPACE).key(Hotkey::ENTER)),
        Some(_) if solving.is_missed => Some(stressed(next, is_rush)),
        _ => None,
    };
    let leave = match solving.sitting {
        Some(_) if is_over => stressed(button(phrase!("train-leave"), Leave), !is_rush),
        Some(_) => tool(Icon::Close, phrase!("train-leave"), Leave, dock.is_wide()),
        None => stressed(button(phrase!("back"), Leave), is_solved),
    };
    let is_at_work = !is_refuted && !is_solved && !is_over;
    let switch = hud::flag_switch(&device, &prefs).filter(|_| is_at_work);
    let has_misses = is_over && solving.sitting.as_ref().is_some_and(|sitting| !sitting.misses.is_empty());
    let buttons = [
        Some(if has_misses {
            button(phrase!("try-misses"), TryMisses)
        } else {
            stressed(hint, is_refuted && !is_rush)
        }),
        is_at_work.then(|| odds_button(&odds, false).costing(cost.get())),
        if !is_refuted && !is_solved && onward.is_none() {
            slots.take(hud::EXERCISE_TOOLS).pop()
        } else {
            None
        },
        try_again,
        onward,
        switch,
        Some(leave.key(Hotkey::ESCAPE)),
    ];
    dock.show(card(&solving, &dock), buttons.into_iter().flatten());
}
