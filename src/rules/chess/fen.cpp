#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/rules/chess/position.h"
#include "chesses/rules/common.h"

namespace chesses::chess {
namespace {

constexpr Grid grid{8, 8, 1};
constexpr std::pair<char, Square> castling_rooks[] = {
    {'K', square(7, 0)}, {'Q', square(0, 0)}, {'k', square(7, 7)}, {'q', square(0, 7)}};

Side side_of(char letter) { return is_upper(letter) ? Side::White : Side::Black; }

MaybeRefusal place(Position& p, Mode mode, Square s, std::string_view& text) {
  const bool unit = text[0] == '(';
  if (mode == Mode::Plain && among(text[0], "(~"))
    return wrong_position("units and '~' belong to the variants star and wild");
  if (unit && (text.size() < 4 || text[3] != ')'))
    return wrong_position(cat("the unit on ", name(s), " is not two letters in brackets"));
  const std::string_view letters = text.substr(unit, unit ? 2 : 1);
  const Side side = side_of(letters[0]);
  for (const char c : letters) {
    if (role_of(c) == Role::None)
      return wrong_position(cat(quote({&c, 1}), " on ", name(s), " is not a piece"));
    if (side_of(c) != side)
      return wrong_position(cat("the unit on ", name(s), " has pieces of both colours"));
    p.roles[role_of(c)] |= bit(s);
  }
  p.sides[side] |= bit(s);
  text.remove_prefix(unit ? 4 : 1);
  const Role role = role_of(letters[0]);
  if (unit) {
    p.units |= bit(s);
    if (attaching_rank(role) == attaching_rank(role_of(letters[1])) &&
        (mode == Mode::Star || role == Role::King))
      return wrong_position(cat("the unit on ", name(s), " has two pieces of equal rank"));
  } else if (role == Role::Pawn && home_rank(side, 1) & bit(s)) {
    if (mode != Mode::Plain && text.starts_with('~'))
      text.remove_prefix(1);
    else
      p.unmoved |= bit(s);
  }
  return {};
}

MaybeRefusal check_pieces(const Position& p, Law law) {
  // The last position of Dice Chess lacks the loser's king, and a pawn may stand where it stood.
  const bool king_taken = law.king_capture && !p.pieces(p.side, Role::King);
  for (const Side side : {Side::White, Side::Black}) {
    const int kings = count(p.pieces(side, Role::King));
    if (kings != 1 && !(king_taken && side == p.side))
      return wrong_position(cat(name(colour_of(side)), " has ", kings, " kings, not one"));
    Bitboard astray =
        p.pieces(side, Role::Pawn) & home_rank(~side) & (law.mode == Mode::Star ? ~p.units : everywhere);
    if (king_taken && side != p.side) astray &= astray - 1;
    if (law.mode == Mode::Plain) astray |= p.pieces(side, Role::Pawn) & home_rank(side);
    if (astray) return wrong_position(cat("the pawn on ", name(first(astray)), " stands on a back rank"));
  }
  if (!law.king_capture && p.checkers(~p.side))
    return wrong_position(
        cat(name(colour_of(~p.side)), " is in check, but it is ", name(colour_of(p.side)), "'s move"));
  return {};
}

MaybeRefusal read_castling(Position& p, std::string_view field) {
  if (field == "-") return {};
  for (const char c : field) {
    const auto* right = std::ranges::find(castling_rooks, c, &std::pair<char, Square>::first);
    if (right == std::end(castling_rooks))
      return wrong_position(cat("the castling rights ", quote(field), " are not '-' or letters of KQkq"));
    const Bitboard singles = p.sides[side_of(c)] & ~p.units;
    if (singles & p.roles[Role::King] & whole_file(4) & home_rank(side_of(c)))
      p.unmoved |= singles & p.roles[Role::Rook] & bit(right->second);
  }
  return {};
}

MaybeRefusal read_en_passant(Position& p, std::string_view field) {
  if (field == "-") return {};
  if (field.size() != 2 || !among(field[0], "abcdefgh") || !among(field[1], "12345678"))
    return wrong_position(cat("the en passant field ", quote(field), " is not '-' or a square"));
  const Square s = square(field[0] - 'a', field[1] - '1');
  if (bit(s) & home_rank(~p.side, 2) & ~p.occupied() &
      ahead(p.pieces(~p.side, Role::Pawn) & ~p.units, p.side))
    p.en_passant = s;
  return {};
}

}  // namespace

Expected<Position> read_fen(std::string_view text, Law law) {
  const auto fields = split(text);
  Position p{};
  p.en_passant = Square::None;
  const auto put = [&](Spot at, std::string_view& rest) { return place(p, law.mode, square(at), rest); };
  if (MaybeRefusal wrong = read_ranks(fields.empty() ? "" : fields[0], grid, put)) return *wrong;
  if (fields.size() < 2 || (fields[1] != "w" && fields[1] != "b"))
    return wrong_position("the side to move, w or b, must follow the board");
  if (fields.size() > 6) return wrong_position(cat(quote(fields[6]), " follows the last field"));
  p.side = fields[1] == "w" ? Side::White : Side::Black;
  for (const MaybeRefusal& wrong :
       {check_pieces(p, law), read_castling(p, fields.size() > 2 ? fields[2] : "-"),
        read_en_passant(p, fields.size() > 3 ? fields[3] : "-"),
        read_counter(fields, 4, "the halfmove clock", p.quiet),
        read_counter(fields, 5, "the move number", p.number)})
    if (wrong) return *wrong;
  p.number = std::max(p.number, 1);
  return p;
}

std::string write_fen(const Position& p, bool with_en_passant) {
  const std::string board = write_ranks(grid, [&](Spot at) -> std::string {
    const Square s = square(at);
    if (!(p.occupied() & bit(s))) return "";
    const Stack there = p.at(s);
    const auto spell = [&](Role role) {
      return p.owner(s) == Side::White ? letter(role) : lower(letter(role));
    };
    if (there.low != Role::None) return {'(', spell(there.high), spell(there.low), ')'};
    if (there.high == Role::Pawn && bit(s) & home_rank(p.owner(s), 1) & ~p.unmoved)
      return {spell(there.high), '~'};
    return {spell(there.high)};
  });
  std::string rights;
  for (const auto& [right, rook] : castling_rooks)
    if (p.unmoved & bit(rook)) rights += right;
  return cat(board, p.side == Side::White ? " w " : " b ", rights.empty() ? "-" : rights, ' ',
             with_en_passant ? name(p.en_passant) : "-", ' ', p.quiet, ' ', p.number);
}

}  // namespace chesses::chess
