#include "engine/tablebase/retrograde.hpp"

#include "engine/tablebase/exits.hpp"

namespace misere {
namespace {

template <int Step>
Bitboard slide(Bitboard men, Bitboard empty) {
  const auto by = [](Bitboard set, int step) { return step > 0 ? set << step : set >> -step; };
  empty &= landing_squares(Step);
  for (const int step : {Step, 2 * Step, 4 * Step}) {
    men |= empty & by(men, step);
    empty &= by(empty, step);
  }
  return shift<Step>(men);
}

// The empty squares that a piece can reach from any of `squares`.
Bitboard spread(PieceType type, Bitboard squares, Bitboard empty) {
  Bitboard reached = 0;
  if (type == kKing) {
    const Bitboard line = squares | beside(squares);
    reached = beside(squares) | shift<kNorth>(line) | shift<kSouth>(line);
  } else if (type == kKnight) {
    const Bitboard one = beside(squares);
    const Bitboard two = shift<2 * kEast>(squares) | shift<2 * kWest>(squares);
    reached =
        shift<2 * kNorth>(one) | shift<2 * kSouth>(one) | shift<kNorth>(two) | shift<kSouth>(two);
  }
  if (type == kBishop || type == kQueen) {
    reached |= slide<kNorthEast>(squares, empty) | slide<kNorthWest>(squares, empty) |
               slide<kSouthEast>(squares, empty) | slide<kSouthWest>(squares, empty);
  }
  if (type == kRook || type == kQueen) {
    reached |= slide<kNorth>(squares, empty) | slide<kSouth>(squares, empty) |
               slide<kEast>(squares, empty) | slide<kWest>(squares, empty);
  }
  return reached & empty;
}

// Unlike attacks_of(), it branches: here the kind is the same for a long time.
[[gnu::always_inline]] inline Bitboard piece_attacks(PieceType type, Square from,
                                                     Bitboard occupied) {
  switch (type) {
    case kKnight: return attacks<kKnight>(from, occupied);
    case kBishop: return attacks<kBishop>(from, occupied);
    case kRook: return attacks<kRook>(from, occupied);
    case kQueen: return attacks<kQueen>(from, occupied);
    default: return attacks<kKing>(from, occupied);
  }
}

}  // namespace

struct Sets {
  Bitboard won = 0;
  Bitboard lost = 0;

  bool any() const { return (won | lost) != 0; }
};

// What is known of a row while it is being solved.
struct RowState {
  ResultRow exits;     // the best captures, or where there is none the best pawn moves
  Bitboard quiet = 0;  // there is no capture, so the pieces may move
  Bitboard open = 0;   // not decided yet
  Bitboard saved = 0;  // an exit is better than the loss that is being looked for
};

// It goes backwards from the exits, one ply at a time. A piece's move can always be made in
// reverse, so one walk gives successors and predecessors.
class SliceSolver::Work {
 public:
  Work(const Layout& layout, const KnownResults& known)
      : layout_(layout),
        rules_(known.rules()),
        exits_(known, layout),
        size_(layout.rows_in_slice()),
        first_in_row_(std::max(layout.material().pawns(), 1)) {
    for (Side& side : sides_) side.reserve(size_);
    if (!layout.has_pawns()) plan_landings();
  }

  void start(std::size_t first_row, const Output& output) {
    assert(layout_.lane().type != kPawn && first_row % size_ == 0);
    pawns_ = {layout_.squares_of(first_row), ~Bitboard{0}};
    for (int slot = 0; slot < layout_.material().pawns(); ++slot)
      pawns_.empty &= ~bit(pawns_.squares[slot]);
    has_cursed_exits_ = false;
    output_ = output;
    for (Side& side : sides_) side.clear();
    plies_ = 0;
    begin(Pass::kSetUp);
  }

