PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test test-postgres test-wheel lint bench run lock

demo: .venv/.demo
	@$(BIN)/kronikarz demo $(ARGS)

test: .venv/.dev
	$(BIN)/python -m pytest -q -n auto --dist worksteal $(ARGS)

# Needs PostgreSQL's programs. Starts a throwaway server on loopback.
test-postgres: .venv/.dev
	$(BIN)/python -m tests.postgres $(BIN)/python -m pytest -q -n auto --dist worksteal -m database $(ARGS)

test-wheel: .venv/.dev
	tests/wheel.sh $(BIN)/python

bench: .venv/.dev
	$(BIN)/python -m benchmarks $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

run: .venv/.demo
	@$(BIN)/kronikarz run

# Needs uv. Keeps the versions already pinned; add ARGS=--upgrade to move them.
lock:
	uv pip compile -q pyproject.toml --all-extras --universal --python-version 3.11 \
		--no-header --no-annotate -o constraints.txt $(ARGS)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.demo: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install -q -c constraints.txt -e '.[demo]'
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install -q -c constraints.txt -e '.[demo,dev,postgres]'
	@touch $@ .venv/.demo
