# Shortcuts for Debian and Ubuntu: each installs the missing libraries, and then calls CMake.
# GCC 16 and CMake 4.4 must be on the PATH.

BUILD ?= build/release
CMAKE_OPTIONS ?=
VENV ?= build/venv
FUZZ_BUILD ?= build/fuzz
FUZZ_SECONDS ?= 600

PACKAGES := ninja-build libeigen3-dev libceres-dev libboost-dev libxsimd-dev libtbb-dev \
	librandom123-dev libfmt-dev libcli11-dev nlohmann-json3-dev libfast-float-dev gnuplot-nox
PYTHON_PACKAGES := python3-dev python3-venv
TEST_PACKAGES := libgtest-dev libgmock-dev librapidcheck-dev binutils
BENCHMARK_PACKAGES := libbenchmark-dev libopencv-imgproc-dev
FUZZ_PACKAGES := clang-22 libclang-rt-22-dev
LINT_PACKAGES := clang-format-22 clang-tidy-22 git

CONFIGURE = cmake -S . -B $(BUILD) -G Ninja --log-level=WARNING $(CMAKE_OPTIONS)
WITH_PYTHON = -DLOCUSFIT_PYTHON=ON -DPython_EXECUTABLE=$(abspath $(VENV))/bin/python

.PHONY: all demo packages test fuzz benchmark sweep benchmark-python wheel lint

all:
	@scripts/install-packages $(PACKAGES)
	$(CONFIGURE)
	cmake --build $(BUILD) --target locusfit_cli

demo: all
	$(BUILD)/locusfit fit ellipse examples/data/edges.csv --robust --plot $(BUILD)/edges.png
	@echo "The picture is $(BUILD)/edges.png"

# What `pip install .` needs.
packages:
	@scripts/install-packages $(PACKAGES) $(PYTHON_PACKAGES)

$(VENV)/ready: pyproject.toml | packages
	python3 -m venv $(VENV)
	$(VENV)/bin/python -m pip install --quiet --upgrade pip
	$(VENV)/bin/python -m pip install --quiet --group dev
	touch $@

test: $(VENV)/ready
	@scripts/install-packages $(PACKAGES) $(TEST_PACKAGES)
	$(CONFIGURE) $(WITH_PYTHON) -DLOCUSFIT_TESTS=ON
	cmake --build $(BUILD)
	ctest --test-dir $(BUILD) --parallel $$(nproc) --output-on-failure --progress

fuzz:
	@scripts/install-packages $(PACKAGES) $(FUZZ_PACKAGES)
	cmake -S tests/fuzz -B $(FUZZ_BUILD) -G Ninja --log-level=WARNING -DCMAKE_CXX_COMPILER=clang++-22
	cmake --build $(FUZZ_BUILD)
	$(FUZZ_BUILD)/fuzz_reader -max_total_time=$(FUZZ_SECONDS) -max_len=1024 -timeout=10 \
		-artifact_prefix=$(FUZZ_BUILD)/ $(FUZZ_BUILD)/corpus tests/fuzz/seeds

benchmark:
	@scripts/install-packages $(PACKAGES) $(BENCHMARK_PACKAGES)
	$(CONFIGURE) -DLOCUSFIT_BENCHMARKS=ON
	cmake --build $(BUILD) --target locusfit_benchmark
	$(BUILD)/benchmarks/locusfit_benchmark --benchmark_min_time=0.1 --benchmark_repetitions=5 \
		--benchmark_enable_random_interleaving=true $(ARGS)

sweep:
	@scripts/install-packages $(PACKAGES) $(BENCHMARK_PACKAGES)
	$(CONFIGURE) -DLOCUSFIT_BENCHMARKS=ON
	cmake --build $(BUILD) --target locusfit_sweep
	$(BUILD)/benchmarks/locusfit_sweep $(ARGS)

benchmark-python: export PYTHONPATH = $(BUILD)/python
benchmark-python: $(VENV)/ready
	$(CONFIGURE) $(WITH_PYTHON)
	cmake --build $(BUILD) --target _core
	$(VENV)/bin/python benchmarks/python_peers.py
	$(VENV)/bin/python benchmarks/python_stream.py

wheel: packages
	scripts/wheel

lint: $(VENV)/ready
	@scripts/install-packages $(PACKAGES) $(TEST_PACKAGES) $(BENCHMARK_PACKAGES) $(LINT_PACKAGES)
	$(CONFIGURE) $(WITH_PYTHON) -DLOCUSFIT_TESTS=ON -DLOCUSFIT_BENCHMARKS=ON \
		-DCMAKE_EXPORT_COMPILE_COMMANDS=ON
	cmake --build $(BUILD)
	scripts/lint $(BUILD) $(VENV)
