//! Files, codes and backups going out.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::formats::{self, Document, share};
use crate::game::assets::Words;
use crate::game::board::{Counts, Current, Helped, Session, Tiles};
use crate::game::features::persistence::{Records, SaveFile};
use crate::game::features::replay_viewer::Viewer;
use crate::game::runtime::{Notice, Prefs, platform};
use crate::game::ui::pair;
use crate::game::view::{Doubtful, labels};
use crate::locale::{Phrase, phrase};
use crate::replay::{Replay, Shown};
use crate::rules::Position;
use crate::store::{Parcel, Record};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(export);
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

enum Outgoing {
    Clipboard(String),
    /// With its extension.
    File(Vec<u8>, &'static str),
}

#[derive(SystemParam)]
struct Packer<'w, 's> {
    tiles: Tiles<'w, 's>,
    counts: Res<'w, Counts>,
    doubtful: Option<Current<'w, 's, &'static Doubtful>>,
    session: Res<'w, Session>,
    prefs: Res<'w, Prefs>,
    records: Res<'w, Records>,
    words: Res<'w, Words>,
}

impl Packer<'_, '_> {
    /// `replay` is `None` for a board that has no mines.
    fn pack(&self, what: Export, replay: Option<Replay>) -> Result<Outgoing, Phrase> {
        Ok(match what {
            Export::Code => Outgoing::Clipboard(code(replay)?),
            Export::Link => {
                let address = platform::web_address(&self.prefs).unwrap_or_default();
                Outgoing::Clipboard(match replay {
                    None => format!("{address}?position={}", formats::link::of_position(&self.position())),
                    replay => format!("{address}?board={}", code(replay)?),
                })
            }
            Export::PositionText => Outgoing::Clipboard(formats::position_for_chat(&self.position())),
            Export::ResultLine => self.result_line(self.records.of(&self.session))?,
            Export::DailyResultLine => {
                self.result_line(self.records.history.as_ref().and_then(|history| history.last_daily))?
            }
            Export::File(extension) => {
                let document = match replay {
                    Some(replay) if extension != "mine" => Document::Replay(replay),
                    _ => Document::Position(self.position()),
                };
                Outgoing::File(formats::write(&format!("board.{extension}"), &document)?, extension)
            }
        })
    }

    /// Text has no mark for a doubt, so a doubtful tile goes out hidden, and no reader can prove anything from it.
    fn position(&self) -> Position {
        let position = self.tiles.position(&self.counts);
        match &self.doubtful {
            Some(doubtful) => doubtful.doubts.sure_part(&position),
            None => position,
        }
    }

    /// One line to paste into a chat.
    fn result_line(&self, record: Option<Record>) -> Result<Outgoing, Phrase> {
        let record = record.ok_or(phrase!("binary-no-events"))?;
        let name = labels::game((record.size, record.mines), &record.about);
        let streak = self.records.daily_streak().filter(|_| record.about.daily.is_some());
        let extras = [streak, (!record.about.ranked).then(|| phrase!("unranked"))];
        let parts = [name, labels::outcome(&record), labels::time(record.time_ms), labels::figures(&record)];
        let line = parts.into_iter().chain(extras.into_iter().flatten()).fold(phrase!("title"), pair);
        Ok(Outgoing::Clipboard(self.words.say(&line)))
    }
}

fn code(replay: Option<Replay>) -> Result<String, Phrase> {
    let replay = replay.ok_or(phrase!("write-needs-mines"))?;
    Ok(share::encode(&replay.recording.layout_with_start())?)
}

fn export(what: On<Export>, packer: Packer, viewer: Option<Current<&Viewer>>, mut commands: Commands) {
    let replay = viewer.map(|viewer| viewer.replay.clone()).or_else(|| packer.session.replay());
    // With the mines in hand, or the position to give a solver, the rest of the game proves nothing.
    match packer.pack(*what, replay) {
        Err(problem) => commands.trigger(Notice::Problem(problem)),
        Ok(Outgoing::Clipboard(text)) => {
            match *what {
                Export::Code | Export::Link => commands.trigger(Helped(Shown::Mines)),
                Export::PositionText if packer.counts.started() => commands.trigger(Helped(Shown::Aid)),
                _ => {}
            }
            commands.queue(move |world: &mut World| platform::copy(world, &text));
        }
        Ok(Outgoing::File(bytes, extension)) => {
            let at_stake = packer.session.about().ranked && packer.counts.outcome().is_none();
            commands.trigger(SaveFile(
                Parcel::Board(bytes.into(), at_stake.then(|| packer.session.id())),
                extension,
            ));
        }
    }
}
