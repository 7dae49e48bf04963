// Chooses the user's next puzzle.
#pragma once

#include <atomic>

#include "chesses/record/replayer.h"
#include "chesses/store/puzzle_progress.h"

namespace chesses::store {

class PracticeGames;
class PuzzleFiles;

struct PuzzleWish {
  record::Assumptions assumed = {};  // its setup is the game that puzzles are made for
  bool from_any_game = false;        // the user's own puzzles may be of another
  std::optional<study::Tactic> tactic = {};
  std::vector<std::string> files = {};  // if there are any, the puzzles come from them alone
  uint64_t seed = 0;
};

// One thread at a time may use it. It may think for seconds, and throw a DatabaseError.
class PuzzleSupply {
 public:
  explicit PuzzleSupply(PuzzleWish wish);
  ~PuzzleSupply();

  // A failed puzzle that is due; else the new one nearest the user's rating, from their own games while those
  // have any. None if there are no more, or if it is stopped.
  std::optional<study::Puzzle> next(const std::atomic<bool>& stop);
  // Gathers more to choose from, while the user is busy with the last.
  void stock_up(const std::atomic<bool>& stop);
  // All that are to be asked from the user's own games, each of which it searches first.
  std::vector<study::Puzzle> all_own(const std::atomic<bool>& stop);
  const std::vector<std::string>& warnings() const { return warnings_; }

 private:
  bool is_wanted(const Variant& variant) const;
  bool is_wanted(const study::Puzzle& puzzle) const;
  int distance(const study::Puzzle& puzzle);
  std::optional<study::Puzzle> take_nearest(std::vector<study::Puzzle>& puzzles);
  std::optional<study::Puzzle> due_puzzle(bool even_if_recent);
  std::vector<study::Puzzle> own_puzzles(size_t enough, const std::atomic<bool>& stop);
  void gather(bool patiently, const std::atomic<bool>& stop);
  bool gather_one(const std::atomic<bool>& stop);

  PuzzleWish wish_;
  PuzzleProgress progress_;
  std::map<const Variant*, int> ratings_;         // the user's, as they were last looked up
  std::optional<std::deque<std::string>> games_;  // the ids of those still to search
  std::unique_ptr<PracticeGames> practice_;
  std::unique_ptr<PuzzleFiles> files_;
  std::vector<study::Puzzle> stock_;  // from those two
  std::deque<int64_t> recent_;
  std::vector<std::string> warnings_;
};

}  // namespace chesses::store
