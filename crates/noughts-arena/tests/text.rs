//! Bytes into text, from files and from streams.

use std::io::{self, BufReader, Read};

use encoding_rs::{GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use noughts_arena::{LineError, Lines};
use noughts_formats::decode_text;

/// `text` as UTF-8, and then with a mark as UTF-8 and both kinds of UTF-16.
fn in_unicode(text: &str) -> [Vec<u8>; 4] {
    let marked = format!("\u{feff}{text}");
    let utf_16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
    [text.into(), marked.clone().into(), utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)]
}

fn naming(o: &str, x: &str) -> String {
    format!("version = 1\nnames = [\"{o}\", \"{x}\"]\n")
}

#[test]
fn western_names_keep_their_accents() {
    let names =
        "Ben Zoë Anaïs Loïc Benoît Hélène Œdipe Þór Ýr Ø Søren Inês Muñoz Šárka O’Neil £5 Ïa";
    for text in names.split(' ').flat_map(|o| names.split(' ').map(move |x| naming(o, x))) {
        assert_eq!(decode_text(&WINDOWS_1252.encode(&text).0), text);
        assert_eq!(in_unicode(&text).map(|bytes| decode_text(&bytes)), [text.as_str(); 4]);
    }
}

#[test]
fn other_scripts_are_recognised_without_a_mark() {
    for (text, encoding) in [
        (naming("Наташа", "Владимир"), WINDOWS_1251),
        (naming("さくら", "たろう"), SHIFT_JIS),
        (naming("王小明", "李华"), GBK),
    ] {
        assert_eq!(decode_text(&encoding.encode(&text).0), text);
    }
}

#[test]
fn a_stream_gives_the_same_lines_however_it_is_encoded_or_cut_up() {
    // In UTF-16, these two Chinese characters hold the bytes of LF and CR.
    for bytes in in_unicode("4\r\nZoë 上不 🙂\r\rb2\n\nlast") {
        for piece in 1..=bytes.len() {
            let lines = Lines::new(BufReader::with_capacity(piece, bytes.as_slice()));
            let lines: Vec<_> = lines.map(Result::unwrap).collect();
            assert_eq!(lines, ["4", "Zoë 上不 🙂", "", "b2", "", "last"]);
        }
    }
}

/// Stands for a writer that is waiting for its reply.
struct Silence;

impl Read for Silence {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::ErrorKind::WouldBlock.into())
    }
}

#[test]
fn a_line_is_returned_without_waiting_for_more_or_taking_it() {
    for line in ["", "4", "b2"] {
        for bytes in in_unicode(&format!("{line}\n")) {
            let mut lines = Lines::new(BufReader::new(bytes.as_slice().chain(Silence)));
            assert_eq!(lines.next().unwrap().unwrap(), line);

            let with_more = [bytes.as_slice(), b"more\n"].concat();
            let mut unread = with_more.as_slice();
            assert_eq!(Lines::new(&mut unread).next().unwrap().unwrap(), line);
            assert_eq!(unread, b"more\n");
        }
    }
}

#[test]
fn a_broken_character_spoils_only_itself() {
    let lines = |bytes: &[u8]| Lines::new(bytes).map(Result::unwrap).collect::<Vec<_>>();
    assert_eq!(lines(b"\xef\na\xc3\nb\xe2\x82"), ["\u{fffd}", "a\u{fffd}", "b\u{fffd}"]);
    assert_eq!(lines(b"\xff\xfe\0\xd8\n\0a\0\n\0b"), ["\u{fffd}", "a", "\u{fffd}"]);
}

#[test]
fn the_limit_on_a_line_is_the_same_in_every_encoding() {
    let first_lines = |length| {
        in_unicode(&("a".repeat(length) + "\n")).map(|bytes| Lines::new(&bytes[..]).next().unwrap())
    };
    assert!(first_lines(64 << 10).iter().all(Result::is_ok));
    assert!(first_lines((64 << 10) + 1).iter().all(|line| matches!(line, Err(LineError::TooLong))));
}
