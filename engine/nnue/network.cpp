#include "engine/nnue/network.hpp"

#include <algorithm>

#include "engine/storage/bytes.hpp"
#include "engine/storage/compression.hpp"

namespace misere {
namespace {

using Kind = NetworkShape::Kind;

const Format& format_of(Kind kind) {
  return kind == Kind::kCost ? kCostNetworkFormat : kNetworkFormat;
}

std::size_t stored_size(NetworkShape shape) {
  return 2 * shape.size() - (shape.version() == 1 ? 0 : shape.heads());
}

Result<std::shared_ptr<const Network>> parse(const Result<Record>& record, Kind kind,
                                             const std::string& name) {
  if (!record) return record.error();
  ByteReader content(record->content);
  const int width = content.get<std::uint16_t>();
  if (!NetworkShape::is_valid_width(width)) return damaged(name, "no network has its width");
  const NetworkShape shape(width, kind == Kind::kCost ? 2 : record->version, kind);
  std::string bytes(stored_size(shape), '\0');
  if (!decompress_into(content.rest(), bytes)) return damaged(name, "its weights don't fit");
  return std::make_shared<const Network>(shape, bytes);
}

}  // namespace

Network::Network(NetworkShape shape, std::string_view bytes)
    : shape_(shape),
      rows_(static_cast<std::size_t>(shape.input_count() + 1) * row_size()),
      heads_(shape.size() - shape.heads()),
      identity_(checksum(bytes)) {
  assert(bytes.size() == stored_size(shape));
  ByteReader(bytes.substr(bytes.size() - 2 * heads_.size())).get_all(heads_);
  const int width = shape.width();
  const int size = row_size();
  ByteReader reader(bytes);
  for (int input = 0; input < shape.input_count(); ++input) {
    std::uint16_t* __restrict row = &rows_[static_cast<std::size_t>(input) * size];
    if (shape.version() == 1) {
      std::span weights(row, static_cast<std::size_t>(width));
      reader.get_all(weights);
      continue;
    }
    const auto* weights = reinterpret_cast<const std::uint8_t*>(&bytes[shape.input_row(input)]);
    for (int column = 0; column < std::min(size, width); ++column) row[column] = weights[column];
    for (int column = 0; column < width - size; ++column)
      row[column] |= static_cast<std::uint16_t>(weights[size + column] << 8);
  }
}

int Network::row_size() const {
  constexpr int kWidestVector = 32;
  const int numbers = shape_.version() == 1 ? shape_.width() : shape_.width() / 2;
  return (numbers + kWidestVector - 1) / kWidestVector * kWidestVector;
}

float Network::weight(std::size_t index) const {
  if (index >= shape_.heads()) return static_cast<float>(heads_[index - shape_.heads()]) / kOne;
  const auto size = static_cast<std::size_t>(row_size());
  const std::size_t column = index % shape_.width();
  const int number = rows_[index / shape_.width() * size + column % size];
  if (shape_.version() == 1) return static_cast<float>(static_cast<std::int16_t>(number)) / kOne;
  return static_cast<float>(static_cast<std::int8_t>(column < size ? number : number >> 8)) /
         (1 << kInputPlaces);
}

const std::shared_ptr<const Network>& Network::built_in() {
  static const std::shared_ptr<const Network> network =
      *parse(unseal(kNetworkFormat, built_in_network_file(), {}), Kind::kEvaluation, {});
  return network;
}

const std::shared_ptr<const Network>& Network::built_in_costs() {
  static const std::shared_ptr<const Network> network =
      *parse(unseal(kCostNetworkFormat, built_in_cost_network_file(), {}), Kind::kCost, {});
  return network;
}

Result<std::shared_ptr<const Network>> Network::load(const std::string& path, Kind kind) {
  return parse(read_record(format_of(kind), path), kind, path);
}

std::string Network::encode() const {
  std::string bytes;
  for (std::size_t index = 0; index < shape_.heads(); ++index) {
    if (shape_.version() == 1) {
      put(bytes, static_cast<std::int16_t>(weight(index) * kOne));
    } else {
      bytes += static_cast<char>(static_cast<int>(weight(index) * (1 << kInputPlaces)));
    }
  }
  put_all(bytes, heads_);
  std::string content;
  put(content, static_cast<std::uint16_t>(shape_.width()));
  const Format evaluation{kNetworkFormat.magic, kNetworkFormat.name, shape_.version()};
  return seal(shape_.kind() == Kind::kCost ? kCostNetworkFormat : evaluation, {},
              content + compress(bytes));
}

}  // namespace misere
