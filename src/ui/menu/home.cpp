// The first page, and the small ones that it opens: saved games, friends and preferences.
#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/net/guest.h"
#include "chesses/net/host.h"
#include "chesses/table/luck.h"
#include "chesses/ui/game_view.h"
#include "chesses/ui/menu.h"
#include "chesses/ui/narrator.h"
#include "chesses/ui/screens.h"
#include "chesses/ui/theme.h"

namespace chesses {
namespace {

struct SavedGame {
  MenuRow row;
  std::optional<Preview> preview;  // none if it is damaged
};

SavedGame saved_game(const std::string& name) {
  const auto go_on = [name](App& app) { go_on_with(name, app); };
  const Expected<Table> table = Autosave(name).load();
  if (!table) return {{"A damaged game", "", table.error().message, go_on}, {}};
  const Game& game = table->game();
  const std::optional<Seat> you = sole_local_seat(*table);
  const int turns = turns_for(game.variant(), you.value_or(Seat::First));
  const std::string caption = game.mover() == you ? "Your move" : game.player(game.mover()) + " to move";
  return {{cat(game.variant().title), cat("move ", game.move_number()), summary_of(*table), go_on},
          Preview{&game.variant(), scene_of(*table, game, turns), caption}};
}

class SavedPage final : public Menu {
 public:
  SavedPage(const std::vector<std::string>& names, Preview usual)
      : Menu("Unfinished"), usual_(std::move(usual)) {
    constexpr size_t most = 50;
    for (size_t i = 0; i < std::min(names.size(), most); ++i) games_.push_back(saved_game(names[i]));
  }

 private:
  Preview preview() override { return games_[at].preview ? *games_[at].preview : usual_; }
  std::vector<MenuRow> rows() override {
    std::vector<MenuRow> all;
    for (const SavedGame& game : games_) all.push_back(game.row);
    return all;
  }

  std::vector<SavedGame> games_;
  Preview usual_;
};

class FriendsPage final : public Menu {
 public:
  FriendsPage(MenuContext context, Preview shown)
      : Menu("Friends"), context_(std::move(context)), preview_(std::move(shown)) {}

  void prepare(Wait& wait) const override {
    if (joining_) joining_->prepare(wait);
  }

  void pump(App& app) override {
    if (!joining_) return;
    joining_->pump();
    message = capitalised(joining_->trouble());
    if (joining_->link() == Session::Link::Live)
      begin_game(std::move(joining_), app);
    else if (joining_->link() == Session::Link::Closed)
      joining_.reset();
  }

 private:
  Preview preview() override { return preview_; }

  std::vector<MenuRow> rows() override {
    return {{"Host a table", "", "Start a game that friends can join from their own terminals.",
             [this](App& app) { app.push(games_page(context_, true)); }},
            {},
            {"Join a friend's table"},
            {"Address", "", "What follows 'chesses join' on the host's screen.", {}, {}, &address_},
            {"Code", "", "The host's secret code.", {}, {}, &code_},
            {"Play", "", "Take a free seat.", [this](App& app) { join(false, app); }},
            {"Watch", "", "Follow the game without playing.", [this](App& app) { join(true, app); }}};
  }

  void join(bool watch, const App& app) {
    joining_ =
        std::make_unique<GuestSession>(Invitation{cat(trim(address_.text)), code_.text, context_.name, watch},
                                       context_.preferred.notation, app.conduct);
  }

  MenuContext context_;
  Preview preview_;
  Field address_, code_;
  std::unique_ptr<Session> joining_;
};

class PreferencesPage final : public Menu {
 public:
  PreferencesPage(App& app, Preview shown) : Menu("Preferences"), app_(app), preview_(std::move(shown)) {}

  void pump(App& app) override {
    if (!app.warning.empty()) message = capitalised(app.warning);
    app.warning.clear();
  }

 private:
  Preview preview() override { return preview_; }

