// The pages that lead to a new game: which one, and then against whom, with what clock and house rules.
#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/net/host/host.h"
#include "chesses/players/rating_dial.h"
#include "chesses/store/own_rating.h"
#include "chesses/table/luck.h"
#include "ui/menu/new_game_page.h"
#include "ui/narrator.h"

namespace chesses::ui {
namespace {

using Opponent = Choices::Opponent;

std::string label_of(const table::Occupant& occupant) {
  if (occupant.computer()) return players::player_title(occupant.word());
  return occupant.local() ? "someone here" : "a friend online";
}

// How the user has fared against the computer.
struct PastResults {
  std::vector<store::Tally> tallies = store::stored_tallies();
  store::OwnRatings ratings;

  // The picture's caption says so, once there is something to say.
  Preview captioned(Preview preview, int level) const {
    const std::vector<store::RatedResult> results = ratings.results_in(*preview.variant);
    if (!results.empty())
      preview.caption =
          "Your rating: " + store::rating_change(results.back().before, results.back().after.rating);
    for (const store::Tally& tally : tallies)
      if (tally.variant == preview.variant && tally.level == level)
        preview.caption = cat("Against level ", level, ": won ", tally.won,
                              tally.drawn > 0 ? cat(", drew ", tally.drawn) : "", ", lost ", tally.lost);
    return preview;
  }
};

class SetupPage final : public NewGamePage {
 public:
  SetupPage(MenuContext context, const Choices& choices, PastResults past)
      : NewGamePage(cat(choices.setup.variant->title), choices),
        context_(std::move(context)),
        by_seat_(context_.preferred.occupants),
        past_(std::move(past)) {}

 private:
  Preview preview() override { return past_.captioned(preview_, choices_.level); }

  std::vector<MenuRow> rows() override {
    const auto game = std::move(*new_game(choices_.setup));
    const bool hosts = choices_.opponent == Opponent::Remote;
    std::vector<MenuRow> all{{hosts ? "Open the table" : "Start", "",
                              hosts ? "You get two lines to send to your friends."
                                    : "Begin the game. These choices are kept for next time.",
                              [this](App& app) { ask_and_start(app); }},
                             {}};
    add_players(all, *game);
    all.push_back(clock_row());
    add_further_options(all, *game);
    add_house_rules(all, *game);
    return all;
  }

  void add_further_options(std::vector<MenuRow>& all, const Game& game) {
    const bool offers_chance = game.variant().has_chance && choices_.opponent != Opponent::Remote;
    if (offers_brain() || offers_chance) all.insert(all.end(), {{}, {"Further options"}});
    if (offers_brain())
      all.push_back({"Brain",
                     choices_.with_brain ? "the computer" : "none",
                     "Hand and brain: the strongest level names a kind of piece, and you find its move.",
                     {},
                     [this](int) { choices_.with_brain = !choices_.with_brain; }});
    bool& manual = context_.preferred.manual_chance;
    if (offers_chance)
      all.push_back({"Chance",
                     manual ? "typed in" : "by the program",
                     "At a real board, type in your own rolls and flips.",
                     {},
                     [&manual](int) { manual = !manual; }});
  }

  bool offers_brain() const {
    return choices_.opponent == Opponent::Computer && !choices_.setup.variant->has_chance;
  }

  bool is_matched() const {
    return choices_.opponent == Opponent::Computer && choices_.level == Choices::matched;
  }

  MenuRow level_row() {
    const auto change = [this](int step) {
      const int level = choices_.level > players::top_level ? Choices::matched : choices_.level;
      choices_.level = stepped(level, step, Choices::matched, players::top_level);
    };
    const Variant& variant = *choices_.setup.variant;
    if (is_matched()) {
      const bool known = past_.ratings.is_known(variant);
      return {"Level",
              known ? cat("matched, ", past_.ratings.rating_in(variant)) : "matched",
              "The computer plays as well as you do, and follows your results.",
              {},
              change};
    }
    const std::optional<int> rating = players::rating_of_player(cat(choices_.level));
    if (!rating) return {"Level", cat(choices_.level), "The computer plays its best.", {}, change};
    return {"Level",
            cat(choices_.level),
            cat("It plays at ", *rating, ", which suits ", players::rating_suits(*rating), '.'),
            {},
            change};
  }

  void change_opponent(int step) {
    do choices_.opponent = Opponent(stepped(number(choices_.opponent), step, 0, number(Opponent::BySeat)));
    while (context_.guest && choices_.opponent == Opponent::Remote);
  }

