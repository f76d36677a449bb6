#include "engine/tablebase/table_folders.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "engine/games/variants.hpp"
#include "engine/tablebase/page_cache.hpp"
#include "engine/tablebase/table_file.hpp"

namespace misere {
namespace {

// A material's lowest bits are always zero.
std::uint64_t key_of(Material material, Variant variant) {
  return material.of_table().code() + (variant == Variant::kSuicide ? 1 : 0);
}

Variant other_rules(Variant variant) {
  return variant == Variant::kSuicide ? Variant::kAntichess : Variant::kSuicide;
}

}  // namespace

// One table. A block's results are one page of the cache, and its plies, a byte a position, three.
struct TableFolders::Source {
  static constexpr std::size_t kPagesOfABlock = 4;
  static constexpr std::size_t kRowsOfPlies = PageCache::kPageBytes / kSquareCount;
  static_assert(TableFile::kBlockRows * sizeof(ResultRow) == PageCache::kPageBytes);

  Source(const TableName& table, Result<TableFile> opened, std::uint64_t place)
      : name(table), file(std::move(opened)), number(place) {
    if (!file) give_up(file.error());
  }
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;
  ~Source() { delete indexed.load(); }

  void give_up(const Error& error) {
    std::call_once(given_up, [&] {
      problem = error;
      is_unsound = true;
    });
  }

  Result<int> wdl(Layout::Entry entry, PageCache& cache) {
    const std::size_t block = entry.row / TableFile::kBlockRows;
    const std::size_t row = entry.row % TableFile::kBlockRows;
    if (const auto words = cache.find<3>(key(block, 0), 3 * row))
      return ResultRow{(*words)[0], (*words)[1], (*words)[2]}.wdl(entry.lane);
    const Result<std::vector<ResultRow>> rows = read_results(block);
    if (!rows) return rows.error();
    std::vector<std::uint64_t> words;
    words.reserve(PageCache::kPageWords);
    for (const ResultRow& each : *rows)
      words.insert(words.end(), {each.won, each.lost, each.cursed});
    cache.store(key(block, 0), words);
    return (*rows)[row].wdl(entry.lane);
  }

  Result<int> plies_of_loss(Layout::Entry entry, PageCache& cache) {
    const std::size_t block = entry.row / TableFile::kBlockRows;
    const std::size_t row = entry.row % TableFile::kBlockRows;
    const std::size_t page = row / kRowsOfPlies;
    const auto byte_of = [](std::size_t in_block, Square lane) {
      return in_block % kRowsOfPlies * kSquareCount + lane;
    };
    const std::size_t wanted = byte_of(row, entry.lane);
    const auto plies_in = [wanted](std::uint64_t word) {
      return static_cast<int>(word >> wanted % 8 * 8 & 0xff);
    };
    if (const auto word = cache.find<1>(key(block, 1 + page), wanted / 8))
      return plies_in((*word)[0]);
    const Result<std::vector<ResultRow>> rows = read_results(block);
    const Result<std::string> plies =
        rows ? indexed.load()->read_plies(block, *rows) : rows.error();
    if (!plies) return plies.error();
    std::vector<std::uint64_t> words(PageCache::kPageWords);
    std::size_t loss = 0;
    for (std::size_t each = 0; each < rows->size(); ++each) {
      for (const Square lane : SquaresOf((*rows)[each].lost)) {
        const std::uint64_t value = static_cast<std::uint8_t>((*plies)[loss++]);
        if (each / kRowsOfPlies == page) words[byte_of(each, lane) / 8] |= value << lane % 8 * 8;
      }
    }
    cache.store(key(block, 1 + page), words);
    return plies_in(words[wanted / 8]);
  }

  std::uint64_t key(std::size_t block, std::size_t page) const {
    return number << 32 | (block * kPagesOfABlock + page);
  }

  // The index is read on first use, since all five-man indexes together are large. If two threads
  // do so at once, the first one's copy stays.
  Result<std::vector<ResultRow>> read_results(std::size_t block) {
    if (indexed.load() == nullptr) {
      auto copy = std::make_unique<TableFile>(*file);
      if (const Status read = copy->read_index(); !read) return read.error();
      const TableFile* none = nullptr;
      if (indexed.compare_exchange_strong(none, copy.get())) std::ignore = copy.release();
    }
    return indexed.load()->read_results(block);
  }

