#include "chesses/players/uci.h"

#include <poll.h>

#include <algorithm>

#include "chesses/base/text.h"

namespace chesses {

UciServer::UciServer(const Variant& variant, int level, uint32_t seed,
                     std::function<void(const std::string&)> say)
    : say_(std::move(say)), game_(std::move(*new_game({&variant}))), level_(level), seed_(seed) {}

std::string UciServer::spell(const Game& game, Turn turn) const {
  const std::string text = game.text(turn, Notation::Coord);
  return ranks_from_one_ && game.variant().shift_ranks ? game.variant().shift_ranks(text, 1) : text;
}

Expected<Turn> UciServer::read(std::string_view word) const {
  return ranks_from_one_ && game_->variant().shift_ranks ? game_->read(game_->variant().shift_ranks(word, -1))
                                                         : game_->read(word);
}

void UciServer::set_option(std::string_view text) {
  const std::string all = lower(text);
  const size_t divide = std::min(all.find(" value "), all.size());
  const std::string_view name = std::string_view(all).substr(0, divide),
                         value = trim(std::string_view(all).substr(std::min(divide + 7, all.size())));
  const auto variant = std::ranges::find(variants(), value, &Variant::uci);
  if (name == "name level" && to_number(value, 1, top_level)) {
    level_ = *to_number(value, 1, top_level);
  } else if (name == "name uci_variant" && !value.empty() && variant != variants().end()) {
    game_ = std::move(*new_game({*variant}));
    ranks_from_one_ = sound_ = true;
  } else {
    say_("info string no such option or value: " + quote(text));
  }
}

void UciServer::set_position(std::string_view text) {
  const size_t divide = std::min(text.find("moves"), text.size());
  std::string_view start = text.substr(0, divide);
  const std::string_view kind = take_word(start);
  // A Xiangqi program may give its FEN and never name the game.
  const Variant* variant = &game_->variant();
  for (const Variant* other : variants())
    variant = other->claims && !other->uci.empty() && other->claims(start) ? other : variant;
  auto game = kind == "startpos" || (kind == "fen" && !start.empty())
                  ? new_game({variant, "", kind == "fen" ? cat(start) : ""})
                  : Refusal{unreadable, "position needs startpos or a FEN"};
  if (!(sound_ = bool(game))) return say_("info string " + game.error().message);
  game_ = std::move(*game);
  for (const std::string_view word : split(text.substr(std::min(divide + 5, text.size())))) {
    const Expected<Turn> turn = read(word);
    if (!(sound_ = bool(turn)))
      return say_(cat("info string illegal move ", quote(word), ": ", turn.error().message));
    game_->play(*turn);
  }
}

void UciServer::go(std::string_view text) {
  if (!sound_ || game_->choices(Chance::None).empty()) return say_("bestmove (none)");
  const auto words = split(text);
  const auto value = [&](std::string_view name) {
    const auto found = std::ranges::find(words, name);
    return words.end() - found >= 2 ? to_number<int64_t>(found[1], INT32_MIN, int64_t{1} << 40)
                                    : std::nullopt;
  };
  const bool first = game_->mover() == Seat::First;
  endless_ = std::ranges::count(words, "infinite") + std::ranges::count(words, "ponder") > 0;
  Limits limits{.seed = seed_};
  if (const auto left = value(first ? "wtime" : "btime"))
    limits.at_most = time_for_turn(Millis(*left), Millis(value(first ? "winc" : "binc").value_or(0)),
                                   int(std::clamp<int64_t>(value("movestogo").value_or(25), 2, 50)));
  if (const auto time = value("movetime")) limits.at_most = Millis(std::max<int64_t>(*time, 1));
  if (const auto depth = value("depth")  ? value("depth")
                         : value("mate") ? std::optional(2 * *value("mate") + 2)
                                         : std::nullopt)
    limits.depth = int(std::clamp<int64_t>(*depth, 1, 64));
  if (const auto nodes = value("nodes"))
    limits.nodes = std::max<int64_t>(*nodes, 1);
  else if (level_ == top_level && limits.at_most)
    limits.time = limits.at_most;
  else if (level_ == top_level && (endless_ || value("depth") || value("mate")))
    limits.nodes = UINT64_MAX;
  for (auto word = std::ranges::find(words, "searchmoves"); word != words.end(); ++word)
    if (const Expected<Turn> turn = read(*word); turn && std::ranges::count(limits.only, *turn) == 0)
      limits.only.push_back(*turn);
  limits.report = [this, began = now()](const Progress& progress) {
    const Score score = progress.lines[0].score;
    std::string line = cat("info depth ", progress.depth, " score ",
                           score.mate ? cat("mate ", *score.mate) : cat("cp ", score.centipawns), " nodes ",
                           progress.nodes, " time ", (now() - began) / Millis(1), " pv");
    for (const auto game = game_->clone(); const Turn turn : progress.lines[0].turns) {
      line += ' ' + spell(*game, turn);
      game->play(turn);
    }
    say_(line);
  };
  if (const std::pair wanted(level_, &game_->variant()); std::exchange(seated_, wanted) != wanted)
    player_ = std::move(*make_player(cat(level_), game_->variant()));
  thinker_.start(*player_, *game_, Chance::None, limits);
}

void UciServer::pump() {
  if (const auto answer = thinker_.take()) held_ = **answer;
  if (held_ && !endless_) say_("bestmove " + spell(*game_, *std::exchange(held_, std::nullopt)));
}

void UciServer::stop() {
  endless_ = false;
  thinker_.hurry();
  for (pump(); searching(); pump()) {
    pollfd done{fd(), POLLIN, 0};
    poll(&done, 1, -1);
  }
}

void UciServer::end_of_input() {
  if (endless_) stop();
}

bool UciServer::hear(std::string_view line) {
  const std::string_view word = take_word(line);
  // Whatever would change the game under a search ends that search first.
  if (contains(" stop ponderhit quit go position setoption ucinewgame ", cat(' ', word, ' '))) stop();
  if (word == "uci") {
    std::string names;
    for (const Variant* variant : variants()) names += variant->uci.empty() ? "" : cat(" var ", variant->uci);
    say_("id name chesses " CHESSES_VERSION);
    say_("id author the chesses project");
    say_(cat("option name Level type spin default ", level_, " min 1 max ", top_level));
    say_(cat("option name UCI_Variant type combo default ", game_->variant().uci, names));
    say_("uciok");
  }
  if (word == "isready") say_("readyok");
  if (word == "setoption") set_option(line);
  if (word == "position") set_position(line);
  if (word == "go") go(line);
  return word != "quit";
}

}  // namespace chesses
