//! One language's Fluent files, and saying a phrase with them.

use std::borrow::Cow;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::{Phrase, printable};

/// The messages of one language. Each file is parsed only once one of its messages is needed.
pub struct Language {
    tag: String,
    files: Vec<File>,
}

struct File {
    name: String,
    source: Cow<'static, [u8]>,
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

impl Language {
    /// `tag` is such as `en`. Each of `files` is a name without `.ftl`, and what the file holds.
    pub fn new(
        tag: &str,
        files: impl IntoIterator<Item = (impl Into<String>, impl Into<Cow<'static, [u8]>>)>,
    ) -> Self {
        let file = |(name, source)| File {
            name: Into::into(name),
            source: Into::into(source),
            bundle: OnceLock::new(),
        };
        Self { tag: tag.to_owned(), files: files.into_iter().map(file).collect() }
    }

    /// The words for `phrase`. They are safe to show even if it came from a stranger's server.
    pub fn say(&self, phrase: &Phrase) -> String {
        match phrase {
            Phrase::Number(number) => number.to_string(),
            Phrase::Text(text) => printable(text),
            Phrase::Message { key, args } => {
                let value = |argument: &Phrase| match argument {
                    Phrase::Number(number) => FluentValue::from(number),
                    words => self.say(words).into(),
                };
                let args = args.iter().map(|(name, it)| (name.as_ref(), value(it))).collect();
                self.message(key, &args).unwrap_or_else(|| printable(key))
            }
        }
    }

    fn message(&self, key: &str, args: &FluentArgs) -> Option<String> {
        let (name, _) = key.split_once('-')?;
        let file = self.files.iter().find(|file| file.name == name)?;
        let bundle = file.bundle.get_or_init(|| self.bundle(&file.source));
        let pattern = bundle.get_message(key)?.value()?;
        // An argument that is missing shows as its name, which is all that can be done about it.
        Some(bundle.format_pattern(pattern, Some(args), &mut Vec::new()).into_owned())
    }

    fn bundle(&self, source: &[u8]) -> FluentBundle<FluentResource> {
        let resource = FluentResource::try_new(String::from_utf8_lossy(source).into_owned());
        let mut bundle = FluentBundle::new_concurrent(vec![self.tag.parse().unwrap_or_default()]);
        // Terminals show the marks that isolate an argument as boxes.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        bundle
    }
}
