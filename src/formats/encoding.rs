//! Turns the bytes of a file into text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::locale::{Phrase, phrase};

/// A player's name is cut to this many characters, which is far more than a real one has.
const LONGEST_NAME: usize = 100;
const MOST_BYTES_PER_CHARACTER: usize = 4;

/// Decodes UTF-8, or the encoding that a byte-order mark names. Invalid bytes become U+FFFD, so that a board
/// can be read even if its title cannot.
pub(crate) fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    decode_unicode(bytes).unwrap_or_else(|mended| mended)
}

/// Like [`decode_text`], but invalid bytes are an error. It is for files such as translations.
pub(crate) fn decode_words(bytes: &[u8]) -> Result<Cow<'_, str>, Phrase> {
    decode_unicode(bytes).map_err(|_| phrase!("file-not-utf8"))
}

/// Decodes UTF-8, or UTF-16 with a byte-order mark. If any of it is invalid, the error is the text with U+FFFD
/// in those places.
///
/// `encoding_rs` can do this, but would add the tables of every other encoding to a web page's first download.
fn decode_unicode(bytes: &[u8]) -> Result<Cow<'_, str>, Cow<'_, str>> {
    let utf8 = match bytes {
        [0xff, 0xfe, rest @ ..] => return decode_utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => return decode_utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] => rest,
        _ => bytes,
    };
    str::from_utf8(utf8).map(Cow::from).map_err(|_| String::from_utf8_lossy(utf8))
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Cow<'static, str>, Cow<'static, str>> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let units: Vec<_> = pairs.iter().copied().map(unit).collect();
    if !odd_byte.is_empty() {
        return Err(format!("{}{}", String::from_utf16_lossy(&units), char::REPLACEMENT_CHARACTER).into());
    }
    String::from_utf16(&units).map(Cow::from).map_err(|_| String::from_utf16_lossy(&units).into())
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
    use encoding_rs::{GBK, UTF_8, WINDOWS_1250, WINDOWS_1252};

    use super::*;

    #[test]
    fn text_is_decoded_as_encoding_rs_would() {
        let marks: [&[u8]; 4] = [b"", b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];
        let bodies: [&[u8]; 6] =
            [b"", b"ab", b"abc", "雷雷".as_bytes(), b"\x3d\xd8\xa3\xdc", b"\xd8\xd8a\0\xe9\x9b"];
        for mark in marks {
            for body in bodies {
                let bytes = [mark, body].concat();
                let (expected, _, is_damaged) = UTF_8.decode(&bytes);
                assert_eq!(decode_text(&bytes), expected, "{bytes:x?}");
                assert_eq!(decode_words(&bytes).is_err(), is_damaged, "{bytes:x?}");
            }
        }
    }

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
