//! Reads from the database what the checks need. It relies on the tables, and not on the server's statements.

use super::cluster::Psql;
use super::ledger::Stored;
use crate::{Result, unreadable};

/// The tables must exist, and nobody may have played yet.
pub async fn install_witness(psql: &Psql) -> Result<()> {
    psql.run(include_str!("witness.sql")).await.map(drop)
}

pub async fn stored(psql: &Psql) -> Result<Vec<Stored>> {
    let rows = psql.run(include_str!("stored.sql")).await?;
    let read = |row| serde_json::from_str(row).map_err(|cause| unreadable(format!("{cause} in {row}")));
    rows.lines().map(read).collect()
}

/// Describes each event whose writer had not claimed the epoch that was current. One that the witness missed
/// counts too, so that a witness which sees nothing fails the run.
pub async fn unfenced(psql: &Psql) -> Result<Vec<String>> {
    let query = "
        SELECT format('event %s of %s was written by %L in epoch %s of %s, which %L had claimed',
            seq, log, writes.process, epoch, unit, claims.process)
        FROM events LEFT JOIN chaos.writes USING (log, seq) LEFT JOIN chaos.claims USING (unit, epoch)
        WHERE (writes.process = claims.process) IS NOT TRUE";
    Ok(psql.run(query).await?.lines().map(String::from).collect())
}

/// How many times a room or a play has passed from one process to another.
pub async fn takeovers(psql: &Psql) -> Result<u64> {
    let query = "
        SELECT count(*) FROM chaos.claims AS earlier JOIN chaos.claims AS later USING (unit)
        WHERE earlier.owner IS NOT NULL AND later.epoch = earlier.epoch + 1 AND later.process <> earlier.process";
    psql.run(query).await?.trim().parse().map_err(unreadable)
}

/// The name of the process that wrote most of the latest events.
pub async fn busiest_process(psql: &Psql) -> Result<String> {
    let query = "
        SELECT mode() WITHIN GROUP (ORDER BY process)
        FROM (SELECT process FROM chaos.writes ORDER BY at DESC LIMIT 15) AS latest";
    Ok(psql.run(query).await?.trim().into())
}
