//! The language in use.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::fonts::{FontStore, Typeface};
use super::languages::Translation;
use super::remarks::Remarks;
use super::{AssetsEdited, Folder, Fonts, Languages, fonts, platform};
use crate::game::runtime::{Alarm, Done, Job, JobCommands, Notice, Phase, Prefs, WallClock};
use crate::locale::{Catalogue, Phrase, Tag, phrase};

/// A download that failed is tried again after this long, and after twice as long each further time.
const FIRST_RETRY: Duration = Duration::from_secs(5);
/// The wait stops growing after this many doublings, at about twenty minutes.
const MOST_DOUBLINGS: u32 = 8;

/// Sets up loading the player's language. The game's text is in English until that has loaded.
pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Words::english())
        .init_resource::<ChosenLanguage>()
        .add_observer(note_edit)
        // This is in no `Phase` set, so that it also runs while the game's essential files are still loading.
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
pub(super) struct ChosenLanguage {
    /// The setting that it was chosen by.
    setting: Option<Tag>,
    /// An asset has been edited since it was read.
    edited: bool,
    loading: Option<Job>,
    /// The last translation that loaded.
    adopted: Option<Translation>,
    failed_downloads: u32,
    retry_at: Option<Duration>,
    remarks: Remarks,
}

impl ChosenLanguage {
    /// Whether a language has loaded.
    pub fn is_ready(&self) -> bool {
        self.adopted.is_some()
    }
}

/// What the job that loads a language returns.
struct Loaded {
    translation: Translation,
    /// Its fonts, if Inter lacks some of its letters and they could be downloaded.
    regular: Option<Font>,
    bold: Option<Font>,
}

/// All that it takes to find a language and read it.
#[derive(SystemParam)]
struct LanguageFiles<'w> {
    languages: Res<'w, Languages>,
    fonts: Res<'w, Fonts>,
    folder: Res<'w, Folder>,
}

impl LanguageFiles<'_> {
    /// Starts a background job that reads the language `tag`, and switches to it when that is done.
    fn start_loading(&self, tag: Tag, commands: &mut Commands) -> Job {
        let path = self.languages.path(tag);
        let folder = self.folder.clone();
        let inter = self.fonts.inter.clone();
        commands.job(move |_| load(tag, path, folder, inter)).observe(adopt)
    }
}

/// Reads the translation for the language `tag` from `path`. If it has letters that `inter`, the game's own
/// font, lacks, this also tries to download the language's fonts.
async fn load(tag: Tag, path: String, folder: Folder, inter: Typeface) -> Result<Loaded, Phrase> {
    let translation = Translation::read(tag, path, folder).await;
    if inter.missing_letters(&translation.text()).is_empty() {
        return Ok(Loaded { translation, regular: None, bold: None });
    }
    let regular = fonts::download(&tag.to_string()).await;
    let bold = fonts::download(&format!("{tag}-bold")).await;
    Ok(Loaded { translation, regular, bold })
}

fn note_edit(_: On<AssetsEdited>, mut chosen: ResMut<ChosenLanguage>) {
    chosen.edited = true;
}

/// Starts loading the language when the setting changes, a file is edited, or a failed download is due again.
fn choose(
    prefs: Res<Prefs>,
    files: LanguageFiles,
    clock: Res<WallClock>,
    mut alarm: ResMut<Alarm>,
    mut chosen: ResMut<ChosenLanguage>,
    mut commands: Commands,
) {
    let is_new_choice = chosen.loading.is_none() || chosen.setting != prefs.language;
    // A failed download is tried again at `retry_at`, or at once if the settings change, as they do when the
    // player picks the same language again.
    let is_retry_due = chosen.retry_at.is_some_and(|at| prefs.is_changed() || alarm.has_passed(at, &clock));
    if is_retry_due {
        chosen.retry_at = None;
    }
    if !is_new_choice && !chosen.edited && !is_retry_due {
        return;
    }
    // Use the language in the settings. If there is none, or it is unknown, use the system's.
    let tag = match prefs.language.map(|wanted| files.languages.find(wanted)) {
        Some(Ok(tag)) => tag,
        Some(Err(unknown)) if is_new_choice => {
            commands.trigger(Notice::Problem(unknown));
            files.languages.of_the_system()
        }
        _ => files.languages.of_the_system(),
    };
    chosen.setting = prefs.language;
    chosen.edited = false;
    chosen.loading = Some(files.start_loading(tag, &mut commands));
}

/// Switches to the language that has loaded. If its text or its font is missing, uses English and says why.
fn adopt(
    mut done: On<Done<Loaded>>,
    mut chosen: ResMut<ChosenLanguage>,
    mut fonts: FontStore,
    mut words: ResMut<Words>,
    mut window: Single<&mut Window>,
    clock: Res<WallClock>,
    mut commands: Commands,
) {
    let Some(Loaded { translation, regular, bold }) = done.event_mut().take(&mut commands) else {
        return;
    };
    let failures = std::mem::take(&mut chosen.failed_downloads);
    // Stop if this very translation was the last to be loaded, unless this is a retry after a failed
    // download.
    if chosen.adopted.as_ref() == Some(&translation) && failures == 0 {
        return;
    }
    chosen.adopted = Some(translation.clone());

    let language = translation.tag;
    let has_font = fonts.set_language(language, &translation.text(), regular, bold);
    let has_text = !translation.sources.is_empty() || language == Tag::english();
    let problem = if has_text && has_font {
        *words = Words { catalogue: translation.catalogue(), language };
        translation.problem
    } else {
        *words = Words::english();
        let [_, english_name] =
            platform::indexed_language_names(language).unwrap_or_else(|| translation.names());
        // On the web, missing text or a missing font means that a download failed. Try again later, waiting
        // twice as long each time.
        if cfg!(target_arch = "wasm32") {
            chosen.failed_downloads = failures + 1;
            chosen.retry_at = Some(clock.now + FIRST_RETRY * (1 << failures.min(MOST_DOUBLINGS)));
            Some(phrase!("language-not-fetched", language = english_name))
        } else {
            translation.problem.or(Some(phrase!("language-no-font", language = english_name)))
        }
    };
    // Show the problem, if there is one, in place of any earlier notice about the language.
    chosen.remarks.replace(problem.into_iter().map(Notice::Problem).collect(), &mut commands);
    window.title = words.say(&phrase!("title"));
    crate::game::runtime::platform::set_language(words.language, &window.title);
}
