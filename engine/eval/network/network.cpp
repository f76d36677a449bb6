#include "engine/eval/network/network.hpp"

#include "engine/storage/bytes.hpp"
#include "engine/storage/compression.hpp"

namespace misere {
namespace {

std::size_t stored_size(NetworkShape shape) {
  return 2 * shape.size() - (shape.version() == 1 ? 0 : shape.heads());
}

Result<std::shared_ptr<const Network>> parse(const Result<Record>& record,
                                             const std::string& name) {
  if (!record) return record.error();
  ByteReader content(record->content);
  const int width = content.get<std::uint16_t>();
  if (!NetworkShape::is_valid_width(width)) return damaged(name, "no network has its width");
  const NetworkShape shape(width, record->version);
  std::string bytes(stored_size(shape), '\0');
  if (!decompress_into(content.rest(), bytes)) return damaged(name, "its weights don't fit");
  return std::make_shared<const Network>(shape, bytes);
}

}  // namespace

Network::Network(NetworkShape shape, std::string_view bytes)
    : shape_(shape),
      rows_(static_cast<std::size_t>(shape.input_count()) * row_size()),
      heads_(shape.size() - shape.heads()),
      identity_(checksum(bytes)) {
  assert(bytes.size() == stored_size(shape));
  ByteReader(bytes.substr(bytes.size() - 2 * heads_.size())).get_all(heads_);
  if (shape.version() == 1) {
    ByteReader(bytes).get_all(rows_);
    return;
  }
  const int size = row_size();
  const int high_columns = shape.width() - size;
  for (int input = 0; input < shape.input_count(); ++input) {
    const auto* weights = reinterpret_cast<const std::uint8_t*>(&bytes[shape.input_row(input)]);
    std::uint16_t* __restrict row = &rows_[static_cast<std::size_t>(input) * size];
    for (int column = 0; column < size; ++column) row[column] = weights[column];
    for (int column = 0; column < high_columns; ++column)
      row[column] |= static_cast<std::uint16_t>(weights[size + column] << 8);
  }
}

int Network::row_size() const {
  constexpr int kStep = NetworkShape::kWidthStep;
  return shape_.version() == 1 ? shape_.width() : (shape_.width() / kStep + 1) / 2 * kStep;
}

float Network::weight(std::size_t index) const {
  if (index >= shape_.heads()) return static_cast<float>(heads_[index - shape_.heads()]) / kOne;
  if (shape_.version() == 1)
    return static_cast<float>(static_cast<std::int16_t>(rows_[index])) / kOne;
  const auto size = static_cast<std::size_t>(row_size());
  const std::size_t column = index % shape_.width();
  const int pair = rows_[index / shape_.width() * size + column % size];
  return static_cast<float>(static_cast<std::int8_t>(column < size ? pair : pair >> 8)) /
         (1 << kInputPlaces);
}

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
  if (shape_.version() == 1) put_all(bytes, rows_);
  for (std::size_t index = 0; shape_.version() > 1 && index < shape_.heads(); ++index)
    bytes += static_cast<char>(static_cast<int>(weight(index) * (1 << kInputPlaces)));
  put_all(bytes, heads_);
  std::string content;
  put(content, static_cast<std::uint16_t>(shape_.width()));
  return seal({kNetworkFormat.magic, kNetworkFormat.name, shape_.version()}, {},
              content + compress(bytes));
}

}  // namespace misere
