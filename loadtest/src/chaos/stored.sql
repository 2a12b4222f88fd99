-- Everything that the ledger may know of, as one JSON `Stored` on each line. A line of chat counts only with its
-- text, and a play's outcome only if its row in `results` agrees with its event.
WITH event AS (
    SELECT log, seq, command_id, body::jsonb AS body, body::jsonb ->> 'type' AS type,
        count(*) FILTER (WHERE body::jsonb ->> 'type' = 'round_started') OVER (PARTITION BY log ORDER BY seq) AS round
    FROM events
)
SELECT jsonb_build_object(
    'log', event.log,
    'fact', CASE type
        WHEN 'round_started' THEN jsonb_build_object('type', 'started', 'command', COALESCE(command_id, ''))
        ELSE event.body || jsonb_build_object('text', COALESCE(chat.body, ''), 'number', round)
    END,
    'details', (
        SELECT jsonb_agg(jsonb_build_object(name, value)) FROM (
            SELECT 'seq', to_jsonb(event.seq)
            UNION ALL SELECT 'seat', event.body -> 'seat'
            -- The tap that finishes a play has one effect, not two.
            UNION ALL SELECT 'command', to_jsonb(command_id) WHERE type NOT IN ('finished', 'round_ended')
            UNION ALL SELECT 'outcome', event.body WHERE event.body @> jsonb_build_object(
                'solved', solved = 1, 'elapsed_ms', elapsed_ms, 'mistakes', mistakes, 'hints_used', hints_used, 'score', score)
            UNION ALL SELECT 'placing', jsonb_array_elements(event.body -> 'placings')
        ) AS detail (name, value) WHERE value IS NOT NULL
    )
)
FROM event
    LEFT JOIN chat ON chat.room = event.log AND chat.seq = event.seq
    LEFT JOIN results ON type = 'finished' AND results.play = event.log
WHERE type IN ('revealed', 'mistake', 'guessed', 'finished', 'said', 'round_started', 'round_ended')
UNION ALL
SELECT jsonb_build_object(
    'log', id,
    'fact', jsonb_build_object('type', 'started', 'command', command_id),
    'details', jsonb_build_array(jsonb_build_object('command', command_id))
)
FROM plays WHERE room IS NULL AND command_id IS NOT NULL
