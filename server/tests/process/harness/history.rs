//! Long histories, made by playing once and copying the rows.

use jiff::ToSpan;
use serde_json::json;

use super::{Server, Socket};

/// Copies a play with its log and result. `rows` gives each copy's id, board and ranking.
fn copy_play(server: &Server, play: &str, rows: &str) {
    let copies = format!("(VALUES {rows}) AS copies");
    server.database.execute(&format!(
        "INSERT INTO boards SELECT column2, version, body, created_at FROM boards, plays, {copies}
            WHERE boards.id = board AND plays.id = '{play}';
        INSERT INTO plays (id, board, game, level, origin, terms, room, account, started_at, ranking, counts_until)
            SELECT column1, column2, game, level, origin, terms, room, account, started_at, column3, counts_until
            FROM plays, {copies} WHERE id = '{play}';
        INSERT INTO events SELECT column1, seq, version, body, seat, command_id, written_at
            FROM events, {copies} WHERE log = '{play}';
        INSERT INTO results SELECT column1, solved, elapsed_ms, mistakes, hints_used, score, finished_at
            FROM results, {copies} WHERE play = '{play}'"
    ));
}

fn new_id() -> String {
    format!("{:016x}", rand::random::<u64>())
}

impl Server {
    /// Has the player finish today's daily, and gives them as much on earlier days, to make `days` in all.
    pub fn give_dailies(&self, player: &mut Socket, days: usize) {
        player.ok(json!({ "type": "start", "mode": "daily" }));
        player.finish();
        let play = player.play["play"].as_str().unwrap();
        let earlier = jiff::civil::date(2020, 1, 1).series(1.day()).take(days - 1);
        let rows: Vec<_> =
            earlier.map(|day| format!("('{}', 'daily/{day}/{play}', 'daily/{day}')", new_id())).collect();
        copy_play(self, play, &rows.join(", "));
        self.database.execute(&format!(
            "INSERT INTO standings SELECT other.ranking, standings.account, guest, demerit, elapsed_ms
                FROM standings, plays AS original, plays AS other
                WHERE original.id = '{play}' AND other.board LIKE '%/{play}'
                    AND standings.account = original.account AND standings.ranking = original.ranking;
            DELETE FROM tallies;
            INSERT INTO tallies SELECT ranking, guest, demerit, COUNT(*) FROM standings GROUP BY 1, 2, 3"
        ));
    }

    /// Copies the undated play that `player` has finished, alone or in a room, to make `count` in all.
    pub fn multiply_play(&self, player: &Socket, count: usize) {
        let rows: Vec<_> = (1..count).map(|_| format!("('{}', '{}', NULL)", new_id(), new_id())).collect();
        copy_play(self, player.play["play"].as_str().unwrap(), &rows.join(", "));
    }

    /// Has the player finish a free play, with `count` mistakes before its first square. Returns its replay's path.
    pub fn give_mistakes(&self, player: &mut Socket, count: usize) -> String {
        player.start_free();
        player.refused(player.guess(0), "not_forced");
        player.finish();
        let play = player.play["play"].as_str().unwrap();
        self.database.execute(&format!(
            "UPDATE events SET seq = seq + {count} - 1 WHERE log = '{play}' AND seq > 1;
            INSERT INTO events WITH RECURSIVE n (i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < {count})
                SELECT log, i, version, body, seat, 'm' || i, written_at FROM events, n WHERE log = '{play}' AND seq = 1"
        ));
        format!("/api/plays/{play}/replay")
    }
}
