# A thin front for CMake: each target installs the packages it lacks, builds, and runs.
# docs/building.md has the details.

BUILD ?= build
WEB_BUILD ?= build-web
WINDOWS_BUILD ?= build-windows
PORT ?= 8080
PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
export CMAKE_GENERATOR ?= Ninja

CONFIGURE = cmake -S . -B "$(BUILD)" --log-level=WARNING $(CMAKE_FLAGS)
COMPILE = cmake --build "$(BUILD)" --parallel $(JOBS)
# A new build folder leaves the tests out, so that playing needs none of their packages.
TESTS_OFF_IF_NEW = $(if $(wildcard $(BUILD)/CMakeCache.txt),,-DTALUS_BUILD_TESTS=OFF)

.PHONY: all play test web web-serve web-test web-bench windows windows-test lint format pictures previews
.PHONY: promise install package clean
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

# Debian's Emscripten finds its modules there. Python may keep its compiled files, or each call of the
# compiler takes twice as long.
WEB_ENV = env -u PYTHONDONTWRITEBYTECODE NODE_PATH=/usr/share/nodejs PYTHONPYCACHEPREFIX="$(abspath $(WEB_BUILD))/python"
COMPILE_WEB = $(WEB_ENV) cmake --build "$(WEB_BUILD)" --parallel $(JOBS)

# The guide is written by the program for this machine.
web: all
	scripts/packages web
	$(WEB_ENV) scripts/source-libraries web "$(WEB_BUILD)/libraries"
	$(WEB_ENV) emcmake cmake -S . -B "$(WEB_BUILD)" --log-level=WARNING -DCMAKE_BUILD_TYPE=Release \
		-DCMAKE_C_FLAGS_RELEASE="-O2 -DNDEBUG" -DCMAKE_CXX_FLAGS_RELEASE="-O2 -DNDEBUG" $(CMAKE_FLAGS)
	$(COMPILE_WEB) --target site
	if [ "$(BUILD)/talus" -nt "$(WEB_BUILD)/site/guide/index.html" ] || [ ! -d "$(WEB_BUILD)/site/guide" ]; then \
		"$(BUILD)/talus" docs standard -o "$(WEB_BUILD)/site/guide" --play ../; fi
	echo "The page is in $(WEB_BUILD)/site"

web-serve: web
	node web/serve.js "$(WEB_BUILD)/site" $(PORT)

web-test: web
	scripts/packages browser
	$(COMPILE_WEB) --target test_pinned_hash
	node --no-experimental-fetch "$(WEB_BUILD)/test_pinned_hash.js"
	scripts/node-packages tests/web "$(WEB_BUILD)/tests"
	NODE_PATH="$(abspath $(WEB_BUILD))/tests/node_modules" TALUS_PROGRAM="$(abspath $(BUILD))/talus" \
		TALUS_SITE="$(abspath $(WEB_BUILD))/site" node tests/web/browser.js

web-bench: web
	scripts/packages test
	$(CONFIGURE) -DTALUS_BUILD_TESTS=ON
	$(COMPILE) --target bench_lap
	$(COMPILE_WEB) --target bench_lap
	scripts/web-bench "$(BUILD)" "$(WEB_BUILD)"

windows:
	scripts/packages windows
	scripts/source-libraries windows "$(WINDOWS_BUILD)/libraries"
	cmake -S . -B "$(WINDOWS_BUILD)" --log-level=WARNING --toolchain "$(CURDIR)/cmake/mingw.toolchain.cmake" \
		-DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE="-O2 -DNDEBUG" $(CMAKE_FLAGS)
	cmake --build "$(WINDOWS_BUILD)" --parallel $(JOBS) --target talus_static talus_shared
	cmake --install "$(WINDOWS_BUILD)" --prefix "$(WINDOWS_BUILD)/talus" --strip >/dev/null
	cp -r "$(WINDOWS_BUILD)/libraries/licences" "$(WINDOWS_BUILD)/talus/share/doc/talus"
	echo "The library is in $(WINDOWS_BUILD)/talus"

windows-test: export WINEPREFIX = $(abspath $(WINDOWS_BUILD))/wine
windows-test: export WINEDEBUG = -all
windows-test: windows
	scripts/packages wine
	cmake --build "$(WINDOWS_BUILD)" --parallel $(JOBS) --target portable_tests
	wineboot --init >/dev/null 2>&1
	ctest --test-dir "$(WINDOWS_BUILD)" --parallel $(JOBS) --output-on-failure --no-tests=error -L portable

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

promise: all
	python3 scripts/api.py add tests/structure/promised.txt "$(BUILD)/talus"

previews: all
	scripts/previews "$(BUILD)/talus"

install: all
	$(COMPILE) --target talus_printed
	cmake --install "$(BUILD)" --prefix "$(PREFIX)"

package: all
	scripts/packages package
	$(COMPILE) --target talus_printed
	cpack --config "$(BUILD)/CPackConfig.cmake" -B "$(BUILD)/deb" >"$(BUILD)/cpack.log" || { cat "$(BUILD)/cpack.log"; false; }
	mv "$(BUILD)"/deb/*.deb "$(BUILD)"
	rm -rf "$(BUILD)/deb"
	ls "$(BUILD)"/*.deb

# Only a folder that CMake made is removed, whatever BUILD says.
clean:
	if [ -f "$(BUILD)/CMakeCache.txt" ] && [ ! -f "$(BUILD)/CMakeLists.txt" ]; then rm -rf "$(BUILD)"; fi
