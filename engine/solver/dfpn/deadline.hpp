#pragma once

#include <atomic>
#include <optional>

#include "engine/platform/clock.hpp"

namespace misere::solver {

// When a search has to end, whatever it has found.
struct Deadline {
  static Deadline after(std::optional<Milliseconds> time, const std::atomic<bool>* stop = nullptr) {
    return {time ? std::optional(Clock::now() + *time) : std::nullopt, stop};
  }

  bool has_passed() const {
    return (stop != nullptr && stop->load(std::memory_order_relaxed)) ||
           (time && Clock::now() >= *time);
  }

  std::optional<Clock::time_point> time{};
  const std::atomic<bool>* stop = nullptr;
};

}  // namespace misere::solver
