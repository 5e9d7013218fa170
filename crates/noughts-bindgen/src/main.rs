//! Writes the JavaScript that the static site needs and the source doesn't hold.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Error, Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(Into::into).collect();
    let [module, locales, site] = arguments.as_slice() else {
        bail!("usage: noughts-bindgen MODULE.wasm LOCALES SITE");
    };
    fs::create_dir_all(site.join("words"))?;
    for language in fs::read_dir(locales)? {
        write_words(&language?.path(), &site.join("words"))?;
    }
    // The `wasm-bindgen` program has to be the very version of the library. Calling the part of it
    // that is needed from here, under the same lock file, sees to that.
    Bindgen::new()
        .input_path(module)
        .out_name("noughts")
        .web(true)?
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(site.join("workers"))
}

fn write_words(language: &Path, folder: &Path) -> Result<()> {
    let name = |path: &Path| path.file_stem().unwrap_or_default().display().to_string();
    let mut files = Vec::new();
    for file in fs::read_dir(language)? {
        let path = file?.path();
        files.push((name(&path), fs::read(path)?));
    }
    let module = noughts_words::catalogue(&name(language), files).map_err(Error::msg)?;
    Ok(fs::write(folder.join(name(language) + ".js"), module)?)
}
