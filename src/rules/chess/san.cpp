// Coordinates and SAN, with the additions of Chess*. One grammar reads both.
#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/rules/chess/position.h"
#include "chesses/rules/common.h"

namespace chesses::chess {
namespace {

// What a word says about a move.
struct Words {
  Stack letters;
  int file = -1, rank = -1;
  Square to = Square::None;
  Role promotion = Role::None;
  bool castling = false;
};

bool is_file(char c) { return c >= 'a' && c <= 'h'; }
bool is_rank(char c) { return c >= '1' && c <= '8'; }

std::optional<Words> parse_castling(std::string_view text, Side side) {
  const auto is_o = [](char c) { return among(c, "Oo0"); };
  const auto rings = std::ranges::count_if(text, is_o);
  if (rings < 2 || rings > 3 || rings + std::ranges::count(text, '-') != std::ssize(text)) return {};
  const int rank = side == Side::White ? 0 : 7;
  return Words{{Role::King}, 4, rank, square(rings == 2 ? 6 : 2, rank), Role::None, true};
}

// Reads from the end, where the grammar is least in doubt.
std::optional<Words> parse(std::string_view text, Side side, Mode mode) {
  const auto take = [&](auto fits) {
    const char c = !text.empty() && fits(text.back()) ? text.back() : '\0';
    text.remove_suffix(c != 0);
    return c;
  };
  const auto is_mark = [](char c) { return c == '+' || c == '#' || c == '!' || c == '?'; };
  const auto is_role = [](char c) { return role_of(c) != Role::None; };
  Words words;
  while (take(is_mark)) {
  }
  if (text.empty()) return {};
  if (!is_rank(text.back())) {
    if (auto castling = parse_castling(text, side)) return castling;
    for (const std::string_view suffix : {"e.p.", "e.p", "ep"})
      if (text.ends_with(suffix)) text.remove_suffix(suffix.size());
    while (take(is_mark)) {
    }
    take([](char c) { return c == ')'; });
    if (const char piece = take(is_role)) words.promotion = role_of(piece);
    while (words.promotion != Role::None && take([](char c) { return among(c, "=(/"); })) {
    }
  }
  const char rank = take(is_rank), file = take([](char c) { return is_file(lower(c)); });
  if (!rank || !file) return {};
  words.to = square(lower(file) - 'a', rank - '1');
  take([&](char c) {
    return c == 'x' || c == '-' || c == ':' || c == 'X' || (c == '@' && mode != Mode::Plain);
  });
  if (const char c = take(is_rank)) words.rank = c - '1';
  const bool capitals = is_upper(file);  // only as in "E2-E4", since "B4" might be a bishop's move
  if (const char c = take([&](char f) { return is_file(capitals ? lower(f) : f); }))
    words.file = lower(c) - 'a';
  if (capitals && (words.file < 0 || words.rank < 0)) return {};
  if (const char c = take(is_role)) words.letters.high = role_of(c);
  if (const char c = mode == Mode::Plain ? '\0' : take(is_role))
    words.letters = {role_of(c), words.letters.high};
  return text.empty() ? std::optional(words) : std::nullopt;
}

Role moving_role(const Position& p, const Words& words) {
  if (words.letters.low != Role::None) return Role::Unit;
  if (words.letters.high != Role::None) return words.letters.high;
  if (words.file < 0 || words.rank < 0) return Role::Pawn;
  const Stack there = p.at(square(words.file, words.rank));
  return there.low != Role::None ? Role::Unit : there.high != Role::None ? there.high : Role::Pawn;
}

Bitboard units_of(const Position& p, Stack letters) {
  Bitboard found = 0;
  for (const Square s : squares(p.units & p.sides[p.side]))
    if (p.at(s) == letters || p.at(s) == Stack{letters.low, letters.high}) found |= bit(s);
  return found;
}

Bitboard sources(const Position& p, const Words& words, Role role) {
  Bitboard set = role != Role::Unit                ? p.pieces(p.side, role)
                 : words.letters.low != Role::None ? units_of(p, words.letters)
                                                   : p.units;
  if (words.file >= 0)
    set &= whole_file(words.file);
  else if (role == Role::Pawn && words.letters.high == Role::None)
    set &= whole_file(file_of(words.to));
  return words.rank >= 0 ? set & whole_rank(words.rank) : set;
}

Refusal explain(const Position& p, Law law, const Words& words, Role role) {
  const std::string_view player = name(colour_of(p.side));
  if (words.castling && p.king(p.side) != square(words.file, words.rank))
    return {"chess.castling-rights",
            cat("the king on ", name(p.king(p.side)), " cannot castle: it has moved before")};
  Bitboard suspects = sources(p, words, role);
  if (!suspects && words.file >= 0 && words.rank >= 0 && words.letters.low == Role::None)
    suspects = bit(square(words.file, words.rank));
  // Of two that are equally wrong, the one that could land beside the target was probably meant, or else the
  // nearer.
  const auto miss = [&](Square from) {
    const bool lands_near = role != Role::Unit && attacks(role, p.side, from, p.occupied()) &
                                                      tables.from[words.to].king & ~p.sides[p.side];
    return std::pair(!lands_near, std::abs(file_of(from) - file_of(words.to)) +
                                      std::abs(rank_of(from) - rank_of(words.to)));
  };
  std::vector<Square> order;
  for (const Square from : squares(suspects)) order.push_back(from);
  std::ranges::stable_sort(order, {}, miss);
  MaybeRefusal likeliest;
  for (const Square from : order) {
    const Move m{from, words.to, role, words.promotion};
    if (MaybeRefusal wrong = why_not(p, law, m))
      keep_likeliest(likeliest, *wrong);
    else if (castles(m))
      return cannot_reach("game.shape", the_piece(p, from), name(m.to),
                          "a king moves one square, and castling is written O-O or O-O-O");
  }
  if (suspects) return likeliest.value_or(Refusal{unexplained, "that move is not legal"});
  const int file = words.file < 0 && role == Role::Pawn ? file_of(words.to) : words.file;
  return {"game.no-piece",
          cat(player, " has no ",
              role == Role::Unit ? cat("unit of ", name(words.letters.high), " and ", name(words.letters.low))
                                 : cat(name(role)),
              file >= 0 ? cat(" on the ", char('a' + file), "-file") : "",
              words.rank >= 0 ? cat(" on rank ", words.rank + 1) : "", " to go to ", name(words.to))};
}

Expected<Move> resolve(const Position& p, Law law, const Words& words) {
  const Role role = moving_role(p, words);
  Moves moves;
  legal_moves(p, law, {sources(p, words, role), bit(words.to)}, moves);
  moves.truncate(std::remove_if(moves.begin(), moves.end(), [&](Move m) {
    return m.role != role || m.promotion != words.promotion ||
           (castles(m) && (words.file < 0 || words.rank < 0));
  }));
  if (moves.size() == 1) return moves[0];
  if (moves.empty()) return explain(p, law, words, role);
  std::vector<std::string> meanings;
  for (const Move m : moves) write_move(p, law, m, Notation::People, meanings.emplace_back());
  return ambiguous(meanings);
}

Refusal not_a_move(std::string_view text, Side side) {
  const bool piece_move = text.size() > 2 && parse(cat('N', text.substr(1)), side, Mode::Plain);
  const char foreign = piece_move                                        ? text[0]
                       : text.size() > 3 && text[text.size() - 2] == '=' ? text.back()
                                                                         : ' ';
  if (among(foreign, "SLTD"))
    return {unreadable, "it seems to use German piece letters (S, L, T, D) or their like; write N, B, R, Q"};
  if (among(foreign, "CFA"))
    return {unreadable, "it seems to use French, Spanish or Italian piece letters; write K, Q, R, B, N"};
  return {unreadable, "moves look like e4, Nf3, O-O or g1f3"};
}

void write_square(Square s, std::string& out) {
  out += char('a' + file_of(s));
  out += char('1' + rank_of(s));
}

// As much of the source as tells a move from the other legal ones with its letters and target.
void write_source(const Position& p, Law law, Move m, std::string& out) {
  const Bitboard alike =
      (m.role == Role::Unit ? units_of(p, p.at(m.from)) : p.pieces(p.side, m.role)) & ~bit(m.from);
  if (!(m.role == Role::Unit ? alike : alike & attacks(m.role, p.side, m.to, p.occupied()))) return;
  Moves moves;
  legal_moves(p, law, {alike, bit(m.to)}, moves);
  Bitboard rivals = 0;
  for (const Move other : moves) rivals |= other.role == m.role ? bit(other.from) : 0;
  if (!rivals) return;
  if (!(rivals & whole_file(file_of(m.from))))
    out += char('a' + file_of(m.from));
  else if (!(rivals & whole_rank(rank_of(m.from))))
    out += char('1' + rank_of(m.from));
  else
    write_square(m.from, out);
}

}  // namespace

Expected<Move> read_move(const Position& p, Law law, std::string_view text) {
  std::optional<Words> words = parse(text, p.side, law.mode);
  if (!words) return not_a_move(text, p.side);
  Expected<Move> move = resolve(p, law, *words);
  const bool has_letter = words->letters.high != Role::None;
  const bool room =
      !has_letter || (law.mode != Mode::Plain && words->letters.low == Role::None && is_lower(text[0]));
  if (move || words->file != 1 || words->rank >= 0 || !room) return move;
  // A "b" that fits no piece on the b-file may be a bishop.
  words->file = -1;
  (has_letter ? words->letters.low : words->letters.high) = Role::Bishop;
  Expected<Move> bishop = resolve(p, law, *words);
  return bishop || (!has_letter && std::abs(file_of(words->to) - 1) > 1) ? bishop : move;
}

void write_move(const Position& p, Law law, Move m, Notation notation, std::string& out) {
  if (notation == Notation::Coord) {
    if (m.role != Role::Unit && p.units & bit(m.from)) out += letter(m.role);
    write_square(m.from, out);
    write_square(m.to, out);
    if (m.promotion != Role::None) out += lower(letter(m.promotion));
    return;
  }
  if (castles(m)) {
    out += m.to > m.from ? "O-O" : "O-O-O";
    return;
  }
  const bool captures = victim(p, law.mode, m) != Square::None, attaches = p.sides[p.side] & bit(m.to);
  if (m.role == Role::Unit)
    out += {letter(p.at(m.from).high), letter(p.at(m.from).low)};
  else if (m.role != Role::Pawn || attaches)
    out += letter(m.role);
  if (m.role != Role::Pawn)
    write_source(p, law, m, out);
  else if (captures)
    out += char('a' + file_of(m.from));
  if (captures || attaches) out += captures ? 'x' : '@';
  write_square(m.to, out);
  if (m.promotion != Role::None) out += {'=', letter(m.promotion)};
}

}  // namespace chesses::chess
