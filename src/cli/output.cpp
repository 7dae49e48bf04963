#include "chesses/cli/output.h"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <stdexcept>

#include "chesses/base/text.h"
#include "chesses/ui/game_view.h"

namespace chesses {
namespace {

bool progress_shows = false;

[[noreturn]] void write_failed() {
  if (errno == EPIPE) throw ClosedPipe();
  throw std::runtime_error(cat("cannot write the output: ", std::strerror(errno)));
}

}  // namespace

void print(std::string_view text) {
  if (text.empty()) return;
  if (progress_shows && isatty(STDOUT_FILENO)) show_progress("");
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) write_failed();
}

void flush_output() {
  if (std::fflush(stdout) != 0 || std::ferror(stdout)) write_failed();
}

void report(std::string_view line) {
  show_progress("");
  std::fflush(stdout);
  std::fputs((printable(line) + '\n').c_str(), stderr);
}

void show_progress(std::string_view text) {
  if ((text.empty() && !progress_shows) || !isatty(STDERR_FILENO)) return;
  std::fflush(stdout);
  std::string line = printable(text).substr(0, 78);
  line.resize(78, ' ');
  std::fputs(cat('\r', line, '\r').c_str(), stderr);
  progress_shows = !text.empty();
}

Json& Json::raw(std::string_view key, std::string_view value) {
  fields_ += cat(fields_.empty() ? "\"" : ",\"", key, "\":", value);
  return *this;
}

Json& Json::text(std::string_view key, std::string_view value) {
  std::string quoted = "\"";
  while (!value.empty()) {
    const char32_t c = take_character(value);
    std::array<char, 12> code{};
    if (c == '"' || c == '\\') quoted += '\\';
    if (c < 0x20 || (c >= 0x7f && c < 0xa0))
      quoted.append(code.data(), std::snprintf(code.data(), code.size(), "\\u%04x", unsigned(c)));
    else
      append_character(quoted, c);
  }
  return raw(key, quoted + '"');
}

Json& Json::state(const Game& game) {
  const Ending ending = game.ending();
  text("variant", game.variant().name)
      .text("position", game.position())
      .text_or_null("turn", lower(name(game.colour(game.mover()))));
  return truth("check", game.in_check())
      .text("result", game.variant().result(ending))
      .text_or_null("reason", ending.reason);
}

std::string state_text(const Game& game) {
  if (const Ending ending = game.ending())
    return cat(game.variant().result(ending), ": ", game.announce(ending));
  return cat(game.player(game.mover()), " to move", game.in_check() ? ", in check" : "",
             game.claim() ? cat("; a draw may be claimed by ", game.claim().reason) : "");
}

std::string board_text(const Game& game, Look look) {
  std::string out =
      cat(diagram(game.variant(), {game.board()}, look), '\n', game.position(), '\n', state_text(game), '\n');
  for (const Fraction& odds : game.odds()) out += odds_text(odds) + '\n';
  return out;
}

}  // namespace chesses
