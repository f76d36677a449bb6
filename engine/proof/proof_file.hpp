#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/proof/proof.hpp"
#include "engine/storage/record.hpp"

// docs/formats.md has the layout. What is read is well formed, but only verify() tells if it's
// true.
namespace misere {

inline constexpr Format kProofFormat{"MISERE-P", "a proof", 1};

// The most memory that it takes to build a move of a proof, or to hold and check it.
inline constexpr std::uint64_t kBytesOfAProofMove = 32;

// A run of nodes as a file holds it. Like things stand side by side, which compresses better.
struct NodeColumns {
  void add(Proof::Node node, std::span<const Proof::Branch> branches);
  std::string compressed(int level) const;

  std::string counts;
  std::string moves;
  std::string distances;
};

// The nodes of a proof that is being built, compressed as they come, in about 3 bytes each.
class PackedNodes {
 public:
  Proof::Node add(std::span<const Proof::Branch> branches);
  void unpack_into(Proof& empty) &&;

 private:
  std::vector<std::string> blocks_;
  NodeColumns last_;
  std::uint64_t nodes_ = 0;
  std::uint64_t moves_ = 0;
};

// Gives the file's bytes piece by piece, in order and on the caller's thread.
void write_proof(const Proof& proof, int threads,
                 const std::function<void(std::string_view)>& write);
std::string encode_proof(const Proof& proof);
// `name` stands for the bytes in an error.
Result<Proof> decode_proof(std::string_view bytes, const std::string& name);

Result<Proof> read_proof(const std::string& path);

}  // namespace misere
