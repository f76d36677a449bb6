#pragma once

#include <array>
#include <string>

#include "engine/parts/claim.hpp"
#include "engine/solver/dfpn/dfpn_pool.hpp"
#include "engine/solver/distributed/subtree.hpp"
#include "engine/storage/record.hpp"

namespace misere::solver {

inline constexpr Format kCheckpointFormat{"MISERE-K", "a solver's checkpoint", 2};

struct Effort {
  friend Effort operator+(Effort left, Effort right) {
    return {left.nodes + right.nodes, left.expansions + right.expansions};
  }
  friend Effort operator-(Effort left, Effort right) {
    return {left.nodes - right.nodes, left.expansions - right.expansions};
  }

  std::uint64_t nodes = 0;
  std::uint64_t expansions = 0;
};

// White's win, and Black's.
std::array<Goal, 2> goals_of(const LosingPosition& position);
void put_steering(std::string& bytes, const std::vector<Steer>& steering);
// The error is the bare reason.
Result<std::vector<Steer>> get_steering(ByteReader& bytes, Rules rules);
// Tells the table what a verified part proves.
void store_claim(ProofNumberTable& table, const Claim& claim);

// A search that can be taken up again: in a file of its own, as a project's state, as a job, and
// as the job's result.
class Checkpoint {
 public:
  static constexpr std::size_t kLargestTop = 4'500'000;  // in bytes

  // Of a search that has not begun.
  explicit Checkpoint(GameRecord root) : game(std::move(root)) {}

  // `name` stands for the bytes in an error.
  static Result<Checkpoint> decode(std::string_view bytes, const std::string& name);
  static Result<Checkpoint> read(const std::string& path);
  std::string encode() const;

  // Takes the positions with the most work, as many as fit.
  void take_top(const ProofNumberTable& table, std::size_t most_bytes = kLargestTop);
  Status visit_top(const OnSavedNode& on_node) const;
  // Merges the top and the claims into the pool's table, and steers the pool.
  Status restore(DfpnPool& pool) const;
  // Merges only the top, by merge_as_hint().
  Status give_hints(DfpnPool& pool) const;

  GameRecord game;
  Effort effort{};  // of all runs so far
  std::vector<Steer> steering{};
  std::vector<Claim> claims{};

 private:
  static Result<Checkpoint> from(const Record& record, const std::string& name);
  Status unpack(DfpnPool* pool, const OnSavedNode& on_node) const;

  std::string name_;
  int version_ = kCheckpointFormat.version;
  std::string top_;  // compressed; empty before the search has begun
};

}  // namespace misere::solver
