//! The language in use.

use std::time::Duration;

use bevy::prelude::*;
use bevy::text::FontCx;

use super::languages::Translation;
use super::remarks::Remarks;
use super::{AssetsEdited, Folder, Fonts, Languages, fonts, platform};
use crate::game::runtime::{Alarm, Done, Job, JobCommands, Notice, Phase, Prefs, WallClock};
use crate::locale::{Catalogue, Tag, phrase};

/// A download that failed is tried again after this long, and after twice as long each further time.
const FIRST_RETRY: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Words::english())
        .init_resource::<Chosen>()
        .add_observer(|_: On<AssetsEdited>, mut chosen: ResMut<Chosen>| chosen.edited = true)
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
    failed_downloads: u32,
    retry_at: Option<Duration>,
    remarks: Remarks,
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
    clock: Res<WallClock>,
    mut alarm: ResMut<Alarm>,
    mut chosen: ResMut<Chosen>,
    mut commands: Commands,
) {
    let switched = chosen.loading.is_none() || chosen.setting != prefs.language;
    // Choosing the same language again changes the settings, and so tries at once.
    let is_due = chosen.retry_at.take_if(|at| prefs.is_changed() || alarm.has_passed(*at, &clock)).is_some();
    if !switched && !chosen.edited && !is_due {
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
    chosen.loading = Some(
        commands
            .job(move |_| async move {
                let translation = Translation::read(tag, path, folder).await;
                if inter.missing_letters(&translation.text()).is_empty() {
                    return Ok(Loaded(translation, [None, None]));
                }
                let regular = fonts::download(&tag.to_string()).await;
                Ok(Loaded(translation, [regular, fonts::download(&format!("{tag}-bold")).await]))
            })
            .observe(adopt),
    );
}

fn adopt(
    mut done: On<Done<Loaded>>,
    mut chosen: ResMut<Chosen>,
    mut fonts: ResMut<Fonts>,
    mut font_files: ResMut<Assets<Font>>,
    mut system: ResMut<FontCx>,
    mut words: ResMut<Words>,
    mut window: Single<&mut Window>,
    clock: Res<WallClock>,
    mut commands: Commands,
) {
    let Some(Loaded(translation, [regular, bold])) = done.event_mut().take(&mut commands) else {
        return;
    };
    let failures = std::mem::take(&mut chosen.failed_downloads);
    if chosen.adopted.replace(translation.clone()).as_ref() == Some(&translation) && failures == 0 {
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
        let [_, name] = platform::indexed_language_names(language).unwrap_or_else(|| translation.names());
        if cfg!(target_arch = "wasm32") {
            (chosen.failed_downloads, chosen.retry_at) =
                (failures + 1, Some(clock.now + FIRST_RETRY * (1 << failures.min(8))));
            Some(phrase!("language-not-fetched", language = name))
        } else {
            translation.problem.or(Some(phrase!("language-no-font", language = name)))
        }
    };
    chosen.remarks.replace(problem.into_iter().map(Notice::Problem).collect(), &mut commands);
    window.title = words.say(&phrase!("title"));
    crate::game::runtime::platform::set_language(words.language, &window.title);
}
