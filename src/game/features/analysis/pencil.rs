//! Pencil marks: supposing that tiles are mines or safe, and seeing what that leaves of each number.
//!
//! It is only the arithmetic that a player would do in their head, so it does not count as help.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::game::assets::Ink;
use crate::game::board::{
    Activity, BoardChanged, BoardCommands, BoardReplaced, Counts, Current, GameKey, GameState, HelpCost,
    Tiles,
};
use crate::game::features::coach::{self, AskForHint, Hinting, OddsView};
use crate::game::features::hud;
use crate::game::input::{Hand, Pressed};
use crate::game::runtime::{Announce, Phase, Prefs};
use crate::game::ui::*;
use crate::game::view::{Diagram, FoundSafe, Supposed, UpdateSupposed, labels};
use crate::locale::{Phrase, phrase};
use crate::rules::{Cell, Cover, Move};
use crate::telling::{Annotation, Illustration, Ring, Ringed};

const KEY: Hotkey = Hotkey::Char('d');
/// How far back undo goes.
const MOST_STEPS: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pencil>()
        .add_shortcut(Shortcut::of_game(GameKey::Pencil, [KEY], Pencilling::TakeUp), phrase!("pencil"))
        .add_observer(act)
        .add_observer(press)
        .add_observer(|_: On<AskForHint>, mut pencil: ResMut<Pencil>| pencil.is_in_hand = false)
        .add_observer(|_: On<BoardReplaced>, mut pencil: ResMut<Pencil>| *pencil = Pencil::default())
        .add_systems(Update, (follow_board, share_with_odds).chain().in_set(UpdateSupposed))
        .add_systems(Update, offer.in_set(Phase::Offer))
        .add_systems(Update, mark.in_set(Phase::Draw));
    add_dock(app, DockRank::Tool, draw.run_if(not(in_state(GameState::Paused))));
}

#[derive(Resource, Default)]
struct Pencil {
    is_in_hand: bool,
    /// The last mark made, which a drag repeats.
    last: Option<bool>,
    /// The marks as they were before each press or drag, latest first.
    before: VecDeque<Supposed>,
}

impl Pencil {
    fn begin_step(&mut self, marks: &Supposed) {
        self.before.push_front(marks.clone());
        self.before.truncate(MOST_STEPS);
    }

    /// How many steps undo would go back, and the marks then. It passes over steps that no longer show,
    /// since their tiles have been played.
    fn undone(&self, marks: &Supposed, sums: &Sums) -> Option<(usize, Supposed)> {
        for (place, earlier) in self.before.iter().enumerate() {
            let mut earlier = earlier.clone();
            earlier.retain(|&cell, _| sums.is_undecided(cell));
            if earlier != *marks {
                return Some((place + 1, earlier));
            }
        }
        None
    }
}

#[derive(Event, Clone, Debug, PartialEq)]
enum Pencilling {
    TakeUp,
    PutDown,
    Undo,
    RubOut,
    FlagMines,
}

fn pencil_button() -> Element {
    tool(Icon::Pencil, phrase!("pencil"), Pencilling::TakeUp, false)
}

pub(crate) fn supposition(is_mine: Option<bool>) -> Phrase {
    match is_mine {
        Some(true) => phrase!("say-supposed-mine"),
        Some(false) => phrase!("say-supposed-safe"),
        None => phrase!("say-hidden"),
    }
}

/// The odds follow the marks only while the pencil is in hand, when nothing can be opened on their word.
fn share_with_odds(pencil: Res<Pencil>, marks: Res<Supposed>, mut odds: ResMut<OddsView>) {
    if odds.follows_marks != pencil.is_in_hand || (marks.is_changed() && pencil.is_in_hand) {
        odds.follow_marks(pencil.is_in_hand);
    }
}

pub(super) fn has_use(activity: &Activity, counts: &Counts) -> bool {
    activity.takes_moves && counts.started() && counts.outcome().is_none()
}

#[derive(bevy::ecs::system::SystemParam)]
struct Sums<'w, 's> {
    tiles: Tiles<'w, 's>,
    found: Option<Current<'w, 's, &'static FoundSafe>>,
}

