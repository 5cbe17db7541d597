//! The language in use.

use bevy::prelude::*;

use super::files::Editable;
use super::{Essentials, Fonts};
use crate::formats::decode_text;
use crate::game::mailbox::Notice;
use crate::game::{Phase, Prefs};
use crate::locale::{Catalogue, Language, Phrase, phrase};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Words(Catalogue::new(Language::English, None), Language::English))
        .add_systems(Update, choose.in_set(Phase::React));
}

/// Puts phrases into the player's language.
#[derive(Resource, Deref)]
pub(crate) struct Words(#[deref] Catalogue, Language);

impl Words {
    pub fn language(&self) -> Language {
        self.1
    }
}

/// A Fluent file's text.
#[derive(Asset, TypePath)]
pub(super) struct Translation(String);

impl Editable for Translation {
    const EXTENSIONS: &[&str] = &["ftl"];

    fn parse(bytes: &[u8]) -> Result<Self, Phrase> {
        let text = decode_text(bytes).into_owned();
        match fluent_bundle::FluentResource::try_new(text.clone()) {
            Ok(_) => Ok(Self(text)),
            Err((_, errors)) => {
                let before = errors.first().and_then(|error| text.get(..error.pos.start)).unwrap_or_default();
                Err(phrase!(
                    "file-line",
                    line = before.split('\n').count(),
                    cause = phrase!("translation-broken")
                ))
            }
        }
    }
}

fn choose(
    prefs: Res<Prefs>,
    fonts: Res<Fonts>,
    essentials: Res<Essentials>,
    translations: Res<Assets<Translation>>,
    mut edits: MessageReader<AssetEvent<Translation>>,
    mut words: ResMut<Words>,
    mut window: Single<&mut Window>,
    mut commands: Commands,
    mut last: Local<Option<Option<Language>>>,
) {
    let switched = last.replace(prefs.language) != Some(prefs.language);
    if edits.read().count() == 0 && !switched {
        return;
    }
    let mut language = prefs
        .language
        .or_else(|| sys_locale::get_locales().find_map(|tag| tag.parse().ok()))
        .unwrap_or_default();
    if language == Language::Chinese && !fonts.has_chinese() {
        language = Language::English;
        if switched {
            commands.trigger(Notice::Problem(phrase!("no-chinese-font")));
        }
    }
    let edited = essentials.translations.get(language.tag()).and_then(|file| translations.get(file));
    *words = Words(Catalogue::new(language, edited.map(|file| file.0.as_str())), language);
    window.title = words.say(&phrase!("title"));
    crate::game::platform::set_language(language, &window.title);
}
