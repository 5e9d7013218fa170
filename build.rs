//! What cargo can't tell from the source.

fn main() {
    // The page and the words are built into the program, so a new file calls for a new build.
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=web");
    // A deep proof runs on the main thread, which has 8 MiB of stack elsewhere and here only 1.
    if std::env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|name| name == "msvc") {
        println!("cargo::rustc-link-arg-bins=/STACK:8388608");
    }
}
