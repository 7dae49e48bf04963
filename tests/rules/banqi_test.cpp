#include "support.h"

using namespace chesses;

namespace {
const At start{"banqi"};
}

TEST_CASE("banqi 1: the first flip gives the first player a colour") {
  CHECK(start.after()->colour(Seat::First) == Colour::None);
  CHECK(start.after("d2=c")->colour(Seat::First) == Colour::Black);
  CHECK(start.after("d2=c a1=k")->colour(Seat::Second) == Colour::Red);
}

TEST_CASE("banqi 2: a turn flips, steps or captures") {
  CHECK(At{"banqi", "7x/8/8/Rp6 r k 0 0"}.turns() == "a1a2 a1b1 h4");
  CHECK(At{"banqi", "7x/8/8/Rp6 r k 0 0"}.verdict("a1b2") == "game.shape");
  CHECK(start.after()->perft(1) == 32 * 14);
}

TEST_CASE("banqi 3: who takes whom") {
  const std::pair<char, std::string_view> prey[] = {
      {'K', "kabrnc"}, {'A', "abrncp"}, {'B', "brncp"}, {'R', "rncp"}, {'N', "ncp"}, {'C', ""}, {'P', "kp"}};
  for (const auto& [hunter, expected] : prey) {
    std::string taken;
    for (const char target : std::string_view("kabrncp"))
      if (At{"banqi", cat("8/8/8/", hunter, target, "6 r - 0 0")}.verdict("a1b1") == "legal") taken += target;
    CHECK(taken == expected);
  }
}

TEST_CASE("banqi 4: a cannon jumps exactly one piece, face up or down") {
  CHECK(At{"banqi", "a7/8/P7/C1x2k1r r p 0 0"}.turns("a1") == "a1a4 a1b1 a1f1");
  CHECK(At{"banqi", "8/8/8/CP1x4 r p 0 0"}.verdict("a1d1") == "banqi.face-down");
}

TEST_CASE("banqi 5: losing the general ends nothing") {
  CHECK(At{"banqi", "7p/8/8/Pk6 r - 0 0"}.end("a1b1") == "*");
}

TEST_CASE("banqi: the pool, and the move limit as a house rule") {
  const auto odds = start.after("a1=P")->odds();
  CHECK(cat(odds[6].label, odds[6].favourable, '/', odds[6].total) == "red soldier4/31");
  CHECK(At{"banqi move-limit=10", "7k/8/8/R7 r - 9 90"}.end("a1a2") == "1/2-1/2 move-limit");
  CHECK(At{"banqi move-limit=0", "7k/8/8/R7 r - 500 900"}.end("a1a2") == "*");
}
