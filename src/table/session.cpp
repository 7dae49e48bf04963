#include "chesses/table/session.h"

#include <algorithm>

#include "chesses/base/files.h"
#include "chesses/base/text.h"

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

std::string RecordFile::update(const Table& table) {
  if (path_.empty()) return "";
  if (std::exchange(game_, table.games) != table.games) earlier_ += latest_;
  std::string text = table.record();
  if (text == latest_ && !failing_) return "";
  latest_ = std::move(text);
  const std::error_code error = write_atomically(path_, earlier_ + latest_, public_file);
  const bool known = std::exchange(failing_, bool(error));
  return failing_ && !known
             ? cat("warning: cannot write the record to ", printable(path_), ": ", error.message())
             : "";
}

}  // namespace chesses
