// fit VARIANT FILE: fits a game's weights to the samples on standard input, and prints FILE with the new
// numbers.
#include <fstream>
#include <iostream>
#include <random>
#include <regex>

#include "chesses/rules/adapter.h"
#include "chesses/rules/variants.h"
#include "parts.h"
#include "players/chances.h"
#include "players/evaluation/aeroplane/appraisal.h"
#include "players/evaluation/banqi/appraisal.h"
#include "players/evaluation/chess/dice_appraisal.h"
#include "players/evaluation/chess/duel_appraisal.h"
#include "players/evaluation/chess/multidice_appraisal.h"
#include "players/evaluation/chess/tumble_appraisal.h"
#include "players/evaluation/chess/wild_appraisal.h"
#include "players/evaluation/evaluators.h"
#include "traced.h"

using namespace chesses;

namespace {

struct Sample {
  std::function<Traced()> appraise;
  double label;
};

struct Fit {
  ChanceCurve curve;
  int players;
  std::vector<Sample> samples = {};

  // The squared error. With `learns`, the slope of the cross-entropy is added to the tape's adjoints.
  double error_of(std::span<const Sample> some, bool learns) const {
    double error = 0;
    for (const Sample& sample : some) {
      const Traced score = sample.appraise();
      const double miss = curve.chance(int(std::lround(score.value)), players) - sample.label;
      tape.rewind(score.place, learns ? miss / curve.scale : 0);
      error += miss * miss;
    }
    return error / double(some.size());
  }

  // Adam's method. A pull towards the old numbers keeps those of rare terms from wandering.
  void run() {
    constexpr int epochs = 10;
    constexpr size_t batch = 1024;
    const double leeway = curve.scale / 10, pace = curve.scale / 250;
    // One game in twenty is held out, to show whether the fit is real.
    const std::span held_out = std::span(samples).last(samples.size() / 20);
    const std::span taught = std::span(samples).first(samples.size() - held_out.size());
    const std::vector<double> old = tape.numbers;
    std::vector<double> drift(old.size()), spread(old.size());
    std::mt19937 shuffler(1);  // NOLINT(cert-*): a fit must repeat
    std::cerr << samples.size() << " positions; error on those held out " << error_of(held_out, false);
    for (int epoch = 0; epoch < epochs; ++epoch) {
      std::ranges::shuffle(taught, shuffler);
      const double step = pace * (epochs - epoch) / epochs;
      for (size_t from = 0; from + batch <= taught.size(); from += batch) {
        tape.adjoints.clear();
        error_of(taught.subspan(from, batch), true);
        for (size_t i = 0; i < old.size(); ++i) {
          const double pull = (tape.numbers[i] - old[i]) / (leeway * leeway * double(taught.size()));
          const double slope = tape.adjoints[i] / batch + pull;
          drift[i] = std::lerp(slope, drift[i], 0.9);
          spread[i] = std::lerp(slope * slope, spread[i], 0.99);
          tape.numbers[i] -= step * drift[i] / (std::sqrt(spread[i]) + 1e-9);
        }
      }
    }
    for (double& value : tape.numbers) value = std::round(value);
    std::cerr << ", then " << error_of(held_out, false) << '\n';
  }
};

template <Family G>
void fit_weights() {
  const auto game = std::move(*new_game({&G::about}));
  const G& rules = static_cast<const Adapter<G>&>(*game).family();
  const EvaluatorFor<G> evaluator(rules);
  if constexpr (requires { evaluator.weights(); }) {
    tape.load(evaluator.weights());
    Fit fit{{chance_curve(G::about).scale, 1}, int(game->seats().size())};
    int seat = 0;
    double label = 0;
    for (std::string text; std::getline(std::cin >> seat >> label >> std::ws, text);) {
      const auto position = rules.read_position(text);
      if (!position) throw std::runtime_error(cat(text, ": ", position.error().message));
      const auto appraise = [&evaluator, seat, p = *position] {
        return evaluator.template appraise<TracedSum>(p, Seat(seat));
      };
      fit.samples.push_back({appraise, label});
    }
    fit.run();
  }
}

void print_with_new_numbers(const char* path) {
  std::string text;
  std::getline(std::ifstream(path), text, '\0');
  const std::regex pair(R"(\{-?\d+, -?\d+\})");
  for (size_t i = 0; i < tape.numbers.size(); i += 2) {
    std::smatch found;
    if (!std::regex_search(text, found, pair)) throw std::runtime_error("a weight is not written out");
    std::cout << found.prefix() << '{' << int(tape.numbers[i]) << ", " << int(tape.numbers[i + 1]) << '}';
    text = found.suffix();
  }
  std::cout << text;
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 3) throw std::runtime_error("usage: fit VARIANT FILE");
  const Expected<const Variant*> found = find_variant(argv[1]);
  if (!found) throw std::runtime_error(found.error().message);
  const Variant* const variant = *found;
  Variants::with_family(*variant, []<class G>() { fit_weights<G>(); });
  print_with_new_numbers(argv[2]);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
