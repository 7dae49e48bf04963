// What the words and lines of a record mean, apart from its turns.
#pragma once

#include "chesses/record/record.h"

namespace chesses {

// The length of the "12." or "12..." or "..." that a word starts with.
size_t move_number_length(std::string_view word);
// "1-0" and its like for any spelling of a result; else empty.
std::string result_of(std::string_view word);
// The length of the "1 - 0" or the like that `text` starts with.
size_t spaced_result_length(std::string_view text);
// The same for a closing remark, such as "White resigns".
size_t remark_length(std::string_view text);
// "N f3"
bool is_split_knight_move(std::string_view text);
// Removes a mark such as "!?" or "+-" from the end of a word, and gives its NAG; else 0.
int take_glyph(std::string_view& word);
bool is_null_move(std::string_view word);
// The turns among the words of a command line.
std::vector<std::string> turn_words(const std::vector<std::string>& arguments);

// A line such as "红方：..." or "RED ... ;", as a tag.
std::optional<std::pair<std::string_view, std::string>> header_of(std::string_view line);
// Whether the first line of `text` is a title, and not moves, however badly typed.
bool starts_with_title(std::string_view text);
bool is_advertising(std::string_view line);

// Fills a record from the text between [DhtmlXQ] and [/DhtmlXQ].
void read_dhtmlxq(std::string_view block, Place at, Record& record);

}  // namespace chesses
