//! Following the desktop's light or dark setting.

use bevy::prelude::*;
use bevy::window::{WindowFocused, WindowTheme, WindowThemeChanged};

use crate::game::runtime::{Launch, Mailbox, SystemLook};

/// The portal's `color-scheme` for a dark desktop.
const PREFERS_DARK: u32 = 1;

/// Follows the desktop's dark mode. Windows and macOS report it to the window, but Linux has to be asked.
pub(super) fn plugin(app: &mut App) {
    if !cfg!(target_os = "linux") {
        app.add_systems(PreUpdate, follow_window_theme);
    } else if !app.world().resource::<Launch>().headless {
        app.add_observer(adopt_look)
            .add_systems(Startup, ask_desktop)
            .add_systems(PreUpdate, ask_desktop.run_if(regained_focus));
    }
}

/// Keeps [`SystemLook`] in step with dark mode on Windows and macOS, which tell the window when it is made
/// and at each change.
fn follow_window_theme(
    window: Single<&Window>,
    mut changes: MessageReader<WindowThemeChanged>,
    mut look: ResMut<SystemLook>,
    mut latest: Local<Option<WindowTheme>>,
) {
    if let Some(change) = changes.read().last() {
        *latest = Some(change.theme);
    } else if latest.is_none() {
        *latest = window.window_theme;
    }
    look.set_if_neq(SystemLook { dark: *latest == Some(WindowTheme::Dark), ..*look });
}

/// The answer to [`ask_desktop`].
#[derive(Event)]
struct LookFound(SystemLook);

fn adopt_look(found: On<LookFound>, mut look: ResMut<SystemLook>) {
    *look = found.0;
}

fn regained_focus(mut changes: MessageReader<WindowFocused>) -> bool {
    changes.read().filter(|change| change.focused).count() > 0
}

/// Asks a Linux desktop, on another thread, whether it prefers dark mode and reduced motion. It sends no
/// notice of a change, so this runs at the start and whenever the window regains the focus.
fn ask_desktop(mailbox: Res<Mailbox>) {
    let mailbox = mailbox.clone();
    std::thread::spawn(move || {
        let dark_toolkit =
            std::env::var("GTK_THEME").is_ok_and(|theme| theme.to_lowercase().contains("dark"));
        let dark =
            dark_toolkit || ask_portal("org.freedesktop.appearance", "color-scheme") == Some(PREFERS_DARK);
        let reduced_motion = ask_portal("org.gnome.desktop.interface", "enable-animations") == Some(false);
        mailbox.post(LookFound(SystemLook { dark, reduced_motion }));
    });
}

/// Reads one setting over D-Bus from the XDG desktop portal. Returns `None` if there is no portal or no such
/// setting.
#[cfg(target_os = "linux")]
fn ask_portal<T: for<'a> TryFrom<&'a zbus::zvariant::Value<'a>, Error: Into<zbus::zvariant::Error>>>(
    namespace: &str,
    key: &str,
) -> Option<T> {
    const PORTAL: &str = "org.freedesktop.portal.Desktop";
    const PATH: &str = "/org/freedesktop/portal/desktop";
    const INTERFACE: &str = "org.freedesktop.portal.Settings";
    bevy::tasks::block_on(async {
        let bus = zbus::Connection::session().await.ok()?;
        let setting = (namespace, key);
        let reply = bus.call_method(Some(PORTAL), PATH, Some(INTERFACE), "Read", &setting).await.ok()?;
        let value: zbus::zvariant::OwnedValue = reply.body().deserialize().ok()?;
        value.downcast_ref().ok()
    })
}

#[cfg(not(target_os = "linux"))]
fn ask_portal<T>(_: &str, _: &str) -> Option<T> {
    None
}
