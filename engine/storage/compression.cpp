#include "engine/storage/compression.hpp"

#include <zstd.h>

#include <memory>
#include <mutex>
#include <new>
#include <vector>

namespace misere {
namespace {

// Lends a context, which is costly to make, and keeps it for the next borrower. It can't be
// thread_local: mingw-w64 frees such a variable before it runs its destructor.
template <class Context, Context* (*kCreate)(), std::size_t (*kFree)(Context*)>
class Borrowed {
 public:
  Borrowed() {
    const std::lock_guard lock(shelf().mutex);
    if (shelf().idle.empty()) {
      shelf().idle.reserve(++shelf().made);  // so that giving back can't fail
      context_.reset(kCreate());
    } else {
      context_ = std::move(shelf().idle.back());
      shelf().idle.pop_back();
    }
  }
  Borrowed(const Borrowed&) = delete;
  Borrowed& operator=(const Borrowed&) = delete;
  ~Borrowed() {
    const std::lock_guard lock(shelf().mutex);
    if (context_) shelf().idle.push_back(std::move(context_));
  }

  explicit operator bool() const { return context_ != nullptr; }
  Context* get() const { return context_.get(); }

 private:
  using Owned = std::unique_ptr<Context, decltype(kFree)>;
  struct Shelf {
    std::mutex mutex;
    std::vector<Owned> idle;
    std::size_t made = 0;
  };

  static Shelf& shelf() {
    static Shelf& shelf = *new Shelf;  // never destroyed: a search may still be running at exit
    return shelf;
  }

  Owned context_{nullptr, kFree};
};

}  // namespace

std::string compress(std::string_view bytes, int level) {
  const Borrowed<ZSTD_CCtx, ZSTD_createCCtx, ZSTD_freeCCtx> context;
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
  const Borrowed<ZSTD_DCtx, ZSTD_createDCtx, ZSTD_freeDCtx> context;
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
