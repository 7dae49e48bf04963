// A page of the menu: rows to choose among or change, beside a picture of a game.
#pragma once

#include "chesses/store/library.h"
#include "chesses/store/tallies.h"
#include "chesses/ui/app.h"
#include "chesses/ui/picture.h"

namespace chesses::ui {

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
  std::function<void()> remove = {};  // once the user has confirmed it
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
  bool confirming_ = false;
};

// A page with a row for each game, under its family.
class GameListPage : public Menu {
 protected:
  GameListPage(std::string title, const Variant& first);
  virtual MenuRow row_for(const Variant& variant) = 0;
  Preview preview() override;

 private:
  std::vector<MenuRow> rows() final;

  std::vector<const Variant*> listed_;  // by row; none for a family's heading
  std::optional<Preview> preview_;
};

// What the pages pass on to each other.
struct MenuContext {
  table::Settings preferred;
  std::string name;    // the user's, at a table with others
  bool guest = false;  // of a club, who may neither host, nor join, nor start a program
};

// Whether seating it would open a socket, or start a program.
bool reaches_outside(const table::Occupant& occupant);
// The first page as a club offers it, without friends.
std::unique_ptr<Screen> solo_page(MenuContext context);

// The pages that lead to a new game. `hosting` starts with a friend as the opponent.
std::unique_ptr<Screen> games_page(MenuContext context, bool hosting);
// The last of those pages, against a level or Choices::matched.
std::unique_ptr<Screen> challenge_page(MenuContext context, const Variant& variant, int level);
// Asks how well the user plays, keeps the answer, and goes on.
std::unique_ptr<Screen> strength_question(Preview shown, std::function<void(App&)> then);
std::unique_ptr<Screen> learn_page(const MenuContext& context);
std::unique_ptr<Screen> edit_page(const MenuContext& context);
std::unique_ptr<Screen> my_games_page(MenuContext context, Preview usual);
std::unique_ptr<Screen> scores_page(MenuContext context, std::span<const store::Tally> tallies);
// The game that those pages start on.
Setup usual_setup(const MenuContext& context);
// Closes the pages that led to it, and opens the game.
void begin_game(std::unique_ptr<table::Session> session, App& app);
// The same for a saved game. It throws if that cannot be resumed.
void go_on_with(const std::string& id, const MenuContext& context, App& app);

}  // namespace chesses::ui
