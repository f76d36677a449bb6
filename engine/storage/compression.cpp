#include "engine/storage/compression.hpp"

#include <zstd.h>

#include <memory>
#include <new>

namespace misere {

std::string compress(std::string_view bytes, int level) {
  thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(),
                                                                                  ZSTD_freeCCtx);
  if (!context) throw std::bad_alloc();
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, level);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
  std::string frame(ZSTD_compressBound(bytes.size()), '\0');
  const std::size_t size =
      ZSTD_compress2(context.get(), frame.data(), frame.size(), bytes.data(), bytes.size());
  // With room for the worst case, only memory can be short.
  if (ZSTD_isError(size) != 0) throw std::bad_alloc();
  return frame.substr(0, size);
}

bool decompress_into(std::string_view frame, std::span<char> bytes) {
  thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(),
                                                                                  ZSTD_freeDCtx);
  return context && ZSTD_decompressDCtx(context.get(), bytes.data(), bytes.size(), frame.data(),
                                        frame.size()) == bytes.size();
}

std::optional<std::string> decompress(std::string_view frame, std::size_t most) {
  const auto size = ZSTD_getFrameContentSize(frame.data(), frame.size());  // huge if unknown
  if (size > most) return std::nullopt;
  std::string bytes(static_cast<std::size_t>(size), '\0');
  if (!decompress_into(frame, bytes)) return std::nullopt;
  return bytes;
}

}  // namespace misere
