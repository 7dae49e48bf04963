// The session of a table on this machine: it runs the computer's seats and saves every turn.
#pragma once

#include "chesses/players/thinker.h"
#include "chesses/table/autosave.h"
#include "chesses/table/session.h"

namespace chesses {

// How a session is run, as opposed to what is played.
struct Conduct {
  std::string record_path = {};
  Millis pace{};  // the least time between a turn and the computer's next, so that people can follow
  bool autosave = true;
};

// Gives the computers their titles, dates the game, and throws for its first turn.
Table lay_table(Settings settings, const Game& game);

class LocalSession : public Session {
 public:
  LocalSession(Table table, const Conduct& conduct, Autosave autosave = Autosave());
  ~LocalSession() override;
  LocalSession(const LocalSession&) = delete;
  LocalSession& operator=(const LocalSession&) = delete;

  const Table& table() const override { return table_; }
  MaybeRefusal request(Ask ask, std::string_view text) override;
  void prepare(Wait& wait) const override;
  void pump() override;
  std::string leave() override;
  std::string trouble() const override { return stalled_; }
  MaybeRefusal ask_for_hint() override;
  bool stalled() const override { return !stalled_.empty(); }
  void recover(bool replace_engine) override;

 protected:
  // Follows up any change to the table: it is saved before anyone is told of it.
  void settle();

  Table table_;

 private:
  void save();
  void think(const std::string& player_name);

  Conduct conduct_;
  Autosave autosave_;
  RecordFile record_;
  std::vector<std::pair<std::string, std::unique_ptr<Player>>> players_;
  Thinker thinker_;  // after the players, so that it stops before they go
  std::optional<Turn> chosen_;
  std::string stalled_;
  int64_t settled_ = -1;
  Instant changed_at_, saved_at_;
  bool unsaved_ = false;
};

}  // namespace chesses
