# `make run` and `make test` do all their own set-up. They need Python 3.11+ and Node 20+.

MAKEFLAGS += --jobs=2

PYTHON ?= python3
BIN := .venv/bin
PIP_INSTALL := $(BIN)/python -m pip install --quiet --no-compile
WITH_PYTHON := PYTHON="$(CURDIR)/$(BIN)/python"
PAGE_PYTHON := war/*.py $(foreach part,bridge engine ledger simulation tutor,war/$(part)/*.py)
SOURCES := index.html service-worker.js LICENSE requirements/micropip.txt \
	$(wildcard $(PAGE_PYTHON) web/404.* web/manifest.json) \
	$(shell find web/art web/builder web/locales web/src web/styles web/wheel -not -path '*__pycache__*')
TYPES := web/src/python/bridge.d.ts
SITE := war/site/index.html

.PHONY: run site test test-node lint format types test-browsers bench screenshot lock browser

run: $(SITE)
	$(BIN)/war serve $(ARGS)

site: $(SITE)

test: $(SITE) lint test-node browser
	$(BIN)/pytest -n 2 --dist loadgroup -m "not thorough" $(ARGS)

# These need no built site, so they run while it is being built.
test-node: .venv/run.stamp web/node_modules/.stamp
	$(WITH_PYTHON) node --test tests/web/*.test.js

lint: .venv/dev.stamp web/node_modules/.stamp
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/python -m web.builder.bridge_types | diff $(TYPES) - || { echo 'Run `make types`'; false; }
	npm --prefix web run --silent lint

format: .venv/dev.stamp web/node_modules/.stamp
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	web/node_modules/.bin/biome check --write .

types: .venv/run.stamp
	$(BIN)/python -m web.builder.bridge_types > $(TYPES)

test-browsers: $(SITE) browser
	$(WITH_PYTHON) node --test tests/web/family/old-design.test.js
	$(BIN)/pytest -n 2 -m thorough tests/browser
	sh tests/other_browsers/install.sh
	SE_OFFLINE=true SE_AVOID_STATS=true xvfb-run -a \
		$(BIN)/pytest $(wildcard tests/other_browsers/test_*.py tests/hosts/test_*.py) $(ARGS)

bench: $(SITE) browser
	for part in startup feel storage simulator server; do $(BIN)/python -m tests.bench.$$part || exit; done

screenshot: $(SITE) browser
	$(BIN)/python -m tests.browser.screenshot docs/screenshot.png

# Needs uv. Run it after changing a dependency in pyproject.toml or requirements/*.in.
LOCK := uv pip compile --quiet --universal --generate-hashes --python-version 3.11 --no-header
lock:
	$(LOCK) pyproject.toml requirements/run.in -o requirements/run.txt
	$(LOCK) requirements/dev.in -o requirements/dev.txt

browser: .venv/dev.stamp
	$(BIN)/python -m tests.browser.chromium

$(SITE): $(SOURCES) .venv/run.stamp web/node_modules/.stamp
	$(WITH_PYTHON) npm --prefix web run --silent build

.venv/run.stamp: pyproject.toml requirements/run.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "War needs Python 3.11 or later")'
	$(PYTHON) -m venv .venv
	$(PIP_INSTALL) --require-hashes -r requirements/run.txt
	$(PIP_INSTALL) --no-deps --no-build-isolation --editable .
	touch $@

.venv/dev.stamp: .venv/run.stamp requirements/dev.txt
	$(PIP_INSTALL) --require-hashes -r requirements/dev.txt
	touch $@

web/node_modules/.stamp: web/package.json web/package-lock.json
	@node -e 'if (parseInt(process.versions.node) < 20) { console.error("War needs Node 20 or later"); process.exit(1) }'
	npm --prefix web ci --ignore-scripts
	touch $@
