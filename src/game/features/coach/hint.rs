//! Asking for a hint or about a tile, and reading the answer a page at a time.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::answer::{Answer, Question, Situation, Told};
use super::demonstration::DEMONSTRATION;
use crate::game::assets::Ink;
use crate::game::board::{
    Activity, Aimed, BoardChanged, BoardCommands, BoardReplaced, Counts, Current, GameKey, GameState, Helped,
    Session, Tiles,
};
use crate::game::features::hud;
use crate::game::features::lessons::{LESSON, titled_link};
use crate::game::input::{Hand, Pressed};
use crate::game::runtime::{Announce, Done, Job, JobCommands, Notice, Phase};
use crate::game::ui::*;
use crate::game::view::{Diagram, Doubtful, FoundSafe, PlayedElsewhere, Spotlight, Viewport};
use crate::locale::phrase;
use crate::replay::Shown;
use crate::rules::{Cell, Cover, Move};
use crate::solver::Doubts;
use crate::telling::{Mark, Page};

slot!(
    /// Buttons for the last page, in place of the one that opens the tile.
    pub(crate) LAST_PAGE
);

slot!(
    /// A row of controls for the last page.
    pub(crate) OVER_LAST_PAGE_BUTTONS
);

const PREVIOUS: Hotkey = Hotkey::Named(Key::Backspace);

pub(super) fn plugin(app: &mut App) {
    let can_ask = not(in_state(GameState::Paused).or_else(in_state(DEMONSTRATION)));
    app.init_resource::<Hinting>()
        .init_resource::<LastMove>()
        .add_shortcut(Shortcut::of_game(GameKey::Hint, [Hotkey::Char('h')], AskForHint), phrase!("hint"))
        .describe_keys(&[PREVIOUS], phrase!("hint-previous"))
        .add_observer(ask.run_if(can_ask))
        .add_observer(turn_back)
        .add_observer(press_tile)
        .add_observer(|_: On<CloseHint>, mut hinting: ResMut<Hinting>| *hinting = Hinting::Off)
        .add_observer(|_: On<BoardReplaced>, mut hinting: ResMut<Hinting>| *hinting = Hinting::Off)
        .add_observer(|_: On<Aimed>, mut hinting: ResMut<Hinting>| *hinting = Hinting::Off)
        .add_observer(|asked: On<Question>, mut hinting: ResMut<Hinting>| {
            *hinting = Hinting::Wanted(asked.clone())
        })
        .add_systems(Update, (follow_board, think).chain().in_set(Phase::React))
        .add_systems(Update, (offer_button, keep_in_sight, dim_the_rest).in_set(Phase::Offer))
        .add_systems(Update, mark.in_set(Phase::Draw));
    add_dock(app, DockRank::Explanation, draw.run_if(not(in_state(GameState::Paused))));
}

/// Asks for a hint, or turns its page.
#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) struct AskForHint;

#[derive(Event, Clone, Debug, PartialEq)]
struct PreviousPage;

#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) struct CloseHint;

#[derive(Resource, Default)]
pub(crate) enum Hinting {
    #[default]
    Off,
    /// The thinking starts once this frame's moves have been made.
    Wanted(Question),
    Thinking {
        _job: Job,
    },
    /// With the page that is open.
    Reading(Answer, usize),
}

impl Hinting {
    pub fn answer(&self) -> Option<&Answer> {
        let Self::Reading(answer, _) = self else { return None };
        Some(answer)
    }

    fn page(&self) -> Option<&Page> {
        let Self::Reading(answer, page) = self else { return None };
        Some(&answer.pages[*page].page)
    }
}

/// Where the player is working, so that a hint can be near there.
#[derive(Resource, Default)]
struct LastMove(Option<Cell>);

fn follow_board(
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
        if !matches!(change, BoardChanged::Marked(_)) && !matches!(*hinting, Hinting::Wanted(_)) {
            *hinting = Hinting::Off;
        }
    }
}

fn ask(
    _: On<AskForHint>,
    counts: Res<Counts>,
    activity: Res<State<Activity>>,
    session: Res<Session>,
    mut hinting: ResMut<Hinting>,
    mut commands: Commands,
) {
    match &mut *hinting {
        Hinting::Off if session.awaits_mines() => {
            commands.trigger(Notice::News(phrase!("advice-first-click")))
        }
        Hinting::Off
            if !counts.started() && session.layout().is_some_and(|layout| layout.start().is_some()) =>
        {
            commands.trigger(Notice::News(phrase!("advice-marked-start")))
        }
        Hinting::Off => *hinting = Hinting::Wanted(Question::Hint),
        Hinting::Wanted(_) | Hinting::Thinking { .. } => {}
        Hinting::Reading(answer, page) if *page + 1 < answer.pages.len() => {
            *page += 1;
            read_out(&answer.pages[*page], &mut commands);
        }
        Hinting::Reading(answer, _) => {
            if activity.takes_moves {
                for cell in answer.tiles_to_open() {
                    commands.run_system_cached_with(open, cell);
                }
            }
            commands.trigger(CloseHint);
        }
    }
}

