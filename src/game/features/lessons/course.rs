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
    /// None, because a lesson is always loaded by its type, and the palette's loader has claimed `toml`.
    const EXTENSIONS: &[&str] = &[];

    fn parse(bytes: &[u8]) -> Result<Self, Phrase> {
        Lesson::parse(bytes).map(Self)
    }
}

/// Every lesson, in the order of their files' names.
#[derive(Resource, Default, Deref)]
pub(crate) struct Course(Vec<CourseEntry>);

pub(crate) struct CourseEntry {
    /// The file's name, without its extension.
    pub name: String,
    pub file: Handle<LessonFile>,
}

/// Starts loading the lessons once the game is running, so that the first board does not wait for them.
fn load(folder: Res<Folder>, server: Res<AssetServer>, mut course: ResMut<Course>) {
    let mut entries = Vec::new();
    for file_name in folder.list("lessons").iter() {
        let Some(name) = file_name.strip_suffix(".toml") else { continue };
        // This is a `Path` because in a string, Bevy would take a `#` for the start of an asset label.
        let path = Path::new("lessons").join(file_name);
        entries.push(CourseEntry { name: name.to_owned(), file: server.load(path) });
    }
    course.0 = entries;
}

/// Reads the lessons of the [`Course`], leaving out any whose file is broken or still loading.
#[derive(SystemParam)]
pub(crate) struct Lessons<'w> {
    pub course: Res<'w, Course>,
    files: Res<'w, Assets<LessonFile>>,
}

impl Lessons<'_> {
    pub fn get(&self, index: usize) -> Option<&Lesson> {
        let entry = self.course.get(index)?;
        self.files.get(&entry.file).map(|file| &file.0)
    }

    /// Each lesson, with its place in the course.
    pub fn iter(&self) -> impl Iterator<Item = (usize, &Lesson)> {
        (0..self.course.len()).filter_map(|index| Some((index, self.get(index)?)))
    }
}
