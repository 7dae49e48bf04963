// The refusals and manners that all games share.
#include "chesses/book/topics.h"

namespace chesses::book {

std::span<const Topic> common_topics() {
  static constexpr Topic all[] = {
      {"game.over", "The game is over",
       "Once a game has ended with no turn left, as after checkmate, nothing more can be played. Endings "
       "that come from counting, such as repetition, stop a live game, but a record may go on past them.",
       "keep playing, play on, continue"},
      {"game.no-piece", "No such piece", "A turn must name a piece that is there.", "empty square"},
      {"game.not-yours", "Your own pieces only",
       "You may move your own pieces, and never those of another player.", "move enemy piece"},
      {"game.shape", "Ways of moving",
       "Each kind of piece has its own way of moving, and may move in no other way.", ""},
      {"game.blocked", "A blocked path",
       "A piece that slides along a line stops at the first piece in its way.", "in the way, pass through"},
      {"game.own-piece", "A friend on the target",
       "You cannot capture a piece of your own, so its square is closed to you.", "capture own, own piece"},
      {"game.ambiguous", "An ambiguous turn",
       "When two pieces could make the move that you wrote, say which: add its file or its rank, or give "
       "both squares.",
       "disambiguate, both reach same square"},
      {"game.pinned", "A pinned piece",
       "A piece may not make a move that lets an enemy attack its own king or general, in any game with "
       "check. A pinned piece still gives check, and still guards squares from the enemy king.",
       "pin, expose king, expose general"},
      {"game.into-check", "Moving into check",
       "A king or general may not end its move where an enemy attacks it, in any game with check. So two "
       "kings never stand side by side, and a king cannot capture a protected piece.",
       ""},
      {"game.still-in-check", "Answering a check",
       "In check, your move must end the attack: move away, capture the attacker, or put something in its "
       "way. Against a double check, only the first will do. Nobody has to say \"check\".",
       ""},
      {"game.unreadable", "Not a turn", "The word is not a turn in any of this game's notations.", ""},
      {"time", "Running out of time",
       "You lose when your time runs out, unless the opponent could never win: then it is a draw. In chess "
       "and Chess960 that means that no series of moves could mate; in Chess*, a bare king; in Xiangqi, no "
       "chariot, horse, cannon or soldier. The increment is added once a go.",
       "clock, flag, increment"},
      {"resignation", "Resigning", "You may resign at any time.", "resign"},
      {"draw-offer", "Offering a draw",
       "In a game for two you may offer a draw, which stands until the opponent accepts, declines or moves.",
       "offer draw, agree draw, accept draw, decline draw"},
      {"house", "House rules", "Set one with -r KEY=VALUE. The first value is the usual one.",
       "house rule, option, setting, custom, variation"}};
  return all;
}

}  // namespace chesses::book
