// The tests of --where, such as "player~carlsen" or "plies>=40".
#pragma once

#include "chesses/record/record.h"
#include "chesses/rules/variant.h"

namespace chesses {

// What a test can ask of a game.
struct GameFacts {
  Tags tags = {};
  const Variant* variant = nullptr;  // none if it is no game of ours
  int plies = 0;
  std::optional<std::string> reason = {};  // why it ended
  bool ok = true;

  // In any letter case. Of several, the last.
  std::optional<std::string_view> tag(std::string_view name) const;
};

Tags tags_of(const Record& record);

class GameTest {
 public:
  static Expected<GameTest> read(std::string_view text);
  bool passes(const GameFacts& game) const;

 private:
  enum class Relation : uint8_t { Equal, Unequal, Contains, Less, AtMost, Greater, AtLeast };

  // None where the game lacks the field; `player` has one for each seat.
  std::vector<std::string> values_in(const GameFacts& game) const;
  bool relates(std::string_view value) const;

  std::string field_, wanted_;  // in lower case
  Relation relation_ = Relation::Equal;
};

bool passes_all(std::span<const GameTest> tests, const GameFacts& game);

}  // namespace chesses
