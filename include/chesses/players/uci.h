// Our own side of UCI, for chess and Xiangqi programs.
#pragma once

#include "chesses/players/thinker.h"

namespace chesses {

class UciServer {
 public:
  // `say` gets whole lines, from either thread.
  UciServer(const Variant& variant, int level, uint32_t seed, std::function<void(const std::string&)> say);

  // False on "quit".
  bool hear(std::string_view line);
  // Gives the best move, once the search has one.
  void pump();
  bool searching() const { return thinker_.busy() || held_; }
  int fd() const { return thinker_.fd(); }
  // No more input will come, so nothing would ever stop an endless search.
  void end_of_input();

 private:
  void set_option(std::string_view text);
  void set_position(std::string_view text);
  void go(std::string_view text);
  void stop();
  std::string spell(const Game& game, Turn turn) const;
  Expected<Turn> read(std::string_view word) const;

  std::function<void(const std::string&)> say_;
  std::unique_ptr<Game> game_;
  int level_;
  uint32_t seed_;
  bool ranks_from_one_ = false, sound_ = true, endless_ = false;
  std::optional<Turn> held_;               // an endless search that has run out must wait for "stop"
  std::pair<int, const Variant*> seated_;  // the level and the game that the player was made for
  std::unique_ptr<Player> player_;
  Thinker thinker_;
};

}  // namespace chesses
