//! The languages on offer: one for each file in `locales`.

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy::text::FontCx;

use super::remarks::Remarks;
use super::source::{broken, built_in};
use super::{AssetsEdited, Folder, Fonts, fonts, platform};
use crate::formats::decode_words;
use crate::game::runtime::{Done, Job, JobCommands, Notice};
use crate::locale::{Catalogue, Phrase, Tag, phrase};

pub(super) fn plugin(app: &mut App) {
    let languages = Languages::in_folder(app.world().resource());
    app.insert_resource(languages).add_observer(list_again).add_observer(read_names);
}

#[derive(Resource)]
pub(crate) struct Languages {
    /// Each language's path. English needs no file.
    files: BTreeMap<Tag, String>,
    /// What each language calls itself, once [`NameLanguages`] has asked.
    pub names: BTreeMap<Tag, String>,
    naming: Option<Job>,
}

/// Asks for [`Languages::names`] to be filled in. That waits until it is wanted, since it takes files and
/// fonts that nothing else needs.
#[derive(Event)]
pub(crate) struct NameLanguages;

struct Names {
    /// In the language itself, and in English.
    names: Vec<(Tag, [String; 2])>,
    font: Option<Font>,
}

impl Languages {
    /// Lists the languages that have a file in the `locales` of `folder`, and English. Their names are not
    /// read yet.
    pub fn in_folder(folder: &Folder) -> Self {
        let mut files = BTreeMap::from([(Tag::english(), "locales/en.ftl".to_owned())]);
        files.extend(fluent_files(folder).filter_map(|(tag, path)| Some((tag?, path))));
        Self { files, names: default(), naming: None }
    }

    pub fn tags(&self) -> Vec<Tag> {
        self.files.keys().copied().collect()
    }

    /// The language on offer that comes nearest to `wanted`, or else a message that lists them all.
    pub fn find(&self, wanted: Tag) -> Result<Tag, Phrase> {
        Tag::nearest([wanted], &self.tags()).ok_or_else(|| {
            let known: Vec<_> = self.files.keys().map(Tag::to_string).collect();
            phrase!("language-unknown", name = wanted.to_string(), known = known.join(", "))
        })
    }

    /// The language that comes nearest to the system's, or else English.
    pub(super) fn of_the_system(&self) -> Tag {
        let wanted = sys_locale::get_locales().filter_map(|tag| tag.parse().ok());
        Tag::nearest(wanted, &self.tags()).unwrap_or(Tag::english())
    }

    pub(super) fn path(&self, tag: Tag) -> String {
        self.files.get(&tag).cloned().unwrap_or_default()
    }
}

/// Each Fluent file's path, with its language if its name is a tag.
fn fluent_files(folder: &Folder) -> impl Iterator<Item = (Option<Tag>, String)> + use<> {
    let files = folder.list("locales").into_iter().filter(|file| looks_like_fluent(file));
    files.map(|file| (tag_of(&file), format!("locales/{file}")))
}

/// This lets in a misnamed file such as `fr.ftl.txt`, so that it gets a note, but not an editor's backup.
fn looks_like_fluent(file: &str) -> bool {
    file.to_lowercase().contains(".ftl") && !file.ends_with('~')
}

/// The language of a file that is named for one, such as `pt-BR.ftl`, or `None` for any other name.
fn tag_of(file: &str) -> Option<Tag> {
    let name = file.to_lowercase();
    let (stem, extension) = name.split_once('.')?;
    // `french` is a well-formed tag too, but a real language's code has at most three letters.
    let is_code = stem.split(['-', '_']).next().is_some_and(|language| language.len() <= 3);
    if is_code && extension == "ftl" { stem.parse().ok() } else { None }
}

/// One language's messages, as text.
#[derive(Clone, PartialEq)]
pub(super) struct Translation {
    pub tag: Tag,
    /// The built-in file, and then the one on disk.
    pub sources: Vec<String>,
    pub problem: Option<Phrase>,
}

impl Translation {
    /// Reads a language's Fluent file at `path`: first the copy in the binary, and then the one on disk, if
    /// it differs. It does not fail: what is wrong with the file goes in `problem`.
    pub async fn read(tag: Tag, path: String, folder: Folder) -> Self {
        // This is `Ok(None)` if there is no such file on disk.
        let on_disk =
            folder.disk.read(&path).await.and_then(|bytes| bytes.as_deref().map(decode).transpose());
        let mut sources = Vec::new();
        if let Some(Ok(text)) = built_in(&path).map(decode) {
            sources.push(text);
        }
        if let Ok(Some(text)) = &on_disk {
            sources.push(text.clone());
        }
        sources.dedup();
        let translation = Self { tag, sources, problem: None };
        // Either the file could not be read as text, or its Fluent has a mistake in it.
        let cause = on_disk.err().or_else(|| translation.fault(&path));
        Self { problem: cause.map(|cause| broken(&path, cause)), ..translation }
    }

