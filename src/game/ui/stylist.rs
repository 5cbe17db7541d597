//! Gives an entity the components for a [`Look`], in the current theme and language.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::text::{FontFeatureTag, FontWeight, LineHeight};

use super::TextStyle;
use super::element::{Content, Look, Paint};
use super::icons::Icons;
use super::pointer::{RestingColour, Solid};
use crate::game::assets::{Fonts, Ink, Theme, Words};
use crate::locale::Phrase;

#[derive(SystemParam)]
pub(super) struct Stylist<'w> {
    theme: Res<'w, Theme>,
    words: Res<'w, Words>,
    fonts: Res<'w, Fonts>,
    icons: Res<'w, Icons>,
}

impl Stylist<'_> {
    pub fn is_ready(&self) -> bool {
        self.theme.is_ready()
    }

    /// Whether the same look would now come out differently.
    pub fn is_changed(&self) -> bool {
        self.theme.is_changed() || self.words.is_changed() || self.icons.is_changed()
    }

    pub fn dress(&self, mut entity: EntityCommands, look: &Look, ink: Ink) {
        let fill = look.fill.map_or(Color::NONE, |paint| self.mix(paint));

        // Where muted text is nearly as bright as any other, the fading frame is what tells.
        let border = look.border.map_or(Color::NONE, |ink| {
            self.colour(ink).with_alpha(if look.is_disabled() { 0.25 } else { 1.0 })
        });
        entity.insert((layout(look), BackgroundColor(fill), BorderColor::all(border)));
        entity.remove::<Solid>().insert_if(Solid, || look.solid);
        if let Some(control) = &look.control {
            entity.insert((control.clone(), RestingColour(fill), Solid));
        }
        match &look.content {
            Content::Nothing => {}
            Content::Icon(icon) => {
                entity.insert(ImageNode::new(self.icons.get(*icon)).with_color(self.colour(ink)));
            }
            Content::Picture(image) => {
                entity.insert(ImageNode::new(image.clone()).with_mode(NodeImageMode::Stretch));
            }
            Content::Text(phrase, style, justify) => {
                entity.insert((self.text(phrase, *style, *justify), TextColor(self.colour(ink))));
            }
        }
    }

    fn colour(&self, ink: Ink) -> Color {
        self.theme.palette.get(ink)
    }

    fn mix(&self, paint: Paint) -> Color {
        match paint {
            Paint::Ink(ink) => self.colour(ink),
            Paint::Wash(ink) => {
                self.colour(Ink::Surface).to_srgba().mix(&self.colour(ink).to_srgba(), 0.12).into()
            }
            Paint::Exactly(colour) => colour,
        }
    }

    fn text(&self, phrase: &Phrase, style: TextStyle, justify: Justify) -> impl Bundle {
        let words = self.words.say(phrase);
        let (size, bold) = style.font();
        let font = TextFont {
            font: self.fonts.for_text(&words, bold),
            font_size: FontSize::Px(size),
            // Bevy blends in linear light, which thins dark text, so both are a little heavy.
            weight: FontWeight(if bold { 680 } else { 520 }),
            // Digits of one width keep the timer from twitching.
            font_features: if style == TextStyle::Figure {
                [FontFeatureTag::TABULAR_FIGURES].into()
            } else {
                default()
            },
            ..default()
        };
        let spacing = LineHeight::Px((size * if bold { 1.2 } else { 1.36 }).round());
        // A message may hold a path or a code, with nowhere to break it.
        let breaks = if bold { LineBreak::WordBoundary } else { LineBreak::WordOrCharacter };
        (Text(words), font, TextLayout::new(justify, breaks), spacing)
    }
}

fn layout(look: &Look) -> Node {
    let mut node = look.node.clone();
    // A border in the fill's own colour leaves a seam at the corners, so it becomes padding.
    if look.border.map(Paint::Ink) == look.fill {
        let border = std::mem::take(&mut node.border);
        let add = |padding: &mut Val, border| *padding = padding.try_add(border).unwrap_or(*padding);
        add(&mut node.padding.left, border.left);
        add(&mut node.padding.right, border.right);
        add(&mut node.padding.top, border.top);
        add(&mut node.padding.bottom, border.bottom);
    }
    node
}
