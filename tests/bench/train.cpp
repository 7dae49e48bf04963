// train VARIANT PASSES FILE [START]: trains a game's network on the labelled positions on standard input, and
// writes its weights to FILE. It goes on from the weights in START, if that is given, at a gentler pace.
// Chess takes the lines of labels.cpp, and the others those of samples.cpp.
#include <fstream>

#include "chesses/rules/chess/chess.h"
#include "network_trainer.h"
#include "players/chances.h"
#include "players/evaluation/chess/star_features.h"
#include "players/evaluation/xiangqi/features.h"

using namespace chesses;
using namespace chesses::players;

namespace {

template <class Position>
struct Label {
  Position position;
  int score;  // for the mover
};

// It takes the number off the front of the line.
template <class Number>
Number number_in(std::string_view& line, Number least, Number most) {
  const std::string_view word = take_word(line);
  if (const auto found = to_number(word, least, most)) return *found;
  throw std::runtime_error(cat(word, " is not a label, before ", line));
}

template <class Rules>
auto position_in(std::string_view line, const Rules& rules) {
  const auto position = rules.read_position(line);
  if (!position) throw std::runtime_error(cat(line, ": ", position.error().message));
  return *position;
}

struct ChessLabels {
  using Seen = players::chess::ChessFeatures;
  static constexpr int half_won = 220;
  const rules::chess::Standard rules{rules::chess::Law{.shuffled = true}};

  std::optional<Label<Seen::Position>> read(std::string_view line) const {
    const int score = number_in(line, -30'000, 30'000);
    return {{position_in(line, rules), score}};
  }
};

template <Family G, NetworkFeatures F, int move_limit>
struct SelfPlayLabels {
  using Seen = F;
  static constexpr int half_won = 400;
  const G rules{House()};

  // The evaluator fades a lead as the move limit nears, so the network must not learn that too.
  std::optional<Label<typename G::Position>> read(std::string_view line) const {
    constexpr int most_quiet = 50, most_fade = 2 * move_limit;
    constexpr double surest = 0.999;
    const Seat seat = Seat(number_in(line, 0, 1));
    const double chance = std::clamp(number_in(line, 0.0, 1.0), 1 - surest, surest);
    const auto p = position_in(line, rules);
    if (p.quiet > most_quiet) return {};
    const ChanceCurve curve = chance_curve(G::about);
    const double log_odds = std::log(chance / (1 - chance));
    const double lead = std::copysign(curve.scale * std::pow(std::abs(log_odds), 1 / curve.power), log_odds);
    const int unfaded = int(lead * most_fade / (most_fade - p.quiet));
    return {{p, seat == rules.mover(p) ? unfaded : -unfaded}};
  }
};
using XiangqiLabels = SelfPlayLabels<rules::xiangqi::Xiangqi, players::xiangqi::XiangqiFeatures,
                                     rules::xiangqi::Xiangqi::move_limit>;
using StarLabels =
    SelfPlayLabels<rules::chess::Star, players::chess::StarFeatures, rules::chess::claimable_quiet>;

template <class Labels, NetworkFeatures F = typename Labels::Seen>
Samples read_samples(const Labels& labels) {
  Samples all;
  Views views;
  for (std::string line; std::getline(std::cin, line);) {
    const auto label = labels.read(line);
    if (!label) continue;
    const typename F::Position& p = label->position;
    for (const Seat viewer : {Seat::First, Seat::Second}) {
      Features& seen = views[number(viewer)];
      seen.clear();
      each_difference(F::planes(p), {}, [&](int plane, int square, bool) {
        seen.push_back(uint16_t(feature_seen<F>(viewer, F::orientation(p, viewer), plane, square)));
      });
      std::ranges::sort(seen);
    }
    all.add({int16_t(label->score), uint8_t(labels.rules.mover(p)), uint8_t(F::phase(p))}, views);
  }
  all.close_group();
  std::cerr << all.samples.size() << " positions in " << all.groups.size() << " groups\n";
  return all;
}

template <class Labels, NetworkFeatures F = typename Labels::Seen>
void train(const std::vector<std::string>& words) {
  constexpr float pace_afresh = 0.002F, pace_going_on = 0.0007F;
  Samples samples = read_samples(Labels());
  Trainer trainer(feature_count<F>, F::squares, F::twin_square, Labels::half_won);
  const bool goes_on = words.size() > 3;
  if (goes_on) {
    std::ifstream start(words[3], std::ios::binary);
    if (!start) throw std::runtime_error("cannot read " + words[3]);
    trainer.read(start);
  }
  trainer.train(samples, std::stoi(words[1]), goes_on ? pace_going_on : pace_afresh);
  std::ofstream file(words[2], std::ios::binary);
  trainer.write(file);
  if (!file.flush()) throw std::runtime_error("cannot write " + words[2]);
}

}  // namespace

int main(int argc, char** argv) try {
  const std::vector<std::string> words(argv + 1, argv + argc);
  if (words.size() < 3) throw std::runtime_error("usage: train VARIANT PASSES FILE [START]");
  std::ios::sync_with_stdio(false);
  if (words[0] == "chess")
    train<ChessLabels>(words);
  else if (words[0] == "xiangqi")
    train<XiangqiLabels>(words);
  else if (words[0] == "star")
    train<StarLabels>(words);
  else
    throw std::runtime_error(words[0] + " has no network");
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
