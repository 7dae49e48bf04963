#include "chesses/players/chances.h"

#include <cmath>

namespace chesses {

double ChanceCurve::chance(int centipawns, int players) const {
  const double lead = std::copysign(std::pow(std::abs(centipawns) / scale, power), centipawns);
  return 1 / (1 + (players - 1) * std::exp(-lead));
}

// `make bench ONLY=chances` fits these, and checks them on fresh games.
ChanceCurve chance_curve(const Variant& variant) {
  static constexpr std::pair<std::string_view, ChanceCurve> fitted[] = {
      {"chess", {250, 1}},
  };
  for (const auto& [name, curve] : fitted)
    if (name == variant.name) return curve;
  return {300, 1};
}

Score score_from_centipawns(const Game& game, int centipawns) {
  return {centipawns, {}, chance_curve(game.variant()).chance(centipawns, int(game.seats().size()))};
}

Score score_from_mate(int moves) { return {0, moves, moves > 0 ? 1.0 : 0.0}; }

}  // namespace chesses
