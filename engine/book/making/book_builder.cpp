#include "engine/book/making/book_builder.hpp"

#include <algorithm>
#include <deque>

#include "engine/book/proof_book.hpp"
#include "engine/search/thread_pool.hpp"

namespace misere {
namespace {

class BookBuilder {
 public:
  BookBuilder(const Proof& proof, const BookOptions& options)
      : proof_(proof),
        options_(options),
        extents_(proof.extents()),
        states_(proof.size()),
        pools_(static_cast<std::size_t>(options.threads)) {}

  // Breadth first, so that each round has many searches to share out.
  Status find_hard_positions() {
    for (ThreadPool& pool : pools_) {
      if (Status ready = pool.prepare(proof_.game().rules().variant, 1, 1); !ready) return ready;
    }
    visit({proof_.root(), proof_.game().losing()});
    for (std::size_t searches = 0; !choices_.empty();) {
      const std::vector<Place> round = std::exchange(choices_, {});
      std::atomic<std::size_t> next = 0;
      run_in_parallel(options_.threads, [&](int thread) {
        for (std::size_t at = next++; at < round.size() && !is_stopped(); at = next++) {
          if (is_hard(round[at], pools_[static_cast<std::size_t>(thread)]))
            states_[round[at].node] = State::kHard;
          if (thread == 0 && options_.on_progress) options_.on_progress(searches + at);
        }
      });
      if (is_stopped()) return Error{"it was stopped"};
      searches += round.size();
      for (const Place& place : round) {
        if (states_[place.node] == State::kHard) visit_children(place);
      }
    }
    return {};
  }

  std::vector<ProvenOpenings::Loss> losses(const std::vector<ProofBook::Entry>& entries) {
    std::vector<ProvenOpenings::Loss> found;
    const auto keep = [&](Proof::Node node) {
      found.push_back({entries[node].key, entries[node].plies, entries[node].plies_to_reset});
    };
    const auto leads_to_hard = [this](Proof::Branch branch) {
      return states_[branch.next] == State::kHard;
    };
    for (Proof::Node node = 0; node < proof_.size(); ++node) {
      const auto branches = proof_.branches(node);
      const State state = states_[node];
      if (state == State::kUnseen || state == State::kEasy || branches.empty()) continue;
      if (node == proof_.root() || std::any_of(branches.begin(), branches.end(), leads_to_hard))
        states_[node] = State::kHard;
      if (states_[node] != State::kHard) continue;
      if (state != State::kDefence) keep(branches[0].next);
      if (state == State::kDefence && node == proof_.root()) keep(node);
    }
    return found;
  }

 private:
  enum class State : std::uint8_t { kUnseen, kDefence, kOnlyMove, kEasy, kHard };

  struct Place {
    bool is_an_ending() const {
      return popcount(position.board().occupied()) <= ProvenOpenings::kMenOfAnEnding;
    }
    Place after(Proof::Branch branch) const { return {branch.next, position.after(branch.move)}; }

    Proof::Node node;
    LosingPosition position;
  };

  bool is_stopped() const { return options_.stop != nullptr && *options_.stop; }

  void visit(const Place& place) {
    State& state = states_[place.node];
    if (state != State::kUnseen) return;
    if (place.is_an_ending()) return;
    if (place.position.side_to_move() != proof_.winner()) {
      state = State::kDefence;
    } else if (legal_moves(place.position).size() <= 1 || place.node == proof_.root()) {
      state = State::kOnlyMove;
    } else {
      state = State::kEasy;
      choices_.push_back(place);
      return;
    }
    visit_children(place);
  }

  void visit_children(const Place& place) {
    for (const Proof::Branch& branch : proof_.branches(place.node)) visit(place.after(branch));
  }

  // As a tree, and only up to `most`.
  std::uint64_t positions_before_endings(const Place& place, std::uint64_t most) const {
    if (most == 0 || place.is_an_ending()) return 0;
    std::uint64_t count = 1;
    for (const Proof::Branch& branch : proof_.branches(place.node))
      count += positions_before_endings(place.after(branch), most - count);
    return count;
  }

  bool is_hard(const Place& place, ThreadPool& pool) const {
    if (positions_before_endings(place, options_.smallest_win) < options_.smallest_win)
      return false;
    // A search has to visit a whole proof, and seldom finds a smaller one.
    if (extents_[place.node].moves > static_cast<float>(options_.nodes)) return true;
    const Limits limits{.nodes = options_.nodes, .mate = kDeepestIteration};
    SearchControl control(limits, Milliseconds(0));
    pool.forget();
    const GameRecord game = *GameRecord::start(setup_of(place.position), proof_.game().rules());
    return !is_win(pool.search(game, limits, {}, control).score);
  }

  const Proof& proof_;
  const BookOptions& options_;
  std::vector<Proof::Extent> extents_;
  std::vector<State> states_;
  std::deque<ThreadPool> pools_;
  std::vector<Place> choices_;  // of the winner, for the next round
};

}  // namespace

Result<std::vector<ProvenOpenings::Loss>> book_positions_of(const Proof& proof,
                                                            const BookOptions& options) {
  const Result<std::vector<ProofBook::Entry>> entries = ProofBook::entries_of(proof);
  if (!entries) return entries.error();
  BookBuilder builder(proof, options);
  if (const Status found = builder.find_hard_positions(); !found) return found.error();
  return builder.losses(*entries);
}

}  // namespace misere
