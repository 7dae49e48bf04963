#include "chesses/store/puzzle_progress.h"

#include "chesses/base/text.h"
#include "chesses/base/time.h"
#include "chesses/store/fingerprint.h"
#include "chesses/store/user_database.h"
#include "store/stored_time.h"

namespace chesses::store {
namespace {

using study::Puzzle;

constexpr players::Rating first_puzzle_rating{1200};
constexpr double puzzle_deviation = 120;
// Before a failed puzzle's first, second and later returns.
constexpr std::array days_between_returns{0, 1, 3, 7, 21};

// The row has the columns from variant to played.
std::optional<Puzzle> puzzle_in_row(const Rows& row) {
  const Expected<const Variant*> variant = find_variant(row.text(0));
  if (!variant) return {};
  Expected<std::unique_ptr<Game>> made = new_game({*variant, row.text(1), row.text(2)});
  if (!made) return {};
  Game& game = **made;
  if (const std::optional<Turn> lead = game.try_read(row.text(3))) game.play(*lead);
  const Expected<std::vector<Turn>> solution = study::read_line(game, row.text(4));
  if (!solution || solution->empty()) return {};
  const std::optional<Turn> played = game.try_read(row.text(8));
  return Puzzle{.game = std::move(*made),
                .solution = *solution,
                .rating = int(row.integer(5)),
                .source = row.text(6),
                .origin = row.text(7),
                .played = played};
}

std::vector<Puzzle> puzzles_in_rows(Rows rows) {
  std::vector<Puzzle> all;
  while (rows.next())
    if (std::optional<Puzzle> puzzle = puzzle_in_row(rows)) all.push_back(std::move(*puzzle));
  return all;
}

}  // namespace

int64_t puzzle_id(const Puzzle& puzzle) {
  const Game& game = *puzzle.game;
  return int64_t(fingerprint(cat(game.variant().name, ' ', game.house().text(), ' ', game.position(), ' ',
                                 game.text(puzzle.solution[0], Notation::Coord))));
}

PuzzleProgress::PuzzleProgress() : database_(open_user_database()) {}

players::Rating PuzzleProgress::rating_in(const Variant& variant) {
  Rows row = database_.query("SELECT rating, deviation, volatility FROM puzzle_ratings WHERE variant = ?",
                             {variant.name});
  return row.next() ? players::Rating{row.real(0), row.real(1), row.real(2)} : first_puzzle_rating;
}

bool PuzzleProgress::was_asked(const Puzzle& puzzle) {
  return database_.query("SELECT 1 FROM puzzles WHERE id = ? AND asked", {puzzle_id(puzzle)}).next();
}

std::vector<Puzzle> PuzzleProgress::unasked() {
  return puzzles_in_rows(
      database_.query("SELECT variant, house, start, lead, solution, rating, source, origin, played FROM "
                      "puzzles WHERE NOT asked"));
}

std::vector<Puzzle> PuzzleProgress::due() {
  return puzzles_in_rows(database_.query(
      "SELECT variant, house, start, lead, solution, rating, source, origin, played FROM puzzles"
      " WHERE due <= ? ORDER BY due",
      {seconds_now()}));
}

// With the turn that led to it, so that the board can show that.
void PuzzleProgress::insert(const Puzzle& puzzle) {
  const Game& game = *puzzle.game;
  const auto start = game.at(std::max(game.plies() - 1, 0));
  const std::string lead = game.plies() > 0 ? start->text(game.turns().back(), Notation::Coord) : "";
  database_.run(
      "INSERT OR IGNORE INTO puzzles (id, variant, house, start, lead, solution, rating, source, origin, "
      "played)"
      " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      {puzzle_id(puzzle), game.variant().name, game.house().text(), start->position(), lead,
       study::write_line(game, puzzle.solution), puzzle.rating_or_estimate(), puzzle.source, puzzle.origin,
       puzzle.played ? game.text(*puzzle.played, Notation::Coord) : ""});
}

players::Rating PuzzleProgress::rate(const Puzzle& puzzle, bool solved) {
  const Variant& variant = puzzle.game->variant();
  const players::RatedGame result{{double(puzzle.rating_or_estimate()), puzzle_deviation}, double(solved)};
  const players::Rating after = players::rated_after(rating_in(variant), {&result, 1});
  database_.run("INSERT OR REPLACE INTO puzzle_ratings VALUES (?, ?, ?, ?)",
                {variant.name, after.rating, after.deviation, after.volatility});
  return after;
}

size_t PuzzleProgress::passes_of(int64_t id) {
  Rows row = database_.query("SELECT passes FROM puzzles WHERE id = ?", {id});
  return row.next() ? size_t(row.integer(0)) : 0;
}

PuzzleProgress::Consequence PuzzleProgress::record(const Puzzle& puzzle, Answer answer) {
  const int64_t id = puzzle_id(puzzle);
  database_.begin();
  insert(puzzle);
  const bool is_first = !was_asked(puzzle);
  const double before = rating_in(puzzle.game->variant()).rating;
  Consequence consequence{before, before, {}};
  if (is_first && answer != Answer::Skipped)
    consequence.rating_after = rate(puzzle, answer == Answer::Solved).rating;

  size_t passes = 0;
  if (answer == Answer::Solved) passes = is_first ? days_between_returns.size() : passes_of(id) + 1;
  if (answer == Answer::Skipped)
    consequence.returns_after = std::chrono::days(1);
  else if (passes < days_between_returns.size())
    consequence.returns_after = std::chrono::days(days_between_returns[passes]);

  database_.run("UPDATE puzzles SET asked = 1, passes = ?, due = NULL WHERE id = ?", {passes, id});
  if (consequence.returns_after) {
    const int64_t due = seconds_now() + std::chrono::seconds(*consequence.returns_after).count();
    database_.run("UPDATE puzzles SET due = ? WHERE id = ?", {due, id});
  }
  database_.commit();
  return consequence;
}

bool PuzzleProgress::was_searched(const std::string& game_id) {
  return database_.query("SELECT 1 FROM searched_games WHERE game = ?", {game_id}).next();
}

void PuzzleProgress::add_from_game(const std::string& game_id, const std::vector<Puzzle>& puzzles) {
  database_.begin();
  for (const Puzzle& puzzle : puzzles) insert(puzzle);
  database_.run("INSERT OR IGNORE INTO searched_games VALUES (?)", {game_id});
  database_.commit();
}

}  // namespace chesses::store
