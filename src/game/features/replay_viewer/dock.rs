//! The viewer's controls, with the review's marks on the seek bar.

use bevy::prelude::*;

use super::controls::{SeekBar, Viewing};
use super::economy::{self, SwitchRoute};
use super::sheet::REVIEW;
use super::{SPEEDS, Viewer};
use crate::game::assets::Ink;
use crate::game::board::{Current, GameState, Leave};
use crate::game::features::counters::COUNTERS;
use crate::game::features::lessons::lesson_link;
use crate::game::features::pause;
use crate::game::ui::*;
use crate::game::view::labels;
use crate::locale::{Phrase, phrase};
use crate::replay::{JudgedMove, Verdict, review_summary};

/// The seek bar marks at most this many notable moves. A game of more moves has no ticks for its safe ones.
const MOST_MARKS: usize = 300;
/// The side of a notable move's symbol, in UI pixels. Chosen by eye.
const SYMBOL_SIDE: f32 = 12.0;
/// The room for Play from here, and for its shorter label, in UI pixels. Chosen by eye.
const PLAY_ON_WIDTH: f32 = 132.0;
const SHORT_PLAY_ON_WIDTH: f32 = 84.0;
/// A name from a file is cut to this many characters.
const LONGEST_NAME: usize = 32;

pub(super) fn plugin(app: &mut App) {
    add_dock(app, DockRank::Activity, draw);
}

impl Viewer {
    /// The guesses and hesitations, each with its index in the review.
    pub(super) fn notable(&self) -> impl Iterator<Item = (usize, &JudgedMove)> {
        let moves = self.review.iter().flatten().enumerate();
        moves.filter(|(_, judged)| judged.is_guess() || judged.hesitated).take(MOST_MARKS)
    }

    /// The replay's title: the player's name, the outcome and the time, as far as they are known. With none
    /// of them, it is just "Review".
    pub(super) fn title(&self) -> Phrase {
        let mut parts = Vec::new();
        if let Some(name) = &self.replay.player {
            parts.push(verbatim(name.chars().take(LONGEST_NAME).collect::<String>()));
        }
        if let Some(record) = &self.record {
            parts.push(labels::outcome(record));
            parts.push(labels::time(record.time_ms));
        }
        parts.into_iter().reduce(pair).unwrap_or(phrase!("review"))
    }
}

/// The kinds of move that a review picks out.
#[derive(Clone, Copy)]
pub(super) enum NotableMove {
    NeedlessGuess,
    ForcedGuess,
    Hesitation,
}

impl NotableMove {
    /// Says why a move is marked on the replay's seek bar: it was a needless guess, a forced guess, or a
    /// hesitation (a long pause before a safe move). Call it only for a marked move, since any move that is
    /// not a guess is taken for a hesitation.
    pub fn of(judged: &JudgedMove) -> Self {
        if judged.verdict.is_mistake() {
            Self::NeedlessGuess
        } else if judged.verdict.is_forced() {
            Self::ForcedGuess
        } else {
            Self::Hesitation
        }
    }

    /// Draws this kind's symbol: a square, a disc or a ring. The shapes differ so that colour is not all that
    /// tells them apart.
    pub fn symbol(self) -> Element {
        let square = block().size(SYMBOL_SIDE, SYMBOL_SIDE);
        match self {
            Self::NeedlessGuess => square.fill(Ink::Bad),
            Self::ForcedGuess => square.fill(Ink::Accent).rounded(SYMBOL_SIDE),
            Self::Hesitation => square.outline(Ink::Text, 1.5).rounded(SYMBOL_SIDE),
        }
    }

    /// Builds the key to the seek bar's symbols: a row with each symbol beside its meaning.
    pub fn legend() -> Element {
        let entries = [
            (Self::NeedlessGuess, phrase!("legend-needless")),
            (Self::ForcedGuess, phrase!("legend-forced")),
            (Self::Hesitation, phrase!("legend-hesitation")),
        ];
        let entry = |(kind, name): (Self, _)| {
            row(5.0, [kind.symbol(), text(name, TextStyle::Caption).rigid()]).rigid()
        };
        row(12.0, entries.map(entry)).wrapping().style(|node| node.row_gap = px(2))
    }
}

