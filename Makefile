# Builds chesses. CXX, CXXFLAGS, CPPFLAGS, LDFLAGS, PREFIX and DESTDIR are yours to set.
VERSION := 1.0.0
BUILD ?= build
PREFIX ?= /usr/local
PKG_CONFIG ?= pkg-config
CXXFLAGS ?= -O2 -DNDEBUG -flto=auto
ifeq ($(filter -j%,$(MAKEFLAGS)),)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN)
endif

WARNINGS := -Wall -Wextra -Wshadow -Wold-style-cast -Wnon-virtual-dtor -Wimplicit-fallthrough $(if $(CI),-Werror)
CURSES_FLAGS = $(shell $(PKG_CONFIG) --cflags ncursesw 2>/dev/null)
COMPILE = -std=c++20 -pthread -Iinclude $(WARNINGS) -DCHESSES_VERSION='"$(VERSION)"' $(CPPFLAGS)

# Loading shared libraries takes longer than a whole `check`, so link in those that come as archives too.
archived = $(filter /%,$(shell $(CXX) -print-file-name=lib$(1).a))
RUNTIME = $(if $(call archived,stdc++),-static-libstdc++ -static-libgcc)
CURSES_SHARED = $(shell $(PKG_CONFIG) --libs ncursesw)
CURSES_STATIC = -Wl,-Bstatic $(filter -l%curses% -ltinfo% -lncursesw -L%,$(CURSES_SHARED)) -Wl,-Bdynamic
LIBRARIES ?= $(RUNTIME) $(if $(call archived,ncursesw),$(CURSES_STATIC),$(CURSES_SHARED))

SOURCES := $(sort $(shell find src -name '*.cpp'))
OBJECTS := $(SOURCES:%.cpp=$(BUILD)/%.o)

.PHONY: all
all: $(BUILD)/chesses

$(BUILD)/%.o: %.cpp
	@mkdir -p $(@D)
	@echo '  CXX $<'
	@$(CXX) $(COMPILE) $(CURSES_FLAGS) $(CXXFLAGS) -MMD -MP -c $< -o $@

$(BUILD)/chesses: $(OBJECTS)
	@echo '  LINK $@'
	@$(CXX) -pthread $(CXXFLAGS) $(LDFLAGS) $^ $(LIBRARIES) -o $@

objects: $(OBJECTS)
-include $(OBJECTS:.o=.d)
