//! Files, codes and backups going out.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::formats::{self, Document, share};
use crate::game::assets::Words;
use crate::game::board::{Counts, Helped, Session, Tiles};
use crate::game::features::persistence::{Records, StorageQueue};
use crate::game::features::replay_viewer::Viewer;
use crate::game::runtime::{Mailbox, Notice, Prefs, platform};
use crate::game::ui::pair;
use crate::game::view::labels;
use crate::locale::{Phrase, phrase};
use crate::replay::Replay;
use crate::store::Record;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(export).add_observer(back_up);
}

/// A form in which the player can take the board away.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Export {
    Code,
    Link,
    /// What the player sees, as text that survives a chat or a forum.
    PositionText,
    ResultLine,
    /// The same for the last daily board, whatever is on the board now.
    DailyResultLine,
    /// A file, by its extension.
    File(&'static str),
}

/// Saves all of the player's data as one file.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct BackUp;

enum Parcel {
    Clipboard(String),
    File { name: String, bytes: Vec<u8> },
}

#[derive(SystemParam)]
struct Packer<'w, 's> {
    tiles: Tiles<'w, 's>,
    counts: Res<'w, Counts>,
    session: Res<'w, Session>,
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
                let address = platform::web_address(&self.prefs).unwrap_or_default();
                Parcel::Clipboard(format!("{address}?board={}", code(replay)?))
            }
            Export::PositionText => {
                Parcel::Clipboard(formats::position_for_chat(&self.tiles.position(&self.counts)))
            }
            Export::ResultLine => self.result_line(self.records.of(&self.session))?,
            Export::DailyResultLine => {
                self.result_line(self.records.history.as_ref().and_then(|history| history.last_daily))?
            }
            Export::File(extension) => {
                let name = format!("minesweeper-{}.{extension}", timestamp());
                let document = match replay {
                    Some(replay) if extension != "mine" => Document::Replay(replay),
                    _ => Document::Position(self.tiles.position(&self.counts)),
                };
                Parcel::File { bytes: formats::write(&name, &document)?, name }
            }
        })
    }

    /// One line to paste into a chat.
    fn result_line(&self, record: Option<Record>) -> Result<Parcel, Phrase> {
        let record = record.ok_or(phrase!("binary-no-events"))?;
        let name = labels::game((record.size, record.mines), &record.about);
        let streak = self.records.daily_streak().filter(|_| record.about.daily.is_some());
        let extras = [streak, (!record.about.ranked).then(|| phrase!("unranked"))];
        let parts = [name, labels::outcome(&record), labels::time(record.time_ms), labels::figures(&record)];
        let line = parts.into_iter().chain(extras.into_iter().flatten()).fold(phrase!("title"), pair);
        Ok(Parcel::Clipboard(self.words.say(&line)))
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
    what: On<Export>,
    packer: Packer,
    viewer: Option<Res<Viewer>>,
    mailbox: Res<Mailbox>,
    storage: Res<StorageQueue>,
    mut commands: Commands,
) {
    let replay = viewer.map(|viewer| viewer.replay.clone()).or_else(|| packer.session.replay());
    match packer.pack(*what, replay) {
        Err(problem) => commands.trigger(Notice::Problem(problem)),
        Ok(parcel) => {
            // With the mines in hand, or the position to give a solver, the rest of the game proves nothing.
            if *what != Export::DailyResultLine {
                commands.trigger(Helped);
            }
            match parcel {
                Parcel::Clipboard(text) => {
                    commands.queue(move |world: &mut World| platform::copy(world, &text))
                }
                Parcel::File { name, bytes } => {
                    platform::save_file(mailbox.clone(), storage.store.clone(), name, move |out| {
                        out.write_all(&bytes)
                    })
                }
            }
        }
    }
}

fn back_up(_: On<BackUp>, storage: Res<StorageQueue>, mailbox: Res<Mailbox>) {
    if let Some(store) = &storage.store {
        let name = format!("minesweeper-backup-{}.txt", timestamp());
        let (source, mailbox) = (store.clone(), mailbox.clone());
        store.with_replays(None, move || {
            platform::save_file(mailbox, Some(source.clone()), name, move |out| source.export(out))
        });
    }
}
