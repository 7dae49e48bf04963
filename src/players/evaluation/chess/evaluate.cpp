// The appraisals of the chessboard's games, as they run in play.
#include "players/evaluation/built_in.h"
#include "players/evaluation/chess/dice_appraisal.h"
#include "players/evaluation/chess/duel_appraisal.h"
#include "players/evaluation/chess/endings.h"
#include "players/evaluation/chess/multidice_appraisal.h"
#include "players/evaluation/chess/tumble_appraisal.h"
#include "players/evaluation/chess/wild_appraisal.h"
#include "players/evaluation/surplus.h"

namespace chesses::players::chess {
namespace {

// For the mover.
template <class Features>
int estimate_by(Network<Features>& network, const Position& p) {
  const int estimate =
      fastest([&] { return with_surplus(network.evaluate(p, Chequered::mover(p)), p, all_roles, worth); });
  return faded(estimate, p.quiet, claimable_quiet);
}

}  // namespace

CHESSES_BUILD_IN(NetworkWeights<ChessFeatures>, chess_network_weights, "chess.bin");
CHESSES_BUILD_IN(NetworkWeights<StarFeatures>, star_network_weights, "star.bin");

StandardEvaluator::StandardEvaluator(const Chess& rules) : Tactics(rules), network_(chess_network_weights) {}

int StandardEvaluator::evaluate(const Position& p, Seat seat) {
  const int for_mover = with_known_endings(p, estimate_by(network_, p));
  return seat == Chequered::mover(p) ? for_mover : -for_mover;
}

StarEvaluator::StarEvaluator(const Chess& rules) : Tactics(rules), network_(star_network_weights) {}

int StarEvaluator::evaluate(const Position& p, Seat seat) {
  const int for_mover = estimate_by(network_, p);
  const int for_white =
      fastest([&] { return with_endgame_sense(p, p.side == Side::White ? for_mover : -for_mover); });
  return seat == Seat::First ? for_white : -for_white;
}

int WildEvaluator::evaluate(const Position& p, Seat seat) {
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
