//! Reading the text of a TOML file, and small edits to it which keep its comments and layout.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::formats::from_toml;
use crate::locale::{Phrase, phrase};

/// Parses `text`. The error names the line, and shows how to write a value that lacks its quotes.
pub(super) fn read(text: &str) -> Result<toml::Table, Phrase> {
    let error = match from_toml(text) {
        Ok(table) => return Ok(table),
        Err(error) => error,
    };
    for (index, line) in text.lines().enumerate() {
        if let Some(entry) = with_missing_quotes(line) {
            let cause = phrase!("theme-unquoted", entry = entry);
            return Err(phrase!("file-line", line = index + 1, cause = cause));
        }
    }
    Err(error)
}

/// If `line` is an entry such as `accent = #ff0000` or `corners = square`, returns it with its value quoted.
fn with_missing_quotes(line: &str) -> Option<String> {
    let (key, value) = line.split_once('=')?;
    let key = key.trim();
    // A comment may follow the value.
    let value = value.trim().split(" #").next()?.trim_end();
    let is_key = !key.is_empty() && key.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    let is_bare_text = value.starts_with(|c: char| c == '#' || c.is_alphanumeric());
    if is_key && is_bare_text && value.parse::<toml::Value>().is_err() {
        return Some(format!("{key} = {}", toml::Value::from(value)));
    }
    None
}

/// `text` with its top-level `key`, in any letter case, set to the string `value`.
///
/// A key that is not there takes the place of a commented-out line for it, such as `# shadow = "#808080"`,
/// or else is added after the last top-level entry. It fails if `text` is not TOML.
pub(super) fn with_value(text: &str, key: &str, value: &str) -> Result<String, Phrase> {
    let table = parse(text)?;
    let quoted = toml::Value::from(value).to_string();
    let mut old_values = Vec::new();
    for (name, old) in &table {
        if name.get_ref().eq_ignore_ascii_case(key) {
            old_values.push(old.span());
        }
    }
    let mut edited = text.to_owned();
    if old_values.is_empty() {
        add_entry(&mut edited, &table, key, &quoted);
    }
    // Later values are replaced first, so that the places of earlier ones stay right.
    old_values.sort_by_key(|span| span.start);
    for span in old_values.into_iter().rev() {
        edited.replace_range(span, &quoted);
    }
    // If the key named a whole table, the result is not TOML, and must not be saved.
    parse(&edited)?;
    Ok(edited)
}

/// `text` with every line of one entry commented out, and so any other entry that shares such a line. `path`
/// leads to the entry through its tables, in any letter case, as `["animations", "flag"]` does.
pub(super) fn with_entry_commented_out(text: &str, path: &[&str]) -> Result<String, Phrase> {
    let mut spans = Vec::new();
    add_spans(&parse(text)?, path, &mut spans);
    let mut edited = String::new();
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        let end = start + line.len();
        if spans.iter().any(|span| span.start < end && start < span.end) {
            edited += "# ";
        }
        edited += line;
        start = end;
    }
    Ok(edited)
}

/// Adds to `spans` the places of all that lies at `path` in `table`. An empty path takes in every entry.
fn add_spans(table: &DeTable, path: &[&str], spans: &mut Vec<Range<usize>>) {
    let rest = path.get(1..).unwrap_or_default();
    for (key, value) in table {
        if path.first().is_some_and(|wanted| !key.get_ref().eq_ignore_ascii_case(wanted)) {
            continue;
        }
        if rest.is_empty() {
            spans.extend([key.span(), value.span()]);
        }
        if let Some(inner) = value.get_ref().as_table() {
            add_spans(inner, rest, spans);
        }
    }
}

/// Parses `text` into entries that know their places in it.
fn parse(text: &str) -> Result<DeTable<'_>, Phrase> {
    // This gives the error that names the line.
    read(text)?;
    Ok(DeTable::parse_recoverable(text).0.into_inner())
}

/// Adds the line `key = quoted` at the top level of `text`, which `table` was parsed from.
fn add_entry(text: &mut String, table: &DeTable, key: &str, quoted: &str) {
    let entry = format!("{key} = {quoted}");
    if let Some(line) = commented_out(text, table, key) {
        text.replace_range(line, &entry);
        return;
    }
    let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let last_value = table.values().filter(|value| !is_section(value)).map(|value| value.span().end).max();
    match last_value {
        Some(end) => {
            let line_end = text[end..].find(['\r', '\n']).map_or(text.len(), |length| end + length);
            text.insert_str(line_end, &format!("{newline}{entry}"));
        }
        None => text.insert_str(0, &format!("{entry}{newline}")),
    }
}

/// Whether `value` may be written under a `[header]`, after which no entry is at the top level.
fn is_section(value: &Spanned<DeValue>) -> bool {
    value.get_ref().is_table() || value.get_ref().is_array()
}

/// The place in `text` of a top-level comment such as `# key = "value"`, without its line ending.
fn commented_out(text: &str, table: &DeTable, key: &str) -> Option<Range<usize>> {
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        let is_in_a_value = table.values().any(|value| value.span().contains(&start));
        if line.trim_start().starts_with('[') {
            return None;
        }
        if !is_in_a_value
            && let Some(comment) = line.strip_prefix('#')
            && let Some(quoted) = comment.trim().strip_prefix(&format!("{key} = "))
            && quoted.parse::<toml::Value>().is_ok()
        {
            return Some(start..start + line.trim_end().len());
        }
        start += line.len();
    }
    None
}