impl Sums<'_, '_> {
    fn is_undecided(&self, cell: Cell) -> bool {
        self.tiles.state(cell).cover.can_open()
            && !self.found.as_ref().is_some_and(|found| found.0.contains(&cell))
    }

    /// Each number beside a mark, with what flags and marks leave of it.
    fn numbers(&self, marks: &Supposed) -> Vec<Ringed> {
        let (grid, cover) = (self.tiles.grid(), |cell| self.tiles.state(cell).cover);
        let mut numbers: Vec<_> = marks.keys().flat_map(|&cell| grid.neighbours(cell)).collect();
        numbers.retain(|&cell| cover(cell) == Cover::Open);
        numbers.sort_by_key(|&cell| grid.index(cell));
        numbers.dedup();
        let sum = |cell: Cell| {
            let is_mine = |near: &Cell| cover(*near) == Cover::Flagged || marks.get(near) == Some(&true);
            let room = grid
                .neighbours(cell)
                .filter(|near| self.is_undecided(*near) && !marks.contains_key(near))
                .count();
            let left = i64::from(self.tiles.state(cell).number)
                - grid.neighbours(cell).filter(is_mine).count() as i64;
            let ring = if (0..=room as i64).contains(&left) { Ring::Bare } else { Ring::Broken };
            Ringed { cell, ring, left: Some(left) }
        };
        numbers.into_iter().map(sum).collect()
    }

    fn broken(&self, marks: &Supposed) -> impl Iterator<Item = Cell> {
        self.numbers(marks).into_iter().filter(|number| number.ring == Ring::Broken).map(|number| number.cell)
    }
}

fn act(
    action: On<Pencilling>,
    activity: Res<State<Activity>>,
    state: Res<State<GameState>>,
    counts: Res<Counts>,
    sums: Sums,
    mut hinting: ResMut<Hinting>,
    mut pencil: ResMut<Pencil>,
    mut marks: ResMut<Supposed>,
    mut commands: Commands,
) {
    match *action {
        Pencilling::TakeUp if has_use(&activity, &counts) && !state.is_paused() => {
            (pencil.is_in_hand, *hinting) = (true, Hinting::Off);
            commands.trigger(Announce(phrase!("pencil-how")));
        }
        Pencilling::TakeUp | Pencilling::PutDown => pencil.is_in_hand = false,
        Pencilling::Undo => {
            if let Some((steps, earlier)) = pencil.undone(&marks, &sums) {
                pencil.before.drain(..steps);
                *marks = earlier;
                commands.trigger(Announce(phrase!("say-undone")));
            }
        }
        Pencilling::RubOut => {
            pencil.begin_step(&marks);
            marks.clear();
        }
        Pencilling::FlagMines => {
            let mut mines: Vec<Cell> =
                marks.extract_if(|_, is_mine| *is_mine).map(|(cell, _)| cell).collect();
            mines.sort_by_key(|cell: &Cell| (cell.y, cell.x));
            for cell in mines {
                // A question mark must come off first.
                let presses = 1 + usize::from(sums.tiles.state(cell).cover == Cover::Questioned);
                for _ in 0..presses {
                    commands.request(Move::Flag(cell));
                }
            }
        }
    }
}

fn press(
    press: On<Pressed<Pencil>>,
    sums: Sums,
    mut pencil: ResMut<Pencil>,
    mut marks: ResMut<Supposed>,
    mut commands: Commands,
) {
    let cell = press.cell;
    if !press.is_drag {
        pencil.begin_step(&marks);
        pencil.last = match marks.get(&cell) {
            Some(false) => None,
            _ if press.is_secondary => Some(false),
            None => Some(true),
            Some(true) => Some(false),
        };
    }
    if sums.is_undecided(cell) {
        marks.remove(&cell);
        marks.extend(pencil.last.map(|is_mine| (cell, is_mine)));
        let said = |cell, content: Phrase| {
            Announce(phrase!("say-cell", place = labels::place(cell), content = content))
        };
        commands.trigger(said(cell, supposition(pencil.last)));
        for number in
            sums.numbers(&marks).into_iter().filter(|number| sums.tiles.grid().touches(number.cell, cell))
        {
            let left = phrase!("say-has-left", count = number.left.unwrap_or(0));
            commands.trigger(said(
                number.cell,
                if number.ring == Ring::Broken { phrase!("say-broken") } else { left },
            ));
        }
    }
}

