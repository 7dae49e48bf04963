// The screen on which a game is played. Others open it with play_screen().
#pragma once

#include "chesses/ui/app.h"
#include "ui/command_line.h"
#include "ui/game/board_input.h"
#include "ui/game/board_screen.h"
#include "ui/game/flight_animation.h"
#include "ui/game/play_keys.h"

namespace chesses::ui {

// At a club: whether another game waits for the user, and the way to it.
struct OtherGames {
  std::function<bool()> any_waits;
  std::function<void(App&)> go_to_next;
};

class PlayScreen final : public BoardScreen {
 public:
  explicit PlayScreen(std::unique_ptr<table::Session> session, std::optional<OtherGames> club = {})
      : session_(std::move(session)), club_(std::move(club)), input_(session_->table()) {}

  void draw(Canvas& canvas) override { draw_game_view(canvas, view(std::min(canvas.size.width, 76))); }
  std::string leave() override { return session_->leave(); }
  void prepare(Wait& wait) const override;
  void pump(App& app) override;

 private:
  using Request = playing::Request;

  // It stays until the next key, or until the table has changed.
  struct Message {
    std::string text;
    Tone tone = Tone::Accent;
    bool vital = false;
    std::vector<Spot> obstacles = {};
  };

  struct Confirmation {
    table::Ask ask;
    std::string text;
  };

  // The table as the screen last saw it.
  struct Seen {
    int64_t revision = -1;
    bool our_turn = false, waiting = false;
    table::Session::Link link = table::Session::Link::Live;
    int plies = -1;
    bool operator==(const Seen&) const = default;
  };

  const table::Table& table() const { return session_->table(); }
  const Game& game() const { return table().game(); }
  int turns() const { return turns_for(game().variant(), home_) + 2 * flipped_; }
  Layout layout(const App& app) const;
  void complain(const std::string& text) { message_ = {capitalised(text), Tone::Warning, true}; }

  // Keeping up with the table
  void catch_up(App& app);
  void follow(Seen present, App& app);
  void take_seat();

  // Keys, clicks and typing (play_keys.cpp)
  Effect effect_of(char32_t pressed) const override;
  void act(const Event& event, App& app) override;
  std::function<void()> checkpoint() override;
  std::vector<std::string> spellings() const override;
  void begin_typing(const std::string& text) override;
  void send(table::Ask ask, const std::string& text = "");
  void confirm(const std::string& question, table::Ask ask, std::string text = "");
  void answer_confirmation(char32_t pressed);
  void act_on(const Attempt& attempt);
  bool answer(char32_t pressed);
  void point(const Event& event, const App& app);
  void open_line();
  void type(const Event& event, App& app);
  void enter(const CommandLine& line, App& app);
  void play_typed(const std::string& text);
  void browse_to(int ply);
  void ask_for_hint();
  void select();
  void go_to_waiting(App& app);
  void study(Request request, App& app);
  void obey(Request request, char32_t pressed, App& app);

  // Drawing (play_view.cpp)
  KeyHint enter_hint() const;
  std::vector<KeyHint> game_keys() const;
  std::vector<KeyHint> keys() const;
  void show_situation(GameView& view) const;
  void show_line(GameView& view, int width) const;
  GameView view(int width) const;

  std::unique_ptr<table::Session> session_;
  std::optional<OtherGames> club_;
  BoardInput input_;
  std::unique_ptr<Game> past_;  // while the history is browsed
  std::optional<FlightAnimation> flight_;
  std::optional<CommandLine> line_;
  std::string typed_ahead_;  // a premove
  std::optional<Confirmation> confirming_;
  std::optional<Message> message_;
  std::string events_;
  Seat home_ = Seat::First;
  bool flipped_ = false;
  bool spoke_ = false;  // the next note is our own, and rings no bell
  Seen seen_;
  int64_t notes_ = 0;
  int game_number_ = -1;
};

}  // namespace chesses::ui
