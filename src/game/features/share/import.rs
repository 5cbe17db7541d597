//! Files, pasted text, themes and backups coming in.

use std::fs::File;
use std::io::{BufRead, BufReader, Cursor};
use std::path::Path;

use bevy::prelude::*;

use super::chooser::ChooseAmong;
use crate::errand::{Contents, ReadDocuments};
use crate::formats::{self, Document, FormatError};
use crate::game::assets::{AssetsEdited, Folder, Words, own_themes, shared_themes};
use crate::game::board::{BoardCommands, Session};
use crate::game::features::analysis::{Analyse, Drawing, ReadPicture};
use crate::game::features::persistence::{ReadUnfinishedGames, StorageQueue, read_history};
use crate::game::features::replay_viewer::Watch;
use crate::game::features::theme_zip::InstallTheme;
use crate::game::runtime::{Announce, Incoming, Launch, Mailbox, Notice, Prefs, platform};
use crate::game::ui::*;
use crate::game::view::labels;
use crate::levels::LogicLevel;
use crate::locale::{Phrase, phrase};
use crate::screenshot;
use crate::store::{Imported, SharedTheme, Store, is_backup, is_zip, keep_theme_unless_present};

/// Sets up opening boards, replays and backups that come from a file, a paste or the launch options.
pub(super) fn plugin(app: &mut App) {
    // The Paste shortcut is for the desktop only. On the web, the browser reports a paste itself.
    if platform::HAS_OWN_WINDOW {
        app.add_shortcut(Shortcut::new([Hotkey::Ctrl('v')], Paste).also_in_sheets(), phrase!("paste-code"));
    }
    app.add_observer(choose_file)
        .add_observer(paste)
        .add_observer(receive)
        .add_observer(open)
        .add_observer(adopt_backup)
        .add_systems(PostStartup, open_launch_documents);
}

/// Asks the player for a file. Both variants do the same, since a file is known by what it holds. They
/// only tell the two buttons apart.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) enum OpenFile {
    Board,
    Backup,
}

#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct Paste;

/// Puts what a file or some text held on the board, or lets the player choose if that is several things.
#[derive(Event)]
pub(crate) struct Open(pub Vec<Document>);

/// Plays a level that came as a link, a code or a file. The `levels` feature answers it.
#[derive(Event)]
pub(crate) struct PlaySharedLevel(pub LogicLevel);

/// A backup has been merged into storage.
#[derive(Event)]
struct BackupRead(Imported);

fn open_launch_documents(mut launch: ResMut<Launch>, mut commands: Commands) {
    commands.trigger(Open(std::mem::take(&mut launch.documents)));
}

fn choose_file(_: On<OpenFile>, mut commands: Commands) {
    commands.queue(platform::choose_file);
}

fn paste(_: On<Paste>, words: Res<Words>, mut commands: Commands) {
    let labels = [phrase!("paste-code"), phrase!("open"), phrase!("close")].map(|label| words.say(&label));
    commands.queue(move |world: &mut World| platform::paste(world, labels));
}

/// Handles text or a file that the player pasted, dropped or chose, by having the storage thread parse it.
/// Loose files for a theme are skipped, since another observer handles those.
fn receive(incoming: On<Incoming>, storage: Res<StorageQueue>, mut commands: Commands) {
    commands.trigger(ClearNotices);
    let incoming = incoming.event().clone();
    if own_themes::is_for_a_theme(&incoming) {
        return;
    }
    // `run_on_disk` lets the task write to the store, which it must if the file is a backup.
    storage.run_on_disk(move |store, mailbox| read_incoming(incoming, store, mailbox));
}

/// Parses pasted text or a file, and posts what it holds to the main thread. An error is worded for the
/// player, and names the file if there is one.
fn read_incoming(incoming: Incoming, store: &Store, to_main_thread: &Mailbox) -> Result<(), Phrase> {
    match incoming {
        Incoming::Pasted(text) => {
            let refusal = |cause: Phrase| phrase!("paste-refused", cause = cause);
            post_documents(ReadDocuments::InPastedText, text.into_bytes(), refusal, to_main_thread.clone());
            Ok(())
        }
        Incoming::File { name, bytes } => {
            read_file(&name, Cursor::new(bytes), store, to_main_thread).map_err(|error| error.in_file(&name))
        }
        Incoming::Path(path) => {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            read_path(&name, &path, store, to_main_thread).map_err(|error| error.in_file(&name))
        }
    }
}

fn read_path(name: &str, path: &Path, store: &Store, mailbox: &Mailbox) -> Result<(), FormatError> {
    read_file(name, BufReader::new(File::open(path)?), store, mailbox)
}

