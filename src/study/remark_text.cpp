// Puts a remark into words. What they say of material is read off the board at the end of the quoted line.
#include "chesses/base/text.h"
#include "chesses/book/pieces.h"
#include "chesses/players/turn_traits.h"
#include "chesses/study/remark.h"
#include "study/material.h"

namespace chesses::study {
namespace {

using Kind = Remark::Kind;

std::string kind_name(const Game& game, char letter) {
  const std::optional<book::PieceGuide> guide = book::piece_guide(game, letter);
  return guide ? cat(guide->name) : "piece";
}

// "the hanging horse on c7"
std::string piece_text(const Game& game, const Piece& piece, std::string adjective = "") {
  if (game.variant().is_race) adjective = lower(name(piece.colour)) + ' ';  // the pieces are all alike
  const std::string square = game.square_name(piece.at);
  return cat("the ", adjective, kind_name(game, piece.letter), square.empty() ? "" : " on ", square);
}

// "a rook and two pawns"
std::string pieces_text(const Game& game, std::string_view letters) {
  constexpr std::array numbers{"two", "three", "four"};
  std::vector<std::string> parts;
  for (const book::PieceGuide& guide : book::piece_guides(game)) {
    const auto count = std::ranges::count(letters, guide.letter);
    if (count == 1) parts.push_back(cat(among(guide.name[0], "aeiou") ? "an " : "a ", guide.name));
    if (count > 1) parts.push_back(cat(count <= 4 ? numbers[count - 2] : cat(count), ' ', guide.name, 's'));
  }
  return listed(parts);
}

// What a line comes to for its winner, without the even trades.
struct Trade {
  std::string won, given, promoted;  // letters

  Trade(const Game& start, const Board& end, Seat winner) {
    const Board board = start.board();
    const Colour ours = start.colour(winner), theirs = start.colour(rival(winner));
    won = pieces_gone(board, end, theirs);
    given = pieces_gone(board, end, ours) + pieces_gone(end, board, theirs);
    promoted = pieces_gone(end, board, ours);
    for (size_t i = 0; i < promoted.size() && among('P', given); ++i) given.erase(given.find('P'), 1);
    const Prices prices(start);
    cancel([](char a, char b) { return a == b; });
    cancel([&](char a, char b) { return prices.of(a) == prices.of(b); });
  }

 private:
  void cancel(auto is_even) {
    for (size_t i = given.size(); i-- > 0;) {
      const auto match = std::ranges::find_if(won, [&](char letter) { return is_even(letter, given[i]); });
      if (match == won.end()) continue;
      won.erase(match);
      given.erase(i, 1);
    }
  }
};

class RemarkWriter {
 public:
  RemarkWriter(const Game& game, const Remark& remark, Notation notation)
      : game_(game), remark_(remark), end_(game.clone()) {
    for (const Turn turn : remark.line) {
      words_.push_back(end_->text(turn, notation));
      gestures_.push_back(end_->gesture(turn));
      boards_.push_back(end_->board());
      if (end_->complete(turn)) end_->play(turn);
    }
  }

  std::string text() const {
    switch (remark_.kind) {
      case Kind::Weaker: return "it was stronger to play " + words_[0];
      case Kind::AllowsWin: return allowed_win();
      case Kind::Loses: return loss();
      case Kind::Exposes:
        return cat("this leaves ", piece_text(game_, gestures_[1].taken[0]), " within reach of ",
                   piece_text(game_, *boards_[1].piece_at(gestures_[1].sources[0])));
      case Kind::Draws: return "this ends the game: " + end_->announce(end_->ending());
      case Kind::MissesWin:
        return cat("this misses ", win(), end_->ending() ? ": " : ", starting with ", join(words_, " "));
      case Kind::MissesGain: return missed_gain();
      case Kind::MissesCapture:
        return cat("this misses ", words_[0], ", which takes ", piece_text(game_, gestures_[0].taken[0]));
    }
    return "";
  }

 private:
  std::string sequel() const { return join({words_.begin() + 1, words_.end()}, " "); }
  std::string after_sequel() const { return words_.size() > 1 ? " after " + sequel() : ""; }

