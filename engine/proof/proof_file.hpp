#pragma once

#include <string>
#include <string_view>

#include "engine/proof/proof.hpp"
#include "engine/storage/record.hpp"

// docs/formats.md has the layout. What is read is well formed, but only verify() tells if it's
// true.
namespace misere {

inline constexpr Format kProofFormat{"MISERE-P", "a proof", 1};

std::string encode_proof(const Proof& proof);
// `name` stands for the bytes in an error.
Result<Proof> decode_proof(std::string_view bytes, const std::string& name);

Result<Proof> read_proof(const std::string& path);

}  // namespace misere
