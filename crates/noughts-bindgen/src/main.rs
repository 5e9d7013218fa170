//! Writes the JavaScript that the static site needs and the source doesn't hold.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Error, Result, bail};
use walrus::{ModuleConfig, RawCustomSection};
use wasm_bindgen_cli_support::Bindgen;

/// The section in which a module lists the features of WebAssembly that it may use.
const FEATURES: &str = "target_features";

type Files = Vec<(String, Vec<u8>)>;

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(Into::into).collect();
    let [locales, site, modules @ ..] = arguments.as_slice() else {
        bail!("usage: noughts-bindgen LOCALES SITE [MODULE.wasm]...");
    };
    fs::create_dir_all(site.join("words"))?;
    let languages: Result<Vec<_>> =
        entries(locales)?.filter(|it| it.is_dir()).map(read_language).collect();
    for (path, module) in noughts_words::catalogues(languages?).map_err(Error::msg)? {
        fs::write(site.join(path), module)?;
    }
    modules.iter().try_for_each(|module| write_bindings(module, &site.join("workers")))
}

/// The `wasm-bindgen` program has to be the very version of the library. Calling the part of it that
/// is needed from here, under the same lock file, sees to that.
fn write_bindings(path: &Path, folder: &Path) -> Result<()> {
    let mut module = ModuleConfig::new().generate_producers_section(false).parse_file(path)?;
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

/// The tag and the Fluent files of the language in this `folder`.
fn read_language(folder: PathBuf) -> Result<(String, Files)> {
    let paths = entries(&folder)?.filter(|path| path.extension().is_some_and(|it| it == "ftl"));
    let files = paths.map(|path| Ok((name(&path), fs::read(path)?)));
    Ok((name(&folder), files.collect::<Result<_>>()?))
}

fn entries(folder: &Path) -> Result<impl Iterator<Item = PathBuf>> {
    Ok(fs::read_dir(folder)?.flatten().map(|entry| entry.path()))
}
