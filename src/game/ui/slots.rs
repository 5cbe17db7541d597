//! Room in one feature's panel for the rows and buttons of others, which it need not know of.

use bevy::prelude::*;

use super::Element;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Slots>().add_systems(First, |mut slots: ResMut<Slots>| slots.0.clear());
}

/// Declared as a constant by the feature that shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slot(pub &'static str);

/// What has been offered this frame, in `Phase::Offer`.
#[derive(Resource, Default)]
pub(crate) struct Slots(Vec<(Slot, u8, Element)>);

impl Slots {
    /// Elements are shown by rising `order`.
    pub fn offer(&mut self, slot: Slot, order: u8, element: Element) {
        self.0.push((slot, order, element));
    }

    pub fn take(&mut self, slot: Slot) -> Vec<Element> {
        let mut offers: Vec<_> = self.0.extract_if(.., |(offered_to, ..)| *offered_to == slot).collect();
        offers.sort_by_key(|&(_, order, _)| order);
        offers.into_iter().map(|(.., element)| element).collect()
    }
}
