// Chess960, Multi-Move Dice Chess, Duel Chess and Tumble Chess.
#include <set>

#include "chesses/table/luck.h"
#include "support.h"

using namespace chesses;

namespace {

std::string position_error(const std::string& game, const std::string& house, const std::string& position) {
  const auto made = new_game({*find_variant(game), house, position});
  return made ? "" : made.error().message;
}

}  // namespace

TEST_CASE("Chess960 numbers its starts as Scharnagl does") {
  CHECK(At{"chess960"}.leads_to("") == At{"chess"}.leads_to(""));
  CHECK_HAS(At{"chess960 start=0"}.leads_to(""), "/BBQNNRKR w KQkq");
  CHECK_HAS(At{"chess960 start=959"}.leads_to(""), "/RKRNNQBB w KQkq");
  std::set<std::string> starts;
  for (int i = 0; i < 960; ++i) starts.insert(At{cat("chess960 start=", i)}.leads_to(""));
  CHECK(starts.size() == 960);
  CHECK_HAS(position_error("chess960", "start=960", ""), "a number from 0 to 959");
  CHECK_HAS(position_error("chess", "start=1", ""), "belongs to chess960");
}

TEST_CASE("a game of Chess960 that is played draws its start, unless one is named") {
  const Variant* const variant = *find_variant("Fischer Random");
  CHECK(seeded_setup(1, {variant}).house != seeded_setup(2, {variant}).house);
  CHECK(seeded_setup(1, {variant, "start=518"}).house == "start=518");
  CHECK(At{"chess960"}.after()->custom_start() == At{"chess"}.leads_to(""));
}

TEST_CASE("Chess960 castles onto the rook, which may have been shielding the king") {
  const At close{"chess960", "4k3/8/8/8/8/8/8/5KR1 w K - 0 1"};
  CHECK(close.leads_to("f1g1") == "4k3/8/8/8/8/8/8/5RK1 b - - 1 1");
  CHECK(close.leads_to("O-O") == close.leads_to("f1g1"));
  CHECK(At{"chess960", "4k3/8/8/8/8/8/8/rRK5 w B - 0 1"}.verdict("O-O-O") == "chess.castling-attacked");
  CHECK(At{"chess960", "4k3/8/8/8/8/8/8/1K3R1R w F - 0 1"}.leads_to("") ==
        "4k3/8/8/8/8/8/8/1K3R1R w F - 0 1");
  CHECK(At{"chess960", "4k3/8/8/8/8/8/8/1K3R1R w H - 0 1"}.leads_to("") ==
        "4k3/8/8/8/8/8/8/1K3R1R w K - 0 1");
}

TEST_CASE("Multi-Move Dice Chess uses every die that it can") {
  const At start{"multidice"};
  CHECK(start.after()->dice().size() == 56);
  CHECK(start.verdict("PNB:a3") == "multidice.strands");
  CHECK_HAS(start.message("PNB:a3"), "strands the bishop's die");
  CHECK(start.leads_to("PNB:e4") == "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq e3 0 1 NB");
  CHECK(start.after("PNB:e4 Nf3 B:Bc4")->mover() == Seat::Second);
  CHECK(start.after("PNB:e4 Nf3 B:Bc4")->throws() == 1);
  CHECK(start.verdict("PNB:e4 PNB:Nf3") == "dice.no-roll");
  CHECK(start.verdict("BRQ:--") == "legal");
  CHECK_HAS(position_error("multidice", "", At{"chess"}.leads_to("") + " BQ"), "cannot be used");
}

TEST_CASE("Multi-Move Dice Chess shows spent dice, and the odds on the king") {
  const auto game = At{"multidice"}.after("PNB:e4");
  const Dice shown = game->show_roll(game->held_roll());
  REQUIRE(shown.dice.size() == 3);
  CHECK((shown.dice[0].spent && !shown.dice[1].spent && !shown.dice[2].spent));
  // Only three knights' dice reach the king from c3.
  const Fraction risk = At{"multidice", "4k3/8/8/8/8/2N5/8/K7 b - - 0 1"}.after()->odds().back();
  CHECK(cat(risk.label, ' ', risk.favourable, '/', risk.total) == "losing the king 1/216");
}

TEST_CASE("a duel may cost the attacker, and even the game") {
  const At start{"duel"};
  CHECK_HAS(start.leads_to("e4 d5 exd5:63"), "/3P4/8/");
  CHECK_HAS(start.leads_to("e4 d5 exd5:36"), "/3p4/8/8/PPPP1PPP/");
  for (const char* turns : {"e4 d5 exd5:33", "e4 d5 exd5:70", "e4 d5 exd5:6", "e4:63"})
    CHECK(start.verdict(turns) == "duel.dice");
  CHECK(At{"duel", "7k/8/8/8/8/8/1p6/1K6 w - - 0 1"}.end("Kxb2:12") == "0-1 king-captured");
  const auto game = start.after("e4 d5");
  const Turn attack = *game->read("e:d5");
  CHECK(game->outcomes(attack).size() == 30);
  CHECK(game->text(*game->read_outcome(attack, "41")) == "exd5:41");
  CHECK(game->read_outcome(attack, "44").error().rule == "duel.dice");
}

