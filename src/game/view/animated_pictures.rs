//! The theme's tiles as pictures for a panel, with their animations playing.

use std::time::Duration;

use bevy::ecs::change_detection::Tick;
use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::motion::Motion;
use super::{TileShape, shaped_tiles};
use crate::game::assets::{Moment, Theme, TileFrame};
use crate::game::runtime::{Alarm, WallClock};
use crate::game::ui::*;
use crate::rules::{Face, Tiling};

/// An animation that plays once rests on its last frame for this long, and then starts again. Chosen by eye.
const REST: Duration = Duration::from_secs(1);
/// Once more pictures than this have been made, as during a zoom, they are all dropped. It is room for a few
/// of the longest animations at two sizes.
const MOST_KEPT: usize = 512;

#[derive(SystemParam)]
pub(crate) struct AnimatedPictures<'w, 's> {
    theme: Res<'w, Theme>,
    layout: Res<'w, WindowLayout>,
    clock: Res<'w, WallClock>,
    motion: Motion<'w>,
    alarm: ResMut<'w, Alarm>,
    images: ResMut<'w, Assets<Image>>,
    /// By frame, and by shape in physical pixels.
    made: Local<'s, HashMap<(TileFrame, TileShape), Handle<Image>>>,
    /// When the theme that those were made from last changed.
    made_from: Local<'s, Option<Tick>>,
}

impl AnimatedPictures<'_, '_> {
    /// A UI picture of one tile that shows `face` as it is at this moment, in a square of about `side` UI
    /// pixels. The game wakes for its next frame.
    pub fn tile(&mut self, face: Face, tiling: Tiling, side: f32) -> Element {
        if !self.theme.is_ready() {
            return block();
        }
        let theme_version = Some(self.theme.last_changed());
        if *self.made_from != theme_version || self.made.len() > MOST_KEPT {
            *self.made_from = theme_version;
            self.made.clear();
        }
        // A hexagon is longer from point to point than from side to side.
        let pixels = (side * self.layout.scale).round() as u32;
        let length = TileShape::new(tiling, pixels).size().y;
        let shape = TileShape::new(tiling, pixels * pixels / length);
        let frame = self.current_frame(face.index(), tiling);
        let make = || self.images.add(shaped_tiles::image(&self.theme, frame, shape));
        let image = self.made.entry((frame, shape)).or_insert_with(make).clone();
        picture(image, shape.size().as_vec2() / self.layout.scale)
    }

    /// The frame to show of the tile with the [`Face::index`] `face`. It sets the alarm for the next.
    fn current_frame(&mut self, face: usize, tiling: Tiling) -> TileFrame {
        let animations = self.theme.animations_on(tiling);
        if !self.motion.is_wanted() {
            return animations.still_frame(face);
        }
        let now = self.clock.now;
        let one_shot = animations.one_shot_length(face);
        let cycle = one_shot + REST;
        let age = Duration::from_nanos_u128(now.as_nanos() % cycle.as_nanos());
        if !one_shot.is_zero() {
            self.alarm.within(cycle - age);
        }
        let (frame, wait) = animations.frame_at(face, Moment { now, age });
        if let Some(wait) = wait {
            self.alarm.within(wait);
        }
        frame
    }
}
