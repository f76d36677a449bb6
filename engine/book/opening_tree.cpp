#include "engine/book/opening_tree.hpp"

#include <algorithm>

#include "engine/book/proven_openings.hpp"
#include "engine/notation/fen.hpp"
#include "engine/storage/bytes.hpp"

namespace misere {
namespace {

// A score takes 10 bits, in steps of 4, with the ends kept for proofs.
constexpr int kScoreStep = 4;
constexpr int kStepsOfAProof = 511;

std::uint32_t packed_score(Score score) {
  const int size =
      std::abs(score) >= kProvenWin
          ? kStepsOfAProof
          : std::min((std::abs(score) + kScoreStep / 2) / kScoreStep, kStepsOfAProof - 1);
  return static_cast<std::uint32_t>(kStepsOfAProof + (score < 0 ? -size : size));
}

Score unpacked_score(std::uint32_t bits) {
  const int steps = static_cast<int>(bits % 1024) - kStepsOfAProof;
  if (std::abs(steps) < kStepsOfAProof) return steps * kScoreStep;
  return steps < 0 ? -kProvenWin : kProvenWin;
}

// The order of move generation may change, but this one doesn't.
bool is_stored_before(Move left, Move right) { return left.code() < right.code(); }

}  // namespace

NextChoice NextChoice::from(const LosingPosition& start) {
  NextChoice next{start};
  for (MoveList moves = legal_moves(start); moves.size() < 2 || next.position.is_dead_draw();
       moves = legal_moves(next.position)) {
    if (moves.empty()) {
      const Score score = score_of(next.position.final_outcome(), next.position.side_to_move(), 0);
      next.end = std::clamp(score, -kProvenWin, kProvenWin);
    } else if (next.position.is_dead_draw() || next.position.halfmove_clock() >= kFiftyMovePlies) {
      next.end = kDraw;
    }
    if (next.end) break;
    next.position = next.position.after(moves[0]);
    ++next.plies;
  }
  return next;
}

OpeningTree::Node OpeningTree::Node::unpack(std::uint32_t bits) {
  return {static_cast<int>(bits % 256), unpacked_score(bits >> 8), unpacked_score(bits >> 18),
          static_cast<int>(bits >> 28)};
}

std::uint32_t OpeningTree::Node::pack() const {
  assert(place >= 0 && place <= kMostMoves && log_searches >= 0);
  return static_cast<std::uint32_t>(place) | packed_score(deviation_score) << 8 |
         packed_score(value) << 18 | static_cast<std::uint32_t>(std::min(log_searches, 15)) << 28;
}

OpeningTree::Node OpeningTree::Node::of(const LosingPosition& position, Deviation deviation) {
  if (!deviation.move) return {};
  const MoveList legal = legal_moves(position);
  assert(legal.contains(deviation.move) && legal.size() <= kMostMoves);
  const auto is_before = [&](Move move) { return is_stored_before(move, deviation.move); };
  return {static_cast<int>(std::count_if(legal.begin(), legal.end(), is_before)),
          rounded(deviation.score)};
}

OpeningTree::Deviation OpeningTree::Node::deviation(const MoveList& legal) const {
  if (place >= std::min(legal.size(), kMostMoves)) return {};
  MoveList moves = legal;
  std::nth_element(moves.begin(), moves.begin() + place, moves.end(), is_stored_before);
  return {moves[place], deviation_score};
}

Key OpeningTree::key_of(const LosingPosition& position) {
  return kLayout.kept(key_with_rules(position));
}

Score OpeningTree::rounded(Score score) { return unpacked_score(packed_score(score)); }

Score OpeningTree::guess_after(Deviation deviation) {
  constexpr Score kUsualGap = 60;
  return std::abs(deviation.score) == kProvenWin ? -kProvenWin
                                                 : rounded(deviation.score - kUsualGap);
}

const OpeningTree& OpeningTree::built_in() {
  static const OpeningTree tree = *decode(unseal(kTreeFormat, built_in_tree_file(), {}), {});
  return tree;
}

Result<std::shared_ptr<const OpeningTree>> OpeningTree::open(const std::string& path) {
  Result<OpeningTree> tree = decode(read_record(kTreeFormat, path), path);
  if (!tree) return tree.error();
  return std::make_shared<const OpeningTree>(*std::move(tree));
}

Result<OpeningTree> OpeningTree::decode(Result<Record> record, const std::string& name) {
  if (!record) return record.error();
  ByteReader bytes(record->content);
  Header header{record->rules, bytes.get_varint()};
  for (std::uint64_t roots = bytes.get_varint(); roots > 0; --roots) {
    const Result<Setup> root = parse_fen(bytes.get_text());
    const Result<AnyPosition> position = root ? make_position(*root, header.rules) : root.error();
    if (!position || !std::holds_alternative<LosingPosition>(*position))
      return damaged(name, "it starts from no position of losing chess");
    header.roots.push_back(*root);
  }
  record->content.erase(0, record->content.size() - bytes.rest().size());
  std::optional<KeyIndex> index = KeyIndex::decode(kLayout, std::move(record->content));
  if (!index || header.nodes == 0) return damaged(name, "its index doesn't fit");
  return OpeningTree(std::move(header), *std::move(index));
}

std::string OpeningTree::encode(const Header& header, std::vector<KeyIndex::Entry> entries) {
  std::string content;
  put_varint(content, header.nodes);
  put_varint(content, header.roots.size());
  for (const Setup& root : header.roots) put_text(content, to_fen(root));
  return seal(kTreeFormat, header.rules, content + KeyIndex::encode(kLayout, std::move(entries)));
}

std::optional<OpeningTree::Node> OpeningTree::find(const LosingPosition& position) const {
  const std::optional<std::uint32_t> bits = index_.find(key_of(position));
  return bits ? std::optional(Node::unpack(*bits)) : std::nullopt;
}

std::optional<Score> OpeningTree::value_of(const NextChoice& next) const {
  if (next.end) return next.turned(*next.end);
  const std::optional<Node> node = find(next.position);
  return node ? std::optional(next.turned(node->value)) : std::nullopt;
}

OpeningTree::Answer OpeningTree::answer(const GameRecord& game) const {
  const auto* position = std::get_if<LosingPosition>(&game.position());
  // The tree's own lines may add to the count before a proof begins.
  if (position == nullptr || position->halfmove_clock() > kClockOfAProof / 2 ||
      !game.keys_seen_twice().empty())
    return {};
  const MoveList legal = legal_moves(*position);
  if (legal.empty()) return {};
  const NextChoice choice = NextChoice::from(*position);
  const std::optional<Node> node = choice.end ? std::nullopt : find(choice.position);
  const bool is_choice = node && choice.plies == 0;
  const Deviation deviation = is_choice ? node->deviation(legal) : Deviation();
  const std::vector<Key> earlier = game.recent_keys();

  Answer answer;
  Score outside = -kProvenWin;
  bool has_inside = false;
  for (const Move move : legal) {
    const LosingPosition next = position->after(move);
    const NextChoice reply = NextChoice::from(next);
    std::optional<Score> score = value_of(reply);
    if (score) score = -*score;
    has_inside = has_inside || (score && !reply.end);
    if (move == deviation.move && (!score || std::abs(deviation.score) == kProvenWin))
      score = deviation.score;
    if (!score && deviation.move && deviation.score == -kProvenWin) score = -kProvenWin;
    // Whoever stands worse will repeat once more.
    if (score > kDraw && std::count(earlier.begin(), earlier.end(), next.key()) > 0) {
      score = kDraw;
      outside = kInfinite;
    }
    if (score) answer.moves.push_back({move, *score});
    if (!score && deviation.move) outside = std::max(outside, guess_after(deviation));
  }
  // The end of a game is no news.
  if (!node && !has_inside) return {};
  std::stable_sort(answer.moves.begin(), answer.moves.end(),
                   [](ScoredMove left, ScoredMove right) { return left.score > right.score; });
  if (node && !answer.moves.empty() && answer.moves.front().score >= outside)
    answer.nodes = header_.nodes << node->log_searches;
  return answer;
}

std::vector<Move> OpeningTree::line_from(GameRecord game) const {
  std::vector<Move> line;
  while (!game.refereed_outcome()) {
    const MoveList legal = legal_moves(game.position());
    const Answer best = legal.size() == 1 ? Answer{{{legal[0], kDraw}}, 1} : answer(game);
    if (best.nodes == 0) break;
    line.push_back(best.moves.front().move);
    game.play(line.back());
  }
  return line;
}

}  // namespace misere
