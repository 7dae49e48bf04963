// Starts the server of the user's own club, when a command finds none running.
#include <sys/wait.h>

#include "chesses/base/confinement.h"
#include "chesses/net/link/socket.h"
#include "chesses/store/club/folder.h"
#include "cli/club/club.h"

namespace chesses::cli {
namespace {

constexpr Millis time_to_start{120'000};  // a large folder of 2.0 must be converted first

Path own_executable() {
  std::error_code error;
  const Path file = std::filesystem::canonical("/proc/self/exe", error);
  return error ? "chesses" : file;
}

bool is_served(const Path& folder) {
  try {
    net::dial(store::club_socket(folder));
    return true;
  } catch (const std::runtime_error&) {
    return false;
  }
}

// In a session of its own, so that it outlives this command and its terminal.
pid_t start_server(const Path& folder) {
  const Path program = own_executable(), log = folder / "log";
  const pid_t child = fork();
  if (child != 0) return child;
  setsid();
  const int nothing = open("/dev/null", O_RDWR);
  dup2(nothing, STDIN_FILENO);
  dup2(nothing, STDOUT_FILENO);
  dup2(open(log.c_str(), O_WRONLY | O_CREAT | O_APPEND, private_file), STDERR_FILENO);
  closefrom(STDERR_FILENO + 1);
  if (chdir("/") == 0) execlp(program.c_str(), "chesses", "club", "serve", "--club", folder.c_str(), nullptr);
  _exit(127);
}

std::string last_logged(const Path& folder) {
  std::string log;
  read_file(folder / "log", log);
  const std::vector<std::string_view> lines = split(log, "\n");
  return lines.empty() ? "it left no message" : printable(lines.back());
}

}  // namespace

void start_own_club(const net::ClubAddress& address) {
  if (address.remote() || confined()) return;
  const Path folder = std::filesystem::absolute(address.place);
  if (folder == std::filesystem::absolute(data_folder() / "club")) store::make_club_folder(folder);
  if (store::owner_of(folder) != geteuid() || is_served(folder)) return;
  const pid_t server = start_server(folder);
  Instant give_up = now() + time_to_start;
  while (!is_served(folder)) {
    // Ours may have ended because another command started one at the same moment.
    if (server < 0 || waitpid(server, nullptr, WNOHANG) == server) give_up = now() + std::chrono::seconds(1);
    if (server < 0 || now() >= give_up)
      throw std::runtime_error("the club's server did not start: " + last_logged(folder));
    Wait{.fds = {}, .deadline = now() + Millis(5)}.block();
  }
}

// It is made before a guest is confined, and runs no program but this one.
std::function<void()> club_reviver(const net::ClubAddress& address) {
  if (address.remote()) return {};
  return
      [folder = std::filesystem::absolute(address.place), server = pid_t{0}, next_try = Instant()]() mutable {
        const bool is_starting = server > 0 && waitpid(server, nullptr, WNOHANG) == 0;
        if (is_starting || now() < next_try || store::owner_of(folder) != geteuid() || is_served(folder))
          return;
        server = start_server(folder);
        next_try = now() + std::chrono::seconds(2);
      };
}

}  // namespace chesses::cli
