//! Room in one feature's panel for the rows and buttons of others, which it need not know of.

use std::any::TypeId;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Element;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Offers>().add_systems(First, |mut offers: ResMut<Offers>| offers.made.clear());
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Slot(pub TypeId);

/// Declares a [`Slot`], in the feature that shows it.
macro_rules! slot {
    ($(#[$about:meta])* $visibility:vis $name:ident) => {
        $(#[$about])*
        $visibility const $name: $crate::game::ui::Slot = {
            struct Unique;
            $crate::game::ui::Slot(std::any::TypeId::of::<Unique>())
        };
    };
}
pub(crate) use slot;

#[derive(Resource, Default)]
struct Offers {
    /// This frame's, from `Phase::Offer`.
    made: Vec<(Slot, Turn, Element)>,
    last_turn: Turn,
}

/// A system's place among those that offer, which is the order of the features.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Turn(usize);

struct OwnTurn(Turn);

impl FromWorld for OwnTurn {
    fn from_world(world: &mut World) -> Self {
        let last = &mut world.resource_mut::<Offers>().into_inner().last_turn;
        last.0 += 1;
        Self(*last)
    }
}

#[derive(SystemParam)]
pub(crate) struct Slots<'w, 's> {
    offers: ResMut<'w, Offers>,
    turn: Local<'s, OwnTurn>,
}

impl Slots<'_, '_> {
    pub fn offer(&mut self, slot: Slot, element: Element) {
        self.offers.made.push((slot, self.turn.0, element));
    }

    pub fn offer_first(&mut self, slot: Slot, element: Element) {
        self.offers.made.push((slot, Turn::default(), element));
    }

    pub fn take(&mut self, slot: Slot) -> Vec<Element> {
        let mut offers: Vec<_> =
            self.offers.made.extract_if(.., |(offered_to, ..)| *offered_to == slot).collect();
        offers.sort_by_key(|&(_, turn, _)| turn);
        offers.into_iter().map(|(.., element)| element).collect()
    }
}
