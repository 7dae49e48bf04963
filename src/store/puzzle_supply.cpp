#include "chesses/store/puzzle_supply.h"

#include "chesses/store/library.h"
#include "store/puzzle_sources.h"

namespace chesses::store {
namespace {

constexpr size_t others_before_return = 3, own_stock = 5;
constexpr size_t most_from_files = 2'000, most_from_games = 20;
constexpr int near_enough = 100;            // rating points
constexpr int most_turns_in_vain = 30'000;  // of practice games
constexpr int most_tries_ahead = 1'000;
constexpr Millis longest_browse{500};  // for a nearer rating

}  // namespace

PuzzleSupply::PuzzleSupply(PuzzleWish wish) : wish_(std::move(wish)) {
  if (wish_.files.empty())
    practice_ = std::make_unique<PracticeGames>(wish_.assumed.setup, wish_.seed);
  else
    files_ = std::make_unique<PuzzleFiles>(wish_.files, wish_.assumed);
}

PuzzleSupply::~PuzzleSupply() = default;

bool PuzzleSupply::is_wanted(const Variant& variant) const {
  return wish_.from_any_game || &variant == wish_.assumed.setup.variant;
}

bool PuzzleSupply::is_wanted(const study::Puzzle& puzzle) const {
  const bool is_of_the_files = std::ranges::count(wish_.files, puzzle.origin) > 0;
  const bool is_in_range = files_ ? is_of_the_files : is_wanted(puzzle.game->variant());
  return is_in_range && (!wish_.tactic || has(puzzle.tactics(), *wish_.tactic));
}

int PuzzleSupply::distance(const study::Puzzle& puzzle) {
  const Variant* const variant = &puzzle.game->variant();
  if (!ratings_.contains(variant)) ratings_[variant] = int(progress_.rating_in(*variant).rating);
  return std::abs(*puzzle.rating - ratings_[variant]);
}

std::optional<study::Puzzle> PuzzleSupply::take_nearest(std::vector<study::Puzzle>& puzzles) {
  while (!puzzles.empty()) {
    const auto nearest =
        std::ranges::min_element(puzzles, {}, [this](const study::Puzzle& one) { return distance(one); });
    study::Puzzle puzzle = std::move(*nearest);
    puzzles.erase(nearest);
    if (!progress_.was_asked(puzzle)) return puzzle;
  }
  return {};
}

std::optional<study::Puzzle> PuzzleSupply::due_puzzle(bool even_if_recent) {
  for (const study::Puzzle& puzzle : progress_.due())
    if (is_wanted(puzzle) && (even_if_recent || std::ranges::count(recent_, puzzle_id(puzzle)) == 0))
      return puzzle;
  return {};
}

// It searches the newest games that it has not searched before, until it has enough.
std::vector<study::Puzzle> PuzzleSupply::own_puzzles(size_t enough, const std::atomic<bool>& stop) {
  if (files_) return {};
  std::vector<study::Puzzle> found = progress_.unasked();
  std::erase_if(found, [this](const study::Puzzle& puzzle) { return !is_wanted(puzzle); });
  if (!games_ && found.size() < enough) {
    std::deque<std::string> ids;
    for (const StoredGame& game : stored_games(&stop))
      if (game.finished && !game.damage && is_wanted(*game.facts.variant)) ids.push_back(game.id);
    if (!stop) games_ = std::move(ids);
  }
  for (; found.size() < enough && !stop && !games_->empty(); games_->pop_front()) {
    if (progress_.was_searched(games_->front())) continue;
    std::vector<study::Puzzle> fresh = puzzles_in_stored_game(games_->front(), stop);
    if (stop) break;
    for (study::Puzzle& puzzle : fresh) puzzle.rating = puzzle.rating_or_estimate();
    progress_.add_from_game(games_->front(), fresh);
    for (const study::Puzzle& puzzle : fresh)
      if (is_wanted(puzzle) && !progress_.was_asked(puzzle)) found.push_back(puzzle);
  }
  return found;
}

// False once the files are at their end.
bool PuzzleSupply::gather_one(const std::atomic<bool>& stop) {
  const int rating = files_ ? 0 : int(progress_.rating_in(*wish_.assumed.setup.variant).rating);
  std::optional<study::Puzzle> puzzle = files_ ? files_->next(warnings_) : practice_->play_on(rating, stop);
  if (!puzzle) return !files_;
  if (!is_wanted(*puzzle) || progress_.was_asked(*puzzle)) return true;
  puzzle->rating = puzzle->rating_or_estimate();
  stock_.push_back(std::move(*puzzle));
  // The far half makes room, so that memory stays flat however long the file is.
  if (const size_t most = files_ ? most_from_files : most_from_games; stock_.size() > most) {
    std::ranges::stable_sort(stock_, {}, [this](const study::Puzzle& one) { return distance(one); });
    stock_.resize(most / 2);
  }
  return true;
}

// Until there is one to ask; and while there is time, until one is near the user's rating.
void PuzzleSupply::gather(bool patiently, const std::atomic<bool>& stop) {
  const bool is_first_from_games = !files_ && recent_.empty();
  const Instant deadline = now() + (is_first_from_games ? Millis(0) : longest_browse);
  const auto is_near = [this](const study::Puzzle& puzzle) { return distance(puzzle) <= near_enough; };
  if (std::ranges::any_of(stock_, is_near)) return;
  for (int tries = 0; !stop && (files_ || tries < most_turns_in_vain); ++tries) {
    if (!stock_.empty() && (is_near(stock_.back()) || (!patiently && now() >= deadline))) return;
    if (patiently && tries >= most_tries_ahead) return;
    if (!gather_one(stop)) return;
  }
}

std::optional<study::Puzzle> PuzzleSupply::next(const std::atomic<bool>& stop) {
  ratings_.clear();
  std::optional<study::Puzzle> puzzle = due_puzzle(false);
  if (!puzzle) {
    std::vector<study::Puzzle> own = own_puzzles(1, stop);
    puzzle = take_nearest(own);
  }
  while (!puzzle && !stop) {
    gather(false, stop);
    if (stock_.empty()) break;
    puzzle = take_nearest(stock_);
  }
  if (!puzzle && !stop) puzzle = due_puzzle(true);
  if (!puzzle) return {};
  recent_.push_back(puzzle_id(*puzzle));
  if (recent_.size() > others_before_return) recent_.pop_front();
  return puzzle;
}

// The one that is being asked is among the user's own, if it is one of theirs.
void PuzzleSupply::stock_up(const std::atomic<bool>& stop) {
  if (own_puzzles(own_stock, stop).size() <= 1) gather(true, stop);
}

std::vector<study::Puzzle> PuzzleSupply::all_own(const std::atomic<bool>& stop) {
  std::vector<study::Puzzle> all = progress_.due();
  std::erase_if(all, [this](const study::Puzzle& puzzle) { return !is_wanted(puzzle); });
  std::ranges::copy(own_puzzles(SIZE_MAX, stop), std::back_inserter(all));
  return all;
}

}  // namespace chesses::store
