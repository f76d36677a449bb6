#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "engine/core/aligned_vector.hpp"
#include "engine/core/result.hpp"
#include "engine/nnue/shape.hpp"
#include "engine/storage/record.hpp"

namespace misere {

inline constexpr Format kNetworkFormat{"MISERE-N", "a network", NetworkShape::kLatestVersion};
inline constexpr Format kCostNetworkFormat{"MISERE-E", "a cost network", 1};

// The weights that evaluate losing chess, or that estimate what its proofs cost.
class Network {
 public:
  // A weight is a fixed-point number with this many binary places.
  static constexpr int kPlaces = 10;
  static constexpr int kOne = 1 << kPlaces;

  // From version 2 on an input's weight has 8 bits, so that the rows in use stay in the cache.
  static constexpr int kInputPlaces = 6;

  // `bytes` are the weights as its file holds them, before compression.
  Network(NetworkShape shape, std::string_view bytes);

  static const std::shared_ptr<const Network>& built_in();
  static const std::shared_ptr<const Network>& built_in_costs();
  static Result<std::shared_ptr<const Network>> load(
      const std::string& path, NetworkShape::Kind kind = NetworkShape::Kind::kEvaluation);
  // The bytes of its file.
  std::string encode() const;

  const NetworkShape& shape() const { return shape_; }
  // By its place in the shape, in any version.
  float weight(std::size_t index) const;

  // The inputs' rows, of row_size() numbers each. In version 1 a number is a weight. Later it is
  // two weights: that of its own column in the low byte, and in the high one that of the column
  // row_size() further on. Zeros fill a row up to whole vectors, and a row of zeros follows the
  // last.
  const std::uint16_t* rows() const { return rows_.data(); }
  int row_size() const;
  // The rest of the weights, from `shape().heads()` on.
  const std::int16_t* heads() const { return heads_.data(); }
  // Differs for different weights.
  std::uint64_t identity() const { return identity_; }

 private:
  NetworkShape shape_;
  AlignedVector<std::uint16_t> rows_;
  AlignedVector<std::int16_t> heads_;
  std::uint64_t identity_;
};

// The files that the build has put into the program.
std::string_view built_in_network_file();
std::string_view built_in_cost_network_file();

}  // namespace misere
