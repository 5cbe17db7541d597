//! Bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;

use crate::locale::{Phrase, phrase};

const LONGEST_NAME: usize = 100;

/// UTF-8, or what a byte-order mark says. Other bytes, as in a title over a board, become U+FFFD.
pub(crate) fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    UTF_8.decode(bytes).0
}

/// The same for a file whose words matter, and which is refused if any cannot be read.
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

/// A player's name in an old replay, which is in their system's code page.
pub(super) fn name(bytes: &[u8]) -> Option<String> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(4 * LONGEST_NAME)], true);
    // A Chinese name is too short to be told from a Korean one, unless the detector is given the country.
    let country = matches!(bytes, [0x80..=0xff, 0x80..=0xff, ..]).then_some(&b"cn"[..]);
    let text = detector.guess(country, Utf8Detection::Allow).decode_without_bom_handling(bytes).0;
    Some(text.trim_matches([' ', '\0', '\n']).chars().take(LONGEST_NAME).collect::<String>())
        .filter(|name| !name.is_empty())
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
