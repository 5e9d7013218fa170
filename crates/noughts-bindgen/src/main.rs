//! Writes the JavaScript that the static site needs and the source doesn't hold.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Error, Result, bail};
use walrus::{ModuleConfig, RawCustomSection};
use wasm_bindgen_cli_support::Bindgen;

/// The section in which a module lists the features of WebAssembly that it may use.
const FEATURES: &str = "target_features";

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(Into::into).collect();
    let [locales, site, modules @ ..] = arguments.as_slice() else {
        bail!("usage: noughts-bindgen LOCALES SITE [MODULE.wasm]...");
    };
    fs::create_dir_all(site.join("words"))?;
    for language in fs::read_dir(locales)? {
        write_words(&language?.path(), &site.join("words"))?;
    }
    modules.iter().try_for_each(|module| write_bindings(module, &site.join("workers")))
}

/// The `wasm-bindgen` program has to be the very version of the library. Calling the part of it that
/// is needed from here, under the same lock file, sees to that.
fn write_bindings(path: &Path, folder: &Path) -> Result<()> {
    let mut module = ModuleConfig::new()
        .generate_name_section(false)
        .generate_producers_section(false)
        .parse_file(path)?;
    // Rust's standard library declares reference types, which Chrome 91 lacks, but never uses them.
    // The bindings would, so the module is made to declare a list of no features.
    module.customs.remove_raw(FEATURES);
    module.customs.add(RawCustomSection { name: FEATURES.into(), data: vec![0] });
    // A classic script, since Firefox 91 can't run a worker that is a module.
    Bindgen::new().input_module(&name(path), module).no_modules(true)?.generate(folder)
}

fn name(path: &Path) -> String {
    path.file_stem().unwrap_or_default().display().to_string()
}

fn write_words(language: &Path, folder: &Path) -> Result<()> {
    let mut files = Vec::new();
    for file in fs::read_dir(language)? {
        let path = file?.path();
        files.push((name(&path), fs::read(path)?));
    }
    let module = noughts_words::catalogue(&name(language), files).map_err(Error::msg)?;
    Ok(fs::write(folder.join(name(language) + ".js"), module)?)
}
