#pragma once

#include <cstdint>
#include <map>
#include <mutex>

#include "engine/solver/dfpn/deadline.hpp"
#include "engine/tablebase/tablebase.hpp"

namespace misere::solver {

// Decides when a search makes an endgame table: once it has spent as long in that ending as the
// table would take. So an easy proof makes none, and no proof spends much over half its time on
// them.
class TableDemand {
 public:
  // What expanding a position takes, as Slice::work() counts.
  static constexpr std::uint64_t kWorkOfAnExpansion = 12;

  // The tablebase must have made().
  explicit TableDemand(const Tablebase& tables) : tables_(tables) {}

  // Counts an expansion. True if that has made the position's tables.
  bool note_expansion(const LosingPosition& position, const Deadline& deadline);
  // Nothing if they can't be made, or not in time.
  std::optional<std::uint64_t> work_left(const LosingPosition& position, const Deadline& deadline,
                                         std::uint64_t most = UINT64_MAX) const;
  bool make(const LosingPosition& position, const Deadline& deadline) const;

 private:
  struct Account {
    std::uint64_t work = 0;
    std::uint64_t next_look = 64 * kWorkOfAnExpansion;
  };

  const Tablebase& tables_;
  std::mutex mutex_;
  std::map<Material, Account> accounts_;
};

}  // namespace misere::solver