  bool advance() {
    constexpr std::size_t kRowsToSetUp = 32;
    constexpr std::size_t kRowsToDecide = 1024;
    constexpr std::size_t kRowsToPassBack = 512;
    const Color us = us_;
    if (pass_ == Pass::kSetUp) {
      if (go_through(size_, kRowsToSetUp, [&](std::size_t row) { set_up(us, row); }))
        begin(Pass::kPassBack);
    } else if (pass_ == Pass::kDecide) {
      const Sets* const suspects = sides_[us].suspects.data();
      const bool are_exits_due = plies_ == 1 || plies_ == kFiftyMovePlies + 1;
      const auto visit = [&](std::size_t row) {
        if (suspects[row].any() || are_exits_due) decide(us, row, are_exits_due);
      };
      if (go_through(size_, kRowsToDecide, visit)) begin(Pass::kPassBack);
    } else if (go_through(sides_[us].decided.size(), kRowsToPassBack,
                          [&](std::size_t at) { pass_back(us, at); })) {
      return start_next_ply();
    }
    return true;
  }

 private:
  enum class Pass { kSetUp, kDecide, kPassBack };

  // The rows are added as they are set up, so that no single step has to clear them all.
  struct Side {
    void reserve(std::size_t size) {
      states.reserve(size);
      won.reserve(size);
      suspects.reserve(size);
      decided.reserve(size);
    }
    void clear() {
      states.clear();
      won.clear();
      suspects.clear();
      decided.clear();
    }
    RowState& add_row() {
      won.push_back(0);
      suspects.emplace_back();
      return states.emplace_back();
    }

    std::vector<RowState> states;
    std::vector<Bitboard> won;
    // What this ply decides: lanes that have a winning move, and lanes that may have lost.
    std::vector<Sets> suspects;
    std::vector<std::pair<std::size_t, Sets>> decided;
  };

  // A way to turn the board so that the first man is confined again after a move.
  struct Landing {
    Symmetry symmetry;
    std::size_t first_row;
    std::array<Square, kSquareCount> turned{};
  };

  struct Men {
    Layout::Squares squares;
    Bitboard empty;
  };

  void begin(Pass pass) {
    pass_ = pass;
    us_ = kWhite;
    next_ = 0;
  }

  // Visits some more of one side's `count` things. True once both sides' are done.
  template <class Visit>
  bool go_through(std::size_t count, std::size_t most, Visit visit) {
    const std::size_t end = std::min(next_ + most, count);
    for (std::size_t at = next_; at < end; ++at) visit(at);
    next_ = end;
    if (end < count) return false;
    next_ = 0;
    return std::exchange(us_, kBlack) == kBlack;
  }

  bool start_next_ply() {
    const bool has_news = !sides_[kWhite].decided.empty() || !sides_[kBlack].decided.empty();
    for (Side& side : sides_) side.decided.clear();
    if (!has_news && plies_ > (has_cursed_exits_ ? kFiftyMovePlies : 0)) return false;
    plies_ = has_news || plies_ == 0 ? plies_ + 1 : kFiftyMovePlies + 1;
    begin(Pass::kDecide);
    return true;
  }

  Men men_of(std::size_t row) const {
    Men men{pawns_.squares, pawns_.empty};
    for (int slot = layout_.slots() - 1; slot >= first_in_row_; --slot, row /= kSquareCount) {
      men.squares[slot] = static_cast<Square>(row % kSquareCount);
      men.empty &= ~bit(men.squares[slot]);
    }
    if (!layout_.has_pawns()) {
      men.squares[0] = static_cast<Square>(Layout::kTriangle[row]);
      men.empty &= ~bit(men.squares[0]);
    }
    return men;
  }

