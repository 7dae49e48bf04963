// Whoever chooses turns, other than a person.
#pragma once

#include <atomic>
#include <functional>

#include "chesses/base/time.h"
#include "chesses/rules/game.h"

namespace chesses {

constexpr int top_level = 8, usual_level = 4;
constexpr int mate_score = 30'000;

struct Progress {
  int depth, score;  // mate_score less the plies to a forced win
  uint64_t nodes;
  std::vector<Turn> line;
};

struct Limits {
  uint32_t seed = 0;                   // too narrow to be the table's
  std::optional<Millis> time = {};     // replaces the level's budget of nodes
  std::optional<Millis> at_most = {};  // cuts it short, as a clock does
  std::optional<uint64_t> nodes = {};
  int depth = 64;
  std::vector<Turn> only = {};  // the turns to choose among, if not all
  const std::atomic<bool>* stop = nullptr;
  std::function<void(const Progress&)> report = {};
};

// The share of a clock that one turn may take.
inline Millis time_for_turn(Millis left, Millis increment, int turns_to_go = 25) {
  return std::max(Millis(1), std::min(left / turns_to_go + increment * 3 / 4, left / 2 - Millis(10)));
}

// A player gets the game and the roll, and nothing that holds the future: luck stays with the table.
class Player {
 public:
  virtual ~Player() = default;
  // The game must have a turn left. Only an outside engine can fail.
  virtual Expected<Turn> choose(const Game& game, Chance roll, const Limits& limits) = 0;
};

// Whether the computer, sitting in `seat`, would rather take a draw than play on.
bool welcomes_draw(const Game& game, Seat seat);

// From "random", a level from "1" to "8", or "uci:COMMAND".
Expected<std::unique_ptr<Player>> make_player(std::string_view name, const Variant& variant);
// "Computer (level 3)"
std::string player_title(std::string_view name);

}  // namespace chesses
