//! The lessons' files.

use std::path::Path;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::assets::{Editable, Folder, editable_plugin};
use crate::game::runtime::Boot;
use crate::locale::Phrase;
use crate::training::lesson::Lesson;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(editable_plugin::<LessonFile>)
        .init_resource::<Course>()
        .add_systems(OnEnter(Boot::Running), load);
}

#[derive(Asset, TypePath)]
pub(crate) struct LessonFile(Lesson);

impl Editable for LessonFile {
    /// It is only ever loaded by type, and `toml` belongs to the palette.
    const EXTENSIONS: &[&str] = &[];

    fn parse(bytes: &[u8]) -> Result<Self, Phrase> {
        Lesson::parse(bytes).map(Self)
    }
}

/// Every lesson, with its file's name, in the order of those names.
#[derive(Resource, Default, Deref)]
pub(crate) struct Course(Vec<(String, Handle<LessonFile>)>);

/// The first board does not wait for these.
fn load(folder: Res<Folder>, server: Res<AssetServer>, mut course: ResMut<Course>) {
    let load = |file: &String| {
        // Given as text, a `#` would begin a label.
        Some((file.strip_suffix(".toml")?.to_owned(), server.load(Path::new("lessons").join(file))))
    };
    course.0 = folder.list("lessons").iter().filter_map(load).collect();
}

/// Reads the [`Course`], less any file that is broken.
#[derive(SystemParam)]
pub(crate) struct Lessons<'w> {
    pub course: Res<'w, Course>,
    files: Res<'w, Assets<LessonFile>>,
}

impl Lessons<'_> {
    pub fn get(&self, index: usize) -> Option<&Lesson> {
        self.files.get(&self.course.get(index)?.1).map(|file| &file.0)
    }

    /// Each with its place in the course.
    pub fn iter(&self) -> impl Iterator<Item = (usize, &Lesson)> {
        (0..self.course.len()).filter_map(|index| Some((index, self.get(index)?)))
    }
}
