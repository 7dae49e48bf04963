#include "chesses/ui/book.h"

#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/ui/picture.h"
#include "ui/book_parts.h"

namespace chesses::ui {

std::string judged_diagram(const Game& game, const Expected<Turn>& turn, Look look) {
  Scene scene{game.board()};
  if (!turn) {
    const Refusal& refusal = turn.error();
    if (refusal.source) scene.marks.emplace_back(*refusal.source, Mark::Picked);
    if (refusal.target) scene.marks.emplace_back(*refusal.target, Mark::Target);
    for (const Spot obstacle : refusal.obstacles) scene.marks.emplace_back(obstacle, Mark::Danger);
  } else {
    scene.mark_turn(game.gesture(*turn));
  }
  return diagram(game.variant(), scene, look);
}

std::string topic_text(const Variant& variant, const book::Topic& topic, int width, Look look,
                       bool with_diagram) {
  std::string out = indented(cat(variant.title, ": ", topic.title, " (", topic.id, ')'), width, 0);
  out += indented(topic.text, width);
  if (!topic.table.empty()) out += '\n' + table_text(topic.table, width);
  const std::vector<HouseRule> house = book::house_rules_of(variant, topic);
  if (house.empty() && topic.id == "house") out += indented("This game has none.", width);
  for (const HouseRule& rule : house)
    out += indented("House rule " + values_of(rule), width) + indented(rule.about, width, 6);
  if (topic.sample.turns.empty() || !with_diagram) return out;

  const book::Example example = book::example_of(variant, topic);
  const std::string picture = judged_diagram(*example.game, example.turn, look);
  out += '\n';
  for (const std::string_view line : split(picture, "\n")) out += cat(' ', line, '\n');
  return out + '\n' + indented(verdict_text(example), width);
}

std::string findings_text(const book::Findings& findings, int width, Look look) {
  if (findings.whole_book) return book_text(*findings.variant, width, look);
  const auto entry = [width](std::string_view game, const book::Topic& topic) {
    return indented(cat(game, game.empty() ? "" : ": ", topic.title, " (", topic.id, ')'), width);
  };
  const auto entries = [&](std::span<const book::Finding> all, const Variant& known) {
    std::string out;
    for (const book::Finding& next : all)
      out += entry(next.variant == &known ? "" : next.variant->title, next.topic);
    return out;
  };
  if (findings.topics.empty()) {
    std::string out = "No rule fits that question.\n";
    if (!findings.nearest.empty())
      return out + "The nearest topics are:\n" + entries(findings.nearest, *findings.variant);
    out += indented(cat("The topics of ", findings.variant->title, " are:"), width, 0);
    for (const book::Topic& topic : book::topics_of(*findings.variant)) out += entry("", topic);
    return out;
  }
  const book::Finding& best = findings.topics[0];
  std::string out = findings.answer.empty() ? "" : indented(findings.answer, width, 0) + '\n';
  out += topic_text(*best.variant, best.topic, width, look, true);
  if (findings.topics.size() > 1) out += "\nSee also:\n";
  return out + entries(std::span(findings.topics).subspan(1), *best.variant);
}

std::string book_text(const Variant& variant, int width, Look look) {
  std::string out = indented(cat(variant.title, ": ", variant.summary), width, 0);
  std::vector<book::Topic> topics = book::topics_of(variant);
  topics.push_back(*std::ranges::find(book::common_topics(), "house", &book::Topic::id));
  for (const book::Topic& topic : topics)
    out += '\n' + topic_text(variant, topic, width, look, illustrated(topic, topics[0]));
  return out;
}

}  // namespace chesses::ui
