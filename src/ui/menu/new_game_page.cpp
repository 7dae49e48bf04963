// The rows that a game here and a challenge at a club both have.
#include "ui/menu/new_game_page.h"

#include <algorithm>

#include "chesses/base/text.h"

namespace chesses::ui {

std::string stepped(std::string_view values, std::string_view value, int step) {
  const auto all = split(values);
  const auto at = std::ranges::find(all, value) - all.begin();
  return cat(all[at == std::ssize(all) ? 0 : (at + all.size() + step) % all.size()]);
}

int stepped(int value, int step, int least, int most) {
  const int count = most - least + 1;
  return least + (value - least + step + count) % count;
}

NewGamePage::NewGamePage(std::string title, Choices choices)
    : Menu(std::move(title)), choices_(std::move(choices)), preview_(sample_of(choices_.setup)) {}

MenuRow NewGamePage::side_row(const Game& game) {
  const std::vector<Seat> seats = game.seats();
  const int last = int(seats.size()) - 1, side = std::min(choices_.side, last);
  return {"You play",
          cat(side == Choices::any_side ? "any side" : game.variant().seat_name(seats[side])),
          cat(game.variant().seat_name(seats[0]), " begins."),
          {},
          [this, side, last](int step) { choices_.side = stepped(side, step, Choices::any_side, last); }};
}

MenuRow NewGamePage::clock_row() {
  return {"Clock", choices_.clock, "Minutes for the game, plus seconds for each go.", {}, [this](int step) {
            choices_.clock = stepped("none 1+0 3+2 5+3 10+5 15+10 30+20 90+30", choices_.clock, step);
          }};
}

void NewGamePage::add_house_rules(std::vector<MenuRow>& all, const Game& game) {
  if (game.variant().house.empty()) return;
  all.insert(all.end(), {{}, {"House rules"}});
  const size_t count = game.variant().house.size();
  for (size_t i = 0; const HouseRule& rule : game.variant().house) {
    const auto change = [this, &rule, house = game.house(), from_end = int(count - i++)](int step) mutable {
      Setup setup = choices_.setup;
      if (!house.set(cat(rule.key, '=', stepped(rule.values, house[rule.key], step))))
        setup.house = house.text();
      if (const auto fits = new_game(setup); !fits) {
        message = capitalised(fits.error().message);
        return;
      }
      choices_.setup = setup;
      preview_ = sample_of(setup);
      at = int(rows().size()) - from_end;  // a house rule may add or remove the seats above it
    };
    all.push_back({cat(rule.key), cat(game.house()[rule.key]), capitalised(rule.about) + '.', {}, change});
  }
}

}  // namespace chesses::ui
