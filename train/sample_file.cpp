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

Result<Batch> batch_of(const Record& record, const RecordReader& reader, const std::string& path) {
  std::optional<Batch> batch = parse_batch(record.content);
  if (!batch) return damaged(path, "a batch holds something that is no sample");
  batch->offset = reader.offset() - record.content.size() - kRecordHeaderSize;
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
  while (true) {
    const Result<std::optional<Record>> record = reader->next_whole();
    if (!record) return record.error();
    if (!*record) return FileExtent{!reader->at_end()};
    const Result<Batch> batch = batch_of(**record, *reader, path);
    if (!batch) return batch.error();
    visit(*batch);
  }
}

Result<Batch> read_batch_at(const std::string& path, std::uint64_t offset) {
  Result<RecordReader> reader = RecordReader::open(kSamplesFormat, path);
  if (!reader) return reader.error();
  reader->seek(offset);
  const Result<Record> record = reader->next();
  return record ? batch_of(*record, *reader, path) : record.error();
}

}  // namespace misere::train
