//! Which font draws a text: the theme's, or Inter with others behind it for the characters that it lacks.

use bevy::prelude::*;
use bevy::text::{FontCx, FontWeight, detect_text_needs_rerender, load_font_assets_into_font_collection};
use fontique::GenericFamily;

use super::platform;
use crate::locale::{Phrase, Tag, phrase};

/// Bevy takes one family for a text, but a generic one can stand for a list. These are regular and bold.
const LISTS: [(FontSource, GenericFamily); 2] = [
    (FontSource::SansSerif, GenericFamily::SansSerif),
    (FontSource::UiSansSerif, GenericFamily::UiSansSerif),
];

pub(super) fn plugin(app: &mut App) {
    let list = list_fallbacks.after(load_font_assets_into_font_collection).before(detect_text_needs_rerender);
    app.init_resource::<Fonts>().add_systems(PostUpdate, list.run_if(resource_changed::<Fonts>));
}

fn list_fallbacks(fonts: Res<Fonts>, files: Res<Assets<Font>>, mut system: ResMut<FontCx>) {
    for (weight, (_, generic)) in LISTS.into_iter().enumerate() {
        let family = |typeface: &Typeface| match &typeface.weights[weight] {
            FontSource::Handle(handle) => system.collection.family_id(&files.get(handle)?.alias),
            FontSource::Family(name) => system.collection.family_id(name),
            _ => None,
        };
        let families: Vec<_> = fonts.fallbacks().filter_map(family).collect();
        system.collection.set_generic_families(generic, families.into_iter());
    }
}

/// A font, with its file at hand to tell which characters it has.
#[derive(Clone)]
pub(crate) struct Typeface {
    /// Regular and bold.
    pub(super) weights: [FontSource; 2],
    pub(super) file: Font,
    /// Which of the fonts in the file it is.
    pub(super) index: u32,
}

impl Typeface {
    pub(super) fn has(&self, text: &str) -> bool {
        self.lacks(text).next().is_none()
    }

    fn lacks(&self, text: &str) -> impl Iterator<Item = char> {
        let font = swash::FontRef::from_index(self.file.data.as_ref(), self.index as usize);
        let glyphs = font.map(|font| font.charmap());
        text.chars().filter(move |&c| !c.is_whitespace() && glyphs.is_none_or(|glyphs| glyphs.map(c) == 0))
    }

    /// The letters of `text` that need another font. A missing symbol is no reason to look for one.
    pub(super) fn missing_letters(&self, text: &str) -> String {
        self.lacks(text).filter(|c| c.is_alphabetic()).collect()
    }
}

/// Checks that `bytes` are a font.
pub(super) fn parse(bytes: Vec<u8>) -> Result<Font, Phrase> {
    match swash::FontRef::from_index(&bytes, 0).map(|font| font.metrics(&[])) {
        Some(metrics) if metrics.units_per_em > 0 && metrics.glyph_count > 0 => Ok(Font::from_bytes(bytes)),
        _ => Err(phrase!("font-broken")),
    }
}

#[derive(Resource)]
pub(crate) struct Fonts {
    pub latin: Handle<Font>,
    pub(super) inter: Typeface,
    pub(super) theme: Option<Typeface>,
    pub(super) language: Option<Typeface>,
    /// For the names of the other languages.
    pub(super) names: Vec<Typeface>,
    /// Every font so far. None is let go, since Bevy would rebuild them all and keep the old atlases.
    used: Vec<Typeface>,
}

impl FromWorld for Fonts {
    fn from_world(world: &mut World) -> Self {
        let file = Font::from_bytes(platform::latin_font());
        let latin = world.add_asset(file.clone());
        let inter = Typeface { weights: [latin.clone().into(), latin.clone().into()], file, index: 0 };
        Self { latin, inter, theme: None, language: None, names: Vec::new(), used: Vec::new() }
    }
}

impl Fonts {
    pub fn for_text(&self, text: &str, bold: bool) -> TextFont {
        let whole = self.theme.iter().chain([&self.inter]).find(|typeface| typeface.has(text));
        let font = whole.map_or(LISTS.map(|(source, _)| source), |typeface| typeface.weights.clone());
        // In a family of fixed weights, anything over 500 picks the bold.
        let weight = FontWeight(if bold { 660 } else { 500 });
        TextFont { font: font[usize::from(bold)].clone(), weight, ..default() }
    }

    fn fallbacks(&self) -> impl Iterator<Item = &Typeface> {
        [&self.inter].into_iter().chain(&self.language).chain(&self.names)
    }

    /// Whether each character of `text` is in some font.
    pub fn can_draw(&self, text: &str) -> bool {
        text.split("").all(|character| self.fallbacks().any(|typeface| typeface.has(character)))
    }

    pub(super) fn add(&mut self, regular: Font, bold: Option<Font>, assets: &mut Assets<Font>) -> Typeface {
        let is_same = |used: &&Typeface| used.file.data.as_ref() == regular.data.as_ref();
        self.used.iter().find(is_same).cloned().unwrap_or_else(|| {
            let handle = assets.add(regular.clone());
            let bold = bold.map_or(handle.clone(), |bold| assets.add(bold));
            let typeface = Typeface { weights: [handle.into(), bold.into()], file: regular, index: 0 };
            self.used.push(typeface.clone());
            typeface
        })
    }

    /// A font of the system's that has all the `letters` of a language.
    pub(super) fn add_installed(&mut self, tag: Tag, letters: &str, system: &mut FontCx) -> Option<Typeface> {
        let typeface = platform::installed_font(system, tag, letters, &self.used)?;
        if self.used.iter().all(|used| used.weights != typeface.weights) {
            self.used.push(typeface.clone());
        }
        Some(typeface)
    }
}

pub(super) async fn download(name: &str) -> Option<Font> {
    parse(platform::download_font(name).await?).ok()
}
