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

/// Fills in [`Languages::names`]. It takes files and fonts that nothing else needs.
#[derive(Event)]
pub(crate) struct NameLanguages;

struct Names {
    /// In the language itself, and in English.
    names: Vec<(Tag, [String; 2])>,
    font: Option<Font>,
}

impl Languages {
    pub fn in_folder(folder: &Folder) -> Self {
        let mut files = BTreeMap::from([(Tag::english(), "locales/en.ftl".to_owned())]);
        files.extend(fluent_files(folder).filter_map(|(tag, path)| Some((tag?, path))));
        Self { files, names: default(), naming: None }
    }

    pub fn tags(&self) -> Vec<Tag> {
        self.files.keys().copied().collect()
    }

    /// The language that comes nearest to `wanted`.
    pub fn find(&self, wanted: Tag) -> Result<Tag, Phrase> {
        Tag::nearest([wanted], &self.tags()).ok_or_else(|| {
            let known: Vec<_> = self.files.keys().map(Tag::to_string).collect();
            phrase!("language-unknown", name = wanted.to_string(), known = known.join(", "))
        })
    }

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
    folder.list("locales").into_iter().filter_map(|file| {
        let name = file.to_lowercase();
        let (stem, extension) =
            name.split_once('.').filter(|_| name.contains(".ftl") && !name.ends_with('~'))?;
        // `french` is a well-formed tag too, but no language has it.
        let is_code = stem.split(['-', '_']).next().is_some_and(|language| language.len() <= 3);
        Some((stem.parse().ok().filter(|_| is_code && extension == "ftl"), format!("locales/{file}")))
    })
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
    pub async fn read(tag: Tag, path: String, folder: Folder) -> Self {
        // To Fluent a lone CR ends no line, so the whole file would pass for its first comment.
        let text = |bytes: &[u8]| Ok(decode_words(bytes)?.replace("\r\n", "\n").replace('\r', "\n"));
        let on_disk = folder.disk.read(&path).await.and_then(|bytes| bytes.as_deref().map(text).transpose());
        let mut sources: Vec<_> = built_in(&path).map(text).into_iter().flatten().collect();
        sources.extend(on_disk.iter().flatten().cloned());
        sources.dedup();
        let read = Self { tag, sources, problem: None };
        let unusable = || Some(phrase!("translation-unusable", message = read.catalogue().first_unusable()?));
        let is_edited =
            built_in(&path).is_none_or(|own| read.sources.last().is_some_and(|last| last.as_bytes() != own));
        let cause = on_disk
            .err()
            .or_else(|| syntax_error(read.sources.last()?))
            .or_else(|| is_edited.then(unusable)?);
        Self { problem: cause.map(|cause| broken(&path, cause)), ..read }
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

fn syntax_error(text: &str) -> Option<Phrase> {
    let (_, errors) = fluent_bundle::FluentResource::try_new(text.to_owned()).err()?;
    let before = text.get(..errors.first()?.pos.start).unwrap_or_default();
    Some(phrase!("file-line", line = before.split('\n').count(), cause = phrase!("translation-broken")))
}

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

fn read_names(
    _: On<NameLanguages>,
    folder: Res<Folder>,
    mut languages: ResMut<Languages>,
    mut commands: Commands,
    mut remarks: Local<Remarks>,
) {
    let misnamed = fluent_files(&folder).filter(|(tag, _)| tag.is_none());
    let notes = misnamed.map(|(_, file)| Notice::Lasting(phrase!("language-misnamed", file = file)));
    remarks.replace(notes.collect(), &mut commands);
    let (files, folder) = (languages.files.clone(), folder.clone());
    languages.naming = Some(
        commands
            .job(|_| async move {
                let mut names = Vec::new();
                for (tag, path) in files {
                    names.push(match platform::indexed_language_names(tag) {
                        Some(names) => (tag, names),
                        None => (tag, Translation::read(tag, path, folder.clone()).await.names()),
                    });
                }
                Ok(Names { names, font: fonts::download("names").await })
            })
            .observe(adopt_names),
    );
}

fn adopt_names(
    mut done: On<Done<Names>>,
    mut languages: ResMut<Languages>,
    mut fonts: ResMut<Fonts>,
    mut font_files: ResMut<Assets<Font>>,
    mut system: ResMut<FontCx>,
) {
    let Ok(Names { names, font }) = done.event_mut().result() else { return };
    let downloaded = font.map(|font| fonts.add(font, None, &mut font_files));
    fonts.names.extend(downloaded.filter(|_| languages.names.is_empty()));
    let readable = |(tag, [own, english]): (Tag, [String; 2])| {
        if !fonts.can_draw(&own) {
            let installed = fonts.add_installed(tag, &own, &mut system);
            fonts.names.extend(installed);
        }
        (tag, if fonts.can_draw(&own) { own } else { english })
    };
    languages.names = names.into_iter().map(readable).collect();
}
