#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/core/result.hpp"
#include "engine/rules/setup.hpp"

namespace misere {

struct EpdOperation {
  std::string opcode;
  std::vector<std::string> operands;

  bool operator==(const EpdOperation&) const = default;
};

struct Epd {
  Setup setup;
  std::vector<EpdOperation> operations;
};

// Takes the counters either as FEN fields or as the operations hmvc and fmvn, which it consumes.
// A word that starts with # or % begins a comment.
Result<Epd> parse_epd(std::string_view line);
std::string to_epd(const Epd& epd);
std::string operations_text(const std::vector<EpdOperation>& operations);

}  // namespace misere
