PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin

.PHONY: demo test lint prove audit audit-quick bench

$(VENV)/ready: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@

demo: $(VENV)/ready
	$(BIN)/provenplay prove conway johnson-3.1 johnson-3.5 johnson-3.6 johnson-3.7 lns-4
	$(BIN)/provenplay prove erratum-lns-definition-11
	$(BIN)/provenplay compare '{*|*}' 0
	$(BIN)/provenplay compare -t tempered '{{0|0}|{1|1}}' 0
	$(BIN)/provenplay compare -t guaranteed '<<1|0>|<0|-1>>' 0

test: $(VENV)/ready
	$(BIN)/pytest --quiet --numprocesses 2

lint: $(VENV)/ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict

prove: $(VENV)/ready
	$(BIN)/provenplay prove

audit: $(VENV)/ready
	$(BIN)/python -m audit

audit-quick: $(VENV)/ready
	$(BIN)/python -m audit --quick

bench: $(VENV)/ready
	$(BIN)/python -m benchmarks
