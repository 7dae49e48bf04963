#include "chesses/ui/book.h"

#include <algorithm>
#include <numeric>

#include "chesses/base/text.h"
#include "chesses/rules/common.h"
#include "chesses/ui/picture.h"

namespace chesses {
namespace {

std::string indented(std::string_view text, int width, int depth = 2) {
  std::string out;
  for (const std::string& line : wrap(text, width - depth)) out += cat(std::string(depth, ' '), line, '\n');
  return out;
}

std::string verdict_text(const Example& example) {
  return cat("Here ", example.word,
             example.turn ? " is legal: " + example.game->explain(*example.turn)
                          : " is refused: " + example.turn.error().message,
             '.');
}

// The position before the example's last turn.
std::string example_diagram(const Variant& variant, const Example& example, Look look) {
  Scene scene{example.game->board()};
  if (example.turn) {
    const Gesture gesture = example.game->gesture(*example.turn);
    if (!gesture.sources.empty())
      scene.marks = {{gesture.sources[0], Mark::Picked}, {gesture.target, Mark::Target}};
  }
  return diagram(variant, scene, look);
}

// A whole book would be too long with every picture. It keeps the first, and the refusals that need a
// position.
bool illustrated(const Topic& topic, const Topic& first) {
  return &topic == &first || (contains(topic.id, ".") && !topic.position.empty());
}

std::vector<std::string> words_of(const Topic& topic) {
  std::vector<std::string> words{cat(topic.id), cat(topic.id.substr(topic.id.find('.') + 1))};
  for (const std::string_view word : split(topic.title, " ,:'"))
    if (word.size() > 3) words.push_back(lower(word));
  return words;
}

size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char c : a) {
    size_t diagonal = row[0]++;
    for (size_t j = 1; j < row.size(); ++j)
      diagonal = std::exchange(row[j], std::min({row[j] + 1, row[j - 1] + 1, diagonal + (c != b[j - 1])}));
  }
  return row.back();
}

std::string values_of(const HouseRule& rule) {
  const auto values = split(rule.values);
  return cat(rule.key, '=',
             rule.any_number ? cat(values[0], "|N") : join({values.begin(), values.end()}, "|"));
}

std::string roff(std::string_view text) {
  std::string out;
  while (!text.empty()) {
    const char32_t c = take_character(text);
    std::array<char, 9> hex{};
    if ((out.empty() || out.back() == '\n') && (c == '.' || c == '\'')) out += "\\&";
    if (c >= 0x80) snprintf(hex.data(), hex.size(), "%04X", unsigned(c));
    out += c == '\\' ? "\\e" : c == '-' ? "\\-" : c >= 0x80 ? cat("\\[u", hex.data(), ']') : cat(char(c));
  }
  return out;
}

std::string roff_paragraph(std::string_view text) { return roff(indented(text, 64, 0)); }

}  // namespace

std::vector<Topic> topics_of(const Variant& variant) {
  std::vector<Topic> all;
  for (const Chapter chapter : variant.book) {
    if (!chapter) continue;
    // A shared chapter, on how the pieces move, comes straight after the game's first topic.
    all.insert(all.begin() + !all.empty(), chapter().begin(), chapter().end());
  }
  return all;
}

Example example_of(const Variant& variant, const Topic& topic) {
  auto game = std::move(*new_game({&variant, cat(topic.house), cat(topic.position)}));
  const auto words = split(topic.turns);
  for (size_t i = 0;; ++i) {
    // A shared example names no roll, so it takes the first that allows the most.
    Chance roll = Chance::None;
    for (const Weighted way : game->rolls())
      if (!contains(words[i], ":") && !topic.id.ends_with("no-roll") &&
          (roll == Chance::None || game->choices(way.outcome).size() > game->choices(roll).size()))
        roll = way.outcome;
    Expected<Turn> turn = game->read_with(roll, words[i]);
    if (!turn || i + 1 == words.size()) return {std::move(game), cat(words[i]), std::move(turn)};
    game->play(*turn);
  }
}

