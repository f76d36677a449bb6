#include "engine/proof/proof_book.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "engine/core/text.hpp"
#include "engine/platform/input_file.hpp"
#include "engine/platform/path.hpp"
#include "engine/proof/proof_file.hpp"
#include "engine/proof/verifier.hpp"

namespace misere {
namespace {

// Giveaway differs from antichess only by castling rights, which are in the key.
Key book_key(const LosingPosition& position) {
  const Rules rules = position.rules();
  return position.key() ^ mix((rules.variant == Variant::kSuicide ? 1U : 0U) +
                              (rules.promotion == Promotion::kFile ? 2U : 0U) +
                              (rules.blocked_pawn == BlockedPawn::kSwap ? 4U : 0U));
}

Result<std::vector<std::string>> proof_files_at(const std::string& path) {
  std::error_code problem;
  if (!std::filesystem::is_directory(path_of(path), problem)) return std::vector{path};
  std::vector<std::string> files;
  for (std::filesystem::directory_iterator file(path_of(path), problem), end;
       !problem && file != end; file.increment(problem)) {
    if (to_lower(name_of(file->path().extension())) == ProofBook::kExtension)
      files.push_back(name_of(file->path()));
  }
  if (problem) return Error{fmt::format("can't read {}: {}", quote_path(path), problem.message())};
  if (files.empty()) {
    return Error{fmt::format("there is no {} file in {}; make one with 'misere solve --proof'",
                             ProofBook::kExtension, quote_path(path))};
  }
  std::sort(files.begin(), files.end());
  return files;
}

}  // namespace

Result<std::shared_ptr<const ProofBook>> ProofBook::open(const std::string& paths) {
  auto book = std::make_shared<ProofBook>();
  for (const std::string_view path : split(paths, kPathSeparator)) {
    if (path.empty()) continue;
    const Result<std::vector<std::string>> files = proof_files_at(std::string(path));
    if (!files) return files.error();
    for (const std::string& file : *files) {
      if (const Status added = book->add(file); !added) return added.error();
    }
  }
  // Of two proofs of a position the one that resets the clock sooner counts, so play makes
  // progress.
  std::sort(book->entries_.begin(), book->entries_.end(),
            [](const Entry& left, const Entry& right) {
              return std::tie(left.key, left.plies_to_reset, left.plies) <
                     std::tie(right.key, right.plies_to_reset, right.plies);
            });
  return {std::move(book)};
}

Status ProofBook::add(const std::string& path) {
  const Result<Proof> proof = read_proof(path);
  if (!proof) return proof.error();
  std::vector<std::uint16_t> plies(proof->size());
  const Result<std::uint64_t> checked = verify(*proof, [&](const VerifiedNode& at) {
    Entry entry{book_key(at.position),
                {},
                0,
                static_cast<std::uint8_t>(at.plies_to_reset),
                proof->winner()};
    for (const Proof::Branch& branch : proof->branches(at.node)) {
      if (plies[branch.next] < entry.plies) continue;
      entry.plies = static_cast<std::uint16_t>(std::min(plies[branch.next] + 1, +UINT16_MAX));
      entry.move = branch.move;
    }
    plies[at.node] = entry.plies;
    entries_.push_back(entry);
  });
  if (checked) return {};
  return Error{fmt::format("{} is false {}", quote_path(path), checked.error().message)};
}

std::optional<ProofBook::Entry> ProofBook::find(const LosingPosition& position) const {
  const Key key = book_key(position);
  const auto found = std::lower_bound(entries_.begin(), entries_.end(), key,
                                      [](const Entry& entry, Key at) { return entry.key < at; });
  if (found == entries_.end() || found->key != key) return std::nullopt;
  return *found;
}

std::optional<ProofBook::Entry> ProofBook::find_win(const GameRecord& game) const {
  const auto* position = std::get_if<LosingPosition>(&game.position());
  const std::optional<Entry> entry = position != nullptr ? find(*position) : std::nullopt;
  if (!entry || position->halfmove_clock() > kFiftyMovePlies - entry->plies_to_reset)
    return std::nullopt;
  if (game.outcome() && !game.outcome()->winner) return std::nullopt;
  // Only a position that is nearer to the reset can lie ahead.
  const std::vector<Key> twice = game.keys_seen_twice();
  for (GameRecord earlier = game; !twice.empty() && !earlier.moves().empty(); earlier.undo()) {
    const auto& before = std::get<LosingPosition>(earlier.position());
    if (std::count(twice.begin(), twice.end(), before.key()) == 0) continue;
    const std::optional<Entry> ahead = find(before);
    if (ahead && ahead->plies_to_reset < entry->plies_to_reset) return std::nullopt;
  }
  return entry;
}

std::vector<Move> ProofBook::line_from(LosingPosition position) const {
  std::vector<Move> line;
  for (auto entry = find(position); entry && entry->move; entry = find(position)) {
    line.push_back(entry->move);
    position = position.after(entry->move);
  }
  return line;
}

}  // namespace misere
