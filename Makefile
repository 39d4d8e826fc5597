# A thin front for CMake: each target installs the packages it lacks, builds, and runs.
# docs/building.md has the details.

BUILD ?= build
PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
export CMAKE_GENERATOR ?= Ninja

CONFIGURE = cmake -S . -B "$(BUILD)" --log-level=WARNING $(CMAKE_FLAGS)
COMPILE = cmake --build "$(BUILD)" --parallel $(JOBS)
# A new build folder leaves the tests out, so that playing needs none of their packages.
TESTS_OFF_IF_NEW = $(if $(wildcard $(BUILD)/CMakeCache.txt),,-DTALUS_BUILD_TESTS=OFF)

.PHONY: all play test lint format pictures previews install clean
.NOTPARALLEL:
.SILENT:

all:
	scripts/packages build
	$(CONFIGURE) $(TESTS_OFF_IF_NEW)
	$(COMPILE) --target talus_cli talus_shared

play: all
	"$(BUILD)/talus" play $(WORLD)

test:
	scripts/packages build test
	$(CONFIGURE) -DTALUS_BUILD_TESTS=ON
	$(COMPILE)
	ctest --test-dir "$(BUILD)" --parallel $(JOBS) --output-on-failure --no-tests=error $(CTEST_FLAGS)

lint:
	scripts/packages build test lint
	$(CONFIGURE) -DTALUS_BUILD_TESTS=ON
	BUILD="$(BUILD)" JOBS=$(JOBS) scripts/lint $(FILES)

format:
	scripts/packages lint
	scripts/lint --format $(FILES)

pictures: all
	mkdir -p docs/pictures
	"$(BUILD)/talus" render sandbox --seconds 8 --size 960x540 -o docs/pictures/2d.jpg
	"$(BUILD)/talus" render volcano-3d --seconds 9 --size 960x540 --set hour=17.75 --camera 32,13,1.3 \
		-o docs/pictures/3d.jpg

previews: all
	scripts/previews "$(BUILD)/talus"

install: all
	cmake --install "$(BUILD)" --prefix "$(PREFIX)"

# Only a folder that CMake made is removed, whatever BUILD says.
clean:
	if [ -f "$(BUILD)/CMakeCache.txt" ] && [ ! -f "$(BUILD)/CMakeLists.txt" ]; then rm -rf "$(BUILD)"; fi
