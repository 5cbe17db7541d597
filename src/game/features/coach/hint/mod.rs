//! Asking for a hint or about a tile, and reading the answer a page at a time.
//!
//! This file has the state, [`Hinting`], and what the player's input does to it. `thinking` works out
//! the answer, `on_board` draws its page on the tiles, and `dock` shows its words and buttons.

mod dock;
mod on_board;
mod thinking;

use bevy::input::keyboard::Key;
use bevy::prelude::*;

pub(crate) use dock::{LAST_PAGE, OVER_LAST_PAGE_BUTTONS};

use super::answer::{Answer, Question, SpokenPage};
use super::demonstration::DEMONSTRATION;
use crate::game::board::{
    Activity, BoardChanged, BoardCommands, BoardReplaced, Counts, GameKey, GameState, OpenAttempted, Session,
    Tiles,
};
use crate::game::input::Pressed;
use crate::game::runtime::{Announce, Job, Notice, Phase};
use crate::game::ui::*;
use crate::locale::phrase;
use crate::rules::{Cell, Cover, MineOrSafe, Move};
use crate::telling::{Annotation, Page};

const PREVIOUS: Hotkey = Hotkey::Named(Key::Backspace);

/// Sets up hints: the H key, the input that turns their pages, the job that finds them, and their drawing.
pub(super) fn plugin(app: &mut App) {
    let can_ask = not(in_state(GameState::Paused).or_else(in_state(DEMONSTRATION)));
    app.init_resource::<Hinting>()
        .init_resource::<LastMove>()
        .init_resource::<on_board::ViewBeforeHint>()
        .add_shortcut(Shortcut::of_game(GameKey::Hint, [Hotkey::Char('h')], AskForHint), phrase!("hint"))
        .describe_keys(&[PREVIOUS], phrase!("hint-previous"))
        .add_observer(ask_or_turn_page.run_if(can_ask))
        .add_observer(turn_to_previous_page)
        .add_observer(press_tile)
        .add_observer(close_on::<CloseHint>)
        .add_observer(on_board::roll_back)
        .add_observer(close_on::<BoardReplaced>)
        .add_observer(close_on::<OpenAttempted>)
        .add_observer(take_question)
        .add_systems(Update, (close_when_board_changes, thinking::start).chain().in_set(Phase::React))
        .add_systems(
            Update,
            (dock::offer_button, on_board::keep_in_sight, on_board::dim_the_rest).in_set(Phase::Offer),
        )
        .add_systems(Update, on_board::draw.in_set(Phase::Draw));
    add_dock(app, DockRank::Explanation, dock::draw.run_if(not(in_state(GameState::Paused))));
}

/// Asks for a hint, or turns to its next page.
#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) struct AskForHint;

#[derive(Event, Clone, Debug, PartialEq)]
struct PreviousPage;

#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) struct CloseHint;

/// How far a hint has come, from its question to the reading of its answer.
#[derive(Resource, Default)]
pub(crate) enum Hinting {
    #[default]
    Off,
    /// A question has been asked. The solver starts on it once this frame's moves have been made.
    Wanted(Question),
    /// The solver is at work. Dropping the job cancels it.
    Thinking { _job: Job },
    /// The answer is on show, open at the page with this index.
    Reading(Answer, usize),
}

impl Hinting {
    pub fn answer(&self) -> Option<&Answer> {
        let Self::Reading(answer, _) = self else { return None };
        Some(answer)
    }

    /// The page that is open.
    pub fn page(&self) -> Option<&Page> {
        let Self::Reading(answer, index) = self else { return None };
        Some(&answer.pages[*index].page)
    }
}

/// Where the player is working, so that a hint can be near there.
#[derive(Resource, Default)]
struct LastMove(Option<Cell>);

fn close_on<E: Event>(_: On<E>, mut hinting: ResMut<Hinting>) {
    *hinting = Hinting::Off;
}

fn take_question(question: On<Question>, mut hinting: ResMut<Hinting>) {
    *hinting = Hinting::Wanted(question.clone());
}

