//! Bytes to text, for files that do not say what their encoding is.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding, ISO_8859_2, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250};

/// The detector is slow, and this much is plenty for it.
const SAMPLE_BYTES: usize = 1 << 16;
const LONGEST_NAME: usize = 100;

fn guess(bytes: &[u8], utf8: Utf8Detection) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    // A Chinese name is too short to be recognised without a hint of where it is from.
    detector.guess(may_be_chinese(sample).then_some(b"cn"), utf8)
}

/// Whether two bytes that are not ASCII stand together, other than as accented letters in a word do.
fn may_be_chinese(bytes: &[u8]) -> bool {
    let is_pair = |at: usize| !bytes[at].is_ascii() && !bytes[at + 1].is_ascii();
    let word_goes_on = |at: usize| at > 0 && bytes.get(at + 2).is_some_and(u8::is_ascii_alphabetic);
    (0..bytes.len().saturating_sub(1)).any(|at| is_pair(at) && !word_goes_on(at))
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

/// UTF-8 from text of any length, which is UTF-8 unless a byte-order mark says otherwise.
pub(crate) fn decode_stream(input: impl BufRead) -> impl BufRead {
    BufReader::new(Decoding { input, decoder: Some(UTF_8.new_decoder()) })
}

struct Decoding<R> {
    input: R,
    /// `None` once the input has ended.
    decoder: Option<Decoder>,
}

impl<R: BufRead> Read for Decoding<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while let Some(decoder) = &mut self.decoder {
            let bytes = self.input.fill_buf()?;
            let is_last = bytes.is_empty();
            let (_, read, written, _) = decoder.decode_to_utf8(bytes, out, is_last);
            self.input.consume(read);
            self.decoder.take_if(|_| is_last);
            if written > 0 {
                return Ok(written);
            }
        }
        Ok(0)
    }
}

/// A player's name, which is in their system's code page unless it may be UTF-8 and is.
pub(super) fn name(bytes: &[u8], may_be_utf8: bool) -> Option<String> {
    let utf8 = if may_be_utf8 { Utf8Detection::Allow } else { Utf8Detection::Deny };
    // The two differ in a few letters, and these programs run on Windows.
    let encoding = Some(guess(bytes, utf8)).filter(|&guess| guess != ISO_8859_2).unwrap_or(WINDOWS_1250);
    let text = encoding.decode_without_bom_handling(bytes).0;
    Some(text.trim_matches([' ', '\0', '\n']).chars().take(LONGEST_NAME).collect::<String>())
        .filter(|name| !name.is_empty())
}

#[cfg(test)]
mod tests {
    use encoding_rs::{GBK, WINDOWS_1252};

    use super::*;

    #[test]
    fn names_are_read_in_their_own_code_page() {
        for (encoding, names) in [
            (GBK, &["雷", "王芳", "Li Ming(王军)", "王珺", "雷雷xxxx", "雷xx", "Tom雷"][..]),
            (
                WINDOWS_1250,
                &[
                    "Paweł Kowalski",
                    "Łukasz Wójcik",
                    "Małgorzata Szymańska",
                    "Piotr Gołąb",
                    "Paweł Dąbrowski",
                ],
            ),
            (
                WINDOWS_1252,
                &["José García", "Jörg", "Niccolò", "Søren Kierkegård", "Maïté", "João Conceição"],
            ),
            (UTF_8, &["雷", "Paweł", "é"]),
        ] {
            for &expected in names {
                assert_eq!(name(&encoding.encode(expected).0, true).as_deref(), Some(expected));
            }
        }
    }
}
