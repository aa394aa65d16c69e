//! One set of colours for every view. They are Okabe and Ito's, which the colour-blind can tell
//! apart; roles differ in shape and label too.

use anstyle::{AnsiColor, Style};

use crate::grid::Role;

pub(super) struct RoleStyle {
    pub(super) name: &'static str,
    pub(super) on_light: &'static str,
    pub(super) on_dark: &'static str,
    pub(super) terminal: Style,
}

pub(super) const ROLES: [Role; 8] = [
    Role::Floor,
    Role::Wall,
    Role::Terrain,
    Role::Goal,
    Role::Done,
    Role::Item,
    Role::Block,
    Role::Agent,
];

pub(super) const INK: &str = "#1d2430";

pub(super) fn role_style(role: Role) -> RoleStyle {
    let bold = |colour: AnsiColor| colour.on_default().bold();
    let (name, on_light, on_dark, terminal) = match role {
        Role::Floor => ("floor", "#f6f4ee", "#232a36", Style::new().dimmed()),
        Role::Wall => ("wall", "#4a5263", "#778197", Style::new()),
        Role::Terrain => ("terrain", "#dfd0a8", "#574c30", AnsiColor::Yellow.on_default()),
        Role::Goal => ("goal", "#007352", "#2fcf9f", bold(AnsiColor::Green)),
        Role::Done => ("done", "#8fd6bd", "#17664e", AnsiColor::Green.on_default()),
        Role::Item => ("item", "#e6b3d0", "#8a426c", bold(AnsiColor::Magenta)),
        Role::Block => ("block", "#0072b2", "#5db4ee", bold(AnsiColor::Blue)),
        Role::Agent => ("agent", "#bd5000", "#f58b40", bold(AnsiColor::Red)),
    };
    RoleStyle { name, on_light, on_dark, terminal }
}
