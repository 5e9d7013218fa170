//! Something to say, in no language yet.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::Path;

use noughts_core::{Mark, RowsFrom, Rule, Size};
use serde::{Deserialize, Serialize};

/// Makes a [`Phrase`] of a key and its arguments: `phrase!("game-played", mark, cell = name)`.
#[macro_export]
macro_rules! phrase {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Phrase::message($key, vec![$((stringify!($name), $crate::phrase!(@ $name $($value)?))),*])
    };
    (@ $name:ident) => { $crate::Phrase::from($name) };
    (@ $name:ident $value:expr) => { $crate::Phrase::from($value) };
}

/// A message with its arguments, or one of those arguments.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Phrase {
    /// A count, by which a message can choose its plural form.
    Number(usize),
    /// Text that is the same in every language, such as a name.
    Text(String),
    /// A message in the Fluent files.
    Message {
        /// Its key, which starts with the name of its file.
        key: Cow<'static, str>,
        /// The value of each of its variables.
        args: BTreeMap<Cow<'static, str>, Phrase>,
    },
}

impl Phrase {
    /// What [`phrase!`] calls.
    pub fn message(key: &'static str, args: Vec<(&'static str, Self)>) -> Self {
        let args = args.into_iter().map(|(name, value)| (name.into(), value)).collect();
        Self::Message { key: key.into(), args }
    }

    /// Text from anywhere, made safe to show.
    pub fn text(text: impl Display) -> Self {
        Self::Text(printable(text))
    }

    /// The name that a variant of an enum has in JSON, for a message to choose its wording by.
    pub fn choice(variant: impl Serialize) -> Self {
        let name = serde_json::to_value(variant).expect("a variant's name is plain data");
        Self::text(name.as_str().unwrap_or_default())
    }

    /// One sentence after another.
    pub fn sentences(sentences: impl IntoIterator<Item = Self>) -> Self {
        Self::joined("list-sentences", sentences)
    }

    /// `a1 b2 c3`.
    pub fn spaced(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::joined("list-spaced", items)
    }

    /// `a1, b2, c3`.
    pub fn series(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::joined("list-series", items)
    }

    /// `a1, b2 and c3`.
    pub fn all_of(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::listed("list-and", items.into_iter().map(Into::into).collect())
    }

    /// `a1, b2 or c3`.
    pub fn any_of(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::listed("list-or", items.into_iter().map(Into::into).collect())
    }

    fn listed(last_joint: &'static str, mut items: Vec<Self>) -> Self {
        let last = items.pop();
        let most = (!items.is_empty()).then(|| Self::series(items));
        Self::joined(last_joint, most.into_iter().chain(last))
    }

    fn joined(joint: &'static str, items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::in_halves(joint, items.into_iter().map(Into::into).collect())
    }

    /// Joining one item at a time would nest a long list more deeply than JSON's readers allow.
    fn in_halves(joint: &'static str, mut items: Vec<Self>) -> Self {
        if items.len() < 2 {
            return items.pop().unwrap_or(Self::Text(String::new()));
        }
        let second = Self::in_halves(joint, items.split_off(items.len() / 2));
        Self::message(joint, vec![("first", Self::in_halves(joint, items)), ("second", second)])
    }
}

macro_rules! arguments {
    ($make:expr => $($type:ty),*) => {$(
        impl From<$type> for Phrase {
            fn from(value: $type) -> Self {
                $make(value)
            }
        }
    )*};
}

// A cell is left out, so that none can be shown without a narrator naming it.
arguments!(Phrase::text => &str, &String, String, char, bool, Mark, RowsFrom, Rule, Size);
arguments!(|count| Phrase::Number(count as usize) => u8, u32, u64);
arguments!(Phrase::Number => usize);
arguments!(|path: &Path| Phrase::text(path.display()) => &Path);

/// Escapes what could drive a terminal or reorder a line, so that users' text stays text.
pub fn printable(text: impl Display) -> String {
    let mut shown = String::new();
    for c in text.to_string().chars() {
        let alters_layout = matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if c.is_control() || alters_layout {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}
