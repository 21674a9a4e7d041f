//! A source as an image: it is assembled whenever it is read.

use std::path::Path;

use fathom_cartridges::image::Chip;

use crate::Error;
use crate::assembler::{Assembly, Settings, build_file};

/// There is no flag to name the processor of a source that has no `cpu` line. Each is tried, since
/// they share no instruction but `CALL`, and so a program suits only one.
pub(super) fn assemble(file: &Path) -> Result<Assembly, Error> {
    let build = |cpu| build_file(file, &Settings { cpu, ..Settings::default() });
    let plain = build(None)?;
    if !plain.lacks_a_cpu() {
        return Ok(plain);
    }
    let errors = |assembly: &Assembly| assembly.remarks.iter().filter(|one| one.is_error).count();
    let for_tms1100 = build(Some(Chip::Tms1100))?;
    let for_8021 = build(Some(Chip::I8021))?;
    // An instruction of the other processor, in the first column, passes for an unused label.
    let badness = |assembly: &Assembly| (assembly.remarks.len(), errors(assembly));
    Ok(match badness(&for_tms1100).cmp(&badness(&for_8021)) {
        std::cmp::Ordering::Less => for_tms1100,
        std::cmp::Ordering::Greater => for_8021,
        std::cmp::Ordering::Equal => plain,
    })
}
