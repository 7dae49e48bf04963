// `club serve`, `backup` and `log`.
#include <sys/resource.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>

#include "chesses/base/signals.h"
#include "chesses/net/club/club.h"
#include "cli/club/club.h"
#include "cli/json.h"
#include "cli/output.h"

namespace chesses::cli {
namespace {

constexpr Millis longest_delay{1'000};  // in waking, that a busy machine explains

}  // namespace

int read_own_club(const ClubCommand& command, const net::ClubAddress& address) {
  const bool backs_up = command.action() == "backup";
  if (command.arguments.size() != (backs_up ? 2 : 1))
    throw UsageError(backs_up ? "usage: chesses club backup FOLDER" : "usage: chesses club log");
  start_own_club(address);
  const std::optional<uid_t> owner = store::owner_of(address.place);
  if (!owner) throw std::runtime_error("there is no club at " + address.place);
  if (owner != geteuid() || address.as) {
    report(cat("chesses: only the club's owner may ask for its ", command.action()));
    return exit_illegal;
  }
  if (!store::has_club_database(address.place))
    throw std::runtime_error("this club's server is of release 2.0: stop it, and ask again");
  store::ClubFolder folder(address.place);
  if (backs_up) {
    folder.back_up_to(command.arguments[1]);
    return 0;
  }
  for (store::Rows log = folder.members.whole_log(); log.next();) {
    if (command.common.json)
      print(Json().text("time", log.text(0)).text("name", log.text(1)).text("deed", log.text(2)).line());
    else
      print(printable(cat(log.text(0), ' ', log.text(1), ' ', log.text(2))) + '\n');
  }
  return 0;
}

int serve_club(const net::ClubAddress& address) {
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = std::min<rlim_t>(files.rlim_max, 1 << 16);
    setrlimit(RLIMIT_NOFILE, &files);
  }
  net::ClubLimits limits;
  if (const char* const day = std::getenv("CHESSES_DAY_MS")) {
    const auto length = to_number(day, 100, 86'400'000);
    if (!length) throw UsageError("CHESSES_DAY_MS takes milliseconds from 100 to 86400000");
    limits.day = Millis(*length);
  }
  const Signals signals{SIGINT, SIGTERM, SIGHUP, SIGCONT};
  std::signal(SIGPIPE, SIG_IGN);

  net::Club club(address.place, limits);
  for (const std::string& warning : club.warnings()) report("chesses: warning: " + warning);
  report("chesses: serving the club at " + address.place);
  std::string last_alert;
  for (;;) {
    Wait wait;
    wait.on(signals.fd());
    club.prepare(wait);
    const Instant fell_asleep = now();
    wait.block();
    const int signal = signals.take();
    if (signal != 0 && signal != SIGCONT) break;
    // A machine that is paused sends no signal.
    const bool overslept = wait.deadline && now() > std::max(*wait.deadline, fell_asleep) + longest_delay;
    if (signal == SIGCONT || overslept) club.excuse_absence();
    club.pump();
    for (const std::string& alert : club.alerts)
      if (alert != last_alert) report("chesses: warning: " + alert);
    if (!club.alerts.empty()) last_alert = club.alerts.back();
    club.alerts.clear();
  }
  club.close();
  return 0;
}

}  // namespace chesses::cli
