//! The language that the program speaks to players, from the Fluent files that are built into it.

use std::borrow::Cow;
use std::sync::LazyLock;

use noughts_words::{Language, Phrase};
use rust_embed::Embed;

pub(crate) const ENGLISH: &str = "en";

/// A debug build reads these from the source tree.
#[derive(Embed)]
#[folder = "locales"]
struct Locales;

static LANGUAGE: LazyLock<Language> = LazyLock::new(|| Language::new(ENGLISH, files(ENGLISH)));

/// The name and the contents of each file of the language with this `tag`.
pub(crate) fn files(tag: &str) -> impl Iterator<Item = (String, Cow<'static, [u8]>)> {
    Locales::iter().filter_map(move |path| {
        let name = path.strip_prefix(tag)?.strip_prefix('/')?.strip_suffix(".ftl")?;
        Some((name.to_owned(), Locales::get(&path)?.data))
    })
}

pub(crate) fn words(phrase: Phrase) -> String {
    LANGUAGE.say(&phrase)
}

/// The [`words`] of a message, given as to [`noughts_words::phrase!`].
macro_rules! say {
    ($($phrase:tt)*) => { $crate::words::words(noughts_words::phrase!($($phrase)*)) };
}
pub(crate) use say;

/// A sentence in the form that an error's message takes, with no capital and no full stop.
pub(crate) fn clause(sentence: Phrase) -> String {
    let mut clause = words(sentence).trim_end_matches('.').to_owned();
    clause.get_mut(..1).into_iter().for_each(str::make_ascii_lowercase);
    clause
}

/// Why an entry changed nothing. Unlike other errors, it is said, and the game goes on.
#[derive(Debug, thiserror::Error)]
#[error("{}", words(self.0.clone()))]
pub(crate) struct Refused(pub(crate) Phrase);