/// Builds the replay's seek bar. It has a tick under it for each safe move, unless there are too many, and a
/// symbol over it for each guess or hesitation.
fn seek_bar(viewer: &Viewer) -> Element {
    let mut marks = Vec::new();
    if let Some(review) = &viewer.review
        && review.len() <= MOST_MARKS
    {
        for judged in review.iter().filter(|judged| !judged.is_guess()) {
            let tick = block().size(1.0, 4.0).fill(Ink::Good);
            marks.push(along(tick, viewer.share(judged.ms), 1.0).style(|node| node.top = px(32)));
        }
    }
    for (_, judged) in viewer.notable() {
        let symbol = NotableMove::of(judged).symbol();
        marks.push(along(symbol, viewer.share(judged.ms), SYMBOL_SIDE).style(|node| node.top = px(1)));
    }
    let ms = viewer.game_ms();
    let time = RangeValue { value: ms / 1000, range: 0..=viewer.length_ms / 1000, words: labels::timer(ms) };
    slider(SeekBar, phrase!("seek-bar"), time, viewer.share(ms), marks)
}

/// The row of Play or Pause, the seek bar and the speed.
fn playback_controls(viewer: &Viewer) -> Element {
    let (symbol, name) = match viewer.playing {
        Some(_) => (Icon::Pause, phrase!("pause")),
        None => (Icon::Play, phrase!("play")),
    };
    let mut play = icon_tool(symbol, name, Viewing::PlayOrPause).primary().key(Hotkey::SPACE);
    for key in pause::KEYS {
        play = play.key(key);
    }
    let speed = verbatim(format!("{}×", SPEEDS[viewer.speed]));
    let spoken = phrase!("named-value", what = phrase!("speed"), value = speed.clone());
    let speed = button(speed, Viewing::NextSpeed).does(Viewing::NextSpeed, spoken);
    row(4.0, [play, seek_bar(viewer), speed.size(54.0, 44.0).padded(0.0, 0.0)])
}

/// Builds the main sentence shown with a replay. It usually comes from the review, a background job that
/// judges each move as safe or a guess.
fn verdict(viewer: &Viewer) -> Element {
    // Use the first that applies: the click count, if this replay is a computed solution; the verdict on the
    // next move, if paused before one; a summary of the game; or a note that the review is not ready.
    let sentence = if let Some(comparison) = viewer.comparison() {
        comparison
    } else if let Some(judged) = viewer.upcoming() {
        viewer.verdict_and_better_move(judged)
    } else if let Some(review) = &viewer.review {
        review_summary(review)
    } else {
        phrase!("thinking")
    };
    text(sentence, TextStyle::Body)
}

/// While the replay is paused before a move, builds a link to the lesson on the number pattern (such as
/// 1-2-1) that proved a tile safe at that point. Returns `None` if there is no such pattern. It also does if
/// `compared_with` is set, which means that the replay is a computed solution and not a player's game.
/// Lessons are about squares that do not wrap, so other boards have no link either.
fn link_to_lesson(viewer: &Viewer) -> Option<Element> {
    if viewer.compared_with.is_some() || !viewer.replay.recording.layout.grid().is_plain() {
        return None;
    }
    let pattern = viewer.pattern_at(viewer.upcoming()?)?;
    Some(lesson_link(pattern))
}

/// Builds the replay's text as a card, for when the panel is beside the board. It has the title, the verdict,
/// any link to a lesson, the statistics (the live `counters` if they are on), and a key to the marks that are
/// showing. At a guess, that guess is all that it speaks of.
fn card(viewer: &Viewer, counters: Option<Element>, dock: &Dock) -> Element {
    let is_at_guess = viewer.upcoming_guess().is_some();
    let mut lines = vec![text(viewer.title(), TextStyle::Value), verdict(viewer)];
    lines.extend(link_to_lesson(viewer));
    if let Some(counters) = counters {
        lines.push(counters);
    } else if !is_at_guess && let Some(record) = &viewer.record {
        lines.push(text(labels::figures(record), TextStyle::Caption));
    }
    if viewer.shows_wasted_clicks {
        lines.push(economy::legend());
    } else if !is_at_guess && dock.layout.has_room_for_extras() {
        lines.push(NotableMove::legend());
    }
    dock.card(lines)
}

