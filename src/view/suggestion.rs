//! A suggested claim in words: what was seen, what it would save, and the lines to add.

use itertools::Itertools;

use super::text::count;
use crate::model::Language;
use crate::workbench::{Field, Pattern, Suggestion};

/// As what follows "try".
pub(super) fn in_words(suggestion: &Suggestion, language: Language) -> String {
    let &Suggestion { pattern, ref fields, sampled, left } = suggestion;
    let name = |field: usize| access("state", &fields[field]);
    let (claim, seen) = match pattern {
        Pattern::AnyOrder(field) => {
            let whole = field.map_or("state".into(), name);
            ("canonical", format!("the order of the items in `{whole}` never seems to matter"))
        }
        Pattern::CountsSteps(field) => {
            ("canonical", format!("`{}` only counts steps", name(field)))
        }
        Pattern::MoreIsNoWorse(field) => {
            ("resources", format!("more of `{}` never seems to be worse", name(field)))
        }
        Pattern::Reversible => {
            let (sampled, line) = (count(sampled as u64), language.claim("is_reversible"));
            return format!(
                "claiming `{line}`: every move among {sampled} sampled states can be undone, and \
                 BFS is then faster and smaller"
            );
        }
    };
    let factor = sampled as f64 / left as f64;
    let [sampled, left] = [sampled, left].map(|states| count(states as u64));
    let code = match language {
        Language::Rust => in_rust(pattern, fields),
        Language::Python => in_python(pattern, fields),
    };
    format!(
        "claiming `{claim}`: {seen}, so {sampled} sampled states would be {left}, {factor:.1}× \
         fewer. If the goal and the rest of the rules agree, add `{code}`, and run `check` on a \
         small input"
    )
}

fn access(owner: &str, field: &Field) -> String {
    match field {
        Field::Named(name) => format!("{owner}.{name}"),
        Field::Numbered(place) => format!("{owner}.{place}"),
        Field::Indexed(place) => format!("{owner}[{place}]"),
    }
}

fn in_python(pattern: Pattern, fields: &[Field]) -> String {
    let name = |field: usize| access("state", &fields[field]);
    let others = |field| (0..fields.len()).filter(move |&other| other != field).map(name);
    // Any items can be sorted by their text.
    let sorted = |items: &str| format!("tuple(sorted({items}, key=repr))");
    let (method, result) = match pattern {
        Pattern::AnyOrder(Some(field)) => {
            ("canonical", others(field).chain([sorted(&name(field))]).join(", "))
        }
        Pattern::CountsSteps(field) => ("canonical", others(field).join(", ")),
        Pattern::MoreIsNoWorse(field) => {
            ("resources", format!("({}), ({},)", others(field).join(", "), name(field)))
        }
        Pattern::AnyOrder(None) | Pattern::Reversible => ("canonical", sorted("state")),
    };
    format!("def {method}(self, state): return {result}")
}

fn in_rust(pattern: Pattern, fields: &[Field]) -> String {
    let name = |owner, field: usize| access(owner, &fields[field]);
    let canonical = ("canonical", "Self::State", "key".to_owned());
    let ((method, result_type, result), change) = match pattern {
        Pattern::AnyOrder(Some(field)) => (canonical, format!("{}.sort()", name("key", field))),
        Pattern::CountsSteps(field) => (canonical, format!("{} = 0", name("key", field))),
        Pattern::MoreIsNoWorse(field) => {
            let result = format!("(key, vec![{} as f64])", name("state", field));
            (
                ("resources", "(Self::State, Vec<f64>)", result),
                format!("{} = 0", name("key", field)),
            )
        }
        Pattern::AnyOrder(None) | Pattern::Reversible => (canonical, "key.sort()".into()),
    };
    format!(
        "fn {method}(&self, state: &Self::State) -> Option<{result_type}> \
         {{ let mut key = state.clone(); {change}; Some({result}) }}"
    )
}