  std::string pieces() const {
    if (!app_.look.glyphs) return "letters";
    return app_.look.figures ? "chess figures" : "each game's own";
  }

  std::vector<MenuRow> rows() override {
    return {{"Theme",
             cat(theme_names[app_.look.theme]),
             "The colours of the boards.",
             {},
             [this](int step) { app_.change_theme(step); }},
            {"Pieces",
             pieces(),
             "Chess figures can stand in for the Chinese characters of Xiangqi and Banqi.",
             {},
             [this](int) { app_.change_pieces(true); }},
            {"Bell",
             app_.bell ? "on" : "off",
             "Ring when a friend joins, moves or talks.",
             {},
             [this](int) { app_.toggle_bell(); }},
            {"Typing",
             app_.keeps_typing ? "always" : "after :",
             "Keep the line open, if you type every move.",
             {},
             [this](int) { app_.toggle_typing(); }}};
  }

  App& app_;
  Preview preview_;
};

class HomePage final : public Menu {
 public:
  explicit HomePage(MenuContext context) : Menu(""), context_(std::move(context)) { look_round(); }

  // A game that was opened from here has changed what is saved, and used the seed.
  void pump(App& app) override {
    if (covered_ && app.at_bottom()) {
      context_.preferred.seed = derived_seed(context_.preferred.seed, 0);
      look_round();
    }
    covered_ = !app.at_bottom();
  }

 private:
  void look_round() {
    const size_t before = saved_.size();
    saved_ = saved_games();
    if (saved_.size() != before) at = 0;
    latest_.reset();
    if (!saved_.empty()) latest_ = saved_game(saved_[0]);
    usual_ = sample_of(usual_setup(context_));
  }

  Preview preview() override { return at == 0 && latest_ && latest_->preview ? *latest_->preview : usual_; }

  std::vector<MenuRow> rows() override {
    std::vector<MenuRow> all;
    if (latest_) all.push_back({"Continue", latest_->row.label, latest_->row.about, latest_->row.choose});
    all.push_back({"Play", counted(std::ssize(variants()), "game"),
                   "Chess, dice chess, the Chinese games and more.",
                   [this](App& app) { app.push(games_page(context_, false)); }});
    if (saved_.size() > 1)
      all.push_back({"Unfinished", counted(std::ssize(saved_), "game"),
                     "Every game is saved as it is played.",
                     [this](App& app) { app.push(std::make_unique<SavedPage>(saved_, usual_)); }});
    all.push_back({"Learn", "five minutes a game", "Small tasks on the board, from the goal to a first win.",
                   [this](App& app) { app.push(learn_page(context_)); }});
    all.push_back({"My games", "review, puzzles",
                   "Review your games, see your scores, and practise what you missed.",
                   [this](App& app) { app.push(my_games_page(context_, usual_)); }});
    all.push_back({"Friends", "host or join", "Play with people at other terminals.",
                   [this](App& app) { app.push(std::make_unique<FriendsPage>(context_, usual_)); }});
    all.push_back({"Set up", "any position", "Place the pieces yourself, then analyse or play.",
                   [this](App& app) { app.push(edit_page(context_)); }});
    all.push_back({"Preferences", "colours, pieces", "How the games look and sound.",
                   [this](App& app) { app.push(std::make_unique<PreferencesPage>(app, usual_)); }});
    return all;
  }

  MenuContext context_;
  std::vector<std::string> saved_;
  std::optional<SavedGame> latest_;
  Preview usual_{};
  bool covered_ = false;
};

}  // namespace

void go_on_with(const std::string& id, App& app) {
  auto session = resume(id, app.conduct);
  if (!session) throw std::runtime_error(session.error().message);
  begin_game(std::move(*session), app);
}

std::unique_ptr<Screen> menu_screen(Settings preferred, std::string name) {
  return std::make_unique<HomePage>(MenuContext{std::move(preferred), std::move(name)});
}

}  // namespace chesses
