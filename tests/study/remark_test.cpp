#include "chesses/book/pieces.h"
#include "chesses/study/analysis.h"
#include "chesses/table/luck.h"
#include "support.h"

using namespace chesses;

namespace {

Judgement judged_quickly(const Game& game, Turn turn, uint64_t nodes) {
  return *Analyst(std::move(*make_player(cat(top_level), game.variant())), {.nodes = nodes})
              .judge(game, turn, Pace::Prompt);
}

std::string remark(const At& at, std::string_view before, std::string_view word) {
  const auto game = at.after(before);
  const Judgement judgement = judged_quickly(*game, *game->read(word), 20'000);
  return judgement.grade() == Grade::Sound ? "sound" : remark_text(*game, judgement.remark);
}

std::string remark_on_lines(std::string_view before, std::string_view played, std::string_view better) {
  const auto game = At{"chess"}.after(before);
  const auto line_of = [&](std::string_view words) {
    const std::vector<Turn> all = At{"chess"}.after(cat(before, ' ', words))->turns();
    return ScoredLine{{}, {all.begin() + game->plies(), all.end()}};
  };
  return remark_text(*game, remark_on(*game, line_of(played), line_of(better)));
}

int lead_of(const Game& game, Colour colour) {
  int lead = 0;
  for (const Piece& piece : game.board().pieces)
    for (const char member : piece.letter + piece.passengers)
      lead += (piece.colour == colour ? 1 : -1) * piece_guide(game, member)->worth;
  return lead;
}

// Adds up the pieces in "loses a rook and two pawns for a knight to a fork after ...".
int worth_claimed(const Game& game, std::string_view text) {
  int worth = 0, sign = 1, count = 1;
  bool is_new = false;
  for (const std::string_view word : split(text.substr(0, text.find(" after ")), " ,")) {
    if (word == "for") sign = -1;
    if (word == "new") is_new = true;
    if (is_listed(word, "two three four")) count = word == "two" ? 2 : word == "three" ? 3 : 4;
    for (const PieceGuide& guide : piece_guides(game)) {
      if (!word.starts_with(guide.name)) continue;
      worth += is_new ? guide.worth - 1 : sign * count * guide.worth;
      count = 1;
      is_new = false;
    }
  }
  return worth;
}

// Says whether the remark made a claim.
bool check_claim(const Game& game, Turn played, const Remark& said) {
  using Kind = Remark::Kind;
  const std::string text = remark_text(game, said);
  INFO(game.variant().name, ' ', game.position(), ' ', game.text(played), ": ", text);
  const auto end = game.clone();
  for (const Turn turn : said.line) {
    REQUIRE(std::ranges::count(end->choices(turn.roll), Turn{turn.move, turn.roll}) == 1);
    if (end->complete(turn)) end->play(turn);
  }
  const bool blames = said.kind >= Kind::AllowsWin && said.kind <= Kind::Draws;
  CHECK((said.line[0].move == played.move) == blames);
  const Seat winner = blames ? rival(game.mover()) : game.mover();
  if (said.kind == Kind::Loses || said.kind == Kind::MissesGain) {
    const Colour colour = game.colour(winner);
    CHECK(worth_claimed(game, text) > 0);
    CHECK(worth_claimed(game, text) == lead_of(*end, colour) - lead_of(game, colour));
  }
  if (contains(text, "mate in") && !contains(text, "starting with")) {
    CHECK(end->ending() == Ending{Reason::Checkmate, winner});
    CHECK_HAS(text, cat("mate in ", (said.line.size() + !blames) / 2));
  }
  if (said.kind == Kind::MissesCapture) CHECK(!game.gesture(said.line[0]).taken.empty());
  return said.kind != Kind::Weaker;
}

}  // namespace

TEST_CASE("a remark states the net gain or loss from the mover's side, and names the tactic") {
  CHECK(remark({"chess"}, "f3 e5", "g4") == "this allows mate in 1: Qh4#");
  CHECK(remark({"chess"}, "e4 d5", "Qg4") == "this loses the hanging queen on g4 after Bxg4");
  CHECK(remark({"chess"}, "e4 d5 Qg4", "a6") == "this misses Bxg4, which wins the hanging queen on g4");
  CHECK_HAS(
      remark({"chess", "r2qk2r/pppb1ppp/2n1p3/3p2B1/Pb1Pn3/5N2/1PP1PPPP/RN1QKB1R w KQkq - 6 8"}, "", "Nc3"),
      "this loses the bishop on g5");
  CHECK_HAS(remark({"chess", "4k3/p6p/4r3/3N4/8/8/P6P/5K2 b - - 0 1"}, "", "h6"),
            "loses the rook on e6 for a knight to a fork");
  CHECK(remark({"chess", "3r2k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1"}, "", "Rd2") ==
        "this allows a back-rank mate in 1: Re8#");
  CHECK_HAS(remark({"chess", "Kb6 Qd6 ka8"}, "", "Qc7"), "stalemate");
  CHECK_HAS(remark({"xiangqi", "Kd0 Ad2 Ae1 Nb6 Pa3 Ri0 ke9 ra9 pa6 pi6 ni7, black to move"}, "", "i6i5"),
            "chariot on a9 to a fork");
}

TEST_CASE("a remark counts on no move that nothing forces") {
  CHECK(remark_on_lines("e4 e5 d4 d6 dxe5 dxe5", "Nf3 Qxd1+ Kxd1 Nf6 a3 Nxe4", "Nc3") ==
        "it was stronger to play Nc3");
  CHECK(remark_on_lines("e4 e5 Nf3", "a6", "Nf6 a3 Nxe4") == "it was stronger to play Nf6");
  const auto won = At{"chess", "r1q1kb1r/3bn1pp/p3p3/2N1Pp2/1pNP4/1Pp1B3/P1P2PPP/R2Q1RK1 w - - 0 1"};
  const ScoredLine greedy{{}, won.after("Nd6 Kd8 Nxc8 Rxc8 Qd3 Nd5 Qxa6")->turns()};
  CHECK(winning_part(*won.after(), greedy).size() < greedy.turns.size());
  CHECK(remark_on_lines("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", "bxc6 Nxe5 h6", "dxc6 O-O") ==
        "it was stronger to play dxc6");
  // The line ends before the recapture.
  CHECK(remark_on_lines("e4 e5 Nf3 Nc6", "a3 d5 d4 exd4", "b4") == "it was stronger to play b4");
}

TEST_CASE("each quoted line can be played out, and comes to what the remark claims, in every game") {
  constexpr int opening_plies = 20;  // before these, little can be won or lost
  int claims = 0;
  for (const Variant* variant : variants()) {
    const auto game = At{cat(variant->name)}.after();
    for (int ply = 0; ply < opening_plies + 2 * effort && play_randomly(*game, 28); ++ply) {
      if (ply < opening_plies) continue;
      const auto before = game->at(ply);
      const Judgement judgement = judged_quickly(*before, game->turns().back(), 500);
      if (judgement.grade() != Grade::Sound)
        claims += check_claim(*before, game->turns().back(), judgement.remark);
    }
  }
  CHECK(claims >= 2 * effort);
}
