PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin

# Our own checks prove everything afresh.
export PROVENPLAY_NO_CACHE = 1

.PHONY: demo native compiled test test-docs test-quick test-engines test-lean lean lint prove examples contracts audit audit-quick bench site

$(VENV)/ready: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]' $(PINS)
	touch $@

# The compiled engine, if there is a C++ compiler. Everything works without it.
native: $(VENV)/ready
	$(BIN)/python tools/native.py install

demo: native
	$(BIN)/provenplay prove conway johnson-3.1 johnson-3.5 johnson-3.6 johnson-3.7 lns-4
	$(BIN)/provenplay prove erratum-lns-definition-11
	$(BIN)/provenplay compare '{*|*}' 0
	$(BIN)/provenplay compare -t tempered '{{0|0}|{1|1}}' 0
	$(BIN)/provenplay compare -t guaranteed '<<1|0>|<0|-1>>' 0

# The tests start hundreds of processes, which need not each compile the source, or pytest's plugins.
unexport PYTHONDONTWRITEBYTECODE
compiled: $(VENV)/ready
	$(BIN)/python -m compileall -q spec impl proofs cli audit

# These follow the manual as a reader would, with real commands, a browser and an installed package.
DOCS = tests/test_docs.py tests/test_site.py tests/teaching tests/prover/test_recipes.py tests/test_packaging.py

test: compiled native
	$(BIN)/pytest --quiet --numprocesses 2 --dist worksteal -m "not lean" $(DOCS:%=--ignore=%)

test-docs: compiled native
	$(BIN)/pytest --quiet --numprocesses 2 --dist worksteal $(DOCS)

# These need Lean, as docs/lean.md says. They share one build of its library, and Lean uses every core.
test-lean: compiled
	$(BIN)/pytest --quiet -m lean tests/lean

QUICK = tests/core tests/normal tests/spec tests/prover tests/released tests/test_public_surface.py spec impl

test-quick: compiled
	$(BIN)/pytest --quiet --numprocesses 2 --dist worksteal $(QUICK)

# The heavy checks of the compiled engine, which docs/native.md describes. Use `make -j 2`.
ENGINE_CHECKS = engines-sanitized engines-agree engines-planted engines-python
.PHONY: $(ENGINE_CHECKS)
test-engines: $(ENGINE_CHECKS)
$(ENGINE_CHECKS): export PROVENPLAY_NEEDS_NATIVE = 1

engines-sanitized engines-planted: compiled native
	$(BIN)/python tests/engines/builds.py $(@:engines-%=%)

engines-agree: compiled native
	$(BIN)/python tests/engines/agreement.py 1000000

engines-python: compiled
	PROVENPLAY_NO_NATIVE=1 $(BIN)/pytest --quiet tests/normal tests/impartial tests/contracts/test_switch.py impl/provenplay/normal

lint: $(VENV)/ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy --strict

# Proves the catalogue, and rewrites the pages that list it. RESULTS=--check only compares them.
define prove-and-list
	mkdir -p build
	$(BIN)/provenplay prove --json > build/results.jsonl || (grep -v '"status": "proved"' build/results.jsonl; false)
	$(BIN)/python tools/results.py build/results.jsonl $(RESULTS)
endef

prove: $(VENV)/ready
	$(prove-and-list)

# Has Lean check the catalogue, or the part that IDS names, and records what it accepts. This takes long,
# so it uses the cache, and goes on from where it was interrupted.
lean: export PROVENPLAY_NO_CACHE = 0
lean: $(VENV)/ready
	$(BIN)/python -m tools.lean --write $(IDS)
	$(if $(IDS),,$(BIN)/python -m audit --write lean_printer)
	$(prove-and-list)

LEMMAS = $(patsubst %,proofs/provenplay_proofs/theorems/%.py,sequences divisibility bits calculating)

examples: $(VENV)/ready
	$(BIN)/provenplay prove --no-hint-search --strict $(LEMMAS) examples

contracts: $(VENV)/ready
	$(BIN)/provenplay prove --contracts

audit: $(VENV)/ready
	$(BIN)/python -m audit --write

audit-quick: $(VENV)/ready
	$(BIN)/python -m audit --quick

# The manual, the API reference, the blueprint and the playground, as files that any host can serve.
site: $(VENV)/ready
	rm -rf build/site
	$(BIN)/python -m tools.manual build/site
	$(BIN)/provenplay blueprint build/site/blueprint --playground --manual ../index.html

# The peers get an environment of their own: cgt-py is under the AGPL, and is no dependency of ours.
.venv-peers/ready:
	$(PYTHON) -m venv .venv-peers
	.venv-peers/bin/pip install --quiet --disable-pip-version-check cgt-py==0.11.0 pycgt==0.2.0 anywidget
	touch $@

bench: compiled native .venv-peers/ready
	PEERS_PYTHON=$(CURDIR)/.venv-peers/bin/python $(BIN)/python -m benchmarks --write
