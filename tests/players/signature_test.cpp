// A change that is meant to leave the search as it was must leave these as they are. One that is meant to
// alter it takes the new values from the failure.
#include "chesses/players/computer.h"
#include "chesses/table/luck.h"
#include "support.h"

using namespace chesses;

namespace {

// The nodes of the last whole depth, the turn and its score, some way into a seeded game.
std::string signature_of(const Variant& variant) {
  constexpr uint64_t seed = 7;
  const auto game = std::move(*new_game(seeded_setup(seed, {&variant})));
  while (game->plies() < 14) {
    const std::vector<Turn> turns = game->choices(seeded_roll(seed, *game));
    game->play(seeded_turn(seed, *game, turns[mix(seed, game->plies()) % turns.size()]));
  }
  uint64_t nodes = 0;
  const Limits limits{.nodes = 30'000, .report = [&](const Progress& progress) { nodes = progress.nodes; }};
  const ScoredLine best = make_computer(variant)->analyse(*game, seeded_roll(seed, *game), limits)->front();
  return cat(nodes, ' ', game->text(best.turns[0], Notation::Coord), ' ', best.score.centipawns);
}

}  // namespace

TEST_CASE("the search has its signature in every game") {
  std::map<std::string_view, std::string> pinned{
      {"chess", "29539 d3g6 119"},      {"chess960", "28083 a1f6 855"}, {"dice", "22489 NQ:a3b5 146"},
      {"multidice", "492 BK:c8e6 131"}, {"duel", "26670 b2b4 27"},      {"tumble", "420 b4b6 -405"},
      {"star", "22761 d1c2 323"},       {"wild", "15102 a3c4 147"},     {"xiangqi", "19453 e2e6 179"},
      {"banqi", "29716 g2 -530"},       {"aeroplane", "2681 5:0 -61"},
  };
  for (const Variant* variant : variants()) {
    INFO(variant->name);
    CHECK(signature_of(*variant) == pinned[variant->name]);
  }
}