/// A mark goes once its tile has been played.
fn follow_board(
    mut changes: MessageReader<BoardChanged>,
    activity: Res<State<Activity>>,
    counts: Res<Counts>,
    sums: Sums,
    mut pencil: ResMut<Pencil>,
    mut marks: ResMut<Supposed>,
) {
    let is_over = changes.read().count() > 0 && !has_use(&activity, &counts);
    pencil.is_in_hand &= !is_over;
    if marks.keys().any(|&cell| is_over || !sums.is_undecided(cell)) {
        marks.retain(|&cell, _| !is_over && sums.is_undecided(cell));
    }
}

fn offer(
    activity: Res<State<Activity>>,
    state: Res<State<GameState>>,
    counts: Res<Counts>,
    pencil: Res<Pencil>,
    mut slots: Slots,
) {
    if has_use(&activity, &counts) && (!pencil.is_in_hand || state.is_paused()) {
        slots.offer_ranked(hud::TOOLS, Rank(30), pencil_button().enabled(!state.is_paused()));
    }
    if activity.is_exercise {
        slots.offer(hud::EXERCISE_TOOLS, pencil_button());
    }
}

fn mark(marks: Res<Supposed>, hinting: Res<Hinting>, sums: Sums, mut diagram: Diagram) {
    // A hint has hollow marks of its own.
    if matches!(*hinting, Hinting::Off) {
        let mut tiles: Vec<_> =
            marks.iter().map(|(&cell, &is_mine)| (cell, Annotation::Follows(is_mine))).collect();
        tiles.sort_by_key(|(cell, _)| (cell.y, cell.x));
        diagram.draw(&Illustration { tiles, numbers: sums.numbers(&marks), ..default() });
    }
}

fn draw(
    pencil: Res<Pencil>,
    marks: Res<Supposed>,
    sums: Sums,
    odds: Res<OddsView>,
    cost: HelpCost,
    activity: Res<State<Activity>>,
    prefs: Res<Prefs>,
    mut hand: ResMut<Hand>,
    mut dock: Dock,
) {
    if !pencil.is_in_hand {
        return;
    }
    hand.hold::<Pencil>();
    let advice = match sums.broken(&marks).next() {
        Some(_) => text(phrase!("pencil-broken"), TextStyle::Body).ink(Ink::Bad),
        None if odds.is_impossible() => text(phrase!("pencil-impossible"), TextStyle::Body).ink(Ink::Bad),
        None => text(
            odds.advice(&marks).filter(|_| !marks.is_empty()).unwrap_or(phrase!("pencil-how")),
            TextStyle::Body,
        ),
    };
    let title = text(phrase!("pencil"), TextStyle::Label).ink(Ink::Accent);
    let warning = cost.stake().map(|stake| text(pair(phrase!("odds"), stake), TextStyle::Caption));
    let card = dock.card([title, advice].into_iter().chain(warning));
    let mut buttons = vec![
        coach::odds_button(&odds, false).costing(cost.get()),
        // It has the key even with nothing to undo, so that the key never takes back a move.
        tool(Icon::Undo, phrase!("undo"), Pencilling::Undo, false)
            .key(Hotkey::Ctrl('z'))
            .enabled(pencil.undone(&marks, &sums).is_some()),
        button(phrase!("pencil-rub-out"), Pencilling::RubOut).enabled(!marks.is_empty()),
    ];
    if prefs.takes_flags(activity.is_own_game) {
        let has_mines = marks.values().any(|&is_mine| is_mine);
        buttons.push(button(phrase!("pencil-flag"), Pencilling::FlagMines).enabled(has_mines));
    }
    buttons.push(button(phrase!("done"), Pencilling::PutDown).key(KEY).key(Hotkey::ESCAPE).primary());
    dock.steady::<Pencil>().show(card, buttons);
}
