// The options that the preferences file may set too. They apply to playing and viewing alone.
#pragma once

#include "chesses/rules/variant.h"
#include "chesses/table/clock.h"
#include "cli/look.h"

namespace chesses::cli {

// To add one, give it an optional field, and declare it in one of the groups.
struct Preferences {
  LookOptions look;
  std::optional<std::string> notation;
  std::optional<std::string> opponent;
  std::optional<int> level;
  std::optional<table::TimeControl> clock;
  std::optional<bool> plain, words, bell, typing;
  std::optional<std::string> name;

  void declare_opponent(Options& options);
  void declare_clock(Options& options);
  void declare_player(Options& options);
  void declare_all(Options& options);
  // These, with the file's wherever these are silent.
  Preferences with_saved() const;

  bool plays_plainly() const;
  // With a game, it must be one of that game's.
  Notation notation_for(const Variant* game = nullptr) const;
};

void declare_clock(Options& options, std::optional<table::TimeControl>& clock, std::string_view help);

// Rewrites one line of the file, and leaves the user's others alone. An empty value removes it.
// Gives a warning if that fails.
std::string remember_preference(std::string_view key, std::string_view value);

}  // namespace chesses::cli
