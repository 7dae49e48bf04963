// The screen of `replay --view`.
#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/table/luck.h"
#include "chesses/ui/game_view.h"
#include "chesses/ui/screens.h"

namespace chesses {
namespace {

constexpr Millis autoplay_period{900};

// clang-format off
enum class Request : uint8_t {
  Step, Back, Forward, FarBack, FarForward, First, Last, GoTo, Autoplay,
  NextGame, PreviousGame, Games, PlayOn, Flip, Theme, Pieces, Help, Quit
};

constexpr Binding<Request> key_map[] = {
    {Request::Step,         arrow_keys,       {"Left, Right", "a turn; Up, Down two"}},
    {Request::Back,         {',', key::wheel_up}},
    {Request::Forward,      {'.', key::enter, key::wheel_down}},
    {Request::FarBack,      {key::page_up},   {"PgUp, PgDn", "twenty turns"}},
    {Request::FarForward,   {key::page_down}},
    {Request::First,        {key::home},      {"Home, End", "the start, the end"}},
    {Request::Last,         {key::end}},
    {Request::GoTo,         {'g', ':'},       {"g", "go to a move number"}},
    {Request::Autoplay,     {' '},            {"Space", "autoplay"}},
    {Request::NextGame,     {'n'},            {"n, N", "next game, last game"}},
    {Request::PreviousGame, {'N'}},
    {Request::Games,        {'G'},            {"G", "list the games"}},
    {Request::PlayOn,       {'p'},            {"p", "play on; m comes back"}},
    {Request::Flip,         {'f'},            {"f", "flip the board"}},
    {Request::Theme,        {'T'},            {"T, P", "next theme, next pieces"}},
    {Request::Pieces,       {'P'}},
    {Request::Help,         {'?'}},
    {Request::Quit,         {'q'},            {"q", "quit"}}};
// clang-format on

class ViewScreen final : public Screen {
 public:
  ViewScreen(std::vector<ListedGame> games, Settings preferred, int ply)
      : games_(std::move(games)), preferred_(std::move(preferred)) {
    open(0, ply);
  }

  void draw(Canvas& canvas) override {
    const ListedGame& game = games_[index_];
    const int ply = shown_->plies(), plies = table_->game().plies();
    GameView view{.table = *table_,
                  .shown = *shown_,
                  .scene = scene_of(*table_, *shown_, 2 * flipped_),
                  .near = flipped_ ? Seat::Second : Seat::First,
                  .aside_title = "Comment"};
    for (const auto& [after, comment] : game.comments)
      if (after == ply) view.aside.push_back(comment);
    view.status = cat(ply == plies ? game.ending + ' ' : "",
                      ply == 0 ? game.title : cat(ply, '/', plies, ' ', table_->story(ply)));
    view.keys = {{"Arrows", "step"},  {"Space", next_step_ ? "stop" : "autoplay", ' '},
                 {"g", "go to", 'g'}, {"p", "play on", 'p'},
                 {"G", "games", 'G'}, {"q", "quit", 'q'},
                 {"?", "help", '?'}};
    if (jump_) {
      view.prompt = {{"Go to move: ", accented}, {jump_->text + '_'}};
      view.keys = {{"Enter", "go", key::enter}, {"Esc", "cancel", key::escape}};
    }
    draw_game_view(canvas, view);
  }

  void press(const Event& event, App& app) override {
    if (event.key == key::release) return;
    const bool was_playing = next_step_.has_value();
    next_step_.reset();
    if (jump_) return type(event);
    const std::optional<Request> request = request_for(key_map, event.key);
    if (!request) return;
    const int ply = shown_->plies();
    switch (*request) {
      case Request::Step: return go(ply + direction_of(event.key)->x + 2 * direction_of(event.key)->y);
      case Request::Back: return go(ply - 1);
      case Request::Forward: return go(ply + 1);
      case Request::FarBack: return go(ply - 20);
      case Request::FarForward: return go(ply + 20);
      case Request::First: return go(0);
      case Request::Last: return go(max_plies);
      case Request::GoTo: jump_.emplace(); return;
      case Request::Autoplay:
        if (!was_playing) next_step_ = now();
        return;
      case Request::NextGame: return open(std::min(index_ + 1, games_.size() - 1), 0);
      case Request::PreviousGame: return open(std::max<size_t>(index_, 1) - 1, 0);
      case Request::Games: return app.push(chooser());
      case Request::PlayOn: return play_on(app);
      case Request::Flip: flipped_ = !flipped_; return;
      case Request::Theme: return app.change_theme(1);
      case Request::Pieces: return app.change_pieces(picture_of(shown_->variant()).legend != Legend::None);
      case Request::Help: return app.push(help_screen(*shown_, viewing_keys()));
      case Request::Quit: return app.quit();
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
    const ListedGame& listed = games_[index];
    index_ = index;
    const auto game = std::move(*new_game(listed.setup));
    for (const Turn turn : listed.turns) game->play(turn);
    table_.emplace(Settings{.occupants = listed.occupants, .notation = preferred_.notation}, *game);
    go(ply);
  }

  void go(int ply) { shown_ = table_->game().at(std::max(ply, 0)); }

  void type(const Event& event) {
    if (jump_->edit(event, 7)) return;
    const auto wanted = to_number(jump_->text, 0, INT32_MAX);
    if (wanted && event.key == key::enter) {
      const auto& turns = table_->move_list();
      const auto first = std::ranges::lower_bound(turns, *wanted, {}, &ListedTurn::number);
      go(*wanted == 0 ? 0 : int(first - turns.begin()) + 1);
    }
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
          seat == shown_->mover() || !make_player(opponent.word(), shown_->variant()) ? Occupant{} : opponent;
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
  static const std::vector<KeyHelp> help = help_for(key_map);
  return help;
}

std::unique_ptr<Screen> view_screen(std::vector<ListedGame> games, Settings preferred, int ply) {
  return std::make_unique<ViewScreen>(std::move(games), std::move(preferred), ply);
}

}  // namespace chesses
