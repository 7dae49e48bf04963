// Splits a stream of text into records, holding little more than one of them in memory.
#pragma once

#include "chesses/record/numbering.h"
#include "chesses/record/scanner.h"

namespace chesses {

class Reader : Scanner {
 public:
  using Scanner::Scanner;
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

  void skip_spoilt_game();

  void step(Record& record);
  void fail(Record& record, Place at, std::string_view word, std::string_view rule, std::string message);
  bool read_plain_tag(Record& record);
  void read_plain_words(Record& record);
  bool read_phrase(Record& record);
  void read_word(Record& record);
  void add_word(Record& record, std::string_view word, Place at);
  bool read_prose(Record& record);
  void read_bracket(Record& record);
  void read_comment(Record& record, size_t opening, std::string_view closing, std::string& text);
  void read_comment(Record& record, char closing);
  void read_parenthesis(Record& record);
  void read_glyph(Record& record);
  void finish(Record& record, std::string result);

  Numbering numbering_;
  std::string scratch_;
  int64_t games_ = 0;
  bool spoilt_ = false;
  State state_;
};

}  // namespace chesses
