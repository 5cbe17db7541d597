//! The trainer's progress, and the findings from the history that it keeps.

use serde::{Deserialize, Serialize};

use super::{Store, newer_version_error};
use crate::formats::lines::{self, FileFormat, Heading};
use crate::locale::{Phrase, phrase};
use crate::training::{Answer, Study, TrainingProgress};

/// Answers are counted by their origin, so that merging two files counts none twice. In version 1 an origin
/// is a data folder, and in version 2 it is one run of the game.
const TRAINING: FileFormat = FileFormat { name: "training", version: 2 };
pub(super) const FILE: &str = "training.txt";
/// Version 1 counts a miss for each tile of a proof, which version 2 does not. So a file of version 1 is
/// ignored, and its games are studied again.
const STUDY: FileFormat = FileFormat { name: "study", version: 2 };
/// It can all be worked out again from the history, so it is neither mended nor exported.
pub(super) const STUDY_FILE: &str = "study.txt";

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Line {
    /// The last line, so that a file cut at the end of a line is noticed. Its number means nothing.
    #[serde(rename = "origin")]
    End(u64),
    Part(TrainingProgress),
}

#[derive(Default)]
struct TrainingFile {
    progress: TrainingProgress,
    damaged: bool,
}

impl TrainingFile {
    /// Reads the player's progress in the pattern trainer from `file`, the bytes of the file `name`. Each
    /// line holds a part of the progress, and the parts are merged. The result is marked as damaged if the
    /// heading, a line or the end marker is bad or missing. A file from a newer version of the game is an
    /// error.
    fn read(name: &str, file: &[u8]) -> Result<Self, Phrase> {
        let heading = TRAINING.check(file);
        if heading == Heading::Newer {
            return Err(newer_version_error(name));
        }
        let mut contents = Self { damaged: heading == Heading::Missing, ..Self::default() };
        let mut has_end = false;
        for line in lines::body(file) {
            match lines::read(line) {
                Some(Line::End(_)) => has_end = true,
                Some(Line::Part(part)) => contents.progress.merge(&part),
                None => contents.damaged = true,
            }
        }
        contents.damaged |= !has_end;
        Ok(contents)
    }
}

/// The text of the trainer's file: a heading, a line for each part of `progress`, and an end marker, which
/// shows that the file is complete.
fn write(progress: &TrainingProgress) -> String {
    let mut text = TRAINING.heading();
    for part in progress.parts() {
        text += &lines::write(&Line::Part(part));
    }
    text + &lines::write(&Line::End(0))
}

impl Store {
    /// The player's stored progress in the pattern trainer. A damaged file is repaired, and whatever goes
    /// wrong is only a warning.
    pub fn training(&self) -> TrainingProgress {
        let Some(file) = self.or_warn(self.read(FILE)) else { return TrainingProgress::default() };
        let contents = self.or_warn(TrainingFile::read(FILE, &file));
        // A change that does nothing still writes the file again, which repairs it.
        if contents.damaged && self.change_training(|_| {}).is_err() {
            self.warn(phrase!("store-damaged-in-part", file = FILE));
        }
        contents.progress
    }

    /// Adds the player's `answers` in the pattern trainer to the stored progress. Each comes with its origin:
    /// a number for the launch of the game in which it was given. That lets two files of progress be merged
    /// without counting any answer twice.
    pub(super) fn add_answers(&self, answers: &[(u64, Answer)]) -> Result<(), Phrase> {
        self.change_training(|progress| {
            for &(origin, answer) in answers {
                progress.record(origin, answer);
            }
        })
    }

    /// Reads the trainer's stored progress, applies `change`, and writes it back, all under the lock, since
    /// another running copy of the game may add to it too. A damaged file is first copied to `damaged/`.
    fn change_training(&self, change: impl FnOnce(&mut TrainingProgress)) -> Result<(), Phrase> {
        let _lock = self.lock()?;
        let mut contents = TrainingFile::default();
        if let Some(file) = self.read(FILE)? {
            contents = TrainingFile::read(FILE, &file)?;
            if contents.damaged {
                self.quarantine_and_warn(FILE, &file)?;
            }
        }
        change(&mut contents.progress);
        self.write(FILE, write(&contents.progress))
    }

    pub(super) fn has_training(&self) -> bool {
        self.storage.contains(FILE)
    }

    /// The progress for a backup, if there is any.
    pub(super) fn export_training(&self) -> Option<String> {
        if self.has_training() { Some(write(&self.training())) } else { None }
    }

    /// Merges what [`Self::export_training`] gave. Doing so twice changes nothing.
    pub(super) fn import_training(&self, text: &str) -> Result<(), Phrase> {
        let theirs = TrainingFile::read(FILE, text.as_bytes())?;
        self.change_training(|ours| ours.merge(&theirs.progress))
    }

    /// The stored study: the player's weak spots, as they were last worked out from their finished games. It
    /// is empty if the file is missing, unreadable or of another version.
    pub fn study(&self) -> Study {
        let Ok(Some(file)) = self.read(STUDY_FILE) else { return Study::default() };
        if STUDY.version_of(&file) != Some(STUDY.version) {
            return Study::default();
        }
        lines::body(&file).next().and_then(lines::read).unwrap_or_default()
    }

