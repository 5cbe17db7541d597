//! Following the desktop's light or dark setting.

use bevy::prelude::*;
use bevy::window::{WindowFocused, WindowTheme, WindowThemeChanged};

use crate::game::assets::SystemLook;
use crate::game::mailbox::Mailbox;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|found: On<Found>, mut look: ResMut<SystemLook>| *look = found.0)
        .add_systems(PreUpdate, follow);
}

#[derive(Event)]
struct Found(SystemLook);

/// Windows and macOS tell the window. Linux has to be asked, so it is, whenever the player returns.
fn follow(
    (window, mailbox, launch): (Single<&Window>, Res<Mailbox>, Res<crate::game::Launch>),
    mut themes: MessageReader<WindowThemeChanged>,
    mut focus: MessageReader<WindowFocused>,
    mut look: ResMut<SystemLook>,
    mut asked: Local<bool>,
) {
    let first = !std::mem::replace(&mut *asked, true);
    if !cfg!(target_os = "linux") {
        if let Some(theme) =
            themes.read().last().map(|changed| changed.theme).or(window.window_theme.filter(|_| first))
        {
            look.dark = theme == WindowTheme::Dark;
        }
    } else if (focus.read().filter(|change| change.focused).count() > 0 || first) && !launch.headless {
        let mailbox = mailbox.clone();
        std::thread::spawn(move || {
            let dark_toolkit =
                std::env::var("GTK_THEME").is_ok_and(|theme| theme.to_lowercase().contains("dark"));
            let dark =
                dark_toolkit || ask_portal("org.freedesktop.appearance", "color-scheme").contains("uint32 1");
            mailbox.post(Found(SystemLook {
                dark,
                reduced_motion: ask_portal("org.gnome.desktop.interface", "enable-animations")
                    .contains("false"),
            }));
        });
    }
}

/// A setting as the desktop portal prints it, or nothing where there is no portal.
fn ask_portal(namespace: &str, key: &str) -> String {
    let mut command = std::process::Command::new("gdbus");
    command.args([
        "call",
        "--session",
        "--timeout=2",
        "--dest=org.freedesktop.portal.Desktop",
        "--object-path=/org/freedesktop/portal/desktop",
    ]);
    command.args(["--method=org.freedesktop.portal.Settings.Read", namespace, key]);
    let answer = std::env::var_os("DBUS_SESSION_BUS_ADDRESS").and_then(|_| command.output().ok());
    answer.map(|output| String::from_utf8_lossy(&output.stdout).into_owned()).unwrap_or_default()
}
