// Checks a proof by docs/formats.md and the rules in docs/games.md. It shares no code with the
// engine, and builds alone:  c++ -std=c++20 -O2 check_proof.cpp -lzstd -o misere-check
#define XXH_INLINE_ALL
#include <xxhash.h>
#include <zstd.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <map>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace {

constexpr std::string_view kLetters = ".PNBRQK";
constexpr int kPawn = 1;
constexpr int kKnight = 2;
constexpr int kBishop = 3;
constexpr int kRook = 4;
constexpr int kKing = 6;
constexpr int kGiveaway = 1;
constexpr int kSuicide = 2;
constexpr std::uint64_t kNodesOfABlock = 65'536;

void require(bool is_true, const char* fault) {
  if (!is_true) throw std::runtime_error(fault);
}

struct Bytes {
  std::string_view take(std::uint64_t size) {
    require(size <= rest.size(), "it is cut short");
    const std::string_view part = rest.substr(0, size);
    rest.remove_prefix(size);
    return part;
  }
  std::uint64_t fixed(int size) {
    std::uint64_t value = 0;
    for (int at = 0; at < size; ++at)
      value |= std::uint64_t{static_cast<std::uint8_t>(take(1)[0])} << (8 * at);
    return value;
  }
  std::uint64_t number() {
    std::uint64_t value = 0;
    for (int shift = 0;; shift += 7) {
      require(shift < 64, "a number is too long");
      const std::uint64_t byte = fixed(1);
      value |= (byte & 127) << shift;
      if (byte < 128) return value;
    }
  }
  std::string_view text() { return take(number()); }

  std::string_view rest;
};

struct Rules {
  bool operator==(const Rules&) const = default;

  int variant = 0;
  bool promotes_by_file = false;
  bool swaps = false;
};

std::string_view next_record(Bytes& file, Rules& rules) {
  const std::string_view header = file.take(32);
  Bytes fields{header};
  require(fields.take(8) == "MISERE-P", "it is no proof");
  require(fields.fixed(2) == 1, "its version is not 1");
  const std::uint64_t variant = fields.fixed(1);
  const std::uint64_t house = fields.fixed(1);
  const std::uint64_t length = fields.fixed(8);
  const std::uint64_t sum = fields.fixed(8);
  require(fields.fixed(4) == (XXH64(header.data(), 28, 0) & UINT32_MAX), "a header is damaged");
  require(variant <= kSuicide && house <= 3, "its rules are unknown");
  rules = {static_cast<int>(variant), (house & 1) != 0, (house & 2) != 0};
  const std::string_view content = file.take(length);
  require(XXH64(content.data(), content.size(), 0) == sum, "a record is damaged");
  return content;
}

std::string unpacked(std::string_view frame) {
  const auto size = ZSTD_getFrameContentSize(frame.data(), frame.size());
  require(size <= kNodesOfABlock * 1024 * 10, "a frame is too large, or has no size");
  std::string bytes(size, '\0');
  require(ZSTD_decompress(bytes.data(), size, frame.data(), frame.size()) == size,
          "a frame is damaged");
  return bytes;
}

// A man is its kind, and negative if it is Black's.
struct Position {
  bool operator==(const Position&) const = default;

  int at(int square) const { return board.at(static_cast<std::size_t>(square)) - kKing; }
  void set(int square, int man) {
    board.at(static_cast<std::size_t>(square)) = static_cast<std::uint8_t>(man + kKing);
  }
  // Keeps the square behind a pawn only if that can be taken there.
  void allow_en_passant(int square) {
    const int pawn = square - 8 * side;
    const bool can_be_taken = (pawn % 8 > 0 && at(pawn - 1) == side * kPawn) ||
                              (pawn % 8 < 7 && at(pawn + 1) == side * kPawn);
    if (can_be_taken && at(pawn) == -side * kPawn && at(square) == 0) en_passant = square;
  }
  void drop_dead_rights() {
    for (const int corner : {0, 7, 56, 63}) {
      const int owner = corner < 8 ? 1 : -1;
      if (at(corner) != owner * kRook || at(corner / 8 * 8 + 4) != owner * kKing)
        rights &= ~(1ULL << corner);
    }
  }

