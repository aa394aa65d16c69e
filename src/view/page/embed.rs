//! Putting data, scripts and colours inside one HTML file.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{Compression, write::GzEncoder};
use itertools::Itertools;

use crate::view::palette::{ROLES, RoleStyle, role_style};

/// The text of these modules, from the folder `script` beside the file that asks.
macro_rules! scripts {
    ($($name:literal)*) => { concat!($(include_str!(concat!("script/", $name, ".js"))),*) };
}
pub(in crate::view) use scripts;

/// Compressed and in base 64, no text of the user's can end the script that holds it.
pub(in crate::view) fn packed(json: &str, effort: Compression) -> String {
    let mut gzip = GzEncoder::new(Vec::new(), effort);
    let bytes = gzip.write_all(json.as_bytes()).and_then(|()| gzip.finish());
    // Writing to memory cannot fail.
    BASE64_STANDARD.encode(bytes.unwrap_or_default())
}

/// The styles that name each colour, in the light theme and in the dark.
pub(in crate::view) fn theme() -> String {
    let (light, dark) = (colours(|style| style.on_light), colours(|style| style.on_dark));
    format!(":root {{ {light} }}\n:root.dark {{ {dark} }}\n{}", include_str!("theme.css"))
}

/// The scripts become one module, so they need no imports. An import may span several lines.
pub(in crate::view) fn without_imports(scripts: &str) -> String {
    let mut is_in_import = false;
    let is_kept = |line: &&str| {
        let is_import = is_in_import || line.starts_with("import ");
        is_in_import = is_import && !line.ends_with(';');
        !is_import
    };
    scripts.lines().filter(is_kept).join("\n")
}

fn colours(pick: fn(&RoleStyle) -> &'static str) -> String {
    ROLES
        .map(role_style)
        .iter()
        .map(|style| format!("--{}: {};", style.name, pick(style)))
        .join(" ")
}
