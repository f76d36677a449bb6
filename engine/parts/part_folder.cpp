#include "engine/parts/part_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "engine/platform/input_file.hpp"
#include "engine/platform/path.hpp"
#include "engine/proof/verifier.hpp"

namespace misere {

bool PartFolder::is_a_project(const std::string& path) {
  return is_regular_file(name_of(path_of(path) / kDatabaseName));
}

bool PartFolder::is_a_file_of_one(const std::string& path) {
  std::error_code ignored;
  const std::filesystem::path file = std::filesystem::canonical(path_of(path), ignored);
  if (file.filename() == kDatabaseName) return true;
  const std::string project = name_of(file.parent_path().parent_path());
  return file.extension() == ".part" && is_a_project(project) &&
         name_of(file.parent_path()) == path_in(project);
}

std::string PartFolder::path_in(const std::string& project) {
  return name_of(path_of(project) / "parts");
}

std::string PartFolder::path_in(const std::string& project, std::uint64_t name) {
  return name_of(path_of(path_in(project)) / fmt::format("{:016x}.part", name));
}

Result<std::shared_ptr<const PartFolder>> PartFolder::open(const std::string& project) {
  std::vector<std::string> files;
  if (path_exists(path_in(project))) {
    if (const Status listed = assign(files, paths_in(path_in(project))); !listed)
      return listed.error();
  }
  std::set<std::uint64_t> names;
  for (const std::string& file : files) {
    const std::string stem = name_of(path_of(file).stem());
    std::uint64_t name = 0;
    std::from_chars(stem.data(), stem.data() + stem.size(), name, 16);
    if (file == path_in(project, name)) names.insert(name);
  }
  return std::make_shared<const PartFolder>(project, std::move(names));
}

std::shared_ptr<const PartFolder::Loaded> PartFolder::load(std::uint64_t name) const {
  // Listing a position's moves may need the part of each.
  constexpr std::size_t kMostLoadedMoves = 4'000'000;
  const std::lock_guard lock(mutex_);
  std::shared_ptr<const Loaded> wanted;
  const auto found = std::find_if(loaded_.begin(), loaded_.end(),
                                  [name](const auto& each) { return each->name == name; });
  if (found != loaded_.end()) {
    wanted = *found;
    loaded_.erase(found);
  } else {
    Result<Part> part = Part::read(path_of_part(name));
    if (!part) return nullptr;
    std::vector<Proof::Extent> extents = part->extents();
    wanted = std::make_shared<Loaded>(Loaded{name, *std::move(part), std::move(extents)});
  }
  std::size_t moves = 0;
  for (const auto& each : loaded_) moves += each->part.proof.move_count();
  for (; moves > kMostLoadedMoves; loaded_.pop_front())
    moves -= loaded_.front()->part.proof.move_count();
  return loaded_.emplace_back(std::move(wanted));
}

std::optional<PartFolder::Followed> PartFolder::follow(const Loaded& loaded,
                                                       LosingPosition position,
                                                       std::span<const Move> moves) {
  const auto& [head, proof] = loaded.part;
  int plies = head.claim.plies_to_reset;
  if (!is_same_position(position, head.claim.position) ||
      position.halfmove_clock() + plies > kFiftyMovePlies)
    return std::nullopt;
  Proof::Node node = proof.root();
  for (const Move move : moves) {
    const std::span<const Proof::Branch> branches = proof.branches(node);
    const auto played = std::find_if(branches.begin(), branches.end(),
                                     [move](Proof::Branch branch) { return branch.move == move; });
    if (played == branches.end()) return std::nullopt;
    node = played->next;
    position = position.after(move);
    plies = position.halfmove_clock() == 0 ? kFiftyMovePlies : plies - 1;
  }
  Followed followed{proof.winner(), plies, loaded.extents[node].moves, {}};
  while (!proof.branches(node).empty()) {
    if (!check_moves(position, legal_moves(position), proof.branches(node), proof.winner()))
      return std::nullopt;
    const Proof::Branch hardest = proof.hardest_first(node, loaded.extents).front();
    followed.line.push_back(hardest.move);
    position = position.after(hardest.move);
    node = hardest.next;
  }
  return followed;
}

std::optional<PartFolder::Followed> PartFolder::follow(const GameRecord& game) const {
  if (names_.empty() || !std::holds_alternative<LosingPosition>(game.position()) ||
      !game.keys_seen_twice().empty())
    return std::nullopt;
  // The quickest counts, so that play makes progress. Parts before a reset have none quicker.
  std::optional<Followed> best;
  for (GameRecord earlier = game;; earlier.undo()) {
    const std::uint64_t name = part_name_of(earlier.losing());
    if (const auto loaded = names_.contains(name) ? load(name) : nullptr) {
      auto followed = follow(*loaded, earlier.losing(),
                             std::span(game.moves()).subspan(earlier.moves().size()));
      if (followed && (!best || followed->plies_to_reset < best->plies_to_reset))
        best = std::move(followed);
    }
    const std::size_t plies_back = game.moves().size() - earlier.moves().size();
    if (earlier.moves().empty() ||
        (best && std::cmp_greater_equal(plies_back, game.losing().halfmove_clock())))
      return best;
  }
}

}  // namespace misere
