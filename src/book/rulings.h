// Short answers to the questions that are asked most, each under a topic that gives the whole rule.
#pragma once

#include "chesses/book/topics.h"

namespace chesses::book {

enum class Verdict : uint8_t { None, Yes, No };

struct Ruling {
  std::string_view topic;
  Verdict verdict;  // None for a question that yes or no does not answer
  // Ways to ask, between commas. A question must hold every word of one; words joined by '_', in that order.
  std::string_view cues;
  std::string_view text;      // true by itself, however the question was put
  Topic::Sample sample = {};  // its last turn is legal for a yes, and refused for a no
};

std::vector<Ruling> rulings_of(const Variant& variant);

namespace rulings {

using Group = std::span<const Ruling>;
Group chess_moves(), castling(), chess_endings(), chess_at_a_board(), conduct();
Group dice(), multidice(), duel(), tumble(), units(), star(), wild(), xiangqi(), banqi(), aeroplane();

}  // namespace rulings
}  // namespace chesses::book
