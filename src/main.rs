//! The `noughts` program.

fn main() -> std::process::ExitCode {
    noughts::run(std::env::args_os()).into()
}
