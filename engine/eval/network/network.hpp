#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "engine/core/aligned_vector.hpp"
#include "engine/core/result.hpp"
#include "engine/eval/network/shape.hpp"
#include "engine/storage/record.hpp"

namespace misere {

inline constexpr Format kNetworkFormat{"MISERE-N", "a network", 1};

// The weights that evaluate losing chess.
class Network {
 public:
  // A weight is a fixed-point number with this many binary places.
  static constexpr int kPlaces = 10;
  static constexpr int kOne = 1 << kPlaces;

  // There must be `shape.size()` weights.
  Network(NetworkShape shape, AlignedVector<std::int16_t> weights);

  static const std::shared_ptr<const Network>& built_in();
  static Result<std::shared_ptr<const Network>> load(const std::string& path);
  // The bytes of its file.
  std::string encode() const;

  const NetworkShape& shape() const { return shape_; }
  const std::int16_t* weights() const { return weights_.data(); }
  // Differs for different weights.
  std::uint64_t identity() const { return identity_; }

 private:
  NetworkShape shape_;
  AlignedVector<std::int16_t> weights_;
  std::uint64_t identity_;
};

// The file that the build has put into the program.
std::string_view built_in_network_file();

}  // namespace misere
