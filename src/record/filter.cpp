#include "chesses/record/filter.h"

#include <algorithm>
#include <clocale>
#include <cwctype>

#include "chesses/base/text.h"

namespace chesses {
namespace {

// In any alphabet, whatever the user's locale.
std::string lower_case(std::string_view text) {
  if (is_ascii(text)) return lower(text);
  static const locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  if (!unicode) return lower(text);
  std::string out;
  while (!text.empty()) append_character(out, towlower_l(take_character(text), unicode));
  return out;
}

std::optional<double> as_number(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  // The letter would make a number of the opening code "1e4", and of the name "Nan".
  if (std::ranges::any_of(text, is_letter)) return {};
  return to_number(text, -1e300, 1e300);
}

std::partial_ordering compare(std::string_view a, std::string_view b) {
  const std::optional<double> x = as_number(a), y = as_number(b);
  // Seeds are too long for a double to tell apart.
  const auto m = to_number<uint64_t>(a, 0, UINT64_MAX), n = to_number<uint64_t>(b, 0, UINT64_MAX);
  if (m && n) return *m <=> *n;
  if (x && y) return *x <=> *y;
  return a <=> b;
}

// PGN's ways to say that a value is not known.
bool is_unknown(std::string_view value) { return value.empty() || value == "-" || value.starts_with('?'); }

}  // namespace

std::optional<std::string_view> GameFacts::tag(std::string_view name) const {
  const auto alike = [](char a, char b) { return lower(a) == lower(b); };
  for (auto entry = tags.rbegin(); entry != tags.rend(); ++entry)
    if (std::ranges::equal(entry->first, name, alike)) return entry->second;
  return {};
}

Tags tags_of(const Record& record) {
  Tags tags;
  tags.reserve(record.tags.size());
  for (const Record::Tag& tag : record.tags) tags.emplace_back(record[tag.name], record[tag.value]);
  return tags;
}

Expected<GameTest> GameTest::read(std::string_view text) {
  // The longer signs come first.
  constexpr std::pair<std::string_view, Relation> signs[] = {
      {"!=", Relation::Unequal}, {"<=", Relation::AtMost}, {">=", Relation::AtLeast},
      {"==", Relation::Equal},   {"=", Relation::Equal},   {"~", Relation::Contains},
      {"<", Relation::Less},     {">", Relation::Greater}};
  const size_t at = std::min(text.find_first_of("=!~<>"), text.size());
  GameTest test;
  test.field_ = lower(trim(text.substr(0, at)));
  for (const auto& [sign, relation] : signs) {
    if (test.field_.empty() || !text.substr(at).starts_with(sign)) continue;
    test.relation_ = relation;
    test.wanted_ = lower_case(trim(text.substr(at + sign.size())));
    const bool names_variant = test.field_ == "variant" && relation != Relation::Contains;
    if (const auto variant = find_variant(test.wanted_); variant && names_variant)
      test.wanted_ = (*variant)->name;
    return test;
  }
  return Refusal{"usage", cat(quote(text),
                              " is no test: write a field, one of = != ~ < <= > >=, and a value, "
                              "as in player~ann")};
}

std::vector<std::string> GameTest::values_in(const GameFacts& game) const {
  if (field_ == "variant" && game.variant) return {cat(game.variant->name)};
  if (field_ == "plies") return {cat(game.plies)};
  if (field_ == "ok") return {game.ok ? "true" : "false"};
  std::vector<std::string> values;
  if (field_ == "reason") {
    if (game.reason) values.push_back(*game.reason);
    return values;
  }
  std::vector<std::string_view> tags{field_};
  if (field_ == "player") {
    // Files of any game may name the first two seats by the colours of chess.
    tags = split(game.variant ? game.variant->seats : "");
    tags.insert(tags.end(), {"White", "Black"});
  }
  for (const std::string_view name : tags)
    if (const auto value = game.tag(name)) values.emplace_back(trim(*value));
  return values;
}

bool GameTest::relates(std::string_view value) const {
  if (relation_ == Relation::Contains) return contains(value, wanted_);
  const std::partial_ordering order = compare(value, wanted_);
  if (relation_ == Relation::Equal || relation_ == Relation::Unequal) return std::is_eq(order);
  if (is_unknown(value)) return false;
  if (relation_ == Relation::Less) return std::is_lt(order);
  if (relation_ == Relation::AtMost) return std::is_lteq(order);
  if (relation_ == Relation::Greater) return std::is_gt(order);
  return std::is_gteq(order);
}

bool GameTest::passes(const GameFacts& game) const {
  const bool any = std::ranges::any_of(values_in(game),
                                       [&](const std::string& value) { return relates(lower_case(value)); });
  return relation_ == Relation::Unequal ? !any : any;
}

bool passes_all(std::span<const GameTest> tests, const GameFacts& game) {
  return std::ranges::all_of(tests, [&](const GameTest& test) { return test.passes(game); });
}

}  // namespace chesses
