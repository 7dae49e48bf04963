#include "cli/stats.h"

#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/ui/canvas.h"
#include "cli/json.h"

namespace chesses::cli {
namespace {

constexpr size_t turns_shown = 10;

std::string percent(double part, int64_t whole) { return decimal(100 * part / double(whole), 1) + '%'; }

// A label, and then figures in columns.
std::string row(std::string_view label, const std::vector<std::string>& figures) {
  const auto blanks = [](int count) { return std::string(std::max(count, 1), ' '); };
  std::string line = cat(label, blanks(22 - ui::columns(label)));
  for (const std::string& figure : figures) line += blanks(10 - int(figure.size())) + figure;
  return line + '\n';
}

template <class Counts>
std::string counts_json(const Counts& counts) {
  Json json;
  for (const auto& [name, count] : counts) json.number(name, count);
  return json.object();
}

template <class Counts>
std::string counts_text(std::string_view heading, const Counts& counts, int64_t games) {
  if (counts.empty()) return "";
  std::vector<std::pair<std::string, int64_t>> sorted(counts.begin(), counts.end());
  std::ranges::stable_sort(sorted, [](const auto& a, const auto& b) { return a.second > b.second; });
  std::string out = '\n' + row(heading, {"games", "share"});
  for (const auto& [name, count] : sorted)
    out += row("  " + name, {cat(count), percent(double(count), games)});
  return out;
}

}  // namespace

Stats::Entry::Entry(const Game& game, const record::Ruling& ruling, int ply, Notation notation)
    : result(ruling.recorded), reason(id_of(ruling.ending.reason)), plies(game.plies()) {
  if (ply == plies) return;
  const auto before = game.at(ply);
  next = before->text(game.turns()[ply], notation);
  if (const GameResult recorded = game.variant().read_result(result); recorded.decided)
    points = recorded.points_for(before->mover());
}

void Stats::add(const Entry& entry) {
  ++games_;
  ++results_[entry.result];
  ++lengths_[entry.plies];
  if (!entry.reason.empty()) ++reasons_[cat(entry.reason)];
  if (!entry.next) return;
  Sequel& sequel = next_[*entry.next];
  sequel.turn = *entry.next;
  ++sequel.games;
  ++sequel.results[entry.result];
  sequel.decided += entry.points.has_value();
  sequel.points += entry.points.value_or(0);
}

std::vector<const Stats::Sequel*> Stats::commonest_first() const {
  std::vector<const Sequel*> sequels;
  for (const auto& [turn, sequel] : next_) sequels.push_back(&sequel);
  std::ranges::stable_sort(sequels, [](const Sequel* a, const Sequel* b) { return a->games > b->games; });
  return sequels;
}

int Stats::median_length() const {
  int64_t seen = 0;
  for (const auto& [length, games] : lengths_) {
    seen += games;
    if (2 * seen >= games_) return length;
  }
  return 0;
}

double Stats::mean_length() const {
  int64_t turns = 0;
  for (const auto& [length, games] : lengths_) turns += length * games;
  return double(turns) / double(games_);
}

std::string Stats::text() const {
  std::string out = row("Good games", {cat(games_)});
  if (games_ == 0) return out;
  out += counts_text("Recorded results", results_, games_) +
         counts_text("Endings on the board", reasons_, games_);
  out += '\n' + row("Length", {"shortest", "median", "mean", "longest"});
  out += row("  turns", {cat(lengths_.begin()->first), cat(median_length()), decimal(mean_length(), 1),
                         cat(lengths_.rbegin()->first)});
  std::vector<const Sequel*> sequels = commonest_first();
  if (sequels.empty()) return out;
  sequels.resize(std::min(sequels.size(), turns_shown));
  out += '\n' + row("Next turn", {"games", "share", "score"});
  for (const Sequel* sequel : sequels)
    out += row("  " + sequel->turn, {cat(sequel->games), percent(double(sequel->games), games_),
                                     sequel->decided > 0 ? percent(sequel->points, sequel->decided) : "-"});
  return out;
}

std::string Stats::json(int64_t bad_games) const {
  Json json, lengths;
  json.number("games", games_).number("bad", bad_games);
  json.raw("results", counts_json(results_)).raw("reasons", counts_json(reasons_));
  if (games_ > 0) {
    lengths.number("shortest", lengths_.begin()->first).number("median", median_length());
    lengths.raw("mean", decimal(mean_length(), 1)).number("longest", lengths_.rbegin()->first);
  }
  std::vector<std::string> next;
  for (const Sequel* sequel : commonest_first()) {
    Json turn;
    turn.text("text", sequel->turn)
        .number("games", sequel->games)
        .raw("results", counts_json(sequel->results));
    turn.raw("score", sequel->decided > 0 ? decimal(sequel->points / double(sequel->decided), 3) : "null");
    next.push_back(turn.object());
  }
  return json.raw("lengths", games_ > 0 ? lengths.object() : "null").list("next", next).line();
}

}  // namespace chesses::cli
