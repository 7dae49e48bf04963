#include <filesystem>
#include <fstream>

#include "fuzz/targets.h"
#include "support.h"

using namespace chesses;

TEST_CASE("no parser breaks a promise on an input that fuzzing starts from, or has found") {
  for (const fuzz::Target& target : fuzz::all_targets()) {
    int inputs = 0;
    for (const auto& entry : std::filesystem::directory_iterator(cat("tests/fuzz/cases/", target.name))) {
      std::ifstream file(entry.path(), std::ios::binary);
      CHECK_NOTHROW(target.run(std::string(std::istreambuf_iterator<char>(file), {})));
      ++inputs;
    }
    CHECK(inputs > 0);
  }
}
