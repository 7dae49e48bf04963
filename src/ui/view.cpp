// The screen of `replay --view`.
#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/table/luck.h"
#include "chesses/ui/game_view.h"
#include "chesses/ui/screens.h"

namespace chesses {
namespace {

constexpr Millis autoplay_period{900};

class ViewScreen final : public Screen {
 public:
  ViewScreen(std::vector<ListedGame> games, Settings preferred, int ply)
      : games_(std::move(games)), preferred_(std::move(preferred)) {
    open(0, ply);
  }

  void draw(Canvas& canvas) override {
    const ListedGame& game = games_[index_];
    const int ply = shown_->plies(), plies = table_->game().plies();
    GameView view{.table = *table_, .shown = *shown_, .scene = scene_of(*table_, *shown_, 2 * flipped_)};
    for (const auto& [after, comment] : game.comments)
      if (after == ply) view.lines.push_back(comment);
    view.status = cat(ply == plies ? game.ending + ' ' : "",
                      ply == 0 ? game.title : cat(ply, '/', plies, ' ', table_->story(ply)));
    view.keys = {"Arrows step", next_step_ ? "Space stop" : "Space autoplay",
                 "g go to",     "p play on",
                 "G games",     "q quit",
                 "? help"};
    if (jump_)
      std::tie(view.status, view.keys) =
          std::pair("Go to move: " + jump_->text + '_', std::vector<std::string>{"Enter go", "Esc cancel"});
    draw_game_view(canvas, view);
  }

  void press(Event event, App& app) override {
    const bool was_playing = std::exchange(next_step_, std::nullopt).has_value();
    const int ply = shown_->plies();
    if (jump_) return type(event);
    if (const auto step = direction_of(event.key)) return go(ply + step->x + 2 * step->y);
    switch (event.key) {
      case ',':
      case key::wheel_up: return go(ply - 1);
      case '.':
      case key::enter:
      case key::wheel_down: return go(ply + 1);
      case key::page_up: return go(ply - 20);
      case key::page_down: return go(ply + 20);
      case key::home: return go(0);
      case key::end: return go(max_plies);
      case ' ':
        if (!was_playing) next_step_ = now();
        break;
      case 'g':
      case ':': jump_.emplace(); break;
      case 'n': return open(std::min(index_ + 1, games_.size() - 1), 0);
      case 'N': return open(std::max<size_t>(index_, 1) - 1, 0);
      case 'G': return app.push(chooser());
      case 'f': flipped_ = !flipped_; break;
      case 'p': return play_on(app);
      case '?': return app.push(help_screen(*shown_, viewing_keys()));
      case 'q': return app.quit();
      default: app.restyle(event.key);
    }
  }

  void prepare(Wait& wait) const override {
    if (next_step_) wait.until(*next_step_);
  }

  void pump(App&) override {
    if (!next_step_ || now() < next_step_) return;
    go(shown_->plies() + 1);
    next_step_ =
        shown_->plies() < table_->game().plies() ? std::optional(now() + autoplay_period) : std::nullopt;
  }

 private:
  void open(size_t index, int ply) {
    const ListedGame& shelved = games_[index_ = index];
    const auto game = std::move(*new_game(shelved.setup));
    for (const Turn turn : shelved.turns) game->play(turn);
    table_.emplace(Settings{.occupants = shelved.occupants, .notation = preferred_.notation}, *game);
    go(ply);
  }

  void go(int ply) { shown_ = table_->game().at(std::max(ply, 0)); }

  void type(const Event& event) {
    const char32_t pressed = event.key;
    if (jump_->edit(event, 7)) return;
    const auto& entries = table_->move_list();
    if (const auto wanted = to_number(jump_->text, 0, INT32_MAX); wanted && pressed == key::enter)
      go(*wanted == 0
             ? 0
             : int(std::ranges::lower_bound(entries, *wanted, {}, &ListedTurn::number) - entries.begin()) +
                   1);
    jump_.reset();
  }

  std::unique_ptr<Screen> chooser() {
    std::vector<std::string> titles;
    for (const ListedGame& game : games_) titles.push_back(game.title);
    return list_screen("Games", std::move(titles), index_, [this](size_t index) { open(index, 0); });
  }

  // Whoever would have moved first takes the side that is to move here.
  void play_on(App& app) {
    Settings settings = preferred_;
    const std::vector<Seat> seats = shown_->seats();
    const bool alone = std::ranges::any_of(settings.occupants, &Occupant::computer);
    const Occupant opponent =
        alone ? *std::ranges::find_if(settings.occupants, &Occupant::computer) : Occupant{};
    for (const Seat seat : seats)
      settings.occupants[seat] =
          seat == shown_->mover() || !make_player(opponent.player, shown_->variant()) ? Occupant{} : opponent;
    app.push(play_screen(std::make_unique<LocalSession>(lay_table(settings, *shown_), app.conduct)));
  }

  std::vector<ListedGame> games_;
  Settings preferred_;
  size_t index_ = 0;
  std::optional<Table> table_;
  std::unique_ptr<Game> shown_;
  std::optional<Instant> next_step_;
  std::optional<Field> jump_;
  bool flipped_ = false;
};

}  // namespace

std::span<const KeyHelp> viewing_keys() {
  static constexpr KeyHelp all[] = {{"Left, Right", "a turn back or forward; Up and Down go two"},
                                    {"PgUp, PgDn", "twenty turns"},
                                    {"Home, End", "the start, the end"},
                                    {"g", "go to a move number"},
                                    {"Space", "autoplay"},
                                    {"n, N", "the next game, the one before"},
                                    {"G", "list the games"},
                                    {"p", "play on from here; m comes back"},
                                    {"f", "flip the board"},
                                    {"T, P", "the next theme; figures or letters"},
                                    {"q", "quit"}};
  return all;
}

std::unique_ptr<Screen> view_screen(std::vector<ListedGame> games, Settings preferred, int ply) {
  return std::make_unique<ViewScreen>(std::move(games), std::move(preferred), ply);
}

}  // namespace chesses
