//! The overview of the theme: its problems, sprites, colours and sounds.
//!
//! A wide window has it in the sidebar. In any other, it is a sheet that a button in the dock opens.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::changes::Changes;
use super::sprites::{PLAYING_SIZE, SpritePictures, ThemeSprite};
use super::{colours, copy, sounds, sprites};
use crate::game::assets::{Folder, Ink, Mark, Theme, own_themes};
use crate::game::board::Current;
use crate::game::features::theme_zip::ExportTheme;
use crate::game::runtime::Phase;
use crate::game::ui::*;
use crate::locale::phrase;
use crate::rules::Face;

screen!(pub(super) OVERVIEW);
slot!(PARTS);

/// At most this many problems and notes are listed, since a sprite pack may hold hundreds of unused files.
const MOST_REMARKS: usize = 30;
/// From this width, in UI pixels, the title shares a line with the buttons. Chosen by eye.
const TITLE_BESIDE_BUTTONS_FROM: f32 = 640.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        offer_parts.run_if(is_in_sidebar.or_else(in_state(OVERVIEW))).in_set(Phase::Offer),
    )
    .add_systems(Update, draw_sidebar.run_if(is_in_sidebar).in_set(Phase::Draw));
    add_sheet(app, OVERVIEW, draw_sheet);
}

/// What decides where the overview goes.
#[derive(SystemParam)]
struct Room<'w> {
    layout: Res<'w, WindowLayout>,
    screen: Res<'w, State<Screen>>,
}

impl Room<'_> {
    /// The sidebar's width, if the overview is there. An open sheet keeps it, even if the window grows.
    fn in_sidebar(&self) -> Option<f32> {
        if *self.screen.get() == OVERVIEW { None } else { Sidebar::width(&self.layout) }
    }

    fn width(&self) -> f32 {
        self.in_sidebar().unwrap_or(Sheet::spread_width(&self.layout))
    }
}

fn is_in_sidebar(room: Room) -> bool {
    room.in_sidebar().is_some()
}

/// Builds the overview, to suit the width of the sheet or the sidebar that will show it.
fn offer_parts(
    changes: Current<&Changes>,
    theme: Res<Theme>,
    folder: Res<Folder>,
    room: Room,
    mut pictures: SpritePictures,
    mut slots: Slots,
) {
    let width = room.width();
    let changed = &changes.latest;
    let mut parts = vec![heading(&theme, &folder, width)];
    parts.extend(remarks(&theme));
    parts.push(sprites::cards(&theme, changed, width, &mut pictures));
    parts.push(colours::cards(&theme, changed, width));
    parts.push(sounds::buttons(changed, width));
    parts.push(sample_hint(&mut pictures));
    for part in parts {
        slots.offer(PARTS, part);
    }
}

/// The theme's name, and the buttons that act on the whole of it.
fn heading(theme: &Theme, folder: &Folder, width: f32) -> Element {
    let mut buttons = Vec::new();
    if !own_themes::is_own(folder, &theme.name) {
        buttons.push(copy::make_my_own_button().primary());
    }
    #[cfg(not(target_arch = "wasm32"))]
    buttons.extend(crate::game::features::settings::folder_buttons(folder, &theme.name));
    buttons.push(labelled_tool(Icon::Share, phrase!("workshop-export"), ExportTheme));

    let name = text(verbatim(theme.title.as_ref().unwrap_or(&theme.name)), TextStyle::Prose);
    let name = row(8.0, [icon(Icon::Brush).ink(Ink::Accent), name.grow()]);
    if width >= TITLE_BESIDE_BUTTONS_FROM {
        row(6.0, [name.grow()]).with_children(buttons.into_iter().map(Element::rigid))
    } else {
        column(8.0, [name.rigid(), button_row(buttons).rigid()])
    }
}

/// A card that lists the theme's broken files and then its unused ones, or `None` if it has neither.
fn remarks(theme: &Theme) -> Option<Element> {
    let count = theme.remarks().count();
    if count == 0 {
        return None;
    }
    let title = text(phrase!("workshop-problems", count = count), TextStyle::Label).ink(Ink::Bad);
    let listed = theme.remarks().take(MOST_REMARKS);
    let lines = listed.map(|remark| text(remark.clone(), TextStyle::Body).rigid());
    let card = column(5.0, [title.rigid()]).with_children(lines).card().padded(13.0, 9.0);
    Some(card.wash(Ink::Bad).outline(Ink::Bad, 1.5))
}

/// A card like a hint's, so that its marks and its colours of text can be seen without asking for one.
fn sample_hint(pictures: &mut SpritePictures) -> Element {
    let ring = block().grow().outline(Ink::Accent, 2.0).rounded(6.0);
    let tiles = [
        pictures.of(ThemeSprite::Mark(Mark::Safe), PLAYING_SIZE),
        pictures.of(ThemeSprite::Tile(Face::Number(1)), PLAYING_SIZE).with_children([ring]),
        pictures.of(ThemeSprite::Mark(Mark::Mine), PLAYING_SIZE),
    ];
    let lines = [
        text(phrase!("hint"), TextStyle::Label).ink(Ink::Accent),
        text(phrase!("workshop-sample-safe"), TextStyle::Body).ink(Ink::Good),
        text(phrase!("workshop-sample-mine"), TextStyle::Body).ink(Ink::Bad),
    ];
    row(14.0, [row(0.0, tiles).rigid(), row(6.0, lines).wrapping().grow()]).card().padded(13.0, 8.0)
}

fn draw_sidebar(mut slots: Slots, mut sidebar: Sidebar) {
    sidebar.show(slots.take(PARTS));
}

fn draw_sheet(mut slots: Slots, mut sheet: Sheet) {
    sheet.spread();
    let footer = None;
    sheet.show(phrase!("workshop"), slots.take(PARTS), footer);
}
