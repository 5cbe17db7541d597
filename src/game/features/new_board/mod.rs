//! Choosing a mode and a kind of board, and starting a level with one press.

mod custom;
pub(super) mod filling;
mod kind;

use bevy::prelude::*;

pub(super) use kind::{KindChange, kind_row};

use super::menu;
use super::new_game::{NewGame, Rules, StartBoard};
use super::persistence::{Records, refresh_history};
use crate::game::assets::Ink;
use crate::game::board::{BoardReplaced, Session};
use crate::game::runtime::{Notice, Prefs};
use crate::game::ui::*;
use crate::game::view::labels;
use crate::locale::{Phrase, phrase};
use crate::rules::{BoardKind, BoardSpec, Grade, Grid, Level, Mode};
use crate::store::Category;

screen!(NEW_BOARD);
screen!(RULES);
/// From the kindest to the harshest.
const MODES: [Mode; 4] = [Mode::NoGuess, Mode::Fair, Mode::Opening, Mode::Classic];
/// The room for a note, in UI pixels. It is fixed, so that nothing moves as the choice changes.
const NOTE_HEIGHT: f32 = 36.0;

/// Sets up the sheets on which the player chooses a level, a custom board and the rules for new games, and
/// the menu's row that leads to them.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RulesAreNew>()
        .init_resource::<filling::RoomToGrow>()
        .add_observer(choose)
        .add_observer(choose_kind)
        .add_observer(clear_rules_changed)
        .add_systems(OnEnter(NEW_BOARD), refresh_history)
        .add_plugins(custom::plugin);
    menu::add_rows(app, offer);
    app.add_systems(OnEnter(Screen::MAIN), apply_to_untouched_board);
    add_sheet(app, NEW_BOARD, draw);
    add_sheet(app, RULES, draw_rules);
}

/// Adds to the menu the row that opens the choice of level. Its note gives the board and mode that are chosen
/// now.
fn offer(prefs: Res<Prefs>, mut slots: Slots) {
    let chosen = labels::board((prefs.board.grid(), prefs.board.mines()), Some(prefs.board.mode()));
    let chosen = labels::marked_strict(chosen, Rules::of(&prefs).deals_strict());
    let row = link(Icon::Grid, phrase!("choose-board"), Some(chosen), Show(NEW_BOARD));
    slots.offer_ranked(menu::PLAY, Rank(10), row);
}

/// Builds a button that names the present level, and opens the choice of level.
pub(super) fn level_button(session: &Session) -> Element {
    button(labels::game(session.shape(), session.details()), Show(NEW_BOARD))
        .with_children([icon(Icon::Chevron)])
}

/// Builds a compact button that opens the choice of level. It is an icon, with the board's size beside it if
/// there is `room`.
pub(super) fn small_level_button(session: &Session, room: bool) -> Element {
    let name = labels::game(session.shape(), session.details());
    let label = labels::level_or_figures(session.shape());
    let (grid, mines) = session.shape();
    // Figures such as "1000×1000/150000" leave no room for the icon.
    let face = if room && Level::of(grid, mines).is_none() {
        button(label, Show(NEW_BOARD))
    } else {
        tool(Icon::Grid, label, Show(NEW_BOARD), room)
    };
    face.does(Show(NEW_BOARD), name)
}