/// It is a system so that it sees what the tile before has opened, and wastes no click on that.
fn open(In(cell): In<Cell>, tiles: Tiles, mut commands: Commands) {
    match tiles.state(cell).cover {
        Cover::Open => return,
        Cover::Flagged => commands.request(Move::Flag(cell)),
        Cover::Hidden | Cover::Questioned => {}
    }
    commands.request(Move::Open(cell));
}

fn turn_back(_: On<PreviousPage>, mut hinting: ResMut<Hinting>, mut commands: Commands) {
    if let Hinting::Reading(answer, page @ 1..) = &mut *hinting {
        *page -= 1;
        read_out(&answer.pages[*page], &mut commands);
    }
}

/// A press asks about a hidden tile. Flags, chords and a tile that the page has proved safe are played.
fn press_tile(
    press: On<Pressed<Hinting>>,
    hinting: Res<Hinting>,
    tiles: Tiles,
    activity: Res<State<Activity>>,
    mut commands: Commands,
) {
    let (cell, is_open) = (press.cell, tiles.state(press.cell).cover == Cover::Open);
    let is_ticked = |page: &Page| {
        [Mark::Proved(false), Mark::Guess].iter().any(|&mark| page.picture.tiles.contains(&(cell, mark)))
    };
    match activity.takes_moves {
        _ if press.is_drag || tiles.is_beyond(cell) => {}
        true if is_open => commands.request(Move::OpenOrChord(cell)),
        true if press.is_secondary => commands.request(Move::Flag(cell)),
        true if hinting.page().is_some_and(is_ticked) => commands.run_system_cached_with(open, cell),
        _ if !is_open => commands.trigger(Question::Why(cell)),
        _ => {}
    }
}

fn think(
    tiles: Tiles,
    counts: Res<Counts>,
    session: Res<Session>,
    last_move: Res<LastMove>,
    found: Option<Current<&FoundSafe>>,
    elsewhere: Option<Current<&PlayedElsewhere>>,
    doubtful: Option<Current<&Doubtful>>,
    viewport: Res<Viewport>,
    mut hinting: ResMut<Hinting>,
    mut commands: Commands,
) {
    let Hinting::Wanted(question) = &*hinting else { return };
    if counts.outcome().is_some() {
        return *hinting = Hinting::Off;
    }
    commands.trigger(ClearNotices);
    let mut position = tiles.position(&counts);
    let mut as_read = None;
    if let Some(doubtful) = doubtful.filter(|doubtful| doubtful.doubts != Doubts::default()) {
        as_read = Some((position.clone(), doubtful.doubts.clone()));
        position = doubtful.doubts.sure_part(&position);
    }
    let situation = Situation {
        position,
        as_read,
        ticked: found.map(|found| found.0.clone()).unwrap_or_default(),
        near: last_move.0.filter(|&cell| viewport.shows(cell)).unwrap_or(viewport.central_cell()),
        rule: session.about().rule(),
        start: session.layout().and_then(|layout| layout.start()),
        last_question: elsewhere.map(|elsewhere| elsewhere.question.clone()),
    };
    let question = question.clone();
    *hinting =
        Hinting::Thinking { _job: commands.job_once(move || situation.answer(question)).observe(receive) };
}

fn receive(mut done: On<Done<Answer>>, mut hinting: ResMut<Hinting>, mut commands: Commands) {
    let notice = match done.event_mut().result() {
        Ok(Answer { remark: Some(remark), .. }) => Notice::News(remark),
        Ok(answer) => {
            commands.trigger(Helped(Shown::Hint));
            read_out(&answer.pages[0], &mut commands);
            return *hinting = Hinting::Reading(answer, 0);
        }
        Err(problem) => Notice::Problem(problem),
    };
    commands.trigger(CloseHint);
    commands.trigger(notice);
}

fn read_out(told: &Told, commands: &mut Commands) {
    told.page.title.iter().chain([&told.speech]).for_each(|words| commands.trigger(Announce(words.clone())));
}

/// Zooms to each page, and back when the hint closes.
fn keep_in_sight(
    hinting: Res<Hinting>,
    layout: Res<WindowLayout>,
    mut viewport: ResMut<Viewport>,
    mut before: Local<Option<Viewport>>,
) {
    match (hinting.page(), &*hinting) {
        (Some(page), _) if hinting.is_changed() || layout.is_changed() => {
            before.get_or_insert(*viewport);
            viewport.frame(&page.picture.subject());
        }
        // Tiles that were too small to play on stay as the hint left them.
        (_, Hinting::Off) => before
            .take()
            .filter(|before| !before.is_overview())
            .iter()
            .for_each(|before| viewport.zoom_as(before)),
        _ => {}
    }
}

