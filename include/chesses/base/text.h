// Small string tools. All text inside the program is UTF-8.
#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace chesses::inline base {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_letter(char c) { return is_lower(char(c | 32)); }
constexpr char lower(char c) { return is_upper(c) ? char(c + 32) : c; }
constexpr char upper(char c) { return is_lower(c) ? char(c - 32) : c; }
constexpr bool is_continuation(char c) { return (c & 0xc0) == 0x80; }
constexpr bool among(char c, std::string_view set) {
  for (const char member : set)
    if (member == c) return true;
  return false;
}
constexpr bool contains(std::string_view text, std::string_view part) { return text.find(part) != text.npos; }
constexpr bool is_ascii(std::string_view text) {
  char seen = 0;
  for (const char c : text) seen = char(seen | c);
  return (seen & 0x80) == 0;
}

template <class Part>
void append(std::string& out, const Part& part) {
  if constexpr (std::is_integral_v<Part> && !std::is_same_v<Part, char>)
    out += std::to_string(part);
  else
    out += part;
}

// Joins strings, characters and whole numbers.
template <class... Parts>
std::string cat(const Parts&... parts) {
  std::string out;
  (append(out, parts), ...);
  return out;
}

// The whole of `text` as a number from `least` to `most`.
template <class Number>
std::optional<Number> to_number(std::string_view text, Number least, Number most) {
  Number value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  const bool is_in_range = least <= value && value <= most;  // which "nan" is not
  if (error != std::errc{} || end != text.data() + text.size() || !is_in_range) return {};
  return value;
}

std::string lower(std::string_view text);
std::string capitalised(std::string_view text);
std::string_view trim(std::string_view text);
// The non-empty pieces between any of the separators.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = " \t\r\n");
// Removes the first space-separated word from `text`, and returns it.
std::string_view take_word(std::string_view& text);
// Whether the word is one of a list with spaces between them.
bool is_listed(std::string_view word, std::string_view list);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
// "a, b and c"
std::string listed(std::vector<std::string> parts, std::string_view conjunction = "and");
// "1 game", "2 games"
std::string counted(long long amount, std::string_view noun);
// "0.25", whatever the locale.
std::string decimal(double value, int places);

constexpr char32_t replacement = 0xfffd;
// Removes one character from a non-empty `text`. A byte that is not UTF-8 gives `replacement`.
char32_t take_character(std::string_view& text);
void append_character(std::string& out, char32_t character);
int characters(std::string_view text);

// Plain spellings for typographic ones: full-width forms, dashes, figurines, "½" and "×".
std::string fold(std::string_view text);
// The text with nothing in it that a terminal would obey.
std::string printable(std::string_view text);
// Printable, cut short if long, and between quotes: a user's word inside a message.
std::string quote(std::string_view text);

}  // namespace chesses::inline base
