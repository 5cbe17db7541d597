//! Room in one feature's panel for the rows and buttons of other features, which it need not know about.
//!
//! Features offer elements to a [`Slot`] in `Phase::Offer`, and the slot's owner takes them in `Phase::Draw`.
//! Where several features offer to one slot, each gives a [`Rank`], and the ranks set the order.

use std::any::TypeId;
use std::panic::Location;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Element;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Offers>().add_systems(First, clear_offers);
}

/// A place in a panel that other features can fill. Declare one with [`slot!`].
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

/// Where an element goes among the others in its slot: the lowest rank comes first.
/// Ranks go up in tens, which leaves room to put a new row between two others.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank(pub u8);

impl Rank {
    const FIRST: Self = Self(u8::MIN);
    const LAST: Self = Self(u8::MAX);
}

struct Offer {
    slot: Slot,
    rank: Rank,
    /// The source file that made the offer. It breaks a tie between the ranks of two features, which would
    /// otherwise be left to the order in which Bevy happens to run their systems.
    file: &'static str,
    element: Element,
}

/// What has been offered in this frame, and not yet taken.
#[derive(Resource, Default)]
struct Offers(Vec<Offer>);

fn clear_offers(mut offers: ResMut<Offers>) {
    offers.0.clear();
}

#[derive(SystemParam)]
pub(crate) struct Slots<'w> {
    offers: ResMut<'w, Offers>,
}

impl Slots<'_> {
    /// Puts `element` at the end of `slot`, after every element that was given a rank.
    #[track_caller]
    pub fn offer(&mut self, slot: Slot, element: Element) {
        self.offer_ranked(slot, Rank::LAST, element);
    }

    /// Puts `element` at the start of `slot`.
    #[track_caller]
    pub fn offer_first(&mut self, slot: Slot, element: Element) {
        self.offer_ranked(slot, Rank::FIRST, element);
    }

    /// Puts `element` in `slot` at `rank`. Elements that one system offers at the same rank keep their order.
    #[track_caller]
    pub fn offer_ranked(&mut self, slot: Slot, rank: Rank, element: Element) {
        let file = Location::caller().file();
        self.offers.0.push(Offer { slot, rank, file, element });
    }

    /// Whether anything that was offered to `slot` in this frame is yet to be taken.
    pub fn is_offered(&self, slot: Slot) -> bool {
        self.offers.0.iter().any(|offer| offer.slot == slot)
    }

    /// Removes what has been offered to `slot` in this frame, and returns it in order of rank.
    pub fn take(&mut self, slot: Slot) -> Vec<Element> {
        let mut offers: Vec<_> = self.offers.0.extract_if(.., |offer| offer.slot == slot).collect();
        offers.sort_by_key(|offer| (offer.rank, offer.file));
        offers.into_iter().map(|offer| offer.element).collect()
    }
}

#[cfg(test)]
mod tests {
    use bevy::ecs::system::RunSystemOnce;

    use super::super::{TextStyle, text, verbatim};
    use super::*;

    slot!(ROWS);

    fn line(words: &str) -> Element {
        text(verbatim(words), TextStyle::Body)
    }

    #[test]
    fn the_order_of_rows_does_not_depend_on_when_their_systems_are_added() {
        let systems: [fn(Slots); 4] = [
            |mut slots| slots.offer_first(ROWS, line("first")),
            |mut slots| slots.offer_ranked(ROWS, Rank(10), line("ten")),
            |mut slots| {
                slots.offer_ranked(ROWS, Rank(20), line("twenty"));
                slots.offer_ranked(ROWS, Rank(20), line("another twenty"));
            },
            |mut slots| slots.offer(ROWS, line("last")),
        ];
        for order in [[0, 1, 2, 3], [3, 2, 1, 0], [2, 0, 3, 1], [1, 3, 0, 2]] {
            let mut app = App::new();
            app.add_plugins(plugin);
            for index in order {
                app.add_systems(Update, move |slots: Slots| systems[index](slots));
                app.update();
            }
            let rows = app.world_mut().run_system_once(|mut slots: Slots| slots.take(ROWS)).unwrap();
            assert_eq!(rows, ["first", "ten", "twenty", "another twenty", "last"].map(line), "{order:?}");
        }
    }
}
