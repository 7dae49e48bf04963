// The first screen: the games, who plays, the house rules, the clock, and games to resume.
#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/net/guest.h"
#include "chesses/net/host.h"
#include "chesses/table/luck.h"
#include "chesses/ui/game_view.h"
#include "chesses/ui/screens.h"

namespace chesses {
namespace {

struct Row {
  std::string label = {}, value = {}, about = {};
  std::function<void(App&)> enter = {};
  std::function<void(int)> change = {};  // by Left and Right
  Field* field = nullptr;
  bool selectable() const { return enter || change || field; }
};

std::string stepped(std::string_view values, std::string_view value, int step) {
  const auto all = split(values);
  const auto at = std::ranges::find(all, value) - all.begin();
  return cat(all[at == std::ssize(all) ? 0 : (at + all.size() + step) % all.size()]);
}

std::string player_label(const Occupant& occupant) {
  if (!occupant.computer()) return occupant.local() ? "a person here" : "a friend elsewhere";
  return is_digit(occupant.player[0]) ? "computer, level " + occupant.player : player_title(occupant.player);
}

class MenuScreen final : public Screen {
 public:
  MenuScreen(Settings preferred, std::string name)
      : settings_(std::move(preferred)), name_(std::move(name)) {}

  void draw(Canvas& canvas) override {
    const std::vector<Row> all = rows();
    const int page = canvas.size.height - 5, x = std::max(0, (canvas.size.width - 64) / 2);
    const bool narrow = canvas.size.width < 64;
    top_ = std::max(0, at_ - page + 1);
    canvas.write(x, 0,
                 page_ == Page::Games  ? "chesses"
                 : page_ == Page::Join ? "Join a friend's table"
                                       : settings_.setup.variant->title,
                 {Tone::Accent, Tone::None, true});
    for (int i = top_; i < top_ + page && i < std::ssize(all); ++i) {
      const Row& row = all[i];
      const int end = canvas.write(x, 2 + i - top_, (i == at_ ? "> " : "  ") + row.label,
                                   {.bold = i == at_, .reverse = i == at_});
      const std::string value = row.field                ? row.field->text + (i == at_ ? "_" : "")
                                : row.change && i == at_ ? cat("< ", row.value, " >")
                                : row.change             ? "  " + row.value
                                                         : row.value;
      // On a narrow screen only the chosen row is described, at the foot.
      if (!narrow || !row.enter || row.label == "Resume")
        canvas.write(std::max(end + 1, x + (!row.enter ? 14
                                            : narrow   ? 0
                                                       : 20)),
                     2 + i - top_, value, {row.enter ? Tone::Faint : Tone::None});
    }
    const std::string about = narrow && page_ == Page::Games ? capitalised(all[at_].value) : all[at_].about;
    const std::vector<std::string> lines = wrap(message_.empty() ? about : message_, canvas.size.width - x);
    for (size_t i = 0; i < std::min<size_t>(lines.size(), 2); ++i)
      canvas.write(x, canvas.size.height - 3 + int(i), lines[i],
                   {message_.empty() ? Tone::Faint : Tone::Warning});
    draw_keys(canvas, {"Enter choose", page_ == Page::Setup ? "Left/Right change" : "Up/Down move", "? rules",
                       page_ == Page::Games ? "q quit" : "Esc back"});
  }

  void press(Event event, App& app) override {
    message_.clear();
    const std::vector<Row> all = rows();
    const int size = int(all.size()), clicked = event.at.y - 2 + top_;
    if (event.key == key::click && clicked >= 0 && clicked < size && all[clicked].selectable())
      std::tie(at_, event.key) = std::pair(clicked, key::enter);
    const Row& row = all[at_];
    if (row.field && row.field->edit(event, 100)) return;
    const Spot step = event.key == key::tab || (event.key == key::enter && row.field)
                          ? Spot{0, 1}
                          : direction_of(event.key).value_or(Spot{});
    const bool chooses = event.key == key::enter || event.key == ' ';
    if (step.y != 0) {
      do at_ = (at_ + size + step.y) % size;
      while (!all[at_].selectable());
    } else if (row.change && (step.x != 0 || chooses)) {
      row.change(chooses ? 1 : step.x);
      at_ += int(rows().size()) - size;  // a house rule may add or remove the seats above it
    } else if (row.enter && chooses) {
      attempt([&] { row.enter(app); });
    } else if (event.key == key::escape) {
      joining_.reset();
      turn_to(Page::Games);
    } else if (event.key == '?') {
      app.push(help_screen(
          **new_game({page_ == Page::Games && at_ < std::ssize(variants()) ? variants()[at_]
                                                                           : settings_.setup.variant}),
          playing_keys()));
    } else if (event.key == 'q') {
      app.quit();
    }
  }

  void prepare(Wait& wait) const override {
    if (joining_) joining_->prepare(wait);
  }

  void pump(App& app) override {
    if (app.at_bottom() && std::exchange(stale_, false)) find_saved_games();
    if (!joining_) return;
    joining_->pump();
    message_ = capitalised(joining_->trouble());
    if (joining_->link() == Session::Link::Live)
      begin(std::move(joining_), app);
    else if (joining_->link() == Session::Link::Closed)
      joining_.reset();
  }

 private:
  enum class Page : uint8_t { Games, Setup, Join };

  void turn_to(Page page) {
    page_ = page;
    at_ = 0;
  }

  // A socket or a file that fails is no reason to leave the menu.
  void attempt(const std::function<void()>& action) {
    try {
      action();
    } catch (const std::runtime_error& error) {
      message_ = capitalised(error.what());
    }
  }

