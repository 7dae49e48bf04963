// Rating points for each of a puzzle's difficulties, fitted to lichess's puzzles (CC0) by
// `build/puzzles-bench fit FILE.csv`.
#pragma once

#include <array>

namespace chesses::study {

// clang-format off
constexpr std::array puzzle_weights{
      201,  // any puzzle
       89,  // its length
      -74,  // a mate
      -54,  // the length of a mate
      862,  // surprise along the line
      112,  // the first move's surprise for a beginner
     -216,  // and for an expert
     -110,  // a sacrifice
       10,  // quiet moves
     -232,  // it starts with a check
      -21,  // with a capture
      143,  // with a retreat
      191,  // checks to choose from
       88,  // captures to choose from
       70,  // pieces on the board
     -106,  // a back-rank mate
      -80,  // a fork
     -104,  // a skewer
       19,  // a pin
};
// clang-format on

}  // namespace chesses::study
