#include "train/sample_file.hpp"

#include "engine/storage/compression.hpp"
#include "engine/storage/record.hpp"

namespace misere::train {
namespace {

constexpr Format kSamplesFormat{"MISERE-S", "a file of training samples", 1};
constexpr std::size_t kLargestBatchBytes = 64 << 20;

std::optional<Batch> parse_batch(std::string_view content) {
  ByteReader outer(content);
  Batch batch{outer.get<std::uint64_t>(), {}};
  const std::optional<std::string> bytes = decompress(outer.rest(), kLargestBatchBytes);
  if (!bytes) return std::nullopt;
  batch.samples.resize(bytes->size() / Sample::kStoredSize);
  ByteReader inner(*bytes);
  for (Sample& sample : batch.samples) {
    if (!sample.read(inner)) return std::nullopt;
  }
  return inner.fits() ? std::optional(std::move(batch)) : std::nullopt;
}

}  // namespace

std::string stored_batch(const Batch& batch) {
  std::string samples;
  for (const Sample& sample : batch.samples) sample.write(samples);
  std::string content;
  put(content, batch.number);
  return seal(kSamplesFormat, {}, content + compress(samples));
}

Result<FileExtent> read_batches(const std::string& path,
                                const std::function<void(const Batch&)>& visit) {
  Result<RecordReader> reader = RecordReader::open(kSamplesFormat, path);
  if (!reader) return reader.error();
  while (!reader->at_end()) {
    const Result<Record> record = reader->next();
    if (reader->is_cut()) return FileExtent{reader->offset(), true};
    if (!record) return record.error();
    const std::optional<Batch> batch = parse_batch(record->content);
    if (!batch) return damaged(path, "a batch holds something that is no sample");
    visit(*batch);
  }
  return FileExtent{reader->offset(), false};
}

}  // namespace misere::train
