// Where the program keeps things, and how it writes them without ever leaving half a file.
#pragma once

#include <string>

namespace chesses {

std::string state_folder();
std::string preferences_path();
// Makes the folder that holds `path`, for the user alone.
void make_folder_for(const std::string& path);
// The system's reason for a failure, or nothing.
std::string write_atomically(const std::string& path, std::string_view text, int mode);

}  // namespace chesses
