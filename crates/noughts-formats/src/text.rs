//! From a file's bytes to its lines. A byte-order mark settles the encoding, if there is one.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// A name or two is too little to guess from: unaided, chardetng reads `Hélène` as `Hélčne`. A
/// Western domain makes it prefer Windows-1252 to the other Latin encodings.
const WESTERN_DOMAIN: &[u8] = b"fr";
/// Guessing is slow, so it looks at only this many bytes, from the first that is not ASCII.
const SAMPLE: usize = 64 << 10;
/// The property by which an SGF game names its encoding.
const CHARSET: &[u8] = b"CA[";
const LONGEST_LABEL: usize = 32;

/// The text of a whole file, in whatever encoding an editor saved it, with LF for every line end.
///
/// ```
/// assert_eq!(noughts_formats::decode_text(b"Zo\xeb\r\n"), "Zoë\n");
/// assert_eq!(noughts_formats::decode_text(b"\xff\xfeZ\0o\0\xeb\0"), "Zoë");
/// ```
pub fn decode_text(bytes: &[u8]) -> String {
    let text = match Encoding::for_bom(bytes) {
        Some((marked, _)) => marked.decode(bytes).0,
        None => str::from_utf8(bytes).map_or_else(|_| decode_by_game(bytes).into(), Cow::from),
    };
    let text = text.replace("\r\n", "\n");
    if text.contains('\r') { text.replace('\r', "\n") } else { text }
}

/// Each game of an SGF file may name an encoding, which holds until another does. Any other file
/// is all one part.
fn decode_by_game(bytes: &[u8]) -> String {
    let (mut parts, mut last_bracket) = (vec![(0, None)], 0);
    for (at, &byte) in bytes.iter().enumerate() {
        if byte == b'(' && bytes[at + 1..].trim_ascii_start().starts_with(b";") {
            last_bracket = at;
        } else if let Some(encoding) = encoding_named_at(&bytes[at..]) {
            parts.pop_if(|(start, _)| *start == last_bracket);
            parts.push((last_bracket, Some(encoding)));
        }
    }
    let (mut text, mut guess) = (String::new(), None);
    let ends = parts.iter().skip(1).map(|&(start, _)| start).chain([bytes.len()]);
    for (&(start, named), end) in parts.iter().zip(ends) {
        let part = &bytes[start..end];
        // A file that was converted often keeps its old label, and some tools always say UTF-8.
        let encoding = match named.filter(|&named| named != UTF_8 && named.is_ascii_compatible()) {
            _ if str::from_utf8(part).is_ok() => UTF_8,
            Some(named) => named,
            None => *guess.get_or_insert_with(|| guessed_encoding(&bytes[start..])),
        };
        text += &encoding.decode_without_bom_handling(part).0;
    }
    text
}

fn encoding_named_at(bytes: &[u8]) -> Option<&'static Encoding> {
    let label = bytes.strip_prefix(CHARSET)?;
    let length = label.iter().take(LONGEST_LABEL).position(|&byte| byte == b']')?;
    Encoding::for_label(&label[..length])
}

fn guessed_encoding(bytes: &[u8]) -> &'static Encoding {
    let plain_start = bytes.iter().take_while(|byte| byte.is_ascii()).count();
    let sample = &bytes[..bytes.len().min(plain_start + SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Allow)
}

/// The lines of a file that aren't blank, trimmed, each with its number from 1.
pub(crate) fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
    (1..).zip(lines).filter(|(_, line)| !line.is_empty())
}