    /// Checks a translation's Fluent file, and returns what is wrong with it, if anything: a syntax error, or
    /// else the first message that cannot be shown.
    ///
    /// `sources` holds the built-in text of the file at `path` and then the text on disk. Only the last is
    /// checked.
    fn fault(&self, path: &str) -> Option<Phrase> {
        let text = self.sources.last()?;
        if let Some(error) = syntax_error(text) {
            return Some(error);
        }
        // Tests check the messages of the built-in files, so only an edited one is checked here.
        if built_in(path) == Some(text.as_bytes()) {
            return None;
        }
        Some(phrase!("translation-unusable", message = self.catalogue().first_unusable()?))
    }

    pub fn catalogue(&self) -> Catalogue {
        Catalogue::translated(self.tag, self.sources.iter().map(String::as_str))
    }

    /// What the language is called in itself, and in English.
    pub fn names(&self) -> [String; 2] {
        let catalogue = self.catalogue();
        ["language-name", "language-name-in-english"]
            .map(|id| catalogue.own(id).unwrap_or(self.tag.to_string()))
    }

    /// All the text that a player may see.
    pub fn text(&self) -> String {
        self.sources.iter().flat_map(|source| source.lines()).filter(|line| !line.starts_with('#')).collect()
    }
}

/// A file's text, with every line ending made a line feed. To Fluent a lone CR ends no line, so a whole
/// file could pass for its first comment.
fn decode(bytes: &[u8]) -> Result<String, Phrase> {
    Ok(decode_words(bytes)?.replace("\r\n", "\n").replace('\r', "\n"))
}

/// A message that names the first line of `text` that is not Fluent, if there is one.
fn syntax_error(text: &str) -> Option<Phrase> {
    let (_, errors) = fluent_bundle::FluentResource::try_new(text.to_owned()).err()?;
    let before = text.get(..errors.first()?.pos.start).unwrap_or_default();
    Some(phrase!("file-line", line = before.split('\n').count(), cause = phrase!("translation-broken")))
}

/// Lists the languages again after the assets folder has changed. If their display names had been read, those
/// are read again too.
fn list_again(
    _: On<AssetsEdited>,
    folder: Res<Folder>,
    mut languages: ResMut<Languages>,
    mut commands: Commands,
) {
    languages.files = Languages::in_folder(&folder).files;
    if !languages.names.is_empty() {
        commands.trigger(NameLanguages);
    }
}

/// Starts a background job that finds what each language calls itself. It also shows a notice for any
/// translation file whose name is not a language tag.
fn read_names(
    _: On<NameLanguages>,
    folder: Res<Folder>,
    mut languages: ResMut<Languages>,
    mut commands: Commands,
    mut shown_notices: Local<Remarks>,
) {
    let misnamed = fluent_files(&folder).filter(|(tag, _)| tag.is_none());
    let notes = misnamed.map(|(_, file)| Notice::Lasting(phrase!("language-misnamed", file = file)));
    // This also takes down the notices from the last run that no longer apply.
    shown_notices.replace(notes.collect(), &mut commands);
    let files = languages.files.clone();
    let folder = folder.clone();
    // When the job ends, `adopt_names` is given the names.
    languages.naming = Some(commands.job(|_| fetch_names(files, folder)).observe(adopt_names));
}

/// Finds each language's name in itself and in English, given the path of its file. It uses the web build's
/// index if there is one, and otherwise reads the file. On the web it also downloads a font for these names.
async fn fetch_names(files: BTreeMap<Tag, String>, folder: Folder) -> Result<Names, Phrase> {
    let mut names = Vec::new();
    for (tag, path) in files {
        let both = match platform::indexed_language_names(tag) {
            Some(both) => both,
            None => Translation::read(tag, path, folder.clone()).await.names(),
        };
        names.push((tag, both));
    }
    Ok(Names { names, font: fonts::download("names").await })
}

/// Stores the name to show for each language, once a background job has read them. That is the language's own
/// name, such as "Deutsch", if some font can draw it, and otherwise its English name.
fn adopt_names(
    mut done: On<Done<Names>>,
    mut languages: ResMut<Languages>,
    mut fonts: ResMut<Fonts>,
    mut font_files: ResMut<Assets<Font>>,
    mut system: ResMut<FontCx>,
) {
    let Ok(Names { names, font }) = done.event_mut().result() else { return };
    // The job may have downloaded a font for these names. `fonts.names` lists the fonts that are kept for
    // drawing them, and needs this one only once.
    if let Some(font) = font {
        let typeface = fonts.add(font, None, &mut font_files);
        let is_first_time = languages.names.is_empty();
        if is_first_time {
            fonts.names.push(typeface);
        }
    }
    languages.names.clear();
    for (tag, [own, english]) in names {
        // If no font in use can draw the language's own name, look for one on the system.
        if !fonts.can_draw(&own)
            && let Some(installed) = fonts.add_installed(tag, &own, &mut system)
        {
            fonts.names.push(installed);
        }
        let readable = if fonts.can_draw(&own) { own } else { english };
        languages.names.insert(tag, readable);
    }
}