  // Calls `visit(row, symmetry, lanes)` for each move of a piece other than the lane, until that
  // returns false. `lanes` don't block the move, and `symmetry` leads to the other row.
  template <class Visit>
  void for_each_step(const Men& men, Color us, std::size_t row, Visit visit) const {
    for (int slot = layout_.slots() - 1; slot >= 0; --slot) {
      const Man man = layout_.man(slot);
      if (man.color != us || man.type == kPawn) continue;
      const Square from = men.squares[slot];
      const int place = 6 * (layout_.slots() - 1 - slot);
      const std::size_t rest = row - (std::size_t{from} << place);
      for (const Square to : SquaresOf(piece_attacks(man.type, from, ~men.empty) & men.empty)) {
        const Bitboard lanes = ~(between(from, to) | bit(from) | bit(to));
        const bool goes_on = slot > 0 ? visit(rest + (std::size_t{to} << place), Unturned(), lanes)
                                      : step_first_man(men.squares, to, lanes, visit);
        if (!goes_on) return;
      }
    }
  }

  struct Unturned {
    Bitboard operator()(Bitboard set) const { return set; }
    Unturned inverse() const { return *this; }
  };

  // On the diagonal a position has two rows.
  void plan_landings() {
    landings_.resize(kSquareCount);
    for (const Square to : SquaresOf(~Bitboard{0})) {
      const Symmetry symmetry = layout_.confining(to);
      const Square confined = symmetry(to);
      for (const Symmetry way : {symmetry, symmetry.transposed()}) {
        Landing& landing = landings_[to].emplace_back(Landing{way, layout_.row_of({confined})});
        for (const Square square : SquaresOf(~Bitboard{0})) landing.turned[square] = way(square);
        if (file_of(confined) != rank_of(confined)) break;
      }
    }
  }

  template <class Visit>
  [[gnu::always_inline]] bool step_first_man(const Layout::Squares& squares, Square to,
                                             Bitboard lanes, Visit& visit) const {
    for (const Landing& landing : landings_[to]) {
      std::size_t row = 0;
      for (int slot = 1; slot < layout_.slots(); ++slot)
        row = row * kSquareCount + landing.turned[squares[slot]];
      if (!visit(landing.first_row + row, landing.symmetry, lanes)) return false;
    }
    return true;
  }

  void set_up(Color us, std::size_t row) {
    RowState& state = sides_[us].add_row();
    if (us < layout_.sides()) output_.results[us][row] = {};
    const Men men = men_of(row);
    const std::optional<Board> board = layout_.board_of(men.squares);
    if (!board) return;
    const BestResults captures = exits_.captures(*board, us);
    const Bitboard quiet = men.empty & ~captures.any();
    state = {captures.row(), quiet, men.empty};
    has_cursed_exits_ = has_cursed_exits_ || state.exits.cursed != 0;
    if (quiet == 0) return;

    const BestResults steps = exits_.pawn_steps(*board, us, quiet);
    const ResultRow stepped = steps.row();
    state.exits.won |= stepped.won & quiet;
    state.exits.lost |= (stepped.lost | ~steps.any()) & quiet;
    state.exits.cursed |= stepped.cursed & quiet;
    has_cursed_exits_ = has_cursed_exits_ || state.exits.cursed != 0;

    Bitboard stuck = quiet & ~steps.any();
    if (layout_.lane().color == us) stuck &= ~spread(layout_.lane().type, men.empty, men.empty);
    if (stuck == 0) return;
    for_each_step(men, us, row, [&stuck](std::size_t /*row*/, auto /*symmetry*/, Bitboard lanes) {
      return (stuck &= ~lanes) != 0;
    });
    if (stuck != 0) end_game(us, row, *board, stuck);
  }

  void end_game(Color us, std::size_t row, Board board, Bitboard stuck) {
    board.put(layout_.lane().color, layout_.lane().type, first_square(stuck));
    const int wdl = TableValue::of_finished(LosingPosition::of(board, us, rules_)).wdl;
    sides_[us].states[row].open &= ~stuck;
    sides_[us].decided.push_back({row, {wdl > 0 ? stuck : 0, wdl < 0 ? stuck : 0}});
  }

