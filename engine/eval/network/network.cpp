#include "engine/eval/network/network.hpp"

#include "engine/storage/bytes.hpp"
#include "engine/storage/compression.hpp"

namespace misere {
namespace {

Result<std::shared_ptr<const Network>> parse(const Result<Record>& record,
                                             const std::string& name) {
  if (!record) return record.error();
  ByteReader content(record->content);
  const int width = content.get<std::uint16_t>();
  if (!NetworkShape::is_valid_width(width)) return damaged(name, "no network has its width");
  const NetworkShape shape(width);
  std::string bytes(shape.size() * sizeof(std::int16_t), '\0');
  if (!decompress_into(content.rest(), bytes)) return damaged(name, "its weights don't fit");
  AlignedVector<std::int16_t> weights(shape.size());
  ByteReader(bytes).get_all(weights);
  return std::make_shared<const Network>(shape, std::move(weights));
}

}  // namespace

Network::Network(NetworkShape shape, AlignedVector<std::int16_t> weights)
    : shape_(shape),
      weights_(std::move(weights)),
      identity_(checksum({reinterpret_cast<const char*>(weights_.data()),
                          weights_.size() * sizeof(std::int16_t)})) {}

const std::shared_ptr<const Network>& Network::built_in() {
  static const std::shared_ptr<const Network> network =
      *parse(unseal(kNetworkFormat, built_in_network_file(), {}), {});
  return network;
}

Result<std::shared_ptr<const Network>> Network::load(const std::string& path) {
  return parse(read_record(kNetworkFormat, path), path);
}

std::string Network::encode() const {
  std::string bytes;
  put_all(bytes, weights_);
  std::string content;
  put(content, static_cast<std::uint16_t>(shape_.width()));
  return seal(kNetworkFormat, {}, content + compress(bytes));
}

}  // namespace misere
