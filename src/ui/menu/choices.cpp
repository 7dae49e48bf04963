#include "ui/menu/choices.h"

#include <algorithm>
#include <fstream>

#include "chesses/base/files.h"
#include "chesses/base/text.h"
#include "chesses/players/rating_dial.h"
#include "chesses/store/own_rating.h"
#include "chesses/table/listing.h"

namespace chesses::ui {
namespace {

std::filesystem::path choices_path() { return state_folder() / "menu"; }

// A line that makes no sense is passed over: nothing is lost but a default.
void take_line(Choices& choices, std::string_view line) {
  const std::string_view key = take_word(line), value = trim(line);
  if (key == "variant")
    if (const auto variant = find_variant(value)) choices.setup = {*variant};
  if (key == "rules" && new_game({choices.setup.variant, cat(value)})) choices.setup.house = value;
  if (key == "level") choices.level = players::strength_named(value).value_or(Choices::matched);
  if (key == "side") choices.side = to_number(value, Choices::any_side, max_seats - 1).value_or(0);
  if (key == "opponent")
    choices.opponent = value == "here" ? Choices::Opponent::Here : Choices::Opponent::Computer;
  if (key == "brain") choices.with_brain = value == "on";
  if (key == "clock" && table::read_time_control(value)) choices.clock = value;
}

}  // namespace

Choices Choices::recall(const table::Settings& preferred) {
  Choices choices;
  std::ifstream file(choices_path());
  for (std::array<char, 256> line; file.getline(line.data(), line.size());) take_line(choices, line.data());
  if (preferred.setup != Setup{}) choices.setup = preferred.setup;
  for (const table::Occupant& occupant : preferred.occupants)
    choices.level = players::strength_named(occupant.word()).value_or(choices.level);
  if (preferred.matched) choices.level = matched;
  if (preferred.clock) choices.clock = table::ChallengeTerms{.clock = preferred.clock}.pace();
  return choices;
}

table::Occupant Choices::computer(const Variant& variant) const {
  return level == matched ? store::matched_opponent(variant) : table::Occupant::from_word(cat(level));
}

Choices Choices::of(const Variant& variant) const {
  Choices choices = *this;
  if (&variant != setup.variant) choices.setup = {&variant};
  return choices;
}

// A game starts even if this fails, and then warns that it cannot be saved itself.
void Choices::save() const {
  make_folder_for(choices_path());
  write_atomically(
      choices_path(),
      cat("variant ", setup.variant->name, "\nrules ", setup.house, "\nlevel ", level, "\nside ", side,
          "\nclock ", clock, "\nopponent ", opponent == Opponent::Here ? "here" : "computer", "\nbrain ",
          with_brain ? "on" : "off", '\n'),
      private_file);
}

}  // namespace chesses::ui
