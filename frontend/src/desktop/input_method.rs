//! Keeping clear of X11's input methods.

use std::os::unix::process::CommandExt;
use std::process::Command;

const INPUT_METHOD: &str = "XMODIFIERS";
const NO_INPUT_METHOD: &str = "@im=none";

/// minifb dies of a segmentation fault if the environment names an input method that is not
/// running. Fathom has no use for one, but safe Rust cannot change its own environment. So it
/// starts again without, before it has done anything else. This returns only if there is no need,
/// or with the reason that it could not.
pub(crate) fn leave() -> anyhow::Result<()> {
    let named = std::env::var_os(INPUT_METHOD).unwrap_or_default();
    if named.is_empty() || named == NO_INPUT_METHOD {
        return Ok(());
    }
    let mut arguments = std::env::args_os();
    let cause = match std::env::current_exe() {
        Ok(program) => Command::new(program)
            .arg0(arguments.next().unwrap_or_default())
            .args(arguments)
            .env(INPUT_METHOD, NO_INPUT_METHOD)
            .exec(),
        Err(cause) => cause,
    };
    anyhow::bail!("cannot start again without an input method ({cause}); unset {INPUT_METHOD}")
}
