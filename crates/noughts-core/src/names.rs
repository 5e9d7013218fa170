//! Small types that people write as a word, and that files and messages hold as the same word.

use crate::text::{excerpt, listed, unwrap_entry};

/// A word that names none of the things that it could.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{entry}\" is not {kind}; use {choices}")]
pub struct UnknownName {
    entry: String,
    kind: &'static str,
    choices: String,
}

/// Which of the things of this `kind` a person means, by its name or one of the `other_names`.
pub fn find_named<T: Copy>(
    text: &str,
    kind: &'static str,
    names: impl Iterator<Item = (&'static str, T)> + Clone,
    other_names: &[(&'static str, T)],
) -> Result<T, UnknownName> {
    let word = unwrap_entry(text).to_lowercase().replace(['_', ' '], "-");
    let found = names.clone().chain(other_names.iter().copied()).find(|it| it.0 == word);
    let unknown =
        || UnknownName { entry: excerpt(text), kind, choices: listed(names.map(|it| it.0), "or") };
    found.map(|it| it.1).ok_or_else(unknown)
}

/// Gives an enum `ALL`, `name` and `FromStr`, and makes it its name as data. It must derive strum's
/// `IntoStaticStr` and `VariantArray`, so that a new variant needs no other change.
#[macro_export]
macro_rules! named {
    ($type:ty, $kind:literal $(, $other_name:literal => $variant:ident)*) => {
        impl $type {
            /// Every one, in the order in which they are offered.
            pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

            /// The word for it in flags and files.
            pub fn name(self) -> &'static str {
                self.into()
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::UnknownName;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let names = Self::ALL.iter().map(|&it| (it.name(), it));
                $crate::find_named(text, $kind, names, &[$(($other_name, Self::$variant)),*])
            }
        }

        $crate::serde_as_text!($type, Self::name);
    };
}

/// Makes a type, as data, the text that `write` gives and `FromStr` reads.
#[macro_export]
macro_rules! serde_as_text {
    ($type:ty, $write:expr) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(&$write(self.clone()))
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                <String as serde::Deserialize>::deserialize(from)?
                    .parse()
                    .map_err(serde::de::Error::custom)
            }
        }
    };
}
