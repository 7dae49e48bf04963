#include "support.h"

using namespace chesses;

namespace {
At red(std::string_view planes, std::string_view house = "", std::string_view blue = "h,h,h,h") {
  return {cat("aeroplane ", house), cat("R:", planes, "/B:", blue, " R 0")};
}
std::string fleet(const At& at, std::string_view turns) {
  return at.leads_to(turns).substr(2, at.leads_to(turns).find('/') - 2);
}
}  // namespace

TEST_CASE("aeroplane 1: launch on an even roll, or fly; and one must") {
  CHECK(red("h,h,h,h").turns() == "1:-- 2:h 3:-- 4:h 5:-- 6:h");
  CHECK(fleet(red("h,h,h,0"), "3:0") == "h,h,h,3");
  CHECK(red("h,h,h,0").verdict("3:--") == "aeroplane.must-move");
}

TEST_CASE("aeroplane 2: a 6 rolls again, and the third sends planes home") {
  CHECK(red("h,h,9,56").leads_to("6:h 6:h") == "R:0,0,9,56/B:h,h,h,h R 2");
  CHECK(red("h,h,9,56").leads_to("6:h 6:h 6:--") == "R:h,h,h,56/B:h,h,h,h B 0");
  CHECK(fleet(red("h,h,9,56", "sixes=all"), "6:h 6:h 6:--") == "h,h,h,h");
  CHECK(red("h,h,h,56", "sixes=off").leads_to("6:h 6:h 6:h") == "R:0,0,0,56/B:h,h,h,h R 0");
}

TEST_CASE("aeroplane 3: a square of its own colour jumps once, but not step 50") {
  CHECK(fleet(red("h,h,h,1"), "1:1") == "h,h,h,6");
  CHECK(fleet(red("h,h,h,49"), "1:49") == "h,h,h,50");
}

TEST_CASE("aeroplane 4: the shortcut, by roll and by jump") {
  CHECK(fleet(red("h,h,h,17"), "1:17") == "h,h,h,34");
  CHECK(fleet(red("h,h,h,13"), "1:13") == "h,h,h,30");
  CHECK(red("h,h,h,17", "", "h,h,4,53").message("1:17") ==
        "Red's plane on step 17 flies to step 18, takes the shortcut to 30, jumps to 34 and sends 2 blue "
        "planes back to the hangar");
}

TEST_CASE("aeroplane 5: every touchdown sends enemies home, and nothing blocks") {
  CHECK(red("h,h,h,15", "", "4,8,44,53").leads_to("3:15") == "R:h,h,h,34/B:h,h,h,h B 0");
  CHECK(red("h,h,h,27", "", "h,h,2x2").leads_to("2:27") == "R:h,h,h,29/B:h,h,2x2 B 0");
}

TEST_CASE("aeroplane 6: stacks form by choice, fly as one, and part in the middle") {
  CHECK(red("h,3,5,5").turns("2:3") == "2:3 2:3+");
  CHECK(fleet(red("h,3,5,5"), "2:3+") == "h,5x3");
  CHECK(fleet(red("h,h,54x2"), "2:54") == "h,h,56,56");
  CHECK(red("h,h,55,56").verdict("1:55+") == "aeroplane.stack");
  CHECK(red("h,3,5,5", "stack=off").turns("2:3") == "2:3");
}

TEST_CASE("aeroplane 7: the middle needs the exact number") {
  CHECK(fleet(red("h,h,h,54"), "5:54") == "h,h,h,53");
  CHECK(red("h,h,h,54").turns("4:54") == "4:54");
  CHECK(red("h,h,h,54", "finish=exact").turns("5") == "5:--");
  CHECK(red("54,56,56,56", "finish=any").end("5:54") == "red finished");
}

TEST_CASE("aeroplane: players, launching rolls and dropping out") {
  CHECK(At{"aeroplane players=3"}.leads_to("1:-- 1:-- 1:--") == "R:h,h,h,h/Y:h,h,h,h/B:h,h,h,h R 0");
  CHECK(red("h,h,h,h", "launch=five-six").turns() == "1:-- 2:-- 3:-- 4:-- 5:h 6:h");
  CHECK(At{"aeroplane players=3"}.leads_to("R:out") == "Y:h,h,h,h/B:h,h,h,h Y 0");
  CHECK(At{"aeroplane"}.after("6:h 1:0 1:-- 1:-- 1:--")->move_number() == 2);
}
