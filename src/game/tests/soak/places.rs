//! Every activity and tool, the way there, and a visit that tries every key in it.

use bevy::input::keyboard::Key;

use super::Soak;
use super::act::Act;
use super::boards::START;
use crate::formats::Document;
use crate::game::board::Activity;
use crate::game::features::for_tests::Open;
use crate::game::tests::driver::BoardApp;
use crate::game::view::Cursor;
use crate::game::{GameState, Session};
use crate::levels::{LevelId, WORLDS};
use crate::replay::Playback;
use crate::rules::Move;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Place {
    Game,
    Hint,
    Pencil,
    Loss,
    Hindsight,
    Replay,
    Solver,
    Lesson,
    Puzzle,
    Rush,
    Analysis,
    AnalysisHint,
    Workshop,
    Level,
}

impl Place {
    pub const ALL: [Self; 14] = [
        Self::Game,
        Self::Hint,
        Self::Pencil,
        Self::Loss,
        Self::Hindsight,
        Self::Replay,
        Self::Solver,
        Self::Lesson,
        Self::Puzzle,
        Self::Rush,
        Self::Analysis,
        Self::AnalysisHint,
        Self::Workshop,
        Self::Level,
    ];
}

impl Soak {
    /// Gives every key, a pinch, a restart and a picture, each with `place` in front.
    pub(super) fn try_everything_in(&mut self, place: Place) {
        self.go_to(place);
        let mut arrived = self.whereabouts();
        let mut come_back = |soak: &mut Self| {
            if soak.whereabouts() != arrived {
                soak.go_to(place);
                arrived = soak.whereabouts();
            }
        };
        for key in self.shuffled(self.registered_keys()) {
            let act = self.press_key(&key);
            self.judge(act);
            come_back(self);
        }
        let others: [fn(&mut Self) -> Act; 3] = [Self::pinch, |soak| soak.restart(None), Self::paste_picture];
        for input in others {
            let act = input(self);
            self.judge(act);
            come_back(self);
        }
    }

    fn whereabouts(&mut self) -> (Activity, GameState, Vec<String>) {
        let mut effects = self.game.effects();
        effects.sort();
        (self.game.activity(), self.game.state(), effects)
    }

    /// By way of a new game, with a pencil mark in it where it is likely to be come back to.
    pub(super) fn go_to(&mut self, place: Place) {
        let (layout, mine) = self.starting_layout();
        let ranked = Session::on(layout).with_details(|details| details.ranked = true);
        self.game.request([ranked.into(), Move::Open(START).into()]);
        self.game.finish_work();
        self.open_tiles.note(&self.game);
        if matches!(place, Place::Pencil | Place::Analysis | Place::Replay) {
            self.game.activate("TakeUp").key(Key::ArrowLeft);
            self.game.world_mut().resource_mut::<Cursor>().0 = Some(mine);
            self.game.key(Key::Enter);
            self.judge(Act::setup("a pencil mark"));
        }
        let game = &mut self.game;
        match place {
            Place::Game => {}
            Place::Pencil => return,
            Place::Hint => _ = game.activate("AskForHint"),
            Place::Loss | Place::Hindsight => {
                game.play([Move::Open(mine)]);
                game.finish_work().linger();
                self.open_tiles.note(game);
                if place == Place::Hindsight {
                    game.activate("WhyLost");
                }
            }
            Place::Replay => {
                let replay = game.session().replay().unwrap();
                game.world_mut().trigger(Open(vec![Document::Replay(replay)]));
            }
            Place::Solver => _ = game.open("TRAIN").activate("WatchSolver"),
            Place::Lesson => _ = game.start_lesson(),
            Place::Workshop => _ = game.open("SETTINGS").activate("OpenWorkshop"),
            Place::Level => {
                let world = 1 + self.rng.below(WORLDS.into()) as u8;
                game.play_level(LevelId::BuiltIn { world, number: 1 });
                let safe = game.proved_safe();
                game.play(safe.first().copied().map(Move::Open));
            }
            Place::Puzzle => _ = game.open("TRAIN").activate("Train(Puzzles)"),
            Place::Rush => _ = game.open("TRAIN").activate("Train(Rush)"),
            Place::Analysis | Place::AnalysisHint => {
                let recording = game.session().recording().unwrap();
                let position = Playback::after(&recording.layout, &recording.events).game.position();
                game.world_mut().trigger(Open(vec![Document::Position(position)]));
                game.finish_work();
                if place == Place::AnalysisHint {
                    game.activate("AskForHint");
                }
            }
        }
        self.judge(Act::setup(format!("going to {place:?}")));
    }
}
