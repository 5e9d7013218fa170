//! Facts as an English reader is told them.

use std::fmt::Display;
use std::fs;
use std::sync::LazyLock;

use noughts_words::{Language, Phrase};

static ENGLISH: LazyLock<Language> = LazyLock::new(|| {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../locales/en")).unwrap();
    let file = |path: std::path::PathBuf| {
        (path.file_stem().unwrap().display().to_string(), fs::read(path).unwrap().into())
    };
    Language::new("en", folder.map(|entry| file(entry.unwrap().path())))
});

pub(crate) fn english(phrases: impl IntoIterator<Item = Phrase>) -> String {
    ENGLISH.say(&Phrase::sentences(phrases))
}

pub(crate) fn spaced(items: impl IntoIterator<Item = impl Display>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(" ")
}
