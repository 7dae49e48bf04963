#include "players/calibration.h"

#include <algorithm>
#include <cmath>

#include "chesses/players/rating_dial.h"
#include "chesses/rules/variants.h"

namespace chesses::players {
namespace {

constexpr Dial as_people{{0.9, 1.8}, {1.5, 30}, {-0.2, 0.04, 0.26, 0.46, 0.65, 0.83, 1.04}, true};
constexpr Dial without_luck{{0.3, 1.3}, {1, 40}, {0, 0.22, 0.36, 0.49, 0.61, 0.73, 0.85}};
// Luck leaves less room, so this runs from nearly random play to nearly the best.
constexpr Dial with_luck{{0.3, 2}, {1, 100}, {-0.6, -0.14, 0.15, 0.38, 0.56, 0.75, 1.3}};

// A game that has no line below does not compile. A new one may start from the curve {300, 1}.
template <Family G>
Calibration of() = delete;

// clang-format off
template <> Calibration of<chess::Standard>()      { return {{130, 0.9}, as_people}; }
template <> Calibration of<chess::Chess960>()      { return of<chess::Standard>(); }
template <> Calibration of<chess::DiceChess>()     { return {{450, 0.75}, with_luck}; }
template <> Calibration of<chess::MultiDice>()     { return {{780, 0.7}, with_luck}; }
template <> Calibration of<chess::Duel>()          { return {{1180, 1, 30}, with_luck}; }
template <> Calibration of<chess::Tumble>()        { return {{1120, 1.4}, with_luck}; }
template <> Calibration of<chess::Star>()          { return {{360, 0.8, 10}, without_luck}; }
template <> Calibration of<chess::Wild>()          { return {{200, 0.8, 10}, without_luck}; }
template <> Calibration of<xiangqi::Xiangqi>()     { return {{345, 1}, without_luck}; }
template <> Calibration of<banqi::Banqi>()         { return {{580, 1.2}, with_luck}; }
template <> Calibration of<aeroplane::Aeroplane>() { return {{500, 1}, with_luck}; }
// clang-format on

}  // namespace

double DialRange::at(double skill) const {
  return at_no_skill * std::pow(at_full_skill / at_no_skill, skill);
}

double Dial::skill_at(int rating) const {
  const double levels_up = double(rating - least_rating) / (rating_of_level(2) - least_rating);
  const size_t below = std::min(size_t(std::max(levels_up, 0.0)), skills.size() - 2);
  return std::lerp(skills[below], skills[below + 1], levels_up - double(below));
}

Calibration calibration_of(const Variant& variant) {
  Calibration found{};
  Variants::with_family(variant, [&]<class G>() { found = of<G>(); });
  return found;
}

}  // namespace chesses::players
