// What commands print: results to standard output, and all else to standard error.
#pragma once

#include "chesses/rules/game.h"
#include "chesses/ui/canvas.h"

namespace chesses {

// The reader of standard output has gone, which is no error.
struct ClosedPipe {};

// These throw if the write fails.
void print(std::string_view text);
void flush_output();
void report(std::string_view line);
// A line on a terminal's standard error that the next one replaces. Empty clears it.
void show_progress(std::string_view text);

class Json {
 public:
  Json& text(std::string_view key, std::string_view value);
  Json& text_or_null(std::string_view key, std::string_view value) {
    return value.empty() ? raw(key, "null") : text(key, value);
  }
  Json& number(std::string_view key, uint64_t value) { return raw(key, std::to_string(value)); }
  Json& truth(std::string_view key, bool value) { return raw(key, value ? "true" : "false"); }
  Json& raw(std::string_view key, std::string_view value);
  // The fields of `show`.
  Json& state(const Game& game);
  std::string object() const { return '{' + fields_ + '}'; }
  std::string line() const { return object() + '\n'; }

 private:
  std::string fields_;
};

// "White to move, in check", or how the game ended.
std::string state_text(const Game& game);
// The board, the position, the state and the odds.
std::string board_text(const Game& game, Look look);

}  // namespace chesses
