#include "train/model.hpp"

#include <cmath>

#include "engine/core/random.hpp"
#include "engine/storage/bytes.hpp"
#include "engine/storage/compression.hpp"
#include "engine/storage/record.hpp"

namespace misere::train {
namespace {

constexpr Format kCheckpointFormat{"MISERE-C", "a training checkpoint", 1};

// From -1 to 1.
float noise(Random& random) { return static_cast<float>(random.below(2001) - 1000) / 1000; }

}  // namespace

Model::Model(NetworkShape network_shape)
    : shape(network_shape), weights(shape.size()), momentum(shape.size()), variance(shape.size()) {}

// The rows of the inputs start at zero. The heads alone are enough to make the sums differ.
Model Model::untrained(NetworkShape shape) {
  constexpr float kFirstActivation = 0.4F;
  Model model(shape);
  float* weights = model.weights.data();
  for (const bool is_suicide : {false, true}) {
    std::fill_n(weights + shape.input_row(inputs::kSuicide(is_suicide)), shape.width(),
                kFirstActivation);
  }
  const float spread = std::sqrt(3 / static_cast<float>(shape.width()));
  for (int phase = 0; phase < NetworkShape::kPhases; ++phase) {
    // The phases start alike, so that they ask the same of the first layer.
    Random random(0);
    for (int unit = 0; unit < NetworkShape::kHeadSize; ++unit) {
      float& bias = weights[shape.unit_biases(phase) + unit];
      bias = 0.2F;
      for (float& weight : std::span(weights + shape.unit_row(phase, unit), shape.width())) {
        weight = spread * noise(random);
        bias -= kFirstActivation * weight;
      }
      weights[shape.output_row(phase) + unit] = unit % 2 == 0 ? 0.5F : -0.5F;
    }
  }
  return model;
}

Model Model::of(const Network& network) {
  Model model(network.shape());
  for (std::size_t index = 0; index < model.weights.size(); ++index) {
    model.weights[index] = static_cast<float>(network.weights()[index]) / Network::kOne;
  }
  return model;
}

Network Model::quantised() const {
  AlignedVector<std::int16_t> rounded(weights.size());
  for (std::size_t index = 0; index < weights.size(); ++index) {
    rounded[index] = static_cast<std::int16_t>(std::lround(weights[index] * Network::kOne));
  }
  return {shape, std::move(rounded)};
}

Result<Checkpoint> Checkpoint::load(const std::string& path) {
  const Result<Record> record = read_record(kCheckpointFormat, path);
  if (!record) return record.error();
  ByteReader content(record->content);
  const auto run = content.get<std::uint64_t>();
  const int epochs_done = content.get<std::uint16_t>();
  const int width = content.get<std::uint16_t>();
  if (!NetworkShape::is_valid_width(width)) return damaged(path, "no network has its width");
  Model model{NetworkShape(width)};
  std::string bytes(3 * model.shape.size() * sizeof(float), '\0');
  if (!decompress_into(content.rest(), bytes)) return damaged(path, "its weights don't fit");
  ByteReader numbers(bytes);
  for (auto* part : {&model.weights, &model.momentum, &model.variance}) numbers.get_all(*part);
  return Checkpoint{run, epochs_done, std::move(model)};
}

Status Checkpoint::save(const std::string& path) const {
  std::string numbers;
  for (const auto* part : {&model.weights, &model.momentum, &model.variance})
    put_all(numbers, *part);
  std::string content;
  put(content, run);
  put(content, static_cast<std::uint16_t>(epochs_done));
  put(content, static_cast<std::uint16_t>(model.shape.width()));
  return write_record(kCheckpointFormat, path, {}, content + compress(numbers));
}

}  // namespace misere::train
