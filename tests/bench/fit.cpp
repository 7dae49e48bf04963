// The two halves of tests/bench/fit that need the rules.
//   fit positions    reads a game's moves from each line, and prints calm positions from it and near it
//   fit WEIGHTS      reads "FEN;score move" lines, and prints that header with fitted numbers
#include <cmath>
#include <fstream>
#include <iostream>
#include <random>
#include <regex>

#include "chesses/players/chess/appraisal.h"
#include "chesses/players/chess/evaluator.h"

using namespace chesses;
using namespace chesses::chess;

namespace {

const Chess rules(Law{});
std::mt19937 chance(1);  // NOLINT(cert-*): a fit must repeat

// Plays the captures that win, the greatest first.
Position calmed(Position p) {
  for (;;) {
    Moves moves;
    ChessEvaluator(rules).generate_captures(p, moves);
    const auto gain = [&](Move m) { return ChessEvaluator::loses_material(p, m) ? 0 : material_gain(p, m); };
    const Move* const best = std::ranges::max_element(moves, {}, gain);
    if (best == moves.end() || gain(*best) <= 0) return p;
    p = rules.play(p, {*best});
  }
}

// A search mostly meets positions that no good player would allow, so two in three follow random moves.
void print_positions() {
  for (std::string line; std::getline(std::cin, line);) {
    Position p = Chess::start();
    for (const std::string_view word : split(line)) {
      const auto turn = rules.read_turn(p, word);
      if (!turn) break;
      Position near = p = rules.play(p, *turn);
      const unsigned strays = chance() % 3;
      for (unsigned i = 0; i < strays; ++i) {
        Moves moves;
        rules.generate(near, Chance::None, moves);
        if (!moves.empty()) near = rules.play(near, {moves[chance() % moves.size()]});
      }
      if (strays > 0) near = calmed(near);
      near.quiet = 0;
      near.number = 1;
      if (!Chess::in_check(near) && rules.count_moves(near) > 0)
        std::cout << rules.write_position(near) << '\n';
    }
  }
}

struct Term {
  uint16_t index;
  int16_t times;
};
struct Terms : std::vector<Term> {
  void add(const Weight& weight, int times = 1) {
    if (times != 0) push_back({uint16_t(&weight - &weights.pawn), int16_t(times)});
  }
};
struct Sample {
  ArrayBy<Side, Tallies<Terms>, 2> tallies;
  double phase, outlook;
};
using Numbers = std::array<std::array<double, 2>, sizeof(Weights) / sizeof(Weight)>;

double outlook_of(double score) { return 1 / (1 + std::exp(-score / 220)); }

// The squared error of evaluate.cpp's formula. Its gradient is added to `slopes`.
double error_of(const Sample& sample, const Numbers& numbers, Numbers& slopes) {
  const auto sum = [&](const Terms& terms) {
    double middle = 0, end = 0;
    for (const auto [index, times] : terms) {
      middle += numbers[index][0] * times;
      end += numbers[index][1] * times;
    }
    return std::lerp(end, middle, sample.phase);
  };
  const auto blame = [&](const Terms& terms, double slope) {
    for (const auto [index, times] : terms) {
      slopes[index][0] += slope * times * sample.phase;
      slopes[index][1] += slope * times * (1 - sample.phase);
    }
  };
  const auto &white = sample.tallies[Side::White], &black = sample.tallies[Side::Black];
  const double ours = std::max(sum(white.attack), 0.0), theirs = std::max(sum(black.attack), 0.0);
  const double balance =
      sum(white.worth) - sum(black.worth) + (ours * ours - theirs * theirs) / attack_divisor;
  const Terms& chances = (balance > 0 ? white : black).chances;
  const double scale = std::max<double>(usual_chances + sum(chances), least_chances) / usual_chances;
  const double outlook = outlook_of(balance * scale), miss = outlook - sample.outlook;
  const double slope = miss * outlook * (1 - outlook);
  blame(white.worth, slope * scale);
  blame(black.worth, -slope * scale);
  blame(white.attack, slope * scale * 2 * ours / attack_divisor);
  blame(black.attack, -slope * scale * 2 * theirs / attack_divisor);
  blame(chances, slope * balance / usual_chances);
  return miss * miss;
}

// Leaves out scores that come from a capture, and the endings that evaluate.cpp judges by rule.
std::vector<Sample> read_samples() {
  std::vector<Sample> samples;
  for (std::string fen, score, move;
       std::getline(std::cin, fen, ';') && std::cin >> score >> move >> std::ws;) {
    const Position p = *rules.read_position(fen);
    const int for_white = std::stoi(score) * (p.side == Side::White ? 1 : -1);
    const Side leader = for_white > 0 ? Side::White : Side::Black;
    const Force force = force_of(p);
    const bool by_rule = force[~leader] == 0 ? force[leader] >= 2 || !p.pieces(leader, Role::Pawn)
                                             : force[leader] < 4 && !p.pieces(leader, Role::Pawn);
    if (by_rule || material_gain(p, rules.read_turn(p, move)->move) > 0) continue;
    samples.push_back(
        {appraise<Terms>(p, force), double(phase_of(force)) / opening_phase, outlook_of(for_white)});
  }
  return samples;
}

// Adam's method, with a pull towards zero that keeps rare terms small.
Numbers fitted(std::vector<Sample> samples) {
  constexpr int epochs = 30;
  constexpr size_t batch = 4096;
  Numbers numbers{}, drift{}, spread{};
  for (size_t i = 0; const Weight weight : std::bit_cast<std::array<Weight, numbers.size()>>(weights))
    numbers[i++] = {double(weight.middle()), double(weight.end())};
  for (int epoch = 0; epoch < epochs; ++epoch) {
    std::ranges::shuffle(samples, chance);
    double error = 0;
    for (size_t from = 0; from + batch <= samples.size(); from += batch) {
      Numbers slopes{};
      for (const Sample& sample : std::span(samples).subspan(from, batch))
        error += error_of(sample, numbers, slopes);
      for (size_t i = 0; i < numbers.size(); ++i)
        for (const int half : {0, 1}) {
          const bool material = i <= std::size(weights.piece);
          const double slope = slopes[i][half] / batch + (material ? 0 : 4e-8 * numbers[i][half]);
          drift[i][half] = std::lerp(slope, drift[i][half], 0.9);
          spread[i][half] = std::lerp(slope * slope, spread[i][half], 0.99);
          numbers[i][half] -=
              (1 - double(epoch) / epochs) * drift[i][half] / (std::sqrt(spread[i][half]) + 1e-9);
        }
    }
    std::cerr << samples.size() << " positions, mean squared error " << error / double(samples.size())
              << '\n';
  }
  // The random moves flatter the side to move. A quarter of its fitted edge plays better.
  for (double& half : numbers[&weights.tempo - &weights.pawn]) half /= 4;
  return numbers;
}

void print_header(const char* path, const Numbers& numbers) {
  std::string text;
  std::getline(std::ifstream(path), text, '\0');
  const std::regex pair(R"(\{-?\d+, -?\d+\})");
  for (const auto [middle, end] : numbers) {
    std::smatch found;
    if (!std::regex_search(text, found, pair)) throw std::runtime_error("a weight is not written out");
    std::cout << found.prefix() << '{' << std::lround(middle) << ", " << std::lround(end) << '}';
    text = found.suffix();
  }
  std::cout << text;
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 2) throw std::runtime_error("usage: fit positions|WEIGHTS");
  if (argv[1] == std::string_view("positions"))
    print_positions();
  else
    print_header(argv[1], fitted(read_samples()));
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
