//! A connection pool that checks a connection only when it is in doubt, and that can be closed.

use std::sync::Arc;
use std::time::{Duration, Instant};

use diesel::r2d2::R2D2Connection;
use parking_lot::RwLock;

use super::connection::{Connection, on_either};
use super::damage::Damage;
use super::error::StoreError;
use super::location::Database;

/// An unused connection is closed after this long.
const IDLE: Duration = Duration::from_secs(60);
/// How long anyone waits for a connection.
const CHECKOUT: Duration = Duration::from_secs(2);
/// A connection that worked this recently is handed out without a ping, which would cost a round trip.
const RECENT: Duration = Duration::from_millis(250);

struct Pooled {
    connection: Connection,
    /// None after a failure.
    last_worked: Option<Instant>,
    /// It is not used again, since a primary that has been demoted still answers pings.
    is_read_only: bool,
}

struct Manager {
    database: Database,
    damage: Damage,
}

impl r2d2::ManageConnection for Manager {
    type Connection = Pooled;
    type Error = StoreError;

    fn connect(&self) -> Result<Pooled, StoreError> {
        let connection = self.database.connect().inspect_err(|error| self.damage.note(error))?;
        Ok(Pooled { connection, last_worked: Some(Instant::now()), is_read_only: false })
    }

    fn is_valid(&self, pooled: &mut Pooled) -> Result<(), StoreError> {
        if pooled.last_worked.is_some_and(|worked| worked.elapsed() < RECENT) {
            Ok(())
        } else {
            pooled.connection.ping()
        }
    }

    fn has_broken(&self, pooled: &mut Pooled) -> bool {
        pooled.is_read_only
            || std::thread::panicking()
            || on_either!(&mut pooled.connection, |db| db.is_broken())
    }
}

/// How many connections may be open, and how many are.
#[derive(Clone, Copy, Default)]
pub struct PoolUse {
    pub size: u32,
    pub busy: u32,
    pub idle: u32,
}

#[derive(Clone)]
pub struct Pool {
    /// None once it is closed.
    open: Arc<RwLock<Option<r2d2::Pool<Manager>>>>,
    damage: Damage,
}

impl Pool {
    /// Connections are opened when they are first needed.
    pub fn new(database: &Database, size: u32, damage: &Damage) -> Self {
        let builder = r2d2::Pool::builder()
            .max_size(size)
            .min_idle(Some(0))
            .idle_timeout(Some(IDLE))
            .connection_timeout(CHECKOUT);
        let pool = builder.build_unchecked(Manager { database: database.clone(), damage: damage.clone() });
        Self { open: Arc::new(RwLock::new(Some(pool))), damage: damage.clone() }
    }

    /// Lends `work` a connection. This blocks.
    pub fn with<T>(
        &self,
        work: impl FnOnce(&mut Connection) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let open = self.open.read();
        let mut pooled = open.as_ref().ok_or(StoreError::Closed)?.get()?;
        let result = work(&mut pooled.connection).inspect_err(|error| self.damage.note(error));
        pooled.last_worked = result.is_ok().then(Instant::now);
        pooled.is_read_only = matches!(result, Err(StoreError::ReadOnly));
        result
    }

    /// Waits for the connections that are lent out, and closes them all.
    pub fn close(&self) {
        self.open.write().take();
    }

    pub fn add_use(&self, total: PoolUse) -> PoolUse {
        let Some(pool) = &*self.open.read() else { return total };
        let state = pool.state();
        PoolUse {
            size: total.size + pool.max_size(),
            busy: total.busy + state.connections - state.idle_connections,
            idle: total.idle + state.idle_connections,
        }
    }
}