/// Builds the replay's text for a panel under the board, which has room for only two lines. One line is the
/// verdict, a sentence that judges the move or the game. The other is the key to the wasted clicks while those are
/// showing, or a link to a lesson, or else the title and speed. The live statistics in `counters` go above both.
fn two_lines(viewer: &Viewer, counters: Option<Element>) -> Element {
    let lines = if viewer.shows_wasted_clicks {
        [economy::legend(), verdict(viewer)]
    } else if let Some(link) = link_to_lesson(viewer) {
        // The link's clickable area is taller than its text, so a margin keeps it off the seek bar below.
        [verdict(viewer), link.style(|node| node.margin.bottom = px(8))]
    } else {
        let mut caption = viewer.title();
        if let Some(record) = &viewer.record {
            let speed =
                phrase!("named-value", what = verbatim("3BV/s"), value = labels::speed(record.speed()));
            caption = pair(caption, speed);
        }
        [text(caption, TextStyle::Caption), verdict(viewer)]
    };
    column(0.0, counters.map(Element::rigid)).with_children(lines.map(|line| line.centred().rigid()))
}

/// The button that explains the move that playback has stopped before. At a guess, it takes the key for a hint.
fn why_button(viewer: &Viewer, has_room: bool) -> Element {
    let has_reason = viewer.upcoming().is_some_and(|judged| judged.verdict != Verdict::First);
    let why = tool(Icon::Hint, phrase!("why"), Viewing::Explain, has_room)
        .enabled(has_reason && viewer.compared_with.is_none());
    if viewer.upcoming_guess().is_some() { why.key(Hotkey::Char('h')) } else { why }
}

/// Builds the replay's buttons: previous and next move, Why, details, Play from here, and
/// Close. Without `has_room`, labels are shortened or dropped.
fn buttons(viewer: &Viewer, state: GameState, has_room: bool) -> Vec<Element> {
    let mut buttons = vec![
        icon_tool(Icon::Back, phrase!("previous-move"), Viewing::Step { forward: false }),
        icon_tool(Icon::Forward, phrase!("next-move"), Viewing::Step { forward: true }),
    ];
    buttons.push(why_button(viewer, has_room));
    buttons.push(tool(Icon::Info, phrase!("review-details"), Show(REVIEW), has_room));
    let play_on = if viewer.compared_with.is_some() {
        // This replay is a computed solution, so offer a way back to the real game instead of Play from here.
        button(phrase!("zini-game"), SwitchRoute)
    } else {
        let label = if has_room { phrase!("play-from-here") } else { phrase!("play-here") };
        button(label, Viewing::PlayFromHere).enabled(!state.is_over())
    };
    let width = if has_room { PLAY_ON_WIDTH } else { SHORT_PLAY_ON_WIDTH };
    buttons.push(button_place(width, [play_on.padded(4.0, 0.0)]));
    buttons.push(tool(Icon::Close, phrase!("close"), Leave, has_room).key(Hotkey::ESCAPE));
    buttons
}

/// Draws the dock, the panel by the board, during a replay: its text, the playback controls and the buttons.
fn draw(viewer: Current<&Viewer>, state: Res<State<GameState>>, mut slots: Slots, mut dock: Dock) {
    let counters = slots.take(COUNTERS).pop();
    let message = if dock.layout.has_side_panels() {
        card(&viewer, counters, &dock)
    } else {
        two_lines(&viewer, counters)
    };
    let buttons = buttons(&viewer, *state.get(), dock.layout.has_room_for_labels());
    dock.show_with(message, Some(playback_controls(&viewer)), buttons);
}
