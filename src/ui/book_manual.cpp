// The rule book as a man page.
#include <algorithm>
#include <cstdio>

#include "chesses/base/text.h"
#include "ui/book_parts.h"

namespace chesses::ui {
namespace {

constexpr const char* manual_heading = R"(.\" Made by `make docs` from the rule book in src/book.
.TH CHESSES-RULES 6 2026-12-29 chesses
.SH NAME
chesses-rules \- the rules of the games that chesses plays
.SH DESCRIPTION
The word in brackets after each title is the id that a refusal or an
ending carries, and a topic for
.BR "chesses rules" .
)";

std::string roff_character(char32_t c) {
  if (c == '\\') return "\\e";
  if (c == '-') return "\\-";
  if (c < 0x80) return cat(char(c));
  std::array<char, 16> escape{};
  snprintf(escape.data(), escape.size(), "\\[u%04X]", unsigned(c));
  return escape.data();
}

std::string roff(std::string_view text) {
  std::string out;
  while (!text.empty()) {
    const char32_t c = take_character(text);
    const bool starts_line = out.empty() || out.back() == '\n';
    if (starts_line && (c == '.' || c == '\'')) out += "\\&";
    out += roff_character(c);
  }
  return out;
}

std::string roff_paragraph(std::string_view text) { return roff(indented(text, 64, 0)); }

}  // namespace

std::string book_manual() {
  std::string out = manual_heading;
  const auto section = [&](const book::Topic& topic) {
    out += cat(".SS \"", roff(topic.title), " (", roff(topic.id), ")\"\n", roff_paragraph(topic.text));
    if (!topic.table.empty()) out += cat(".PP\n.nf\n", roff(table_text(topic.table, 76)), ".fi\n");
  };
  for (const Variant* variant : variants()) {
    std::string title(variant->title);
    std::ranges::transform(title, title.begin(), upper);
    out +=
        cat(".SH \"", title, "\"\n", roff_paragraph(cat("-v ", variant->name, ": ", variant->summary, '.')));
    for (const std::vector<book::Topic> topics = book::topics_of(*variant);
         const book::Topic& topic : topics) {
      // What a variant takes over from chess is not printed again.
      const auto same = [&](const book::Topic& other) { return other.text == topic.text; };
      if (variant != variants().front() && std::ranges::any_of(book::topics_of(*variants().front()), same))
        continue;
      section(topic);
      if (!illustrated(topic, topics[0])) continue;
      const book::Example example = book::example_of(*variant, topic);
      out += cat(".PP\n.nf\n", roff(judged_diagram(*example.game, example.turn, {})), ".fi\n.PP\n",
                 roff_paragraph(verdict_text(example)));
    }
    if (!variant->house.empty()) out += ".SS \"House rules\"\nThe first value is the usual one.\n";
    for (const HouseRule& rule : variant->house)
      out += cat(".TP\n.B ", roff(values_of(rule)), '\n', roff_paragraph(rule.about));
  }
  out += ".SH \"IN EVERY GAME\"\n";
  for (const book::Topic& topic : book::common_topics()) section(topic);
  return out + ".SH \"SEE ALSO\"\n.BR chesses (6)\n";
}

}  // namespace chesses::ui
