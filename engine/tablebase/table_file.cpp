#include "engine/tablebase/table_file.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "engine/core/text.hpp"
#include "engine/games/variants.hpp"
#include "engine/platform/input_file.hpp"
#include "engine/platform/output_file.hpp"
#include "engine/platform/path.hpp"
#include "engine/storage/bytes.hpp"
#include "engine/storage/compression.hpp"
#include "engine/storage/record.hpp"

namespace misere {
namespace {

constexpr Format kTableFormat{"MISERE-T", "an endgame table", 1};
constexpr std::string_view kExtension = "mtb";
constexpr int kCompressionLevel = 7;
constexpr std::array kPlanes = {&ResultRow::won, &ResultRow::lost, &ResultRow::cursed};

// The first record.
std::string title(Material material, std::uint64_t file_size) {
  std::string content;
  put(content, file_size);
  return content + material.name();
}

std::uint32_t frame_checksum(std::string_view frame) {
  return static_cast<std::uint32_t>(checksum(frame));
}

std::size_t rows_in_block(const Layout& layout, std::size_t block) {
  return std::min(TableFile::kBlockRows, layout.rows() - block * TableFile::kBlockRows);
}

// The results and the plies, before compression.
std::array<std::string, 2> block_bytes(const Table& table, std::size_t block) {
  std::vector<ResultRow> rows(rows_in_block(table.layout, block));
  std::array<std::string, 2> bytes;
  for (std::size_t at = 0; at < rows.size(); ++at) {
    const std::size_t row = block * TableFile::kBlockRows + at;
    if (!table.layout.counts(row)) continue;
    rows[at] = table.results[row];
    for (const Square lane : SquaresOf(rows[at].lost)) {
      put(bytes[1], table.plies[Table::index_of({row, lane})]);
    }
  }
  for (const auto plane : kPlanes) {
    for (const ResultRow& row : rows) put(bytes[0], row.*plane);
  }
  return bytes;
}

}  // namespace

std::optional<TableName> TableName::of_file(std::string_view file_name) {
  const Result<Material> material = Material::parse(file_name.substr(0, file_name.find('.')));
  if (!material) return std::nullopt;
  for (const Variant variant : kTableVariants) {
    if (const TableName name{*material, variant}; name.file_name() == file_name) return name;
  }
  return std::nullopt;
}

std::string TableName::file_name() const {
  return fmt::format("{}.{}.{}", material.name(), variant_info(variant).name, kExtension);
}

std::string TableName::path_in(const std::string& directory) const {
  return name_of(path_of(directory) / file_name());
}

Result<std::vector<TableName>> list_tables(const std::string& directory) {
  const Result<std::vector<std::string>> paths = paths_in(directory);
  if (!paths) return paths.error();
  std::vector<TableName> names;
  for (const std::string& path : *paths) {
    if (const auto name = TableName::of_file(name_of(path_of(path).filename())))
      names.push_back(*name);
  }
  std::sort(names.begin(), names.end(), [](const TableName& left, const TableName& right) {
    if (left.variant != right.variant) return left.variant < right.variant;
    return left.material.comes_before(right.material);
  });
  return names;
}

Result<std::uint64_t> write_table(const Table& table, Variant variant, const std::string& path) {
  std::string index;
  std::string frames;
  for (std::size_t block = 0; block * TableFile::kBlockRows < table.layout.rows(); ++block) {
    for (const std::string& bytes : block_bytes(table, block)) {
      const std::string frame = compress(bytes, kCompressionLevel);
      put(index, static_cast<std::uint32_t>(frame.size()));
      put(index, frame_checksum(frame));
      frames += frame;
    }
  }
  const Material material = table.layout.material();
  const std::uint64_t size =
      2 * kRecordHeaderSize + title(material, 0).size() + index.size() + frames.size();
  frames.insert(0, seal(kTableFormat, {variant}, title(material, size)) +
                       seal(kTableFormat, {variant}, index));
  if (const Status written = replace_file(path, frames); !written) return written.error();
  return size;
}

Result<TableFile> TableFile::open(const TableName& name, const std::string& path) {
  Result<RecordReader> reader = RecordReader::open(kTableFormat, path);
  if (!reader) return reader.error();
  const Result<Record> record = reader->next();
  if (!record) return record.error();
  if (record->rules != Rules{name.variant}) {
    return Error{fmt::format("{} is a table for {}, not for {}", quote_path(path),
                             variant_info(record->rules.variant).name,
                             variant_info(name.variant).name)};
  }
  ByteReader content(record->content);
  const auto size = content.get<std::uint64_t>();
  if (content.rest() != name.material.name()) {
    return Error{fmt::format("{} holds the table {}", quote_path(path), printable(content.rest()))};
  }
  if (reader->file_size() < size) return cut_short(path);
  if (reader->file_size() > size) return overlong(path);
  return TableFile(path, name.material);
}

bool TableFile::holds_other_table(const TableName& name, const std::string& path) {
  constexpr Format kAnyVersion{kTableFormat.magic, kTableFormat.name, UINT16_MAX};
  Result<RecordReader> reader = RecordReader::open(kAnyVersion, path);
  const Result<Record> record = reader ? reader->next() : reader.error();
  if (!record) return false;
  ByteReader content(record->content);
  content.get<std::uint64_t>();
  return record->version > kTableFormat.version || record->rules != Rules{name.variant} ||
         content.rest() != name.material.name();
}

Status TableFile::read_index() {
  Result<RecordReader> reader = RecordReader::open(kTableFormat, path_);
  if (!reader) return reader.error();
  Result<Record> record = reader->next();
  if (record) record = reader->next();
  if (!record) return record.error();
  ByteReader index(record->content);
  std::vector<Frame> frames(2 * blocks());
  std::uint64_t offset = reader->offset();
  for (Frame& frame : frames) {
    frame = {offset, index.get<std::uint32_t>(), index.get<std::uint32_t>()};
    offset += frame.size;
  }
  if (!index.fits() || offset != reader->file_size())
    return damaged(path_, "its index doesn't fit");
  frames_ = std::move(frames);
  return {};
}

Result<std::string> TableFile::read_frame(std::size_t number) const {
  const Frame& frame = frames_[number];
  Result<std::string> bytes = read_bytes(path_, frame.offset, frame.size);
  if (bytes && frame_checksum(*bytes) != frame.checksum) {
    return damaged(path_, fmt::format("the checksum of block {} is wrong", number / 2));
  }
  return bytes;
}

Result<std::string> TableFile::unpack_frame(std::size_t number, std::size_t size) const {
  const Result<std::string> frame = read_frame(number);
  if (!frame) return frame.error();
  std::string bytes(size, '\0');
  if (decompress_into(*frame, bytes)) return bytes;
  return damaged(path_, fmt::format("block {} can't be unpacked", number / 2));
}

Result<std::vector<ResultRow>> TableFile::read_results(std::size_t block) const {
  std::vector<ResultRow> rows(rows_in_block(layout_, block));
  const Result<std::string> bytes =
      unpack_frame(2 * block, rows.size() * kPlanes.size() * sizeof(Bitboard));
  if (!bytes) return bytes.error();
  ByteReader reader(*bytes);
  for (const auto plane : kPlanes) {
    for (ResultRow& row : rows) row.*plane = reader.get<Bitboard>();
  }
  return rows;
}

Result<std::string> TableFile::read_plies(std::size_t block,
                                          std::span<const ResultRow> results) const {
  std::size_t losses = 0;
  for (const ResultRow& row : results) losses += popcount(row.lost);
  return unpack_frame(2 * block + 1, losses);
}

Status TableFile::check_checksums() const {
  for (std::size_t number = 0; number < frames_.size(); ++number) {
    if (const Result<std::string> frame = read_frame(number); !frame) return frame.error();
  }
  return {};
}

Result<Table> TableFile::read_whole(const TableName& name, const std::string& path,
                                    bool with_plies) {
  Result<TableFile> file = open(name, path);
  if (!file) return file.error();
  if (const Status read = file->read_index(); !read) return read.error();
  Table table(name.material, with_plies);
  for (std::size_t block = 0; block < file->blocks(); ++block) {
    const Result<std::vector<ResultRow>> results = file->read_results(block);
    if (!results) return results.error();
    std::size_t row = block * kBlockRows;
    std::copy(results->begin(), results->end(), &table.results[row]);
    if (!with_plies) continue;
    const Result<std::string> plies = file->read_plies(block, *results);
    if (!plies) return plies.error();
    ByteReader reader(*plies);
    for (const ResultRow& result : *results) {
      for (const Square lane : SquaresOf(result.lost)) {
        table.plies[Table::index_of({row, lane})] = reader.get<std::uint8_t>();
      }
      ++row;
    }
  }
  return table;
}

Result<std::vector<Table>> read_successors(const TableName& name, const std::string& directory) {
  std::vector<Table> tables;
  for (const Material material : name.material.successors()) {
    const TableName next{material, name.variant};
    Result<Table> table = TableFile::read_whole(next, next.path_in(directory), false);
    if (!table) return table.error();
    tables.push_back(*std::move(table));
  }
  return tables;
}

}  // namespace misere
