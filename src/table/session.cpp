#include "chesses/table/session.h"

namespace chesses {

std::optional<Seat> Session::voice() const {
  for (const std::vector<Seat>& seats : {{table().game().mover()}, table().game().seats(), table().seats()})
    for (const Seat seat : seats)
      if (table().settings.occupants[seat].local()) return seat;
  return {};
}

bool Session::our_turn() const {
  return voice() == table().game().mover() && !table().ending() && !table().waiting && link() == Link::Live;
}

bool Session::must_answer() const {
  const auto seat = voice();
  return seat && table().offer && !table().offer->agreed[*seat];
}

}  // namespace chesses
