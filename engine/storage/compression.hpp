#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace misere {

// One zstd frame, with its size and checksum.
std::string compress(std::string_view bytes, int level = 3);

// Fails unless the frame is sound and fills `bytes` exactly.
[[nodiscard]] bool decompress_into(std::string_view frame, std::span<char> bytes);
// Fails unless the frame is sound and holds at most `most` bytes.
std::optional<std::string> decompress(std::string_view frame, std::size_t most);

}  // namespace misere
