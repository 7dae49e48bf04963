// Banqi competition logs. Their board stands on end, so their rank is our file, and their letters differ.
#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/record/words.h"
#include "record/dates.h"
#include "record/formats/formats.h"

namespace chesses::record {
namespace {

std::optional<std::string> our_square(std::string_view theirs) {
  if (!among(theirs[0], "abcd") || !among(theirs[1], "12345678")) return {};
  return std::string{char(theirs[1] - '1' + 'a'), char(theirs[0] - 'a' + '1')};
}

// "c7(G)" is a flip, and "a1-a2" a move.
std::optional<std::string> our_turn(std::string_view theirs) {
  constexpr std::string_view their_letters = "KGMRNCPkgmrncp", our_letters = "KABRNCPkabrncp";
  const std::optional<std::string> from = theirs.size() == 5 ? our_square(theirs) : std::nullopt;
  if (!from) return {};
  if (theirs[2] == '(' && among(theirs[3], their_letters) && theirs[4] == ')')
    return cat(*from, '=', our_letters[their_letters.find(theirs[3])]);
  const std::optional<std::string> to = our_square(theirs.substr(3));
  if (theirs[2] != '-' || !to) return {};
  return *from + *to;
}

// From "9:05am March 3, 2021".
std::optional<std::string> date_in(std::string_view line) {
  const std::vector<std::string_view> words = split(line, " ,");
  if (words.size() < 3) return {};
  const std::optional<Days> days = read_date(line.substr(words.end()[-3].data() - line.data()));
  if (!days || days->first != days->last) return {};
  const std::string digits = cat(days->first);
  return cat(digits.substr(0, 4), '.', digits.substr(4, 2), '.', digits.substr(6));
}

void add_turns(std::string_view line, Place at, Record& record) {
  for (const std::string_view word : split(line)) {
    if (move_number_length(word) == word.size()) continue;
    const Place place{at.line, at.column + (word.data() - line.data())};
    const std::optional<std::string> turn = our_turn(word);
    if (turn)
      record.add(Record::Kind::Word, *turn, place);
    else if (!record.fault)
      record.fault = {
          place,
          printable(word),
          {unreadable, cat(quote(word), " is no turn of a Banqi log, whose turns look like c7(G) or a1-a2")}};
  }
}

}  // namespace

bool starts_banqi_log(std::string_view text) {
  return text.starts_with("* ") && contains(text.substr(0, 1000), "\n* first");
}

bool BanqiLog::read_line(std::string_view line, Place at, Record& record) {
  if (!line.starts_with("* ")) return true;
  line.remove_prefix(2);
  at.column += 2;
  const std::vector<std::string_view> words = split(line);
  if (words.empty()) return true;
  if (words[0] == "Comment") return false;
  const size_t versus = line.find(" vs ");
  const bool is_row =
      words.size() == 4 && std::ranges::all_of(words, [](auto word) { return word.size() == 1; });
  if (++lines_ == 1) {
    record.add_tag("Variant", "banqi", at);
    if (const std::optional<std::string> date = date_in(line)) record.add_tag("Date", *date, at);
  } else if (lines_ == 2 && versus != line.npos) {
    record.add_tag("First", trim(line.substr(0, versus)), at);
    record.add_tag("Second", trim(line.substr(versus + 4)), at);
  } else if (words[0] == "first") {
    in_turns_ = true;
  } else if (in_turns_ && move_number_length(words[0]) > 0) {
    add_turns(line, at, record);
  } else if (is_row && std::ranges::count(words, "X") < 4 && !record.fault) {
    record.fault = {at, "", {bad_position, "a Banqi log is read only if every piece starts face down"}};
  }
  return true;
}

}  // namespace chesses::record
