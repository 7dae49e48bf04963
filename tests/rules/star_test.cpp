#include "support.h"

using namespace chesses;

namespace {
const At star{"star"}, wild{"wild"};
}

TEST_CASE("star 1: a piece attaches by its ordinary move, and a pawn only straight ahead") {
  CHECK(star.leads_to("R@a2") == "rnbqkbnr/pppppppp/8/8/8/8/(RP)PPPPPPP/1NBQKBNR b Kkq - 1 1");
  CHECK(star.verdict("Nf3 a6 P@f3") == "legal");
  CHECK(star.verdict("Nf3 a6 e2f3") == "game.own-piece");
}

TEST_CASE("star 2: equal ranks cannot attach, and a square holds two") {
  CHECK(star.verdict("Nf3 a6 Ne5 a5 d3 a4 Bf4 b6 B@e5") == "star.same-rank");
  CHECK(star.verdict("N@d2 a6 B@d2") == "star.full");
  CHECK(star.verdict("R@a2 a6 a2b2") == "star.full");
}

TEST_CASE("star 3: the higher piece carries, and the king never does") {
  CHECK(star.verdict("N@d2 a6 NPf3") == "legal");
  CHECK(star.verdict("N@d2 a6 d2d3") == "star.carrier");
  CHECK(star.verdict("K@e2 a6 e2d3") != "legal");
  CHECK(star.verdict("K@e2 a6 PKe3") == "legal");
}

TEST_CASE("star 4: either member detaches, to capture or to attach again") {
  CHECK(star.leads_to("R@a2 h6 Rxa7") == "rnbqkbnr/Rpppppp1/7p/8/8/8/P~PPPPPPP/1NBQKBNR b Kkq - 0 2");
  CHECK(star.leads_to("R@a2 h6 R@b2") == "rnbqkbnr/ppppppp1/7p/8/8/8/P~(RP)PPPPPP/1NBQKBNR b Kkq - 3 2");
  CHECK(star.verdict("R@a2 h6 a3") == "legal");
}

TEST_CASE("star 5: capturing a unit takes both") {
  CHECK(star.leads_to("R@a2 R@a7 Rxa7").starts_with("1nbqkbnr/Rppppppp/"));
}

TEST_CASE("star 6: a unit attacks as both members do, and a carried king may cross an attack") {
  CHECK(At{"star", "8/8/8/3k4/8/4(RN)3/8/4K3 b - - 0 1"}.after()->in_check());
  const At carried{"star", "2r4k/8/8/8/8/8/8/(RK)7 w - - 0 1"};
  CHECK(carried.verdict("RKe1") == "legal");
  CHECK(carried.verdict("RKc1") == "game.into-check");
}

TEST_CASE("star 7: attaching costs the double step and castling") {
  CHECK(star.verdict("R@a2 h6 Ra1 h5 a4") == "chess.double-step");
  CHECK(At{"star", "4k3/8/8/8/8/8/3Q4/R3K2R w KQ - 0 1"}.verdict("Q@e1 Kf7 Qd2 Ke8 O-O") ==
        "chess.castling-rights");
  CHECK(star.leads_to("R@a2 h6 RPa1 h5 Ra3").starts_with("rnbqkbnr/ppppppp1/8/7p/8/R7/1PPPPPPP/PNBQKBNR"));
}

TEST_CASE("star 8: a king in check may detach or be carried, but not attach") {
  CHECK(At{"star", "4r2k/8/8/8/8/8/8/3QK3 w - - 0 1"}.verdict("K@d1") == "star.king-in-check");
  for (const char* turn : {"Kd1", "RKa1"})
    CHECK(At{"star", "4r2k/8/8/8/8/8/8/4(RK)3 w - - 0 1"}.verdict(turn) == "legal");
}

TEST_CASE("star 9: a pawn promotes only once it is alone") {
  const At unit{"star", "8/(RP)7/7k/8/8/8/8/4K3 w - - 0 1"};
  CHECK(unit.verdict("RPa8=Q") == "star.attached-pawn");
  CHECK(unit.verdict("RPa8 Kh5 Ra1") == "chess.promotion");
  CHECK(unit.leads_to("RPa8 Kh5 Ra1=N") == "N7/8/8/7k/8/8/8/R3K3 b - - 0 2");
}

TEST_CASE("star 10: en passant with units") {
  CHECK(At{"star", "4k3/8/8/8/1p6/8/P7/4K3 w - - 0 1"}.verdict("a4 bxa3") == "legal");
  CHECK(At{"star", "4k3/8/8/8/Np6/8/P7/4K3 w - - 0 1"}.verdict("P@a4 bxa3") == "chess.en-passant");
  CHECK(At{"star", "8/8/8/8/1(pk)6/8/P7/4K3 w - - 0 1"}.leads_to("a4 PKxa3") ==
        "8/8/8/8/8/(pk)7/8/4K3 w - - 0 2");
  CHECK(At{"star", "4k3/8/8/8/1(rp)6/8/P7/4K3 w - - 0 1"}.leads_to("a4 bxa3") ==
        "4k3/8/8/8/1r6/p7/8/4K3 w - - 0 2");
}

TEST_CASE("wild 1: any two attach, but never three") {
  CHECK(At{"wild", "4k3/8/8/8/8/8/8/R1R1K3 w - - 0 1"}.leads_to("a1c1") ==
        "4k3/8/8/8/8/8/8/2(RR)1K3 b - - 1 1");
  CHECK(wild.verdict("N@d2 a6 B@d2") == "star.full");
}

TEST_CASE("wild 2: either member carries, and en passant is never dodged") {
  CHECK(wild.verdict("N@d2 a6 d2d3") == "legal");
  CHECK(At{"wild", "4k3/8/8/3p(BP)3/8/8/8/4K3 w - d6 0 1"}.leads_to("BPd6") ==
        "4k3/8/3(BP)4/8/8/8/8/4K3 b - - 0 1");
}

TEST_CASE("wild 3: a king in check may attach on a safe square") {
  const At checked{"wild", "4r2k/8/8/8/8/8/8/3QK3 w - - 0 1"};
  CHECK(checked.verdict("K@d1") == "legal");
  CHECK(At{"wild", "3rr2k/8/8/8/8/8/8/3QK3 w - - 0 1"}.verdict("K@d1") == "game.into-check");
}

TEST_CASE("wild 4: attached pawns promote, and two become the same piece") {
  CHECK(At{"wild", "k7/4(PP)3/8/8/8/8/8/4K3 w - - 0 1"}.leads_to("PPe8=R") ==
        "k3(RR)3/8/8/8/8/8/8/4K3 b - - 0 1");
  CHECK(At{"wild", "8/8/k7/8/8/8/7(RP)/4K3 w - - 0 1"}.verdict("RPh8") == "chess.promotion");
}
