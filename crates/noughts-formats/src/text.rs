//! From a file's bytes to its lines. A byte-order mark settles the encoding, if there is one.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// A name or two is too little to guess from: unaided, chardetng reads `Hélène` as `Hélčne`. A
/// Western domain makes it prefer Windows-1252 to the other Latin encodings.
const WESTERN_DOMAIN: &[u8] = b"fr";
/// Guessing is slow, so it looks at only this many bytes, from the first that is not ASCII.
const SAMPLE: usize = 64 << 10;

/// The text of a whole file, in whatever encoding an editor saved it, with LF for every line end.
///
/// ```
/// assert_eq!(noughts_formats::decode_text(b"Zo\xeb\r\n"), "Zoë\n");
/// assert_eq!(noughts_formats::decode_text(b"\xff\xfeZ\0o\0\xeb\0"), "Zoë");
/// ```
pub fn decode_text(bytes: &[u8]) -> String {
    let plain_start = bytes.iter().take_while(|byte| byte.is_ascii()).count();
    let sample = &bytes[..bytes.len().min(plain_start + SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    let unless_marked = detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Allow);
    let text = unless_marked.decode(bytes).0.replace("\r\n", "\n");
    if text.contains('\r') { text.replace('\r', "\n") } else { text }
}

/// The lines of a file that aren't blank, trimmed, each with its number from 1.
pub(crate) fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
    (1..).zip(lines).filter(|(_, line)| !line.is_empty())
}
