# `make test` checks everything. `make web` rebuilds the committed client. `make bench` measures.

NPM := npm --prefix client-web
PACKAGES := client-web/node_modules/.package-lock.json
TARGET := $(abspath $(or $(CARGO_TARGET_DIR),target))

.NOTPARALLEL:
.PHONY: test tools generated bundle-is-current lint test-rust test-web web bench

test: tools bundle-is-current lint test-rust test-web

tools:
	.ci/install

$(PACKAGES): client-web/package-lock.json
	$(NPM) ci --no-audit --no-fund

generated: $(PACKAGES)
	client-web/scripts/generate.sh

bundle-is-current:
	@client-web/scripts/inputs-hash.sh | cmp -s - client-web/dist/inputs.hash || \
		{ echo "client-web/dist is older than its sources. Run: make web" >&2; exit 1; }

lint: generated
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets -- -D warnings
	shellcheck .ci/* client-web/scripts/*.sh
	$(NPM) run lint
	$(NPM) run typecheck
	@cmp -s client-web/src/generated/protocol.schema.json docs/protocol.schema.json || \
		{ echo "docs/protocol.schema.json is out of date. Run: make web" >&2; exit 1; }

# The second run repeats the server's two suites on Postgres.
test-rust:
	env -u TEST_POSTGRES_URL cargo test --locked --workspace
	.ci/with-postgres cargo test --locked --workspace --bin hunchless --test process

# The browser tests use the binary that the server's tests have already built.
test-web: generated
	$(NPM) test
	cargo test --locked --workspace --test process --no-run
	HUNCHLESS_BIN=$(TARGET)/debug/hunchless $(NPM) run e2e

web: generated
	$(NPM) run build
	cp client-web/src/generated/protocol.schema.json docs/
	client-web/scripts/inputs-hash.sh >client-web/dist/inputs.hash

bench: tools generated
	cargo bench --locked -p hunchless-engine --bench solver --bench boards
	$(NPM) run bench
	env -u TEST_POSTGRES_URL cargo bench --locked -p hunchless --bench rankings
	.ci/with-postgres cargo bench --locked -p hunchless --bench rankings
	.ci/with-postgres cargo test --locked --workspace --test process faults::
