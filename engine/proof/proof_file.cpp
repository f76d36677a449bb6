#include "engine/proof/proof_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/platform/input_file.hpp"
#include "engine/platform/memory.hpp"
#include "engine/platform/thread.hpp"
#include "engine/proof/stored_game.hpp"
#include "engine/proof/watkins_tree.hpp"
#include "engine/storage/bytes.hpp"
#include "engine/storage/compression.hpp"

namespace misere {
namespace {

constexpr Proof::Node kNodesOfABlock = 1 << 16;

std::string encode_block(const Proof& proof, Proof::Node first) {
  NodeColumns columns;
  for (Proof::Node node = first; node - first < kNodesOfABlock && node < proof.size(); ++node)
    columns.add(node, proof.branches(node));
  return seal(kProofFormat, proof.game().rules(), columns.compressed(9));
}

struct ProofSize {
  std::uint64_t nodes;
  std::uint64_t moves;
};

bool decode_block(std::string_view block, ProofSize whole, Proof& proof) {
  const std::uint64_t nodes = std::min<std::uint64_t>(whole.nodes - proof.size(), kNodesOfABlock);
  const std::uint64_t most_moves =
      std::min(whole.moves - proof.move_count(), nodes * MoveList::kCapacity);
  ByteReader frames(block);
  const auto column = [&frames](std::uint64_t most_bytes) {
    return decompress(frames.get_text(), static_cast<std::size_t>(most_bytes));
  };
  const std::optional<std::string> count_bytes = column(2 * nodes);
  const std::optional<std::string> move_bytes = column(2 * most_moves);
  const std::optional<std::string> distance_bytes = column(5 * most_moves);
  if (!count_bytes || !move_bytes || !distance_bytes || !frames.fits()) return false;

  ByteReader counts(*count_bytes);
  ByteReader moves(*move_bytes);
  ByteReader distances(*distance_bytes);
  std::vector<Proof::Branch> branches;
  for (std::uint64_t done = 0; done < nodes; ++done) {
    const std::uint64_t count = counts.get_varint();
    if (count > MoveList::kCapacity || 2 * count > moves.rest().size()) return false;
    branches.resize(static_cast<std::size_t>(count));
    for (Proof::Branch& branch : branches) {
      const std::uint64_t distance = distances.get_varint();
      if (distance > proof.size()) return false;
      branch = {get_move(moves), proof.size() - static_cast<Proof::Node>(distance)};
    }
    proof.add(branches);
  }
  return counts.fits() && moves.fits() && distances.fits();
}

Status check_size(ProofSize size, const std::string& name) {
  if (size.nodes == 0 || size.moves > Proof::kMostMoves || size.nodes > size.moves + 1)
    return damaged(name, "its size is impossible");
  if (size.moves * kBytesOfAProofMove <= available_memory()) return {};
  return Error{fmt::format("{} needs {} MB of memory, and {} MB is free", quote_path(name),
                           size.moves * kBytesOfAProofMove >> 20, available_memory() >> 20)};
}

}  // namespace

void NodeColumns::add(Proof::Node node, std::span<const Proof::Branch> branches) {
  put_varint(counts, branches.size());
  for (const Proof::Branch& branch : branches) {
    put_move(moves, branch.move);
    put_varint(distances, node - branch.next);
  }
}

std::string NodeColumns::compressed(int level) const {
  std::string block;
  for (const std::string* column : {&counts, &moves, &distances})
    put_text(block, compress(*column, level));
  return block;
}

Proof::Node PackedNodes::add(std::span<const Proof::Branch> branches) {
  const auto node = static_cast<Proof::Node>(nodes_++);
  moves_ += branches.size();
  last_.add(node, branches);
  if (nodes_ % kNodesOfABlock == 0) blocks_.push_back(std::exchange(last_, {}).compressed(1));
  return node;
}

void PackedNodes::unpack_into(Proof& empty) && {
  blocks_.push_back(last_.compressed(1));
  assert(empty.size() == 0);
  empty.reserve(static_cast<std::size_t>(nodes_), static_cast<std::size_t>(moves_));
  for (std::string& block : blocks_) {
    [[maybe_unused]] const bool fits =
        decode_block(std::exchange(block, {}), {nodes_, moves_}, empty);
    assert(fits);
  }
}

void write_proof(const Proof& proof, int threads,
                 const std::function<void(std::string_view)>& write) {
  std::string head;
  put(head, static_cast<std::uint8_t>(proof.winner() == kWhite ? 0 : 1));
  put(head, std::uint64_t{proof.size()});
  put(head, std::uint64_t{proof.move_count()});
  put_game(head, proof.game());
  write(seal(kProofFormat, proof.game().rules(), head));
  for (std::uint64_t first = 0; first < proof.size();) {
    const std::uint64_t left = (proof.size() - first - 1) / kNodesOfABlock + 1;
    std::vector<std::string> blocks(static_cast<std::size_t>(
        std::min<std::uint64_t>(left, 4 * static_cast<std::uint64_t>(threads))));
    std::atomic<std::size_t> next = 0;
    run_in_parallel(std::min(threads, static_cast<int>(blocks.size())), [&](int /*thread*/) {
      for (std::size_t at = next++; at < blocks.size(); at = next++)
        blocks[at] = encode_block(proof, static_cast<Proof::Node>(first + at * kNodesOfABlock));
    });
    for (const std::string& block : blocks) write(block);
    first += blocks.size() * kNodesOfABlock;
  }
}

std::string encode_proof(const Proof& proof) {
  std::string bytes;
  write_proof(proof, 1, [&bytes](std::string_view piece) { bytes += piece; });
  return bytes;
}

Result<Proof> decode_proof(std::string_view bytes, const std::string& name) {
  std::string_view rest = bytes;
  std::size_t start = 0;
  const auto placed = [&start](const Error& error) {
    return Error{fmt::format("{} (in the record at byte {})", error.message(), start)};
  };
  const Result<Record> head = unseal_next(kProofFormat, rest, name);
  if (!head) return placed(head.error());
  ByteReader fields(head->content);
  const auto winner = fields.get<std::uint8_t>();
  const ProofSize size{fields.get<std::uint64_t>(), fields.get<std::uint64_t>()};
  Result<GameRecord> game = get_game(fields, head->rules);
  if (!game) return damaged(name, "its root is wrong: " + game.error().message());
  if (!fields.fits() || winner > 1) return placed(damaged(name, "its fields don't fit"));
  if (const Status fits = check_size(size, name); !fits) return fits.error();

  Proof proof(*std::move(game), winner == 0 ? kWhite : kBlack);
  proof.reserve(static_cast<std::size_t>(size.nodes), static_cast<std::size_t>(size.moves));
  while (proof.size() < size.nodes) {
    start = bytes.size() - rest.size();
    if (rest.empty()) return placed(cut_short(name));
    if (!kProofFormat.magic.starts_with(rest.substr(0, kProofFormat.magic.size())))
      return placed(damaged(name, "a magic number is wrong"));
    const Result<Record> block = unseal_next(kProofFormat, rest, name);
    if (!block) return placed(block.error());
    if (block->rules != head->rules || !decode_block(block->content, size, proof))
      return placed(damaged(name, "its nodes don't fit"));
  }
  if (proof.move_count() != size.moves) return damaged(name, "it has fewer moves than it says");
  if (!rest.empty()) return overlong(name);
  return proof;
}

Result<Proof> read_proof(const std::string& path) {
  const Result<std::uint64_t> size = size_of_file(path);
  if (!size) return size.error();
  // Some other file may be huge.
  const std::uint64_t start = std::min<std::uint64_t>(*size, kProofFormat.magic.size());
  Result<std::string> bytes = read_bytes(path, 0, start);
  if (bytes && *bytes == kProofFormat.magic) bytes = read_whole_file(path);
  if (!bytes) return bytes.error();
  if (bytes->starts_with("BZh"))
    return Error{quote_path(path) + " is compressed with bzip2; unpack it first"};
  if (WatkinsTree::is_one(path))
    return Error{quote_path(path) + " is a Watkins tree, which only ProofPath and verify take"};
  return decode_proof(*bytes, path);
}

}  // namespace misere
