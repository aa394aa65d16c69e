//! Looks that are named at run time, and their sprites, in every view.

#![cfg(feature = "view")]

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use statewise::grid::{Appearance, Sprite};
use statewise::prelude::*;
use statewise::view::{Page, graph_svg, route_svg, route_text};
use statewise::workbench::{Request, Workbench};

const GRASS: Look = Look::FLOOR.with_appearance(0);
const HAT: Look = Look::new(Role::Item, 'h', "item").with_appearance(2);
const EXIT: Look = Look::GOAL.with_appearance(3);
const UNLISTED: Look = Look::new(Role::Item, '?', "unlisted").with_appearance(99);

/// Someone in a hat crosses two rows of three cells of grass, from left to right.
struct Lawn {
    role: Role,
    appearances: Vec<Appearance>,
}

fn lawn(role: Role) -> Lawn {
    let grass = Sprite::from_fn(2, 2, |at| Some([0, 160 + 40 * u8::from(at.row() == at.col()), 0]));
    let body = Sprite::from_fn(3, 3, |at| (at.col() == 1).then_some([0, 0, 255]));
    let hat = Sprite::from_fn(2, 1, |at| (at.row() == 0).then_some([255, 0, 0]));
    let appearances = vec![
        Appearance::new("grass").with_sprite(grass),
        Appearance::new("gardener").with_sprite(body),
        Appearance::new("hat").with_sprite(hat),
        Appearance::new(format!("gate <{}>", 7)),
    ];
    Lawn { role, appearances }
}

impl SearchProblem for Lawn {
    type State = Pos;
    type Action = Dir;
    type Cost = u32;

    fn start(&self) -> Pos {
        Pos::ORIGIN
    }

    fn successors(&self, at: &Pos, mut emit: impl FnMut(Dir, Pos)) {
        if at.col() < 2 {
            emit(Dir::East, at.step(Dir::East));
        }
    }

    fn is_goal(&self, at: &Pos) -> bool {
        at.col() == 2
    }
}

impl Puzzle for Lawn {
    const NAME: &str = "lawn";

    fn read(_: &Input) -> Result<Self, InputError> {
        Ok(lawn(Role::Agent))
    }

    fn picture(&self, &at: &Pos) -> Option<Picture<'_>> {
        let picture = Picture::from_fn(2, 3, |_| GRASS)
            .with_appearances(&self.appearances)
            .with(Pos::new(1, 0), UNLISTED)
            .with(Pos::new(1, 2), EXIT)
            .with(at, Look::new(self.role, '@', "walker").with_appearance(1))
            .with(at, HAT);
        Some(picture)
    }
}

/// Checks an SVG that holds this many boards.
fn assert_draws_sprites(svg: &str, boards: usize) {
    let id_of = |content: &str| {
        let symbols = svg.split("<symbol id=\"").skip(1);
        let found: Vec<_> = symbols.filter(|symbol| symbol.contains(content)).collect();
        assert_eq!(found.len(), 1, "{content} should be defined once");
        found[0].split('"').next().unwrap()
    };
    let grass = id_of(r##"d="M0 0h1v1h-1zM1 1h1v1h-1z" fill="#00c800""##);
    let body = id_of(r##"d="M1 0h1v1h-1zM1 1h1v1h-1zM1 2h1v1h-1z" fill="#0000ff""##);
    let hat = id_of(r##"d="M0 0h1v1h-1z" fill="#ff0000""##);
    let used: Vec<_> =
        svg.split("<use href=\"#").skip(1).map(|rest| rest.split('"').next().unwrap()).collect();
    assert_eq!(used, [grass, grass, grass, grass, grass, grass, body, hat].repeat(boards));

    for (label, count) in [("@", 0), ("h", 0), ("G", boards), ("?", boards)] {
        assert_eq!(svg.matches(&format!(">{label}</text>")).count(), count, "{label}");
    }
}

#[test]
fn svg_defines_each_sprite_once_and_draws_later_marks_on_top() {
    // An agent's plan is drawn as a start and an end. Any other is a strip of all its boards.
    for (role, boards) in [(Role::Agent, 2), (Role::Block, 3)] {
        let lawn = lawn(role);
        let bench = Workbench::new(lawn);
        let solution = bench.solve(&Request::default()).unwrap();
        assert_draws_sprites(&route_svg(&bench, &solution), boards);
        assert_draws_sprites(&graph_svg(&bench.explore(&Limits::new()).unwrap()), 3);
    }
}

#[test]
fn text_shows_labels_and_no_sprites() {
    let picture = lawn(Role::Agent).picture(&Pos::ORIGIN).unwrap().to_string();
    assert_eq!(picture, "h . .\n? . G");

    let lawn = lawn(Role::Agent);
    let bench = Workbench::new(lawn);
    let text = route_text(&bench, &bench.solve(&Request::default()).unwrap());
    assert_eq!(
        anstream::adapter::strip_str(&text).to_string(),
        "h . .       • • h\n? . G   →   ? . G"
    );
}

#[test]
fn a_page_holds_the_names_and_pixels_of_the_table() {
    let lawn = lawn(Role::Agent);
    let bench = Workbench::new(lawn);
    let mut page = Page::new(&bench, &Limits::new()).unwrap();
    page.add_search(&Request::by("bfs")).unwrap();
    let packed = BASE64_STANDARD.decode(page.into_html_and_recording("lawn").1).unwrap();
    let mut text = String::new();
    flate2::read::GzDecoder::new(&packed[..]).read_to_string(&mut text).unwrap();
    let data: Value = serde_json::from_str(&text).unwrap();

    let looks = data["stateTable"]["looks"].as_array().unwrap();
    let names: Vec<_> = looks.iter().map(|look| &look["name"]).collect();
    assert_eq!(names, ["grass", "unlisted", "gate <7>", "gardener", "hat"]);
    assert_eq!(looks[2]["sprite"], Value::Null);
    let hat = json!({ "height": 2, "width": 1, "bytes": [255, 0, 0, 255, 0, 0, 0, 0] });
    assert_eq!(looks[4]["sprite"], hat);
}

#[test]
fn a_sprite_of_an_impossible_size_is_empty_or_cut() {
    let black = |height, width| Sprite::from_fn(height, width, |_| Some([0; 3]));
    assert_eq!(black(0, 5), Sprite::from_fn(1, 1, |_| None));
    assert_eq!(black(usize::MAX, 2), black(Sprite::MAX_SIDE, 2));
}
