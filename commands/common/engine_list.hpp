#pragma once

#include <string>
#include <vector>

#include "commands/common/command_line.hpp"

// Cute Chess's list of engines.
namespace misere {

inline constexpr Flag kEngineListFlag{
    "engine-list", "FILE", "For conf= (default: engines.json here, or Cute Chess's own)"};

// The flag's value, or else the file that cutechess-cli would read.
std::string engine_list_path(const Arguments& arguments);

// The engine of that name, as settings of the form KEY=VALUE. An option of `given` that the list
// leaves at its default is not among them.
Result<std::vector<std::string>> listed_settings(const Arguments& arguments, std::string_view name,
                                                 const std::vector<std::string>& given);

}  // namespace misere
