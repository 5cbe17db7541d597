//! Sharing this board, opening another, and moving all of one's data.

mod chooser;
mod export;
mod import;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

#[cfg(test)]
pub(crate) use import::Open;
pub(crate) use import::PlaySharedLevel;

use super::persistence::{BackUp, Records, UnfinishedGames, backup_note, refresh_history};
use super::replay_viewer::Viewer;
use super::{analysis, menu, result};
use crate::game::board::{ActivityStack, Current, GameState, HelpCost, Results, Session};
use crate::game::runtime::{Device, Phase, Prefs, platform};
use crate::game::ui::*;
use crate::locale::{Phrase, phrase};
use export::Export;
use import::{OpenFile, Paste};

screen!(pub(super) SHARE);
screen!(SAVE);

slot!(
    /// A section that shares what is on the board in some other way than as a game.
    pub(super) IN_PLACE_OF_BOARD
);

slot!(
    /// Further buttons that copy something.
    pub(super) COPY_BUTTONS
);

/// Sets up importing and exporting boards, replays and backups: the sheets for that, and the buttons that
/// lead to them from the menu, the result of a win and the analysis board.
pub(super) fn plugin(app: &mut App) {
    let has_won = in_state(Results).and_then(in_state(GameState::Won));
    app.add_plugins((import::plugin, export::plugin, chooser::plugin))
        .add_systems(OnEnter(SHARE), refresh_history)
        .add_systems(Update, offer_to_analysis.run_if(not(in_state(Screen::MAIN))).in_set(Phase::Offer))
        .add_systems(Update, offer_to_result.run_if(has_won).in_set(Phase::Offer));
    menu::add_rows(app, offer_to_menu);
    add_sheet(app, SHARE, draw);
    add_sheet(app, SAVE, draw_formats);
}

/// Adds to the menu the row that opens the sheet for sharing and files.
fn offer_to_menu(mut slots: Slots) {
    slots.offer_ranked(
        menu::MORE,
        Rank(20),
        link(Icon::Share, phrase!("share-and-files"), None, Show(SHARE)),
    );
}

/// Adds to the result of a won game a button that opens the sheet for sharing. A daily board has its own.
fn offer_to_result(session: Res<Session>, layout: Res<WindowLayout>, mut slots: Slots) {
    if session.details().daily.is_none() {
        let button = tool(Icon::Share, phrase!("share"), Show(SHARE), layout.has_room_for_labels());
        slots.offer_ranked(result::BUTTONS, Rank(30), button);
    }
}

/// Adds controls to the analysis board's sheets: to paste or open a position, and to copy it as text or as a
/// link.
fn offer_to_analysis(prefs: Res<Prefs>, mut slots: Slots) {
    slots.offer(analysis::SOURCES, link(Icon::Paste, phrase!("paste-code"), None, Paste));
    slots.offer(analysis::SOURCES, link(Icon::Open, phrase!("open-file"), None, OpenFile::Board));
    slots.offer(analysis::SHARING, button(phrase!("copy-position"), Export::PositionText));
    if platform::web_address(&prefs).is_some() {
        slots.offer(analysis::SHARING, button(phrase!("copy-link"), Export::Link));
    }
}

fn has_position(session: &Session) -> bool {
    !session.awaits_mines()
}

/// Builds the caption under the sharing buttons. It says that there is nothing to share before the first
/// click, or warns that sharing makes a ranked game unranked, or else explains what a friend gets.
///
/// `activity_cost` is given only in a training puzzle, and its warning is shown instead. It says what the player
/// loses by taking help, and copying the puzzle counts as help.
fn note(session: &Session, state: GameState, activity_cost: Option<Phrase>) -> Element {
    if let Some(activity_cost) = activity_cost {
        return text(pair(phrase!("copying-a-puzzle"), activity_cost), TextStyle::Caption);
    }
    let note = if session.awaits_mines() {
        phrase!("share-note-unlaid")
    } else if session.details().ranked && !state.is_over() {
        phrase!("share-note-unranks")
    } else {
        phrase!("share-note")
    };
    text(note, TextStyle::Caption)
}

/// The board, and everything that decides in which forms it can be shared.
#[derive(SystemParam)]
struct BoardToShare<'w> {
    session: Res<'w, Session>,
    state: Res<'w, State<GameState>>,
    records: Res<'w, Records>,
    prefs: Res<'w, Prefs>,
}

/// Draws the sheet for sharing and files. Its three sections share this board, open another, and export or
/// import all of the player's data.
fn draw(
    board: BoardToShare,
    stack: Res<ActivityStack>,
    left: Res<UnfinishedGames>,
    help_cost: HelpCost,
    device: Res<Device>,
    mut slots: Slots,
    mut sheet: Sheet,
) {
    // Two warnings may be needed. `activity_cost` is for a training puzzle: a copy could be given to a solver, so
    // copying is penalised like a hint. `backup_cost` says that a backup would make a game unranked.
    let activity_cost = help_cost.activity_cost();
    let backup_cost = backup_note(&board.session, &stack, &left, *board.state.get());
    let offered = slots.take(COPY_BUTTONS);
    let usual = || share_section(&board, activity_cost, offered);
    let sharing = slots.take(IN_PLACE_OF_BOARD).pop().unwrap_or_else(usual);
    let body = [sharing, open_section(&device), data_section(backup_cost)];
    let footer = None;
    sheet.show(phrase!("share-and-files"), body, footer);
}

