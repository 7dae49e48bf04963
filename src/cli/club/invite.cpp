// `club invite`: a guest's line for authorized_keys.
#include <pwd.h>
#include <sys/socket.h>

#include <algorithm>

#include "chesses/base/program.h"
#include "chesses/record/input.h"
#include "chesses/store/club/folder.h"
#include "cli/club/club.h"
#include "cli/output.h"

namespace chesses::cli {
namespace {

constexpr size_t longest_key = 16'384;  // bytes

// For the shell that sshd gives the command to, inside the double quotes of authorized_keys.
std::string shell_word(const std::string& word) {
  const auto is_plain = [](char c) { return is_letter(c) || is_digit(c) || among(c, "_-./"); };
  if (std::ranges::all_of(word, is_plain)) return word;
  if (word.find_first_of("'\"\\") != word.npos || printable(word) != word)
    throw UsageError(cat(quote(word), " cannot stand in authorized_keys: choose a path without quotes"));
  return cat('\'', word, '\'');
}

bool is_usable_key(const std::string& key) {
  SocketPair line;
  write_all(line.ours.get(), key + '\n');
  shutdown(line.ours.get(), SHUT_WR);
  try {
    return Program({"ssh-keygen", "-l", "-f", "-"}, {.in = line.theirs.get()}).wait() == 0;
  } catch (const std::system_error& error) {
    throw std::runtime_error("invite needs ssh-keygen, to check the key: " + error.code().message());
  }
}

// Its type and its body. A comment is dropped, and anything with options of its own is refused.
std::string read_public_key(const std::string& file) {
  std::vector<std::string> lines = record::read_lines(record::bytes_of_file(file), longest_key);
  std::erase_if(lines, [](const std::string& line) { return trim(line).empty() || line.starts_with('#'); });
  if (!lines.empty() && contains(lines[0], "PRIVATE KEY"))
    throw UsageError("that is a private key: give the file that ends in .pub");
  std::string_view line = lines.size() == 1 ? std::string_view(lines[0]) : std::string_view();
  const std::string_view type = take_word(line), body = take_word(line);
  const auto made_of = [](std::string_view word, std::string_view signs) {
    return std::ranges::all_of(word, [&](char c) { return is_letter(c) || is_digit(c) || among(c, signs); });
  };
  const bool known = type.starts_with("ssh-") || type.starts_with("ecdsa-") || type.starts_with("sk-");
  if (!known || !made_of(type, "-@.") || !body.starts_with("AAAA") || !made_of(body, "+/="))
    throw UsageError("invite needs one public key, such as the line in id_ed25519.pub");
  std::string key = cat(type, ' ', body);
  if (!is_usable_key(key))
    throw UsageError("ssh-keygen cannot read that key: it may be cut short or mistyped");
  return key;
}

}  // namespace

int invite_guest(const ClubCommand& command, const net::ClubAddress& address) {
  const std::vector<std::string>& words = command.arguments;
  if (words.size() < 2 || words.size() > 3) throw UsageError("usage: chesses club invite NAME [KEY.pub]");
  const std::string& name = words[1];
  if (!table::is_guest_name(name) || table::ClubSeat::from_word(name).kind != table::ClubSeat::Kind::Invited)
    throw UsageError(cat(quote(name), " cannot be a guest's name: that is a small letter, and then up to 23 ",
                         "small letters, digits, _ and -, other than anyone and random"));
  const Path folder = std::filesystem::absolute(address.place).lexically_normal();
  if (const passwd* const user = getpwnam(name.c_str()); user && user->pw_uid != geteuid()) {
    report(cat("chesses: ", name, " is another user's login, and so is a member already"));
    return exit_illegal;
  }
  const std::string key = read_public_key(words.size() == 3 ? words[2] : "-");
  const std::string forced = cat("chesses club --club ", shell_word(folder), " --as ", name, " --guest");
  store::make_club_folder(folder);
  print(cat("restrict,pty,command=\"", forced, "\" ", key, ' ', name, '\n'));
  return 0;
}

}  // namespace chesses::cli
