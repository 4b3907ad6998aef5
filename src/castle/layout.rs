//! Draws a castle from a seed: twelve rooms on a 4 × 3 plan. The entrance takes one corner, and
//! each other corner is a relic's vault with a single way in.

use super::challenge::{Gate, Lock, Spike, shuffle};
use super::table::NUMBERS;
use super::{Cell, Fighter, Item, Kind, Relic, Trap};
use crate::dice::Dice;
use crate::map::{Grid, Terrain};
use serde::{Deserialize, Serialize};

const COLUMNS: usize = 4;
const ROOMS: usize = 12;
/// The cells that each room's plot takes.
const PLOT: Cell = Cell { x: 11, y: 10 };
/// Each corner room, and the room beside it that leads there.
const CORNERS: [(usize, usize); 4] = [(0, 1), (3, 2), (8, 9), (11, 10)];
const HALLS: [usize; 8] = [1, 2, 4, 5, 6, 7, 9, 10];
const HALL_LINKS: [(usize, usize); 9] =
    [(1, 2), (4, 5), (5, 6), (6, 7), (9, 10), (1, 5), (2, 6), (5, 9), (6, 10)];

/// The halls' monsters. The first group waits beside the entrance, and the others anywhere.
const HALL_MONSTERS: [&[Kind]; 8] = {
    use Kind::{Rat, Skeleton, Spider, Wraith};
    [
        &[Skeleton],
        &[Rat, Rat, Rat],
        &[Skeleton, Skeleton],
        &[Spider, Rat],
        &[Wraith, Skeleton],
        &[Spider, Spider],
        &[Wraith, Rat],
        &[Skeleton, Wraith],
    ]
};
const TREASURE: [Item; 14] = {
    use Item::{Antidote, Ether, Herb, Potion, Remedy, Scroll, Venom, Wand};
    [
        Potion, Potion, Potion, Remedy, Antidote, Venom, Ether, Ether, Scroll, Scroll, Wand, Herb,
        Herb, Herb,
    ]
};
const DARTS: usize = 5;

/// An item on the floor.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Castle"))]
pub struct Loot {
    /// Its cell.
    pub at: Cell,
    /// The item.
    pub item: Item,
}

/// A relic that has not been taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shrine {
    /// Its cell.
    pub at: Cell,
    /// The relic.
    pub relic: Relic,
}

/// A straight shortcut, which is wall until a hero with this much intellect comes near.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Passage {
    /// One end.
    pub from: Cell,
    /// The other end.
    pub to: Cell,
    /// The least intellect that finds it.
    pub intellect: i32,
}

/// What stands in the castle, apart from its fighters and traps.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fittings {
    /// The items on the floor.
    pub loot: Vec<Loot>,
    /// The relics not yet taken.
    pub shrines: Vec<Shrine>,
    /// A closed gate's cell is wall.
    pub gates: Vec<Gate>,
    /// The spikes before the Clock.
    pub spikes: Vec<Spike>,
    /// The secret passages not yet found.
    pub passages: Vec<Passage>,
}

/// A castle that nobody has entered yet.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Layout {
    /// The floor and the walls.
    pub grid: Grid,
    /// Where the hero starts.
    pub entrance: Cell,
    /// The guardians, then the halls' monsters.
    pub monsters: Vec<Fighter>,
    /// The hidden darts.
    pub traps: Vec<Trap>,
    /// All else that stands in it.
    pub fittings: Fittings,
}

#[derive(Clone, Copy)]
struct Room {
    centre: Cell,
    low: Cell,
    high: Cell,
}

struct Builder {
    layout: Layout,
    rooms: Vec<Room>,
    taken: Vec<Cell>,
    dice: Dice,
}

pub(super) fn carve(grid: &mut Grid, from: Cell, to: Cell) {
    from.span(to).for_each(|cell| grid.set(cell.x, cell.y, Terrain::Ground));
}

impl Layout {
    /// The castle of a seed.
    pub fn new(seed: u32) -> Self {
        let (width, height) = (PLOT.x * COLUMNS as i32 + 1, PLOT.y * (ROOMS / COLUMNS) as i32 + 1);
        let layout = Self {
            grid: Grid::filled(width as u16, height as u16, Terrain::Wall),
            entrance: PLOT,
            monsters: Vec::new(),
            traps: Vec::new(),
            fittings: Fittings::default(),
        };
        let (rooms, taken) = (Vec::new(), Vec::new());
        let mut builder = Builder { layout, rooms, taken, dice: Dice::new(seed, 0) };
        (0..ROOMS).for_each(|index| builder.add_room(index));
        builder.join_halls();
        let mut corners = CORNERS;
        shuffle(&mut corners, &mut builder.dice);
        for (&relic, &(vault, hall)) in Relic::ALL.iter().zip(&corners) {
            builder.add_vault(relic, vault, hall);
        }
        builder.add_entrance(corners[3]);
        builder.layout
    }
}

