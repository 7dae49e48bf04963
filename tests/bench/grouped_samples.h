// The labelled positions that a network is trained on, as lists of features.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace chesses {

using Features = std::vector<uint16_t>;  // sorted
using Views = std::array<Features, 2>;   // by seat

// Lines that follow one another hold like positions. A group of them keeps the features that all share only
// once, which saves two thirds of the work.
class Samples {
 public:
  struct Sample {
    int16_t score;
    uint8_t mover, phase;
  };
  struct Group {
    size_t first_word;  // each list of features is its length and its members: the shared ones, then the rest
    uint32_t first_sample, size;
  };
  std::vector<uint16_t> words;
  std::vector<Sample> samples;
  std::vector<Group> groups;

  void add(Sample sample, const Views& views) {
    constexpr size_t largest_group = 6, most_unshared = 8;
    Views shared;
    for (const int seat : {0, 1})
      std::ranges::set_intersection(shared_[seat], views[seat], std::back_inserter(shared[seat]));
    const bool is_alike = 2 * views[0].size() <= shared[0].size() + shared[1].size() + 2 * most_unshared;
    if (!is_alike || waiting_.size() == largest_group) close_group();
    shared_ = waiting_.empty() ? views : shared;
    waiting_.push_back(views);
    samples.push_back(sample);
  }

  void close_group() {
    if (waiting_.empty()) return;
    groups.push_back({words.size(), uint32_t(samples.size() - waiting_.size()), uint32_t(waiting_.size())});
    for (const int seat : {0, 1}) append(shared_[seat], {});
    for (const Views& views : waiting_)
      for (const int seat : {0, 1}) append(views[seat], shared_[seat]);
    waiting_.clear();
  }

 private:
  void append(const Features& features, const Features& left_out) {
    const size_t length_at = words.size();
    words.push_back(0);
    std::ranges::set_difference(features, left_out, std::back_inserter(words));
    words[length_at] = uint16_t(words.size() - length_at - 1);
  }

  std::vector<Views> waiting_;
  Views shared_;
};

}  // namespace chesses
