// The page on which a member makes a challenge.
#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/players/player.h"
#include "chesses/ui/club.h"
#include "ui/menu/new_game_page.h"
#include "ui/narrator.h"

namespace chesses::ui {
namespace {

class OfferPage final : public NewGamePage {
 public:
  OfferPage(const MenuContext& context, net::ClubClient client, const std::string& whom)
      : NewGamePage("Challenge", Choices::recall(context.preferred)), client_(std::move(client)) {
    choices_.side = Choices::any_side;
    if (choices_.clock == "none") choices_.clock = "10+5";
    if (!whom.empty() && whom != client_.lobby().me) rivals_[0].seat = {table::ClubSeat::Kind::Invited, whom};
  }

 private:
  // An invitation to nobody stands for the name that is typed below it.
  struct Rival {
    table::ClubSeat seat;
    Field name;
    bool typed() const { return seat.kind == table::ClubSeat::Kind::Invited && seat.name.empty(); }
  };

  Preview preview() override { return preview_; }

  std::vector<MenuRow> rows() override {
    const auto game = std::move(*new_game(choices_.setup));
    const size_t others = game->seats().size() - 1;
    std::vector<MenuRow> all{
        {"Send", "", "The game begins once every seat is taken.",
         [this, others](App& app) { send(others, app); }},
        {},
        {"Game", cat(game->variant().title), goal_of(game->variant()), {}, [this](int step) {
           change_game(step);
         }}};
    for (size_t i = 0; i < others; ++i) add_rival(all, i == 0 ? "Against" : "and", rivals_[i]);
    all.push_back(side_row(*game));
    all.push_back({"Pace",
                   over_days_ ? "over days" : "live",
                   "Play now with a clock, or move whenever you drop in.",
                   {},
                   [this](int) { over_days_ = !over_days_; }});
    if (over_days_)
      all.push_back({"Days", days_, "For each turn. Whoever takes longer loses.", {}, [this](int step) {
                       days_ = stepped("1 2 3 5 7 14 30", days_, step);
                     }});
    else
      all.push_back(clock_row());
    const bool usual = choices_.setup == Setup{choices_.setup.variant};
    if (usual && others == 1 && rivals_[0].seat.kind != table::ClubSeat::Kind::Computer)
      all.push_back({"Rated",
                     rated_ ? "yes" : "no",
                     "A rated game counts on the ladder, and has no take-backs.",
                     {},
                     [this](int) { rated_ = !rated_; }});
    add_house_rules(all, *game);
    return all;
  }

  void change_game(int step) {
    const auto& all = variants();
    const int index = int(std::ranges::find(all, choices_.setup.variant) - all.begin());
    choices_ = choices_.of(*all[stepped(index, step, 0, int(all.size()) - 1)]);
    preview_ = sample_of(choices_.setup);
  }

  std::vector<table::ClubSeat> candidates() const {
    std::vector<table::ClubSeat> all{table::ClubSeat{}};
    for (const std::string& name : client_.lobby().online)
      if (name != client_.lobby().me) all.push_back({table::ClubSeat::Kind::Invited, name});
    for (int level = 1; level <= players::top_level; ++level)
      all.push_back({table::ClubSeat::Kind::Computer, cat(level)});
    all.push_back({table::ClubSeat::Kind::Invited});
    return all;
  }

  void add_rival(std::vector<MenuRow>& all, const std::string& label, Rival& rival) {
    const auto change = [this, &rival](int step) {
      const std::vector<table::ClubSeat> seats = candidates();
      const int index = int(std::ranges::find(seats, rival.seat) - seats.begin());
      rival.seat = seats[stepped(index, step, 0, int(seats.size()) - 1)];
    };
    all.push_back({label,
                   rival.typed() ? "by name" : shortened(rival.seat.title(), 16),
                   "Anyone, a member who is online, the computer, or any member by name.",
                   {},
                   change});
    if (rival.typed())
      all.push_back({"Name", "", "They find the challenge when they next come in.", {}, {}, &rival.name});
  }

  void send(size_t others, App& app) {
    table::ChallengeTerms terms{.setup = choices_.setup, .rated = rated_};
    if (over_days_)
      terms.days = *to_number(days_, 1, table::most_days);
    else
      terms.clock = *table::read_time_control(choices_.clock);
    std::vector<table::ClubSeat> seats;
    for (const Rival& rival : std::span(rivals_).first(others)) {
      seats.push_back(rival.seat);
      if (!rival.typed()) continue;
      seats.back().name = trim(rival.name.text);
      if (!table::is_member_name(seats.back().name)) throw std::runtime_error("type a member's login name.");
    }
    std::optional<size_t> side;
    if (choices_.side != Choices::any_side) side = std::min<size_t>(choices_.side, others);
    if (const MaybeRefusal wrong = terms.seat(client_.lobby().me, side, std::move(seats)))
      throw std::runtime_error(wrong->message);
    client_.challenge(terms);
    app.pop();
  }

  net::ClubClient client_;
  std::array<Rival, max_seats - 1> rivals_{};
  std::string days_ = "3";
  bool over_days_ = false, rated_ = true;
};

}  // namespace

std::unique_ptr<Screen> offer_page(const MenuContext& context, net::ClubClient client,
                                   const std::string& whom) {
  return std::make_unique<OfferPage>(context, std::move(client), whom);
}

}  // namespace chesses::ui
