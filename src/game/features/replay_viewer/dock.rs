//! The viewer's controls, with the review's marks on the seek bar.

use bevy::prelude::*;

use super::controls::{SeekBar, Viewing};
use super::economy::SwitchRoute;
use super::sheet::REVIEW;
use super::trail::ToggleTrail;
use super::{SPEEDS, Viewer};
use crate::game::assets::Ink;
use crate::game::board::{Current, GameState, Leave};
use crate::game::features::counters::COUNTERS;
use crate::game::features::lessons::lesson_link;
use crate::game::features::pause;
use crate::game::runtime::{Phase, Prefs};
use crate::game::ui::*;
use crate::game::view::{Marker, labels};
use crate::locale::{Phrase, phrase};
use crate::replay::{JudgedMove, tally};

/// In a longer game, only so many guesses are marked, and no safe moves.
const MOST_MARKS: usize = 300;
const MARK: f32 = 12.0;
/// A name from a file is cut to this many characters.
const LONGEST_NAME: usize = 32;

pub(super) fn plugin(app: &mut App) {
    add_dock(app, DockRank::Activity, draw);
    app.add_systems(Update, mark_upcoming.in_set(Phase::Draw));
}

impl Viewer {
    /// The moves worth a look, with their places in the review.
    pub(super) fn notable(&self) -> impl Iterator<Item = (usize, &JudgedMove)> {
        let moves = self.review.iter().flatten().enumerate();
        moves.filter(|(_, judged)| judged.is_guess() || judged.hesitated).take(MOST_MARKS)
    }

    /// Who played, and how it ended.
    pub(super) fn title(&self) -> Phrase {
        let player = self
            .replay
            .player
            .as_ref()
            .map(|name| verbatim(name.chars().take(LONGEST_NAME).collect::<String>()));
        let ending =
            self.record.iter().flat_map(|record| [labels::outcome(record), labels::time(record.time_ms)]);
        player.into_iter().chain(ending).reduce(pair).unwrap_or(phrase!("review"))
    }
}

/// Each kind of move that a review picks out has a shape, so that colour is not all that tells them apart.
#[derive(Clone, Copy)]
pub(super) enum Mark {
    NeedlessGuess,
    ForcedGuess,
    Hesitation,
}

impl Mark {
    pub fn of(judged: &JudgedMove) -> Self {
        match judged.verdict {
            verdict if verdict.is_mistake() => Self::NeedlessGuess,
            verdict if verdict.is_forced() => Self::ForcedGuess,
            _ => Self::Hesitation,
        }
    }

    pub fn element(self) -> Element {
        let mark = block().size(MARK, MARK);
        match self {
            Self::NeedlessGuess => mark.fill(Ink::Bad),
            Self::ForcedGuess => mark.fill(Ink::Accent).rounded(MARK),
            Self::Hesitation => mark.outline(Ink::Text, 1.5).rounded(MARK),
        }
    }

    pub fn legend() -> Element {
        let entries = [
            (Self::NeedlessGuess, phrase!("legend-needless")),
            (Self::ForcedGuess, phrase!("legend-forced")),
            (Self::Hesitation, phrase!("legend-hesitation")),
        ];
        let entry = |(mark, name): (Self, _)| {
            row(5.0, [mark.element(), text(name, TextStyle::Caption).rigid()]).rigid()
        };
        row(12.0, entries.map(entry)).wrapping().style(|node| node.row_gap = px(2))
    }
}

