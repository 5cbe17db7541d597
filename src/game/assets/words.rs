//! The language in use.

use bevy::prelude::*;
use bevy::text::FontCx;

use super::languages::Translation;
use super::remarks::Remarks;
use super::{AssetsEdited, Folder, Fonts, Languages, fonts};
use crate::game::runtime::{Done, Job, JobCommands, Notice, Phase, Prefs};
use crate::locale::{Catalogue, Tag, phrase};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Words::english())
        .init_resource::<Chosen>()
        .add_observer(|_: On<AssetsEdited>, mut chosen: ResMut<Chosen>| chosen.edited = true)
        .add_observer(adopt)
        // Not in a phase, so that the language loads alongside the essentials.
        .add_systems(Update, choose.before(Phase::React));
}

/// Puts phrases into the player's language.
#[derive(Resource, Deref)]
pub(crate) struct Words {
    #[deref]
    catalogue: Catalogue,
    language: Tag,
}

impl Words {
    fn english() -> Self {
        Self { catalogue: Catalogue::english(), language: Tag::english() }
    }

    pub fn language(&self) -> Tag {
        self.language
    }
}

/// The language that should be in use, which may still be loading.
#[derive(Resource, Default)]
pub(super) struct Chosen {
    /// The setting that it was chosen by.
    setting: Option<Tag>,
    edited: bool,
    loading: Option<Job>,
    adopted: Option<Translation>,
}

/// With its regular and bold fonts, where they have to be downloaded.
struct Loaded(Translation, [Option<Font>; 2]);

impl Chosen {
    pub fn is_ready(&self) -> bool {
        self.adopted.is_some()
    }
}

fn choose(
    prefs: Res<Prefs>,
    languages: Res<Languages>,
    fonts: Res<Fonts>,
    folder: Res<Folder>,
    mut chosen: ResMut<Chosen>,
    mut commands: Commands,
) {
    let switched = chosen.loading.is_none() || chosen.setting != prefs.language;
    if !switched && !chosen.edited {
        return;
    }
    let tag = match prefs.language.map(|wanted| languages.find(wanted)) {
        Some(Ok(tag)) => tag,
        Some(Err(unknown)) if switched => {
            commands.trigger(Notice::Problem(unknown));
            languages.of_the_system()
        }
        _ => languages.of_the_system(),
    };
    let (path, folder, inter) = (languages.path(tag), folder.clone(), fonts.inter.clone());
    chosen.setting = prefs.language;
    chosen.edited = false;
    chosen.loading = Some(commands.job(move |_| async move {
        let translation = Translation::read(tag, path, folder).await;
        if inter.missing_letters(&translation.text()).is_empty() {
            return Ok(Loaded(translation, [None, None]));
        }
        let regular = fonts::download(&tag.to_string()).await;
        Ok(Loaded(translation, [regular, fonts::download(&format!("{tag}-bold")).await]))
    }));
}

fn adopt(
    mut done: On<Done<Loaded>>,
    mut chosen: ResMut<Chosen>,
    mut fonts: ResMut<Fonts>,
    mut font_files: ResMut<Assets<Font>>,
    mut system: ResMut<FontCx>,
    mut words: ResMut<Words>,
    mut window: Single<&mut Window>,
    mut remarks: Local<Remarks>,
    mut commands: Commands,
) {
    let Some(Loaded(translation, [regular, bold])) = done.event_mut().take(&mut commands) else {
        return;
    };
    if chosen.adopted.replace(translation.clone()).as_ref() == Some(&translation) {
        return;
    }
    let language = translation.tag;
    let letters = fonts.inter.missing_letters(&translation.text());
    fonts.language = match regular {
        Some(regular) => Some(fonts.add(regular, bold, &mut font_files)),
        None if letters.is_empty() => None,
        None => fonts.add_installed(language, &letters, &mut system),
    };
    let has_text = !translation.sources.is_empty() || language == Tag::english();
    let problem = if has_text && (letters.is_empty() || fonts.language.is_some()) {
        *words = Words { catalogue: translation.catalogue(), language };
        translation.problem
    } else {
        *words = Words::english();
        let [_, name] = translation.names();
        if cfg!(target_arch = "wasm32") {
            Some(phrase!("language-not-fetched", language = name))
        } else {
            translation.problem.or(Some(phrase!("language-no-font", language = name)))
        }
    };
    remarks.replace(problem.into_iter().map(Notice::Problem).collect(), &mut commands);
    window.title = words.say(&phrase!("title"));
    crate::game::runtime::platform::set_language(words.language, &window.title);
}
