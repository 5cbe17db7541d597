//! Following the desktop's light or dark setting.

use bevy::prelude::*;
use bevy::window::{WindowFocused, WindowTheme, WindowThemeChanged};

use crate::game::runtime::{Launch, Mailbox, SystemLook};

pub(super) fn plugin(app: &mut App) {
    if !cfg!(target_os = "linux") {
        app.add_systems(PreUpdate, follow_window_theme);
    } else if !app.world().resource::<Launch>().headless {
        app.add_observer(|found: On<Found>, mut look: ResMut<SystemLook>| *look = found.0)
            .add_systems(Startup, ask_desktop)
            .add_systems(PreUpdate, ask_desktop.run_if(regained_focus));
    }
}

/// Windows and macOS tell the window, when it is made and at each change.
fn follow_window_theme(
    window: Single<&Window>,
    mut changes: MessageReader<WindowThemeChanged>,
    mut look: ResMut<SystemLook>,
    mut latest: Local<Option<WindowTheme>>,
) {
    *latest = changes.read().last().map(|change| change.theme).or(*latest).or(window.window_theme);
    look.set_if_neq(SystemLook { dark: *latest == Some(WindowTheme::Dark), ..*look });
}

#[derive(Event)]
struct Found(SystemLook);

fn regained_focus(mut changes: MessageReader<WindowFocused>) -> bool {
    changes.read().filter(|change| change.focused).count() > 0
}

/// Linux has to be asked, so it is, whenever the player returns.
fn ask_desktop(mailbox: Res<Mailbox>) {
    let mailbox = mailbox.clone();
    std::thread::spawn(move || {
        let dark_toolkit =
            std::env::var("GTK_THEME").is_ok_and(|theme| theme.to_lowercase().contains("dark"));
        let dark = dark_toolkit || ask_portal("org.freedesktop.appearance", "color-scheme") == Some(1_u32);
        let reduced_motion = ask_portal("org.gnome.desktop.interface", "enable-animations") == Some(false);
        mailbox.post(Found(SystemLook { dark, reduced_motion }));
    });
}

/// A setting from the desktop portal, where there is one.
#[cfg(target_os = "linux")]
fn ask_portal<T: for<'a> TryFrom<&'a zbus::zvariant::Value<'a>, Error: Into<zbus::zvariant::Error>>>(
    namespace: &str,
    key: &str,
) -> Option<T> {
    bevy::tasks::block_on(async {
        let (bus, setting) = (zbus::Connection::session().await.ok()?, (namespace, key));
        let (portal, settings) = ("org.freedesktop.portal.Desktop", "org.freedesktop.portal.Settings");
        let reply = bus.call_method(
            Some(portal),
            "/org/freedesktop/portal/desktop",
            Some(settings),
            "Read",
            &setting,
        );
        reply.await.ok()?.body().deserialize::<zbus::zvariant::OwnedValue>().ok()?.downcast_ref().ok()
    })
}

#[cfg(not(target_os = "linux"))]
fn ask_portal<T>(_: &str, _: &str) -> Option<T> {
    None
}
