PYTHON ?= python3
BIN := .venv/bin
# Bytecode and the grammar's tables, so that even the first start is quick.
WARM_UP := $(BIN)/python -m compileall -q mao rules_dsl && $(BIN)/mao games mao > /dev/null

.PHONY: play test lint lint-page

play: .venv/installed
	@$(BIN)/mao

test: .venv/installed-dev
	$(BIN)/pytest -q -n auto -rfEs

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The phones' page. This alone needs Node.js.
lint-page: .ci/node_modules
	cd .ci && npx biome check --error-on-warnings --config-path . ../mao/phones/page && npx tsc --checkJs

.ci/node_modules: .ci/package-lock.json
	cd .ci && npm ci --no-audit --no-fund
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Mao needs Python 3.11 or newer. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	@echo "Setting up. This takes a moment, the first time only."
	$(BIN)/pip install --quiet --quiet --disable-pip-version-check --editable .
	@$(WARM_UP)
	@touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --quiet --disable-pip-version-check --editable '.[dev]'
	@$(WARM_UP)
	@touch $@ .venv/installed
