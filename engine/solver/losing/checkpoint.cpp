#include "engine/solver/losing/checkpoint.hpp"

#include <filesystem>

#include "engine/core/text.hpp"
#include "engine/platform/output_file.hpp"
#include "engine/platform/path.hpp"
#include "engine/proof/stored_game.hpp"
#include "engine/solver/losing/notes.hpp"
#include "engine/storage/compression.hpp"

namespace misere::solver {
namespace {

// Parts of the search that are smaller than this share are kept as their numbers alone.
constexpr float kSmallestSavedShare = 1.0F / 50'000;
constexpr std::size_t kMostCheckpointBytes = 1 << 30;

Goal root_goal(const GameRecord& game, Color attacker) {
  return Goal::of(std::get<LosingPosition>(game.position()), attacker);
}

}  // namespace

Status save_checkpoint(const std::string& path, const GameRecord& game, Crew& crew,
                       std::uint64_t nodes) {
  float effort = 0;
  for (const Color attacker : {kWhite, kBlack})
    effort += crew.assess(root_goal(game, attacker)).effort;
  std::string notes;
  for (const Color attacker : {kWhite, kBlack})
    put_notes(notes, crew.table(), root_goal(game, attacker), effort * kSmallestSavedShare);
  std::string content;
  put_game(content, game);
  put(content, nodes);
  return write_record(kCheckpointFormat, path, game.rules(), content + compress(notes));
}

Result<std::uint64_t> load_checkpoint(const std::string& path, const GameRecord& game, Crew& crew) {
  remove_unfinished_files(path);
  std::error_code problem;
  if (!std::filesystem::exists(path_of(path), problem) && !problem) return std::uint64_t{0};
  const Result<Record> record = read_record(kCheckpointFormat, path);
  if (!record) return record.error();
  return restore_checkpoint(*record, path, game, crew);
}

Result<std::uint64_t> restore_checkpoint(const Record& record, const std::string& name,
                                         const GameRecord& game, Crew& crew) {
  ByteReader fields(record.content);
  const Result<GameRecord> stored = get_game(fields, record.rules);
  if (!stored) return damaged(name, stored.error().message);
  if (Status same = check_same_position(quote_path(name), *stored, game); !same)
    return same.error();
  const auto nodes = fields.get<std::uint64_t>();
  const std::optional<std::string> notes = decompress(fields.rest(), kMostCheckpointBytes);
  if (!notes) return damaged(name, "its findings can't be unpacked");
  crew.expect(most_notes_in(notes->size()));
  ByteReader bytes(*notes);
  if (!get_notes(bytes, crew.table(), root_goal(game, kWhite)) ||
      !get_notes(bytes, crew.table(), root_goal(game, kBlack)) || !bytes.fits()) {
    return damaged(name, "its findings don't fit its position");
  }
  return nodes;
}

}  // namespace misere::solver