fn transport(viewer: &Viewer) -> Element {
    let at = |element, judged: &JudgedMove, width, top: f32| {
        along(element, viewer.share(judged.ms), width).style(|node| node.top = px(top))
    };
    let review = viewer.review.as_deref().filter(|review| review.len() <= MOST_MARKS).unwrap_or_default();
    let ticks = review
        .iter()
        .filter(|judged| !judged.is_guess())
        .map(|judged| at(block().size(1.0, 4.0).fill(Ink::Good), judged, 1.0, 32.0));
    let marks = viewer.notable().map(|(_, judged)| at(Mark::of(judged).element(), judged, MARK, 1.0));
    let ms = viewer.game_ms();
    let reading = Reading { value: ms / 1000, range: 0..=viewer.length_ms / 1000, words: labels::timer(ms) };
    let seek_bar =
        slider(SeekBar, phrase!("seek-bar"), reading, viewer.share(ms), ticks.chain(marks).collect());

    let (symbol, name) = match viewer.playing {
        Some(_) => (Icon::Pause, phrase!("pause")),
        None => (Icon::Play, phrase!("play")),
    };
    let play = tool(symbol, name, Viewing::PlayOrPause, false).primary().key(Hotkey::SPACE);
    let speed = verbatim(format!("{}×", SPEEDS[viewer.speed]));
    let speed = button(speed.clone(), Viewing::NextSpeed)
        .does(Viewing::NextSpeed, phrase!("named-value", what = phrase!("speed"), value = speed));
    row(
        4.0,
        [pause::KEYS.into_iter().fold(play, Element::key), seek_bar, speed.size(54.0, 44.0).padded(0.0, 0.0)],
    )
}

fn draw(
    viewer: Current<&Viewer>,
    state: Res<State<GameState>>,
    prefs: Res<Prefs>,
    mut slots: Slots,
    mut dock: Dock,
) {
    let verdict = match (viewer.upcoming(), &viewer.review) {
        (Some(judged), _) => judged.describe(),
        (None, Some(review)) => tally(review),
        (None, None) => phrase!("thinking"),
    };
    let (comparison, counters) = (viewer.comparison(), slots.take(COUNTERS).pop());
    let verdict = text(comparison.clone().unwrap_or(verdict), TextStyle::Body);
    let link = viewer
        .upcoming()
        .filter(|_| comparison.is_none())
        .and_then(|judged| viewer.pattern_at(judged))
        .map(lesson_link);
    let message = if dock.layout.has_side_panels() {
        let figures = counters
            .or(viewer.record.as_ref().map(|record| text(labels::figures(record), TextStyle::Caption)));
        let lines = [
            Some(text(viewer.title(), TextStyle::Value)),
            figures,
            Some(verdict),
            link,
            dock.layout.has_room_for_extras().then(Mark::legend),
        ];
        dock.card(lines.into_iter().flatten())
    } else {
        let speed = viewer.record.map(|record| {
            phrase!("named-value", what = verbatim("3BV/s"), value = labels::speed(record.speed()))
        });
        let caption = text(speed.into_iter().fold(viewer.title(), pair), TextStyle::Caption);
        let lines = match link {
            // The link's target reaches beyond its line, and must stop short of the seek bar.
            Some(link) => [verdict, link.style(|node| node.margin.bottom = px(8))],
            None => [caption, verdict],
        };
        column(0.0, counters.map(Element::rigid)).with_children(lines.map(|line| line.centred().rigid()))
    };
    let wide = dock.layout.has_room_for_labels();
    let play_on = if wide { phrase!("play-from-here") } else { phrase!("play-here") };
    let buttons = [
        Some(tool(Icon::Back, phrase!("previous-move"), Viewing::Step { forward: false }, false)),
        Some(tool(Icon::Forward, phrase!("next-move"), Viewing::Step { forward: true }, false)),
        wide.then(|| tool(Icon::Trail, phrase!("pointer-trail"), ToggleTrail, false).on(prefs.replay_trail)),
        Some(tool(Icon::Info, phrase!("review-details"), Show(REVIEW), wide)),
        Some(match comparison {
            Some(_) => button(phrase!("zini-game"), SwitchRoute),
            None => button(play_on, Viewing::PlayFromHere).enabled(!state.is_over()),
        }),
        Some(tool(Icon::Close, phrase!("close"), Leave, wide).key(Hotkey::ESCAPE)),
    ];
    dock.show_with(message, Some(transport(&viewer)), buttons.into_iter().flatten());
}

fn mark_upcoming(viewer: Current<&Viewer>, mut marker: Marker) {
    if let Some(judged) = viewer.upcoming() {
        marker.mark(judged.cell, marker.cursor());
    }
}
