#pragma once

#include "commands/common/output.hpp"
#include "engine/proof/proof_file.hpp"

// The files that a command writes of a proof.
namespace misere {

inline constexpr Flag kPgnFlag{"pgn", "FILE", "Write it as a game with variations",
                               Writes::kWholeFile};
inline constexpr Flag kRepertoireFlag{"repertoire", "FILE", "Write it as chapters to study, in PGN",
                                      Writes::kWholeFile};

class ProofFiles {
 public:
  // `proof_flag` names the proof itself.
  static bool are_asked(const Arguments& arguments, const Flag& proof_flag);
  Status claim(const Arguments& arguments, const Flag& proof_flag);
  // Writes all that it can, and gives the first failure. Without a proof the files stay as they
  // are.
  Status save(const Proof* proof, int threads) const;

 private:
  Arguments arguments_;
  std::shared_ptr<Output> proof_;
  std::shared_ptr<Output> pgn_;
  std::shared_ptr<Output> repertoire_;
};

}  // namespace misere
