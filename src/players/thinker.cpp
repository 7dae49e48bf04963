#include "chesses/players/thinker.h"

#include <fcntl.h>

#include <system_error>

namespace chesses {

Thinker::Thinker() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC | O_NONBLOCK) != 0)
    throw std::system_error(errno, std::generic_category(), "pipe");
  wake_ = {Descriptor(ends[0]), Descriptor(ends[1])};
}

void Thinker::start(Player& player, const Game& game, Chance roll, Limits limits) {
  cancel();
  stop_ = false;
  limits.stop = &stop_;
  thread_ = std::thread([this, &player, copy = game.clone(), roll, limits = std::move(limits)] {
    answer_ = player.choose(*copy, roll, limits);
    write_all(wake_[1].get(), "!");
  });
}

void Thinker::cancel() {
  if (!busy()) return;
  hurry();
  thread_.join();
  take();
}

std::optional<Expected<Turn>> Thinker::take() {
  char done = 0;
  if (read(fd(), &done, 1) != 1) return {};
  if (busy()) thread_.join();
  return std::exchange(answer_, std::nullopt);
}

}  // namespace chesses
