//! Files and codes, coming in and going out.

use std::io::{BufRead, BufReader, Cursor};
use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::{Keeper, Records, records};
use crate::formats::lines::Heading;
use crate::formats::{self, Document, FormatError, share};
use crate::game::action::Action;
use crate::game::board::{Progress, Purpose, Request, Session, Tiles};
use crate::game::flow::Open;
use crate::game::input::Arrived;
use crate::game::mailbox::{Mailbox, Notice};
use crate::game::ui::labels;
use crate::game::viewer::Viewer;
use crate::game::{Prefs, assets::Words, platform};
use crate::locale::{Phrase, phrase};
use crate::store::{BACKUP, Imported, Store};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask)
        .add_observer(dropped)
        .add_observer(receive)
        .add_observer(adopt)
        .add_observer(export);
}

/// Something that the player handed over.
#[derive(Event, Clone)]
pub(crate) enum Incoming {
    Path(PathBuf),
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only a page hands over bytes"))]
    File {
        name: String,
        bytes: Arc<[u8]>,
    },
    Pasted(String),
}

/// Something that the player can take away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Export {
    Code,
    Link,
    ResultLine,
    /// A file, by its extension.
    File(&'static str),
    Backup,
}

#[derive(Event)]
struct BackupRead(Imported);

fn ask(action: On<Action>, mut commands: Commands) {
    match action.event() {
        Action::OpenFile => commands.queue(platform::choose_file),
        Action::PasteCode => commands.queue(platform::paste),
        _ => {}
    }
}

fn dropped(event: On<Arrived>, mut commands: Commands) {
    if let bevy::window::WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) =
        &**event
    {
        commands.trigger(Incoming::Path(path_buf.clone()));
    }
}

fn receive(incoming: On<Incoming>, keeper: Res<Keeper>) {
    let incoming = incoming.event().clone();
    keeper.run(move |store, mailbox| match incoming {
        Incoming::Pasted(text) => share::decode(&text)
            .map(|layout| mailbox.post(Open(Document::Layout(layout))))
            .map_err(Phrase::from),
        Incoming::File { name, bytes } => {
            read(&name, Cursor::new(bytes), store, mailbox).map_err(|error| error.in_file(&name))
        }
        Incoming::Path(path) => {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let file = std::fs::File::open(&path).map_err(FormatError::from);
            file.and_then(|file| read(&name, BufReader::new(file), store, mailbox))
                .map_err(|error| error.in_file(&name))
        }
    });
}

fn read(name: &str, mut file: impl BufRead, store: &Store, mailbox: &Mailbox) -> Result<(), FormatError> {
    if BACKUP.check(file.fill_buf()?) == Heading::Missing {
        formats::read(name, &formats::load_stream(file)?)?
            .into_iter()
            .take(1)
            .for_each(|document| mailbox.post(Open(document)));
    } else {
        mailbox.post(BackupRead(store.import(&mut file)?));
        records::load(store, mailbox)?;
    }
    Ok(())
}

fn adopt(
    backup: On<BackupRead>,
    session: Res<Session>,
    progress: Res<Progress>,
    mut prefs: ResMut<Prefs>,
    mut commands: Commands,
) {
    let Imported { games, settings, in_progress } = &backup.0;
    if let Some(settings) = settings {
        prefs.0 = settings.clone();
    }
    // A game that is under way here is not replaced.
    let free = session.purpose == Purpose::Play && (!session.started || progress.outcome().is_some());
    if let Some(game) = in_progress.clone().filter(|_| free) {
        commands.write_message(Request::from(Session::resumed(game)));
    }
    commands.trigger(Notice::News(phrase!("imported", count = *games)));
}

fn export(
    action: On<Action>,
    (tiles, progress, viewer): (Tiles, Res<Progress>, Option<Res<Viewer>>),
    (prefs, records, words, keeper): (Res<Prefs>, Res<Records>, Res<Words>, Res<Keeper>),
    mut session: ResMut<Session>,
    mut commands: Commands,
) {
    let Action::Export(what) = *action.event() else { return };
    let replay = viewer.map(|viewer| viewer.replay.clone()).or_else(|| session.replay());
    let layout = replay
        .as_ref()
        .map(|replay| replay.recording.layout_with_start())
        .ok_or(phrase!("write-needs-mines"));
    let code = || Ok::<_, Phrase>(share::encode(layout.as_ref().map_err(Clone::clone)?)?);
    let mut copy = |text: String| commands.queue(move |world: &mut World| platform::copy(world, &text));
    let stamp = jiff::Timestamp::now().strftime("%Y%m%d-%H%M%S");
    let done = match what {
        Export::Code => code().map(copy),
        Export::Link => code().map(|code| copy(format!("{}?board={code}", platform::web_address(&prefs)))),
        Export::ResultLine => records
            .latest
            .map(|record| copy(words.say(&labels::result_line(&record, &records))))
            .ok_or(phrase!("binary-no-events")),
        Export::Backup => {
            let (store, name) = (keeper.store.clone(), format!("minesweeper-backup-{stamp}.txt"));
            let write = move |out: &mut dyn std::io::Write| store.map_or(Ok(()), |store| store.export(out));
            return commands.queue(move |world: &mut World| platform::save_file(world, name, write));
        }
        Export::File(extension) => {
            let name = format!("minesweeper-{stamp}.{extension}");
            let document = match replay {
                Some(replay) if extension != "mine" => Document::Replay(replay),
                _ => Document::Position(tiles.position(&progress)),
            };
            let bytes = formats::write(&name, &document).map_err(Phrase::from);
            bytes.map(|bytes| {
                commands.queue(move |world: &mut World| {
                    platform::save_file(world, name, move |out| out.write_all(&bytes))
                })
            })
        }
    };
    match done {
        Err(problem) => commands.trigger(Notice::Problem(problem)),
        // With the mines in hand, or the position to give a solver, the rest of the game proves nothing.
        Ok(()) => session.about.ranked &= progress.outcome().is_some(),
    }
}