/// Imports the file into `store` if it is a backup of the player's data. Otherwise it parses the theme,
/// boards, positions or replays in it. The result is sent to the main thread as an event.
fn read_file(
    name: &str,
    mut file: impl BufRead,
    store: &Store,
    to_main_thread: &Mailbox,
) -> Result<(), FormatError> {
    // `fill_buf` peeks at the start of the file without using it up.
    if is_backup(file.fill_buf()?) {
        to_main_thread.post(BackupRead(store.import(&mut file)?));
        return Ok(());
    }
    let bytes = formats::load_stream(file)?;
    if is_zip(&bytes) {
        let theme = SharedTheme::unzip(name, &bytes)?;
        shared_themes::check_has_parts(&theme)?;
        to_main_thread.post(InstallTheme::from(theme));
        return Ok(());
    }
    if screenshot::is_picture(&bytes) {
        to_main_thread.post(ReadPicture::Screenshot(bytes.into(), None));
        return Ok(());
    }
    let name = name.to_owned();
    let errand = ReadDocuments::InFile { name: name.clone() };
    let refusal = move |cause: Phrase| FormatError::from(cause).in_file(&name);
    post_documents(errand, bytes, refusal, to_main_thread.clone());
    Ok(())
}

/// Parses the boards or replays in `bytes`, and sends them to the main thread to be opened. If parsing fails
/// but comes with a best guess at the position, that opens on the analysis board for the player to correct.
/// Any other failure is worded by `refusal`, and shown.
fn post_documents(
    errand: ReadDocuments,
    bytes: Vec<u8>,
    refusal: impl FnOnce(Phrase) -> Phrase + 'static,
    mailbox: Mailbox,
) {
    platform::run_to_end(async move {
        match platform::run_errand(errand, &bytes, |_| {}).await {
            Ok(Contents::Documents(documents)) => mailbox.post(Open(documents)),
            Ok(Contents::Guess { position, cause }) => {
                let warning = Some(phrase!("analysis-guess", cause = cause));
                mailbox.post(Analyse(Drawing { warning, ..position.into() }));
            }
            Err(cause) => mailbox.post(Notice::Problem(refusal(cause))),
        }
    });
}

/// Opens what a file or pasted text held: mines or a level to play, a position to analyse, a screenshot to read, or a
/// replay to watch. If it held several, the player is asked to choose.
fn open(mut open: On<Open>, mut commands: Commands) {
    let mut documents = std::mem::take(&mut open.event_mut().0);
    if documents.len() > 1 {
        commands.trigger(ChooseAmong(documents));
        return;
    }
    match documents.pop() {
        None => {}
        Some(Document::Layout(layout)) => commands.request(Session::on(layout)),
        Some(Document::Level(level)) => commands.trigger(PlaySharedLevel(level)),
        Some(Document::Position(position)) => {
            let news = labels::pair(phrase!("analyse"), labels::position_size(&position));
            commands.trigger(Analyse(position.into()));
            commands.trigger(Announce(news));
        }
        // Only the command line hands over a picture that it has decoded.
        Some(Document::Picture(pixels)) => {
            let file = screenshot::to_png(&pixels).unwrap_or_default();
            commands.trigger(ReadPicture::Screenshot(file.into(), None));
        }
        Some(Document::Replay(replay)) => commands.trigger(Watch(replay)),
    }
}

/// After a backup has been imported into storage, reloads the history, the unfinished games and the themes,
/// and takes on the backup's settings. It then tells the player what was imported.
fn adopt_backup(
    backup: On<BackupRead>,
    storage: Res<StorageQueue>,
    folder: Res<Folder>,
    mut prefs: ResMut<Prefs>,
    mut commands: Commands,
) {
    storage.read(read_history);
    commands.trigger(ReadUnfinishedGames);
    let Imported { games, unfinished, levels, themes, .. } = backup.0;
    let mut news = Vec::new();
    if unfinished > 0 {
        news.push(phrase!("imported-unfinished", count = unfinished));
    }
    if levels > 0 {
        news.push(phrase!("imported-levels", count = levels));
    }
    if themes > 0 {
        own_themes::watch(&folder);
        commands.trigger(AssetsEdited);
        news.push(phrase!("imported-themes", count = themes));
    }
    if let Some(mut imported_settings) = backup.0.settings.clone() {
        let present = folder.themes();
        let is_present = |name: &str| present.iter().any(|own| own == name);
        news.extend(keep_theme_unless_present(&mut imported_settings, &prefs, is_present));
        prefs.adopt(imported_settings);
    }
    let mut message = phrase!("imported", count = games);
    for sentence in news {
        message = phrase!("sentences", first = message, second = sentence);
    }
    commands.trigger(Notice::Lasting(message));
}