  void begin(std::unique_ptr<Session> session, App& app) {
    app.push(play_screen(std::move(session)));
    turn_to(Page::Games);
    message_.clear();
    stale_ = true;
  }

  void start(bool hosted, App& app) {
    const auto game = new_game(settings_.setup);
    if (!game) throw std::runtime_error(game.error().message);
    Settings settings = settings_;
    const std::vector<Seat> seats = (*game)->seats();
    const bool awaits =
        std::ranges::any_of(seats, [&](Seat seat) { return settings.occupants[seat].remote(); });
    for (const Seat seat : seats) {
      Occupant& occupant = settings.occupants[seat];
      if (hosted && !awaits && seat != seats[0]) occupant = {"remote"};
      if ((hosted || awaits) && occupant.local()) occupant.name = name_;
      if (const auto player = make_player(occupant.player, (*game)->variant());
          occupant.computer() && !player)
        throw std::runtime_error(player.error().message);
    }
    settings_.seed = derived_seed(settings_.seed, 0);
    if (!hosted && !awaits)
      return begin(std::make_unique<LocalSession>(lay_table(settings, **game), app.conduct), app);
    std::tie(settings.seed, settings.manual_chance) = std::pair(fresh_seed(), false);
    begin(std::make_unique<HostSession>(lay_table(settings, **game), app.conduct), app);
  }

  void find_saved_games() {
    saved_.clear();
    for (const std::string& name : saved_games()) {
      if (saved_.size() == 20) break;
      const Expected<Table> table = Autosave(name).load();
      saved_.push_back({"Resume", table ? summary_of(*table) : "a damaged game",
                        table ? name : table.error().message, [this, name](App& app) {
                          auto session = resume(name, app.conduct);
                          if (session)
                            begin(std::move(*session), app);
                          else
                            message_ = session.error().message;
                        }});
    }
  }

  std::vector<Row> game_rows() {
    std::vector<Row> all;
    for (const Variant* variant : variants())
      all.push_back({cat(variant->title), cat(variant->summary), "", [this, variant](App&) {
                       if (variant != settings_.setup.variant) settings_.setup = {variant};
                       turn_to(Page::Setup);
                     }});
    all.emplace_back();
    all.push_back({"Join a friend", "who is hosting a table", "", [this](App&) { turn_to(Page::Join); }});
    all.emplace_back();
    all.insert(all.end(), saved_.begin(), saved_.end());
    return all;
  }

  std::vector<Row> setup_rows() {
    const Variant& variant = *settings_.setup.variant;
    const auto game = std::move(*new_game(settings_.setup));
    std::vector<Row> all{{"Start", "", capitalised(variant.summary), [this](App& app) { start(false, app); }},
                         {"Host", "", "Start a table that friends can join from their own terminals",
                          [this](App& app) { start(true, app); }},
                         {}};
    for (const Seat seat : game->seats())
      all.push_back({cat(variant.seat_name(seat)),
                     player_label(settings_.occupants[seat]),
                     "Level 1 is for a child, and level 8 is the strongest",
                     {},
                     [this, seat](int step) {
                       settings_.occupants[seat] = {
                           stepped("human 1 2 3 4 5 6 7 8 remote", settings_.occupants[seat].player, step)};
                     }});
    const std::string clock = settings_.clock ? cat(settings_.clock.base.count() / 60'000, '+',
                                                    settings_.clock.increment.count() / 1000)
                                              : "none";
    all.push_back(
        {"Clock", clock, "Minutes for the game, plus seconds for each turn", {}, [this, clock](int step) {
           settings_.clock =
               *read_time_control(stepped("none 1+0 3+2 5+3 10+5 15+10 30+20 90+30", clock, step));
         }});
    if (!game->dice().empty() || !game->board().pool.empty())
      all.push_back({"Chance",
                     settings_.manual_chance ? "typed in" : "by the program",
                     "At a real board, type in your own rolls and flips",
                     {},
                     [this](int) { settings_.manual_chance = !settings_.manual_chance; }});
    for (const HouseRule& rule : variant.house)
      all.push_back({cat(rule.key),
                     cat(game->house()[rule.key]),
                     capitalised(rule.about),
                     {},
                     [this, &rule, house = game->house()](int step) mutable {
                       if (!house.set(cat(rule.key, '=', stepped(rule.values, house[rule.key], step))))
                         settings_.setup.house = house.text();
                     }});
    return all;
  }

  std::vector<Row> join_rows() {
    const auto join = [this](bool watch) {
      return [this, watch](App& app) {
        joining_ =
            std::make_unique<GuestSession>(Invitation{cat(trim(address_.text)), code_.text, name_, watch},
                                           settings_.notation, app.conduct.record_path);
      };
    };
    return {{"Address", "", "What follows 'chesses join' on the host's screen", {}, {}, &address_},
            {"Code", "", "The host's secret code", {}, {}, &code_},
            {},
            {"Play", "", "", join(false)},
            {"Watch", "", "", join(true)}};
  }

  std::vector<Row> rows() {
    return page_ == Page::Games ? game_rows() : page_ == Page::Setup ? setup_rows() : join_rows();
  }

  Settings settings_;
  std::string name_, message_;
  Page page_ = Page::Games;
  int at_ = 0, top_ = 0;
  std::vector<Row> saved_;
  bool stale_ = true;
  Field address_, code_;
  std::unique_ptr<Session> joining_;
};

}  // namespace

std::unique_ptr<Screen> menu_screen(Settings preferred, std::string name) {
  return std::make_unique<MenuScreen>(std::move(preferred), std::move(name));
}

}  // namespace chesses
