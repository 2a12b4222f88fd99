# `make test` checks everything. `make web` rebuilds the committed client. `make bench` measures.
# `make fuzz` feeds the decoders. `make simulate` and `make chaos` try random faults at length. `make dist` packs a release.

NPM := npm --prefix client-web
PACKAGES := client-web/node_modules/.package-lock.json
TARGET := $(abspath $(or $(CARGO_TARGET_DIR),target))
PYTHON := $(TARGET)/python
NODE := $(TARGET)/node
LOADTEST := cargo run --locked --release -p hunchless-loadtest --
SCRIPTS := docs/bot.py .ci/notices.py .ci/test_deploy.py
TEST_SCRIPTS := server/tests/process/harness/provider.py
HAS_IPV6 = $(shell python3 -c 'import socket; socket.socket(socket.AF_INET6).bind(("::1", 0))' 2>/dev/null && echo yes)
FUZZ_SECONDS ?= 600
LAST_RELEASE ?= e54f93f

export PATH := $(NODE):$(PYTHON)/bin:$(PATH)
# The server's tests mostly wait for timeouts and leases, so two cores have room for four at once.
export RUST_TEST_THREADS ?= 4

.NOTPARALLEL:
.PHONY: test tools generated bundle-is-current lint lint-server lint-client test-rust debug-binary test-deploy test-web web bench bench-parts bench-load bench-long bench-build simulate chaos fuzz dist

# The server's tests leave the cores half idle, so the client is linted meanwhile, at the lowest priority.
test: tools bundle-is-current lint-server
	nice -n 19 $(MAKE) --old-file=generated lint-client & linter=$$!; \
		$(MAKE) test-rust; tested=$$?; wait $$linter && exit $$tested
	$(MAKE) --old-file=generated test-deploy test-web

tools:
	.ci/install
	.ci/find-geckodriver
	for tool in actionlint compose cargo-deb; do .ci/find-tool $$tool || exit; done
	@$(MAKE) --no-print-directory $(PYTHON)/installed $(NODE)/node

$(PYTHON)/installed: .ci/requirements.txt
	[ -x $(PYTHON)/bin/pip ] || python3 -m venv $(PYTHON)
	$(PYTHON)/bin/pip install --quiet --disable-pip-version-check --requirement $<
	touch $@

# Links, so that nothing else from that Node's folder comes first on the PATH.
$(NODE)/node:
	mkdir -p $(NODE)
	node=$$(.ci/find-node) && ln -sf "$$node" "$$(PATH=$$(dirname "$$node"):$$PATH command -v npm)" $(NODE)

$(PACKAGES): client-web/package-lock.json | $(NODE)/node
	$(NPM) ci --no-audit --no-fund

generated: $(PACKAGES)
	client-web/scripts/generate.sh

bundle-is-current:
	@client-web/scripts/inputs-hash.sh | cmp -s - client-web/dist/inputs.hash || \
		{ echo "client-web/dist is older than its sources. Run: make web" >&2; exit 1; }

lint: lint-server lint-client

