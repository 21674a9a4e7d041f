//! The `fathom` command again: Cargo lets a test run only its own package's programs.

fn main() -> std::process::ExitCode {
    fathom::run(&fathom_cartridges::shelf())
}
