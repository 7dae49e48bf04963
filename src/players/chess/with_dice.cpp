// How good a position is in the games where dice have a say. Each weighs what the next throw may bring.
#include <algorithm>
#include <cmath>

#include "chesses/players/chess/evaluator.h"

namespace chesses::chess {
namespace {

int for_seat(const Position& p, Seat seat, int for_mover) {
  return seat == Chequered::mover(p) ? for_mover : -for_mover;
}
int chess_for_mover(const Position& p) {
  return p.side == Side::White ? evaluate_for_white(p) : -evaluate_for_white(p);
}

// Dice Chess: what a side may expect to capture with its next roll.
int expected_capture(const Position& p, Cup cup, Side us) {
  std::array<int, 8> best{};  // by face
  for (const Role role : all_roles)
    for (const Square from : squares(p.pieces(us, role)))
      for (const Square to : squares(attacks(role, us, from, p.occupied()) & p.sides[~us])) {
        const bool defended = to != p.king(~us) && p.attackers(to, ~us, p.occupied());
        int& of_face = best[cup.faces == Cup::Faces::Files ? file_of(from) : number(role)];
        of_face = std::max(of_face, worth[p.role_at(to)] - (defended ? worth[role] / 2 : 0));
      }
  std::ranges::sort(best, std::greater{});
  // The rolls that allow each face's capture, and no better one.
  const int sides = cup.sides();
  int sum = 0;
  for (int i = 0; i < 4; ++i) {
    const int pairs = 2 * (sides - 1 - i) + (i == 0 ? sides : 0);
    sum += best[i] * (cup.dice == 1 ? sides : pairs);
  }
  return sum / (sides * sides);
}

// Multi-Move Dice Chess: a king is taken without warning, so the risk to it is weighed against the pieces.
constexpr ArrayBy<Role, int, 9> go_worth{{100, 420, 330, 400, 700, 0, 0, 0, 0}};
constexpr int king_worth = 5000;
constexpr double booty_kept = 0.6;  // the rest is won back

// What one kind of piece can do with one, two or three dice.
struct Raid {
  std::array<int, 4> booty{};
  int moves_to_king = 4;
  unsigned helpers = 0;  // the kinds of which one move would open a line to the king
};

Bitboard spread(const Position& p, Side us, Role role, Bitboard from) {
  if (role == Role::Pawn) {
    const Bitboard steps = ahead(from, us) & ~p.occupied();
    return steps | (ahead(steps & home_rank(us, 2), us) & ~p.occupied()) |
           (pawn_attacks(from, us) & p.sides[~us]);
  }
  Bitboard reached = 0;
  for (const Square s : squares(from)) reached |= attacks(role, us, s, p.occupied());
  return reached & ~p.sides[us];
}

int best_victim(const Position& p, Bitboard targets) {
  for (const Role role : {Role::Queen, Role::Knight, Role::Rook, Role::Bishop, Role::Pawn})
    if (targets & p.roles[role]) return go_worth[role];
  return 0;
}

// A slider behind one piece takes the king if that piece, being a friend, steps aside.
unsigned unblockers(const Position& p, Side us, Role role) {
  const Square king = p.king(~us);
  unsigned kinds = 0;
  if (role < Role::Bishop || role > Role::Queen) return kinds;
  for (const Square s : squares(p.pieces(us, role) & attacks(role, us, king, 0)))
    if (const Bitboard shield = between(s, king) & p.occupied(); shield & p.sides[us] && !several(shield))
      kinds |= 1U << number(p.role_at(first(shield)));
  return kinds;
}

Raid raid_of(const Position& p, Side us, Role role) {
  Raid raid{.helpers = unblockers(p, us, role)};
  Bitboard front = p.pieces(us, role), seen = front;
  for (int moves = 1; moves <= 3; ++moves) {
    front = spread(p, us, role, front) & ~seen;
    seen |= front;
    if (front & p.pieces(~us, Role::King)) raid.moves_to_king = moves;
    const int victim = best_victim(p, front & p.sides[~us]);
    raid.booty[moves] = std::max(raid.booty[moves - 1], victim) + std::min(raid.booty[moves - 1], victim) / 3;
  }
  return raid;
}

// What a side's next go is likely to bring. It errs only by missing some ways to the king.
struct Prospect {
  double king, booty;
};

Prospect expected_raid(const Position& p, Side us, const Chances& rolls) {
  ArrayBy<Role, Raid, 6> raids;
  for (const Role role : all_roles) raids[role] = raid_of(p, us, role);
  double wins = 0, sum = 0, total = 0;
  for (const auto [roll, weight] : rolls) {
    unsigned shown = 0;
    for (const Role role : all_roles) shown |= unsigned(dice_showing(roll, number(role)) > 0) << number(role);
    int booty = 0;
    bool takes_king = false;
    for (const Role role : all_roles) {
      const int dice = dice_showing(roll, number(role));
      booty += raids[role].booty[dice];
      takes_king |= dice >= raids[role].moves_to_king || (dice > 0 && shown & raids[role].helpers);
    }
    wins += weight * takes_king;
    sum += weight * booty;
    total += weight;
  }
  return {wins / total, sum / total};
}

int material(const Position& p, Side us, const ArrayBy<Role, int, 9>& values) {
  int sum = 0;
  for (const Role role : stacking_order) sum += values[role] * count(p.pieces(us, role));
  return sum;
}

// Duel Chess: a capture is an even bet of one piece against the other, so the cheap pieces gain.
constexpr ArrayBy<Role, int, 9> duel_worth{{150, 320, 330, 440, 700, 4000, 0, 0, 0}};

// Tumble Chess: a die is worth much the same whatever it shows, since it changes as soon as it is used.
constexpr ArrayBy<Role, int, 9> die_worth{{330, 390, 395, 430, 520, 0, 380, 0, 0}};

// The most that the mover of a Tumble position wins by one capture, and any recapture.
int best_exchange(const Position& p, Side us) {
  int best = 0;
  for (const Role role : stacking_order)
    for (const Square from : squares(p.pieces(us, role)))
      for (const Square to :
           squares(attacks(role, us, from, p.occupied()) & p.sides[~us] & ~p.roles[Role::King])) {
        const bool defended = p.attackers(to, ~us, p.occupied() ^ bit(from));
        if (defended && role == Role::King) continue;
        best = std::max(best, die_worth[p.role_at(to)] - (defended ? die_worth[role] : 0));
      }
  return best;
}

// Freedom, and a grip on the squares round the enemy king, which is what mates in the end.
int activity(const Position& p, Side us) {
  const Square king = p.king(~us);
  Bitboard controlled = 0;
  int total = 0;
  for (const Role role : stacking_order)
    for (const Square s : squares(p.pieces(us, role))) {
      const Bitboard reach = attacks(role, us, s, p.occupied());
      controlled |= reach;
      const int distance =
          std::max(std::abs(file_of(s) - file_of(king)), std::abs(rank_of(s) - rank_of(king)));
      total += 2 * count(reach & ~p.sides[us]) + (role == Role::King ? 0 : 3 * (7 - distance));
    }
  return total + 14 * count(controlled & tables.from[king].king);
}

}  // namespace

int DiceEvaluator::evaluate(const Position& p, Seat seat) const {
  const int threats =
      fastest([&] { return expected_capture(p, cup_, p.side) - expected_capture(p, cup_, ~p.side) / 3; });
  return for_seat(p, seat, chess_for_mover(p) + threats);
}

int MultiDiceEvaluator::for_mover(const MultiDice::Position& p, std::optional<Fraction> exact_odds) const {
  return fastest([&] {
    const bool mid_go = p.left != Chance::None;
    Prospect ours = expected_raid(p, p.side, mid_go ? certain(p.left) : rolls_);
    if (exact_odds) ours.king = double(exact_odds->favourable) / exact_odds->total;
    const Prospect theirs = expected_raid(p, ~p.side, rolls_);
    const int balance = material(p, p.side, go_worth) - material(p, ~p.side, go_worth);
    // The other side strikes only if it is still there, and after the mover has had a go to prepare.
    const double counter = (theirs.king * king_worth + theirs.booty * booty_kept) * (mid_go ? 0.75 : 0.2);
    return int(std::lerp(balance + ours.booty * booty_kept - counter, double(king_worth), ours.king));
  });
}

int MultiDiceEvaluator::evaluate(const MultiDice::Position& p, Seat seat) const {
  return for_seat(p, seat, for_mover(p, {}));
}

int MultiDiceEvaluator::evaluate_closely(const MultiDice::Position& p, Seat seat) const {
  return for_seat(p, seat, for_mover(p, rules_.odds_of_capture(p)));
}

int DuelEvaluator::evaluate(const Position& p, Seat seat) {
  const int balance = material(p, p.side, duel_worth) - material(p, ~p.side, duel_worth);
  return for_seat(p, seat, (3 * balance + 2 * chess_for_mover(p)) / 5);
}

// Only a duel against a dearer piece is worth following.
int DuelEvaluator::gain(const Position& p, Move m) {
  if (!(p.sides[~p.side] & bit(m.to))) return 0;
  return std::max(0, duel_worth[p.role_at(m.to)] - duel_worth[m.role] - 20) / 2;
}

Chances DuelEvaluator::distinct_outcomes(const Position& p, Move m) {
  Chances both;
  if (victim(p, Mode::Plain, m) == Square::None) return both;
  both.push({duel_of(2, 1), 1});
  both.push({duel_of(1, 2), 1});
  return both;
}

int TumbleEvaluator::evaluate(const Position& p, Seat seat) const {
  const int for_mover = fastest([&] {
    const auto strength = [&](Side side) {
      const int kings = count(p.pieces(side, Role::King));
      const int royalty = kings_are_dice_ ? 400 * kings + (kings > 1 ? 250 : 0) : 0;
      return material(p, side, die_worth) + royalty + activity(p, side);
    };
    const bool in_check = !kings_are_dice_ && p.checkers(p.side);
    const bool can_win_at_once = !several(p.pieces(~p.side, Role::King)) && p.checkers(~p.side);
    const int threats =
        best_exchange(p, p.side) / (in_check ? 3 : 1) - best_exchange(p, ~p.side) / (in_check ? 2 : 6);
    return strength(p.side) - strength(~p.side) + threats + (can_win_at_once ? 2500 : 0);
  });
  return for_seat(p, seat, for_mover * (200 - std::min(p.quiet, 100)) / 200);
}

}  // namespace chesses::chess
