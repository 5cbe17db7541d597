//! Turns the bytes of a file into text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;

use crate::locale::{Phrase, phrase};

/// A player's name is cut to this many characters, which is far more than a real one has.
const LONGEST_NAME: usize = 100;
const MOST_BYTES_PER_CHARACTER: usize = 4;

/// Decodes UTF-8, or the encoding that a byte-order mark names. Invalid bytes become U+FFFD, so that a board
/// can be read even if its title cannot.
pub(crate) fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    UTF_8.decode(bytes).0
}

/// Like [`decode_text`], but invalid bytes are an error. It is for files such as translations.
pub(crate) fn decode_words(bytes: &[u8]) -> Result<Cow<'_, str>, Phrase> {
    let (text, _, is_damaged) = UTF_8.decode(bytes);
    if is_damaged { Err(phrase!("file-not-utf8")) } else { Ok(text) }
}

/// Parses a TOML file, with any error on one line.
pub(crate) fn from_toml<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, Phrase> {
    toml::from_str(text).map_err(|error| {
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        phrase!("file-line", line = before.split('\n').count(), cause = error.message())
    })
}

/// Decodes a player's or a program's name from a replay file. The file does not say which encoding it is in,
/// so that is guessed. The name is trimmed and limited in length, and is `None` if it is empty.
pub(super) fn name(bytes: &[u8]) -> Option<String> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(MOST_BYTES_PER_CHARACTER * LONGEST_NAME)], true);
    // A Chinese name is too short to be told from a Korean one, unless the detector is given the country.
    let may_be_chinese = matches!(bytes, [0x80..=0xff, 0x80..=0xff, ..]);
    let country: Option<&[u8]> = if may_be_chinese { Some(b"cn") } else { None };
    let (text, _) = detector.guess(country, Utf8Detection::Allow).decode_without_bom_handling(bytes);
    let name: String = text.trim_matches([' ', '\0', '\n']).chars().take(LONGEST_NAME).collect();
    if name.is_empty() { None } else { Some(name) }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{GBK, WINDOWS_1250, WINDOWS_1252};

    use super::*;

    #[test]
    fn names_are_read_in_their_own_code_page() {
        for (encoding, names) in [
            (GBK, &["雷", "王芳", "王珺", "雷雷xxxx", "雷xx"][..]),
            (WINDOWS_1250, &["Paweł Kowalski", "Łukasz Wójcik", "Małgorzata Szymańska", "Piotr Gołąb"]),
            (
                WINDOWS_1252,
                &["José García", "Jörg", "Niccolò", "Søren Kierkegård", "Maïté", "João Conceição"],
            ),
            (UTF_8, &["雷", "Paweł", "é"]),
        ] {
            for &expected in names {
                assert_eq!(name(&encoding.encode(expected).0).as_deref(), Some(expected));
            }
        }
    }
}
