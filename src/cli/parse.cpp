// The one file that knows CLI11.
#include <CLI/CLI.hpp>
#include <cstdio>

#include "chesses/base/files.h"
#include "chesses/cli/options.h"

namespace chesses {
namespace {

constexpr char shield = '\x01';  // in front of a word that must not be taken for an option

void declare(CLI::App& app, const OptionSpec& spec, Options& options) {
  const std::string name(spec.name), flags = cat(spec.letter ? cat('-', spec.letter, ',') : "", "--", name);
  if (spec.value.empty()) {
    app.add_flag_function(
        flags,
        [&options, name](int64_t times) {
          if (times > 0) options.values[name] = {""};
        },
        cat(spec.about));
    return;
  }
  const auto keep = [&options, name](const CLI::results_t& given) {
    options.values[name] = given;
    return true;
  };
  app.add_option(flags, keep, cat(spec.about))
      ->type_name(cat(spec.value))
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

const OptionSpec* spec_for(std::string_view word) {
  for (const OptionSpec& spec : option_specs())
    if (word.starts_with("--") ? word.substr(2, word.find('=') - 2) == spec.name
                               : word.size() > 1 && word[0] == '-' && word[1] == spec.letter)
      return &spec;
  return nullptr;
}

// "-R+1" is a turn.
bool is_turn_with_a_dash(std::string_view word) {
  const std::string_view first = take_word(word);
  if (!first.starts_with('-') || first.starts_with("--")) return false;
  return !is_ascii(first.substr(0, 2)) || std::ranges::any_of(variants(), [&](const Variant* variant) {
    return variant->claims && variant->claims(first);
  });
}

std::string command_list() {
  std::string text = "Commands:\n";
  for (const CommandSpec& command : command_specs().subspan(1))
    text += cat("  ", command.name, std::string(14 - command.name.size(), ' '), command.about, '\n');
  return text + "Each has its own --help. The manual is chesses(6).\n\n";
}

struct Sorted {
  Options options{.command = command_specs().data()};
  std::vector<std::string> flags;  // the options with their values, for CLI11
  std::vector<const OptionSpec*> used;
  bool helps = false;
};

// Options may stand before the command, so it is found first, and CLI11 is told of its options alone.
Sorted sort_words(const std::vector<std::string>& words) {
  Sorted sorted;
  const auto commands = command_specs().subspan(1);
  bool named = false, literal = false;
  for (size_t i = 0; i < words.size(); ++i) {
    const std::string& word = words[i];
    if (literal || word.size() < 2 || word[0] != '-' || is_turn_with_a_dash(word)) {
      const auto command = std::ranges::find(commands, word, &CommandSpec::name);
      if (!named && word == "help")
        sorted.helps = true;
      else if (!std::exchange(named, true) && command != commands.end())
        sorted.options.command = &*command;
      else
        sorted.options.arguments.push_back(word);
      continue;
    }
    literal = word == "--";
    if (literal) continue;
    sorted.helps |= word == "-h" || word == "--help";
    sorted.flags.push_back(word);
    const OptionSpec* const spec = spec_for(word);
    if (!spec) continue;
    sorted.used.push_back(spec);
    if (!spec->value.empty() && (word.size() == 2 || word == cat("--", spec->name)) && i + 1 < words.size())
      sorted.flags.push_back(shield + words[++i]);
  }
  return sorted;
}

std::string help_text(const CLI::App& app, const CommandSpec& command, bool bare) {
  std::string text = app.help();
  const std::string arguments = command.arguments.empty() ? "" : cat(" [", command.arguments, "...]");
  text.insert(text.find("[OPTIONS]") + 9, bare ? " [COMMAND]" : arguments);
  return cat(text, bare ? command_list() : "", "Example:\n  ", command.example, '\n');
}

}  // namespace

Options parse_options(const std::vector<std::string>& words) {
  Sorted sorted = sort_words(words);
  Options& options = sorted.options;
  const CommandSpec& command = *options.command;
  const bool bare = &command == command_specs().data();
  const std::string name = bare ? "chesses" : cat("chesses ", command.name);
  for (const OptionSpec* spec : sorted.used)
    if (!spec->applies_to(command.name) && !sorted.helps)
      throw UsageError(cat("--", spec->name, " is not an option of ", bare ? "playing" : command.name,
                           "; see ", name, " --help"));
  if (sorted.flags.empty() && !sorted.helps) return options;

  // Declaring only the options that are used halves the time of a one-shot command.
  CLI::App app(cat(command.about), name);
  for (const OptionSpec& spec : option_specs())
    if (sorted.helps ? spec.applies_to(command.name) : std::ranges::count(sorted.used, &spec) > 0)
      declare(app, spec, options);
  app.add_flag_function(
      "--version", [&](int64_t) { options.command = nullptr; }, "Print the version");
  if (sorted.helps) {
    std::fputs(help_text(app, command, bare).c_str(), stdout);
    return {};
  }
  try {
    std::ranges::reverse(sorted.flags);
    app.parse(sorted.flags);
  } catch (const CLI::ParseError& error) {
    throw UsageError(cat(error.what(), "; see ", name, " --help"));
  }
  for (auto& [option, values] : options.values)
    for (std::string& value : values) value.erase(0, value.starts_with(shield));
  if (!options.command) std::puts("chesses " CHESSES_VERSION);
  return options;
}

Options with_preferences(Options options) {
  const std::string path = preferences_path();
  std::vector<CLI::ConfigItem> items;
  try {
    if (access(path.c_str(), R_OK) == 0) items = CLI::ConfigINI().from_file(path);
  } catch (const CLI::Error& error) {
    throw UsageError(cat(path, ": ", error.what()));
  }
  for (const CLI::ConfigItem& item : items) {
    const OptionSpec* const spec = spec_for("--" + item.name);
    const std::string value = join(item.inputs, " ");
    if (item.name == "++" || item.name == "--") continue;  // the edges of a section
    if (!spec || !spec->preference)
      std::fputs(
          (printable(cat("chesses: warning: ", path, ": ", quote(item.name), " is not a preference")) + '\n')
              .c_str(),
          stderr);
    else if ((!spec->value.empty() || contains(" true on yes 1 ", ' ' + lower(value) + ' ')) &&
             options.values.try_emplace(item.name, std::vector{value}).second)
      options.preferred.push_back(item.name);
  }
  return options;
}

}  // namespace chesses
