//! The trainer's progress, and the findings from the history that it keeps.

use serde::{Deserialize, Serialize};

use super::{Store, newer};
use crate::formats::lines::{self, Heading, Kind};
use crate::locale::Phrase;
use crate::training::{Study, TrainingProgress};

const TRAINING: Kind = Kind { name: "training", version: 1 };
const FILE: &str = "training.txt";
const STUDY: Kind = Kind { name: "study", version: 1 };
/// It can all be worked out again from the history, so it is neither mended nor exported.
const STUDY_FILE: &str = "study.txt";

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Line {
    /// Tells this data folder's answers from imported ones.
    Origin(u64),
    Part(TrainingProgress),
}

#[derive(Default)]
struct Contents {
    origin: Option<u64>,
    progress: TrainingProgress,
    damaged: bool,
}

impl Contents {
    fn read(name: &str, file: &[u8]) -> Result<Self, Phrase> {
        let heading = TRAINING.check(file);
        if heading == Heading::Newer {
            return Err(newer(name));
        }
        let mut contents = Self { damaged: heading == Heading::Missing, ..Self::default() };
        for line in lines::body(file) {
            match lines::read(line) {
                Some(Line::Origin(origin)) => contents.origin = Some(origin),
                Some(Line::Part(part)) => contents.progress.merge(&part),
                None => contents.damaged = true,
            }
        }
        // The origin is written last, so that a file cut at the end of a line is noticed.
        contents.damaged |= contents.origin.is_none();
        Ok(contents)
    }
}

impl Store {
    /// Whatever goes wrong is only a warning.
    pub fn training(&self) -> TrainingProgress {
        let contents =
            self.read(FILE).and_then(|file| file.map(|file| Contents::read(FILE, &file)).transpose());
        let contents = contents.unwrap_or_else(|warning| {
            self.warn(warning);
            None
        });
        contents.unwrap_or_default().progress
    }

    /// Changes the progress as it is stored now, which another copy of the game may have added to.
    /// `change` is also given this data folder's origin.
    pub fn change_training(
        &self,
        change: impl FnOnce(&mut TrainingProgress, u64),
    ) -> Result<TrainingProgress, Phrase> {
        let _alone = self.lock()?;
        let mut contents = Contents::default();
        if let Some(file) = self.read(FILE)? {
            contents = Contents::read(FILE, &file)?;
            if contents.damaged {
                self.set_aside(FILE, &file)?;
            }
        }
        // After damage the old origin's counts may be short, and a backup could not then add to them.
        let origin = contents.origin.filter(|_| !contents.damaged).unwrap_or_else(rand::random);
        change(&mut contents.progress, origin);
        let body = contents.progress.parts().map(Line::Part).chain([Line::Origin(origin)]);
        self.write(FILE, body.fold(TRAINING.heading(), |text, line| text + &lines::write(&line)))?;
        Ok(contents.progress)
    }

    pub(super) fn has_training(&self) -> bool {
        self.storage.contains(FILE)
    }

    /// The progress for a backup, if there is any. Trouble with it must not cost the player the rest.
    pub(super) fn export_training(&self) -> Option<String> {
        let file = self.read(FILE).map_err(|warning| self.warn(warning)).ok()??;
        Some(String::from_utf8_lossy(&file).into_owned())
    }

    /// Merges what [`Self::export_training`] gave. Doing so twice changes nothing.
    pub(super) fn import_training(&self, text: &str) {
        let theirs = Contents::read(FILE, text.as_bytes());
        if let Err(warning) =
            theirs.and_then(|theirs| self.change_training(|ours, _| ours.merge(&theirs.progress)))
        {
            self.warn(warning);
        }
    }

    /// What was last kept, or else an empty study.
    pub fn study(&self) -> Study {
        let file = self.read(STUDY_FILE).ok().flatten().filter(|file| STUDY.check(file) == Heading::Known);
        file.and_then(|file| lines::read(lines::body(&file).next()?)).unwrap_or_default()
    }

    pub fn keep_study(&self, study: &Study) -> Result<(), Phrase> {
        if self.read(STUDY_FILE)?.is_some_and(|file| STUDY.check(&file) == Heading::Newer) {
            return Err(newer(STUDY_FILE));
        }
        self.write(STUDY_FILE, STUDY.heading() + &lines::write(study))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generator::SeededRng;
    use crate::solver::Pattern;
    use crate::testing::{damaged, fuzz_rounds};
    use crate::training::Answer;

    fn store() -> (Store, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        (Store::in_folder(Some(folder.path().into())), folder)
    }

    fn solve(store: &Store, pattern: Pattern) -> Result<TrainingProgress, Phrase> {
        let answer = Answer { pattern, rated: Some(800), solved: true, ms: 2000 };
        store.change_training(|progress, origin| progress.record(origin, answer))
    }

    #[test]
    fn version_1_opens_whole() {
        let part = r#"{"part":{"standing":{"answers":3,"rating":912,"schedule":{"hole":{"streak":0,"due":4}}},"best_rush":7,"by_origin":{"5":{"hole":{"seen":3,"missed":1,"found_ms":9000}}}}}"#;
        let line = |json: &str| format!("{:08x} {json}\n", crc32fast::hash(json.as_bytes()));
        let file = format!("minesweeper training 1\n{}{}", line(part), line(r#"{"origin":5}"#));
        let Contents { progress, damaged, .. } = Contents::read(FILE, file.as_bytes()).unwrap();
        let mean_ms = progress.tallies().of(Pattern::Hole).mean_ms();
        assert_eq!((damaged, progress.rating(), progress.best_rush, mean_ms), (false, 912, 7, Some(4500)));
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
        assert_eq!(first.training().tallies().of(Pattern::Hole).seen, 10);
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
        assert_eq!(desk.training().tallies().of(Pattern::OneOne).seen, 4);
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

        let future = original.replace("training 1", "training 2");
        std::fs::write(&path, &future).unwrap();
        assert_eq!(solve(&store, Pattern::Hole), Err(newer(FILE)));
        assert_eq!(std::fs::read_to_string(&path).unwrap(), future);

        let mut rng = SeededRng::new(12);
        for _ in 0..fuzz_rounds() {
            let read = Contents::read(FILE, &damaged(original.as_bytes(), &mut rng));
            assert!(read.is_err() || [800, rating].contains(&read.unwrap().progress.rating()));
        }
    }
}
