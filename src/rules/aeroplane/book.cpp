#include "chesses/rules/aeroplane/aeroplane.h"

namespace chesses::aeroplane {
namespace {

std::span<const Topic> topics() {
  static constexpr Topic all[] = {
      {"goal", "The game",
       "Red, Yellow, Blue and Green race four planes each, clockwise round the ring and up their own lane to "
       "the middle. Each colour counts its own steps: h is the hangar, 0 the Start zone, 1 to 50 the ring, "
       "51 to 55 the lane, and 56 the middle. Roll the die, then launch one plane or fly one that many "
       "steps.",
       "4:h"},
      {"aeroplane.launch", "Launching",
       "It takes a 2, 4 or 6 to launch a plane from the hangar to the Start zone.", "3:h"},
      {"aeroplane.must-move", "You must move",
       "If the roll can be played, you must play it. If not, the turn is lost.", "4:--"},
      {"aeroplane.third-six", "Sixes",
       "A 6 earns another roll. But a third 6 in a row is not played: all your planes go back to the hangar, "
       "except those in the middle, and your turn ends.",
       "6:h 6:h 6:h"},
      {"jump", "Jumping",
       "When the roll brings a plane to a ring square of its own colour, it jumps four steps to the next "
       "one, once. There is no jump from step 50.",
       "2:0", "R:h,h,h,0/B:h,h,h,h R 0"},
      {"shortcut", "The shortcut",
       "A plane that the roll brings to step 18 flies across to 30, and then jumps to 34. One that jumps to "
       "18 flies across, and stays on 30.",
       "3:15", "R:h,h,h,15/B:h,h,h,53 R 0"},
      {"capture", "Sending planes home",
       "Enemy planes go back to their hangar from every square where your plane touches down, and from the "
       "lane square that your shortcut crosses. Nothing ever blocks a plane.",
       "3:24", "R:h,h,h,24/B:h,h,h,1 R 0"},
      {"aeroplane.stack", "Stacking",
       "A plane that ends its flight on planes of its own colour may stack with them all, or stay apart. A "
       "stack flies as one and is sent home as one. It parts only in the hangar or the middle. No stack "
       "forms in the Start zone.",
       "6:h 2:h+"},
      {"aeroplane.overshoot", "Reaching the middle",
       "The middle needs the exact number. A plane flies any steps left over back down its lane; under "
       "finish=exact, it cannot fly at all.",
       "5:54", "R:h,h,9,54/B:h,h,h,h R 0", "finish=exact"},
      {"aeroplane.finished", "A plane in the middle", "A plane that has reached the middle has left play.",
       "1:56", "R:h,h,20,56/B:h,h,h,h R 0"},
      {"finished", "Winning",
       "The first player with all four planes in the middle wins. A player who resigns or runs out of time "
       "drops out, and the last one left wins. There are no draws.",
       "2:54x2", "R:54x2,56,56/B:h,h,h,h R 0"},
      {"aeroplane.no-roll", "Writing turns: the notation",
       "A turn is the roll, a colon, and what flies: 4:h launches, 5:12 flies the plane on step 12, and "
       "5:12x2 the stack of two there. A final + stacks on arrival. 3:-- is a lost turn, and Y:out says that "
       "Yellow dropped out. A position lists each colour's planes, then the colour to roll and the sixes "
       "that it has just rolled.",
       "h"}};
  return all;
}

constexpr HouseRule house_rules[] = {
    {"players", "4 2 3", "two are Red and Blue; three are Red, Yellow and Blue"},
    {"launch", "even six five-six", "the rolls that launch a plane"},
    {"finish", "bounce exact any",
     "a roll too high for the middle: flies back, cannot be played, or finishes"},
    {"sixes", "board all off", "a third 6 sends home: planes on the board, those in the middle too, or none"},
    {"stack", "on off", "whether planes may stack"}};

}  // namespace

constexpr Variant Aeroplane::about{
    .name = "aeroplane",
    .title = "Aeroplane Chess",
    .aliases = "aeroplanechess airplane airplanechess flying flyingchess 飞行棋 飛行棋",
    .summary = "a dice race for two to four",
    .seats = "Red Yellow Blue Green",
    .picture = "aeroplane",
    .board = BoardKind::Aeroplane,
    .house = house_rules,
    .book = {topics}};

}  // namespace chesses::aeroplane
