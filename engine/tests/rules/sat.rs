//! A second opinion for boards too large to walk: the constraints as clauses, for someone else's SAT solver.

use std::collections::HashMap;

use batsat::{BasicSolver, Lit, SolverInterface, lbool};
use hunchless_engine::{Cell, Cells, Compare, Comparison, Constraint, Count, Grid, Known, Part, State, Test};

pub struct Sat {
    solver: BasicSolver,
    grid: Grid,
    yes: Lit,
    squares: Vec<Lit>,
}

impl Sat {
    pub fn new(grid: Grid) -> Self {
        let mut solver = BasicSolver::default();
        let mut fresh = || Lit::new(solver.new_var_default(), true);
        let yes = fresh();
        let squares = grid.all().into_iter().map(|_| fresh()).collect();
        solver.add_clause_reuse(&mut vec![yes]);
        Self { solver, grid, yes, squares }
    }

    fn is(&self, cell: Cell, state: State) -> Lit {
        if state == State::One { self.squares[cell.index()] } else { !self.squares[cell.index()] }
    }

    fn any(&mut self, options: &[Lit]) -> Lit {
        let result = Lit::new(self.solver.new_var_default(), true);
        self.solver.add_clause_reuse(&mut [options, &[!result]].concat());
        for &option in options {
            self.solver.add_clause_reuse(&mut vec![!option, result]);
        }
        result
    }

    fn both(&mut self, a: Lit, b: Lit) -> Lit {
        !self.any(&[!a, !b])
    }

    /// For each number from 0 up, whether exactly that many of `items` are true.
    fn totals(&mut self, items: Vec<Lit>) -> Vec<Lit> {
        let mut at_least = vec![self.yes, !self.yes];
        for item in items {
            let mut next = vec![self.yes];
            for pair in at_least.windows(2) {
                let carried = self.both(pair[0], item);
                next.push(self.any(&[pair[1], carried]));
            }
            at_least = [next, vec![!self.yes]].concat();
        }
        at_least.windows(2).map(|pair| self.both(pair[0], !pair[1])).collect()
    }

    fn totals_of(&mut self, cells: Cells, state: State) -> Vec<Lit> {
        self.totals(cells.into_iter().map(|cell| self.is(cell, state)).collect())
    }

    fn passes(&mut self, totals: &[Lit], test: Test) -> Lit {
        let fits = |total: i32| match test {
            Test::Eq { n } => total == n,
            Test::Ge { n } => total >= n,
            Test::Le { n } => total <= n,
            Test::Gt { n } => total > n,
            Test::Odd => total % 2 == 1,
            Test::Even => total % 2 == 0,
        };
        self.any(
            &(0..).zip(totals).filter(|(total, _)| fits(*total)).map(|(_, lit)| *lit).collect::<Vec<_>>(),
        )
    }

    fn part(&mut self, part: Part) -> Lit {
        match part {
            Part::Count(Count { cells, state, test }) => {
                let totals = self.totals_of(cells, state);
                self.passes(&totals, test)
            }
            Part::Compare(Compare { a, a_state, op, b, b_state }) => {
                let left = self.totals_of(a, a_state);
                let right = self.totals_of(b, b_state);
                let ways: Vec<Lit> = (0..)
                    .zip(right)
                    .map(|(n, right)| {
                        let left = self.passes(&left, Comparison::against(op, n));
                        self.both(left, right)
                    })
                    .collect();
                self.any(&ways)
            }
        }
    }

    /// Every member is reached from the first member, one ring of orthogonal steps at a time.
    fn connected(&mut self, cells: Cells, state: State) -> Lit {
        let mut reached = HashMap::new();
        let mut earlier = !self.yes;
        for cell in cells {
            reached.insert(cell, self.both(self.is(cell, state), !earlier));
            earlier = self.any(&[earlier, self.is(cell, state)]);
        }
        let width = usize::from(self.grid.width());
        let apart = |a: Cell, b: Cell| {
            (a.index() / width).abs_diff(b.index() / width) + (a.index() % width).abs_diff(b.index() % width)
        };
        for _ in 1..cells.len() {
            let ring = cells.into_iter().map(|cell| {
                let near: Vec<Lit> = cells
                    .into_iter()
                    .filter(|&other| apart(cell, other) <= 1)
                    .map(|other| reached[&other])
                    .collect();
                let near = self.any(&near);
                (cell, self.both(near, self.is(cell, state)))
            });
            reached = ring.collect();
        }
        let strays: Vec<Lit> =
            cells.into_iter().map(|cell| self.both(self.is(cell, state), !reached[&cell])).collect();
        !self.any(&strays)
    }

    pub fn require(&mut self, constraint: &Constraint) {
        let holds = match constraint {
            Constraint::Count(count) => self.part(Part::Count(*count)),
            Constraint::Compare(compare) => self.part(Part::Compare(*compare)),
            Constraint::Connected { cells, state } => self.connected(*cells, *state),
            Constraint::Among { of, test } => {
                let parts = of.iter().map(|part| self.part(*part)).collect();
                let totals = self.totals(parts);
                self.passes(&totals, *test)
            }
        };
        self.solver.add_clause_reuse(&mut vec![holds]);
    }

    pub fn reveal(&mut self, cell: Cell, state: State) {
        self.solver.add_clause_reuse(&mut vec![self.is(cell, state)]);
    }

    /// Those of `hidden` that have only one possible state.
    pub fn forced(&mut self, hidden: Cells) -> Known {
        let mut possible = [Cells::NONE; 2];
        for (cell, state) in hidden.into_iter().flat_map(|cell| State::BOTH.map(|state| (cell, state))) {
            if !possible[state as usize].contains(cell)
                && self.solver.solve_limited(&[self.is(cell, state)]) == lbool::TRUE
            {
                for cell in hidden {
                    possible[usize::from(self.solver.value_lit(self.is(cell, State::One)) == lbool::TRUE)] |=
                        cell;
                }
            }
        }
        Known::showing(possible[0] ^ possible[1], possible[1])
    }
}
