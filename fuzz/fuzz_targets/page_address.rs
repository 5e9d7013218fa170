//! The query of a page's address, which also makes a room.

#![no_main]

use libfuzzer_sys::fuzz_target;
use noughts_page::{Ask, Request, Visit};

fuzz_target!(|query: &str| {
    let start = |query: &str| {
        let ask = Ask::Start(query.to_owned());
        Visit::new(0, Default::default()).receive(Request { id: 1, ask }).reply?.update
    };
    if let Some(first) = start(query) {
        let again = start(&first.game.link).expect("a game's own link opens");
        assert_eq!(again.view.board, first.view.board);
    }
});
