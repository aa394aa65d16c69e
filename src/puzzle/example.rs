use crate::input::Input;

type Pairs = &'static [(&'static str, &'static str)];

/// An input built into the program, which `--example NAME` runs.
///
/// ```
/// use statewise::puzzle::Example;
///
/// const TRIP: Example = Example::new("trip", "a b 3").with_options(&[("from", "a"), ("to", "b")]);
/// assert_eq!(TRIP.input().option("to"), Some("b"));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Example {
    name: &'static str,
    text: &'static str,
    options: Pairs,
    files: Pairs,
}

impl Example {
    /// An example with this text.
    pub const fn new(name: &'static str, text: &'static str) -> Self {
        Self { name, text, options: &[], files: &[] }
    }

    /// Sets options, as names and values. The command line can still override them.
    pub const fn with_options(self, options: &'static [(&'static str, &'static str)]) -> Self {
        Self { options, ..self }
    }

    /// Supplies the files that the text or the options name, as names and texts.
    pub const fn with_files(self, files: &'static [(&'static str, &'static str)]) -> Self {
        Self { files, ..self }
    }

    /// The example's name.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The example, ready to be read.
    pub fn input(&self) -> Input {
        let mut input = Input::new(format!("example {}", self.name), self.text);
        for &(name, value) in self.options {
            input = input.with_option(name, value);
        }
        for &(name, text) in self.files {
            input = input.with_file(Input::new(name, text));
        }
        input
    }
}
