// The user's puzzles: those found in their games, those that must come back, and their rating at them.
#pragma once

#include "chesses/players/rating.h"
#include "chesses/store/database.h"
#include "chesses/study/puzzle.h"

namespace chesses::store {

// Puzzles with the same rules, position and first turn are the same.
int64_t puzzle_id(const study::Puzzle& puzzle);

// Each thread has its own. Any of it may throw a DatabaseError.
class PuzzleProgress {
 public:
  enum class Answer : uint8_t { Solved, Failed, Skipped };
  struct Consequence {
    double rating_before, rating_after;
    std::optional<std::chrono::days> returns_after;  // none if it never does; zero for after a few others
  };

  PuzzleProgress();

  players::Rating rating_in(const Variant& variant);
  bool was_asked(const study::Puzzle& puzzle);
  std::vector<study::Puzzle> unasked();
  // The longest overdue first.
  std::vector<study::Puzzle> due();
  // Only the first answer to a puzzle changes the rating.
  Consequence record(const study::Puzzle& puzzle, Answer answer);

  bool was_searched(const std::string& game_id);
  void add_from_game(const std::string& game_id, const std::vector<study::Puzzle>& puzzles);

 private:
  void insert(const study::Puzzle& puzzle);
  // Gives the user's new rating.
  players::Rating rate(const study::Puzzle& puzzle, bool solved);
  size_t passes_of(int64_t id);

  Database database_;
};

}  // namespace chesses::store
