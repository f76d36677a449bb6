#include "engine/book/study/pgn_export.hpp"

#include <fmt/format.h>

#include <utility>

#include "engine/notation/coordinates.hpp"

namespace misere {
namespace {

class PgnExporter {
 public:
  PgnExporter(const Proof& proof, const ExportLimits& limits)
      : proof_(proof),
        extents_(proof.extents()),
        is_written_(proof.size()),
        is_full_(extents_.back().moves <= static_cast<float>(limits.moves_in_full)),
        most_moves_(limits.moves) {}

  bool is_too_long() const { return moves_ > most_moves_; }

  // The larger part of a node goes on in its line, so variations nest only a few deep.
  void extend(pgn::Line& line, Proof::Node node) {
    bool is_known = false;
    while (!proof_.branches(node).empty() && !is_too_long()) {
      std::vector<Proof::Branch> branches = proof_.hardest_first(node, extents_);
      pgn::AnnotatedMove& played = line.moves.emplace_back(pgn::AnnotatedMove{branches[0].move});
      ++moves_;
      if (!is_full_ && is_written_[node] && branches.size() > 1) {
        if (!std::exchange(is_known, true))
          played.comments.emplace_back("A transposition: the other defences are given earlier.");
        branches.erase(branches.begin() + 1, branches.end());
      }
      is_written_[node] = true;
      for (std::size_t at = 1; at < branches.size(); ++at) {
        pgn::Line& variation = played.variations.emplace_back();
        variation.moves.push_back({branches[at].move});
        ++moves_;
        extend(variation, branches[at].next);
      }
      node = branches[0].next;
    }
  }

 private:
  const Proof& proof_;
  std::vector<Proof::Extent> extents_;
  std::vector<bool> is_written_;
  bool is_full_;
  std::uint64_t most_moves_;
  std::uint64_t moves_ = 0;
};

}  // namespace

Result<pgn::Game> to_pgn(const Proof& proof, const ExportLimits& limits) {
  const GameRecord& game = proof.game();
  pgn::Game exported{
      .rules = game.rules(),
      .start = game.setup(),
      .tags = {{"Event", fmt::format("{} wins by force", color_name(proof.winner()))}},
      .result = proof.winner() == kWhite ? "1-0" : "0-1"};
  if (!game.moves().empty()) exported.line.comments.push_back("After " + moves_text(game.moves()));
  if (proof.move_count() <= limits.moves) {
    PgnExporter writer(proof, limits);
    writer.extend(exported.line, proof.root());
    if (!writer.is_too_long()) return exported;
  }
  return Error{fmt::format("the PGN would be past the limit of {} moves; solve a later position",
                           limits.moves)};
}

}  // namespace misere
