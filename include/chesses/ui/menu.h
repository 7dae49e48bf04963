// A page of the menu: rows to choose among or change, beside a picture of a game.
#pragma once

#include "chesses/ui/app.h"
#include "chesses/ui/picture.h"

namespace chesses {

struct Preview {
  const Variant* variant;
  Scene scene;
  std::string caption = {};
};
// A few turns into a game.
Preview sample_of(const Setup& setup);

// A row that does none of these things is a heading.
struct MenuRow {
  std::string label = {}, value = {}, about = {};
  std::function<void(App&)> choose = {};
  std::function<void(int)> change = {};  // by Left and Right
  Field* field = nullptr;
  bool selectable() const { return choose || change || field; }
};

class Menu : public Screen {
 public:
  void draw(Canvas& canvas) final;
  void press(const Event& event, App& app) final;

 protected:
  // The first page has no title, and shows our name.
  explicit Menu(std::string title, int row = 0) : at(row), title_(std::move(title)) {}
  virtual std::vector<MenuRow> rows() = 0;
  virtual Preview preview() = 0;

  int at;               // the chosen row
  std::string message;  // a complaint, until the next key

 private:
  void step(const std::vector<MenuRow>& all, int by);
  void choose(const MenuRow& row, App& app);
  void draw_rows(Canvas& canvas, Rect area, const std::vector<MenuRow>& all) const;

  std::string title_;
};

// What the pages pass on to each other.
struct MenuContext {
  Settings preferred;
  std::string name;  // the user's, at a table with others
};

// The pages that lead to a new game. `hosting` starts with a friend as the opponent.
std::unique_ptr<Screen> games_page(MenuContext context, bool hosting);
// The game that those pages start on.
Setup usual_setup(const MenuContext& context);
// Closes the pages but the first, and opens the game.
void begin_game(std::unique_ptr<Session> session, App& app);

}  // namespace chesses