  std::string win() const {
    const bool mates = !remark_.tactics.empty() && remark_.tactics.back() >= Tactic::MateIn1;
    if (!mates) return remark_.moves_to_win == 1 ? "a win at once" : "a forced win";
    return cat(has(remark_.tactics, Tactic::BackRankMate) ? "a back-rank mate in " : "mate in ",
               remark_.moves_to_win);
  }

  std::string allowed_win() const {
    if (words_.size() == 1) return end_->ending() ? "this loses the game at once" : "this allows " + win();
    return cat("this allows ", win(), end_->ending() ? ": " : ", starting with ", sequel());
  }

  // " to a fork"
  std::string means(std::string_view preposition) const {
    if (remark_.tactics.empty() || remark_.tactics[0] > Tactic::Pin) return "";
    return cat(' ', preposition, " a ", tactic_name(remark_.tactics[0]));
  }

  // The one piece of its kind that the line takes, if it has stood on its square since `ply`.
  std::optional<Piece> only_victim(char letter, Colour colour, size_t ply) const {
    std::vector<Piece> victims;
    for (const Gesture& gesture : gestures_)
      for (const Piece& piece : gesture.taken)
        if (piece.letter == letter && piece.colour == colour) victims.push_back(piece);
    if (victims.size() != 1 || ply >= boards_.size()) return {};
    const Piece* const stood = boards_[ply].piece_at(victims[0].at);
    if (!stood || stood->letter != letter || stood->colour != colour) return {};
    return victims[0];
  }

  // "the hanging queen on g4", "a rook for a knight". The winner first moves at `ply`.
  std::string spoils(const Trade& trade, Seat winner, size_t ply) const {
    const std::string price = trade.given.empty() ? "" : " for " + pieces_text(game_, trade.given);
    if (trade.won.size() > 1) return pieces_text(game_, trade.won) + price;
    const bool is_trapped = !remark_.tactics.empty() && remark_.tactics[0] == Tactic::TrappedPiece;
    const std::optional<Piece> victim = only_victim(trade.won[0], game_.colour(rival(winner)), ply);
    if (!victim && is_trapped) return cat("a trapped ", kind_name(game_, trade.won[0]), price);
    if (!victim) return pieces_text(game_, trade.won) + price;
    const bool hangs =
        has(remark_.tactics, Tactic::HangingPiece) && gestures_[ply].target == victim->at && price.empty();
    if (hangs) return piece_text(game_, *victim, "hanging ");
    return piece_text(game_, *victim, is_trapped ? "trapped " : "") + price;
  }

  // "a new queen, for a knight"
  std::string promotion(const Trade& trade) const {
    return cat("a new ", kind_name(game_, trade.promoted[0]), trade.given.empty() ? "" : ", for ",
               pieces_text(game_, trade.given));
  }

  std::string loss() const {
    const Seat winner = rival(game_.mover());
    const Trade trade(game_, end_->board(), winner);
    if (trade.won.empty()) return cat("this allows ", promotion(trade), after_sequel());
    const std::string also =
        trade.promoted.empty() ? "" : " and allows a new " + kind_name(game_, trade.promoted[0]);
    return cat("this loses ", spoils(trade, winner, 1), means("to"), also, after_sequel());
  }

  bool takes_back() const { return players::last_capture(game_) == gestures_[0].target; }

  std::string missed_gain() const {
    const Trade trade(game_, end_->board(), game_.mover());
    const std::string start = cat("this misses ", words_[0], ", which ");
    if (trade.won.empty()) return cat(start, "makes ", promotion(trade), after_sequel());
    const std::string also =
        trade.promoted.empty() ? "" : " and makes a new " + kind_name(game_, trade.promoted[0]);
    return cat(start, takes_back() && words_.size() == 1 ? "takes " : "wins ",
               spoils(trade, game_.mover(), 0), means("with"), also, after_sequel());
  }

  const Game& game_;
  const Remark& remark_;
  std::unique_ptr<Game> end_;
  std::vector<std::string> words_;  // these three are by ply
  std::vector<Gesture> gestures_;
  std::vector<Board> boards_;  // before each turn
};

}  // namespace

std::string remark_text(const Game& game, const Remark& remark, Notation notation) {
  return RemarkWriter(game, remark, notation).text();
}

}  // namespace chesses::study
