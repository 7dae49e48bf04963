// The command line as data. One table feeds the parser, the help, the completions and the tests of the
// manual.
#pragma once

#include <algorithm>
#include <map>
#include <span>
#include <stdexcept>

#include "chesses/base/text.h"
#include "chesses/rules/game.h"

namespace chesses {

constexpr int exit_illegal = 1, exit_usage = 2;

struct OptionSpec {
  std::string_view name;   // without its dashes
  std::string_view value;  // empty for a flag
  std::string_view about;
  std::string_view commands;  // those that take it, "play" being the bare program; empty for all
  char letter = 0;
  bool preference = false;  // whether the preferences file may set it
  bool applies_to(std::string_view command) const {
    return commands.empty() || contains(cat(' ', commands, ' '), cat(' ', command, ' '));
  }
};

class Options;
struct CommandSpec {
  std::string_view name, arguments, about, example;
  int (*run)(const Options&);
};

std::span<const OptionSpec> option_specs();
std::span<const CommandSpec> command_specs();  // the first is the bare program

// Wrong usage. It is caught once, in run().
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

template <class T>
T or_usage_error(Expected<T> expected) {
  if (!expected) throw UsageError(expected.error().message);
  return std::move(*expected);
}

class Options {
 public:
  bool has(std::string_view name) const { return values.contains(name); }
  bool is_preferred(std::string_view name) const { return std::ranges::count(preferred, name) > 0; }
  // The last value given.
  std::string text(std::string_view name, std::string_view otherwise = "") const {
    return has(name) ? values.find(name)->second.back() : cat(otherwise);
  }
  std::vector<std::string> all(std::string_view name) const {
    return has(name) ? values.find(name)->second : std::vector<std::string>{};
  }
  template <class Number>
  std::optional<Number> number(std::string_view name, Number least, Number most) const {
    const auto value = to_number(text(name), least, most);
    if (has(name) && !value)
      throw UsageError(
          cat("--", name, " takes a whole number from ", least, " to ", most, ", not ", quote(text(name))));
    return value;
  }

  Setup setup() const;
  std::unique_ptr<Game> game() const { return or_usage_error(new_game(setup())); }
  std::optional<uint64_t> seed() const { return number<uint64_t>("seed", 0, UINT64_MAX); }
  // Where `variant` is not known, any game's notations will do.
  Notation notation(const Variant* variant) const;
  int threads() const { return number("threads", 1, 256).value_or(1); }

  const CommandSpec* command = nullptr;
  std::vector<std::string> arguments = {};
  std::map<std::string, std::vector<std::string>, std::less<>> values = {};
  std::vector<std::string> preferred = {};  // the options that came from the preferences file
};

// Gives no command when it has printed the help or the version.
Options parse_options(const std::vector<std::string>& words);
// Adds the user's preferences wherever the command line is silent.
Options with_preferences(Options options);

int run(int argc, char** argv);

}  // namespace chesses
