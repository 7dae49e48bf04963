# Builds chesses. CXX, CXXFLAGS, CPPFLAGS, LDFLAGS, PREFIX and DESTDIR are yours to set.
VERSION := 1.0.0
BUILD ?= build
PREFIX ?= /usr/local
PKG_CONFIG ?= pkg-config
CXXFLAGS ?= -O2 -DNDEBUG -flto=auto
ifeq ($(filter -j%,$(MAKEFLAGS))$(MAKELEVEL),0)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN)
endif
MAKEFLAGS += --no-print-directory
export CXX CPPFLAGS PKG_CONFIG

WARNINGS := -Wall -Wextra -Wshadow -Wold-style-cast -Wnon-virtual-dtor -Wimplicit-fallthrough $(if $(CI),-Werror)
CURSES_FLAGS = $(shell $(PKG_CONFIG) --cflags ncursesw)
COMPILE = -std=c++20 -pthread -Iinclude $(WARNINGS) $(CURSES_FLAGS) -DCHESSES_VERSION='"$(VERSION)"' $(CPPFLAGS)

# Loading a shared library takes as long as a whole `check`, so link in those that come as archives too.
archived = $(filter /%,$(shell $(CXX) -print-file-name=lib$(1).a))
CURSES = $(shell $(PKG_CONFIG) --libs ncursesw)
CURSES_ARCHIVES = -Wl,-Bstatic $(filter -L% -lncursesw -ltinfo%,$(CURSES)) -Wl,-Bdynamic
LIBRARIES ?= $(if $(call archived,stdc++),-static-libstdc++ -static-libgcc) \
  $(if $(call archived,ncursesw),$(CURSES_ARCHIVES),$(CURSES))
LINK = @echo '  LINK $@'; $(CXX) -pthread $(CXXFLAGS) $(LDFLAGS) $^ $(LIBRARIES) -o $@

