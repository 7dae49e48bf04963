#include "chesses/players/aeroplane/appraisal.h"

namespace chesses::aeroplane {

Shots shots_of(const Fleet& fleet, Seat seat) {
  Shots shots{};
  for (const Plane plane : fleet)
    for (int pips = 1; pips <= 6 && plane.step != Step::Hangar && on_ring(plane.step + pips); ++pips) {
      const auto touch = [&](Step step) { shots[pips - 1] |= uint64_t{1} << ring_square(seat, step); };
      const Step at = plane.step + pips;
      touch(at);
      if (number(at) % 4 != 2 || at == Step::LastOnRing) continue;
      touch(at == Step::Shortcut ? Step::Landing + 4 : at + 4);
      if (at == Step::Shortcut || at + 4 == Step::Shortcut) touch(Step::Landing);
    }
  return shots;
}

int AeroplaneEvaluator::evaluate(const Position& p, Seat seat) { return appraise<Sum>(p, seat); }

}  // namespace chesses::aeroplane
