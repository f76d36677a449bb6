#include "engine/solver/dfpn/table_demand.hpp"

#include <algorithm>

#include "engine/tablebase/made_tables.hpp"

namespace misere::solver {

bool TableDemand::note_expansion(const LosingPosition& position, const Deadline& deadline) {
  std::unique_lock lock(mutex_);
  Account& account = accounts_[Material::of(position.board()).of_table()];
  account.work += kWorkOfAnExpansion;
  if (account.work < account.next_look) return false;
  const std::uint64_t saved = account.work;
  account.next_look = saved + saved / 4;
  lock.unlock();
  const std::optional<std::uint64_t> work = work_left(position, deadline, saved);
  if (!work || !make(position, deadline)) return false;
  lock.lock();
  account.work -= std::min(*work, account.work);
  account.next_look = account.work + Account().next_look;
  return true;
}

std::optional<std::uint64_t> TableDemand::work_left(const LosingPosition& position,
                                                    const Deadline& deadline,
                                                    std::uint64_t most) const {
  if (!tables_.may_make(position)) return std::nullopt;
  const MadeTables& made = *tables_.made();
  if (deadline.time) {
    const double seconds = std::chrono::duration<double>(*deadline.time - Clock::now()).count();
    const double work = std::clamp(seconds * made.work_per_second(), 0.0, 1e18);
    most = std::min(most, static_cast<std::uint64_t>(work));
  }
  return made.work_left(position, most, [&deadline] { return !deadline.has_passed(); });
}

bool TableDemand::make(const LosingPosition& position, const Deadline& deadline) const {
  return tables_.may_make(position) && tables_.made()->make(position, [&deadline] {
    return !deadline.has_passed();
  }) == MadeTables::Outcome::kMade;
}

}  // namespace misere::solver