fn offer_button(session: Res<Session>, counts: Res<Counts>, state: Res<State<GameState>>, mut slots: Slots) {
    let button = tool(Icon::Hint, phrase!("hint"), AskForHint, true);
    slots.offer_ranked(
        hud::TOOLS,
        Rank(10),
        button.costing(session.ranking_at_stake(&counts)).enabled(!state.is_paused()),
    );
}

/// A page speaks of what it marks, and of the hidden tiles around its numbers.
fn dim_the_rest(hinting: Res<Hinting>, tiles: Tiles, mut spotlight: ResMut<Spotlight>) {
    let Some(Page { picture, .. }) = hinting.page() else { return };
    let numbers = picture.numbers.iter().map(|number| number.cell);
    let around = numbers
        .clone()
        .flat_map(|cell| tiles.grid().neighbours(cell))
        .filter(|&near| tiles.state(near).cover != Cover::Open);
    spotlight.0.extend(numbers.chain(around).chain(picture.context.iter().copied()));
    spotlight.0.extend(
        picture
            .tiles
            .iter()
            .map(|&(cell, _)| cell)
            .chain(picture.groups.iter().flat_map(|group| group.cells.clone())),
    );
}

fn mark(hinting: Res<Hinting>, mut diagram: Diagram) {
    hinting.page().into_iter().for_each(|page| diagram.draw(&page.picture));
}

fn draw(
    hinting: Res<Hinting>,
    activity: Res<State<Activity>>,
    mut hand: ResMut<Hand>,
    mut slots: Slots,
    mut dock: Dock,
) {
    let close = dock.tool(Icon::Close, phrase!("close"), CloseHint).key(Hotkey::ESCAPE);
    let (answer, &index) = match &*hinting {
        Hinting::Off | Hinting::Wanted(_) => return,
        Hinting::Thinking { .. } => {
            return dock.show(dock.aside(text(phrase!("thinking"), TextStyle::Body)), [close]);
        }
        Hinting::Reading(answer, index) => (answer, index),
    };
    hand.hold::<Hinting>();
    let (Page { title, pattern, caption, picture }, count) = (&answer.pages[index].page, answer.pages.len());
    let title = match (title.clone(), pattern.filter(|_| *activity.get() != LESSON)) {
        (Some(title), Some(pattern)) => titled_link(pattern, title),
        (title, _) => row(0.0, title.map(|title| text(title, TextStyle::Label).ink(Ink::Accent))),
    };
    let place =
        (count > 1).then(|| text(verbatim(format!("{}/{count}", index + 1)), TextStyle::Caption).rigid());
    let tip =
        (index == 0 && answer.doubt.is_none()).then(|| text(phrase!("why-any-tile"), TextStyle::Caption));
    let lines = [row(8.0, [title.grow()]).with_children(place), text(caption.clone(), TextStyle::Prose)];

    let only_points = picture.groups.is_empty()
        && picture.tiles.iter().all(|(_, mark)| matches!(mark, Mark::WrongFlag | Mark::Asked));
    // A click too many on Next must not work the last page's controls. A broad dock would put them in Next's
    // place, so there they are on every page, disabled until the last.
    let controls = match slots.take(OVER_LAST_PAGE_BUTTONS).pop() {
        Some(controls) if index + 1 == count => Some(controls),
        Some(controls) if dock.layout.has_text_beside_buttons() => Some(controls.all_enabled(false)),
        _ => None,
    };
    let next = |label| button(label, AskForHint).style(|node| node.min_width = px(120));
    let onward = |label| vec![next(label).primary()];
    let onward = match index + 1 < count {
        true if only_points => onward(phrase!("hint-why")),
        true => onward(phrase!("hint-next")),
        false if activity.takes_moves && answer.tiles_to_open().len() > 1 => onward(phrase!("hint-open-all")),
        false if activity.takes_moves && answer.open.is_some() => onward(phrase!("hint-open")),
        false if controls.is_some() && count > 1 => {
            vec![next(phrase!("hint-next")).enabled(false)]
        }
        false => slots.take(LAST_PAGE),
    };
    let back = (count > 1).then(|| {
        tool(Icon::Back, phrase!("hint-previous"), PreviousPage, false).key(PREVIOUS).enabled(index > 0)
    });
    let card = dock.card(lines.into_iter().chain(tip));
    dock.steady::<Hinting>().show_with(card, controls, back.into_iter().chain(onward).chain([close]));
}
