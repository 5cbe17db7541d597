//! When a desktop's graphics fail, the game is saved, the window closes, and the player is told why.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy};
use parking_lot::Mutex;

use crate::game::assets::Words;
use crate::game::runtime::{Mailbox, WentAway, platform};
use crate::locale::phrase;
use crate::panics;

/// The exit code that only a failure of the graphics has.
const GRAPHICS_FAILED: AppExit = AppExit::from_code(2);
/// In some calls, wgpu reports a lost device by a panic with these words.
const LOST_DEVICE_PANIC: &str = "device is lost";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Explanation>()
        .insert_resource(RenderErrorHandler(pause_then_quit))
        .add_systems(Update, translate.run_if(resource_changed::<Words>));
}

/// What to tell the player. It is kept ready, since it is needed only once the world and its words are gone.
#[derive(Resource, Clone, Default)]
struct Explanation(Arc<Mutex<String>>);

/// The game has been told to pause, and so can quit after the next frame.
#[derive(Resource)]
struct PausedForFailure;

fn translate(words: Res<Words>, explanation: Res<Explanation>) {
    *explanation.0.lock() = words.say(&phrase!("graphics-failed"));
}

/// Handles a rendering error. Bevy calls this after each frame, from the first error on. The first call
/// pauses the game, so that the next frame saves it with its clock, and the second call quits.
fn pause_then_quit(_: &RenderError, world: &mut World, _render_world: &mut World) -> RenderErrorPolicy {
    if world.contains_resource::<PausedForFailure>() {
        world.write_message(GRAPHICS_FAILED);
    } else {
        world.insert_resource(PausedForFailure);
        world.resource::<Mailbox>().post(WentAway);
    }
    RenderErrorPolicy::StopRendering
}

/// Runs the app until it exits. If it ended because the graphics failed, whether by an error exit or by a
/// panic over a lost GPU device, the player is shown a message. Any other panic is passed on.
pub(crate) fn run(mut app: App) -> AppExit {
    let explanation = app.world().resource::<Explanation>().clone();
    let exit = match catch_unwind(AssertUnwindSafe(move || app.run())) {
        Ok(exit) => exit,
        Err(panic) if panics::cause(&*panic).contains(LOST_DEVICE_PANIC) => GRAPHICS_FAILED,
        Err(panic) => resume_unwind(panic),
    };
    // The app has been dropped by now, which waits for the last saves to finish.
    if exit == GRAPHICS_FAILED {
        platform::alert(&explanation.0.lock());
    }
    exit
}
