// Guesses what a terminal can do, when the environment is wrong or the machine has no terminfo.
#include <langinfo.h>
#include <unistd.h>

#include <algorithm>
#include <clocale>
#include <cstdlib>

#include "chesses/base/text.h"
#include "chesses/ui/terminal.h"

namespace chesses {
namespace {

std::string_view variable(const char* name) { return std::getenv(name) ? std::getenv(name) : ""; }

// Over SSH, LANG often names a locale that the server lacks. It still says what the terminal reads.
bool choose_locale(bool insist) {
  if (std::setlocale(LC_CTYPE, "") && std::string_view(nl_langinfo(CODESET)) == "UTF-8") return true;
  std::string asked;
  for (const char* name : {"LANG", "LC_CTYPE", "LC_ALL"})
    asked = variable(name).empty() ? asked : lower(variable(name));
  const bool wanted = insist || contains(asked, "utf-8") || contains(asked, "utf8");
  return wanted && (std::setlocale(LC_CTYPE, "C.UTF-8") || std::setlocale(LC_CTYPE, "en_US.UTF-8"));
}

// A small ANSI terminal in the compiled format of term(5), which ncurses takes from TERMINFO as hexadecimal.
std::string built_in_description() {
  const std::pair<int, std::string_view> strings[] = {{2, "\r"},
                                                      {5, "\x1b[H\x1b[2J"},
                                                      {6, "\x1b[K"},
                                                      {7, "\x1b[J"},
                                                      {10, "\x1b[%i%p1%d;%p2%dH"},
                                                      {13, "\x1b[?25l"},
                                                      {16, "\x1b[?25h"},
                                                      {27, "\x1b[1m"},
                                                      {28, "\x1b[?1049h"},
                                                      {34, "\x1b[7m"},
                                                      {39, "\x1b[m"},
                                                      {40, "\x1b[?1049l"},
                                                      {297, "\x1b[39;49m"},
                                                      {355, "\x1b[<"},
                                                      {359, "\x1b[38;5;%p1%dm"},
                                                      {360, "\x1b[48;5;%p1%dm"}};
  const auto shorts = [](const std::vector<int>& values) {
    std::string bytes;
    for (const int value : values) bytes += {char(value), char(value >> 8)};
    return bytes;
  };
  std::vector<int> numbers(15, -1), offsets(361, -1);
  std::tie(numbers[0], numbers[2], numbers[13], numbers[14]) =
      std::tuple(80, 24, 256, 32767);  // columns, lines, colours, pairs
  std::string table;
  for (const auto& [index, text] : strings) {
    offsets[index] = int(table.size());
    (table += text) += '\0';
  }
  const std::string name("chesses\0", 8), flags("\0\1\0\0\1\0", 6);  // it wraps at the margin, but late
  const std::string compiled = shorts({0432, 8, 6, 15, 361, int(table.size())}) + name + flags +
                               shorts(numbers) + shorts(offsets) + table;
  std::string hex = "hex:";
  for (const char c : compiled) hex += {"0123456789ABCDEF"[c >> 4 & 15], "0123456789ABCDEF"[c & 15]};
  return hex;
}

}  // namespace

Look look_for(const DisplayOptions& display) {
  const std::string_view term = variable("TERM");
  const bool terminal = isatty(STDOUT_FILENO),
             antique = term.starts_with("vt") || term == "dumb" || term == "ansi",
             insists = display.glyphs == true;
  const bool unicode =
      !display.ascii && (insists || (terminal && !antique)) && (choose_locale(insists) || !terminal);
  // The Linux console has lines and blocks, but no chess figures or Chinese.
  return {unicode, unicode && display.glyphs.value_or(term != "linux"),
          terminal && !antique && variable("NO_COLOR").empty(), display.theme};
}

bool fall_back(int attempt) {
  if (attempt == 2) setenv("TERMINFO", built_in_description().c_str(), 1);
  return attempt < 3 && setenv("TERM", std::array{"xterm-256color", "xterm", "chesses"}[attempt], 1) == 0;
}

}  // namespace chesses
