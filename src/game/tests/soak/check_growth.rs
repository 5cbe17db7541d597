//! Nothing piles up: not entities, meshes, materials or memory.

use bevy::prelude::*;
use bevy::sprite_render::TilemapChunkMaterial;

use super::Soak;
use super::act::Act;
use super::circumstances::WINDOWS;
use crate::game::Session;
use crate::game::runtime::{Device, Prefs};
use crate::game::tests::driver::BoardApp;
use crate::game::tests::memory::status;
use crate::game::ui::{Screen, Show};
use crate::locale::Tag;
use crate::rules::{Level, Mode};
use crate::store::Settings;

/// A notice may be showing, and Bevy makes an entity for a one-off system.
const MOST_EXTRA_ENTITIES: usize = 12;
/// How much more the process may hold at the end than halfway.
const MOST_GROWTH_KB: u64 = 60_000;

#[derive(Debug)]
pub(super) struct Holdings {
    entities: usize,
    meshes: usize,
    materials: usize,
    resident_kb: Option<u64>,
}

impl Soak {
    /// Brings the game to one fixed state, and counts what it holds there.
    pub(super) fn measure_holdings(&mut self) -> Holdings {
        let settings = Settings { language: Some(Tag::english()), offer_lessons: false, ..default() };
        self.game.insert_resource(Prefs(settings)).insert_resource(Device::default());
        self.game.request([Session::deal(Level::Beginner.spec(Mode::Classic), 0).into()]);
        self.game.world_mut().trigger(Show(Screen::MAIN));
        let (width, height, scale) = WINDOWS[0];
        self.game.set_focus(false).point(Vec2::ZERO).click(MouseButton::Right).resize(width, height, scale);
        self.judge(Act::setup("the usual settings"));
        for _ in 0..10 {
            self.game.wait(1000);
        }
        let world = self.game.world();
        Holdings {
            entities: world.entities().count_spawned() as usize,
            meshes: world.resource::<Assets<Mesh>>().len(),
            materials: world.resource::<Assets<TilemapChunkMaterial>>().len(),
            resident_kb: cfg!(target_os = "linux").then(|| status("VmRSS")),
        }
    }
}

/// The holdings after each round.
#[derive(Default)]
pub(super) struct Growth(Vec<Holdings>);

impl Growth {
    pub fn add(&mut self, holdings: Holdings) {
        self.0.push(holdings);
    }

    pub fn assert_none(&self) {
        let rounds = &self.0;
        // A tip may be showing or not, so one round alone is a poor measure.
        let first = rounds[..2].iter().max_by_key(|round| round.entities).unwrap();
        for round in rounds {
            assert!(round.entities <= first.entities + MOST_EXTRA_ENTITIES, "{first:?} became {round:?}");
            assert_eq!((round.meshes, round.materials), (first.meshes, first.materials));
        }
        match rounds[rounds.len() / 2].resident_kb.zip(rounds[rounds.len() - 1].resident_kb) {
            Some((halfway, last)) => assert!(last <= halfway + MOST_GROWTH_KB, "{halfway} kB became {last}"),
            None => println!("skipped the check of memory, which reads /proc"),
        }
    }
}
