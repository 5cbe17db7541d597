//! The one place where a game leaves the board, so that no route can drop it.

use bevy::prelude::*;

use super::referee::Judging;
use super::{Counts, OwnGame, Purpose, Session, clock, deal, pause, restore};
use crate::game::runtime::Dice;

/// The player's own game, while something else is on the board.
#[derive(Resource, Default)]
pub(crate) struct Shelf(Option<SetAside>);

struct SetAside {
    session: Session,
    is_over: bool,
}

impl Shelf {
    /// Starting this again takes it off the shelf.
    pub fn game(&self) -> Option<&Session> {
        self.0.as_ref().map(|own| &own.session)
    }

    pub fn unfinished_game(&self) -> Option<&Session> {
        self.0.as_ref().filter(|own| !own.is_over).map(|own| &own.session)
    }
}

/// Puts `next` on the board, and says whether it is another game than the one that was there.
pub(super) fn start(world: &mut World, mut next: Session) -> bool {
    if next.id() == Session::NO_ID {
        next = next.described(|about| about.id = world.resource_mut::<Dice>().roll());
    }
    world.remove_resource::<Judging>();
    let was_playing = world.resource::<Session>().purpose() == Purpose::Play;
    let own = if was_playing { Some(set_aside(world)) } else { world.resource_mut::<Shelf>().0.take() };
    if let Some(own) = own {
        let under_way = own.session.has_started() && !own.is_over && own.session.id() != next.id();
        let saved = under_way.then(|| own.session.saved(own.session.starting_clock_ms())).flatten();
        let news = if next.purpose() == Purpose::Play {
            saved.map(OwnGame::Left)
        } else {
            world.insert_resource(Shelf(Some(own)));
            saved.filter(|_| was_playing).map(OwnGame::Shelved)
        };
        if let Some(news) = news {
            world.trigger(news);
        }
    }
    restore::put_on_board(world, next)
}

/// The game on the board, paused, in a form that can be started again.
fn set_aside(world: &mut World) -> SetAside {
    deal::cancel(world);
    pause::set_paused(world, true);
    SetAside {
        session: world.resource::<Session>().stopped_at(clock::now_ms(world)),
        is_over: world.resource::<Counts>().outcome().is_some(),
    }
}