std::vector<Topic> find_topics(const Variant& variant, std::string_view query) {
  std::vector<Topic> all = topics_of(variant);
  all.insert(all.end(), common_topics().begin(), common_topics().end());
  const std::string wanted = lower(query);
  std::string spaced = wanted;
  std::ranges::replace(spaced, '-', ' ');
  // An id is exact. Only failing that do the words of titles count.
  for (const bool by_id : {true, false}) {
    std::vector<Topic> found;
    std::ranges::copy_if(all, std::back_inserter(found), [&](const Topic& topic) {
      if (by_id) return topic.id == wanted;
      const std::vector<std::string> words = words_of(topic);
      return std::ranges::any_of(words,
                                 [&](const std::string& word) {
                                   return word == wanted || word == wanted + 's' || word + 's' == wanted;
                                 }) ||
             (contains(spaced, " ") && contains(lower(topic.title), spaced));
    });
    if (!found.empty()) return found;
  }
  return {};
}

std::string nearest_topic(const Variant& variant, std::string_view query) {
  std::string nearest;
  size_t least = 2 + query.size() / 4;
  for (const std::vector<Topic>& topics :
       {topics_of(variant), {common_topics().begin(), common_topics().end()}})
    for (const Topic& topic : topics)
      for (const std::string& word : words_of(topic))
        if (const size_t distance = edit_distance(lower(query.substr(0, 64)), word); distance < least)
          std::tie(nearest, least) = std::pair(word, distance);
  return nearest;
}

std::string topic_text(const Variant& variant, const Topic& topic, int width, Look look, bool with_diagram) {
  std::string out = indented(cat(topic.title, " (", topic.id, ')'), width, 0) + indented(topic.text, width);
  if (topic.turns.empty() || !with_diagram) return out;
  const Example example = example_of(variant, topic);
  out += '\n';
  for (const std::string picture = example_diagram(variant, example, look);
       const std::string_view line : split(picture, "\n"))
    out += cat(' ', line, '\n');
  return out + '\n' + indented(verdict_text(example), width);
}

std::string house_text(const Variant& variant, int width) {
  std::string out =
      "House rules\n" + indented(variant.house.empty()
                                     ? "This game has none."
                                     : "Set one with -r KEY=VALUE. The first value is the usual one.",
                                 width);
  for (const HouseRule& rule : variant.house)
    out += indented(values_of(rule), width) + indented(rule.about, width, 6);
  return out;
}

std::string book_text(const Variant& variant, int width, Look look) {
  std::string out = indented(cat(variant.title, ": ", variant.summary), width, 0);
  for (const std::vector<Topic> topics = topics_of(variant); const Topic& topic : topics)
    out += '\n' + topic_text(variant, topic, width, look, illustrated(topic, topics[0]));
  return out + '\n' + house_text(variant, width);
}

std::string book_manual() {
  std::string out =
      ".\\\" Made by `make docs` from the rule books in src/rules.\n.TH CHESSES-RULES 6 2026-12-25 "
      "chesses\n.SH NAME\n"
      "chesses-rules \\- the rules of the games that chesses plays\n.SH DESCRIPTION\n"
      "The word in brackets after each title is the id that a refusal or an\nending carries, and a topic "
      "for\n.BR \"chesses rules\" .\n";
  const auto section = [&](const Topic& topic) {
    out += cat(".SS \"", roff(topic.title), " (", roff(topic.id), ")\"\n", roff_paragraph(topic.text));
  };
  for (const Variant* variant : variants()) {
    std::string title(variant->title);
    std::ranges::transform(title, title.begin(), upper);
    out +=
        cat(".SH \"", title, "\"\n", roff_paragraph(cat("-v ", variant->name, ": ", variant->summary, '.')));
    for (const std::vector<Topic> topics = topics_of(*variant); const Topic& topic : topics) {
      section(topic);
      const Example example = example_of(*variant, topic);
      if (illustrated(topic, topics[0]))
        out += cat(".PP\n.nf\n", roff(example_diagram(*variant, example, {})), ".fi\n.PP\n",
                   roff_paragraph(verdict_text(example)));
    }
    if (!variant->house.empty()) out += ".SS \"House rules\"\nThe first value is the usual one.\n";
    for (const HouseRule& rule : variant->house)
      out += cat(".TP\n.B ", roff(values_of(rule)), '\n', roff_paragraph(rule.about));
  }
  out += ".SH \"REFUSALS IN EVERY GAME\"\n";
  for (const Topic& topic : common_topics()) section(topic);
  return out + ".SH \"SEE ALSO\"\n.BR chesses (6)\n";
}

}  // namespace chesses
