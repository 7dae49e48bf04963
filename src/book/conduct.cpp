// How players must behave at a tournament of chess: the topics, and their rulings.
#include "book/chapters.h"
#include "book/rulings.h"

namespace chesses::book {

chapters::Chapter chapters::conduct() {
  static constexpr Topic all[] = {
      {"phones", "Phones and other devices",
       "A player who is found carrying a phone or a like device during the game loses it, unless the event "
       "sets a milder penalty. The event may let you store one in a bag, switched off (FIDE 11.3.2).",
       "phone, phone ring, phone pocket, phone bag, phone silent"},
      {"lateness", "Arriving late",
       "You lose if you come later than the event allows, though the arbiter may excuse you. Where the event "
       "names no such time, none is allowed (FIDE 6.7). Your clock runs while you are awaited.",
       "late, arrive, arrive late, minute late, enemy late, default time, absent"},
      {"leaving", "Leaving the board",
       "On your opponent's turn you may get up, and go to the toilet or for refreshments. You need the "
       "arbiter's permission to go out of the playing area on your own turn, and out of the venue at any "
       "time (FIDE 11.2).",
       "away, away board, away turn, go toilet, use toilet, toilet break, toilet game, toilet turn, leave "
       "venue, leave room, leave hall, smoke"},
      {"advice", "Advice and spectators",
       "You must play without help: no advice, books or notes, and no trying out moves on another board "
       "(FIDE 11.3.1). A spectator who sees something wrong may tell only the arbiter (12.7).",
       "advice, ask advice, coach help, friend help, parent help, help during, spectator, spectator illegal "
       "move, spectator flag, use book, look book, read book, use note, look note"},
      {"manners", "Manners: handshakes, food and talk",
       "Do not distract or annoy your opponent, by talk, noise or otherwise (FIDE 11.5). The arbiter may "
       "warn you, change the clocks or declare the game lost (12.9). A handshake is a custom, and neither "
       "ends a game nor agrees a draw. The Laws leave food and drink to the event.",
       "handshake, handshake draw, food, capture food, talk, talk enemy, distract, annoy, noise, etiquette, "
       "rude"}};
  return all;
}

rulings::Group rulings::conduct() {
  using enum Verdict;
  static constexpr Ruling all[] = {
      {"phones", No, "use phone, phone pocket, look phone, check phone, answer phone",
       "You may not use or carry a phone during your game."},
      {"lateness", None, "late lose", "You lose only if you come later than the event allows."},
      {"leaving", None, "away, go toilet, use toilet",
       "You may get up on your opponent's turn. To go out on your own, ask the arbiter."},
      {"advice", No,
       "advice, ask advice, coach help, friend help, parent help, use book, look book, use note, look note",
       "Nobody and nothing may help you during your game."},
      {"manners", No, "must handshake",
       "The Laws ask for no handshake, but it is polite, and an event may require it."},
      {"manners", No, "handshake draw", "A handshake alone agrees nothing: say what you mean by it."},
      {"manners", None, "food, capture food",
       "The Laws do not forbid eating or drinking, if it disturbs nobody, but an event may."}};
  return all;
}

}  // namespace chesses::book
