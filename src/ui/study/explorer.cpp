#include "ui/study/explorer.h"

#include "chesses/players/rating_dial.h"
#include "chesses/store/library.h"
#include "chesses/study/annotation.h"
#include "ui/study/verdicts.h"

namespace chesses::ui {
namespace {

constexpr int best_lines_shown = 3;

std::vector<Explorer::Row> rows_of_people(const Game& game, Chance roll, int rating, Notation notation) {
  std::vector<players::TurnShare> shares = players::shares_of_turns(game, roll, rating);
  std::ranges::stable_sort(shares, std::greater{}, &players::TurnShare::share);
  std::vector<Explorer::Row> rows;
  for (const auto& [turn, share] : shares)
    if (share >= 0.005) rows.push_back({percent(share), game.text(turn, notation)});
  return rows;
}

study::PlayedTurns turns_in_library(const std::atomic<bool>& stop) {
  study::PlayedTurns turns;
  store::visit_library([&](const Game& game, std::string_view result) { turns.add(game, result); }, stop);
  return turns;
}

study::PlayedTurns turns_in(const std::vector<store::StudiedGame>& games, const std::atomic<bool>& stop) {
  study::PlayedTurns turns;
  for (const store::StudiedGame& game : games) {
    if (stop) break;
    turns.add(*game.recorded.main_game(), game.recorded.result);
  }
  return turns;
}

}  // namespace

Explorer::Source Explorer::next_source() const {
  if (source_ == Source::People) return Source::None;
  const auto next = Source(number(source_) + 1);
  return next == Source::OpenFile && open_file_->size() == 1 ? Source::People : next;
}

void Explorer::choose(Source source) {
  if (source == source_) return;
  source_ = source;
  start();
}

void Explorer::set_rating(int rating) {
  rating_ = std::clamp(rating, players::least_rating, players::most_rating);
  source_ = Source::People;
  start();
}

void Explorer::look_at(const Game& game, Chance roll) {
  game_ = game.clone();
  roll_ = roll;
  start();
}

void Explorer::start() {
  rows_.clear();
  lines_.reset();
  asking_people_.cancel();
  if (source_ == Source::None || !game_ || game_->ending()) return;
  if (source_ == Source::Lines) {
    lines_.emplace(*game_, roll_, best_lines_shown, nodes_);
    return;
  }
  if (source_ == Source::People)
    return asking_people_.start(
        [game = game_, roll = roll_, rating = rating_, notation = notation_](const std::atomic<bool>&) {
          return rows_of_people(*game, roll, rating, notation);
        });
  Collection& collection = source_ == Source::MyGames ? my_games_ : file_games_;
  if (collection.turns) return list_played(*collection.turns);
  if (collection.loading.busy()) return;
  if (source_ == Source::MyGames)
    collection.loading.start(turns_in_library);
  else
    collection.loading.start(
        [games = open_file_](const std::atomic<bool>& stop) { return turns_in(*games, stop); });
}

void Explorer::list_played(const study::PlayedTurns& turns) {
  for (const study::PlayedTurn& played : turns.at(*game_)) {
    std::string text = game_->text(played.turn, notation_);
    text.append(std::max(7 - columns(text), 1), ' ');
    if (played.decided > 0)
      text += cat(game_->player(game_->mover()), " scored ", percent(played.points / played.decided));
    rows_.push_back({counted(played.games, "game"), cat(trim(text))});
  }
}

void Explorer::list_lines() {
  rows_.clear();
  for (const players::ScoredLine& line : lines_->found().lines) {
    const players::Score& score = line.score;
    const std::string lead =
        score.mate ? study::score_text(score)
                   : cat(score.centipawns >= 0 ? "+" : "", decimal(score.centipawns / 100.0, 1));
    rows_.push_back({cat(game_->variant().has_chance ? "" : lead + ' ', percent(score.chance)),
                     join(study::line_words(*game_, line.turns, notation_), " ")});
  }
}

void Explorer::prepare(Wait& wait) const {
  if (lines_) lines_->prepare(wait);
  my_games_.loading.prepare(wait);
  file_games_.loading.prepare(wait);
  asking_people_.prepare(wait);
}

void Explorer::pump() {
  if (lines_) {
    lines_->collect();
    list_lines();
  }
  if (std::optional<std::vector<Row>> rows = asking_people_.take()) rows_ = std::move(*rows);
  for (Collection* const collection : {&my_games_, &file_games_})
    if (std::optional<study::PlayedTurns> turns = collection->loading.take()) {
      collection->turns = std::move(turns);
      start();
    }
}

bool Explorer::busy() const {
  return (lines_ && !lines_->done()) || asking_people_.busy() || my_games_.loading.busy() ||
         file_games_.loading.busy();
}

std::string Explorer::title() const {
  if (source_ == Source::MyGames) return "Played here in your games";
  if (source_ == Source::OpenFile) return "Played here in this file";
  if (source_ == Source::People)
    return cat(players::has_human_ratings(game_->variant()) ? "People" : "Computers", " rated ", rating_,
               " play");
  const int depth = lines_ ? lines_->found().depth : 0;
  return cat("Best for ", game_->player(game_->mover()), depth > 0 ? cat(", depth ", depth) : "");
}

std::vector<Explorer::Row> Explorer::rows(size_t most) const {
  if (game_->ending()) return {{"", "The game is over."}};
  if (rows_.empty()) return {{"", busy() ? "Thinking..." : "No game went on from here."}};
  return {rows_.begin(), rows_.begin() + int(std::min(most, rows_.size()))};
}

}  // namespace chesses::ui