  std::array<std::uint8_t, 64> board{};
  int side = 1;  // -1 for Black
  int en_passant = -1;
  std::uint64_t rights = 0;  // the corners whose rooks may castle
};

struct State {
  Position position;
  int clock = 0;
};

State from_fen(std::string_view fen, Rules rules) {
  std::istringstream words{std::string(fen)};
  std::string men;
  std::string side;
  std::string rights;
  std::string en_passant;
  State state;
  words >> men >> side >> rights >> en_passant >> state.clock;
  require(!words.fail() && (side == "w" || side == "b") && state.clock >= 0 &&
              state.clock < 1'000'000'000,
          "its FEN is bad");
  Position& position = state.position;
  position.side = side == "w" ? 1 : -1;
  std::string squares;
  for (const char letter : men) {
    if (letter > '0' && letter < '9') squares.append(static_cast<std::size_t>(letter - '0'), '.');
    if (letter > '9') squares += letter;
    require(letter != '/' || squares.size() % 8 == 0, "its FEN is bad");
  }
  require(squares.size() == 64, "its FEN is bad");
  for (int square = 0; square < 64; ++square) {
    const char letter = squares[static_cast<std::size_t>(square ^ 56)];
    const std::size_t kind =
        kLetters.find(letter >= 'a' ? static_cast<char>(letter - 'a' + 'A') : letter);
    require(kind <= kKing && (kind != kPawn || (square >= 8 && square < 56)), "its FEN is bad");
    position.set(square, (letter >= 'a' ? -1 : 1) * static_cast<int>(kind));
  }
  for (const auto& [letter, corner] :
       std::map<char, int>{{'Q', 0}, {'K', 7}, {'q', 56}, {'k', 63}}) {
    if (rules.variant == kGiveaway && rights.find(letter) != std::string::npos)
      position.rights |= 1ULL << corner;
  }
  position.drop_dead_rights();
  if (en_passant.size() == 2 && en_passant[0] >= 'a' && en_passant[0] <= 'h')
    position.allow_en_passant(en_passant[0] - 'a' + (position.side > 0 ? 40 : 16));
  return state;
}

// In the file's code: from + 64 × to + 4096 × promotion.
class Moves {
 public:
  Moves(const Position& position, Rules rules) : position_(position), rules_(rules) {
    for (int from = 0; from < 64; ++from) {
      const int kind = position.at(from) * position.side;
      if (kind == kPawn) add_pawn(from);
      if (kind > kPawn) add_piece(from, kind);
    }
    const int king = position.side > 0 ? 4 : 60;
    const auto is_free = [&](int step) { return position.at(king + step) == 0; };
    if ((position.rights >> (king + 3) & 1) != 0 && is_free(1) && is_free(2))
      quiet_.push_back(king + 64 * (king + 2));
    if ((position.rights >> (king - 4) & 1) != 0 && is_free(-1) && is_free(-2) && is_free(-3))
      quiet_.push_back(king + 64 * (king - 2));
  }

  std::vector<int> legal() && {
    std::vector<int>& moves = !captures_.empty() ? captures_ : !quiet_.empty() ? quiet_ : swaps_;
    std::sort(moves.begin(), moves.end());
    return std::move(moves);
  }

 private:
  void add_pawn_move(std::vector<int>& list, int from, int to) const {
    const int of_file = static_cast<int>(
        kLetters.find(std::string_view("RNBQKBNR")[static_cast<std::size_t>(to % 8)]));
    if (to >= 8 && to < 56) return list.push_back(from + 64 * to);
    for (int kind = kKnight; kind <= kKing; ++kind) {
      if (!rules_.promotes_by_file || kind == of_file) list.push_back(from + 64 * to + 4096 * kind);
    }
  }

  void add_pawn(int from) {
    const int ahead = from + 8 * position_.side;
    const int further = ahead + 8 * position_.side;
    if (ahead < 0 || ahead >= 64) return;
    for (const int to : {ahead - 1, ahead + 1}) {
      if (to >= 0 && to / 8 == ahead / 8 &&
          (position_.at(to) * position_.side < 0 || to == position_.en_passant))
        add_pawn_move(captures_, from, to);
    }
    if (rules_.swaps && position_.at(ahead) * position_.side < 0)
      add_pawn_move(swaps_, from, ahead);
    if (position_.at(ahead) != 0) return;
    add_pawn_move(quiet_, from, ahead);
    if (from / 8 == (position_.side > 0 ? 1 : 6) && position_.at(further) == 0)
      add_pawn_move(quiet_, from, further);
  }