    /// Stores `study`, the weak spots found in the player's finished games, unless a newer version of the
    /// game wrote the file.
    pub fn keep_study(&self, study: &Study) -> Result<(), Phrase> {
        if self.read(STUDY_FILE)?.is_some_and(|file| STUDY.check(&file) == Heading::Newer) {
            return Err(newer_version_error(STUDY_FILE));
        }
        self.write(STUDY_FILE, STUDY.heading() + &lines::write(study))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::SeededRng;
    use crate::solver::Pattern;
    use crate::testing::{damaged, fuzz_rounds};

    fn store() -> (Store, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        (Store::in_folder(Some(folder.path().into())), folder)
    }

    fn solve(store: &Store, pattern: Pattern) -> Result<TrainingProgress, Phrase> {
        let answer = Answer { pattern, rated: Some(800), solved: true, ms: 2000, rush_score: 0 };
        // Each store stands for one run.
        store.add_answers(&[(std::ptr::from_ref(store) as u64, answer)]).map(|()| store.training())
    }

    #[test]
    fn version_1_opens_whole() {
        let part = r#"{"part":{"standing":{"answers":3,"rating":912,"schedule":{"hole":{"streak":0,"due":4}}},"best_rush":7,"by_origin":{"5":{"hole":{"seen":3,"missed":1,"found_ms":9000}}}}}"#;
        let line = |json: &str| format!("{:08x} {json}\n", crc32fast::hash(json.as_bytes()));
        let file = format!("minesweeper training 1\n{}{}", line(part), line(r#"{"origin":5}"#));
        let TrainingFile { progress, damaged, .. } = TrainingFile::read(FILE, file.as_bytes()).unwrap();
        let mean_ms = progress.pattern_records().of(Pattern::Hole).mean_ms();
        assert_eq!((damaged, progress.rating(), progress.best_rush, mean_ms), (false, 912, 7, Some(4500)));
    }

    #[test]
    fn a_study_of_version_1_is_done_again() {
        let (store, folder) = store();
        let mut study = Study::default();
        study.add(7, None);
        store.keep_study(&study).unwrap();
        assert_eq!(store.study(), study);
        let old = format!("minesweeper study 1\n{}", lines::write(&study));
        std::fs::write(folder.path().join(STUDY_FILE), old).unwrap();
        assert_eq!(store.study(), Study::default());
    }

    #[test]
    fn two_copies_of_the_game_lose_none_of_each_others_answers() {
        let (first, folder) = store();
        let second = Store::in_folder(Some(folder.path().into()));
        std::thread::scope(|scope| {
            for store in [&first, &second] {
                scope.spawn(move || (0..5).for_each(|_| drop(solve(store, Pattern::Hole).unwrap())));
            }
        });
        assert_eq!(first.training().pattern_records().of(Pattern::Hole).seen, 10);
    }

    #[test]
    fn progress_travels_both_ways_and_is_never_counted_twice() {
        let ((desk, _a), (phone, _b)) = (store(), store());
        let carry = |from: &Store, to: &Store| {
            let mut backup = Vec::new();
            from.export(&mut backup).unwrap();
            to.import(&mut &backup[..]).unwrap();
        };
        for store in [&desk, &desk, &phone] {
            solve(store, Pattern::OneOne).unwrap();
        }
        carry(&desk, &phone);
        solve(&phone, Pattern::OneOne).unwrap();
        for _ in 0..2 {
            carry(&phone, &desk);
            carry(&desk, &phone);
        }
        assert_eq!(desk.training(), phone.training());
        assert_eq!(desk.training().pattern_records().of(Pattern::OneOne).seen, 4);
    }

    #[test]
    fn answers_given_in_two_copies_of_one_folder_add_up() {
        let ((first, original), (copy, copied)) = (store(), store());
        let answer =
            |store: &Store, count| (0..count).for_each(|_| drop(solve(store, Pattern::Hole).unwrap()));
        answer(&first, 40);
        std::fs::copy(original.path().join(FILE), copied.path().join(FILE)).unwrap();
        let later = Store::in_folder(Some(original.path().into()));
        answer(&later, 10);
        answer(&copy, 25);
        later.import_training(&copy.export_training().unwrap()).unwrap();
        assert_eq!(later.training().pattern_records().of(Pattern::Hole).seen, 75);
    }

    #[test]
    fn a_cut_file_is_reported_once_when_it_is_read() {
        let (store, folder) = store();
        solve(&store, Pattern::Hole).unwrap();
        let whole = std::fs::read_to_string(folder.path().join(FILE)).unwrap();
        std::fs::write(folder.path().join(FILE), whole.split_inclusive('\n').take(2).collect::<String>())
            .unwrap();
        assert_eq!(
            [(); 2].map(|()| (store.training().rating(), store.take_warnings().len())),
            [(840, 1), (840, 0)]
        );
    }

    #[test]
    fn a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone() {
        let (store, folder) = store();
        let rating = solve(&store, Pattern::Hole).unwrap().rating();
        let path = folder.path().join(FILE);
        let original = std::fs::read_to_string(&path).unwrap();

        std::fs::write(&path, original.replace("found_ms", "found_mz")).unwrap();
        assert!(solve(&store, Pattern::Hole).unwrap().rating() > rating);
        assert_eq!(
            (store.take_warnings().len(), folder.path().join("damaged").read_dir().unwrap().count()),
            (1, 1)
        );

        let future = original.replace("training 2", "training 3");
        std::fs::write(&path, &future).unwrap();
        assert_eq!(solve(&store, Pattern::Hole), Err(newer_version_error(FILE)));
        assert_eq!(std::fs::read_to_string(&path).unwrap(), future);

        let mut rng = SeededRng::new(12);
        for _ in 0..fuzz_rounds() {
            let read = TrainingFile::read(FILE, &damaged(original.as_bytes(), &mut rng));
            assert!(read.is_err() || [800, rating].contains(&read.unwrap().progress.rating()));
        }
    }
}
