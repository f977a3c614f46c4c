BIN := .venv/bin
UV := $(or $(shell command -v uv),.tools/bin/uv)
MACOS := $(filter Darwin,$(shell uname))
# The embedder's runtime has no wheels for later ones.
PYTHON := >=3.11,<$(if $(MACOS),3.14,3.15)
APP := services/gateway/lyra_gateway/static/index.html
APP_SOURCE := $(shell find web -name node_modules -prune -o ! -name schema.d.ts ! -path web -print)
# A worker's Lyras take about 2 GB.
PYTEST := OPENBLAS_NUM_THREADS=1 $(BIN)/pytest -n logical --maxprocesses 4 --dist loadgroup --no-loadscope-reorder

.PHONY: setup run test quick lint bench lock nats-server chromium webkit

setup: nats-server .venv/.installed $(APP)  ## Install everything that Lyra needs to run

run: setup  ## Start Lyra and print its sign-in link
	$(BIN)/lyra up

test: setup chromium webkit  ## Run every test
	npm --prefix web test
	$(PYTEST)

quick: setup  ## Run the tests that start no process and are not slow
	$(PYTEST) --quick

lint: setup  ## Lint everything, type-check the source and check the layers
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm --prefix web run lint

bench: setup  ## Measure speed and memory, at two years of play and at ten times that
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m bench 10 100

lock: | $(UV)  ## Pin what pyproject.toml asks for, keeping the versions already pinned
	$(UV) pip compile --quiet --universal --python-version 3.11 --extra dev \
		--no-header --no-annotate pyproject.toml -o requirements.lock

nats-server:
	@scripts/need nats-server nats-server nats-server 2.9 https://nats.io/download

# Homebrew no longer has one. Debian's headless shell saves each test a second.
chromium: .venv/.installed
ifdef MACOS
	@$(BIN)/playwright install chromium
else
	@scripts/need chromium-headless-shell chromium-headless-shell - 2>/dev/null \
		|| scripts/need chromium chromium chromium
endif

# WebKitGTK is for Linux, and elsewhere its test is skipped.
webkit:
ifndef MACOS
	@scripts/need WebKitWebDriver webkit2gtk-driver webkitgtk
	@scripts/need Xvfb xvfb xorg-server
endif

.tools/bin/uv:
	@scripts/need python3 python3 python
	@python3 -m venv .tools 2>/dev/null || { scripts/need pip3 "python3-venv python3-pip" python && python3 -m venv .tools; }
	.tools/bin/pip install --quiet uv

.venv/.installed: pyproject.toml requirements.lock | $(UV)
	$(UV) venv --quiet --allow-existing --python '$(PYTHON)' .venv
	$(UV) pip install --quiet --compile-bytecode --python $(BIN)/python -r requirements.lock -e .
	$(BIN)/python -m compileall -q services shared cli
	@touch $@

web/node_modules/.package-lock.json: web/package-lock.json
	@scripts/need npm "nodejs npm" node
	@scripts/need node nodejs node 18 https://nodejs.org
	npm --prefix web ci --loglevel error

$(APP): web/node_modules/.package-lock.json $(APP_SOURCE)
	npm --prefix web run --silent build
