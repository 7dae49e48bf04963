// Progress towards the middle, less what is at risk from planes close behind.
#include <algorithm>

#include "chesses/players/aeroplane/evaluator.h"

namespace chesses::aeroplane {
namespace {

// Roughly the turns saved, in tenths. Steps in the lane count for little, since the last needs an exact roll.
int progress(Step step) {
  if (step == Step::Hangar) return 0;
  if (step > Step::LastOnRing) return step == Step::Middle ? 215 : 158;
  return 24 + number(step) * 2 + (step > Step::Shortcut ? 12 : number(step) / 2) +
         (number(step) > 44 ? 8 : 0);
}

// The ring squares that a colour could touch down on with its next roll.
uint64_t in_range(const Fleet& fleet, Seat seat) {
  uint64_t found = 0;
  for (const Plane plane : fleet)
    for (int pips = 1; pips <= 6 && plane.step != Step::Hangar && on_ring(plane.step + pips); ++pips) {
      const Step at = plane.step + pips;
      found |= uint64_t{1} << ring_square(seat, at);
      if (number(at) % 4 == 2 && on_ring(at + 4))
        found |= uint64_t{1} << ring_square(seat, at == Step::Shortcut ? Step::Landing : at + 4);
    }
  return found;
}

}  // namespace

int AeroplaneEvaluator::evaluate(const Position& p, Seat seat) {
  BySeat<uint64_t> ranges{};
  for (const Seat other : all_seats) ranges[other] = in_range(p.fleets[other], other);
  int ours = 0, best = 0, sum = 0, rivals = 0;
  for (const Seat owner : all_seats) {
    int total = 0;
    for (const Plane plane : p.fleets[owner]) {
      int value = progress(plane.step);
      // A stack covers the rest of the way, and makes its exact roll, for all its planes at once.
      value += (progress(Step::Middle) - value) * (plane.stack - 1) * 2 / (plane.stack * 3);
      for (const Seat enemy : all_seats)
        if (enemy != owner && on_ring(plane.step) && ranges[enemy] >> ring_square(owner, plane.step) & 1)
          value -= value / (owner == p.seat ? 20 : 6);
      total += value;
    }
    if (owner == seat) {
      ours = total;
    } else if (p.playing[owner]) {
      best = std::max(best, total);
      sum += total;
      ++rivals;
    }
  }
  return ours - (best + sum / std::max(rivals, 1)) / 2;
}

}  // namespace chesses::aeroplane
