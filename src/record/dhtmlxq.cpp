// DhtmlXQ: fields of digits in the style of forum markup. A point is its column, then its row from the top.
#include <algorithm>
#include <map>

#include "chesses/base/text.h"
#include "chesses/record/words.h"
#include "chesses/rules/common.h"

namespace chesses {
namespace {

struct Field {
  std::string_view value;
  Place at;
};
using Fields = std::map<std::string, Field, std::less<>>;

Fields fields_of(std::string_view block, Place at) {
  constexpr std::string_view opening = "[DhtmlXQ_";
  Fields fields;
  for (size_t start = 0; (start = block.find(opening)) != block.npos;) {
    const size_t close = block.find(']', start);
    if (close == block.npos) break;
    const std::string name(block.substr(start + opening.size(), close - start - opening.size()));
    for (const char c : block.substr(0, close + 1))
      at = c == '\n' ? Place{at.line + 1, 1} : Place{at.line, at.column + !is_continuation(c)};
    block.remove_prefix(close + 1);
    fields[name] = {
        trim(block.substr(0, std::min(block.find(opening), block.size())).substr(0, block.find("[/"))), at};
  }
  return fields;
}

std::string position_of(std::string_view digits, bool black_first) {
  constexpr std::string_view pieces = "RNBAKABNRCCPPPPPrnbakabnrccppppp";
  const std::string board = write_ranks({9, 10, 0}, [&](Spot at) -> std::string {
    for (size_t i = 0; i < pieces.size(); ++i)
      if (digits[2 * i] - '0' == at.x && digits[2 * i + 1] - '0' == at.y) return {pieces[i]};
    return "";
  });
  return board + (black_first ? " b" : " w");
}

class Lines {
 public:
  Lines(const Fields& fields, Record& record) : fields_(fields), record_(record) {}

  // Branch 0 is the main line; "move_P_N_K" is branch K, played in place of turn N of branch P.
  void add(const Field& moves, const std::string& branch, size_t turn, int depth) {
    for (size_t i = 0; i < moves.value.size() && record_.items.size() < limit::items; i += 4, ++turn) {
      const std::string_view d = moves.value.substr(i, 4);
      const Place at{moves.at.line, moves.at.column + int64_t(i)};
      const bool sound = d.size() == 4 && std::ranges::all_of(d, is_digit);
      record_.add(Record::Kind::Word,
                  sound ? std::string{char(d[0] - '0' + 'a'), char('9' - d[1] + '0'), char(d[2] - '0' + 'a'),
                                      char('9' - d[3] + '0')}
                        : cat(d),
                  at);
      comment(branch == "0" ? cat(turn) : cat(branch, '_', turn));
      const std::string prefix = cat("move_", branch, '_', turn, '_');
      for (auto other = fields_.lower_bound(prefix);
           other != fields_.end() && other->first.starts_with(prefix) && depth < limit::nesting; ++other) {
        if (!used_.emplace(other->first.substr(prefix.size()), true).second) continue;
        record_.add(Record::Kind::Open, "", other->second.at);
        add(other->second, other->first.substr(prefix.size()), turn, depth + 1);
        record_.add(Record::Kind::Close, "", other->second.at);
      }
    }
  }

  void comment(const std::string& number) {
    if (const auto found = fields_.find("comment" + number); found != fields_.end())
      record_.add(Record::Kind::Comment, found->second.value, found->second.at);
  }

 private:
  const Fields& fields_;
  Record& record_;
  std::map<std::string, bool> used_{{"0", true}};
};

}  // namespace

void read_dhtmlxq(std::string_view block, Place at, Record& record) {
  Fields fields = fields_of(block, at);
  record.add_tag("Variant", "xiangqi", at);
  for (const std::string_view tag :
       {"Title", "Event", "Date", "Place", "Round", "Red", "RedTeam", "Black", "BlackTeam", "Result"})
    if (const Field& field = fields[lower(tag)]; !field.value.empty())
      record.add_tag(tag == "Place" ? "Site" : tag, field.value, field.at);
  const Field &start = fields["binit"], &moves = fields["movelist"];
  if (start.value.size() == 64) {
    // The block does not say who starts: the first piece to move does.
    bool black_first = false;
    for (size_t i = 32; i < 64; i += 2) black_first |= moves.value.starts_with(start.value.substr(i, 2));
    record.add_tag("FEN", position_of(start.value, black_first), start.at);
  } else if (!start.value.empty()) {
    record.fault = {
        start.at, "binit", {bad_position, "DhtmlXQ's binit must have two digits for each of 32 pieces"}};
  }
  Lines lines(fields, record);
  lines.comment("0");
  lines.add(moves, "0", 1, 0);
}

}  // namespace chesses