lint-server: generated
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets -- -D warnings
	cargo fmt --manifest-path server/fuzz/Cargo.toml --check
	cargo clippy --manifest-path server/fuzz/Cargo.toml --locked --target-dir $(TARGET) -- -D warnings
	shellcheck .ci/run .ci/install .ci/find-geckodriver .ci/find-initdb .ci/find-node .ci/find-tool .ci/pack .ci/with-postgres \
		client-web/scripts/*.sh loadtest/*.sh server/deploy/hunchlessctl
	actionlint=$$(.ci/find-tool actionlint) && "$$actionlint" .github/workflows/*.yml
	$(PYTHON)/bin/ruff check --no-cache --line-length 110 --extend-select E,I,B,UP $(SCRIPTS) $(TEST_SCRIPTS)
	$(PYTHON)/bin/ruff format --no-cache --line-length 110 --check $(SCRIPTS) $(TEST_SCRIPTS)
	$(PYTHON)/bin/mypy --strict --cache-dir $(PYTHON)/cache $(SCRIPTS)
	loadtest/install-colyseus.sh
	npm --prefix loadtest/colyseus run lint
	npm --prefix loadtest/colyseus run typecheck
	@cmp -s client-web/src/generated/protocol.schema.json docs/protocol.schema.json || \
		{ echo "docs/protocol.schema.json is out of date. Run: make web" >&2; exit 1; }

lint-client: generated
	$(NPM) run lint
	$(NPM) run typecheck

# Tests that need something from outside are ignored by default, and run here if it is there.
# The last run repeats the server's two suites on Postgres, without the tests of the SQLite file.
test-rust:
	env -u TEST_POSTGRES_URL cargo test --locked --workspace
	$(if $(PUZZLE_DATA),cargo test --locked --workspace --test rules -- --ignored puzzle_data)
	$(if $(FLAG_DATA),cargo test --locked --workspace --test rules -- --ignored flag_data)
	$(if $(NAME_DATA),cargo test --locked --workspace --test name_data -- --ignored)
	$(if $(HAS_IPV6),cargo test --locked --workspace --test process -- --ignored ipv6)
	.ci/with-postgres cargo test --locked --workspace --bin hunchless --test process -- \
		--include-ignored --skip files:: --skip ipv6 --skip record_this_release

# The tests below use the binary that the server's tests have already built.
debug-binary:
	cargo test --locked --workspace --test process --no-run

test-deploy: debug-binary
	HUNCHLESS_BIN=$(TARGET)/debug/hunchless .ci/with-postgres python3 .ci/test_deploy.py

test-web: generated debug-binary
	$(NPM) test
	HUNCHLESS_BIN=$(TARGET)/debug/hunchless PINNED_CADDY=$$(.ci/find-tool pinned-caddy) $(NPM) run e2e

# The Colyseus peer runs the built solver, and needs its bindings for that.
web: generated
	$(NPM) run build
	cp client-web/src/generated/engine/engine.js client-web/dist/engine.mjs
	cp client-web/src/generated/protocol.schema.json docs/
	client-web/scripts/inputs-hash.sh >client-web/dist/inputs.hash

bench: bench-parts bench-load bench-long

bench-parts: tools generated debug-binary
	cargo bench --locked -p hunchless-engine --bench solver --bench boards
	HUNCHLESS_BIN=$(TARGET)/debug/hunchless $(NPM) run bench
	env -u TEST_POSTGRES_URL cargo bench --locked -p hunchless --bench rankings --bench rounds --bench search
	.ci/with-postgres cargo bench --locked -p hunchless --bench rankings --bench fairness --bench copy
	.ci/with-postgres cargo test --locked --workspace --test process faults:: -- --include-ignored

bench-load: tools bundle-is-current
	$(LOADTEST) compare --html $(TARGET)/compare.html
	$(LOADTEST) compare --workload rounds --time-limit 2400 --html $(TARGET)/rounds.html
	$(LOADTEST) compare --servers hunchless_postgres,hunchless_distant_postgres,hunchless_two_nodes --html $(TARGET)/postgres.html
	$(LOADTEST) targets sockets reconnect midnight spectators stalled overload wave --html $(TARGET)/targets.html
	loadtest/profile.sh bursts 3000
	loadtest/profile.sh rounds
	loadtest/profile.sh bursts 3000 hunchless_postgres
	loadtest/profile.sh bursts 3000 hunchless_two_nodes

# These measure memory, CPU time and correctness, so they can share the machine.
bench-long: tools bundle-is-current
	$(LOADTEST) targets churn --html $(TARGET)/churn.html & churn=$$!; \
		$(MAKE) bench-build simulate chaos; rest=$$?; wait $$churn && exit $$rest

bench-build:
	loadtest/build-time.sh $(LAST_RELEASE) HEAD

simulate:
	SIMULATION_SEEDS=10000 cargo test --locked --workspace --bin hunchless simulation

chaos: tools
	seq 4 | xargs -P 4 -n 1 $(LOADTEST) chaos --faults 250 --seed

# Nothing of ours is unsafe, so no sanitizer is needed, and with that no nightly compiler.
fuzz:
	cargo fuzz --version || cargo install --locked cargo-fuzz
	cd server && for target in frames messages puzzles boards names pasted_names; do \
		mkdir -p fuzz/corpus/$$target && \
		cargo fuzz run --sanitizer none $$target fuzz/corpus/$$target fuzz/seeds/$$target -- \
			-max_total_time=$(FUZZ_SECONDS) -max_len=9000 -timeout=10 || exit; \
	done

dist: bundle-is-current
	cargo build --locked --release
	.ci/pack
