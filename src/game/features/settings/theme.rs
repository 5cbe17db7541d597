//! The themes, each as a small board.

use std::collections::BTreeMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{SECTIONS, SETTINGS, THEME_BUTTONS, own_theme};
use crate::game::assets::{AssetsEdited, Folder, Ink, Preview, Theme, Themes};
use crate::game::runtime::{Device, Done, Job, JobCommands, Phase, Prefs, platform};
use crate::game::ui::*;
use crate::locale::{Phrase, phrase};
use crate::store::{BUILT_IN_THEMES, is_same_name};

/// The side of a sample's tile, in UI pixels. Chosen by eye.
const TILE: f32 = 20.0;
/// A theme's name or author is cut to this many characters. Chosen by eye.
const LONGEST_NAME: usize = 24;
/// A window this wide, in UI pixels, has four cards to a row and not three. Chosen by eye.
const FOUR_COLUMNS_FROM: f32 = 480.0;

/// Sets up the choice of theme in Settings. Each theme is shown by a small sample board, which is kept only
/// while Settings is open.
pub(super) fn plugin(app: &mut App) {
    app.add_observer(choose)
        .init_resource::<Samples>()
        .add_observer(reload_samples)
        .add_systems(OnExit(SETTINGS), drop_samples)
        .add_systems(
            Update,
            (load_samples, offer)
                .chain()
                .run_if(in_state(SETTINGS))
                .in_set(Phase::Offer)
                .after(OfferThemeButtons),
        );
}

/// The systems that fill [`THEME_BUTTONS`]. They must run before the section that holds it is built.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct OfferThemeButtons;

/// `None` follows the system.
#[derive(Event, Clone, Debug, PartialEq)]
struct ChooseTheme(Option<String>);

/// Each theme's small board, while Settings is open.
#[derive(Resource, Default)]
struct Samples {
    /// The tile size that the samples were asked for, in physical pixels, and the job that draws them.
    loading: Option<(u32, Job)>,
    by_name: BTreeMap<String, Sample>,
}

impl Samples {
    /// Whether the theme in the folder `name` has a title that another theme also goes by.
    fn has_ambiguous_title(&self, name: &str) -> bool {
        let Some(title) = self.by_name.get(name).and_then(|sample| sample.title.as_ref()) else {
            return false;
        };
        self.by_name.iter().any(|(other, sample)| {
            let other_title = sample.title.as_ref().unwrap_or(other);
            other != name && is_same_name(&shortened(other_title), &shortened(title))
        })
    }
}

struct Sample {
    title: Option<String>,
    author: Option<String>,
    background: Color,
    tiles: Vec<Handle<Image>>,
}

fn choose(choice: On<ChooseTheme>, mut prefs: ResMut<Prefs>) {
    prefs.theme = choice.0.clone();
}

/// The side of a sample's tile, in whole physical pixels.
fn tile_pixels(layout: &WindowLayout) -> f32 {
    (TILE * layout.scale).floor().max(1.0)
}

/// Starts a background job that draws a small sample board in every theme, for the theme chooser. It does
/// nothing if one has already been started for tiles of this size.
fn load_samples(
    themes: Res<Themes>,
    layout: Res<WindowLayout>,
    mut samples: ResMut<Samples>,
    mut commands: Commands,
) {
    let side = tile_pixels(&layout) as u32;
    if samples.loading.as_ref().is_none_or(|(asked, _)| *asked != side) {
        let themes = themes.clone();
        let job = commands.job(move |_| async move { Ok(Preview::of_each(themes, side).await) });
        samples.loading = Some((side, job.observe(take_samples)));
    }
}

/// Receives the sample boards that the background job drew for each theme, turns their tiles into images, and
/// stores them by the theme's name.
fn take_samples(
    mut done: On<Done<Vec<Preview>>>,
    mut samples: ResMut<Samples>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    for Preview { name, title, author, background, tiles } in
        done.event_mut().take(&mut commands).unwrap_or_default()
    {
        let tiles = tiles.into_iter().map(|tile| images.add(tile.into_image())).collect();
        samples.by_name.insert(name, Sample { title, author, background, tiles });
    }
}

fn reload_samples(_: On<AssetsEdited>, mut samples: ResMut<Samples>) {
    samples.loading = None;
}

fn drop_samples(mut samples: ResMut<Samples>) {
    *samples = default();
}

/// What to call a theme. A built-in one has a translated name, and `None` follows the system.
fn label(name: Option<&str>) -> Phrase {
    match name {
        None => phrase!("follow-system"),
        Some("default") => phrase!("theme-default"),
        Some("dark") => phrase!("theme-dark"),
        Some("high-contrast") => phrase!("theme-high-contrast"),
        Some("classic") => phrase!("theme-classic"),
        Some("teal") => phrase!("theme-teal"),
        Some("pixel") => phrase!("theme-pixel"),
        Some("garden") => phrase!("theme-garden"),
        Some(name) => verbatim(shortened(name)),
    }
}