/// Builds the section of buttons that copy or save this board or its result. `activity_cost` is given only in a
/// training puzzle. It is a warning of what the player loses by copying the puzzle, which counts as taking a
/// hint. `costing` adds it to what a screen reader says for a button. `offered` are other features' buttons.
fn share_section(board: &BoardToShare, activity_cost: Option<Phrase>, offered: Vec<Element>) -> Element {
    let BoardToShare { session, state, records, prefs } = board;
    let copy_button =
        |label, what| button(label, what).enabled(has_position(session)).costing(activity_cost.clone());

    let mut buttons = vec![button(phrase!("copy-code"), Export::Code).enabled(session.layout().is_some())];
    // With no address that a friend could reach, a link would be no use.
    if platform::web_address(prefs).is_some() {
        buttons.push(copy_button(phrase!("copy-link"), Export::Link));
    }
    buttons.push(copy_button(phrase!("copy-position"), Export::PositionText));
    if records.of(session).is_some() {
        buttons.push(button(phrase!("copy-result"), Export::ResultLine));
    }
    buttons.extend(offered);
    buttons.push(labelled_tool(Icon::Save, phrase!("save-file"), Show(SAVE)).enabled(has_position(session)));
    section(phrase!("share-board"), [button_row(buttons), note(session, *state.get(), activity_cost)])
}

/// Builds the section of buttons that open a board from a file or from the clipboard, with a note on how.
fn open_section(device: &Device) -> Element {
    let buttons = [
        labelled_tool(Icon::Open, phrase!("open-file"), OpenFile::Board),
        labelled_tool(Icon::Paste, phrase!("paste-code"), Paste),
    ];
    let mut how_to_open = phrase!("open-note");
    if platform::takes_drops() && device.has_mouse() {
        how_to_open = phrase!("sentences", first = how_to_open, second = phrase!("open-by-drop"));
    }
    section(phrase!("open"), [button_row(buttons), text(how_to_open, TextStyle::Caption)])
}

/// Builds the section of buttons that export and import all of the player's data. `backup_cost` is the
/// warning to show if exporting would make an unfinished game unranked.
fn data_section(backup_cost: Option<Phrase>) -> Element {
    let buttons = [
        button(phrase!("export"), BackUp).costing(backup_cost.clone()),
        button(phrase!("import"), OpenFile::Backup),
    ];
    let mut parts = vec![button_row(buttons), text(phrase!("your-data-note"), TextStyle::Caption)];
    if let Some(cost) = backup_cost {
        parts.push(text(cost, TextStyle::Caption));
    }
    section(phrase!("your-data"), parts)
}

/// The sheet that saves this board as a file. It offers a replay and a board first, and then the formats that
/// only other programs need.
fn draw_formats(
    session: Res<Session>,
    state: Res<State<GameState>>,
    viewer: Option<Current<&Viewer>>,
    mut sheet: Sheet,
) {
    let has_mines = session.layout().is_some();
    let has_moves = has_mines && (session.has_started() || viewer.is_some());
    // Other programs' formats hold only the usual board.
    let is_plain = session.is_plain();
    let own_formats = format_rows([
        ("msr", phrase!("save-msr"), phrase!("save-msr-note"), has_moves),
        ("txt", phrase!("save-txt"), phrase!("save-txt-note"), has_mines),
    ]);
    let other_formats = format_rows([
        ("evf", phrase!("save-evf"), phrase!("save-evf-note"), has_moves && is_plain),
        ("mbf", phrase!("save-mbf"), phrase!("save-mbf-note"), has_mines && is_plain),
        ("board", phrase!("save-board"), phrase!("save-board-note"), has_mines && is_plain),
        ("mine", phrase!("save-mine"), phrase!("save-mine-note"), has_position(&session) && is_plain),
    ]);
    let mut body = Vec::new();
    if !own_formats.is_empty() {
        body.push(column(0.0, own_formats));
    }
    if !other_formats.is_empty() {
        body.push(section(phrase!("save-for-others"), [column(0.0, other_formats)]));
    }
    let puzzle_stake = None;
    body.push(note(&session, **state, puzzle_stake));
    let footer = None;
    sheet.show(phrase!("save-as"), body, footer);
}

/// A row for each of `formats` that can hold this board. Each is given as its extension, its name, a note on
/// what it is for, and whether it can.
fn format_rows(formats: impl IntoIterator<Item = (&'static str, Phrase, Phrase, bool)>) -> Vec<Element> {
    let mut rows = Vec::new();
    for (extension, name, details, is_possible) in formats {
        if is_possible {
            rows.push(link(Icon::Save, name, Some(details), Export::File(extension)));
        }
    }
    rows
}
