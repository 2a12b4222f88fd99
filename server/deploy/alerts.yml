# Prometheus alert rules. They expect the scrape job to be named `hunchless`.
groups:
  - name: hunchless
    rules:
      - alert: HunchlessNodeDown
        expr: up{job="hunchless"} == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} does not answer scrapes"
          description: Check that the process runs, and read its log.

      - alert: HunchlessMovesUnavailable
        expr: |
          sum without (outcome) (rate(hunchless_taps_total{outcome="unavailable"}[5m]))
          / sum without (outcome) (rate(hunchless_taps_total[5m])) > 0.05
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} answers over 5% of moves with `unavailable`"
          description: Check the database, and NATS if there are several nodes.

      - alert: HunchlessCommitsFailing
        expr: rate(hunchless_commit_failures_total[2m]) > 0
        for: 3m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} keeps failing to commit"
          description: The database is away, or its disk is full. Play goes on by itself once that is mended.

      - alert: HunchlessMovesSlow
        expr: histogram_quantile(0.99, rate(hunchless_tap_to_broadcast_seconds_bucket[5m])) > 0.25
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: One move in a hundred takes over 250 ms on {{ $labels.instance }}
          description: Compare the times in a mailbox, in the solver and in a commit.

      - alert: HunchlessMailboxBackedUp
        expr: hunchless_mailbox_depth_max > 50
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: A room or play on {{ $labels.instance }} is falling behind
          description: The console lists it near the top.

      - alert: HunchlessActorPanicked
        expr: increase(hunchless_actor_panics_total[15m]) > 0
        labels: { severity: warning }
        annotations:
          summary: A {{ $labels.kind }} panicked on {{ $labels.instance }}
          description: This is a bug. The log has the id and the message.

      - alert: HunchlessActorSetAside
        expr: hunchless_actors_set_aside > 0
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} has set aside a room or play that keeps panicking"
          description: Its players are refused. The console names it, and shows its event log.

      - alert: HunchlessBoardsQueueing
        expr: hunchless_generation_queue > 8
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Players are waiting for new boards on {{ $labels.instance }}
          description: Add processors or a node, or switch off free play.

      - alert: HunchlessPoolExhausted
        # Each lane has its own share of the pool, so one can be full while over half of the connections are free.
        expr: hunchless_pool_connections{state="busy"} >= ignoring (state) clamp_min(hunchless_pool_size / 2 - 1, 2)
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Enough database connections of {{ $labels.instance }} stay busy to fill a lane
          description: Look for slow queries before making the pool larger.

      - alert: HunchlessMailFailing
        expr: sum without (outcome) (increase(hunchless_mails_total{outcome=~"failed|silent"}[15m])) >= 3
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} cannot send sign-in codes"
          description: Check --smtp-url. The log has the mail server's status.

      - alert: HunchlessLeaseMissing
        expr: hunchless_lease_held == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} holds no lease, so it can own no room"
          description: Check its links to Postgres and NATS.

      - alert: HunchlessDescriptorsRunningOut
        expr: process_open_fds / process_max_fds > 0.8 and hunchless_sockets
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} has used 80% of its file descriptors"
          description: Raise LimitNOFILE, or add a node.

      - alert: HunchlessTurningPlayersAway
        expr: rate(hunchless_turned_away_total[2m]) > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} keeps turning players away"
          description: It is full, or shedding load. Raise the --max flag that it has reached, or give it a faster disk or another node.

      - alert: HunchlessWriterStuck
        expr: hunchless_write_stall_seconds > 30
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} has had no write confirmed for over a minute"
          description: Look for a program that holds a lock on the database, and for a disk or a link to Postgres that does not answer.

      - alert: HunchlessDatabaseDamaged
        expr: hunchless_database_damaged == 1
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} has found its database damaged"
          description: The console and the log name the cause, and the backup to restore.

      - alert: HunchlessBackupFailing
        expr: hunchless_backup_failing == 1
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: The backups of {{ $labels.instance }} keep failing
          description: The console and the log say why. No older backup is removed meanwhile.

      - alert: HunchlessBackupOverdue
        expr: |
          hunchless_backup_age_seconds > hunchless_backup_interval_seconds + 3600
          and hunchless_backup_interval_seconds > 0
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: The next backup of {{ $labels.instance }} is over an hour late
          description: Read its log, and check that the disk of --backup-dir answers and has room.
