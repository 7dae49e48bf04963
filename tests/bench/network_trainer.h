// Fits a network's weights in floating point, and writes them as the whole numbers that play.
#pragma once

#include <cstring>
#include <iostream>

#include "adam.h"
#include "grouped_samples.h"
#include "players/evaluation/network.h"

namespace chesses::players {

class Trainer {
 public:
  Trainer(int features, int squares, int (*twin_square)(int), int half_won)
      : squares_(squares),
        half_won_(float(half_won) / score_unit),
        by_square_(size_t(features) * width, 0.02F),
        by_plane_(size_t(features / squares) * width, 0.02F),
        rows_(features),
        row_slopes_(features) {
    for (int feature = 0; feature < features; ++feature) {
      const int square = feature % squares;
      images_[0].push_back(uint16_t(feature));
      images_[1].push_back(uint16_t(feature - square + twin_square(square)));
    }
    std::ranges::fill(hidden_bias_.values, 0.2F);
    combine_rows();
  }

  void train(Samples& all, int passes, float pace) {
    constexpr size_t batch = 1024;
    const std::span held_out = std::span(all.groups).last(all.groups.size() / 100);
    const std::span taught = std::span(all.groups).first(all.groups.size() - held_out.size());
    for (int pass = 0; pass < passes; ++pass) {
      std::ranges::shuffle(taught, dice_);
      double error = 0;
      for (size_t from = 0; from + batch <= taught.size(); from += batch) {
        error += error_of<true>(all, taught.subspan(from, batch)) * batch / double(taught.size());
        step(pace * pace_at((pass + double(from) / double(taught.size())) / passes));
      }
      std::cerr << "pass " << pass + 1 << ": error " << error << ", and on positions held out "
                << error_of<false>(all, held_out) << '\n';
    }
  }

  void read(std::istream& file) {
    std::ranges::fill(by_square_.values, 0);
    std::ranges::fill(by_plane_.values, 0);
    each_part([&](std::span<float> values, int unit) {
      for (float& value : values)
        if (int16_t whole = 0; file.read(reinterpret_cast<char*>(&whole), 2))
          value = float(whole) / float(unit);
    });
    combine_rows();
  }

  void write(std::ostream& file) {
    std::memcpy(by_square_.values.data(), rows_.data(), rows_.size() * sizeof(Row));
    std::ranges::fill(by_plane_.values, 0);
    each_part([&](std::span<float> values, int unit) {
      for (const float value : values) {
        const auto whole = int16_t(std::lround(value * float(unit)));
        file.write(reinterpret_cast<const char*>(&whole), 2);
      }
    });
  }

 private:
  static constexpr int width = network_width;
  struct alignas(64) Row : std::array<float, width> {};

  // In the order of NetworkWeights.
  template <class Use>
  void each_part(Use use) {
    use(output_.values, output_unit);
    use(output_bias_.values, score_unit);
    use(hidden_bias_.values, hidden_unit);
    use(by_square_.values, hidden_unit);
  }

  // A feature's weights are its own and its plane's, so that what a piece is worth is learnt on all squares
  // at once.
  void combine_rows() {
    for (size_t feature = 0; feature < rows_.size(); ++feature) {
      const float* const own = &by_square_.values[feature * width];
      const float* const shared = &by_plane_.values[feature / squares_ * width];
      for (int i = 0; i < width; ++i) rows_[feature][i] = own[i] + shared[i];
    }
  }

  void step(float pace) {
    constexpr float limit = 127.0F / output_unit;  // so that no product in play overflows
    for (size_t feature = 0; feature < rows_.size(); ++feature) {
      float* const own = &by_square_.slopes[feature * width];
      float* const shared = &by_plane_.slopes[feature / squares_ * width];
      for (int i = 0; i < width; ++i) {
        own[i] = row_slopes_[feature][i];
        shared[i] += row_slopes_[feature][i];
        row_slopes_[feature][i] = 0;
      }
    }
    by_square_.step(pace, 0.05F, limit);
    by_plane_.step(pace / 4, 0, limit);
    for (FittedNumbers* const numbers : {&hidden_bias_, &output_, &output_bias_})
      numbers->step(pace, 0, limit);
    combine_rows();
  }

