#include "support.h"

using namespace chesses;

namespace {
const At dice_start{"dice"};
const std::string checked = "4r1k1/8/8/8/8/8/P7/4K3 w - - 0 1";

std::string odds(const At& at) {
  std::string out;
  for (const Fraction& chance : at.after()->odds())
    out += cat(chance.label, ' ', chance.favourable, '/', chance.total, ';');
  return out;
}
}  // namespace

TEST_CASE("dice 1: either die's piece moves, and doubles allow any") {
  CHECK(dice_start.turns("NK") == "NK:b1a3 NK:b1c3 NK:g1f3 NK:g1h3");
  CHECK(dice_start.verdict("NK:e4") == "dice.not-rolled");
  CHECK(dice_start.verdict("KK:e4") == "legal");
  CHECK(dice_start.leads_to("21:e4") == dice_start.leads_to("np:e2e4"));
}

TEST_CASE("dice 2: a player who can move must, and otherwise loses the turn") {
  CHECK(dice_start.verdict("PQ:--") == "dice.must-move");
  CHECK(dice_start.leads_to("PN:Nf3 RQ:pass") ==
        "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R w KQkq - 1 2");
}

TEST_CASE("dice 3: castling needs a rook, a king or doubles") {
  const At rooks{"dice", "4k3/8/8/8/8/8/P7/R3K2R w KQ - 0 1"};
  for (const char* roll : {"PR", "PK", "NN"}) CHECK(rooks.verdict(cat(roll, ":O-O")) == "legal");
  CHECK(rooks.verdict("PQ:O-O") == "dice.not-rolled");
}

TEST_CASE("dice 4: a lost turn ends the chance of en passant") {
  const At pawns{"dice", "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1"};
  CHECK(pawns.verdict("PQ:exd6") == "legal");
  CHECK(pawns.verdict("RQ:-- RQ:-- PQ:exd6") == "chess.en-passant");
}

TEST_CASE("dice 5: a check that the roll cannot answer stands") {
  CHECK(At{"dice", checked}.turns("PN") == "PN:--");
  CHECK(At{"dice", checked}.verdict("PN:-- PN:-- PK:a3") == "game.still-in-check");
}

TEST_CASE("dice 6: capturing the king wins, even with a pinned piece, and promotes nothing") {
  CHECK(At{"dice", checked}.end("PN:-- RQ:Rxe1") == "0-1 king-captured");
  CHECK(At{"dice", checked}.verdict("PN:-- RQ:Ra8") == "legal");
  CHECK(At{"dice", "4r3/8/8/2k5/4N3/8/8/4K3 w - - 0 1"}.end("PN:Nxc5") == "1-0 king-captured");
  CHECK(At{"dice", "3k4/4P3/8/8/8/8/8/4K3 w - - 0 1"}.leads_to("PN:exd8") == "3P4/8/8/8/8/8/8/4K3 b - - 0 1");
}

TEST_CASE("dice: repetition and a lone knight are no draw") {
  CHECK(dice_start.end(repeated("RQ:-- ", 12)) == "*");
  CHECK(At{"dice", "7k/8/6K1/8/8/8/8/N7 b - - 0 1"}.end() == "*");
}

TEST_CASE("dice: house rules") {
  CHECK(At{"dice dice=1"}.turns("N") == "N:b1a3 N:b1c3 N:g1f3 N:g1h3");
  CHECK(At{"dice dice=1"}.verdict("PN:e4") == "dice.no-roll");
  CHECK(At{"dice no-move=reroll"}.verdict("RQ:--") == "dice.must-move");
  CHECK(At{"dice no-move=any"}.verdict("RQ:e4") == "legal");
  CHECK(At{"dice check=free", checked}.verdict("PN:Kd1") == "legal");
  CHECK(At{"dice check=optional", checked}.verdict("PN:a3") == "legal");
  CHECK(At{"dice check=optional", checked}.verdict("PK:a3") == "game.still-in-check");
  CHECK(At{"dice check=optional"}.end("PP:f3 PP:e5 PP:g4 QQ:Qh4") == "0-1 checkmate");
  CHECK(At{"dice check=off"}.end("PP:f3 PP:e5 PP:g4 QQ:Qh4") == "*");
}

TEST_CASE("dice: the odds are exact") {
  CHECK(odds(dice_start) == "a move 24/36;");
  CHECK(odds({"dice", checked}) == "a move 16/36;escaping check 16/36;");
  CHECK(odds({"dice dice=1", "4r1k1/8/8/8/8/8/P7/4K3 b - - 0 1"}) == "a move 2/6;capturing the king 1/6;");
  CHECK(odds({"dice no-move=reroll"}) == "a move 24/24;");
}
