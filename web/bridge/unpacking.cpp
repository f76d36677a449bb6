// Systems have no zstd for WebAssembly, so the network is unpacked by a JavaScript library.
#include <stdexcept>

#include "engine/storage/compression.hpp"
#include "web/bridge/host.hpp"

namespace misere {

// Only proofs and checkpoints are packed, and the page only reads those.
std::string compress(std::string_view /*bytes*/, int /*level*/) {
  throw std::logic_error("the page writes no files");
}

bool decompress_into(std::string_view frame, std::span<char> bytes) {
  return misere_unpack(frame.data(), frame.size(), bytes.data(), bytes.size()) ==
         static_cast<std::ptrdiff_t>(bytes.size());
}

std::optional<std::string> decompress(std::string_view frame, std::size_t most) {
  const std::ptrdiff_t size = misere_unpack(frame.data(), frame.size(), nullptr, 0);
  if (size < 0 || static_cast<std::size_t>(size) > most) return std::nullopt;
  std::string bytes(static_cast<std::size_t>(size), '\0');
  if (!decompress_into(frame, bytes)) return std::nullopt;
  return bytes;
}

}  // namespace misere
