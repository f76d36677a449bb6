#include "engine/perft/perft.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/notation/coordinates.hpp"
#include "engine/perft/leaf_counter.hpp"
#include "engine/platform/cpu.hpp"
#include "engine/platform/thread.hpp"

namespace misere {
namespace {

struct Task {
  AnyPosition position;
  std::size_t branch;
  std::uint64_t leaves = 0;
};

// Goes down the tree until there are enough tasks for the threads to finish together.
// Returns the depth that is left.
int split(std::vector<Task>& tasks, int depth, int threads) {
  constexpr int kSmallestTask = 3;  // the depth that is counted fastest in one piece
  const std::size_t wanted = 256 * static_cast<std::size_t>(threads);
  for (; depth > kSmallestTask && tasks.size() < wanted; --depth) {
    std::vector<Task> children;
    for (const Task& task : tasks) {
      for (const Move move : legal_moves(task.position)) {
        children.push_back({position_after(task.position, move), task.branch});
      }
    }
    tasks = std::move(children);
  }
  return depth;
}

void count_tasks(std::vector<Task>& tasks, int depth, const PerftTable& table,
                 const PerftOptions& options) {
  const std::atomic<bool> never = false;
  const std::atomic<bool>& stop = options.stop != nullptr ? *options.stop : never;
  const auto count = with_cpu_path([](auto path) { return &count_leaves<path>; });
  std::atomic<std::size_t> next = 0;
  run_in_parallel(options.threads, [&](int thread) {
    for (std::size_t index = next++; index < tasks.size() && !stop; index = next++) {
      if (thread == 0 && options.on_progress) {
        options.on_progress(static_cast<double>(index) / static_cast<double>(tasks.size()));
      }
      tasks[index].leaves = count(tasks[index].position, depth, table, stop);
    }
  });
}

}  // namespace

Result<PerftCounts> perft(const AnyPosition& position, int depth, const PerftOptions& options) {
  if (depth < 0 || depth > kDeepestPerft) {
    return Error{fmt::format("the depth must be from 0 to {}, not {}", kDeepestPerft, depth)};
  }
  if (depth == 0) return PerftCounts{{}, 1};
  LargeMemory memory;
  if (options.hash_megabytes > 0) {
    const Status allocated = assign(memory, LargeMemory::allocate(options.hash_megabytes));
    if (!allocated) return allocated.error();
  }

  PerftCounts counts;
  std::vector<Task> tasks;
  for (const Move move : legal_moves(position)) {
    tasks.push_back({position_after(position, move), counts.branches.size()});
    counts.branches.push_back({move_text(move), 0});
  }
  const int depth_left = split(tasks, depth - 1, options.threads);
  count_tasks(tasks, depth_left, PerftTable(memory), options);
  if (options.stop != nullptr && *options.stop) return Error{"perft was stopped before its end"};

  for (const Task& task : tasks) {
    counts.branches[task.branch].leaves += task.leaves;
    counts.leaves = add_leaves(counts.leaves, task.leaves);
  }
  if (counts.leaves == kTooManyLeaves) {
    return Error{fmt::format("the count at depth {} is past the limit of 64 bits", depth)};
  }
  std::sort(counts.branches.begin(), counts.branches.end());
  return counts;
}

std::string branches_text(const PerftCounts& counts) {
  std::string text;
  for (const auto& [move, leaves] : counts.branches) text += fmt::format("{}: {}\n", move, leaves);
  return text;
}

}  // namespace misere
