#include "engine/nnue/evaluation_cache.hpp"

#include <bit>

namespace misere {
namespace {

// More are no faster, since they miss the processor's caches.
constexpr std::size_t kEvaluationsForAThread = 1 << 17;

}  // namespace

EvaluationCache::EvaluationCache(std::size_t threads)
    : slots_(std::bit_floor(threads) * kEvaluationsForAThread), mask_(slots_.size() - 1) {}

EvaluationCache::~EvaluationCache() = default;

}  // namespace misere
