//! Finding the label file that goes with an image.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// Notepad adds the second extension unseen.
const EXTENSIONS: [&str; 2] = ["cfg", "cfg.txt"];

/// Some files, among which an image's label is found in any letter case.
pub(super) struct LabelFiles {
    by_lower_case: HashMap<String, Vec<PathBuf>>,
}

impl LabelFiles {
    pub fn among(files: impl Iterator<Item = PathBuf>) -> Self {
        let mut by_lower_case: HashMap<String, Vec<PathBuf>> = HashMap::new();
        for file in files {
            by_lower_case.entry(lower_case(&file)).or_default().push(file);
        }
        Self { by_lower_case }
    }

    /// The files in an image's folder.
    pub fn beside(image: &Path) -> Self {
        let folder = image.parent().filter(|folder| !folder.as_os_str().is_empty());
        let entries = folder.unwrap_or(Path::new(".")).read_dir().into_iter().flatten().flatten();
        Self::among(entries.map(|entry| image.with_file_name(entry.file_name())))
    }

    /// Of several that differ only in case, the one that is spelt as the image is.
    pub fn find(&self, image: &Path) -> Option<&Path> {
        EXTENSIONS.into_iter().find_map(|extension| {
            let wanted = image.with_extension(extension);
            let found = self.by_lower_case.get(&lower_case(&wanted))?;
            let others = found.iter().filter(|file| *file != image);
            others.min_by_key(|file| (**file != wanted, *file)).map(PathBuf::as_path)
        })
    }
}

fn lower_case(path: &Path) -> String {
    path.to_string_lossy().to_lowercase()
}
