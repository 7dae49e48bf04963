#include <fstream>

#include "support.h"

using namespace chesses;

TEST_CASE("perft gives the pinned counts in every game") {
  for (const Variant* variant : variants()) {
    std::ifstream file(cat("tests/rules/perft/", variant->name, ".txt"));
    int cases = 0;
    for (std::string house, position, depth, count; file.peek() != EOF;) {
      if (file.peek() == '#') std::getline(file, house);
      std::getline(file, house, ';');
      std::getline(file, position, ';');
      std::getline(file, depth, ';');
      std::getline(file, count);
      if (cases++ % (10 / effort) != 0) continue;
      INFO(variant->name, " ", house, ": ", position);
      CHECK(At{cat(variant->name, ' ', house), position}.after()->perft(std::stoi(depth)) ==
            std::stoull(count));
    }
    CHECK_MESSAGE(cases > 0, variant->name);
  }
}
