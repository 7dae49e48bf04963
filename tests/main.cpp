#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

#include <csignal>
#include <cstdlib>

#include "process.h"

// No test may touch the user's own saved games or preferences.
int main(int argc, char** argv) {
  const chesses::Home home;
  std::signal(SIGPIPE, SIG_IGN);
  return doctest::Context(argc, argv).run();
}
