//! Whether a file's name suits the format in which levels are written.

use super::Levels;
use crate::input::{Input, InputError};

/// Extensions that promise a format. Any other, such as `txt`, promises nothing.
const FORMATS: &str = "csv dot gif gz htm html jpeg jpg json jsonl map pdf png slc sok svg toml \
                       tsv xls xlsx xml xsb yaml yml zip";

impl Levels<'_> {
    /// Levels are written in the input's format, so this refuses a name whose extension is that of
    /// another.
    ///
    /// ```
    /// # use statewise::{levels::*, prelude::*, problems::sokoban::Sokoban, workbench::Plugin};
    /// let (plugin, input) = (Plugin::of::<Sokoban>(), Input::new("one", "#####\n#@$.#\n#####"));
    /// let levels = Levels::read(&plugin, &input)?;
    /// assert!(levels.check_file_name("new.sok").is_ok());
    /// assert!(levels.check_file_name("new.slc").is_err());
    /// # Ok::<(), InputError>(())
    /// ```
    pub fn check_file_name(&self, name: &str) -> Result<(), InputError> {
        let renamed = self.input.with_text(name, self.input.text().into());
        let extension = renamed.extension();
        if extension == self.input.extension() {
            return Ok(());
        }
        let is_foreign =
            |it: &String| FORMATS.split(' ').any(|known| known == it) && !self.has_format(it);
        // A reader may choose its format by the name.
        if !extension.as_ref().is_some_and(is_foreign)
            && self.count_readable(&renamed) >= Some(self.readable())
        {
            return Ok(());
        }
        Err(renamed.error(format!(
            "the levels are written in the format of {}, and this name stands for another; end it \
             with `.{}`",
            self.input.name(),
            self.input.extension().as_deref().unwrap_or("txt")
        )))
    }

    fn has_format(&self, extension: &str) -> bool {
        let mut levels = (0..self.count()).filter_map(|index| self.level(index).ok()?.ok());
        let stated = levels.next().map_or(&[][..], |level| level.extensions);
        if stated.is_empty() {
            looks_like(self.input, extension)
        } else {
            stated.contains(&extension)
        }
    }
}

/// For the formats that any board may be written in.
fn looks_like(input: &Input, extension: &str) -> bool {
    let last_line = input.filled_lines().last().map_or("", |line| line.text());
    match extension {
        "csv" => last_line.contains([',', ';']) && !last_line.contains(']'),
        "tsv" => last_line.trim().contains('\t'),
        "json" | "jsonl" => input.text().trim_start().starts_with(['[', '{']),
        _ => false,
    }
}
