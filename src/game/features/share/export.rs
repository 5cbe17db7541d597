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
use crate::store::{ExportFile, Record};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(export);
}

/// A form in which the player can take the board away.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Export {
    /// A short text that holds the mines.
    Code,
    /// A web address that opens the board, or the position if it has no mines.
    Link,
    /// What the player sees, as text that survives a chat or a forum.
    PositionText,
    /// One line about the finished game on the board.
    ResultLine,
    /// A file, by its extension.
    File(&'static str),
}

/// An export that is ready to go out.
enum Outgoing {
    Clipboard(String),
    /// A file's bytes and its extension.
    File(Vec<u8>, &'static str),
}

/// Everything that an export is made from.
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
    /// Makes the text to copy, or the file to save, for the kind of export `what`. `replay` holds the game's
    /// mines and moves, and is `None` if the mines are not laid or not known.
    fn pack(&self, what: Export, replay: Option<Replay>) -> Result<Outgoing, Phrase> {
        match what {
            Export::Code => Ok(Outgoing::Clipboard(code(replay)?)),
            Export::Link => Ok(Outgoing::Clipboard(self.link(replay)?)),
            Export::PositionText => Ok(Outgoing::Clipboard(formats::position_for_chat(&self.position()))),
            Export::ResultLine => self.result_line(self.records.of(&self.session)),
            Export::File(extension) => self.file(extension, replay),
        }
    }

    /// Makes a link that opens this board in the web version. It holds the mines if `replay` gives them, and
    /// otherwise only the tiles that the player sees.
    fn link(&self, replay: Option<Replay>) -> Result<String, Phrase> {
        let address = platform::web_address(&self.prefs).unwrap_or_default();
        if replay.is_some() {
            Ok(format!("{address}?board={}", code(replay)?))
        } else {
            Ok(format!("{address}?position={}", formats::link::of_position(&self.position())))
        }
    }

    /// Makes the bytes of a file in the format that `extension` names. A `.mine` file holds only the tiles
    /// that the player sees. The other formats are written from the replay, if there is one.
    fn file(&self, extension: &'static str, replay: Option<Replay>) -> Result<Outgoing, Phrase> {
        let document = match replay {
            Some(replay) if extension != "mine" => Document::Replay(replay),
            _ => Document::Position(self.position()),
        };
        let bytes = formats::write(&format!("board.{extension}"), &document)?;
        Ok(Outgoing::File(bytes, extension))
    }

    /// Returns the board as the player sees it, for export. A board read from a screenshot may have doubtful
    /// tiles, which may have been misread. An export cannot mark a tile as doubtful, so those are exported as
    /// hidden.
    fn position(&self) -> Position {
        let position = self.tiles.position(&self.counts);
        match &self.doubtful {
            Some(doubtful) => doubtful.doubts.sure_part(&position),
            None => position,
        }
    }

    /// Sums up a finished game in one line to paste into a chat: the level, outcome, time and statistics.
    /// It fails if there is no `record`.
    fn result_line(&self, record: Option<Record>) -> Result<Outgoing, Phrase> {
        let record = record.ok_or(phrase!("binary-no-events"))?;
        let name = labels::game((record.size, record.mines), &record.details);
        let mut parts =
            vec![name, labels::outcome(&record), labels::time(record.time_ms), labels::figures(&record)];
        if !record.details.ranked {
            parts.push(phrase!("unranked"));
        }
        let line = parts.into_iter().fold(phrase!("title"), pair);
        Ok(Outgoing::Clipboard(self.words.say(&line)))
    }
}

/// The share code of the board that `replay` was played on.
fn code(replay: Option<Replay>) -> Result<String, Phrase> {
    let replay = replay.ok_or(phrase!("write-needs-mines"))?;
    Ok(share::encode(&replay.recording.layout_with_start())?)
}

/// Copies the board to the clipboard or saves it as a file, in the form that was asked for. Exporting an
/// unfinished game makes it unranked (unable to set a best time), since the player could read the mines from
/// the export or give it to a solver.
fn export(what: On<Export>, packer: Packer, viewer: Option<Current<&Viewer>>, mut commands: Commands) {
    // While a replay is being watched, that is what is exported.
    let replay = match viewer {
        Some(viewer) => Some(viewer.replay.clone()),
        None => packer.session.replay(),
    };
    match packer.pack(*what, replay) {
        Err(problem) => commands.trigger(Notice::Problem(problem)),
        Ok(Outgoing::Clipboard(text)) => {
            match *what {
                // A code or a link reveals the mines. `Helped` records that, which unranks the game.
                Export::Code | Export::Link => commands.trigger(Helped(Shown::Mines)),
                // The visible tiles could be given to a solver, once some are open.
                Export::PositionText if packer.counts.started() => commands.trigger(Helped(Shown::Aid)),
                _ => {}
            }
            commands.queue(move |world: &mut World| platform::copy(world, &text));
        }
        Ok(Outgoing::File(bytes, extension)) => {
            // The save may yet be cancelled, so the game is unranked only once the file is written.
            let is_ranked_and_unfinished =
                packer.session.details().ranked && packer.counts.outcome().is_none();
            let game_to_unrank = if is_ranked_and_unfinished { Some(packer.session.id()) } else { None };
            commands.trigger(SaveFile(ExportFile::Board(bytes.into(), game_to_unrank), extension));
        }
    }
}
