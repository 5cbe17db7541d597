//! A plot of the ranked wins from the first to the latest, with their running mean.

use bevy::prelude::*;

use crate::game::assets::Ink;
use crate::game::runtime::platform;
use crate::game::ui::*;
use crate::game::view::labels;
use crate::locale::{Phrase, phrase};
use crate::store::{Record, Wins};

// These numbers were all chosen by eye. Lengths are in UI pixels.

/// With more wins than this, each dot is the mean of several wins in a row.
const MOST_DOTS: usize = 60;
/// The running mean is over this many dots.
const SMOOTHING: usize = 5;
/// The UI draws no slanted lines, so the running mean is drawn as this many small dots, or beads.
const BEADS: usize = 150;
const HEIGHT: f32 = 120.0;
/// The highest and the lowest value lie this far inside the frame, level with their labels.
const INSET: f32 = 8.0;
/// The share of the frame's width that is left empty before the first dot, and the share that the dots span.
const LEFT_MARGIN: f32 = 0.03;
const SPAN: f32 = 0.94;
const DOT_SIDE: f32 = 5.0;
const BEAD_SIDE: f32 = 3.5;

/// Builds two charts of the player's wins, one of time and one of speed. There are none until there are two
/// wins.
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

/// Returns the value of each dot of a chart, from the first win to the latest. A dot is `measure` of one win,
/// or if there are too many wins, its mean over several in a row. Wins that have no value are skipped.
fn dot_values(wins: &[Record], measure: fn(&Record) -> Option<f64>) -> Vec<f64> {
    let wins_per_dot = wins.len().div_ceil(MOST_DOTS).max(1);
    let mut values = Vec::new();
    for run in wins.chunks(wins_per_dot) {
        let mut sum = 0.0;
        let mut count = 0_u32;
        for value in run.iter().filter_map(measure) {
            sum += value;
            count += 1;
        }
        if count > 0 {
            values.push(sum / f64::from(count));
        }
    }
    values
}

/// Builds a chart of `measure` over the wins: dots, a line for their running mean, and both axes. `label`
/// words the values on the vertical axis. Returns `None` if there are fewer than two dots.
fn plot(wins: &Wins, measure: fn(&Record) -> Option<f64>, label: fn(f64) -> Phrase) -> Option<Element> {
    let series = Series::new(dot_values(&wins.games, measure))?;
    let area = frame().with_children(series.dots()).with_children(series.beads());
    let plot = column(2.0, [area, date_axis(&wins.games)?]).grow();
    Some(row(8.0, [series.value_axis(label), plot]).style(|node| node.align_items = AlignItems::Start))
}

/// Two or more values to plot, evenly spaced from left to right.
struct Series {
    values: Vec<f64>,
    lowest: f64,
    highest: f64,
}

impl Series {
    /// Notes the lowest and the highest of `values`. Returns `None` if there are fewer than two, which make
    /// no chart.
    fn new(values: Vec<f64>) -> Option<Self> {
        if values.len() < 2 {
            return None;
        }
        let lowest = values.iter().copied().reduce(f64::min)?;
        let highest = values.iter().copied().reduce(f64::max)?;
        Some(Self { values, lowest, highest })
    }

    fn last_index(&self) -> usize {
        self.values.len() - 1
    }

    /// The mean of the value at `index` and the few before it.
    fn running_mean(&self, index: usize) -> f64 {
        let first = (index + 1).saturating_sub(SMOOTHING);
        mean(&self.values[first..=index])
    }

    /// Builds a disc, `side` UI pixels wide, placed in the chart at the height of `value`. `across` is its
    /// place from left to right, from 0 at the first dot to 1 at the last.
    fn disc(&self, across: f32, value: f64, side: f32, ink: Ink) -> Element {
        let range = self.highest - self.lowest;
        let down = if range > 0.0 { ((self.highest - value) / range) as f32 } else { 0.5 };
        // A child is placed from inside the frame's border, which is one pixel wide.
        let top = INSET - 1.0 + down * (HEIGHT - 2.0 * INSET) - side / 2.0;
        let disc = block().size(side, side).rounded(side).fill(ink);
        along(disc, LEFT_MARGIN + SPAN * across, side).style(|node| node.top = px(top))
    }

    /// Builds a dot for each value, evenly spaced across the chart.
    fn dots(&self) -> impl Iterator<Item = Element> {
        self.values.iter().enumerate().map(|(index, &value)| {
            let across = index as f32 / self.last_index() as f32;
            self.disc(across, value, DOT_SIDE, Ink::Muted)
        })
    }

    /// Draws the line of the running mean as many small discs, or beads, since the UI has no slanted lines.
    /// Between two data points, a bead's height is interpolated.
    fn beads(&self) -> impl Iterator<Item = Element> {
        (0..=BEADS).map(|bead| {
            let across = bead as f32 / BEADS as f32;
            let place = across * self.last_index() as f32;
            let before = place as usize;
            let after = (before + 1).min(self.last_index());
            let value = self.running_mean(before).lerp(self.running_mean(after), f64::from(place.fract()));
            self.disc(across, value, BEAD_SIDE, Ink::Accent)
        })
    }

    /// Builds the chart's vertical axis: the highest, the middle and the lowest value, each worded by
    /// `label`.
    fn value_axis(&self, label: fn(f64) -> Phrase) -> Element {
        let values = [self.highest, self.highest.midpoint(self.lowest), self.lowest];
        column(0.0, values.map(|value| text(label(value), TextStyle::Caption))).rigid().style(|node| {
            node.min_width = px(44);
            node.height = px(HEIGHT);
            node.justify_content = JustifyContent::SpaceBetween;
            node.align_items = AlignItems::End;
        })
    }
}

/// An empty plot, with a line across its middle.
fn frame() -> Element {
    let middle_line = block().fill(Ink::Line).style(|node| {
        node.width = percent(100);
        node.height = px(1);
        node.margin.top = px(HEIGHT / 2.0 - 1.5);
    });
    let frame = block().rigid().outline(Ink::Line, 1.0).rounded(8.0).style(|node| node.height = px(HEIGHT));
    frame.with_children([middle_line])
}

/// Builds the chart's horizontal axis: the date of the first win, the number of wins, and the date of the
/// latest.
fn date_axis(wins: &[Record]) -> Option<Element> {
    let date = |win: &Record| verbatim(platform::local_time(win.ended_at()).date());
    let labels = [date(wins.first()?), phrase!("wins-plotted", count = wins.len()), date(wins.last()?)];
    let axis = row(4.0, labels.map(|label| text(label, TextStyle::Caption)));
    Some(axis.style(|node| node.justify_content = JustifyContent::SpaceBetween))
}
