//! The card beside a puzzle: how the series stands, what to do, and how the last answer went.

use bevy::prelude::*;

use super::series::{PuzzleSeries, Scored, task_standing};
use super::solving::Solving;
use crate::game::assets::Ink;
use crate::game::features::lessons::lesson_link;
use crate::game::ui::*;
use crate::game::view::labels;
use crate::locale::{Phrase, phrase};
use crate::training::Exercise;

/// The card beside a puzzle: a title, what to do or what has just happened, and a footnote. Until the puzzle
/// is scored, it also warns what taking a hint would cost. After a task on the path, `up_next` is the footnote.
pub(super) fn card(solving: &Solving, up_next: Option<Element>, dock: &Dock) -> Element {
    // If the series of puzzles has ended, show its score. But if a wrong click is still on show
    // (`is_refuted`), explain that instead.
    let message = match solving.ended_series() {
        Some(series) if !solving.is_refuted() => series.final_score(),
        _ => solving.message(),
    };
    let mut lines = vec![title(solving), text(message, TextStyle::Prose)];
    lines.extend(up_next.or_else(|| footnote(solving)));
    if let Some(series) = solving.unscored_series() {
        let warning =
            if series.is_rated() { phrase!("help-costs-rating") } else { phrase!("help-is-a-miss") };
        lines.push(text(warning, TextStyle::Caption));
    }
    dock.card(lines)
}

/// The title line of a puzzle's card. It is red while a wrong click is on show (`is_refuted`), and green once
/// the puzzle is solved. Its words depend on the series of puzzles that this one is in.
fn title(solving: &Solving) -> Element {
    let ink = if solving.is_refuted() {
        Ink::Bad
    } else if solving.is_solved() {
        Ink::Good
    } else {
        Ink::Accent
    };
    match &solving.series {
        // A lone puzzle, made from the player's own lost game.
        None => title_line(phrase!("puzzle-own"), ink, None),
        // The series has ended, so say why. It is green only for a record score in a timed rush.
        Some(series) if series.is_over => {
            let ink = if series.is_best_rush() { Ink::Good } else { Ink::Text };
            // The score normally goes in the card's body. If that is explaining a wrong click, it goes here.
            let score = if solving.is_refuted() { Some(series.final_score()) } else { None };
            title_line(series.ending(), ink, score)
        }
        // The series is under way, so give its name and the progress so far.
        Some(series) => title_line(name(series), ink, Some(standing(series))),
    }
}

/// A title on the left, and a `note` on the right.
fn title_line(title: Phrase, ink: Ink, note: Option<Phrase>) -> Element {
    let note = note.map(|note| text(note, TextStyle::Caption).rigid());
    row(8.0, [text(title, TextStyle::Label).ink(ink)]).with_children(note).wrapping().style(|node| {
        node.justify_content = JustifyContent::SpaceBetween;
        node.row_gap = px(0);
    })
}

/// The name of a series of puzzles: "Puzzles", "Rush", or the name of the pattern that is being practised.
fn name(series: &PuzzleSeries) -> Phrase {
    match series.run.exercise {
        Exercise::Puzzles => phrase!("puzzles"),
        Exercise::Drill(_) | Exercise::PathTask { .. } | Exercise::Misses(_) => series.puzzle.pattern.name(),
        Exercise::Rush => phrase!("rush"),
    }
}

/// A few words on how a series of puzzles is going, for the title of its card.
///
/// Rated puzzles show this puzzle's rating. A drill on one pattern, or a retry of missed puzzles, shows how
/// many are done. A rush, which is against the clock, shows the score and the mistakes still allowed.
fn standing(series: &PuzzleSeries) -> Phrase {
    let pattern_record = series.run.pattern_record;
    match series.run.exercise {
        Exercise::Puzzles => phrase!("puzzle-rated", rating = series.puzzle.rating),
        Exercise::PathTask { solved_before, .. } => task_standing(solved_before + pattern_record.found()),
        Exercise::Drill(_) | Exercise::Misses(_) => {
            let count = series.run.length().unwrap_or(0);
            phrase!(
                "drill-progress",
                done = pattern_record.seen,
                count = count,
                solved = pattern_record.found()
            )
        }
        Exercise::Rush => {
            let left = series.run.mistakes_left().unwrap_or(0);
            phrase!("rush-standing", score = pattern_record.found(), left = left)
        }
    }
}

/// The small line at the foot of a puzzle's card. It is the first of these that applies:
///
/// - after a rush (puzzles against the clock), the patterns that were missed
/// - a link to the lesson for this puzzle's pattern
/// - how the latest answer in this series of puzzles went
fn footnote(solving: &Solving) -> Option<Element> {
    if let Some(series) = solving.ended_series()
        && series.is_rush()
        && let Some(names) = series.misses.iter().map(|puzzle| puzzle.pattern.name()).reduce(pair)
    {
        return Some(text(phrase!("rush-misses", names = names), TextStyle::Caption));
    }
    // Naming the pattern would give the answer away. So the link shows only after a miss, or once a lone
    // puzzle (one in no series) is solved.
    let may_name_pattern = solving.is_missed || (solving.series.is_none() && solving.is_solved());
    if may_name_pattern && let Some(pattern) = solving.pattern {
        return Some(lesson_link(pattern));
    }
    let latest = solving.series.as_ref()?.latest?;
    Some(latest_answer(latest))
}

/// A line about the latest puzzle that was answered: a tick or a cross, its pattern, its time or that it was
/// missed, and any change in rating. It stays in sight through the next puzzle.
fn latest_answer(Scored { answer, rating_change }: Scored) -> Element {
    let outcome = if answer.solved { labels::rough_time(answer.ms.into()) } else { phrase!("puzzle-missed") };
    let mut words = pair(answer.pattern.name(), outcome);
    if answer.rated.is_some() {
        words = pair(words, verbatim(format!("{rating_change:+}").replace('-', "−")));
    }
    let line = text(phrase!("puzzle-latest", answer = words), TextStyle::Caption);
    let symbol =
        if answer.solved { icon(Icon::Check).ink(Ink::Good) } else { icon(Icon::Close).ink(Ink::Bad) };
    row(4.0, [symbol.size(16.0, 16.0), line.grow()])
}
