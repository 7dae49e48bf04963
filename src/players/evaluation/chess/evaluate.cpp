// The appraisals of the chessboard's games, as they run in play.
#include "players/evaluation/built_in.h"
#include "players/evaluation/chess/dice_appraisal.h"
#include "players/evaluation/chess/duel_appraisal.h"
#include "players/evaluation/chess/endings.h"
#include "players/evaluation/chess/multidice_appraisal.h"
#include "players/evaluation/chess/star_appraisal.h"
#include "players/evaluation/chess/tumble_appraisal.h"
#include "players/evaluation/surplus.h"

namespace chesses::players::chess {

CHESSES_BUILD_IN(NetworkWeights<ChessFeatures>, chess_network_weights, "chess.bin");

StandardEvaluator::StandardEvaluator(const Chess& rules) : Tactics(rules), network_(chess_network_weights) {}

int StandardEvaluator::evaluate(const Position& p, Seat seat) {
  const Seat mover = Chequered::mover(p);
  const int estimate = fastest([&] { return with_surplus(network_.evaluate(p, mover), p, all_roles, worth); });
  const int for_mover = with_known_endings(p, faded(estimate, p.quiet, claimable_quiet));
  return seat == mover ? for_mover : -for_mover;
}

int StarEvaluator::evaluate(const Position& p, Seat seat) const {
  return fastest([&] { return appraise<Sum>(p, seat); });
}

int DiceEvaluator::evaluate(const Position& p, Seat seat) const {
  return fastest([&] { return appraise<Sum>(p, seat); });
}

int MultiDiceEvaluator::evaluate(const MultiDice::Position& p, Seat seat) const {
  return fastest([&] { return appraise<Sum>(p, seat); });
}

int MultiDiceEvaluator::evaluate_closely(const MultiDice::Position& p, Seat seat) const {
  return appraise<Sum>(p, seat, rules_.odds_of_capture(p));
}

DuelEvaluator::DuelEvaluator(const Duel&) : chess_network_(chess_network_weights) {}

int DuelEvaluator::evaluate(const Position& p, Seat seat) const { return appraise<Sum>(p, seat); }

int TumbleEvaluator::evaluate(const Position& p, Seat seat) const {
  return fastest([&] { return appraise<Sum>(p, seat); });
}

}  // namespace chesses::players::chess
