#include <csignal>
#include <cstdio>

#include "chesses/cli/options.h"
#include "chesses/cli/output.h"

namespace chesses {

int run(int argc, char** argv) {
  // Writing past a quota must be an error that can be reported, not a death.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    const Options options = parse_options({argv + 1, argv + argc});
    if (options.command && options.command->arguments.empty() && !options.arguments.empty())
      throw UsageError(
          cat(options.command->name, " takes no argument such as ", quote(options.arguments[0])));
    const int status = options.command ? options.command->run(options) : 0;
    flush_output();
    return status;
  } catch (const ClosedPipe&) {
    return 0;
  } catch (const std::exception& error) {
    report(cat("chesses: ", error.what()));
    return exit_usage;
  }
}

}  // namespace chesses