  // The exits whose results are cursed wait until the 50 moves are over.
  static void take_exits(RowState& state, Sets& suspects, bool with_cursed) {
    const Bitboard due = with_cursed ? state.exits.cursed : ~state.exits.cursed;
    state.saved = ~state.exits.lost | (with_cursed ? 0 : state.exits.cursed);
    suspects.won |= state.exits.won & due;
    suspects.lost |= state.exits.lost & due;
  }

  // Of some lanes without a capture, those in which every move of a piece loses.
  Bitboard without_escape(Color us, std::size_t row, Bitboard lanes) const {
    const Men men = men_of(row);
    const std::vector<Bitboard>& won = sides_[~us].won;
    if (layout_.lane().color == us) {
      lanes &= ~spread(layout_.lane().type, men.empty & ~won[row], men.empty);
    }
    if (lanes == 0) return 0;
    for_each_step(men, us, row, [&](std::size_t next, auto symmetry, Bitboard unblocked) {
      return (lanes &= symmetry.inverse()(won[next]) | ~unblocked) != 0;
    });
    return lanes;
  }

  void decide(Color us, std::size_t row, bool are_exits_due) {
    Side& side = sides_[us];
    RowState& state = side.states[row];
    Sets suspects = std::exchange(side.suspects[row], {});
    suspects = {suspects.won & state.quiet, suspects.lost & state.quiet};
    if (are_exits_due) take_exits(state, suspects, plies_ > 1);
    Sets news{suspects.won & state.open, suspects.lost & state.open & ~suspects.won & ~state.saved};
    if (const Bitboard quiet = news.lost & state.quiet; quiet != 0) {
      news.lost ^= quiet ^ without_escape(us, row, quiet);
    }
    state.open &= ~(news.won | news.lost);
    if (news.any()) side.decided.emplace_back(row, news);
  }

  // Records what was decided in a row, and makes suspects of its predecessors.
  void pass_back(Color us, std::size_t at) {
    const auto [row, news] = sides_[us].decided[at];
    record(us, row, news);
    suspect_predecessors(~us, row, news);
  }

  void suspect_predecessors(Color mover, std::size_t row, Sets news) {
    Sets* const suspects = sides_[mover].suspects.data();
    const auto suspect = [suspects](std::size_t before, Bitboard winning, Bitboard losing) {
      suspects[before].won |= winning;
      suspects[before].lost |= losing;
    };
    const Men men = men_of(row);
    if (const Man lane = layout_.lane(); lane.color == mover) {
      suspect(row, spread(lane.type, news.lost, men.empty), spread(lane.type, news.won, men.empty));
    }
    for_each_step(men, mover, row, [&](std::size_t before, auto symmetry, Bitboard lanes) {
      suspect(before, symmetry(news.lost & lanes), symmetry(news.won & lanes));
      return true;
    });
  }

  void record(Color us, std::size_t row, Sets news) {
    assert((news.won & news.lost) == 0 && (sides_[us].won[row] & (news.won | news.lost)) == 0);
    sides_[us].won[row] |= news.won;
    if (us >= layout_.sides()) return;
    const int size = plies_ > kFiftyMovePlies ? TableValue::kCursedWin : TableValue::kWin;
    output_.results[us][row].set(news.won, size);
    output_.results[us][row].set(news.lost, -size);
    const auto plies = static_cast<std::uint8_t>(std::min(plies_, TableValue::kMostPlies));
    std::uint8_t* const lanes = output_.plies[us] + row * kSquareCount;
    for (const Square lane : SquaresOf(news.lost)) lanes[lane] = plies;
  }

  Layout layout_;
  Rules rules_;
  Exits exits_;
  std::size_t size_;
  int first_in_row_;  // the first slot that has six bits of a slice's row
  Men pawns_{};
  Output output_;
  std::array<Side, 2> sides_;
  std::vector<std::vector<Landing>> landings_;  // by his square
  bool has_cursed_exits_ = false;

