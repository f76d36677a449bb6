#pragma once

#include <optional>

#include "engine/solver/proofs/proof_builder.hpp"
#include "engine/storage/bytes.hpp"

namespace misere::solver {

// The same on machines that can work together.
std::uint64_t fingerprint(const GameRecord& game);

// What a cluster's coordinator asks of a machine.
struct Request {
  enum class Kind : std::uint8_t { kSearch, kProve };

  void put_into(std::string& bytes) const;
  static Result<Request> from(ByteReader& bytes, Rules rules);

  Kind kind;
  Task task;
  std::uint64_t expansions = 0;
  std::optional<Milliseconds> time{};
  std::uint32_t round = 0;  // see Coordinator::start_round()
  float least_shared_work = 0;
  std::string entries{};  // that the other machines have shared since the last request
  std::vector<Steer> steering{};
};

// Works on sub-positions with a table of its own. A request comes between the fingerprint and the
// coordinator's subtree of its position. An answer is an error's text, empty for none, and then
// - to kSearch: the nodes it took, the entries that it shares, the value, and its subtree;
// - to kProve: the key, move and plies of each choice in the proof that no earlier answer had.
class Worker {
 public:
  // The subtree of a search goes down to the positions that had this share of its expansions.
  static constexpr float kReturnedShare = 1.0F / 8;

  Worker(GameRecord game, std::unique_ptr<DfpnPool> pool)
      : game_(std::move(game)), pool_(std::move(pool)) {}

  std::string answer(std::string_view bytes);

 private:
  Result<std::string> try_to_answer(ByteReader bytes);
  std::string search(const Request& request);
  Result<std::string> prove(const Goal& goal);

  GameRecord game_;
  std::unique_ptr<DfpnPool> pool_;
  std::uint32_t round_ = 0;
  std::optional<ProofBuilder> builder_;
  std::string choices_;
};

}  // namespace misere::solver
