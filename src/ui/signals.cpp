#include "chesses/ui/signals.h"

#include <fcntl.h>

#include <array>
#include <csignal>
#include <system_error>

namespace chesses {
namespace {

volatile sig_atomic_t pipe_end = -1;

void relay(int signal) {
  const int error = errno;
  const auto byte = char(signal);
  write_all(pipe_end, {&byte, 1});
  errno = error;
}

}  // namespace

Signals::Signals(std::initializer_list<int> signals) : caught_(signals) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC | O_NONBLOCK) != 0)
    throw std::system_error(errno, std::generic_category(), "pipe");
  read_ = Descriptor(ends[0]);
  write_ = Descriptor(ends[1]);
  pipe_end = ends[1];
  for (const int signal : caught_) std::signal(signal, relay);
}

Signals::~Signals() {
  for (const int signal : caught_) std::signal(signal, SIG_DFL);
}

int Signals::take() const {
  char signal = 0;
  return read(fd(), &signal, 1) == 1 ? signal : 0;
}

void Signals::suspend() {
  std::signal(SIGTSTP, SIG_DFL);
  std::raise(SIGTSTP);
  std::signal(SIGTSTP, relay);
}

}  // namespace chesses
