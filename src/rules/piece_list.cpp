#include "rules/piece_list.h"

#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/rules/common.h"

namespace chesses::inline rules {
namespace {

class ListReader {
 public:
  explicit ListReader(const Game& game) : game_(game), board_{game.board().width, game.board().height} {}

  MaybeRefusal read(std::string_view text) {
    const auto words = split(text, " \t\r\n,;:.");
    for (size_t i = 0; i < words.size(); ++i) {
      const std::string word = lower(words[i]);
      if (word == "pool") {
        pool_given_ = true;
        if (i + 1 < words.size())
          if (MaybeRefusal wrong = read_pool(words[++i])) return *wrong;
      } else if (const size_t taken = read_rights(std::span(words).subspan(i))) {
        i += taken - 1;
      } else if (MaybeRefusal wrong = read_word(words[i], word)) {
        return *wrong;
      }
    }
    if (kind_ && !kind_placed_) return wrong_position("the last piece has no square");
    return {};
  }

  const std::vector<Piece>& pieces() const { return board_.pieces; }

  Expected<ListedPosition> position() {
    if (MaybeRefusal wrong = settle_pool()) return *wrong;
    // Only Black can capture on the third rank.
    const Colour usual_mover = en_passant_.ends_with('3') ? Colour::Black : capitals();
    std::string position = game_.compose(board_, mover_.value_or(usual_mover));
    if (has_rights()) {
      const auto fields = split(position);
      position = cat(fields[0], ' ', fields[1], ' ', castling_.value_or(cat(fields[2])), ' ', en_passant_);
    }
    if (MaybeRefusal wrong = check_en_passant(mover_.value_or(usual_mover))) return *wrong;
    return ListedPosition{position, mover_.has_value(), pool_given_, castling_.has_value()};
  }

 private:
  bool has_rights() const { return game_.variant().has_chessmen; }
  bool hides_pieces() const { return game_.variant().hides_pieces; }
  Colour capitals() const { return game_.variant().capitals; }
  Colour colour_by_case(char letter) const { return is_upper(letter) ? capitals() : Colour::Black; }

  std::optional<Spot> spot_named(std::string_view name) const {
    for (int y = 0; y < board_.height; ++y)
      for (int x = 0; x < board_.width; ++x)
        if (game_.square_name({x, y}) == name) return Spot{x, y};
    return {};
  }

  // By its name, one or many, or by its letter.
  std::optional<char> kind_named(std::string_view word) const {
    for (const PieceName& kind : game_.variant().pieces)
      if (word == kind.name || word == cat(kind.name, 's') || word == cat(lower(kind.letter)))
        return kind.letter;
    return {};
  }

  // "no castling", "castling Kq", "en passant d6" or "e.p. d6". Gives the number of words that it took.
  size_t read_rights(std::span<const std::string_view> words) {
    if (!has_rights() || words.size() < 2) return 0;
    const std::string first = lower(words[0]), second = lower(words[1]);
    if ((first == "no" && second == "castling") || (first == "castling" && is_listed(second, "none -"))) {
      castling_ = "-";
      return 2;
    }
    if (first == "castling") {
      castling_ = words[1];
      return 2;
    }
    const bool in_two_words = is_listed(first + second, "enpassant ep") && words.size() > 2;
    if (!in_two_words && !is_listed(first, "ep en-passant")) return 0;
    size_t square = in_two_words ? 2 : 1;
    if (is_listed(lower(words[square]), "on at") && square + 1 < words.size()) ++square;
    en_passant_ = lower(words[square]);
    return square + 1;
  }

  // FEN drops such a square in silence, but someone who writes it out means it.
  MaybeRefusal check_en_passant(Colour mover) const {
    if (en_passant_ == "-") return {};
    const bool white = mover == Colour::White;
    const std::optional<Spot> pawn_at = spot_named(cat(en_passant_[0], white ? '5' : '4'));
    const bool has_pawn = std::ranges::any_of(board_.pieces, [&](const Piece& piece) {
      return piece.at == pawn_at && piece.letter == 'P' && piece.colour != mover;
    });
    if (has_pawn && en_passant_.substr(1) == (white ? "6" : "3")) return {};
    return wrong_position(
        cat("no pawn can just have passed ", quote(en_passant_), ", with ", name(mover), " to move"));
  }

