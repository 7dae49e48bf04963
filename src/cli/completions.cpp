// Shell completions, made from the tables of commands, options, variants and house rules.
#include "chesses/cli/commands.h"
#include "chesses/cli/output.h"
#include "chesses/ui/theme.h"

namespace chesses {
namespace {

// The words that an option's value can be. Empty where there is no list.
std::string values_of(std::string_view option) {
  std::vector<std::string> words;
  for (const Variant* variant : variants()) {
    if (option == "variant") words.emplace_back(variant->name);
    for (const HouseRule& rule : variant->house)
      for (const std::string_view value : split(option == "rule" ? rule.values : ""))
        words.push_back(cat(rule.key, '=', value));
  }
  if (option == "theme") words.assign(theme_names.begin(), theme_names.end());
  constexpr std::pair<std::string_view, std::string_view> lists[] = {
      {"notation", "coord san wxf chinese"},
      {"opponent", "human computer random"},
      {"side", "white black red yellow blue green first second random"},
      {"player", "random 1 2 3 4 5 6 7 8 human remote"},
      {"level", "1 2 3 4 5 6 7 8"},
      {"pieces", "unicode letters"},
      {"print", "summary board position moves record none"}};
  for (const auto& [name, list] : lists)
    if (name == option) words.emplace_back(list);
  return join(words, " ");
}

std::string command_names() {
  std::vector<std::string> names;
  for (const CommandSpec& command : command_specs().subspan(1)) names.emplace_back(command.name);
  return join(names, " ");
}

// Bash and zsh differ only in how they name the words, and how they offer some.
std::string shell_function(std::string_view words, std::string_view prelude, std::string_view offer) {
  std::string out = cat("_chesses() {\n  local word command=play offers=\n", prelude, "  for word in ", words,
                        "; do\n    case \" ", command_names(),
                        " \" in *\" $word \"*) command=$word; break ;; esac\n  done\n  case $previous in\n");
  for (const OptionSpec& option : option_specs())
    if (!option.value.empty())
      out += cat("    --", option.name, option.letter ? cat("|-", option.letter) : "", ") offers='",
                 values_of(option.name), "' ;;\n");
  out += "    *) case $command:$current in\n";
  for (const CommandSpec& command : command_specs()) {
    out += cat("      ", command.name, ":-*) offers='--help");
    for (const OptionSpec& option : option_specs())
      out += option.applies_to(command.name) ? cat(" --", option.name) : "";
    out += "' ;;\n";
  }
  return cat(out, "      play:*) offers='", command_names(), "' ;;\n    esac ;;\n  esac\n", offer, "}\n");
}

std::string fish() {
  std::string out;
  for (const CommandSpec& command : command_specs().subspan(1))
    out += cat("complete -c chesses -f -n 'not __fish_seen_subcommand_from ", command_names(), "' -a ",
               command.name, " -d \"", command.about, "\"\n");
  for (const OptionSpec& option : option_specs()) {
    const std::string values = values_of(option.name);
    out += cat("complete -c chesses -l ", option.name, option.letter ? cat(" -s ", option.letter) : "",
               option.value.empty() ? ""
               : values.empty()     ? " -r"
                                    : " -x -a '" + values + '\'',
               " -d \"", option.about, "\"\n");
  }
  return out;
}

}  // namespace

int completions_command(const Options& options) {
  const std::string shell = join(options.arguments, " ");
  if (shell == "bash") {
    // Bash splits "key=value" at the sign, so the words are taken from the line itself.
    print(shell_function("\"${COMP_WORDS[@]:1:COMP_CWORD-1}\"",
                         "  local line=${COMP_LINE:0:COMP_POINT}\n  local current=${line##* }\n  "
                         "line=${line%\"$current\"}\n  line=${line% }\n  local previous=${line##* }\n",
                         "  COMPREPLY=($(compgen -W \"$offers\" -- \"$current\"))\n  case $current in *=*) "
                         "COMPREPLY=(\"${COMPREPLY[@]#*=}\") ;; esac\n") +
          "complete -o default -F _chesses chesses\n");
  } else if (shell == "zsh") {
    print("#compdef chesses\n" +
          shell_function("${words[2,CURRENT-1]}",
                         "  local current=${words[CURRENT]} previous=${words[CURRENT-1]}\n",
                         "  if [[ -n $offers ]]; then compadd -- ${=offers}; else _files; fi\n") +
          "_chesses \"$@\"\n");
  } else if (shell == "fish") {
    print(fish());
  } else {
    throw UsageError("completions needs a shell: bash, zsh or fish");
  }
  return 0;
}

}  // namespace chesses
