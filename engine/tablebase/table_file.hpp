#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/tablebase/table.hpp"

namespace misere {

// Which table a file holds. Its name says so too, as in "KNvP.antichess.mtb".
struct TableName {
  Material material;
  Variant variant;  // a table_variant()

  static std::optional<TableName> of_file(std::string_view file_name);
  std::string file_name() const;
  std::string path_in(const std::string& directory) const;
};

// The tables that a directory's file names promise, each after those that it needs.
Result<std::vector<TableName>> list_tables(const std::string& directory);

// Replaces the file only once it is whole. Returns its size.
Result<std::uint64_t> write_table(const Table& table, Variant variant, const std::string& path);

// A table on disk, read a block at a time. Every read is checked.
class TableFile {
 public:
  static constexpr std::size_t kBlockRows = 1024;

  // Checks what the file holds and its size, but reads no block.
  static Result<TableFile> open(const TableName& name, const std::string& path);
  // Whether the file is a sound start of something else, such as another table or a later version.
  static bool holds_other_table(const TableName& name, const std::string& path);

  const std::string& path() const { return path_; }
  const Layout& layout() const { return layout_; }
  std::size_t blocks() const { return (layout_.rows() + kBlockRows - 1) / kBlockRows; }

  // Must succeed before any of the calls below.
  Status read_index();
  Result<std::vector<ResultRow>> read_results(std::size_t block) const;
  // One for each lost position of the block, in order.
  Result<std::string> read_plies(std::size_t block, std::span<const ResultRow> results) const;
  Status check_checksums() const;

  static Result<Table> read_whole(const TableName& name, const std::string& path, bool with_plies);

 private:
  struct Frame {
    std::uint64_t offset;
    std::uint32_t size;
    std::uint32_t checksum;
  };

  TableFile(std::string path, Material material) : path_(std::move(path)), layout_(material) {}

  Result<std::string> read_frame(std::size_t number) const;
  Result<std::string> unpack_frame(std::size_t number, std::size_t size) const;

  std::string path_;
  Layout layout_;
  std::vector<Frame> frames_;  // for each block its results, then its plies
};

// The results of the tables that one move leads to.
Result<std::vector<Table>> read_successors(const TableName& name, const std::string& directory);

}  // namespace misere