objects = $(patsubst %.cpp,$(BUILD)/%.o,$(1))
CODE := $(sort $(shell find src include tests -name '*.cpp' -o -name '*.h'))
PROGRAM := $(call objects,$(filter-out src/main.cpp,$(filter src/%.cpp,$(CODE))))
TESTS := $(call objects,$(filter %_test.cpp,$(CODE)) $(wildcard tests/*.cpp) tests/fuzz/targets.cpp)

.PHONY: all setup needs run test lint format clean install uninstall dist deb static docs bench fit fuzz
all: $(BUILD)/chesses

# `make setup run` and `make clean all` go in that order, even in parallel.
needs: $(filter setup clean,$(MAKECMDGOALS))
	@.ci/packages check build $(filter test,$(MAKECMDGOALS))
setup:
	@.ci/packages install build test $(filter lint bench fuzz deb docs,$(MAKECMDGOALS:fit=bench))
clean:
	rm -rf $(BUILD)

$(BUILD)/%.o: %.cpp | needs
	@mkdir -p $(@D)
	@echo '  CXX $<'
	@$(CXX) $(COMPILE) $(CXXFLAGS) $(if $(filter tests/%,$<),$(TEST_FLAGS)) -MMD -MP -c $< -o $@
-include $(patsubst %.cpp,$(BUILD)/%.d,$(filter %.cpp,$(CODE)))
TEST_FLAGS := -Itests -O0 -fno-lto

$(BUILD)/chesses: $(BUILD)/src/main.o $(PROGRAM)
	$(LINK)
$(BUILD)/unit-tests: $(TESTS) $(PROGRAM)
	$(LINK)
$(BUILD)/screen-bench: $(call objects,tests/bench/screen.cpp tests/process.cpp tests/keys_for.cpp) $(PROGRAM)
	$(LINK)
$(BUILD)/fitter: TEST_FLAGS =
$(BUILD)/fitter: $(call objects,tests/bench/fit.cpp) $(PROGRAM)
	$(LINK)
$(BUILD)/fuzzer: $(call objects,tests/fuzz/entry.cpp tests/fuzz/targets.cpp) $(PROGRAM)
	$(LINK)

run: all
	@if [ -n "$$ARGS" ] || { [ -t 0 ] && [ -t 1 ]; }; then exec $(BUILD)/chesses $(ARGS); fi; \
	echo 'There is no terminal to play in, so here is a sample game of each variant, replayed.'; \
	$(BUILD)/chesses replay tests/samples.pgn
export ARGS

test: all $(BUILD)/unit-tests
	@CHESSES=$(abspath $(BUILD)/chesses) $(BUILD)/unit-tests $(ONLY)

lint: needs
	@.ci/packages check lint
	@clang-format --dry-run --Werror $(CODE)
	.ci/includes
	mandoc -Tlint -Wwarning man/*.6
	@echo clang-tidy; printf '%s\n' $(filter %.cpp,$(CODE)) | \
	  xargs -P $$(getconf _NPROCESSORS_ONLN) -I{} clang-tidy --quiet {} -- $(COMPILE) -Itests -fno-caret-diagnostics
format:
	@clang-format -i $(CODE)

docs: all
	$(BUILD)/chesses rules --man >man/chesses-rules.6
	.ci/pictures $(BUILD)/chesses

bench: all $(BUILD)/screen-bench
	@.ci/packages check bench
	tests/bench/run $(BUILD) $(ONLY)

fit: all $(BUILD)/fitter
	@.ci/packages check bench
	tests/bench/fit $(BUILD) $(PGN)

fuzz: needs
	@.ci/packages check fuzz
	$(MAKE) $(BUILD)/fuzz/fuzzer BUILD=$(BUILD)/fuzz CXX=clang++ LIBRARIES='$(CURSES)' LDFLAGS=-fsanitize=fuzzer \
	  CXXFLAGS='-O1 -gline-tables-only -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all'
	tests/fuzz/run $(BUILD)/fuzz $(ONLY)

ROOT = $(DESTDIR)$(PREFIX)
COMPLETIONS := bash:share/bash-completion/completions/chesses zsh:share/zsh/site-functions/_chesses \
  fish:share/fish/vendor_completions.d/chesses.fish
install: all
	mkdir -p '$(ROOT)/bin' '$(ROOT)/share/man/man6'
	install -m 755 $(BUILD)/chesses '$(ROOT)/bin'
	install -m 644 man/*.6 '$(ROOT)/share/man/man6'
	@set -e; umask 022; for pair in $(COMPLETIONS); do file='$(ROOT)'/$${pair#*:}; \
	  mkdir -p "$${file%/*}"; $(BUILD)/chesses completions $${pair%:*} >"$$file"; done
uninstall:
	rm -f $(foreach file,bin/chesses $(patsubst man/%,share/man/man6/%,$(wildcard man/*.6)) \
	  $(filter share/%,$(subst :, ,$(COMPLETIONS))),'$(ROOT)/$(file)')

dist:
	@mkdir -p $(BUILD)
	tar -czf $(BUILD)/chesses-$(VERSION).tar.gz --owner=0 --group=0 --sort=name --transform 's,^,chesses-$(VERSION)/,' \
	  Makefile README.md src include tests man .ci .clang-format .clang-tidy .gitignore

# A package takes its libraries from the system, so that their fixes reach it.
$(BUILD)/chesses-shared: LIBRARIES = $(CURSES)
$(BUILD)/chesses-static: LIBRARIES = -static -s $(shell $(PKG_CONFIG) --static --libs ncursesw)
$(BUILD)/chesses-shared $(BUILD)/chesses-static: $(BUILD)/src/main.o $(PROGRAM)
	$(LINK)
static: $(BUILD)/chesses-static
deb: all $(BUILD)/chesses-shared
	@.ci/packages check deb
	rm -rf $(BUILD)/deb
	$(MAKE) install DESTDIR=$(abspath $(BUILD))/deb/root PREFIX=/usr
	.ci/deb $(BUILD) $(VERSION)
