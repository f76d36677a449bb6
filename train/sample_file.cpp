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

Result<Batch> next_batch(RecordReader& reader, const std::string& path) {
  const std::uint64_t offset = reader.offset();
  const Result<Record> record = reader.next();
  if (!record) return record.error();
  std::optional<Batch> batch = parse_batch(record->content);
  if (!batch) return damaged(path, "a batch holds something that is no sample");
  batch->offset = offset;
  return *std::move(batch);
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
    const Result<Batch> batch = next_batch(*reader, path);
    if (reader->is_cut()) return FileExtent{reader->offset(), true};
    if (!batch) return batch.error();
    visit(*batch);
  }
  return FileExtent{reader->offset(), false};
}

Result<Batch> read_batch_at(const std::string& path, std::uint64_t offset) {
  Result<RecordReader> reader = RecordReader::open(kSamplesFormat, path);
  if (!reader) return reader.error();
  reader->seek(offset);
  return next_batch(*reader, path);
}

}  // namespace misere::train
