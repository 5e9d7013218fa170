//! From a stream's bytes to text. A byte-order mark settles the encoding, if there is one.

use std::fmt;

use encoding_rs::{Decoder, UTF_8};

/// Decodes a stream as it arrives. That leaves nothing to guess from, so an unmarked one is UTF-8.
///
/// `encoding_rs_io` won't do here. It reads three bytes to look for a mark, and so would never
/// return from a first line such as `4`, whose writer is waiting for the reply.
pub(crate) struct StreamDecoder(Decoder);

impl StreamDecoder {
    pub(crate) fn new() -> Self {
        Self(UTF_8.new_decoder())
    }

    /// Adds to `text` every character that `bytes` complete. No bytes mean the end of the stream,
    /// though a terminal may go on after that.
    pub(crate) fn decode(&mut self, bytes: &[u8], text: &mut String) {
        text.reserve(self.0.max_utf8_buffer_length(bytes.len()).expect("the pieces are short"));
        // With that much room, it takes all the bytes.
        let _ = self.0.decode_to_string(bytes, text, bytes.is_empty());
        if bytes.is_empty() {
            *self = Self::new();
        }
    }
}

impl fmt::Debug for StreamDecoder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("StreamDecoder").field(&self.0.encoding()).finish()
    }
}
