#include "chesses/players/uci.h"

#include "chesses/cli/commands.h"
#include "chesses/table/luck.h"

namespace chesses {

constexpr size_t longest_line = 1 << 18;  // room for the longest game

int uci_command(const Options& options) {
  const Variant& variant = options.game()->variant();
  if (variant.uci.empty()) throw UsageError(cat("UCI programs do not play ", variant.title));
  UciServer server(variant, options.number("level", 1, top_level).value_or(top_level),
                   players_seed(options.seed().value_or(0)),
                   [](const std::string& line) { write_all(STDOUT_FILENO, printable(line) + '\n'); });
  std::string input;
  for (bool open = true; open || server.searching(); server.pump()) {
    Wait wait;
    wait.on(server.fd());
    if (open) wait.on(STDIN_FILENO);
    wait.block();
    if (!wait.ready(STDIN_FILENO)) continue;
    std::array<char, 8192> block;
    const ssize_t got = read(STDIN_FILENO, block.data(), block.size());
    open = got > 0;
    input += open ? std::string_view(block.data(), got) : "\n";
    for (size_t end = 0; (end = input.find('\n')) != input.npos; input.erase(0, end + 1))
      if (!server.hear(std::string_view(input).substr(0, end))) return 0;
    if (input.size() > longest_line)
      throw UsageError(cat("a line is longer than the limit of ", longest_line, " bytes"));
    if (!open) server.end_of_input();
  }
  return 0;
}

}  // namespace chesses
