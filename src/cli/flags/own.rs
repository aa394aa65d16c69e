//! A puzzle's own options, which are known only when the program runs.

use std::str::FromStr;

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches};
use itertools::Itertools;

use super::values::parse_positive;
use crate::puzzle::Setting;

pub(super) const COUNT_HELP: &str = "How many levels to make [default: 1]";

/// Each value that was given, with its option.
pub(super) struct Own<'a>(Vec<(&'a Setting, &'a String)>);

impl<'a> Own<'a> {
    pub(super) fn read(settings: &'a [Setting], matches: &'a ArgMatches) -> Self {
        let given = |setting| {
            matches.get_many(&id(setting)).into_iter().flatten().map(move |word| (setting, word))
        };
        Self(settings.iter().flat_map(given).collect())
    }

    /// The value of an option that has taken the name of a built-in flag, and serves for both.
    pub(super) fn shared<T: FromStr>(&self, name: &str) -> Option<T> {
        let mut words = self.0.iter().rev().filter(|(setting, _)| setting.name == name);
        words.find_map(|(_, word)| word.parse().ok())
    }

    /// The last value of each option, or all those of a list. A choice is spelled as the puzzle lists it.
    pub(super) fn values(&self) -> impl Iterator<Item = (&'static str, String)> {
        self.0.chunk_by(|one, next| one.0.name == next.0.name).filter_map(|given| {
            given.iter().rev().find_map(|&(setting, word)| match setting.choices {
                [] if setting.is_a_list => {
                    Some((setting.name, given.iter().map(|(_, word)| word).join(",")))
                }
                [] => Some((setting.name, word.clone())),
                choices => Some((setting.name, as_listed(word, choices)?)),
            })
        })
    }
}

pub(super) fn as_listed(word: &str, choices: &[impl AsRef<str>]) -> Option<String> {
    choices.iter().map(AsRef::as_ref).find(|it| it.eq_ignore_ascii_case(word)).map(Into::into)
}

/// It cannot be that of a built-in flag.
fn id(setting: &Setting) -> String {
    format!("own {}", setting.name)
}

pub(in crate::cli) fn flag(setting: &Setting, counts_levels: bool) -> Arg {
    let own = Arg::new(id(setting)).long(setting.name).help(setting.help);
    match (setting.placeholder, setting.choices) {
        (None, _) => own.action(ArgAction::Set).num_args(0).default_missing_value(""),
        (Some(placeholder), []) if setting.is_a_list => {
            own.value_name(placeholder).action(ArgAction::Append)
        }
        (Some(placeholder), []) => own.value_name(placeholder).allow_negative_numbers(true),
        (_, choices) if counts_levels && setting.name == "count" => {
            count_or_one_of(own, setting.help, choices)
        }
        (Some(placeholder), choices) => own
            .value_name(placeholder)
            .value_parser(PossibleValuesParser::new(choices))
            .ignore_case(true),
    }
}

/// For a puzzle with a `--count` of its own: a number is for `generate`, and a word for the puzzle.
fn count_or_one_of(own: Arg, help: &str, choices: &'static [&'static str]) -> Arg {
    let words = choices.join(" or ");
    let help = format!("A number: {COUNT_HELP}. Or {words}: {help}. Give it twice for both");
    let parse = move |text: &str| {
        let is_listed = as_listed(text, choices).is_some();
        let is_valid = is_listed || parse_positive(text).is_ok();
        is_valid.then(|| text.to_owned()).ok_or(format!("expected a number of levels, or {words}"))
    };
    own.value_name("N").help(help).action(ArgAction::Append).value_parser(parse)
}
