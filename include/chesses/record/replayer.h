// Plays a record through by the rules of its game.
#pragma once

#include <functional>
#include <map>

#include "chesses/record/pgn.h"

namespace chesses {

// What the command line says. A record's tags win over it.
struct Assumptions {
  Setup setup = {};
  bool variant_given = false;
  std::optional<uint64_t> seed = {};
  std::function<Chance(uint64_t seed, const Game&, Turn)> outcome = {};  // what a seeded flip shows
  int last_ply = max_plies + 1;
  std::optional<Notation> rewrite = {};  // if the record is to be written again
  bool keep_comments = false;
};

struct Ruling {
  std::optional<Fault> error;
  std::vector<Fault> warnings;
  std::string recorded;                 // the record's own result
  Ending ending;                        // the board's
  std::map<int, std::string> comments;  // by the number of turns before each
};

constexpr std::string_view no_outcome = "game.no-outcome";
// Why a turn that leaves out what chance decided after it cannot be played.
Refusal missing_outcome(const Game& game, Turn turn, std::string_view word);

class Replayer {
 public:
  explicit Replayer(Assumptions assumptions) : assumed_(std::move(assumptions)) {}

  const Ruling& judge(const Record& record);
  // These two hold after a record without an error.
  const Game& game() const { return *game_; }
  void write(const Record& record, std::string& out);

 private:
  using Items = std::vector<Record::Item>::const_iterator;

  const Variant* guess_variant(const Record& record) const;
  std::optional<Fault> set_up(const Record& record);
  std::optional<Fault> play_main_line(const Record& record);
  std::optional<Fault> play_line(const Record& record, Items& item, int depth);
  void play_variation(const Record& record, Items& item, int depth, bool after_a_turn);
  MaybeRefusal play_word(std::string_view word, bool in_variation);
  void suggest_variant(const Record& record, Fault& fault) const;
  void settle_result(const Record& record);

  Assumptions assumed_;
  Setup setup_;
  std::unique_ptr<Game> game_;
  std::optional<uint64_t> seed_;
  bool guessed_ = false, ranks_from_one_ = false;
  Ruling ruling_;
  MoveText moves_;
};

}  // namespace chesses
