//! Sharing this board, opening another, and moving all of one's data.

mod chooser;
mod export;
mod import;

use bevy::prelude::*;

#[cfg(test)]
pub(crate) use import::Open;

use super::persistence::{BackUp, LeftGames, Records, backup_note, refresh_history};
use super::replay_viewer::Viewer;
use super::{analysis, menu, result};
use crate::game::board::{Current, GameState, HelpCost, Results, Session, Shelf};
use crate::game::runtime::{Phase, Prefs, platform};
use crate::game::ui::*;
use crate::locale::{Phrase, phrase};
use export::Export;
use import::{OpenFile, Paste};

screen!(SHARE);
screen!(SAVE);

pub(super) fn plugin(app: &mut App) {
    let has_won = in_state(Results).and_then(in_state(GameState::Won));
    app.add_plugins((import::plugin, export::plugin, chooser::plugin))
        .add_systems(OnEnter(SHARE), refresh_history)
        .add_systems(Update, offer_to_analysis.run_if(not(in_state(Screen::MAIN))).in_set(Phase::Offer))
        .add_systems(Update, offer_to_result.run_if(has_won).in_set(Phase::Offer));
    menu::add_rows(app, |mut slots: Slots| {
        slots.offer(menu::MORE, link(Icon::Share, phrase!("share-and-files"), None, Show(SHARE)))
    });
    add_sheet(app, SHARE, draw);
    add_sheet(app, SAVE, draw_formats);
}

fn offer_to_result(session: Res<Session>, layout: Res<WindowLayout>, mut slots: Slots) {
    let button = match session.about().daily {
        Some(_) => tool(Icon::Copy, phrase!("copy-result"), Export::ResultLine, layout.is_wide()),
        None => tool(Icon::Share, phrase!("share"), Show(SHARE), layout.is_wide()),
    };
    slots.offer(result::BUTTONS, button);
}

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

fn note(session: &Session, state: GameState, stake: Option<Phrase>) -> Element {
    if let Some(stake) = stake {
        return text(pair(phrase!("copying-a-puzzle"), stake), TextStyle::Caption);
    }
    let note = match session.about().ranked && !state.is_over() {
        _ if session.awaits_mines() => phrase!("share-note-unlaid"),
        true => phrase!("share-note-unranks"),
        false => phrase!("share-note"),
    };
    text(note, TextStyle::Caption)
}

fn draw(
    session: Res<Session>,
    records: Res<Records>,
    prefs: Res<Prefs>,
    shelf: Res<Shelf>,
    left: Res<LeftGames>,
    state: Res<State<GameState>>,
    help_cost: HelpCost,
    mut sheet: Sheet,
) {
    // A puzzle that has been copied can be given to a solver.
    let stake = help_cost.stake();
    let copy_position =
        |label, what| button(label, what).enabled(has_position(&session)).costing(stake.clone());
    let has_mines = session.layout().is_some();
    let has_daily = records.history.as_ref().is_some_and(|history| history.last_daily.is_some());
    let copies = [
        Some(button(phrase!("copy-code"), Export::Code).enabled(has_mines)),
        // With no address that a friend could reach, a link would be no use.
        platform::web_address(&prefs).map(|_| copy_position(phrase!("copy-link"), Export::Link)),
        Some(copy_position(phrase!("copy-position"), Export::PositionText)),
        records.of(&session).map(|_| button(phrase!("copy-result"), Export::ResultLine)),
        has_daily.then(|| button(phrase!("copy-daily-result"), Export::DailyResultLine)),
        Some(tool(Icon::Save, phrase!("save-file"), Show(SAVE), true).enabled(has_position(&session))),
    ];
    let opens = [
        tool(Icon::Open, phrase!("open-file"), OpenFile::Board, true),
        tool(Icon::Paste, phrase!("paste-code"), Paste, true),
    ];
    let how_to_open = match platform::takes_drops() {
        true => phrase!("sentences", first = phrase!("open-note"), second = phrase!("open-by-drop")),
        false => phrase!("open-note"),
    };
    let cost = backup_note(&session, &shelf, &left, *state.get());
    let about_data = [phrase!("your-data-note")]
        .into_iter()
        .chain(cost.clone())
        .map(|line| text(line, TextStyle::Caption));
    let moves =
        [button(phrase!("export"), BackUp).costing(cost), button(phrase!("import"), OpenFile::Backup)];
    let body = [
        section(
            phrase!("share-board"),
            [button_row(copies.into_iter().flatten()), note(&session, **state, stake)],
        ),
        section(phrase!("open"), [button_row(opens), text(how_to_open, TextStyle::Caption)]),
        section(phrase!("your-data"), [button_row(moves)].into_iter().chain(about_data)),
    ];
    sheet.show(phrase!("share-and-files"), body, None);
}

fn draw_formats(
    session: Res<Session>,
    state: Res<State<GameState>>,
    viewer: Option<Current<&Viewer>>,
    mut sheet: Sheet,
) {
    let has_mines = session.layout().is_some();
    let has_moves = has_mines && (session.has_started() || viewer.is_some());
    let formats: [(_, Phrase, Phrase, _); 6] = [
        ("evf", phrase!("save-evf"), phrase!("save-evf-note"), has_moves),
        ("msr", phrase!("save-msr"), phrase!("save-msr-note"), has_moves),
        ("txt", phrase!("save-txt"), phrase!("save-txt-note"), has_mines),
        ("mbf", phrase!("save-mbf"), phrase!("save-mbf-note"), has_mines),
        ("board", phrase!("save-board"), phrase!("save-board-note"), has_mines),
        ("mine", phrase!("save-mine"), phrase!("save-mine-note"), has_position(&session)),
    ];
    let rows = formats.into_iter().filter(|&(.., possible)| possible);
    let rows =
        rows.map(|(extension, name, about, _)| link(Icon::Save, name, Some(about), Export::File(extension)));
    sheet.show(phrase!("save-as"), [column(0.0, rows), note(&session, **state, None)], None);
}
