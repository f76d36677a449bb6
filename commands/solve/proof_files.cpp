#include "commands/solve/proof_files.hpp"

#include "commands/common/study_files.hpp"
#include "engine/book/study/pgn_export.hpp"
#include "engine/book/study/repertoire.hpp"

namespace misere {

bool ProofFiles::are_asked(const Arguments& arguments, const Flag& proof_flag) {
  return arguments.has(proof_flag.name) || arguments.has(kPgnFlag.name) ||
         arguments.has(kRepertoireFlag.name);
}

Status ProofFiles::claim(const Arguments& arguments, const Flag& proof_flag) {
  arguments_ = arguments;
  Status status = assign(proof_, Output::claim(arguments, proof_flag));
  if (status) status = assign(pgn_, Output::claim(arguments, kPgnFlag));
  if (status) status = assign(repertoire_, Output::claim(arguments, kRepertoireFlag));
  return status;
}

Status ProofFiles::save(const Proof* proof, int threads) const {
  Status made;
  if (proof != nullptr && proof_)
    write_proof(*proof, threads, [this](std::string_view bytes) { proof_->write(bytes); });
  if (proof != nullptr && repertoire_) {
    std::vector<pgn::Game> chapters;
    made = assign(chapters, to_repertoire(*study_of_proof(*proof), proof->game(), proof->winner()));
    if (made) made = write_repertoire(chapters, *repertoire_, arguments_, kRepertoireFlag);
  }
  if (proof != nullptr && pgn_) {
    const Result<pgn::Game> game = to_pgn(*proof);
    if (game) pgn_->write(pgn::to_text(*game));
    if (!game && made) made = game.error();
  }
  const Status finished = finish_all({proof_.get(), pgn_.get(), repertoire_.get()});
  return made ? finished : made;
}

}  // namespace misere
