PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# Building Numba's bindings needs LLVM, so pip must never try: it looks for an older wheel instead.
WHEELS := --prefer-binary --only-binary numba,llvmlite
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check $(WHEELS) $(PINS)

.PHONY: play test test-training test-lowest test-sqlite check clean

play: $(VENV)/.play
	@$(BIN)/wordle-tui $(ARGS)

# Many tests wait for a screen or a server, so four workers pay even on two cores.
test: $(VENV)/.test
	$(BIN)/pytest -q -n 4 --dist worksteal

test-training: $(VENV)/.training
	$(BIN)/pytest -q -n auto --maxprocesses 4 -m torch

# Every test, in an environment of its own with the lowest versions that pyproject.toml allows.
test-lowest:
	mkdir -p .venv-lowest
	$(PYTHON) scripts/lowest_versions.py > .venv-lowest/lowest.txt
	$(MAKE) test test-training VENV=.venv-lowest PINS='-c .venv-lowest/lowest.txt'

# The store's tests on another SQLite: make test-sqlite LIBSQLITE3=DIR/libsqlite3.so.0 SQLITE=3.24
test-sqlite: $(VENV)/.test
	$(BIN)/python -m tests.store.on_sqlite '$(LIBSQLITE3)' '$(SQLITE)'

# mypy reads torch's types, so this needs everything.
check: $(VENV)/.training
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

clean:
	rm -rf $(VENV) build *.egg-info

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or newer is needed: try make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.play: pyproject.toml | $(BIN)/pip
	@echo "Installing into $(VENV), once..."
	@$(PIP) -e '.[exact]' || { \
		echo "Trying without [exact], as Numba may have no wheel for this machine. Some hints will be estimates."; \
		$(PIP) -e .; }
	@$(BIN)/python -m compileall -q wordle_tui
	@touch $@

$(VENV)/.test: pyproject.toml | $(BIN)/pip
	$(PIP) -e '.[exact,cluster,plot,hunspell,dev]'
	@$(BIN)/python -m compileall -q wordle_tui
	@touch $@ $(VENV)/.play

# The version that the shipped agents were trained with. PIP_EXTRA_INDEX_URL can offer a CPU build.
# Few of torch's modules are ever imported, so Python may compile those as it meets them.
$(VENV)/.training: $(VENV)/.test
	$(PIP) --no-compile torch==2.13.0 -e '.[rl]'
	@touch $@
