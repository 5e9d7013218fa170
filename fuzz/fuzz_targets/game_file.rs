//! A game in any format: SGF, RenjuNet's XML and lists of moves among them.

#![no_main]

use libfuzzer_sys::fuzz_target;
use noughts_core::RowsFrom;
use noughts_formats::{Format, Reader, Records, to_toml};

fuzz_target!(|text: &str| {
    let read = |text: &str| Reader::default().game(text, Format::Toml);
    for record in Records::of(text, Format::Toml).into_iter().flatten() {
        let _ = (record.game(&Reader::default()), record.original_sgf());
    }
    let Ok(saved) = read(text) else { return };
    assert_eq!(read(&to_toml(&saved)).as_ref(), Ok(&saved));
    if let Ok(sgf) = Format::Sgf.write(&saved, RowsFrom::Top) {
        assert_eq!(read(&sgf).unwrap().game.moves(), saved.game.moves());
    }
});
