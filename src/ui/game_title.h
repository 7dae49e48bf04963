// What a panel calls a game.
#pragma once

#include "chesses/rules/game.h"

namespace chesses::ui {

// "Banqi: chain=on"
std::string title_with_rules(const Game& game);
// As much of its opening's name as fits, as in "Sicilian Defense: Najdorf (B90)", or else the above.
std::string opening_or_title(const Game& game, int width);

}  // namespace chesses::ui
