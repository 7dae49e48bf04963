#include "chesses/store/tallies.h"

#include <algorithm>

#include "chesses/players/player.h"
#include "store/library_index.h"
#include "store/stored_game_reader.h"

namespace chesses::store {
namespace {

void count(Tally& tally, LevelResult::Outcome outcome) {
  tally.won += outcome == LevelResult::Outcome::Won;
  tally.drawn += outcome == LevelResult::Outcome::Drawn;
  tally.lost += outcome == LevelResult::Outcome::Lost;
}

}  // namespace

std::vector<Tally> tallies(std::span<const StoredGame> games) {
  std::vector<Tally> all;
  for (const Variant* variant : variants())
    for (int level = 1; level <= players::top_level; ++level) all.push_back({variant, level});
  for (const StoredGame& game : games) {
    if (!game.against_level || game.against_level->level > players::top_level) continue;
    const auto first_level = std::ranges::find(all, game.facts.variant, &Tally::variant);
    count(first_level[game.against_level->level - 1], game.against_level->outcome);
  }
  std::erase_if(all, [](const Tally& tally) { return tally.won + tally.drawn + tally.lost == 0; });
  return all;
}

std::vector<Tally> stored_tallies() {
  constexpr size_t most_unindexed = 100;
  const std::unordered_map<std::string, StoredGame> indexed = indexed_level_results();
  if (indexed.empty()) return tallies(stored_games());
  std::vector<StoredGame> games;
  std::vector<Path> unindexed;
  std::error_code ignored;
  for (const std::filesystem::directory_entry& entry :
       std::filesystem::directory_iterator(library_folder(), ignored)) {
    const auto known = indexed.find(entry.path().stem());
    if (known == indexed.end() && entry.path().extension() == ".pgn") unindexed.push_back(entry.path());
    if (known != indexed.end() && known->second.against_level) games.push_back(known->second);
  }
  if (unindexed.size() > most_unindexed) return tallies(stored_games());
  StoredGameReader reader;
  for (const Path& file : unindexed) games.push_back(reader.read(file));
  return tallies(games);
}

}  // namespace chesses::store
