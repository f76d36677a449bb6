# Short cuts for CMake. Extra CMake arguments go into FLAGS.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
FLAGS ?=
PACKAGES ?= deb tarball zip

.PHONY: run optimised test sanitize cross lint format web web-test package package-test clean
.NOTPARALLEL:

run:
	@cmake/install-packages.sh play
	cmake -B build $(FLAGS)
	cmake --build build -j $(JOBS) --target misere misere-match misere-perft
	@echo
	@build/bin/misere demo
	@echo
	@echo 'To play against it:'
	@echo '  Terminal    build/bin/misere play'
	@echo '  XBoard      xboard -fcp "$(CURDIR)/build/bin/misere" -variant suicide'
	@echo '  Cute Chess  Tools > Settings > Engines > Add, with protocol uci and the command'
	@echo '              $(CURDIR)/build/bin/misere; then Game > New, and the variant antichess'
	@echo 'Optional: build/bin/misere tb generate keeps the four-man endgame tables on disk (400 MB).'

optimised:
	@cmake/install-packages.sh optimised
	JOBS=$(JOBS) cmake/optimised-build.sh build-optimised -DMISERE_TESTS=OFF -DMISERE_BENCHMARKS=OFF $(FLAGS)

test:
	@cmake/install-packages.sh test
	cmake -B build -DMISERE_TESTS=ON -DMISERE_BENCHMARKS=ON $(FLAGS)
	cmake --build build -j $(JOBS)
	ctest --test-dir build -j $(JOBS) --output-on-failure --no-tests=error

# Without the optimiser these take minutes together. `make sanitize LONG_TESTS=none` runs them too.
LONG_TESTS ?= Book.Every HidesAWin AnOpenSearch TheSolverFindsAWin SkillLevels OpeningVariety Evaluation.Mostly Bench.Counts TheDemo EveryGoGets \
  LosingSearch.Finds PawnWarSolver.Reproduces Conformance.Holds.*(giveaway|suicide) \
  ThoseWithEnPassant.*suicide Match.(PlaysEvery|ASequential) AsRarely WinningMoveInLosingChess \
  Training.(ATiny|SelfPlayTakes|AGeneration) GivesTheSame EveryEarlierByte CostsOut CutAtAnyByte \
  FourHundredPoints MadeSuite StayLevel TheBuiltInOneIsGraded OpeningTree.(ItsScores|IsDeepest) \
  AcceptsTheSolversProofs LevelOpenings.(Differ|AMatchPlays) KeepTheCostliest OpeningsFromTheTree \
  AProjectsProven
comma := ,
space := $(subst ,, )

# $(1) names the build directory, $(2) the sanitizers, $(3) the tests and $(4) more options. Clang,
# without its optimiser, compiles them in two thirds of GCC's time. One CPU path is enough.
define sanitized_tests
	cmake -B build-$(1) -DMISERE_SANITIZE=$(2) -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=None \
	  -DCMAKE_CXX_FLAGS=-g1 -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld -DMISERE_PORTABLE=ON \
	  -DMISERE_NATIVE=ON -DMISERE_MPI=OFF -DMISERE_TESTS=ON -DMISERE_BENCHMARKS=OFF $(4) $(FLAGS)
	cmake --build build-$(1) -j $(JOBS)
	ctest --test-dir build-$(1) -j $(JOBS) --output-on-failure --no-tests=error -R '$(3)' \
	  -E '$(subst $(space),|,$(LONG_TESTS))'
endef

sanitize:
	@cmake/install-packages.sh sanitize
	$(call sanitized_tests,address,address$(comma)undefined,.,-DMISERE_FUZZ=ON)
	$(call sanitized_tests,thread,thread,Thread|Session|Uci|XBoard|Extra|Inside|ABadTable)

# Compiles and links for Windows and ARM. Without the optimiser, since nothing runs.
cross:
	@cmake/install-packages.sh cross
	cmake/library-sources.sh build-sources
	for system in windows arm64; do \
	  cmake -B build-$$system -DCMAKE_TOOLCHAIN_FILE=cmake/toolchains/$$system.cmake -DMISERE_PORTABLE=ON \
	    -DCMAKE_BUILD_TYPE=None -C build-sources/sources.cmake $(FLAGS) && \
	  cmake --build build-$$system -j $(JOBS) || exit; \
	done

lint:
	@cmake/install-packages.sh lint
	.ci/lint $(JOBS)
	web/make.sh lint
	web/make.sh tidy

format:
	git ls-files -co --exclude-standard '*.cpp' '*.hpp' | xargs clang-format -i
	[ ! -d web/node_modules ] || web/make.sh format

web:
	web/make.sh build

# Without the user's own tables.
web-test: export XDG_DATA_HOME = $(CURDIR)/build-web/data
web-test:
	web/make.sh test

package: web
	@cmake/install-packages.sh optimised package
	JOBS=$(JOBS) FLAGS='$(FLAGS)' cmake/packaging/make-packages.sh $(PACKAGES)

package-test: package
	@cmake/install-packages.sh package-test
	JOBS=$(JOBS) tests/package/all.sh

clean:
	rm -rf build build-optimised build-address build-thread build-lint build-web build-package \
	  build-windows build-arm64 build-sources
