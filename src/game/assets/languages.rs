//! The languages on offer: one for each file in `locales`.

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy::text::FontCx;

use super::remarks::Remarks;
use super::source::{broken, built_in};
use super::{AssetsEdited, Folder, Fonts, Loading, fonts, platform};
use crate::formats::decode_text;
use crate::game::runtime::{Notice, Phase};
use crate::locale::{Catalogue, Language, Phrase, Tag, phrase};

pub(super) fn plugin(app: &mut App) {
    let languages = Languages::in_folder(app.world().resource());
    app.insert_resource(languages)
        .add_observer(list_again)
        .add_observer(read_names)
        .add_systems(Update, adopt_names.in_set(Phase::React));
}

#[derive(Resource)]
pub(crate) struct Languages {
    /// Each language's path. English needs no file.
    files: BTreeMap<Tag, String>,
    /// What each language calls itself, once [`NameLanguages`] has asked.
    pub names: BTreeMap<Tag, String>,
    naming: Option<Loading<Names>>,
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
        let mut files = BTreeMap::from([(Language::English.into(), "locales/en.ftl".to_owned())]);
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
        Tag::nearest(wanted, &self.tags()).unwrap_or(Language::English.into())
    }

    pub(super) fn read(&self, tag: Tag, folder: &Folder) -> impl Future<Output = Translation> + use<> {
        Translation::read(tag, self.files.get(&tag).cloned().unwrap_or_default(), folder.clone())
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
    async fn read(tag: Tag, path: String, folder: Folder) -> Self {
        let on_disk = folder.disk.read(&path).await;
        let files = built_in(&path).into_iter().chain(on_disk.iter().flatten().map(Vec::as_slice));
        // To Fluent a lone CR ends no line, so the whole file would pass for its first comment.
        let text = |bytes| decode_text(bytes).replace("\r\n", "\n").replace('\r', "\n");
        let mut sources: Vec<_> = files.map(text).collect();
        sources.dedup();
        let cause = on_disk.err().or_else(|| syntax_error(sources.last()?));
        Self { tag, sources, problem: cause.map(|cause| broken(&path, cause)) }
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
    let unread: Vec<_> =
        languages.tags().into_iter().map(|tag| (tag, languages.read(tag, &folder))).collect();
    languages.naming = Some(Loading::at_once(&folder, async move {
        let mut names = Vec::new();
        for (tag, file) in unread {
            names.push(match platform::indexed_language_name(tag) {
                Some(name) => (tag, [name, tag.to_string()]),
                None => (tag, file.await.names()),
            });
        }
        Names { names, font: fonts::download("names").await }
    }));
}

fn adopt_names(
    mut languages: ResMut<Languages>,
    mut fonts: ResMut<Fonts>,
    mut font_files: ResMut<Assets<Font>>,
    mut system: ResMut<FontCx>,
) {
    let Some(Names { names, font }) = languages.naming.as_ref().and_then(Loading::take) else { return };
    let downloaded = font.map(|font| fonts.add(font, None, &mut font_files));
    fonts.names.extend(downloaded.filter(|_| languages.names.is_empty()));
    let readable = |(tag, [own, english]): (Tag, [String; 2])| {
        if fonts.having(&own).is_none() {
            let installed = fonts.add_installed(tag, &own, &mut system);
            fonts.names.extend(installed);
        }
        (tag, if fonts.having(&own).is_some() { own } else { english })
    };
    languages.names = names.into_iter().map(readable).collect();
}
