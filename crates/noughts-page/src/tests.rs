//! Keeps the page's types for its messages the same as the ones here.

use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs};

use ts_rs::{Config, TS, TypeVisitor};

use crate::reading::{Choices, Contents};
use crate::service::Games;
use crate::teaching::{Progress, ProgressRequest};
use crate::{Reply, Request, RoomRequest, Service, agents};

const HEADING: &str = "// Made from the Rust types by `UPDATE_TYPES=1 cargo test page_types`.\n";

/// The declaration of each type that has been visited, and of all that it refers to.
struct Declarations(Config, BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only a type of our own has a path, and needs declaring.
        if T::output_path().is_some() && !self.1.contains_key(&T::ident(&self.0)) {
            let text = format!("\n{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.0));
            self.1.insert(T::ident(&self.0), text);
            T::visit_dependencies(self);
        }
        T::visit_generics(self);
    }
}

#[test]
fn page_types_are_up_to_date() {
    let mut declarations = Declarations(Config::new().with_large_int("number"), BTreeMap::new());
    declarations.visit::<(Request, RoomRequest, Reply, Service)>();
    declarations.visit::<(Choices, Contents, Games, ProgressRequest, Progress, agents::Seating)>();
    let text = HEADING.to_owned() + &String::from_iter(declarations.1.into_values());
    let text = String::from_iter(text.lines().flat_map(|line| [line.trim_end(), "\n"]));

    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web/generated/messages.d.ts");
    if env::var_os("UPDATE_TYPES").is_some() {
        fs::write(&path, &text).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == text, "The page's types are stale. {HEADING}");
}
