#include "chesses/store/club/members.h"

#include "store/stored_time.h"

namespace chesses::store {

std::optional<Membership> ClubMembers::find(const std::string& name) {
  Rows rows = database_.query("SELECT banned, day, bytes_that_day FROM members WHERE name = ?", {name});
  if (!rows.next()) return {};
  return Membership{rows.integer(0) != 0, rows.integer(1), rows.integer(2)};
}

void ClubMembers::keep(const std::string& name, const Membership& membership) {
  database_.change("REPLACE INTO members VALUES (?, ?, ?, ?)",
                   {name, membership.banned, membership.day, membership.bytes_that_day});
}

void ClubMembers::rename(const std::string& old_name, const std::string& new_name) {
  for (const char* const sql : {"UPDATE OR REPLACE members SET name = ?2 WHERE name = ?1",
                                "UPDATE OR REPLACE mutes SET member = ?2 WHERE member = ?1",
                                "UPDATE OR REPLACE mutes SET muted = ?2 WHERE muted = ?1"})
    database_.change(sql, {old_name, new_name});
}

std::set<std::string> ClubMembers::muted_by(const std::string& name) {
  std::set<std::string> names;
  for (Rows rows = database_.query("SELECT muted FROM mutes WHERE member = ?", {name}); rows.next();)
    names.insert(rows.text(0));
  return names;
}

void ClubMembers::set_muted(const std::string& name, const std::string& other, bool muted) {
  database_.change(
      muted ? "REPLACE INTO mutes VALUES (?, ?)" : "DELETE FROM mutes WHERE member = ? AND muted = ?",
      {name, other});
}

void ClubMembers::log(const std::string& name, std::string_view deed) {
  database_.change("INSERT INTO log (time, name, deed) VALUES (?, ?, ?)", {seconds_now(), name, deed});
}

void ClubMembers::warn_owner(std::string_view warning) {
  log("-", warning);
  database_.change("UPDATE log SET is_untold = 1 WHERE place = ?", {database_.last_row_id()});
}

std::vector<std::string> ClubMembers::warnings() {
  std::vector<std::string> warnings;
  for (Rows rows = database_.query("SELECT deed FROM log WHERE is_untold"); rows.next();)
    warnings.push_back(rows.text(0));
  return warnings;
}

void ClubMembers::forget_warnings() { database_.change("UPDATE log SET is_untold = 0 WHERE is_untold"); }

Rows ClubMembers::whole_log() {
  return database_.query("SELECT datetime(time, 'unixepoch'), name, deed FROM log ORDER BY place");
}

}  // namespace chesses::store