  int plies_ = 0;
  Pass pass_ = Pass::kSetUp;
  Color us_ = kWhite;
  std::size_t next_ = 0;
};

SliceSolver::SliceSolver(const Layout& layout, const KnownResults& known)
    : work_(std::make_unique<Work>(layout, known)) {}
SliceSolver::~SliceSolver() = default;

void SliceSolver::start(std::size_t first_row, const Output& output) {
  work_->start(first_row, output);
}

bool SliceSolver::advance() { return work_->advance(); }

std::size_t SliceSolver::bytes(const Layout& layout) {
  constexpr std::size_t kBytesOfARow = sizeof(RowState) + 2 * sizeof(Bitboard) + 2 * sizeof(Sets);
  return 2 * layout.rows_in_slice() * kBytesOfARow + Exits::bytes(layout);
}

namespace {

// The first row of each slice that counts, those with the pawns furthest forward first.
std::vector<std::size_t> slices_in_order(const Layout& layout) {
  const std::size_t size = layout.rows_in_slice();
  std::vector<std::pair<int, std::size_t>> slices;
  for (std::size_t first = 0; first < layout.rows_per_side(); first += size) {
    std::size_t row = first;
    while (row < first + size && !layout.counts(row)) ++row;
    if (row < first + size) slices.emplace_back(layout.steps_left(row), first);
  }
  std::sort(slices.begin(), slices.end());
  std::vector<std::size_t> rows(slices.size());
  std::transform(slices.begin(), slices.end(), rows.begin(),
                 [](auto slice) { return slice.second; });
  return rows;
}

// With nothing but pawns no move can be taken back, so a search that remembers is enough.
class PawnSolver {
 public:
  PawnSolver(Table& table, const TableFamily& family)
      : table_(table), family_(family), known_(table.layout.rows()) {}

  void solve(const LosingPosition& position, Layout::Entry entry) {
    if (contains(known_[entry.row], entry.lane)) return;
    const TableValue value = best_by_successors(position, [this](const LosingPosition& child) {
                               return result_of(child);
                             })->value;
    table_.results[entry.row].set(bit(entry.lane), value.wdl);
    table_.plies[Table::index_of(entry)] = static_cast<std::uint8_t>(value.plies);
    known_[entry.row] |= bit(entry.lane);
  }

 private:
  TableValue result_of(const LosingPosition& child) {
    const Material material = Material::of(child.board());
    if (material.of_table() == table_.layout.material() && child.en_passant() == kNoSquare) {
      solve(child, table_.layout.locate(child.board(), material, child.side_to_move()));
    }
    return {family_.wdl(child)};
  }

  Table& table_;
  const TableFamily& family_;
  std::vector<Bitboard> known_;
};

}  // namespace

void solve_table(Table& head, const TableFamily& family, const std::atomic<bool>& stop) {
  if (head.layout.lane().type != kPawn) {
    SliceSolver solver(head.layout, family);
    for (const std::size_t first_row : slices_in_order(head.layout)) {
      SliceSolver::Output output;
      for (int side = 0; side < head.layout.sides(); ++side) {
        const std::size_t row = side * head.layout.rows_per_side() + first_row;
        output.results[side] = &head.results[row];
        output.plies[side] = &head.plies[row * kSquareCount];
      }
      solver.start(first_row, output);
      while (!stop && solver.advance()) {
      }
    }
    return;
  }
  PawnSolver solver(head, family);
  for (std::size_t row = 0; row < head.layout.rows() && !stop; ++row) {
    family.for_each_position(row, [&solver](const LosingPosition& position, Layout::Entry entry) {
      solver.solve(position, entry);
    });
  }
}

std::size_t working_bytes(const Layout& layout) {
  return SliceSolver::bytes(layout) + layout.rows() * sizeof(Bitboard);
}

}  // namespace misere
