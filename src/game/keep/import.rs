//! Files, codes and backups coming in.

use std::io::{BufRead, BufReader, Cursor};
use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::{Keeper, records};
use crate::formats::lines::Heading;
use crate::formats::{self, Document, FormatError, share};
use crate::game::action::Action;
use crate::game::board::{Progress, Purpose, Request, Session};
use crate::game::flow::Open;
use crate::game::input::Arrived;
use crate::game::mailbox::{Mailbox, Notice};
use crate::game::{Prefs, platform};
use crate::locale::{Phrase, phrase};
use crate::store::{BACKUP, Imported, Store};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask).add_observer(dropped).add_observer(receive).add_observer(adopt);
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
    if let WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) = &**event {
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
        // Of a file with several boards, the window shows the first.
        if let Some(document) = formats::read(name, &formats::load_stream(file)?)?.into_iter().next() {
            mailbox.post(Open(document));
        }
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
        prefs.adopt(settings.clone());
    }
    // A game that is under way here is not replaced.
    let free = session.purpose == Purpose::Play && (!session.started || progress.outcome().is_some());
    if let Some(game) = in_progress.clone().filter(|_| free) {
        commands.write_message(Request::from(Session::resumed(game)));
    }
    commands.trigger(Notice::News(phrase!("imported", count = *games)));
}