  static std::span<const uint16_t> take_list(const uint16_t*& word) {
    const std::span list(word + 1, *word);
    word += 1 + list.size();
    return list;
  }
  void add_rows(const float* start, std::span<const uint16_t> features, Row& result) const {
    Row sum;
    std::copy_n(start, width, sum.begin());
    for (const uint16_t feature : features)
      for (int i = 0; i < width; ++i) sum[i] += rows_[image_[feature]][i];
    result = sum;
  }
  void add_slopes(const Row slopes, std::span<const uint16_t> features) {
    for (const uint16_t feature : features)
      for (int i = 0; i < width; ++i) row_slopes_[image_[feature]][i] += slopes[i];
  }

  // Errors count for less as a lead grows, but never for nothing.
  float squashed(float lead) const { return lead / (std::abs(lead) + half_won_); }

  template <bool learns>
  float error_of(Samples::Sample sample, const uint16_t*& word, const std::array<Row, 2>& shared,
                 std::array<Row, 2>& shared_slopes) {
    const std::array features{take_list(word), take_list(word)};
    const auto output_at = [&](int seat) {
      return size_t(2 * sample.phase + (seat != sample.mover)) * width;
    };
    std::array<Row, 2> hidden;
    float lead = output_bias_.values[sample.phase];
    for (const int seat : {0, 1}) {
      add_rows(shared[seat].data(), features[seat], hidden[seat]);
      const float* const weights = &output_.values[output_at(seat)];
      for (int i = 0; i < width; ++i) {
        hidden[seat][i] = std::min(std::max(hidden[seat][i], 0.0F), 1.0F);
        lead += hidden[seat][i] * hidden[seat][i] * weights[i];
      }
    }
    const float miss = squashed(lead) - squashed(float(sample.score) / score_unit);
    if (!learns) return miss * miss;

    const float slope = miss * half_won_ / ((std::abs(lead) + half_won_) * (std::abs(lead) + half_won_));
    output_bias_.slopes[sample.phase] += slope;
    for (const int seat : {0, 1}) {
      const float* __restrict const weights = &output_.values[output_at(seat)];
      float* __restrict const weight_slopes = &output_.slopes[output_at(seat)];
      Row slopes;
      for (int i = 0; i < width; ++i) {
        const float active = hidden[seat][i], unclipped = active < 1 ? active : 0;
        weight_slopes[i] += slope * active * active;
        slopes[i] = 2 * slope * weights[i] * unclipped;
        shared_slopes[seat][i] += slopes[i];
      }
      add_slopes(slopes, features[seat]);
    }
    return miss * miss;
  }

  // The mean squared error. With `learns`, its slopes are added up too.
  template <bool learns>
  double error_of(const Samples& all, std::span<const Samples::Group> groups) {
    double error = 0, samples = 0;
    for (const Samples::Group& group : groups) {
      if (&group != &groups.back()) prefetch(all, (&group)[1]);
      image_ = images_[dice_() % 2];
      const uint16_t* word = &all.words[group.first_word];
      const std::array features{take_list(word), take_list(word)};
      std::array<Row, 2> shared, slopes{};
      for (const int seat : {0, 1}) add_rows(hidden_bias_.values.data(), features[seat], shared[seat]);
      for (const Samples::Sample sample : std::span(all.samples).subspan(group.first_sample, group.size))
        error += error_of<learns>(sample, word, shared, slopes);
      samples += group.size;
      if (!learns) continue;
      for (const int seat : {0, 1}) add_slopes(slopes[seat], features[seat]);
      for (int i = 0; i < width; ++i) hidden_bias_.slopes[i] += slopes[0][i] + slopes[1][i];
    }
    return error / samples;
  }

  static void prefetch(const Samples& all, Samples::Group group) {
    __builtin_prefetch(&all.samples[group.first_sample]);
    for (const size_t ahead : {0, 32, 64, 96})
      __builtin_prefetch(all.words.data() + group.first_word + ahead);
  }

  const size_t squares_;
  const float half_won_;  // the lead at which an error counts a quarter as much
  FittedNumbers by_square_, by_plane_, hidden_bias_{width, 0};
  FittedNumbers output_{size_t{network_phases} * 2 * width, 0.05F}, output_bias_{width, 0};
  std::vector<Row> rows_, row_slopes_;
  std::array<Features, 2> images_;   // each feature as it is, and in the mirror
  std::span<const uint16_t> image_;  // the one in which a group is being shown
  std::mt19937 dice_{1};             // NOLINT(cert-*): a fit must repeat
};

}  // namespace chesses::players
