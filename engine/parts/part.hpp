#pragma once

#include "engine/parts/claim.hpp"
#include "engine/proof/proof.hpp"
#include "engine/storage/record.hpp"

// docs/formats.md has the layout. What is read is well formed, but only verify() tells if it's
// true.
namespace misere {

inline constexpr Format kPartFormat{"MISERE-Q", "a part of a proof", 1};

// A leaf whose win is another part's.
struct Citation {
  Proof::Node node;
  std::uint64_t name;
  float size;  // as that part claims
};

// The start of a part's file, which is read without the rest.
struct PartHead {
  std::string encode() const;
  // `name` stands for the file in an error.
  static Result<PartHead> from(const Record& record, const std::string& name);
  static Result<PartHead> read(const std::string& path);

  Claim claim;
  std::vector<Citation> citations{};  // by node
};

// A proof whose lines may end before the game does: at the root of another part, or just after a
// capture or a pawn move, in an ending that the tables win. So a proof of any size can be written
// and checked a part at a time.
struct Part {
  std::string encode(int threads) const;
  static Result<Part> decode(std::string_view bytes, const std::string& name);
  static Result<Part> read(const std::string& path);

  // A citation counts with its size.
  std::vector<Proof::Extent> extents() const;

  PartHead head;
  Proof proof;
};

}  // namespace misere
