//! Files, codes and backups going out.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Keeper, Records};
use crate::formats::{self, Document, share};
use crate::game::action::Action;
use crate::game::assets::Words;
use crate::game::board::{Progress, Session, Tiles};
use crate::game::mailbox::{Mailbox, Notice};
use crate::game::ranking::Helped;
use crate::game::ui::labels;
use crate::game::viewer::Viewer;
use crate::game::{Prefs, platform};
use crate::locale::{Phrase, phrase};
use crate::replay::Replay;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(export).add_observer(back_up);
}

/// A form in which the player can take the board away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Export {
    Code,
    Link,
    ResultLine,
    /// A file, by its extension.
    File(&'static str),
}

enum Parcel {
    Clipboard(String),
    File { name: String, bytes: Vec<u8> },
}

#[derive(SystemParam)]
struct Packer<'w, 's> {
    tiles: Tiles<'w, 's>,
    progress: Res<'w, Progress>,
    prefs: Res<'w, Prefs>,
    records: Res<'w, Records>,
    words: Res<'w, Words>,
}

impl Packer<'_, '_> {
    /// `replay` is `None` for a board that has no mines.
    fn pack(&self, what: Export, replay: Option<Replay>) -> Result<Parcel, Phrase> {
        Ok(match what {
            Export::Code => Parcel::Clipboard(code(replay)?),
            Export::Link => {
                Parcel::Clipboard(format!("{}?board={}", platform::web_address(&self.prefs), code(replay)?))
            }
            Export::ResultLine => {
                let record = self.records.latest.ok_or(phrase!("binary-no-events"))?;
                Parcel::Clipboard(self.words.say(&labels::result_line(&record, &self.records)))
            }
            Export::File(extension) => {
                let name = format!("minesweeper-{}.{extension}", timestamp());
                let document = match replay {
                    Some(replay) if extension != "mine" => Document::Replay(replay),
                    _ => Document::Position(self.tiles.position(&self.progress)),
                };
                Parcel::File { bytes: formats::write(&name, &document)?, name }
            }
        })
    }
}

fn code(replay: Option<Replay>) -> Result<String, Phrase> {
    let replay = replay.ok_or(phrase!("write-needs-mines"))?;
    Ok(share::encode(&replay.recording.layout_with_start())?)
}

fn timestamp() -> String {
    jiff::Timestamp::now().strftime("%Y%m%d-%H%M%S").to_string()
}

fn export(
    action: On<Action>,
    packer: Packer,
    viewer: Option<Res<Viewer>>,
    mailbox: Res<Mailbox>,
    session: Res<Session>,
    mut commands: Commands,
) {
    let Action::Export(what) = *action.event() else { return };
    let replay = viewer.map(|viewer| viewer.replay.clone()).or_else(|| session.replay());
    match packer.pack(what, replay) {
        Err(problem) => commands.trigger(Notice::Problem(problem)),
        Ok(parcel) => {
            // With the mines in hand, or the position to give a solver, the rest of the game proves nothing.
            commands.trigger(Helped);
            match parcel {
                Parcel::Clipboard(text) => {
                    commands.queue(move |world: &mut World| platform::copy(world, &text))
                }
                Parcel::File { name, bytes } => {
                    platform::save_file(mailbox.clone(), name, move |out| out.write_all(&bytes))
                }
            }
        }
    }
}

fn back_up(action: On<Action>, keeper: Res<Keeper>, mailbox: Res<Mailbox>) {
    if *action == Action::BackUp
        && let Some(store) = &keeper.store
    {
        let name = format!("minesweeper-backup-{}.txt", timestamp());
        let (source, mailbox) = (store.clone(), mailbox.clone());
        store.with_replays(None, move || platform::save_file(mailbox, name, move |out| source.export(out)));
    }
}
