//! The map of levels. A wide window shows every world, and any other shows one at a time.

mod card;
mod problem;
mod thumbnail;

pub(super) use problem::ShowProblem;

use bevy::prelude::*;

use super::{PlayLevel, next_level, worlds};
use crate::game::assets::{Ink, LevelFiles, RetryLevelFiles};
use crate::game::features::menu;
use crate::game::features::persistence::LevelProgress;
use crate::game::runtime::{Announce, Phase};
use crate::game::ui::*;
use crate::levels::{LEVELS_PER_WORLD, LevelId};
use crate::locale::{Phrase, phrase};
use crate::store::LevelMark;
use card::Cards;

screen!(pub(crate) LEVEL_MAP);

// Sizes are in UI pixels, and were chosen by eye.
/// The gap between two cards or two tabs.
const GAP: f32 = 6.0;
/// A sheet with a body this wide shows every world, each as one row of cards.
const ALL_WORLDS_FROM: f32 = 900.0;
/// The room for a world's name and idea, beside its row.
const HEADING_WIDTH: f32 = 184.0;
/// A single world has six columns of cards in a body this wide, and otherwise four.
const SIX_COLUMNS_FROM: f32 = 600.0;
/// The least width of a world's tab, which has a number and a meter.
const NARROWEST_TAB: f32 = 48.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ChosenPage>()
        .add_plugins(problem::plugin)
        .add_observer(turn_to_page)
        .add_observer(follow_play)
        .add_systems(OnEnter(LEVEL_MAP), retry_downloads)
        .add_systems(Update, read_out_once_loaded.in_set(Phase::Offer));
    menu::add_rows(app, offer_menu_row);
    add_sheet(app, LEVEL_MAP, draw);
}

/// A part of the map.
#[derive(Clone, Copy, Debug, PartialEq)]
enum MapPage {
    World(u8),
    OwnLevels,
}

impl MapPage {
    fn of(id: &LevelId) -> Option<Self> {
        match id {
            LevelId::BuiltIn { world, .. } => Some(Self::World(*world)),
            LevelId::Own(_) => Some(Self::OwnLevels),
            LevelId::Daily(_) | LevelId::Shared(_) => None,
        }
    }

    /// Such as "World 3 · Silence".
    fn title(self) -> Phrase {
        match self {
            Self::World(world) => pair(phrase!("level-map-world", number = world), worlds::name(world)),
            Self::OwnLevels => phrase!("level-map-own"),
        }
    }

    fn idea(self) -> Phrase {
        match self {
            Self::World(world) => worlds::idea(world),
            Self::OwnLevels => phrase!("level-map-own-idea"),
        }
    }
}

/// A page of the map, and the levels on it.
struct PageContents {
    page: MapPage,
    levels: Vec<LevelId>,
}

/// Every page that has a level, in the order of play.
fn pages(files: &LevelFiles) -> Vec<PageContents> {
    let mut pages: Vec<PageContents> = Vec::new();
    for (id, _) in files.iter() {
        let Some(page) = MapPage::of(&id) else { continue };
        match pages.last_mut() {
            Some(last) if last.page == page => last.levels.push(id.clone()),
            _ => pages.push(PageContents { page, levels: vec![id.clone()] }),
        }
    }
    pages
}

#[derive(Event, Clone, Debug, PartialEq)]
struct TurnToPage(MapPage);

/// The page that the player last turned to or played on. Until there is one, the next level's page is shown.
#[derive(Resource, Default)]
struct ChosenPage(Option<MapPage>);

fn turn_to_page(turn: On<TurnToPage>, mut chosen: ResMut<ChosenPage>, mut commands: Commands) {
    chosen.0 = Some(turn.0);
    commands.trigger(Announce(turn.0.idea()));
}

fn follow_play(play: On<PlayLevel>, mut chosen: ResMut<ChosenPage>) {
    chosen.0 = MapPage::of(&play.0).or(chosen.0);
}

fn retry_downloads(mut commands: Commands) {
    commands.trigger(RetryLevelFiles);
}

/// The map may be opened before the levels have arrived.
fn read_out_once_loaded(
    files: Res<LevelFiles>,
    screen: Res<State<Screen>>,
    mut was_loaded: Local<bool>,
    mut commands: Commands,
) {
    if files.is_loaded() && !*was_loaded && *screen.get() == LEVEL_MAP {
        commands.trigger(ReadSheet);
    }
    *was_loaded = files.is_loaded();
}

/// How far the player has come through some levels.
#[derive(Default)]
struct MarkCounts {
    levels: usize,
    /// These include the perfect ones.
    cleared: usize,
    perfect: usize,
}

impl MarkCounts {
    fn of(levels: impl IntoIterator<Item = LevelId>, progress: &LevelProgress) -> Self {
        let mut counts = Self::default();
        for id in levels {
            let mark = progress.result(&id).map(|result| result.mark);
            counts.levels += 1;
            counts.cleared += usize::from(mark.is_some());
            counts.perfect += usize::from(mark == Some(LevelMark::Perfect));
        }
        counts
    }

    /// Such as "14 of 96 cleared", and then "9 perfect" if any level is.
    fn phrases(&self) -> Vec<Phrase> {
        let mut phrases = vec![phrase!("level-map-cleared", done = self.cleared, count = self.levels)];
        if self.perfect > 0 {
            phrases.push(phrase!("level-map-perfect", count = self.perfect));
        }
        phrases
    }

