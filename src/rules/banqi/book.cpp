#include "chesses/rules/banqi/banqi.h"

namespace chesses::banqi {
namespace {

std::span<const Topic> topics() {
  static constexpr Topic all[] = {
      {"goal", "The game",
       "The 32 Xiangqi pieces start shuffled and face down. The first player flips one, and plays its colour "
       "from then on. On each turn, flip any piece, step one of yours to an empty square beside it (never "
       "diagonally), or capture. There is no check, and play goes on without the general.",
       "d2=K e2=p"},
      {"banqi.face-down", "Face-down pieces", "A face-down piece cannot move, and cannot be captured.",
       "a1=K h4=k a1b1"},
      {"banqi.not-hidden", "Flipping", "Only a face-down piece can be flipped.", "a1=K a1=p"},
      {"banqi.pool", "The pool",
       "Nobody knows a face-down piece, not even the computer. The pieces not yet seen are the pool, and a "
       "flip is as likely to show one of them as another.",
       "a1=K b1=K"},
      {"banqi.rank", "Ranks and captures",
       "From the top: general (K), advisor (A), elephant (B), chariot (R), horse (N), cannon (C), soldier "
       "(P). A piece captures by stepping onto an enemy of its own rank or lower.",
       "a1=N b1=r a1b1"},
      {"banqi.general-soldier", "The general and the soldier",
       "A soldier can capture the general, and the general cannot capture a soldier.", "a1=K b1=p a1b1"},
      {"banqi.cannon-screen", "The cannon",
       "A cannon never captures by a step. It takes a face-up enemy of any rank, at any distance along a "
       "rank or file, by jumping exactly one piece, face up or down.",
       "a1=C d1=k a1d1"},
      {"no-pieces", "No pieces left", "You lose when you have nothing left, on the board or in the pool.",
       "a1b1", "8/8/8/Pk6 r - 3 80"},
      {"no-moves", "No turn left", "You lose when it is your turn and you can do nothing.", "c1b1",
       "8/8/A7/p1A5 r - 3 80"},
      {"repetition", "Repetition", "The game is drawn when a position comes for the third time.",
       "a1a2 h4h3 a2a1 h3h4 a1a2 h4h3 a2a1 h3h4", "7k/8/8/R7 r - 0 90"},
      {"move-limit", "The move limit", "The game is drawn after 60 turns in a row with no flip or capture.",
       "a1a2", "7k/8/8/R7 r - 59 90"},
      {"notation", "Writing turns",
       "a1b1 is a step or a capture. a1=K is a flip that showed the red general; Black's letters are small. "
       "With a seed, a bare a1 will do. A position is the ranks from 4 down (x is face down), the colour to "
       "move (r, b or -), the pool, the turns since a flip or capture, and the turns played.",
       "a1=R b1=p a1b1"}};
  return all;
}

constexpr HouseRule house_rules[] = {
    {"move-limit", "60 0 40 100",
     "the turns with no flip or capture that draw: any number, or 0 for no limit", true}};

}  // namespace

constexpr Variant Banqi::about{.name = "banqi",
                               .title = "Banqi",
                               .aliases = "flip flipchess halfchess 暗棋",
                               .summary = "flip chess: every piece starts face down",
                               .seats = "First Second",
                               .picture = "banqi",
                               .board = BoardKind::Banqi,
                               .house = house_rules,
                               .book = {topics}};

}  // namespace chesses::banqi
