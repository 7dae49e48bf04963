// What must hold in every position of seeded random games.
#include <set>

#include "chesses/rules/adapter.h"
#include "chesses/rules/variants.h"
#include "chesses/table/luck.h"
#include "support.h"

using namespace chesses;

namespace {

template <class Visit>
void walk(const std::string& name, int games, int stride, Visit visit) {
  for (int seed = 0; seed < games; ++seed)
    for (const auto game = At{name}.after(); play_randomly(*game, seed) && game->plies() < 240;)
      if (game->plies() % stride == seed % stride) {
        INFO(name, ": ", game->position());
        visit(*game);
      }
}

template <class G>
const typename G::Position& position_of(const Game& game) {
  return static_cast<const Adapter<G>&>(game).history().back();
}

// Every turn that could be tried must be either generated or refused for a specific reason.
template <class Move, class WhyNot>
void hold_together(const Game& game, Chance roll, const std::vector<Move>& tries, WhyNot why_not) {
  const std::vector<Turn> legal = game.choices(roll);
  size_t allowed = 0;
  for (const Move move : tries) {
    const MaybeRefusal refusal = why_not(move);
    const bool generated = std::ranges::count(legal, std::bit_cast<Choice>(move), &Turn::move) > 0;
    allowed += generated;
    if (generated == refusal.has_value() || (refusal && refusal->rule == unexplained))
      FAIL(cat(generated ? "generated, but " : "not generated; ", refusal ? refusal->message : "no reason"));
  }
  CHECK(allowed == legal.size());
}

template <class G>
void try_chess_moves(const Game& game) {
  using namespace chess;
  const Position& p = position_of<G>(game);
  const Law law = G(game.house()).law();
  std::vector<Move> tries;
  for (const Square from : squares(p.occupied())) {
    std::set<Role> movers{Role::Unit};
    for (const Role role : p.at(from)) movers.insert(role);
    for (const Square to : squares(everywhere))
      for (const Role role : movers) {
        tries.push_back({from, to, role});
        if (role == Role::King && home_rank(p.side) & bit(to)) tries.push_back(castling(from, to));
        if (p.roles[Role::Pawn] & bit(from) && (bit(from) | bit(to)) & home_rank(~p.side))
          for (const Role promotion : all_roles) tries.push_back({from, to, role, promotion});
      }
  }
  if (p.has_both_kings())
    hold_together(game, Chance::None, tries, [&](Move m) { return why_not(p, law, m); });
}

}  // namespace

TEST_CASE("positions and turns read back in every notation, under every house rule") {
  for (const std::string& name : every_game())
    walk(name, effort / 5 + 1, 11, [&](const Game& game) {
      const auto again = At{name, game.position()}.after();
      CHECK(again->position() == game.position());
      CHECK(again->perft(1) == game.perft(1));
      for (const Turn turn : game.choices(seeded_roll(1, game)))
        for (const Notation notation : {Notation::Coord, Notation::People, Notation::Chinese})
          if (const Expected<Turn> read = game.read(game.text(turn, notation)); !read || *read != turn)
            FAIL(game.text(turn, notation));
    });
}

TEST_CASE("every move is generated or refused for a reason, never both") {
  const int games = effort / 3 + 1;
  walk("chess", games, 13, try_chess_moves<chess::Standard>);
  for (const char* name : {"chess960 start=0", "chess960 start=707"})
    walk(name, games / 2 + 1, 13, try_chess_moves<chess::Chess960>);
  for (const char* name : {"star", "star unit=3"})
    walk(name, games / 2 + 1, 13, try_chess_moves<chess::Star>);
  for (const char* name : {"wild", "wild unit=3"})
    walk(name, games / 2 + 1, 13, try_chess_moves<chess::Wild>);
  for (const char* name : {"tumble", "tumble king=die"})
    walk(name, games / 2 + 1, 13, try_chess_moves<chess::Tumble>);
  walk("duel", games, 13, try_chess_moves<chess::Duel>);
  walk("xiangqi", games, 13, [](const Game& game) {
    const auto& p = position_of<xiangqi::Xiangqi>(game);
    std::vector<xiangqi::Move> tries;
    for (int i = 0; i < 90 * 90; ++i) tries.push_back(p.move(xiangqi::Point(i / 90), xiangqi::Point(i % 90)));
    hold_together(game, Chance::None, tries, [&](xiangqi::Move m) { return why_not(p, m.from, m.to); });
  });
}

TEST_CASE("every Banqi step and attack is generated or refused for a reason, under every custom") {
  using namespace banqi;
  for (const std::string& name : every_game())
    if (name.starts_with("banqi"))
      walk(name, 1, 100 / effort, [](const Game& game) {
        const Banqi rules(game.house());
        const Position& p = position_of<Banqi>(game);
        Moves moves;
        rules.generate(p, {}, moves);
        for (int i = 0; i < 32 * 32 && !game.ending(); ++i) {
          const Square from = Square(i / 32), to = Square(i % 32);
          const bool generated =
              std::ranges::any_of(moves, [&](Move m) { return from != to && m.from == from && m.to == to; });
          if (generated == rules.why_not(p, from, to).has_value()) FAIL(banqi::name(from), banqi::name(to));
        }
        CHECK((game.ending() || !moves.empty()));
      });
}

