#include "ui/menu/menu.h"

#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/table/luck.h"
#include "chesses/ui/screens.h"
#include "ui/narrator.h"

namespace chesses::ui {
namespace {

enum class Request : uint8_t { Up, Down, Less, More, Choose, Remove, Back, Help, Quit };

constexpr Binding<Request> key_map[] = {{Request::Up, {key::up, 'k', key::back_tab, key::wheel_up}},
                                        {Request::Down, {key::down, 'j', key::tab, key::wheel_down}},
                                        {Request::Less, {key::left, 'h'}},
                                        {Request::More, {key::right, 'l'}},
                                        {Request::Choose, {key::enter, ' ', key::row}},
                                        {Request::Remove, {'d', 'x'}},
                                        {Request::Back, {key::escape}},
                                        {Request::Help, {'?'}},
                                        {Request::Quit, {'q'}}};

constexpr int longest_field = 200, footer_rows = 3;

TextLine value_of(const MenuRow& row, bool chosen, const Look& look) {
  if (row.field) return {{cat(tail_of(row.field->text, 19), chosen ? "_" : "")}};
  if (!row.change) return row.value.empty() ? TextLine{} : TextLine{{' ' + row.value, faint}};
  if (!chosen) return {{"  " + row.value}};
  return {{utf8(look.either(U'‹', '<')) + ' ', accented, key::left},
          {row.value, strong},
          {' ' + utf8(look.either(U'›', '>')), accented, key::right}};
}

void draw_preview(Canvas& canvas, Rect area, const Preview& preview) {
  Rect room = draw_frame(canvas, area, preview.variant->title);
  room = {room.x - 1, room.y, room.width + 2, room.height - 1};
  draw_board(canvas, room, *preview.variant, preview.scene);
  const std::string caption = shortened(preview.caption, room.width);
  canvas.write(centred({columns(caption), 1}, room).x, room.y + room.height, caption, faint);
}

// Gives the rows that it took.
int draw_title(Canvas& canvas, Rect area, const std::string& title) {
  if (!title.empty() || !canvas.look.unicode) {
    const std::string then = title.empty() ? "" : cat(' ', utf8(canvas.look.either(U'›', '>')), ' ');
    draw_line(canvas, {area.x + 2, area.y + 1}, {{"chesses", accented}, {then, faint}, {title, strong}},
              area.width - 2);
    return 3;
  }
  for (int y = area.y + 1; const std::string& row : large_text("chesses"))
    canvas.write(area.x + 2, y++, row, {Tone::Accent});
  canvas.write(area.x + 2, area.y + 4, "every way to play", faint);
  return 7;
}

}  // namespace

Preview sample_of(const Setup& setup) {
  const auto game = std::move(*new_game(table::seeded_setup(1, setup)));
  const auto player = std::move(*players::make_player("4", game->variant()));
  const bool slow_start = game->variant().is_race || !game->board().pool.empty();
  const int usual_turns = slow_start ? 28 : 8;
  const int turns = setup.position.empty() ? usual_turns : 0;
  const uint64_t seed = game->variant().name.size();
  while (game->plies() < turns && !game->ending()) {
    Turn turn =
        *player->choose(*game, table::seeded_roll(seed, *game), {.seed = uint32_t(seed), .nodes = 200});
    game->play(table::seeded_turn(seed, *game, turn));
  }
  return {setup.variant, {game->board()}, capitalised(setup.variant->summary)};
}

void begin_game(std::unique_ptr<table::Session> session, App& app) {
  app.open_over_home(play_screen(std::move(session)));
}

void Menu::draw_rows(Canvas& canvas, Rect area, const std::vector<MenuRow>& all) const {
  std::vector<ListRow> list;
  for (const MenuRow& row : all)
    list.push_back({row.label, value_of(row, std::ssize(list) == at, canvas.look), !row.selectable()});
  const int title_rows = draw_title(canvas, area, title_);
  draw_list(canvas, {area.x, area.y + title_rows, area.width, area.height - title_rows}, list, at);
}

void Menu::draw(Canvas& canvas) {
  const std::vector<MenuRow> all = rows();
  at = std::min(at, int(all.size()) - 1);
  if (!all[at].selectable()) step(all, -1);
  const bool roomy = canvas.size.width >= 110 && canvas.size.height >= 34;
  const Size largest = roomy ? Size{106, 33} : Size{88, 29};
  const int rows_width = roomy ? 42 : 38;
  const Rect block =
      centred({std::min(canvas.size.width, largest.width), std::min(canvas.size.height, largest.height)},
              whole(canvas));
  const int picture_width = block.width < 80 ? 0 : std::max(block.width - rows_width, 47);
  const int height = block.height - footer_rows;
  draw_rows(canvas, {block.x, block.y, block.width - picture_width, height}, all);
  if (picture_width > 0)
    draw_preview(canvas, {block.x + block.width - picture_width, block.y, picture_width, height}, preview());

  const int width = block.width - 2;
  std::vector<TextLine> lines =
      message.empty() ? paragraph(all[at].about, width) : paragraph(message, width, {Tone::Warning});
  lines.resize(footer_rows - 1);
  std::vector<KeyHint> hints{{"Enter", "choose", key::enter},
                             {"Arrows", all[at].change ? "move and change" : "move"},
                             {"?", "help", '?'}};
  if (all[at].remove) hints.insert(hints.begin() + 1, {"d", "delete", 'd'});
  hints.push_back(title_.empty() ? KeyHint{"q", "quit", 'q'} : KeyHint{"Esc", "back", key::escape});
  if (confirming_) hints = {{"y", "delete", 'y'}, {"n", "keep", 'n'}};
  lines.push_back(key_line(hints, width));
  for (int y = block.y + height; const TextLine& line : lines)
    draw_line(canvas, {block.x + 2, y++}, line, width);
}

void Menu::step(const std::vector<MenuRow>& all, int by) {
  const int size = int(all.size());
  do at = (at + size + by) % size;
  while (!all[at].selectable());
}

// A socket or a file that fails is no reason to leave the menu.
void Menu::choose(const MenuRow& row, App& app) {
  try {
    row.choose(app);
  } catch (const std::runtime_error& error) {
    message = capitalised(error.what());
  }
}

void Menu::press(const Event& event, App& app) {
  if (event.key == key::release) return;
  message.clear();
  const std::vector<MenuRow> all = rows();
  at = std::min(event.key == key::row ? event.row : at, int(all.size()) - 1);
  const MenuRow& row = all[at];
  if (confirming_) {
    confirming_ = false;
    if (event.key == 'y' && row.remove) row.remove();
    return;
  }
  if (row.field && (row.field->edit(event, longest_field) || event.key == key::row)) return;
  const std::optional<Request> request = request_for(key_map, event.key);
  if (!request) return;
  switch (*request) {
    case Request::Up: return step(all, -1);
    case Request::Down: return step(all, 1);
    case Request::Choose:
      if (row.field) return step(all, 1);
      if (row.choose) return choose(row, app);
      [[fallthrough]];
    case Request::Less:
    case Request::More:
      if (row.change) row.change(*request == Request::Less ? -1 : 1);
      return;
    case Request::Remove:
      confirming_ = bool(row.remove);
      if (confirming_) message = "Delete this game for good? (y/n)";
      return;
    case Request::Back:
      if (!title_.empty()) app.pop();
      return;
    case Request::Help: {
      const table::Table usual({}, **new_game({preview().variant}));
      return app.push(help_screen(usual.game(), playing_keys_at(usual, false)));
    }
    case Request::Quit: return app.quit();
  }
}

GameListPage::GameListPage(std::string title, const Variant& first) : Menu(std::move(title)) {
  for (const Variant* eldest : variants()) {
    if (std::ranges::count(listed_, eldest) > 0) continue;
    listed_.push_back(nullptr);
    std::ranges::copy_if(variants(), std::back_inserter(listed_),
                         [&](const Variant* variant) { return variant->group == eldest->group; });
  }
  at = int(std::ranges::find(listed_, &first) - listed_.begin());
}

Preview GameListPage::preview() {
  if (!preview_ || preview_->variant != listed_[at]) preview_ = sample_of({listed_[at]});
  return *preview_;
}

std::vector<MenuRow> GameListPage::rows() {
  std::vector<MenuRow> all;
  for (const Variant* variant : listed_)
    all.push_back(variant ? row_for(*variant) : MenuRow{cat(listed_[all.size() + 1]->group)});
  return all;
}

}  // namespace chesses::ui
