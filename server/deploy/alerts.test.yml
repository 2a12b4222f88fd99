# For `promtool test rules`. Each alert must fire for the node `bad`, and not for `good`, which comes close.
rule_files: [alerts.yml]
tests:
  - interval: 1m
    input_series:
      - { series: 'up{job="hunchless", instance="bad"}', values: 0x30 }
      - { series: 'up{job="hunchless", instance="good"}', values: 1 0 1x28 }
    alert_rule_test:
      - alertname: HunchlessNodeDown
        eval_time: 3m
        exp_alerts:
          - exp_labels: { severity: critical, job: hunchless, instance: bad }
            exp_annotations:
              summary: bad does not answer scrapes
              description: Check that the process runs, and read its log.

  - interval: 1m
    input_series:
      - { series: 'hunchless_taps_total{job="hunchless", instance="bad", outcome="unavailable"}', values: 0+10x30 }
      - { series: 'hunchless_taps_total{job="hunchless", instance="bad", outcome="accepted"}', values: 0+90x30 }
      - { series: 'hunchless_taps_total{job="hunchless", instance="good", outcome="unavailable"}', values: 0+1x30 }
      - { series: 'hunchless_taps_total{job="hunchless", instance="good", outcome="accepted"}', values: 0+99x30 }
    alert_rule_test:
      - alertname: HunchlessMovesUnavailable
        eval_time: 7m
        exp_alerts:
          - exp_labels: { severity: critical, job: hunchless, instance: bad }
            exp_annotations:
              summary: bad answers over 5% of moves with `unavailable`
              description: Check the database, and NATS if there are several nodes.

  - interval: 1m
    input_series:
      - { series: 'hunchless_commit_failures_total{job="hunchless", instance="bad"}', values: 0+5x30 }
      - { series: 'hunchless_commit_failures_total{job="hunchless", instance="good"}', values: 0 1x29 }
    alert_rule_test:
      - alertname: HunchlessCommitsFailing
        eval_time: 5m
        exp_alerts:
          - exp_labels: { severity: critical, job: hunchless, instance: bad }
            exp_annotations:
              summary: bad keeps failing to commit
              description: The database is away, or its disk is full. Play goes on by itself once that is mended.

  - interval: 1m
    input_series:
      - { series: 'hunchless_tap_to_broadcast_seconds_bucket{job="hunchless", instance="bad", le="0.1"}', values: 0+60x30 }
      - { series: 'hunchless_tap_to_broadcast_seconds_bucket{job="hunchless", instance="bad", le="1.0"}', values: 0+600x30 }
      - { series: 'hunchless_tap_to_broadcast_seconds_bucket{job="hunchless", instance="bad", le="+Inf"}', values: 0+600x30 }
      - { series: 'hunchless_tap_to_broadcast_seconds_bucket{job="hunchless", instance="good", le="0.1"}', values: 0+600x30 }
      - { series: 'hunchless_tap_to_broadcast_seconds_bucket{job="hunchless", instance="good", le="1.0"}', values: 0+600x30 }
      - { series: 'hunchless_tap_to_broadcast_seconds_bucket{job="hunchless", instance="good", le="+Inf"}', values: 0+600x30 }
    alert_rule_test:
      - alertname: HunchlessMovesSlow
        eval_time: 12m
        exp_alerts:
          - exp_labels: { severity: warning, job: hunchless, instance: bad }
            exp_annotations:
              summary: One move in a hundred takes over 250 ms on bad
              description: Compare the times in a mailbox, in the solver and in a commit.

  - interval: 1m
    input_series:
      - { series: 'hunchless_mailbox_depth_max{job="hunchless", instance="bad"}', values: 80x30 }
      - { series: 'hunchless_mailbox_depth_max{job="hunchless", instance="good"}', values: 80 80 3x28 }
    alert_rule_test:
      - alertname: HunchlessMailboxBackedUp
        eval_time: 6m
        exp_alerts:
          - exp_labels: { severity: warning, job: hunchless, instance: bad }
            exp_annotations:
              summary: A room or play on bad is falling behind
              description: The console lists it near the top.

  - interval: 1m
    input_series:
      - { series: 'hunchless_actor_panics_total{job="hunchless", instance="bad", kind="play"}', values: 0 1x29 }
      - { series: 'hunchless_actor_panics_total{job="hunchless", instance="good", kind="play"}', values: 4x30 }
    alert_rule_test:
      - alertname: HunchlessActorPanicked
        eval_time: 2m
        exp_alerts:
          - exp_labels: { severity: warning, job: hunchless, instance: bad, kind: play }
            exp_annotations:
              summary: A play panicked on bad
              description: This is a bug. The log has the id and the message.

  - interval: 1m
    input_series:
      - { series: 'hunchless_actors_set_aside{job="hunchless", instance="bad"}', values: 1x30 }
      - { series: 'hunchless_actors_set_aside{job="hunchless", instance="good"}', values: 0x30 }
    alert_rule_test:
      - alertname: HunchlessActorSetAside
        eval_time: 1m
        exp_alerts:
          - exp_labels: { severity: warning, job: hunchless, instance: bad }
            exp_annotations:
              summary: bad has set aside a room or play that keeps panicking
              description: Its players are refused. The console names it, and shows its event log.

  - interval: 1m
    input_series:
      - { series: 'hunchless_generation_queue{job="hunchless", instance="bad"}', values: 20x30 }
      - { series: 'hunchless_generation_queue{job="hunchless", instance="good"}', values: 20 1x29 }
    alert_rule_test:
      - alertname: HunchlessBoardsQueueing
        eval_time: 6m
        exp_alerts:
          - exp_labels: { severity: warning, job: hunchless, instance: bad }
            exp_annotations:
              summary: Players are waiting for new boards on bad
              description: Add processors or a node, or switch off free play.

  - interval: 1m
    input_series:
      - { series: 'hunchless_pool_connections{job="hunchless", instance="bad", state="busy"}', values: 3x30 }
      - { series: 'hunchless_pool_size{job="hunchless", instance="bad"}', values: 8x30 }
      - { series: 'hunchless_pool_connections{job="hunchless", instance="good", state="busy"}', values: 2x30 }
      - { series: 'hunchless_pool_size{job="hunchless", instance="good"}', values: 8x30 }
    alert_rule_test:
      - alertname: HunchlessPoolExhausted
        eval_time: 11m
        exp_alerts:
          - exp_labels: { severity: warning, job: hunchless, instance: bad }
            exp_annotations:
              summary: Enough database connections of bad stay busy to fill a lane
              description: Look for slow queries before making the pool larger.

  - interval: 1m
    input_series:
      - { series: 'hunchless_mails_total{job="hunchless", instance="bad", outcome="failed"}', values: 0+1x30 }
      - { series: 'hunchless_mails_total{job="hunchless", instance="good", outcome="failed"}', values: 0 1x29 }
      - { series: 'hunchless_mails_total{job="hunchless", instance="good", outcome="rejected"}', values: 0+3x30 }
      - { series: 'hunchless_mails_total{job="hunchless", instance="mute", outcome="silent"}', values: 0+1x30 }
    alert_rule_test:
      - alertname: HunchlessMailFailing
        eval_time: 5m
        exp_alerts:
          - exp_labels: { severity: warning, job: hunchless, instance: bad }
            exp_annotations:
              summary: bad cannot send sign-in codes
              description: Check --smtp-url. The log has the mail server's status.
          - exp_labels: { severity: warning, job: hunchless, instance: mute }
            exp_annotations:
              summary: mute cannot send sign-in codes
              description: Check --smtp-url. The log has the mail server's status.

  - interval: 1m
    input_series:
      - { series: 'hunchless_lease_held{job="hunchless", instance="bad"}', values: 0x30 }
      - { series: 'hunchless_lease_held{job="hunchless", instance="good"}', values: 1 0 1x28 }
    alert_rule_test:
      - alertname: HunchlessLeaseMissing
        eval_time: 2m
        exp_alerts:
          - exp_labels: { severity: critical, job: hunchless, instance: bad }
            exp_annotations:
              summary: bad holds no lease, so it can own no room
              description: Check its links to Postgres and NATS.

  - interval: 1m
    input_series:
      - { series: 'process_open_fds{job="hunchless", instance="bad"}', values: 900x30 }
      - { series: 'process_max_fds{job="hunchless", instance="bad"}', values: 1024x30 }
      - { series: 'hunchless_sockets{job="hunchless", instance="bad"}', values: 880x30 }
      - { series: 'process_open_fds{job="hunchless", instance="good"}', values: 100x30 }
      - { series: 'process_max_fds{job="hunchless", instance="good"}', values: 1024x30 }
      - { series: 'hunchless_sockets{job="hunchless", instance="good"}', values: 80x30 }
    alert_rule_test:
      - alertname: HunchlessDescriptorsRunningOut
        eval_time: 6m
        exp_alerts:
          - exp_labels: { severity: warning, job: hunchless, instance: bad }
            exp_annotations:
              summary: bad has used 80% of its file descriptors
              description: Raise LimitNOFILE, or add a node.

  - interval: 1m
    input_series:
      - { series: 'hunchless_turned_away_total{job="hunchless", instance="bad"}', values: 0+3x30 }
      - { series: 'hunchless_turned_away_total{job="hunchless", instance="good"}', values: 0 40x29 }
    alert_rule_test:
      - alertname: HunchlessTurningPlayersAway
        eval_time: 7m
        exp_alerts:
          - exp_labels: { severity: warning, job: hunchless, instance: bad }
            exp_annotations:
              summary: bad keeps turning players away
              description: It is full, or shedding load. Raise the --max flag that it has reached, or give it a faster disk or another node.

  - interval: 1m
    input_series:
      - { series: 'hunchless_write_stall_seconds{job="hunchless", instance="bad"}', values: 0+60x30 }
      - { series: 'hunchless_write_stall_seconds{job="hunchless", instance="good"}', values: 0 5 45 0x27 }
    alert_rule_test:
      - alertname: HunchlessWriterStuck
        eval_time: 2m
        exp_alerts:
          - exp_labels: { severity: critical, job: hunchless, instance: bad }
            exp_annotations:
              summary: bad has had no write confirmed for over a minute
              description: Look for a program that holds a lock on the database, and for a disk or a link to Postgres that does not answer.

  - interval: 1m
    input_series:
      - { series: 'hunchless_database_damaged{job="hunchless", instance="bad"}', values: 0 1x29 }
      - { series: 'hunchless_database_damaged{job="hunchless", instance="good"}', values: 0x30 }
    alert_rule_test:
      - alertname: HunchlessDatabaseDamaged
        eval_time: 1m
        exp_alerts:
          - exp_labels: { severity: critical, job: hunchless, instance: bad }
            exp_annotations:
              summary: bad has found its database damaged
              description: The console and the log name the cause, and the backup to restore.

  - interval: 1m
    input_series:
      - { series: 'hunchless_backup_failing{job="hunchless", instance="bad"}', values: 1x30 }
      - { series: 'hunchless_backup_failing{job="hunchless", instance="good"}', values: 1x10 0x19 }
    alert_rule_test:
      - alertname: HunchlessBackupFailing
        eval_time: 16m
        exp_alerts:
          - exp_labels: { severity: warning, job: hunchless, instance: bad }
            exp_annotations:
              summary: The backups of bad keep failing
              description: The console and the log say why. No older backup is removed meanwhile.

  - interval: 1m
    input_series:
      - { series: 'hunchless_backup_age_seconds{job="hunchless", instance="bad"}', values: 90000+60x30 }
      - { series: 'hunchless_backup_interval_seconds{job="hunchless", instance="bad"}', values: 86400x30 }
      - { series: 'hunchless_backup_age_seconds{job="hunchless", instance="good"}', values: 86400+60x30 }
      - { series: 'hunchless_backup_interval_seconds{job="hunchless", instance="good"}', values: 86400x30 }
    alert_rule_test:
      - alertname: HunchlessBackupOverdue
        eval_time: 7m
        exp_alerts:
          - exp_labels: { severity: critical, job: hunchless, instance: bad }
            exp_annotations:
              summary: The next backup of bad is over an hour late
              description: Read its log, and check that the disk of --backup-dir answers and has room.
