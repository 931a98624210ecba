PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# Which benchmark to run, as in `make bench BENCH=marking`.
BENCH ?= speed
BENCH_VENV := build/bench-venv
PYTEST := $(BIN)/pytest -n auto --dist worksteal
# Many tests start a new Python, which without bytecode would compile the product each time.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test test-all coverage lint bench tools clean

demo: tools $(VENV)/.installed ## Grade the example class
	$(BIN)/python examples/make_class.py build/demo/class
	$(BIN)/hoarding grade build/demo/class --out build/demo/report

test: tools $(VENV)/.installed-dev ## Run the quick tests; pass pytest's options in ARGS
	$(PYTEST) -m "not slow" $(ARGS)

test-all: tools $(VENV)/.installed-dev ## Run the slow ones too
	$(PYTEST) $(ARGS)

coverage: tools $(VENV)/.installed-dev ## Run them all with branch coverage, which takes about three times as long
	$(PYTEST) --cov --cov-report=term $(ARGS)

lint: $(VENV)/.installed-dev
	@rm -rf build/lint && mkdir -p build/lint/hoarding
	@ln -s $(abspath $(wildcard hoarding/*.*) engine scenarios grader reports) build/lint/hoarding
	@ln -s ../../pyproject.toml build/lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	cd build/lint && $(abspath $(BIN))/lint-imports

# The peers' requirements clash with the linters', so benchmarks have an environment of their own.
bench: tools ## Measure speed beside other graders
	$(MAKE) VENV=$(BENCH_VENV) $(BENCH_VENV)/.installed-bench
	PATH="$(abspath $(BENCH_VENV))/bin:$$PATH" python -m benchmarks.$(BENCH) $(ARGS)

tools:
	@sh .ci/install-tools

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 10))' || \
		{ echo "Python 3.10 or later is needed. Name one: make $(MAKECMDGOALS) PYTHON=python3.12"; exit 2; }
	$(PYTHON) -m venv $(VENV) || \
		{ rm -rf $(VENV); echo "On Debian or Ubuntu: sudo apt-get install python3-venv"; exit 2; }

$(VENV)/.installed: pyproject.toml setup.py | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

$(VENV)/.installed-%: pyproject.toml setup.py | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	@touch $@

clean:
	rm -rf build dist .coverage*