  TableName name;
  Result<TableFile> file;
  std::uint64_t number;  // from 1
  std::atomic<const TableFile*> indexed = nullptr;
  std::once_flag given_up;
  Error problem;
  std::atomic<bool> is_unsound = false;
};

TableFolders::TableFolders() = default;
TableFolders::~TableFolders() = default;

Result<std::unique_ptr<TableFolders>> TableFolders::open(
    const std::vector<std::string>& directories) {
  std::unique_ptr<TableFolders> tables(new TableFolders);
  for (const std::string& directory : directories) {
    if (const Status added = tables->add_directory(directory); !added) return added.error();
  }
  if (tables->is_empty()) return tables;
  for (const Variant variant : kTableVariants) tables->note_missing_tables(variant);
  return tables;
}

bool TableFolders::has(Material material, Variant variant) const {
  const Source* source = source_of(material, variant);
  return source != nullptr && !source->is_unsound;
}

// A few small tables need less than was asked for.
Result<std::size_t> TableFolders::make_cache(std::size_t megabytes) {
  std::uint64_t bytes = 0;
  for (const auto& [key, source] : sources_) {
    if (source->file)
      bytes +=
          std::uint64_t{source->file->blocks()} * Source::kPagesOfABlock * PageCache::kPageBytes;
  }
  Result<LargeMemory> memory = LargeMemory::allocate(static_cast<std::size_t>(
      std::clamp<std::uint64_t>(bytes >> 20, 1, std::max<std::size_t>(megabytes, 1))));
  if (!memory) return memory.error();
  const std::size_t taken = memory->size() >> 20;
  cache_ = std::make_unique<PageCache>(*std::move(memory));
  return taken;
}

Status TableFolders::add_directory(const std::string& directory) {
  const Result<std::vector<TableName>> names = list_tables(directory);
  if (!names) return names.error();
  if (first_directory_.empty()) first_directory_ = directory;
  for (const TableName& name : *names) {
    std::unique_ptr<Source>& source = sources_[key_of(name.material, name.variant)];
    if (source) continue;
    source = std::make_unique<Source>(name, TableFile::open(name, name.path_in(directory)),
                                      sources_.size());
    if (source->is_unsound) note_problem(source->problem);
    most_men_ = std::max(most_men_, name.material.men());
  }
  return {};
}

// A set may be partial. But a table was there once if another needs it, or if most of its size are.
std::set<Material> TableFolders::missing_tables(Variant variant) const {
  std::set<Material> missing;
  std::array<std::vector<Material>, kMostTableMen + 1> absent;
  std::array<std::size_t, kMostTableMen + 1> present{};
  for (const Material material : Material::all(most_men_)) {
    if (source_of(material, variant) == nullptr) {
      absent[material.men()].push_back(material);
      continue;
    }
    ++present[material.men()];
    for (const Material next : material.successors()) {
      if (source_of(next, variant) == nullptr) missing.insert(next);
    }
  }
  for (int men = 0; men <= most_men_; ++men) {
    if (absent[men].size() < present[men]) missing.insert(absent[men].begin(), absent[men].end());
  }
  return missing;
}

void TableFolders::note_missing_tables(Variant variant) const {
  constexpr std::size_t kMostNamed = 10;
  const std::set<Material> missing = missing_tables(variant);
  std::size_t named = 0;
  for (const Material material : missing) {
    if (named++ < kMostNamed) note_problem(why_missing(material, variant));
  }
  if (missing.size() <= kMostNamed) return;
  note_problem({fmt::format("{} more tables for {} are missing", missing.size() - kMostNamed,
                            variant_info(variant).name)});
}

TableFolders::Source* TableFolders::source_of(Material material, Variant variant) const {
  const auto found = sources_.find(key_of(material, variant));
  return found == sources_.end() ? nullptr : found->second.get();
}

Error TableFolders::why_missing(Material material, Variant variant) const {
  const TableName name{material.of_table(), table_variant(variant)};
  Error error{quote_path(name.path_in(first_directory_)) + " is missing"};
  const Variant other = other_rules(variant);
  if (const Source* source = source_of(material, other)) {
    error.phrase = error.message() +
                   fmt::format(", and {} is for {}, not for {}", quote(source->name.file_name()),
                               variant_info(other).name, variant_info(variant).name);
  }
  return error;
}

std::optional<TableValue> TableFolders::read(Source& source, const LosingPosition& position,
                                             Material material, TableDetail detail) const {
  if (source.is_unsound) return std::nullopt;
  const Layout::Entry entry =
      source.file->layout().locate(position.board(), material, position.side_to_move());
  const Result<int> wdl = source.wdl(entry, *cache_);
  if (wdl && (*wdl >= 0 || detail == TableDetail::kResult)) return TableValue{*wdl};
  const Result<int> plies = wdl ? source.plies_of_loss(entry, *cache_) : wdl;
  if (plies) return TableValue{*wdl, *plies};
  source.give_up(plies.error());
  note_problem(source.problem);
  return std::nullopt;
}

std::optional<TableValue> TableFolders::find(const LosingPosition& position, Material material,
                                             TableDetail detail) const {
  Source* source = source_of(material, position.rules().variant);
  return source != nullptr ? read(*source, position, material, detail) : std::nullopt;
}

Error TableFolders::why_not(Material material, Variant variant) const {
  if (const Source* source = source_of(material, variant)) return source->problem;
  Error why = why_missing(material, variant);
  if (source_of(material, other_rules(variant)) != nullptr && !has_met_other_rules_.exchange(true))
    note_problem(why);
  return why;
}

void TableFolders::note_problem(const Error& problem) const {
  const std::lock_guard lock(problems_mutex_);
  if (known_problems_.insert(problem.message()).second) new_problems_.push_back(problem);
}

std::vector<Error> TableFolders::take_problems() const {
  const std::lock_guard lock(problems_mutex_);
  return std::exchange(new_problems_, {});
}

}  // namespace misere
