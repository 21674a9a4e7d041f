//! The `fathom` command.

fn main() -> std::process::ExitCode {
    fathom::run(&fathom_cartridges::shelf())
}
