#include "chesses/store/user_database.h"

namespace chesses::store {
namespace {

// What the user said of their strength, and their rating in a game after each result.
constexpr const char* rating_tables = R"(
  CREATE TABLE stated_rating (id INTEGER PRIMARY KEY CHECK (id = 1), rating INTEGER NOT NULL);
  CREATE TABLE rated_games (
    id INTEGER PRIMARY KEY, game TEXT NOT NULL UNIQUE, variant TEXT NOT NULL, date TEXT NOT NULL,
    opponent INTEGER NOT NULL, score REAL NOT NULL, rating_before REAL NOT NULL,
    rating REAL NOT NULL, deviation REAL NOT NULL, volatility REAL NOT NULL))";

// The computer's judgement of a turn, by a fingerprint of the game up to and with it.
constexpr const char* judgement_table = R"(
  CREATE TABLE judgements (
    id INTEGER PRIMARY KEY, best TEXT NOT NULL, played TEXT NOT NULL, in_book INTEGER NOT NULL,
    roll_luck REAL NOT NULL, outcome_luck REAL NOT NULL, remark INTEGER NOT NULL,
    remark_line TEXT NOT NULL, tactics TEXT NOT NULL, moves_to_win INTEGER NOT NULL))";

// What the list of games needs of each file in the library, as it was when last written.
constexpr const char* index_table = R"(
  CREATE TABLE library_index (
    game TEXT PRIMARY KEY, written INTEGER NOT NULL, variant TEXT NOT NULL, plies INTEGER NOT NULL,
    reason TEXT NOT NULL, result TEXT NOT NULL, level INTEGER NOT NULL, challenge INTEGER NOT NULL,
    you INTEGER NOT NULL, opening TEXT NOT NULL, identity INTEGER NOT NULL, tags TEXT NOT NULL))";

// Each puzzle that was found in the user's games or was asked, and the user's rating at them.
// `passes` counts the right answers since the last wrong one, and `due` is when it is next asked.
constexpr const char* puzzle_tables = R"(
  CREATE TABLE puzzles (
    id INTEGER PRIMARY KEY, variant TEXT NOT NULL, house TEXT NOT NULL, start TEXT NOT NULL,
    lead TEXT NOT NULL, solution TEXT NOT NULL, rating INTEGER NOT NULL, source TEXT NOT NULL,
    origin TEXT NOT NULL, played TEXT NOT NULL,
    asked INTEGER NOT NULL DEFAULT 0, passes INTEGER NOT NULL DEFAULT 0, due INTEGER);
  CREATE TABLE searched_games (game TEXT PRIMARY KEY);
  CREATE TABLE puzzle_ratings (
    variant TEXT PRIMARY KEY, rating REAL NOT NULL, deviation REAL NOT NULL, volatility REAL NOT NULL))";

// How the user played each phase of a game, and the tactics that they missed or allowed in it.
constexpr const char* summary_table = R"(
  CREATE TABLE game_summaries (
    game TEXT NOT NULL, phase INTEGER NOT NULL, choices INTEGER NOT NULL, accuracy REAL NOT NULL,
    tactics TEXT NOT NULL, PRIMARY KEY (game, phase)))";

constexpr std::array user_schema{rating_tables, judgement_table, index_table, puzzle_tables, summary_table};

}  // namespace

Path user_database_path() { return data_folder() / "user.db"; }

bool has_user_database() {
  std::error_code ignored;
  return std::filesystem::exists(user_database_path(), ignored);
}

Database open_user_database() {
  make_folder_for(user_database_path());
  return {user_database_path(), user_schema};
}

void forget_game(const std::string& id) {
  Database database = open_user_database();
  for (const char* const sql :
       {"DELETE FROM library_index WHERE game = ?", "DELETE FROM game_summaries WHERE game = ?",
        "DELETE FROM searched_games WHERE game = ?", "DELETE FROM puzzles WHERE origin = ?"})
    database.change(sql, {id});
  database.commit();
}

}  // namespace chesses::store
