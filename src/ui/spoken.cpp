#include "ui/spoken.h"

#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/book/pieces.h"

namespace chesses::ui {
namespace {

// "kingside", "queenside", or nothing for any other turn.
std::string_view castling_side(const Game& game, Turn turn) {
  const std::string text = game.text(turn);
  if (contains(text, "O-O-O")) return "queenside";
  return contains(text, "O-O") ? "kingside" : "";
}

// The last question about a turn on a chessboard is what it promotes to.
char promotion_of(const Gesture& gesture) {
  return gesture.answers.size() > 1 ? gesture.answers.back().piece : '\0';
}

bool has_twin(const Game& game, Turn turn) {
  const Gesture own = game.gesture(turn);
  return std::ranges::any_of(game.choices(turn.roll), [&](Turn other) {
    const Gesture theirs = game.gesture(other);
    return !theirs.sources.empty() && theirs.sources != own.sources && theirs.target == own.target &&
           book::kinds_moved(game, other) == book::kinds_moved(game, turn);
  });
}

std::string spoken_move(const Game& game, Turn turn) {
  if (const std::string_view side = castling_side(game, turn); !side.empty()) return cat("castles ", side);
  const Gesture gesture = game.gesture(turn);
  std::string words = kind_names(game, book::kinds_moved(game, turn));
  if (has_twin(game, turn)) words += " from " + game.square_name(gesture.sources[0]);
  words += cat(gesture.taken.empty() ? " to " : " takes ", game.square_name(gesture.target));
  if (const char promotion = promotion_of(gesture))
    words += ", promotes to " + kind_names(game, cat(promotion));
  return words;
}

// What a sentence says of a turn.
struct SpokenParts {
  std::string movers;   // the kinds that are named before any square
  char later_kind = 0;  // a promotion, or what is taken
  std::vector<Spot> squares;
  bool castles = false, takes = false;
  std::string_view side;
};

// None if a word has no place in a turn.
std::optional<SpokenParts> spoken_parts(const Game& game, const std::string& sentence) {
  SpokenParts parts;
  for (const std::string_view word : split(sentence, " ,.")) {
    const std::optional<char> kind = kind_named(game, word);
    if (kind && parts.squares.empty() && !parts.takes)
      parts.movers += *kind;
    else if (kind)
      parts.later_kind = *kind;
    else if (const std::optional<Spot> square = square_named(game, word))
      parts.squares.push_back(*square);
    else if (is_listed(word, "castle castles castling"))
      parts.castles = true;
    else if (is_listed(word, "takes take captures capture x"))
      parts.takes = true;
    else if (is_listed(word, "kingside short"))
      parts.side = "kingside";
    else if (is_listed(word, "queenside long"))
      parts.side = "queenside";
    else if (!is_listed(word, "the a and to from on moves promotes flip check mate checkmate"))
      return {};
  }
  const bool says_enough = parts.castles || !parts.squares.empty() || (parts.takes && parts.later_kind);
  if (!says_enough) return {};
  return parts;
}

bool fits_words(const Game& game, Turn turn, const SpokenParts& parts) {
  const std::string_view side = castling_side(game, turn);
  if (parts.castles) return !side.empty() && (parts.side.empty() || parts.side == side);
  const Gesture gesture = game.gesture(turn);
  if (gesture.sources.empty() || (parts.takes && gesture.taken.empty())) return false;
  if (!parts.movers.empty() && !std::ranges::is_permutation(parts.movers, book::kinds_moved(game, turn)))
    return false;
  if (!parts.squares.empty() && parts.squares.back() != gesture.target) return false;
  if (parts.squares.size() > 1 && parts.squares[0] != gesture.sources[0]) return false;
  if (!parts.later_kind) return true;
  if (promotion_of(gesture)) return promotion_of(gesture) == parts.later_kind;
  return std::ranges::count(gesture.taken, parts.later_kind, &Piece::letter) > 0;
}

}  // namespace

std::optional<char> kind_named(const Game& game, std::string_view word) {
  for (const book::PieceGuide& guide : book::piece_guides(game))
    if (word == guide.name || word == cat(guide.name, 's')) return guide.letter;
  return {};
}

std::optional<Spot> square_named(const Game& game, std::string_view word) {
  const Board board = game.board();
  for (int y = 0; y < board.height; ++y)
    for (int x = 0; x < board.width; ++x)
      if (game.square_name({x, y}) == word) return Spot{x, y};
  return {};
}

std::string kind_names(const Game& game, std::string_view letters) {
  std::vector<std::string> names;
  for (const char letter : letters) {
    const std::optional<book::PieceGuide> guide = book::piece_guide(game, letter);
    names.emplace_back(guide ? guide->name : "piece");
  }
  return listed(names);
}

std::string spoken(const Game& game, Turn turn) {
  // The rules tell best what chance decided, and whatever moves nothing from square to square.
  const bool is_plain_move =
      !game.variant().is_race && !game.gesture(turn).sources.empty() && game.complete({turn.move, turn.roll});
  std::string words = is_plain_move ? spoken_move(game, turn) : game.describe(turn);
  if (!game.complete(turn)) return words;
  const auto after = game.clone();
  after->play(turn);
  if (after->ending().reason == Reason::Checkmate) return words + ", checkmate";
  return after->in_check() ? words + ", check" : words;
}

Expected<Turn> read_typed_or_spoken(const Game& game, Chance roll, std::string_view text) {
  Expected<Turn> written = game.read_with(roll, text);
  const std::string sentence = lower(text);
  const std::optional<SpokenParts> parts = written ? std::nullopt : spoken_parts(game, sentence);
  if (!parts || (!contains(text, " ") && !parts->castles)) return written;
  std::vector<Turn> meant = game.choices(roll);
  std::erase_if(meant, [&](Turn turn) { return !fits_words(game, turn, *parts); });
  if (meant.size() == 1) return meant[0];
  if (meant.empty()) return Refusal{unreadable, cat("no legal turn is ", quote(text))};
  std::vector<std::string> readings;
  readings.reserve(meant.size());
  for (const Turn turn : meant) readings.push_back(quote(spoken(game, turn)));
  return Refusal{unreadable, cat("that could be ", listed(readings, "or"))};
}

Expected<Turn> read_with_any_roll(const Game& game, Chance usual_roll, std::string_view text) {
  const bool names_roll = among(':', text) && !game.dice().empty();
  return names_roll ? game.read(text) : read_typed_or_spoken(game, usual_roll, text);
}

}  // namespace chesses::ui
