//! Lines from a source that can't be trusted to end them.

use std::io::{self, BufRead, Read};

const LONGEST_LINE: usize = 64 * 1024;

/// Reads lines that end in LF, CRLF or CR, and never holds more than 64 KiB of one. A line is
/// returned as soon as it ends, and bytes that aren't UTF-8 become U+FFFD.
///
/// ```
/// let lines = noughts_arena::Lines::new(&b"OK\r7,7\r\n"[..]);
/// assert_eq!(lines.collect::<Result<Vec<_>, _>>()?, ["OK", "7,7"]);
/// # Ok::<(), noughts_arena::LineError>(())
/// ```
#[derive(Debug)]
pub struct Lines<R> {
    source: R,
    after_carriage_return: bool,
}

/// Why there is no next line. What is read after this may start in the middle of one.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LineError {
    /// The line goes on past the limit.
    #[error("a line of input is longer than the limit of 64 KiB")]
    TooLong,
    /// The source or its other end failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl<R: BufRead> Lines<R> {
    /// Reads from `source`, and takes no more from it than the lines that are asked for.
    pub const fn new(source: R) -> Self {
        Self { source, after_carriage_return: false }
    }

    fn read(&mut self) -> Result<Option<String>, LineError> {
        let mut line = Vec::new();
        for byte in self.source.by_ref().bytes() {
            let byte = byte?;
            let ends_crlf = std::mem::replace(&mut self.after_carriage_return, byte == b'\r');
            match byte {
                b'\n' if ends_crlf => {}
                b'\n' | b'\r' => return Ok(Some(decode(&line))),
                _ if line.len() == LONGEST_LINE => return Err(LineError::TooLong),
                _ => line.push(byte),
            }
        }
        Ok((!line.is_empty()).then(|| decode(&line)))
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<String, LineError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

fn decode(line: &[u8]) -> String {
    String::from_utf8_lossy(line).trim_start_matches('\u{feff}').to_owned()
}
