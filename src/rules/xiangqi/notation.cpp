// ICCS, XBoard's SAN, WXF and Chinese. Chinese is read by way of WXF, whose grammar it shares.
#include <cstdlib>

#include "chesses/rules/common.h"
#include "chesses/rules/xiangqi/xiangqi.h"

namespace chesses::xiangqi {
namespace {

using Characters = std::u32string_view;
constexpr Characters numerals = U"一二三四五六七八九", directions = U"進进上退下平";

std::string as_wxf(std::string_view text) {
  constexpr std::pair<Characters, char> meanings[] = {
      {U"帥帅將将", 'K'}, {U"仕士", 'A'}, {U"相象", 'E'},     {U"傌馬马㐷", 'H'}, {U"俥車车伡", 'R'},
      {U"炮砲包", 'C'},   {U"兵卒", 'P'}, {U"進进上前", '+'}, {U"退下後后", '-'}, {U"平中.", '='}};
  std::string out;
  while (!text.empty()) {
    const char32_t c = take_character(text);
    out += c < 0x80 ? char(c) : numerals.find(c) != numerals.npos ? char('1' + numerals.find(c)) : '\0';
    for (const auto& [spellings, meaning] : meanings)
      if (spellings.find(c) != spellings.npos) out.back() = meaning;
  }
  return out;
}

// A move as its player sees it: which piece, which way, and how far or to which file.
struct Relative {
  Role role = Role::Soldier;
  int file = 0;     // 1 to 9 from the mover's right
  char place = 0;   // on its file: '+' front, '=' middle, '-' rear, or a digit from the front
  int ordinal = 0;  // across all files with several soldiers
  char direction = 0;
  int amount = 0;
};

std::optional<Relative> parse_relative(std::string_view text) {
  const std::string word = as_wxf(without_marks(text));
  if (word.size() < 4 || word.size() > 5) return {};
  std::string shape;
  Relative r;
  for (const char c : word)
    shape += among(c, "123456789") ? '9' : among(c, "+-=") ? '+' : role_of(c) != Role::None ? 'R' : '?';
  if (!shape.ends_with("+9")) return {};
  shape.resize(shape.size() - 2);
  if (!contains(" R9 +R R+ 9R 99 +9 +R9 ", cat(' ', shape, ' '))) return {};
  if (contains(shape, "R")) r.role = role_of(word[shape.find('R')]);
  if (contains(shape, "+") || shape == "99") r.place = word[shape == "R+"];
  if (shape == "9R") r.ordinal = word[0] - '0';
  if (shape.back() == '9') r.file = word[shape.size() - 1] - '0';
  r.direction = word[shape.size()];
  r.amount = word.back() - '0';
  return r;
}

int own_file(int file, Side side) { return side == Side::Red ? 9 - file : file + 1; }
int board_file(int own, Side side) { return side == Side::Red ? 9 - own : own - 1; }
bool moves_straight(Role role) {
  return role != Role::Advisor && role != Role::Elephant && role != Role::Horse;
}

// Where a piece stands among those of its kind.
struct Standing {
  int place = 1, on_file = 0;  // from the front
  int ordinal = 0;             // 0 for a lone piece
  bool other_crowd = false;    // another file has several too
};

Standing standing_of(const Position& p, Point s) {
  const Bitboard kind = p.pieces(p.side, p.at(s));
  Standing standing;
  for (const Point other : points(kind)) {
    if (file_of(other) == file_of(s)) {
      ++standing.on_file;
      standing.place += own_rank(other, p.side) > own_rank(s, p.side);
    } else if (several(kind & a_file << file_of(other))) {
      standing.other_crowd = true;
      standing.ordinal += own_file(file_of(other), p.side) < own_file(file_of(s), p.side);
    }
  }
  standing.ordinal = standing.on_file > 1 ? standing.ordinal + standing.place : 0;
  return standing;
}

bool names(const Relative& r, const Position& p, Point s) {
  if (r.file && r.file != own_file(file_of(s), p.side)) return false;
  if (!r.place && !r.ordinal) return true;
  const Standing standing = standing_of(p, s);
  if (r.ordinal) return r.ordinal == standing.ordinal;
  if (r.place == '=') return standing.on_file > 1 && 2 * standing.place == standing.on_file + 1;
  return standing.on_file > 1 && standing.place == (r.place == '+'   ? 1
                                                    : r.place == '-' ? standing.on_file
                                                                     : r.place - '0');
}

std::optional<Point> target_of(const Relative& r, Side side, Point from) {
  const int file = moves_straight(r.role) && r.direction != '=' ? file_of(from) : board_file(r.amount, side);
  const int ranks =
      moves_straight(r.role)                                                                       ? r.amount
      : r.role == Role::Elephant || (r.role == Role::Horse && std::abs(file - file_of(from)) == 1) ? 2
                                                                                                   : 1;
  const int rank = rank_of(from) + (r.direction == '='                            ? 0
                                    : (r.direction == '+') == (side == Side::Red) ? ranks
                                                                                  : -ranks);
  return on_board(file, rank) ? std::optional(point(file, rank)) : std::nullopt;
}

// The one legal move among those that a word might mean.
template <class Target>
Expected<Xiangqi::Turn> resolve(const Position& p, Bitboard sources, Target target) {
  Moves legal, fitting;
  Xiangqi::generate(p, {}, legal);
  for (const Move m : legal)
    if (sources & bit(m.from) && target(m.from) == m.to) fitting.push(m);
  if (fitting.size() == 1) return Xiangqi::Turn{fitting[0]};
  std::vector<std::string> meanings;
  for (const Move m : fitting) Xiangqi::write_turn(p, {m}, Notation::People, meanings.emplace_back());
  if (!meanings.empty()) return ambiguous(meanings);
  MaybeRefusal likeliest;
  for (const Point from : points(sources)) {
    const std::optional<Point> to = target(from);
    if (const MaybeRefusal wrong =
            to ? why_not(p, from, *to)
               : Refusal{"game.shape", cat(the_piece(p, from), " would leave the board")})
      keep_likeliest(likeliest, *wrong);
  }
  return likeliest.value_or(Refusal{unexplained, "that move is not legal"});
}

Expected<Xiangqi::Turn> read_relative(const Position& p, const Relative& r) {
  Bitboard sources = 0;
  for (const Point s : points(p.pieces(p.side, r.role))) sources |= names(r, p, s) ? bit(s) : 0;
  if (sources) return resolve(p, sources, [&](Point from) { return target_of(r, p.side, from); });
  const std::string file =
      r.file ? cat(" on file ", r.file, " (the ", char('a' + board_file(r.file, p.side)), "-file)") : "";
  return Refusal{
      "game.no-piece",
      cat(name(colour_of(p.side)), " has no ", name(r.role), file,
          r.place || r.ordinal ? " in that place: front and rear tell apart two that share a file" : "")};
}

Expected<Xiangqi::Turn> read_absolute(const Position& p, std::string_view word) {
  const std::string lowered = lower(word);
  std::string_view text = word.size() >= 4 && is_upper(word[word.size() - 2]) ? lowered : word;
  const auto take = [&](std::string_view set) {
    const size_t found = text.empty() ? set.npos : set.find(text.back());
    text.remove_suffix(found != set.npos);
    return static_cast<int>(found);
  };
  const int to_rank = take("0123456789"), to_file = take("abcdefghi");
  take("x-:");
  const int rank = take("0123456789"), file = take("abcdefghi"), initial = take("KABRNCPEH");
  if (to_rank < 0 || to_file < 0 || !text.empty())
    return Refusal{unreadable, "moves look like h2e2, C2=5 or 炮二平五"};
  const auto target = [to = point(to_file, to_rank)](Point) { return std::optional(to); };
  if (initial < 0 && file >= 0 && rank >= 0) return resolve(p, bit(point(file, rank)), target);
  const Role role = initial < 0 ? Role::Soldier : role_of(word[0]);
  const Bitboard sources = p.pieces(p.side, role) & area(std::max(file, 0), file < 0 ? 8 : file,
                                                         std::max(rank, 0), rank < 0 ? 9 : rank);
  // A soldier's move that names no file goes straight ahead if it can.
  if (const Bitboard ahead = sources & a_file << to_file; ahead && initial < 0)
    if (auto turn = resolve(p, ahead, target)) return turn;
  if (sources) return resolve(p, sources, target);
  return Refusal{"game.no-piece", cat(name(colour_of(p.side)), " has no such ", name(role), " to go to ",
                                      name(point(to_file, to_rank)))};
}

}  // namespace

Expected<Xiangqi::Turn> Xiangqi::read_turn(const Position& p, std::string_view text) {
  if (const auto relative = parse_relative(text)) return read_relative(p, *relative);
  return read_absolute(p, without_marks(text));
}

void Xiangqi::write_turn(const Position& p, Turn turn, Notation notation, std::string& out) {
  const Move m = turn.move;
  if (notation == Notation::Coord) {
    out += name(m.from) + name(m.to);
    return;
  }
  const bool chinese = notation == Notation::Chinese, red = p.side == Side::Red;
  const auto numeral = [&](int n) {
    return !chinese ? char32_t('0' + n) : red ? numerals[n - 1] : char32_t(U'０' + n);
  };
  const char32_t piece = Characters(!chinese ? U"KAERHCP"
                                    : red    ? U"帥仕相車馬炮兵"
                                             : U"將士象車馬炮卒")[number(m.role)];
  const char32_t file = numeral(own_file(file_of(m.from), p.side));
  const Standing s = standing_of(p, m.from);
  std::u32string word;
  if (s.on_file == 1 || m.role == Role::Advisor || m.role == Role::Elephant)
    word = {piece, file};
  else if (!chinese && (s.on_file > 2 || s.other_crowd))
    word = {numeral(s.place), file};
  else if (s.on_file > 3 || s.other_crowd)
    word = {numerals[s.ordinal - 1], piece};
  else
    word = {Characters(chinese ? U"前中後" : U"+=-")[s.place == 1 ? 0 : s.place < s.on_file ? 1 : 2], piece};
  const int ranks = own_rank(m.to, p.side) - own_rank(m.from, p.side);
  word += Characters(chinese ? U"進平退" : U"+=-")[ranks > 0 ? 0 : ranks == 0 ? 1 : 2];
  word += numeral(moves_straight(m.role) && ranks != 0 ? std::abs(ranks) : own_file(file_of(m.to), p.side));
  for (const char32_t c : word) append_character(out, c);
}

bool claims(std::string_view text) {
  if (text.size() < 4) return false;
  return std::ranges::count(text, '/') == 9 || (parse_relative(fold(text)) && !is_digit(text[0]));
}

size_t first_turn(std::string_view word) {
  std::string_view rest = word;
  for (int seen = 0; seen < 4 && !rest.empty(); ++seen) {
    if (directions.find(take_character(rest)) == directions.npos || seen < 2 || rest.empty()) continue;
    take_character(rest);
    return word.size() - rest.size();
  }
  return word.size();
}

std::string shift_ranks(std::string_view turn, int change) {
  std::string out;
  for (size_t i = 0; i < turn.size(); ++i) {
    const bool ten = turn.substr(i).starts_with("10");
    out += is_digit(turn[i]) ? cat((ten ? 10 : turn[i] - '0') + change) : cat(turn[i]);
    i += ten;
  }
  return out;
}

}  // namespace chesses::xiangqi