TEST_CASE("every flight is generated or refused for a reason, never both") {
  using namespace aeroplane;
  std::vector<Move> tries{{}};
  for (int i = 0; i < 58 * 8; ++i)
    for (const bool stays : {false, true})
      tries.push_back(
          {{Step(i / 8 - 1), uint8_t(i % 4 + 1)}, i % 8 < 4 ? Move::Fly : Move::FlyAndStack, stays});
  for (const std::string& name : every_game())
    if (name.starts_with("aeroplane"))
      walk(name, 1, 110 / effort, [&](const Game& game) {
        for (const Weighted roll : game.rolls())
          hold_together(game, roll.outcome, tries, [&](Move m) {
            return Aeroplane(game.house()).why_not(position_of<Aeroplane>(game), {m, roll.outcome});
          });
      });
}

TEST_CASE("every source and target is read as a legal turn, or refused by a specific rule") {
  for (const std::string& name : every_game())
    walk(name, 1, 400 / effort + 9, [](const Game& game) {
      const Board board = game.board();
      const Chance roll = seeded_roll(2, game);
      const std::vector<Turn> legal = game.choices(roll);
      for (const Piece& piece : board.pieces)
        for (int i = 0; i < (board.width > 10 ? 1 : board.width * board.height); ++i) {
          const std::string word = game.attempt(piece.at, {i % board.width, i / board.width});
          const Expected<Turn> turn = game.read_with(roll, word);
          if (turn ? std::ranges::count(legal, *turn) != 1
                   : turn.error().rule == unexplained || (turn.error().rule == unreadable && !word.empty()))
            FAIL(word);
        }
      CHECK((game.ending() || !legal.empty()));
    });
}

TEST_CASE("reading SAN at sight agrees with the generator") {
  int seen = 0;
  walk("chess", effort, 7, [&](const Game& game) {
    const auto& p = position_of<chess::Standard>(game);
    for (const chess::Square to : chess::squares(chess::everywhere))
      for (const char* head :
           {"", "N", "B", "R", "Q", "K", "Kx", "Na", "R1", "Rhx", "ax", "dx", "ex", "Qxx", "e"}) {
        const std::string word = head + name(to);
        chess::Move quick{};
        if (!chess::read_at_sight(p, word, quick)) continue;
        ++seen;
        if (const auto slow = chess::read_move(p, {}, word); !slow || *slow != quick) FAIL(word);
      }
    for (const Turn turn : game.choices(Chance::None))
      if (const auto m = std::bit_cast<chess::Move>(turn.move);
          play(p, chess::Mode::Plain, m) != play_any(p, chess::Mode::Plain, m))
        FAIL(game.text(turn));
  });
  CHECK(seen > 100);
}

TEST_CASE("the quick way to play a move among units agrees with the general one") {
  walk("wild unit=3", effort / 3 + 1, 3, [](const Game& game) {
    const auto& p = position_of<chess::Wild>(game);
    CHECK(std::ranges::all_of(game.choices(Chance::None), [&](Turn turn) {
      const auto m = std::bit_cast<chess::Move>(turn.move);
      return play(p, chess::Mode::Wild, m) == play_any(p, chess::Mode::Wild, m);
    }));
  });
}

TEST_CASE("every move that perft calls idle leaves as many replies as a pass") {
  constexpr auto plain = chess::Mode::Plain;
  int idle = 0;
  const auto examine = [&](const chess::Position& p) {
    chess::Moves all, busy;
    legal_moves(p, {}, {}, all);
    legal_moves(p, {}, {}, busy);
    idle += drop_idle_moves(p, busy);
    for (const chess::Move m : all)
      if (!busy.contains(m) && count_moves(play(p, plain, m), {}) != count_moves(pass(p), {}))
        FAIL(cat(write_fen(p, {}, p.en_passant), ' ', name(m.from), name(m.to)));
  };
  walk("chess", 10 * effort, 1, [&](const Game& game) {
    const auto& p = position_of<chess::Standard>(game);
    for (const Turn turn : game.choices(Chance::None))
      examine(play(p, plain, std::bit_cast<chess::Move>(turn.move)));
  });
  CHECK(idle > 1000);
}

TEST_CASE("a board full of queens and units overflows nothing") {
  const auto game =
      At{"wild",
         "(QQ)(QQ)(QQ)(QQ)(QR)3/(QN)(QN)(QP)(QP)(QP)3/Q5pp/1Q3ppk/Q1Q2ppp/1Q1Q4/Q1Q1Q3/(QK)Q1Q1Q2 w - - 0 1"}
          .after();
  CHECK(game->choices(Chance::None).size() == game->perft(1));
  CHECK(game->perft(1) > 256);
}
