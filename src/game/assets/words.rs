//! The language in use.

use bevy::prelude::*;

use super::files::Editable;
use super::{Essentials, Fonts};
use crate::formats::decode_text;
use crate::game::runtime::{Notice, Phase, Prefs};
use crate::locale::{Catalogue, Language, Phrase, phrase};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Words::new(Language::English, None)).add_systems(Update, choose.in_set(Phase::React));
}

/// Puts phrases into the player's language.
#[derive(Resource, Deref)]
pub(crate) struct Words {
    #[deref]
    catalogue: Catalogue,
    language: Language,
}

impl Words {
    /// `edited` is the language's file as it is in the assets folder.
    fn new(language: Language, edited: Option<&str>) -> Self {
        Self { catalogue: Catalogue::new(language, edited), language }
    }

    pub fn language(&self) -> Language {
        self.language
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

/// A language, or `None` to follow the system.
type Choice = Option<Language>;

fn choose(
    prefs: Res<Prefs>,
    fonts: Res<Fonts>,
    essentials: Res<Essentials>,
    translations: Res<Assets<Translation>>,
    mut edits: MessageReader<AssetEvent<Translation>>,
    mut words: ResMut<Words>,
    mut window: Single<&mut Window>,
    mut commands: Commands,
    mut last_choice: Local<Option<Choice>>,
) {
    let switched = last_choice.replace(prefs.language) != Some(prefs.language);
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
    *words = Words::new(language, edited.map(|file| file.0.as_str()));
    window.title = words.say(&phrase!("title"));
    crate::game::runtime::platform::set_language(language, &window.title);
}
