// Splits a stream of text into records, holding little more than one of them in memory.
#pragma once

#include "chesses/record/input.h"
#include "chesses/record/record.h"

namespace chesses {

class Reader {
 public:
  explicit Reader(ByteSource source, const std::string& encoding = "")
      : input_(std::move(source), encoding) {}
  // False when no game is left.
  bool next(Record& record);

 private:
  // What is known of the record being read.
  struct State {
    bool moved = false, bracketed = false, ended = false, in_wxf_block = false;
    int depth = 0;
    int64_t last_number = 0, judged_line = 0;
    Place opened = {};  // the outermost variation
    std::optional<Fault> title = {};
  };

  std::string_view rest() const { return {at_, size_t(buffer_.data() + buffer_.size() - at_)}; }
  std::string_view ahead() const { return rest().substr(0, limit::tag); }
  std::string_view line() const { return ahead().substr(0, ahead().find('\n')); }
  Place here() const { return {line_, at_ - buffer_.data() - line_start_ + 1}; }
  bool fill();
  void advance(size_t bytes);
  void skip_line();
  void skip_spoilt_game();

  void step(Record& record);
  void fail(Record& record, Place at, std::string_view word, std::string_view rule, std::string message);
  bool read_plain_tag(Record& record);
  void read_plain_words(Record& record);
  void read_word(Record& record);
  void add_word(Record& record, std::string_view word, Place at);
  bool read_prose(Record& record);
  void read_bracket(Record& record);
  void read_comment(Record& record, size_t opening, std::string_view closing, std::string& text);
  void read_comment(Record& record, char closing);
  void read_parenthesis(Record& record);
  void read_glyph(Record& record);
  void finish(Record& record, std::string result);

  Input input_;
  std::string buffer_, scratch_;
  const char* at_ = buffer_.data();
  int64_t line_ = 1, line_start_ = 0;  // the start moves on with each extra byte of a character
  int64_t games_ = 0;
  bool drained_ = false, spoilt_ = false;
  State state_;
};

}  // namespace chesses
