//! Gives each size of text a glyph atlas that is no larger than it needs.
//!
//! Bevy's own first atlas is a megabyte whatever the size of the text. It fills that a byte at a time, and
//! uploads all of it again for each new glyph, which is much of the time that opening a sheet takes.

use std::hash::BuildHasher;

use bevy::image::DynamicTextureAtlasBuilder;
use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;
use bevy::text::{ComputedTextBlock, FontAtlas, FontAtlasKey, FontAtlasSet, FontHinting, FontSmoothing};
use bevy::ui::UiSystems;
use bevy::ui::widget::text_system;

use crate::game::assets::Picture;

/// An atlas's side, as a multiple of the font size. That holds the glyphs of the English menu and Help. Bevy adds
/// one of its own if more are needed.
const SIDE_IN_EMS: f32 = 12.0;
/// In pixels. An atlas must be larger than its padding, however small the text.
const SMALLEST_SIDE: u32 = 32;
/// Bevy's own size.
const LARGEST_SIDE: u32 = 512;
/// The clear pixels between glyphs, as in Bevy's atlases.
const PADDING: u32 = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, add_first_atlases.after(UiSystems::Layout).before(text_system));
}

/// Makes an atlas for each font and size that has none, just before Bevy would.
fn add_first_atlases(
    texts: Query<(&ComputedTextBlock, &FontHinting), Changed<ComputedTextBlock>>,
    mut atlases: ResMut<FontAtlasSet>,
    mut images: ResMut<Assets<Image>>,
) {
    for (text, &hinting) in &texts {
        for line in text.buffer().lines() {
            for run in line.runs() {
                // This is the key that Bevy's `TextPipeline` will look for.
                let key = FontAtlasKey {
                    id: run.font().data.id() as u32,
                    index: run.font().index,
                    font_size_bits: run.font_size().to_bits(),
                    variations_hash: FixedHasher.hash_one(run.normalized_coords()),
                    hinting,
                    font_smoothing: FontSmoothing::AntiAliased,
                };
                atlases.entry(key).or_insert_with(|| vec![empty_atlas(run.font_size(), &mut images)]);
            }
        }
    }
}

fn empty_atlas(font_size: f32, images: &mut Assets<Image>) -> FontAtlas {
    let side = ((font_size * SIDE_IN_EMS) as u32).clamp(SMALLEST_SIDE, LARGEST_SIDE);
    let size = UVec2::splat(side);
    FontAtlas {
        dynamic_texture_atlas_builder: DynamicTextureAtlasBuilder::new(size, PADDING),
        glyph_to_atlas_index: default(),
        texture_atlas: TextureAtlasLayout::new_empty(size),
        texture: images.add(Picture::clear(side).into_image()),
    }
}
