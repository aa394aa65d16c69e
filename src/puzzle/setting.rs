/// An option that a puzzle adds to the command line.
///
/// ```
/// use statewise::puzzle::Setting;
///
/// const OPTIONS: &[Setting] = &[
///     Setting::flag("diagonal", "Allow diagonal moves"),
///     Setting::value("from", "NODE", "Where to start"),
///     Setting::choice("count", &["pushes", "moves"], "What to minimise"),
/// ];
/// ```
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
pub struct Setting {
    pub(crate) name: &'static str,
    /// What stands for the value in `--help`; `None` for a flag.
    pub(crate) placeholder: Option<&'static str>,
    pub(crate) choices: &'static [&'static str],
    pub(crate) help: &'static str,
    pub(crate) is_a_list: bool,
}

impl Setting {
    /// The option's name.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// `--name`, with no value.
    pub const fn flag(name: &'static str, help: &'static str) -> Self {
        Self { name, placeholder: None, choices: &[], help, is_a_list: false }
    }

    /// `--name VALUE`, with any value.
    pub const fn value(name: &'static str, placeholder: &'static str, help: &'static str) -> Self {
        Self { name, placeholder: Some(placeholder), choices: &[], help, is_a_list: false }
    }

    /// `--name VALUE`, any number of times. The option is the values, with commas between them.
    pub const fn list(name: &'static str, placeholder: &'static str, help: &'static str) -> Self {
        Self { is_a_list: true, ..Self::value(name, placeholder, help) }
    }

    /// `--name VALUE`, with one of `choices`. The first is what its absence should mean.
    pub const fn choice(
        name: &'static str,
        choices: &'static [&'static str],
        help: &'static str,
    ) -> Self {
        Self { name, placeholder: Some("NAME"), choices, help, is_a_list: false }
    }
}
