//! A plot of the ranked wins from the first to the latest, with their running mean.

use bevy::prelude::*;

use crate::game::assets::Ink;
use crate::game::runtime::platform;
use crate::game::ui::*;
use crate::game::view::labels;
use crate::locale::{Phrase, phrase};
use crate::store::{Record, Wins};

/// A longer history is plotted as the means of this many runs of wins.
const MOST_DOTS: usize = 60;
/// The running mean is over this many dots.
const SMOOTHING: usize = 5;
/// The UI draws no slanted lines, so the mean is this many beads.
const BEADS: usize = 150;
const HEIGHT: f32 = 120.0;
/// The highest and the lowest value lie this far inside the frame, level with their labels.
const INSET: f32 = 8.0;

/// There are none until there are two wins.
pub(super) fn charts(wins: &Wins) -> Vec<Element> {
    let charts = [
        (phrase!("winning-times"), plot(wins, |win| Some(win.time_ms.into()), labels::rough_time)),
        (phrase!("winning-speeds"), plot(wins, Record::speed, |speed| labels::speed(Some(speed)))),
    ];
    charts.into_iter().filter_map(|(title, plot)| Some(section(title, [plot?]))).collect()
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len().max(1) as f64
}

fn plot(wins: &Wins, measure: fn(&Record) -> Option<f64>, label: fn(f64) -> Phrase) -> Option<Element> {
    let run_mean = |run: &[Record]| {
        let (sum, count) =
            run.iter().filter_map(measure).fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
        (count > 0.0).then(|| sum / count)
    };
    let values: Vec<_> =
        wins.games.chunks(wins.games.len().div_ceil(MOST_DOTS).max(1)).filter_map(run_mean).collect();
    let last = values.len().checked_sub(1).filter(|&last| last > 0)?;
    let lowest = values.iter().copied().reduce(f64::min)?;
    let highest = values.iter().copied().reduce(f64::max)?;
    let dot = |across: f32, value: f64, side: f32, ink| {
        let down = if highest > lowest { ((highest - value) / (highest - lowest)) as f32 } else { 0.5 };
        along(block().size(side, side).rounded(side).fill(ink), 0.03 + 0.94 * across, side)
            .style(|node| node.top = px(INSET - 1.0 + down * (HEIGHT - 2.0 * INSET) - side / 2.0))
    };
    let running = |index: usize| mean(&values[(index + 1).saturating_sub(SMOOTHING)..=index]);
    let dots = values
        .iter()
        .enumerate()
        .map(|(index, &value)| dot(index as f32 / last as f32, value, 5.0, Ink::Muted));
    let beads = (0..=BEADS).map(|bead| {
        let across = bead as f32 / BEADS as f32;
        let (before, share) = ((across * last as f32) as usize, f64::from((across * last as f32).fract()));
        dot(across, running(before).lerp(running((before + 1).min(last)), share), 3.5, Ink::Accent)
    });
    let rule = block().fill(Ink::Line).style(|node| {
        (node.width, node.height, node.margin.top) = (percent(100), px(1), px(HEIGHT / 2.0 - 1.5))
    });
    let area = block()
        .rigid()
        .outline(Ink::Line, 1.0)
        .rounded(8.0)
        .style(|node| node.height = px(HEIGHT))
        .with_children([rule]);
    let date = |win: &Record| verbatim(platform::local_time(win.ended_at()).date());
    let dates = [
        date(wins.games.first()?),
        phrase!("wins-plotted", count = wins.games.len()),
        date(wins.games.last()?),
    ];
    let dates = row(4.0, dates.map(|label| text(label, TextStyle::Caption)))
        .style(|node| node.justify_content = JustifyContent::SpaceBetween);
    let scale = column(
        0.0,
        [highest, highest.midpoint(lowest), lowest].map(|value| text(label(value), TextStyle::Caption)),
    )
    .rigid();
    let scale = scale.style(|node| {
        node.min_width = px(44);
        node.height = px(HEIGHT);
        node.justify_content = JustifyContent::SpaceBetween;
        node.align_items = AlignItems::End;
    });
    let plot = column(2.0, [area.with_children(dots.chain(beads)), dates]).grow();
    Some(row(8.0, [scale, plot]).style(|node| node.align_items = AlignItems::Start))
}
