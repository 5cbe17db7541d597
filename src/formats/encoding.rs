//! Bytes to text, for files that do not say what their encoding is.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// The detector is slow, and this much is plenty for it.
const SAMPLE_BYTES: usize = 1 << 16;
const LONGEST_NAME: usize = 100;

fn guess(bytes: &[u8], utf8: Utf8Detection) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    // A Chinese name is too short to be recognised without a hint of where it is from.
    let double_bytes = sample.windows(2).any(|pair| pair.iter().all(|byte| !byte.is_ascii()));
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    detector.guess(double_bytes.then_some(b"cn"), utf8)
}

/// A text file's content. A byte-order mark overrides the guess.
pub(crate) fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    let encoding = match bytes {
        // The detector knows no UTF-16.
        [1..=127, 0, ..] => UTF_16LE,
        [0, 1..=127, ..] => UTF_16BE,
        _ => guess(bytes, Utf8Detection::Allow),
    };
    encoding.decode(bytes).0
}

/// A player's name, which is in their system's code page unless it may be UTF-8 and is.
pub(super) fn name(bytes: &[u8], may_be_utf8: bool) -> Option<String> {
    let utf8 = if may_be_utf8 { Utf8Detection::Allow } else { Utf8Detection::Deny };
    let text = guess(bytes, utf8).decode_without_bom_handling(bytes).0;
    Some(text.trim_matches([' ', '\0', '\n']).chars().take(LONGEST_NAME).collect::<String>())
        .filter(|name| !name.is_empty())
}

#[cfg(test)]
mod tests {
    use encoding_rs::{GBK, UTF_8, WINDOWS_1250, WINDOWS_1252};

    use super::*;

    #[test]
    fn names_are_read_in_their_own_code_page() {
        for (encoding, names) in [
            (GBK, &["雷", "王芳", "Li Ming(王军)", "王珺", "雷雷xxxx"][..]),
            (
                WINDOWS_1250,
                &["Paweł Kowalski", "Łukasz Wójcik", "Małgorzata Szymańska", "Michał Gołębiowski"],
            ),
            (WINDOWS_1252, &["José García", "Jörg", "Niccolò", "Søren Kierkegård", "Maïté"]),
            (UTF_8, &["雷", "Paweł", "é"]),
        ] {
            for &expected in names {
                assert_eq!(name(&encoding.encode(expected).0, true).as_deref(), Some(expected));
            }
        }
    }
}
