//! The two-cell robot and nothing else, as fast as we can write it. It finds no path, counts
//! nothing and has no limits.

use statewise::grid::Grid;

// A byte for each cell, as the robot's top left one.
const FLAT: u8 = 1;
const UPRIGHT: u8 = 2;
/// The 2×2 square is free, so any turn inside it is legal.
const SQUARE: u8 = 4;

/// The fewest moves. `FLAT` and `UPRIGHT` mean "fits here, and has not been here yet".
pub fn solve(walls: &Grid<bool>) -> usize {
    // A border of wall spares every test for the edge.
    let (height, width) = (walls.height(), walls.width() + 1);
    let mut cells = vec![0_u8; (height + 3) * width];
    for (row, cells) in cells.chunks_mut(width).skip(1).take(height).enumerate() {
        for (col, cell) in cells[..width - 1].iter_mut().enumerate() {
            *cell = u8::from(walls.is(statewise::grid::Pos::new(row as i32, col as i32), false));
        }
    }
    for row in 1..=height {
        let (here, below) = cells[row * width..].split_at_mut(width);
        let free = here.to_vec();
        for (cell, (top, bottom)) in here.iter_mut().zip(free.windows(2).zip(below.windows(2))) {
            let (flat, upright) = (top[0] & top[1], top[0] & bottom[0]);
            *cell = flat * FLAT + upright * UPRIGHT + (flat & upright & bottom[1]) * SQUARE;
        }
    }

    let corner = height * width + width - 2;
    let goals = [(corner - 1, FLAT), (corner - width, UPRIGHT)];
    let unreached = |cells: &[u8]| goals.map(|(at, way)| cells[at] & way);
    let at_first = unreached(&cells);
    cells[width] &= !FLAT;
    let (mut flats, mut uprights) = (Layer::new(), Layer::new());
    let (mut next_flats, mut next_uprights) = (Layer::new(), Layer::new());
    flats.offer(&mut [FLAT].repeat(width + 1), width, FLAT, FLAT);

    let mut moves = 0;
    while unreached(&cells) == at_first {
        assert!(flats.len + uprights.len > 0, "a solvable board");
        next_flats.clear(4 * (flats.len + uprights.len));
        next_uprights.clear(4 * (flats.len + uprights.len));
        expand(&mut cells, &flats, FLAT, [1, width], &mut next_flats, &mut next_uprights);
        expand(&mut cells, &uprights, UPRIGHT, [width, 1], &mut next_uprights, &mut next_flats);
        std::mem::swap(&mut flats, &mut next_flats);
        std::mem::swap(&mut uprights, &mut next_uprights);
        moves += 1;
    }
    moves
}

#[inline(always)]
fn expand(
    cells: &mut [u8],
    layer: &Layer,
    way: u8,
    [along, across]: [usize; 2],
    shifted: &mut Layer,
    turned: &mut Layer,
) {
    let other = way ^ (FLAT | UPRIGHT);
    for &at in &layer.places[..layer.len] {
        let at = at as usize;
        for to in [at - along, at + along, at - across, at + across] {
            shifted.offer(cells, to, way, way);
        }
        for square in [at - across, at] {
            let legal = if cells[square] & SQUARE == 0 { 0 } else { other };
            turned.offer(cells, square, other, legal);
            turned.offer(cells, square + along, other, legal);
        }
    }
}

/// A list that is written without a branch, since which moves are new cannot be predicted.
struct Layer {
    places: Vec<u32>,
    len: usize,
}

impl Layer {
    fn new() -> Self {
        Self { places: vec![0; 2], len: 0 }
    }

    fn clear(&mut self, room: usize) {
        self.places.resize(self.places.len().max(room + 1), 0);
        self.len = 0;
    }

    #[inline(always)]
    fn offer(&mut self, cells: &mut [u8], to: usize, way: u8, legal: u8) {
        let new = cells[to] & legal;
        cells[to] ^= new;
        self.places[self.len] = to as u32;
        self.len += usize::from(new / way);
    }
}
