// The screens there are.
#pragma once

#include "chesses/ui/app.h"

namespace chesses {

// A game that a file holds, or why it cannot be shown.
struct ListedGame {
  std::string title;
  Setup setup = {};
  std::vector<Turn> turns = {};
  std::vector<std::pair<int, std::string>> comments = {};
  BySeat<Occupant> occupants = {};
  std::string ending = {};
};

std::span<const KeyHelp> playing_keys();
std::span<const KeyHelp> viewing_keys();

// `preferred` is what the menu starts with.
std::unique_ptr<Screen> menu_screen(Settings preferred, std::string name);
std::unique_ptr<Screen> play_screen(std::unique_ptr<Session> session);
// `preferred` seats whoever plays on from a position.
std::unique_ptr<Screen> view_screen(std::vector<ListedGame> games, Settings preferred, int ply);
// The goal, the pieces and the keys, with the rule book a key further.
std::unique_ptr<Screen> help_screen(const Game& game, std::span<const KeyHelp> keys);
// The whole book, or its answer to a question.
std::unique_ptr<Screen> book_screen(const Variant& variant, std::string question = "");
// Choosing a line closes the list, and calls `chosen`.
std::unique_ptr<Screen> list_screen(std::string title, std::vector<std::string> lines, size_t at,
                                    std::function<void(size_t)> chosen);

}  // namespace chesses
