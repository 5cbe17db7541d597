//! The Latin and Chinese fonts.

use bevy::prelude::*;
use bevy::text::FontCx;

use super::platform;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fonts>();
}

#[derive(Resource)]
pub(crate) struct Fonts {
    pub latin: Handle<Font>,
    /// Regular and bold, if any font has the characters of our translation.
    chinese: Option<[FontSource; 2]>,
}

impl FromWorld for Fonts {
    fn from_world(world: &mut World) -> Self {
        world.resource_scope(|world, mut system: Mut<FontCx>| {
            let mut fonts = world.resource_mut::<Assets<Font>>();
            let latin = fonts.add(Font::from_bytes(platform::latin_font()));
            Self { latin, chinese: platform::chinese_fonts(&mut system, &mut fonts) }
        })
    }
}

impl Fonts {
    pub fn has_chinese(&self) -> bool {
        self.chinese.is_some()
    }

    /// One font for the whole of `text`, since falling back glyph by glyph loses punctuation.
    pub fn for_text(&self, text: &str, bold: bool) -> FontSource {
        match &self.chinese {
            Some(weights) if text.chars().any(Self::is_chinese) => weights[usize::from(bold)].clone(),
            _ => self.latin.clone().into(),
        }
    }

    /// Every character in the built-in translations and lessons.
    pub fn characters() -> impl Iterator<Item = char> {
        super::source::built_in_texts().flat_map(str::chars).filter(|&character| character != '\n')
    }

    pub fn is_chinese(character: char) -> bool {
        character >= '\u{2e80}' && character != char::REPLACEMENT_CHARACTER
    }
}
