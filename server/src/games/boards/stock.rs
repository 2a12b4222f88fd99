//! Small boards that are made ahead of demand, so that rounds which end together can all begin again at once.
//!
//! For each recipe it aims to hold a few more boards than were asked for in the last few minutes. So a quiet server
//! holds a handful, and a busy one about one for each room. No board is dealt twice.

use std::sync::Arc;
use std::time::{Duration, Instant};

use hunchless_engine::generator::Seed;
use parking_lot::{Condvar, Mutex};
use prometheus::IntGauge;

use super::generator::lower_priority;
use super::recipe::{NewBoard, Recipe, is_small};
use crate::runtime::METRICS;

/// The most boards of all recipes together.
const CAPACITY: i64 = 2048;
/// A board takes as much memory as two or three sockets, and no more rounds can end together than there are rooms.
/// So past a handful, there is room for one board for every so many sockets.
const SOCKETS_PER_BOARD: i64 = 6;
const HANDFUL: i64 = 16;
/// The time constant with which a request stops counting as demand.
const DECAY: Duration = Duration::from_secs(300);
/// Boards held for each request that still counts. It makes up for the decay during a round.
const HEADROOM: f64 = 1.25;
/// How often boards that are no longer in demand are dropped, if nothing else happens.
const TRIM_EVERY: Duration = Duration::from_secs(60);

struct Shelf<T> {
    recipe: Recipe,
    boards: Vec<T>,
    /// An exponentially weighted count of the requests for it.
    demand: f64,
}

struct Shelves<T> {
    shelves: Vec<Shelf<T>>,
    decayed: Instant,
}

impl<T> Shelves<T> {
    const fn new(now: Instant) -> Self {
        Self { shelves: Vec::new(), decayed: now }
    }

    fn shelf(&mut self, recipe: Recipe) -> &mut Shelf<T> {
        match self.shelves.iter().position(|shelf| shelf.recipe == recipe) {
            Some(index) => &mut self.shelves[index],
            None => self.shelves.push_mut(Shelf { recipe, boards: Vec::new(), demand: 0.0 }),
        }
    }

    fn take(&mut self, recipe: Recipe) -> Option<T> {
        let shelf = self.shelf(recipe);
        shelf.demand += 1.0;
        shelf.boards.pop()
    }

    /// Drops the boards that are surplus at `now`, and returns the recipe that is furthest short of its share.
    fn most_wanted(&mut self, sockets: i64, now: Instant) -> Option<Recipe> {
        let elapsed = now.saturating_duration_since(std::mem::replace(&mut self.decayed, now));
        let kept = (-elapsed.div_duration_f64(DECAY)).exp();
        self.shelves.iter_mut().for_each(|shelf| shelf.demand *= kept);
        self.shelves.retain(|shelf| shelf.demand >= 0.5);
        let capacity = (sockets / SOCKETS_PER_BOARD).clamp(HANDFUL, CAPACITY) as f64;
        let scale = (capacity / self.shelves.iter().map(|shelf| shelf.demand).sum::<f64>()).min(HEADROOM);
        let shortfall = |shelf: &mut Shelf<T>| {
            let share = (shelf.demand * scale).round() as usize;
            shelf.boards.truncate(share);
            (share - shelf.boards.len(), shelf.recipe)
        };
        let shortfalls = self.shelves.iter_mut().map(shortfall).filter(|(missing, _)| *missing > 0);
        shortfalls.max_by_key(|(missing, _)| *missing).map(|(_, recipe)| recipe)
    }
}

pub(super) struct Stock {
    shelves: Mutex<Shelves<NewBoard>>,
    taken: Condvar,
    sockets: IntGauge,
}

impl Stock {
    /// Starts the thread that fills it, which has the lowest priority and so uses only spare time.
    pub fn start(sockets: IntGauge) -> Arc<Self> {
        let stock = Arc::new(Self {
            shelves: Mutex::new(Shelves::new(Instant::now())),
            taken: Condvar::new(),
            sockets,
        });
        let filled = Arc::clone(&stock);
        let thread = std::thread::Builder::new().name("stock".into());
        thread.spawn(move || filled.fill()).expect("the system can start a thread");
        stock
    }

    pub fn take(&self, recipe: Recipe) -> Option<NewBoard> {
        if !is_small(recipe.size) {
            return None;
        }
        let board = self.shelves.lock().take(recipe);
        self.taken.notify_one();
        board
    }

    pub fn len(&self) -> usize {
        self.shelves.lock().shelves.iter().map(|shelf| shelf.boards.len()).sum()
    }

    fn fill(&self) {
        lower_priority::<19>();
        loop {
            let recipe = self.next_wanted();
            let make = || std::panic::catch_unwind(|| recipe.make(Seed(rand::random())));
            let made = METRICS.generation.observe_closure_duration(make);
            let mut shelves = self.shelves.lock();
            match made {
                Ok(Ok(board)) => shelves.shelf(recipe).boards.push(board),
                // A recipe that always fails must not be tried for ever.
                _ => shelves.shelf(recipe).demand -= 1.0,
            }
        }
    }

    fn next_wanted(&self) -> Recipe {
        let mut shelves = self.shelves.lock();
        loop {
            if let Some(recipe) = shelves.most_wanted(self.sockets.get(), Instant::now()) {
                return recipe;
            }
            self.taken.wait_for(&mut shelves, TRIM_EVERY);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn recipe(level: &str) -> Recipe {
        Recipe { size: Default::default(), level: level.parse().unwrap(), hands: None }
    }

    /// Fills the shelves at `now` with numbers for boards, and returns how many each then holds.
    fn filled(shelves: &mut Shelves<usize>, now: Instant) -> Vec<usize> {
        while let Some(recipe) = shelves.most_wanted(50_000, now) {
            let boards = &mut shelves.shelf(recipe).boards;
            boards.push(boards.len());
        }
        shelves.shelves.iter().map(|shelf| shelf.boards.len()).collect()
    }

    #[test]
    fn it_holds_a_few_more_than_were_lately_asked_for_and_deals_each_once() {
        let start = Instant::now();
        let mut shelves = Shelves::new(start);
        assert!((0..100).all(|_| shelves.take(recipe("1")).is_none()));
        assert_eq!(filled(&mut shelves, start), [125]);
        assert_eq!(filled(&mut shelves, start + DECAY), [46]);
        assert!(std::iter::from_fn(|| shelves.take(recipe("1"))).eq((0..46).rev()));
        assert_eq!(shelves.take(recipe("2")), None);
        assert_eq!(filled(&mut shelves, start + DECAY * 10), [0; 0]);
    }

    #[test]
    fn more_demand_than_it_has_room_for_is_shared_in_proportion() {
        let start = Instant::now();
        let mut shelves = Shelves::new(start);
        for level in ["1", "1", "1", "2"].repeat(5000) {
            shelves.take(recipe(level));
        }
        assert_eq!(filled(&mut shelves, start), [1536, 512]);
        assert_eq!(shelves.most_wanted(600, start), None);
        assert_eq!(shelves.shelves[0].boards.len(), 75);
    }
}
