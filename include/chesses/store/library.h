// The user's games: each finished one as a file of plain PGN, and the unfinished ones from their autosaves.
#pragma once

#include <atomic>
#include <functional>

#include "chesses/base/files.h"
#include "chesses/record/filter.h"
#include "chesses/table/table.h"

namespace chesses::store {

// How the user fared against the computer.
struct LevelResult {
  enum class Outcome : uint8_t { Won, Drawn, Lost };
  int level;  // or its rating
  Outcome outcome;
};

struct StoredGame {
  std::string id;
  record::GameFacts facts = {};
  std::string result = "*";
  bool finished = false;                          // else resume() takes its id
  std::optional<std::string> damage = {};         // why it cannot be opened
  std::optional<LevelResult> against_level = {};  // for one person against one level, from the usual start
  std::optional<Seat> you = {};                   // if the user had one seat alone
  std::string opening = {};
  uint64_t identity = 0;

  // "Ann - Level 3". A seat's name stands in for a player's that is not known.
  std::string players() const;
};

// Newest first. A damaged file is listed as such. The list is cut short once `stop` is set.
std::vector<StoredGame> stored_games(const std::atomic<bool>* stop = nullptr);
// With its turns, its players' names and how it ended.
Expected<table::Table> open_stored_game(const std::string& id);
Expected<table::Table> open_finished_game(const Path& file);
// With its comments and variations.
Expected<record::RecordedGame> open_stored_record(const std::string& id);
// Each sound game of the library with its result, until `stop` is set.
void visit_library(const std::function<void(const Game&, std::string_view result)>& visit,
                   const std::atomic<bool>& stop);
// The same for a game wherever it is written: by its rules, turns, players and date.
uint64_t identity_of(const Game& game, const record::Tags& tags);
// As PGN.
Expected<std::string> stored_record(const std::string& id);
MaybeRefusal delete_stored_game(const std::string& id);

// False for the usual start, and for one that was drawn by lot.
bool began_from_set_position(const Game& game);

// The tag that says who had a seat: "human", "remote", "other", or the computer's level or rating.
std::string seat_tag(const Variant& variant, Seat seat);
// A game that has this tag was played elsewhere, and is over even if it has no result.
constexpr std::string_view imported_tag = "Imported";

Path library_folder();
// Release 2.0 gave each game that it searched for puzzles a file, with a line for each that was unsolved.
Path puzzles_file(const std::string& id);
Path last_game_path();
// Doing so again for the same game changes nothing.
std::error_code add_to_library(const table::Table& table, const std::string& id);
// With all that was worked out from it.
std::error_code remove_from_library(const std::string& id);
std::error_code write_last_game(std::string_view record);
// An id that is the same wherever and whenever it is made from this text.
std::string id_from(const Variant& variant, std::string_view text);

}  // namespace chesses::store
