#include "engine/book/proof_book.hpp"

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

// Of two proofs the one that resets the clock sooner counts, so that play makes progress.
bool is_quicker(const ProofBook::Entry& left, const ProofBook::Entry& right) {
  return std::tie(left.plies_to_reset, left.plies) < std::tie(right.plies_to_reset, right.plies);
}

}  // namespace

ProofBook::ProofBook(std::vector<Entry> entries) {
  std::sort(entries.begin(), entries.end(), [](const Entry& left, const Entry& right) {
    return left.key != right.key ? left.key < right.key : is_quicker(left, right);
  });
  entries_ = std::make_shared<std::vector<Entry>>(std::move(entries));
}

Result<std::vector<std::string>> ProofBook::files_at(const std::string& path, bool with_trees) {
  std::error_code problem;
  if (!std::filesystem::is_directory(path_of(path), problem)) return std::vector{path};
  Result<std::vector<std::string>> files = paths_in(path);
  if (!files) return files;
  std::erase_if(*files, [with_trees](const std::string& file) {
    return !to_lower(file).ends_with(kExtension) && !(with_trees && WatkinsTree::is_one(file));
  });
  if (!files->empty()) return files;
  return Error{fmt::format("there is no {} file in {}; make one with 'misere solve --proof'",
                           kExtension, quote_path(path))};
}

Result<std::vector<ProofBook::Entry>> ProofBook::entries_of(const Proof& proof) {
  std::vector<Entry> entries(proof.size());
  const Result<std::uint64_t> checked = verify(proof, [&](const VerifiedNode& at) {
    Entry entry{key_with_rules(at.position),
                {},
                0,
                static_cast<std::uint8_t>(at.plies_to_reset),
                proof.winner()};
    for (const Proof::Branch& branch : proof.branches(at.node)) {
      const int plies = entries[branch.next].plies;
      if (plies < entry.plies) continue;
      entry.plies = static_cast<std::uint16_t>(std::min(plies + 1, +UINT16_MAX));
      entry.move = branch.move;
    }
    assert(entry.plies_to_reset <= entry.plies);
    entries[at.node] = entry;
  });
  if (!checked) return Error{"is false " + checked.error().message()};
  const std::vector<Proof::Extent> extents = proof.extents();
  for (Proof::Node node = 0; node < proof.size(); ++node)
    entries[node].set_size(extents[node].moves);
  return entries;
}

Result<std::shared_ptr<const ProofBook>> ProofBook::open(const std::string& paths) {
  std::vector<Entry> all;
  std::vector<WatkinsTree> trees;
  std::vector<std::shared_ptr<const PartFolder>> projects;
  for (const std::string_view path : split(paths, kPathSeparator)) {
    if (path.empty()) continue;
    if (PartFolder::is_a_project(std::string(path))) {
      const Status listed = assign(projects.emplace_back(), PartFolder::open(std::string(path)));
      if (!listed) return listed.error();
      continue;
    }
    const Result<std::vector<std::string>> files = files_at(std::string(path), true);
    if (!files) return files.error();
    for (const std::string& file : *files) {
      if (WatkinsTree::is_one(file)) {
        Result<WatkinsTree> tree = WatkinsTree::open(file);
        if (!tree) return tree.error();
        trees.push_back(*std::move(tree));
        continue;
      }
      const Result<Proof> proof = read_proof(file);
      if (!proof) return proof.error();
      const Result<std::vector<Entry>> entries = entries_of(*proof);
      if (!entries) return Error{quote_path(file) + ' ' + entries.error().message()};
      all.insert(all.end(), entries->begin(), entries->end());
    }
  }
  auto proofs = std::make_shared<ProofBook>(std::move(all));
  proofs->trees_ = std::move(trees);
  proofs->projects_ = std::move(projects);
  return std::shared_ptr<const ProofBook>(proofs);
}

std::shared_ptr<const ProofBook> ProofBook::with(const ProvenOpenings* book) const {
  auto proofs = std::make_shared<ProofBook>(*this);
  proofs->book_ = book;
  return proofs;
}

std::optional<ProofBook::Entry> ProofBook::find(const LosingPosition& position) const {
  const Key key = key_with_rules(position);
  const auto found = std::lower_bound(entries_->begin(), entries_->end(), key,
                                      [](const Entry& entry, Key at) { return entry.key < at; });
  if (found != entries_->end() && found->key == key) return *found;
  const auto loss = book_ != nullptr ? book_->find(position) : std::nullopt;
  if (!loss) return std::nullopt;
  return Entry{key,
               {},
               static_cast<std::uint16_t>(loss->plies),
               static_cast<std::uint8_t>(loss->plies_to_reset),
               ~position.side_to_move()};
}