    fn meter(&self) -> Element {
        meter(self.cleared as f32 / self.levels.max(1) as f32)
    }
}

fn offer_menu_row(progress: Res<LevelProgress>, mut slots: Slots) {
    let note = MarkCounts::of(LevelId::all_built_in(), &progress).phrases().into_iter().reduce(pair);
    slots.offer_ranked(menu::PLAY, Rank(15), link(Icon::Trail, phrase!("levels"), note, Show(LEVEL_MAP)));
}

fn draw(
    files: Res<LevelFiles>,
    progress: Res<LevelProgress>,
    chosen: Res<ChosenPage>,
    mut cards: Cards,
    mut sheet: Sheet,
) {
    sheet.spread();
    let pages = pages(&files);
    if pages.is_empty() {
        let why = if files.is_loaded() { phrase!("level-map-empty") } else { phrase!("level-map-loading") };
        sheet.show(phrase!("levels"), [text(why, TextStyle::Body)], None);
        return;
    }

    let next = next_level(&files, &progress);
    let width = sheet.width();
    let mut parts = vec![summary(next.as_ref(), &progress)];
    if width >= ALL_WORLDS_FROM {
        parts.push(every_page(&pages, next.as_ref(), width, &mut cards));
    } else {
        let wanted = chosen.0.or(next.as_ref().and_then(MapPage::of));
        let shown = pages.iter().find(|contents| Some(contents.page) == wanted).unwrap_or(&pages[0]);
        let columns = if width >= SIX_COLUMNS_FROM { 6 } else { 4 };
        parts.push(tabs(&pages, shown.page, width, &progress));
        parts.push(heading(shown.page, TextStyle::Value));
        parts.push(cards.rows(&shown.levels, next.as_ref(), columns, width));
    }
    sheet.show(phrase!("levels"), [column(12.0, parts)], None);
}

/// How many levels are cleared, and the button for the `next`. It comes first, so it gets the keyboard's focus.
fn summary(next: Option<&LevelId>, progress: &LevelProgress) -> Element {
    let counts = MarkCounts::of(LevelId::all_built_in(), progress);
    let figures = counts.phrases().into_iter().map(|phrase| text(phrase, TextStyle::Caption).rigid());
    let figures = row(0.0, figures).wrapping().style(|node| node.column_gap = px(12));
    let so_far = column(5.0, [figures, counts.meter()]).grow();
    let Some(next) = next else {
        let mut lines = Vec::new();
        // There is also no next level if the files of all the rest are broken.
        if counts.cleared == counts.levels {
            lines.push(text(phrase!("level-map-all-cleared"), TextStyle::Label).ink(Ink::Good));
        }
        lines.push(row(0.0, [so_far]));
        return column(8.0, lines);
    };
    let level = card::label(next);
    let label = match progress.in_progress(next) {
        Some(_) => phrase!("level-map-continue", level = level),
        None => phrase!("level-map-play", level = level),
    };
    let play = labelled_tool(Icon::Play, label, PlayLevel(next.clone())).primary().in_grid();
    // On a phone, the figures have no room to grow beside the button.
    row(14.0, [so_far, play]).keeping_text_size()
}

/// Each page as a row of cards, with its heading at the left.
fn every_page(pages: &[PageContents], next: Option<&LevelId>, width: f32, cards: &mut Cards) -> Element {
    let mut rows = Vec::new();
    for contents in pages {
        let heading =
            heading(contents.page, TextStyle::Label).rigid().style(|node| node.width = px(HEADING_WIDTH));
        let cards = cards.rows(&contents.levels, next, LEVELS_PER_WORLD.into(), width - HEADING_WIDTH - GAP);
        rows.push(row(GAP, [heading, cards.grow()]));
    }
    column(GAP, rows)
}

fn heading(page: MapPage, style: TextStyle) -> Element {
    column(2.0, [text(page.title(), style), text(page.idea(), TextStyle::Caption)])
}

/// A button for each page, in one row if that fits in `width`, and otherwise in two.
fn tabs(pages: &[PageContents], shown: MapPage, width: f32, progress: &LevelProgress) -> Element {
    let fits_one_row = pages.len() as f32 * (NARROWEST_TAB + GAP) <= width + GAP;
    let columns = if fits_one_row { pages.len() } else { pages.len().div_ceil(2) };
    card_rows(columns, GAP, pages.iter().map(|contents| tab(contents, contents.page == shown, progress)))
}

/// A page's number over a meter of its cleared levels.
fn tab(contents: &PageContents, is_shown: bool, progress: &LevelProgress) -> Element {
    let counts = MarkCounts::of(contents.levels.iter().cloned(), progress);
    let symbol = match contents.page {
        MapPage::World(world) => text(verbatim(world), TextStyle::Label),
        MapPage::OwnLevels => icon(Icon::Open),
    };
    let parts = column(4.0, [symbol, counts.meter()]).centred().grow();
    let name = counts.phrases().into_iter().fold(contents.page.title(), pair);
    let tab = button_face([parts]).padded(10.0, 0.0).does(TurnToPage(contents.page), name);
    // The meter is in the accent's colour, so it would be lost on a button that was filled with that.
    let tab = tab.on(is_shown).in_grid();
    if is_shown { tab.wash(Ink::Accent).outline(Ink::Accent, 2.0).ink(Ink::Accent) } else { tab }
}
