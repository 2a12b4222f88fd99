//! Commits many changes in one transaction, so that one which fails takes no other with it.

use super::events::{Append, insert_all};
use super::{Connection, Pool, StoreError};
use crate::metrics::METERS;

pub(super) trait Job: Send {
    fn is_wanted(&self) -> bool;
    /// Events that are inserted before it is run.
    fn append(&self) -> Option<&Append>;
    fn run(&mut self, connection: &mut Connection) -> Result<(), StoreError>;
    fn answer(self: Box<Self>, committed: Result<(), StoreError>);
}

/// Runs each job in turn. An error comes with the place of the job that it is from.
fn run_apart(connection: &mut Connection, batch: &mut [Box<dyn Job>]) -> Result<(), (Blame, StoreError)> {
    batch.iter_mut().enumerate().try_for_each(|(place, job)| {
        let appended = job.append().map_or(Ok(()), |append| insert_all(connection, &[append]));
        appended.and_then(|()| job.run(connection)).map_err(|error| (Blame::Job(place), error))
    })
}

/// Inserts all the events at once, and then runs the jobs.
fn run_together(connection: &mut Connection, batch: &mut [Box<dyn Job>]) -> Result<(), (Blame, StoreError)> {
    let appends: Vec<_> = batch.iter().filter_map(|job| job.append()).collect();
    if appends.len() < 2 {
        return run_apart(connection, batch);
    }
    insert_all(connection, &appends).map_err(|error| (Blame::SomeAppend, error))?;
    let run = |(place, job): (usize, &mut Box<dyn Job>)| {
        job.run(connection).map_err(|error| (Blame::Job(place), error))
    };
    batch.iter_mut().enumerate().try_for_each(run)
}

enum Blame {
    Job(usize),
    SomeAppend,
}

/// Commits as much of `batch` as can be. A change that fails is answered alone, and the rest go again.
pub(super) fn commit(pool: &Pool, mut batch: Vec<Box<dyn Job>>) {
    let (mut second_chances, mut is_together) = (0..2, true);
    while !batch.is_empty() {
        let (mut culprit, _timer) = (None, METERS.commit.start_timer());
        METERS.commit_batch.observe(batch.len() as f64);
        let run = if is_together { run_together } else { run_apart };
        let outcome = pool.get().map_err(StoreError::from).and_then(|mut connection| {
            connection.transaction(|connection| {
                run(connection, &mut batch).map_err(|(blame, error)| {
                    culprit = Some(blame);
                    error
                })
            })
        });
        match culprit {
            Some(Blame::SomeAppend) => is_together = false,
            // Postgres ends one of two nodes' transactions that wait for each other, through no fault of the change.
            Some(_) if matches!(outcome, Err(StoreError::Database(_))) && second_chances.next().is_some() => {
            }
            Some(Blame::Job(place)) => batch.remove(place).answer(outcome),
            None => batch.drain(..).for_each(|job| job.answer(outcome.clone())),
        }
    }
}
