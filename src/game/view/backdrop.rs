//! The theme's background picture.

use bevy::image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::on_screen;
use crate::game::assets::{Fit, Ink, Theme};
use crate::game::runtime::Phase;
use crate::game::ui::{Canvas, Panel, WindowLayout, block};

/// How much of the background's colour lies under the panels, where the picture would hide their text.
/// Chosen by eye.
const VEIL: f32 = 0.94;

pub(super) fn plugin(app: &mut App) {
    let is_outdated = resource_changed::<Theme>.or_eager(resource_changed::<WindowLayout>);
    app.add_systems(Startup, spawn)
        .add_systems(Update, (place.run_if(is_outdated), veil_panels).in_set(Phase::Offer));
}

#[derive(Component)]
pub(crate) struct Backdrop;

fn spawn(mut commands: Commands) {
    let behind_the_board = Transform::from_translation(on_screen(Vec2::ZERO, -1.0));
    commands.spawn((Backdrop, Sprite::default(), Anchor::TOP_LEFT, behind_the_board, Visibility::Hidden));
}

/// Sets up the sprite for the theme's background picture, which is either scaled and cropped to fill the
/// window or repeated across it. The sprite is hidden if the theme has no picture.
fn place(
    theme: Res<Theme>,
    layout: Res<WindowLayout>,
    backdrop: Single<(&mut Sprite, &mut Visibility), With<Backdrop>>,
    mut images: ResMut<Assets<Image>>,
) {
    let (mut sprite, mut visibility) = backdrop.into_inner();
    let Some(picture) = &theme.background else {
        *sprite = Sprite::default();
        *visibility = Visibility::Hidden;
        return;
    };
    let window = layout.size * layout.scale;
    let size = picture.size.as_vec2();
    let (shown, sampler) = match theme.background_fit {
        Fit::Cover => {
            let magnification = (window / size).max_element();
            let shown = Rect::from_center_size(size / 2.0, window / magnification);
            (shown, ImageSamplerDescriptor::linear())
        }
        // The sampler repeats it. Bevy's own tiling would make a quad of each copy, however small.
        Fit::Tile => {
            let mut sampler = ImageSamplerDescriptor::nearest();
            sampler.set_address_mode(ImageAddressMode::Repeat);
            (Rect::from_corners(Vec2::ZERO, window / layout.scale.round().max(1.0)), sampler)
        }
    };
    if theme.is_changed() {
        sprite.image = images.add(Image { sampler: ImageSampler::Descriptor(sampler), ..picture.to_image() });
    }
    sprite.rect = Some(shown);
    sprite.custom_size = Some(window);
    *visibility = Visibility::Visible;
}

/// If the theme's background picture would make text hard to read, lays a nearly opaque patch of the
/// background's colour behind the header and the dock (the panel of text and buttons).
fn veil_panels(theme: Res<Theme>, layout: Res<WindowLayout>, mut canvas: ResMut<Canvas>) {
    if theme.background_hides_text {
        let veil = block().tint(theme.palette.get(Ink::Background).with_alpha(VEIL));
        for area in veiled_areas(&layout) {
            canvas.add(Panel::Ground, veil.clone().at(area));
        }
    }
}

/// The rectangles to veil. They leave no thin line of the picture between the panels, or between a panel and
/// the window's edge, as panels that are sized to the board would.
fn veiled_areas(layout: &WindowLayout) -> Vec<Rect> {
    let panels = if layout.has_side_panels() {
        vec![layout.header.union(layout.dock)]
    } else {
        vec![layout.header, layout.dock]
    };
    panels.into_iter().map(|panel| stretched_to_near_edges(panel, layout.size)).collect()
}

/// `area`, with each side that is within a margin of the `window`'s edge moved out to that edge.
fn stretched_to_near_edges(area: Rect, window: Vec2) -> Rect {
    let margin = Vec2::splat(WindowLayout::MARGIN);
    Rect {
        min: Vec2::select(area.min.cmple(margin), Vec2::ZERO, area.min),
        max: Vec2::select(area.max.cmpge(window - margin), window, area.max),
    }
}