  void add_piece(int from, int kind) {
    for (int files = -2; files <= 2; ++files) {
      for (int ranks = -2; ranks <= 2; ++ranks) {
        const int length = files * files + ranks * ranks;
        const bool fits = kind == kKnight
                              ? length == 5
                              : (length == 1 && kind != kBishop) || (length == 2 && kind != kRook);
        if (fits) add_ray(from, files, ranks, kind != kKnight && kind != kKing);
      }
    }
  }

  void add_ray(int from, int files, int ranks, bool slides) {
    for (int file = from % 8 + files, rank = from / 8 + ranks;
         file >= 0 && file < 8 && rank >= 0 && rank < 8; file += files, rank += ranks) {
      const int man = position_.at(8 * rank + file) * position_.side;
      if (man <= 0) (man < 0 ? captures_ : quiet_).push_back(from + 64 * (8 * rank + file));
      if (man != 0 || !slides) return;
    }
  }

  const Position& position_;
  Rules rules_;
  std::vector<int> captures_;
  std::vector<int> quiet_;
  std::vector<int> swaps_;
};

State after(const State& state, int move) {
  const Position& before = state.position;
  const int from = move % 64;
  const int to = move / 64 % 64;
  const int kind = before.at(from) * before.side;
  State next{before, kind == kPawn || before.at(to) != 0 ? 0 : state.clock + 1};
  Position& position = next.position;
  position.set(from, kind == kPawn && from % 8 == to % 8 ? before.at(to) : 0);
  position.set(to, before.side * (move >= 4096 ? move / 4096 : kind));
  if (kind == kPawn && to == before.en_passant) position.set(to - 8 * before.side, 0);
  if (kind == kKing && std::abs(to - from) == 2) {
    position.set(to > from ? from + 3 : from - 4, 0);
    position.set((from + to) / 2, before.side * kRook);
  }
  position.side = -before.side;
  position.en_passant = -1;
  if (kind == kPawn && std::abs(to - from) == 16) position.allow_en_passant((from + to) / 2);
  position.drop_dead_rights();
  return next;
}

// Of a position without moves: 1 for White, -1 for Black, and 0 for a draw.
int winner_of(const Position& position, Rules rules) {
  int white_less_black = 0;
  for (int square = 0; square < 64; ++square)
    white_less_black += std::clamp(position.at(square), -1, 1);
  return rules.variant == kSuicide ? -std::clamp(white_less_black, -1, 1) : position.side;
}

// It goes from the root down, so a node has been reached by all its parents before it is checked.
// A line that repeats a position does no harm: the winner can play its later move the first time.
class Checker {
 public:
  explicit Checker(std::string_view bytes) {
    Bytes file{bytes};
    Bytes head{next_record(file, rules_)};
    const std::uint64_t winner = head.fixed(1);
    winner_ = winner == 0 ? 1 : -1;
    nodes_ = head.fixed(8);
    moves_left_ = head.fixed(8);
    fen_ = head.text();
    read_game(head);
    for (Rules rules; !file.rest.empty(); require(rules == rules_, "its rules change"))
      blocks_.push_back(next_record(file, rules));
    require(winner <= 1 && nodes_ > 0 && blocks_.size() == (nodes_ - 1) / kNodesOfABlock + 1,
            "its nodes don't fit its first record");
  }

  std::string run() {
    for (std::size_t block = blocks_.size(); block-- > 0;) check_block(block);
    require(moves_left_ == 0, "its moves don't fit its first record");
    return std::string(winner_ > 0 ? "White" : "Black") + " wins from " + fen_ + lead_ + ", by " +
           std::to_string(checked_) + " positions";
  }

 private:
  struct Branch {
    int move;
    std::uint64_t back;
  };

