#include "engine/parts/part.hpp"

#include "engine/platform/input_file.hpp"
#include "engine/proof/proof_file.hpp"
#include "engine/proof/verifier.hpp"

namespace misere {

std::string PartHead::encode() const {
  std::string content;
  claim.put_into(content);
  for (const Citation& citation : citations) {
    put(content, citation.node);
    put(content, citation.name);
    put(content, citation.size);
  }
  return seal(kPartFormat, claim.position.rules(), content);
}

Result<PartHead> PartHead::from(const Record& record, const std::string& name) {
  ByteReader fields(record.content);
  const Result<Claim> claim = Claim::from(fields, record.rules);
  if (!claim) return damaged(name, claim.error().message());
  PartHead head{*claim};
  while (!fields.rest().empty()) {
    const Citation citation{fields.get<Proof::Node>(), fields.get<std::uint64_t>(),
                            fields.get<float>()};
    const bool is_in_order = head.citations.empty() || head.citations.back().node < citation.node;
    const bool has_size = citation.size >= 0 && citation.size <= Proof::kCountless;
    if (fields.overrun() || !is_in_order || !has_size)
      return damaged(name, "its citations don't fit");
    head.citations.push_back(citation);
  }
  return head;
}

Result<PartHead> PartHead::read(const std::string& path) {
  Result<RecordReader> records = RecordReader::open(kPartFormat, path);
  if (!records) return records.error();
  const Result<Record> first = records->next();
  if (!first) return first.error();
  return from(*first, path);
}

std::string Part::encode(int threads) const {
  std::string bytes = head.encode();
  write_proof(proof, threads, [&bytes](std::string_view piece) { bytes += piece; });
  return bytes;
}

Result<Part> Part::decode(std::string_view bytes, const std::string& name) {
  const Result<Record> first = unseal_next(kPartFormat, bytes, name);
  if (!first) return first.error();
  Result<PartHead> head = PartHead::from(*first, name);
  if (!head) return head.error();
  if (bytes.empty()) return cut_short(name);
  Result<Proof> proof = decode_proof(bytes, name);
  if (!proof) return proof.error();
  const GameRecord& game = proof->game();
  if (game.rules() != first->rules || !game.moves().empty() ||
      game.losing().halfmove_clock() != 0 || proof->winner() != head->claim.winner ||
      !is_same_position(game.losing(), head->claim.position) ||
      (!head->citations.empty() && head->citations.back().node >= proof->root()))
    return damaged(name, "its claim is not that of its proof");
  for (Proof::Node node = 0; node < proof->size(); ++node) {
    for (const Proof::Branch& branch : proof->branches(node)) {
      if (branch.next >= node) return damaged(name, "it runs in a cycle");
    }
  }
  return Part{*std::move(head), *std::move(proof)};
}

Result<Part> Part::read(const std::string& path) {
  // Some other file may be huge.
  if (const Result<PartHead> head = PartHead::read(path); !head) return head.error();
  const Result<std::string> bytes = read_whole_file(path);
  if (!bytes) return bytes.error();
  return decode(*bytes, path);
}

std::vector<Proof::Extent> Part::extents() const {
  std::vector<Proof::Extent> of_leaves(proof.size());
  for (const Citation& citation : head.citations) of_leaves[citation.node].moves = citation.size;
  return proof.extents(std::move(of_leaves));
}

}  // namespace misere
