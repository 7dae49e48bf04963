// An outside engine that speaks UCI.
#pragma once

#include "chesses/base/descriptor.h"
#include "chesses/players/player.h"

namespace chesses {

class Engine final : public Player {
 public:
  // The command's words, split at spaces outside quotes. A word "option.NAME=VALUE" sets a UCI option.
  explicit Engine(std::string_view command);
  ~Engine() override { end(); }
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;

  Expected<Turn> choose(const Game& game, Chance roll, const Limits& limits) override;

 private:
  MaybeRefusal start(const Variant& variant, const Limits& limits);
  MaybeRefusal spawn();
  void end();
  void send(const std::string& line);
  // The first line that starts with `word`.
  Expected<std::string> await(std::string_view word, Millis patience, const Limits& limits);
  Refusal failure(std::string_view what);

  std::vector<std::string> words_, options_;
  pid_t process_ = 0;
  Descriptor socket_;
  std::string heard_;
  bool offers_variants_ = false, plays_variant_ = false;
  std::string_view variant_;
};

}  // namespace chesses