std::optional<ProofBook::Entry> ProofBook::win_by_opening_book(
    const LosingPosition& position) const {
  std::optional<Entry> best;
  for (const Move move : legal_moves(position)) {
    const LosingPosition next = position.after(move);
    const std::optional<ProvenOpenings::Loss> loss = book_->find(next);
    if (!loss) continue;
    const int plies_to_reset = next.halfmove_clock() == 0 ? 1 : loss->plies_to_reset + 1;
    const Entry entry{key_with_rules(position), move, static_cast<std::uint16_t>(loss->plies + 1),
                      static_cast<std::uint8_t>(plies_to_reset), position.side_to_move()};
    if (!best || is_quicker(entry, *best)) best = entry;
  }
  return best;
}

std::optional<ProofBook::Entry> ProofBook::find_with_move(const LosingPosition& position) const {
  std::optional<Entry> entry = find(position);
  if (book_ == nullptr || (entry && entry->move)) return entry;
  if (!entry) return win_by_opening_book(position);
  int longest = 0;
  for (const Move move : legal_moves(position)) {
    const std::optional<Entry> reply = win_by_opening_book(position.after(move));
    if (!reply || reply->plies <= longest) continue;
    longest = reply->plies;
    entry->move = move;
  }
  return entry;
}

// A game that has followed a tree has the tree's own clock, so that needs no plies to spare.
std::vector<PartFolder::Followed> ProofBook::follow(const GameRecord& game,
                                                    std::size_t most_plies) const {
  std::vector<PartFolder::Followed> wins;
  for (const WatkinsTree& tree : trees_) {
    if (auto line = tree.line_from(game, most_plies))
      wins.push_back({tree.winner(), 0, 0, *std::move(line)});
  }
  for (const auto& parts : projects_) {
    if (auto followed = parts->follow(game)) wins.push_back(*std::move(followed));
  }
  return wins;
}

std::optional<ProofBook::Entry> ProofBook::win_by_following(const GameRecord& game) const {
  for (const auto& [winner, plies_to_reset, size, line] : follow(game, 1)) {
    // At a leaf the winner's move is for the tables to find.
    if (line.empty() && game.side_to_move() == winner && !game.outcome()) continue;
    Entry entry{key_with_rules(game.losing()), line.empty() ? Move{} : line.front(),
                game.outcome() ? std::uint16_t{0} : Entry::kUnknownPlies,
                static_cast<std::uint8_t>(plies_to_reset), winner};
    entry.set_size(size);
    return entry;
  }
  return std::nullopt;
}

std::optional<ProofBook::Entry> ProofBook::find_win(const GameRecord& game) const {
  if (const std::optional<Entry> entry = win_by_following(game)) return entry;
  const auto* position = std::get_if<LosingPosition>(&game.position());
  const std::optional<Entry> entry = position != nullptr ? find_with_move(*position) : std::nullopt;
  if (!entry || position->halfmove_clock() > kFiftyMovePlies - entry->plies_to_reset)
    return std::nullopt;
  if (game.outcome() && !game.outcome()->winner) return std::nullopt;
  // Only a position that is nearer to the reset can lie ahead.
  const std::vector<Key> twice = game.keys_seen_twice();
  for (GameRecord earlier = game; !twice.empty() && !earlier.moves().empty(); earlier.undo()) {
    const auto& before = earlier.losing();
    if (std::count(twice.begin(), twice.end(), before.key()) == 0) continue;
    const std::optional<Entry> ahead = find_with_move(before);
    if (ahead && ahead->plies_to_reset < entry->plies_to_reset) return std::nullopt;
  }
  return entry;
}

std::vector<Move> ProofBook::line_from(const GameRecord& game) const {
  constexpr std::size_t kLongestLineOfATree = 100;
  for (const PartFolder::Followed& win : follow(game, kLongestLineOfATree)) {
    if (!win.line.empty()) return win.line;
  }
  LosingPosition position = game.losing();
  std::vector<Move> line;
  std::vector<Key> seen;
  for (auto entry = find_with_move(position); entry && entry->move;
       entry = find_with_move(position)) {
    if (std::count(seen.begin(), seen.end(), entry->key) > 0) break;
    seen.push_back(entry->key);
    assert(legal_moves(position).contains(entry->move));
    line.push_back(entry->move);
    position = position.after(entry->move);
  }
  return line;
}

}  // namespace misere
