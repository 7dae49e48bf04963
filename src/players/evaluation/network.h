// A small neural network that is updated from one position to the next (NNUE). Each player's view of the
// board feeds one hidden layer, and the two layers give the score. All of it is in whole numbers, so every
// machine plays the same moves.
#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "chesses/rules/basics.h"
#include "chesses/rules/bits.h"

namespace chesses::players {

// All that a game says to the network. A position is some planes, each a set of squares, and a square of a
// plane is one feature. A player may look at the board in several orientations, such as mirrored.
template <class F>
concept NetworkFeatures = requires(const typename F::Position& p, Seat viewer, int index) {
  { F::planes(p) } -> std::same_as<typename F::Planes>;
  { F::orientation(p, viewer) } -> std::same_as<int>;  // below F::orientations
  { F::plane_seen(viewer, index) } -> std::same_as<int>;
  { F::square_seen(viewer, index, index) } -> std::same_as<int>;  // from an orientation; below F::squares
  { F::twin_square(index) } -> std::same_as<int>;  // in the mirror image, if that is as good; for training
  { F::phase(p) } -> std::same_as<int>;            // below network_phases
};

constexpr int network_width = 256, network_phases = 8;
// The whole numbers that stand for 1 in the hidden layer and in the output's weights, and the score for 1.
constexpr int hidden_unit = 255, output_unit = 64, score_unit = 256;

struct alignas(64) Layer : std::array<int16_t, network_width> {};

// A file of weights is this, as a little-endian machine holds it, and then a Layer for each feature.
struct NetworkHead {
  std::array<std::array<Layer, 2>, network_phases> output;  // for the mover's view, and for the other's
  Layer output_bias;                                        // by phase, in hundredths of a pawn
  Layer hidden_bias;
};
static_assert(std::endian::native == std::endian::little);

template <NetworkFeatures F>
constexpr int feature_count = std::tuple_size_v<typename F::Planes>* F::squares;

template <NetworkFeatures F>
struct NetworkWeights {
  NetworkHead head;
  std::array<Layer, feature_count<F>> features;
};

template <NetworkFeatures F>
int feature_seen(Seat viewer, int orientation, int plane, int square) {
  return F::plane_seen(viewer, plane) * F::squares + F::square_seen(viewer, orientation, square);
}

// Calls `use` with each plane and square at which the two differ, and whether `planes` has it.
template <class Set, size_t size, class Use>
void each_difference(const std::array<Set, size>& planes, const std::array<Set, size>& other, Use use) {
  unsigned differing = 0;  // found first and without a branch, since few planes differ
#pragma GCC unroll 32
  for (size_t plane = 0; plane < size; ++plane) differing |= unsigned(planes[plane] != other[plane]) << plane;
  for (const int plane : Members<int, uint32_t>{differing})
    for (const int square : Members<int, Set>{planes[plane] ^ other[plane]})
      use(plane, square, (planes[plane] >> square & 1) != 0);
}

// The arithmetic, which is the same for every game.
void update_layer(Layer& hidden, std::span<const Layer* const> added, std::span<const Layer* const> removed);
int network_score(const NetworkHead& head, int phase, const Layer& movers, const Layer& others);

// It keeps the hidden layers of the position that it last saw in each orientation. A search's next position
// differs from that in a few features, so it need not be told of any move.
template <NetworkFeatures F>
class Network {
 public:
  explicit Network(const NetworkWeights<F>& weights) : weights_(weights) {
    memories_.fill({{weights.head.hidden_bias, weights.head.hidden_bias}, {}});
  }

  // For the mover, in hundredths of a pawn.
  int evaluate(const typename F::Position& p, Seat mover) {
    const std::array orientations{F::orientation(p, Seat::First), F::orientation(p, Seat::Second)};
    Memory& memory = memories_[orientations[0] * F::orientations + orientations[1]];
    const typename F::Planes planes = F::planes(p);
    Rows changes[2][2];  // by viewer: those removed, and those added
    each_difference(planes, memory.planes, [&](int plane, int square, bool is_new) {
      for (const int viewer : {0, 1}) {
        const int feature = feature_seen<F>(Seat(viewer), orientations[viewer], plane, square);
        changes[viewer][is_new].push(&weights_.features[feature]);
      }
    });
    memory.planes = planes;
    for (const int viewer : {0, 1})
      update_layer(memory.hidden[viewer], changes[viewer][1], changes[viewer][0]);
    return network_score(weights_.head, F::phase(p), memory.hidden[number(mover)],
                         memory.hidden[number(rival(mover))]);
  }

 private:
  using Rows = List<const Layer*, feature_count<F>>;
  struct Memory {
    std::array<Layer, 2> hidden;  // by viewer
    typename F::Planes planes;
  };

  const NetworkWeights<F>& weights_;
  std::array<Memory, F::orientations * F::orientations> memories_;
};

}  // namespace chesses::players
