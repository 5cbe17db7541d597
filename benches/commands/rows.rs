//! What is timed. The files that are named here come from [`crate::inputs`].

pub struct Row {
    pub name: &'static str,
    pub large_input: &'static str,
    /// The program's arguments, with a space between each.
    pub small: String,
    pub large: String,
}

pub fn all(seed: u64) -> Vec<Row> {
    [making_boards(seed), analysing(), levels(seed), data()].into_iter().flatten().collect()
}

/// Rows that run `command` with one more set of arguments for each size of input.
fn row(name: &'static str, command: &str, small: &str, large: &str, large_input: &'static str) -> Row {
    Row { name, large_input, small: format!("{command} {small}"), large: format!("{command} {large}") }
}

fn making_boards(seed: u64) -> Vec<Row> {
    let expert = "--level expert";
    let large = "--width 300 --height 300 --mines 18000";
    let huge = "--width 1000 --height 1000 --mines 200000";
    let dense = "--width 1000 --height 1000 --mines 350000";
    let sparse = "--width 1000 --height 1000 --mines 100";
    let generate = |name, options: &str, small, large, large_input| {
        row(name, format!("generate --seed {seed} {options}").trim_end(), small, large, large_input)
    };
    let autoplay = format!("autoplay --seed {seed} --games 1");
    vec![
        generate("generate", "", expert, huge, "1000x1000/200000"),
        generate("generate --mode no-guess", "--mode no-guess", expert, huge, "1000x1000/200000"),
        generate("generate --mode no-guess", "--mode no-guess", "--level evil", dense, "1000x1000/350000"),
        generate("generate --logic hard", "--logic hard", expert, sparse, "1000x1000/100"),
        generate("generate --needs pincer", "--needs pincer", expert, large, "300x300/18000"),
        generate("generate --needs 1-2-2-1", "--needs 1-2-2-1", expert, huge, "1000x1000/200000"),
        generate(
            "generate --bbbv",
            "--mode no-guess",
            "--level expert --bbbv 120-130",
            "--level evil --bbbv 1-2",
            "Evil with no guess, and a 3BV of 1 or 2",
        ),
        row("puzzle", &format!("puzzle --seed {seed}"), "--count 1", "--count 1000", "1000 puzzles"),
        row("autoplay", &autoplay, expert, &format!("{huge} --mode opening"), "One game on 1000x1000/200000"),
        row(
            "autoplay --mode fair",
            &autoplay,
            "--level expert --mode fair",
            &format!("{large} --mode fair"),
            "One game on 300x300/18000",
        ),
    ]
}

fn analysing() -> Vec<Row> {
    let position = "small-position.txt";
    vec![
        row("analyze", "analyze", "small-layout.txt", "large-layout.txt", "A layout, 1000x1000/200000"),
        row("analyze", "analyze", position, "large-position.txt", "That board with its upper half open"),
        row(
            "analyze",
            "analyze",
            "small-lattice.txt",
            "large-lattice.txt",
            "That board with a lattice of numbers",
        ),
        row(
            "analyze",
            "analyze",
            "small-scatter.txt",
            "large-scatter.txt",
            "That board with scattered numbers",
        ),
        row("analyze --json", "analyze --json", "small-scatter.txt", "large-scatter.txt", "The same"),
        row("analyze --why", "analyze --why 9,9", "small-lattice.txt", "large-lattice.txt", "The lattice"),
        row("analyze", "analyze", "small.msr", "large.msr", "A replay of 100,000 moves on that board"),
        row("analyze --json", "analyze --json", "small.msr", "large.msr", "The same"),
        row("analyze", "analyze", "small.png", "large.png", "A screenshot of 3840x2160, with 100x56 tiles"),
        row("convert", "convert --to msr", "small.msr -", "large.msr -", "The replay"),
    ]
}

fn levels(seed: u64) -> Vec<Row> {
    let find = format!("find-level --seed {seed}");
    vec![
        row("levels", "levels", "--daily 2027-01-04", "--json", "All the built-in levels"),
        row("levels FILE", "levels", "small-level.txt", "large-level.txt", "A level of 50x50"),
        row("find-level", &find, "small-shape.txt", "large-shape.txt", "A shape of 20x20"),
        row(
            "find-level --measure",
            "find-level --measure",
            "small-level.txt",
            "large-level.txt",
            "The level",
        ),
        row("add-level", "add-level", "small-level.txt out/site", "large-level.txt out/site", "The level"),
        row(
            "add-theme",
            "add-theme",
            "small-theme out/site",
            "large-theme out/site",
            "16 pictures of 512x512",
        ),
    ]
}

fn data() -> Vec<Row> {
    vec![
        row("import", "import --data-dir out/data", "small-backup", "large-backup", "5000 Expert games"),
        row("export", "export out/backup --data-dir", "small-data", "large-data", "The same"),
        row("stats", "stats --data-dir", "small-data", "large-data", "The same"),
        row("stats --csv", "stats --csv --data-dir", "small-data", "large-data", "The same"),
    ]
}