/// Closes the hint when the board changes, since it is then out of date. It also notes where the player last
/// moved, so that the next hint can be near there.
fn close_when_board_changes(
    mut changes: MessageReader<BoardChanged>,
    mut hinting: ResMut<Hinting>,
    mut last_move: ResMut<LastMove>,
) {
    for change in changes.read() {
        match change {
            BoardChanged::Marked(cell) => last_move.0 = Some(*cell),
            BoardChanged::Opened { by, .. } => last_move.0 = Some(by.cell()),
            BoardChanged::Replaced => last_move.0 = None,
            _ => {}
        }
        // Placing the flags that a hint calls for does not end it.
        let is_flag = matches!(change, BoardChanged::Marked(_));
        // A hint that has been asked for, but not yet started on, will be worked out from the new board.
        let is_yet_to_start = matches!(*hinting, Hinting::Wanted(_));
        if !is_flag && !is_yet_to_start {
            *hinting = Hinting::Off;
        }
    }
}

/// Does what the Hint button does at each stage. With no hint open, it asks for one, or says where to begin
/// if the game has not begun. With one open, it turns to the next page. On the last page, it opens the tiles
/// that the hint found and closes the hint.
fn ask_or_turn_page(
    _: On<AskForHint>,
    counts: Res<Counts>,
    activity: Res<State<Activity>>,
    session: Res<Session>,
    mut hinting: ResMut<Hinting>,
    mut commands: Commands,
) {
    match &mut *hinting {
        Hinting::Off => {
            let has_marked_start = session.layout().is_some_and(|layout| layout.start().is_some());
            if session.awaits_mines() {
                commands.trigger(Notice::News(phrase!("advice-first-click")));
            } else if has_marked_start && !counts.started() {
                commands.trigger(Notice::News(phrase!("advice-marked-start")));
            } else {
                *hinting = Hinting::Wanted(Question::Hint);
            }
        }
        Hinting::Wanted(_) | Hinting::Thinking { .. } => {}
        Hinting::Reading(answer, index) if *index + 1 < answer.pages.len() => {
            *index += 1;
            read_out(&answer.pages[*index], &mut commands);
        }
        Hinting::Reading(answer, _) => {
            if activity.takes_moves {
                for cell in answer.tiles_to_open() {
                    commands.run_system_cached_with(open_tile, cell);
                }
            }
            commands.trigger(CloseHint);
        }
    }
}

/// Opens a tile, taking off any flag first.
///
/// It runs as a system for each tile, so that it sees whether the tile before has opened this one already.
fn open_tile(In(cell): In<Cell>, tiles: Tiles, mut commands: Commands) {
    match tiles.state(cell).cover {
        Cover::Open => return,
        Cover::Flagged => commands.request(Move::Flag(cell)),
        Cover::Hidden | Cover::Questioned => {}
    }
    commands.request(Move::Open(cell));
}

/// Turns the open hint back one page, and gives that page to the screen reader.
fn turn_to_previous_page(_: On<PreviousPage>, mut hinting: ResMut<Hinting>, mut commands: Commands) {
    if let Hinting::Reading(answer, index) = &mut *hinting
        && *index > 0
    {
        *index -= 1;
        read_out(&answer.pages[*index], &mut commands);
    }
}

/// While a hint is open, a press on a hidden tile asks about that tile. Flags, chords and a tile that
/// the page says to open are played as usual.
fn press_tile(
    press: On<Pressed<Hinting>>,
    hinting: Res<Hinting>,
    tiles: Tiles,
    activity: Res<State<Activity>>,
    mut commands: Commands,
) {
    let cell = press.cell;
    if press.is_drag || tiles.is_beyond(cell) {
        return;
    }
    let can_play = activity.takes_moves;
    if tiles.state(cell).cover == Cover::Open {
        if can_play {
            commands.request(Move::OpenOrChord(cell));
        }
    } else if can_play && press.is_secondary {
        commands.request(Move::Flag(cell));
    } else if can_play && hinting.page().is_some_and(|page| says_to_open(page, cell)) {
        commands.run_system_cached_with(open_tile, cell);
    } else {
        commands.trigger(Question::Why(cell));
    }
}

/// Whether the page marks `cell` as safe, or as the best guess.
fn says_to_open(page: &Page, cell: Cell) -> bool {
    let marks = &page.picture.tiles;
    marks.contains(&(cell, Annotation::Proved(MineOrSafe::Safe)))
        || marks.contains(&(cell, Annotation::Guess))
}

/// Has the screen reader say a hint's page: its title, if it has one, and then its caption.
fn read_out(spoken: &SpokenPage, commands: &mut Commands) {
    if let Some(title) = &spoken.page.title {
        commands.trigger(Announce(title.clone()));
    }
    commands.trigger(Announce(spoken.speech.clone()));
}
