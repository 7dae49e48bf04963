#include "chesses/study/puzzle.h"

#include <cmath>

#include "chesses/base/text.h"
#include "chesses/players/rating_dial.h"
#include "chesses/players/turn_traits.h"
#include "chesses/study/annotation.h"
#include "study/material.h"
#include "study/puzzle_weights.h"

namespace chesses::study {
namespace {

// How unlikely people of a rating are to think of a turn: 0 if they all play it.
double surprise_of(const Game& game, Turn turn, int rating) {
  constexpr double least_share = 0.002;
  double share = 0;
  for (const players::TurnShare& one : players::shares_of_turns(game, turn.roll, rating))
    if (one.turn.move == turn.move) share = one.share;
  return std::sqrt(-std::log(std::clamp(share, least_share, 1.0)));
}

// What a solver meets along the solution.
struct Route {
  int moves = 0, quiet_moves = 0, deepest_sacrifice = 0;
  double surprise = 0;
  bool mates = false;
};

Route route_of(Game& game, std::span<const Turn> solution) {
  constexpr int rating = 1500, most_moves_weighed = 5;
  const Prices prices(game);
  const Seat solver = game.mover();
  const int balance = prices.balance(game.board(), game.colour(solver));
  Route route;
  for (const Turn turn : solution) {
    const bool is_solvers = game.mover() == solver;
    if (is_solvers) ++route.moves;
    if (is_solvers && route.moves <= most_moves_weighed) {
      route.surprise += surprise_of(game, turn, rating);
      route.quiet_moves += game.gesture(turn).taken.empty() && !players::gives_check(game, turn);
      const int given = balance - prices.balance(game.board(), game.colour(solver));
      route.deepest_sacrifice = std::max(route.deepest_sacrifice, given);
    }
    if (game.complete(turn)) game.play(turn);
  }
  route.mates = game.ending().winner == solver;
  return route;
}

}  // namespace

// The turns that led to the position are left out, since a file may not have them.
std::vector<Difficulty> difficulties_of(const Puzzle& puzzle) {
  const auto game = puzzle.game->clone();
  game->reset(puzzle.game->position());
  const Turn first = puzzle.solution[0];
  const Route route = route_of(*game->clone(), puzzle.solution);
  const Tactics tactics = tactics_in(*game, puzzle.solution);
  const Gesture gesture = game->gesture(first);
  const Spot from = gesture.sources.empty() ? gesture.target : gesture.sources[0];
  const int advance = (from.y - gesture.target.y) * (game->mover() == Seat::First ? 1 : -1);
  int checks = 0, captures = 0;
  for (const Turn turn : game->choices(first.roll)) {
    checks += players::gives_check(*game, turn);
    captures += !game->gesture(turn).taken.empty();
  }
  return {{"any puzzle", 1},
          {"its length", std::log(route.moves)},
          {"a mate", double(route.mates)},
          {"the length of a mate", route.mates * std::log(route.moves)},
          {"surprise along the line", std::sqrt(route.surprise)},
          {"the first move's surprise for a beginner", surprise_of(*game, first, 900)},
          {"and for an expert", surprise_of(*game, first, 2100)},
          {"a sacrifice", double(route.deepest_sacrifice >= 2)},
          {"quiet moves", std::sqrt(route.quiet_moves)},
          {"it starts with a check", double(players::gives_check(*game, first))},
          {"with a capture", double(!gesture.taken.empty())},
          {"with a retreat", double(advance < 0)},
          {"checks to choose from", std::log1p(checks)},
          {"captures to choose from", std::log1p(captures)},
          {"pieces on the board", std::log1p(game->board().pieces.size())},
          {"a back-rank mate", double(has(tactics, Tactic::BackRankMate))},
          {"a fork", double(has(tactics, Tactic::Fork))},
          {"a skewer", double(has(tactics, Tactic::Skewer))},
          {"a pin", double(has(tactics, Tactic::Pin))}};
}

int Puzzle::rating_or_estimate() const {
  constexpr int easiest = 400, hardest = 3000, unknown = 1500;
  if (rating || solution.empty()) return rating.value_or(unknown);
  double estimate = 0;
  for (size_t i = 0; const Difficulty& difficulty : difficulties_of(*this))
    estimate += puzzle_weights.at(i++) * difficulty.amount;
  return std::clamp(int(std::lround(estimate)), easiest, hardest);
}

std::string write_line(const Game& start, std::span<const Turn> line) {
  return join(line_words(start, line, Notation::Coord), " ");
}

Expected<std::vector<Turn>> read_line(const Game& start, std::string_view text) {
  const auto game = start.clone();
  std::vector<Turn> line;
  for (const std::string_view word : split(text)) {
    const Expected<Turn> turn = game->read(word);
    if (!turn) return turn.error();
    line.push_back(*turn);
    if (!game->complete(*turn)) break;
    game->play(*turn);
  }
  return line;
}

}  // namespace chesses::study
