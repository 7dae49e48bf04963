#include "chesses/rules/chess/dice.h"

#include <algorithm>

namespace chesses::chess {
namespace {

constexpr unsigned any_role = 63;
constexpr unsigned flag(Role role) { return 1U << number(role); }

// A roll holds the pips of each die in three bits, the smaller first. A single die has no second.
Chance roll_of(int low, int high) { return Chance(low | high << 3); }
std::vector<int> pips(Chance roll) {
  if (number(roll) < 8) return {number(roll)};
  return {number(roll) & 7, number(roll) >> 3};
}
unsigned roles_of(Chance roll) {
  const int low = number(roll) & 7, high = number(roll) >> 3;
  return low == high ? any_role : (1U << low | 1U << high) >> 1;
}

bool permits(unsigned roles, Move m) { return roles & (flag(m.role) | (castles(m) ? flag(Role::Rook) : 0)); }

std::string role_names(unsigned roles) {
  std::vector<std::string> names;
  for (const Role role : all_roles)
    if (roles & flag(role)) names.emplace_back(name(role));
  return roles == any_role ? "any piece" : listed(names, "or");
}

}  // namespace

DiceChess::DiceChess(const House& house)
    : Chess({Mode::Plain, house["check"] != "off", true}),
      one_die_(house["dice"] == "1"),
      ahead_(house["roll-ahead"] == "on"),
      no_move_(house["no-move"] == "pass"  ? NoMove::Pass
               : house["no-move"] == "any" ? NoMove::Any
                                           : NoMove::Reroll),
      check_(house["check"] == "on"     ? Check::On
             : house["check"] == "free" ? Check::Free
             : house["check"] == "off"  ? Check::Off
                                        : Check::Optional) {}

Chances DiceChess::dice() const {
  Chances all;
  for (int low = 1; low <= 6; ++low) {
    if (one_die_) all.push({roll_of(low, 0), 1});
    for (int high = low; high <= 6 && !one_die_; ++high) all.push({roll_of(low, high), low == high ? 1 : 2});
  }
  return all;
}

Chances DiceChess::rolls(const Position& p) const {
  Chances all = dice();
  if (no_move_ != NoMove::Reroll || !can_move(p)) return all;
  all.truncate(std::remove_if(all.begin(), all.end(), [&](Weighted way) {
    Moves moves;
    collect(p, way.outcome, moves);
    return moves.empty();
  }));
  return all;
}

DiceChess::Terms DiceChess::collect(const Position& p, Chance roll, Moves& moves) const {
  const bool checked = (check_ == Check::Free || check_ == Check::Optional) && in_check(p);
  const auto finds_moves = [&](Terms terms) {
    Bitboard from = terms.roles & flag(Role::Rook) ? p.roles[Role::King] : 0;
    for (const Role role : all_roles) from |= terms.roles & flag(role) ? p.roles[role] : 0;
    legal_moves(p, terms.law, {from}, moves);
    moves.truncate(
        std::remove_if(moves.begin(), moves.end(), [&](Move m) { return !permits(terms.roles, m); }));
    return !moves.empty();
  };
  // Checkmate is judged before the roll, so no house rule lets a player ignore it.
  const auto mated = [&] {
    Moves answers;
    legal_moves(p, law(), {}, answers);
    return answers.empty();
  };
  const Terms rolled{law(), checked && check_ == Check::Free ? any_role : roles_of(roll)};
  for (const unsigned roles : {rolled.roles, any_role}) {
    const Terms heeding{law(), roles}, heedless{{Mode::Plain, false, true}, roles};
    if (finds_moves(heeding)) return heeding;
    if (checked && check_ == Check::Optional && !mated() && finds_moves(heedless)) return heedless;
    if (no_move_ != NoMove::Any) break;
  }
  return rolled;
}

bool DiceChess::can_move(const Position& p) const {
  Moves moves;
  collect(p, roll_of(1, 1), moves);
  return !moves.empty();
}

void DiceChess::generate(const Position& p, Chance roll, Moves& moves) const {
  collect(p, roll, moves);
  if (moves.empty() && no_move_ == NoMove::Pass && can_move(p)) moves.push(lost_turn);
}

Ending DiceChess::ending(std::span<const Position> history) const {
  const Position& p = history.back();
  if (!p.pieces(p.side, Role::King)) return {"king-captured", rival(mover(p))};
  if (!can_move(p)) return in_check(p) ? Ending{"checkmate", rival(mover(p))} : Ending{"stalemate"};
  if (p.occupied() == p.roles[Role::King]) return {"dead-material"};
  return {p.quiet >= 150 ? "move-limit" : ""};
}

std::vector<Fraction> DiceChess::odds(const Position& p) const {
  if (!can_move(p)) return {};
  Fraction move{"a move", 0, 0}, escape{"escaping check", 0, 0}, capture{"capturing the king", 0, 0};
  const auto takes_king = [&](Move m) { return m.to == p.king(~p.side); };
  const auto escapes = [&](Move m) { return takes_king(m) || !play(p, {m}).checkers(p.side); };
  for (const Weighted roll : rolls(p)) {
    Moves moves;
    collect(p, roll.outcome, moves);
    move.total = escape.total = capture.total += roll.weight;
    move.favourable += moves.empty() ? 0 : roll.weight;
    escape.favourable += std::ranges::any_of(moves, escapes) ? roll.weight : 0;
    capture.favourable += std::ranges::any_of(moves, takes_king) ? roll.weight : 0;
  }
  std::vector<Fraction> all{move};
  if (in_check(p)) all.push_back(escape);
  if (p.checkers(~p.side)) all.push_back(capture);
  return all;
}

std::string DiceChess::write_position(const Position& p) const {
  bool en_passant = false;
  if (p.en_passant != Square::None)
    for (const Weighted roll : dice()) {
      Moves moves;
      collect(p, roll.outcome, moves);
      en_passant |= std::ranges::any_of(moves, [&](Move m) { return takes_en_passant(p, Mode::Plain, m); });
    }
  return write_fen(p, en_passant);
}

Expected<Chance> DiceChess::read_roll(std::string_view text) const {
  const auto face = [](char c) {
    return among(c, "123456") ? c - '0' : role_of(c) != Role::None ? number(role_of(c)) + 1 : 0;
  };
  if (text.size() != (one_die_ ? 1 : 2) || !std::ranges::all_of(text, face))
    return Refusal{"dice.no-roll", cat(quote(text), " is not a roll of ",
                                       one_die_ ? "one die, such as N or 2" : "two dice, such as PN or 12")};
  if (one_die_) return roll_of(face(text[0]), 0);
  return roll_of(std::min(face(text[0]), face(text[1])), std::max(face(text[0]), face(text[1])));
}

std::string DiceChess::write_roll(Chance roll) {
  std::string out;
  for (const int die : pips(roll)) out += letter(Role(die - 1));
  return out;
}

Dice DiceChess::show_roll(const Position& p, Chance roll) const {
  Moves moves;
  return {pips(roll), role_names(collect(p, roll, moves).roles)};
}

Expected<DiceChess::Turn> DiceChess::read_turn(const Position& p, std::string_view text) const {
  const size_t colon = text.find(':');
  const std::string_view word = text.substr(colon + 1);  // all of it when there is no colon
  const bool passes = word == "--" || word == "-" || word == "pass";
  const Expected<Chance> roll =
      colon != text.npos ? read_roll(text.substr(0, colon))
                         : Refusal{"dice.no-roll", cat("the turn names no roll: put it first, as in ",
                                                       one_die_ ? "P:" : "PN:", printable(word))};
  Moves moves;
  const Terms terms = roll ? collect(p, *roll, moves) : Terms{law(), any_role};
  // A position that lacks a king can still tell whether the word is a move at all.
  const bool over = !several(p.roles[Role::King]);
  const Expected<Move> move = passes ? lost_turn : read_move(over ? start() : p, terms.law, word);
  if (!move && (roll || move.error().rule == unreadable)) return move.error();
  if (!roll) return roll.error();
  if (moves.empty()) generate(p, *roll, moves);
  if (moves.contains(*move)) return Turn{*move, *roll};
  if (moves.empty() && (passes || over))
    return Refusal{"dice.must-move",
                   "this roll has no move, so the dice are rolled again: write the roll that was played"};
  std::string instead;
  if (!moves.empty()) write_turn(p, {moves[0], *roll}, Notation::People, instead);
  if (passes)
    return Refusal{"dice.must-move", cat("a player who can move must, and this roll allows ", instead)};
  return Refusal{"dice.not-rolled", cat("the ", name(move->role), " on ", name(move->from),
                                        " may not move: the roll allows only a ", role_names(terms.roles))};
}

void DiceChess::write_turn(const Position& p, Turn turn, Notation notation, std::string& out) const {
  out += write_roll(turn.roll) + ':';
  if (turn.move == lost_turn) {
    out += "--";
    return;
  }
  Moves moves;
  write_move(p, collect(p, turn.roll, moves).law, turn.move, notation, out);
  if (const Position next = play(p, turn); notation != Notation::Coord && in_check(next))
    out += can_move(next) ? '+' : '#';
}

std::string DiceChess::describe(const Position& p, Turn turn) const {
  if (turn.move != lost_turn) return Chess::describe(p, turn);
  return cat("no ", role_names(roles_of(turn.roll)), in_check(p) ? " can answer the check" : " can move",
             ", so ", name(colour_of(p.side)), " loses the turn");
}

Board DiceChess::board(const Position& p) const {
  Board board = Chess::board(p);
  if (check_ == Check::Off) board.check.reset();
  return board;
}

}  // namespace chesses::chess