/// `name`, cut short with an ellipsis if it would not fit on a theme's card.
fn shortened(name: &str) -> String {
    if name.chars().count() <= LONGEST_NAME {
        return name.to_owned();
    }
    name.chars().take(LONGEST_NAME - 1).chain(['…']).collect()
}

/// Builds the left or the right half of a theme's small sample board, on that theme's background, with tiles
/// `side` UI pixels wide. If the `sample` has not loaded yet, it is blank space of the same size.
fn half(sample: Option<&Sample>, is_left: bool, side: f32) -> Element {
    let columns = if is_left { 0..Preview::COLUMNS / 2 } else { Preview::COLUMNS / 2..Preview::COLUMNS };
    let tile = |index: usize| match sample.and_then(|sample| sample.tiles.get(index)) {
        Some(image) => picture(image.clone(), Vec2::splat(side)),
        None => block().size(side, side),
    };
    let rows = (0..Preview::ROWS).map(|y| row(0.0, columns.clone().map(|x| tile(y * Preview::COLUMNS + x))));
    let background = sample.map_or(Color::NONE, |sample| sample.background);
    column(0.0, rows).grow().tint(background).padded(0.0, 5.0).style(|node| {
        node.align_items = if is_left { AlignItems::End } else { AlignItems::Start };
        node.border_radius = if is_left { BorderRadius::left(px(8)) } else { BorderRadius::right(px(8)) };
    })
}

/// Builds the button that chooses the theme `name`: a small sample board over its name and author. `None` is the choice
/// that follows the system, whose board is half light and half dark.
fn card(name: Option<&str>, is_chosen: bool, samples: &Samples, side: f32) -> Element {
    let left = samples.by_name.get(name.unwrap_or("default"));
    let right = samples.by_name.get(name.unwrap_or("dark"));
    let halves = [(left, true), (right, false)].map(|(sample, is_left)| half(sample, is_left, side));
    let board = row(0.0, halves);
    let ink = if is_chosen { Ink::OnAccent } else { Ink::Text };
    let sample = name.and_then(|name| samples.by_name.get(name));
    let mut title = match sample.and_then(|sample| sample.title.as_deref()) {
        Some(title) => verbatim(shortened(title)),
        None => label(name),
    };
    let author = sample.and_then(|sample| sample.author.as_deref());
    let credit = author.map(|author| phrase!("theme-by", author = shortened(author)));
    let mut parts = vec![board, text(title.clone(), TextStyle::Caption).centred().ink(ink)];
    if let Some(folder) = name
        && samples.has_ambiguous_title(folder)
    {
        // It is shown whole, since the names of two copies differ only at the end.
        let folder = verbatim(format!("({folder})"));
        parts.push(text(folder.clone(), TextStyle::Caption).centred().ink(ink));
        title = pair(title, folder);
    }
    if let Some(credit) = &credit {
        parts.push(text(credit.clone(), TextStyle::Caption).centred().ink(ink));
    }
    let face = button_face(parts).padded(3.0, 3.0).style(|node| {
        node.flex_direction = FlexDirection::Column;
        node.align_items = AlignItems::Stretch;
        node.justify_content = JustifyContent::Start;
        node.row_gap = px(3);
    });
    let spoken = match (name, credit) {
        (None, _) => phrase!("named-value", what = phrase!("theme"), value = title),
        (Some(_), Some(credit)) => pair(title, credit),
        (Some(_), None) => title,
    };
    face.does(ChooseTheme(name.map(str::to_owned)), spoken).on(is_chosen)
}

/// The themes to choose from, the one in use, and where they are kept.
#[derive(SystemParam)]
struct InstalledThemes<'w> {
    all: Res<'w, Themes>,
    chosen: Res<'w, Theme>,
    folder: Res<'w, Folder>,
}

/// Adds the theme section to Settings: a card for each theme (built-in ones first), other features' buttons,
/// and the controls for the player's own themes.
fn offer(
    prefs: Res<Prefs>,
    installed: InstalledThemes,
    samples: Res<Samples>,
    device: Res<Device>,
    layout: Res<WindowLayout>,
    mut slots: Slots,
) {
    let mut names: Vec<_> = installed.all.iter().map(String::as_str).collect();
    names.sort_by_key(|name| {
        BUILT_IN_THEMES.iter().position(|own| own == name).unwrap_or(BUILT_IN_THEMES.len())
    });
    let side = tile_pixels(&layout) / layout.scale;
    let cards = [None].into_iter().chain(names.into_iter().map(Some));
    let cards = cards.map(|name| card(name, prefs.theme.as_deref() == name, &samples, side));
    let columns = if layout.size.x < FOUR_COLUMNS_FROM { 3 } else { 4 };

    let mut parts = vec![card_rows(columns, 6.0, cards), button_row(slots.take(THEME_BUTTONS))];
    parts.extend(own_theme::controls(&installed.folder, &installed.chosen.name));
    // A page has no folder to open, so it says what can be dropped.
    if !platform::HAS_OWN_WINDOW && device.has_mouse() {
        parts.push(text(phrase!("theme-drop-hint"), TextStyle::Caption));
    }
    slots.offer_ranked(SECTIONS, Rank(10), section(phrase!("theme"), parts));
}
