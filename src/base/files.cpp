#include "chesses/base/files.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <cstdlib>
#include <cstring>

#include "chesses/base/descriptor.h"
#include "chesses/base/text.h"

namespace chesses {
namespace {

std::string folder(const char* variable, std::string_view under_home) {
  const char *given = std::getenv(variable), *home = std::getenv("HOME");
  return given && *given ? cat(given, "/chesses") : cat(home && *home ? home : ".", under_home, "/chesses");
}

}  // namespace

std::string state_folder() { return folder("XDG_STATE_HOME", "/.local/state"); }
std::string preferences_path() { return folder("XDG_CONFIG_HOME", "/.config") + "/config"; }

void make_folder_for(const std::string& path) {
  for (size_t slash = 0; (slash = path.find('/', slash + 1)) != path.npos;)
    mkdir(path.substr(0, slash).c_str(), 0700);
}

std::string write_atomically(const std::string& path, std::string_view text, int mode) {
  // A link, a device or a pipe must not be replaced, so it is written in place.
  struct stat old {};
  const bool in_place = lstat(path.c_str(), &old) == 0 && !S_ISREG(old.st_mode);
  const std::string draft = in_place ? path : cat(path, ".new", getpid());
  const Descriptor file(open(
      draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | (in_place ? O_NONBLOCK : O_NOFOLLOW), mode));
  if (file && write_all(file.get(), text) &&
      (in_place || (fsync(file.get()) == 0 && rename(draft.c_str(), path.c_str()) == 0)))
    return "";
  std::string reason = std::strerror(errno);
  if (!in_place) unlink(draft.c_str());
  return reason;
}

}  // namespace chesses