TEST_CASE("a tumbling piece is rolled where it lands") {
  CHECK_HAS(At{"tumble"}.leads_to("e4=M"), "/4M3/8/PPPP1PPP/RNBQKBNR b KQkq - 1 1");
  CHECK(At{"tumble"}.verdict("e4=K") == "tumble.face");
  CHECK(At{"tumble reroll=capture"}.verdict("e4=Q") == "tumble.face");
  CHECK(At{"tumble dice=2"}.verdict("BQ:e4=Q") == "dice.not-rolled");
  const At beside{"tumble", "4k3/8/8/8/3p4/8/4P3/4K3 w - - 0 1"};
  CHECK(beside.verdict("e4=P dxe3=N") == "legal");
  CHECK(beside.verdict("e4=R dxe3=N") == "chess.pawn-capture");
  CHECK(At{"tumble", "4k3/8/8/8/8/8/8/2R1K3 w Q - 0 1"}.leads_to("O-O-O") ==
        "4k3/8/8/8/8/8/8/2KR4 b - - 1 1");
  CHECK(At{"tumble king=die", "4k3/8/8/8/8/8/8/3KK3 w - - 0 1"}.end("Kee2=Q Ke7=B") == "1-0 no-kings");
}

TEST_CASE("units of three form from a pair and a single piece, and part one at a time") {
  CHECK(At{"star"}.verdict("R@a2 a6 RP@b2") == "star.full");
  const At three{"wild unit=3", "4k3/8/8/8/8/P7/(QP)7/Q3K3 w - - 0 1"};
  CHECK_HAS(three.leads_to("QP@a3"), "/(QPP)7/8/");
  CHECK_HAS(three.leads_to("Q1@a2"), "/P7/(QQP)7/");
  CHECK_HAS(three.leads_to("QP@a3 Kd7 a4"), "/P7/(QP)7/8/");
  CHECK(At{"star unit=3", "4k3/8/8/8/8/P7/(QP)7/4K3 w - - 0 1"}.verdict("QP@a3") == "star.same-rank");
  CHECK_HAS(position_error("star", "", "4k3/8/8/8/8/8/(QRP)7/4K3 w"), "unit=3");
  CHECK_HAS(At{"star", "4k3/8/8/8/8/8/P7/(NP)3K3 w - - 0 1"}.message("NPa5"), "; try ");
}

TEST_CASE("Banqi's customs") {
  const At chain{"banqi chain=on", "7K/8/8/Aprn4 r - 0 40"};
  CHECK(chain.leads_to("a1b1") == "7K/8/8/1Arn4 r - 0 40 b1");
  CHECK(chain.leads_to("a1b1 --") == "7K/8/8/1Arn4 b - 0 41");
  CHECK(chain.verdict("--") == "banqi.chain");
  CHECK_HAS(position_error("banqi", "chain=on", "7K/8/8/1Arn4 r - 0 40 h4"), "has no capture");
  const std::string lone = "7p/8/8/Px6 r a 0 40";
  CHECK(At{"banqi blind=on", lone}.leads_to("a1b1=a") == "7p/8/8/Pa6 b - 0 41");
  CHECK(At{"banqi blind=risky", lone}.end("a1b1=a") == "0-1 no-pieces");
  CHECK(At{"banqi blind=cannon", lone}.verdict("a1b1") == "banqi.face-down");
  CHECK(At{"banqi horse=diagonal", "8/8/1k6/N7 r"}.turns() == "a1b2");
}

TEST_CASE("a blind attack finds the piece that a flip of its square would") {
  const auto game = At{"banqi blind=on"}.after("a1=K h4=k");
  for (uint64_t seed = 0; seed < 5; ++seed)
    CHECK(seeded_outcome(seed, *game, *game->read("a1b1")) == seeded_outcome(seed, *game, *game->read("b1")));
}

TEST_CASE("a seed lays the pool of a game that starts in the middle of a chain") {
  const auto game = At{"banqi chain=on", "7x/8/8/1Ar5 r n 0 40 b1"}.after("--");
  Turn flip = *game->read("h4");
  flip.outcome = seeded_outcome(1, *game, flip);
  CHECK(game->text(flip) == "h4=n");
}

TEST_CASE("a plane may decline its jump, but not the shortcut") {
  const At optional{"aeroplane jump=optional", "R:h,h,2,14/B:h,h,h,h R 0"};
  CHECK(optional.turns("4:") == "4:14 4:2 4:2s 4:h");
  CHECK_HAS(optional.leads_to("4:2s"), "R:h,h,6,14/");
  CHECK(optional.verdict("4:14s") == "aeroplane.jump");
}
