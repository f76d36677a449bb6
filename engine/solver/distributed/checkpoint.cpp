#include "engine/solver/distributed/checkpoint.hpp"

#include "engine/core/text.hpp"
#include "engine/platform/input_file.hpp"
#include "engine/proof/stored_game.hpp"
#include "engine/solver/distributed/subtree.hpp"
#include "engine/storage/compression.hpp"

namespace misere::solver {
namespace {

// Parts of the search that are smaller than this share are kept as their numbers alone.
constexpr float kSmallestSavedShare = 1.0F / 50'000;
constexpr std::size_t kMostCheckpointBytes = 1 << 30;

}  // namespace

Status save_checkpoint(const std::string& path, const GameRecord& game, DfpnPool& pool,
                       std::uint64_t nodes) {
  float work = 0;
  for (const Color attacker : {kWhite, kBlack})
    work += pool.assess(Goal::of(game.losing(), attacker)).work;
  std::string subtree;
  for (const Color attacker : {kWhite, kBlack})
    put_subtree(subtree, pool.table(), Goal::of(game.losing(), attacker),
                work * kSmallestSavedShare);
  std::string content;
  put_game(content, game);
  put(content, nodes);
  return write_record(kCheckpointFormat, path, game.rules(), content + compress(subtree));
}

Result<std::uint64_t> load_checkpoint(const std::string& path, const GameRecord& game,
                                      DfpnPool& pool) {
  if (!is_regular_file(path)) return std::uint64_t{0};
  const Result<Record> record = read_record(kCheckpointFormat, path);
  if (!record) return record.error();
  return restore_checkpoint(*record, path, game, pool);
}

Result<std::uint64_t> restore_checkpoint(const Record& record, const std::string& name,
                                         const GameRecord& game, DfpnPool& pool) {
  ByteReader fields(record.content);
  const Result<GameRecord> stored = get_game(fields, record.rules);
  if (!stored) return damaged(name, stored.error().message());
  if (Status same = check_same_position(quote_path(name), *stored, game); !same)
    return same.error();
  const auto nodes = fields.get<std::uint64_t>();
  const std::optional<std::string> subtree = decompress(fields.rest(), kMostCheckpointBytes);
  if (!subtree) return damaged(name, "its search can't be unpacked");
  pool.expect(most_nodes_in(subtree->size()));
  ByteReader bytes(*subtree);
  if (!get_subtree(bytes, pool.table(), Goal::of(game.losing(), kWhite)) ||
      !get_subtree(bytes, pool.table(), Goal::of(game.losing(), kBlack)) || !bytes.fits()) {
    return damaged(name, "its search doesn't fit its position");
  }
  return nodes;
}

}  // namespace misere::solver
