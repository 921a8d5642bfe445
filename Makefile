# Every target sets up what it needs, starting from Python 3.11 or later.
PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
INSTALLED = $(VENV)/.installed
# The tests call `swipl` by name, and it may be the one that tacte fetched.
WITH_SWIPL = PATH="$(abspath $(BIN)):$$(dirname "$$($(BIN)/tacte doctor --swipl)"):$$PATH"

.PHONY: demo test test-stanza lint docs setup clean

demo: setup
	$(BIN)/tacte check "The ship left port on 27 December 2019. Nine days later it sank." \
		"The ship sank in 2019."

test: setup
	$(WITH_SWIPL) $(BIN)/python -m pytest -q

# Stanza needs PyTorch, so it stays out of `make test`.
test-stanza: setup
	$(BIN)/python -m pip install --quiet --editable ".[stanza]"
	$(BIN)/python scripts/train_tiny_stanza.py build/tiny-stanza
	TINY_STANZA=build/tiny-stanza $(WITH_SWIPL) $(BIN)/python -m pytest -q tests/parsing

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo
	$(WITH_SWIPL) swipl -f none --on-warning=status --on-error=status \
		-g "program:use_module('prolog/tacte.pl')" -g list_undefined -g halt
	$(WITH_SWIPL) swipl -f none scripts/check_imports.pl
	$(WITH_SWIPL) swipl -f none scripts/check_lambdas.pl

docs: setup
	$(BIN)/python scripts/write_examples.py
	$(BIN)/python scripts/write_reference.py

setup: $(INSTALLED)
	@$(BIN)/tacte doctor --fetch > /dev/null

$(INSTALLED): pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch $@

clean:
	rm -rf $(VENV) build dist .hypothesis .mypy_cache .pytest_cache .ruff_cache
