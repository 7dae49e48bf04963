// What the pages that set up a game have in common.
#pragma once

#include "ui/menu/choices.h"
#include "ui/menu/menu.h"

namespace chesses::ui {

// The next or the previous of some words, or of some numbers, going round.
std::string stepped(std::string_view values, std::string_view value, int step);
int stepped(int value, int step, int least, int most);

class NewGamePage : public Menu {
 protected:
  NewGamePage(std::string title, Choices choices);

  MenuRow side_row(const Game& game);
  MenuRow clock_row();
  // They must be the last rows.
  void add_house_rules(std::vector<MenuRow>& all, const Game& game);

  Choices choices_;
  Preview preview_;
};

}  // namespace chesses::ui
