//! Animated sprites: their frames, and which frame a tile shows at each moment.

mod decode;
mod playback;
#[cfg(test)]
pub(crate) mod samples;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

pub(super) use decode::{SpriteFile, animate_sprites, strip_length};
pub(super) use playback::{Playback, parse_table, write_tables};

use crate::game::assets::Picture;

/// One picture of an animation, and how long it is shown.
#[derive(Clone, Debug, PartialEq)]
struct Frame {
    /// Squares and hexagons share it.
    picture: Arc<Picture>,
    duration: Duration,
}

/// The frames of one sprite, each of which lasts some time.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Animation {
    frames: Vec<Frame>,
    /// If not, it plays once and stays on its last frame.
    repeats: bool,
}

/// The time at which an animation is looked at.
#[derive(Clone, Copy)]
pub(crate) struct Moment {
    /// The game's clock. Animations that repeat follow it, so they all keep in step.
    pub now: Duration,
    /// How long the tile has had its present face. Animations that play once follow this.
    pub age: Duration,
}

impl Animation {
    /// The time that all the frames take.
    fn length(&self) -> Duration {
        self.frames.iter().map(|frame| frame.duration).sum()
    }

    /// The index of the frame to show where nothing moves: the first of a loop, or else the one that the
    /// animation ends on.
    fn still_frame(&self) -> usize {
        if self.repeats { 0 } else { self.frames.len() - 1 }
    }

    /// The index of the frame to show at `moment`, and the time until the next frame if there is one.
    fn frame_at(&self, moment: Moment) -> (usize, Option<Duration>) {
        let elapsed = if self.repeats {
            Duration::from_nanos_u128(moment.now.as_nanos() % self.length().as_nanos())
        } else {
            moment.age
        };
        let last = self.frames.len() - 1;
        let mut end = Duration::ZERO;
        for (index, frame) in self.frames.iter().enumerate() {
            end += frame.duration;
            if elapsed < end && (self.repeats || index < last) {
                return (index, Some(end - elapsed));
            }
        }
        (last, None)
    }
}

/// One frame of a whole tile. A tile is a sprite over a ground, such as a flag over a hidden tile, and
/// either may be animated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TileFrame {
    /// A [`Face::index`](crate::rules::Face::index).
    pub face: usize,
    sprite_frame: usize,
    ground_frame: usize,
}

impl TileFrame {
    /// The same frame of the tile's ground alone, or of the tile itself if it has no ground.
    pub fn ground(self) -> Self {
        match super::ground(self.face) {
            Some(ground) => Self { face: ground.index(), sprite_frame: self.ground_frame, ground_frame: 0 },
            None => self,
        }
    }
}

/// A theme's animations. Each `face` here is a [`Face::index`](crate::rules::Face::index).
#[derive(Default)]
pub(crate) struct Animations {
    /// By face.
    animated: BTreeMap<usize, Animation>,
    /// Every sprite as a still picture with no ground under it, by face.
    stills: BTreeMap<usize, Picture>,
}

impl Animations {
    pub(super) fn new(animated: BTreeMap<usize, Animation>, stills: BTreeMap<usize, Picture>) -> Self {
        Self { animated, stills }
    }

    pub fn is_empty(&self) -> bool {
        self.animated.is_empty()
    }

    /// The animations of the sprite `face`, and of the ground under it.
    fn layers(&self, face: usize) -> [Option<&Animation>; 2] {
        let ground = super::ground(face).and_then(|ground| self.animated.get(&ground.index()));
        [self.animated.get(&face), ground]
    }

    /// How long after it appears the tile `face` is still playing an animation that does not repeat. It is
    /// zero if the tile has none.
    pub fn one_shot_length(&self, face: usize) -> Duration {
        let one_shots = self.layers(face).into_iter().flatten().filter(|animation| !animation.repeats);
        one_shots.map(Animation::length).max().unwrap_or_default()
    }

    /// The frame of the tile `face` to show where nothing moves.
    pub fn still_frame(&self, face: usize) -> TileFrame {
        let [sprite_frame, ground_frame] =
            self.layers(face).map(|layer| layer.map_or(0, Animation::still_frame));
        TileFrame { face, sprite_frame, ground_frame }
    }

    /// The frame of the tile `face` to show at `moment`, and the time until the next frame if there is one.
    pub fn frame_at(&self, face: usize, moment: Moment) -> (TileFrame, Option<Duration>) {
        let [(sprite_frame, sprite_wait), (ground_frame, ground_wait)] =
            self.layers(face).map(|layer| layer.map_or((0, None), |animation| animation.frame_at(moment)));
        let wait = [sprite_wait, ground_wait].into_iter().flatten().min();
        (TileFrame { face, sprite_frame, ground_frame }, wait)
    }

    /// The whole tile in this `frame`: its sprite laid over its ground.
    pub(super) fn whole_tile(&self, frame: TileFrame) -> Picture {
        let sprite = self.sprite(frame.face, frame.sprite_frame);
        match super::ground(frame.face) {
            Some(ground) => sprite.on(self.sprite(ground.index(), frame.ground_frame)),
            None => sprite.clone(),
        }
    }

    /// The sprite of `frame`, with no ground under it.
    pub(super) fn sprite_of(&self, frame: TileFrame) -> &Picture {
        self.sprite(frame.face, frame.sprite_frame)
    }

    fn sprite(&self, face: usize, frame: usize) -> &Picture {
        match self.animated.get(&face) {
            Some(animation) => &animation.frames[frame].picture,
            None => &self.stills[&face],
        }
    }
}