  void read_game(Bytes& head) {
    State state = from_fen(fen_, rules_);
    std::vector<Position> recent = {state.position};
    for (std::uint64_t left = head.number(); left > 0; --left) {
      const int move = static_cast<int>(head.fixed(2));
      const std::vector<int> legal = Moves(state.position, rules_).legal();
      require(std::binary_search(legal.begin(), legal.end(), move), "its game has an illegal move");
      lead_ += lead_.empty() ? " after " : " ";
      for (const int square : {move % 64, move / 64 % 64})
        lead_ += {static_cast<char>('a' + square % 8), static_cast<char>('1' + square / 8)};
      if (move >= 4096) lead_ += std::string_view(".pnbrqk")[static_cast<std::size_t>(move / 4096)];
      state = after(state, move);
      if (state.clock == 0) recent.clear();
      if (std::count(recent.begin(), recent.end(), state.position) == 1)
        seen_twice_.push_back(state.position);
      recent.push_back(state.position);
    }
    require(head.rest.empty(), "its first record is too long");
    require(std::count(recent.begin(), recent.end(), state.position) < 3,
            "its game is drawn by repetition");
    reached_.emplace(nodes_ - 1, state);
  }

  void check_block(std::size_t block) {
    Bytes record{blocks_[block]};
    const std::array columns = {unpacked(record.text()), unpacked(record.text()),
                                unpacked(record.text())};
    Bytes counts{columns[0]};
    Bytes moves{columns[1]};
    Bytes distances{columns[2]};
    const std::uint64_t first = block * kNodesOfABlock;
    std::vector<std::vector<Branch>> nodes(std::min(kNodesOfABlock, nodes_ - first));
    for (std::vector<Branch>& node : nodes) {
      for (std::uint64_t left = counts.number(); left > 0; --left, --moves_left_)
        node.push_back({static_cast<int>(moves.fixed(2)), distances.number()});
    }
    require(
        record.rest.empty() && counts.rest.empty() && moves.rest.empty() && distances.rest.empty(),
        "a record is too long");
    for (std::size_t at = nodes.size(); at-- > 0;) {
      if (const auto found = reached_.extract(first + at))
        check_node(first + at, found.mapped(), nodes[at]);
    }
  }

  void check_node(std::uint64_t node, const State& state, const std::vector<Branch>& branches) {
    ++checked_;
    const std::vector<int> legal = Moves(state.position, rules_).legal();
    std::vector<int> given;
    given.reserve(branches.size());
    for (const Branch& branch : branches) given.push_back(branch.move);
    std::sort(given.begin(), given.end());
    require(std::includes(legal.begin(), legal.end(), given.begin(), given.end()),
            "a move is illegal, or there twice");
    if (legal.empty())
      return require(winner_of(state.position, rules_) == winner_, "a line doesn't end in a win");
    require(state.clock < 100, "the 50-move rule draws a line");
    const bool is_winners_turn = state.position.side == winner_;
    require(!is_winners_turn || given.size() == 1, "the winner doesn't have exactly one move");
    require(is_winners_turn || given == legal, "a defence is missing");
    for (const Branch& branch : branches) {
      require(branch.back > 0 && branch.back <= node, "a move leads to no earlier node");
      const State next = after(state, branch.move);
      require(std::count(seen_twice_.begin(), seen_twice_.end(), next.position) == 0,
              "a repetition of the game draws a line");
      State& known = reached_.try_emplace(node - branch.back, next).first->second;
      require(known.position == next.position,
              "two moves lead to one node, but not to one position");
      known.clock = std::max(known.clock, next.clock);
    }
  }

  Rules rules_;
  int winner_ = 1;
  std::uint64_t nodes_ = 0;
  std::uint64_t moves_left_ = 0;
  std::uint64_t checked_ = 0;
  std::string fen_;
  std::string lead_;
  std::vector<std::string_view> blocks_;
  std::vector<Position> seen_twice_;
  std::unordered_map<std::uint64_t, State> reached_;  // and not yet checked
};

}  // namespace

int main(int argc, char** argv) {
  std::ifstream file(argc == 2 ? argv[1] : "", std::ios::binary);
  if (!file) {
    std::cerr << "Usage: misere-check FILE, where FILE is a proof that can be read\n";
    return 2;
  }
  try {
    std::ostringstream bytes;
    bytes << file.rdbuf();
    std::cout << Checker(bytes.str()).run() << '\n';
    return 0;
  } catch (const std::exception& fault) {
    std::cerr << "Not a true proof: " << fault.what() << '\n';
    return 1;
  }
}
