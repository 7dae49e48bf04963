// Picks games out of many: by tests, by a position that they reach, and by being the first of their kind.
#pragma once

#include "chesses/record/filter.h"
#include "chesses/record/replayer.h"

namespace chesses::record {

struct Query {
  std::vector<GameTest> tests;         // all must hold
  std::vector<GameTest> alternatives;  // one must, if there are any
  std::vector<std::string> reaches;    // positions, or turns from the start
  std::vector<std::string> materials, patterns;
  bool unique = false;
};

// What "KRP*vKR" and "Bh7 kg8" ask of a game's pieces.
Expected<std::vector<PieceCount>> material_counts(const Game& game, std::string_view text);
Expected<std::vector<PieceCount>> pattern_counts(const Game& game, std::string_view text);

// The game that stands at a query's position.
Expected<std::unique_ptr<Game>> game_reaching(std::string_view text, Setup setup, const Assumptions& assumed);

// Each thread has its own.
class GameFilter {
 public:
  // The query must outlive it.
  GameFilter(const Query& query, Assumptions assumed);

  // None if the game is dropped. It is replayed only if its tags pass.
  const Ruling* judge_if_wanted(const Record& record);
  Replayer& replayer() { return replayer_; }
  // A replayer that can write the game that was just kept.
  Replayer& writer(const Record& record);
  // The turns before the last of the query's positions first stood; 0 if it has none.
  int reached() const { return reached_; }
  // The same for games with the same rules, start and main line. Games with no turns must have the same
  // players too. None for one that has no main line to go by.
  std::optional<Key> identity(const Record& record, const Ruling& ruling) const;

 private:
  // The query's positions and pieces, as one game understands them.
  struct Targets {
    std::vector<std::unique_ptr<Game>> positions;
    std::vector<std::vector<PieceCount>> pieces;
    bool possible = true;
  };

  GameFacts facts_of(const Record& record, const Ruling& ruling) const;
  const Targets& targets();
  bool meets_targets();

  const Query& query_;
  Replayer replayer_;
  // Writing costs more than checking, so where the moves decide what is kept, it is left to a second pass.
  std::optional<Replayer> writer_;
  // By the game, its house rules and the first player's colour.
  std::map<std::tuple<const Variant*, std::string, Colour>, Targets> targets_;
  int reached_ = 0;
};

}  // namespace chesses::record