impl Builder {
    fn add_room(&mut self, index: usize) {
        let (column, row) = ((index % COLUMNS) as i32, (index / COLUMNS) as i32);
        let centre = Cell { x: column * PLOT.x + PLOT.x / 2, y: row * PLOT.y + PLOT.y / 2 };
        let is_hall = HALLS.contains(&index);
        let mut reach = |most| if is_hall { self.dice.between(2, most) } else { 3 };
        let low = Cell { x: centre.x - reach(4), y: centre.y - reach(3) };
        let high = Cell { x: centre.x + reach(4), y: centre.y + reach(3) };
        carve(&mut self.layout.grid, low, high);
        // Pillars, to hide behind. They stand clear of the walls and of each other.
        if high.x - low.x >= 6 && high.y - low.y >= 5 && (!is_hall || self.dice.below(3) > 0) {
            for x in [low.x + 1, high.x - 1] {
                for y in [low.y + 1, high.y - 1] {
                    self.layout.grid.set(x, y, Terrain::Wall);
                }
            }
        }
        self.rooms.push(Room { centre, low, high });
    }

    /// The two ends of a straight corridor between neighbouring rooms, the one at `from` first.
    fn corridor(&mut self, from: usize, to: usize) -> (Cell, Cell) {
        let (a, b) = (self.rooms[from.min(to)], self.rooms[from.max(to)]);
        let shift = self.dice.between(-1, 1);
        let (x, y) = (a.centre.x + shift, a.centre.y + shift);
        let ends = if a.centre.y == b.centre.y {
            (Cell { x: a.high.x + 1, y }, Cell { x: b.low.x - 1, y })
        } else {
            (Cell { x, y: a.high.y + 1 }, Cell { x, y: b.low.y - 1 })
        };
        if from < to { ends } else { (ends.1, ends.0) }
    }

    fn join(&mut self, from: usize, to: usize) -> (Cell, Cell) {
        let (start, end) = self.corridor(from, to);
        carve(&mut self.layout.grid, start, end);
        (start, end)
    }

    /// A random spanning tree. The two links that it leaves over become secret passages.
    fn join_halls(&mut self) {
        let mut links = HALL_LINKS;
        shuffle(&mut links, &mut self.dice);
        let mut group: [usize; ROOMS] = std::array::from_fn(|room| room);
        for (a, b) in links {
            let (kept, merged) = (group[a], group[b]);
            if kept == merged {
                let (from, to) = self.corridor(a, b);
                let passages = &mut self.layout.fittings.passages;
                let intellect =
                    if passages.is_empty() { NUMBERS.easy_passage } else { NUMBERS.hard_passage };
                passages.push(Passage { from, to, intellect });
            } else {
                self.join(a, b);
                group = group.map(|each| if each == merged { kept } else { each });
            }
        }
    }

    fn add_vault(&mut self, relic: Relic, vault: usize, hall: usize) {
        let (mouth, door) = self.join(hall, vault);
        let centre = self.rooms[vault].centre;
        let inwards = (centre.x - door.x).signum();
        let fittings = &mut self.layout.fittings;
        fittings.shrines.push(Shrine { at: Cell { x: centre.x + 2 * inwards, ..centre }, relic });
        self.layout.monsters.push(Fighter::new(relic.guardian(), centre));
        let lock = match relic {
            Relic::Clock => {
                let cells = (0..=mouth.distance(door)).map(|step| mouth.x + step * inwards);
                fittings.spikes = Spike::row(cells.map(|x| Cell { x, ..mouth }), &mut self.dice);
                return;
            }
            Relic::Sword => Lock::braziers(&mut self.dice),
            Relic::Book => Lock::runes(&mut self.dice),
        };
        self.layout.grid.set(door.x, door.y, Terrain::Wall);
        fittings.gates.push(Gate { at: door, lock });
    }

    fn add_entrance(&mut self, (entrance, first_hall): (usize, usize)) {
        self.join(entrance, first_hall);
        self.layout.entrance = self.rooms[entrance].centre;
        self.taken.push(self.layout.entrance);
        self.add_loot(entrance, Item::Herb);

        let mut halls = HALLS;
        shuffle(&mut halls, &mut self.dice);
        let first = halls.iter().position(|&hall| hall == first_hall);
        halls.swap(0, first.unwrap_or(0));
        for (hall, group) in halls.into_iter().zip(HALL_MONSTERS) {
            for &kind in group {
                let at = self.free_cell(hall);
                self.layout.monsters.push(Fighter::new(kind, at));
            }
        }
        let mut treasure = TREASURE;
        shuffle(&mut treasure, &mut self.dice);
        for (item, &hall) in treasure.into_iter().zip(halls.iter().cycle()) {
            self.add_loot(hall, item);
        }
        for &hall in halls.iter().rev().take(DARTS) {
            let at = self.free_cell(hall);
            self.layout.traps.push(Trap { at, owner: None, known: false });
        }
    }

    fn add_loot(&mut self, room: usize, item: Item) {
        let at = self.free_cell(room);
        self.layout.fittings.loot.push(Loot { at, item });
    }

    /// Away from the walls, so that nothing sits in a doorway. The smallest room has nine such
    /// cells, and takes at most six things.
    fn free_cell(&mut self, room: usize) -> Cell {
        let Room { low, high, .. } = self.rooms[room];
        loop {
            let x = self.dice.between(low.x + 1, high.x - 1);
            let cell = Cell { x, y: self.dice.between(low.y + 1, high.y - 1) };
            if cell.is_floor(&self.layout.grid) && !self.taken.contains(&cell) {
                self.taken.push(cell);
                return cell;
            }
        }
    }
}