/// Whether the player has changed the rules since they last saw the board.
#[derive(Resource, Default)]
struct RulesAreNew(bool);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum Choose {
    Mode(Mode),
    Logic(Option<Grade>),
    ToggleStrict,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct ChooseKind(KindChange);

/// Changes one rule for new games in the settings: the mode (such as No guess), how hard the logic is, or
/// Strict (a needless guess always loses). If the chosen board is impossible under the new rules, it is
/// changed to a possible one, and the player is told.
fn choose(
    choice: On<Choose>,
    mut are_new: ResMut<RulesAreNew>,
    mut prefs: ResMut<Prefs>,
    mut commands: Commands,
) {
    let mut rules = Rules::of(&prefs);
    match *choice {
        Choose::Mode(mode) => rules.mode = mode,
        Choose::Logic(grade) => rules.grade = grade,
        Choose::ToggleStrict => rules.strict = !rules.strict,
    }
    let shape = (prefs.board.grid(), prefs.board.mines());
    if let Some(board) = board_or_nearest(shape, rules, &mut commands) {
        rules.choose(board, &mut prefs);
        are_new.0 = true;
    }
}

/// Changes the kind of board for new games in the settings. The chosen level stays chosen.
fn choose_kind(
    choice: On<ChooseKind>,
    window: Single<&Window>,
    room: Res<filling::RoomToGrow>,
    mut are_new: ResMut<RulesAreNew>,
    mut prefs: ResMut<Prefs>,
    mut commands: Commands,
) {
    let mut rules = Rules::of(&prefs);
    rules.kind = choice.0.applied_to(rules.kind);
    if rules.kind == prefs.board.grid().kind() {
        return;
    }
    let shape = chosen_shape_on(rules.kind, room.or_size_of(&window), &prefs);
    if let Some(board) = board_or_nearest(shape, rules, &mut commands) {
        rules.choose(board, &mut prefs);
        are_new.0 = true;
        commands.run_system_cached(custom::reset_draft);
    }
}

/// The grid and mine count that the board in the settings has on another `kind` of board. A level stays that
/// level, a board that fills the `window` still fills it, and a custom board keeps its size if it can.
fn chosen_shape_on(kind: BoardKind, window: Vec2, prefs: &Prefs) -> (Grid, u32) {
    let grid = prefs.board.grid();
    let mines = prefs.board.mines();
    if let Some(level) = Level::of(grid, mines) {
        return level.shape_on(kind);
    }
    if filling::board(window, grid.kind(), prefs) == Some((grid, mines))
        && let Some(shape) = filling::board(window, kind, prefs)
    {
        return shape;
    }
    (grid.grown_to_suit(kind), mines)
}

/// The board with this grid and mine count under `rules`.
///
/// A custom board may have too many mines for those rules. The rules are what the player asked for, so the
/// board then loses mines, or else becomes a Beginner board, and the player is told.
fn board_or_nearest((grid, mines): (Grid, u32), rules: Rules, commands: &mut Commands) -> Option<BoardSpec> {
    let why = match rules.board((grid, mines)) {
        Ok(board) => return Some(board),
        Err(why) => why,
    };
    let fullest = rules.board((grid, rules.mode.max_mines(grid)));
    let board = fullest.or(rules.level(Level::Beginner)).ok()?;
    let shape = labels::shape(board.grid(), board.mines());
    commands.trigger(Notice::News(phrase!("board-gave-way", board = shape, cause = Phrase::from(why))));
    Some(board)
}

/// When a new board arrives, forgets that the rules were changed. That board has the new rules already, or
/// rules of its own, and so must not be replaced when the sheets close.
fn clear_rules_changed(_: On<BoardReplaced>, mut are_new: ResMut<RulesAreNew>) {
    are_new.0 = false;
}

/// On returning to the main screen after the rules were changed, starts a new game under them, but only if
/// the present board's mines are not laid yet.
fn apply_to_untouched_board(mut are_new: ResMut<RulesAreNew>, session: Res<Session>, mut commands: Commands) {
    if std::mem::take(&mut are_new.0) && session.awaits_mines() {
        commands.trigger(NewGame);
    }
}

fn draw_rules(prefs: Res<Prefs>, mut sheet: Sheet) {
    let rules = Rules::of(&prefs);
    let footer = None;
    sheet.show(phrase!("rules"), [column(8.0, [mode_section(rules), logic_section(rules)])], footer);
}

/// Draws the sheet for choosing a level: the row for the kind of board, a card for each standard level and
/// for a board that fills the window, and then links to a custom board and to the rules.
fn draw(
    prefs: Res<Prefs>,
    records: Res<Records>,
    window: Single<&Window>,
    room: Res<filling::RoomToGrow>,
    mut sheet: Sheet,
) {
    let rules = Rules::of(&prefs);
    let mut levels: Vec<_> =
        Level::ALL.iter().map(|&level| (labels::level(level), level.shape_on(rules.kind))).collect();
    // The board that fills the window gets a card unless it is the same as a standard level.
    if let Some((grid, mines)) = filling::board(room.or_size_of(&window), rules.kind, &prefs)
        && Level::of(grid, mines).is_none()
    {
        levels.push((phrase!("level-filling"), (grid, mines)));
    }
    let current_size_and_mines = (prefs.board.grid(), prefs.board.mines());
    let cards = levels.into_iter().filter_map(|(name, shape)| {
        level_card(name, shape, rules, shape == current_size_and_mines, &records)
    });

    let custom_note = custom::last_board(&prefs)
        .map(|board| labels::shape(board.grid().grown_to_suit(rules.kind), board.mines()));
    let custom = link(Icon::Grid, phrase!("custom"), custom_note, Show(custom::CUSTOM));
    let mut rules_summary = labels::mode(Some(rules.mode));
    if rules.mode == Mode::NoGuess && rules.grade.is_some() {
        rules_summary = pair(rules_summary, labels::grade(rules.grade));
    }
    let rules_summary = labels::marked_strict(rules_summary, rules.deals_strict());
    let rows =
        column(0.0, [custom, link(Icon::Settings, phrase!("rules"), Some(rules_summary), Show(RULES))]);
    let kinds = kind_row(rules.kind, ChooseKind);
    let footer = None;
    sheet.show(phrase!("choose-board"), [column(6.0, [kinds, grid(2, 8.0, cards), rows])], footer);
}

/// Builds the card that starts a game at one level, showing its name, size and best time. It is ticked if it
/// `was_last` chosen. Returns `None` if such a board is impossible under `rules`.
fn level_card(
    name: Phrase,
    (size, mines): (Grid, u32),
    rules: Rules,
    was_last: bool,
    records: &Records,
) -> Option<Element> {
    let spec = rules.board((size, mines)).ok()?;
    let mut title = vec![text(name.clone(), TextStyle::Value).grow()];
    if was_last {
        title.push(icon(Icon::Check).ink(Ink::Accent));
    }
    let lines = [
        row(4.0, title),
        text(labels::shape(size, mines), TextStyle::Caption),
        best_time(Category::of(spec), records).style(|node| node.margin.top = px(4)),
    ];
    let card = column(0.0, lines).card().wash(Ink::Accent).padded(11.0, 9.0);
    let card = card.outline(if was_last { Ink::Accent } else { Ink::Line }, 1.5);
    Some(card.does(StartBoard(spec), phrase!("start-level", level = name)))
}

/// Builds the line that shows a level's best time, or says that there is none yet. Wins on boards limited to
/// easy logic are faster, so they have their own ranking. If there is no win in `category`, the best easy win
/// is shown instead, with a caption that says so.
fn best_time(category: Category, records: &Records) -> Element {
    let best_in = |category| records.stats(category)?.wins.best.first();
    let Some(best) = best_in(category).or(best_in(Category { is_easy: true, ..category })) else {
        return row(
            5.0,
            [icon(Icon::Trophy).ink(Ink::Line), text(phrase!("no-best-yet"), TextStyle::Caption)],
        );
    };
    let time = text(labels::time(best.time_ms), TextStyle::Label).rigid();
    let mut parts = vec![icon(Icon::Trophy).ink(Ink::Accent), time];
    if best.category() != category {
        parts.push(text(labels::grade(best.details.grade), TextStyle::Caption));
    }
    row(5.0, parts)
}

/// A caption that explains the choice above it.
fn note(note: Phrase) -> Element {
    column(0.0, [text(note, TextStyle::Caption).rigid()])
        .rigid()
        .style(|node| node.min_height = px(NOTE_HEIGHT))
}

/// Builds the buttons that choose the mode (No guess, Fair, Opening or Classic), with a note that explains
/// the chosen one.
fn mode_section(rules: Rules) -> Element {
    let options = MODES.map(|mode| (labels::mode(Some(mode)), rules.mode == mode, Choose::Mode(mode)));
    let about = match rules.mode {
        Mode::NoGuess => phrase!("mode-no-guess-note"),
        Mode::Fair => phrase!("mode-fair-note"),
        Mode::Opening => phrase!("mode-opening-note"),
        Mode::Classic => phrase!("mode-classic-note"),
    };
    column(6.0, [text(phrase!("mode"), TextStyle::Label), choices(options), note(about)])
}

/// Builds two controls: buttons that choose how hard a no-guess board's logic is, and the Strict switch,
/// which makes a needless guess always lose. A control that does not apply to the chosen mode is disabled
/// rather than removed, so that the panel keeps its size.
fn logic_section(rules: Rules) -> Element {
    let has_grades = rules.mode == Mode::NoGuess;
    let grades = [None].into_iter().chain(Grade::ALL.iter().copied().map(Some));
    let options =
        grades.map(|grade| (labels::grade(grade), has_grades && rules.grade == grade, Choose::Logic(grade)));
    let about = match rules.grade {
        _ if !has_grades => phrase!("logic-only-no-guess"),
        None => phrase!("logic-any-note"),
        Some(Grade::Easy) => phrase!("logic-easy-note"),
        Some(Grade::Medium) => phrase!("logic-medium-note"),
        Some(Grade::Hard) => phrase!("logic-hard-note"),
    };
    let can_be_strict = rules.mode.can_be_strict();
    let strict = switch(phrase!("strict-switch"), can_be_strict && rules.strict, Choose::ToggleStrict);
    let graded_part =
        [text(phrase!("logic"), TextStyle::Label), choices(options).all_enabled(has_grades), note(about)];
    column(0.0, [column(6.0, graded_part), strict.enabled(can_be_strict)])
}
