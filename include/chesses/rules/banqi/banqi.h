// Banqi by the Taiwanese rules. A position holds the pool of unseen pieces, and never where they lie.
#pragma once

#include "chesses/rules/bits.h"
#include "chesses/rules/family.h"
#include "chesses/rules/variant.h"
#include "chesses/rules/xiangqi/pieces.h"

namespace chesses::banqi {

using xiangqi::all_roles, xiangqi::Role, xiangqi::Side;

enum class Square : uint8_t {};  // a1 is 0 and h4 is 31
constexpr int file_of(Square s) { return number(s) & 7; }
constexpr int rank_of(Square s) { return number(s) >> 3; }
constexpr Spot spot(Square s) { return {file_of(s), 3 - rank_of(s)}; }
constexpr Square square(Spot at) { return Square((3 - at.y) * 8 + at.x); }
inline std::string name(Square s) { return {char('a' + file_of(s)), char('1' + rank_of(s))}; }

using Bitboard = uint32_t;
constexpr Bitboard bit(Square s) { return Bitboard{1} << number(s); }
constexpr Members<Square, Bitboard> squares(Bitboard set) { return {set}; }
constexpr Bitboard beside(Bitboard set) {
  return set << 8 | set >> 8 | (set & 0x7f7f7f7f) << 1 | (set & 0xfefefefe) >> 1;
}

// By a step, that is. The cannon has its own way.
constexpr bool can_take(Role role, Role target) {
  if (role == Role::Cannon || (role == Role::General && target == Role::Soldier)) return false;
  return role <= target || (role == Role::Soldier && target == Role::General);
}

// What a flip shows.
constexpr Chance face(Side side, Role role) { return Chance(1 + 2 * number(role) + number(side)); }
constexpr Side side_shown(Chance shown) { return Side((number(shown) - 1) % 2); }
constexpr Role role_shown(Chance shown) { return Role((number(shown) - 1) / 2); }

struct alignas(4) Move {
  Square from, to;
  Role role, taken;  // a flip has no role, and stays on its square
  bool flips() const { return role == Role::None; }
  bool operator==(const Move&) const = default;
};

// Each of the 32 squares gives one flip or four steps, and two cannons add four jumps each.
using Moves = List<Move, 136>;

struct Position {
  ArrayBy<Role, Bitboard, 7> roles;
  ArrayBy<Side, Bitboard, 2> sides;
  Bitboard hidden;
  ArrayBy<Side, ArrayBy<Role, uint8_t, 7>, 2> pool;
  Side side;
  bool coloured;  // false before the first flip, while `side` means nothing
  int quiet, turns;

  bool operator==(const Position&) const = default;
  Bitboard occupied() const { return sides[Side::Red] | sides[Side::Black] | hidden; }
  Bitboard pieces(Side owner, Role role) const { return sides[owner] & roles[role]; }
  Side owner(Square s) const { return sides[Side::Red] & bit(s) ? Side::Red : Side::Black; }
  bool wiped_out(Side owner) const { return !sides[owner] && pool[owner] == ArrayBy<Role, uint8_t, 7>{}; }
  Role at(Square s) const {
    for (const Role role : all_roles)
      if (roles[role] & bit(s)) return role;
    return Role::None;
  }
  // The enemies that a face-up piece could capture.
  Bitboard prey(Square s, Role role) const;
};

// "the red horse on b1"
std::string the_piece(const Position& p, Square s);
// The first rule that a step or capture breaks. It never asks the generator, so tests can hold the two
// together.
MaybeRefusal why_not(const Position& p, Square from, Square to);

class Banqi {
 public:
  using Position = banqi::Position;
  using Move = banqi::Move;
  using Moves = banqi::Moves;
  using Turn = TurnOf<Move>;

  static const Variant about;
  explicit Banqi(const House& house)
      : move_limit_(to_number(house["move-limit"], 0, INT32_MAX).value_or(0)) {}

  static Position start();
  static Seat mover(const Position& p) { return Seat(p.turns % 2); }
  static void generate(const Position& p, Chance, Moves& moves);
  static Chances outcomes(const Position& p, Move m);
  static Position play(const Position& p, Turn turn);
  static Position pass(const Position& p);
  Ending ending(std::span<const Position> history) const;
  static std::vector<Fraction> odds(const Position& p);

  static Expected<Position> read_position(std::string_view text);
  static std::string write_position(const Position& p);
  static Expected<Turn> read_turn(const Position& p, std::string_view text);
  static void write_turn(const Position& p, Turn turn, Notation notation, std::string& out);
  static int move_number(const Position& p) { return p.turns / 2 + 1; }
  static std::string describe(const Position& p, Turn turn);

  static Colour colour(const Position& p, Seat seat) {
    return p.coloured ? colour_of(seat == mover(p) ? p.side : ~p.side) : Colour::None;
  }
  static Board board(const Position& p);
  static Gesture gesture(const Position& p, Turn turn);
  static std::string attempt(const Position&, Spot from, Spot to) {
    return name(square(from)) + (from == to ? "" : name(square(to)));
  }

  static Key key(const Position& p);
  static int evaluate(const Position& p, Seat seat);
  static int gain(const Position& p, Move m);

 private:
  int move_limit_;
};

}  // namespace chesses::banqi
