// Says in a sentence why a turn was worse than the best, from what happens along the two lines.
#include "chesses/base/text.h"
#include "chesses/book/pieces.h"
#include "chesses/players/analysis.h"

namespace chesses {
namespace {

constexpr size_t plies_followed = 6;  // further on, a line is too uncertain to quote

struct Capture {
  std::string victim, taker;  // "the horse on c7", "the cannon"
  int worth = 0;
  size_t ply = 0;
};

std::string piece_name(const Game& game, const Piece& piece) {
  const std::optional<PieceGuide> guide = piece_guide(game, piece.letter);
  const bool alike = game.variant().board == BoardKind::Aeroplane;  // so the colour tells them apart
  return cat("the ", alike ? lower(name(piece.colour)) + ' ' : "", guide ? guide->name : "piece");
}

// A king has no price, so it counts for more than any other.
int worth_of(const Game& game, const Piece& piece) {
  const std::optional<PieceGuide> guide = piece_guide(game, piece.letter);
  return guide && guide->worth > 0 ? guide->worth : 20;
}

std::optional<Capture> capture_by(const Game& game, Turn turn) {
  const Gesture gesture = game.gesture(turn);
  if (gesture.taken.empty()) return {};
  const Board board = game.board();
  const auto taker = std::ranges::find(board.pieces, gesture.sources[0], &Piece::at);
  const std::string square = game.square_name(gesture.taken[0].at);
  Capture capture{piece_name(game, gesture.taken[0]) + (square.empty() ? "" : " on " + square),
                  piece_name(game, *taker)};
  for (const Piece& piece : gesture.taken) capture.worth += worth_of(game, piece);
  return capture;
}

// The captures along a line, as its first mover sees them.
struct Exchange {
  int balance = 0;
  Capture greatest_gain, greatest_loss;
  std::string reply;
};

Exchange exchange_along(const Game& start, const ScoredLine& line) {
  Exchange exchange;
  const auto game = start.clone();
  for (size_t ply = 0; ply < std::min(line.turns.size(), plies_followed); ++ply) {
    const Turn turn = line.turns[ply];
    const bool ours = game->mover() == start.mover();
    if (!ours && exchange.reply.empty()) exchange.reply = game->text(turn);
    if (std::optional<Capture> capture = capture_by(*game, turn)) {
      capture->ply = ply;
      exchange.balance += ours ? capture->worth : -capture->worth;
      Capture& greatest = ours ? exchange.greatest_gain : exchange.greatest_loss;
      if (capture->worth > greatest.worth) greatest = *capture;
    }
    if (!game->complete(turn)) break;
    game->play(turn);
  }
  return exchange;
}

// Where chance comes next, there is no line. This is the most that any roll would let the next player take.
Capture worst_risk(const Game& start, const ScoredLine& line) {
  const auto game = start.clone();
  for (Turn turn : line.turns) {
    if (!game->complete(turn)) turn.outcome = game->outcomes(turn)[0].outcome;
    game->play(turn);
    if (game->mover() != start.mover()) break;
  }
  Capture worst;
  if (game->mover() == start.mover()) return worst;
  for (const Weighted roll : game->rolls())
    for (const Turn reply : game->choices(roll.outcome)) {
      const std::optional<Capture> capture = capture_by(*game, reply);
      const bool hurts = capture && game->gesture(reply).taken[0].colour == start.colour(start.mover());
      if (hurts && capture->worth > worst.worth) worst = *capture;
    }
  return worst;
}

}  // namespace

std::string what_went_wrong(const Game& game, const Judgement& judgement) {
  const std::string better = game.text(judgement.best.turns[0]);
  const int could_win_in = judgement.best.score.mate.value_or(0);
  const int loses_in = -judgement.played.score.mate.value_or(0);
  const Exchange played = exchange_along(game, judgement.played), best = exchange_along(game, judgement.best);

  if (could_win_in > 0 && judgement.played.score.chance < 1)
    return cat("this misses ", better, ", which wins ",
               could_win_in == 1 ? "at once" : cat("in ", could_win_in, " moves"));
  if (loses_in > 0 && !played.reply.empty())
    return cat("this allows ", played.reply, ", which wins ",
               loses_in == 1 ? "at once" : cat("in ", loses_in, " moves"));
  if (const Capture& loss = played.greatest_loss; played.balance < std::min(best.balance, 0)) {
    if (loss.ply == 1) return cat("this leaves ", loss.victim, " to ", loss.taker);
    return cat("after ", played.reply, ", this loses ", loss.victim);
  }
  if (best.balance > std::max(played.balance, 0))
    return cat("this misses ", better, ", which ", best.greatest_gain.ply == 0 ? "takes " : "wins ",
               best.greatest_gain.victim);
  if (played.reply.empty())
    if (const Capture risk = worst_risk(game, judgement.played);
        risk.worth > worst_risk(game, judgement.best).worth)
      return cat("this leaves ", risk.victim, " within reach of ", risk.taker);
  // No sentence starts with a turn, since a capital would make "b4" a bishop's move.
  return cat("it was stronger to play ", better,
             played.reply.empty() ? "" : ", since this can be met by " + played.reply);
}

}  // namespace chesses