  MaybeRefusal read_word(std::string_view written, const std::string& word) {
    if (is_listed(word, "to on at and with a the")) return {};
    if (word == "black" || word == lower(name(capitals()))) {
      colour_ = word == "black" ? Colour::Black : capitals();
      kind_.reset();
    } else if (is_listed(word, "move moves play plays turn")) {
      if (!colour_) return wrong_position(cat("no colour stands before ", quote(written)));
      mover_ = colour_;
      colour_.reset();
    } else if (word == "w" || word == "b") {  // as in FEN
      mover_ = word == "w" ? capitals() : Colour::Black;
    } else if (const std::optional<char> kind = kind_named(word); kind && (word.size() > 1 || colour_)) {
      kind_ = kind;
      kind_placed_ = false;
      many_ = word.ends_with('s');
    } else {
      return read_piece(written);
    }
    return {};
  }

  // "e1", "Ke1", "xa1", or a unit such as "(RP)a2".
  MaybeRefusal read_piece(std::string_view word) {
    const size_t divide = word.size() < 2 ? 0 : word.size() - 2;
    const std::optional<Spot> at = spot_named(lower(word.substr(divide)));
    if (!at) return wrong_position(cat(quote(word), " is not a colour, a piece or a square of this board"));
    std::string letters(word.substr(0, divide));
    std::erase_if(letters, [](char c) { return among(c, "()"); });
    if (std::ranges::count(board_.pieces, *at, &Piece::at) > 0)
      return wrong_position(cat(game_.square_name(*at), " is listed twice"));
    if (hides_pieces() && lower(letters) == "x") {
      board_.pieces.push_back({*at});
      return {};
    }
    if (letters.empty() && !colour_)
      return wrong_position(
          cat(quote(word), " has no colour: name one before it, or give the piece's letter"));
    if (letters.empty())
      letters = (many_ || !kind_placed_) && kind_ ? *kind_ : game_.variant().pieces.back().letter;
    kind_placed_ = true;
    for (const char letter : letters)
      board_.pieces.push_back({*at, colour_.value_or(colour_by_case(letter)), upper(letter)});
    return {};
  }

  MaybeRefusal read_pool(std::string_view letters) {
    if (!hides_pieces()) return wrong_position("only Banqi has a pool");
    for (const char letter : letters == "-" ? "" : letters)
      board_.pool.push_back({{}, colour_by_case(letter), upper(letter)});
    return {};
  }

  // A pool that is left out is all that the set lacks.
  MaybeRefusal settle_pool() {
    const auto hidden = std::ranges::count(board_.pieces, Colour::None, &Piece::colour);
    if (pool_given_ || hidden == 0) return {};
    board_.pool = (*new_game({&game_.variant()}))->board().pool;
    for (const Piece& shown : board_.pieces) {
      const auto same = std::ranges::find_if(board_.pool, [&](const Piece& piece) {
        return piece.colour == shown.colour && piece.letter == shown.letter;
      });
      if (same != board_.pool.end()) board_.pool.erase(same);
    }
    if (std::ssize(board_.pool) == hidden) return {};
    return wrong_position(cat("say which ", counted(hidden, "piece"), hidden == 1 ? " lies" : " lie",
                              " face down, as in 'pool: PPk'"));
  }

  const Game& game_;
  Board board_;
  std::optional<Colour> colour_, mover_;
  std::optional<std::string> castling_;
  std::string en_passant_ = "-";
  std::optional<char> kind_;  // named by a word, for the squares that follow
  bool kind_placed_ = false, many_ = false, pool_given_ = false;
};

}  // namespace

bool is_piece_list(const Variant& variant, std::string_view text) {
  return !variant.pieces.empty() && !text.empty() && !among('/', text);
}

Expected<ListedPosition> read_piece_list(const Game& game, std::string_view text) {
  ListReader reader(game);
  if (MaybeRefusal wrong = reader.read(text)) return *wrong;
  return reader.position();
}

Expected<std::vector<Piece>> read_pieces(const Game& game, std::string_view list) {
  ListReader reader(game);
  if (MaybeRefusal wrong = reader.read(fold(list))) return *wrong;
  return reader.pieces();
}

}  // namespace chesses::inline rules
