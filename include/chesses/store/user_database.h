// The one SQLite file of what changes as the user plays and practises.
#pragma once

#include "chesses/store/database.h"

namespace chesses::store {

Path user_database_path();
bool has_user_database();
// Makes the file if need be. Each thread opens its own.
Database open_user_database();
// Drops all that was worked out from a game of the library. A rating that it changed stays.
void forget_game(const std::string& id);

}  // namespace chesses::store
