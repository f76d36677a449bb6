#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/core/text.hpp"

namespace misere::match {

// Whether the words are a command line of cutechess-cli's, whose flags have one dash.
bool is_cutechess_command(Words words);
// The same in our flags. Any of ours among them are kept.
Result<std::vector<std::string>> from_cutechess_command(Words words);

// So many of the numbers that cutechess-cli draws after `-srand seed`.
std::vector<std::uint32_t> cutechess_random_numbers(std::uint32_t seed, std::size_t count);

}  // namespace misere::match
