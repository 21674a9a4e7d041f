//! Sources and includes on disk.

use std::path::{Path, PathBuf};

use super::reader::SourceFile;
use super::{Assembly, LARGEST_SOURCE, Settings};
use crate::Error;
use crate::text::read_lines;

/// Assembles a file. It fails only if that cannot be read.
pub fn build_file(path: &Path, settings: &Settings) -> Result<Assembly, Error> {
    let mut files = vec![path.to_owned()];
    let mut find = |name: &str, includer: &str| {
        let beside = [Path::new(includer), path].map(|file| file.parent().unwrap_or(Path::new("")));
        let folders =
            beside.into_iter().chain(settings.include_folders.iter().map(PathBuf::as_path));
        for folder in folders {
            let candidate = in_any_case(folder, name);
            if !files.contains(&candidate) {
                files.push(candidate.clone());
            }
            if candidate.exists() {
                return read(&candidate).map_err(|error| error.to_string());
            }
        }
        Err(format!("cannot find {name:.100} beside the source, or in a folder that -I names"))
    };
    let assembly = super::build(read(path)?, settings, &mut find);
    Ok(Assembly { files, ..assembly })
}

fn read(path: &Path) -> Result<SourceFile, Error> {
    let lines = read_lines(path, LARGEST_SOURCE)?;
    let identity = path.canonicalize().unwrap_or_else(|_| path.into()).display().to_string();
    Ok(SourceFile { name: path.display().to_string().into(), identity, lines })
}

/// The path of a name in a folder. A source from Windows may have backslashes in it, and the wrong
/// letter case.
fn in_any_case(folder: &Path, name: &str) -> PathBuf {
    let mut path = folder.to_owned();
    for part in Path::new(&name.replace('\\', "/")) {
        let look_alike = || {
            let entries = Path::new(".").join(&path).read_dir().ok()?.flatten();
            entries
                .map(|entry| entry.file_name())
                .filter(|own| own.eq_ignore_ascii_case(part))
                .min()
        };
        let found = if path.join(part).exists() { None } else { look_alike() };
        path.push(found.as_deref().unwrap_or(part));
    }
    path
}
