//! Sharing this board, opening another, and moving all of one's data.

use bevy::prelude::*;

use super::{Screen, Sheet, add_screen};
use crate::game::action::Action;
use crate::game::board::{Progress, Purpose, Session};
use crate::game::keep::{Export, Records};
use crate::game::ui::{Element, Type, button, row, section, text};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Share, draw);
}

fn buttons(all: impl IntoIterator<Item = (&'static str, Action, bool)>) -> Element {
    let filling =
        |(label, action, enabled)| button(label, action).enabled(enabled).style(|node| node.flex_grow = 1.0);
    row(6.0, all.into_iter().map(filling)).wrapping()
}

fn draw(session: Res<Session>, progress: Res<Progress>, records: Res<Records>, mut sheet: Sheet) {
    let has_mines = session.layout().is_some();
    let over = progress.outcome().is_some();
    let has_moves = session.started || session.purpose == Purpose::Replay;
    let has_result = over && records.latest.is_some_and(|record| record.about.id == session.about.id);
    let export = |label, what, enabled| (label, Action::Export(what), enabled);
    let note = match (has_mines, session.about.ranked && !over) {
        (false, _) if session.is_playable() => "share-note-unlaid",
        (_, true) => "share-note-unranks",
        _ => "share-note",
    };
    let body = [
        section(
            "share-board",
            [
                buttons([
                    export("copy-code", Export::Code, has_mines),
                    export("copy-link", Export::Link, has_mines),
                    export("copy-result", Export::ResultLine, has_result),
                ]),
                text(note, Type::Caption),
            ],
        ),
        section(
            "save-as",
            [buttons([
                export("save-evf", Export::File("evf"), has_moves),
                export("save-msr", Export::File("msr"), has_moves),
                export("save-mbf", Export::File("mbf"), has_mines),
                export("save-txt", Export::File("txt"), has_mines),
                export("save-mine", Export::File("mine"), has_mines || !session.is_playable()),
            ])],
        ),
        section(
            "open",
            [
                buttons([("open-file", Action::OpenFile, true), ("paste-code", Action::PasteCode, true)]),
                text("open-note", Type::Caption),
            ],
        ),
        section(
            "your-data",
            [
                buttons([("export", Action::BackUp, true), ("import", Action::OpenFile, true)]),
                text("your-data-note", Type::Caption),
            ],
        ),
    ];
    sheet.show("share-and-files", body, None);
}
