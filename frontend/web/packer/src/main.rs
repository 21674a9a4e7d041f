//! Makes the static files of the browser version: `fathom-packer ROOT MODULE.wasm FOLDER`.
//!
//! `ROOT` is the repository. The folder must not exist yet.

mod sorting;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use wasm_bindgen_cli_support::Bindgen;

/// The page's files that only a host's guest uses.
const ONLY_FOR_GUESTS: [&str; 2] = ["main.js", "connection.js"];
const SERVICE_WORKER: &str = "offline.js";
const NOT_THE_PAGES_MODULES: [&str; 3] = [SERVICE_WORKER, "thinker.js", "failure.js"];
/// A home screen wants these as PNG.
const ICON_SIZES: [usize; 2] = [192, 512];

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(Into::into).collect();
    let [root, module, folder] = &arguments[..] else {
        bail!("expected the repository, the WebAssembly module and a folder to make");
    };
    fs::create_dir(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .out_name("fathom")
        .typescript(true)
        .generate(folder)?;
    move_types_out(folder)?;
    let module = folder.join("fathom_bg.wasm");
    fs::write(&module, sorting::with_functions_sorted(&fs::read(&module)?)?)?;

    for source in ["frontend/page", "frontend/web/page"] {
        for name in names_in(&root.join(source))? {
            if source != "frontend/page" || !ONLY_FOR_GUESTS.contains(&name.as_str()) {
                fs::copy(root.join(source).join(&name), folder.join(&name))?;
            }
        }
    }
    fs::copy(root.join("roms/fonts/OFL.txt"), folder.join("OFL.txt"))?;
    for size in ICON_SIZES {
        write_icon(&fs::read_to_string(folder.join("icon.svg"))?, size, folder)?;
    }
    let mut head = fs::read_to_string(folder.join("head.html"))?;
    // Otherwise each script is asked for only once the one that imports it has come.
    for name in names_in(folder)?.iter().filter(|name| name.ends_with(".js")) {
        if !NOT_THE_PAGES_MODULES.contains(&name.as_str()) {
            head += &format!("    <link rel=\"modulepreload\" href=\"{name}\">\n");
        }
    }
    fs::remove_file(folder.join("head.html"))?;
    fill_in(
        &folder.join("index.html"),
        "<!-- The browser version adds to the head here. -->",
        head.trim(),
    )?;
    list_for_the_cache(folder)
}

/// The type checker reads these from `web-types`, beside the folder. A browser has no use for them.
fn move_types_out(folder: &Path) -> Result<()> {
    let types = folder.with_file_name("web-types");
    fs::create_dir_all(&types)?;
    for name in names_in(folder)?.into_iter().filter(|name| name.ends_with(".d.ts")) {
        fs::rename(folder.join(&name), types.join(&name))?;
    }
    Ok(())
}

fn names_in(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in
        fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?
    {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.sort();
    Ok(names)
}

fn fill_in(file: &Path, gap: &str, words: &str) -> Result<()> {
    let text = fs::read_to_string(file)?;
    let (before, after) =
        text.split_once(gap).with_context(|| format!("{} lacks {gap}", file.display()))?;
    Ok(fs::write(file, [before, words, after].concat())?)
}

/// Gives the service worker the names of the files, and a version that changes whenever one does.
fn list_for_the_cache(folder: &Path) -> Result<()> {
    let mut names = names_in(folder)?;
    let mut checksum = crc32fast::Hasher::new();
    for name in &names {
        checksum.update(&fs::read(folder.join(name))?);
    }
    names.retain(|name| name != SERVICE_WORKER);
    let worker = folder.join(SERVICE_WORKER);
    fill_in(&worker, "'the version'", &format!("'{:08x}'", checksum.finalize()))?;
    fill_in(&worker, "['the files']", &format!("{names:?}"))
}

/// Paints the icon, whose SVG is nothing but rectangles on a grid of 16 by 16.
fn write_icon(svg: &str, size: usize, folder: &Path) -> Result<()> {
    let mut pixels = vec![[0_u8; 3]; size * size];
    for rectangle in svg.split("<rect ").skip(1) {
        let attribute = |name: &str| {
            let value = format!(" {rectangle}")
                .split(&format!(" {name}=\""))
                .nth(1)?
                .split('"')
                .next()?
                .to_owned();
            Some(value)
        };
        let number = |name| attribute(name).map_or(Ok(0), |value| value.parse::<usize>());
        let fill = attribute("fill").context("a rectangle of the icon has no fill")?;
        let [_, red, green, blue] =
            u32::from_str_radix(fill.trim_start_matches('#'), 16)?.to_be_bytes();
        let [x, y, width, height] =
            [number("x")?, number("y")?, number("width")?, number("height")?]
                .map(|n| n * size / 16);
        for row in y..y + height {
            pixels[row * size + x..][..width].fill([red, green, blue]);
        }
    }
    let file = fs::File::create(folder.join(format!("icon-{size}.png")))?;
    let mut encoder = png::Encoder::new(file, size as u32, size as u32);
    encoder.set_color(png::ColorType::Rgb);
    Ok(encoder.write_header()?.write_image_data(pixels.as_flattened())?)
}