  void add_players(std::vector<MenuRow>& all, const Game& game) {
    constexpr std::array opponents{"the computer", "someone here", "a friend online", "seat by seat"};
    constexpr std::string_view levels = "Level 1 is for a child, and level 8 is the strongest.";
    all.push_back({"Against",
                   opponents[number(choices_.opponent)],
                   context_.guest
                       ? "The computer, or someone at this keyboard."
                       : "The computer, someone at this keyboard, or a friend at another terminal.",
                   {},
                   [this](int step) { change_opponent(step); }});
    const std::vector<Seat> seats = game.seats();
    if (choices_.opponent == Opponent::Computer) all.push_back(level_row());
    if (choices_.opponent == Opponent::Computer || choices_.opponent == Opponent::Remote)
      all.push_back(side_row(game));
    if (choices_.opponent != Opponent::BySeat) return;
    for (const Seat seat : seats)
      all.push_back({cat(game.variant().seat_name(seat)),
                     label_of(by_seat_[seat]),
                     cat(levels),
                     {},
                     [this, seat](int step) {
                       const std::string words =
                           cat("human 1 2 3 4 5 6 7 8", context_.guest ? "" : " remote");
                       by_seat_[seat] =
                           table::Occupant::from_word(stepped(words, by_seat_[seat].word(), step));
                     }});
  }

  BySeat<table::Occupant> occupants(const std::vector<Seat>& seats, uint64_t seed) const {
    if (choices_.opponent == Opponent::BySeat) return by_seat_;
    BySeat<table::Occupant> all{};
    if (choices_.opponent == Opponent::Here) return all;
    const bool hosts = choices_.opponent == Opponent::Remote;
    all.fill(hosts ? table::Occupant::from_word("remote") : choices_.computer(*choices_.setup.variant));
    const size_t side = choices_.side == Choices::any_side
                            ? table::derived_seed(seed, UINT32_MAX) % seats.size()
                            : std::min<size_t>(choices_.side, seats.size() - 1);
    all[seats[side]] = {};
    return all;
  }

  void ask_and_start(App& app) const {
    if (!is_matched() || past_.ratings.is_known(*choices_.setup.variant)) return start(app);
    app.push(strength_question(preview_, [this](App& asked) { start(asked); }));
  }

  void start(App& app) const {
    table::Settings settings = context_.preferred;
    const auto game = std::move(*new_game(table::seeded_setup(settings.seed, choices_.setup)));
    const std::vector<Seat> seats = game->seats();
    settings.clock = *table::read_time_control(choices_.clock);
    settings.occupants = occupants(seats, settings.seed);
    settings.matched = is_matched();
    for (const Seat seat : seats)
      if (const table::Occupant& occupant = settings.occupants[seat]; occupant.computer())
        if (const auto player = players::make_player(occupant.word(), game->variant()); !player)
          throw std::runtime_error(player.error().message);
    for (const Seat seat : seats)
      if (offers_brain() && choices_.with_brain && settings.occupants[seat].local())
        settings.brains[seat] = table::Occupant::from_word(cat(players::top_level));
    choices_.save();
    if (std::ranges::none_of(seats, [&](Seat seat) { return settings.occupants[seat].remote(); }))
      return begin_game(
          std::make_unique<store::LocalSession>(table::lay_table(settings, *game), app.session_options), app);
    settings.name_local_players(context_.name);
    settings.seed = table::fresh_seed();
    settings.manual_chance = false;
    begin_game(std::make_unique<net::HostSession>(table::lay_table(settings, *game), app.session_options),
               app);
  }

  MenuContext context_;
  BySeat<table::Occupant> by_seat_;
  PastResults past_;
};

class GamesPage final : public GameListPage {
 public:
  GamesPage(MenuContext context, bool hosting)
      : GameListPage(hosting ? "Host" : "Play", *usual_setup(context).variant),
        context_(std::move(context)),
        choices_(Choices::recall(context_.preferred)) {
    if (hosting) choices_.opponent = Opponent::Remote;
  }

 private:
  Preview preview() override { return past_.captioned(GameListPage::preview(), choices_.level); }

  MenuRow row_for(const Variant& variant) override {
    return {cat(variant.title), "", goal_of(variant), [this, &variant](App& app) {
              app.push(std::make_unique<SetupPage>(context_, choices_.of(variant), past_));
            }};
  }

  MenuContext context_;
  Choices choices_;
  PastResults past_;
};

}  // namespace

std::unique_ptr<Screen> games_page(MenuContext context, bool hosting) {
  return std::make_unique<GamesPage>(std::move(context), hosting);
}

std::unique_ptr<Screen> challenge_page(MenuContext context, const Variant& variant, int level) {
  Choices choices = Choices::recall(context.preferred).of(variant);
  choices.opponent = Opponent::Computer;
  choices.level = level;
  return std::make_unique<SetupPage>(std::move(context), choices, PastResults{});
}

Setup usual_setup(const MenuContext& context) { return Choices::recall(context.preferred).setup; }

}  // namespace chesses::ui
