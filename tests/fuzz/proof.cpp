#include "engine/book/study/pgn_export.hpp"
#include "engine/proof/proof_file.hpp"
#include "engine/proof/verifier.hpp"
#include "engine/storage/bytes.hpp"
#include "engine/storage/compression.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace misere {
namespace {

// No mutation gets past a checksum. So an input is a head and three columns, each after its
// length, and they are sealed here.
std::string sealed_proof(std::string_view input) {
  ByteReader parts(input);
  const std::string head = seal(kProofFormat, {}, parts.get_text());
  std::string block;
  for (int column = 0; column < 3; ++column) put_text(block, compress(parts.get_text(), 1));
  return head + seal(kProofFormat, {}, block);
}

}  // namespace
}  // namespace misere

// Whatever is verified must be written and verified again, and its PGN must end in that win.
void misere::fuzz(std::string_view input) {
  const Result<Proof> proof = decode_proof(
      input.starts_with(kProofFormat.magic) ? std::string(input) : sealed_proof(input), "input");
  if (!proof || !verify(*proof)) return;
  const Result<Proof> copy = decode_proof(encode_proof(*proof), "copy");
  require(copy && verify(*copy));
  Proof pruned = *copy;
  pruned.prune_to(pruned.root());
  const Result<pgn::Game> exported = to_pgn(pruned);
  require(exported && exported->record().outcome().value().winner == proof->winner());
}
