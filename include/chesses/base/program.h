// Another program, started without a shell.
#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chesses {

// Splits at blanks outside quotes, as a shell does, but expands nothing. None if a quote is left open.
std::optional<std::vector<std::string>> shell_words(std::string_view command);

class Program {
 public:
  // Descriptors for its standard streams. -1 is /dev/null.
  struct Streams {
    int in = -1, out = -1, error = -1;
  };

  // It gets a process group of its own. Throws std::system_error if it cannot be started.
  Program(std::vector<std::string> words, Streams streams);
  // Ends it, and all that it started.
  ~Program();
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;

  // Blocks until it ends. Gives its exit status, or 128 and the signal.
  int wait();

 private:
  pid_t id_ = 0;
};

}  // namespace chesses
